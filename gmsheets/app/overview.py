"""Keeps the Overview's panels up to date, without ever writing over what the GM has put there."""

from collections.abc import Sequence
from itertools import zip_longest

from gmsheets.analysis.strength import by_side, strength
from gmsheets.core.report import Standing
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State
from gmsheets.core.values import Value
from gmsheets.core.wording import unmarked
from gmsheets.history.memory import Memory
from gmsheets.workbook.headers import find_header, find_sheet
from gmsheets.workbook.layout import BATTLE_PANEL, DUE_PANEL, OVERVIEW, SIDES_PANEL
from gmsheets.workbook.port import Book, Cells, Edits, Grid

Rows = Sequence[Sequence[Value]]
_PANEL_ROWS = 30
_LINE_LENGTH = 400


def write_overview(book: Book, ruleset: Ruleset, state: State, memory: Memory, edits: Edits) -> None:
    sheet = find_sheet(book, OVERVIEW)
    if not sheet:
        return
    panels: dict[tuple[str, ...], Rows] = {
        BATTLE_PANEL: [(state.settings.battle_name, memory.turn, f"Turn {memory.turn + 1}")],
        SIDES_PANEL: _sides(ruleset.standings(state))[:_PANEL_ROWS],
        DUE_PANEL: [(line,) for line in _due(ruleset, state, memory)],
    }
    grid = book.read(sheet)
    for headers, rows in panels.items():
        edits.cells[sheet] |= _panel_edits(grid, headers, rows, memory.overview.get(headers[0], []))
    memory.overview = {headers[0]: rows for headers, rows in panels.items()}


def _panel_edits(grid: Grid, headers: tuple[str, ...], rows: Rows, earlier: Rows) -> Cells:
    """Only a cell that is empty, or holds something that gmsheets wrote `earlier`, is changed."""
    panel = find_header(grid, headers)
    ours = {None, *(value for row in earlier for value in row)}
    cells: Cells = {}
    for row, (values, _) in enumerate(zip_longest(rows, earlier, fillvalue=()), panel.row + 1):
        wanted = dict(zip(headers, values, strict=False))
        for header, column in panel.columns.items():
            found = grid.value(row, column)
            if found in ours and (row, column) not in grid.formulas and found != wanted.get(header):
                cells[row, column] = wanted.get(header)
    return cells


def _due(ruleset: Ruleset, state: State, memory: Memory) -> list[str]:
    coming = memory.turn + 1
    due = [unmarked(line)[:_LINE_LENGTH] for line in ruleset.due(state, memory.turn)]
    if memory.is_replaying:
        advice = f"Mend the mistake, then resolve to play up to turn {memory.rerun_until} again."
        due.insert(0, f"Turn {coming} was undone. {advice}")
    if len(due) > _PANEL_ROWS:
        shown = due[: _PANEL_ROWS - 1]
        return [*shown, f"And {len(due) - len(shown)} more."]
    return due or [f"Orders for turn {coming}."]


def _sides(standings: list[Standing]) -> Rows:
    rows = []
    for side, units in by_side(standings).items():
        lost = sum(unit.lost for unit in units)
        rows.append((str(side), len(units) - lost, lost, round(strength(units))))
    return rows
