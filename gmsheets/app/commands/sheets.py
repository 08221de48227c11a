"""sheets: write each owner a turn sheet."""

from collections.abc import Iterable
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.result import Result
from gmsheets.core.names import Names
from gmsheets.core.orders import Slot
from gmsheets.core.problems import Findings, Place
from gmsheets.core.referee import status_report
from gmsheets.core.report import Block, Report, viewer_for
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role
from gmsheets.core.values import plural
from gmsheets.files.names import FORBIDDEN, check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.working_copy import Rosters
from gmsheets.orders.issuing import Issue, build_turn_sheet
from gmsheets.orders.sources import read_source
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.port import Book


def write_turn_sheets(book: Book, folder: Path) -> Result:
    check_storable(folder)
    battle = Battlebook(book)
    ruleset = battle.ruleset
    rosters = battle.read_sound()
    posted = _last_posted(battle, rosters)
    battle.save_only_dice()
    owners = sorted({unit.owner for unit in ruleset.standings(rosters.state) if not unit.lost})
    written = 0
    for owner, name in _file_names(owners, battle.coming_turn).items():
        path = folder / name
        if path.exists() and read_source(path, ORDERS, ruleset.turn_sheet_columns, ["Action"], Findings()).records:
            battle.findings.warn(Place(name), "it has orders in it, so it was left as it is.")
        else:
            write_whole(path, build_turn_sheet(ruleset, _issue(battle, rosters, owner, posted)))
            written += 1
    return battle.result(f"Wrote {plural(written, 'turn sheet')} for turn {battle.coming_turn} in {folder}")


def _file_names(owners: list[str], turn: int) -> dict[str, str]:
    """No two differ only in case, which Windows and macOS ignore."""
    names = {}
    taken = set[str]()
    for owner in owners:
        stem = f"Turn {turn} - " + FORBIDDEN.sub("_", owner).rstrip(". ")
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        names[owner] = f"{stem}.xlsx"
    return names


def _last_posted(battle: Battlebook, rosters: Rosters) -> Report:
    """Before the first turn, that is the opening status. After an undo to the start, it is that as it was."""
    if battle.memory.turn:
        return battle.timeline.past(battle.memory.turn).report
    if battle.memory.is_replaying:
        rosters = battle.read_sound(battle.timeline.latest[1].past.before)
    return status_report(battle.ruleset, rosters.state, 0, battle.dice())


def _issue(battle: Battlebook, rosters: Rosters, owner: str, posted: Report) -> Issue:
    """Their own units as they are now, and all else as the last post showed it."""
    ruleset = battle.ruleset
    viewer = viewer_for(owner, ruleset.standings(rosters.state))
    now = status_report(ruleset, rosters.state, battle.memory.turn, battle.dice(), viewer)
    status = Report(now.turn, [*_tables_of(now, owner), *_tables_of(posted, "")])
    own = [unit.name for unit in now.standings if unit.owner == owner and not unit.lost]
    targets = [unit.name for unit in posted.standings if unit.targetable]
    choices = _choices(ruleset, rosters.names, own, list(dict.fromkeys(targets + own)))
    return Issue(rosters.state.settings.battle_name, owner, status, choices)


def _tables_of(report: Report, owner: str) -> list[Block]:
    """With only that owner's rows. Those with no owner concern everybody."""
    cut = (table._replace(rows=tuple(row for row in table.rows if row.owner == owner)) for table in report.tables)
    return [table for table in cut if table.rows]


def _choices(ruleset: Ruleset, names: Names, own: list[str], targets: list[str]) -> dict[str, list[str]]:
    actions = [action for action in ruleset.all_actions.values() if not action.gm]
    return {
        "Unit": own,
        "Action": [action.name for action in actions],
        "Target": targets + _offered(ruleset, names, (action.target for action in actions)),
        "With": _offered(ruleset, names, (action.with_ for action in actions)),
    }


def _offered(ruleset: Ruleset, names: Names, slots: Iterable[Slot | None]) -> list[str]:
    """Fixed words and catalogues. The battle's own lists, such as its systems, may not be known to the players."""
    catalogues = ruleset.titles(Role.CATALOGUE)
    offered: list[str] = []
    for slot in filter(None, slots):
        offered += slot.kind.words
        offered += (name for title in slot.kind.tables if title in catalogues for name in names[title].names.values())
    return list(dict.fromkeys(offered))
