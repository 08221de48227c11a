"""What gmsheets needs of a workbook, whether it is a file or open in Excel. Rows and columns count from 1."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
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


@dataclass
class Edits:
    """Text is always written as text, and None clears a cell."""

    cells: dict[str, Cells] = field(default_factory=lambda: defaultdict(dict))
    growth: dict[str, Growth] = field(default_factory=dict)
    new_rows: dict[str, list[int]] = field(default_factory=dict)  # which must not stay hidden
    general: list[Place] = field(default_factory=list)  # columns, from these cells down, to lose the number format '0'
    text: list[Place] = field(default_factory=list)  # likewise, to be formatted as text
    new_sheets: dict[str, NewSheet] = field(default_factory=dict)  # added in this order, before any cell is written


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
    def outgrown(self, sheet: str, growth: Growth) -> list[str]:
        """The names and charts that covered that table, and that a commit cannot make grow with it."""

    def dependents(self, edits: Edits) -> list[Place]:
        """The formulas whose values these edits may change. Nothing is written."""

    def commit(self, edits: Edits) -> list[Place]:
        """Write all of the edits or none, and keep a backup. Returns the formulas that this left without a value."""
