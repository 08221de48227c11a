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

_MOST_NAMED = 100
_IN_A_LANE = 10
_LANE = 136
_ROW = 76
_HEADER = 124
_MARGIN = 16
_RADIUS = 15


class Slot(NamedTuple):
    stack: Stack
    lane: int
    row: int
    came_from: int  # the lane where its trail starts, or its own

    def crossed(self) -> set[tuple[int, int]]:
        """Each lane and row that the marker and its trail take up."""
        first, last = sorted((self.lane, self.came_from))
        return {(lane, self.row) for lane in range(first, last + 1)}


def draw_bands(scene: Scene, liveries: Mapping[str, Livery]) -> Canvas:
    band_count, _ = scene.size
    bands = range(1, band_count + 1)
    stacked = stacks(scene.tokens, _MOST_NAMED if len(scene.tokens) <= _MOST_NAMED else 2 * _IN_A_LANE)
    by_band = {band: here for (band, _), here in stacked.items()}
    edges = [0, *accumulate(max(1, math.ceil(len(by_band.get(band, ())) / _IN_A_LANE)) for band in bands)]
    lanes = {band: range(edges[band - 1], edges[band]) for band in bands}
    slots = list(_place(by_band, lanes))
    rows = max([3, *(slot.row + 1 for slot in slots)])
    canvas = Canvas(2 * _MARGIN + _LANE * edges[-1], _HEADER + _ROW * rows + _MARGIN)
    for band, name in zip(bands, scene.bands or map(str, bands), strict=False):
        box = Box(_MARGIN + _LANE * lanes[band].start, 8, _MARGIN + _LANE * lanes[band].stop, canvas.height - 8)
        _draw_band(canvas, box, name, shaded=band % 2 == 1, planet=band == (len(bands) + 1) // 2)
    for slot in slots:
        centre = _centre(slot.lane, slot.row)
        livery = liveries[slot.stack.side]
        symbols.trail(canvas, [_centre(slot.came_from, slot.row), centre], _RADIUS, livery)
        _draw_stack(canvas, slot.stack, centre, livery)
    return canvas


def _place(by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range]) -> Iterator[Slot]:
    """Each stack takes the highest free slot. One that moved needs its row clear all the way back, for its trail."""
    taken: set[tuple[int, int]] = set()
    for band, here in by_band.items():
        for stack in here:
            slot = next(each for each in _slots_for(stack, band, lanes) if taken.isdisjoint(each.crossed()))
            taken |= slot.crossed()
            yield slot


def _slots_for(stack: Stack, band: int, lanes: Mapping[int, range]) -> Iterator[Slot]:
    """Every slot of the band, from the top down. A trail starts in the nearest lane of the band that was left."""
    start = band
    if stack.lone and stack.lone.trail:
        start, _ = stack.lone.trail[0]
    nearest_lane = max(lanes[start]) if start < band else min(lanes[start])
    for row in count():
        for lane in lanes[band]:
            yield Slot(stack, lane, row, lane if start == band else nearest_lane)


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
    x, y = centre
    radius = _RADIUS * (symbols.SMALL if stack.small else 1)
    name = stack.lone.name if stack.lone else f"{stack.side} x {len(stack.tokens):,}"
    note = stack.lone.note if stack.lone else ""
    symbols.marker(canvas, centre, radius, livery)
    symbols.health_bar(canvas, (x, y + _RADIUS + 7), 3 * radius, stack.health)
    canvas.text((x, y + _RADIUS + 19), shortened(name, 13, _LANE - 8), 13, INK)
    canvas.text((x, y + _RADIUS + 33), shortened(note, 11, _LANE - 8), 11, symbols.HURT)
