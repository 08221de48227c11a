"""A workbook in a file."""

import os
import stat
import struct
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
from gmsheets.files.safekeeping import Chunk
from gmsheets.workbook.port import LAST_ROW, Area, Edits, Grid, Growth
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.dependencies import Site, stale
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.names_and_charts import covering, stretch_names_and_charts
from gmsheets.workbook.xlsx.package import Package
from gmsheets.workbook.xlsx.sheet_writing import SheetWriter
from gmsheets.workbook.xlsx.sheet_xml import SheetXml
from gmsheets.workbook.xlsx.worksheet import Worksheet, blank_worksheet, last_worth_reading

_SIGNS_OF_DAMAGE = (zipfile.BadZipFile, zlib.error, etree.LxmlError, EOFError, LookupError, ValueError, OverflowError)


class MemoryBook:
    """A workbook's bytes. Commits change `data` and no file."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self._load(data)

    @property
    def data(self) -> bytes:
        return b"".join(self._chunks)

    def _load(self, data: bytes) -> None:
        self._chunks: list[Chunk] = [data]
        with self._undamaged():
            self.package = Package(data, self.path.name)
        self._forget_what_was_read()

    def _forget_what_was_read(self) -> None:
        self._xmls: dict[str, SheetXml] = {}
        self._grids: dict[tuple[str, int, int], Grid] = {}
        self._percentages: dict[str, dict[tuple[int, int], bool]] = {}
        self._percent_columns: dict[str, set[int]] = {}
        self._merged: dict[str, list[Area]] = {}
        with self._undamaged():
            self._codec = CellCodec(self.package)

    @contextmanager
    def _undamaged(self) -> Iterator[None]:
        try:
            yield
        except (*_SIGNS_OF_DAMAGE, struct.error, StopIteration, RuntimeError) as error:
            raise Refusal(
                f"{self.path.name} is damaged, or is not an Excel workbook. Open it in Excel and save it as .xlsx, "
                f"or use a copy: a battle's are in the folder '{safekeeping.BACKUP_FOLDER}' beside it."
            ) from error

    def _xml(self, sheet: str) -> SheetXml:
        if sheet not in self._xmls:
            self._xmls[sheet] = SheetXml(self.package.archive, self.package.worksheets[sheet])
        return self._xmls[sheet]

    def sheets(self) -> list[str]:
        with self._undamaged():
            return list(self.package.worksheets)

    def height(self, sheet: str) -> int:
        with self._undamaged():
            return self._xml(sheet).last_row

    def read(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Grid:
        if (sheet, first, last) not in self._grids:
            grid = Grid()
            for stretch in self.stretches(sheet, first, last):
                grid.rows |= stretch.rows
                grid.formulas |= stretch.formulas
            self._grids[sheet, first, last] = grid
        return self._grids[sheet, first, last]

    def stretches(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Iterator[Grid]:
        for rows in self._stretches(sheet, first, last):
            with self._undamaged():
                worksheet = Worksheet(self._xml(sheet), self._codec, rows.start, rows.stop - 1)
                grid = worksheet.grid(rows.start, rows.stop - 1)
                self._percentages.setdefault(sheet, {}).update(worksheet.percent_cells)
                self._percent_columns[sheet] = worksheet.percent_columns
                self._merged[sheet] = worksheet.merged()
            yield grid

    def _stretches(self, sheet: str, first: int, last: int) -> list[range]:
        """A sheet that has formulas is parsed whole in any case."""
        with self._undamaged():
            xml = self._xml(sheet)
            last = last_worth_reading(xml, first, last)
            return [range(first, last + 1)] if xml.has_formulas else xml.stretches(first, last)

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
        struck: dict[tuple[int, int], bool] = {}
        for rows in self._stretches(sheet, area.top, area.bottom):
            with self._undamaged():
                xml = self._xml(sheet)
                if self._codec.may_be_struck_out(xml.rows(rows.start, rows.stop - 1)):
                    struck |= Worksheet(xml, self._codec, rows.start, rows.stop - 1).struck_out(area)
        return struck

    def hidden(self, sheet: str) -> tuple[set[int], set[int]]:
        """The sheet's hidden rows, and its hidden columns."""
        with self._undamaged():
            worksheet = Worksheet(self._xml(sheet), self._codec)
            return worksheet.hidden_rows(), worksheet.hidden_columns()

    def outgrown(self, sheet: str, growth: Growth) -> list[str]:
        with self._undamaged():
            return covering(self.package, sheet, growth) if growth.is_interrupted else []

    def dependents(self, edits: Edits) -> list[Place]:
        return MemoryBook(self.path, self.data).commit(edits)

    def commit(self, edits: Edits) -> list[Place]:
        archive = self.package.archive
        try:
            with self._undamaged():
                valueless = self._patch(edits)
                self._reformat(edits.general, "0", "General")
                self._reformat(edits.text, "General", "@")
                patched = archive.to_chunks() if archive.is_changed else None
            if patched:
                self._store(patched)
                self._chunks = patched
        except BaseException:
            self._load(self.data)
            raise
        archive.is_changed = False
        self._forget_what_was_read()
        return valueless

    def take_in_changes(self) -> None:
        """Commits what has been changed in `package` directly. Until then, cells are read and written as they were."""
        self.commit(Edits())

    def _store(self, chunks: list[Chunk]) -> None:
        """Where a subclass puts the new bytes."""

    def _patch(self, edits: Edits) -> list[Place]:
        """Write the edits into the package. Returns the formulas that are left without a value."""
        for name, new in edits.new_sheets.items():
            self.package.add_worksheet(name, new.after, blank_worksheet(self.package.ns, new.widths))
        sites = self._write_sheets(edits) if edits.listings or any(edits.cells.values()) else []
        for name, growth in edits.growth.items():
            if not growth.is_interrupted:
                stretch_names_and_charts(self.package, name, growth)
        valueless = []
        for name, areas in self._outdated(sites, edits).items():
            valueless += self._forget_values(name, areas)
        return valueless

    def _write_sheets(self, edits: Edits) -> list[Site]:
        """Returns the workbook's other formulas that have a value."""
        sites = []
        for name in self.package.worksheets:
            sites += SheetWriter(self.package, self._codec, name, self._xml(name)).write(edits)
        return sites

    def _outdated(self, sites: list[Site], edits: Edits) -> dict[str, list[Area]]:
        """By sheet, the formulas that the changes may affect, and those that were written without a value."""
        outdated = defaultdict(list)
        for site in stale(self.package, sites, edits):
            outdated[site.sheet].append(site.area)
        for name, cells in edits.cells.items():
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

    def _forget_values(self, name: str, areas: list[Area]) -> list[Place]:
        sheet = Worksheet(self._xml(name), self._codec)
        places = []
        for area in areas:
            for row in range(area.top, area.bottom + 1):
                for column, cell in sheet.cells(row):
                    if area.left <= column <= area.right:
                        self._codec.forget_value(cell)
                        places.append(Place(name, row, column))
        self.package.recalculate_on_load()
        sheet.save()
        return places


class FileBook(MemoryBook):
    def __init__(self, path: Path) -> None:
        super().__init__(path.resolve(), safekeeping.read_file(path, limits.UNPACKED_BYTES))

    def _store(self, chunks: list[Chunk]) -> None:
        path = self.path
        old = self.data
        with safekeeping.exclusive(path):
            safekeeping.refuse_if_changed(path, old)
            if not os.access(path, os.W_OK) or not path.stat().st_mode & stat.S_IWUSR:
                raise Refusal(f"{path.name} is read-only. Allow changes to it, or work on a copy.")
            safekeeping.save_with_backup(path, old, chunks)

    def replace(self, data: bytes) -> None:
        """Save other bytes in the workbook's place, as safely as a commit."""
        self._store([data])
        self._load(data)


@contextmanager
def editing(path: Path) -> Iterator[FileBook]:
    """The workbook, held against other runs from before it is read until the work is done."""
    if not path.exists():
        raise Refusal(f"There is no file {path}. Check its name and folder.")
    with safekeeping.exclusive(path):
        safekeeping.refuse_if_open(path.resolve())
        yield FileBook(path)
