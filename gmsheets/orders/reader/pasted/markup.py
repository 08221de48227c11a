"""Pasted text as bare lines: no BBCode or Markdown, and with what is quoted or struck out set apart."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gmsheets.core.values import tidy
from gmsheets.orders.reader.pasted.fences import QUOTED, STRUCK, Cut, Fences
from gmsheets.orders.reader.pasted.long_lines import pieces_of

CHAT_CORRECTION = "EDIT: "  # what the asterisk of a correction stands for
_CODE_FENCE = re.compile(r"```(?P<language>\w*)")
_CORRECTION = re.compile(  # as in a chat: *H9, or H9*
    r"(?P<header>[\[(][^*]{1,80}?: )?(?P<words>\*[^\s*][^*]{0,60}|[^\s*]{1,20}\*)"
)
_TILDES = re.compile(r"(?<!~)~~(?!~)((?:[^~\n]|~(?!~)|\n(?!\s*\n)){1,2000})~~(?!~)")
_OVERSTRUCK = re.compile("((?:.[\u0335\u0336])+)")
_NEW_LINE = re.compile(r"(?=\[(?:\*|li|tr|spoiler)\b)|(?=\[\*\])|\[br\]|(?<=\[/spoiler\])", re.IGNORECASE)
_SPOILER_TITLE = re.compile(r"\[spoiler[= ]\"?(?:title=)?([^\]\"]{1,100})\"?\]", re.IGNORECASE)
_ITEM = re.compile(r"\s*\[(?:\*|li)\]", re.IGNORECASE)
_ITEM_NUMBER = re.compile(r"(?:^|(?<=[.:;] ))\(?(\d)[.)] (?=[^\W\d])")
_BRACKETED_NUMBER = re.compile(r"(?<!\S)(\d)\) (?=[^\W\d])")
_END_OF_A_BOX = re.compile(r"(?!.*\[(?:spoiler|code)).*\[/(?:spoiler|code)\]", re.IGNORECASE)
_CELL = re.compile(r"\[t[dh](?:[= ][^\]]{0,200})?\]", re.IGNORECASE)
_TAGS = (
    r"b|i|u|colou?r|size|font|list|ul|ol|li|\*|i?code|center|centre|left|right|align|i?spoiler|hide|url|email|indent|tt"
    r"|pre|div|span|hr|h\d|heading|plain|nobbc|table|tbody|tr|td|th|user|mention|sub|sup|glow|shadow|highlight"
    r"|ooc|ic|(?:dice|roll)(?=\])"
)
_TAG = re.compile(rf"\[/?(?:{_TAGS})(?:[= ][^\]]{{0,200}})?\]|\[img\b.{{0,500}}?\[/img\]", re.IGNORECASE)
_ROLLER = re.compile(r"\[roll[^\]\d]{0,20}1-(\d{1,3})\"?\](\d{1,3})\[/roll\]", re.IGNORECASE)  # ProBoards
_PLAIN_ROLLER = re.compile(r"\[roll\](\d{1,3})\[/roll\] ?1-(\d{1,3})", re.IGNORECASE)
_LINK = re.compile(r"\[([^\]]{1,200})\]\(https?://[^)\s]{1,500}\)")
_EMPHASIS = re.compile(r"\\(?=[^\w\s]|_)|\*+|`+|\|\||>!|!<|(?<![^\W_])_+|(?<!_)_++(?![^\W_])|^\s*(?:#+|-#) ")
_EMOJI_CODE = re.compile(r"(?<!\S):(?!game_die:)[a-z_]{2,30}:(?!\S)")
_HEADING = re.compile(r"#+ .*|(?:\*\*|__)[^*]+(?:\*\*|__):?|(?:\[\w[^\]]*\])+[^\[]+(?:\[/\w+\])+:?")
_SIGNATURE_RULE = re.compile("_{16,18}")  # phpBB's
_CROSS = re.compile("[❌✗✘🚫]")
_LONGEST_HEADING = 80  # in characters
_BULLET = re.compile(
    r"(?:[^\w\s\"“'‘(\[<@#!/.🎲]+ ?|\(?(?:#?\d{1,3}|[a-z]|[ivx]{1,4})[.)] |\d{1,3}[.)](?=[^\d ])|^\d(?:: | - )"
    r"|\[[x✓✔]\] ?|#\d\d? |\d\d?\.\d\d?\.? |(?:step|phase|order|item) \d\d?(?:[.:,)]| [-–—]) )+",
    re.IGNORECASE,
)


@dataclass(eq=False)
class PastedLine:
    """One line of the pasted text may make several of these, and several may be joined as one."""

    number: int
    text: str = ""
    bullet: str = ""
    spaced: str = ""  # with its bullet and its own spacing, as a table needs it
    is_heading: bool = False
    is_label: bool = False  # a header or heading that has been understood
    withdrawn: str = ""  # why it does not count
    doubt: str = ""  # the question that any order in it raises
    said: str = ""  # the player's words, where `text` is not they
    joined: list[int] = field(default_factory=list)  # the numbers of the lines that it has taken in

    @property
    def is_blank(self) -> bool:
        return not self.text

    @property
    def is_content(self) -> bool:
        """Whether it has words that are still to be read."""
        return bool(self.text) and not self.is_label and not self.withdrawn

    @property
    def whole(self) -> str:
        return self.bullet + self.text


def bare_lines(text: str) -> list[PastedLine]:
    text = _TILDES.sub(r"[s]\1[/s]", text)
    if "\u0336" in text or "\u0335" in text:
        text = _OVERSTRUCK.sub(r"[s]\1[/s]", text)
    lines: list[PastedLine] = []
    fences = Fences(text)
    code = None  # the language of the code block that is open
    for number, raw in enumerate(text.splitlines(), 1):
        kept, cuts = fences.split(raw)
        fence = _CODE_FENCE.fullmatch(kept.strip())
        if fence:
            code = fence["language"].lower() if code is None else None
        elif why := _why_line_is_withdrawn(kept, code):
            cuts = [Cut(kept, why)]
            kept = ""
        lines += _withdrawn_lines(number, cuts)
        if not fence and (kept.strip() or not cuts):
            lines += _lines_of(number, _without_chat_marks(kept, code), fences.doubt)
    return lines


def _why_line_is_withdrawn(text: str, code: str | None) -> str:
    if code == "diff" and text.startswith("-"):
        return STRUCK
    return QUOTED if code is None and _is_quoted(text) else ""


def _withdrawn_lines(number: int, cuts: Sequence[Cut]) -> Iterator[PastedLine]:
    for cut in cuts:
        for piece in pieces_of(cut.text):
            if words := bare(piece.text):
                yield PastedLine(number, words, withdrawn=cut.why)


def _without_chat_marks(text: str, code: str | None) -> str:
    if code is not None:
        return text.removeprefix(">>>")
    correction = _CORRECTION.fullmatch(text)
    if not correction:
        return text
    return (correction["header"] or "") + CHAT_CORRECTION + correction["words"].strip("*")


def bare(text: str) -> str:
    return tidy(_unmarked(text))


def _unmarked(text: str) -> str:
    if "[" in text:
        text = _ROLLER.sub(r"1d\1 (\2)", text)
        text = _PLAIN_ROLLER.sub(r"1d\2 (\1)", text)
        text = _TAG.sub("", _CELL.sub(" | ", _LINK.sub(r"\1", text)))
    if ":" in text:
        text = _EMOJI_CODE.sub("•", text).replace(":game_die:", "🎲")
    return _EMPHASIS.sub("", text)


def _is_quoted(text: str) -> bool:
    """'>!' opens a spoiler, and '>>> ' a quotation that runs to the end of its post."""
    return text.lstrip().startswith(">") and not text.lstrip().startswith((">!", ">>> "))


def _lines_of(number: int, text: str, doubt: str) -> Iterator[PastedLine]:
    for item in _items(text):
        for piece in pieces_of(item):
            yield _line(number, piece.text, doubt or piece.doubt)


def _items(text: str) -> list[str]:
    """BBCode may have a whole list or table on one line, and a chat a numbered list."""
    if "[" not in text:
        return _numbered_items(text)
    items = _NEW_LINE.split(_SPOILER_TITLE.sub(r"[br]## \1[br]", text))
    ends_a_box = _END_OF_A_BOX.fullmatch(text.strip())
    return [*filter(bare, items), *([""] if ends_a_box else [])]


def _numbered_items(text: str) -> list[str]:
    """For '1. Pike fires. 2. Dart holds.'"""
    has_only_brackets = text.startswith("1) ") and "(" not in text
    numbers = list((_BRACKETED_NUMBER if has_only_brackets else _ITEM_NUMBER).finditer(text))
    if len(numbers) < 2 or [int(each[1]) for each in numbers] != list(range(1, len(numbers) + 1)):
        return [text]
    cuts = [0, *(each.start() for each in numbers[1:]), len(text)]
    first = text[: numbers[0].start()] + text[numbers[0].end() : cuts[1]]
    return [first, *(text[start:end] for start, end in pairwise(cuts[1:]))]


def after_header(line: PastedLine, body: str) -> Iterator[PastedLine]:
    """The words that follow a handle on its line, as lines of their own."""
    return _lines_of(line.number, _without_chat_marks(body, None), line.doubt)


def _line(number: int, marked_up: str, doubt: str) -> PastedLine:
    spaced = "--" if _SIGNATURE_RULE.fullmatch(marked_up.strip()) else _unmarked(marked_up).strip()
    whole = tidy(spaced)
    match = _BULLET.match(whole)
    bullet = match[0] if match else ""
    words = whole.removeprefix(bullet)
    if not bullet and (_ITEM.match(marked_up) or marked_up.lstrip().startswith("* ")):
        bullet = "- "
    if _CROSS.search(bullet):
        doubt = doubt or "This line is marked with a cross. Is it an order?"
    is_heading = len(whole) < _LONGEST_HEADING and bool(_HEADING.fullmatch(marked_up.strip()))
    return PastedLine(number, words, bullet, spaced, is_heading, doubt=doubt)
