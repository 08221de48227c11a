"""Merges imported rows into a table. A blank cell in a source leaves an existing row's cell as it is."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import Index, fold
from gmsheets.core.problems import Unreadable
from gmsheets.core.reading import SETTINGS, Record
from gmsheets.core.tables import Column, State, Use, columns_of
from gmsheets.core.values import Value, as_number, quoted
from gmsheets.history.snapshots import key_headers, key_of, keyed
from gmsheets.history.working_copy import WorkingCopy
from gmsheets.workbook.layout import LAST_TURN
from gmsheets.workbook.table_sheet import TableSheet


def merge(battle: WorkingCopy, title: str, records: list[Record]) -> int:
    """Returns how many of the rows were new."""
    sheet = battle.sheets[title]
    keys = key_headers(battle.ruleset)[title]
    if title == SETTINGS:
        _spell_settings(battle, records)
    _refuse_twins(battle, records, keys)
    existing = keyed(sheet, keys)
    inputs = [column.header for column in sheet.columns if column.use is not Use.COMPUTED]
    added = 0
    for record in records:
        row = existing.get(key_of(record.cells, keys)) if record.text(keys[0]) else None
        if row:
            _copy(sheet, record, row, [header for header in inputs if header in record.cells and header not in keys])
        else:
            _copy(sheet, record, sheet.add({}), inputs)
            added += 1
    return added


def _spell_settings(battle: WorkingCopy, records: list[Record]) -> None:
    settings = Index((column.header for column in columns_of(battle.ruleset.settings)), loose=True)
    for record in records:
        if name := record.text("Setting"):
            record.cells["Setting"] = settings.find(name) or name


def _refuse_twins(battle: WorkingCopy, records: list[Record], keys: list[str]) -> None:
    seen: dict[str, Record] = {}
    for record in records:
        name = record.text(keys[0])
        first = seen.setdefault(key_of(record.cells, keys), record)
        if name and first is not record:
            text = f"{quoted(name)} is also at {first.origin.cell(keys[0])}. Rename or delete one of them."
            battle.findings.problem(record.origin.cell(keys[0]), text)


def _copy(sheet: TableSheet, source: Record, row: Record, headers: list[str]) -> None:
    """A problem in any of those cells will be reported at its place in the source."""
    for header in headers:
        if header in source.cells:
            sheet.set(row, header, source.cells[header])
    places = {header: source.origin.cell(header) for header in headers}
    row.origin = row.origin._replace(elsewhere={**row.origin.elsewhere, **places})


def tidy_imported(battle: WorkingCopy, typed: State) -> None:
    """What came as text goes into the sheets as numbers and proper spellings. Lists stay as their author wrote them."""
    for table in battle.ruleset.tables:
        sheet = battle.sheets[table.title]
        columns = [column for column in table.columns if not isinstance(column.kind, ListOf)]
        for record, row in zip(sheet.records, typed.rows(table), strict=True):
            for column in columns:
                if _was_imported(record, column.header):
                    sheet.set(record, column.header, column.cell_of(row))
    _tidy_settings(battle, typed)


def _tidy_settings(battle: WorkingCopy, typed: State) -> None:
    sheet = battle.sheets[SETTINGS]
    settings = {column.header: column for column in columns_of(battle.ruleset.settings)}
    for record in sheet.records:
        setting = settings.get(record.text("Setting"))
        if setting and _was_imported(record, "Value"):
            sheet.set(record, "Value", setting.cell_of(typed.settings))


def _was_imported(record: Record, header: str) -> bool:
    return header in record.origin.elsewhere and header in record.cells


class Claim(NamedTuple):
    """A value that a file gives for a column that gmsheets works out."""

    title: str
    record: Record
    column: Column


def claims_in(battle: WorkingCopy, title: str, records: list[Record]) -> Iterator[Claim]:
    """A value that the workbook shows already was only copied from there, and claims nothing."""
    if title == SETTINGS:
        return
    sheet = battle.sheets[title]
    keys = key_headers(battle.ruleset)[title]
    existing = keyed(sheet, keys)
    computed = [each for each in sheet.columns if each.use is Use.COMPUTED and each.header != LAST_TURN]
    for record in records:
        old = existing.get(key_of(record.cells, keys), Record({}))
        for column in computed:
            claimed = record.cells.get(column.header)
            if claimed is not None and not _shows_alike(claimed, old.cells.get(column.header)):
                yield Claim(title, record, column)


def check_claims(battle: WorkingCopy, state: State, claims: list[Claim]) -> None:
    for title, record, column in claims:
        keys = key_headers(battle.ruleset)[title]
        merged = keyed(battle.sheets[title], keys)[key_of(record.cells, keys)]
        row = next((each for each in state.tables[title] if each.origin.row == merged.origin.row), None)
        if row and not _shows_alike(record.cells[column.header], column.cell_of(row)):
            worked_out = quoted(column.cell_of(row) or "blank")
            text = f"gmsheets works {column.header} out for itself, and makes it {worked_out}."
            advice = "Clear this cell, and change the cells that it is worked out from."
            battle.findings.problem(record.origin.cell(column.header), f"{text} {advice}")


def _shows_alike(one: Value, other: Value) -> bool:
    """A sheet shows a computed number rounded."""
    try:
        return abs(as_number(str(one).rstrip("% ")) - as_number(other)) <= Fraction(1, 2)
    except Unreadable:
        return fold(str(one)) == fold(str(other))
