"""A battle's tables at one moment, and the differences between two moments. Rows are known by name, not position."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gmsheets.core.names import Index, fold
from gmsheets.core.problems import Problem, Refusal
from gmsheets.core.reading import SETTINGS, Record
from gmsheets.core.ruleset import Ruleset, Settings
from gmsheets.core.tables import HIDDEN, Column, Use, columns_of
from gmsheets.core.values import Formula, quoted
from gmsheets.workbook.layout import input_columns
from gmsheets.workbook.port import Content
from gmsheets.workbook.table_sheet import TableSheet

_PRESENTATION = {fold(column.header) for column in columns_of(Settings)}  # no undo should change a post's format


class Saved(NamedTuple):
    row: int  # 0 if it is on no sheet
    cells: dict[str, Content]


Snapshot = dict[str, dict[str, Saved]]
Spot = tuple[str, str, str]
"""A table, a row's key and a header."""

LeftBehind = dict[str, list[str]]
"""The GM's own cells beside each row that has been taken away, so that the row can return to them."""


class Change(NamedTuple):
    """One cell or, with no header, a whole row that came or went."""

    table: str
    key: str
    header: str
    before: Saved | None
    after: Saved | None

    @property
    def row(self) -> tuple[str, str]:
        return self.table, self.key

    @property
    def spot(self) -> Spot:
        return self.table, self.key, self.header

    @property
    def is_whole_row(self) -> bool:
        return not self.header

    def __str__(self) -> str:
        saved = self.after or self.before
        assert saved
        name = shown(saved.cells.get("Name", saved.cells.get("Setting", self.key)))
        if not self.before or not self.after:
            return f"{self.table}, {name}: {'added' if self.after else 'removed'}"
        old = shown(self.before.cells.get(self.header))
        new = shown(self.after.cells.get(self.header))
        return f"{self.table}, {name}, {self.header}: {old} -> {new}"


class Touched:
    """The cells and rows that some changes touch."""

    def __init__(self, changes: Iterable[Change]) -> None:
        self._spots = {change.spot for change in changes}
        self._rows = {(table, key) for table, key, _ in self._spots}

    def overlaps(self, change: Change) -> bool:
        if change.is_whole_row:
            return change.row in self._rows
        return change.spot in self._spots or (change.table, change.key, "") in self._spots


def shown(content: Content) -> str:
    if isinstance(content, Formula):
        return f"={content.text}"
    return "blank" if content is None else str(content)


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
        first = records.setdefault(key_of(record.cells, headers), record)
        name = record.text(headers[0])
        if name and first is not record:
            text = f"{quoted(name)} is also at {first.origin.cell(headers[0])}. Rename or delete one of them."
            raise Refusal([Problem(record.origin.cell(headers[0]), text)])
    return records


def take(ruleset: Ruleset, sheets: Mapping[str, TableSheet]) -> Snapshot:
    snapshot = {title: saved_rows(sheets[title], headers) for title, headers in key_headers(ruleset).items()}
    snapshot[SETTINGS] = {key: saved for key, saved in snapshot[SETTINGS].items() if key not in _PRESENTATION}
    add_later_settings(ruleset, snapshot)
    return snapshot


def saved_rows(sheet: TableSheet, headers: list[str]) -> dict[str, Saved]:
    return {key: Saved(record.origin.row, contents(record)) for key, record in keyed(sheet, headers).items()}


def add_later_settings(ruleset: Ruleset, snapshot: Snapshot) -> None:
    """A setting that an older workbook lacks counts as a row with its default, so gaining that row is no edit."""
    for setting in columns_of(ruleset.settings):
        key = fold(setting.header)
        if setting.since > 1 and key not in _PRESENTATION and not key_of_setting(snapshot, setting):
            snapshot[SETTINGS][key] = Saved(0, setting_cells(setting, setting.default))


def key_of_setting(snapshot: Snapshot, setting: Column) -> str:
    """Blank if it has no row."""
    index = Index([setting.header], loose=True)
    return next((key for key, saved in snapshot[SETTINGS].items() if index.find(as_record(saved).text("Setting"))), "")


def setting_cells(setting: Column, value: object) -> dict[str, Content]:
    cells = {"Setting": setting.header, "Value": setting.write(value), "Help": setting.help}
    return {header: cell for header, cell in cells.items() if cell is not None}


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
    changes = (change for change in differences(old, new) if (change.table, change.header) not in computed)
    return [change for change in changes if not _fills_in_not_hidden(change)]


def _fills_in_not_hidden(change: Change) -> bool:
    """gmsheets itself writes No in the blank Hidden cell of a unit that an older workbook had in hyperspace."""
    if change.header != HIDDEN or not change.before or not change.after:
        return False
    return HIDDEN not in change.before.cells and change.after.cells.get(HIDDEN) == "No"


def apply(ruleset: Ruleset, sheets: Mapping[str, TableSheet], changes: list[Change], left_behind: LeftBehind) -> None:
    """Makes each change's cell or row as it was `after`. A row that has gone since comes back whole."""
    for title, headers in key_headers(ruleset).items():
        sheet = sheets[title]
        records = keyed(sheet, headers)
        own = [change for change in changes if change.table == title]
        _remove_rows(sheet, records, own, left_behind)
        for change in own:
            _put_back(sheet, records, change, left_behind)


def _remove_rows(sheet: TableSheet, records: dict[str, Record], changes: list[Change], left_behind: LeftBehind) -> None:
    gone = []
    for change in changes:
        if not change.after and change.key in records:
            gone.append(records.pop(change.key))
            left_behind[f"{change.table}|{change.key}"] = sheet.gms_cells(gone[-1].origin.row)
    sheet.remove(gone)


def _put_back(sheet: TableSheet, records: dict[str, Record], change: Change, left_behind: LeftBehind) -> None:
    if not change.after:
        return
    if change.key not in records:
        beside = left_behind.get(f"{change.table}|{change.key}")
        row = change.after.row if beside is None else sheet.row_beside(beside, change.after.row)
        records[change.key] = sheet.add(change.after.cells, row)
        return
    headers = list(sheet.header.columns) if change.is_whole_row else [change.header]
    for header in headers:
        sheet.set(records[change.key], header, change.after.cells.get(header))


def as_record(saved: Saved) -> Record:
    return Record({header: cell.value if isinstance(cell, Formula) else cell for header, cell in saved.cells.items()})


def as_records(snapshot: Snapshot) -> dict[str, list[Record]]:
    return {title: [as_record(saved) for saved in rows.values()] for title, rows in snapshot.items()}
