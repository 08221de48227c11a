"""The columns that the GM has added beside a table, and the notes in them."""

from functools import cached_property

from gmsheets.workbook.headers import Header
from gmsheets.workbook.moved_formula import is_constant
from gmsheets.workbook.port import Content, Grid

NOTE = "+"  # before the header of a column of the GM's, among the cells of a saved row
_LONGEST_RUN_OF_NOTES = 10


class GmsColumns:
    def __init__(self, grid: Grid, header: Header) -> None:
        self._grid = grid
        self._header = header

    @cached_property
    def places(self) -> dict[str, int]:
        """The number of each that adjoins the table, by its header. The last may have the header ''."""
        places = {header: at for header, at in self._header.others.items() if self._adjoins(at)}
        last = max(self._grid.rows.get(self._header.row, ()), default=0)
        has_notes_beyond = any(last + 1 in cells for row, cells in self._grid.rows.items() if row > self._header.row)
        if has_notes_beyond and self._adjoins(last):
            places[""] = last + 1
        return places

    def _adjoins(self, column: int) -> bool:
        """Whether every column from the table's first to that one has a header."""
        first = min(self._header.columns.values())
        headers = self._grid.rows[self._header.row]
        return all(between in headers for between in range(min(column, first), max(column, first) + 1))

    def typed_in(self, row: int) -> list[str]:
        """The values in that row, without those of formulas, sorted as text."""
        values = (self._grid.value(row, at) for at in self.places.values() if (row, at) not in self._grid.formulas)
        return sorted(str(value) for value in values if value is not None)

    def has_notes(self, row: int) -> bool:
        """Whether something was typed for that row alone. What is filled down, such as tick boxes, does not count."""
        if not self.typed_in(row):
            return False
        is_filled_down = all(self.typed_in(row + below) for below in range(_LONGEST_RUN_OF_NOTES))
        is_repeated = self.typed_in(row) == self.typed_in(row + 1) == self.typed_in(row + 2)
        return not is_filled_down and not is_repeated

    def notes_in(self, row: int, *, by_value: bool = False) -> dict[str, Content]:
        """The row's cells, by NOTE + header. A formula that reads other cells is left out, or given `by_value`."""
        notes: dict[str, Content] = {}
        for header, at in self.places.items():
            formula = self._grid.formulas.get((row, at))
            value = self._grid.value(row, at)
            if formula and is_constant(formula):
                notes[NOTE + header] = formula
            elif value is not None and (by_value or not formula):
                notes[NOTE + header] = value
        return notes
