"""How a number is written into a cell that is formatted as a percentage, so that it shows as what it is."""

from collections.abc import Mapping

from gmsheets.core.kinds import Percent
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Value, as_cell
from gmsheets.workbook.port import Cells, ReadableBook


def for_percent_cells(book: ReadableBook, sheet: str, columns: Mapping[int, Column], cells: Cells) -> Cells:
    """What to store instead, for those of `cells` that are numbers bound for such a cell."""
    stored: Cells = {}
    for at, column in columns.items():
        numbers = {row: each for (row, place), each in cells.items() if place == at and isinstance(each, int | float)}
        if numbers and column.use is not Use.COMPUTED:
            for row in book.percentages(sheet, at, sorted(numbers)):
                stored[row, at] = _stored(numbers[row], column)
    return stored


def _stored(number: float, column: Column) -> Value:
    """5% is stored as 0.05. 400 points are stored as text, or they would show as 40000%."""
    if isinstance(column.kind, Percent) or column.header == "Value":
        return as_cell(number / 100)
    if isinstance(number, float):
        return f"{number}0"  # 1.234 could be read as a thousand and more, but 1.2340 cannot
    return str(number)
