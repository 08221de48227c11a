"""Gives the columns that an older workbook has gained their look and help, after the model of their neighbours."""

from gmsheets.builder.sheet_styles import QUESTION_COLOURS, prompt_for, wraps
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import column_letters
from gmsheets.core.tables import Column
from gmsheets.workbook.layout import width_of
from gmsheets.workbook.port import Area
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.package import Package


def dress_later_columns(package: Package, table: TableSheet) -> list[str]:
    """Style the added columns that have no help prompt yet, and return their headers."""
    dresser = Dresser(package, table.sheet)
    places = table.header.columns
    later = [each for each in table.columns if each.since > 1 and each.header in places]
    bare = [each for each in later if not dresser.validations.cover_any_of(_header_cell(table, each))]
    for column in sorted(bare, key=lambda each: places[each.header]):
        _dress(dresser, table, column)
    if bare:
        dresser.save()
    return [column.header for column in bare]


def _header_cell(table: TableSheet, column: Column) -> Area:
    at = table.header.columns[column.header]
    return Area(table.header.row, at, table.header.row, at)


def _dress(dresser: Dresser, table: TableSheet, column: Column) -> None:
    row = table.header.row
    places = table.header.columns
    at = places[column.header]
    model = places[_model_for(column, table).header]
    dresser.copy_cell_style((row, model), (row, at))
    dresser.copy_column_style(model, at, top=row + 1)
    dresser.set_width(at, width_of(column))
    dresser.validations.add_prompt(_header_cell(table, column), *prompt_for(column))
    dresser.widen_filter(row, at, table.header_text(column.header))
    if column.header == QUESTION:
        span = range(min(places.values()), max(places.values()) + 1)
        dresser.colour_rows(row + 1, span, f'${column_letters(at)}{row + 1}<>""', QUESTION_COLOURS)


def _model_for(column: Column, table: TableSheet) -> Column:
    """The original column that is most like it."""

    def likeness(other: Column) -> tuple[bool, ...]:
        return other.use is column.use, other.kind.numeric == column.kind.numeric, wraps(other) == wraps(column)

    first = (each for each in table.columns if each.since == 1 and each.header in table.header.columns)
    return max(first, key=likeness)
