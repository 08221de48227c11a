"""Tables on a battle's sheets. Changes are made to the records, and become cell edits only at the end."""

from collections.abc import Mapping, Sequence

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Origin, Place, Problem, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Formula, Value
from gmsheets.workbook.headers import Header, check_header, find_header, require_sheet
from gmsheets.workbook.port import CELL_LENGTH, LAST_ROW, Area, Book, Cells, Content, Edits, Grid, Growth
from gmsheets.workbook.records import read_percentages, read_records


def _header(grid: Grid, sheet: str, columns: Sequence[Column], findings: Findings) -> Header:
    header = find_header(grid, (column.header for column in columns))
    check_header(header, grid, sheet, [column.header for column in columns if column.use is not Use.COMPUTED], findings)
    return header


def _growth(header: Header, old_bottom: int, bottom: int) -> Growth:
    return Growth(Area(header.row, min(header.columns.values()), old_bottom, max(header.columns.values())), bottom)


class TableSheet:
    """A table that is read whole. It never touches a column that the GM added."""

    def __init__(
        self, book: Book, title: str, columns: Sequence[Column], findings: Findings, most: int = limits.TABLE_ROWS
    ) -> None:
        self.sheet, self.columns = require_sheet(book, title), columns
        beyond = most + limits.TITLE_ROWS + 1
        if book.height(self.sheet) >= beyond and book.read(self.sheet, beyond, beyond + 100).rows:
            raise Refusal(
                [Problem(Place(self.sheet), f"the sheet has more than the limit of {most:,} rows. Delete some.")]
            )
        self._grid = book.read(self.sheet)
        self.header = _header(self._grid, self.sheet, columns, findings)
        records, self._totals = read_records(self._grid, self.header, self.sheet, columns)
        read_percentages(book, self.sheet, records, columns)
        self._rows = {record.origin.row: record for record in records}
        self._first_bottom = self._bottom = max([self.header.row, *self._rows])
        self._pending: Cells = {}
        if records and book.has_merged_cells(self.sheet, self._body()):
            text = "this table has merged cells, which hide values. Unmerge them, and fill in each row."
            findings.problem(Place(f"{self.sheet}!{self._body()}"), text)

    def _body(self) -> Area:
        return _growth(self.header, self._bottom, 0).table._replace(top=self.header.row + 1)

    @property
    def records(self) -> list[Record]:
        return [self._rows[row] for row in sorted(self._rows)]

    def set(self, record: Record, header: str, content: Content) -> None:
        if header not in self.header.columns:
            return
        self._pending[record.origin.row, self.header.columns[header]] = content
        record.formulas.pop(header, None)
        if isinstance(content, Formula):
            record.formulas[header], content = content, content.value
        if content is None:
            record.cells.pop(header, None)
        else:
            record.cells[header] = content

    def add(self, cells: Mapping[str, Content], wanted_row: int = 0) -> Record:
        """In `wanted_row` if that is free, and otherwise beneath the last row."""
        row = wanted_row
        if row <= self.header.row or row in self._rows or row in self._totals:
            row = self._bottom + 1
            while row in self._totals:
                row += 1
        self._bottom = max(self._bottom, row)
        record = self._rows[row] = Record({}, Origin(self.sheet, row, self.header.columns))
        for header, content in cells.items():
            if content is not None:
                self.set(record, header, content)
        return record

    def remove(self, records: list[Record]) -> None:
        for record in records:
            for header in {*record.cells, *record.formulas}:
                self._pending[record.origin.row, self.header.columns[header]] = None
            del self._rows[record.origin.row]
        self._bottom = max([self.header.row, *self._rows])

    @property
    def bottom(self) -> int:
        return self._bottom

    def collect(self, edits: Edits, findings: Findings) -> None:
        """Add the cells that really changed to `edits`, with a warning for each formula that they replace."""
        for (row, column), content in self._pending.items():
            old = self._grid.formulas.get((row, column))
            if content != (old or self._grid.value(row, column)):
                edits.cells[self.sheet][row, column] = content
                if old and not isinstance(content, Formula):
                    now = "cleared" if content is None else f"replaced with {content}"
                    text = f"your formula ={old.text} was {now}. The latest backup still has it."
                    findings.warn(Place(self.sheet, row, column), text)
        if self._bottom > self._first_bottom:
            edits.growth[self.sheet] = _growth(self.header, self._first_bottom, self._bottom)
            if any(self._first_bottom < row < self._bottom for row in self._totals):
                text = "new rows were added beneath this totals row. Move them up if it should count them."
                findings.warn(Place(self.sheet, self._totals[0], 1), text)

    def reads(self, place: Place) -> bool:
        """Whether the rules take their input from that cell."""
        inputs = (self.header.columns.get(column.header) for column in self.columns if column.use is not Use.COMPUTED)
        return place.sheet == self.sheet and place.row in self._rows and place.column in inputs


class Ledger:
    """A table that is written without being read through, however long it is."""

    def __init__(self, book: Book, title: str, columns: Sequence[Column]) -> None:
        self._book, self.sheet, findings = book, require_sheet(book, title), Findings()
        self.header = _header(book.read(self.sheet, 1, limits.TITLE_ROWS), self.sheet, columns, findings)
        findings.refuse_problems()
        self._columns = [self.header.columns[column.header] for column in columns]

    def _bottom(self) -> int:
        last, stretch = self._book.height(self.sheet), 8
        while last > self.header.row:
            rows = self._book.read(self.sheet, max(self.header.row + 1, last - stretch), last).rows
            if filled := [row for row, cells in rows.items() if any(column in cells for column in self._columns)]:
                return max(filled)
            last, stretch = last - stretch - 1, stretch * 32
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
            edits.growth[self.sheet] = _growth(self.header, bottom, bottom + len(rows))

    def replace(self, rows: Sequence[Sequence[Content]], edits: Edits) -> None:
        blank = [None] * len(self._columns)
        self._write([*rows, *[blank] * (self._bottom() - self.header.row - len(rows))], self.header.row + 1, edits)

    def _write(self, rows: Sequence[Sequence[Content]], top: int, edits: Edits) -> None:
        cells = edits.cells[self.sheet]
        for row, values in enumerate(rows, top):
            for column, value in zip(self._columns, values, strict=True):
                cells[row, column] = (value[:CELL_LENGTH] or None) if isinstance(value, str) else value
