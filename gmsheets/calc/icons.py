"""The toolbar's icons: a white sign on a coloured tile, which shows on a light theme and a dark one."""

import io

from PIL import Image, ImageDraw

Stroke = list[tuple[int, int]]
_GRID = 16
_SCALE = 16  # drawn large and shrunk, for smooth edges
_BLUE = "#2F5496"
_GREEN = "#2E7D4F"
_AMBER = "#B36200"
_SIGNS: dict[str, tuple[str, list[Stroke]]] = {
    "paste_orders": (_BLUE, [[(8, 3), (8, 10)], [(5, 7), (8, 10), (11, 7)], [(4, 13), (12, 13)]]),
    "check": (_BLUE, [[(4, 8), (7, 11), (12, 5)]]),
    "attempt": (_BLUE, [[(8, 3), (13, 8), (8, 13), (3, 8), (8, 3)], [(8, 7), (8, 9)]]),
    "resolve": (_GREEN, [[(5, 3), (12, 8), (5, 13), (5, 3)], [(7, 6), (9, 8), (7, 10), (7, 6)]]),
    "copy_post": (_BLUE, [[(6, 6), (13, 6), (13, 13), (6, 13), (6, 6)], [(3, 10), (3, 3), (10, 3)]]),
    "undo": (_AMBER, [[(6, 3), (3, 6), (6, 9)], [(3, 6), (10, 6), (13, 8), (13, 11), (10, 13), (7, 13)]]),
    "map": (_BLUE, [[(3, 8), (5, 4), (11, 4), (13, 8), (11, 12), (5, 12), (3, 8)]]),
}


def has_icon(action: str) -> bool:
    return action in _SIGNS


def icon(action: str, pixels: int) -> bytes:
    """As a PNG."""
    colour, strokes = _SIGNS[action]
    side = _GRID * _SCALE
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), radius=3 * _SCALE, fill=colour)
    for stroke in strokes:
        pen.line([(x * _SCALE, y * _SCALE) for x, y in stroke], fill="white", width=_SCALE * 7 // 4, joint="curve")
    data = io.BytesIO()
    image.resize((pixels, pixels), Image.Resampling.LANCZOS).save(data, "PNG")
    return data.getvalue()
