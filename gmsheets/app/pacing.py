"""How many of the queued turns one resolve plays. No player can make a turn happen."""

from collections.abc import Iterable, Sequence

from gmsheets.app.queue import Turns
from gmsheets.core.orders import Order
from gmsheets.history.memory import Memory


def playable(turns: Turns, memory: Memory) -> Turns:
    """A replay plays the turns that were undone. Otherwise only the GM's own rows take it past the coming turn."""
    if memory.is_replaying:
        last = memory.rerun_until
    else:
        last = memory.turn + 1
        while last + 1 in turns and not any(order.is_players for order in turns[last + 1].values()):
            last += 1
    return {turn: orders for turn, orders in turns.items() if turn <= last}


def note_waiting(memory: Memory, waiting: Sequence[Order], timely: Sequence[Order]) -> None:
    """Remembers the orders that a resolve leaves, and which of them came early.

    The `timely` ones wait only because of a replay.
    """
    turns_with_players = {order.turn for order in waiting if order.is_players}
    early = {_key(order) for order in waiting if order.turn in turns_with_players} - set(map(_key, timely))
    early.update(memory.early)
    memory.waiting = list(dict.fromkeys(map(_key, waiting)))
    memory.early = [key for key in memory.waiting if key in early]


def are_all_among(orders: Sequence[Order], keys: Iterable[str]) -> bool:
    return bool(orders) and set(map(_key, orders)) <= set(keys)


def rename_sender(memory: Memory, old: str, new: str) -> None:
    memory.waiting = [key.replace(f"|{old}|", f"|{new}|") for key in memory.waiting]
    memory.early = [key.replace(f"|{old}|", f"|{new}|") for key in memory.early]


def _key(order: Order) -> str:
    """It has no unit's name in it, since a unit may be renamed."""
    return f"{order.turn}|{order.from_}|{order.action}"
