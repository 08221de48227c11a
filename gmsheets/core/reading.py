"""From cells to typed rows, with every problem found on the way."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gmsheets.core.classes import follow_classes
from gmsheets.core.kinds import Kind, Party
from gmsheets.core.names import OWNERS, UNITS, Index, Names, fold, look_up
from gmsheets.core.parties import Parties
from gmsheets.core.problems import Findings, Origin, Place, Unreadable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.status_line import check_status_line
from gmsheets.core.tables import ALSO_CALLED, Column, Role, State, Table, Use, columns_of
from gmsheets.core.values import Broken, Formula, Value, quoted, tidy

SETTINGS = "Settings"
_IF_A_HEADING = "Fill it in or, if this row is only a heading, end the heading with a colon."


@dataclass(eq=False)
class Record:
    """A row as it stands in a sheet or file: its cells that are not blank, and its formulas, by header."""

    cells: dict[str, Value]
    origin: Origin = field(default_factory=Origin)
    formulas: dict[str, Formula] = field(default_factory=dict)
    is_from_battle: bool = False  # it is being imported from another battle, and so is one unit whatever its name

    def text(self, header: str) -> str:
        value = self.cells.get(header)
        return "" if value is None else tidy(str(value))


Records = Mapping[str, list[Record]]


def read_cell(kind: Kind, value: Value, names: Names) -> Any:
    if isinstance(value, Broken):
        raise Unreadable(why_broken(value))
    return kind.read(value, names)


def why_broken(value: Broken) -> str:
    if value.code:
        return f"the cell shows the error {value.code}. Mend its formula, or type the value."
    return "the formula has no current value. Open and save the workbook in Excel or LibreOffice, or type the value."


def read_names(ruleset: Ruleset, records: Records) -> Names:
    names = {UNITS: Index(), OWNERS: Parties(_spellings_of_parties(ruleset, records))}
    for table in ruleset.tables:
        names[table.title] = Index(loose=table.role is Role.CATALOGUE)
        for record in records[table.title]:
            _add_name(names[table.title], record, table)
            if table.role is Role.ROSTER:
                _add_name(names[UNITS], record, table)
    return names


def _add_name(index: Index, record: Record, table: Table[Any]) -> None:
    first = table.columns[0]
    name = first.kind.reference(record.text(first.header))
    if not name:
        return
    index.add(name)
    if ALSO_CALLED in record.cells:
        for nickname in re.split("[,;]", record.text(ALSO_CALLED)):
            index.add_nickname(nickname, name)


def _spellings_of_parties(ruleset: Ruleset, records: Records) -> Counter[str]:
    spellings = Counter[str]()
    for table in ruleset.tables:
        for column in table.columns:
            if isinstance(column.kind, Party):
                spellings.update(record.text(column.header) for record in records[table.title])
    del spellings[""]
    return spellings


def read_state(ruleset: Ruleset, records: Records, names: Names, findings: Findings) -> State:
    """The rows as they were typed. A row with a problem is left out, so that the rest can be checked further."""
    state = State({}, read_settings(ruleset, records[SETTINGS], names, findings))
    units_seen: dict[Any, Place] = {}
    unsound = set()
    filled = {}
    for table in ruleset.tables:
        reader = RowReader(table.columns, names, findings)
        seen = units_seen if table.role is Role.ROSTER else {}
        state.tables[table.title] = []
        for record in records[table.title]:
            known = len(findings.problems)
            _check_unique(table, record, seen, findings)
            row = table.row(origin=record.origin, **reader.read(record))
            state.rows(table).append(row)
            filled[row] = record.cells
            if len(findings.problems) > known:
                unsound.add(row)
    for table in ruleset.tables:
        follow_classes(table, state, filled, names, findings, unsound)
    while unsound:
        unsound = _leave_out(ruleset, state, unsound)
    return state


def _leave_out(ruleset: Ruleset, state: State, rows: set[Any]) -> set[Any]:
    """Returns the rows that name one of those left out."""
    gone = {fold(getattr(row, "name", "")) for row in rows} - {""}
    orphans = set[Any]()
    for table in ruleset.tables:
        state.tables[table.title] = [row for row in state.rows(table) if row not in rows]
        for column in table.columns:
            if column.kind.refers:
                orphans.update(row for row in state.rows(table) if _names_any(getattr(row, column.field), gone))
    return orphans


def _names_any(value: object, names: set[str]) -> bool:
    if isinstance(value, tuple):
        return any(_names_any(item, names) for item in value)
    return isinstance(value, str) and fold(value) in names


class RowReader:
    """Reads each distinct value of a column once, since a fleet repeats its armaments and numbers."""

    def __init__(self, columns: Iterable[Column], names: Names, findings: Findings) -> None:
        self.columns = [column for column in columns if column.use is not Use.COMPUTED]
        self.names = names
        self.findings = findings
        self.known: dict[tuple[str, type, Value], Any] = {}

    def read(self, record: Record) -> dict[str, Any]:
        values = {}
        for column in self.columns:
            value = record.cells.get(column.header)
            if value is None:
                if column.use is Use.REQUIRED and not column.follows:
                    advice = _IF_A_HEADING if record.cells.keys() == {"Name"} else column.help
                    self.findings.problem(record.origin.cell(column.header), f"{column.header} is empty. {advice}")
                continue
            key = (column.field, type(value), value)
            if key not in self.known:
                try:
                    self.known[key] = read_cell(column.kind, value, self.names)
                except Unreadable as error:
                    self.known[key] = error
            if isinstance(self.known[key], Unreadable):
                self.findings.problem(record.origin.cell(column.header), str(self.known[key]))
            else:
                values[column.field] = self.known[key]
        return values


def _check_unique(table: Table[Any], record: Record, seen: dict[Any, Place], findings: Findings) -> None:
    headers = [column.header for column in table.columns[: table.key_columns]]
    key = tuple(fold(record.text(header)) for header in headers)
    place = record.origin.cell(headers[0])
    if any(key) and key in seen:
        findings.problem(place, f"{quoted(record.text(headers[0]))} is also at {seen[key]}. Rename one of them.")
    seen.setdefault(key, place)


def read_settings(ruleset: Ruleset, records: list[Record], names: Names, findings: Findings) -> Any:
    columns = {column.header: column for column in columns_of(ruleset.settings)}
    index = Index(columns, loose=True)
    cells: dict[str, Value] = {}
    places: dict[str, Place] = {}
    for record in records:
        if "Value" not in record.cells:
            continue
        with findings.reading(record.origin.cell("Setting")):
            header = look_up(record.text("Setting"), "setting", index)
            if header in places:
                raise Unreadable(f"{quoted(header)} is also set at {places[header]}. Delete one of the rows.")
            cells[header] = record.cells["Value"]
            places[header] = record.origin.cell("Value")
    origin = Origin(SETTINGS, elsewhere=places)
    values = RowReader(columns.values(), names, findings).read(Record(cells, origin))
    if status_line := values.pop("status_line", ""):
        with findings.reading(origin.cell("Status line")):
            check_status_line(status_line, [table for table in ruleset.tables if table.role is Role.ROSTER])
            values["status_line"] = status_line
    return ruleset.settings(origin=origin, **values)
