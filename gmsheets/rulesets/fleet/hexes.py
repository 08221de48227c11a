"""The map: flat-topped hexes, with columns B, D, F... half a hex lower."""

from collections.abc import Iterator

from gmsheets.core.grid import MapSize, Position


def distance(start: Position, end: Position) -> int:
    across = end.column - start.column
    down = _slanted_row(end) - _slanted_row(start)
    return max(abs(across), abs(down), abs(across + down))


def _slanted_row(hex: Position) -> int:
    """Rows counted along lines that run down to the right, which makes every column alike."""
    return hex.row - (hex.column - 1) // 2


def is_on_edge(hex: Position, size: MapSize) -> bool:
    return hex.column in (1, size.columns) or hex.row in (1, size.rows)


def strips_within(centre: Position, radius: int, size: MapSize) -> Iterator[tuple[int, range]]:
    """The hexes of the map that are at most that far from the centre: each column, with its rows."""
    for column in range(max(1, centre.column - radius), min(size.columns, centre.column + radius) + 1):
        across = column - centre.column
        level = _slanted_row(centre) + (column - 1) // 2
        top = level - radius - min(0, across)
        bottom = level + radius - max(0, across)
        yield column, range(max(1, top), min(size.rows, bottom) + 1)


def nearest_to_range(start: Position, goal: Position, wanted: int, steps: int, size: MapSize) -> Position:
    """The hex within that many steps whose range from the goal is nearest to the one wanted.

    Ties go to the shorter move, then the earlier column, then the lower row.
    """
    excess = distance(start, goal) - wanted
    if excess >= 0:  # the map's edge is never in the way of closing, so no step is wasted
        steps = min(steps, excess)
    reachable = (Position(column, row) for column, rows in strips_within(start, steps, size) for row in rows)
    return min(reachable, key=lambda hex: (abs(distance(hex, goal) - wanted), distance(start, hex), hex))
