"""Gives the columns that an older workbook has gained their look and help, after the model of their neighbours."""

from gmsheets.builder.sheet_styles import QUESTION_COLOURS, prompt_for, wraps
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import column_letters
from gmsheets.core.tables import Column
from gmsheets.workbook.layout import width_of
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.package import Package


def dress_later_columns(package: Package, table: TableSheet) -> list[str]:
    """Style the added columns that have no help prompt yet, and return their headers."""
    dresser = Dresser(package, table.sheet)
    places = table.header.columns
    later = [each for each in table.columns if each.since > 1 and each.header in places]
    bare = [each for each in later if not dresser.has_validation(table.header.row, places[each.header])]
    for column in sorted(bare, key=lambda each: places[each.header]):
        _dress(dresser, table, column)
    if bare:
        dresser.save()
    return [column.header for column in bare]


def _dress(dresser: Dresser, table: TableSheet, column: Column) -> None:
    row = table.header.row
    places = table.header.columns
    at = places[column.header]
    model = places[_model_for(column, table).header]
    dresser.copy_cell_style(row, model, at)
    dresser.copy_column_style(model, at, width_of(column), top=row + 1)
    dresser.add_prompt(row, at, *prompt_for(column))
    dresser.widen_filter(row, at, table.header_text(column.header))
    if column.header == QUESTION:
        span = range(min(places.values()), max(places.values()) + 1)
        dresser.colour_rows(row + 1, span, f'${column_letters(at)}{row + 1}<>""', QUESTION_COLOURS)


def _model_for(column: Column, table: TableSheet) -> Column:
    """The other column that is most like it, and an original one if there are any."""

    def likeness(other: Column) -> tuple[bool, ...]:
        is_numeric_alike = other.kind.numeric == column.kind.numeric
        return other.since == 1, other.use is column.use, is_numeric_alike, wraps(other) == wraps(column)

    others = (each for each in table.columns if each is not column and each.header in table.header.columns)
    return max(others, key=likeness, default=column)
