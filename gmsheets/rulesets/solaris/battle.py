"""A battle while a turn is played, and what the attempt phase leaves for the resolution phase."""

from collections import Counter, defaultdict
from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.names import by_name
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn, require, require_hostile
from gmsheets.rulesets.solaris.stats import all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import MISSILES, SHIPS, WEAPONS, Missile, Settings, Ship, Weapon


class Shot(NamedTuple):
    """`bonuses` are added to its damage. Its damage dice are rolled for `purpose`, unless found in `entered_in`."""

    ship: Ship
    target: Ship
    weapon: Weapon
    bonuses: dict[str, int]
    purpose: str
    entered_in: Order | str


class Ram(NamedTuple):
    ship: Ship
    target: Ship
    purpose: str
    order: Order


class Attempt(NamedTuple):
    """A d100, which must be strictly greater than its number."""

    die: Die
    number: int

    @property
    def passed(self) -> bool:
        return self.die.value > self.number

    def __str__(self) -> str:
        return f"{self.die} (needs over {self.number})"


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.turn = turn
        self.settings: Settings = state.settings
        self.ships, self.weapons = state.named(SHIPS), state.named(WEAPONS)
        self.stats = all_stats(state)  # as the turn began
        self.fleets: dict[str, list[Ship]] = defaultdict(list)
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
        self.support: Counter[str] = Counter()
        self.retreat_orders: dict[str, Order] = {}  # by ship
        self.fleet_retreats: dict[str, Order] = {}  # by owner
        self.jumps: dict[Ship, str] = {}  # the status that each jump leads to
        self.failed_twice: list[Ship] = []
        self.lost_sp: set[str] = set()
        self.ending = False

    def actor(self, order: Order) -> Ship:
        """The order's ship, which must be free to take its one action."""
        ship = self.active(order.unit)
        self.turn.limit(order, not ship.retreat_roll, f"{ship.name} is retreating")
        self.turn.limit(order, ship.name not in self.acted, f"{ship.name} has had its one action this turn")
        cut_off = is_cut_off(ship, self.stats[ship.name], self.ships)
        self.turn.limit(order, not cut_off, f"its carrier {ship.carrier} has a Comms critical")
        return ship

    def active(self, name: str) -> Ship:
        ship = self.ships[name]
        require(ship.status == "Active", condition(ship))
        return ship

    def enemy(self, ship: Ship, name: str) -> Ship:
        target = self.active(name)
        require_hostile(ship, target)
        return target

    def working(self, order: Order, ship: Ship, system: str) -> None:
        self.turn.limit(order, system not in ship.criticals, f"{ship.name} has a {system} critical")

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
    return sorted(state.rows(MISSILES), key=lambda missile: (by_name(missile.launcher), missile.number))


def condition(ship: Ship) -> str:
    return f"{ship.name} {'has' if ship.status == 'Retreated' else 'is'} {ship.status.lower()}"


def numbered(purpose: str, number: int) -> str:
    return purpose if number == 1 else f"{purpose} {number}"
