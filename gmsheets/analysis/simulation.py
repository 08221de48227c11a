"""A battle played many times by the real rules, on dice that have nothing to do with its own."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from gmsheets import rulesets
from gmsheets.core.dice import PostedDice
from gmsheets.core.orders import Order
from gmsheets.core.referee import play_turn
from gmsheets.core.report import Standing
from gmsheets.core.tables import State

LONGEST_BATTLE, LONGEST_LULL = 200, 25  # turns in all, and turns in which nobody is hurt
STALEMATE, NOBODY = "Stalemate", "Nobody is left"


class Trial(NamedTuple):
    game: str
    state: State
    turn: int  # the last one resolved
    orders: list[list[Order]]  # for each pending turn
    posted: PostedDice
    to_the_end: bool
    runs: int
    seed: int


@dataclass
class Sample:
    runs: int = 0
    sums: Counter[tuple[str, str]] = field(default_factory=Counter)  # by unit and measure
    squares: Counter[tuple[str, str]] = field(default_factory=Counter)
    endings: Counter[tuple[str, bool, int]] = field(default_factory=Counter)  # by name, whether a side won, and length

    def add(self, other: "Sample") -> None:
        self.runs += other.runs
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.endings.update(other.endings)


def simulate(trial: Trial) -> Sample:
    ruleset, sample, chance = rulesets.load(trial.game), Sample(trial.runs), random.Random(trial.seed)

    def source(turn: int, unit: str, purpose: str, index: int, sides: int) -> int:
        return chance.randrange(sides) + 1

    for _ in range(trial.runs):
        state, standings, played, lull = trial.state, ruleset.standings(trial.state), 0, 0
        figures: dict[tuple[str, str], float] = {}
        while played < len(trial.orders) or (trial.to_the_end and _goes_on(standings, played, lull)):
            turn = trial.turn + played + 1
            orders = (
                trial.orders[played]
                if played < len(trial.orders)
                else ruleset.policy(state, turn)
                if ruleset.policy
                else []
            )
            state, report, _, _ = play_turn(ruleset, state, orders, turn, source, status=False, posted=trial.posted)
            standings, played, lull = report.standings, played + 1, 0 if report.tallies else lull + 1
            for deed, by, to, amount in () if trial.to_the_end else report.tallies:
                if deed in ("damage", "craft"):
                    for key in ((by, "dealt"), (to, "taken")):
                        figures[key] = figures.get(key, 0) + amount
                else:
                    figures[to, deed] = 1
        sample.sums.update(figures)
        sample.squares.update({key: value * value for key, value in figures.items()})
        sides = _sides(standings)
        sample.endings[
            (min(sides), True, played) if len(sides) == 1 else (STALEMATE if sides else NOBODY, False, played)
        ] += 1
    return sample


def _sides(standings: list[Standing]) -> set[str]:
    return {unit.side for unit in standings if unit.takes_orders}


def _goes_on(standings: list[Standing], played: int, lull: int) -> bool:
    return len(_sides(standings)) > 1 and played < LONGEST_BATTLE and lull < LONGEST_LULL
