"""What fails as a ship's systems rating falls. Each threshold holds at or below its percentage, and they add up."""

from fractions import Fraction
from typing import NamedTuple

from gmsheets.core.facts import Fact
from gmsheets.core.problems import Findings, Place
from gmsheets.core.tables import State
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.tables import THRESHOLDS, Ship, System


class Failure(NamedTuple):
    effect: str  # for the Effects column
    news: str  # for the post


_FAILURES = {
    System.HALF_WEAPONS: Failure("Half weapons", "half of its weapons are out"),
    System.HANGAR: Failure("No hangar or tractor beams", "its hangar and tractor beams are out"),
    System.GENERATORS: Failure("No shield recharge", "its shield generators are out"),
    System.ALL_WEAPONS: Failure("No weapons", "all of its weapons are out"),
    System.HYPERDRIVE: Failure(
        "No hyperdrive, troops dead", "its hyperdrive is out and life support cannot sustain troops"
    ),
    System.SUBLIGHT: Failure("No sublight drive", "its sublight drive is out"),
    System.ESCAPE: Failure("No self-destruct or escape pods", "its self-destruct and escape pods are out"),
    System.LIFE_SUPPORT: Failure("No life support", "life support has failed and it is adrift"),
}


class Thresholds:
    """One battle's, from its Thresholds sheet. A system with no percentage there never fails."""

    def __init__(self, state: State) -> None:
        self.percents = {row.name: row.percent for row in state.rows(THRESHOLDS) if row.percent is not None}
        self.percents[System.LIFE_SUPPORT] = Fraction(0)
        listed = [system for system in System if system in self.percents]
        self._highest_first = sorted(listed, key=lambda system: -self.percents[system])

    def has_failed(self, ship: Ship, system: System) -> bool:
        return system in self.percents and ship.systems * 100 <= self.percents[system] * ship.length

    def failed(self, ship: Ship) -> list[System]:
        """In the order in which they fail."""
        if not self.has_failed(ship, self._highest_first[0]):
            return []
        return [system for system in self._highest_first if self.has_failed(ship, system)]

    def reason(self, ship: Ship, system: System) -> Fact:
        return say.BELOW_THRESHOLD(unit=ship.name, percent=self.percents.get(system), news=news_of(system))


def effect_of(system: System) -> str:
    return _FAILURES[system].effect


def news_of(system: System) -> str:
    return _FAILURES[system].news


def check_thresholds(state: State, findings: Findings) -> None:
    """'Hangar' and 'Hangars' are one threshold, which may have only one row."""
    firsts: dict[System, Place] = {}
    for row in state.rows(THRESHOLDS):
        if row.name in firsts:
            findings.problem(row.cell("Name"), f"{row.name} is also at {firsts[row.name]}. Delete one of the rows.")
        else:
            firsts[row.name] = row.cell("Name")
