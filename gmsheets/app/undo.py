"""Go back to the end of an earlier turn."""

import re
from dataclasses import replace

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.posting import write_post
from gmsheets.core.problems import Findings, NeedsConsent, Place, Problem, Refusal
from gmsheets.core.values import Broken, Formula, listed, plural
from gmsheets.history import snapshots
from gmsheets.history.snapshots import Change
from gmsheets.history.timeline import Entry
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.port import LAST_ROW, Book
from gmsheets.workbook.table_sheet import TableSheet


def undo(book: Book, to: int | None = None, *, force: bool = False, forget: bool = False) -> Result:
    """The rosters become as they were just before turn `to` + 1 was resolved. With `forget`, no orders return."""
    battle = Battlebook(book)
    memory, last = battle.memory, battle.memory.turn
    to = last - 1 if to is None else to
    if not 0 <= to < last:
        raise Refusal(
            f"Choose a turn from 0 to {last - 1} to go back to."
            if last
            else "No turn has been resolved, so there is nothing to undo."
        )
    undone = battle.timeline.turns[to:]
    overwritten = _restore(battle, undone[0].past.before, force)
    if not forget:
        _return_orders(battle, undone)
    _trim_log(battle, to)
    memory.turn, memory.restored = to, to + 1
    memory.rerun_until = 0 if forget else max(memory.rerun_until, last)
    battle.record("undo", {"overwritten": [str(edit) for edit in overwritten]})
    battle.show([write_post(battle, battle.timeline.turns[to - 1].past.report)] if to else [])
    notes, battle.findings = battle.findings, Findings()
    state = battle.read().state
    sound, battle.findings = not battle.findings.problems, notes
    battle.save(state if sound else None)
    returned = "discarded" if forget else "back on the Orders sheet"
    orders = plural(sum(len(entry.past.orders) for entry in undone), "order")
    return battle.result(f"Went back to {f'the end of turn {to}' if to else 'the start'}, with {orders} {returned}.")


def _restore(battle: Battlebook, target: snapshots.Snapshot, force: bool) -> list[Change]:
    """Returns the GM's edits since the last turn that this overwrites. The others stay."""
    ruleset, left, now = battle.ruleset, battle.timeline.left, battle.snapshot()
    changes = list(snapshots.differences(left, target))
    touched = {change[:3] for change in changes}
    rows = {change[:2] for change in changes}
    still_differs = {change[:3] for change in snapshots.differences(now, target)}
    kept, overwritten = [], []
    for edit in snapshots.hand_edits(ruleset, left, now):
        collides = edit[:3] in touched or (*edit[:2], "") in touched or (not edit.header and edit[:2] in rows)
        if not collides:
            kept.append(edit)
        elif edit[:3] in still_differs or (*edit[:2], "") in still_differs or not edit.header:
            overwritten.append(edit)
    if overwritten and not force:
        raise NeedsConsent([_conflict(battle, edit) for edit in overwritten])
    if kept:
        changes = [_without_old_value(change) for change in changes]
        edits = listed([str(edit) for edit in kept])
        battle.findings.warn(
            Place(), f"Your other edits since the last turn are kept, and count from the next: {edits}."
        )
    snapshots.apply(ruleset, battle.sheets, changes)
    return overwritten


def _conflict(battle: Battlebook, edit: Change) -> Problem:
    sheet = battle.sheets[edit.table]
    place = (
        Place(sheet.sheet, edit.after.row, sheet.header.columns.get(edit.header, 1))
        if edit.after
        else Place(sheet.sheet)
    )
    return Problem(place, f"undo would overwrite your edit since the last turn ({edit}).")


def _without_old_value(change: Change) -> Change:
    """A formula that comes back may refer to a cell that the GM has edited since."""
    if not change.after:
        return change
    cells = {
        header: replace(cell, value=Broken())
        if isinstance(cell, Formula) and re.search("[A-Za-z]", cell.text)
        else cell
        for header, cell in change.after.cells.items()
    }
    return change._replace(after=change.after._replace(cells=cells))


def _return_orders(battle: Battlebook, undone: list[Entry]) -> None:
    """A blank Turn means the next turn, which is about to be another one."""
    sheet = battle.orders
    for record in sheet.records:
        if "Turn" not in record.cells:
            sheet.set(record, "Turn", battle.memory.turn + 1)
    for entry in undone:
        for row, cells in entry.past.orders:
            numbered = cells if entry is undone[0] else {**cells, "Turn": entry.turn}
            sheet.add(numbered, row if row > sheet.bottom else 0)


def _trim_log(battle: Battlebook, to: int) -> None:
    log = TableSheet(battle.book, LOG, COLUMNS[LOG], battle.findings, LAST_ROW)
    battle.findings.refuse_problems()
    log.remove([record for record in log.records if record.text("Turn").isdecimal() and int(record.text("Turn")) > to])
    log.collect(battle.edits, battle.findings)
