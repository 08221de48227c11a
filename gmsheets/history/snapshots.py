"""A battle's tables at one moment, and the differences between two moments. Rows are known by name, not position."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gmsheets.core.names import fold
from gmsheets.core.problems import Problem, Refusal
from gmsheets.core.reading import SETTINGS, Record
from gmsheets.core.ruleset import Ruleset, Settings
from gmsheets.core.tables import Use, columns_of
from gmsheets.core.values import Formula, quoted
from gmsheets.workbook.layout import input_columns
from gmsheets.workbook.port import Content
from gmsheets.workbook.table_sheet import TableSheet

_PRESENTATION = {fold(column.header) for column in columns_of(Settings)}  # no undo should change a post's format


class Saved(NamedTuple):
    row: int
    cells: dict[str, Content]


Snapshot = dict[str, dict[str, Saved]]
LeftBehind = dict[str, list[str]]
"""The GM's own cells beside each row that has been taken away, so that the row can return to them."""


class Change(NamedTuple):
    """One cell or, with no header, a whole row that came or went."""

    table: str
    key: str
    header: str
    before: Saved | None
    after: Saved | None

    def __str__(self) -> str:
        row = self.after or self.before
        name = f"{self.table}, {shown(row.cells.get('Name', row.cells.get('Setting', self.key))) if row else ''}"
        if self.before and self.after:
            old, new = (shown(saved.cells.get(self.header)) for saved in (self.before, self.after))
            return f"{name}, {self.header}: {old} -> {new}"
        return f"{name}: {'added' if self.after else 'removed'}"


def shown(content: Content) -> str:
    return f"={content.text}" if isinstance(content, Formula) else "blank" if content is None else str(content)


def contents(record: Record) -> dict[str, Content]:
    return {**record.cells, **record.formulas}


def same(one: Content, other: Content) -> bool:
    """Sorting rewrites a formula and recalculating changes its value, so only both at once make it another."""
    if isinstance(one, Formula) and isinstance(other, Formula):
        return one.text == other.text or one.value == other.value
    return one == other


def key_headers(ruleset: Ruleset) -> dict[str, list[str]]:
    keys = {table.title: [column.header for column in table.columns[: table.key_columns]] for table in ruleset.tables}
    return {**keys, SETTINGS: ["Setting"]}


def key_of(cells: Mapping[str, Content], headers: list[str]) -> str:
    values = (cells.get(header, "") for header in headers)
    return "|".join([fold(str(value.value if isinstance(value, Formula) else value)) for value in values])


def keyed(sheet: TableSheet, headers: list[str]) -> dict[str, Record]:
    records: dict[str, Record] = {}
    for record in sheet.records:
        first, name = records.setdefault(key_of(record.cells, headers), record), record.text(headers[0])
        if name and first is not record:
            text = f"{quoted(name)} is also at {first.origin.cell(headers[0])}. Rename or delete one of them."
            raise Refusal([Problem(record.origin.cell(headers[0]), text)])
    return records


def take(ruleset: Ruleset, sheets: Mapping[str, TableSheet]) -> Snapshot:
    return {
        title: {
            key: Saved(record.origin.row, contents(record))
            for key, record in keyed(sheets[title], headers).items()
            if title != SETTINGS or key not in _PRESENTATION
        }
        for title, headers in key_headers(ruleset).items()
    }


def differences(old: Snapshot, new: Snapshot) -> Iterator[Change]:
    for title, rows in new.items():
        yield from (Change(title, key, "", saved, None) for key, saved in old[title].items() if key not in rows)
        for key, after in rows.items():
            before = old[title].get(key)
            if before is None:
                yield Change(title, key, "", None, after)
            elif before.cells != after.cells:
                for header in {**before.cells, **after.cells}:
                    if not same(before.cells.get(header), after.cells.get(header)):
                        yield Change(title, key, header, before, after)


def hand_edits(ruleset: Ruleset, old: Snapshot, new: Snapshot) -> list[Change]:
    """The differences that matter to the rules."""
    tables = input_columns(ruleset).items()
    computed = {(title, column.header) for title, columns in tables for column in columns if column.use is Use.COMPUTED}
    return [change for change in differences(old, new) if (change.table, change.header) not in computed]


def apply(ruleset: Ruleset, sheets: Mapping[str, TableSheet], changes: list[Change], left_behind: LeftBehind) -> None:
    """Make each change's cell or row as it was `after`. A row that has gone since comes back whole."""
    for title, headers in key_headers(ruleset).items():
        sheet, records = sheets[title], keyed(sheets[title], headers)
        own = [change for change in changes if change.table == title]
        gone = {each.key: records.pop(each.key) for each in own if not each.after and each.key in records}
        left_behind |= {f"{title}|{key}": sheet.gms_cells(record.origin.row) for key, record in gone.items()}
        sheet.remove(list(gone.values()))
        for change in own:
            if change.after and change.key not in records:
                beside = left_behind.get(f"{title}|{change.key}")
                row = change.after.row if beside is None else sheet.row_beside(beside, change.after.row)
                records[change.key] = sheet.add(change.after.cells, row)
            elif change.after:
                for header in [change.header] if change.header else sheet.header.columns:
                    sheet.set(records[change.key], header, change.after.cells.get(header))


def as_record(saved: Saved) -> Record:
    return Record({header: cell.value if isinstance(cell, Formula) else cell for header, cell in saved.cells.items()})


def as_records(snapshot: Snapshot) -> dict[str, list[Record]]:
    return {title: [as_record(saved) for saved in rows.values()] for title, rows in snapshot.items()}
