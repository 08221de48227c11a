"""A worksheet's raw XML. Its rows stay compressed, in blocks, and a block is unpacked only while it is needed.

Each block is saved as one piece of the zip's part. So a turn that adds to a long Log compresses only the last block.
"""

import io
import re
from bisect import bisect
from collections.abc import Iterator
from typing import IO, NamedTuple

from gmsheets.workbook.port import LAST_ROW
from gmsheets.workbook.xlsx.archive import Archive, NotInPieces, Piece
from gmsheets.workbook.xlsx.package import namespace, parse, serialise
from gmsheets.workbook.xlsx.row_finder import RowFinder

_BLOCK_BYTES = 128_000
_OPENING_TAG = re.compile(rb"<(\w+:|)sheetData\b[^>]*(?<!/)>")


class _Block(NamedTuple):
    """Whole rows."""

    piece: Piece
    first_row: int
    has_formulas: bool


class _Irregular(ValueError):
    """The XML is not in UTF-8, or a row has no number, or the rows have no closing tag."""


class SheetXml:
    """`head` is all that comes before the rows, and `tail` all that follows them."""

    head: bytes
    tail: bytes
    finder: RowFinder
    _blocks: list[_Block]

    def __init__(self, archive: Archive, part: str) -> None:
        self._archive = archive
        self._part = part
        self._last_row: int | None = None
        try:
            self._take_pieces()
        except NotInPieces:
            self._cut_afresh()

    def _take_pieces(self) -> None:
        """As `replace` left them: the head, each block, and the tail."""
        self.head = self.tail = b""
        self._blocks = []
        for piece, xml in self._archive.pieces(self._part):
            if not self.head:
                opening = _OPENING_TAG.search(xml)
                if not opening or opening.end() < len(xml):
                    raise NotInPieces
                self.head = xml
                self.finder = RowFinder(opening[1])
            elif self.tail or xml.startswith(self.finder.closing_tag):
                self.tail += xml
            elif self.finder.first_row(xml):
                self._blocks.append(self._block(piece, xml))
            else:
                raise NotInPieces
        if not self.tail:
            raise NotInPieces

    def _cut_afresh(self) -> None:
        try:
            with self._archive.open(self._part) as stream:
                self._cut(stream)
        except _Irregular:
            self._cut(io.BytesIO(_made_regular(self._archive.read(self._part))))

    def _cut(self, stream: IO[bytes]) -> None:
        xml = b""
        while not (opening := _OPENING_TAG.search(xml)):
            xml += _more(stream)
        self.head = xml[: opening.end()]
        self.finder = RowFinder(opening[1])
        self._blocks = []
        xml = xml[opening.end() :]
        while (end := xml.find(self.finder.closing_tag)) < 0:
            start_of_last_row = max(0, xml.rfind(b"<%brow " % self.finder.prefix))
            self._blocks += self._into_blocks(xml[:start_of_last_row])
            xml = xml[start_of_last_row:] + _more(stream)
        self._blocks += self._into_blocks(xml[:end])
        self.tail = xml[end:] + stream.read()

    def _into_blocks(self, rows: bytes) -> Iterator[_Block]:
        if self.finder.unnumbered_row.search(rows):
            raise _Irregular
        first = self.finder.row_tag.search(rows)
        while first:
            following = self.finder.row_tag.search(rows, first.start() + _BLOCK_BYTES)
            xml = rows[first.start() : following.start() if following else None]
            yield self._block(Piece.of(xml), xml)
            first = following

    def _block(self, piece: Piece, xml: bytes) -> _Block:
        return _Block(piece, self.finder.first_row(xml), bool(self.finder.formula_tag.search(xml)))

    @property
    def has_formulas(self) -> bool:
        return any(block.has_formulas for block in self._blocks)

    @property
    def last_row(self) -> int:
        """The last that holds anything."""
        if self._last_row is None:
            rows = (self.finder.last_filled_row(block.piece.content()) for block in reversed(self._blocks))
            self._last_row = next(filter(None, rows), 0)
        return self._last_row

    def stretches(self, first: int = 1, last: int = LAST_ROW) -> list[range]:
        """Those rows, divided where the blocks are."""
        starts = [first, *(block.first_row for block in self._blocks[1:] if first < block.first_row <= last)]
        return list(map(range, starts, [*starts[1:], last + 1]))

    def _holding(self, first: int, last: int) -> slice:
        """The blocks in which those rows are, or would go."""
        starts = [block.first_row for block in self._blocks]
        return slice(max(0, bisect(starts, first) - 1), bisect(starts, last))

    def rows(self, first: int, last: int) -> bytes:
        xml = b"".join(block.piece.content() for block in self._blocks[self._holding(first, last)])
        return xml[self.finder.offset(xml, first) : self.finder.offset(xml, last + 1)]

    def replace(self, first: int, last: int, sheet: bytes) -> None:
        """`sheet` is a whole worksheet, but with only those rows. The archive gets the change."""
        opening = _OPENING_TAG.search(sheet)
        assert opening
        end = sheet.rindex(self.finder.closing_tag)
        self.head = sheet[: opening.end()]
        self.tail = sheet[end:]
        blocks = self._holding(first, last)
        above = below = b""
        if old := self._blocks[blocks]:
            top = old[0].piece.content()
            bottom = old[-1].piece.content()
            above = top[: self.finder.offset(top, first)]
            below = bottom[self.finder.offset(bottom, last + 1) :]
        self._blocks[blocks] = self._into_blocks(above + sheet[opening.end() : end] + below)
        self._last_row = None
        pieces = [Piece.of(self.head), *(block.piece for block in self._blocks), Piece.of(self.tail)]
        self._archive.replace(self._part, pieces)


def _more(stream: IO[bytes]) -> bytes:
    if more := stream.read(_BLOCK_BYTES):
        return more
    raise _Irregular


def _made_regular(xml: bytes) -> bytes:
    root = parse(xml)
    ns = namespace(root)
    data = next(root.iterchildren(f"{ns}sheetData"))
    data.text = data.text or ""  # so that it has a closing tag
    number = 0
    for row in data.iterchildren(f"{ns}row"):
        number = int(row.get("r") or number + 1)
        row.set("r", str(number))
    return serialise(root)
