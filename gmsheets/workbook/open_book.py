"""What the live adapters share. A program keeps some things to itself, so those are asked of the saved file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from gmsheets.core.problems import Place, Refusal
from gmsheets.workbook.port import LAST_ROW, Area, Cells, Edits, Grid, Growth
from gmsheets.workbook.xlsx.book import FileBook

_WIDEST = 256  # columns; formatting alone can stretch a used range across the whole sheet


class OpenBook(ABC):
    """Each request to the program is slow, so cells move in blocks, and none is read twice."""

    path: Path

    def __init__(self) -> None:
        self._used: dict[str, Area] = {}
        self._grids: dict[tuple[str, int, int], Grid] = {}

    @abstractmethod
    def sheets(self) -> list[str]: ...

    @abstractmethod
    def _ask_used_area(self, sheet: str) -> Area: ...

    @abstractmethod
    def _ask_cells(self, sheet: str, area: Area) -> Grid: ...

    def _used_area(self, sheet: str) -> Area:
        if sheet not in self._used:
            self._used[sheet] = self._ask_used_area(sheet)
        return self._used[sheet]

    def height(self, sheet: str) -> int:
        return self._used_area(sheet).bottom

    def read(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Grid:
        used = self._used_area(sheet)
        last = min(last, used.bottom)
        if first > last:
            return Grid()
        if (sheet, first, last) not in self._grids:
            area = Area(first, 1, last, min(max(used.right, 2), _WIDEST))
            self._grids[sheet, first, last] = self._ask_cells(sheet, area)
        return self._grids[sheet, first, last]

    def stretches(self, sheet: str, first: int = 1) -> Iterator[Grid]:
        yield self.read(sheet, first)

    def _around(self, sheet: str, cells: Cells) -> Grid:
        """The rows that those cells are in. A sheet that is yet to be added has none."""
        if sheet not in self.sheets():
            return Grid()
        rows = [row for row, _ in cells]
        return self.read(sheet, min(rows), max(rows))

    def _forget(self, sheet: str) -> None:
        self._used.pop(sheet, None)
        self._grids = {key: grid for key, grid in self._grids.items() if key[0] != sheet}

    def _saved(self) -> FileBook | None:
        """In a OneDrive folder, Windows may not let another program read a workbook that is open."""
        with suppress(Refusal):
            return FileBook(self.path)
        return None

    def outgrown(self, sheet: str, growth: Growth) -> list[str]:
        """The names and charts that covered that table in the saved file. None of them is made to grow."""
        saved = self._saved()
        return saved.outgrown(sheet, growth._replace(is_interrupted=True)) if saved else []

    def dependents(self, edits: Edits) -> list[Place]:
        """The saved file is asked about the formulas that it has. Any other may depend on anything."""
        formulas = [Place(sheet, *spot) for (sheet, _, _), grid in self._grids.items() for spot in grid.formulas]
        saved = self._saved()
        if not saved or not set(edits.cells) <= set(saved.sheets()):
            return formulas
        return saved.dependents(edits) + [place for place in formulas if not _has_formula(saved, place)]


def _has_formula(book: FileBook, place: Place) -> bool:
    return place.sheet in book.sheets() and (place.row, place.column) in book.read(place.sheet).formulas


def to_the_second(moment: datetime) -> datetime:
    return (moment + timedelta(milliseconds=500)).replace(microsecond=0)
