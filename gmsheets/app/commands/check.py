"""Check the queued turns: resolves that are thrown away, on dice that have nothing to do with the battle's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.commands.resolve import play_queue
from gmsheets.app.pacing import are_all_among
from gmsheets.app.posted_dice import posted_dice
from gmsheets.app.queue import Intake, Queue, read_queue
from gmsheets.core.dice import NONE_POSTED, Roller, derive
from gmsheets.core.problems import Problem
from gmsheets.core.report import Standing
from gmsheets.core.values import listed, plural
from gmsheets.core.wording import plain_words, unmarked
from gmsheets.workbook.port import Book

_MOST_DUE = 10
_TRIALS: Sequence[Roller] = (
    lambda turn, unit, purpose, index, sides: 1,
    lambda turn, unit, purpose, index, sides: sides,
    partial(derive, "01"),
    partial(derive, "02"),
)


@dataclass
class Checked(Result):
    void: list[Problem] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # owners with no orders for the coming turn
    is_left_over: bool = False  # all of the coming turn's orders were there when the last turn was resolved

    def __str__(self) -> str:
        return "\n".join([*map(str, self.void), *self.summary])


def check(book: Book, intake: Intake = Intake()) -> Checked:
    """Raises Refusal with every problem. An order is reported void only if it is so whatever the dice."""
    checked: Checked | None = None
    for roller in _TRIALS:
        battle = Battlebook(book)
        queue = read_queue(battle, intake)
        posted = posted_dice(battle, queue.reading.state) if battle.ruleset.largest_die else NONE_POSTED
        outcomes = [played.outcome for played in play_queue(battle, queue, roller, posted)]
        void = [
            Problem(order.cell("Action"), plain_words(why)) for each in outcomes for order, why in each.void.items()
        ]
        notes = [note for note in battle.result().notes if note.text not in battle.memory.accepted]
        if checked is None:
            checked = Checked(summary=queue.summary(), notes=notes, verdicts=queue.verdicts, void=void)
            _summarise(battle, queue, checked)
        else:
            places, still_noted = {problem.place for problem in void}, set(notes)
            checked.void = [problem for problem in checked.void if problem.place in places]
            checked.notes = [note for note in checked.notes if note in still_noted]
        if not battle.ruleset.largest_die or not (checked.void or checked.notes):
            break
    assert checked
    checked.summary.append(f"No problems. {plural(len(checked.void), 'order')} would be void.")
    return checked


def idle(battle: Battlebook, queue: Queue) -> tuple[list[str], list[Standing]]:
    """The owners, and the other owners' units, that could have orders for the coming turn and have none."""
    ordered = {
        order.unit for order in queue.turns.get(battle.memory.turn + 1, {}).values() if not battle.ruleset.is_gms(order)
    }
    able = [unit for unit in battle.ruleset.standings(queue.reading.state) if unit.takes_orders]
    heard = {queue.owners.get(unit) for unit in ordered}
    waiting = sorted({unit.owner for unit in able} - heard)
    return waiting, [unit for unit in able if unit.owner in heard and unit.name not in ordered]


def _summarise(battle: Battlebook, queue: Queue, checked: Checked) -> None:
    for turn, orders in queue.turns.items():
        line = f"Turn {turn}: {plural(len(orders), 'order')}."
        players = (order for order in orders.values() if not battle.ruleset.is_gms(order))
        owners = list(dict.fromkeys(queue.owners[order.unit] for order in players if order.unit in queue.owners))
        if battle.ruleset.posts == "in turn" and len(owners) > 1:
            line += f" Order of posts: {', then '.join(owners)}."
        checked.summary.append(line)
    checked.summary += map(unmarked, battle.ruleset.due(queue.reading.state, battle.memory.turn)[:_MOST_DUE])
    checked.is_left_over = are_all_among(queue.turns.get(battle.memory.turn + 1, {}), battle.memory.waiting)
    if later := [order for order in queue.orders.values() if order.turn not in queue.turns]:
        checked.summary.append(f"To wait for later turns: {plural(len(later), 'order')}.")
    checked.waiting, units = idle(battle, queue)
    if checked.waiting:
        checked.summary.append(f"No orders yet for turn {battle.memory.turn + 1} from: {listed(checked.waiting, 30)}.")
    if units:
        checked.summary.append(f"Units without orders, which will hold: {listed([unit.name for unit in units], 30)}.")
