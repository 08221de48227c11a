"""How far each side's sensors reach. They are kept column by column, so that a large battle is quick to search."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gmsheets.core.grid import Position
from gmsheets.rulesets.fleet.builds import Build
from gmsheets.rulesets.fleet.hexes import strips_within
from gmsheets.rulesets.fleet.tables import Settings, Unit

Rows = list[int]  # in order, with one entry for each unit there


class Lookout(NamedTuple):
    side: str
    reach: int
    hex: Position


class Sensors:
    """For a battle with a Sensor range. A unit that is hidden or not Active spots nothing."""

    def __init__(self, units: Iterable[Unit], builds: dict[str, Build], settings: Settings) -> None:
        self._builds = builds
        self._range = settings.sensor_range or 0
        self._map_size = settings.map_size
        self._lookouts: dict[Unit, Lookout] = {}
        self._columns: dict[str, dict[int, dict[int, Rows]]] = defaultdict(dict)  # by side, and then by reach
        for unit in units:
            self.follow(unit)

    def follow(self, unit: Unit) -> None:
        """Call it when a unit has moved, left the battle, come out of hiding or changed hands."""
        if former := self._lookouts.pop(unit, None):
            self._rows_beside(former).remove(former.hex.row)
        if unit.active and not unit.hidden:
            lookout = Lookout(unit.side, self._range * self._builds[unit.name].sensor_multiplier, unit.hex)
            self._lookouts[unit] = lookout
            insort(self._rows_beside(lookout), unit.hex.row)

    def _rows_beside(self, lookout: Lookout) -> Rows:
        columns = self._columns[lookout.side].setdefault(lookout.reach, {})
        return columns.setdefault(lookout.hex.column, [])

    def reach(self, spotter: Unit, target: Unit) -> int:
        """From how many hexes away the one can see the other."""
        spotters_build = self._builds[spotter.name]
        targets_build = self._builds[target.name]
        return self._range * spotters_build.sensor_multiplier * targets_build.signature_multiplier

    def detect(self, side: str, target: Unit, hex: Position) -> bool:
        """Whether any of that side's units would see the target in that hex."""
        signature = self._builds[target.name].signature_multiplier
        for reach, columns in self._columns[side].items():
            for column, near in strips_within(hex, reach * signature, self._map_size):
                if column in columns and _any_among(columns[column], near):
                    return True
        return False


def _any_among(rows: Rows, near: range) -> bool:
    return bisect_left(rows, near.start) < bisect_left(rows, near.stop)
