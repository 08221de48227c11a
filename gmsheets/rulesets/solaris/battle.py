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
from gmsheets.rulesets.solaris.roll_rows import Entry, RollRows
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
    """Its damage dice are rolled for `purpose`, unless found in `entries`."""

    ship: Ship
    owner: str  # the ship's when it fired
    target: Ship
    weapon: Weapon
    bonuses: Bonuses
    purpose: str
    entries: tuple[Entry, ...]
    order: Order | None = None  # a missile from an earlier turn has none


class Ram(NamedTuple):
    ship: Ship
    target: Ship
    purpose: str
    entries: tuple[Entry, ...]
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
    def __init__(self, state: State, orders: list[Order], turn: Turn) -> None:
        self.state = state
        self.turn = turn
        self.settings: Settings = state.settings
        self.ships = state.named(SHIPS)
        self.weapons = state.named(WEAPONS)
        self.critical_table = by_face(state)
        self.stats = all_stats(state)  # as the turn began
        self.roll_rows = RollRows(orders, turn.dice)
        self.in_flight: dict[str, list[Missile]] = defaultdict(list)  # by launcher
        for missile in missiles_in_flight(state):
            self.in_flight[missile.launcher].append(missile)

        self.unseen: set[str] = set()  # hidden as the attempts began, even if revealed since
        self.acted: Counter[str] = Counter()  # how many orders each ship has spent its action on
        self.given: Counter[tuple[str, str]] = Counter()  # orders by ship and action, void or not
        self.done: Counter[tuple[str, str]] = Counter()  # likewise, without the void ones
        self.attacked: dict[str, list[str]] = defaultdict(list)  # each ship's targets
        self.aimed: list[Shot] = []  # whether or not they hit
        self.hits: list[Shot] = []
        self.rams: list[Ram] = []
        self.launched: list[Missile] = []
        self.intercepted: set[Missile] = set()
        self.defending: set[str] = set()
        self.support: Counter[str] = Counter()  # the DEF lent to each ship
        self.supporters: dict[str, list[Ship]] = defaultdict(list)  # of each ship
        self.retreat_orders: dict[str, Order] = {}  # by ship
        self.fleet_retreats: dict[str, Order] = {}  # by owner
        self.jumps: dict[Ship, Status] = {}  # the status that each jump leads to
        self.failed_twice: list[Ship] = []  # to retreat
        self.lost_sp: set[str] = set()
        self.ending = False

    def fleets(self) -> dict[str, list[Ship]]:
        """By owner, as they are now."""
        fleets = defaultdict(list)
        for ship in self.ships.values():
            fleets[ship.owner].append(ship)
        return fleets

    def in_order(self, owners: Iterable[str]) -> list[str]:
        return sorted(owners, key=self.state.first_name)

    def actor(self, order: Order) -> Ship:
        """The order's ship, which must be free to take its action."""
        ship = self.active(order.unit)
        self.turn.limit(order, not ship.retreat_roll, say.IS_RETREATING(unit=ship.name))
        self._limit_actions(order, ship)
        cut_off = is_cut_off(ship, self.stats[ship.name], self.ships)
        self.turn.limit(order, not cut_off, say.IS_CUT_OFF(carrier=ship.carrier))
        return ship

    def _limit_actions(self, order: Order, ship: Ship) -> None:
        """A ship has one action, but an attack may take a row for each of its Targets."""
        targets = self.stats[ship.name].targets
        attacked = self.attacked[ship.name]
        has_only_attacked = len(attacked) == self.acted[ship.name]
        if targets == 1 or order.action != "Attack" or not has_only_attacked:
            self.turn.limit(order, not self.acted[ship.name], say.HAS_ACTED(unit=ship.name))
            return
        self.turn.limit(order, len(attacked) < targets, say.HAS_ALL_TARGETS(unit=ship.name, targets=targets))
        self.turn.limit(order, order.target not in attacked, say.HAS_ATTACKED(unit=ship.name, target=order.target))

    def reveal(self, ship: Ship) -> None:
        """Any hidden ship that supports it is revealed with it."""
        if ship.hidden:
            self.turn.reveal(ship.name)
            for supporter in self.supporters[ship.name]:
                self.reveal(supporter)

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
        """What the order's dice are rolled for. An extra action that the GM allowed has dice of its own.

        A ship with several Targets counts its void attacks too, so that mending one leaves the others' dice alone.
        """
        if order.action == "Attack" and self.stats[order.unit].targets > 1:
            return numbered(order.action, self.given[order.unit, order.action])
        return numbered(order.action, self.done[order.unit, order.action] + 1)

    def attempt(self, ship: Ship, purpose: str, number: int, entered_in: Entry) -> Attempt:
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
