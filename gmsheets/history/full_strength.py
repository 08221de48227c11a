"""A unit that was at full strength stays so when the GM corrects what its full strength comes from."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gmsheets.core.names import fold
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role, Row, State, Use
from gmsheets.core.values import Value, as_cell
from gmsheets.workbook.table_sheet import TableSheet

Fulls = dict[str, dict[str, float]]
"""By unit and then by field, such as {'avenger': {'hull': 1600}}."""


class Refill(NamedTuple):
    """A cell that is read as another value than it holds, such as the new full value in place of the old."""

    table: str
    record: Record
    header: str
    value: Value


def fulls_in(ruleset: Ruleset, state: State) -> Fulls:
    units = (unit for title in ruleset.titles(Role.ROSTER) for unit in state.tables[title] if unit.fulls)
    return {fold(unit.name): {name: as_cell(full) for name, full in unit.fulls.items()} for unit in units}


def refills(ruleset: Ruleset, sheets: Mapping[str, TableSheet], state: State, known: Fulls) -> Iterator[Refill]:
    """A formula, or a value that is just being imported, is left as it is."""
    for title in ruleset.titles(Role.ROSTER):
        sheet = sheets[title]
        headers = {column.field: column.header for column in sheet.columns if column.use is not Use.COMPUTED}
        records = {record.origin.row: record for record in sheet.records}
        for unit in state.tables[title]:
            record = records[unit.origin.row]
            for field in _at_old_full(unit, known.get(fold(unit.name), {})):
                header = headers[field]
                if header not in record.formulas and header not in record.origin.elsewhere:
                    yield Refill(title, record, header, as_cell(unit.fulls[field]))


def fields_of(sheet: TableSheet) -> dict[str, str]:
    """By header."""
    return {column.header: column.field for column in sheet.columns}


def _at_old_full(unit: Row, old_fulls: dict[str, float]) -> Iterator[str]:
    for field, full in unit.fulls.items():
        old = old_fulls.get(field)
        if old is not None and old != as_cell(full) and old == as_cell(getattr(unit, field)):
            yield field
