"""Units that were entered after a turn was first played. They stay out of its replay, unless an order names them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Place
from gmsheets.core.tables import Role
from gmsheets.core.values import listed
from gmsheets.history.snapshots import Change, Snapshot, shown
from gmsheets.history.working_copy import WorkingCopy


@contextmanager
def without_newcomers(
    battle: WorkingCopy, turn: int, orders: Iterable[Order], last_played: Snapshot | None
) -> Iterator[bool]:
    """Takes them off the sheets for the length of the block, and says whether there are any.

    `last_played` is how this same resolve left the turn before, if it played that.
    """
    named = {fold(name) for order in orders for name in (order.unit, order.target)}
    newcomers = [each for each in _newcomers(battle, turn, last_played) if each.key not in named]
    away = _take_away(battle, newcomers) if newcomers else []
    if away:
        names = listed([shown(each.after.cells.get("Name")) for each in away if each.after])
        text = f"Left out of the replay, as newer than its turns: {names}."
        battle.findings.warn(Place(), f"{text} To bring a unit in, undo and give it an order, such as Hold.")
    yield bool(newcomers)
    if away:
        battle.apply(away)


def _newcomers(battle: WorkingCopy, turn: int, last_played: Snapshot | None) -> Iterator[Change]:
    if turn > battle.memory.rerun_until:
        return
    timeline = battle.timeline
    original = timeline.latest[turn].past.before
    earlier = last_played or (timeline.turns[-1].past.after if timeline.turns else original)
    now = battle.snapshot()
    for title in battle.ruleset.titles(Role.ROSTER, Role.LIST):
        has_row_vanished = bool((original[title].keys() & earlier[title].keys()) - now[title].keys())
        if has_row_vanished:
            continue  # a new name may then be that row, retyped
        for key, row in now[title].items():
            if key not in original[title] and key not in earlier[title]:
                yield Change(title, key, "", None, row)


def _take_away(battle: WorkingCopy, newcomers: list[Change]) -> list[Change]:
    """All but those that a row which stays has need of, as a squadron needs its carrier."""
    if _try_without(battle, newcomers):
        return newcomers
    away: list[Change] = []
    while spared := [each for each in newcomers if each not in away and _try_without(battle, [each])]:
        away += spared
    return away


def _try_without(battle: WorkingCopy, rows: list[Change]) -> bool:
    """They are put back if the rosters cannot be read without them."""
    battle.apply([each._replace(after=None) for each in rows])
    if battle.read().findings.problems:
        battle.apply(rows)
        return False
    return True
