"""Pasted text as bare lines: no BBCode or Markdown, and with what is quoted or struck out set apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gmsheets.core.values import tidy

QUOTED, STRUCK = "quoted", "struck out"

_FENCE = re.compile(
    r"\[(?P<closing>/?)(?P<tag>quote|s|strike|del)(?:[= ][^\]\n]{0,500})?\]|<(?P<closing_html>/?)(?P<html>s|del)>",
    re.IGNORECASE,
)
_CODE_FENCE = re.compile(r"\s*```(?P<language>\w*)\s*")
_CORRECTION = re.compile(r"\*[^\s*][^*]{0,60}")  # as in a chat: *H9
_TILDES = re.compile(r"(?<!~)~~(?!~)((?:[^~\n]|~(?!~)|\n(?!\s*\n)){1,2000})~~(?!~)")
_OVERSTRUCK = re.compile("((?:.[\u0335\u0336])+)")
_NEW_LINE = re.compile(r"(?=\[(?:\*|li|tr|spoiler)\b)|(?=\[\*\])|\[br\]|(?<=\[/spoiler\])", re.IGNORECASE)
_SPOILER_TITLE = re.compile(r"\[spoiler[= ]\"?(?:title=)?([^\]\"]{1,100})\"?\]", re.IGNORECASE)
_ITEM = re.compile(r"\s*\[(?:\*|li)\]", re.IGNORECASE)
_CELL = re.compile(r"\[t[dh](?:[= ][^\]]{0,200})?\]", re.IGNORECASE)
_TAGS = (
    r"b|i|u|colou?r|size|font|list|ul|ol|li|\*|i?code|center|centre|left|right|align|i?spoiler|hide|url|email|indent|tt"
    r"|pre|div|span|hr|h\d|heading|plain|nobbc|table|tbody|tr|td|th|user|mention|sub|sup|glow|shadow|highlight"
)
_TAG = re.compile(rf"\[/?(?:{_TAGS})(?:[= ][^\]]{{0,200}})?\]|\[img\b.{{0,500}}?\[/img\]", re.IGNORECASE)
_LINK = re.compile(r"\[([^\]]{1,200})\]\(https?://[^)\s]{1,500}\)")
_EMPHASIS = re.compile(r"\\(?=[^\w\s]|_)|\*+|`+|\|\||>!|!<|(?<![^\W_])_+|_+(?![^\W_])|^\s*(?:#+|-#) ")
_EMOJI_CODE = re.compile(r"(?<!\S):(?!game_die:)[a-z_]{2,30}:(?!\S)")
_HEADING = re.compile(r"\s*(?:#+ .*|(?:\*\*|__)[^*]+(?:\*\*|__):?|(?:\[\w+[^\]]*\])+[^\[]+(?:\[/\w+\])+:?)\s*")
_BULLET = re.compile(
    r"(?:[^\w\s\"“'‘(\[<@#!/.🎲]+ ?|\(?(?:#?\d{1,3}|[a-z]|[ivx]{1,4})[.)] |\d{1,3}[.)](?=[^\d ])|^\d(?:: | - )"
    r"|\d\d?\.\d\d?\.? |(?:step|phase|order|item) \d\d?[.:,)] )+",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Line:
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
    def whole(self) -> str:
        return self.bullet + self.text


def bare_lines(text: str) -> list[Line]:
    text = _TILDES.sub(r"[s]\1[/s]", text)
    if "\u0336" in text or "\u0335" in text:
        text = _OVERSTRUCK.sub(r"[s]\1[/s]", text)
    lines: list[Line] = []
    fences = _Fences(text)
    code = None  # the language of the code block that is open
    for number, raw in enumerate(text.splitlines(), 1):
        kept, withdrawn = fences.split(raw)
        if fence := _CODE_FENCE.fullmatch(kept):
            kept, code = "", fence["language"].lower() if code is None else None
        elif code == "diff" and kept.startswith("-"):
            kept, withdrawn = "", [(kept, STRUCK)]
        elif code is None and _is_quoted(kept):
            kept, withdrawn = "", [(kept, QUOTED)]
        elif code is not None:
            kept = kept.removeprefix(">>>")
        elif _CORRECTION.fullmatch(kept):
            kept = f"EDIT: {kept[1:]}"
        lines += (Line(number, bare(part), withdrawn=why) for part, why in withdrawn if bare(part))
        if (kept.strip() or not withdrawn) and not fence:
            lines += _lines_of(number, kept, fences.doubt)
    return lines


def bare(text: str) -> str:
    return tidy(_unmarked(text))


def _unmarked(text: str) -> str:
    if "[" in text:
        text = _TAG.sub("", _CELL.sub(" | ", _LINK.sub(r"\1", text)))
    if ":" in text:
        text = _EMOJI_CODE.sub("•", text).replace(":game_die:", "🎲")
    return _EMPHASIS.sub("", text)


def _is_quoted(text: str) -> bool:
    """'>!' opens a spoiler, and '>>> ' a quotation that runs to the end of its post."""
    return text.lstrip().startswith(">") and not text.lstrip().startswith((">!", ">>> "))


def _lines_of(number: int, text: str, doubt: str) -> Iterator[Line]:
    pieces = [text]
    if "[" in text:
        pieces = _NEW_LINE.split(_SPOILER_TITLE.sub(r"[br]## \1[br]", text))
        pieces = [piece for piece in pieces if bare(piece)] or ([] if text.strip() else [""])
    for piece in pieces:
        spaced = _unmarked(piece).strip()
        whole = tidy(spaced)
        match = _BULLET.match(whole)
        bullet = match[0] if match else ""
        words = whole[len(bullet) :]
        if not bullet and (_ITEM.match(piece) or piece.lstrip().startswith("* ")):
            bullet = "- "
        is_heading = len(whole) < 80 and bool(_HEADING.fullmatch(piece))
        yield Line(number, words, bullet, spaced, is_heading, doubt=doubt)


class _Fences:
    """Follows [quote] and [s] from line to line. One that is never closed hides nothing, but casts doubt."""

    def __init__(self, text: str) -> None:
        self.open: list[str] = []
        self.doubt = ""
        self.closings = {QUOTED: 0, STRUCK: 0}
        for fence in _FENCE.finditer(text):
            self.closings[_why(fence)] += _is_closing(fence)

    def split(self, line: str) -> tuple[str, list[tuple[str, str]]]:
        """What counts of the line, and each part that does not, with the reason."""
        kept, withdrawn, start = "", [], 0
        for fence in [*_FENCE.finditer(line), None]:
            part = line[start : fence.start() if fence else None]
            if self.open:
                withdrawn.append((part, self.open[0]))
            else:
                kept += part
            if fence:
                start = fence.end()
                self._pass(fence)
        return kept, withdrawn

    def _pass(self, fence: re.Match[str]) -> None:
        why = _why(fence)
        if _is_closing(fence):
            self.closings[why] -= 1
            if why in self.open:
                self.open.remove(why)
        elif self.closings[why] > self.open.count(why):
            self.open.append(why)
        elif why == QUOTED or fence[0] != "[S]":  # which may be a facing
            self.doubt = f"This follows a {fence[0][:40]} that is never closed. Is it {why}, or an order?"


def _why(fence: re.Match[str]) -> str:
    return QUOTED if (fence["tag"] or "").lower() == "quote" else STRUCK


def _is_closing(fence: re.Match[str]) -> bool:
    return bool(fence["closing"] or fence["closing_html"])
