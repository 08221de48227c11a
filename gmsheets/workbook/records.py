"""The rows beneath a header, in a battle's workbook or in a file that is brought in."""

import re
from collections.abc import Iterable

from gmsheets.core import limits
from gmsheets.core.kinds import Percent
from gmsheets.core.names import fold
from gmsheets.core.problems import Origin, Place, Problem, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import as_cell, is_blank
from gmsheets.workbook.headers import Header
from gmsheets.workbook.port import Book, Grid

_ADDS_UP = re.compile(r"\b(?:SUM|SUBTOTAL)\(", re.IGNORECASE)


def read_records(grid: Grid, header: Header, sheet: str, columns: Iterable[Column]) -> tuple[list[Record], list[int]]:
    """The rows that hold data, and the numbers of the totals rows.

    Formulas filled down past the data, leftovers in computed columns and a repeated header are not data.
    """
    inputs = [column.header for column in columns if column.use is not Use.COMPUTED and column.header in header.columns]
    key = next((name for name in inputs if name not in ("Turn", "Posted")), "")
    sums = {row for (row, _), formula in grid.formulas.items() if _ADDS_UP.search(formula.text)}
    headers = {at: name for name, at in header.columns.items()}
    records, totals = [], []
    for row in sorted(grid.rows):
        if row <= header.row:
            continue
        cells = {headers[at]: value for at, value in grid.rows[row].items() if at in headers and not is_blank(value)}
        record = Record(cells, Origin(sheet, row, header.columns))
        if grid.formulas:
            record.formulas = {
                name: grid.formulas[row, at] for at, name in headers.items() if (row, at) in grid.formulas
            }
        typed = [name for name in inputs if name in cells and name not in record.formulas]
        label = fold(record.text(key))
        if row in sums and label in ("", "total", "totals", "total:", "sum") and set(typed) <= {key}:
            totals.append(row)
        elif len(typed) > 1 and all(fold(record.text(name)) == fold(name) for name in typed):
            continue
        elif typed or (isinstance(cells.get(key), str) and key in record.formulas):
            records.append(record)
    return records, totals


def holds_percentages(column: Column) -> bool:
    return isinstance(column.kind, Percent) or column.header == "Value"


def read_percentages(book: Book, sheet: str, records: list[Record], columns: Iterable[Column]) -> None:
    """A cell that shows 20% holds 0.2. It is read as 20 or, for a setting, which may be no percentage, as '20%'."""
    for column in filter(holds_percentages, columns):
        cells = ((record, record.cells.get(column.header)) for record in records)
        numbers = {record.origin.row: (record, value) for record, value in cells if isinstance(value, int | float)}
        at = records[0].origin.columns.get(column.header, 0) if records else 0
        for row in book.percentages(sheet, at, list(numbers)) if numbers else ():
            record, shown = numbers[row][0], as_cell(numbers[row][1] * 100)
            text = f"{shown}%" if isinstance(shown, int) else f"{shown:.6f}%"
            record.cells[column.header] = shown if isinstance(column.kind, Percent) else text


def refuse_long(book: Book, sheet: str, name: str) -> None:
    """Formatting alone can make a sheet tall, so it is the rows just past the limit that tell."""
    beyond = limits.TABLE_ROWS + limits.TITLE_ROWS + 1
    if book.height(sheet) >= beyond and book.read(sheet, beyond, beyond + 100).rows:
        raise too_long(name)


def too_long(name: str) -> Refusal:
    return Refusal([Problem(Place(name), f"there are more than the limit of {limits.TABLE_ROWS:,} rows. Delete some.")])
