"""The History in words."""

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.core.values import plural
from gmsheets.history.snapshots import hand_edits
from gmsheets.workbook.port import Book


def history(book: Book) -> Result:
    battle = Battlebook(book)
    timeline, lines = battle.timeline, list[str]()
    standing = {id(entry) for entry in timeline.turns}
    for entry in timeline.entries:
        if entry.kind == "turn":
            lines += (f"  By hand: {edit}" for edit in timeline.hand_edits(entry))
            dice = [die for die in entry.past.report.dice if die.turn == entry.turn]
            entered = sum(die.entered for die in dice)
            line = f"Turn {entry.turn}: {plural(len(entry.past.orders), 'order')}"
            line += f", {entered} dice rolled by players and {len(dice) - entered} by gmsheets" if dice else ""
            lines.append(line if id(entry) in standing else f"{line} (undone later)")
        elif entry.kind == "undo":
            lines.append(f"Undo to turn {entry.turn}")
            lines += (f"  Overwritten: {edit}" for edit in entry.data["overwritten"])
        else:
            lines.append(f"Rename: {entry.data['old']} to {entry.data['new']}")
    if timeline.latest:
        lines += (f"  By hand: {edit}" for edit in hand_edits(battle.ruleset, timeline.left, battle.snapshot()))
    return battle.result(*lines or ["No turn has been resolved."])
