"""A unit that was at full strength stays so when the GM corrects what its full strength comes from."""

from collections.abc import Iterator

from gmsheets.core.names import fold
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role, Row, State, Use
from gmsheets.core.values import as_cell
from gmsheets.workbook.table_sheet import TableSheet

Fulls = dict[str, dict[str, float]]
"""By unit and then by field, such as {'avenger': {'hull': 1600}}."""


def fulls_in(ruleset: Ruleset, state: State) -> Fulls:
    units = (unit for title in ruleset.titles(Role.ROSTER) for unit in state.tables[title] if unit.fulls)
    return {fold(unit.name): {name: as_cell(full) for name, full in unit.fulls.items()} for unit in units}


def keep_full(ruleset: Ruleset, sheets: dict[str, TableSheet], state: State, known: Fulls) -> bool:
    """Each cell that still holds its old full value gets the new one. Returns whether there was any."""
    has_changed = False
    for title in ruleset.titles(Role.ROSTER):
        sheet = sheets[title]
        headers = {column.field: column.header for column in sheet.columns if column.use is Use.REMEMBERED}
        records = {record.origin.row: record for record in sheet.records}
        for unit in state.tables[title]:
            record = records[unit.origin.row]
            for name in _outdated(unit, known.get(fold(unit.name), {})):
                is_given = headers[name] in record.formulas or headers[name] in record.origin.elsewhere
                if not is_given:
                    sheet.set(record, headers[name], as_cell(unit.fulls[name]))
                    has_changed = True
    return has_changed


def fields_of(sheet: TableSheet) -> dict[str, str]:
    return {column.header: column.field for column in sheet.columns}


def _outdated(unit: Row, old_fulls: dict[str, float]) -> Iterator[str]:
    for name, full in unit.fulls.items():
        old = old_fulls.get(name)
        if old is not None and old != as_cell(full) and old == as_cell(getattr(unit, name)):
            yield name
