"""The orders that wait to be resolved, from the Orders sheet and from turn sheets, with all their problems at once."""

from collections import defaultdict
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from gmsheets.app.battlebook import Battlebook, Reading
from gmsheets.app.handles import known_handles, remember_handles
from gmsheets.app.pacing import playable
from gmsheets.app.replay import Choice, reinforcements, repeat_hand_edits
from gmsheets.core.names import UNITS, Index, Names, look_up
from gmsheets.core.orders import FROM, QUESTION, SAID, Order
from gmsheets.core.problems import Findings, NeedsConsent, Place, Problem, Refusal, Unanswered
from gmsheets.core.reading import Record, read_names, read_orders
from gmsheets.core.referee import play_turn
from gmsheets.core.speech import Draft
from gmsheets.core.values import Value, plural, quoted
from gmsheets.history.snapshots import as_record
from gmsheets.orders.admission import Admission, is_post_queued, is_queued
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.receiving import Received, TurnSheet, gather, receive_post, receive_table
from gmsheets.orders.shown import STRUCK_OUT


@dataclass(frozen=True)
class Intake:
    """Turn sheets to add to the Orders sheet's rows. `first` names owners whose posts come first, in that order."""

    sheets: Sequence[TurnSheet] = ()
    again: bool = False
    first: Sequence[str] = ()
    next_turn_only: bool = False  # orders for later turns stay on the Orders sheet
    skip_queued: bool = False  # pass over a sheet whose orders an undo has returned to the Orders sheet
    go_on: bool = False  # play a turn that has only early orders, or a doubtful time
    keeps_edit: Choice | None = None  # for the coming turn of a replay


@dataclass
class Queue:
    reading: Reading
    owners: dict[str, str]  # by unit
    handles: dict[str, str]
    rows: list[Record]  # all that wait, in order: the Orders sheet's, and those that turn sheets bring
    replaced: dict[Record, Record | None] = field(default_factory=dict)  # by a later post
    turns: dict[int, dict[Record, Order]] = field(default_factory=dict)  # the orders that can be played
    orders: dict[Record, Order] = field(default_factory=dict)
    received: list[Received] = field(default_factory=list)
    edits_in_doubt: list[Problem] = field(default_factory=list)  # those at which playing it stopped

    @property
    def questions(self) -> list[Record]:
        return [record for record in self.rows if QUESTION in record.cells]

    @property
    def verdicts(self) -> list[tuple[str, Problem]]:
        return [verdict for sheet in self.received if sheet.pasted for verdict in sheet.pasted.verdicts]

    def summary(self) -> list[str]:
        """Whose each turn sheet was taken to be."""
        lines = []
        for sheet in self.received:
            whose = f"{plural(len(sheet.records), 'order')} from {sheet.owner or 'you'}"
            lines += sheet.pasted.summary if sheet.pasted else [f"{sheet.name}: {whose}."]
        return lines

    def add(self, sheet: Received) -> None:
        """An order that replaces another takes its place, so that the order of posts stays as it was."""
        self.received.append(sheet)
        for old, new in sheet.pasted.replaced.items() if sheet.pasted else ():
            is_placed = new is None or new in self.rows
            self.replaced[old] = None if is_placed else new
            at = self.rows.index(old)
            self.rows[at : at + 1] = [] if is_placed or new is None else [new]
        placed = set(self.rows)
        self.rows += (record for record in sheet.records if record not in placed)


def read_queue(battle: Battlebook, intake: Intake, *, own_rows: bool = True) -> Queue:
    """Without `own_rows`, the Orders sheet's rows are only compared with the turn sheets, and may be unreadable."""
    ruleset, findings, coming = battle.ruleset, battle.findings, battle.memory.turn + 1
    battle.orders.remove(list(filter(_is_emptied, battle.orders.records)))
    for place in battle.orders.struck_out() if own_rows else ():
        findings.problem(place, STRUCK_OUT)
    if own_rows:
        repeat_hand_edits(battle, coming, intake.keeps_edit)
    reading = battle.read()
    owners = {unit.name: unit.owner for unit in ruleset.standings(reading.state)}
    queue = Queue(reading, owners, known_handles(battle, reading, owners), battle.orders.records)
    names = _names_to_come(battle, reading)
    for file in gather(intake.sheets):
        _receive(battle, intake, queue, file, names)
    own = set(battle.orders.records)
    sure = [record for record in queue.rows if QUESTION not in record.cells]
    found = Findings()
    queue.orders = read_orders(ruleset, sure, _with_doubtful_names(battle, names, queue), coming, found)
    findings.problems += (each for each in found.problems if own_rows or each.place.sheet != battle.orders.sheet)
    findings.warnings += found.warnings
    admission = Admission(battle, owners, [order for record, order in queue.orders.items() if record in own])
    for sheet in queue.received:
        admission.admit(sheet, [queue.orders[record] for record in sheet.records if record in queue.orders])
    _put_first(queue, intake.first, findings)
    turns: dict[int, dict[Record, Order]] = defaultdict(dict)
    for record in queue.rows:
        if record in queue.orders and (own_rows or record not in own):
            turns[queue.orders[record].turn][record] = queue.orders[record]
    queue.turns = dict(sorted(turns.items()))
    _check_turns(battle, queue, gaps=own_rows and len(queue.orders) == len(queue.rows))
    repeats = [] if intake.again else admission.repeats
    if findings.problems:
        _look_further(battle, queue)
        findings.problems += repeats
        findings.problems += map(_as_problem, queue.questions if own_rows else ())
    findings.refuse_problems()
    if repeats:
        raise NeedsConsent(repeats)
    if own_rows:
        queue.turns = playable(queue.turns, battle.memory)
        _stop_at_questions(battle, queue)
    if intake.next_turn_only:
        queue.turns = {turn: orders for turn, orders in queue.turns.items() if turn == coming}
    return queue


def _is_emptied(record: Record) -> bool:
    """The GM has cleared the order's own cells, and left what gmsheets wrote beside them."""
    return record.cells.keys() <= {FROM, SAID} and not record.formulas


def _names_to_come(battle: Battlebook, reading: Reading) -> Names:
    """A replay's later turns may name units that have yet to come back."""
    arriving = reinforcements(battle)
    if not arriving:
        return reading.names
    return read_names(battle.ruleset, {title: rows + arriving[title] for title, rows in battle.records.items()})


def _with_doubtful_names(battle: Battlebook, names: Names, queue: Queue) -> Names:
    """A sure order may name a unit that a doubtful one forms."""
    forming = Index((name for name, action in battle.ruleset.all_actions.items() if action.creates_unit), loose=True)
    units = names[UNITS].copy()
    for record in queue.questions:
        if forming.find(record.text("Action")) and record.text("Target"):
            units.add(record.text("Target"))
    return {**names, UNITS: units}


def _receive(battle: Battlebook, intake: Intake, queue: Queue, file: TurnSheet, names: Names) -> None:
    owners, found = Index(queue.owners.values()), Findings()
    try:
        if file.is_post:
            if intake.skip_queued and is_post_queued(battle, file):
                return
            seen = {digest: turn for turn, digest in battle.memory.applied if turn <= battle.memory.turn or queue.rows}
            situation = Situation(battle.ruleset, queue.reading.state, battle.memory.turn + 1, handles=queue.handles)
            situation.last_turn = partial(_last_turns_orders, battle, names)
            sheet = receive_post(file, replace(situation, seen=seen), names, owners, queue.rows, found)
            if intake.again and not sheet.records:
                sheet = receive_post(file, situation, names, owners, [], found)
        else:
            sheet = receive_table(file, battle.ruleset, owners, found)
            if intake.skip_queued and is_queued(battle, sheet):
                return
        queue.add(sheet)
    except Refusal as refusal:
        found.problems += refusal.problems
    battle.findings.problems += found.problems
    battle.findings.warnings += found.warnings


def _last_turns_orders(battle: Battlebook, names: Names) -> list[Draft]:
    turns = battle.timeline.turns
    records = [as_record(saved) for saved in turns[-1].past.orders] if turns else []
    orders = read_orders(battle.ruleset, records, names, battle.memory.turn, Findings()).values()
    deeds = (order for order in orders if order.action not in ("Hold", "Roll") and not battle.ruleset.is_gms(order))
    return [Draft(each.unit, each.action, each.target, each.with_, int(each.count or 0) or None) for each in deeds]


def _put_first(queue: Queue, first: Sequence[str], findings: Findings) -> None:
    index = Index(queue.owners.values())
    with findings.reading(Place("The order of posts")):
        ranks = {look_up(owner, "owner", index): rank for rank, owner in enumerate(first, -len(first))}
        units = {record: order.unit for record, order in queue.orders.items()}
        queue.rows.sort(key=lambda row: ranks.get(queue.owners.get(units.get(row, row.text("Unit")), ""), 0))


def _as_problem(record: Record) -> Problem:
    said = f"{quoted(record.text(SAID))}: " if SAID in record.cells else ""
    return Problem(record.origin.cell(QUESTION), said + record.text(QUESTION))


def _stop_at_questions(battle: Battlebook, queue: Queue) -> None:
    """The turns before the first question on the Orders sheet can still be played."""
    coming, own = battle.memory.turn + 1, set(battle.orders.records)
    turns = [int(turn) if (turn := each.text("Turn")).isdecimal() else coming for each in queue.questions]
    if not turns:
        return
    are_loaded = own.issuperset(queue.questions)
    if min(turns) <= coming or not are_loaded:
        raise Unanswered(map(_as_problem, queue.questions), are_loaded=are_loaded)
    queue.turns = {turn: orders for turn, orders in queue.turns.items() if turn < min(turns)}
    battle.findings.warn(queue.questions[0].origin.cell(QUESTION), f"turn {min(turns)} waits for your answer.")


def put_on_sheet(battle: Battlebook, queue: Queue, played: Container[Record] = ()) -> None:
    """Leaves on the Orders sheet every row that still waits."""
    own = set(battle.orders.records)
    battle.orders.remove(
        [
            record
            for record in (*queue.rows, *queue.replaced)
            if record in own and (record in played or record in queue.replaced)
        ]
    )
    places = {new: old.origin.row for old, new in queue.replaced.items() if old in own}
    waiting = [record for record in queue.rows if record not in own and record not in played]
    for record in sorted(waiting, key=lambda record: record not in places):
        order = queue.orders.get(record)
        battle.orders.add(order_cells(battle, record, order) if order else record.cells, places.get(record, 0))
    remember_handles(battle, queue.reading, queue.handles)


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
