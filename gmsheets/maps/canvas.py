"""A surface to draw on, in pixels of the finished picture. It is drawn larger and then shrunk, for smooth edges."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from gmsheets.maps import fonts

Point = tuple[float, float]

SPACE = "#10141f"
SHADE = "#171d2c"
RULE = "#303a52"
FAINT = "#4b5773"
MUTED = "#9aa6c0"
INK = "#f2f5fb"
_OVERSIZE = 2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def crossed_by(self, start: Point, end: Point) -> bool:
        points = (between(start, end, step / 40) for step in range(41))
        return any(self.overlaps(Box.around(point, 6, 6)) for point in points)


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self.width = math.ceil(width)
        self.height = math.ceil(height)
        self._image = Image.new("RGB", (self.width * _OVERSIZE, self.height * _OVERSIZE), SPACE)
        self._pen = ImageDraw.Draw(self._image)

    def finished(self) -> Image.Image:
        return self._image.reduce(_OVERSIZE)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        self._pen.line(_enlarged(points), colour, round(width * _OVERSIZE))

    def polygon(self, points: Sequence[Point], fill: str | None, outline: str | None = None, width: float = 1) -> None:
        if fill:
            self._pen.polygon(_enlarged(points), fill)
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def rectangle(self, box: Box, fill: str) -> None:
        self._pen.rectangle([edge * _OVERSIZE for edge in box], fill)

    def circle(
        self, centre: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 1
    ) -> None:
        self._pen.circle(_enlarged([centre])[0], radius * _OVERSIZE, fill, outline, round(width * _OVERSIZE))

    def text(
        self, at: Point, text: str, size: int, colour: str = INK, align: Literal["left", "centre", "right"] = "centre"
    ) -> None:
        """`at` is halfway up the letters."""
        x, y = at
        x -= text_width(text, size) * {"left": 0, "centre": 0.5, "right": 1}[align]
        x *= _OVERSIZE
        baseline = (y + 0.36 * size) * _OVERSIZE
        for run, font in fonts.runs(text, size * _OVERSIZE):
            self._pen.text((x, baseline), run, colour, font, anchor="ls")
            x += font.getlength(run)


def text_width(text: str, size: int) -> float:
    return sum(font.getlength(run) for run, font in fonts.runs(text, size * _OVERSIZE)) / _OVERSIZE


def shortened(text: str, size: int, width: float) -> str:
    """The text, cut to fit. The middle is cut out, since names often differ only at the end."""
    kept = len(text)
    short = text
    while kept > 2 and (too_wide := text_width(short, size) / width) > 1:
        kept = max(2, min(kept - 1, int(kept / too_wide)))
        short = f"{text[: kept - kept // 3].rstrip()}..{text[len(text) - kept // 3 :].lstrip()}"
    return short


def between(start: Point, end: Point, share: float) -> Point:
    """The point that share of the way from `start` to `end`."""
    start_x, start_y = start
    end_x, end_y = end
    return start_x + share * (end_x - start_x), start_y + share * (end_y - start_y)


def ring(centre: Point, radii: Sequence[float], start: float = 0) -> list[Point]:
    """Corners at equal angles and those distances, clockwise from `start` degrees past straight up."""
    angles = (math.radians(start + 360 * corner / len(radii)) for corner in range(len(radii)))
    x, y = centre
    corners = zip(radii, angles, strict=True)
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for radius, angle in corners]


def _enlarged(points: Sequence[Point]) -> list[Point]:
    return [(x * _OVERSIZE, y * _OVERSIZE) for x, y in points]
