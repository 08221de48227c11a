"""map: draw the battle as a picture."""

from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import titled_for
from gmsheets.app.private import find_viewer
from gmsheets.core.problems import Refusal
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.views import View
from gmsheets.files.names import storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.maps import draw
from gmsheets.workbook.port import Book


def write_map(book: Book, private: str = "") -> Path:
    """`private` is the owner whose side's knowledge it shows."""
    battle = Battlebook(book)
    viewer = find_viewer(battle, private, 0)
    whose = "" if viewer == PUBLIC else f", PRIVATE for {storable(viewer.name)}"
    path = book.path.with_name(f"{book.path.stem} map, turn {battle.memory.turn}{whose}.png")
    write_whole(path, draw_map(battle, viewer=viewer))
    return path


def draw_map(battle: Battlebook, turn: int | None = None, viewer: Viewer = PUBLIC) -> bytes:
    """As the sheets stand or, given a turn, as that turn left them."""
    if not battle.ruleset.scenes:
        raise Refusal(f"{battle.ruleset.title} has no positions, so it has no map.")
    state = battle.read_sound(battle.timeline.past(turn).after if turn else None).state
    turn = turn or battle.memory.turn
    view = View(battle.ruleset, state, viewer, battle.timeline.past(turn).report.events if turn else [])
    subject = f"after turn {turn}" if turn else "opening positions"
    scenes = view.scenes()
    sides = {unit.side for unit in view.standings()} | {token.side for scene in scenes for token in scene.tokens}
    title = titled_for(viewer, f"{battle.settings.battle_name}: {subject}")
    return draw(scenes, title, sorted(sides, key=state.first_name))
