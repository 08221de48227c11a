"""export: a battle's tables as plain data, for the GM's own tools."""

from datetime import datetime
from typing import Any

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.reading import SETTINGS
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State, Table, columns_of
from gmsheets.core.values import Broken, Value
from gmsheets.workbook.layout import COLUMNS, LAST_TURN, LOG, ORDERS
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Book

Rows = list[dict[str, Value]]


def export(book: Book) -> dict[str, Any]:
    """Rosters are as the rules read them, with blanks filled in, and orders as they were typed. It has no seed."""
    battle = Battlebook(book)
    state = battle.read_for_setting_up().state
    tables = {table.title: _table(battle, table, state) for table in battle.ruleset.tables}
    settings = columns_of(battle.ruleset.settings)
    tables[SETTINGS] = [{"Setting": each.header, "Value": each.cell_of(state.settings)} for each in settings]
    tables[ORDERS] = _orders(battle)
    tables[LOG] = _log(book)
    return {"ruleset": battle.ruleset.name, "turn": battle.memory.turn, "tables": tables}


def _table(battle: Battlebook, table: Table[Any], state: State) -> Rows:
    records = {record.origin.row: record for record in battle.sheets[table.title].records}
    left_blank = _left_blank(battle.ruleset, table)
    rows = []
    for row in state.rows(table):
        typed = records[row.origin.row].cells
        cells = {column.header: column.cell_of(row) for column in table.columns}
        cells |= {header: None for header in left_blank if header not in typed}
        if LAST_TURN in cells:  # the rules know nothing of it
            cells[LAST_TURN] = _plain(typed.get(LAST_TURN))
        rows.append(cells)
    return rows


def _left_blank(ruleset: Ruleset, table: Table[Any]) -> list[str]:
    """The stats for which scripts have always been given a blank to mean the type's."""
    original = {each.title for each in ruleset.tables if each.since == 1}
    return [column.header for column in table.columns if column.follows and column.follows.table in original]


def _orders(battle: Battlebook) -> Rows:
    headers = [column.header for column in battle.orders.columns]
    return [{header: _plain(record.cells.get(header)) for header in headers} for record in battle.orders.records]


def _log(book: Book) -> Rows:
    headers = [column.header for column in COLUMNS[LOG]]
    return [dict(zip(headers, map(_plain, row), strict=True)) for row in Ledger(book, LOG, COLUMNS[LOG]).rows()]


def _plain(value: Value) -> Value:
    return str(value) if isinstance(value, datetime | Broken) else value
