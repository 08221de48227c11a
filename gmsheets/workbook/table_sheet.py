"""A table on a battle's sheet. Changes are made to the records, and become cell edits only at the end."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import count

from gmsheets.core.kinds import Whole
from gmsheets.core.problems import Findings, Origin, Place
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Formula, as_cell
from gmsheets.workbook.headers import Header, require_sheet, required_header
from gmsheets.workbook.layout import LOG, MEMORY, ORDERS
from gmsheets.workbook.moved_formula import is_constant, restored
from gmsheets.workbook.port import Book, Cells, Content, Edits
from gmsheets.workbook.records import check_merges, read_percentages, read_records, refuse_long, shows_percent_sign

_LONGEST_RUN_OF_NOTES = 10
_ROWS_LOOKED_AHEAD = 100
_NOTE = "+"  # before the header of a column of the GM's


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
        self._is_orders = title == ORDERS
        if title != LOG:
            refuse_long(book, self.sheet, self.sheet)
        self._grid = book.read(self.sheet)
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
        self._taken: set[tuple[int, int]] = set()

    def _first_columns(self) -> Header:
        """Without the later ones, which may stand beyond other things of the GM's."""
        later = {column.header for column in self.columns if column.since > 1}
        first = {header: at for header, at in self.header.columns.items() if header not in later}
        return self.header._replace(columns=first or self.header.columns)

    def whole_number_columns(self) -> list[Place]:
        """The first cell of each that the GM may type in."""
        wholes = (each for each in self.columns if isinstance(each.kind, Whole) and each.use is not Use.COMPUTED)
        places = (self.header.columns.get(each.header) for each in wholes)
        return [Place(self.sheet, self.header.row + 1, at) for at in places if at]

    def struck_out(self) -> list[Place]:
        """The first such cell of each row."""
        cells = self._book.struck_out(self.sheet, self.header.body(self._bottom)) if self._rows else {}
        places = (each.origin.cell(header) for each in self.records for header in each.cells if header != "Note")
        return list({each.row: each for each in sorted(places, reverse=True) if each[1:] in cells}.values())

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
        has_notes = any(header.startswith(_NOTE) for header in cells)
        if not self._is_free(row) or (has_notes and self._has_notes(row)):
            below = count(self._bottom + 1)
            row = next(each for each in below if self._is_free(each) and not self._has_notes(each))
        self._added.append(row)
        self._bottom = max(self._bottom, row)
        record = self._rows[row] = Record({}, Origin(self.sheet, row, self.header.columns))
        for column in self.columns:
            if cells.get(column.header) is not None:
                self.set(record, column.header, cells[column.header])
        for header, at in self.gms_columns.items():
            if _NOTE + header in cells:
                self._pending[row, at] = cells[_NOTE + header]
        return record

    def _is_free(self, row: int) -> bool:
        is_trimming = row in self._totals or row in self._dividers
        return row > self.header.row and row not in self._rows and not is_trimming and row not in self._struck_rows

    @cached_property
    def _struck_rows(self) -> frozenset[int]:
        """On Orders, a row that was struck out and then cleared would strike out the next order."""
        area = self.header.body(self._first_bottom + _ROWS_LOOKED_AHEAD)
        struck = self._book.struck_out(self.sheet, area) if self._is_orders else {}
        return frozenset(row for row, _ in struck)

    def _has_notes(self, row: int) -> bool:
        """What is filled down far past the table, such as a column of tick boxes, is no note on a row that has gone."""
        filled_down = all(self.gms_cells(row + below) for below in range(_LONGEST_RUN_OF_NOTES))
        is_repeated = self.gms_cells(row) == self.gms_cells(row + 1) == self.gms_cells(row + 2)
        return bool(self.gms_cells(row)) and not filled_down and not is_repeated

    def _adjoins(self, column: int) -> bool:
        first = min(self.header.columns.values())
        headers = self._grid.rows[self.header.row]
        return all(between in headers for between in range(min(column, first), max(column, first) + 1))

    @cached_property
    def gms_columns(self) -> dict[str, int]:
        """Those of the GM's own that adjoin the table. The last may have no header."""
        found = {header: at for header, at in self.header.others.items() if self._adjoins(at)}
        beyond = (
            max([*self._first_columns().columns.values(), *self._grid.rows.get(self.header.row, ())], default=0) + 1
        )
        has_notes = any(beyond in cells for row, cells in self._grid.rows.items() if row > self.header.row)
        return found | {"": beyond} if has_notes and self._adjoins(beyond - 1) else found

    def add_gms_column(self, text: str, header: str) -> None:
        at = max([*self.header.columns.values(), *self.gms_columns.values()]) + 1
        self.gms_columns[header] = at
        self._pending[self.header.row, at] = text or None

    def notes_on(self, record: Record, *, by_value: bool = False) -> dict[str, Content]:
        """The GM's cells in its row, as `add` takes them. A formula that reads other cells belongs to its place."""
        notes: dict[str, Content] = {}
        for header, at in self.gms_columns.items():
            formula = self._grid.formulas.get((record.origin.row, at))
            value = self._grid.value(record.origin.row, at)
            if formula and is_constant(formula):
                notes[_NOTE + header] = formula
            elif value is not None and (by_value or not formula):
                notes[_NOTE + header] = value
        return notes

    def take_notes(self, record: Record) -> dict[str, Content]:
        notes = self.notes_on(record)
        for header in notes:
            spot = (record.origin.row, self.gms_columns[header.removeprefix(_NOTE)])
            self._pending[spot] = None
            self._taken.add(spot)
        return notes

    def gms_cells(self, row: int) -> list[str]:
        """What the GM has typed in that row, in columns of their own."""
        spots = ((row, at) for at in self.gms_columns.values())
        values = (self._grid.value(*spot) for spot in spots if spot not in self._grid.formulas)
        return sorted(str(value) for value in values if value is not None)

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
        for (row, column), content in (self._pending | self._as_percentages()).items():
            old = self._grid.formulas.get((row, column))
            if content != (old or self._grid.value(row, column)):
                edits.cells[self.sheet][row, column] = content
                if old and not isinstance(content, Formula) and (row, column) not in self._taken:
                    now = "cleared" if content is None else f"replaced with {content}"
                    text = f"your formula ={old.text} was {now}. The latest backup still has it."
                    findings.warn(Place(self.sheet, row, column), text)
        if added := [row for row in self._added if row in self._rows]:
            edits.new_rows[self.sheet] = added
        if self._bottom > self._first_bottom:
            is_interrupted = any(self._first_bottom < row < self._bottom for row in self._totals)
            growth = self.header.growth(self._first_bottom, self._bottom)
            edits.growth[self.sheet] = growth._replace(is_interrupted=is_interrupted)

    def _as_percentages(self) -> Cells:
        """For cells that are formatted as percentages. 5% must be stored as 0.05, and 400 points as text."""
        shown: Cells = {}
        for column in self.columns:
            at = self.header.columns.get(column.header, 0)
            cells = {row: content for (row, place), content in self._pending.items() if place == at}
            numbers = {row: content for row, content in cells.items() if isinstance(content, int | float)}
            if not numbers or column.use is Use.COMPUTED:
                continue
            for row in self._book.percentages(self.sheet, at, sorted(numbers)):
                shown[row, at] = as_cell(numbers[row] / 100) if shows_percent_sign(column) else _digits(numbers[row])
        return shown

    def settle_formulas(self, edited_rows: Container[int], findings: Findings) -> None:
        """Of the formulas that have been put back, keep those that are still right, and the values of the others."""
        for (row, column), formula in list(self._pending.items()):
            is_ours = column in self.header.columns.values()
            if is_ours and isinstance(formula, Formula) and formula != self._grid.formulas.get((row, column)):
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


def _digits(number: float) -> str:
    """With three decimals, 1.234 could be read as a thousand."""
    return f"{number}0" if isinstance(number, float) else str(number)
