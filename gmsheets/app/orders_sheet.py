"""Writes the queue to the Orders sheet, and takes played orders off it."""

from collections.abc import Container

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.queue import Queue, is_emptied
from gmsheets.core.orders import Order
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import Value
from gmsheets.history.snapshots import Saved, contents


def keep_queue(battle: Battlebook, queue: Queue, played: Container[Record] = ()) -> None:
    """Leaves on the Orders sheet every row that still waits, and remembers the sheets and handles that came."""
    on_sheet = battle.orders.records
    for record in on_sheet:
        if record in played:
            battle.orders.take_notes(record)
    battle.orders.remove([each for each in on_sheet if each in played or each in queue.replaced or is_emptied(each)])
    _add_arrivals(battle, queue, [each for each in queue.rows if each not in queue.on_sheet and each not in played])
    for turn, digest in queue.digests:
        battle.memory.remember_sheet(turn, digest)
    if len(queue.handles) > len(queue.rosters.state.settings.handles):
        battle.set_setting("handles", tuple(queue.handles.items()))


def _add_arrivals(battle: Battlebook, queue: Queue, arrivals: list[Record]) -> None:
    """One that replaces a row goes in that row, before any other can take it."""
    freed_rows = {new: old.origin.row for old, new in queue.replaced.items() if old in queue.on_sheet}
    for record in sorted(arrivals, key=lambda record: record not in freed_rows):
        order = queue.orders.get(record)
        cells = order_cells(battle.ruleset, record, order) if order else record.cells
        battle.orders.add(cells, freed_rows.get(record, 0))


def order_cells(ruleset: Ruleset, record: Record, order: Order) -> dict[str, Value]:
    """An order from outside as it goes onto the Orders sheet: in its proper spelling, with nothing added."""
    cells = {column.header: column.cell_of(order) for column in ruleset.order_columns if column.header in record.cells}
    return {header: cell for header, cell in cells.items() if cell is not None}


def orders_for_history(battle: Battlebook, queue: Queue, turn: int) -> list[Saved]:
    """That turn's orders. The GM's own cells beside one leave the sheet with it, and come back with it in an undo."""
    saved = []
    for record, order in queue.turns[turn].items():
        if record in queue.on_sheet:
            saved.append(Saved(record.origin.row, {**contents(record), **battle.orders.notes_on(record)}))
        else:
            saved.append(Saved(0, {**order_cells(battle.ruleset, record, order)}))
    return saved
