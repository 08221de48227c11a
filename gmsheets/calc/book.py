"""A workbook that is open in LibreOffice Calc."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from gmsheets.calc.link import CalcError, Link
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.tables import Column
from gmsheets.core.values import Broken, Formula, Value, as_cell
from gmsheets.files import safekeeping
from gmsheets.workbook.moved_formula import moved_formula
from gmsheets.workbook.open_book import OpenBook, to_the_second
from gmsheets.workbook.port import LAST_ROW, Area, Cells, Content, Edits, Grid

Change = list[object]
"""The name of one of the toolbar's ways to change a document, and its arguments."""

_BOOLEANS = {"TRUE()": True, "FALSE()": False}  # LibreOffice reads a file's TRUE as a formula
_LATEST_DAY = 2_900_000
_FONT = "Calibri"


class CalcBook(OpenBook):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        described = link.document("describe")
        self.path = Path(described["path"])
        self._sheets: list[str] = described["sheets"]
        self._day_zero = datetime(*described["day_zero"])
        self._percentages: dict[str, list[Area]] = {}
        self._merged: dict[str, list[Area]] = {}

    def sheets(self) -> list[str]:
        return self._sheets

    def recalculate(self) -> None:
        self._link.document("recalculate")

    def _ask_used_area(self, sheet: str) -> Area:
        return Area(1, 1, *self._link.document("extent", sheet))

    def _ask_cells(self, sheet: str, area: Area) -> Grid:
        answer = self._link.document("read", sheet, area)
        grid = Grid()
        for row, values in enumerate(answer["values"], area.top):
            if cells := {column: _from_calc(value) for column, value in enumerate(values, area.left) if value != ""}:
                grid.rows[row] = cells
        self._apply_formats(grid, answer["formats"])
        for row, column, text, error in answer["formulas"]:
            if error or text in _BOOLEANS:
                grid.rows.setdefault(row, {})[column] = Broken(error) if error else _BOOLEANS[text]
            if text not in _BOOLEANS:
                grid.formulas[row, column] = Formula(text, row, column, grid.value(row, column))
        return grid

    def _apply_formats(self, grid: Grid, formats: dict[str, list[list[int]]]) -> None:
        """Dates and booleans are numbers, and only their formats tell them apart."""
        for row, column, number in _numbers_in(grid, formats["date"]):
            if 0 <= number < _LATEST_DAY:
                grid.rows[row][column] = to_the_second(self._day_zero + timedelta(days=number))
        for row, column, number in _numbers_in(grid, formats["boolean"]):
            grid.rows[row][column] = bool(number)

    def _formatted_as(self, kind: str, sheet: str, area: Area) -> list[Area]:
        return [Area(*each) for each in self._link.document("number_formats", sheet, area)[kind]]

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        if sheet not in self._percentages:
            whole_width = Area(1, 1, LAST_ROW, self._used_area(sheet).right + 1)
            self._percentages[sheet] = self._formatted_as("percent", sheet, whole_width)
        areas = self._percentages[sheet]
        return [row for row in rows if any(area.overlaps(Area(row, column, row, column)) for area in areas)]

    def _merged_areas(self, sheet: str) -> list[Area]:
        if sheet not in self._merged:
            used = self._used_area(sheet)
            self._merged[sheet] = [Area(*each) for each in self._link.document("merged", sheet, used)]
        return self._merged[sheet]

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        return any(area.overlaps(merged) for merged in self._merged_areas(sheet))

    def is_merged_across(self, sheet: str, row: int, column: int) -> bool:
        return self.has_merged_cells(sheet, Area(row, column + 1, row, column + 1))

    def struck_out(self, sheet: str, area: Area) -> dict[tuple[int, int], bool]:
        found = self._link.document("struck_out", sheet, area)
        return {spot: extent == "all" for extent in ("all", "part") for each in found[extent] for spot in _spots(each)}

    def commit(self, edits: Edits) -> list[Place]:
        """The toolbar gets all of it in one request. Calc recalculates for itself, so no formula loses its value."""
        edits = edits.cell_by_cell()
        changes = self._cell_changes(edits)
        if not changes:
            return []
        self._refuse_obstacles(edits)
        changes = [*_sheets_to_add(edits), *changes, *self._row_and_column_changes(edits)]
        backup = safekeeping.next_backup(self.path)
        try:
            self.back_up(backup)
            self._link.document("commit", changes)
        except CalcError as error:
            backup.unlink(missing_ok=True)
            advice = "Check that its folder has room and may be written to, and click again."
            raise Refusal(f"{self.path.name} could not be saved ({error}). Nothing was changed. {advice}") from None
        finally:
            self._forget_edited(edits)
        safekeeping.prune_backups(self.path)
        return []

    def back_up(self, backup: Path) -> None:
        """With the GM's unsaved edits in it."""
        self._link.document("save_if_modified")
        safekeeping.write_whole(backup, self.path.read_bytes(), like=self.path)

    def display(self, edits: Edits) -> None:
        edits = edits.cell_by_cell()
        if changes := self._cell_changes(edits):
            self._refuse_obstacles(edits)
            self._link.document("display", changes)
            self._forget_edited(edits)

    def add_sheet(self, title: str, after: str, columns: Sequence[Column], font: str) -> None:
        headers = [(column.header, column.width) for column in columns]
        self._refuse_obstacles(Edits())
        self._link.document("display", [["add_sheet", title, after, headers, font]])
        self._sheets = self._link.document("describe")["sheets"]

    def _forget_edited(self, edits: Edits) -> None:
        for sheet in edits.cells:
            self._forget(sheet)
        if edits.new_sheets:
            self._sheets = self._link.document("describe")["sheets"]

    def _refuse_obstacles(self, edits: Edits) -> None:
        edited = [sheet for sheet, cells in edits.cells.items() if cells and sheet not in edits.new_sheets]
        found = self._link.document("obstacles", edited)
        if found["is_read_only"]:
            raise Refusal(
                f"{self.path.name} is open read-only. Choose Edit > Edit Mode, or save it under another name."
            )
        for sheet in found["protected"]:
            raise Refusal(f"The {sheet} sheet is protected. Go to it, untick Tools > Protect Sheet, and click again.")
        if edits.new_sheets and found["is_structure_protected"]:
            advice = "Untick Tools > Protect Spreadsheet Structure, and click again."
            raise Refusal(f"The sheet '{next(iter(edits.new_sheets))}' must be added, and cannot be. {advice}")

    def _cell_changes(self, edits: Edits) -> list[Change]:
        changes: list[Change] = []
        for sheet, cells in edits.cells.items():
            if cells:
                changes += self._changes_to(sheet, cells)
        return changes

    def _changes_to(self, sheet: str, cells: Cells) -> list[Change]:
        """Each cell that is written costs time, so one that is right already is left out."""
        grid = self._around(sheet, cells)
        different = {spot: content for spot, content in cells.items() if not _holds(grid, spot, content)}
        emptied = [spot for spot, content in different.items() if content is None]
        changes: list[Change] = [["clear", sheet, area] for area in _runs_down(emptied)]
        if values := [(*spot, self._to_calc(content)) for spot, content in different.items() if content is not None]:
            changes.append(["values", sheet, values])
        for (row, column), content in different.items():
            changes += _more_for_cell(sheet, row, column, content)
        return changes

    def _to_calc(self, content: Content) -> str | float:
        if isinstance(content, datetime):
            return (content - self._day_zero) / timedelta(days=1)
        if isinstance(content, int | float):
            return float(content)
        return content if isinstance(content, str) else ""

    def _row_and_column_changes(self, edits: Edits) -> list[Change]:
        changes: list[Change] = [["show_rows", sheet, min(rows), max(rows)] for sheet, rows in edits.new_rows.items()]
        for top in edits.general:
            areas = self._formatted_as("whole", top.sheet, self._from_there_down(top))
            changes += [["number_format", top.sheet, area, "General"] for area in areas]
        return changes + [["number_format", top.sheet, self._from_there_down(top), "@"] for top in edits.text]

    def _from_there_down(self, top: Place) -> Area:
        return Area(top.row, top.column, LAST_ROW, top.column)


def _sheets_to_add(edits: Edits) -> list[Change]:
    """Their headers come with the other cells."""
    return [
        ["add_sheet", name, new.after, [("", width) for width in new.widths], _FONT]
        for name, new in edits.new_sheets.items()
    ]


def _from_calc(value: Any) -> Value:
    return as_cell(value) if isinstance(value, float) else value


def _numbers_in(grid: Grid, areas: list[list[int]]) -> Iterator[tuple[int, int, float]]:
    for area in areas:
        for row, column in _spots(area):
            value = grid.value(row, column)
            if isinstance(value, int | float):
                yield row, column, value


def _spots(corners: list[int]) -> Iterator[tuple[int, int]]:
    area = Area(*corners)
    return ((row, column) for row in range(area.top, area.bottom + 1) for column in range(area.left, area.right + 1))


def _more_for_cell(sheet: str, row: int, column: int, content: Content) -> list[Change]:
    """What a plain value cannot say."""
    if isinstance(content, Formula):
        return [["formula", sheet, row, column, moved_formula(content, row, column)]]
    if isinstance(content, Broken) and content.code:
        return [["formula", sheet, row, column, content.code]]
    if isinstance(content, bool):
        return [["number_format", sheet, Area(row, column, row, column), "BOOLEAN"]]
    if isinstance(content, datetime):
        return [["number_format", sheet, Area(row, column, row, column), "YYYY-MM-DD HH:MM"]]
    return []


def _holds(grid: Grid, spot: tuple[int, int], content: Content) -> bool:
    found = grid.value(*spot)
    return spot not in grid.formulas and type(found) is type(content) and found == content


def _runs_down(spots: list[tuple[int, int]]) -> list[Area]:
    """Those cells, with each unbroken run down a column as one area."""
    runs: list[Area] = []
    for column, row in sorted((column, row) for row, column in spots):
        if runs and runs[-1].left == column and runs[-1].bottom == row - 1:
            runs[-1] = runs[-1]._replace(bottom=row)
        else:
            runs.append(Area(row, column, row, column))
    return runs
