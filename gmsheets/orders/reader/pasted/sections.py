"""The parts of a post: its summary of orders, a recap, a status block, plans, a signature; and the turn of each."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from gmsheets.core.words import NUMBERS
from gmsheets.orders.reader.pasted.fences import QUOTED
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.vocabulary.grammar import CANCELLING
from gmsheets.orders.reader.vocabulary.provisos import speaks_of_later_turns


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
    Section.RECAP: (
        rf"recap(?! of (?:my )?(?:orders|actions))|previously|(?:brought|carried) forward from|^(?:done|completed)$"
        rf"|{_TURN} (?:\d+ )?results?|story so far"
        rf"|(?:last|previous|prior|old|original|earlier|your) (?:{_TURN}|time|week|orders)(?!['’]s miss)"
    ),
    Section.PLANS: rf"next {_TURN}|^(?:for )?later|future plans?|coming up"
    r"|deferred|on hold|parking lot|backlog|risks?|threats?",
    Section.STATUS: (
        r"status|situation|positions?(?! \d)|locations?|sitrep|damage report|dispositions?|state|roster|stats|standing"
    ),
    Section.SUMMARY: (
        rf"summary|orders?|actions?|tl;? ?dr|this {_TURN}|in short|in game terms|mechanic\w+|attempts?"
        r"|for the (?:gm|referee|record)|declarations?|crunch|short version|bottom line"
    ),
    Section.ASIDE: r"ooc|p\.? ?s\.?|out of character|(?:private|note) (?:to|for) (?:the )?gm",
}
_TITLE = {section: re.compile(rf"\b(?:{title})(?!\w)", re.IGNORECASE) for section, title in _TITLES.items()}
_ANY_TITLE = re.compile("|".join(_TITLES.values()))
_ENDS_AS_TITLE = re.compile(rf"(?:{_ANY_TITLE.pattern})(?<!turn)(?<!round)(?<!post)\W*$", re.IGNORECASE)
_LEAD = re.compile(r"[(\[]*(?:(?P<title>[^:.!?\"“]{1,50})(?::| [-–—] |$)|(?P<word>tl;? ?dr|ooc)\b)[\s,)\]]*", re.I)
_SUBJECT_LINE = re.compile(r"(?:re|subject) ?:", re.IGNORECASE)
_SIGN_OFF = re.compile(r"--|—|sent from my .*", re.IGNORECASE)
_TURN_LABEL = re.compile(
    rf"(?:\b(?:turn|round|rnd) ?[:#]? ?#?|^t(?=\d+(?: orders|:|$)))(?P<turn>\d{{1,5}}|{'|'.join(NUMBERS)})\b"
    r"(?<! 90)(?<! 180)(?! ?(?:deg|°|left|right|north|south|east|west|sq|to (?:port|starboard)))",
    re.IGNORECASE,
)
_AS_LAST_TURN = re.compile(r"\b(?:from|as|like|of) (?:last|previous)", re.IGNORECASE)
_TAKING_A_POSITION = re.compile(
    r"\b(?:hold|keep|maintain|retain|tak|chang|stay|remain|defensive|flanking)\w* (?:\w+ )?(?:position|location)",
    re.IGNORECASE,
)
_TAKING_BACK = re.compile(rf"\b(?:{'|'.join(CANCELLING)})\b", re.IGNORECASE)
_CHATTER = re.compile(r"\b(?:sorry|thanks|thank|apologies|was|is|were|a|still|worth|no|such|so)\b(?! far)", re.I)
_NO_TITLES = ("re:", "subject: re:", "edit", "revised order:", "amended order:")
_LONGEST_TITLE = 6  # in words
_LONGEST_LABEL = 12
_ONE_PARAGRAPH_LONG = (Section.RECAP, Section.STATUS, Section.PLANS)


class Glance(Protocol):
    """What must be known of some words, to tell a heading from an order. A Battlefield knows it."""

    def is_unit(self, text: str) -> bool: ...

    def names_a_unit(self, text: str) -> bool: ...

    def calls_a_unit(self, text: str) -> bool: ...

    def may_be_order(self, text: str) -> bool: ...

    def has_deed(self, text: str) -> bool: ...


@dataclass(eq=False)
class Passage:
    line: PastedLine
    section: Section
    turn: int | None
    has_title: bool = False  # it begins a section


def passages(lines: list[PastedLine], glance: Glance) -> list[Passage]:
    outline = _Outline(glance)
    return [outline.place(line) for line in lines]


@dataclass
class _Outline:
    """Where a post has got to."""

    glance: Glance
    section: Section = Section.BODY
    turn: int | None = None
    has_content: bool = False  # since the section's heading
    is_set_off: bool = False

    def place(self, line: PastedLine) -> Passage:
        self._reclaim_summary(line)
        if line.is_content:
            return self._place_words(line)
        if line.is_blank and _SIGN_OFF.fullmatch(line.whole):
            self.section = Section.SIGNATURE
        elif line.is_blank and self.has_content and self.section in _ONE_PARAGRAPH_LONG:
            self.section = Section.BODY
        return Passage(line, self.section, self.turn)

    def _reclaim_summary(self, line: PastedLine) -> None:
        """Some players set their orders off as a quotation, just beneath the heading."""
        is_under_heading = self.section is Section.SUMMARY and (self.is_set_off or not self.has_content)
        self.is_set_off = is_under_heading and line.withdrawn == QUOTED
        if self.is_set_off:
            line.withdrawn = ""

    def _place_words(self, line: PastedLine) -> Passage:
        title, rest = _title(line, self.glance)
        if not title and _SUBJECT_LINE.match(line.text) and not self.glance.may_be_order(line.text):
            return Passage(replace(line, is_label=True), self.section, self.turn)
        named = _section_named(title)
        if self.section is Section.SIGNATURE and named not in (Section.SUMMARY, Section.ASIDE):
            return Passage(line, self.section, self.turn)
        turn = _turn_named(title)
        if turn and named not in (Section.RECAP, Section.STATUS):
            self.turn = turn
            named = named or Section.BODY
        if not named:
            self.has_content = True
            return Passage(line, self.section, self.turn)
        return self._open(named, line, title, rest)

    def _open_standing_orders(self, line: PastedLine) -> Passage:
        """Their title stays in the line, to be read with the orders that it covers."""
        if self.section in _ONE_PARAGRAPH_LONG:
            self.section = Section.BODY
        return Passage(line, self.section, self.turn, has_title=True)

    def _open(self, named: Section, line: PastedLine, title: str, rest: str) -> Passage:
        """For a line that begins with a section's title. `rest` is what follows that."""
        if named not in (Section.RECAP, Section.PLANS) and speaks_of_later_turns(title):
            return self._open_standing_orders(line)
        if not rest:
            self.section = named
            self.has_content = False
            return Passage(replace(line, is_label=True), named, self.turn, has_title=True)
        if named is Section.SUMMARY:  # any other title with words after it holds for its own line only
            self.section = named
        return Passage(replace(line, text=rest, spaced=rest), named, self.turn, has_title=True)


def _title(line: PastedLine, glance: Glance) -> tuple[str, str]:
    """The words that may be a heading, and the rest of the line."""
    start = line.text[:80]
    names_turn = _TURN_LABEL.search(start)
    if not (names_turn or _ANY_TITLE.search(start.lower())) or start.lower().startswith(_NO_TITLES):
        return "", ""
    if names_turn and _is_only_a_label(line.text, names_turn, glance):
        return line.text, ""
    return _opening_title(line, glance)


def _is_only_a_label(text: str, turn: re.Match[str], glance: Glance) -> bool:
    """As 'Turn 3, at last' is, and 'alpha strike turn 1' is not."""
    is_short = len(text.split()) <= _LONGEST_LABEL
    return is_short and not glance.may_be_order(text) and not glance.has_deed(text[: turn.start()])


def _opening_title(line: PastedLine, glance: Glance) -> tuple[str, str]:
    """For a line that goes on after its title, as in 'Turn 3. Pike fires' or 'Orders: Pike fires'."""
    first, _, others = line.text.partition(". ")
    if _TURN_LABEL.search(first) and len(first.split()) <= _LONGEST_TITLE and not glance.has_deed(first):
        return first, others
    if lead := _LEAD.match(line.text):
        title = lead["title"] or lead["word"]
        if _may_be_title(title, line, glance):
            return title, line.text[lead.end() :].removesuffix("))")
    return "", ""


def _may_be_title(words: str, line: PastedLine, glance: Glance) -> bool:
    if len(words.split()) > _LONGEST_TITLE or glance.calls_a_unit(words) or _is_field(words, line):
        return False
    is_sentence = not line.is_heading and not _ENDS_AS_TITLE.search(words)
    if is_sentence and glance.has_deed(words):  # Order a retreat
        return False
    if _TAKING_BACK.search(words) or _TAKING_A_POSITION.search(words):
        return False
    if words == line.text and not line.is_heading and _is_chatter(words):
        return False
    points_back = _AS_LAST_TURN.search(words)  # same as last turn: ...
    return not points_back or bool(re.search(r"recap|summary|result", words, re.IGNORECASE))


def _is_chatter(words: str) -> bool:
    """As 'Sorry about last week' is, which begins no recap."""
    return bool(_CHATTER.search(words)) and not _TITLE[Section.SUMMARY].search(words)


def _is_field(title: str, line: PastedLine) -> bool:
    """As in a form that is filled in for each unit."""
    return title.lower() in ("action", "order", "attempt", "result", "total orders") and len(line.text) > len(title) + 1


def _section_named(title: str) -> Section | None:
    return next((section for section, pattern in _TITLE.items() if title and pattern.search(title)), None)


def _turn_named(title: str) -> int | None:
    label = _TURN_LABEL.search(title)
    if not label or re.search(r"\b(?:after|since|from|until|by|in|end of) $", title[: label.start()], re.IGNORECASE):
        return None
    return int(NUMBERS.get(label["turn"].lower(), label["turn"])) or None
