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
_LARGEST_CELL, _LABELLED_CELL = 72, 44
_SHOWN_WHOLE, _LEAST_SHOWN, _BORDER = 30, 16, 3  # in cells


@dataclass(frozen=True)
class Grid:
    hexes: bool
    columns: range
    rows: range
    cell: float  # the height of one

    @classmethod
    def fitted(cls, scene: Scene, room: float) -> "Grid":
        """About `room` pixels each way. Of a large map, it is only the part that has anything in it."""
        spots = [spot for token in scene.tokens for spot in (token.spot, *token.trail)]
        spots += (feature.spot for feature in scene.features)
        columns, rows = (_shown([spot[axis] for spot in spots], scene.size[axis]) for axis in (0, 1))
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
    first, last = min(used, default=1), max(used, default=size)
    if size <= _SHOWN_WHOLE:
        return range(1, max(size, last) + 1)
    border = max(_BORDER, (_LEAST_SHOWN - (last - first)) // 2)
    return range(max(1, first - border), max(last, min(size, last + border)) + 1)


def draw_grid(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    for feature in scene.features:
        if feature.kind == "gravity well":
            canvas.polygon(grid.outline(feature.spot), symbols.WELL)
    filled = {token.spot for token in scene.tokens}
    filled |= {feature.spot for feature in scene.features if feature.kind != "gravity well"}
    for spot in product(grid.columns, grid.rows):
        canvas.polygon(grid.outline(spot), None, RULE)
        if grid.cell >= _LABELLED_CELL and spot not in filled:
            x, y = grid.centre(spot)
            canvas.text((x, y + 0.36 * grid.cell), str(Position(*spot)), 10, FAINT)
    for kind in ("planet", "jump point", "gate"):
        for feature in scene.features:
            if feature.kind == kind:
                symbols.feature(canvas, kind, grid.centre(feature.spot), grid.cell / 2)
    _draw_coordinates(canvas, grid)


def _draw_coordinates(canvas: Canvas, grid: Grid) -> None:
    size = int(min(15, grid.pitch / 1.8))
    for column in grid.columns:
        for y in (MARGIN / 2, grid.height - MARGIN / 2):
            canvas.text((grid.centre((column, 1))[0], y), column_letters(column), size, MUTED)
    for row in grid.rows:
        for x, column in ((MARGIN / 2, grid.columns[0]), (grid.width - MARGIN / 2, grid.columns[-1])):
            canvas.text((x, grid.centre((column, row))[1]), str(row), size, MUTED)
