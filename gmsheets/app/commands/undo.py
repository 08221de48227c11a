"""Go back to the end of an earlier turn."""

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.full_strength import fields_of
from gmsheets.app.posting import write_post
from gmsheets.app.replay import edits_before
from gmsheets.core.problems import NeedsConsent, Place, Problem, Refusal
from gmsheets.core.values import listed, plural
from gmsheets.history import snapshots
from gmsheets.history.snapshots import Change
from gmsheets.history.timeline import Entry
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.port import Book
from gmsheets.workbook.table_sheet import TableSheet


def undo(book: Book, to: int | None = None, *, force: bool = False, forget: bool = False) -> Result:
    """The rosters become as they were just before turn `to` + 1 was resolved. With `forget`, no orders return."""
    battle = Battlebook(book)
    memory, last = battle.memory, battle.memory.turn
    to = last - 1 if to is None else to
    if forget and memory.rerun_until > last and (to == last or not last):
        _ask_before_forgetting(battle, [], force)
        memory.forget_after(last)
        _save(battle)
        return battle.result("Forgot the undone turns. Delete any of their orders that you do not want from Orders.")
    if not 0 <= to < last:
        raise Refusal(
            f"Choose a turn from 0 to {last - 1} to go back to."
            if last
            else "No turn has been resolved, so there is nothing to undo."
        )
    undone = battle.timeline.turns[to:]
    if forget:
        pending = [battle.timeline.latest[last + 1]] if memory.rerun_until > last and memory.restored > last else []
        _ask_before_forgetting(battle, [*undone[1:], *pending], force)
    overwritten = _restore(battle, undone[0].past.before, force)
    if not forget:
        _return_orders(battle, undone)
    _trim_log(battle, to)
    memory.turn, memory.restored = to, to + 1
    memory.rerun_until = max(memory.rerun_until, last)
    if forget:
        memory.forget_after(to)
    battle.record("undo", {"overwritten": list(map(str, overwritten)), "left_behind": battle.timeline.left_behind})
    battle.show([write_post(battle, battle.timeline.turns[to - 1].past.report)] if to else [])
    _save(battle)
    returned = "discarded" if forget else "back on the Orders sheet"
    orders = plural(sum(len(entry.past.orders) for entry in undone), "order")
    return battle.result(f"Went back to {f'the end of turn {to}' if to else 'the start'}, with {orders} {returned}.")


def _ask_before_forgetting(battle: Battlebook, undone: list[Entry], force: bool) -> None:
    """Rows that the GM entered between the undone turns would never come back."""
    memory = battle.memory
    edits = {turn: edits_before(battle, turn) for turn in range(memory.turn + 1, memory.rerun_until + 1)}
    edits |= {entry.turn: battle.timeline.hand_edits(entry) for entry in undone}
    added = [(turn, edit) for turn, made in edits.items() for edit in made if not edit.before]
    if added and not force:
        text = "this would drop a row that you entered before turn {} ({})."
        raise NeedsConsent(Problem(Place(edit.table), text.format(turn, edit)) for turn, edit in added)


def _save(battle: Battlebook) -> None:
    """Undo works even while the rosters cannot be read, and then leaves the Overview as it is."""
    state, problems = battle.try_reading()
    battle.save(None if problems else state)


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
        edits = listed([str(edit) for edit in kept])
        battle.findings.warn(Place(), f"Your other edits since the last turn are kept: {edits}.")
    battle.memory.fulls = battle.memory.fulls or battle.fulls_at(left)
    snapshots.apply(ruleset, battle.sheets, changes, battle.timeline.left_behind)
    _restore_fulls(battle, target, changes)
    for title in target:
        edited = {edit.after.row for edit in kept if edit.table == title and edit.after}
        battle.sheets[title].settle_formulas(edited, battle.findings)
    return overwritten


def _restore_fulls(battle: Battlebook, target: snapshots.Snapshot, changes: list[Change]) -> None:
    """A cell that goes back to an earlier value goes back to the full strength that it then had."""
    earlier = battle.fulls_at(target)
    for change in (each for each in changes if each.key in earlier):
        fields = fields_of(battle.sheets[change.table])
        restored = [fields.get(change.header)] if change.header else fields.values()
        fulls = {field: full for field, full in earlier[change.key].items() if field in restored}
        battle.memory.fulls[change.key] = battle.memory.fulls.get(change.key, {}) | fulls


def _conflict(battle: Battlebook, edit: Change) -> Problem:
    sheet = battle.sheets[edit.table]
    place = (
        Place(sheet.sheet, edit.after.row, sheet.header.columns.get(edit.header, 1))
        if edit.after
        else Place(sheet.sheet)
    )
    return Problem(place, f"undo would overwrite your edit since the last turn ({edit}).")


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
    sheet.settle_formulas((), battle.findings)


def _trim_log(battle: Battlebook, to: int) -> None:
    log = TableSheet(battle.book, LOG, COLUMNS[LOG], battle.findings)
    battle.findings.refuse_problems()
    log.remove([record for record in log.records if record.text("Turn").isdecimal() and int(record.text("Turn")) > to])
    log.collect(battle.edits, battle.findings)
