"""Sorts a turn's rows into posts, in time order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.times import in_utc
from gmsheets.rulesets.jumpgate.actions import IN_NO_POST
from gmsheets.rulesets.jumpgate.battle import Handover
from gmsheets.rulesets.jumpgate.claims import Claims


@dataclass
class Dispatch:
    """One player's rows with one time: a post, an emailed Destination, or both. The GM's have no player."""

    player: str
    time: datetime
    rows: list[Order] = field(default_factory=list)
    guessed: set[Order] = field(default_factory=set)  # those of the rows that may be another player's


class Schedule:
    def __init__(self, state: State, orders: list[Order], handovers: Sequence[Handover], findings: Findings) -> None:
        self.untimed: list[Order] = []  # the GM's
        self.ownerless: list[Order] = []  # for groups that only a Split of themselves would form
        self._zone = state.settings.time_zone
        self._findings = findings
        self._time_above: dict[str, datetime | None] = {}  # by player
        self._dispatches: dict[tuple[str, datetime], Dispatch] = {}
        own_times = {order: self._own_time(order) for order in orders}
        self._claims = Claims(state, _written_under(own_times), handovers)
        for order, time in own_times.items():
            self._add(order, time)

    @property
    def dispatches(self) -> list[Dispatch]:
        """In time order. At any one time, the GM's comes last."""
        return sorted(self._dispatches.values(), key=lambda dispatch: (dispatch.time, not dispatch.player))

    def _add(self, order: Order, time: datetime | None) -> None:
        player = self._claims.player_of(order)
        if order.action in IN_NO_POST:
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
            dispatch = self._dispatch(player, time)
            dispatch.rows.append(order)
            if self._claims.is_guessed(order):
                dispatch.guessed.add(order)
                text = f"two players claim the name {order.unit}, and this order is taken to be {player}'s."
                self._findings.warn(order.cell("Unit"), f"{text} Type its player's name in From.")

    def _dispatch(self, player: str, time: datetime) -> Dispatch:
        return self._dispatches.setdefault((player, time), Dispatch(player, time))


def _written_under(own_times: dict[Order, datetime | None]) -> dict[Order, datetime | None]:
    """Each order's own time, or else the nearest one above it. The GM's count only for want of a player's."""
    times = {}
    above = None
    for order, own in own_times.items():
        times[order] = own or above
        if not above or order.action not in IN_NO_POST:
            above = times[order]
    return times
