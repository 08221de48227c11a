"""A table on a battle's sheet. Changes are made to the records, and become cell edits only at the end."""

from collections.abc import Container, Mapping, Sequence
from itertools import count

from gmsheets.core.problems import Findings, Origin, Place
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Formula, as_cell
from gmsheets.workbook.headers import require_sheet, required_header
from gmsheets.workbook.layout import LOG
from gmsheets.workbook.moved_formula import restored
from gmsheets.workbook.port import Area, Book, Cells, Content, Edits
from gmsheets.workbook.records import holds_percentages, read_percentages, read_records, refuse_long


class TableSheet:
    """A table that is read whole. It never touches a column that the GM added.

    A column that an older workbook lacks is added when something is first written in it. `spellings` has the header
    of each column of ours whose proper name one of the GM's had first.
    """

    def __init__(
        self,
        book: Book,
        title: str,
        columns: Sequence[Column],
        findings: Findings,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self._book, self.sheet, self.columns = book, require_sheet(book, title), columns
        self.spellings = spellings or {}
        if title != LOG:
            refuse_long(book, self.sheet, self.sheet)
        self._grid = book.read(self.sheet)
        shown = [column._replace(header=self.spellings.get(column.header, column.header)) for column in columns]
        self.header = required_header(self._grid, self.sheet, shown, findings)
        for header, spelling in self.spellings.items():
            if spelling in self.header.columns:
                self.header.columns[header] = self.header.columns.pop(spelling)
        records, self._totals = read_records(self._grid, self.header, self.sheet, columns)
        read_percentages(book, self.sheet, records, columns)
        self._rows = {record.origin.row: record for record in records}
        self._first_bottom = self._bottom = max([self.header.row, *self._rows])
        self._pending: Cells = {}
        if records and book.has_merged_cells(self.sheet, self._body()):
            text = "this table has merged cells, which hide values. Unmerge them, and fill in each row."
            findings.problem(Place(f"{self.sheet}!{self._body()}"), text)

    def _body(self) -> Area:
        """Without the later columns, which may stand beyond other things of the GM's."""
        later = {column.header for column in self.columns if column.since > 1}
        first = {header: at for header, at in self.header.columns.items() if header not in later}
        return self.header._replace(columns=first or self.header.columns).body(self._bottom)

    @property
    def lacking(self) -> list[Column]:
        return [each for each in self.columns if each.since > 1 and each.header not in self.header.columns]

    @property
    def has_room(self) -> bool:
        """Whether a column can be added that adjoins the table."""
        used = self._used_columns()
        return self._first_free_column(used) + 1 not in used

    def _used_columns(self) -> frozenset[int]:
        rows = [cells for row, cells in self._grid.rows.items() if row >= self.header.row]
        filled = {at for cells in rows for at in cells} | {at for _, at in self._grid.formulas}
        return frozenset((*filled, *self.header.columns.values()))

    def _first_free_column(self, used: Container[int]) -> int:
        return next(at for at in count(max(self.header.columns.values())) if at not in used)

    def add_column(self, header: str) -> None:
        """Beside the table if there is room, and otherwise beyond everything else on the sheet."""
        used = self._used_columns()
        at = self._first_free_column(used) if self.has_room else max(used) + 2
        self.header.columns[header] = at
        self._pending[self.header.row, at] = self.spellings.get(header, header)

    def header_text(self, header: str) -> str:
        """As its cell spells it."""
        return str(self._grid.value(self.header.row, self.header.columns[header]))

    @property
    def records(self) -> list[Record]:
        return [self._rows[row] for row in sorted(self._rows)]

    def set(self, record: Record, header: str, content: Content) -> None:
        if header not in self.header.columns:
            if content is None or all(column.header != header for column in self.lacking):
                return
            self.add_column(header)
        self._pending[record.origin.row, self.header.columns[header]] = content
        record.formulas.pop(header, None)
        if isinstance(content, Formula):
            record.formulas[header], content = content, content.value
        if content is None:
            record.cells.pop(header, None)
        else:
            record.cells[header] = content

    def add(self, cells: Mapping[str, Content], wanted_row: int = 0) -> Record:
        """In `wanted_row` if that is free, else beneath the last row, clear of notes on rows that have gone."""
        row = wanted_row
        if row <= self.header.row or row in self._rows or row in self._totals:
            row = self._bottom + 1
            while row in self._totals or self.gms_cells(row):
                row += 1
        self._bottom = max(self._bottom, row)
        record = self._rows[row] = Record({}, Origin(self.sheet, row, self.header.columns))
        for column in self.columns:
            if cells.get(column.header) is not None:
                self.set(record, column.header, cells[column.header])
        return record

    def gms_cells(self, row: int) -> list[str]:
        """What the GM has typed in that row, in columns of their own that adjoin the table."""
        headers, first = self._grid.rows[self.header.row], min(self.header.columns.values())
        return sorted(
            str(value)
            for at, value in self._grid.rows.get(row, {}).items()
            if at not in self.header.columns.values() and (row, at) not in self._grid.formulas
            if all(between in headers for between in range(min(at, first), max(at, first) + 1))
        )

    def row_beside(self, gms_cells: list[str], usual: int) -> int:
        """The free row that has just those cells of the GM's, however the sheet has been sorted. 0 if there is none."""
        free = (row for row in (usual, *self._grid.rows) if row > self.header.row and row not in self._rows)
        return next((row for row in free if self.gms_cells(row) == gms_cells), 0)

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
        for (row, column), content in (self._pending | self._as_percentages()).items():
            old = self._grid.formulas.get((row, column))
            if content != (old or self._grid.value(row, column)):
                edits.cells[self.sheet][row, column] = content
                if old and not isinstance(content, Formula):
                    now = "cleared" if content is None else f"replaced with {content}"
                    text = f"your formula ={old.text} was {now}. The latest backup still has it."
                    findings.warn(Place(self.sheet, row, column), text)
        if self._bottom > self._first_bottom:
            edits.growth[self.sheet] = self.header.growth(self._first_bottom, self._bottom)
            if any(self._first_bottom < row < self._bottom for row in self._totals):
                text = "new rows were added beneath this totals row. Move them up if it should count them."
                findings.warn(Place(self.sheet, self._totals[0], 1), text)

    def _as_percentages(self) -> Cells:
        """What is to show as 5% must be stored as 0.05."""
        scaled: Cells = {}
        for at in (self.header.columns[each.header] for each in self.columns if holds_percentages(each)):
            numbers = {
                row: v for (row, column), v in self._pending.items() if column == at and isinstance(v, int | float)
            }
            for row in self._book.percentages(self.sheet, at, sorted(numbers)) if numbers else ():
                scaled[row, at] = as_cell(numbers[row] / 100)
        return scaled

    def settle_formulas(self, edited_rows: Container[int], findings: Findings) -> None:
        """Of the formulas that have been put back, keep those that are still right, and the values of the others."""
        for (row, column), formula in list(self._pending.items()):
            if isinstance(formula, Formula) and formula != self._grid.formulas.get((row, column)):
                content = restored(formula, row, column, [] if row in edited_rows else self.header.columns.values())
                self.set(self._rows[row], next(h for h, at in self.header.columns.items() if at == column), content)
                if not isinstance(content, Formula):
                    text = (
                        f"the formula ={formula.text} might now mean something else, so its value was put back instead."
                    )
                    findings.warn(Place(self.sheet, row, column), text)

    def reads(self, place: Place) -> bool:
        """Whether the rules take their input from that cell."""
        inputs = (self.header.columns.get(column.header) for column in self.columns if column.use is not Use.COMPUTED)
        return place.sheet == self.sheet and place.row in self._rows and place.column in inputs
