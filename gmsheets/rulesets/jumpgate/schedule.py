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
class Message:
    """One player's rows with one time: a post, an emailed Destination, or both. The GM's have no player."""

    player: str
    time: datetime
    rows: list[Order] = field(default_factory=list)


class Schedule(NamedTuple):
    untimed: list[Order]  # the GM's
    messages: list[Message]
    ownerless: list[Order]  # for groups that only a Split of themselves would form
    players: dict[str, str]  # by folded unit name, with the groups that a Split may form


def schedule(state: State, orders: list[Order], findings: Findings) -> Schedule:
    found = Schedule([], [], [], _players(state, orders))
    above: dict[str, datetime | None] = {}
    messages: dict[tuple[str, datetime], Message] = {}
    for order in orders:
        player, time = found.players.get(fold(order.unit)), None
        if order.posted:
            with findings.reading(order.cell("Posted")):
                time = in_utc(order.posted, state.settings.time_zone)
        if order.action in GM_ACTIONS:
            if time:
                messages.setdefault(("", time), Message("", time)).rows.append(order)
            else:
                found.untimed.append(order)
            if player and order.posted:  # it is in no post, so its time is repeated only for want of another
                above.setdefault(player, time)
        elif not player:
            found.ownerless.append(order)
        else:
            if not order.posted and player not in above:
                text = f"Posted is empty. {player}'s first row in a turn needs its time, such as 2026-03-02 08:00."
                findings.problem(order.cell("Posted"), text)
            time = above[player] = time if order.posted else above.get(player)
            if time:
                messages.setdefault((player, time), Message(player, time)).rows.append(order)
    found.messages.extend(sorted(messages.values(), key=lambda message: (message.time, not message.player)))
    return found


def _players(state: State, orders: list[Order]) -> dict[str, str]:
    units: list[Unit] = [*state.rows(SHIPS), *state.rows(GROUND_FORCES)]
    players = {fold(unit.name): unit.player for unit in units}
    splits = [(fold(order.unit), fold(order.target)) for order in orders if order.action == "Split"]
    while splits := [(group, new) for group, new in splits if new not in players]:
        if not any(group in players for group, _ in splits):
            break
        for group, new in splits:
            if group in players:
                players.setdefault(new, players[group])
    return players
