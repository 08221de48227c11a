"""A table whose sheet an older workbook lacks."""

from pathlib import Path
from typing import Any

from gmsheets.core.problems import Findings, Place
from gmsheets.core.tables import Table
from gmsheets.core.values import is_blank
from gmsheets.workbook.layout import holds_text, width_of
from gmsheets.workbook.port import LAST_ROW, Area, Cells, Edits, Grid, NewSheet
from gmsheets.workbook.table_sheet import TableSheet


class AbsentSheet(TableSheet):
    """It reads as the table's standard rows. The sheet is added, with those rows, by the first save that changes it.

    Its tab then follows the sheet `after`.
    """

    def __init__(self, table: Table[Any], name: str, after: str = "") -> None:
        super().__init__(_StandIn(name, _standard_grid(table)), name, table.columns, Findings())
        self.is_wanted = False  # whether it is to be added even if nothing is written there
        self._after = after

    def whole_number_columns(self) -> list[Place]:
        return []

    def collect(self, edits: Edits, findings: Findings) -> None:
        changes = Edits()
        super().collect(changes, findings)
        if not changes.cells[self.sheet] and not self.is_wanted:
            return
        edits.new_sheets[self.sheet] = NewSheet(self._neighbour(edits), [width_of(column) for column in self.columns])
        cells = self._standard_cells() | changes.cells[self.sheet]
        edits.cells[self.sheet] = {spot: content for spot, content in cells.items() if content is not None}
        edits.text += [Place(self.sheet, 2, at) for at, column in enumerate(self.columns, 1) if holds_text(column)]

    def _neighbour(self, edits: Edits) -> str:
        """Sheets that belong in the same place line up there in the order in which they are added."""
        after = self._after
        for name, new in edits.new_sheets.items():
            if new.after == after:
                after = name
        return after

    def _standard_cells(self) -> Cells:
        return {(row, at): value for row, values in self._grid.rows.items() for at, value in values.items()}


def _standard_grid(table: Table[Any]) -> Grid:
    places = {column.header: at for at, column in enumerate(table.columns, 1)}
    grid = Grid({1: {at: header for header, at in places.items()}})
    for row, cells in enumerate(table.standard, 2):
        grid.rows[row] = {places[header]: value for header, value in cells.items() if not is_blank(value)}
    return grid


class _StandIn:
    """A book of one sheet, with no formatting."""

    path = Path()

    def __init__(self, name: str, grid: Grid) -> None:
        self._name = name
        self._grid = grid

    def sheets(self) -> list[str]:
        return [self._name]

    def height(self, sheet: str) -> int:
        return max(self._grid.rows)

    def read(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Grid:
        return Grid({row: cells for row, cells in self._grid.rows.items() if first <= row <= last})

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        return []

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        return False

    def is_merged_across(self, sheet: str, row: int, column: int) -> bool:
        return False

    def struck_out(self, sheet: str, area: Area) -> dict[tuple[int, int], bool]:
        return {}
