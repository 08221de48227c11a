"""A map of range bands, side by side with the planet in the middle one. A crowded band is several lanes wide."""

import math
from collections import defaultdict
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
_ROW = 88
_HEADER = 124
_MARGIN = 16
_RADIUS = 15
_GAUGE_WIDTH = 64
_GAUGE_PITCH = 7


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
    columns = list(_place(by_band, lanes))
    slots = [slot for column in columns for slot in column]
    rows = max([3, *(slot.row + 1 for slot in slots)])
    canvas = Canvas(2 * _MARGIN + _LANE * edges[-1], _HEADER + _ROW * rows + _MARGIN)
    for band, name in zip(bands, scene.bands or map(str, bands), strict=False):
        box = Box(_MARGIN + _LANE * lanes[band].start, 8, _MARGIN + _LANE * lanes[band].stop, canvas.height - 8)
        _draw_band(canvas, box, name, shaded=band % 2 == 1, planet=band == (len(bands) + 1) // 2)
    for column in columns:
        if column[0].stack.dogfight:
            symbols.dogfight(canvas, _frame(column))
    for slot in slots:
        centre = _centre(slot.lane, slot.row)
        livery = liveries[slot.stack.side]
        symbols.trail(canvas, [_centre(slot.came_from, slot.row), centre], _RADIUS, livery)
        _draw_stack(canvas, slot.stack, centre, livery)
    return canvas


def _place(by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range]) -> Iterator[list[Slot]]:
    """Each group takes the highest free slots. A stack that moved needs its row clear for its trail."""
    taken: set[tuple[int, int]] = set()
    for band, here in by_band.items():
        for group in _groups(here):
            column = next(each for each in _columns_for(group, band, lanes) if taken.isdisjoint(_crossed(each)))
            taken |= _crossed(column)
            yield column


def _groups(here: list[Stack]) -> list[list[Stack]]:
    """Each stack on its own, and then each dogfight's together."""
    dogfights = defaultdict(list)
    for stack in here:
        if stack.dogfight:
            dogfights[stack.dogfight].append(stack)
    return [*([stack] for stack in here if not stack.dogfight), *dogfights.values()]


def _crossed(column: list[Slot]) -> set[tuple[int, int]]:
    return {place for slot in column for place in slot.crossed()}


def _columns_for(group: list[Stack], band: int, lanes: Mapping[int, range]) -> Iterator[list[Slot]]:
    """Every way for them to stand one beneath another in the band, from the top down."""
    for top in count():
        for lane in lanes[band]:
            yield [Slot(stack, lane, row, _came_from(stack, band, lane, lanes)) for row, stack in enumerate(group, top)]


def _came_from(stack: Stack, band: int, lane: int, lanes: Mapping[int, range]) -> int:
    """A trail starts in the nearest lane of the band that was left."""
    if not stack.lone or not stack.lone.trail:
        return lane
    start, _ = stack.lone.trail[0]
    if start == band:
        return lane
    return max(lanes[start]) if start < band else min(lanes[start])


def _frame(column: list[Slot]) -> Box:
    x, top = _centre(column[0].lane, column[0].row)
    half = _LANE / 2 - 3
    return Box(x - half, top - _RADIUS - 4, x + half, top - _RADIUS - 12 + _ROW * len(column))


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
    y += _RADIUS + 8
    if gauges := stack.gauges:
        for position, gauge in enumerate(gauges):
            symbols.gauge(canvas, (x, y + _GAUGE_PITCH * position), _GAUGE_WIDTH, gauge.share, position)
        y += _GAUGE_PITCH * (len(gauges) - 1)
    else:
        symbols.health_bar(canvas, (x, y), 3 * radius, stack.health)
    canvas.text((x, y + 12), shortened(name, 13, _LANE - 8), 13, INK)
    canvas.text((x, y + 26), shortened(note, 11, _LANE - 8), 11, symbols.HURT)
