"""resolve: play the queued turns, save them, and write their posts.

The data goes one way: cells, the queue, played turns, and from those the History, the Log, the posts and the save.
"""

from dataclasses import replace

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.doubts import settle_doubts
from gmsheets.app.orders_sheet import keep_queue
from gmsheets.app.pacing import are_all_among, note_waiting
from gmsheets.app.playing import Play, ready_to_play, require_orders
from gmsheets.app.posted_dice import forget_played, posted_dice
from gmsheets.app.posting import Style
from gmsheets.app.queue import Intake, Queue
from gmsheets.app.result import Result
from gmsheets.app.write_up import WriteUp
from gmsheets.core.orders import Order
from gmsheets.core.problems import Place, Problem
from gmsheets.core.reading import Record
from gmsheets.core.values import plural
from gmsheets.workbook.port import Book


def resolve(book: Book, intake: Intake = Intake(), style: Style = Style(), *, dry_run: bool = False) -> Result:
    battle, queue = ready_to_play(book, intake)
    require_orders(battle, queue)
    play = Play(battle, queue, battle.dice(), posted_dice(battle))
    write_up = WriteUp(battle, queue, style)
    for played in play.turns():
        write_up.add(played)
    write_up.finish()
    done = {record for turn in write_up.void for record in queue.turns[turn]}
    waiting = [order for record, order in queue.orders.items() if record not in done]
    if dry_run:
        battle.save_only_dice()
        ending = "This was a dry run: the turn was not saved."
    else:
        settle_doubts(battle, go_on=intake.go_on, others=_doubts_of_haste(battle, queue))
        _keep(battle, queue, write_up, done, waiting)
        battle.save(played.outcome.state)
        ending = f"Saved {book.path.name}."
    result = battle.result(*queue.summary(), *_summary(queue, write_up.void, waiting), ending, posts=write_up.posts)
    return replace(result, whose=queue.summary(), edits_in_doubt=play.edits_in_doubt)


def _doubts_of_haste(battle: Battlebook, queue: Queue) -> list[Problem]:
    memory = battle.memory
    if memory.is_replaying or not are_all_among(queue.orders_of(battle.coming_turn), memory.early):
        return []
    text = f"Turn {battle.coming_turn} has only orders that were sent early, before turn {memory.turn} was resolved."
    return [Problem(Place(), f"{text} Others may be still to come.")]


def _keep(battle: Battlebook, queue: Queue, write_up: WriteUp, done: set[Record], waiting: list[Order]) -> None:
    note_waiting(battle.memory, waiting, _held_up_by_replay(battle, queue, waiting))
    write_up.keep()
    forget_played(battle)
    keep_queue(battle, queue, done)


def _held_up_by_replay(battle: Battlebook, queue: Queue, waiting: list[Order]) -> list[Order]:
    """Those that were on the sheet in good time: for the replay's own turns, or for the first turn after it."""
    if not battle.memory.is_replaying:
        return []
    on_sheet = {queue.orders.get(record) for record in queue.on_sheet}
    return [order for order in waiting if order in on_sheet and order.turn <= battle.memory.rerun_until + 1]


def _summary(queue: Queue, void: dict[int, int], waiting: list[Order]) -> list[str]:
    lines = [f"Turn {turn}: {plural(len(queue.turns[turn]), 'order')}, {count} void." for turn, count in void.items()]
    if waiting:
        lines.append(f"Still on the Orders sheet, for later turns: {plural(len(waiting), 'order')}.")
    return lines
