"""A battle as one viewer knows it. A game's status and maps are handed only this, so they cannot leak by forgetting."""

from collections.abc import Sequence
from itertools import product

from gmsheets.core.dice import Dice, Roller
from gmsheets.core.events import Event
from gmsheets.core.names import UnitName
from gmsheets.core.news import is_decided
from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.problems import Findings
from gmsheets.core.report import Block, Report, Standing
from gmsheets.core.ruleset import Aftermath, Ruleset
from gmsheets.core.scene import Scene
from gmsheets.core.tables import Column, Row, State, Use
from gmsheets.core.viewers import Viewer


class View:
    """`events` are those of the turn that left the battle in that state."""

    def __init__(self, ruleset: Ruleset, state: State, viewer: Viewer, events: Sequence[Event] = ()) -> None:
        self._ruleset = ruleset
        self.viewer = viewer
        self._standings = ruleset.roll_call(state)
        self.state = state.copy()
        if not viewer.is_gm:
            forget(ruleset, self.state, {unit.name for unit in self._standings if not unit.is_known_to(viewer)})
            _keep_own_plans(ruleset, self.state, viewer)
            ruleset.conceal(self.state, viewer)
        self.events = Report(0, list(events)).seen_by(viewer).events

    def standings(self) -> list[Standing]:
        return [unit for unit in self._standings if unit.is_seen_by(self.viewer)]

    def scenes(self) -> list[Scene]:
        return self._ruleset.scenes(self.state, self.events) if self._ruleset.scenes else []

    def status(self, turn: int, dice: Dice) -> list[Block]:
        is_over = not self._ruleset.is_open_ended and is_decided(self._standings)
        return self._ruleset.status(self.state, Aftermath(turn, self.events, dice, self.viewer, is_over))

    def status_report(self, turn: int, roller: Roller) -> Report:
        """How things stand after that turn, with nothing of what happened in it."""
        dice = Dice(roller, turn, [], Findings())
        return Report(turn, self.status(turn, dice), self.standings(), dice=dice.rolled)


def forget(ruleset: Ruleset, state: State, unknown: set[str]) -> None:
    """Those units go, with each row that cannot do without one. Any other cell that names one is blank."""
    if not unknown:
        return
    for table in ruleset.tables:
        needed = [column for column in table.columns if column.use is Use.REQUIRED]
        rows = state.rows(table)
        rows[:] = [row for row in rows if not any(_is_among(getattr(row, each.field), unknown) for each in needed)]
        for row, column in product(rows, table.columns):
            _forget_in_cell(row, column, unknown)


def _forget_in_cell(row: Row, column: Column, unknown: set[str]) -> None:
    value = getattr(row, column.field)
    if _is_among(value, unknown):
        row.clear(column.field)
    elif type(value) is tuple:
        setattr(row, column.field, tuple(each for each in value if not _is_among(each, unknown)))


def _is_among(value: object, units: set[str]) -> bool:
    return isinstance(value, UnitName) and value in units


def _keep_own_plans(ruleset: Ruleset, state: State, viewer: Viewer) -> None:
    if ruleset.has_standing_orders and (rows := state.rows(STANDING_ORDERS)):
        owners = ruleset.owners(state)
        players = (row for row in rows if not ruleset.all_actions[row.action].gm)
        rows[:] = [row for row in players if viewer.is_among([owners[row.unit]])]
