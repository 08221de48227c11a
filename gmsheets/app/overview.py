"""Keeps the Overview's panels up to date, without ever writing over what the GM has put there."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gmsheets.analysis.strength import by_side, strength
from gmsheets.app.awaited import attendance
from gmsheets.core.news import is_decided
from gmsheets.core.orders import QUESTION, STANDING_ORDERS
from gmsheets.core.report import Standing
from gmsheets.core.tables import Role, State
from gmsheets.core.values import Value, listed
from gmsheets.core.wording import unmarked
from gmsheets.history.working_copy import WorkingCopy
from gmsheets.workbook.headers import find_header, find_sheet
from gmsheets.workbook.layout import AWAITED, BATTLE_PANEL, DUE_PANEL, OVERVIEW, SIDES_PANEL
from gmsheets.workbook.port import Cells, Edits, Grid

Rows = Sequence[Sequence[Value]]
_PANEL_ROWS = 30
_LINE_LENGTH = 400
_MOST_NAMES = 12
_MOST_QUESTIONS = 5
_OLDER_STEPS = "How to start"  # the heading under which an older Overview has them for good


def write_overview(battle: WorkingCopy, state: State, edits: Edits) -> None:
    book = battle.book
    memory = battle.memory
    sheet = find_sheet(book, OVERVIEW)
    if not sheet:
        return
    grid = book.read(sheet)
    standings = battle.ruleset.standings(state)
    due = _due(battle, state, standings)
    if _has_not_begun(battle) and not find_header(grid, [_OLDER_STEPS]).columns:
        due += _first_steps(battle)
    panels: dict[tuple[str, ...], Rows] = {
        BATTLE_PANEL: [(state.settings.battle_name, memory.turn, f"Turn {memory.turn + 1}")],
        SIDES_PANEL: _sides(standings)[:_PANEL_ROWS],
        DUE_PANEL: [(line,) for line in due],
    }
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


def _due(battle: WorkingCopy, state: State, standings: list[Standing]) -> list[str]:
    memory = battle.memory
    coming = battle.coming_turn
    lines = [*_questions(battle), *_on_orders(battle, state, standings), *battle.ruleset.due(state, memory.turn)]
    due = [unmarked(line)[:_LINE_LENGTH] for line in lines]
    if memory.is_replaying:
        advice = f"Mend the mistake, then resolve to play up to turn {memory.rerun_until} again."
        due.insert(0, f"Turn {coming} was undone. {advice}")
    if len(due) > _PANEL_ROWS:
        shown = due[: _PANEL_ROWS - 1]
        return [*shown, f"And {len(due) - len(shown)} more."]
    return due or [f"Orders for turn {coming}."]


def _has_not_begun(battle: WorkingCopy) -> bool:
    return not battle.memory.turn and not battle.memory.is_replaying


def _first_steps(battle: WorkingCopy) -> list[str]:
    sheets = listed(battle.ruleset.titles(Role.ROSTER, Role.LIST))
    steps = [
        f"1. Fill in {sheets}, or use Paste ships. Click any column's header for help.",
        "2. Name the battle and choose your forum's post format on Settings.",
        "3. Copy the players' thread and click Paste orders, or type their orders on Orders.",
        "4. Answer any questions on Orders, and click Resolve.",
        "5. Click Copy post, and paste it into your forum. If there was a mistake, click Undo.",
        "You must fill in a column with a dark blue header, and may fill in a lighter blue one. "
        "The rules keep the green ones, and compute the grey.",
    ]
    if battle.book.path.suffix.lower() != ".xlsm":
        steps.append("No buttons? Run 'gmsheets toolbar' once, and open this in LibreOffice. Or see 'gmsheets --help'.")
    return steps


def _questions(battle: WorkingCopy) -> Iterator[str]:
    asked = [record for record in battle.orders.records if record.text(QUESTION)]
    for record in asked[:_MOST_QUESTIONS]:
        yield f"{QUESTION} on Orders, row {record.origin.row}: {record.text(QUESTION)}"
    if len(asked) > _MOST_QUESTIONS:
        yield f"{QUESTION}s on Orders: {len(asked)} in all."


def _on_orders(battle: WorkingCopy, state: State, standings: list[Standing]) -> Iterator[str]:
    coming = battle.coming_turn
    if not battle.ruleset.is_open_ended and is_decided(standings):
        yield "The battle is over."
    posted, awaited = attendance(battle.ruleset, standings, battle.orders.records, coming)
    if posted:
        yield f"Orders for turn {coming} are in from {listed(posted, _MOST_NAMES)}."
    if awaited:
        yield f"{AWAITED} for turn {coming}: {listed(awaited, _MOST_NAMES)}."
    if standing := [row.unit for row in state.tables.get(STANDING_ORDERS.title, [])]:
        yield f"With standing orders: {listed(list(dict.fromkeys(standing)), _MOST_NAMES)}."


def _sides(standings: list[Standing]) -> Rows:
    rows = []
    for side, units in by_side(standings).items():
        lost = sum(unit.lost for unit in units)
        rows.append((str(side), len(units) - lost, lost, _rounded(strength(units))))
    return rows


def _rounded(percent: float) -> int:
    """Only a side that is whole has 100, and only one with nothing left has 0."""
    return min(99, max(1, round(percent))) if 0 < percent < 100 else round(percent)
