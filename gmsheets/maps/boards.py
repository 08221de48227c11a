"""Where the cells of a hex or square map lie, and the empty map with its coordinates."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from gmsheets.core.grid import Position
from gmsheets.core.problems import column_letters
from gmsheets.core.scene import Scene, Spot
from gmsheets.maps import symbols
from gmsheets.maps.canvas import FAINT, MUTED, RULE, Canvas, Point, ring

MARGIN = 32
_LARGEST_CELL = 72
_LABELLED_CELL = 44
# In cells
_SHOWN_WHOLE = 30
_LEAST_SHOWN = 16
_BORDER = 3


@dataclass(frozen=True)
class Board:
    hexes: bool
    columns: range
    rows: range
    cell: float  # the height of one

    @classmethod
    def fitted(cls, scene: Scene, room: float) -> "Board":
        """A board of about `room` pixels each way. It shows only the occupied part of a large map."""
        spots = [spot for token in scene.tokens for spot in (token.spot, *token.trail)]
        spots += (feature.spot for feature in scene.features)
        map_columns, map_rows = scene.size
        columns = _shown([column for column, _ in spots], map_columns)
        rows = _shown([row for _, row in spots], map_rows)
        cell = min(_LARGEST_CELL, max(18, room // max(len(columns), len(rows))))
        return cls(scene.grid == "hexes", columns, rows, cell)

    @cached_property
    def pitch(self) -> float:
        """From one column to the next."""
        return self.cell * math.sqrt(3) / 2 if self.hexes else self.cell

    @property
    def width(self) -> float:
        return 2 * MARGIN + self.pitch * (len(self.columns) + self.hexes / 3)

    @property
    def height(self) -> float:
        return 2 * MARGIN + self.cell * (len(self.rows) + self.hexes / 2)

    def centre(self, spot: Spot) -> Point:
        """Hexes are flat-topped, and columns B, D, F... sit half a hex lower."""
        column, row = spot
        across = column - self.columns.start + 0.5 + self.hexes / 6
        down = row - self.rows.start + 0.5 + (self.hexes and column % 2 == 0) / 2
        return MARGIN + self.pitch * across, MARGIN + self.cell * down

    def outline(self, spot: Spot) -> list[Point]:
        if self.hexes:
            return ring(self.centre(spot), [self.cell / math.sqrt(3)] * 6, 30)
        return ring(self.centre(spot), [self.cell / math.sqrt(2)] * 4, 45)

    def extent(self) -> str:
        return f"{Position(self.columns[0], self.rows[0])} to {Position(self.columns[-1], self.rows[-1])}"


def _shown(used: list[int], size: int) -> range:
    """The columns or rows to draw, given those that have something in them."""
    first = min(used, default=1)
    last = max(used, default=size)
    if size <= _SHOWN_WHOLE:
        return range(1, max(size, last) + 1)
    border = max(_BORDER, (_LEAST_SHOWN - (last - first)) // 2)
    return range(max(1, first - border), max(last, min(size, last + border)) + 1)


def draw_board(canvas: Canvas, board: Board, scene: Scene) -> None:
    for feature in scene.features:
        if feature.kind == "gravity well":
            canvas.polygon(board.outline(feature.spot), symbols.WELL)
    _draw_cells(canvas, board, filled_spots(scene))
    for kind in ("planet", "jump point", "gate"):
        for feature in scene.features:
            if feature.kind == kind:
                symbols.feature(canvas, kind, board.centre(feature.spot), board.cell / 2)
    _draw_coordinates(canvas, board)


def filled_spots(scene: Scene) -> set[Spot]:
    """Where a unit or a feature is drawn. A gravity well only shades its cell."""
    features = {feature.spot for feature in scene.features if feature.kind != "gravity well"}
    return features | {token.spot for token in scene.tokens}


def _draw_cells(canvas: Canvas, board: Board, filled: set[Spot]) -> None:
    for spot in product(board.columns, board.rows):
        canvas.polygon(board.outline(spot), None, RULE)
        if board.cell >= _LABELLED_CELL and spot not in filled:
            x, y = board.centre(spot)
            canvas.text((x, y + 0.36 * board.cell), str(Position(*spot)), 10, FAINT)


def _draw_coordinates(canvas: Canvas, board: Board) -> None:
    size = int(min(15, board.pitch / 1.8))
    for column in board.columns:
        x, _ = board.centre((column, 1))
        for y in (MARGIN / 2, board.height - MARGIN / 2):
            canvas.text((x, y), column_letters(column), size, MUTED)
    for row in board.rows:
        for x, column in ((MARGIN / 2, board.columns[0]), (board.width - MARGIN / 2, board.columns[-1])):
            _, y = board.centre((column, row))
            canvas.text((x, y), str(row), size, MUTED)
