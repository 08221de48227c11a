"""A battle while a turn is played, and what the attempt phase leaves for the resolution phase."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn, require, require_hostile
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.critical_table import System, by_face
from gmsheets.rulesets.solaris.stats import all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import (
    MISSILES,
    SHIPS,
    WEAPONS,
    Bonuses,
    Missile,
    Settings,
    Ship,
    Status,
    Weapon,
)


class Shot(NamedTuple):
    """Its damage dice are rolled for `purpose`, unless found in `entered_in`."""

    ship: Ship
    target: Ship
    weapon: Weapon
    bonuses: Bonuses
    purpose: str
    entered_in: Order | str


class Ram(NamedTuple):
    ship: Ship
    target: Ship
    purpose: str
    order: Order

    @property
    def costs_critical(self) -> bool:
        """Whether the rammer takes a critical in place of damage."""
        return self.order.with_ == "Critical"


class Attempt(NamedTuple):
    """A d100, which must be strictly greater than its number."""

    die: Die
    number: int

    @property
    def passed(self) -> bool:
        return self.die.value > self.number

    @property
    def working(self) -> Fact:
        return say.ATTEMPT(die=self.die, number=self.number)


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.state = state
        self.turn = turn
        self.settings: Settings = state.settings
        self.ships = state.named(SHIPS)
        self.weapons = state.named(WEAPONS)
        self.critical_table = by_face(state)
        self.stats = all_stats(state)  # as the turn began
        self.fleets: dict[str, list[Ship]] = defaultdict(list)  # by owner
        for ship in self.ships.values():
            self.fleets[ship.owner].append(ship)
        self.in_flight: dict[str, list[Missile]] = defaultdict(list)  # by launcher
        for missile in missiles_in_flight(state):
            self.in_flight[missile.launcher].append(missile)

        self.acted: set[str] = set()
        self.done: Counter[tuple[str, str]] = Counter()  # by ship and action
        self.aimed: list[Shot] = []  # whether or not they hit
        self.hits: list[Shot] = []
        self.rams: list[Ram] = []
        self.launched: list[Missile] = []
        self.intercepted: set[Missile] = set()
        self.defending: set[str] = set()
        self.support: Counter[str] = Counter()  # the DEF lent to each ship
        self.retreat_orders: dict[str, Order] = {}  # by ship
        self.fleet_retreats: dict[str, Order] = {}  # by owner
        self.jumps: dict[Ship, Status] = {}  # the status that each jump leads to
        self.failed_twice: list[Ship] = []  # to retreat
        self.lost_sp: set[str] = set()
        self.ending = False

    def in_order(self, owners: Iterable[str]) -> list[str]:
        return sorted(owners, key=self.state.first_name)

    def actor(self, order: Order) -> Ship:
        """The order's ship, which must be free to take its one action."""
        ship = self.active(order.unit)
        self.turn.limit(order, not ship.retreat_roll, say.IS_RETREATING(unit=ship.name))
        self.turn.limit(order, ship.name not in self.acted, say.HAS_ACTED(unit=ship.name))
        cut_off = is_cut_off(ship, self.stats[ship.name], self.ships)
        self.turn.limit(order, not cut_off, say.IS_CUT_OFF(carrier=ship.carrier))
        return ship

    def active(self, name: str) -> Ship:
        """That ship, which must be active."""
        ship = self.ships[name]
        require(ship.is_active, condition(ship))
        return ship

    def enemy(self, ship: Ship, name: str) -> Ship:
        """That ship, which must be active and hostile."""
        target = self.active(name)
        require_hostile(ship, target)
        return target

    def needs_system(self, order: Order, ship: Ship, system: System) -> None:
        self.turn.limit(order, not ship.has_lost(system), say.HAS_CRITICAL(unit=ship.name, system=system))

    def purpose(self, order: Order) -> str:
        """What the order's dice are rolled for. An extra action that the GM allowed has dice of its own."""
        return numbered(order.action, self.done[order.unit, order.action] + 1)

    def attempt(self, ship: Ship, purpose: str, number: int, entered_in: Order | str) -> Attempt:
        return Attempt(self.turn.dice.roll(ship.name, purpose, 100, entered_in), number)

    def manoeuvre(self, order: Order, ship: Ship) -> Attempt:
        roll = self.attempt(ship, self.purpose(order), self.stats[ship.name].manoeuvre_number, order)
        self.warn_if_hopeless(order, ship, roll)
        return roll

    def warn_if_hopeless(self, order: Order, ship: Ship, roll: Attempt) -> None:
        if roll.number >= 100:
            text = f"{ship.name}'s {order.action} needs a d100 over 100, so it cannot succeed."
            advice = "" if self.stats[ship.name].prp else " Its PRP is 0."
            self.turn.findings.warn(order.cell("Action"), text + advice)


def missiles_in_flight(state: State) -> list[Missile]:
    return sorted(state.rows(MISSILES), key=lambda missile: (state.rank(missile.launcher), missile.number))


def condition(ship: Ship) -> Fact:
    if ship.status is Status.RETREATED:
        return say.HAS_RETREATED(unit=ship.name)
    return say.HAS_STATUS(unit=ship.name, status=ship.status)


def numbered(purpose: str, number: int) -> str:
    """'Attack', then 'Attack 2'."""
    return purpose if number == 1 else f"{purpose} {number}"
