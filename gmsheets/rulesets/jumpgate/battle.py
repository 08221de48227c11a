"""A battle while a turn is played, and what is remembered for the length of one post."""

import heapq
from collections import ChainMap, defaultdict
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gmsheets.core.grid import Position
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require
from gmsheets.rulesets.jumpgate import travel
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
    Unit,
)

MERGED = "Merged"  # a group's status from its Merge until the turn ends and its row is removed
_CONDITIONS = {"Active": "is in normal space", "Hyperspace": "is in hyperspace", MERGED: "has joined another group"}


class Flight(NamedTuple):
    """A fighter group's move."""

    order: Order
    start: Location
    end: Location
    craft: int


@dataclass
class Post:
    player: str = ""
    scattered: dict[Order, str] = field(default_factory=dict)  # fighter moves that end with too few together, and why
    halted: dict[str, str] = field(default_factory=dict)  # units that may not move any more, and why
    opened_points: set[str] = field(default_factory=set)  # by these ships
    flights: dict[Location, list[Flight]] = field(default_factory=dict)  # by where they end
    left: dict[Ship, tuple[Location, int]] = field(default_factory=dict)  # craft that docked or jumped at such an end


class Battle:
    def __init__(self, state: State, turn: Turn) -> None:
        self.turn, self.post = turn, Post()
        self.settings: Settings = state.settings
        self.now = datetime.min.replace(tzinfo=UTC)  # the time of the row being resolved
        self.players, self.systems = state.named(PLAYERS), state.named(SYSTEMS)
        rosters: list[Unit] = [*state.rows(SHIPS), *state.rows(GROUND_FORCES)]
        self.units: MutableMapping[str, Unit] = {fold(unit.name): unit for unit in rosters}
        self.points: MutableMapping[tuple[Location, str, str], JumpPoint] = {
            (point.location, point.kind, point.side): point for point in state.rows(JUMP_POINTS)
        }
        self.space = Space(state)
        self.hangars: dict[str, set[Ship]] = defaultdict(set)  # by carrier
        self.recharging: dict[str, set[Ship]] = defaultdict(set)  # by player
        self.deadlines: list[tuple[datetime, str]] = []  # a heap, in which some have since been met
        self._before_rehearsal: dict[Unit, dict[str, Any]] | None = None
        for vessel in state.rows(SHIPS):
            self._file(vessel)

    def unit(self, name: str, *statuses: str) -> Unit:
        unit = self.units.get(fold(name))
        if not unit:
            raise Forbidden(f"no Split has formed {name}")
        require(unit.status in statuses, condition(unit))
        return unit

    def vessel(self, name: str, *statuses: str) -> Ship:
        unit = self.unit(name, *statuses)
        if not isinstance(unit, Ship):
            raise Forbidden(f"{name} is a ground force")
        return unit

    def ship(self, name: str, *statuses: str) -> Ship:
        vessel = self.vessel(name, *statuses)
        require(not vessel.is_group, f"{name} is a fighter group, not a ship")
        return vessel

    def group(self, name: str, *statuses: str) -> Ship:
        vessel = self.vessel(name, *statuses)
        require(vessel.is_group, f"{name} is a ship, not a fighter group")
        return vessel

    def side(self, unit: Unit) -> str:
        return self.players[unit.player].allegiance

    def require_on_map(self, square: Position) -> None:
        require(self.settings.map_size.holds(square), f"{square} is off the {self.settings.map_size} map")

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
        if vessel.status == "Docked":
            self.hangars[vessel.carrier].add(vessel)
        if vessel.posts_to_recharge:
            self.recharging[vessel.player].add(vessel)
        if deadline := travel.lost_after(vessel):
            heapq.heappush(self.deadlines, (deadline, vessel.name))

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is done in this block is then undone, and none of it is reported."""
        real = self.turn, self.post, self.units, self.points
        self.turn, self.post = (
            Turn(self.turn.number, [], {}, lambda *die: 1),
            Post(self.post.player, self.post.scattered),
        )
        self.units, self.points = ChainMap({}, self.units), ChainMap({}, self.points)
        before = self._before_rehearsal = dict[Unit, dict[str, Any]]()
        yield
        self._before_rehearsal = None
        for unit, cells in reversed(before.items()):
            with self.changing(unit):
                vars(unit).update(cells)
        self.turn, self.post, self.units, self.points = real


def condition(unit: Unit) -> str:
    return f"{unit.name} {_CONDITIONS.get(unit.status, f'is {unit.status.lower()}')}"
