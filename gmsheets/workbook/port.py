"""What gmsheets needs of a workbook, whether it is a file or open in Excel. Rows and columns count from 1."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Protocol

from gmsheets.core.problems import Place, column_letters, column_number
from gmsheets.core.values import Formula, Value

LAST_ROW = 1_048_576
LAST_COLUMN = 16_384
CELL_LENGTH = 32_000
Content = Value | Formula
Cells = dict[tuple[int, int], Content]
_CORNER = re.compile(r"\$?([A-Za-z]*)\$?([0-9]*)")


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def of(cls, reference: str) -> "Area":
        """From A1, $A$1:B2, A:B or 1:2."""
        corners = [_CORNER.findall(corner)[0] for corner in reference.split(":")]
        columns = [column_number(letters) for letters, _ in corners if letters] or [1, LAST_COLUMN]
        rows = [int(digits) for _, digits in corners if digits] or [1, LAST_ROW]
        return cls(min(rows), min(columns), max(rows), max(columns))

    def overlaps(self, other: "Area") -> bool:
        rows = self.top <= other.bottom and other.top <= self.bottom
        return rows and self.left <= other.right and other.left <= self.right

    def __str__(self) -> str:
        first = f"{column_letters(self.left)}{self.top}"
        last = f"{column_letters(self.right)}{self.bottom}"
        return first if first == last else f"{first}:{last}"


@dataclass
class Grid:
    """The cells that hold something, by row and then column. A whole number is an int."""

    rows: dict[int, dict[int, Value]] = field(default_factory=dict)
    formulas: dict[tuple[int, int], Formula] = field(default_factory=dict)

    def value(self, row: int, column: int) -> Value:
        return self.rows.get(row, {}).get(column)


class Growth(NamedTuple):
    """A table, from its header row to its old last row, now runs to `bottom`."""

    table: Area
    bottom: int
    is_interrupted: bool = False  # a totals row stands between the old rows and the new

    def is_covered_by(self, area: Area) -> bool:
        """Whether that range has all of the old rows, and falls short of the new."""
        has_old_rows = area.top <= self.table.top + 1 and self.table.bottom <= area.bottom < self.bottom
        return has_old_rows and area.top < area.bottom and area.overlaps(self.table)


class NewSheet(NamedTuple):
    """An empty sheet, whose first row is to hold headers."""

    after: str  # the sheet whose tab it follows
    widths: list[int]  # of its columns, in characters


class Listing(NamedTuple):
    """Rows of values for those columns, from row `top` down. Many rows cost far less so than as separate cells."""

    top: int
    columns: list[int]
    rows: Sequence[Sequence[Content]]
    old_bottom: int = 0  # beneath the rows, the columns are cleared down to here

    @property
    def filled(self) -> range:
        return range(self.top, self.top + len(self.rows))

    @property
    def emptied(self) -> range:
        return range(self.filled.stop, self.old_bottom + 1)

    @property
    def span(self) -> range:
        return range(self.top, max(self.filled.stop, self.old_bottom + 1))

    @property
    def areas(self) -> list[Area]:
        return [Area(self.top, column, self.span.stop - 1, column) for column in self.columns]

    def cells(self, rows: range) -> Cells:
        cells: Cells = {}
        for row in rows:
            values = self.rows[row - self.top] if row in self.filled else [None] * len(self.columns)
            for column, value in zip(self.columns, values, strict=True):
                cells[row, column] = (value[:CELL_LENGTH] or None) if isinstance(value, str) else value
        return cells


@dataclass
class Edits:
    """Text is always written as text, and None clears a cell."""

    cells: dict[str, Cells] = field(default_factory=lambda: defaultdict(dict))
    growth: dict[str, Growth] = field(default_factory=dict)
    new_rows: dict[str, list[int]] = field(default_factory=dict)  # which must not stay hidden
    general: list[Place] = field(default_factory=list)  # columns, from these cells down, to lose the number format '0'
    text: list[Place] = field(default_factory=list)  # likewise, to be formatted as text
    new_sheets: dict[str, NewSheet] = field(default_factory=dict)  # added in this order, before any cell is written
    listings: dict[str, Listing] = field(default_factory=dict)

    def cells_on(self, sheet: str) -> Cells:
        """With those of its listing."""
        listing = self.listings.get(sheet)
        return (listing.cells(listing.span) if listing else {}) | self.cells.get(sheet, {})

    def cell_by_cell(self) -> "Edits":
        """The same edits, without listings."""
        cells = {sheet: self.cells_on(sheet) for sheet in (*self.cells, *self.listings)}
        return replace(self, cells=defaultdict(dict, cells), listings={})


class ReadableBook(Protocol):
    path: Path

    def sheets(self) -> list[str]: ...

    def height(self, sheet: str) -> int:
        """No row beyond this one holds anything."""

    def read(self, sheet: str, first: int = 1, last: int = LAST_ROW) -> Grid: ...

    def percentages(self, sheet: str, column: int, rows: list[int]) -> list[int]:
        """Those of these rows whose cell in that column is formatted as a percentage. Read the sheet first."""

    def has_merged_cells(self, sheet: str, area: Area) -> bool:
        """Whether a cell of the area is merged with another."""

    def is_merged_across(self, sheet: str, row: int, column: int) -> bool:
        """Whether that cell is merged with the one to its right."""

    def struck_out(self, sheet: str, area: Area) -> dict[tuple[int, int], bool]:
        """The cells of the area whose text is struck out, and whether all of it is. Read the sheet first."""


class Book(ReadableBook, Protocol):
    def stretches(self, sheet: str, first: int = 1) -> Iterator[Grid]:
        """What `read` gives, from the top down in one grid or several, so that a long sheet need not be held whole."""

    def outgrown(self, sheet: str, growth: Growth) -> list[str]:
        """The names and charts that covered that table, and that a commit cannot make grow with it."""

    def dependents(self, edits: Edits) -> list[Place]:
        """The formulas whose values these edits may change. Nothing is written."""

    def commit(self, edits: Edits) -> list[Place]:
        """Write all of the edits or none, and keep a backup. Returns the formulas that this left without a value."""
