"""A map of hexes or squares with its units. Markers are numbered, and a key beside the map says which is which."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gmsheets.core.scene import Scene, Token
from gmsheets.maps import key, symbols
from gmsheets.maps.canvas import SPACE, Box, Canvas, Point, shortened, text_width
from gmsheets.maps.grids import MARGIN, Grid, draw_grid
from gmsheets.maps.stacks import Stack, Stacks, in_order, stacks
from gmsheets.maps.symbols import Livery

_MOST_NAMED, _MOST_BESIDE, _ROOMY_CELL = 150, 6, 36
_NAME_SIZE, _NAME_HEIGHT, _NAME_WIDTH = 13, 16, 130


class Placed(NamedTuple):
    stack: Stack
    centre: Point
    radius: float


def has_stacks(scene: Scene, grid: Grid) -> bool:
    return any(not stack.lone for here in _stacks(scene, grid).values() for stack in here)


def _stacks(scene: Scene, grid: Grid) -> Stacks:
    return stacks(scene.tokens, 4 if grid.cell >= _ROOMY_CELL else 1)


def draw_chart(scene: Scene, grid: Grid, liveries: Mapping[str, Livery]) -> Canvas:
    named = in_order(scene.tokens) if len(scene.tokens) <= _MOST_NAMED else []
    numbers = {token: number for number, token in enumerate(named, 1)}
    height = max(grid.height, key.least_height(named))
    canvas = Canvas(grid.width + key.width(named, height), height)
    draw_grid(canvas, grid, scene)
    cells = [list(_place(grid, here)) for here in _stacks(scene, grid).values()]
    for cell in cells:
        for placed in cell:
            for trail in dict.fromkeys(token.trail for token in placed.stack.tokens if len(token.trail) > 1):
                way = [*map(grid.centre, trail[:-1]), placed.centre]
                symbols.trail(canvas, way, placed.radius, liveries[placed.stack.side])
    for cell in cells:
        for placed in cell:
            _draw_stack(canvas, placed, liveries[placed.stack.side], numbers)
    if named:
        _draw_names(canvas, grid, scene, cells, liveries, numbers)
        key.draw_key(canvas, grid.width, numbers, liveries)
    return canvas


def _place(grid: Grid, here: list[Stack]) -> Iterator[Placed]:
    """Markers that share a cell stand in rows within it."""
    x, y = grid.centre(here[0].tokens[0].spot)
    across = math.ceil(math.sqrt(len(here)))
    pitch, rows = grid.cell * (0.9 if grid.hexes else 0.96) / across, math.ceil(len(here) / across)
    for position, stack in enumerate(here):
        row, column = divmod(position, across)
        in_row = min(across, len(here) - row * across)
        centre = (x + pitch * (column - (in_row - 1) / 2), y + pitch * (row - (rows - 1) / 2 - 0.06))
        share = 0.26 if stack.lone and stack.lone.facing else 0.33  # a facing's arrow needs room
        radius = pitch * (share if pitch >= _ROOMY_CELL else 1.15 * share)
        yield Placed(stack, centre, radius * (symbols.SMALL if stack.small else 1))


def _draw_stack(canvas: Canvas, placed: Placed, livery: Livery, numbers: Mapping[Token, int]) -> None:
    stack, (x, y), radius = placed
    tag = str(numbers.get(stack.lone, "")) if stack.lone else f"x{len(stack.tokens)}"
    facing = stack.lone.facing if stack.lone else ""
    symbols.health_bar(canvas, (x, y + (1.3 * radius + 1) * (-1 if facing == "S" else 1)), 2.2 * radius, stack.health)
    symbols.marker(canvas, (x, y), radius, livery, tag, facing)


def _draw_names(
    canvas: Canvas,
    grid: Grid,
    scene: Scene,
    cells: list[list[Placed]],
    liveries: Mapping[str, Livery],
    numbers: Mapping[Token, int],
) -> None:
    """Names go beside their cell where they cover nothing and could mean no other. The key has the rest."""
    spots = [cell[0].stack.tokens[0].spot for cell in cells]
    kept_clear = {*spots, *(feature.spot for feature in scene.features if feature.kind != "gravity well")}
    taken = {spot: Box.around(grid.centre(spot), grid.cell + 16, grid.cell + 16) for spot in kept_clear}
    written: list[Box] = []
    for spot, cell in zip(spots, cells, strict=True):
        tokens = [token for placed in cell for token in placed.stack.tokens]
        if len(tokens) > _MOST_BESIDE:
            continue
        lines = [shortened(token.name, _NAME_SIZE, _NAME_WIDTH) for token in tokens]
        if len(tokens) > 1:
            lines = [f"{numbers[token]}: {line}" for token, line in zip(tokens, lines, strict=True)]
        others = [*written, *(box for other, box in taken.items() if other != spot)]
        free = (box for box in _beside(grid, tokens, lines) if not any(map(box.overlaps, others)))
        if box := next(free, None):
            written.append(box)
            canvas.rectangle(box, SPACE)
            for row, (token, line) in enumerate(zip(tokens, lines, strict=True)):
                at = (box.left + 3, box.top + _NAME_HEIGHT * (row + 0.5))
                canvas.text(at, line, _NAME_SIZE, liveries[token.side].colour, "left")


def _beside(grid: Grid, tokens: list[Token], lines: list[str]) -> Iterator[Box]:
    """Below the cell, above, right and left, as far as these are on the map. Where a trail comes in is tried last."""
    width, height = max(text_width(line, _NAME_SIZE) for line in lines) + 6, _NAME_HEIGHT * len(lines)
    centre, clear = grid.centre(tokens[0].spot), grid.cell * (1.1 if any(token.facing for token in tokens) else 0.92)
    offsets = ((0, clear + height), (0, -clear - height), (clear + width, 0), (-clear - width, 0))
    boxes = [Box.around((centre[0] + x / 2, centre[1] + y / 2), width, height) for x, y in offsets]
    approaches = [grid.centre(token.trail[-2]) for token in tokens if len(token.trail) > 1]
    for box in sorted(boxes, key=lambda box: any(box.crossed_by(start, centre) for start in approaches)):
        if min(box.left, box.top, grid.width - box.right, grid.height - box.bottom) >= 0.8 * MARGIN:
            yield box
