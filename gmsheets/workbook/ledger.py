"""The Log, the Post and the history: tables that only gmsheets fills in."""

from collections.abc import Iterator, Sequence

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.tables import Column
from gmsheets.core.values import Value
from gmsheets.workbook.headers import require_sheet, required_header
from gmsheets.workbook.port import LAST_ROW, Book, Content, Edits, Grid, Listing
from gmsheets.workbook.table_sheet import TableSheet


class Ledger:
    """A table that is written without being read through, however long it is."""

    def __init__(self, book: Book, title: str, columns: Sequence[Column]) -> None:
        self._book = book
        self._title = title
        self._declared = columns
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
        grids = self._book.stretches(self.sheet, self.header.row + 1)
        rows = ([grid.value(row, column) for column in self._columns] for grid in grids for row in sorted(grid.rows))
        return [row for row in rows if any(value is not None for value in row)]

    def tables(self, findings: Findings) -> Iterator[TableSheet]:
        """For changing its old rows: each stretch of them as a table of its own."""
        top = self._book.read(self.sheet, 1, limits.TITLE_ROWS)
        headers = {self.header.row: top.rows[self.header.row]}
        for stretch in self._book.stretches(self.sheet, self.header.row + 1):
            grid = Grid(headers | stretch.rows, stretch.formulas)
            yield TableSheet(self._book, self._title, self._declared, findings, grid=grid)

    def append(self, rows: Sequence[Sequence[Content]], edits: Edits) -> None:
        if rows:
            bottom = self._bottom()
            if bottom + len(rows) > LAST_ROW:
                raise Refusal(f"The {self.sheet} sheet is full. Move its oldest rows to another workbook.")
            edits.listings[self.sheet] = Listing(bottom + 1, self._columns, rows)
            edits.growth[self.sheet] = self.header.growth(bottom, bottom + len(rows))

    def replace(self, rows: Sequence[Sequence[Content]], edits: Edits) -> None:
        listing = Listing(self.header.row + 1, self._columns, rows, self._bottom())
        if listing.span:
            edits.listings[self.sheet] = listing
