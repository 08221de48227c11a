"""A battle as one viewer knows it. A game's status and maps are handed only this, so they cannot leak by forgetting."""

from collections.abc import Sequence

from gmsheets.core.dice import Dice, Roller
from gmsheets.core.events import Event
from gmsheets.core.problems import Findings
from gmsheets.core.report import Block, Report, Standing
from gmsheets.core.ruleset import Aftermath, Ruleset
from gmsheets.core.scene import Scene
from gmsheets.core.tables import State
from gmsheets.core.viewers import Viewer


class View:
    """`events` are those of the turn that left the battle in that state."""

    def __init__(self, ruleset: Ruleset, state: State, viewer: Viewer, events: Sequence[Event] = ()) -> None:
        self._ruleset = ruleset
        self.viewer = viewer
        self.state = state.copy()
        if not viewer.is_gm:
            ruleset.conceal(self.state, viewer)
        self.events = Report(0, list(events)).seen_by(viewer).events

    def standings(self) -> list[Standing]:
        return self._ruleset.standings(self.state)

    def scenes(self) -> list[Scene]:
        return self._ruleset.scenes(self.state, self.events) if self._ruleset.scenes else []

    def status(self, turn: int, dice: Dice) -> list[Block]:
        return self._ruleset.status(self.state, Aftermath(turn, self.events, dice, self.viewer))

    def status_report(self, turn: int, roller: Roller) -> Report:
        """How things stand after that turn, with nothing of what happened in it."""
        dice = Dice(roller, turn, [], Findings())
        return Report(turn, self.status(turn, dice), self.standings(), dice=dice.rolled)
