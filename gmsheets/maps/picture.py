"""The whole picture: a title, each scene under its own, and the legend."""

import math
from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from gmsheets.core.scene import Scene
from gmsheets.maps import symbols
from gmsheets.maps.bands import draw_bands
from gmsheets.maps.canvas import INK, MUTED, SPACE, Canvas, shortened
from gmsheets.maps.charts import draw_chart, has_stacks
from gmsheets.maps.grids import Grid
from gmsheets.maps.legend import draw_legend
from gmsheets.maps.symbols import Livery

LONGEST_SIDE = 3600
_LEAST_WIDTH, _MARGIN = 640, 24


def draw(scenes: list[Scene], title: str, sides: list[str]) -> bytes:
    """A PNG. A side's shape and colour depend on its place in `sides`, so give all of the battle's, every turn."""
    unlisted = {token.side for scene in scenes for token in scene.tokens} - set(sides)
    liveries = symbols.liveries([*sides, *sorted(unlisted)])
    across = math.ceil(math.sqrt(len(scenes)))
    grids = [Grid.fitted(scene, 1500 if across == 1 else max(1800 / across, 600)) for scene in scenes]
    panels = [_panel(scene, grid, liveries, LONGEST_SIDE // across) for scene, grid in zip(scenes, grids, strict=True)]
    rows = [_joined(panels[start : start + across], beside=True) for start in range(0, len(panels), across or 1)]
    body = rows or [_caption("There is nothing on the map.", 16, _LEAST_WIDTH, MUTED)]
    width = max(_LEAST_WIDTH, *(row.width for row in body))
    stacked = any(has_stacks(scene, grid) for scene, grid in zip(scenes, grids, strict=True) if scene.grid != "bands")
    legend = draw_legend(scenes, liveries, width, stacked=stacked).finished()
    picture = _joined([_caption(title, 26, width), legend, *body])
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    png = BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def _panel(scene: Scene, grid: Grid, liveries: Mapping[str, Livery], longest_side: int) -> Image.Image:
    title = scene.title
    if scene.grid == "bands":
        image = draw_bands(scene, liveries).finished()
    else:
        image = draw_chart(scene, grid, liveries).finished()
        if len(grid.columns) < scene.size[0] or len(grid.rows) < scene.size[1]:
            part = f"{grid.extent()}, of a map of {scene.size[0]} x {scene.size[1]}"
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
    widths, heights = [image.width for image in images], [image.height for image in images]
    whole = Image.new("RGB", (sum(widths), max(heights)) if beside else (max(widths), sum(heights)), SPACE)
    for position, image in enumerate(images):
        whole.paste(image, (sum(widths[:position]), 0) if beside else (0, sum(heights[:position])))
    return whole
