"""Places on a map, written as a column letter and a row: C5."""

import re
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.kinds import Parsed
from gmsheets.core.problems import Unreadable, column_letters, column_number
from gmsheets.core.values import quoted


class Position(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class MapSize(NamedTuple):
    columns: int
    rows: int

    def holds(self, position: Position) -> bool:
        return 1 <= position.column <= self.columns and 1 <= position.row <= self.rows

    def __str__(self) -> str:
        return f"{self.columns} x {self.rows}"


def read_position(text: str) -> Position:
    match = re.fullmatch("([A-Z]{1,2}) ?-? ?([0-9]{1,3})", text.upper())
    if not match:
        raise Unreadable(f"{quoted(text)} is not a place on the map. Type a column letter and a row, such as C5.")
    return Position(column_number(match[1]), int(match[2]))


def read_map_size(text: str) -> MapSize:
    match = re.fullmatch("([0-9]{1,9}) ?(?:[x×*]|by) ?([0-9]{1,9})", text.lower())
    if not match:
        raise Unreadable(f"{quoted(text)} is not a map size. Type columns and rows, such as 15 x 15.")
    size = MapSize(int(match[1]), int(match[2]))
    if min(size) < 1 or max(size) > limits.MAP_SIDE:
        raise Unreadable(f"a map has from 1 to {limits.MAP_SIDE} columns and rows. Choose a size within that.")
    return size


POSITION = Parsed(read_position, width=9)
MAP_SIZE = Parsed(read_map_size)
