"""resolve: play the queued turns, save them, and write their posts.

The data goes one way: cells, the queue, played turns, and from those the History, the Log, the posts and the save.
"""

from dataclasses import replace

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.doubts import settle_doubts
from gmsheets.app.orders_sheet import keep_queue, take_for_history
from gmsheets.app.pacing import are_all_among, note_waiting
from gmsheets.app.playing import PlayedTurn, play_queue, ready_to_play, require_orders
from gmsheets.app.posted_attempts import mark_attempts
from gmsheets.app.posted_dice import forget_played, posted_dice
from gmsheets.app.posting import RERUN, Style, log_row, write_post
from gmsheets.app.queue import Intake, Queue
from gmsheets.app.result import Result
from gmsheets.app.roll_call import digest_of
from gmsheets.core.orders import Order
from gmsheets.core.problems import Place, Problem
from gmsheets.core.reading import Record
from gmsheets.core.report import Line, Report
from gmsheets.core.values import plural
from gmsheets.history.correction import Rerun, correction
from gmsheets.history.timeline import EntryKind
from gmsheets.history.turns import PastTurn
from gmsheets.posts.render import Post
from gmsheets.workbook.port import Book


def resolve(book: Book, intake: Intake = Intake(), style: Style = Style(), *, dry_run: bool = False) -> Result:
    battle, queue = ready_to_play(book, intake)
    require_orders(battle, queue)
    played = play_queue(battle, queue, battle.dice(), posted_dice(battle))
    if not dry_run:
        settle_doubts(battle, go_on=intake.go_on, others=_doubts_of_haste(battle, queue))
    history = _as_history(battle, queue, played.turns)
    posts = [write_post(battle, report, style, after=past.after) for past in history for report in past.posted]
    done = {record for past in history for record in queue.turns[past.report.turn]}
    waiting = [order for record, order in queue.orders.items() if record not in done]
    if dry_run:
        battle.save_only_dice()
        ending = "This was a dry run: the turn was not saved."
    else:
        _keep(battle, queue, history, posts, done, waiting)
        battle.save(played.turns[-1].outcome.state)
        ending = f"Saved {book.path.name}."
    result = battle.result(*queue.summary(), *_summary(queue, played.turns, waiting), ending, posts=posts)
    return replace(result, whose=queue.summary(), edits_in_doubt=played.edits_in_doubt)


def _doubts_of_haste(battle: Battlebook, queue: Queue) -> list[Problem]:
    memory = battle.memory
    if memory.is_replaying or not are_all_among(queue.orders_of(battle.coming_turn), memory.early):
        return []
    text = f"Turn {battle.coming_turn} has only orders that were sent early, before turn {memory.turn} was resolved."
    return [Problem(Place(), f"{text} Others may be still to come.")]


def _as_history(battle: Battlebook, queue: Queue, turns: list[PlayedTurn]) -> list[PastTurn]:
    """The last turn of a replay has the correction for all of them."""
    history = []
    for turn in turns:
        report = turn.outcome.report
        mark_attempts(battle.memory, report)
        history.append(PastTurn(take_for_history(battle, queue, report.turn), turn.before, turn.after, report))
    if battle.memory.is_replaying:
        latest = battle.timeline.latest
        history[-1].correction = correction(
            [Rerun(latest[each.report.turn].past.report, each.report) for each in history]
        )
        for past in history:
            past.report = _as_rerun(past.report)
    return history


def _as_rerun(report: Report) -> Report:
    notice = Line(f"This is a re-run of turn {report.turn}, and replaces the earlier post.")
    return replace(report, label=RERUN, blocks=[notice, *report.blocks])


def _keep(
    battle: Battlebook,
    queue: Queue,
    history: list[PastTurn],
    posts: list[Post],
    done: set[Record],
    waiting: list[Order],
) -> None:
    note_waiting(battle.memory, waiting, _held_up_by_replay(battle, queue, waiting))
    for past in history:
        battle.memory.turn = past.report.turn
        battle.memory.roll_call = digest_of(past.report.turn, past.report.standings)
        battle.record(EntryKind.TURN, past.to_json())
        battle.log += [log_row(past.report.turn, event) for event in past.report.events]
    forget_played(battle)
    keep_queue(battle, queue, done)
    battle.show(posts)


def _held_up_by_replay(battle: Battlebook, queue: Queue, waiting: list[Order]) -> list[Order]:
    """Those that were on the sheet in good time: for the replay's own turns, or for the first turn after it."""
    if not battle.memory.is_replaying:
        return []
    on_sheet = {queue.orders.get(record) for record in queue.on_sheet}
    return [order for order in waiting if order in on_sheet and order.turn <= battle.memory.rerun_until + 1]


def _summary(queue: Queue, turns: list[PlayedTurn], waiting: list[Order]) -> list[str]:
    lines = []
    for played in turns:
        turn = played.outcome.report.turn
        lines.append(f"Turn {turn}: {plural(len(queue.turns[turn]), 'order')}, {len(played.outcome.void)} void.")
    if waiting:
        lines.append(f"Still on the Orders sheet, for later turns: {plural(len(waiting), 'order')}.")
    return lines
