"""A battle while a turn is played, and what is remembered for the length of that turn."""

from collections import Counter, defaultdict
from typing import NamedTuple

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require_hostile
from gmsheets.core.values import Exact
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.builds import builds_of
from gmsheets.rulesets.fleet.fog import Fog
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.tables import UNITS, Ability, Settings, Status, Unit


class Ratings(NamedTuple):
    """A type's own ratings, or the sums of a data-linked group's."""

    df: int
    if_: int
    ad: int
    pd: int


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.state = state
        self.turn = turn
        self.settings: Settings = state.settings
        self.units = state.named(UNITS)
        self.builds = builds_of(state)
        self.fog = Fog(state, self.builds, turn) if self.settings.sensor_range else None
        self.used: set[tuple[Unit, Ability]] = set()
        self.links: dict[Unit, list[Unit]] = defaultdict(list)  # whom each unit ordered a data-link with
        self.groups: dict[Unit, set[Unit]] = {}  # all that each is linked with, itself included
        self.linked: dict[Unit, Ratings] = {}
        self.reforming: set[Unit] = set()
        self.reformed: set[Unit] = set()
        self.moved: set[Unit] = set()
        self.attacks_made: Counter[Unit] = Counter()  # orders
        self.onslaught: Counter[Unit] = Counter()  # attacks suffered, weapon by weapon
        self.hp_lost: dict[Unit, Exact] = defaultdict(int)  # to attacks

    def active(self, name: str) -> Unit:
        unit = self.units[name]
        if not unit.active:
            raise Forbidden(say.HAS_STATUS(unit=unit.name, status=unit.status))
        return unit

    def ratings(self, unit: Unit) -> Ratings:
        own = self.builds[unit.name].type
        return self.linked.get(unit) or Ratings(own.df, own.if_, own.ad, own.pd)

    def not_reforming(self, order: Order, unit: Unit) -> None:
        self.turn.limit(order, unit not in self.reforming, say.IS_REFORMING(unit=unit.name))

    def may_attack(self, order: Order, attacker: Unit, reach: range) -> Unit:
        """Returns the order's target, once all that every attack requires has been checked."""
        target = self.active(order.target)
        require_hostile(attacker, target)
        self.not_reforming(order, attacker)
        self.turn.limit(order, not self.attacks_made[attacker], say.HAS_ATTACKED(unit=attacker.name))
        gap = distance(attacker.hex, target.hex)
        out_of_range = say.OUT_OF_RANGE(unit=target.name, gap=gap, least=min(reach), most=max(reach))
        self.turn.limit(order, gap in reach, out_of_range)
        return target

    def reveal(self, unit: Unit) -> None:
        """Any hidden units that are linked with it are revealed too, since their ratings would show in its own."""
        hidden = [each for each in self.groups.get(unit, [unit]) if each.hidden]
        for each in sorted(hidden, key=lambda each: (each is not unit, self.state.rank(each.name))):
            self.turn.reveal(each.name)
            if self.fog:
                self.fog.note_reveal(each)

    def take_out(self, unit: Unit, status: Status) -> None:
        unit.status = status
        if self.fog:
            self.fog.note_loss(unit)

    def end_attack(self, attacker: Unit, target: Unit) -> None:
        self.attacks_made[attacker] += 1
        if self.fog:
            self.fog.note_attack(attacker, target)

    def suffer_attack(self, target: Unit) -> None:
        """Hit or miss, an attack wears the defences down and spoils the gunners' aim."""
        self.onslaught[target] += 1
        target.bracketing = 0

    def purpose(self, attacker: Unit, name: str) -> str:
        """A further attack that the GM allows has dice of its own."""
        earlier = self.attacks_made[attacker]
        return f"{name} of attack {earlier + 1}" if earlier else name
