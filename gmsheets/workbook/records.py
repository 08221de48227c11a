"""The rows beneath a header, in a battle's workbook or in a file that is brought in."""

import re
from collections.abc import Iterable

from gmsheets.core.kinds import Percent
from gmsheets.core.names import fold
from gmsheets.core.problems import Origin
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


def read_percentages(book: Book, sheet: str, records: list[Record], columns: Iterable[Column]) -> None:
    """A cell that shows 20% holds 0.2. Give it as text with its % sign, to be read as it was meant."""
    for column in columns:
        if isinstance(column.kind, Percent) or column.header == "Value":
            cells = ((record, record.cells.get(column.header)) for record in records)
            numbers = {record.origin.row: (record, v) for record, v in cells if isinstance(v, int | float)}
            at = records[0].origin.columns.get(column.header, 0) if records else 0
            for row in book.percentages(sheet, at, list(numbers)) if numbers else ():
                record, number = numbers[row]
                shown = as_cell(number * 100)
                record.cells[column.header] = f"{shown}%" if isinstance(shown, int) else f"{shown:.6f}%"
