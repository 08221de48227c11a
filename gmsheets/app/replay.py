"""Turns that were undone play again as they did, with the GM's hand edits where they were made."""

from collections import defaultdict

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.problems import Place
from gmsheets.core.reading import Record
from gmsheets.core.values import Formula
from gmsheets.history import snapshots
from gmsheets.workbook.moved_formula import is_constant


def _edits_before(battle: Battlebook, turn: int) -> list[snapshots.Change]:
    if turn > battle.memory.rerun_until or turn == battle.memory.restored:
        return []
    return battle.timeline.hand_edits(battle.timeline.latest[turn])


def repeat_hand_edits(battle: Battlebook, turn: int) -> None:
    """An edit gives way to one made since in the same place, and to a row that it would make unreadable."""
    edits, ruleset = _edits_before(battle, turn), battle.ruleset
    if not edits:
        return
    now, timeline = battle.snapshot(), battle.timeline
    newer = (
        {edit[:3] for edit in snapshots.hand_edits(ruleset, timeline.left, now)}
        if turn == len(timeline.turns) + 1
        else set()
    )
    wanted = [edit for edit in edits if edit[:3] not in newer and bool(edit.before) == (edit.key in now[edit.table])]
    snapshots.apply(ruleset, battle.sheets, [_by_value(edit) for edit in wanted], timeline.left_behind)
    faulty, changed = {problem.place[:2] for problem in battle.try_reading()[1]}, battle.snapshot()
    rows = {
        (title, key)
        for title in changed
        for key, row in changed[title].items()
        if (battle.sheets[title].sheet, row.row) in faulty
    }
    snapshots.apply(
        ruleset, battle.sheets, [each for each in snapshots.differences(changed, now) if each[:2] in rows], {}
    )
    battle.memory.restored, made = turn, {edit[:3] for edit in wanted if edit[:2] not in rows}
    for edit in edits:
        fate = "was made again" if edit[:3] in made else "no longer fits, and was left out"
        battle.findings.warn(Place(), f"Your edit before turn {turn} {fate}: {edit}.")


def _by_value(edit: snapshots.Change) -> snapshots.Change:
    """What a formula would come to by now is not known, so it gives the value that it gave then."""
    if not edit.after:
        return edit
    cells = {h: c.value if isinstance(c, Formula) and not is_constant(c) else c for h, c in edit.after.cells.items()}
    return edit._replace(after=edit.after._replace(cells=cells))


def reinforcements(battle: Battlebook) -> dict[str, list[Record]]:
    """The rows that will come back in later turns of a replay, so that the orders of those turns may name them."""
    arriving = defaultdict(list)
    for turn in range(battle.memory.turn + 2, battle.memory.rerun_until + 1):
        for edit in _edits_before(battle, turn):
            if edit.after and not edit.before:
                arriving[edit.table].append(as_record(edit.after))
    return arriving


def as_record(saved: snapshots.Saved) -> Record:
    return Record({header: cell.value if isinstance(cell, Formula) else cell for header, cell in saved.cells.items()})


def as_records(snapshot: snapshots.Snapshot) -> dict[str, list[Record]]:
    return {title: [as_record(saved) for saved in rows.values()] for title, rows in snapshot.items()}
