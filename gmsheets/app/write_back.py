"""From rows back to cells. Only the cells whose values differ are changed, so that the GM's own spellings stay."""

from typing import Any

from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, State, Table, Use
from gmsheets.core.values import Value
from gmsheets.history.full_strength import fulls_in
from gmsheets.history.snapshots import key_of
from gmsheets.history.working_copy import Rosters, WorkingCopy
from gmsheets.workbook.layout import LAST_TURN
from gmsheets.workbook.table_sheet import TableSheet


def write_back(battle: WorkingCopy, rosters: Rosters, state: State, *, is_turn: bool = False) -> None:
    """Makes the sheets hold `state`. `rosters` is what they hold now."""
    battle.fulls |= fulls_in(battle.ruleset, state)
    for table in battle.ruleset.tables:
        _write_table(battle.sheets[table.title], table, rosters, state, is_turn)


def _write_table(sheet: TableSheet, table: Table[Any], rosters: Rosters, state: State, is_turn: bool) -> None:
    records = {record.origin.row: record for record in sheet.records}
    typed = _by_key(table, rosters.typed)
    before = _by_key(table, rosters.state)
    after = _by_key(table, state)
    notes_changes = is_turn and LAST_TURN in sheet.header.columns
    sheet.remove([records[row.origin.row] for key, row in typed.items() if key not in after])
    for key, row in after.items():
        record = records[typed[key].origin.row] if key in typed else sheet.add({})
        _write_row(sheet, record, row, typed.get(key))
        if notes_changes:
            _set_if_different(sheet, record, LAST_TURN, _changes(table, before.get(key), row) or None)


def _by_key(table: Table[Any], state: State) -> dict[str, Any]:
    columns = table.columns[: table.key_columns]
    headers = [column.header for column in columns]
    return {
        key_of({column.header: column.cell_of(row) for column in columns}, headers): row for row in state.rows(table)
    }


def _write_row(sheet: TableSheet, record: Record, row: Any, as_typed: Any) -> None:
    for column in sheet.columns:
        is_as_typed = as_typed and column.use is not Use.COMPUTED and not _differs(column, as_typed, row)
        if column.header != LAST_TURN and not is_as_typed:
            _set_if_different(sheet, record, column.header, column.cell_of(row))


def _set_if_different(sheet: TableSheet, record: Record, header: str, cell: Value) -> None:
    if cell != record.cells.get(header):
        sheet.set(record, header, cell)


def _differs(column: Column, one: Any, other: Any) -> bool:
    old = getattr(one, column.field)
    new = getattr(other, column.field)
    return old is not new and old != new  # comparing fractions is slow, and most are the very same


def _changes(table: Table[Any], before: Any, after: Any) -> str:
    """The Last turn cell. The conditional format that colours changed cells looks for 'Header: ' in it."""
    if before is None:
        return "New"
    changed = (each for each in table.columns if each.use is not Use.COMPUTED and _differs(each, before, after))
    return "; ".join(
        f"{each.header}: {_or_dash(each.cell_of(before))} → {_or_dash(each.cell_of(after))}" for each in changed
    )


def _or_dash(cell: Value) -> Value:
    return "-" if cell is None else cell
