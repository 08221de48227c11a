"""import: add or update rows from other files."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.doubts import doubts_about_names, settle_doubts
from gmsheets.app.merging import Claim, check_claims, claims_in, merge, tidy_imported
from gmsheets.app.orders_sheet import order_cells
from gmsheets.app.result import Result
from gmsheets.app.write_back import write_back
from gmsheets.core import limits
from gmsheets.core.names import Index, Names, look_up
from gmsheets.core.order_reading import read_orders
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, NeedsConsent, Place, Problem, Refusal, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.tables import Use
from gmsheets.core.values import plural
from gmsheets.files.safekeeping import read_file
from gmsheets.history.later_sheets import LaterSheets
from gmsheets.history.memory import read_memory
from gmsheets.history.snapshots import as_record, key_headers
from gmsheets.history.working_copy import Rosters
from gmsheets.orders.admission import gist
from gmsheets.orders.fleets.headers import headers_for
from gmsheets.orders.fleets.muster import Muster
from gmsheets.orders.fleets.stat_sheet import StatSheet
from gmsheets.orders.fleets.telling import stat_sheet_in
from gmsheets.orders.sources import ISSUED_TO, is_workbook, read_source
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook

Imported = tuple[str, list[Record]]
"""A table's title, and rows for it."""


def import_files(
    book: Book, paths: Sequence[Path], table: str = "", *, again: bool = False, go_on: bool = False
) -> Result:
    battle = Battlebook(book)
    sources: list[Imported] = []
    sheets: list[StatSheet] = []
    each_once = {path.resolve(): path for path in paths}.values()
    for path in each_once:
        try:
            with battle.findings.reading(Place(path.name)):
                if sheet := stat_sheet_in(path, battle.ruleset.table_named(table or path.stem), battle.findings):
                    sheets.append(sheet)
                    continue
                sources += _read_file(battle, path, table)
        except Refusal as refusal:
            battle.findings.problems += refusal.problems
    return import_fleets(battle, sources, sheets, again=again, go_on=go_on)


def _read_file(battle: Battlebook, path: Path, table: str) -> list[Imported]:
    """The table that the file is named after or, failing that, those that its sheets are named after."""
    index = Index(battle.sheets, loose=True)
    if not table and not index.find(path.stem) and (sheets := _sheets_of_tables(battle, path)):
        return [(title, _read(battle, path, title, sheet)) for sheet, title in sheets.items()]
    advice = f"Name the file after one: {', '.join(battle.sheets)}. At the command line, --table names it too."
    title = look_up(table or path.stem, "table", index, advice=advice)
    return [(title, _read(battle, path, title, title))]


def _sheets_of_tables(battle: Battlebook, path: Path) -> dict[str, str]:
    """Each table's title, by its sheet. In another battle, a sheet with a later table's name may be its GM's own."""
    data = read_file(path, limits.TURN_SHEET_BYTES)
    if not is_workbook(path, data):
        return {}
    book = MemoryBook(path, data)
    names = {title: title for title in battle.sheets}
    with suppress(Refusal):  # it is no battle
        names |= LaterSheets(book, battle.ruleset, read_memory(book)).names
    titles = {name: title for title, name in names.items()}
    index = Index(titles, loose=True)
    return {sheet: titles[name] for sheet in book.sheets() if (name := index.find(sheet))}


def _read(battle: Battlebook, path: Path, title: str, sheet: str) -> list[Record]:
    """Another battle's computed cells are left behind, since they claim nothing."""
    if title == ORDERS:
        source = read_source(path, sheet, battle.ruleset.turn_sheet_columns, ["Unit", "Action"], battle.findings)
        if "Owner" in source.labels or ISSUED_TO in source.labels:
            raise Unreadable("this is a player's turn sheet. Take it in with Load turn sheet, or 'gmsheets load'.")
        return source.records
    columns = battle.sheets[title].columns
    headers = headers_for(battle.ruleset.table_named(title))
    source = read_source(path, sheet, columns, key_headers(battle.ruleset)[title], battle.findings, headers)
    if source.is_from_battle:
        computed = {column.header for column in columns if column.use is Use.COMPUTED}
        for record in source.records:
            record.cells = {header: cell for header, cell in record.cells.items() if header not in computed}
    return source.records


def import_fleets(
    battle: Battlebook, sources: list[Imported], sheets: list[StatSheet], *, again: bool = False, go_on: bool = False
) -> Result:
    """Like `import_records`, but with stat sheets too, and a row may stand for several units."""
    muster = Muster(battle.ruleset, battle.records, battle.findings)
    result = import_records(battle, muster.rows(sources, sheets), again=again, go_on=go_on)
    result.summary += muster.summary
    return result


def import_records(battle: Battlebook, sources: list[Imported], *, again: bool = False, go_on: bool = False) -> Result:
    tables = [(title, records) for title, records in sources if title != ORDERS]
    order_rows = [record for title, records in sources if title == ORDERS for record in records]
    claims, summary = _merge_all(battle, tables)
    rosters = battle.read()
    rosters.findings.allow_unplaced()
    battle.findings.add(rosters.findings)
    battle.findings.warnings += doubts_about_names(battle, rosters.state)
    repeats = _add_orders(battle, rosters.names, order_rows)
    if not battle.findings.problems:
        check_claims(battle, rosters.state, claims)
    battle.findings.refuse_problems()
    if repeats and not again:
        raise NeedsConsent(repeats)
    settle_doubts(battle, go_on=go_on)
    _save(battle, rosters)
    if order_rows:
        summary.append(f"Orders: {plural(len(order_rows), 'row')} added.")
    return battle.result(*summary)


def _merge_all(battle: Battlebook, tables: list[Imported]) -> tuple[list[Claim], list[str]]:
    """Returns what the files claim for computed columns, and a line on each table."""
    claims = [claim for title, records in tables for claim in claims_in(battle, title, records)]
    added: Counter[str] = Counter()
    updated: Counter[str] = Counter()
    for title, records in tables:
        new_rows = merge(battle, title, records)
        added[title] += new_rows
        updated[title] += len(records) - new_rows
    return claims, [f"{title}: {plural(added[title], 'row')} added, {updated[title]} updated." for title in added]


def _save(battle: Battlebook, rosters: Rosters) -> None:
    battle.refill(rosters)
    tidy_imported(battle, rosters.typed)
    if not battle.outdated_inputs():  # else a blank would be filled in from a stale value
        write_back(battle, rosters, rosters.state)
    battle.save(rosters.state)


def _add_orders(battle: Battlebook, names: Names, rows: list[Record]) -> list[Problem]:
    """Returns those that seem to have been given before."""
    orders = read_orders(battle.ruleset, rows, names, battle.coming_turn, battle.findings)
    repeats = _waiting_already(battle, names, list(orders.values())) + _just_played(
        battle, names, list(orders.values())
    )
    for record, order in orders.items():
        if order.turn < battle.coming_turn:
            text = f"turn {order.turn} is already resolved. The next is turn {battle.coming_turn}."
            battle.findings.problem(order.cell("Turn"), text)
        battle.orders.add(order_cells(battle.ruleset, record, order))
    return repeats


def _waiting_already(battle: Battlebook, names: Names, orders: list[Order]) -> list[Problem]:
    waiting = _by_gist(battle, names, battle.orders.records)
    repeats = []
    for order in orders:
        if twin := waiting.get(_gist(order)):
            text = f"this order is already at {twin.cell('Action')}. Delete it there, if this file takes its place."
            repeats.append(Problem(order.cell("Action"), text))
    return repeats


def _just_played(battle: Battlebook, names: Names, orders: list[Order]) -> list[Problem]:
    """Players often give the same orders again, so only a file with the GM's own among them is in doubt."""
    last = battle.memory.turn
    gms = [order for order in orders if order.unit and battle.ruleset.is_gms(order)]
    if not gms or not last:
        return []
    played = _by_gist(battle, names, [as_record(saved) for saved in battle.timeline.past(last).orders])
    if all(_gist(order) in played for order in orders):
        return [Problem(gms[0].cell("Action"), f"these orders were played in turn {last}.")]
    return []


def _by_gist(battle: Battlebook, names: Names, rows: list[Record]) -> dict[object, Order]:
    orders = read_orders(battle.ruleset, rows, names, battle.coming_turn, Findings())
    return {_gist(order): order for order in orders.values()}


def _gist(order: Order) -> tuple[object, ...]:
    """Two narrations differ only in their notes."""
    return gist(order), "" if order.unit else order.note
