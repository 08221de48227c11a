"""Correct a unit's name everywhere."""

import re

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.posting import write_post
from gmsheets.core.dice import Seeded
from gmsheets.core.kinds import ANY_UNIT, Name
from gmsheets.core.names import UNITS, Names, fold
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role
from gmsheets.core.values import quoted
from gmsheets.history.renaming import Renaming
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.port import Book
from gmsheets.workbook.table_sheet import TableSheet


def rename(book: Book, old: str, new: str) -> Result:
    battle = Battlebook(book)
    names, memory, turns = battle.read_sound().names, battle.memory, battle.timeline.latest.values()
    with battle.findings.reading(Place()):
        old, new = ANY_UNIT.read(old, names), Name().read(new, names)
    battle.findings.refuse_problems()
    used = {*names[UNITS].names.values(), *(unit.name for entry in turns for unit in entry.past.report.standings)}
    if not new or (fold(new) != fold(old) and fold(new) in map(fold, used)):
        raise Refusal(
            f"Another unit is, or was, called {quoted(new)}. Choose another name." if new else "The new name is empty."
        )
    known = {*used, *(name for index in names.values() for name in index.names.values())}
    longer = sorted(name for name in known if old in name and name != old)
    in_prose = _is_unmistakable(old, battle.ruleset, names)
    if not in_prose and memory.turn:
        text = f"{quoted(old)} can mean other things, so the sentences of past posts and of the Log keep it."
        battle.findings.warn(Place(), text)
    renaming = Renaming(battle.ruleset, old, new, longer, in_prose)
    log = TableSheet(book, LOG, COLUMNS[LOG], battle.findings)
    for title, sheet in {**battle.sheets, LOG: log}.items():
        for record in sheet.records:
            for header, cell in renaming.cells(title, record.cells).items():
                sheet.set(record, header, cell)
    log.collect(battle.edits, battle.findings)
    dice_name = Seeded("", memory.dice_names).name(old)
    memory.dice_names[fold(old)] = f"{fold(old)}#{memory.entries + 1}"  # for any unit that takes the old name later
    memory.dice_names[fold(new)] = dice_name
    if memory.turn:
        latest = renaming.turn(battle.timeline.turns[-1].past)
        battle.show([write_post(battle, report) for report in (latest.report, latest.correction) if report])
    battle.record("rename", {"old": old, "new": new, "longer": longer, "in_prose": in_prose})
    battle.save(battle.try_reading()[0])
    return battle.result(f"{old} is now {new}.")


def _is_unmistakable(name: str, ruleset: Ruleset, names: Names) -> bool:
    """Whether, in a sentence, it can only mean the unit: it is no number or square, nor any other word of the game."""
    columns = [column for table in ruleset.tables for column in table.columns]
    words = {*ruleset.all_actions, *(word for column in columns for word in (column.header, *column.kind.words))}
    rosters = {UNITS, *ruleset.titles(Role.ROSTER)}
    words |= {other for title, index in names.items() if title not in rosters for other in index.names.values()}
    return name not in words and not re.fullmatch(r"[A-Za-z]{0,2}[\d\W]*", name)
