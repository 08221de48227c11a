"""A battle while a turn is played."""

import copy
import heapq
from collections import ChainMap, defaultdict
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gmsheets.core.dice import lowest_face
from gmsheets.core.forces import Forces
from gmsheets.core.grid import Position
from gmsheets.core.names import UnitName, fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn, require
from gmsheets.rulesets.jumpgate import say, travel
from gmsheets.rulesets.jumpgate.post_so_far import PostSoFar
from gmsheets.rulesets.jumpgate.space import Space
from gmsheets.rulesets.jumpgate.tables import (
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
    all_units,
)

_CONDITIONS = {
    Status.ACTIVE: say.IS_IN_NORMAL_SPACE,
    Status.HYPERSPACE: say.IS_IN_HYPERSPACE,
    Status.MERGED: say.HAS_MERGED,
}


class Handover(NamedTuple):
    """A unit has changed hands."""

    unit: str
    heir: str
    time: datetime


class Deadline(NamedTuple):
    time: datetime
    rank: tuple[object, ...]  # settles ties
    vessel: str


class Battle:
    def __init__(self, state: State, orders: list[Order], turn: Turn) -> None:
        self.turn = turn
        self.post = PostSoFar()
        self.settings: Settings = state.settings
        self.now = datetime.min.replace(tzinfo=UTC)  # the time of the row being resolved
        self.players = state.named(PLAYERS)
        self.systems = state.named(SYSTEMS)
        self.units: MutableMapping[str, Unit] = {fold(unit.name): unit for unit in all_units(state)}
        self.points: dict[tuple[Location, str, str], JumpPoint] = {
            (point.location, point.kind, point.side): point for point in state.rows(JUMP_POINTS)
        }
        self.space = Space(state)
        self.hangars: dict[str, set[Ship]] = defaultdict(set)  # by carrier
        self.recharging: dict[str, set[Ship]] = defaultdict(set)  # by player
        self.deadlines: list[Deadline] = []  # a heap, in which some have since been met
        self.handovers: list[Handover] = []
        self._parents = {fold(order.target): order.unit for order in reversed(orders) if order.action == "Split"}
        self._rank = state.rank
        self._before_rehearsal: dict[Unit, dict[str, Any]] | None = None
        for vessel in state.rows(SHIPS):
            self._file(vessel)

    def find(self, name: str) -> Unit | None:
        """None for a group that no Split has formed yet."""
        return self.units.get(fold(name))

    def find_or_parent(self, name: str) -> Unit | None:
        """For a group that no Split has formed yet, the one that it is to be split from."""
        tried = set()
        while name not in tried and not self.find(name):
            tried.add(name)
            name = self._parents.get(fold(name), "")
        return self.find(name)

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

    def seen_aboard(self, carrier: Ship) -> list[str]:
        """The groups that everybody who sees the carrier knows of."""
        return [group.name for group in self.aboard(carrier) if self.is_hidden(carrier) or not group.hidden]

    def is_hidden(self, unit: Unit) -> bool:
        return self.turn.forces.is_hidden(unit.name)

    def is_secret(self, order: Order) -> bool:
        """Whether it is for a hidden unit, or concerns only hidden friends, as a Recover may."""
        unit = self.find_or_parent(order.unit)
        if not unit:
            return False
        targets = (order.target, *order.otherwise)
        return self.is_hidden(unit) or all(self._is_hidden_friend(unit, name) for name in targets)

    def are_secret(self, orders: list[Order]) -> bool:
        return all(map(self.is_secret, orders))

    def _is_hidden_friend(self, unit: Unit, name: str) -> bool:
        other = self.find_or_parent(name) if isinstance(name, UnitName) else None
        return other is not None and self.is_hidden(other) and self.side(other) == self.side(unit)

    def reveal(self, unit: Unit) -> None:
        if unit.hidden:
            with self.changing(unit):
                self.turn.reveal(unit.name)

    def take_out(self, vessel: Ship, status: Status) -> None:
        """Out of play. Craft that were hidden by their carrier stay hidden, though they are no longer docked."""
        with self.changing(vessel):
            if self.is_hidden(vessel):
                vessel.hidden = True
            vessel.status = status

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
        try:
            yield
        finally:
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
        self.turn = Turn(turn.number, [], _copy_of(turn.forces), lowest_face)
        self.post = PostSoFar(post.player, post.scattered, post.hidden_must_wait)
        self.units = ChainMap({}, units)
        self.points = dict(points)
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


def _copy_of(forces: Forces) -> Forces:
    """It has the same rows, but a unit that is enlisted in it does not join the original."""
    twin = copy.copy(forces)
    twin.rows = dict(forces.rows)
    twin.owners = dict(forces.owners)
    twin.sides = dict(forces.sides)
    return twin
