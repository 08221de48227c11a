"""A battle's map as a picture."""

from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.problems import Refusal
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.views import View
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.snapshots import as_records
from gmsheets.maps import draw
from gmsheets.workbook.port import Book


def draw_map(battle: Battlebook, turn: int | None = None) -> bytes:
    """As the sheets stand or, given a turn, as that turn left them."""
    ruleset, last = battle.ruleset, battle.memory.turn
    if not ruleset.scenes:
        raise Refusal(f"{ruleset.title} has no positions, so it has no map.")
    past = battle.timeline.turns[(turn or last) - 1].past if last else None
    state = battle.read_sound(as_records(past.after) if past and turn else None).state
    view = View(ruleset, state, PUBLIC, past.report.events if past else [])
    title = f"{battle.settings.battle_name}: " + (f"after turn {turn or last}" if last else "opening positions")
    return draw(view.scenes(), title, sorted({unit.side for unit in view.standings()}, key=state.first_name))


def write_map(book: Book) -> Path:
    battle = Battlebook(book)
    path = book.path.with_name(f"{book.path.stem} map, turn {battle.memory.turn}.png")
    write_whole(path, draw_map(battle))
    return path
