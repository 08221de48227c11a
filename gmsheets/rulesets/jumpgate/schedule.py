"""Sorts a turn's rows into posts, in time order."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.times import in_utc
from gmsheets.rulesets.jumpgate.tables import GROUND_FORCES, SHIPS, Unit

GM_ACTIONS = ("Damage", "Repair")


@dataclass
class Dispatch:
    """One player's rows with one time: a post, an emailed Destination, or both. The GM's have no player."""

    player: str
    time: datetime
    rows: list[Order] = field(default_factory=list)


class _Split(NamedTuple):
    group: str
    new: str


class Schedule:
    """Units are known here by their folded names, since a Split may spell its new group in any way."""

    def __init__(self, state: State, orders: list[Order], findings: Findings) -> None:
        splits = [_Split(fold(order.unit), fold(order.target)) for order in orders if order.action == "Split"]
        self.players = _players(state, splits)
        self.disputed = _disputed(self.players, splits)
        self.untimed: list[Order] = []  # the GM's
        self.ownerless: list[Order] = []  # for groups that only a Split of themselves would form
        self._zone = state.settings.time_zone
        self._findings = findings
        self._time_above: dict[str, datetime | None] = {}  # by player
        self._dispatches: dict[tuple[str, datetime], Dispatch] = {}
        for order in orders:
            self._add(order)

    @property
    def dispatches(self) -> list[Dispatch]:
        """In time order. At any one time, the GM's comes last."""
        return sorted(self._dispatches.values(), key=lambda dispatch: (dispatch.time, not dispatch.player))

    def player_of(self, order: Order) -> str:
        return self.players.get(fold(order.unit), "")

    def _add(self, order: Order) -> None:
        player = self.player_of(order)
        time = self._own_time(order)
        if order.action in GM_ACTIONS:
            self._add_gms(order, player, time)
        elif player:
            self._add_players(order, player, time)
        else:
            self.ownerless.append(order)

    def _own_time(self, order: Order) -> datetime | None:
        if order.posted:
            with self._findings.reading(order.cell("Posted")):
                return in_utc(order.posted, self._zone)
        return None

    def _add_gms(self, order: Order, player: str, time: datetime | None) -> None:
        if time:
            self._dispatch("", time).rows.append(order)
        else:
            self.untimed.append(order)
        if player and order.posted:  # it is in no post, so its time is repeated only for want of another
            self._time_above.setdefault(player, time)

    def _add_players(self, order: Order, player: str, own_time: datetime | None) -> None:
        if order.posted:
            self._time_above[player] = own_time
        elif player not in self._time_above:
            text = f"Posted is empty. {player}'s first row in a turn needs its time, such as 2026-03-02 08:00."
            self._findings.problem(order.cell("Posted"), text)
            self._time_above[player] = None
        if time := self._time_above[player]:
            self._dispatch(player, time).rows.append(order)

    def _dispatch(self, player: str, time: datetime) -> Dispatch:
        return self._dispatches.setdefault((player, time), Dispatch(player, time))


def _players(state: State, splits: list[_Split]) -> dict[str, str]:
    """Each unit's player, with the groups that a Split may form. The first row to give a name claims it."""
    units: list[Unit] = [*state.rows(SHIPS), *state.rows(GROUND_FORCES)]
    players = {fold(unit.name): unit.player for unit in units}
    while any(split.group in players and split.new not in players for split in splits):
        for split in splits:
            if split.group in players:
                players.setdefault(split.new, players[split.group])
    return players


def _disputed(players: dict[str, str], splits: list[_Split]) -> set[str]:
    """The names that two players lay claim to, and those of the groups that are split from them."""
    disputed = {split.new for split in splits if players.get(split.group) != players.get(split.new)}
    while more := {split.new for split in splits if split.group in disputed} - disputed:
        disputed |= more
    return disputed
