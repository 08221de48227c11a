"""How the last turn left the units, to tell who has come or gone since. A digest spares most turns the History."""

import hashlib
from collections.abc import Sequence

from gmsheets.core.report import Standing
from gmsheets.core.tables import State
from gmsheets.history.working_copy import WorkingCopy


def digest_of(turn: int, standings: Sequence[Standing]) -> str:
    units = sorted((unit.name, unit.side, unit.is_hidden, unit.can_fight) for unit in standings)
    losses = sorted((unit.name, str(unit.status), unit.seen_by) for unit in standings if unit.lost)
    return f"turn {turn}: " + hashlib.sha256(repr([*units, *losses]).encode(errors="replace")).hexdigest()[:16]


def as_last_turn_left(battle: WorkingCopy, state: State) -> list[Standing] | None:
    """None if that is as they are in `state`, or if there has been no turn."""
    last = battle.memory.turn
    if not last or battle.memory.roll_call == digest_of(last, battle.ruleset.roll_call(state)):
        return None
    return battle.timeline.past(last).report.standings
