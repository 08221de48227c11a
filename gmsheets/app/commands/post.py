"""post: print a post again."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style, past_report, write_post
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Report
from gmsheets.workbook.port import Book


def post(book: Book, turn: int | None = None, style: Style = Style(), *, correction: bool = False) -> Result:
    battle = Battlebook(book)
    battle.read_settings(battle.findings)
    battle.findings.refuse_problems()
    if turn is None:
        turn = battle.memory.turn
    report = past_report(battle, turn)
    if correction:
        report = _latest_correction(battle, turn)
    written = write_post(battle, report, style)
    battle.save_only_dice()
    return battle.result(posts=[written])


def _latest_correction(battle: Battlebook, turn: int) -> Report:
    for earlier in range(turn, 0, -1):
        if found := battle.timeline.past(earlier).correction:
            return found
    raise Refusal("No turn has been played again, so there is no correction.")
