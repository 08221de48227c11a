"""Resolve the queued turns."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.newcomers import without_newcomers
from gmsheets.app.pacing import are_all_among, note_waiting
from gmsheets.app.posted_dice import posted_dice, remember_posted
from gmsheets.app.posting import Style, log_row, write_post
from gmsheets.app.queue import Intake, Queue, order_cells, put_on_sheet, read_queue
from gmsheets.app.replay import repeat_hand_edits
from gmsheets.core.dice import PostedDice, Roller
from gmsheets.core.orders import QUESTION, Order
from gmsheets.core.problems import EditsInDoubt, Place, Problem, Refusal, Unanswered
from gmsheets.core.reading import Record, read_orders
from gmsheets.core.referee import Outcome, play_attempt, play_turn
from gmsheets.core.report import Line
from gmsheets.core.values import plural
from gmsheets.history.correction import Rerun, correction
from gmsheets.history.memory import Memory
from gmsheets.history.snapshots import Saved, Snapshot, contents
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.port import Book


class Played(NamedTuple):
    before: Snapshot
    after: Snapshot
    outcome: Outcome


def play_queue(battle: Battlebook, queue: Queue, roller: Roller, posted: PostedDice) -> Iterator[Played]:
    """Each turn starts from the cells that the last one left, just as if they were resolved one at a time."""
    played = None
    for position, (turn, orders) in enumerate(queue.turns.items()):
        if position and not _is_ready(battle, queue, turn):
            return
        with without_newcomers(battle, turn, orders.values(), played.after if played else None) as has_changed:
            reading = queue.reading
            if position or has_changed:
                reading = battle.read()
                orders = read_orders(battle.ruleset, list(orders), reading.names, turn, battle.findings)
                battle.findings.refuse_problems()
            before = battle.snapshot()
            outcome = play_turn(battle.ruleset, reading.state, list(orders.values()), turn, roller, posted=posted)
            battle.findings.warnings += outcome.warnings
            battle.write_state(reading, outcome.state, is_turn=True)
            played = Played(before, battle.snapshot(), outcome)
        yield played


def _is_ready(battle: Battlebook, queue: Queue, turn: int) -> bool:
    try:
        repeat_hand_edits(battle, turn)
    except EditsInDoubt as doubt:
        queue.edits_in_doubt = doubt.problems
        return False
    outdated = battle.outdated_inputs()
    if outdated:
        text = f"this formula must be recalculated first, so turn {turn} waits on the Orders sheet."
        battle.findings.warn(outdated[0], text)
    return not outdated


def require_orders(battle: Battlebook, queue: Queue) -> None:
    if battle.memory.turn + 1 not in queue.turns:
        raise Refusal(
            f"There are no orders for turn {battle.memory.turn + 1}. Enter them on the Orders sheet, "
            "or give a turn sheet. "
            "For a turn in which nothing is done, order any unit to Hold."
        )


def resolve(book: Book, intake: Intake = Intake(), style: Style = Style(), *, dry_run: bool = False) -> Result:
    battle = Battlebook(book)
    queue = read_queue(battle, intake)
    require_orders(battle, queue)
    is_replay = battle.memory.rerun_until > battle.memory.turn
    first_new_turn = battle.memory.rerun_until + 1
    turns = list(play_queue(battle, queue, battle.dice(), posted_dice(battle)))
    if not dry_run:
        battle.settle_doubts(go_on=intake.go_on, others=[] if is_replay else _doubts_of_haste(battle.memory, queue))
    result = Result(summary=queue.summary(), whose=queue.summary(), edits_in_doubt=queue.edits_in_doubt)
    done: set[Record] = set()
    reruns: list[Rerun] = []
    for played in turns:
        report = played.outcome.report
        orders = queue.turns[report.turn]
        past = PastTurn(_as_saved(battle, orders), played.before, played.after, report)
        battle.memory.turn = report.turn
        if is_replay:
            reruns.append(Rerun(battle.timeline.latest[report.turn].past.report, report))
            report.label = "re-run"
            report.blocks.insert(0, Line(f"This is a re-run of turn {report.turn}, and replaces the earlier post."))
            past.correction = correction(reruns) if played is turns[-1] else None
        battle.record("turn", past.to_json())
        battle.log += (log_row(report.turn, event) for event in report.events)
        done.update(orders)
        result.posts += [write_post(battle, each, style) for each in (report, past.correction) if each]
        result.summary.append(f"Turn {report.turn}: {plural(len(orders), 'order')}, {len(played.outcome.void)} void.")
    waiting = [order for record, order in queue.orders.items() if record not in done]
    if waiting:
        result.summary.append(f"Still on the Orders sheet, for later turns: {plural(len(waiting), 'order')}.")
    if dry_run:
        battle.save_only_dice()
        result.summary.append("This was a dry run: the turn was not saved.")
    else:
        on_sheet = {queue.orders.get(record) for record in battle.orders.records}
        timely = [order for order in waiting if is_replay and order in on_sheet and order.turn <= first_new_turn]
        note_waiting(battle.memory, waiting, timely)
        battle.memory.posted_dice = [die for die in battle.memory.posted_dice if die["turn"] > battle.memory.turn]
        put_on_sheet(battle, queue, done)
        battle.show(result.posts)
        battle.save(turns[-1].outcome.state)
        result.summary.append(f"Saved {book.path.name}.")
    result.notes = battle.result().notes
    return result


def _doubts_of_haste(memory: Memory, queue: Queue) -> list[Problem]:
    if not are_all_among(queue.turns[memory.turn + 1], memory.early):
        return []
    text = f"Turn {memory.turn + 1} has only orders that were sent early, before turn {memory.turn} was resolved."
    return [Problem(Place(), f"{text} Others may be still to come.")]


def _as_saved(battle: Battlebook, orders: dict[Record, Order]) -> list[Saved]:
    """The GM's own cells beside an order leave the sheet with it, and come back with it in an undo."""
    on_sheet = set(battle.orders.records)
    saved = []
    for record, order in orders.items():
        if record in on_sheet:
            saved.append(Saved(record.origin.row, {**contents(record), **battle.orders.take_notes(record)}))
        else:
            saved.append(Saved(0, {**order_cells(battle, record, order)}))
    return saved


def attempt(book: Book, intake: Intake = Intake(), style: Style = Style()) -> Result:
    """The first phase of the coming turn, for a table that posts attempts before damage."""
    battle = Battlebook(book)
    if not battle.ruleset.attempt:
        raise Refusal(f"{battle.ruleset.title} has no attempt phase. Use resolve, with --dry-run to look ahead.")
    queue = read_queue(battle, intake)
    require_orders(battle, queue)
    turn, orders = next(iter(queue.turns.items()))
    state = queue.reading.state
    report = play_attempt(battle.ruleset, state, list(orders.values()), turn, battle.dice(), posted_dice(battle))
    remember_posted(battle, report.dice)
    battle.save_only_dice()
    return battle.result(posts=[write_post(battle, report, style)])


def load(book: Book, intake: Intake) -> Result:
    """Put the orders of turn sheets on the Orders sheet, to be resolved later."""
    battle = Battlebook(book)
    queue = read_queue(battle, intake, own_rows=False)
    brought = [record for sheet in queue.received for record in sheet.records]
    if not brought and not queue.replaced:
        raise Refusal("No orders were found. An order names a unit and what it does: 'Avenger fires at Reaver'.")
    put_on_sheet(battle, queue)
    battle.save(queue.reading.state)
    result = battle.result(*queue.summary())
    result.verdicts = queue.verdicts
    if asked := [record for record in battle.orders.records if QUESTION in record.cells]:
        result.summary.append(f"{plural(len(asked), 'question')} to answer, from {asked[0].origin.cell(QUESTION)}.")
        result.summary.append(Unanswered([]).advice)
    return result
