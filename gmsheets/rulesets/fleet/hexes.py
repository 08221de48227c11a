"""The map: flat-topped hexes, with columns B, D, F... half a hex lower."""

from gmsheets.core.grid import MapSize, Position


def distance(start: Position, end: Position) -> int:
    across = end.column - start.column
    down = _slanted_row(end) - _slanted_row(start)
    return max(abs(across), abs(down), abs(across + down))


def _slanted_row(hex: Position) -> int:
    """Rows counted along lines that run down to the right, which makes every column alike."""
    return hex.row - (hex.column - 1) // 2


def towards(start: Position, goal: Position, steps: int, size: MapSize) -> Position:
    """Where that many steps along a shortest way lead."""
    for _ in range(min(steps, distance(start, goal))):
        around = (Position(start.column + x, start.row + y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        neighbours = [hex for hex in around if size.holds(hex) and distance(start, hex) == 1]
        start = min(neighbours, key=lambda hex: distance(hex, goal))
    return start
