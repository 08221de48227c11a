"""rebuild: move a battle, with its history and dice, into a new workbook."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.new import check_new_name, finish_setup, has_buttons, new_workbook
from gmsheets.app.result import Result
from gmsheets.core.reading import why_broken
from gmsheets.core.values import Broken, listed
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import exclusive, write_whole
from gmsheets.history.snapshots import contents
from gmsheets.orders.shown import STRUCK_OUT
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, CONFIG, HELP, HISTORY, JOURNAL, LISTS, LOG, MAP, OVERVIEW, POST
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.moved_formula import is_constant
from gmsheets.workbook.port import Book
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.book import MemoryBook

_BESIDES_TABLES = (*COLUMNS, OVERVIEW, HELP, LISTS, MAP, JOURNAL, CONFIG)


def rebuild(old_book: Book, path: Path) -> Result:
    check_storable(path)
    old = Battlebook(old_book)
    _refuse_what_would_change(old)
    with exclusive(path):
        check_new_name(path)
        book = MemoryBook(path, new_workbook(old.memory.game, empty=True, buttons=has_buttons(path)))
        _copy_battle(old, Battlebook(book))
        write_whole(path, book.data, like=old_book.path)
    left = _gms_sheets(old)
    stays = f"your sheets ({listed(left)}), formatting and formulas" if left else "your formatting and formulas"
    made = f"Made {path}, with the whole battle in it. {old_book.path.name} is unchanged, and still has {stays}."
    return Result(summary=[made, *finish_setup(path)])


def _gms_sheets(battle: Battlebook) -> list[str]:
    ours = {find_sheet(battle.book, title) for title in _BESIDES_TABLES}
    ours |= {table.sheet for table in battle.sheets.values()}
    return [name for name in battle.book.sheets() if name not in ours]


def _copy_battle(old: Battlebook, new: Battlebook) -> None:
    for title, table in old.sheets.items():
        _copy_table(table, new, title)
    for title in (LOG, POST, HISTORY):
        rows = Ledger(old.book, title, COLUMNS[title]).rows()
        Ledger(new.book, title, COLUMNS[title]).append(rows, new.edits)
    new.fulls = old.fulls
    new.memory = replace(old.memory, overview=new.memory.overview)
    new.save_as_it_stands()


def _refuse_what_would_change(old: Battlebook) -> None:
    """A formula with no value would become a blank, which means full, and a struck-out order a live one."""
    for record in chain.from_iterable(old.records.values()):
        for header, value in record.cells.items():
            if isinstance(value, Broken):
                old.findings.problem(record.origin.cell(header), why_broken(value))
    for place in old.orders.struck_out():
        old.findings.problem(place, STRUCK_OUT)
    old.findings.refuse_problems()


def _copy_table(source: TableSheet, battle: Battlebook, title: str) -> None:
    """By value, with the GM's own columns at the end."""
    table = battle.sheets[title]
    settings = {record.text("Setting"): contents(record) for record in table.records if "Setting" in record.cells}
    table.remove(table.records)
    for header in source.gms_columns:
        table.add_gms_column(f"{header} (yours)" if header in table.header.columns else header, header)
    for record in source.records:
        settings.pop(record.text("Setting"), None)
        constants = {header: formula for header, formula in record.formulas.items() if is_constant(formula)}
        table.add({**record.cells, **constants, **source.notes_on(record, by_value=True)})
    for lacking in settings.values():
        table.add(lacking)
