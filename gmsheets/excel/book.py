"""The live adapter: a workbook open in Excel. Each xlwings call crosses processes, so cells move in blocks."""

import atexit
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from gmsheets.core.problems import Place, Refusal
from gmsheets.core.tables import Column
from gmsheets.core.values import Broken, Formula, Value, as_cell
from gmsheets.excel.stretches import stretches
from gmsheets.files import safekeeping
from gmsheets.workbook import journal
from gmsheets.workbook.layout import JOURNAL
from gmsheets.workbook.moved_formula import moved_formula
from gmsheets.workbook.open_book import OpenBook, to_the_second
from gmsheets.workbook.port import Area, Cells, Content, Edits, Grid, NewSheet

ON_MAC = sys.platform == "darwin"
_QUIET = {"screen_updating": False, "enable_events": False, "calculation": "manual"}
_SPARE_ROWS = 200
_ADVICE = {
    "protected": "is protected. Choose Review > Unprotect Sheet",
    "filtered": "is filtered, and Excel would write to the wrong rows. Choose Data > Clear to show every row",
}


# On Windows, xlwings' exit hook kills each Excel that has no workbook window, such as one in Protected View.
if windows_engine := sys.modules.get("xlwings._xlwindows"):
    atexit.unregister(windows_engine.cleanup)


class ExcelBook(OpenBook):
    def __init__(self, book: Any) -> None:
        super().__init__()
        self.book = book
        self.app = book.app
        self.name = str(book.name)
        self._sheets = self._ask_sheets()
        try:
            self.path = Path(book.fullname)
            self._is_local = self.path.is_file()
        except Exception:  # it is in the cloud, and xlwings fails in several ways to find its copy on this computer
            self._is_local = False
        if not self._is_local:
            self.path = Path.home() / "gmsheets" / self.name

    def call(self, macro: str, *arguments: object) -> Any:
        """A function of macros/Gmsheets.bas."""
        name = "'{}'!{}".format(self.name.replace("'", "''"), macro)
        if ON_MAC:  # xlwings would give up on a dialog after a minute
            return self.app.api.run_VB_macro(
                name, timeout=-1, **{f"arg{n}": each for n, each in enumerate(arguments, 1)}
            )
        return self.app.macro(name)(*arguments)

    def call_if_there(self, macro: str, *arguments: object) -> Any:
        """None if the workbook's macros are too old to have it. Each system raises an error of its own then."""
        with suppress(Exception):
            return self.call(macro, *arguments)
        return None

    def recalculate(self) -> None:
        self.app.calculate()

    def sheet(self, name: str) -> Any:
        return self._sheets[name]

    def sheets(self) -> list[str]:
        return list(self._sheets)

    def add_sheet(self, title: str, after: str, columns: Sequence[Column], font: str) -> None:
        headers = "|".join(f"{column.header}|{column.width}" for column in columns)
        if not self.call_if_there("GmAddSheet", title, after, headers, font):
            raise Refusal(f"The {title} sheet is missing, and cannot be added. Close the workbook, and upgrade it.")
        self._sheets = self._ask_sheets()

    def _ask_sheets(self) -> dict[str, Any]:
        """On macOS each is known by its position, so they must be asked for again when one is added."""
        return {sheet.name: sheet for sheet in self.book.sheets}

    def _ask_used_area(self, sheet: str) -> Area:
        return Area.of(self._sheets[sheet].used_range.address)

    def _ask_cells(self, sheet: str, area: Area) -> Grid:
        block = self._sheets[sheet].range(str(area))
        values = _by_spot(block.options(ndim=2).value, area)
        entries = _by_spot(_as_rows(block.formula), area)
        grid = Grid()
        for (row, column), value in values.items():
            grid.rows.setdefault(row, {})[column] = _from_excel(value)
        if any(_may_be_error(values.get(spot)) for spot in entries):
            self._add_errors(sheet, area, grid)
        for spot, entry in entries.items():
            if _is_formula(entry, values.get(spot)):
                grid.formulas[spot] = Formula(entry.removeprefix("="), *spot, grid.value(*spot))
        return grid

    def _add_errors(self, sheet: str, area: Area, grid: Grid) -> None:
        """They are asked for apart: xlwings' `err_to_str` misses newer errors, and fails on a block on macOS."""
        for error in filter(None, self.call("GmErrorCells", sheet, str(area)).split("|")):
            down, across, code = error.split(",", 2)
            grid.rows.setdefault(area.top + int(down) - 1, {})[int(across)] = Broken(code or "#")

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        """A range has a number format only where all of its cells agree, so a mixed one is halved."""
        number_format = self._sheets[sheet].range(str(Area(rows[0], column, rows[-1], column))).number_format
        if number_format is None and len(rows) > 1:
            half = len(rows) // 2
            return self.percentages(sheet, column, rows[:half]) + self.percentages(sheet, column, rows[half:])
        return rows if "%" in (number_format or "").replace('"%"', "").replace("\\%", "") else []

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        return bool(self.call("GmHasMergedCells", sheet, str(area)))

    def is_merged_across(self, sheet: str, row: int, column: int) -> bool:
        return self.has_merged_cells(sheet, Area(row, column + 1, row, column + 1))

    def struck_out(self, sheet: str, area: Area) -> dict[tuple[int, int], bool]:
        found = self.call_if_there("GmStruckCells", sheet, str(area))
        if found is None:
            saved = self._saved()
            return saved.struck_out(sheet, area) if saved and saved.read(sheet) == self.read(sheet) else {}
        cells = (cell.split(",") for cell in found.split("|") if cell)
        return {(int(row), int(column)): extent == "all" for row, column, extent in cells}

    def commit(self, edits: Edits) -> list[Place]:
        """Excel recalculates for itself, so no formula is left without a value."""
        edits = edits.cell_by_cell()
        changed = {sheet: cells for sheet, cells in edits.cells.items() if cells}
        if not changed:
            return []
        self._refuse_read_only()
        self._refuse_obstacles([sheet for sheet in (*changed, JOURNAL) if sheet not in edits.new_sheets])
        grids = {sheet: self._around(sheet, cells) for sheet, cells in changed.items()}
        if JOURNAL in changed:  # an interrupted write is being finished, and that may have left Excel in our modes
            modes = journal.pending(self).get("modes") or self._modes()
            entry = changed.pop(JOURNAL)
            self._add_sheets(edits.new_sheets)
        else:
            self.back_up(safekeeping.next_backup(self.path))
            modes = self._modes()
            entry = journal.entry(edits, grids, modes)
            self._begin(entry, edits.new_sheets)
        with self.quiet(modes):
            for sheet, cells in changed.items():
                self._write(sheet, cells, grids[sheet])
            self._finish_rows_and_columns(edits)
        self._write(JOURNAL, dict.fromkeys(entry), Grid())
        self.book.save()
        safekeeping.prune_backups(self.path)
        return []

    def _begin(self, entry: Cells, new_sheets: dict[str, NewSheet]) -> None:
        """Writes the journal and adds the sheets. If Excel will not add them, no work is left to be finished."""
        self._write(JOURNAL, entry, Grid())
        try:
            self._add_sheets(new_sheets)
        except Refusal:
            self._write(JOURNAL, dict.fromkeys(entry), Grid())
            raise

    def _add_sheets(self, new_sheets: dict[str, NewSheet]) -> None:
        """Through xlwings itself, since the macros of an older workbook cannot."""
        for name, new in new_sheets.items():
            try:
                added = self.book.sheets.add(name, after=self._sheets[new.after])
            except Exception:  # each system raises an error of its own
                advice = "If Review > Protect Workbook is on, turn it off, and try again."
                raise Refusal(f"Excel would not add the sheet '{name}'. {advice}") from None
            finally:
                self._sheets = self._ask_sheets()
            with suppress(Exception):  # its look is worth no failed turn
                _lay_out(added, new.widths)

    def _finish_rows_and_columns(self, edits: Edits) -> None:
        for sheet, rows in edits.new_rows.items():
            self.call_if_there("GmShowRows", sheet, min(rows), max(rows))
        for place in edits.general:
            self._reformat(place, "0", "General")
        for place in edits.text:
            self._reformat(place, "General", "@")

    def _reformat(self, top: Place, old: str, new: str) -> None:
        """It is worth no failed turn, on a protected sheet say."""
        bottom = self.height(top.sheet) + _SPARE_ROWS
        with suppress(Exception):
            cells = self._sheets[top.sheet].range(str(Area(top.row, top.column, bottom, top.column)))
            if cells.number_format == old:
                cells.number_format = new

    def display(self, edits: Edits) -> None:
        edits = edits.cell_by_cell()
        self._refuse_obstacles([sheet for sheet, cells in edits.cells.items() if cells])
        for sheet, cells in edits.cells.items():
            if cells:
                self._write(sheet, cells, self._around(sheet, cells))

    def _refuse_read_only(self) -> None:
        if self.call("GmIsReadOnly"):
            raise Refusal(f"{self.name} is open read-only. Open it for editing, or save it under another name.")

    def _refuse_obstacles(self, sheets: list[str]) -> None:
        obstacles = {sheet: self.call("GmObstacle", sheet) for sheet in sheets}
        if texts := [
            f"The {sheet} sheet {_ADVICE[why]}, and try again." for sheet, why in obstacles.items() if why in _ADVICE
        ]:
            raise Refusal(" ".join(texts))

    def back_up(self, backup: Path) -> None:
        """Python makes the copy where it can, since on macOS Excel must ask before it writes to a new folder."""
        if self._is_local:
            self.book.save()
        if saved := self._saved():
            safekeeping.write_whole(backup, saved.data, like=self.path)
        else:
            backup.parent.mkdir(parents=True, exist_ok=True)
            self.call("GmSaveCopy", str(backup))

    def _modes(self) -> dict[str, Any]:
        return {mode: getattr(self.app, mode) for mode in _QUIET}

    @contextmanager
    def quiet(self, modes: dict[str, Any] | None = None) -> Iterator[None]:
        """Excel is left in those modes, or else as it was."""
        modes = modes or self._modes()
        with ExitStack() as restore:
            for mode, value in _QUIET.items():
                restore.callback(setattr, self.app, mode, modes[mode])
                setattr(self.app, mode, value)
            yield

    def _write(self, sheet: str, cells: Cells, grid: Grid) -> None:
        self._forget(sheet)
        for column, top, contents in stretches(cells, grid):
            values = [[_to_excel(content, row, column)] for row, content in enumerate(contents, top)]
            self._sheets[sheet].range(Place("", top, column).address).value = values


def _lay_out(sheet: Any, widths: list[int]) -> None:
    for column, width in enumerate(widths, 1):
        sheet.range(Place("", 1, column).address).column_width = width
    sheet.range(str(Area(1, 1, 1, len(widths)))).font.bold = True


def _as_rows(block: Any) -> Any:
    """On macOS a single row comes as a flat list."""
    return [block] if isinstance(block[0], str) else block


def _by_spot(rows: Any, area: Area) -> dict[tuple[int, int], Any]:
    return {
        (row, column): cell
        for row, cells in enumerate(rows, area.top)
        for column, cell in enumerate(cells, area.left)
        if cell not in (None, "")
    }


def _may_be_error(value: Any) -> bool:
    """Numbers come as floats. xlwings gives None for an error that it knows, and on Windows an int for a newer one."""
    return value is None or type(value) is int


def _is_formula(entry: Any, value: Any) -> bool:
    """Text that begins with = is its own value."""
    return isinstance(entry, str) and entry.startswith("=") and entry != value


def _from_excel(value: Any) -> Value:
    if isinstance(value, datetime):
        return to_the_second(value)
    return as_cell(float(value)) if isinstance(value, float | Decimal) else value


def _to_excel(content: Content, row: int, column: int) -> object:
    """Excel reads what is written as if it were typed, and an apostrophe keeps it text."""
    if isinstance(content, Formula):
        return f"={moved_formula(content, row, column)}"
    if isinstance(content, Broken):
        return content.code
    return f"'{content}" if isinstance(content, str) else content
