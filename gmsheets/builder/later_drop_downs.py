"""Gives an older workbook's later columns and settings their drop-downs, and old drop-downs their new choices."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.builder.drop_downs import DropDowns, NameColumn, offered
from gmsheets.core.kinds import Choice, Kind
from gmsheets.core.names import Index
from gmsheets.core.problems import Place
from gmsheets.core.reading import SETTINGS
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import columns_of
from gmsheets.workbook.layout import LISTS
from gmsheets.workbook.port import LAST_ROW, Area, Edits
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.book import MemoryBook
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.validations import Validations, choices_in, set_source


class _Input(NamedTuple):
    """A column, or a setting's cell."""

    name: str
    area: Area
    kinds: list[Kind]
    is_later: bool


def update_drop_downs(book: MemoryBook, ruleset: Ruleset, sheets: dict[str, TableSheet]) -> dict[str, list[str]]:
    """Returns the columns and settings whose drop-downs are new or longer, by sheet."""
    if LISTS not in book.sheets():
        return {}
    lists = DropDowns(ruleset, _name_columns(ruleset, sheets), _first_free_column(book))
    changed = {}
    for title, table in sheets.items():
        dresser = Dresser(book.package, table.sheet)
        inputs = _settings(ruleset, table) if title == SETTINGS else _columns(ruleset, title, table)
        if names := [each.name for each in inputs if _update(dresser.validations, each, lists)]:
            dresser.save()
            changed[table.sheet] = names
    book.take_in_changes()
    book.commit(Edits({LISTS: lists.cells}))
    return changed


def _name_columns(ruleset: Ruleset, sheets: dict[str, TableSheet]) -> dict[str, NameColumn]:
    found = {}
    for table in ruleset.tables:
        sheet = sheets[table.title]
        header = table.columns[0].header
        top = Place(sheet.sheet, sheet.header.row, sheet.header.columns[header])
        found[table.title] = NameColumn(top, sheet.header_text(header))
    return found


def _first_free_column(book: MemoryBook) -> int:
    grid = book.read(LISTS)
    used = [column for cells in grid.rows.values() for column in cells] + [column for _, column in grid.formulas]
    return max(used, default=0) + 1


def _columns(ruleset: Ruleset, title: str, table: TableSheet) -> Iterator[_Input]:
    is_later_table = any(each.title == title and each.since > 1 for each in ruleset.tables)
    for column in table.columns:
        if at := table.header.columns.get(column.header):
            area = Area(table.header.row + 1, at, LAST_ROW, at)
            yield _Input(column.header, area, offered(ruleset, title, column), is_later_table or column.since > 1)


def _settings(ruleset: Ruleset, table: TableSheet) -> Iterator[_Input]:
    settings = {setting.header: setting for setting in columns_of(ruleset.settings) if setting.kind.words}
    index = Index(settings, loose=True)
    for record in table.records:
        if name := index.find(record.text("Setting")):
            cell = Area.of(record.origin.cell("Value").address)
            yield _Input(name, cell, [settings[name].kind], settings[name].since > 1)


def _update(validations: Validations, wanted: _Input, lists: DropDowns) -> bool:
    """Returns whether anything changed."""
    if validations.cover_any_of(wanted.area):
        return _lengthen(validations, wanted, lists)
    source = lists.source(wanted.kinds) if wanted.is_later else []
    if source:
        validations.add_drop_down(wanted.area, source)
    return bool(source)


def _lengthen(validations: Validations, wanted: _Input, lists: DropDowns) -> bool:
    """A list with none of our words is the GM's own. One with some keeps the words that the GM has added."""
    words = {word for kind in wanted.kinds for word in kind.words}
    has_changed = False
    for formula in validations.lists_of_choices(wanted.area):
        choices = choices_in(formula)
        if not words.isdisjoint(choices) and not words.issubset(choices):
            set_source(formula, lists.source([*wanted.kinds, Choice(wanted.name, *choices)]))
            has_changed = True
    return has_changed
