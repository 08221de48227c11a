"""rename: correct the name of a unit, a player or a side everywhere."""

import re

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.pacing import rename_sender
from gmsheets.app.posting import LogRow, log_row, write_post
from gmsheets.app.result import Result
from gmsheets.core.kinds import Name
from gmsheets.core.list_kinds import as_in_handles
from gmsheets.core.names import UNITS, Index, Names, PartyName, fold, look_up
from gmsheets.core.parties import gist
from gmsheets.core.problems import Place, Refusal, refusing_unreadable
from gmsheets.core.tables import State
from gmsheets.core.values import quoted, tidy
from gmsheets.history.memory import Memory
from gmsheets.history.renaming import Rename, Renaming
from gmsheets.history.timeline import EntryKind
from gmsheets.workbook.layout import COLUMNS, LOG
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Book

_NUMBER_OR_SQUARE = re.compile(r"[A-Za-z]{0,2}[\d\W]*")


def rename(book: Book, old: str, new: str) -> Result:
    battle = Battlebook(book)
    rosters = battle.read_for_setting_up()
    wanted = _understand(battle, rosters.state, rosters.names, old, new)
    renaming = Renaming(battle.ruleset, wanted)
    battle.refill(rosters)
    for title, sheet in battle.sheets.items():
        for record in sheet.records:
            for header, cell in renaming.cells(title, record.cells).items():
                sheet.set(record, header, cell)
    _rename_in_log(battle, renaming, wanted)
    if not _mends_a_slip(battle, wanted.old, wanted.new):
        _keep_first_name(battle.memory, wanted)
    if wanted.of == "party":
        _rename_in_handles(battle, rosters.state, wanted)
        rename_sender(battle.memory, wanted.old, wanted.new)
    if battle.memory.turn:
        latest = renaming.turn(battle.timeline.past(battle.memory.turn))
        battle.show([write_post(battle, report, after=latest.after) for report in latest.posted])
    battle.record(EntryKind.RENAME, wanted._asdict())
    battle.save_as_it_stands()
    return battle.result(f"{wanted.old} is now {wanted.new}.")


def _understand(battle: Battlebook, state: State, names: Names, old: str, new: str) -> Rename:
    """Where a unit and a side have the same name, the unit is meant."""
    parties_now = Index(_parties_in(battle, state))
    former_units = Index(sorted(battle.timeline.units))
    with refusing_unreadable():
        old = look_up(
            old, "unit, player or side", names[UNITS], parties_now, former_units, advice="Check the spelling."
        )
        new = Name().read(new, names)
    if not new:
        raise Refusal("The new name is empty.")
    units = {*names[UNITS].names.values(), *battle.timeline.units}
    parties = {*parties_now.names.values(), *battle.timeline.parties}
    if isinstance(old, PartyName):
        _refuse_taken_by_party(old, new, parties)
        return _with_prose(battle, names, Rename("party", old, new), units, parties)
    _refuse_taken_by_unit(battle, names, old, new)
    if parties_now.find(old):
        battle.findings.warn(Place(), f"A player or side is still called {old}. Rename {old} again to change that.")
    return _with_prose(battle, names, Rename("unit", old, new), units, parties)


def _with_prose(battle: Battlebook, names: Names, wanted: Rename, units: set[str], parties: set[str]) -> Rename:
    """Adds how the name is to be found in the sentences of format 1, if the History has any."""
    if all(entry.format > 1 for entry in battle.timeline.entries):
        return wanted
    old = wanted.old
    if old in units & parties or not _is_unmistakable(old, battle, names):
        text = f"{quoted(old)} can mean other things, so it stays in the posts that an older gmsheets wrote."
        battle.findings.warn(Place(), text)
        return wanted
    known = {*units, *parties, *(name for index in names.values() for name in index.names.values())}
    return wanted._replace(in_prose=True, longer=sorted(name for name in known if old in name and name != old))


def _parties_in(battle: Battlebook, state: State) -> list[str]:
    """A table of players may have some that have no units yet."""
    found: list[str] = []
    for table in battle.ruleset.tables:
        fields = [column.field for column in table.columns if column.kind.reference is PartyName]
        found += (getattr(row, field) for row in state.rows(table) for field in fields)
    return [name for name in found if name]


def _mends_a_slip(battle: Battlebook, old: str, new: str) -> bool:
    """Whether the GM has retyped a unit's name by mistake since the last turn, and now puts it back."""
    return old not in battle.timeline.units and new in battle.timeline.units


def _refuse_taken_by_unit(battle: Battlebook, names: Names, old: str, new: str) -> None:
    """An order that names another unit so, in the past or on Orders, would come to mean this one."""
    meant = {*names[UNITS].nicknames.get(fold(new), ()), names[UNITS].names.get(fold(new))}
    others = [*_names_to_be_formed(battle), *([] if _mends_a_slip(battle, old, new) else battle.timeline.units)]
    meant.add(Index(others).find(new))
    if meant - {None, old}:
        raise Refusal(f"Another unit is, or was, called {quoted(new)}. Choose another name.")


def _names_to_be_formed(battle: Battlebook) -> list[str]:
    forming = battle.ruleset.forming_actions
    return [record.text("Target") for record in battle.orders.records if forming.find(record.text("Action"))]


def _refuse_taken_by_party(old: str, new: str, parties: set[str]) -> None:
    if gist(new) != gist(old) and gist(new) in map(gist, parties):
        advice = "Choose another name or, to join the two, retype the Side or Player cells."
        raise Refusal(f"Another player or side is, or was, called {quoted(new)}. {advice}")
    if fold(new) == "gm":
        raise Refusal("'GM' stands for you in turn sheets and posts. Choose another name.")


def _is_unmistakable(name: str, battle: Battlebook, names: Names) -> bool:
    """Whether it is no number or square, nor any other word of the game."""
    ruleset = battle.ruleset
    words = set(ruleset.all_actions)
    for table in ruleset.tables:
        words.update(word for column in table.columns for word in (column.header, *column.kind.words))
        first = table.columns[0].kind
        if first.reference is str and not first.refers:
            words.update(names[table.title].names.values())
    return name not in words and not _NUMBER_OR_SQUARE.fullmatch(name)


def _rename_in_log(battle: Battlebook, renaming: Renaming, wanted: Rename) -> None:
    """Each row is worded afresh from its event. A text that the GM has rewritten stays as it is."""
    reworded = _reworded_rows(battle, renaming, wanted)
    for log in Ledger(battle.book, LOG, COLUMNS[LOG]).tables(battle.findings):
        for record in log.records:
            row = reworded.get((record.text("Turn"), record.text("Unit"), record.text("Text")))
            if row:
                log.set(record, "Unit", str(row.unit) or None)
                log.set(record, "Text", row.text)
            elif record.text("Unit") == wanted.old:
                log.set(record, "Unit", wanted.new)
        log.collect(battle.edits, battle.findings)


def _reworded_rows(battle: Battlebook, renaming: Renaming, wanted: Rename) -> dict[tuple[str, str, str], LogRow]:
    """The Log's rows that have the old name, as they are to be, by their present Turn, Unit and Text."""
    reworded = {}
    for entry in battle.timeline.turns:
        for old in entry.past.report.events:
            new = renaming.event(old)
            if new != old or old.unit == wanted.old:
                reworded[str(entry.turn), old.unit, tidy(log_row(entry.turn, old).text)] = log_row(entry.turn, new)
    return reworded


def _keep_first_name(memory: Memory, wanted: Rename) -> None:
    """Dice and ties go by it, so that a replay comes out as it did."""
    for_a_later_namesake = f"{wanted.old}#{memory.entries + 1}"
    first_names = memory.first_unit_names if wanted.of == "unit" else memory.first_party_names
    _pass_on(first_names, wanted.old, wanted.new, for_a_later_namesake)
    if wanted.of == "unit":
        _pass_on(memory.dice_names, fold(wanted.old), fold(wanted.new), fold(for_a_later_namesake))


def _pass_on(first_names: dict[str, str], old: str, new: str, spare: str) -> None:
    """The new name takes over the old one's first name, and whoever takes the old name later gets the spare."""
    first = first_names.get(old, old)
    first_names[old] = spare
    first_names[new] = first


def _rename_in_handles(battle: Battlebook, state: State, wanted: Rename) -> None:
    handles = state.settings.handles
    renamed = tuple(
        (handle, wanted.new if gist(owner) == gist(as_in_handles(wanted.old)) else owner) for handle, owner in handles
    )
    if renamed != handles:
        battle.set_setting("handles", renamed)
