"""sheets: write each owner a turn sheet."""

import copy
from collections.abc import Callable, Iterable
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.result import Result
from gmsheets.core.names import Names
from gmsheets.core.orders import OTHERWISE, REPEAT, STANDING_ORDERS, Slot
from gmsheets.core.problems import Findings, Place
from gmsheets.core.referee import status_report
from gmsheets.core.report import StatusRow, StatusTable, viewer_for
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role, State
from gmsheets.core.values import plural
from gmsheets.core.viewers import Viewer
from gmsheets.core.views import View
from gmsheets.files.names import check_storable, storable_apart
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.working_copy import Rosters
from gmsheets.orders.armament import weapon_tables
from gmsheets.orders.issuing import Issue, build_turn_sheet
from gmsheets.orders.sources import read_source
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.port import Book


def write_turn_sheets(book: Book, folder: Path) -> Result:
    check_storable(folder)
    battle = Battlebook(book)
    ruleset = battle.ruleset
    rosters = battle.read_sound()
    posted = _as_last_posted(battle, rosters)
    battle.dice()  # a sheet may show a die, so the seed must be saved first
    battle.save_only_dice()
    owners = sorted({unit.owner for unit in ruleset.standings(rosters.state) if not unit.lost})
    written = 0
    for owner, stem in storable_apart(owners).items():
        path = folder / f"Turn {battle.coming_turn} - {stem}.xlsx"
        if path.exists() and read_source(path, ORDERS, ruleset.turn_sheet_columns, ["Action"], Findings()).records:
            battle.findings.warn(Place(path.name), "it has orders in it, so it was left as it is.")
        else:
            write_whole(path, build_turn_sheet(ruleset, _issue(battle, rosters, posted, owner)))
            written += 1
    return battle.result(f"Wrote {plural(written, 'turn sheet')} for turn {battle.coming_turn} in {folder}")


def _as_last_posted(battle: Battlebook, rosters: Rosters) -> State:
    """Before the first turn, that is the opening status. After an undo to the start, it is that as it was."""
    if battle.memory.turn:
        return battle.read_sound(battle.timeline.past(battle.memory.turn).after).state
    if battle.memory.is_replaying:
        return battle.read_sound(battle.timeline.latest[1].past.before).state
    return rosters.state


def _issue(battle: Battlebook, rosters: Rosters, posted: State, owner: str) -> Issue:
    """Their own units as they are now, and all else as their side's last post showed it."""
    ruleset = battle.ruleset
    turn = battle.memory.turn
    viewer = viewer_for(owner, ruleset.standings(rosters.state))
    view = View(ruleset, _with_enemies_as_posted(ruleset, rosters.state, posted, viewer), viewer)
    now = view.status_report(turn, battle.dice())
    then = status_report(ruleset, posted, turn, battle.dice(), viewer)
    own_tables = [
        *_cut(now.tables, lambda row: row.owner == owner),
        *_cut([_standing_orders(ruleset, view.state)], lambda row: row.owner == owner),
        *_cut(then.tables, lambda row: not row.owner),
    ]
    other_tables = _cut(then.tables, lambda row: row.owner not in ("", owner))
    own = [unit.name for unit in now.standings if unit.owner == owner and not unit.lost]
    targets = [unit.name for unit in then.standings if unit.targetable]
    choices = _choices(ruleset, rosters.names, own, list(dict.fromkeys(targets + own)))
    weapons = weapon_tables(ruleset, view.state, owner, own)
    return Issue(rosters.state.settings.battle_name, owner, turn + 1, own_tables, weapons, other_tables, choices)


def _with_enemies_as_posted(ruleset: Ruleset, now: State, posted: State, viewer: Viewer) -> State:
    """A unit's own row may tell of its enemies, as a range does. One that no post has shown counts as hidden."""
    mixed = now.copy()
    as_posted = {unit.name: unit for unit in ruleset.units(posted)}
    for title in ruleset.titles(Role.ROSTER):
        rows = mixed.tables[title]
        for at, unit in enumerate(rows):
            if viewer.is_among([unit.owner]):
                continue
            earlier = as_posted.get(unit.name)
            if earlier and earlier.owner == unit.owner:
                rows[at] = copy.copy(earlier)
            else:
                unit.hidden = True
    return mixed


def _standing_orders(ruleset: Ruleset, state: State) -> StatusTable:
    owners = ruleset.owners(state)
    orders = state.rows(STANDING_ORDERS) if ruleset.has_standing_orders else []
    rows = tuple(
        StatusRow(owners[each.unit], (each.unit, each.action, each.target, each.with_, each.count, each.otherwise))
        for each in orders
    )
    title = "Standing orders: each goes on until you give its unit another order"
    return StatusTable(title, ("Unit", "Action", "Target", "With", "Count", "Otherwise"), rows)


def _cut(tables: list[StatusTable], is_wanted: Callable[[StatusRow], bool]) -> list[StatusTable]:
    cut = (table._replace(rows=tuple(filter(is_wanted, table.rows))) for table in tables)
    return [table for table in cut if table.rows]


def _choices(ruleset: Ruleset, names: Names, own: list[str], targets: list[str]) -> dict[str, list[str]]:
    actions = [action for action in ruleset.all_actions.values() if not action.gm]
    return {
        "Unit": own,
        "Action": [action.name for action in actions],
        "Target": targets + _offered(ruleset, names, (action.target for action in actions)),
        "With": _offered(ruleset, names, (action.with_ for action in actions)),
        OTHERWISE: targets,
        REPEAT: ["Yes", "No"],
    }


def _offered(ruleset: Ruleset, names: Names, slots: Iterable[Slot | None]) -> list[str]:
    """Fixed words and catalogues. The battle's own lists, such as its systems, may not be known to the players."""
    catalogues = ruleset.titles(Role.CATALOGUE)
    offered: list[str] = []
    for slot in filter(None, slots):
        offered += slot.kind.words
        offered += (name for title in slot.kind.tables if title in catalogues for name in names[title].names.values())
    return list(dict.fromkeys(offered))
