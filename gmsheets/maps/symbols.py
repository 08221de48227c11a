"""How units, their moves and the features of a map look."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageColor

from gmsheets.maps.canvas import FAINT, INK, SPACE, Box, Canvas, Point, between, ring, text_width


class Shape(NamedTuple):
    radii: tuple[float, ...]  # the distance to each corner
    angle: float  # of the first corner


CIRCLE = Shape((0.98,) * 32, 0)
# There is one more shape than there are colours, so a pair repeats only after 56 sides.
_COLOURS = ("#ff9f43", "#56b4e9", "#f0e442", "#e48fc0", "#2fc79a", "#e8e8e8", "#a79bff")
_SHAPES = (
    Shape((1.2,) * 4, 0),  # diamond
    CIRCLE,
    Shape((1.2,) * 4, 45),  # square
    Shape((1.25, 0.72) * 5, 0),  # star
    Shape((1.3,) * 3, 180),  # triangle
    Shape((1.12, 1.12, 0.7) * 4, -15),  # cross
    Shape((1.1,) * 5, 0),  # pentagon
    Shape((1.15, 0.8) * 8, 0),  # sun
)
_BEARINGS = {"N": 0, "E": 90, "S": 180, "W": 270}
HEALTHY = "#4cd964"
HURT = "#ffcc00"
CRIPPLED = "#ff453a"
GAUGE_COLOURS = ("#5cb8ff", HEALTHY, "#ffb340")
DOGFIGHT = "#ff6b81"
WELL = "#2b2350"
SMALL = 0.62


class Livery(NamedTuple):
    """How a side's markers look."""

    colour: str
    shape: Shape

    def outline(self, centre: Point, radius: float) -> list[Point]:
        return ring(centre, [radius * each for each in self.shape.radii], self.shape.angle)


def liveries(sides: Sequence[str]) -> dict[str, Livery]:
    return {side: Livery(_COLOURS[n % len(_COLOURS)], _SHAPES[n % len(_SHAPES)]) for n, side in enumerate(sides)}


def marker(canvas: Canvas, centre: Point, radius: float, livery: Livery, tag: str = "", facing: str = "") -> None:
    if facing in _BEARINGS:
        (tip,) = ring(centre, [1.95 * radius], _BEARINGS[facing])
        _arrowhead(canvas, centre, tip, 1.3 * radius, INK)
    canvas.polygon(livery.outline(centre, radius), livery.colour, SPACE)
    _tag(canvas, centre, radius, tag, "#000000")


def faint_marker(canvas: Canvas, centre: Point, radius: float, livery: Livery, tag: str = "") -> None:
    """Hollow, for where a unit was last seen."""
    colour = _dimmed(livery.colour)
    canvas.polygon(livery.outline(centre, radius), SPACE, colour, 1.5)
    _tag(canvas, centre, radius, tag, colour)


def _tag(canvas: Canvas, centre: Point, radius: float, tag: str, colour: str) -> None:
    if tag:
        size = round(radius * min(1.2, 1.55 * 20 / text_width(tag, 20)))
        canvas.text(centre, tag, max(6, size), colour)


def health_bar(canvas: Canvas, centre: Point, width: float, health: float) -> None:
    _bar(canvas, centre, width, health, _health_colour(health))


def gauge(canvas: Canvas, centre: Point, width: float, share: float, position: int) -> None:
    """Its colour goes by its position among the unit's gauges."""
    _bar(canvas, centre, width, share, GAUGE_COLOURS[position % len(GAUGE_COLOURS)])


def _bar(canvas: Canvas, centre: Point, width: float, share: float, colour: str) -> None:
    whole = Box.around(centre, width, max(2, min(5, width / 7)))
    canvas.rectangle(whole, FAINT)
    if share > 0:
        canvas.rectangle(whole._replace(right=whole.left + max(1, width * min(1, share))), colour)


def dogfight(canvas: Canvas, box: Box) -> None:
    corners = [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
    canvas.polygon(corners, "#2e1824", DOGFIGHT, 1.5)


def _health_colour(health: float) -> str:
    if health > 2 / 3:
        return HEALTHY
    return HURT if health > 1 / 3 else CRIPPLED


def trail(canvas: Canvas, points: Sequence[Point], radius: float, livery: Livery) -> None:
    """From a hollow marker where the move began, to an arrowhead that stops short of the unit's own."""
    end = points[-1]
    way = list(points)
    clearance = 1.55 * radius
    while way and math.dist(way[-1], end) <= clearance:
        way.pop()
    if not way:
        return
    tip = between(end, way[-1], clearance / math.dist(way[-1], end))
    colour = _dimmed(livery.colour)
    canvas.line([*way, tip], colour, 2)
    canvas.polygon(livery.outline(way[0], max(3, 0.42 * radius)), SPACE, colour, 1.5)
    _arrowhead(canvas, way[-1], tip, max(7, 0.7 * radius), colour)


def _arrowhead(canvas: Canvas, start: Point, tip: Point, length: float, colour: str) -> None:
    start_x, start_y = start
    x, y = tip
    back = math.atan2(start_y - y, start_x - x)
    barbs = [(x + length * math.cos(back + turn), y + length * math.sin(back + turn)) for turn in (-0.5, 0.5)]
    canvas.polygon([tip, *barbs], colour)


def _dimmed(colour: str) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(SPACE), strict=True)
    return "#" + "".join(f"{(2 * bright + dark) // 3:02x}" for bright, dark in channels)


def feature(canvas: Canvas, kind: str, centre: Point, radius: float) -> None:
    """Each fills its cell, so that it still shows around the units there."""
    if kind == "planet":
        x, y = centre
        canvas.circle(centre, 0.92 * radius, "#27608a", "#8fd0ff", 1.5)
        canvas.circle((x - 0.25 * radius, y - 0.2 * radius), 0.4 * radius, "#3d8568")
        canvas.circle((x + 0.35 * radius, y + 0.35 * radius), 0.25 * radius, "#3d8568")
    elif kind == "gate":
        corners = ring(centre, [1.24 * radius] * 4, 45)
        for position, corner in enumerate(corners):
            before, after = (between(corner, corners[(position + step) % 4], 0.32) for step in (-1, 1))
            canvas.line([before, corner, after], "#5ff2e0", max(2, radius / 9))
        canvas.circle(centre, 0.45 * radius, None, "#5ff2e0", 1.5)
    elif kind == "jump point":
        canvas.polygon(ring(centre, [0.98 * radius, 0.6 * radius] * 10), "#4a1f4d", "#ff7bf2", 1.5)
    else:
        canvas.rectangle(Box.around(centre, 2 * radius, 2 * radius), WELL)
