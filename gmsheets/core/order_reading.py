"""From rows of the Orders sheet to orders. What Target, With and Count hold depends on the action."""

from contextlib import suppress

from gmsheets.core.kinds import ANY_UNIT, Kind, WholeChoice
from gmsheets.core.list_kinds import Alternatives
from gmsheets.core.names import UNITS, Names, PartyName, UnitName
from gmsheets.core.orders import NARRATE, OTHERWISE, REPEAT, Action, Order, Slot
from gmsheets.core.problems import Findings, Unreadable
from gmsheets.core.reading import Record, RowReader, read_cell
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column
from gmsheets.core.values import Value, as_text, is_blank, quoted

_FIELDS = {"Target": "target", "With": "with_", "Count": "count"}


def read_orders(
    ruleset: Ruleset, records: list[Record], names: Names, next_turn: int, findings: Findings
) -> dict[Record, Order]:
    """The orders that could be read. A blank Turn is `next_turn`.

    Every action is read first, since any row may name a unit that a later row forms.
    """
    names = {**names, UNITS: names[UNITS].copy()}
    reader = RowReader(_plain_columns(ruleset), names, findings)
    orders = {}
    unreadable = set()
    for record in records:
        known = len(findings.problems)
        orders[record] = Order(origin=record.origin, **{"turn": next_turn, **reader.read(record)})
        action = ruleset.all_actions.get(orders[record].action)
        if action and action.creates_unit and record.text("Target"):
            names[UNITS].add(UnitName(record.text("Target")))
        if len(findings.problems) > known:
            unreadable.add(record)
    for record, order in orders.items():
        known = len(findings.problems)
        _read_details(ruleset, order, record, names, findings)
        if len(findings.problems) > known:
            unreadable.add(record)
    return {record: order for record, order in orders.items() if record not in unreadable}


def _plain_columns(ruleset: Ruleset) -> list[Column]:
    """Those that are read in the same way whatever the action."""
    actions = WholeChoice("action", *ruleset.all_actions)
    columns = [column for column in ruleset.order_columns if column.header not in ("Unit", OTHERWISE, *_FIELDS)]
    return [column._replace(kind=actions) if column.header == "Action" else column for column in columns]


def _read_details(ruleset: Ruleset, order: Order, record: Record, names: Names, findings: Findings) -> None:
    action = ruleset.all_actions.get(order.action)
    if "Unit" in record.cells:
        with findings.reading(order.cell("Unit")):
            order.unit = read_cell(ANY_UNIT, record.cells["Unit"], names)
    elif action and action.needs_unit:
        findings.problem(order.cell("Unit"), "Unit is empty. Name the unit that acts.")
    if action:
        for header in _FIELDS:
            _read_slot(order, action, header, record, names, findings)
        _read_otherwise(order, action, record, names, findings)
        _check_repeat(order, action, findings)
    if action is NARRATE:
        _read_narration(order, record, findings)
    _check_dice(order, record, ruleset.largest_die, findings)


def _slot(action: Action, header: str) -> Slot | None:
    slot: Slot | None = getattr(action, _FIELDS[header])
    return slot


def _read_slot(order: Order, action: Action, header: str, record: Record, names: Names, findings: Findings) -> None:
    slot = _slot(action, header)
    value = record.cells.get(header)
    if is_blank(value):
        if slot and slot.required:
            findings.problem(order.cell(header), f"{header} is empty. {action.name} needs {slot.help}.")
    elif slot:
        with findings.reading(order.cell(header)):
            read = read_cell(slot.kind, value, names)
            setattr(order, _FIELDS[header], read if header == "Count" else _as_name(slot.kind, read))
    elif proper := _column_meant(action, record, value, names):
        text = f"{action.name} takes no {header}. Move {quoted(value)} to {proper}, or clear it."
        findings.problem(order.cell(header), text)
    else:
        findings.warn(order.cell(header), f"{action.name} takes no {header}, so {quoted(value)} is ignored.")


def _as_name(kind: Kind, read: object) -> str:
    return read if isinstance(read, UnitName | PartyName) else as_text(kind.write(read))


def _read_otherwise(order: Order, action: Action, record: Record, names: Names, findings: Findings) -> None:
    value = record.cells.get(OTHERWISE)
    if is_blank(value):
        return
    place = order.cell(OTHERWISE)
    if not action.target or action.creates_unit:
        findings.problem(place, f"{action.name} has no target that another could stand in for. Clear this cell.")
    elif "Target" not in record.cells:
        findings.problem(place, "Otherwise needs a first choice. Move the first of these to Target.")
    else:
        kind = action.target.kind
        with findings.reading(place):
            order.otherwise = tuple(_as_name(kind, each) for each in read_cell(Alternatives(kind), value, names))


def _check_repeat(order: Order, action: Action, findings: Findings) -> None:
    if order.repeat and (action.name == "Roll" or not action.needs_unit):
        findings.problem(order.cell(REPEAT), f"{action.name} cannot be repeated. Clear this cell.")


def _column_meant(action: Action, record: Record, value: Value, names: Names) -> str:
    """The empty cell that would take the value. Left blank, it would mean something else: 'Launch' launches all."""
    for header in _FIELDS:
        slot = _slot(action, header)
        if slot and header not in record.cells:
            with suppress(Unreadable):
                read_cell(slot.kind, value, names)
                return header
    return ""


def _read_narration(order: Order, record: Record, findings: Findings) -> None:
    """It keeps its line breaks, which other text loses."""
    note = record.cells.get("Note")
    if note is None:
        findings.problem(order.cell("Note"), "Note is empty. Type the narration there.")
    elif isinstance(note, str):
        order.note = note


def _check_dice(order: Order, record: Record, largest_die: int, findings: Findings) -> None:
    if order.action == "Roll" and "Roll" not in record.cells:
        findings.problem(order.cell("Roll"), "Roll is empty. Type the dice there.")
    elif any(not 1 <= die <= largest_die for die in order.roll):
        text = f"{quoted(record.text('Roll'))} is not a roll of this game's dice."
        findings.problem(order.cell("Roll"), f"{text} Each is from 1 to {largest_die}, with spaces between.")
