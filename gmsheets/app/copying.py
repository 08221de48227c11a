"""Copies a battle's tables into a new workbook, by value."""

from collections.abc import Iterable

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.reading import Record, why_broken
from gmsheets.core.values import Broken
from gmsheets.history.snapshots import contents
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, CONFIG, HELP, JOURNAL, LISTS, MAP, OVERVIEW
from gmsheets.workbook.moved_formula import is_constant
from gmsheets.workbook.table_sheet import TableSheet

_BESIDES_TABLES = (*COLUMNS, OVERVIEW, HELP, LISTS, MAP, JOURNAL, CONFIG)


def gms_sheets(battle: Battlebook) -> list[str]:
    ours = {find_sheet(battle.book, title) for title in _BESIDES_TABLES}
    ours |= {table.sheet for table in battle.sheets.values()}
    return [name for name in battle.book.sheets() if name not in ours]


def refuse_broken_formulas(battle: Battlebook, titles: Iterable[str]) -> None:
    """A formula with no value would become a blank, which means full."""
    for title in titles:
        for record in battle.sheets[title].records:
            for header, value in record.cells.items():
                if isinstance(value, Broken):
                    battle.findings.problem(record.origin.cell(header), why_broken(value))


def copy_table(source: TableSheet, records: list[Record], battle: Battlebook, title: str) -> None:
    """Those rows take the place of the table's own, with the GM's columns at the end."""
    table = battle.sheets[title]
    settings = {record.text("Setting"): contents(record) for record in table.records if "Setting" in record.cells}
    table.remove(table.records)
    for header in source.gms_columns:
        table.add_gms_column(f"{header} (yours)" if header in table.header.columns else header, header)
    for record in records:
        settings.pop(record.text("Setting"), None)
        constants = {header: formula for header, formula in record.formulas.items() if is_constant(formula)}
        table.add({**record.cells, **constants, **source.notes_on(record, by_value=True)})
    for lacking in settings.values():
        table.add(lacking)
