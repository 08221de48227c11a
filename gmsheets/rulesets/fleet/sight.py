"""Which sides see which units, in a battle with a Sensor range."""

from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.builds import Build
from gmsheets.rulesets.fleet.sensors import Sensors
from gmsheets.rulesets.fleet.sightings import EVERY_SIDE, SIGHTINGS, Sighting, latest, sightings_of
from gmsheets.rulesets.fleet.tables import UNITS, Unit


class Sight:
    """It starts from how the battle stands. During a turn, it must be told what changes."""

    def __init__(self, state: State, builds: dict[str, Build]) -> None:
        self._state = state
        self.sensors = Sensors(state.rows(UNITS), builds, state.settings)
        self._sightings = sightings_of(state)
        self._exposed_last_turn = {(each.unit, each.side) for each in state.rows(SIGHTINGS) if each.exposed}
        self._exposed: set[tuple[str, str]] = set()
        self.count_sides()

    def count_sides(self) -> None:
        units = self._state.rows(UNITS)
        self._sides = {unit.side for unit in units}
        self._open_sides = {unit.side for unit in units if not unit.hidden}

    def follow(self, unit: Unit) -> None:
        """Call it when a unit has moved, left the battle, come out of hiding or changed hands."""
        self.sensors.follow(unit)
        if not unit.hidden:
            self._open_sides.add(unit.side)

    def expose(self, attacker: Unit, side: str) -> None:
        """That side sees it until the end of the next turn."""
        self._exposed.add((attacker.name, side))

    def sees(self, side: str, unit: Unit) -> bool:
        if unit.side == side:
            return True
        if unit.hidden:
            return False
        return (
            self._is_exposed(unit, side) or self._saw_its_end(side, unit) or self.sensors.detect(side, unit, unit.hex)
        )

    def _is_exposed(self, unit: Unit, side: str) -> bool:
        return (unit.name, side) in self._exposed or (unit.name, side) in self._exposed_last_turn

    def _saw_its_end(self, side: str, unit: Unit) -> bool:
        """Nothing more can be learnt of a unit that was seen to rout, withdraw or be destroyed."""
        sighting = self.last_sighting(side, unit)
        return not unit.active and sighting is not None and sighting.status is unit.status

    def last_sighting(self, side: str, unit: Unit) -> Sighting | None:
        return latest(self._sightings[unit.name], side)

    def is_public(self, sides: set[str]) -> bool:
        """Whether those are all the sides. One that is wholly hidden is not counted, or the post would betray it."""
        return sides >= self._open_sides

    def witnesses(self, unit: Unit) -> set[str]:
        """The sides that see it. If that puts it in the public post, they are all the sides that there are."""
        sides = {side for side in self._sides if self.sees(side, unit)}
        return set(self._sides) if self.is_public(sides) and not unit.hidden else sides

    def seen_by(self, unit: Unit) -> tuple[str, ...] | None:
        """As a Standing has it."""
        sides = self.witnesses(unit)
        return None if self.is_public(sides) and not unit.hidden else self.in_order(sides)

    def in_order(self, sides: set[str]) -> tuple[str, ...]:
        return tuple(sorted(sides, key=self._state.first_name))

    def record(self, unit: Unit, sides: set[str], turn: int) -> None:
        """Those sides will remember it as it is now."""
        if unit.hidden:
            return
        sightings = self._sightings[unit.name]
        if self.is_public(sides | {unit.side}):
            sightings.clear()
            sightings[EVERY_SIDE] = _sighting(unit, EVERY_SIDE, turn)
        else:
            sightings.update({side: _sighting(unit, side, turn) for side in sides - {unit.side}})

    def save(self, turn: int) -> None:
        """Leaves in the Sightings sheet what is remembered after that turn."""
        units = self._state.named(UNITS)
        for name, side in self._exposed:
            self._sightings[name][side] = _sighting(units[name], side, turn)
        rows = self._state.rows(SIGHTINGS)
        rows.clear()
        for name in units:
            sightings = self._sightings[name]
            rows += (sightings[side] for side in self.in_order(set(sightings)))
        for row in rows:
            row.exposed = (row.unit, row.side) in self._exposed


def _sighting(unit: Unit, side: str, turn: int) -> Sighting:
    return Sighting(unit=unit.name, side=side, hex=unit.hex, turn=turn, status=unit.status, fought_for=unit.side)
