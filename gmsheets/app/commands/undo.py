"""undo: go back to the end of an earlier turn."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import write_post
from gmsheets.app.result import Result
from gmsheets.core.problems import NeedsConsent, Place, Problem, Refusal
from gmsheets.core.values import plural
from gmsheets.history.replay import edits_before
from gmsheets.history.restoring import restore
from gmsheets.history.snapshots import Saved
from gmsheets.history.timeline import Entry, EntryKind
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Book


def undo(book: Book, to: int | None = None, *, force: bool = False, forget: bool = False) -> Result:
    """The rosters become as they were just before turn `to` + 1 was resolved. With `forget`, no orders return."""
    battle = Battlebook(book)
    last = battle.memory.turn
    if forget and battle.memory.is_replaying and (to == last or not last):
        return _forget_replay(battle, force)
    if not last:
        raise Refusal("No turn has been resolved, so there is nothing to undo.")
    if to is None:
        to = last - 1
    if not 0 <= to < last:
        raise Refusal(f"Choose a turn from 0 to {last - 1} to go back to.")
    return _go_back(battle, to, force=force, forget=forget)


def _forget_replay(battle: Battlebook, force: bool) -> Result:
    if not force:
        _ask_before_forgetting(battle, [])
    battle.memory.forget_after(battle.memory.turn)
    battle.save_as_it_stands()
    return battle.result("Forgot the undone turns. Delete any of their orders that you do not want from Orders.")


def _go_back(battle: Battlebook, to: int, *, force: bool, forget: bool) -> Result:
    memory = battle.memory
    timeline = battle.timeline
    undone = timeline.turns[to:]
    if forget and not force:
        _ask_before_forgetting(battle, [*undone[1:], *_undone_earlier(battle)])
    overwritten = restore(battle, undone[0].past.before, force=force)
    orders = {entry.turn: entry.past.orders for entry in undone}
    if not forget:
        _return_orders(battle, orders)
    _trim_log(battle, to)
    memory.rerun_until = max(memory.rerun_until, memory.turn)
    memory.turn = to
    memory.restored = to + 1
    if forget:
        memory.forget_after(to)
    battle.record(EntryKind.UNDO, {"overwritten": list(map(str, overwritten)), "left_behind": timeline.left_behind})
    battle.show([write_post(battle, timeline.past(to).report)] if to else [])
    battle.save_as_it_stands()
    where = f"the end of turn {to}" if to else "the start"
    count = plural(sum(map(len, orders.values())), "order")
    fate = "discarded" if forget else "back on the Orders sheet"
    return battle.result(f"Went back to {where}, with {count} {fate}.")


def _undone_earlier(battle: Battlebook) -> list[Entry]:
    """The turn whose hand edits an earlier undo has left in the sheets, if there is one."""
    if battle.memory.is_replaying and battle.memory.restored > battle.memory.turn:
        return [battle.timeline.latest[battle.coming_turn]]
    return []


def _ask_before_forgetting(battle: Battlebook, undone: list[Entry]) -> None:
    """Rows that the GM entered between the undone turns would never come back."""
    edits = {turn: edits_before(battle, turn) for turn in range(battle.coming_turn, battle.memory.rerun_until + 1)}
    edits |= {entry.turn: battle.timeline.hand_edits(entry) for entry in undone}
    dropped = [
        Problem(Place(edit.table), f"this would drop a row that you entered before turn {turn} ({edit}).")
        for turn, made in edits.items()
        for edit in made
        if not edit.before
    ]
    if dropped:
        raise NeedsConsent(dropped)


def _return_orders(battle: Battlebook, orders: dict[int, list[Saved]]) -> None:
    """A blank Turn means the next turn, which is about to be another one."""
    sheet = battle.orders
    for record in sheet.records:
        if "Turn" not in record.cells:
            sheet.set(record, "Turn", battle.coming_turn)
    first_undone = min(orders)
    for turn, saved in orders.items():
        for row, cells in saved:
            numbered = cells if turn == first_undone else {**cells, "Turn": turn}
            sheet.add(numbered, row if row > sheet.bottom else 0)
    sheet.settle_formulas((), battle.findings)


def _trim_log(battle: Battlebook, to: int) -> None:
    for log in Ledger(battle.book, LOG, COLUMNS[LOG]).tables(battle.findings):
        battle.findings.refuse_problems()
        log.remove([each for each in log.records if each.text("Turn").isdecimal() and int(each.text("Turn")) > to])
        log.collect(battle.edits, battle.findings)
