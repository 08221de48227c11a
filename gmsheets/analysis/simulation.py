"""A battle played many times by the real rules, on dice that have nothing to do with its own."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from gmsheets import rulesets
from gmsheets.core.dice import PostedDice, Roller
from gmsheets.core.news import fighting_sides
from gmsheets.core.orders import Order
from gmsheets.core.referee import play_turn
from gmsheets.core.report import Tally
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State

LONGEST_BATTLE = 200  # turns
LONGEST_LULL = 25  # turns in which nobody is hurt
STALEMATE = "Stalemate"
NOBODY = "Nobody is left"
DEALT = "dealt"
TAKEN = "taken"

Figures = dict[tuple[str, str], float]
"""By unit and measure: DEALT, TAKEN, or a deed that befell it."""


class Ending(NamedTuple):
    name: str  # the side that won, or STALEMATE or NOBODY
    is_win: bool
    turns: int


class Trial(NamedTuple):
    game: str
    state: State
    turn: int  # the last one resolved
    orders: list[list[Order]]  # for each pending turn
    posted: PostedDice
    to_the_end: bool
    runs: int = 1
    seed: int = 0


@dataclass
class Sample:
    runs: int = 0
    sums: Counter[tuple[str, str]] = field(default_factory=Counter)  # by unit and measure
    squares: Counter[tuple[str, str]] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)

    def add(self, other: "Sample") -> None:
        self.runs += other.runs
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.endings.update(other.endings)


def simulate(trial: Trial) -> Sample:
    ruleset = rulesets.load(trial.game)
    chance = random.Random(trial.seed)

    def roller(turn: int, unit: str, purpose: str, index: int, sides: int) -> int:
        return chance.randrange(sides) + 1

    sample = Sample(trial.runs)
    for _ in range(trial.runs):
        play = _Play(ruleset, trial, roller)
        for orders in trial.orders:
            play.turn(orders)
        if trial.to_the_end:
            play.to_the_end()
        else:
            sample.sums.update(play.figures)
            sample.squares.update({key: figure**2 for key, figure in play.figures.items()})
        sample.endings[play.ending] += 1
    return sample


class _Play:
    """One way that the battle could go."""

    def __init__(self, ruleset: Ruleset, trial: Trial, roller: Roller) -> None:
        self._ruleset = ruleset
        self._trial = trial
        self._roller = roller
        self._state = trial.state
        self._standings = ruleset.standings(trial.state)
        self._played = 0
        self._lull = 0
        self.figures: Figures = {}

    @property
    def _coming_turn(self) -> int:
        return self._trial.turn + self._played + 1

    @property
    def _sides_left(self) -> set[str]:
        return fighting_sides(self._standings)

    def turn(self, orders: list[Order]) -> None:
        outcome = play_turn(
            self._ruleset, self._state, orders, self._coming_turn, self._roller, status=False, posted=self._trial.posted
        )
        self._state = outcome.state
        self._standings = outcome.report.standings
        self._played += 1
        self._lull = 0 if outcome.report.tallies else self._lull + 1
        for tally in outcome.report.tallies:
            self._count(tally)

    def _count(self, tally: Tally) -> None:
        if tally.deed in ("damage", "craft"):
            for key in ((tally.by, DEALT), (tally.to, TAKEN)):
                self.figures[key] = self.figures.get(key, 0) + tally.amount
        else:
            self.figures[tally.to, tally.deed] = 1

    def to_the_end(self) -> None:
        assert self._ruleset.policy
        while len(self._sides_left) > 1 and self._played < LONGEST_BATTLE and self._lull < LONGEST_LULL:
            self.turn(self._ruleset.policy(self._state, self._coming_turn))

    @property
    def ending(self) -> Ending:
        sides = self._sides_left
        if len(sides) == 1:
            return Ending(sides.pop(), True, self._played)
        return Ending(STALEMATE if sides else NOBODY, False, self._played)
