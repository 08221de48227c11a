"""The rows beneath a header, in a battle's workbook or in a file that is brought in."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.kinds import Percent
from gmsheets.core.problems import Findings, Origin, Place, Problem, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import as_cell, is_blank
from gmsheets.workbook.headers import Header
from gmsheets.workbook.port import Grid, ReadableBook
from gmsheets.workbook.trimmings import Trimmings


class Rows(NamedTuple):
    records: list[Record]
    totals: list[int]
    dividers: list[int]


def read_records(
    grid: Grid, header: Header, sheet: str, columns: Iterable[Column], book: ReadableBook | None = None
) -> Rows:
    """Sort the rows into data, totals and dividers.

    A row with nothing but filled-down formulas, or leftovers in computed columns, is none of these.
    """
    inputs = _input_columns(columns, header)
    candidates = [_record(grid, header, sheet, row) for row in sorted(grid.rows) if row > header.row]
    trimmings = Trimmings(grid, candidates, inputs, book)
    rows = Rows([], [], [])
    for record in candidates:
        typed = trimmings.typed_headers(record)
        if trimmings.is_total(record, typed):
            rows.totals.append(record.origin.row)
        elif trimmings.is_divider(record, typed):
            rows.dividers.append(record.origin.row)
        elif typed or _is_named_by_formula(record, trimmings.key):
            rows.records.append(record)
    return rows


def _is_named_by_formula(record: Record, key: str) -> bool:
    return key in record.formulas and isinstance(record.cells.get(key), str)


def _input_columns(columns: Iterable[Column], header: Header) -> list[Column]:
    return [each for each in columns if each.use is not Use.COMPUTED and each.header in header.columns]


def _record(grid: Grid, header: Header, sheet: str, row: int) -> Record:
    values = grid.rows[row]
    cells = {name: values[at] for name, at in header.columns.items() if at in values and not is_blank(values[at])}
    record = Record(cells, Origin(sheet, row, header.columns))
    if grid.formulas:
        spots = {name: (row, at) for name, at in header.columns.items()}
        record.formulas = {name: grid.formulas[spot] for name, spot in spots.items() if spot in grid.formulas}
    return record


def check_merges(book: ReadableBook, sheet: str, header: Header, records: Sequence[Record], findings: Findings) -> None:
    """Report the first row of data that has merged cells. A divider or a total may have them."""
    if not records or not book.has_merged_cells(sheet, header.body(records[-1].origin.row)):
        return
    for record in records:
        row = record.origin.row
        if book.has_merged_cells(sheet, header.body(row)._replace(top=row)):
            text = "this row has merged cells, which hide values. Unmerge them, and fill in each row."
            findings.problem(Place(record.origin.sheet, row, min(header.columns.values())), text)
            return


def read_percentages(book: ReadableBook, sheet: str, records: list[Record], columns: Iterable[Column]) -> None:
    """A cell that shows 20% holds 0.2. It is read as 20 where a percentage belongs, and elsewhere as '20%'."""
    for column in columns:
        if column.use is not Use.COMPUTED:
            _read_percentages_in(column, book, sheet, records)


def _read_percentages_in(column: Column, book: ReadableBook, sheet: str, records: list[Record]) -> None:
    cells = ((record, record.cells.get(column.header)) for record in records)
    numbers = {record.origin.row: (record, value) for record, value in cells if isinstance(value, int | float)}
    if not numbers:
        return
    for row in book.percentages(sheet, records[0].origin.columns[column.header], list(numbers)):
        record, value = numbers[row]
        shown = as_cell(value * 100)
        text = f"{shown}%" if isinstance(shown, int) else f"{shown:.6f}%"
        record.cells[column.header] = shown if isinstance(column.kind, Percent) else text


def refuse_long(book: ReadableBook, sheet: str, name: str) -> None:
    """Refuse a sheet that has values just past the limit. Its height may come from formatting alone."""
    beyond = limits.TABLE_ROWS + limits.TITLE_ROWS + 1
    if book.height(sheet) >= beyond and book.read(sheet, beyond, beyond + 100).rows:
        raise too_long(name)


def too_long(name: str) -> Refusal:
    return Refusal([Problem(Place(name), f"there are more than the limit of {limits.TABLE_ROWS:,} rows. Delete some.")])
