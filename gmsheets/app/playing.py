"""Plays the queue on a working copy. Resolving keeps the result, and checking throws it away."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.queue import Intake, Queue
from gmsheets.app.queue_reading import read_queue
from gmsheets.app.roll_call import as_last_turn_left
from gmsheets.app.write_back import write_back
from gmsheets.core.dice import PostedDice, Roller
from gmsheets.core.order_reading import read_orders
from gmsheets.core.orders import Order
from gmsheets.core.problems import EditsInDoubt, Problem, Refusal
from gmsheets.core.referee import Outcome, play_turn
from gmsheets.core.report import Standing
from gmsheets.core.standing_orders import in_force
from gmsheets.history.newcomers import without_newcomers
from gmsheets.history.replay import repeat_hand_edits
from gmsheets.history.snapshots import Snapshot
from gmsheets.workbook.port import Book


class PlayedTurn(NamedTuple):
    before: Snapshot
    after: Snapshot
    outcome: Outcome


def ready_to_play(book: Book, intake: Intake) -> tuple[Battlebook, Queue]:
    """The battle as it stands before its coming turn, with a replay's hand edits made again, and its queue."""
    battle = Battlebook(book)
    repeat_hand_edits(battle, battle.coming_turn, intake.keeps_edit)
    queue = read_queue(battle, intake)
    battle.findings.warnings += queue.warnings
    return battle, queue


def require_orders(battle: Battlebook, queue: Queue) -> None:
    if battle.coming_turn not in queue.turns:
        raise Refusal(
            f"There are no orders for turn {battle.coming_turn}. Add the players' posts, or type on the Orders sheet. "
            "For a turn with no new orders, order any idle unit to Hold."
        )


class Play:
    """Plays the turns as they are asked for, so that a long replay is never in memory whole."""

    def __init__(self, battle: Battlebook, queue: Queue, roller: Roller, posted: PostedDice) -> None:
        self._battle = battle
        self._queue = queue
        self._roller = roller
        self._posted = posted
        self.edits_in_doubt: list[Problem] = []  # those at which a replay stopped

    def turns(self) -> Iterator[PlayedTurn]:
        """Each starts from the cells that the last one left, just as if they were resolved one at a time."""
        played = None
        for turn in self._queue.turns:
            if played and not self._get_ready_for(turn):
                return
            played = _play(self._battle, self._queue, turn, played, self._roller, self._posted)
            yield played

    def _get_ready_for(self, turn: int) -> bool:
        """Returns whether that turn can follow at once."""
        try:
            repeat_hand_edits(self._battle, turn)
        except EditsInDoubt as doubt:
            self.edits_in_doubt = doubt.problems
            return False
        return not _must_recalculate(self._battle, turn)


def _must_recalculate(battle: Battlebook, turn: int) -> bool:
    outdated = battle.outdated_inputs()
    if outdated:
        text = f"this formula must be recalculated first, so turn {turn} waits on the Orders sheet."
        battle.findings.warn(outdated[0], text)
    return bool(outdated)


def _play(
    battle: Battlebook, queue: Queue, turn: int, previous: PlayedTurn | None, roller: Roller, posted: PostedDice
) -> PlayedTurn:
    rosters = queue.rosters
    orders = queue.orders_of(turn)
    with without_newcomers(battle, turn, orders, previous.after if previous else None) as has_newcomers:
        if previous or has_newcomers:
            rosters = battle.read_sound()
            rows = list(queue.turns[turn])
            orders = list(read_orders(battle.ruleset, rows, rosters.names, turn, battle.findings).values())
            battle.findings.refuse_problems()
        battle.refill(rosters)
        before = battle.snapshot()
        earlier = previous.outcome.report.standings if previous else as_last_turn_left(battle, rosters.state)
        outcome = play_turn(battle.ruleset, rosters.state, orders, turn, roller, posted=posted, earlier=earlier)
        battle.findings.warnings += outcome.warnings
        write_back(battle, rosters, outcome.state, is_turn=True)
        return PlayedTurn(before, battle.snapshot(), outcome)


class Idle(NamedTuple):
    """Who could have orders for the coming turn, and has none."""

    owners: list[str]
    units: list[Standing]  # of the other owners


def standing_orders(battle: Battlebook, queue: Queue) -> list[Order]:
    """The players' that go on in the coming turn."""
    turn = battle.coming_turn
    standing = in_force(battle.ruleset, queue.rosters.state, queue.orders_of(turn), turn)
    return [order for order in standing if not battle.ruleset.is_gms(order)]


def idle(battle: Battlebook, queue: Queue) -> Idle:
    orders = queue.orders_of(battle.coming_turn)
    ordered = {order.unit for order in orders if not battle.ruleset.is_gms(order)}
    heard_from = {queue.owners.get(unit) for unit in ordered}
    ordered.update(order.unit for order in standing_orders(battle, queue))
    able = [unit for unit in battle.ruleset.standings(queue.rosters.state) if unit.takes_orders]
    return Idle(
        owners=sorted({unit.owner for unit in able} - heard_from),
        units=[unit for unit in able if unit.owner in heard_from and unit.name not in ordered],
    )
