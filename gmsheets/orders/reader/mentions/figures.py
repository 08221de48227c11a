"""The player's own arithmetic and status figures, which are no orders."""

import re
from typing import NamedTuple

_N = r"\d+(?:,\d{3})*(?:\.\d+)?"
_STATUS = "(?:shields?|shd|hull|systems?|sys|sp|hp|integrity|integ|int|ammo|pop(?:ulation)?|troops|interceptors)"
_RATING = (
    "(?:def|atk|prp|tech|admiral|adm|bracketing|dv|ad|pd|df|if|fi|fm|to hit|bombers|bonus|mod|base|rating|dice|ecc?m)"
)
_RESULT = "(?:dmg|damage|kills?|success(?:es)?|succ|hits|souls|people|points?|pts|dice|degrees|deg|hours?|hrs|m|km)"
_CHANGE = rf"(?: ?(?:->|→|to|=|/|of|-) ?{_N}){{0,20}}%?"
_BECOMES = r"(?: (?:at|is|are|now|to|down|up|back|still|left|of|go|goes|drops?))*[ :=]*"
_ADDEND = rf"(?:{_RATING} )?{_N}(?: (?:(?:for|from|of) (?:the )?)?{_RATING}\b)?"
_OPERAND = rf"\(*{_ADDEND}\)*"
_OPERATOR = r" ?[-+x*×] ?"
_EQUALS = rf" ?= ?{_N}(?: {_RESULT}\b)?"
_IS_NO_TURN = r"(?= (?!90|180)\d+\b(?! ?(?:deg|°|sq|left|right|north|east|south|west)))"
_TALLY = "(?:range|rng|distance|dist|pool|total(?: orders)?|sum|result|round|cooldown|successes|def|prp|tech)"
_LABEL = rf"(?:{_TALLY}|turn{_IS_NO_TURN})"

_STATUS_FIGURES = (
    rf"(?:{_STATUS}|craft|[sh](?=:? ?\d+[/%])){_BECOMES}(?:{_N}{_CHANGE}|full\b)",  # hull down to 820/1100
    rf"{_N}{_CHANGE} ?{_STATUS}\b(?![ :=]+\d+(?!.*[a-z]))",  # 34/34 SP
    rf"{_N} ?(?:/ ?{_N}(?! ?/)|%)(?: (?:{_STATUS}|craft)\b)?",  # 12/12
)
_SUMS = (
    rf"(?:{_TALLY}[ :=]+)?{_OPERAND}(?:{_OPERATOR}{_OPERAND}){{1,20}}(?:{_EQUALS}(?!d?\d)| ?=)",  # 7 DF + 1 admiral = 8
    rf"{_N}(?:(?: [a-z]+)? [x×*] {_N}){{2,9}}{_EQUALS}",  # 12 craft x 4 lasers x 0.5 = 24
    rf"{_N} (?:with|w/|including|counting|after) (?:the |my |her |its )?{_RATING}\b",
    rf"{_N} more dice\b",
    rf"{_ADDEND}(?: ?\+ ?{_ADDEND}){{1,20}}\b(?! ?[a-z])",
    rf"[x*×@] ?{_N}(?: each)?{_EQUALS}",
    rf"(?:=|for) ?{_N}(?: {_RESULT}| total)+\b|= ?{_N}",
    rf"{_N}(?: total)? ?(?:{_RESULT}|each|total)\b(?!:| \d| (?:die|roll)\w* ?[:=]? ?\d)",  # 240 dmg
    r"(?:so|at) \d+ to hit|\d+ to beat",
    r"[di]f \d+(?=,? ?\+ ?\d)",
    rf"(?:making|makes|for a total of) {_N}\b(?! ?[a-z])",
    rf"{_N} ?(?:->|→) ?{_N}",
    r"(?:needs?|needing|needed|beats?|vs\.?|against|tn|dc|(?:target|man(?:oeuvre|euver)) number)"
    r"(?: an?| over| above| more than| to beat|:)*"
    r" ?[>≥]?=? ?\d+\+?(?:(?: [-+x] \d+)+ = \d+)?(?: or (?:more|better|higher))?(?: to hit)?(?![\w-])",
    r"(?:[>≥]=?|over |above ) ?\d+(?![\w ]*[a-z])|\d+\+(?! ?\d)",
    rf"(?:{_LABEL}|admiral|bracketing|dv|ad|pd)(?: is| of)?(?: then| now)?[ :=#]*\d+\b",  # range 2
    rf"(?<!\d)\+(?! (?:[3-9]\d|100) to hit) ?\d+(?: (?:for |from )?{_RATING})*\b(?! ?[a-z])",
    r"(?:ranges|distances)(?: \w+)?[ :]+\d+(?:(?:, ?| and )\d+){1,20}",
    r"\d{1,2}:\d\d(?: ?[ap]m)?",
    r"\d+ or (?:more|better|higher)(?: to hit)?",
    r"(?<= )[:<]3(?!\S)|(?<=[.!] )8\)$",
    r"^(?:action|order|step|ship|unit) #?\d\d?(?= ?[:(–—-])",
    r"(?:item|line|paragraph)s? \d\d?\b(?! ?[:=])",
    r"may \d\d?\b|\d of (?:its|her|their) \d\d? (?:turns|squares|hexes)",
)
_SHARE = re.compile(rf"{_N}(?: ?[x×*] ?{_N}(?:%|/\d+)|% of {_N}){_EQUALS}(?: craft\b)?", re.IGNORECASE)  # 6 x 50% = 3
_STATUS_FIGURE = re.compile("|".join(_STATUS_FIGURES), re.IGNORECASE)
_SUM = re.compile("|".join(_SUMS), re.IGNORECASE)
_ADDRESS = re.compile(r"https?://\S+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+\w")


class Figure(NamedTuple):
    end: int
    kind: str  # 'status' or 'sum'


def match_figure(text: str, start: int) -> Figure | None:
    if match := _SHARE.match(text, start):
        return Figure(match.end(), "sum")
    if match := _STATUS_FIGURE.match(text, start):
        share = re.fullmatch(r"(\d{1,3}) ?/ ?(\d{1,2})", match[0])
        if share and int(share[1]) > int(share[2]):  # no share is above its whole, so these are two numbers
            return None
        return Figure(match.end(), "status")
    if match := _SUM.match(text, start):
        return Figure(match.end(), "sum")
    return None


def without_addresses(text: str) -> str:
    """Blanks take their place, so that the rest stays where it was."""
    if "@" not in text and "://" not in text:
        return text
    return _ADDRESS.sub(lambda match: " " * len(match[0]), text)
