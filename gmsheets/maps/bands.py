"""A map of range bands, side by side with the planet in the middle one. A crowded band is several lanes wide."""

import math
from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from typing import NamedTuple

from gmsheets.core.scene import Scene
from gmsheets.maps import symbols
from gmsheets.maps.canvas import INK, RULE, SHADE, Box, Canvas, Point, shortened
from gmsheets.maps.stacks import Stack, stacks
from gmsheets.maps.symbols import Livery

_MOST_NAMED, _IN_A_LANE = 100, 10
_LANE, _ROW, _HEADER, _MARGIN, _RADIUS = 136, 76, 124, 16, 15


class Placed(NamedTuple):
    stack: Stack
    lane: int
    row: int
    came_from: int  # the lane where its trail starts, or its own


def draw_bands(scene: Scene, liveries: Mapping[str, Livery]) -> Canvas:
    bands = range(1, scene.size[0] + 1)
    stacked = stacks(scene.tokens, _MOST_NAMED if len(scene.tokens) <= _MOST_NAMED else 2 * _IN_A_LANE)
    by_band = {band: here for (band, _), here in stacked.items()}
    edges = [0, *accumulate(max(1, math.ceil(len(by_band.get(band, ())) / _IN_A_LANE)) for band in bands)]
    lanes = {band: range(edges[band - 1], edges[band]) for band in bands}
    placed = list(_place(by_band, lanes))
    rows = max([3, *(each.row + 1 for each in placed)])
    canvas = Canvas(2 * _MARGIN + _LANE * edges[-1], _HEADER + _ROW * rows + _MARGIN)
    for band, name in zip(bands, scene.bands or map(str, bands), strict=False):
        box = Box(_MARGIN + _LANE * lanes[band].start, 8, _MARGIN + _LANE * lanes[band].stop, canvas.height - 8)
        _draw_band(canvas, box, name, shaded=band % 2 == 1, planet=band == (len(bands) + 1) // 2)
    for each in placed:
        way = [_centre(each.came_from, each.row), _centre(each.lane, each.row)]
        symbols.trail(canvas, way, _RADIUS, liveries[each.stack.side])
        _draw_stack(canvas, each.stack, way[-1], liveries[each.stack.side])
    return canvas


def _place(by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range]) -> Iterator[Placed]:
    """Each takes the highest free slot. One that moved needs its row clear all the way back, for its trail."""
    taken: set[tuple[int, int]] = set()
    for band, here in by_band.items():
        for stack in here:
            start = stack.lone.trail[0][0] if stack.lone and stack.lone.trail else band
            for row, lane in ((row, lane) for row in count() for lane in lanes[band]):
                came_from = lane if start == band else lanes[start][-1 if start < band else 0]
                slots = {(crossed, row) for crossed in range(min(lane, came_from), max(lane, came_from) + 1)}
                if taken.isdisjoint(slots):
                    taken |= slots
                    yield Placed(stack, lane, row, came_from)
                    break


def _centre(lane: int, row: int) -> Point:
    return _MARGIN + _LANE * (lane + 0.5), _HEADER + _ROW * row + _RADIUS + 4


def _draw_band(canvas: Canvas, box: Box, name: str, *, shaded: bool, planet: bool) -> None:
    if shaded:
        canvas.rectangle(box, SHADE)
    for x in (box.left, box.right):
        canvas.line([(x, box.top), (x, box.bottom)], RULE)
    middle = (box.left + box.right) / 2
    canvas.text((middle, box.top + 18), shortened(name, 17, box.right - box.left - 8), 17)
    if planet:
        symbols.feature(canvas, "planet", (middle, box.top + 70), 34)


def _draw_stack(canvas: Canvas, stack: Stack, centre: Point, livery: Livery) -> None:
    (x, y), radius = centre, _RADIUS * (symbols.SMALL if stack.small else 1)
    name, note = (stack.lone.name, stack.lone.note) if stack.lone else (f"{stack.side} x {len(stack.tokens):,}", "")
    symbols.marker(canvas, centre, radius, livery)
    symbols.health_bar(canvas, (x, y + _RADIUS + 7), 3 * radius, stack.health)
    canvas.text((x, y + _RADIUS + 19), shortened(name, 13, _LANE - 8), 13, INK)
    canvas.text((x, y + _RADIUS + 33), shortened(note, 11, _LANE - 8), 11, symbols.HURT)
