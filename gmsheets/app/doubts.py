"""Warnings grave enough that a command goes on only with the GM's consent."""

from collections.abc import Sequence

from gmsheets.core.parties import lookalikes
from gmsheets.core.problems import Doubt, NeedsGoAhead, Problem
from gmsheets.core.tables import State
from gmsheets.history.working_copy import WorkingCopy


def doubts_about_names(battle: WorkingCopy, state: State) -> list[Doubt]:
    """Sides or players whose names are one slip apart. Those that have been through a turn together are meant."""
    rows = [row for table in state.tables.values() for row in table]
    unsettled = [(names, doubt) for names, doubt in lookalikes(rows) if doubt.text not in battle.memory.accepted]
    return [doubt for names, doubt in unsettled if not names <= battle.timeline.parties]


def settle_doubts(battle: WorkingCopy, *, go_on: bool, others: Sequence[Problem] = ()) -> None:
    """Raises NeedsGoAhead if there are any, unless the GM says to go on. Those accepted are not raised again."""
    warnings = list(dict.fromkeys(battle.findings.warnings))
    doubts = [each for each in warnings if isinstance(each, Doubt) and each.text not in battle.memory.accepted]
    if (doubts or others) and not go_on:
        raise NeedsGoAhead([*doubts, *others])
    battle.memory.accepted += [doubt.text for doubt in doubts]
    battle.findings.warnings = [each for each in warnings if not isinstance(each, Doubt)]
