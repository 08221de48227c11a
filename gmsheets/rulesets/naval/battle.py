"""A battle while a turn is played, and what is remembered for the length of one post."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require_hostile
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.systems import Thresholds
from gmsheets.rulesets.naval.tables import (
    FIGHTER_TYPES,
    LOCATIONS,
    SHIPS,
    SQUADRONS,
    WEAPONS,
    Settings,
    Ship,
    Squadron,
    Status,
    System,
    Unit,
)

U = TypeVar("U", Ship, Squadron)


@dataclass
class PostSoFar:
    waiting: dict[str, list[Order]] = field(default_factory=lambda: defaultdict(list))  # each unit's rows to come
    spent: dict[str, Fact] = field(default_factory=dict)  # units that may do no more, and why
    done: Counter[tuple[str, str]] = field(default_factory=Counter)  # by unit and action
    fired: Counter[tuple[str, str]] = field(default_factory=Counter)  # by ship and weapon
    flak: dict[tuple[str, str], Fraction] = field(default_factory=dict)  # craft hit, by ship and squadron
    ambushed: dict[int, str] = field(default_factory=dict)  # the attacked side of each dogfight that opened


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.state = state
        self.turn = turn
        self.settings: Settings = state.settings
        self.ships = state.named(SHIPS)
        self.squadrons = state.named(SQUADRONS)
        self.weapons = state.named(WEAPONS)
        self.types = state.named(FIGHTER_TYPES)
        self.thresholds = Thresholds(state)
        self.units: dict[str, Unit] = {**self.ships, **self.squadrons}
        self.post = PostSoFar()
        # A hangar's limits last the turn, since an ally's squadrons may use it in another post.
        self.handled = Counter[tuple[str, str]]()  # squadrons, by ship and Launch or Recover
        self.just_arrived = set[str]()
        self.tugs = {ship.towing: ship for ship in self.ships.values() if ship.towing}
        self.hangars: dict[str, list[Squadron]] = defaultdict(list)
        self.dogfights: dict[int, list[Squadron]] = defaultdict(list)
        for squadron in self.squadrons.values():
            if squadron.status is Status.DOCKED:
                self.hangars[squadron.carrier].append(squadron)
            elif squadron.dogfight:
                self.dogfights[squadron.dogfight].append(squadron)

    def in_order_of_name(self, squadrons: list[Squadron]) -> list[Squadron]:
        return sorted(squadrons, key=lambda squadron: self.state.rank(squadron.name))

    def unit(self, name: str, kind: type[U]) -> U:
        unit = self.units[name]
        if not isinstance(unit, kind):
            raise Forbidden(say.IS_NOT_A(unit=unit.name, kind=kind.noun))
        return unit

    def actor(self, order: Order, kind: type[U], *statuses: Status) -> U:
        """The order's unit, which must be of that kind, in one of those statuses, and free to act."""
        unit = self.unit(order.unit, kind)
        if unit.name in self.post.spent:
            raise Forbidden(self.post.spent[unit.name])
        if unit.status not in statuses:
            raise Forbidden(condition(unit))
        return unit

    def once_a_post(self, order: Order) -> None:
        is_first = not self.post.done[order.unit, order.action]
        self.turn.limit(order, is_first, say.HAS_DONE_SO(unit=order.unit))

    def above(self, order: Order, ship: Ship, system: System) -> None:
        """The ship must be above the threshold at which that system fails."""
        self.turn.limit(order, not self.thresholds.has_failed(ship, system), self.thresholds.reason(ship, system))

    def require_target(self, attacker: Unit, target: Unit) -> None:
        if not target.is_targetable:
            raise Forbidden(condition(target))
        require_hostile(attacker, target)

    def within_reach(self, order: Order, attacker: Unit, target: Unit) -> None:
        gap = steps(attacker.location, target.location)
        too_far = say.OUT_OF_REACH(unit=target.name, gap=gap, reach=self._reach_of(attacker))
        self.turn.limit(order, self.reaches(attacker, target), too_far)

    def reaches(self, attacker: Unit, target: Unit) -> bool:
        reach = self._reach_of(attacker)
        return reach is None or steps(attacker.location, target.location) <= reach

    def _reach_of(self, attacker: Unit) -> int | None:
        """In steps. None is no limit."""
        if self.settings.weapon_reach is None or isinstance(attacker, Ship):
            return self.settings.weapon_reach
        return 0

    def alongside(self, order: Order, ship: Ship, other: Unit) -> None:
        elsewhere = say.IS_ELSEWHERE(unit=other.name, location=other.location, wanted=ship.location)
        self.turn.limit(order, other.location == ship.location, elsewhere)


def condition(unit: Unit) -> Fact:
    if unit.status is Status.HYPERSPACE:
        return say.IS_IN_HYPERSPACE(unit=unit.name)
    if unit.status is Status.DOGFIGHTING:
        return say.IS_IN_DOGFIGHT(unit=unit.name)
    return say.HAS_STATUS(unit=unit.name, status=unit.status)


def steps(start: str, end: str) -> int:
    return abs(LOCATIONS.index(start) - LOCATIONS.index(end))
