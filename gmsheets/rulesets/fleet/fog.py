"""The fog of war while a turn is played: what an order may be aimed at, and who hears of each event."""

from collections.abc import Callable

from gmsheets.core.grid import Position
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, OutOfSight, Turn
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.builds import Build
from gmsheets.rulesets.fleet.hearing import Hearing
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sight import Sight
from gmsheets.rulesets.fleet.sightings import Sighting
from gmsheets.rulesets.fleet.tables import UNITS, Unit


class Fog:
    """For a battle with a Sensor range. The rules tell it of all that bears on sight, and `close` ends the turn."""

    def __init__(self, state: State, builds: dict[str, Build], turn: Turn) -> None:
        self._turn = turn
        self._units = state.named(UNITS)
        self._sight = Sight(state, builds)
        self._at_first = {name: self._look_at(unit) for name, unit in self._units.items()}
        self._on_its_way: dict[str, set[str]] = {}  # for a unit that has moved, who saw each hex that it set out from

    def _look_at(self, unit: Unit) -> set[str]:
        """Returns the sides that see it, and has them remember it."""
        sides = self._sight.witnesses(unit)
        self._sight.record(unit, sides, self._turn.number)
        return sides

    def aim(self, order: Order, rule: Callable[[Order], None]) -> None:
        """Runs the rule of an order against a unit, unless that is out of sight."""
        unit = self._units[order.unit]
        target = self._units[order.target]
        is_known = self._sight.last_sighting(unit.side, target) is not None
        if self._sight.sees(unit.side, target) or (is_known and not unit.active):
            rule(order)
            return
        out_of_sight = OutOfSight(say.IS_UNSEEN(unit=target.name, side=unit.side))
        if not self._can_ambush(unit, target):
            raise out_of_sight
        try:
            rule(order)
        except Forbidden:
            raise out_of_sight from None  # it stays hidden, so it must learn nothing

    def _can_ambush(self, unit: Unit, target: Unit) -> bool:
        """A hidden unit's sensors come on as it attacks."""
        return bool(unit.hidden) and distance(unit.hex, target.hex) <= self._sight.sensors.reach(unit, target)

    def memory_of(self, target: Unit, side: str) -> Sighting | None:
        """All that the side has to steer by, or None if it sees the target. Raises OutOfSight if it never has."""
        if side in self._sight.witnesses(target):
            return None
        sighting = self._sight.last_sighting(side, target)
        if not sighting:
            raise OutOfSight(say.IS_UNSEEN(unit=target.name, side=side))
        return sighting

    def note_sighting(self, target: Unit, side: str) -> None:
        self._sight.record(target, {side}, self._turn.number)

    def note_attack(self, attacker: Unit, target: Unit) -> None:
        """Once it has done its damage."""
        self._sight.expose(attacker, target.side)
        self.note_sighting(target, attacker.side)

    def move(self, unit: Unit, end: Position) -> None:
        if unit.name in self._on_its_way:
            self._on_its_way[unit.name] &= self._sight.witnesses(unit)
        else:
            self._on_its_way[unit.name] = set(self._at_first[unit.name])
        unit.hex = end
        self._sight.follow(unit)

    def note_loss(self, unit: Unit) -> None:
        self._sight.follow(unit)

    def note_reveal(self, unit: Unit) -> None:
        """What it did while hidden is secret already, so it is watched as if the turn began here."""
        self._sight.follow(unit)
        self._at_first[unit.name] = self._look_at(unit)
        self._on_its_way.pop(unit.name, None)

    def note_transfer(self, unit: Unit, former_side: str) -> None:
        self._sight.follow(unit)
        self._sight.count_sides()
        self.note_sighting(unit, former_side)

    def close(self) -> None:
        """Settles who hears of each event, tells each side of its new contacts, and fills in the Sightings sheet."""
        at_last = {name: self._look_at(unit) for name, unit in self._units.items()}
        so_far = self._at_first | self._on_its_way
        throughout = {name: (so_far[name] & at_last[name]) | {unit.side} for name, unit in self._units.items()}
        hearing = Hearing(self._turn, self._sight, at_last, throughout)
        for event in self._turn.report.events:
            hearing.settle(event)
        for name, unit in self._units.items():
            if unit.active:
                self._tell_of_contact(unit, at_last[name] - self._at_first[name] - {unit.side})
        self._sight.save(self._turn.number)

    def _tell_of_contact(self, unit: Unit, sides: set[str]) -> None:
        for side in self._sight.in_order(sides):
            self._turn.tell(say.SIGHTS, side, target=unit.name, hex=unit.hex).known_to = (side,)
