"""Squares, blocks of them, and facings. A1 is the north-west corner."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from gmsheets.core.grid import MapSize, Position, read_position
from gmsheets.core.kinds import Choice, Parsed
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import Names
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, quoted

FACINGS = ("N", "E", "S", "W")
FACING = Choice("facing", *FACINGS, also={"North": "N", "East": "E", "South": "S", "West": "W"})
_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def ahead(square: Position, facing: str, squares: int = 1) -> Position:
    across, down = _STEPS[facing]
    return Position(square.column + across * squares, square.row + down * squares)


def steps(start: Position, end: Position) -> int:
    return abs(end.column - start.column) + abs(end.row - start.row)


def bearing(start: Position, end: Position) -> str:
    """The facing that points most nearly at `end`."""
    return min(FACINGS, key=lambda facing: _squared_gap(ahead(start, facing), end))


def _squared_gap(start: Position, end: Position) -> int:
    return (end.column - start.column) ** 2 + (end.row - start.row) ** 2


def turns(start: str, end: str) -> int:
    """The fewest turns of 90 degrees."""
    clockwise = (FACINGS.index(end) - FACINGS.index(start)) % 4
    return min(clockwise, 4 - clockwise)


class Block(NamedTuple):
    north_west: Position
    south_east: Position

    def holds(self, square: Position) -> bool:
        in_columns = self.north_west.column <= square.column <= self.south_east.column
        in_rows = self.north_west.row <= square.row <= self.south_east.row
        return in_columns and in_rows

    def __str__(self) -> str:
        return str(self.north_west) if self.north_west == self.south_east else f"{self.north_west}:{self.south_east}"


def covers(blocks: Iterable[Block], square: Position) -> bool:
    return any(block.holds(square) for block in blocks)


def squares_of(blocks: Iterable[Block], size: MapSize) -> list[Position]:
    """Those that are on the map."""
    squares = set()
    for block in blocks:
        columns = range(block.north_west.column, min(block.south_east.column, size.columns) + 1)
        rows = range(max(block.north_west.row, 1), min(block.south_east.row, size.rows) + 1)
        squares |= {Position(column, row) for column in columns for row in rows}
    return sorted(squares)


def read_block(text: str) -> Block:
    try:
        corners = [read_position(corner) for corner in re.split(r"(?<=\d) ?(?:[-–:]|to) ?", text.lower(), maxsplit=1)]
    except Unreadable:
        raise Unreadable(f"{quoted(text)} is not a square or a block. Type them like C8, or G7:I9.") from None
    columns, rows = zip(*corners, strict=True)
    return Block(Position(min(columns), min(rows)), Position(max(columns), max(rows)))


class Blocks(ListOf):
    """Spaces separate them too: C8 M3."""

    width = 20

    def __init__(self) -> None:
        super().__init__(Parsed(read_block))

    def read(self, value: Value, names: Names) -> tuple[Any, ...]:
        if isinstance(value, str):
            value = re.sub(r"(?<=\d) (?:and )?(?=[A-Za-z]{1,2}\d)", ",", value)
        return super().read(value, names)
