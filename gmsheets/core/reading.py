"""From cells to typed rows, with every problem found on the way."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from gmsheets.core.kinds import ANY_UNIT, Choice, Kind, Party
from gmsheets.core.names import OWNERS, UNITS, Index, Names, PartyName, UnitName, fold, look_up
from gmsheets.core.orders import NARRATE, Action, Order
from gmsheets.core.parties import Parties
from gmsheets.core.problems import Findings, Origin, Place, Unreadable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import ALSO_CALLED, Column, Role, State, Table, Use, columns_of
from gmsheets.core.values import Broken, Formula, Value, as_text, is_blank, quoted, tidy

SETTINGS = "Settings"
_IF_A_HEADING = "Fill it in or, if this row is only a heading, end the heading with a colon."


@dataclass(eq=False)
class Record:
    """A row as it stands in a sheet or file: its cells that are not blank, and its formulas, by header."""

    cells: dict[str, Value]
    origin: Origin = field(default_factory=Origin)
    formulas: dict[str, Formula] = field(default_factory=dict)

    def text(self, header: str) -> str:
        value = self.cells.get(header)
        return "" if value is None else tidy(str(value))


Records = Mapping[str, list[Record]]


def read_cell(kind: Kind, value: Value, names: Names) -> Any:
    if isinstance(value, Broken):
        if value.code:
            raise Unreadable(f"the cell shows the error {value.code}. Mend its formula, or type the value.")
        raise Unreadable(
            "the formula has no current value. Open and save the workbook in Excel or LibreOffice, or type the value."
        )
    return kind.read(value, names)


def read_names(ruleset: Ruleset, records: Records) -> Names:
    names = {UNITS: Index()}
    spellings: Counter[str] = Counter()
    for table in ruleset.tables:
        rows = records[table.title]
        found = [name for record in rows if (name := _name_of(record, table))]
        names[table.title] = Index(found, loose=table.role is Role.CATALOGUE)
        for name in found if table.role is Role.ROSTER else ():
            names[UNITS].add(name)
        for record in rows:
            _add_nicknames(record, table, names)
        for column in table.columns:
            if isinstance(column.kind, Party):
                spellings.update(name for record in rows if (name := record.text(column.header)))
    names[OWNERS] = Parties(spellings)
    return names


def _name_of(record: Record, table: Table[Any]) -> str:
    first = table.columns[0]
    return first.kind.reference(record.text(first.header))


def _add_nicknames(record: Record, table: Table[Any], names: Names) -> None:
    name = _name_of(record, table)
    for nickname in re.split("[,;]", record.text(ALSO_CALLED)) if name and ALSO_CALLED in record.cells else ():
        names[table.title].add_nickname(nickname, name)
        if table.role is Role.ROSTER:
            names[UNITS].add_nickname(nickname, name)


def read_state(ruleset: Ruleset, records: Records, names: Names, findings: Findings) -> State:
    """The rows as they were typed. A row with a problem is left out, so that the rest can be checked further."""
    units: dict[Any, Place] = {}
    state, unsound = State({}, read_settings(ruleset, records[SETTINGS], names, findings)), set()
    for table in ruleset.tables:
        reader, seen = _RowReader(table.columns, names, findings), units if table.role is Role.ROSTER else {}
        rows = state.tables[table.title] = []
        for record in records[table.title]:
            known = len(findings.problems)
            _check_unique(table, record, seen, findings)
            rows.append(table.row(origin=record.origin, **reader.read(record)))
            if len(findings.problems) > known:
                unsound.add(rows[-1])
    while unsound:
        unsound = _leave_out(ruleset, state, unsound)
    return state


def _leave_out(ruleset: Ruleset, state: State, rows: set[Any]) -> set[Any]:
    """Returns the rows that name one of those left out."""
    gone = {fold(getattr(row, "name", "")) for row in rows}

    def names_one(value: object) -> bool:
        return (
            any(map(names_one, value)) if isinstance(value, tuple) else isinstance(value, str) and fold(value) in gone
        )

    gone.discard("")
    orphans: set[Any] = set()
    for table in ruleset.tables:
        kept = state.tables[table.title] = [row for row in state.rows(table) if row not in rows]
        fields = [column.field for column in table.columns if column.kind.refers]
        orphans.update(row for row in kept if any(names_one(getattr(row, name)) for name in fields))
    return orphans


class _RowReader:
    """Reads each distinct value of a column once, since a fleet repeats its armaments and numbers."""

    def __init__(self, columns: Iterable[Column], names: Names, findings: Findings) -> None:
        self.columns = [column for column in columns if column.use is not Use.COMPUTED]
        self.names, self.findings = names, findings
        self.known: dict[tuple[str, type, Value], Any] = {}

    def read(self, record: Record) -> dict[str, Any]:
        values = {}
        for column in self.columns:
            value = record.cells.get(column.header)
            if value is None:
                if column.use is Use.REQUIRED:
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
    key, place = tuple(fold(record.text(header)) for header in headers), record.origin.cell(headers[0])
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
            cells[header], places[header] = record.cells["Value"], record.origin.cell("Value")
    origin = Origin(SETTINGS, elsewhere=places)
    return ruleset.settings(origin=origin, **_RowReader(columns.values(), names, findings).read(Record(cells, origin)))


def read_orders(
    ruleset: Ruleset, records: list[Record], names: Names, next_turn: int, findings: Findings
) -> dict[Record, Order]:
    """The orders that could be read. A blank Turn is `next_turn`."""
    actions = ruleset.all_actions
    kind = Choice("action", *actions)
    names = {**names, UNITS: names[UNITS].copy()}
    by_action = ("Unit", "Target", "With", "Count")
    columns = [c._replace(kind=kind) if c.header == "Action" else c for c in ruleset.order_columns]
    reader = _RowReader((column for column in columns if column.header not in by_action), names, findings)
    drafts = {}
    for record in records:
        known = len(findings.problems)
        order = Order(origin=record.origin, **{"turn": next_turn, **reader.read(record)})
        drafts[record] = (order, len(findings.problems) == known)
        if order.action and actions[order.action].creates_unit and record.text("Target"):
            names[UNITS].add(UnitName(record.text("Target")))
    orders = {}
    for record, (order, readable) in drafts.items():
        known = len(findings.problems)
        _read_details(order, actions.get(order.action), record, names, findings)
        if any(not 1 <= die <= ruleset.largest_die for die in order.roll):
            advice = f"Each is from 1 to {ruleset.largest_die}, with spaces between."
            findings.problem(
                order.cell("Roll"), f"{quoted(record.text('Roll'))} is not a roll of this game's dice. {advice}"
            )
        if readable and len(findings.problems) == known:
            orders[record] = order
    return orders


def _read_details(order: Order, action: Action | None, record: Record, names: Names, findings: Findings) -> None:
    if "Unit" in record.cells:
        with findings.reading(order.cell("Unit")):
            order.unit = read_cell(ANY_UNIT, record.cells["Unit"], names)
    elif action and action.needs_unit:
        findings.problem(order.cell("Unit"), "Unit is empty. Name the unit that acts.")
    if not action:
        return
    for header, name in (("Target", "target"), ("With", "with_"), ("Count", "count")):
        slot, value = getattr(action, name), record.cells.get(header)
        if is_blank(value):
            if slot and slot.required:
                findings.problem(order.cell(header), f"{header} is empty. {action.name} needs {slot.help}.")
        elif slot is None and (proper := _column_meant(action, record, value, names)):
            text = f"{action.name} takes no {header}. Move {quoted(value)} to {proper}, or clear it."
            findings.problem(order.cell(header), text)
        elif slot is None:
            findings.warn(order.cell(header), f"{action.name} takes no {header}, so {quoted(value)} is ignored.")
        else:
            with findings.reading(order.cell(header)):
                read = read_cell(slot.kind, value, names)
                is_as_read = name == "count" or isinstance(read, UnitName | PartyName)
                setattr(order, name, read if is_as_read else as_text(slot.kind.write(read)))
    if action is NARRATE and isinstance(note := record.cells.get("Note"), str):
        order.note = note
    elif action is NARRATE and note is None:
        findings.problem(order.cell("Note"), "Note is empty. Type the narration there.")
    elif action.name == "Roll" and "Roll" not in record.cells:
        findings.problem(order.cell("Roll"), "Roll is empty. Type the dice there.")


def _column_meant(action: Action, record: Record, value: Value, names: Names) -> str:
    """The empty cell that would take the value. Left blank, it would mean something else: 'Launch' launches all."""
    for header, slot in (("Target", action.target), ("With", action.with_), ("Count", action.count)):
        if slot and header not in record.cells:
            with suppress(Unreadable):
                read_cell(slot.kind, value, names)
                return header
    return ""
