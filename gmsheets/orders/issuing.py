"""The workbook that a player fills in. It is built only from what their side knows."""

import io
from typing import Any, NamedTuple

from gmsheets.builder.guide import write_actions
from gmsheets.builder.sheet_styles import NAVY, PALE, Styles, drop_down, start_workbook
from gmsheets.core.facts import Detail
from gmsheets.core.problems import column_letters
from gmsheets.core.report import StatusTable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.wording import plain_words
from gmsheets.orders.sources import CHOICES, ISSUED_TO
from gmsheets.workbook.layout import ORDERS

_HELP = (
    "Give one order a row, save this file and send it to your GM. A unit with no order holds. Keep it from other sides."
)
_HEADER_ROW = 4
_ORDER_ROWS = 5000


class Issue(NamedTuple):
    battle: str
    owner: str
    turn: int
    own: list[StatusTable]  # with what concerns everybody
    weapons: list[StatusTable]  # none in a game without them
    others: list[StatusTable]  # as the owner's side knows them
    choices: dict[str, list[str]]  # by header


def build_turn_sheet(ruleset: Ruleset, issue: Issue) -> bytes:
    data = io.BytesIO()
    with start_workbook(data) as workbook:
        styles = Styles(workbook)
        orders = workbook.add_worksheet(ORDERS)
        _write_status(workbook.add_worksheet("Your units"), styles, issue.own)
        if issue.weapons:
            _write_status(workbook.add_worksheet("Your weapons"), styles, issue.weapons)
        _write_status(workbook.add_worksheet("Other units"), styles, issue.others)
        guide = workbook.add_worksheet("Help")
        choices = workbook.add_worksheet(CHOICES)
        labels = {"Battle": issue.battle, "Owner": issue.owner, "Turn": str(issue.turn)}
        for row, (label, value) in enumerate(labels.items()):
            orders.write_string(row, 0, label, styles(bold=True, font_color=NAVY))
            orders.write_string(row, 1, value, styles(num_format="@"))
        orders.write_string(3, 0, _HELP, styles(italic=True))
        columns = [column for column in ruleset.turn_sheet_columns if column.header not in ("Turn", "Override")]
        styles.lay_out(orders, columns, _HEADER_ROW)
        for at, column in enumerate(columns):
            if offered := issue.choices.get(column.header):
                for row, choice in enumerate(offered):
                    choices.write_string(row, at, choice)
                letter = column_letters(at + 1)
                drop_down(orders, _HEADER_ROW + 1, at, f"={CHOICES}!${letter}$1:${letter}${len(offered)}", _ORDER_ROWS)
        choices.write_string(0, len(columns), ISSUED_TO)
        choices.write_string(0, len(columns) + 1, issue.owner)
        choices.hide()
        write_actions(guide, styles, [action for action in ruleset.all_actions.values() if not action.gm])
    return data.getvalue()


def _lines(table: StatusTable) -> list[tuple[Detail, ...]]:
    """The headers, and then each row."""
    if any(row.note for row in table.rows):
        return [(*table.headers, "Notes"), *((*row.cells, row.note) for row in table.rows)]
    return [table.headers, *(row.cells for row in table.rows)]


def _write_status(sheet: Any, styles: Styles, tables: list[StatusTable]) -> None:
    styles.fit_page(sheet)
    title = styles(bold=True, font_size=13, font_color=NAVY)
    header = styles.header()
    cell = styles(bg_color=PALE)
    row = 0
    widths = dict[int, int]()
    for table in tables:
        sheet.write_string(row, 0, plain_words(table.title), title)
        for number, cells in enumerate(_lines(table)):
            for at, text in enumerate(map(plain_words, cells)):
                sheet.write_string(row + 1 + number, at, text, cell if number else header)
                widths[at] = max(widths.get(at, 0), len(text) + 3)
        row += len(table.rows) + 3
    for at, width in widths.items():
        sheet.set_column(at, at, min(width, 120))
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
