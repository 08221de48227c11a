"""Adds to an older workbook's Help sheet the actions that its game has gained, beneath all that is there."""

from itertools import cycle

from gmsheets.builder.guide import ACTION_HEADERS, action_widths, describe_action, height_of
from gmsheets.core.names import fold
from gmsheets.core.orders import Action
from gmsheets.core.ruleset import Ruleset
from gmsheets.workbook.headers import Header, find_header, find_sheet
from gmsheets.workbook.layout import HELP
from gmsheets.workbook.port import Cells, Edits, Grid
from gmsheets.workbook.xlsx.book import MemoryBook
from gmsheets.workbook.xlsx.dressing import Dresser

_ACTION, _PURPOSE, *_DETAILS = ACTION_HEADERS


def add_later_actions(book: MemoryBook, ruleset: Ruleset) -> list[str]:
    """Returns their names. A sheet that the GM has deleted, or made into something else, is left so."""
    sheet = find_sheet(book, HELP)
    grid = book.read(sheet) if sheet else Grid()
    header = find_header(grid, ACTION_HEADERS)
    if not sheet or not header.columns.keys() >= {_ACTION, _PURPOSE}:
        return []
    rows = _rows_by_name(grid, header)
    actions = ruleset.all_actions.values()
    lacking = [action for action in actions if fold(action.name) not in rows]
    if not lacking:
        return []
    new_rows = dict(enumerate(lacking, max(grid.rows) + 1))
    new_columns = _new_columns(grid, header, lacking)
    book.commit(Edits({sheet: _cells(header, new_rows, new_columns)}))
    old_rows = sorted(rows[fold(action.name)] for action in actions if action not in lacking)
    _dress(Dresser(book.package, sheet), header, old_rows, new_rows, new_columns)
    book.take_in_changes()
    return [action.name for action in lacking]


def _rows_by_name(grid: Grid, header: Header) -> dict[str, int]:
    at = header.columns[_ACTION]
    return {fold(str(cells[at]).removesuffix(" (GM)")): row for row, cells in grid.rows.items() if at in cells}


def _texts(action: Action) -> dict[str, str]:
    """By header."""
    return {header: text for header, text in zip(ACTION_HEADERS, describe_action(action), strict=True) if text}


def _new_columns(grid: Grid, header: Header, actions: list[Action]) -> dict[str, int]:
    """The sheet has no column that none of its actions had a use for."""
    needed = {name for action in actions for name in _texts(action)}
    lacking = [name for name in _DETAILS if name in needed and name not in header.columns]
    last = max(column for cells in grid.rows.values() for column in cells)
    return {name: at for at, name in enumerate(lacking, last + 1)}


def _cells(header: Header, new_rows: dict[int, Action], new_columns: dict[str, int]) -> Cells:
    places = header.columns | new_columns
    cells: Cells = {(header.row, at): name for name, at in new_columns.items()}
    for row, action in new_rows.items():
        cells |= {(row, places[name]): text for name, text in _texts(action).items()}
    return cells


def _dress(
    dresser: Dresser, header: Header, old_rows: list[int], new_rows: dict[int, Action], new_columns: dict[str, int]
) -> None:
    """The rows go on in the stripes of the last two."""
    widths = dict(zip(ACTION_HEADERS, action_widths(len(ACTION_HEADERS)), strict=True))
    for name, at in new_columns.items():
        dresser.set_width(at, widths[name])
        for row in (header.row, *old_rows):
            dresser.copy_cell_style((row, header.columns[_PURPOSE]), (row, at))
    for (row, action), model in zip(new_rows.items(), cycle(old_rows[-2:])):
        dresser.set_height(row, height_of(describe_action(action)))
        for at in (header.columns | new_columns).values():
            dresser.copy_cell_style((model, at), (row, at))
    dresser.save()
