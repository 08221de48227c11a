"""A map of range bands, side by side with the planet in the middle one. A crowded band is several lanes wide."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain, count, product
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

Places = set[tuple[int, int]]
"""Each is a lane and a row."""


class Slot(NamedTuple):
    stack: Stack
    lane: int
    row: int
    came_from: int  # the lane where its trail starts, or its own

    def crossed(self) -> Places:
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
    taken: Places = set()
    slots = list(_place(by_band, lanes, taken))
    dogfights = list(_place_dogfights(by_band, lanes, taken))
    slots += chain.from_iterable(dogfights)
    rows = max([3, *(slot.row + 1 for slot in slots)])
    canvas = Canvas(2 * _MARGIN + _LANE * edges[-1], _HEADER + _ROW * rows + _MARGIN)
    for band, name in zip(bands, scene.bands or map(str, bands), strict=False):
        box = Box(_MARGIN + _LANE * lanes[band].start, 8, _MARGIN + _LANE * lanes[band].stop, canvas.height - 8)
        _draw_band(canvas, box, name, shaded=band % 2 == 1, planet=band == (len(bands) + 1) // 2)
    for dogfight in dogfights:
        symbols.dogfight(canvas, _frame(dogfight))
    for slot in slots:
        centre = _centre(slot.lane, slot.row)
        livery = liveries[slot.stack.side]
        symbols.trail(canvas, [_centre(slot.came_from, slot.row), centre], _RADIUS, livery)
        _draw_stack(canvas, slot.stack, centre, livery)
    return canvas


def _place(by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range], taken: Places) -> Iterator[Slot]:
    """Each stack outside a dogfight takes the highest free slot. One that moved needs a clear row for its trail."""
    for band, here in by_band.items():
        for stack in (each for each in here if not each.dogfight):
            slot = next(each for each in _slots_for(stack, band, lanes) if taken.isdisjoint(each.crossed()))
            taken |= slot.crossed()
            yield slot


def _place_dogfights(
    by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range], taken: Places
) -> Iterator[list[Slot]]:
    """Each takes the highest free rectangle that reaches all of its squadrons' bands."""
    dogfights: dict[int, dict[int, list[Stack]]] = defaultdict(lambda: defaultdict(list))
    for band, here in by_band.items():
        for stack in here:
            if stack.dogfight:
                dogfights[stack.dogfight][band].append(stack)
    for fighters in dogfights.values():
        choices = (list(_side_by_side(fighters, lanes, top)) for top in count())
        slots = next(each for each in choices if taken.isdisjoint(_rectangle(each)))
        taken |= _rectangle(slots)
        yield slots


def _side_by_side(by_band: Mapping[int, list[Stack]], lanes: Mapping[int, range], top: int) -> Iterator[Slot]:
    for band, here in by_band.items():
        for position, stack in enumerate(here):
            down, across = divmod(position, len(lanes[band]))
            lane = lanes[band][across]
            yield Slot(stack, lane, top + down, lane)


def _rectangle(slots: list[Slot]) -> Places:
    lanes = [slot.lane for slot in slots]
    rows = [slot.row for slot in slots]
    return set(product(range(min(lanes), max(lanes) + 1), range(min(rows), max(rows) + 1)))


def _frame(slots: list[Slot]) -> Box:
    places = _rectangle(slots)
    left, top = _centre(*min(places))
    right, bottom = _centre(*max(places))
    half = _LANE / 2 - 4
    return Box(left - half, top - _RADIUS - 4, right + half, bottom + _ROW - _RADIUS - 12)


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
    y += _RADIUS + 8
    if gauges := stack.gauges:
        for position, gauge in enumerate(gauges):
            symbols.gauge(canvas, (x, y + _GAUGE_PITCH * position), _GAUGE_WIDTH, gauge.share, position)
        y += _GAUGE_PITCH * (len(gauges) - 1)
    else:
        symbols.health_bar(canvas, (x, y), 3 * radius, stack.health)
    canvas.text((x, y + 12), shortened(name, 13, _LANE - 8), 13, INK)
    canvas.text((x, y + 26), shortened(note, 11, _LANE - 8), 11, symbols.HURT)
