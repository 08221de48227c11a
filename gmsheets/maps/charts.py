"""A map of hexes or squares with its units. Markers are numbered, and a key beside the map says which is which."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gmsheets.core.scene import Scene, Token
from gmsheets.maps import key, symbols
from gmsheets.maps.boards import MARGIN, Board, draw_board, filled_spots
from gmsheets.maps.canvas import MUTED, SPACE, Box, Canvas, Point, shortened, text_width
from gmsheets.maps.stacks import Stack, Stacks, by_spot, in_order, stacks
from gmsheets.maps.symbols import Livery

_MOST_NAMED = 150
_MOST_BESIDE = 6
_ROOMY_CELL = 36
_NAME_SIZE = 13
_NAME_HEIGHT = 16
_NAME_WIDTH = 130


class Marker(NamedTuple):
    stack: Stack
    centre: Point
    radius: float


def has_stacks(scene: Scene, board: Board) -> bool:
    return any(not stack.lone for here in _stacks(scene, board).values() for stack in here)


def _stacks(scene: Scene, board: Board) -> Stacks:
    return stacks(scene.tokens, 4 if board.cell >= _ROOMY_CELL else 1)


def draw_chart(scene: Scene, board: Board, liveries: Mapping[str, Livery]) -> Canvas:
    named = in_order(scene.tokens) if len(scene.tokens) <= _MOST_NAMED else []
    numbers = {token: number for number, token in enumerate(named, 1)}
    height = max(board.height, key.least_height(named))
    canvas = Canvas(board.width + key.width(named, height), height)
    draw_board(canvas, board, scene)
    markers = [marker for here in _stacks(scene, board).values() for marker in _place(board, here)]
    for marker in markers:
        _draw_trails(canvas, board, marker, liveries[marker.stack.side])
    for marker in markers:
        _draw_stack(canvas, marker, liveries[marker.stack.side], numbers)
    if named:
        _draw_names(canvas, board, scene, liveries, numbers)
        key.draw_key(canvas, board.width, numbers, liveries)
    return canvas


def _place(board: Board, here: list[Stack]) -> Iterator[Marker]:
    """Markers that share a cell stand in rows within it."""
    x, y = board.centre(here[0].tokens[0].spot)
    across = math.ceil(math.sqrt(len(here)))
    pitch = board.cell * (0.9 if board.hexes else 0.96) / across
    rows = math.ceil(len(here) / across)
    for position, stack in enumerate(here):
        row, column = divmod(position, across)
        in_row = min(across, len(here) - row * across)
        centre = (x + pitch * (column - (in_row - 1) / 2), y + pitch * (row - (rows - 1) / 2 - 0.06))
        share = 0.26 if stack.lone and stack.lone.facing else 0.33  # a facing's arrow needs room
        radius = pitch * (share if pitch >= _ROOMY_CELL else 1.15 * share)
        yield Marker(stack, centre, radius * (symbols.SMALL if stack.small else 1))


def _draw_trails(canvas: Canvas, board: Board, marker: Marker, livery: Livery) -> None:
    for trail in dict.fromkeys(token.trail for token in marker.stack.tokens if len(token.trail) > 1):
        *passed, _ = trail
        symbols.trail(canvas, [*map(board.centre, passed), marker.centre], marker.radius, livery)


def _draw_stack(canvas: Canvas, marker: Marker, livery: Livery, numbers: Mapping[Token, int]) -> None:
    stack = marker.stack
    tag = str(numbers.get(stack.lone, "")) if stack.lone else f"x{len(stack.tokens)}"
    if stack.faint:
        symbols.faint_marker(canvas, marker.centre, marker.radius, livery, tag)
        return
    facing = stack.lone.facing if stack.lone else ""
    x, y = marker.centre
    gap = 1.3 * marker.radius + 1
    bar_y = y - gap if facing == "S" else y + gap  # clear of the facing's arrow
    symbols.health_bar(canvas, (x, bar_y), 2.2 * marker.radius, stack.health)
    symbols.marker(canvas, marker.centre, marker.radius, livery, tag, facing)


def _draw_names(
    canvas: Canvas, board: Board, scene: Scene, liveries: Mapping[str, Livery], numbers: Mapping[Token, int]
) -> None:
    """Write names beside their cell, where they cover nothing and could mean no other. The key has the rest."""
    kept_clear = {
        spot: Box.around(board.centre(spot), board.cell + 16, board.cell + 16) for spot in filled_spots(scene)
    }
    written: list[Box] = []
    for spot, tokens in by_spot(scene.tokens).items():
        if len(tokens) > _MOST_BESIDE:
            continue
        lines = _name_lines(tokens, numbers)
        obstacles = [*written, *(box for other, box in kept_clear.items() if other != spot)]
        free = (box for box in _beside(board, tokens, lines) if not any(map(box.overlaps, obstacles)))
        if box := next(free, None):
            written.append(box)
            canvas.rectangle(box, SPACE)
            for row, (token, line) in enumerate(zip(tokens, lines, strict=True)):
                at = (box.left + 3, box.top + _NAME_HEIGHT * (row + 0.5))
                canvas.text(at, line, _NAME_SIZE, _name_colour(token, liveries), "left")


def _name_colour(token: Token, liveries: Mapping[str, Livery]) -> str:
    return MUTED if token.faint else liveries[token.side].colour


def _name_lines(tokens: list[Token], numbers: Mapping[Token, int]) -> list[str]:
    """Units that share a cell have their numbers too."""
    names = [shortened(token.name, _NAME_SIZE, _NAME_WIDTH) for token in tokens]
    if len(tokens) == 1:
        return names
    return [f"{numbers[token]}: {name}" for token, name in zip(tokens, names, strict=True)]


def _beside(board: Board, tokens: list[Token], lines: list[str]) -> Iterator[Box]:
    """Boxes below the cell, above, right and left, if they are on the map. One that a trail crosses comes last."""
    width = max(text_width(line, _NAME_SIZE) for line in lines) + 6
    height = _NAME_HEIGHT * len(lines)
    x, y = board.centre(tokens[0].spot)
    clear = board.cell * (1.1 if any(token.facing for token in tokens) else 0.92)
    down = (clear + height) / 2
    across = (clear + width) / 2
    centres = ((x, y + down), (x, y - down), (x + across, y), (x - across, y))
    boxes = [Box.around(centre, width, height) for centre in centres]
    approaches = [board.centre(token.trail[-2]) for token in tokens if len(token.trail) > 1]
    for box in sorted(boxes, key=lambda box: any(box.crossed_by(start, (x, y)) for start in approaches)):
        if min(box.left, box.top, board.width - box.right, board.height - box.bottom) >= 0.8 * MARGIN:
            yield box
