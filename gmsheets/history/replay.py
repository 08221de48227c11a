"""Turns that were undone play again as they did, with the GM's hand edits where they were made."""

from collections import defaultdict
from collections.abc import Callable

from gmsheets.core.problems import EditsInDoubt, Place, Problem
from gmsheets.core.reading import Record
from gmsheets.core.tables import Use
from gmsheets.core.values import Formula
from gmsheets.history import snapshots
from gmsheets.history.full_strength import fields_of
from gmsheets.history.snapshots import Change, Saved, Snapshot, Spot
from gmsheets.history.working_copy import WorkingCopy
from gmsheets.workbook.moved_formula import is_constant
from gmsheets.workbook.port import Content

KeepsEdit = Callable[[Problem], bool]
"""Whether the GM keeps an edit that no longer fits."""


def for_every_edit(keeps: bool | None) -> KeepsEdit | None:
    if keeps is None:
        return None
    return lambda edit: keeps


def edits_before(battle: WorkingCopy, turn: int) -> list[Change]:
    """The hand edits that must be made again before that turn is replayed."""
    if turn > battle.memory.rerun_until or turn == battle.memory.restored:
        return []
    return battle.timeline.hand_edits(battle.timeline.latest[turn])


def repeat_hand_edits(battle: WorkingCopy, turn: int, keeps: KeepsEdit | None = None) -> None:
    """Raises EditsInDoubt, with nothing changed, if any no longer fits and the GM has not chosen."""
    edits = edits_before(battle, turn)
    if not edits:
        return
    now = battle.snapshot()
    edits = _not_overtaken(battle, turn, edits, now)
    doubts = _doubts(battle, turn, edits, now)
    dropped = _dropped(doubts, keeps)
    _make(battle, [edit for edit in edits if edit.spot not in dropped])
    battle.memory.restored = turn
    for edit in edits:
        fate = "was dropped" if edit.spot in dropped else "was made again"
        battle.findings.warn(Place(), f"Your edit before turn {turn} {fate}: {edit}.")


def _dropped(doubts: dict[Spot, Problem], keeps: KeepsEdit | None) -> set[Spot]:
    if keeps:
        return {spot for spot, doubt in doubts.items() if not keeps(doubt)}
    if doubts:
        raise EditsInDoubt(doubts.values())
    return set()


def _not_overtaken(battle: WorkingCopy, turn: int, edits: list[Change], now: Snapshot) -> list[Change]:
    """An edit gives way to one that the GM has since made in the same place."""
    timeline = battle.timeline
    if turn != len(timeline.turns) + 1:
        return edits
    newer = {edit.spot for edit in snapshots.hand_edits(battle.ruleset, timeline.left, now)}
    return [edit for edit in edits if edit.spot not in newer]


def _doubts(battle: WorkingCopy, turn: int, edits: list[Change], now: Snapshot) -> dict[Spot, Problem]:
    """For each edit that no longer fits, by its spot."""
    misfits = {edit.spot: _misfit(battle, edit, now) for edit in edits}
    spoilt = _rows_made_unreadable(battle, [edit for edit in edits if not misfits[edit.spot]], now)
    doubts = {}
    for edit in edits:
        why = "it would not suit the rest of the row" if edit.row in spoilt else misfits[edit.spot]
        if why:
            text = f"your edit before turn {turn} ({edit}) no longer fits: {why}."
            doubts[edit.spot] = Problem(place_of(battle, edit, now[edit.table].get(edit.key)), text)
    return doubts


def place_of(battle: WorkingCopy, edit: Change, row: Saved | None) -> Place:
    """The edit's cell in that row, or just its sheet if the row is gone."""
    sheet = battle.sheets[edit.table]
    if not row or not row.row:
        return Place(sheet.sheet)
    return Place(sheet.sheet, row.row, sheet.header.columns.get(edit.header, 1))


def _misfit(battle: WorkingCopy, edit: Change, now: Snapshot) -> str:
    """Why the battle is not as it was when the edit was made, or blank if it is."""
    row = now[edit.table].get(edit.key)
    if not edit.before:
        return "there is such a row already" if row else ""
    if not row:
        return "that row is gone" if edit.after else ""
    for header in _headers_edited(battle, edit):
        is_as_wanted = edit.after is not None and _agree(row, edit.after, header)
        if not is_as_wanted and not _agree(row, edit.before, header):
            old = snapshots.shown(edit.before.cells.get(header))
            new = snapshots.shown(row.cells.get(header))
            return f"{header} was then {old}, and is now {new}"
    return ""


def _headers_edited(battle: WorkingCopy, edit: Change) -> list[str]:
    if edit.is_whole_row:
        return [column.header for column in battle.sheets[edit.table].columns if column.use is not Use.COMPUTED]
    return [edit.header]


def _agree(one: Saved, other: Saved, header: str) -> bool:
    return snapshots.as_record(one).text(header) == snapshots.as_record(other).text(header)


def _rows_made_unreadable(battle: WorkingCopy, edits: list[Change], now: Snapshot) -> set[tuple[str, str]]:
    """The edits are made for a trial, and taken back."""
    faulty_before = _faulty_rows(battle)
    _make(battle, edits)
    faulty = _faulty_rows(battle) - faulty_before
    changed = battle.snapshot()
    battle.apply(list(snapshots.differences(changed, now)))
    return {
        (title, key)
        for title, rows in changed.items()
        for key, saved in rows.items()
        if Place(battle.sheets[title].sheet, saved.row) in faulty
    }


def _faulty_rows(battle: WorkingCopy) -> set[Place]:
    return {problem.place._replace(column=0) for problem in battle.read().findings.problems}


def _make(battle: WorkingCopy, edits: list[Change]) -> None:
    """A value that did not follow a new full strength when the edit was first made does not follow it now."""
    battle.apply([_by_value(edit) for edit in edits], battle.timeline.left_behind)
    now = battle.snapshot()
    for edit in edits:
        row = now[edit.table].get(edit.key)
        for header, field in fields_of(battle.sheets[edit.table]).items():
            if row and edit.after and _agree(row, edit.after, header):
                battle.fulls.get(edit.key, {}).pop(field, None)


def _by_value(edit: Change) -> Change:
    """What a formula would come to by now is not known, so it gives the value that it gave then."""

    def fixed(cell: Content) -> Content:
        return cell.value if isinstance(cell, Formula) and not is_constant(cell) else cell

    if not edit.after:
        return edit
    cells = {header: fixed(cell) for header, cell in edit.after.cells.items()}
    return edit._replace(after=edit.after._replace(cells=cells))


def reinforcements(battle: WorkingCopy) -> dict[str, list[Record]]:
    """The rows that will come back in later turns of a replay, so that the orders of those turns may name them."""
    arriving = defaultdict(list)
    for turn in range(battle.coming_turn, battle.memory.rerun_until + 1):
        for edit in edits_before(battle, turn):
            if edit.after and not edit.before:
                arriving[edit.table].append(snapshots.as_record(edit.after))
    return arriving
