"""Resolve the queued turns."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.correction import correction
from gmsheets.app.posting import Style, write_post
from gmsheets.app.queue import Intake, Queue, order_cells, put_on_sheet, read_queue
from gmsheets.app.replay import repeat_hand_edits
from gmsheets.core.dice import Source
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import Refusal, Unanswered
from gmsheets.core.reading import Record, read_orders
from gmsheets.core.referee import Outcome, play_attempt, play_turn
from gmsheets.core.report import Line, unmarked
from gmsheets.core.values import plural
from gmsheets.history.snapshots import Saved, Snapshot, contents
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.port import Book


class Played(NamedTuple):
    before: Snapshot
    after: Snapshot
    outcome: Outcome


def play_queue(battle: Battlebook, queue: Queue, source: Source) -> Iterator[Played]:
    """Each turn starts from the cells that the last one left, just as if they were resolved one at a time."""
    reading = queue.reading
    for position, (turn, orders) in enumerate(queue.turns.items()):
        if position:
            repeat_hand_edits(battle, turn)
            if outdated := battle.outdated_inputs():
                text = f"this formula must be recalculated first, so turn {turn} waits on the Orders sheet."
                battle.findings.warn(outdated[0], text)
                return
            reading = battle.read()
            orders = read_orders(battle.ruleset, list(orders), reading.names, turn, battle.findings)
            battle.findings.refuse_problems()
        before = battle.snapshot()
        outcome = play_turn(battle.ruleset, reading.state, list(orders.values()), turn, source)
        battle.findings.warnings += outcome.warnings
        battle.write_state(reading, outcome.state, is_turn=True)
        yield Played(before, battle.snapshot(), outcome)


def require_orders(battle: Battlebook, queue: Queue) -> None:
    if not queue.turns:
        raise Refusal(
            f"There are no orders for turn {battle.memory.turn + 1}. Enter them on the Orders sheet, "
            "or give a turn sheet. "
            "For a turn in which nothing is done, order any unit to Hold."
        )


def resolve(book: Book, intake: Intake = Intake(), style: Style = Style(), *, dry_run: bool = False) -> Result:
    battle = Battlebook(book)
    queue, memory = read_queue(battle, intake), battle.memory
    require_orders(battle, queue)
    own, turns = set(battle.orders.records), list(play_queue(battle, queue, battle.dice()))
    posts, reruns, summary = [], [], queue.summary()
    done: set[Record] = set()
    for played in turns:
        report, memory.turn = played.outcome.report, played.outcome.report.turn
        orders = queue.turns.pop(report.turn)
        saved = [
            Saved(each.origin.row, contents(each)) if each in own else Saved(0, {**order_cells(battle, each, order)})
            for each, order in orders.items()
        ]
        past = PastTurn(saved, played.before, played.after, report)
        if report.turn <= memory.rerun_until:
            reruns.append((battle.timeline.latest[report.turn].past.report, report))
            report.label = "re-run"
            report.blocks.insert(0, Line(f"This is a re-run of turn {report.turn}, and replaces the earlier post."))
            if report.turn == memory.rerun_until or played is turns[-1]:
                past.correction = correction(reruns)
        battle.record("turn", past.to_json())
        battle.log += ([report.turn, e.unit, e.event, unmarked(e.secret or e.text)] for e in report.events)
        done.update(orders)
        posts += [write_post(battle, each, style) for each in (report, past.correction) if each]
        summary.append(f"Turn {report.turn}: {plural(len(orders), 'order')}, {len(played.outcome.void)} void.")
    if dry_run:
        battle.save_only_seed()
        return battle.result(*summary, "This was a dry run: the turn was not saved.", posts=posts)
    put_on_sheet(battle, queue, done)
    battle.show(posts)
    battle.save(turns[-1].outcome.state)
    return battle.result(*summary, f"Saved {book.path.name}.", posts=posts)


def attempt(book: Book, intake: Intake = Intake(), style: Style = Style()) -> Result:
    """The first phase of the coming turn, for a table that posts attempts before damage."""
    battle = Battlebook(book)
    if not battle.ruleset.attempt:
        raise Refusal(f"{battle.ruleset.title} has no attempt phase. Use resolve, with --dry-run to look ahead.")
    queue = read_queue(battle, intake)
    require_orders(battle, queue)
    turn, orders = next(iter(queue.turns.items()))
    report = play_attempt(battle.ruleset, queue.reading.state, list(orders.values()), turn, battle.dice())
    battle.save_only_seed()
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
