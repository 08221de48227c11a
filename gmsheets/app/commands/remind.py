"""remind: a short post on who has posted for the coming turn, and who is awaited."""

from gmsheets.app.awaited import attendance
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style
from gmsheets.app.result import Result
from gmsheets.core.facts import Wording
from gmsheets.core.report import Block, Line, Report
from gmsheets.workbook.port import Book

_POSTED = Wording("Orders are in from {owners:and}.")
_AWAITED = Wording("Still awaited: {owners:and}.")


def remind(book: Book, style: Style = Style()) -> Result:
    """It is public, so an owner counts only by their units that are not hidden."""
    battle = Battlebook(book)
    standings = [unit for unit in battle.ruleset.roll_call(battle.read_sound().state) if not unit.is_hidden]
    posted, awaited = attendance(battle.ruleset, standings, battle.orders.records, battle.coming_turn)
    blocks: list[Block] = [Line(_POSTED(owners=posted))] if posted else []
    blocks.append(Line(_AWAITED(owners=awaited) if awaited else "Nobody is awaited."))
    title = f"{battle.settings.battle_name}: orders for turn {battle.coming_turn}"
    return battle.result(posts=[style.render(Report(battle.coming_turn, blocks), title, battle.settings)])
