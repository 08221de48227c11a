"""The whole picture: a title, each scene under its own, and the legend."""

import math
from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from gmsheets.core.scene import Scene
from gmsheets.maps import symbols
from gmsheets.maps.bands import draw_bands
from gmsheets.maps.boards import Board
from gmsheets.maps.canvas import INK, MUTED, SPACE, Canvas, shortened
from gmsheets.maps.charts import draw_chart, has_stacks
from gmsheets.maps.legend import draw_legend
from gmsheets.maps.symbols import Livery

LONGEST_SIDE = 3600
_LEAST_WIDTH = 640
_MARGIN = 24


def draw(scenes: list[Scene], title: str, sides: list[str]) -> bytes:
    """A PNG. A side's shape and colour depend on its place in `sides`, so give all of the battle's, every turn."""
    liveries = symbols.liveries(_all_sides(scenes, sides))
    across = math.ceil(math.sqrt(len(scenes)))
    boards = [Board.fitted(scene, 1500 if across == 1 else max(1800 / across, 600)) for scene in scenes]
    maps = list(zip(scenes, boards, strict=True))
    panels = [_panel(scene, board, liveries, LONGEST_SIDE // across) for scene, board in maps]
    body = _in_rows(panels, across) if panels else [_caption("There is nothing on the map.", 16, _LEAST_WIDTH, MUTED)]
    width = max(_LEAST_WIDTH, *(row.width for row in body))
    stacked = any(has_stacks(scene, board) for scene, board in maps if scene.grid != "bands")
    legend = draw_legend(scenes, liveries, width, stacked=stacked).finished()
    picture = _joined([_caption(title, 26, width), legend, *body])
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    png = BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def _all_sides(scenes: list[Scene], sides: list[str]) -> list[str]:
    unlisted = {token.side for scene in scenes for token in scene.tokens} - set(sides)
    return [*sides, *sorted(unlisted)]


def _in_rows(panels: Sequence[Image.Image], across: int) -> list[Image.Image]:
    return [_joined(panels[start : start + across], beside=True) for start in range(0, len(panels), across)]


def _panel(scene: Scene, board: Board, liveries: Mapping[str, Livery], longest_side: int) -> Image.Image:
    title = scene.title
    if scene.grid == "bands":
        image = draw_bands(scene, liveries).finished()
    else:
        image = draw_chart(scene, board, liveries).finished()
        columns, rows = scene.size
        if len(board.columns) < columns or len(board.rows) < rows:
            part = f"{board.extent()}, of a map of {columns} x {rows}"
            title = f"{title}: {part}" if title else part
    if title:
        image = _joined([_caption(title, 20, image.width), image])
    image.thumbnail((longest_side, longest_side))
    return image


def _caption(text: str, size: int, width: int, colour: str = INK) -> Image.Image:
    canvas = Canvas(width, 2 * size)
    canvas.text((_MARGIN, 1.2 * size), shortened(text, size, width - 2 * _MARGIN), size, colour, "left")
    return canvas.finished()


def _joined(images: Sequence[Image.Image], *, beside: bool = False) -> Image.Image:
    """One under another, or side by side."""
    widths = [image.width for image in images]
    heights = [image.height for image in images]
    whole = Image.new("RGB", (sum(widths), max(heights)) if beside else (max(widths), sum(heights)), SPACE)
    for position, image in enumerate(images):
        whole.paste(image, (sum(widths[:position]), 0) if beside else (0, sum(heights[:position])))
    return whole
