"""Turns that were undone play again as they did, with the GM's hand edits where they were made."""

from collections import defaultdict
from collections.abc import Callable

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.full_strength import fields_of
from gmsheets.core.problems import EditsInDoubt, Place, Problem
from gmsheets.core.reading import Record
from gmsheets.core.tables import Use
from gmsheets.core.values import Formula
from gmsheets.history import snapshots
from gmsheets.history.snapshots import Change, Saved, Snapshot
from gmsheets.workbook.moved_formula import is_constant

Choice = Callable[[Problem], bool]
"""Whether the GM keeps an edit that no longer fits."""


def for_every_edit(keeps: bool | None) -> Choice | None:
    if keeps is None:
        return None
    return lambda edit: keeps


def edits_before(battle: Battlebook, turn: int) -> list[Change]:
    if turn > battle.memory.rerun_until or turn == battle.memory.restored:
        return []
    return battle.timeline.hand_edits(battle.timeline.latest[turn])


def repeat_hand_edits(battle: Battlebook, turn: int, keeps: Choice | None = None) -> None:
    """Raises EditsInDoubt, with nothing changed, if any no longer fits and the GM has not chosen."""
    edits = edits_before(battle, turn)
    if not edits:
        return
    now = battle.snapshot()
    edits = _not_overtaken(battle, turn, edits, now)
    misfits = {edit[:3]: why for edit in edits if (why := _misfit(battle, edit, now))}
    unreadable = _rows_made_unreadable(battle, [edit for edit in edits if edit[:3] not in misfits], now)
    misfits |= {edit[:3]: "it would not suit the rest of the row" for edit in edits if edit[:2] in unreadable}
    doubts = {edit[:3]: _doubt(battle, turn, edit, misfits[edit[:3]], now) for edit in edits if edit[:3] in misfits}
    if doubts and not keeps:
        raise EditsInDoubt(doubts.values())
    dropped = {spot for spot, doubt in doubts.items() if keeps and not keeps(doubt)}
    _make(battle, [edit for edit in edits if edit[:3] not in dropped])
    battle.memory.restored = turn
    for edit in edits:
        fate = "was dropped" if edit[:3] in dropped else "was made again"
        battle.findings.warn(Place(), f"Your edit before turn {turn} {fate}: {edit}.")


def _not_overtaken(battle: Battlebook, turn: int, edits: list[Change], now: Snapshot) -> list[Change]:
    """An edit gives way to one that the GM has since made in the same place."""
    timeline = battle.timeline
    if turn != len(timeline.turns) + 1:
        return edits
    newer = {edit[:3] for edit in snapshots.hand_edits(battle.ruleset, timeline.left, now)}
    return [edit for edit in edits if edit[:3] not in newer]


def _misfit(battle: Battlebook, edit: Change, now: Snapshot) -> str:
    """Why the battle is not as it was when the edit was made, or blank if it is."""
    row = now[edit.table].get(edit.key)
    if not edit.before:
        return "there is such a row already" if row else ""
    if not row:
        return "that row is gone" if edit.after else ""
    inputs = [each.header for each in battle.sheets[edit.table].columns if each.use is not Use.COMPUTED]
    for header in [edit.header] if edit.header else inputs:
        is_as_wanted = edit.after is not None and _agree(row, edit.after, header)
        if not _agree(row, edit.before, header) and not is_as_wanted:
            old, new = (snapshots.shown(each.cells.get(header)) for each in (edit.before, row))
            return f"{header} was then {old}, and is now {new}"
    return ""


def _agree(one: Saved, other: Saved, header: str) -> bool:
    return snapshots.as_record(one).text(header) == snapshots.as_record(other).text(header)


def _rows_made_unreadable(battle: Battlebook, edits: list[Change], now: Snapshot) -> set[tuple[str, str]]:
    """The edits are made for a trial, and taken back."""
    faulty_before = {problem.place[:2] for problem in battle.try_reading()[1]}
    _make(battle, edits)
    faulty = {problem.place[:2] for problem in battle.try_reading()[1]} - faulty_before
    changed = battle.snapshot()
    snapshots.apply(battle.ruleset, battle.sheets, list(snapshots.differences(changed, now)), {})
    rows = ((title, key, saved.row) for title, table in changed.items() for key, saved in table.items())
    return {(title, key) for title, key, row in rows if (battle.sheets[title].sheet, row) in faulty}


def _make(battle: Battlebook, edits: list[Change]) -> None:
    """A value that did not follow a new full strength when the edit was first made does not follow it now."""
    snapshots.apply(battle.ruleset, battle.sheets, list(map(_by_value, edits)), battle.timeline.left_behind)
    now = battle.snapshot()
    for edit in edits:
        row = now[edit.table].get(edit.key)
        for header, field in fields_of(battle.sheets[edit.table]).items():
            if row and edit.after and _agree(row, edit.after, header):
                battle.memory.fulls.get(edit.key, {}).pop(field, None)


def _doubt(battle: Battlebook, turn: int, edit: Change, why: str, now: Snapshot) -> Problem:
    sheet = battle.sheets[edit.table]
    row = now[edit.table].get(edit.key)
    place = Place(sheet.sheet, row.row, sheet.header.columns.get(edit.header, 1)) if row else Place(sheet.sheet)
    return Problem(place, f"your edit before turn {turn} ({edit}) no longer fits: {why}.")


def _by_value(edit: Change) -> Change:
    """What a formula would come to by now is not known, so it gives the value that it gave then."""
    if not edit.after:
        return edit
    cells = {h: c.value if isinstance(c, Formula) and not is_constant(c) else c for h, c in edit.after.cells.items()}
    return edit._replace(after=edit.after._replace(cells=cells))


def reinforcements(battle: Battlebook) -> dict[str, list[Record]]:
    """The rows that will come back in later turns of a replay, so that the orders of those turns may name them."""
    arriving = defaultdict(list)
    for turn in range(battle.memory.turn + 1, battle.memory.rerun_until + 1):
        for edit in edits_before(battle, turn):
            if edit.after and not edit.before:
                arriving[edit.table].append(snapshots.as_record(edit.after))
    return arriving
