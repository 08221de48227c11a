"""Keeps the Overview's panels up to date, without ever writing over what the GM has put there."""

from collections import defaultdict
from collections.abc import Sequence

from gmsheets.core.report import Standing
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State
from gmsheets.core.values import Value, as_cell
from gmsheets.core.wording import unmarked
from gmsheets.history.memory import Memory
from gmsheets.workbook.headers import find_header, find_sheet
from gmsheets.workbook.layout import BATTLE_PANEL, DUE_PANEL, OVERVIEW, SIDES_PANEL
from gmsheets.workbook.port import Book, Edits

_PANEL_ROWS, _LINE_LENGTH = 30, 400


def write_overview(book: Book, ruleset: Ruleset, state: State, memory: Memory, edits: Edits) -> None:
    sheet = find_sheet(book, OVERVIEW)
    if not sheet:
        return
    coming = memory.turn + 1
    due = [unmarked(line)[:_LINE_LENGTH] for line in ruleset.due(state, memory.turn)]
    if coming <= memory.rerun_until:
        due.insert(
            0,
            f"Turn {coming} was undone. Mend the mistake, then resolve to play up to turn {memory.rerun_until} again.",
        )
    if len(due) > _PANEL_ROWS:
        due[_PANEL_ROWS - 1 :] = [f"And {len(due) - _PANEL_ROWS + 1} more."]
    panels: dict[tuple[str, ...], Sequence[Sequence[Value]]] = {
        BATTLE_PANEL: [(state.settings.battle_name, memory.turn, f"Turn {coming}")],
        SIDES_PANEL: _sides(ruleset.standings(state))[:_PANEL_ROWS],
        DUE_PANEL: [(line,) for line in due or [f"Orders for turn {coming}."]],
    }
    grid, written = book.read(sheet), {}
    for headers, rows in panels.items():
        panel, earlier = find_header(grid, headers), memory.overview.get(headers[0], [])
        ours = {None, *(value for row in earlier for value in row)}
        written[headers[0]] = rows
        for offset in range(max(len(rows), len(earlier))):
            values = dict(zip(headers, rows[offset], strict=True)) if offset < len(rows) else {}
            for header, column in panel.columns.items():
                spot = (panel.row + 1 + offset, column)
                found = grid.value(*spot)
                if found in ours and spot not in grid.formulas and found != values.get(header):
                    edits.cells[sheet][spot] = values.get(header)
    memory.overview = written


def _sides(standings: list[Standing]) -> list[tuple[Value, ...]]:
    """A side's strength is the mean of its units' shares of full strength, a lost unit's being nothing."""
    sides = defaultdict(list)
    for unit in standings:
        sides[unit.side].append(unit)
    return [
        (side, sum(not unit.lost for unit in units), sum(unit.lost for unit in units), as_cell(round(strength(units))))
        for side, units in sorted(sides.items())
    ]


def strength(units: list[Standing]) -> float:
    shares = [0 if unit.lost else 100 * unit.strength / unit.full for unit in units if unit.full]
    return sum(shares) / len(shares) if shares else 100
