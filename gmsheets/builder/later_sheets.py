"""Gives the sheets that an older workbook has gained the look that they have in a new one."""

from gmsheets.builder.new_workbook import build
from gmsheets.builder.sheet_styles import prompt_for
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Layout
from gmsheets.workbook.port import Area
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.imitation import Imitation
from gmsheets.workbook.xlsx.package import Package


def dress_later_sheets(package: Package, ruleset: Ruleset, sheets: dict[str, TableSheet]) -> list[str]:
    """Styles those that have no help prompts yet, and returns their names."""
    bare = [table for table in ruleset.tables if table.since > 1 and _is_bare(package, sheets[table.title])]
    if not bare:
        return []
    new_workbook = Package(build(ruleset, {}), "")
    for table in bare:
        _dress(package, sheets[table.title], table.layout, Dresser(new_workbook, table.title))
    return [sheets[table.title].sheet for table in bare]


def _header_cells(table: TableSheet) -> Area:
    return table.header.body(table.header.row)._replace(top=table.header.row)


def _is_bare(package: Package, table: TableSheet) -> bool:
    return not Dresser(package, table.sheet).validations.cover_any_of(_header_cells(table))


def _dress(package: Package, table: TableSheet, layout: Layout, model: Dresser) -> None:
    dresser = Dresser(package, table.sheet)
    imitation = Imitation(dresser, model, _header_cells(table))
    row = table.header.row
    for in_model, column in enumerate(layout.arrange(table.columns), 1):
        if at := table.header.columns.get(column.header):
            imitation.copy_column(in_model, at)
            dresser.validations.add_prompt(Area(row, at, row, at), *prompt_for(column))
    imitation.copy_set_up()
    dresser.save()
