"""A stat sheet's text as lines, each with one label at most."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.counts import with_brackets_masked
from gmsheets.core.values import tidy
from gmsheets.orders.fleets import vocabulary as words
from gmsheets.orders.fleets.labels import LONGEST_LABEL, Labels, is_among
from gmsheets.orders.reader.pasted.markup import PastedLine, bare_lines

# A sheet is often copied by quoting it, so a quotation counts here. A lone star is a bullet, and no correction.
_QUOTING = re.compile(r"\[/?quote(?:[= ][^\]\n]{0,500})?\]|^[ \t]{0,20}(?:>(?!!) ?){1,20}", re.I | re.MULTILINE)
_HTML = re.compile(r"</?(?:b|i|u|strong|span|div|font|center|ul|ol|li|h\d|br)(?: [^<>]{0,200}|/)?>", re.IGNORECASE)
_TIGHT_STAR = re.compile(r"^\*(?=[^\s*][^*\n]*$)", re.MULTILINE)
_BOLD_START = re.compile(r"^(?P<open>[-•* \t]{0,9}(?:\[b\]|\*\*))(?P<label>[\w ]{1,40})(?=(?:\[/b\]|\*\*) +\w)", re.M)
_MEANT_BULLET = re.compile(r"\(\d+\) |\d(?:: | - )|\d+\.\d+\.? |[~+]$")  # these are part of a count or a number
_NUMBERED = re.compile(r"\w")
_DECORATION = " =~#|*_-–—•·:<>★☆✦◆■►◄»«═━─"
_COLUMN_GAP = re.compile(r"\s*[|\t•·]\s*|\s{3,}")
_BEFORE_FIRST_LABEL = re.compile(r"\s*[|\t•·]\s*| [-–—] |, ")
_BEFORE_LATER_LABEL = re.compile(r"\s*[|\t•·]\s*|\s{2,}| [-–—/]+ |[,;.] |(?<=[\d%]) ")
_COLON = re.compile(r"[:：](?!//)")
_OTHER_SIGN = re.compile(r"\s*(?:[=|\t]|\.{2,}|[-–—]+>?(?=\s)|[–—→])\s*|\s{2,}")
_FIGURE = re.compile(r"(?P<label>[^\W\d][^\d:,/|;+]{0,30}?) (?P<value>[-+]?\d(?:[\d,.]*\d)?(?: ?%| ?k?m\b| met\w+)?)")
_BETWEEN_FIGURES = " \t,;/|•·.-"


class Line(NamedTuple):
    number: int
    text: str
    label: str = ""
    value: str = ""
    is_heading: bool = False
    is_bulleted: bool = False
    follows_gap: bool = False  # a blank line or a rule is above it
    is_in_doubt: bool = False  # it may be struck out, or was too long to read whole


def read_lines(text: str, labels: Labels) -> Iterator[Line]:
    """Without those that are blank or struck out."""
    follows_gap = True
    for pasted in bare_lines(_as_a_post(text, labels)):
        if pasted.withdrawn:
            continue
        spaced = _without_bullet(pasted)
        if not re.search(r"[^\W_]", spaced):
            follows_gap = True
            continue
        parts = _parts(spaced, labels)
        for part in parts:
            is_heading = _is_heading(pasted) or (len(parts) > 1 and not part.label)
            is_bulleted = bool(pasted.bullet) and not _NUMBERED.search(pasted.bullet)
            yield part._replace(
                number=pasted.number,
                is_heading=is_heading,
                is_bulleted=is_bulleted,
                follows_gap=follows_gap,
                is_in_doubt=bool(pasted.doubt),
            )
            follows_gap = False


def _as_a_post(text: str, labels: Labels) -> str:
    def with_colon(bold: re.Match[str]) -> str:
        return f"{bold[0]}:" if labels.is_known(bold["label"]) else bold[0]

    text = _QUOTING.sub("", "\n".join(text.splitlines()))
    text = _HTML.sub(lambda tag: f"[{tag[0][1:-1].rstrip('/ ')}]".replace("strong", "b"), text)
    return _BOLD_START.sub(with_colon, _TIGHT_STAR.sub("* ", text))


def _without_bullet(pasted: PastedLine) -> str:
    """With its own spacing."""
    text = pasted.spaced
    meant = _MEANT_BULLET.search(pasted.bullet)
    bullet = pasted.bullet[: meant.start()] if meant else pasted.bullet
    for piece in bullet.split():
        text = text.removeprefix(piece).lstrip()
    return text.strip("| \t")


def _is_heading(pasted: PastedLine) -> bool:
    """Marked up as one, or set between rules: === Avenger ===."""
    is_ruled = bool(pasted.bullet.strip()) and pasted.whole.endswith(pasted.bullet.strip()[::-1])
    return pasted.is_heading or is_ruled or pasted.spaced.startswith("#")


def _parts(text: str, labels: Labels) -> list[Line]:
    """A line may have several labels: 'ATK: 3 | DEF: 2', or 'ATK 3, DEF 2'."""
    label, _, value = text.partition(":")
    if value.strip() and is_among(label, words.SECTIONS) and (figures := _figures(value, labels)):
        return figures
    if figures := _figures(text, labels):
        return figures
    return [_labelled(piece, labels) for piece in _pieces(text, labels)]


def _figures(text: str, labels: Labels) -> list[Line]:
    """Those of a line that has nothing but labels and numbers, with no colons."""
    found = list(_FIGURE.finditer(text))
    is_all_figures = not _FIGURE.sub("", text).strip(_BETWEEN_FIGURES)
    if not is_all_figures or not any(labels.is_number(each["label"]) for each in found):
        return []
    return [Line(0, tidy(each[0]), tidy(each["label"]).strip(_DECORATION), each["value"]) for each in found]


def _pieces(text: str, labels: Labels) -> list[str]:
    masked = with_brackets_masked(text)
    colons = [colon.start() for colon in _COLON.finditer(masked)]
    if not colons:
        return _pairs_of_cells(text, labels) or [text]
    if is_among(text[: colons[0]], words.PROSE):
        return [text]
    pieces = []
    start = 0
    for colon in colons:
        signs = _BEFORE_FIRST_LABEL if colon == colons[0] else _BEFORE_LATER_LABEL
        for gap in signs.finditer(masked, max(start, colon - LONGEST_LABEL), colon):
            if _opens_a_stat(gap, text[gap.end() : colon], labels):
                pieces.append(text[start : gap.start()])
                start = gap.end()
                break
    return list(filter(str.strip, [*pieces, text[start:]]))


def _opens_a_stat(gap: re.Match[str], label: str, labels: Labels) -> bool:
    if _COLON.search(label) or _BEFORE_LATER_LABEL.search(label.strip()):
        return False
    return labels.is_known(label) or "|" in gap[0]


def _pairs_of_cells(text: str, labels: Labels) -> list[str]:
    """For a table's row: | Length | 400 m | Troops | 150 |."""
    cells = _COLUMN_GAP.split(text)
    if len(cells) % 2 or (len(cells) > 2 and not labels.is_known(cells[0])):
        return []
    return [f"{label}: {value}" for label, value in zip(cells[::2], cells[1::2], strict=True)]


def _labelled(text: str, labels: Labels) -> Line:
    whole = tidy(text)
    masked = with_brackets_masked(text)
    colon = _COLON.search(masked, 0, LONGEST_LABEL)
    sign = _OTHER_SIGN.search(masked, 0, LONGEST_LABEL)
    is_sign_first = sign and (not colon or sign.start() < colon.start())
    mark = sign if sign and is_sign_first and labels.is_known(text[: sign.start()]) else colon
    if not mark:
        return Line(0, whole.strip(_DECORATION))
    label = tidy(text[: mark.start()]).strip(_DECORATION)
    return Line(0, whole, label, tidy(text[mark.end() :]).lstrip(":| ").rstrip("|,; "))
