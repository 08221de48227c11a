"""Builds a battle's empty workbook from its game's declarations."""

import io
from collections.abc import Sequence
from typing import Any

from gmsheets.builder import guide
from gmsheets.builder.buttons import Button, Group, buttons_of, buttons_on
from gmsheets.builder.drop_downs import DropDowns, NameColumn, offered
from gmsheets.builder.sheet_styles import HEADER_FILLS, NAVY, QUESTION_COLOURS, Styles, drop_down, start_workbook
from gmsheets.core.kinds import Bar
from gmsheets.core.orders import ORDERS_LAYOUT, QUESTION
from gmsheets.core.problems import Place, column_letters
from gmsheets.core.reading import SETTINGS
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column, Role, Table, Use, columns_of
from gmsheets.core.values import Formula
from gmsheets.workbook.layout import (
    COLUMNS,
    CONFIG,
    HELP,
    HISTORY,
    JOURNAL,
    LAST_TURN,
    LISTS,
    LOG,
    MAP,
    MEMORY,
    ODDS,
    ORDERS,
    OVERVIEW,
    POST,
    PROBLEMS,
    SCRATCH_COLUMNS,
    tab_order,
)
from gmsheets.workbook.port import LAST_ROW
from gmsheets.workbook.row_height import row_height

_STATUS_COLOURS = {
    "good": {"bg_color": "#DDF0DD", "font_color": "#1E5C1E"},
    "away": {"bg_color": "#DDE8F7", "font_color": "#1F3864"},
    "hurt": {"bg_color": "#FDE3C8", "font_color": "#8A4500"},
    "lost": {"bg_color": "#F6D2D2", "font_color": "#8F1414"},
}
_BAR_COLOURS = ("#A9C9EE", "#A5D3B2", "#F5D288")
_BUTTON_WIDTH = 104
_PLACES_ON_OVERVIEW = {Group.TURN: (1, 0), Group.STUDY: (1, 5), Group.PLAYERS: (2, 0), Group.SET_UP: (2, 5)}


def build(ruleset: Ruleset, memory: dict[str, str | int], *, buttons: bool = False, vba: bytes = b"") -> bytes:
    """With `buttons`, each sheet has a code name for a VBA project to match, and `vba` is that project."""
    data = io.BytesIO()
    with start_workbook(data, title=ruleset.title) as workbook:
        workbook.set_size(2400, 1400)
        workbook.set_tab_ratio(85)
        builder = _Builder(workbook, ruleset, buttons)
        builder.write_sheets(memory)
        if buttons:
            workbook.set_vba_name("ThisWorkbook")
            for number, sheet in enumerate(workbook.worksheets(), 1):
                sheet.set_vba_name(f"Sheet{number}")
        if vba:
            workbook.add_vba_project(io.BytesIO(vba), is_stream=True)
            builder.place_buttons()
    return data.getvalue()


class _Builder:
    def __init__(self, workbook: Any, ruleset: Ruleset, buttons: bool) -> None:
        self.ruleset = ruleset
        self.buttons = buttons
        self.styles = Styles(workbook)
        forces = [table.title for table in ruleset.tables if table.role is not Role.CATALOGUE]
        hidden = [HISTORY, MEMORY, LISTS]
        for_buttons = []
        if buttons:
            hidden += [JOURNAL, CONFIG]
            for_buttons = [PROBLEMS, MAP, ODDS] if ruleset.scenes else [PROBLEMS, ODDS]
        shown = tab_order(ruleset)
        log = shown.index(LOG)
        titles = [*shown[:log], *for_buttons, *shown[log:], *hidden]
        self.sheets = {title: workbook.add_worksheet(title) for title in titles}
        for title in (*forces, ORDERS):
            self.sheets[title].set_tab_color(HEADER_FILLS[Use.OPTIONAL])
        self.sheets[POST].set_tab_color(HEADER_FILLS[Use.REMEMBERED])
        for title in hidden:
            self.sheets[title].hide()
        names = {table.title: NameColumn(Place(table.title, 1, 1), table.columns[0].header) for table in ruleset.tables}
        self.lists = DropDowns(ruleset, names)

    def write_sheets(self, memory: dict[str, str | int]) -> None:
        sheets = self.sheets
        styles = self.styles
        guide.write_overview(sheets[OVERVIEW], styles, self.ruleset, self.buttons)
        guide.write_actions(sheets[HELP], styles, list(self.ruleset.all_actions.values()))
        for table in self.ruleset.tables:
            self._write_table(table)
        self._write_orders()
        self._write_settings()
        self._write_lists()
        for title in filter(sheets.get, (LOG, PROBLEMS, HISTORY, MEMORY)):
            styles.lay_out(sheets[title], COLUMNS[title], self._header_row(title), num_format="General")
        for title in filter(sheets.get, (POST, ODDS)):
            look: dict[str, Any] = {"font_name": "Consolas", "font_size": 9}
            styles.lay_out(sheets[title], COLUMNS[title], self._header_row(title), frozen=0, **look)
        self._colour(sheets[POST], self._header_row(POST) + 1, 0, 1, "=ISEVEN($A{row})*($A{row}>0)", bg_color="#EAF0F8")
        self._colour(sheets[LOG], 1, 0, 3, '=$C{row}="Void"', **_STATUS_COLOURS["hurt"])
        sheets[LOG].autofilter(0, 0, 0, 3)
        if self.buttons:
            _, text_column = SCRATCH_COLUMNS
            sheets[JOURNAL].set_column(text_column - 1, text_column - 1, None, styles(num_format="@"))
        for row, (key, value) in enumerate(memory.items(), 1):
            sheets[MEMORY].write_row(row, 0, (key, value))

    def _header_row(self, title: str) -> int:
        return 1 if self.buttons and buttons_on(title, self.ruleset) else 0

    def _colour(self, sheet: Any, top: int, left: int, right: int, condition: str, **look: object) -> None:
        rule = {"type": "formula", "criteria": condition.format(row=top + 1)}
        sheet.conditional_format(
            top, left, LAST_ROW - 1, right, {**rule, "format": self.styles.workbook.add_format(look)}
        )

    def _drop_downs(self, title: str, top: int, columns: Sequence[Column]) -> None:
        for at, column in enumerate(columns):
            if source := self.lists.source(offered(self.ruleset, title, column)):
                drop_down(self.sheets[title], top, at, source)

    def _write_lists(self) -> None:
        sheet = self.sheets[LISTS]
        for (row, column), content in self.lists.cells.items():
            if isinstance(content, Formula):
                sheet.write_formula(row - 1, column - 1, content.text, None, "")
            else:
                sheet.write(row - 1, column - 1, content)

    def _write_table(self, table: Table[Any]) -> None:
        sheet = self.sheets[table.title]
        columns = table.layout.arrange(table.columns)
        self.styles.lay_out(sheet, columns, frozen=1, layout=table.layout)
        sheet.autofilter(0, 0, 0, len(columns) - 1)
        sheet.set_zoom(85 if table.role is Role.ROSTER else 100)
        self._drop_downs(table.title, 1, columns)
        self._add_bars(sheet, columns)
        if table.role is Role.ROSTER:
            self._colour_statuses(sheet, columns)
            self._colour_changes(sheet, columns)

    def _add_bars(self, sheet: Any, columns: Sequence[Column]) -> None:
        bars = [at for at, column in enumerate(columns) if isinstance(column.kind, Bar)]
        first_colour = 1 if len(bars) == 1 else 0  # a lone bar is green
        for number, at in enumerate(bars, first_colour):
            sheet.conditional_format(1, at, LAST_ROW - 1, at, guide.bar(_BAR_COLOURS[number % len(_BAR_COLOURS)]))

    def _colour_statuses(self, sheet: Any, columns: Sequence[Column]) -> None:
        for at, column in enumerate(columns):
            for status, mood in self.ruleset.status_colours.items():
                if column.header == "Status" and status in column.kind.words:
                    has_status = f'=${column_letters(at + 1)}{{row}}="{status}"'
                    self._colour(sheet, 1, at, at, has_status, **_STATUS_COLOURS[mood])

    def _colour_changes(self, sheet: Any, columns: Sequence[Column]) -> None:
        """Highlight each cell whose header is named in its row's Last turn."""
        for at, column in enumerate(columns):
            if column.header == LAST_TURN:
                changed = f'=ISNUMBER(FIND("; "&A$1&": ","; "&${column_letters(at + 1)}{{row}}))'
                self._colour(sheet, 1, 0, len(columns) - 1, changed, bg_color="#FFF4C2")

    def _write_orders(self) -> None:
        sheet = self.sheets[ORDERS]
        row = self._header_row(ORDERS)
        columns = ORDERS_LAYOUT.arrange(self.ruleset.order_columns)
        self.styles.lay_out(sheet, columns, row, layout=ORDERS_LAYOUT)
        sheet.set_zoom(85)
        self._drop_downs(ORDERS, row + 1, columns)
        question = [column.header for column in columns].index(QUESTION) + 1
        asked = f'=${column_letters(question)}{{row}}<>""'
        self._colour(sheet, row + 1, 0, len(columns) - 1, asked, **QUESTION_COLOURS)

    def _write_settings(self) -> None:
        sheet = self.sheets[SETTINGS]
        self.styles.lay_out(sheet, COLUMNS[SETTINGS])
        _, value_column, help_column = COLUMNS[SETTINGS]
        for row, setting in enumerate(columns_of(self.ruleset.settings), 1):
            sheet.set_row(row, row_height([(setting.help, help_column.width)]) + 3)
            sheet.write_string(row, 0, setting.header)
            number_format = "General" if setting.kind.numeric else "@"
            style = self.styles.cell(value_column, num_format=number_format, bg_color="#FFFBEA", border=4)
            sheet.write(row, 1, setting.write(setting.default), style)
            sheet.write_string(row, 2, setting.help)
            if setting.kind.words:
                drop_down(sheet, row, 1, self.lists.source([setting.kind]), row)

    def place_buttons(self) -> None:
        for title, sheet in self.sheets.items():
            if buttons := buttons_on(title, self.ruleset):
                sheet.set_row(0, 30)
                _place_row(sheet, 0, 0, buttons, top=5)
        overview = self.sheets[OVERVIEW]
        for group, (row, column) in _PLACES_ON_OVERVIEW.items():
            overview.set_row(row, 42)
            overview.write_string(row, column, group, self.styles(bold=True, font_color=NAVY))
            buttons = [button for button in buttons_of(self.ruleset) if button.group is group]
            _place_row(overview, row, column, buttons, top=20)


def _place_row(sheet: Any, row: int, column: int, buttons: list[Button], *, top: int) -> None:
    """`top` is in pixels, from the top of the row."""
    for position, button in enumerate(buttons):
        box = {"width": _BUTTON_WIDTH, "height": 30, "x_offset": 4 + position * (_BUTTON_WIDTH + 6), "y_offset": top}
        sheet.insert_button(row, column, {"macro": button.macro, "caption": button.caption, **box})
