"""The player's own arithmetic and status figures, which are no orders."""

import re

_N = r"\d[\d,]*(?:\.\d+)?"
_STATUS = "shields?|shd|hull|systems?|sys|sp|hp|integrity|integ|int|ammo|pop(?:ulation)?|troops|interceptors"
_RATINGS = "def|atk|prp|tech|admiral|adm|bracketing|dv|ad|pd|df|if|fi|fm|to hit|bombers|bonus|mod|base|rating|dice"
_RESULTS = "dmg|damage|kills?|success(?:es)?|succ|hits|souls|people|points?|pts|dice|degrees|deg|hours?|hrs|m|km"
_CHANGE = rf"(?: ?(?:->|→|to|=|/|of|-) ?{_N})*%?"

_STATUS_FIGURE = re.compile(
    rf"(?:{_STATUS}|craft|[sh](?=:? ?\d+[/%]))(?: (?:at|is|are|now|to|down|up|back|still|left|of|go|goes|drops?))*[ :=]*(?:{_N}{_CHANGE}|full\b)"
    rf"|{_N}{_CHANGE} ?(?:{_STATUS})\b(?![ :=]+\d+(?!.*[a-z]))"
    rf"|{_N} ?(?:/ ?{_N}(?! ?/)|%)(?: (?:{_STATUS}|craft)\b)?",
    re.IGNORECASE,
)
_ARITHMETIC = re.compile(
    rf"(?:(?:{_RATINGS}) )?{_N}(?: (?:{_RATINGS}))?(?: ?[-+x*×] ?(?:(?:{_RATINGS}) )?{_N}(?: (?:for )?(?:{_RATINGS}))?)+ ?= ?{_N}(?: (?:{_RESULTS})\b)?"
    rf"|[x*×@] ?{_N}(?: each)? ?= ?{_N}(?: (?:{_RESULTS})\b)?"
    rf"|(?:=|for) ?{_N}(?: (?:{_RESULTS}|total))+\b|= ?{_N}"
    rf"|{_N}(?: total)? ?(?:{_RESULTS}|each|total)\b(?!:)"
    rf"|{_N} ?(?:->|→) ?{_N}"
    rf"|(?:needs?|needing|needed|beats?|vs\.?|against|tn|dc|target number)(?: an?| over| above| more than| to beat|:)* ?[>≥]?=? ?\d+\+?(?: or (?:more|better|higher))?(?: to hit)?(?![\w-])"
    rf"|(?:[>≥]=?|over |above ) ?\d+(?![\w ]*[a-z])|\d+\+(?! ?\d)"
    rf"|(?:range|rng|distance|dist|pool|total|sum|result|turn(?= \d+\b(?! ?(?:deg|°|sq|left|right|north|east|south|west)))|round|cooldown|successes|def|prp|tech|admiral|bracketing|dv|ad|pd)(?: is| of| now)?[ :=#]*\d+\b"
    rf"|\+ ?\d+(?: (?:for |from )?(?:{_RATINGS}))+\b|\d{{1,2}}:\d\d(?: ?[ap]m)?",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"https?://\S+|[\w.+-]+@[\w-]+\.[\w.]+\w")


def match_figure(text: str, start: int) -> tuple[int, str] | None:
    """Where a figure that begins there ends, and whether it is 'status' or a 'sum'."""
    if match := _STATUS_FIGURE.match(text, start):
        return match.end(), "status"
    if match := _ARITHMETIC.match(text, start):
        return match.end(), "sum"
    return None


def without_addresses(text: str) -> str:
    """Blanks take their place, so that the rest stays where it was."""
    if "@" not in text and "://" not in text:
        return text
    return _ADDRESS.sub(lambda match: " " * len(match[0]), text)
