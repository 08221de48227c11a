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
from gmsheets.core.values import Broken
from gmsheets.workbook import safekeeping
from gmsheets.workbook.port import LAST_ROW, Area, Cells, Edits, Grid, Growth
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.dependencies import Site, stale
from gmsheets.workbook.xlsx.package import Package
from gmsheets.workbook.xlsx.patching import stretch_ranges, write_cells
from gmsheets.workbook.xlsx.worksheet import RowFinder, Worksheet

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
                self._grids[sheet, first, last], percentages = worksheet.grid(first, last)
                self._percentages.setdefault(sheet, {}).update(percentages)
                self._merged[sheet] = worksheet.merged()
        return self._grids[sheet, first, last]

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        known = self._percentages[sheet]
        return [row for row in rows if known.get((row, column), (0, column) in known)]

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        return any(area.overlaps(merged) for merged in self._merged[sheet])

    def dependents(self, edits: Edits) -> list[Place]:
        return MemoryBook(self.path, self.data).commit(edits)

    def commit(self, edits: Edits) -> list[Place]:
        data = self.data
        try:
            with self._undamaged():
                valueless = self._patch(edits)
                patched = self.package.to_bytes() if self.package.is_changed else data
            if patched is not data:
                self._store(patched)
                data = patched
        finally:
            self._load(data)
        return valueless

    def _store(self, data: bytes) -> None:
        """Where a subclass puts the new bytes."""

    def _patch(self, edits: Edits) -> list[Place]:
        """One sheet is parsed at a time, to spare memory."""
        changed = {sheet: cells for sheet, cells in edits.cells.items() if cells}
        sites = []
        for name in self.package.worksheets if changed else ():
            if name in changed or self._finder(name).has_formulas:
                sites += self._write(name, changed.get(name, {}), edits.growth.get(name))
        outdated = defaultdict(list)
        for site in stale(self.package, sites, {name: cells.keys() for name, cells in changed.items()}):
            outdated[site.sheet].append(site.area)
        return [place for name, areas in outdated.items() for place in self._forget_values(name, areas)]

    def _write(self, name: str, cells: Cells, growth: Growth | None) -> list[Site]:
        """Returns the sheet's other formulas that have a value."""
        first = min((row for row, _ in cells), default=1) - 2  # new cells take their style from those above
        sheet = Worksheet(self._finder(name), self._codec, first)
        if cells:
            if write_cells(sheet, name, cells):
                self.package.drop_calculation_chain()
            if growth:
                stretch_ranges(self.package, self.package.worksheets[name], sheet, growth)
            self._keep(name, sheet)
        formulas = sheet.formulas()
        return [
            Site(name, area, each) for area, each, _ in formulas if area[:2] not in cells and each.value != Broken()
        ]

    def _forget_values(self, name: str, areas: list[Area]) -> list[Place]:
        sheet, places = Worksheet(self._finder(name), self._codec), []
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
            self._refuse_if_disturbed()
            if not os.access(path, os.W_OK) or not path.stat().st_mode & stat.S_IWUSR:
                raise Refusal(f"{path.name} is read-only. Allow changes to it, or work on a copy.")
            safekeeping.write_whole(safekeeping.next_backup(path), self.data)
            self._refuse_if_disturbed()
            safekeeping.write_whole(path, data)
            safekeeping.prune_backups(path)

    def replace(self, data: bytes) -> None:
        """Save other bytes in the workbook's place, as safely as a commit."""
        self._store(data)
        self._load(data)

    def _refuse_if_disturbed(self) -> None:
        safekeeping.refuse_if_open(self.path)
        if safekeeping.read_file(self.path, limits.UNPACKED_BYTES) != self.data:
            raise Refusal(f"{self.path.name} changed while gmsheets was working, so nothing was written. Try again.")


@contextmanager
def editing(path: Path) -> Iterator[FileBook]:
    """The workbook, held against other runs from before it is read until the work is done."""
    with safekeeping.exclusive(path.resolve()):
        safekeeping.refuse_if_open(path.resolve())
        yield FileBook(path)
