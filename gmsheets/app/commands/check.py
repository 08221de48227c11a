"""check: resolves that are thrown away, on dice that have nothing to do with the battle's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.pacing import are_all_among
from gmsheets.app.playing import Play, idle, ready_to_play, standing_orders
from gmsheets.app.posted_dice import posted_dice
from gmsheets.app.queue import Intake, Queue
from gmsheets.app.result import Result
from gmsheets.core.dice import Roller, derive, lowest_face
from gmsheets.core.problems import Problem
from gmsheets.core.values import listed, plural
from gmsheets.core.wording import plain_words, unmarked
from gmsheets.workbook.port import Book

_MOST_DUE = 10
_MOST_NAMES = 30
_OTHER_DICE: Sequence[Roller] = (
    lambda turn, unit, purpose, index, sides: sides,
    partial(derive, "01"),
    partial(derive, "02"),
)


@dataclass
class Checked(Result):
    void: list[Problem] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # owners with no orders for the coming turn
    misses_owners: bool = False  # it is a turn in which all act at once, and some are among those `waiting`
    is_left_over: bool = False  # all of the coming turn's orders were there when the last turn was resolved

    def __str__(self) -> str:
        return "\n".join([*map(str, self.void), *self.summary])


class _Trial(NamedTuple):
    battle: Battlebook
    queue: Queue
    void: list[Problem]
    notes: list[Problem]


def check(book: Book, intake: Intake = Intake()) -> Checked:
    """Raises Refusal with every problem. An order is reported void only if it is so whatever the dice."""
    battle, queue, void, notes = _try(book, intake, lowest_face)
    for roller in _OTHER_DICE:
        if battle.ruleset.largest_die and (void or notes):
            other = _try(book, intake, roller)
            void_there = {problem.place for problem in other.void}
            void = [problem for problem in void if problem.place in void_there]
            notes = [note for note in notes if note in other.notes]
    waiting = idle(battle, queue).owners
    is_for_everybody = battle.ruleset.posts == "simultaneous" and bool(queue.turns) and not battle.memory.is_replaying
    return Checked(
        summary=[
            *queue.summary(),
            *_summary(battle, queue),
            f"No problems. {plural(len(void), 'order')} would be void.",
        ],
        notes=notes,
        verdicts=queue.verdicts,
        void=void,
        waiting=waiting,
        misses_owners=is_for_everybody and bool(waiting),
        is_left_over=are_all_among(queue.orders_of(battle.coming_turn), battle.memory.waiting),
    )


def _try(book: Book, intake: Intake, roller: Roller) -> _Trial:
    battle, queue = ready_to_play(book, intake)
    void = []
    for turn in Play(battle, queue, roller, posted_dice(battle, queue.rosters.state)).turns():
        void += [Problem(order.cell("Action"), plain_words(why)) for order, why in turn.outcome.void.items()]
    notes = [note for note in battle.result().notes if note.text not in battle.memory.accepted]
    return _Trial(battle, queue, void, notes)


def _summary(battle: Battlebook, queue: Queue) -> list[str]:
    lines = [_turn_line(battle, queue, turn) for turn in queue.turns]
    lines += map(unmarked, battle.ruleset.due(queue.rosters.state, battle.memory.turn)[:_MOST_DUE])
    if later := [order for order in queue.orders.values() if order.turn not in queue.turns]:
        lines.append(f"To wait for later turns: {plural(len(later), 'order')}.")
    if standing := [f"{order.unit}'s {order.action}" for order in standing_orders(battle, queue)]:
        lines.append(f"Standing orders that go on: {listed(standing, _MOST_NAMES)}.")
    owners, units = idle(battle, queue)
    if owners:
        lines.append(f"No orders yet for turn {battle.coming_turn} from: {listed(owners, _MOST_NAMES)}.")
    if units:
        lines.append(f"Units without orders, which will hold: {listed([unit.name for unit in units], _MOST_NAMES)}.")
    return lines


def _turn_line(battle: Battlebook, queue: Queue, turn: int) -> str:
    orders = queue.orders_of(turn)
    players = (order for order in orders if not battle.ruleset.is_gms(order))
    owners = list(dict.fromkeys(queue.owners[order.unit] for order in players if order.unit in queue.owners))
    line = f"Turn {turn}: {plural(len(orders), 'order')}."
    if battle.ruleset.posts == "in turn" and len(owners) > 1:
        line += f" Order of posts: {', then '.join(owners)}."
    return line
