"""What fails as a ship's systems rating falls. Each threshold holds at or below its percentage, and they add up."""

from typing import NamedTuple

from gmsheets.core.facts import Fact
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.tables import Ship


class Threshold(NamedTuple):
    percent: int
    effect: str
    news: str

    def holds(self, ship: Ship) -> bool:
        return ship.systems * 100 <= self.percent * ship.length

    def reason(self, ship: Ship) -> Fact:
        return say.BELOW_THRESHOLD(unit=ship.name, percent=self.percent, news=self.news)


HALF_WEAPONS = Threshold(50, "Half weapons", "half of its weapons are out")
HANGAR = Threshold(40, "No hangar or tractor beams", "its hangar and tractor beams are out")
GENERATORS = Threshold(30, "No shield recharge", "its shield generators are out")
ALL_WEAPONS = Threshold(25, "No weapons", "all of its weapons are out")
HYPERDRIVE = Threshold(15, "No hyperdrive, troops dead", "its hyperdrive is out and life support cannot sustain troops")
SUBLIGHT = Threshold(10, "No sublight drive", "its sublight drive is out")
ESCAPE = Threshold(5, "No self-destruct or escape pods", "its self-destruct and escape pods are out")
LIFE_SUPPORT = Threshold(0, "No life support", "life support has failed and it is adrift")
THRESHOLDS = (HALF_WEAPONS, HANGAR, GENERATORS, ALL_WEAPONS, HYPERDRIVE, SUBLIGHT, ESCAPE, LIFE_SUPPORT)


def in_force(ship: Ship) -> list[Threshold]:
    return [threshold for threshold in THRESHOLDS if threshold.holds(ship)] if HALF_WEAPONS.holds(ship) else []
