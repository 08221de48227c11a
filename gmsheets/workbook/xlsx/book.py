"""A workbook in a file."""

import os
import stat
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lxml import etree

from gmsheets.core import limits
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.values import Broken, Formula
from gmsheets.files import safekeeping
from gmsheets.workbook.port import LAST_ROW, Area, Cells, Edits, Grid, Growth
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.dependencies import Site, stale
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.names_and_charts import covering, stretch_names_and_charts
from gmsheets.workbook.xlsx.package import Package
from gmsheets.workbook.xlsx.patching import write_cells
from gmsheets.workbook.xlsx.row_finder import RowFinder
from gmsheets.workbook.xlsx.stretching import stretch_ranges
from gmsheets.workbook.xlsx.worksheet import Worksheet, blank_worksheet

_SIGNS_OF_DAMAGE = (zipfile.BadZipFile, zlib.error, etree.LxmlError, EOFError, LookupError, ValueError, OverflowError)


class MemoryBook:
    """A workbook's bytes. Commits change `data` and no file."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self._load(data)

    def _load(self, data: bytes) -> None:
        self.data = data
        self._finders: dict[str, RowFinder] = {}
        self._grids: dict[tuple[str, int, int], Grid] = {}
        self._percentages: dict[str, dict[tuple[int, int], bool]] = {}
        self._percent_columns: dict[str, set[int]] = {}
        self._merged: dict[str, list[Area]] = {}
        with self._undamaged():
            self.package = Package(data, self.path.name)
            self._codec = CellCodec(self.package)

    @contextmanager
    def _undamaged(self) -> Iterator[None]:
        try:
            yield
        except (*_SIGNS_OF_DAMAGE, StopIteration, RuntimeError) as error:
            raise Refusal(
                f"{self.path.name} is damaged, or is not an Excel workbook. Open it in Excel and save it as .xlsx, "
                f"or use a copy: a battle's are in the folder '{safekeeping.BACKUP_FOLDER}' beside it."
            ) from error

    def _finder(self, sheet: str) -> RowFinder:
        if sheet not in self._finders:
            self._finders[sheet] = RowFinder(self.package.read(self.package.worksheets[sheet]))
        return self._finders[sheet]

    def sheets(self) -> list[str]:
        with self._undamaged():
            return list(self.package.worksheets)

    def height(self, sheet: str) -> int:
        with self._undamaged():
            finder = self._finder(sheet)
            return finder.last_row if finder.numbered else max(Worksheet(finder, self._codec).rows, default=0)

    def read(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Grid:
        if (sheet, first, last) not in self._grids:
            with self._undamaged():
                worksheet = Worksheet(self._finder(sheet), self._codec, first, last)
                self._grids[sheet, first, last] = worksheet.grid(first, last)
                self._percentages.setdefault(sheet, {}).update(worksheet.percent_cells)
                self._percent_columns[sheet] = worksheet.percent_columns
                self._merged[sheet] = worksheet.merged()
        return self._grids[sheet, first, last]

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        known = self._percentages[sheet]
        is_percent_column = column in self._percent_columns[sheet]
        return [row for row in rows if known.get((row, column), is_percent_column)]

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        return any(area.overlaps(merged) for merged in self._merged[sheet])

    def is_merged_across(self, sheet: str, row: int, column: int) -> bool:
        in_row = (area for area in self._merged[sheet] if area.top == area.bottom == row)
        return any(area.left == column < area.right for area in in_row)

    def struck_out(self, sheet: str, area: Area) -> dict[tuple[int, int], bool]:
        with self._undamaged():
            return Worksheet(self._finder(sheet), self._codec, area.top, area.bottom).struck_out(area)

    def hidden(self, sheet: str) -> tuple[set[int], set[int]]:
        """The sheet's hidden rows, and its hidden columns."""
        with self._undamaged():
            worksheet = Worksheet(self._finder(sheet), self._codec)
            return worksheet.hidden_rows(), worksheet.hidden_columns()

    def outgrown(self, sheet: str, growth: Growth) -> list[str]:
        with self._undamaged():
            return covering(self.package, sheet, growth) if growth.is_interrupted else []

    def dependents(self, edits: Edits) -> list[Place]:
        return MemoryBook(self.path, self.data).commit(edits)

    def commit(self, edits: Edits) -> list[Place]:
        data = self.data
        try:
            with self._undamaged():
                valueless = self._patch(edits)
                self._reformat(edits.general, "0", "General")
                self._reformat(edits.text, "General", "@")
                patched = self.package.to_bytes() if self.package.is_changed else data
            if patched is not data:
                self._store(patched)
                data = patched
        finally:
            self._load(data)
        return valueless

    def take_in_changes(self) -> None:
        """Commits what has been changed in `package` directly. Until then, cells are read and written as they were."""
        self.commit(Edits())

    def _store(self, data: bytes) -> None:
        """Where a subclass puts the new bytes."""

    def _patch(self, edits: Edits) -> list[Place]:
        """Write the edits into the package. Returns the formulas that are left without a value."""
        for name, new in edits.new_sheets.items():
            self.package.add_worksheet(name, new.after, blank_worksheet(self.package.ns, new.widths))
        changed = {sheet: cells for sheet, cells in edits.cells.items() if cells}
        sites = self._write_sheets(changed, edits) if changed else []
        for name, growth in edits.growth.items():
            if not growth.is_interrupted:
                stretch_names_and_charts(self.package, name, growth)
        valueless = []
        for name, areas in self._outdated(sites, changed).items():
            valueless += self._forget_values(name, areas)
        return valueless

    def _write_sheets(self, changed: dict[str, Cells], edits: Edits) -> list[Site]:
        """Returns the workbook's other formulas that have a value. One sheet is parsed at a time, to spare memory."""
        sites = []
        for name in self.package.worksheets:
            if name in changed or self._finder(name).has_formulas:
                sites += self._write(name, edits)
        return sites

    def _outdated(self, sites: list[Site], changed: dict[str, Cells]) -> dict[str, list[Area]]:
        """By sheet, the formulas that the changes may affect, and those that were written without a value."""
        outdated = defaultdict(list)
        for site in stale(self.package, sites, changed):
            outdated[site.sheet].append(site.area)
        for name, cells in changed.items():
            for (row, column), content in cells.items():
                if isinstance(content, Formula) and content.value == Broken():
                    outdated[name].append(Area(row, column, row, column))
        return outdated

    def _reformat(self, places: list[Place], old_format: str, new_format: str) -> None:
        for name in dict.fromkeys(place.sheet for place in places):
            dresser = Dresser(self.package, name)
            for place in (each for each in places if each.sheet == name):
                dresser.reformat(place.column, place.row, old_format, new_format)
            dresser.save()

    def _write(self, name: str, edits: Edits) -> list[Site]:
        """Returns the sheet's other formulas that have a value."""
        cells = edits.cells.get(name, {})
        rows = [row for row, _ in cells] or [1]
        above = min(rows) - 2  # new cells take their style from those above
        sheet = Worksheet(self._finder(name), self._codec, above, max(*rows, self._finder(name).last_row))
        if cells:
            if write_cells(sheet, name, cells):
                self.package.drop_calculation_chain()
            if growth := edits.growth.get(name):
                stretch_ranges(self.package, self.package.worksheets[name], sheet, growth)
            for row in sheet.rows.keys() & edits.new_rows.get(name, []):
                sheet.rows[row].attrib.pop("hidden", "")
            self._keep(name, sheet)
        return [
            Site(name, area, formula)
            for area, formula, _ in sheet.formulas()
            if (area.top, area.left) not in cells and formula.value != Broken()
        ]

    def _forget_values(self, name: str, areas: list[Area]) -> list[Place]:
        sheet = Worksheet(self._finder(name), self._codec)
        places = []
        for area in areas:
            for row in range(area.top, area.bottom + 1):
                for column, cell in sheet.cells(row):
                    if area.left <= column <= area.right:
                        self._codec.forget_value(cell)
                        places.append(Place(name, row, column))
        self.package.recalculate_on_load()
        self._keep(name, sheet)
        return places

    def _keep(self, name: str, sheet: Worksheet) -> None:
        self.package.replace(self.package.worksheets[name], sheet.to_bytes())
        del self._finders[name]


class FileBook(MemoryBook):
    def __init__(self, path: Path) -> None:
        super().__init__(path.resolve(), safekeeping.read_file(path, limits.UNPACKED_BYTES))

    def _store(self, data: bytes) -> None:
        path = self.path
        with safekeeping.exclusive(path):
            safekeeping.refuse_if_changed(path, self.data)
            if not os.access(path, os.W_OK) or not path.stat().st_mode & stat.S_IWUSR:
                raise Refusal(f"{path.name} is read-only. Allow changes to it, or work on a copy.")
            safekeeping.save_with_backup(path, self.data, data)

    def replace(self, data: bytes) -> None:
        """Save other bytes in the workbook's place, as safely as a commit."""
        self._store(data)
        self._load(data)


@contextmanager
def editing(path: Path) -> Iterator[FileBook]:
    """The workbook, held against other runs from before it is read until the work is done."""
    if not path.exists():
        raise Refusal(f"There is no file {path}. Check its name and folder.")
    with safekeeping.exclusive(path):
        safekeeping.refuse_if_open(path.resolve())
        yield FileBook(path)
