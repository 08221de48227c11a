"""A battle while a turn is played, and what is remembered for the length of one post."""

import heapq
from collections import ChainMap, defaultdict
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gmsheets.core.facts import Fact
from gmsheets.core.forces import Forces
from gmsheets.core.grid import Position
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require
from gmsheets.rulesets.jumpgate import say, travel
from gmsheets.rulesets.jumpgate.space import Space
from gmsheets.rulesets.jumpgate.tables import (
    GROUND_FORCES,
    JUMP_POINTS,
    PLAYERS,
    SHIPS,
    SYSTEMS,
    JumpPoint,
    Location,
    Settings,
    Ship,
    Status,
    Unit,
)

_CONDITIONS = {
    Status.ACTIVE: say.IS_IN_NORMAL_SPACE,
    Status.HYPERSPACE: say.IS_IN_HYPERSPACE,
    Status.MERGED: say.HAS_MERGED,
}


class Flight(NamedTuple):
    """A fighter group's move."""

    order: Order
    start: Location
    end: Location
    craft: int


class Leaving(NamedTuple):
    """Craft that docked or jumped on a square where a flight had ended."""

    location: Location
    craft: int


class Halt(NamedTuple):
    """Why a unit may not move any more in this post."""

    deed: Fact
    inherited: bool = False  # from another group, by a Split or a Merge


class Deadline(NamedTuple):
    time: datetime
    rank: tuple[object, ...]  # settles ties
    vessel: str


@dataclass
class PostSoFar:
    """What the rules remember while they resolve one player's post."""

    player: str = ""
    scattered: dict[Order, Fact] = field(default_factory=dict)  # fighter moves that end with too few together, and why
    halted: dict[str, Halt] = field(default_factory=dict)  # by unit
    opened_points: set[str] = field(default_factory=set)  # by these ships
    flights: dict[Location, list[Flight]] = field(default_factory=dict)  # by where they end
    left: dict[Ship, Leaving] = field(default_factory=dict)


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.turn = turn
        self.post = PostSoFar()
        self.settings: Settings = state.settings
        self.now = datetime.min.replace(tzinfo=UTC)  # the time of the row being resolved
        self.players = state.named(PLAYERS)
        self.systems = state.named(SYSTEMS)
        rosters: list[Unit] = [*state.rows(SHIPS), *state.rows(GROUND_FORCES)]
        self.units: MutableMapping[str, Unit] = {fold(unit.name): unit for unit in rosters}
        self.points: MutableMapping[tuple[Location, str, str], JumpPoint] = {
            (point.location, point.kind, point.side): point for point in state.rows(JUMP_POINTS)
        }
        self.space = Space(state)
        self.hangars: dict[str, set[Ship]] = defaultdict(set)  # by carrier
        self.recharging: dict[str, set[Ship]] = defaultdict(set)  # by player
        self.deadlines: list[Deadline] = []  # a heap, in which some have since been met
        self._rank = state.rank
        self._before_rehearsal: dict[Unit, dict[str, Any]] | None = None
        for vessel in state.rows(SHIPS):
            self._file(vessel)

    def find(self, name: str) -> Unit | None:
        """None for a group that no Split has formed yet."""
        return self.units.get(fold(name))

    def unit(self, name: str, *statuses: Status) -> Unit:
        """The unit of that name. The order is void unless it has one of those statuses."""
        unit = self.find(name)
        if not unit:
            raise Forbidden(say.NEVER_FORMED(unit=name))
        if unit.status not in statuses:
            condition = _CONDITIONS.get(unit.status, say.HAS_STATUS)
            raise Forbidden(condition(unit=unit.name, status=unit.status))
        return unit

    def vessel(self, name: str, *statuses: Status) -> Ship:
        unit = self.unit(name, *statuses)
        if not isinstance(unit, Ship):
            raise Forbidden(say.IS_GROUND_FORCE(unit=name))
        return unit

    def ship(self, name: str, *statuses: Status) -> Ship:
        vessel = self.vessel(name, *statuses)
        require(not vessel.is_group, say.IS_NOT_A_SHIP(unit=name))
        return vessel

    def group(self, name: str, *statuses: Status) -> Ship:
        vessel = self.vessel(name, *statuses)
        require(vessel.is_group, say.IS_NOT_A_GROUP(unit=name))
        return vessel

    def side(self, unit: Unit) -> str:
        return self.players[unit.player].allegiance

    def aboard(self, carrier: Ship) -> list[Ship]:
        return sorted(self.hangars[carrier.name], key=lambda group: self._rank(group.name))

    def require_on_map(self, square: Position) -> None:
        size = self.settings.map_size
        require(size.holds(square), say.OFF_THE_MAP(square=square, size=size))

    @contextmanager
    def changing(self, unit: Unit) -> Iterator[None]:
        """Change a unit in this block, so that it is found where it now is, and a rehearsal can put it back."""
        if self._before_rehearsal is not None and unit not in self._before_rehearsal:
            self._before_rehearsal[unit] = vars(unit).copy()
        if isinstance(unit, Ship):
            self.space.remove(unit)
            self.hangars[unit.carrier].discard(unit)
            self.recharging[unit.player].discard(unit)
        yield
        if isinstance(unit, Ship):
            self.space.add(unit)
            self._file(unit)

    def _file(self, vessel: Ship) -> None:
        if vessel.status is Status.DOCKED:
            self.hangars[vessel.carrier].add(vessel)
        if vessel.posts_to_recharge:
            self.recharging[vessel.player].add(vessel)
        if time := travel.lost_after(vessel):
            heapq.heappush(self.deadlines, Deadline(time, self._rank(vessel.name), vessel.name))

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is done in this block is then undone, and none of it is reported."""
        turn = self.turn
        post = self.post
        units = self.units
        points = self.points
        before: dict[Unit, dict[str, Any]] = {}
        self.turn = Turn(turn.number, [], Forces([], []), lambda *die: 1)
        self.post = PostSoFar(post.player, post.scattered)
        self.units = ChainMap({}, units)
        self.points = ChainMap({}, points)
        self._before_rehearsal = before
        yield
        self._before_rehearsal = None
        for unit, cells in reversed(before.items()):
            with self.changing(unit):
                vars(unit).update(cells)
        self.turn = turn
        self.post = post
        self.units = units
        self.points = points
