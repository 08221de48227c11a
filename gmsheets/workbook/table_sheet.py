"""A table on a battle's sheet. Changes are made to the records, and become cell edits only at the end."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import count

from gmsheets.core.kinds import Whole
from gmsheets.core.problems import Findings, Origin, Place
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Formula
from gmsheets.workbook.gms_columns import NOTE, GmsColumns
from gmsheets.workbook.headers import Header, require_sheet, required_header
from gmsheets.workbook.layout import LOG, MEMORY, ORDERS
from gmsheets.workbook.moved_formula import is_constant, restored
from gmsheets.workbook.percent_cells import for_percent_cells
from gmsheets.workbook.port import Cells, Content, Edits, Grid, ReadableBook
from gmsheets.workbook.records import check_merges, read_percentages, read_records, refuse_long

_ROWS_LOOKED_AHEAD = 100


class TableSheet:
    """A table that is read whole. It never touches a column that the GM added.

    A column that an older workbook lacks is added when something is first written in it. If the GM already had a
    column of that name, ours goes by another, which `spellings` gives.
    """

    def __init__(
        self,
        book: ReadableBook,
        title: str,
        columns: Sequence[Column],
        findings: Findings,
        spellings: Mapping[str, str] | None = None,
        *,
        grid: Grid | None = None,  # the part of the sheet to take for the table, if not all of it
    ) -> None:
        self._book = book
        self.sheet = require_sheet(book, title)
        self.columns = columns
        self.spellings = spellings or {}
        self._is_orders = title == ORDERS
        if title != LOG:
            refuse_long(book, self.sheet, self.sheet)
        self._grid = grid or book.read(self.sheet)
        shown = [column._replace(header=self.spellings.get(column.header, column.header)) for column in columns]
        self.header = required_header(self._grid, self.sheet, shown, findings)
        for header, spelling in self.spellings.items():
            if spelling in self.header.columns:
                self.header.columns[header] = self.header.columns.pop(spelling)
        records, self._totals, self._dividers = read_records(self._grid, self.header, self.sheet, columns, book)
        if title not in (LOG, MEMORY):
            read_percentages(book, self.sheet, records, columns)
        check_merges(book, self.sheet, self._first_columns(), records, findings)
        self._rows = {record.origin.row: record for record in records}
        self._first_bottom = self._bottom = max([self.header.row, *self._rows])
        self._pending: Cells = {}
        self._added: list[int] = []
        self._taken_notes: set[tuple[int, int]] = set()
        self._gms = GmsColumns(self._grid, self.header)

    def _first_columns(self) -> Header:
        """The header without the columns of later versions, which may stand apart from the table."""
        later = {column.header for column in self.columns if column.since > 1}
        first = {header: at for header, at in self.header.columns.items() if header not in later}
        return self.header._replace(columns=first or self.header.columns)

    def whole_number_columns(self) -> list[Place]:
        """The first cell of each column in which the GM types whole numbers."""
        wholes = (each for each in self.columns if isinstance(each.kind, Whole) and each.use is not Use.COMPUTED)
        places = (self.header.columns.get(each.header) for each in wholes)
        return [Place(self.sheet, self.header.row + 1, at) for at in places if at]

    def struck_out(self) -> list[Place]:
        """The first cell that is struck out in each row, from the bottom up. A Note does not count."""
        if not self._rows:
            return []
        struck = self._book.struck_out(self.sheet, self.header.body(self._bottom))
        firsts = []
        for record in reversed(self.records):
            places = (record.origin.cell(header) for header in record.cells if header != "Note")
            if found := [place for place in places if (place.row, place.column) in struck]:
                firsts.append(min(found))
        return firsts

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
        """Add it beside the table if there is room, and otherwise beyond everything else on the sheet."""
        used = self._used_columns()
        at = self._first_free_column(used) if self.has_room else max(used) + 2
        self.header.columns[header] = at
        self._pending[self.header.row, at] = self.spellings.get(header, header)

    def header_text(self, header: str) -> str:
        """The header as it is spelt on the sheet."""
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
            record.formulas[header] = content
            content = content.value
        if content is None:
            record.cells.pop(header, None)
        else:
            record.cells[header] = content

    def add(self, cells: Mapping[str, Content], wanted_row: int = 0) -> Record:
        """Add a row: in `wanted_row` if that is free, and otherwise beneath the last."""
        row = self._row_for(cells, wanted_row)
        self._added.append(row)
        self._bottom = max(self._bottom, row)
        record = self._rows[row] = Record({}, Origin(self.sheet, row, self.header.columns))
        for column in self.columns:
            if cells.get(column.header) is not None:
                self.set(record, column.header, cells[column.header])
        for header, at in self.gms_columns.items():
            if NOTE + header in cells:
                self._pending[row, at] = cells[NOTE + header]
        return record

    def _row_for(self, cells: Mapping[str, Content], wanted_row: int) -> int:
        """A new row must not land beside the GM's notes on a row that has gone, or write over them."""
        brings_notes = any(header.startswith(NOTE) for header in cells)
        would_overwrite_notes = brings_notes and self._gms.has_notes(wanted_row)
        if self._is_free(wanted_row) and not would_overwrite_notes:
            return wanted_row
        return next(row for row in count(self._bottom + 1) if self._is_free(row) and not self._gms.has_notes(row))

    def _is_free(self, row: int) -> bool:
        is_trimming = row in self._totals or row in self._dividers
        return row > self.header.row and row not in self._rows and not is_trimming and row not in self._struck_rows

    @cached_property
    def _struck_rows(self) -> frozenset[int]:
        """On Orders, a row that was struck out and then cleared would strike out the next order."""
        area = self.header.body(self._first_bottom + _ROWS_LOOKED_AHEAD)
        struck = self._book.struck_out(self.sheet, area) if self._is_orders else {}
        return frozenset(row for row, _ in struck)

    @property
    def gms_columns(self) -> dict[str, int]:
        return self._gms.places

    def add_gms_column(self, text: str, header: str) -> None:
        at = max([*self.header.columns.values(), *self.gms_columns.values()]) + 1
        self.gms_columns[header] = at
        self._pending[self.header.row, at] = text or None

    def notes_on(self, record: Record, *, by_value: bool = False) -> dict[str, Content]:
        """The GM's cells in its row, as `add` takes them."""
        return self._gms.notes_in(record.origin.row, by_value=by_value)

    @property
    def has_formulas(self) -> bool:
        """Whether a cell in one of its rows is worked out from other cells."""
        rows = {record.origin.row for record in self.records}
        return any(row in rows and not is_constant(formula) for (row, _), formula in self._grid.formulas.items())

    def take_notes(self, record: Record) -> dict[str, Content]:
        """Clear the GM's cells in its row, and return them."""
        notes = self.notes_on(record)
        for header in notes:
            spot = (record.origin.row, self.gms_columns[header.removeprefix(NOTE)])
            self._pending[spot] = None
            self._taken_notes.add(spot)
        return notes

    def gms_cells(self, row: int) -> list[str]:
        """What the GM has typed in that row, in columns of their own."""
        return self._gms.typed_in(row)

    def row_beside(self, gms_cells: list[str], usual: int) -> int:
        """The free row that has just those cells of the GM's, however the sheet has been sorted. 0 if there is none."""
        free = (row for row in (usual, *self._grid.rows) if self._is_free(row))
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
        for (row, column), content in self._cells_to_store().items():
            old = self._grid.formulas.get((row, column))
            if content != (old or self._grid.value(row, column)):
                edits.cells[self.sheet][row, column] = content
                if old and not isinstance(content, Formula) and (row, column) not in self._taken_notes:
                    findings.warn(Place(self.sheet, row, column), _formula_lost(old, content))
        self._collect_new_rows(edits)

    def _collect_new_rows(self, edits: Edits) -> None:
        if added := [row for row in self._added if row in self._rows]:
            edits.new_rows[self.sheet] = added
        if self._bottom > self._first_bottom:
            is_interrupted = any(self._first_bottom < row < self._bottom for row in self._totals)
            growth = self.header.growth(self._first_bottom, self._bottom)
            edits.growth[self.sheet] = growth._replace(is_interrupted=is_interrupted)

    def _cells_to_store(self) -> Cells:
        places = self.header.columns
        columns = {places[column.header]: column for column in self.columns if column.header in places}
        return self._pending | for_percent_cells(self._book, self.sheet, columns, self._pending)

    def settle_formulas(self, edited_rows: Container[int], findings: Findings) -> None:
        """Of the formulas that have been put back, keep those that are still right, and the values of the others."""
        headers = {at: header for header, at in self.header.columns.items()}
        for (row, column), formula in list(self._pending.items()):
            if column not in headers or not isinstance(formula, Formula):
                continue
            if formula == self._grid.formulas.get((row, column)):
                continue
            unchanged = [] if row in edited_rows else list(headers)
            content = restored(formula, row, column, unchanged)
            self.set(self._rows[row], headers[column], content)
            if not isinstance(content, Formula):
                text = f"the formula ={formula.text} might now mean something else, so its value was put back instead."
                findings.warn(Place(self.sheet, row, column), text)

    def reads(self, place: Place) -> bool:
        """Whether the rules take their input from that cell."""
        inputs = (self.header.columns.get(column.header) for column in self.columns if column.use is not Use.COMPUTED)
        return place.sheet == self.sheet and place.row in self._rows and place.column in inputs


def _formula_lost(formula: Formula, content: Content) -> str:
    now = "cleared" if content is None else f"replaced with {content}"
    return f"your formula ={formula.text} was {now}. The latest backup still has it."
