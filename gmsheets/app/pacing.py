"""How many of the queued turns one resolve plays. No player can make a turn happen."""

from collections.abc import Iterable, Mapping, Sequence

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.reading import Record
from gmsheets.history.memory import Memory

Turns = dict[int, dict[Record, Order]]


def is_players(order: Order) -> bool:
    return fold(order.from_) not in ("", "gm")


def playable(turns: Turns, memory: Memory) -> Turns:
    """A replay plays the turns that were undone. Otherwise only the GM's own rows take it past the coming turn."""
    last = max(memory.turn + 1, memory.rerun_until)
    is_replay = memory.rerun_until > memory.turn
    while not is_replay and last + 1 in turns and not any(map(is_players, turns[last + 1].values())):
        last += 1
    return {turn: orders for turn, orders in turns.items() if turn <= last}


def note_waiting(memory: Memory, waiting: Sequence[Order], timely: Sequence[Order]) -> None:
    """For the orders that are left when a resolve is over. The `timely` ones wait only because of a replay."""
    were_early = set(memory.early)
    has_players = {order.turn for order in waiting if is_players(order)}
    is_early = {_key(each): each.turn in has_players for each in waiting} | dict.fromkeys(map(_key, timely), False)
    memory.waiting = list(is_early)
    memory.early = [key for key in is_early if is_early[key] or key in were_early]


def are_all_among(orders: Mapping[Record, Order], keys: Iterable[str]) -> bool:
    return bool(orders) and {_key(order) for order in orders.values()} <= set(keys)


def _key(order: Order) -> str:
    """It has no unit's name in it, since a unit may be renamed."""
    return f"{order.turn}|{order.from_}|{order.action}"


def rename_sender(memory: Memory, old: str, new: str) -> None:
    for keys in (memory.waiting, memory.early):
        keys[:] = [key.replace(f"|{old}|", f"|{new}|") for key in keys]
