"""Who is where in normal space, so that no rule has to look through the whole roster."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from gmsheets.core.grid import Position
from gmsheets.core.tables import State
from gmsheets.rulesets.jumpgate.tables import PLAYERS, SHIPS, Location, Ship, Status

SHIP_CLASSES = ("Heavy", "Light")
VESSELS = (*SHIP_CLASSES, "Fighter")
JAMMING_RANGES = {"Light": 1, "Heavy": 2}


class Space:
    """A hidden vessel is in nobody's way, and jams nobody."""

    def __init__(self, state: State) -> None:
        self.sides = {player.name: player.allegiance for player in state.rows(PLAYERS)}
        self.fighters_at: Counter[tuple[str, Location, bool]] = Counter()  # craft, by player, square and whether hidden
        self.fighters_in: Counter[tuple[str, str, bool]] = Counter()  # likewise, by system
        self._rank = state.rank
        self._diagonal: int = state.settings.diagonal_distance
        self._names: dict[tuple[str, tuple[int, int], str], dict[str, set[str]]] = defaultdict(dict)  # then by side
        for vessel in state.rows(SHIPS):
            self.add(vessel)

    def add(self, vessel: Ship) -> None:
        if vessel.status is not Status.ACTIVE or not vessel.square:
            return
        self._count(vessel, vessel.craft or 0)
        if not vessel.hidden:
            here = self._names[vessel.system, vessel.square, vessel.class_]
            here.setdefault(self.sides[vessel.player], set()).add(vessel.name)

    def remove(self, vessel: Ship) -> None:
        if vessel.status is not Status.ACTIVE or not vessel.square:
            return
        self._count(vessel, -(vessel.craft or 0))
        if not vessel.hidden:
            here = self._names[vessel.system, vessel.square, vessel.class_]
            side = self.sides[vessel.player]
            here[side].remove(vessel.name)
            if not here[side]:
                del here[side]

    def _count(self, vessel: Ship, craft: int) -> None:
        self.fighters_at[vessel.player, vessel.location, bool(vessel.hidden)] += craft
        self.fighters_in[vessel.player, vessel.system, bool(vessel.hidden)] += craft

    def hostile(self, to: Ship, location: Location, reach: int = 0, classes: Iterable[str] = VESSELS) -> str:
        """The name of a hostile vessel of those classes within that distance, or a blank."""
        found = self._hostiles(to, location, reach, classes)
        return min((name for names in found for name in names), key=self._rank, default="")

    def _hostiles(self, to: Ship, location: Location, reach: int, classes: Iterable[str]) -> list[set[str]]:
        """The hostile vessels of the first class, and on the first square, that has any."""
        own = self.sides[to.player]
        column, row = location.square
        for class_ in classes:
            for across, down in _around(reach, self._diagonal):
                here = self._names.get((location.system, (column + across, row + down), class_))
                if here and (len(here) > 1 or own not in here):
                    return [names for side, names in here.items() if side != own]
        return []

    def blocker(self, vessel: Ship, system: str, square: Position) -> str:
        """What keeps the vessel out of that square. Fighters may mix with hostile fighters."""
        return self.hostile(vessel, Location(system, square), 0, SHIP_CLASSES if vessel.is_group else VESSELS)

    def is_jammed(self, ship: Ship) -> bool:
        if ship.is_group or ship.status is not Status.ACTIVE or not ship.square:
            return False
        return any(self._hostiles(ship, ship.location, reach, [class_]) for class_, reach in JAMMING_RANGES.items())


@cache
def _around(reach: int, diagonal: int) -> list[tuple[int, int]]:
    span = range(-reach, reach + 1)
    return [(across, down) for across in span for down in span if diagonal == 1 or abs(across) + abs(down) <= reach]
