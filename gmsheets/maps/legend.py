"""What the shapes on a map mean."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from gmsheets.core.scene import Scene, Token
from gmsheets.maps import symbols
from gmsheets.maps.canvas import INK, MUTED, Box, Canvas, Point, shortened, text_width
from gmsheets.maps.symbols import Livery

Entry = tuple[str, Callable[[Canvas, Point], None]]

_MOST_SIDES = 56
_SIZE = 14
_ROW = 34
_SYMBOL = 48
_MARGIN = 24
_PLAIN = Livery(MUTED, symbols.CIRCLE)


def draw_legend(scene: Scene, liveries: Mapping[str, Livery], width: float, *, stacked: bool) -> Canvas:
    entries = []
    x = float(_MARGIN)
    row = 0
    for text, symbol in _entries(scene, liveries, stacked):
        text = shortened(text, _SIZE, 240)
        needed = _SYMBOL + text_width(text, _SIZE) + 14
        if x + needed > width:
            x = _MARGIN
            row = row + 1
        entries.append((x, _ROW * (row + 0.6), text, symbol))
        x += needed
    canvas = Canvas(width, _ROW * (row + 1.4))
    for x, y, text, symbol in entries:
        symbol(canvas, (x + _SYMBOL - 24, y))
        canvas.text((x + _SYMBOL, y), text, _SIZE, INK, "left")
    return canvas


def _entries(scene: Scene, liveries: Mapping[str, Livery], stacked: bool) -> Iterator[Entry]:
    for side, livery in list(liveries.items())[:_MOST_SIDES]:
        yield side, partial(symbols.marker, radius=11, livery=livery)
    yield from _unit_entries(scene.tokens, stacked)
    yield from _bar_entries(scene.tokens)
    yield from _past_entries(scene.tokens)
    kinds = {feature.kind for feature in scene.features}
    if scene.grid == "bands":
        kinds.add("planet")
    for kind in sorted(kinds):
        yield kind.capitalize(), partial(_sample_feature, kind)


def _unit_entries(tokens: Sequence[Token], stacked: bool) -> Iterator[Entry]:
    if any(token.small for token in tokens):
        yield "Small: fighters or ground forces", partial(symbols.marker, radius=6, livery=_PLAIN)
    if stacked:
        yield "Stack (here of 5)", partial(symbols.marker, radius=12, livery=_PLAIN, tag="x5")
    if any(token.facing for token in tokens):
        yield "Facing", partial(symbols.marker, radius=9, livery=_PLAIN, facing="E")
    if any(token.dogfight for token in tokens):
        yield "Dogfight", _sample_dogfight


def _bar_entries(tokens: Sequence[Token]) -> Iterator[Entry]:
    names = dict.fromkeys(gauge.name for token in tokens for gauge in token.gauges)
    for position, name in enumerate(names):
        yield name, partial(symbols.gauge, width=32, share=0.75, position=position)
    if any(not token.gauges for token in tokens):
        yield "Strength left", partial(symbols.health_bar, width=32, health=0.75)


def _past_entries(tokens: Sequence[Token]) -> Iterator[Entry]:
    """The signs of where a unit has been."""
    if any(token.faint for token in tokens):
        yield "Last seen here", partial(symbols.faint_marker, radius=11, livery=_PLAIN)
    if any(len(token.trail) > 1 for token in tokens):
        yield "Last move", _sample_trail


def _sample_trail(canvas: Canvas, at: Point) -> None:
    x, y = at
    symbols.trail(canvas, [(x - 16, y), (x + 33, y)], 10, _PLAIN._replace(colour=INK))


def _sample_dogfight(canvas: Canvas, at: Point) -> None:
    symbols.dogfight(canvas, Box.around(at, 30, 22))


def _sample_feature(kind: str, canvas: Canvas, at: Point) -> None:
    symbols.feature(canvas, kind, at, 13)
