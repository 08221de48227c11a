"""A battle's tables as plain data, for the GM's own tools."""

from datetime import datetime
from typing import Any

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.reading import SETTINGS
from gmsheets.core.tables import columns_of
from gmsheets.core.values import Broken, Value
from gmsheets.workbook.layout import COLUMNS, LAST_TURN, LOG, ORDERS
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Book


def export(book: Book) -> dict[str, Any]:
    """Rosters are as the rules read them, with blanks filled in, and orders as they were typed. It has no seed."""
    battle = Battlebook(book)
    state = battle.read_sound().state
    tables: dict[str, list[dict[str, Any]]] = {}
    for table in battle.ruleset.tables:
        typed = {record.origin.row: record.cells for record in battle.sheets[table.title].records}
        tables[table.title] = [
            {
                column.header: _plain(typed.get(row.origin.row, {}).get(LAST_TURN))
                if column.header == LAST_TURN
                else column.write(getattr(row, column.field))
                for column in table.columns
            }
            for row in state.rows(table)
        ]
    settings = columns_of(battle.ruleset.settings)
    tables[SETTINGS] = [
        {"Setting": each.header, "Value": each.write(getattr(state.settings, each.field))} for each in settings
    ]
    headers = [column.header for column in battle.orders.columns]
    tables[ORDERS] = [
        {header: _plain(record.cells.get(header)) for header in headers} for record in battle.orders.records
    ]
    headers = [column.header for column in COLUMNS[LOG]]
    tables[LOG] = [dict(zip(headers, map(_plain, row), strict=True)) for row in Ledger(book, LOG, COLUMNS[LOG]).rows()]
    return {"ruleset": battle.ruleset.name, "turn": battle.memory.turn, "tables": tables}


def _plain(value: Value) -> Value:
    return str(value) if isinstance(value, datetime | Broken) else value
