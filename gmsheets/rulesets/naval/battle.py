"""A battle while a turn is played, and what is remembered for the length of one post."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require, require_hostile
from gmsheets.core.values import plural
from gmsheets.rulesets.naval.systems import Threshold
from gmsheets.rulesets.naval.tables import (
    FIGHTER_TYPES,
    LOCATIONS,
    SHIPS,
    SQUADRONS,
    WEAPONS,
    Armament,
    Settings,
    Ship,
    Squadron,
)

U = TypeVar("U", Ship, Squadron)
_CONDITIONS = {"Hyperspace": "in hyperspace", "Dogfighting": "in a dogfight"}


@dataclass
class Post:
    bombing_runs: dict[str, str] = field(default_factory=dict)  # prepared in the owner's previous post
    spent: dict[str, str] = field(default_factory=dict)  # units that may do no more, and why
    done: Counter[tuple[str, str]] = field(default_factory=Counter)  # by unit and action
    fired: Counter[tuple[str, str]] = field(default_factory=Counter)  # by ship and weapon
    handled: Counter[tuple[str, str]] = field(default_factory=Counter)  # squadrons, by ship and Launch or Recover
    flak: dict[tuple[str, str], Fraction] = field(default_factory=dict)  # craft hit, by ship and squadron
    ambushed: dict[int, str] = field(default_factory=dict)  # the attacked side of each dogfight that opened


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.turn = turn
        self.settings: Settings = state.settings
        self.ships, self.squadrons = state.named(SHIPS), state.named(SQUADRONS)
        self.weapons, self.types = state.named(WEAPONS), state.named(FIGHTER_TYPES)
        self.units: dict[str, Ship | Squadron] = {**self.ships, **self.squadrons}
        self.post = Post()
        self.tugs = {ship.towing: ship for ship in self.ships.values() if ship.towing}
        self.hangars: dict[str, list[Squadron]] = defaultdict(list)
        self.dogfights: dict[int, list[Squadron]] = defaultdict(list)
        for squadron in self.squadrons.values():
            if squadron.status == "Docked":
                self.hangars[squadron.carrier].append(squadron)
            elif squadron.dogfight:
                self.dogfights[squadron.dogfight].append(squadron)

    def unit(self, name: str, kind: type[U]) -> U:
        unit = self.units[name]
        if not isinstance(unit, kind):
            raise Forbidden(f"{name} is not a {kind.__name__.lower()}")
        return unit

    def actor(self, order: Order, kind: type[U], *statuses: str) -> U:
        """The order's unit, which must be of that kind, in one of those statuses, and free to act."""
        unit = self.unit(order.unit, kind)
        if unit.name in self.post.spent:
            raise Forbidden(f"{unit.name} {self.post.spent[unit.name]}")
        require(unit.status in statuses, condition(unit))
        return unit

    def once(self, order: Order) -> None:
        self.turn.limit(order, not self.post.done[order.unit, order.action], f"{order.unit} has done so in this post")

    def working(self, order: Order, ship: Ship, threshold: Threshold) -> None:
        self.turn.limit(order, not threshold.holds(ship), threshold.reason(ship))

    def require_target(self, attacker: Ship | Squadron, target: Ship | Squadron) -> None:
        require(target.status not in ("Docked", "Hyperspace", "Destroyed"), condition(target))
        require_hostile(attacker, target)

    def within_reach(self, order: Order, attacker: Ship | Squadron, target: Ship | Squadron) -> None:
        if self.settings.weapon_reach is not None:
            reach = self.settings.weapon_reach if isinstance(attacker, Ship) else 0
            gap = steps(attacker.location, target.location)
            self.turn.limit(
                order, gap <= reach, f"{target.name} is {plural(gap, 'step')} away and its reach is {reach}"
            )

    def loadout(self, squadron: Squadron) -> Armament:
        return self.types[squadron.type].armament if squadron.armament is None else squadron.armament


def condition(unit: Ship | Squadron) -> str:
    return f"{unit.name} is {_CONDITIONS.get(unit.status, unit.status.lower())}"


def steps(start: str, end: str) -> int:
    return abs(LOCATIONS.index(start) - LOCATIONS.index(end))
