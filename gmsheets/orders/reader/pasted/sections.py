"""The parts of a post: its summary of orders, a recap, a status block, plans, a signature; and the turn of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.markup import QUOTED, Line
from gmsheets.orders.reader.vocabulary.grammar import NUMBERS


class Section(Enum):
    BODY = auto()
    SUMMARY = auto()
    ASIDE = auto()  # out of character
    RECAP = auto()
    STATUS = auto()
    PLANS = auto()
    SIGNATURE = auto()


_TURN = r"(?:turn|round|post)"
_TITLES = {
    Section.RECAP: rf"recap|previously|{_TURN} (?:\d+ )?results?|story so far|(?:last|previous|prior|old|original|earlier|your) (?:{_TURN}|time|week|orders)",
    Section.PLANS: rf"next {_TURN}|later|future plans?|coming up",
    Section.STATUS: r"status|situation|positions?|locations?|sitrep|damage report|dispositions?|state|roster|stats|standing",
    Section.SUMMARY: rf"summary|orders?|actions?|tl;? ?dr|this {_TURN}|in short|in game terms|mechanic\w+|attempts?"
    r"|for the (?:gm|referee|record)|declarations?|crunch|short version",
    Section.ASIDE: r"ooc|p\.? ?s\.?|out of character",
}
_TITLE = {section: re.compile(rf"\b(?:{title})(?!\w)", re.IGNORECASE) for section, title in _TITLES.items()}
_ANY_TITLE = re.compile("|".join(_TITLES.values()), re.IGNORECASE)
_LEAD = re.compile(r"[(\[]*(?:(?P<title>[^:.!?\"“]{1,50})(?::| [-–—] |$)|(?P<word>tl;? ?dr|ooc)\b)[\s,)\]]*", re.I)
_SIGN_OFF = re.compile(r"--|—|sent from my .*", re.IGNORECASE)
_TURN_LABEL = re.compile(
    rf"(?:\b(?:turn|round|rnd) ?[:#]? ?#?|^t(?=\d+(?: orders|:)))(?P<turn>\d{{1,5}}|{'|'.join(NUMBERS)})\b"
    r"(?! ?(?:deg|°|left|right|north|south|east|west|sq|to (?:port|starboard)))",
    re.IGNORECASE,
)
_LONGEST_TITLE, _LONGEST_LABEL = 6, 12  # in words


@dataclass(eq=False)
class Passage:
    line: Line
    section: Section
    turn: int | None


def passages(lines: list[Line], field: Battlefield) -> Iterator[Passage]:
    section, turn, has_content = Section.BODY, None, False
    is_set_off = False
    for line in lines:
        is_set_off = line.withdrawn == QUOTED and section is Section.SUMMARY and (is_set_off or not has_content)
        if is_set_off:  # some players set their orders off as a quotation, beneath the heading
            line.withdrawn = ""
        if line.is_blank:
            if _SIGN_OFF.fullmatch(line.whole):
                section = Section.SIGNATURE
            elif has_content and section in (Section.RECAP, Section.STATUS, Section.PLANS):
                section = Section.BODY
        if line.is_blank or line.withdrawn or line.is_label:
            yield Passage(line, section, turn)
            continue
        title, rest = _title(line, field)
        named = _section_named(title)
        label = _turn_named(title)
        if label and named not in (Section.RECAP, Section.STATUS):
            turn = label
            named = named or Section.BODY
        if not named:
            has_content = True
            yield Passage(line, section, turn)
        elif rest:
            yield Passage(replace(line, text=rest, spaced=rest), named, turn)
            section = named if named is Section.SUMMARY else section
        else:
            section, has_content = named, False
            yield Passage(replace(line, is_label=True), section, turn)


def _title(line: Line, field: Battlefield) -> tuple[str, str]:
    """The words that may be a heading, and the rest of the line."""
    start = line.text[:80]
    if not _ANY_TITLE.search(start) and not _TURN_LABEL.search(start):
        return "", ""
    if start.lower().startswith("re:"):
        return "", ""
    if _TURN_LABEL.search(start) and len(line.text.split()) <= _LONGEST_LABEL and not field.may_be_order(line.text):
        return line.text, ""
    first, _, others = line.text.partition(". ")
    if _TURN_LABEL.search(first) and len(first.split()) <= _LONGEST_TITLE and not field.has_deed(first):
        return first, others
    lead = _LEAD.match(line.text)
    title = (lead["title"] or lead["word"]) if lead else ""
    if not lead or len(title.split()) > _LONGEST_TITLE or field.calls_a_unit(title) or _is_field(title, line):
        return "", ""
    rest = line.text[lead.end() :].removesuffix("))")
    if re.search(r"\b(?:from|as|like|of) (?:last|previous)", title, re.IGNORECASE) and not re.search(
        "recap|summary|result", title, re.IGNORECASE
    ):
        return "", ""
    return title, rest


def _is_field(title: str, line: Line) -> bool:
    """As in a form that is filled in for each unit."""
    return title.lower() in ("action", "order", "attempt", "result") and len(line.text) > len(title) + 1


def _section_named(title: str) -> Section | None:
    return next((section for section, pattern in _TITLE.items() if title and pattern.search(title)), None)


def _turn_named(title: str) -> int | None:
    label = _TURN_LABEL.search(title)
    if not label or re.search(r"\b(?:after|since|from|until|by|in|end of) $", title[: label.start()], re.IGNORECASE):
        return None
    return int(NUMBERS.get(label["turn"].lower(), label["turn"])) or None
