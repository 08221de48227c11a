"""The Log, the Post and the history: tables that only gmsheets fills in."""

from collections.abc import Sequence

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.tables import Column
from gmsheets.core.values import Value
from gmsheets.workbook.headers import require_sheet, required_header
from gmsheets.workbook.port import CELL_LENGTH, LAST_ROW, Book, Content, Edits


class Ledger:
    """A table that is written without being read through, however long it is."""

    def __init__(self, book: Book, title: str, columns: Sequence[Column]) -> None:
        self._book = book
        self.sheet = require_sheet(book, title)
        findings = Findings()
        self.header = required_header(book.read(self.sheet, 1, limits.TITLE_ROWS), self.sheet, columns, findings)
        findings.refuse_problems()
        self._columns = [self.header.columns[column.header] for column in columns]

    def _bottom(self) -> int:
        """The last row that holds anything, sought from the end in ever longer stretches."""
        last = self._book.height(self.sheet)
        stretch = 8
        while last > self.header.row:
            rows = self._book.read(self.sheet, max(self.header.row + 1, last - stretch), last).rows
            if filled := [row for row, cells in rows.items() if any(column in cells for column in self._columns)]:
                return max(filled)
            last -= stretch + 1
            stretch *= 32
        return self.header.row

    def rows(self) -> list[list[Value]]:
        grid = self._book.read(self.sheet, self.header.row + 1)
        rows = ([grid.value(row, column) for column in self._columns] for row in sorted(grid.rows))
        return [row for row in rows if any(value is not None for value in row)]

    def append(self, rows: Sequence[Sequence[Content]], edits: Edits) -> None:
        if rows:
            bottom = self._bottom()
            if bottom + len(rows) > LAST_ROW:
                raise Refusal(f"The {self.sheet} sheet is full. Move its oldest rows to another workbook.")
            self._write(rows, bottom + 1, edits)
            edits.growth[self.sheet] = self.header.growth(bottom, bottom + len(rows))

    def replace(self, rows: Sequence[Sequence[Content]], edits: Edits) -> None:
        blank = [None] * len(self._columns)
        left_over = self._bottom() - self.header.row - len(rows)
        self._write([*rows, *[blank] * left_over], self.header.row + 1, edits)

    def _write(self, rows: Sequence[Sequence[Content]], top: int, edits: Edits) -> None:
        cells = edits.cells[self.sheet]
        for row, values in enumerate(rows, top):
            for column, value in zip(self._columns, values, strict=True):
                cells[row, column] = (value[:CELL_LENGTH] or None) if isinstance(value, str) else value
