"""post: print a post again."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style, past_report, require_resolved, write_post
from gmsheets.app.private import correction_for, find_viewer
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.history.timeline import Entry
from gmsheets.workbook.port import Book


def post(
    book: Book, turn: int | None = None, style: Style = Style(), *, correction: bool = False, private: str = ""
) -> Result:
    """`private` is the owner whose side's knowledge it shows."""
    battle = Battlebook(book)
    battle.read_settings(battle.findings)
    battle.findings.refuse_problems()
    if turn is None:
        turn = battle.memory.turn
    require_resolved(battle, turn)
    viewer = find_viewer(battle, private, turn)
    if correction:
        report = correction_for(viewer, battle, _latest_replay(battle, turn))
    else:
        report = past_report(battle, turn, viewer)
    written = write_post(battle, report, style, viewer)
    battle.save_only_dice()
    return battle.result(posts=[written])


def _latest_replay(battle: Battlebook, turn: int) -> Entry:
    for entry in reversed(battle.timeline.turns[:turn]):
        if entry.past.correction:
            return entry
    raise Refusal("No turn has been played again, so there is no correction.")
