"""Correct a unit's name everywhere."""

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.posting import write_post
from gmsheets.core.dice import Seeded
from gmsheets.core.kinds import ANY_UNIT, Name
from gmsheets.core.names import UNITS, fold
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.values import quoted
from gmsheets.history.renaming import Renaming
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.port import LAST_ROW, Book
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
    renaming = Renaming(battle.ruleset, old, new, longer)
    log = TableSheet(book, LOG, COLUMNS[LOG], battle.findings, LAST_ROW)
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
    battle.record("rename", {"old": old, "new": new, "longer": longer})
    battle.save(battle.read_sound().state)
    return battle.result(f"{old} is now {new}.")
