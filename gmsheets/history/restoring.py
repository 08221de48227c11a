"""Puts the tables back as they were at an earlier moment, and keeps what the GM has edited since where it can."""

from gmsheets.core.problems import NeedsConsent, Place, Problem
from gmsheets.core.values import listed
from gmsheets.history.full_strength import fields_of
from gmsheets.history.replay import place_of
from gmsheets.history.snapshots import Change, Snapshot, Touched, differences, hand_edits
from gmsheets.history.working_copy import WorkingCopy


def restore(battle: WorkingCopy, target: Snapshot, *, force: bool) -> list[Change]:
    """Returns the GM's edits since the last turn that it overwrites. Unless forced, it raises NeedsConsent for any."""
    now = battle.snapshot()
    changes = list(differences(battle.timeline.left, target))
    edits = hand_edits(battle.ruleset, battle.timeline.left, now)
    touched = Touched(changes)
    kept = [edit for edit in edits if not touched.overlaps(edit)]
    overwritten = _not_as_in(target, now, [edit for edit in edits if touched.overlaps(edit)])
    if overwritten and not force:
        raise NeedsConsent([_conflict(battle, edit) for edit in overwritten])
    if kept:
        battle.findings.warn(Place(), f"Your other edits since the last turn are kept: {listed(list(map(str, kept)))}.")
    _restore_fulls(battle, target, changes)
    battle.apply(changes, battle.timeline.left_behind)
    _settle_formulas(battle, target, kept)
    return overwritten


def _not_as_in(target: Snapshot, now: Snapshot, edits: list[Change]) -> list[Change]:
    """A cell that the GM has already put back by hand loses nothing."""
    still_to_change = Touched(differences(now, target))
    return [edit for edit in edits if edit.is_whole_row or still_to_change.overlaps(edit)]


def _conflict(battle: WorkingCopy, edit: Change) -> Problem:
    text = f"undo would overwrite your edit since the last turn ({edit})."
    return Problem(place_of(battle, edit, edit.after), text)


def _restore_fulls(battle: WorkingCopy, target: Snapshot, changes: list[Change]) -> None:
    """A cell that goes back to an earlier value goes back to the full strength that it then had."""
    earlier = battle.fulls_at(target)
    for change in changes:
        fields = fields_of(battle.sheets[change.table])
        restored = list(fields.values()) if change.is_whole_row else [fields.get(change.header)]
        for field, full in earlier.get(change.key, {}).items():
            if field in restored:
                battle.fulls.setdefault(change.key, {})[field] = full


def _settle_formulas(battle: WorkingCopy, target: Snapshot, kept: list[Change]) -> None:
    for title in target:
        edited_rows = {edit.after.row for edit in kept if edit.table == title and edit.after}
        battle.sheets[title].settle_formulas(edited_rows, battle.findings)
