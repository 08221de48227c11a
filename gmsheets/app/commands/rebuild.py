"""rebuild: move a battle, with its history and dice, into a new workbook."""

from dataclasses import replace
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.new import check_new_name, finish_setup, has_buttons, new_workbook
from gmsheets.app.copying import copy_table, gms_sheets, refuse_broken_formulas
from gmsheets.app.result import Result
from gmsheets.core.values import listed
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import exclusive, write_whole
from gmsheets.orders.shown import STRUCK_OUT
from gmsheets.workbook.layout import COLUMNS, HISTORY, LOG, POST
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook


def rebuild(old_book: Book, path: Path) -> Result:
    check_storable(path)
    old = Battlebook(old_book)
    _refuse_what_would_change(old)
    with exclusive(path):
        check_new_name(path)
        book = MemoryBook(path, new_workbook(old.memory.game, empty=True, buttons=has_buttons(path)))
        _copy_battle(old, Battlebook(book))
        write_whole(path, book.data, like=old_book.path)
    left = gms_sheets(old)
    stays = f"your sheets ({listed(left)}), formatting and formulas" if left else "your formatting and formulas"
    made = f"Made {path}, with the whole battle in it. {old_book.path.name} is unchanged, and still has {stays}."
    return Result(summary=[made, *finish_setup(path)])


def _copy_battle(old: Battlebook, new: Battlebook) -> None:
    for title, table in old.sheets.items():
        copy_table(table, table.records, new, title)
    for title in (LOG, POST, HISTORY):
        rows = Ledger(old.book, title, COLUMNS[title]).rows()
        Ledger(new.book, title, COLUMNS[title]).append(rows, new.edits)
    new.fulls = old.fulls
    new.memory = replace(old.memory, overview=new.memory.overview)
    new.save_as_it_stands()


def _refuse_what_would_change(old: Battlebook) -> None:
    """A struck-out order would become a live one."""
    refuse_broken_formulas(old, old.sheets)
    for place in old.orders.struck_out():
        old.findings.problem(place, STRUCK_OUT)
    old.findings.refuse_problems()
