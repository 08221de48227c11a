"""A forum post as bare lines: no quotations of earlier posts, and no BBCode or Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.problems import Findings, Place
from gmsheets.core.values import tidy

_QUOTE = re.compile(r"\[(/?)quote\b[^\]\n]{0,500}\]", re.IGNORECASE)
_STRUCK = re.compile(r"~~.{1,500}?~~|\[(s|strike|del)\].{1,500}?\[/\1\]", re.IGNORECASE)
_ITEM = re.compile(r"\[(?:\*|li)\]", re.IGNORECASE)
_TAGS = r"b|i|u|color|size|font|list|ul|ol|li|\*|code|center|left|right"
_TAGS += r"|align|spoiler|url|indent|tt|pre|div|span|hr|br|h\d|plain|nobbc"
_TAG = re.compile(rf"\[/?(?:{_TAGS})(?:[= ][^\]]{{0,200}})?\]", re.IGNORECASE)
_EMPHASIS = re.compile(r"\\(?=[^\w\s]|_)|\*+|`+|\|\||(?<![^\W_])_+|_+(?![^\W_])|^#+ ")
_BULLET = re.compile(
    r"(?:[-*+•·–—▪►>]+ |[-•·–—](?=\w)|\(?(?:#?[0-9]{1,3}|[a-z])[.)] |[0-9]{1,3}(?:[.)](?=[^0-9 ])|:| -) ?)+"
)


class BareLine(NamedTuple):
    number: int
    text: str  # as it was, apart from its markup
    item: str  # without any bullet or number too; blank if it had none


def bare(text: str) -> str:
    return tidy(_EMPHASIS.sub("", _TAG.sub("", text)))


def bare_lines(post: str, name: str, findings: Findings) -> Iterator[BareLine]:
    depth, opened = 0, 0
    for number, line in enumerate(post.splitlines(), 1):
        pieces = _QUOTE.split(line)
        line = "" if depth else pieces[0]
        for closing, piece in zip(pieces[1::2], pieces[2::2], strict=True):
            opened = opened if depth else number
            depth = max(0, depth + (-1 if closing else 1))
            line += "" if depth else piece
        if line.lstrip().startswith(">>> "):
            findings.warn(Place(name, number), "the rest of the post is a quotation, so it is skipped.")
            return
        if line.lstrip().startswith(">"):
            continue
        if _STRUCK.search(line):
            findings.warn(Place(name, number), "the struck-out text is skipped.")
        for position, piece in enumerate(_ITEM.split(_STRUCK.sub("", line))):
            if text := bare(piece):
                bullet = _BULLET.match(text)
                listed = position or bullet or piece.lstrip().startswith("* ")
                yield BareLine(number, text, text[bullet.end() if bullet else 0 :] if listed else "")
    if depth:
        findings.problem(
            Place(name, opened), "this [quote] is never closed, so orders may be hidden in it. Add [/quote]."
        )
