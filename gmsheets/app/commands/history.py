"""history: the turns, undos and renames in words, with the GM's edits between them."""

from collections.abc import Iterator

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.result import Result
from gmsheets.core.values import plural
from gmsheets.history.snapshots import hand_edits
from gmsheets.history.timeline import Entry, EntryKind, Timeline
from gmsheets.workbook.port import Book


def history(book: Book) -> Result:
    battle = Battlebook(book)
    timeline = battle.timeline
    lines = [line for entry in timeline.entries for line in _describe(timeline, entry)]
    if timeline.latest:
        lines += [f"  By hand: {edit}" for edit in hand_edits(battle.ruleset, timeline.left, battle.snapshot())]
    return battle.result(*lines or ["No turn has been resolved."])


def _describe(timeline: Timeline, entry: Entry) -> Iterator[str]:
    if entry.kind is EntryKind.TURN:
        yield from (f"  By hand: {edit}" for edit in timeline.hand_edits(entry))
        stands = any(entry is each for each in timeline.turns)
        yield _turn_line(entry) + ("" if stands else " (undone later)")
    elif entry.kind is EntryKind.UNDO:
        yield f"Undo to turn {entry.turn}"
        yield from (f"  Overwritten: {edit}" for edit in entry.data["overwritten"])
    else:
        yield f"Rename: {entry.data['old']} to {entry.data['new']}"


def _turn_line(entry: Entry) -> str:
    line = f"Turn {entry.turn}: {plural(len(entry.past.orders), 'order')}"
    if dice := entry.past.report.own_dice:
        entered = sum(die.entered for die in dice)
        line += f", {entered} dice rolled by players and {len(dice) - entered} by gmsheets"
    return line
