"""The list beside a map: each unit's number, name, place and health."""

import math
from collections.abc import Mapping, Sequence

from gmsheets.core.grid import Position
from gmsheets.core.scene import Token
from gmsheets.maps import symbols
from gmsheets.maps.boards import MARGIN
from gmsheets.maps.canvas import INK, MUTED, Canvas, shortened, text_width
from gmsheets.maps.symbols import Livery

_ROW = 28
_SIZE = 14
_NOTE_SIZE = 12
_MOST_COLUMNS = 3
# The widths of a row's parts, at most
_MARKER = 32
_NAME = 170
_PLACE = 66
_BAR = 44
_NOTE = 110


def least_height(tokens: Sequence[Token]) -> float:
    return 2 * MARGIN + _ROW * math.ceil(len(tokens) / _MOST_COLUMNS)


def width(tokens: Sequence[Token], height: float) -> float:
    return math.ceil(len(tokens) / _rows(height)) * sum(_widths(tokens))


def _rows(height: float) -> int:
    return max(1, int(height - 2 * MARGIN) // _ROW)


def _widths(tokens: Sequence[Token]) -> tuple[float, ...]:
    name = min(_NAME, max((text_width(token.name, _SIZE) for token in tokens), default=0))
    note = min(_NOTE, max((text_width(token.note, _NOTE_SIZE) for token in tokens), default=0))
    return _MARKER, name + 12, _PLACE, _BAR + 8, note + 12


def draw_key(canvas: Canvas, left: float, numbers: Mapping[Token, int], liveries: Mapping[str, Livery]) -> None:
    widths = _widths(list(numbers))
    rows = math.ceil(len(numbers) / math.ceil(len(numbers) / _rows(canvas.height)))
    for token, number in numbers.items():
        column, row = divmod(number - 1, rows)
        marker, name, place, bar, note = (left + column * sum(widths) + sum(widths[:part]) for part in range(5))
        y = MARGIN + _ROW * (row + 0.5)
        draw_marker = symbols.faint_marker if token.faint else symbols.marker
        draw_marker(canvas, (marker + 14, y), 9 if token.small else 11, liveries[token.side], str(number))
        canvas.text((name, y), shortened(token.name, _SIZE, _NAME), _SIZE, INK, "left")
        canvas.text((place, y), f"{Position(*token.spot)} {token.facing}", _SIZE, MUTED, "left")
        if not token.faint:
            symbols.health_bar(canvas, (bar + _BAR / 2, y), _BAR, token.health)
        note_colour = MUTED if token.faint else symbols.HURT
        canvas.text((note, y), shortened(token.note, _NOTE_SIZE, _NOTE), _NOTE_SIZE, note_colour, "left")
