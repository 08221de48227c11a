"""map: draw the battle as a picture."""

from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.problems import Refusal
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.views import View
from gmsheets.files.safekeeping import write_whole
from gmsheets.maps import draw
from gmsheets.workbook.port import Book


def write_map(book: Book) -> Path:
    battle = Battlebook(book)
    path = book.path.with_name(f"{book.path.stem} map, turn {battle.memory.turn}.png")
    write_whole(path, draw_map(battle))
    return path


def draw_map(battle: Battlebook, turn: int | None = None) -> bytes:
    """As the sheets stand or, given a turn, as that turn left them."""
    if not battle.ruleset.scenes:
        raise Refusal(f"{battle.ruleset.title} has no positions, so it has no map.")
    state = battle.read_sound(battle.timeline.past(turn).after if turn else None).state
    turn = turn or battle.memory.turn
    view = View(battle.ruleset, state, PUBLIC, battle.timeline.past(turn).report.events if turn else [])
    subject = f"after turn {turn}" if turn else "opening positions"
    sides = sorted({unit.side for unit in view.standings()}, key=state.first_name)
    return draw(view.scenes(), f"{battle.settings.battle_name}: {subject}", sides)
