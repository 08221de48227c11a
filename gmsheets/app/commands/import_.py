"""Add or update rows from other files."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from gmsheets.app.battlebook import Battlebook, Reading, Result
from gmsheets.app.queue import order_cells
from gmsheets.core import limits
from gmsheets.core.kinds import ListOf
from gmsheets.core.names import Index, fold, look_up
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, NeedsConsent, Place, Problem, Refusal, Unreadable
from gmsheets.core.reading import SETTINGS, Record, read_orders
from gmsheets.core.tables import Column, Use, columns_of
from gmsheets.core.values import Value, as_number, plural, quoted
from gmsheets.files.safekeeping import read_file
from gmsheets.history.formats import FORMAT
from gmsheets.history.snapshots import as_record, key_headers, key_of, keyed
from gmsheets.orders.admission import gist
from gmsheets.orders.sources import ISSUED_TO, is_workbook, read_source
from gmsheets.workbook.layout import LAST_TURN, ORDERS
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook


def import_files(
    book: Book, paths: Sequence[Path], table: str = "", *, again: bool = False, go_on: bool = False
) -> Result:
    battle = Battlebook(book)
    if battle.memory.format < FORMAT:  # it does not know yet which units are at full strength
        battle.note_fulls(battle.try_reading()[0])
    sources: list[tuple[str, list[Record]]] = []
    keys = {**key_headers(battle.ruleset), ORDERS: ["Unit", "Action"]}
    for path in {path.resolve(): path for path in paths}.values():
        try:
            with battle.findings.reading(Place(path.name)):
                for title in _titles(battle, path, table):
                    columns = battle.ruleset.turn_sheet_columns if title == ORDERS else battle.sheets[title].columns
                    source = read_source(path, title, columns, keys[title], battle.findings)
                    if title == ORDERS and source.labels.keys() & {"Owner", ISSUED_TO}:
                        raise Unreadable("this is a player's turn sheet. Take it in with 'gmsheets load'.")
                    if source.is_from_battle:
                        _drop_computed(source.records, columns)
                    sources.append((title, source.records))
        except Refusal as refusal:
            battle.findings.problems += refusal.problems
    return import_records(battle, sources, again=again, go_on=go_on)


def _drop_computed(records: list[Record], columns: Sequence[Column]) -> None:
    for header in (column.header for column in columns if column.use is Use.COMPUTED):
        for record in records:
            record.cells.pop(header, None)


def _titles(battle: Battlebook, path: Path, table: str) -> list[str]:
    """The table that the file is named after or, failing that, those that its sheets are named after."""
    index = Index(battle.sheets, loose=True)
    if not table and not index.find(path.stem):
        data = read_file(path, limits.TURN_SHEET_BYTES)
        sheets = MemoryBook(path, data).sheets() if is_workbook(path, data) else []
        if titles := [title for sheet in sheets if (title := index.find(sheet))]:
            return titles
    advice = f"Name the file after one, or use --table: {', '.join(battle.sheets)}."
    return [look_up(table or path.stem, "table", index, advice=advice)]


def import_records(
    battle: Battlebook, sources: list[tuple[str, list[Record]]], *, again: bool = False, go_on: bool = False
) -> Result:
    """A blank cell in a source leaves an existing row's cell as it is."""
    claims = [claim for title, records in sources for claim in _computed_claims(battle, title, records)]
    summary = [_merge(battle, title, records) for title, records in sources if title != ORDERS]
    reading, coming = battle.read(), battle.memory.turn + 1
    brought = [record for title, records in sources if title == ORDERS for record in records]
    orders = read_orders(battle.ruleset, brought, reading.names, coming, battle.findings)
    repeats = [] if again else _repeats(battle, reading, list(orders.values()))
    for record, order in orders.items():
        if order.turn < coming:
            battle.findings.problem(
                order.cell("Turn"), f"turn {order.turn} is already resolved. The next is turn {coming}."
            )
        battle.orders.add(order_cells(battle, record, order))
    if not battle.findings.problems:
        _check_claims(battle, reading, claims)
    battle.findings.refuse_problems()
    if repeats:
        raise NeedsConsent(repeats)
    battle.settle_doubts(go_on=go_on)
    _tidy(battle, reading)
    if not battle.outdated_inputs():  # else a blank would be filled in from a stale value
        battle.write_state(reading, reading.state)
    battle.save(reading.state)
    return battle.result(*summary, *([f"Orders: {plural(len(orders), 'row')} added."] if brought else []))


def _repeats(battle: Battlebook, reading: Reading, orders: list[Order]) -> list[Problem]:
    """Orders that wait already, or a file with the GM's own that was played whole in the last turn."""

    def gists(records: list[Record]) -> dict[object, Order]:
        found = read_orders(battle.ruleset, records, reading.names, battle.memory.turn + 1, Findings())
        return {_gist(order): order for order in found.values()}

    waiting = gists(battle.orders.records)
    text = "this order is already at {}. Delete it there, if this file takes its place."
    twins = {order: waiting[_gist(order)] for order in orders if _gist(order) in waiting}
    repeats = [Problem(order.cell("Action"), text.format(twin.cell("Action"))) for order, twin in twins.items()]
    gms = [order for order in orders if order.unit and battle.ruleset.is_gms(order)]
    if gms and battle.memory.turn:
        played = gists([as_record(saved) for saved in battle.timeline.turns[-1].past.orders])
        if all(_gist(order) in played for order in orders):
            repeats.append(Problem(gms[0].cell("Action"), f"these orders were played in turn {battle.memory.turn}."))
    return repeats


def _gist(order: Order) -> tuple[object, ...]:
    return gist(order), "" if order.unit else order.note


class _Claim(NamedTuple):
    """A value that a file gives for a column that gmsheets works out."""

    title: str
    record: Record
    column: Column


def _computed_claims(battle: Battlebook, title: str, records: list[Record]) -> Iterator[_Claim]:
    """One that the workbook shows already was only copied from there."""
    if title in (ORDERS, SETTINGS):
        return
    sheet = battle.sheets[title]
    headers = key_headers(battle.ruleset)[title]
    existing = keyed(sheet, headers)
    computed = [each for each in sheet.columns if each.use is Use.COMPUTED and each.header != LAST_TURN]
    for record in records:
        old = existing.get(key_of(record.cells, headers), Record({}))
        for column in (each for each in computed if each.header in record.cells):
            if not _shows_alike(record.cells[column.header], old.cells.get(column.header)):
                yield _Claim(title, record, column)


def _check_claims(battle: Battlebook, reading: Reading, claims: list[_Claim]) -> None:
    for title, record, column in claims:
        headers = key_headers(battle.ruleset)[title]
        at = keyed(battle.sheets[title], headers)[key_of(record.cells, headers)].origin.row
        row = next((each for each in reading.state.tables[title] if each.origin.row == at), None)
        worked_out = row and column.write(getattr(row, column.field))
        if row and not _shows_alike(record.cells[column.header], worked_out):
            text = f"gmsheets works {column.header} out for itself, and makes it {quoted(worked_out or 'blank')}."
            advice = "Clear this cell, and change the cells that it is worked out from."
            battle.findings.problem(record.origin.cell(column.header), f"{text} {advice}")


def _shows_alike(one: Value, other: Value) -> bool:
    """A sheet shows a computed number rounded."""
    try:
        return abs(as_number(str(one).rstrip("% ")) - as_number(other)) <= Fraction(1, 2)
    except Unreadable:
        return fold(str(one)) == fold(str(other))


def _merge(battle: Battlebook, title: str, records: list[Record]) -> str:
    sheet, headers = battle.sheets[title], key_headers(battle.ruleset)[title]
    existing, seen, added = keyed(sheet, headers), dict[str, Record](), 0
    inputs = [column.header for column in sheet.columns if column.use is not Use.COMPUTED]
    settings = Index((column.header for column in columns_of(battle.ruleset.settings)), loose=True)
    for record in records:
        name = record.text(headers[0])
        if title == SETTINGS and name:
            record.cells["Setting"] = settings.find(name) or name
        key = key_of(record.cells, headers)
        if name and seen.setdefault(key, record) is not record:
            text = f"{quoted(name)} is also at {seen[key].origin.cell(headers[0])}. Rename or delete one of them."
            battle.findings.problem(record.origin.cell(headers[0]), text)
        is_new = not name or key not in existing
        row = sheet.add({}) if is_new else existing[key]
        given = [header for header in inputs if header in record.cells and (is_new or header not in headers)]
        for header in given:
            sheet.set(row, header, record.cells[header])
        places = {header: record.origin.cell(header) for header in (inputs if is_new else given)}
        row.origin = row.origin._replace(elsewhere={**row.origin.elsewhere, **places})
        added += is_new
    return f"{title}: {plural(added, 'row')} added, {len(records) - added} updated."


def _tidy(battle: Battlebook, reading: Reading) -> None:
    """What came as text goes into the sheets as numbers and proper spellings. Lists stay as their author wrote them."""

    def proper(column: Column, row: Any) -> Any:
        return column.write(getattr(row, column.field))

    for table in battle.ruleset.tables:
        sheet = battle.sheets[table.title]
        for record, row in zip(sheet.records, reading.typed.rows(table), strict=True):
            for column in table.columns:
                imported = column.header in record.origin.elsewhere and column.header in record.cells
                if imported and not isinstance(column.kind, ListOf):
                    sheet.set(record, column.header, proper(column, row))
    sheet, settings = battle.sheets[SETTINGS], {column.header: column for column in columns_of(battle.ruleset.settings)}
    for record in sheet.records:
        if "Value" in record.origin.elsewhere and "Value" in record.cells and record.text("Setting") in settings:
            sheet.set(record, "Value", proper(settings[record.text("Setting")], reading.typed.settings))
