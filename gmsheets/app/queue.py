"""The orders that wait to be resolved, from the Orders sheet and from turn sheets, with all their problems at once."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from gmsheets.app.admission import Admission, is_queued
from gmsheets.app.battlebook import Battlebook, Reading
from gmsheets.app.replay import reinforcements, repeat_hand_edits
from gmsheets.core.names import Index, look_up
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, NeedsConsent, Place, Refusal
from gmsheets.core.reading import Record, read_names, read_orders
from gmsheets.core.referee import play_turn
from gmsheets.core.values import Value
from gmsheets.orders.receiving import Received, TurnSheet, gather, receive


@dataclass(frozen=True)
class Intake:
    """Turn sheets to add to the Orders sheet's rows. `first` names owners whose posts come first, in that order."""

    sheets: Sequence[TurnSheet] = ()
    again: bool = False
    first: Sequence[str] = ()
    next_turn_only: bool = False  # orders for later turns stay on the Orders sheet
    skip_queued: bool = False  # pass over a sheet whose orders an undo has returned to the Orders sheet


@dataclass
class Queue:
    reading: Reading
    owners: dict[str, str]  # by unit
    turns: dict[int, dict[Record, Order]] = field(default_factory=dict)
    received: list[Received] = field(default_factory=list)


def read_queue(battle: Battlebook, intake: Intake, *, own_rows: bool = True) -> Queue:
    """Without `own_rows`, the Orders sheet's rows are only compared with the turn sheets, and may be unreadable."""
    ruleset, findings, coming = battle.ruleset, battle.findings, battle.memory.turn + 1
    repeat_hand_edits(battle, coming)
    reading = battle.read()
    queue = Queue(reading, {unit.name: unit.owner for unit in ruleset.standings(reading.state)})
    arriving = reinforcements(battle)
    names = (
        read_names(ruleset, {t: rows + arriving[t] for t, rows in battle.records.items()})
        if arriving
        else reading.names
    )
    owners = Index(queue.owners.values())
    own = battle.orders.records
    for file in gather(intake.sheets):
        sheet = receive(file, ruleset, names, owners, found := Findings())
        if not (intake.skip_queued and is_queued(battle, sheet)):
            queue.received.append(sheet)
            findings.problems += found.problems
            findings.warnings += found.warnings
    brought = [record for sheet in queue.received for record in sheet.records]
    found = Findings()
    orders = read_orders(ruleset, own + brought, names, coming, found)
    findings.problems += (each for each in found.problems if own_rows or each.place.sheet != battle.orders.sheet)
    findings.warnings += found.warnings
    admission = Admission(battle, queue.owners, [orders[record] for record in own if record in orders])
    for sheet in queue.received:
        admission.admit(sheet, [orders[record] for record in sheet.records if record in orders])
    with findings.reading(Place("The order of posts")):
        ranks = {look_up(owner, "owner", owners): rank for rank, owner in enumerate(intake.first, -len(intake.first))}
        orders = dict(sorted(orders.items(), key=lambda item: ranks.get(queue.owners.get(item[1].unit, ""), 0)))
    turns: dict[int, dict[Record, Order]] = defaultdict(dict)
    for record, order in orders.items():
        if own_rows or order.origin.sheet != battle.orders.sheet:
            turns[order.turn][record] = order
    queue.turns = dict(sorted(turns.items()))
    _check_turns(battle, queue, gaps=own_rows and len(orders) == len(own) + len(brought))
    repeats = [] if intake.again else admission.repeats
    if findings.problems:
        _look_further(battle, queue)
        findings.problems += repeats
    findings.refuse_problems()
    if repeats:
        raise NeedsConsent(repeats)
    if intake.next_turn_only:
        queue.turns = {turn: orders for turn, orders in queue.turns.items() if turn == coming}
    return queue


def _check_turns(battle: Battlebook, queue: Queue, *, gaps: bool) -> None:
    last = battle.memory.turn
    for turn, orders in queue.turns.items():
        firsts = {order.origin.sheet: order for order in reversed(orders.values())}.values()
        if turn <= battle.memory.turn:
            for order in firsts:
                place = order.cell("Turn") if "Turn" in order.origin.columns else Place(order.origin.sheet)
                advice = f"The next is turn {battle.memory.turn + 1}; to change turn {turn}, undo it first."
                battle.findings.problem(place, f"turn {turn} is already resolved. {advice}")
        elif gaps and turn > last + 1:
            text = (
                f"this is for turn {turn}, but turn {last + 1} has no orders. Mend the number, "
                "or order a Hold in that turn."
            )
            battle.findings.problem(next(iter(orders.values())).cell("Turn"), text)
        last = max(last, turn)


def _look_further(battle: Battlebook, queue: Queue) -> None:
    """Some problems show only in play, such as a 7 for a d6. Play the readable orders for those, on the sound rows."""
    state, coming = queue.reading.state, battle.memory.turn + 1
    in_tables = {sheet.sheet for sheet in battle.sheets.values()} - {battle.orders.sheet}
    if any(problem.place.sheet in in_tables for problem in battle.findings.problems):
        return
    known = {"", *queue.owners}
    orders = [order for order in queue.turns.get(coming, {}).values() if order.unit in known]
    with suppress(LookupError):  # an order may depend on one that could not be read
        try:
            play_turn(battle.ruleset, state, orders, coming, lambda *die: 1, status=False)
        except Refusal as refusal:
            repeated = {order.cell("Posted") for order in orders if not order.posted}  # perhaps from such an order
            battle.findings.problems += (problem for problem in refusal.problems if problem.place not in repeated)


def order_cells(battle: Battlebook, record: Record, order: Order) -> dict[str, Value]:
    """An order from outside as it goes onto the Orders sheet: in its proper spelling, with nothing added."""
    cells = {column.header: column.write(getattr(order, column.field)) for column in battle.ruleset.order_columns}
    return {header: cell for header, cell in cells.items() if cell is not None and header in record.cells}
