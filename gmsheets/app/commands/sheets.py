"""Write each owner a turn sheet."""

import re
from collections.abc import Iterable
from pathlib import Path

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.core.names import Names
from gmsheets.core.orders import Slot
from gmsheets.core.problems import Findings, Place
from gmsheets.core.referee import status_report
from gmsheets.core.report import Block, Report
from gmsheets.core.tables import Role
from gmsheets.core.values import plural
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.snapshots import as_records
from gmsheets.orders.issuing import Issue, build_turn_sheet
from gmsheets.orders.sources import read_source
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.port import Book


def send(book: Book, folder: Path) -> Result:
    battle = Battlebook(book)
    ruleset, (_, state, names), turn = battle.ruleset, battle.read_sound(), battle.memory.turn
    status = status_report(ruleset, state, turn, battle.dice())
    battle.save_only_dice()
    posted = _last_posted(battle) or status
    actions = [action for action in ruleset.all_actions.values() if not action.gm]
    units = [unit for unit in status.standings if not unit.lost]
    written, taken = 0, set[str]()
    for owner in sorted({unit.owner for unit in units}):
        own = [unit.name for unit in units if unit.owner == owner]
        visible = list(dict.fromkeys([*(unit.name for unit in posted.standings if unit.targetable), *own]))
        choices = {
            "Unit": own,
            "Action": [action.name for action in actions],
            "Target": visible + _offered(battle, names, (action.target for action in actions)),
            "With": _offered(battle, names, (action.with_ for action in actions)),
        }
        stem = f"Turn {turn + 1} - " + re.sub(r'[<>:"/\\|?*]', "_", owner).rstrip(". ")
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        path = folder / f"{stem}.xlsx"
        if path.exists() and read_source(path, ORDERS, ruleset.turn_sheet_columns, ["Action"], Findings()).records:
            battle.findings.warn(Place(path.name), "it has orders in it, so it was left as it is.")
        else:
            issue = Issue(state.settings.battle_name, owner, _known_to(owner, status, posted), choices)
            write_whole(path, build_turn_sheet(ruleset, issue))
            written += 1
    return battle.result(f"Wrote {plural(written, 'turn sheet')} for turn {turn + 1} in {folder}")


def _last_posted(battle: Battlebook) -> Report | None:
    """After an undo to the start, the opening status as it was."""
    if battle.memory.turn:
        return battle.timeline.turns[-1].past.report
    if battle.memory.rerun_until:
        opening = battle.read_sound(as_records(battle.timeline.latest[1].past.before)).state
        return status_report(battle.ruleset, opening, 0, battle.dice())
    return None


def _known_to(owner: str, status: Report, posted: Report) -> Report:
    """Their own units as they are now, and all else as the last post showed it."""

    def tables(report: Report, row_owner: str) -> list[Block]:
        found = report.tables
        cut = (each._replace(rows=tuple(row for row in each.rows if row.owner == row_owner)) for each in found)
        return [table for table in cut if table.rows]

    return Report(status.turn, [*tables(status, owner), *tables(posted, "")])


def _offered(battle: Battlebook, names: Names, slots: Iterable[Slot | None]) -> list[str]:
    """Fixed words and catalogues. The battle's own lists, such as its systems, may not be known to the players."""
    catalogues = battle.ruleset.titles(Role.CATALOGUE)
    offered: list[str] = []
    for slot in filter(None, slots):
        offered += slot.kind.words
        offered += (name for title in slot.kind.tables if title in catalogues for name in names[title].names.values())
    return list(dict.fromkeys(offered))
