"""The whole picture of a scene: a title, the legend and the map."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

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
_ROOM = {"hexes": 1500, "squares": 900, "bands": 0}  # in pixels each way, for a board
_SCENE = "gmsheets scene"  # the text in a PNG that holds its scene's title


def draw(scene: Scene | None, title: str, sides: list[str]) -> bytes:
    """A PNG. A side's shape and colour depend on its place in `sides`, so give all of the battle's, every turn."""
    body = _body(scene, sides) if scene else [_caption("There is nothing on the map.", 16, _LEAST_WIDTH, MUTED)]
    picture = _joined([_caption(title, 26, body[0].width), *body])
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    texts = PngInfo()
    texts.add_text(_SCENE, scene.title if scene else "")
    png = BytesIO()
    picture.save(png, "PNG", pnginfo=texts)
    return png.getvalue()


def scene_title_in(path: Path) -> str:
    """Blank if its scene had no title, or if `draw` did not make the file."""
    try:
        with Image.open(path) as picture:
            return str(picture.info.get(_SCENE, ""))
    except (OSError, Image.DecompressionBombError):
        return ""


def _body(scene: Scene, sides: list[str]) -> list[Image.Image]:
    unlisted = {token.side for token in scene.tokens} - set(sides)
    liveries = symbols.liveries([*sides, *sorted(unlisted)])
    board = Board.fitted(scene, _ROOM[scene.grid])
    panel = _panel(scene, board, liveries)
    stacked = scene.grid != "bands" and has_stacks(scene, board)
    legend = draw_legend(scene, liveries, max(_LEAST_WIDTH, panel.width), stacked=stacked)
    return [legend.finished(), panel]


def _panel(scene: Scene, board: Board, liveries: Mapping[str, Livery]) -> Image.Image:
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
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return image


def _caption(text: str, size: int, width: int, colour: str = INK) -> Image.Image:
    canvas = Canvas(width, 2 * size)
    canvas.text((_MARGIN, 1.2 * size), shortened(text, size, width - 2 * _MARGIN), size, colour, "left")
    return canvas.finished()


def _joined(images: Sequence[Image.Image]) -> Image.Image:
    """One under another."""
    whole = Image.new("RGB", (max(image.width for image in images), sum(image.height for image in images)), SPACE)
    top = 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return whole
