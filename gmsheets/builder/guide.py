"""The sheets that explain a battle to its GM: Overview and Help."""

from collections.abc import Sequence
from typing import Any

from gmsheets.builder.sheet_styles import NAVY, PALE, QUESTION_COLOURS, Styles
from gmsheets.core.orders import QUESTION, Action
from gmsheets.core.ruleset import Ruleset
from gmsheets.workbook.layout import AWAITED, BATTLE_PANEL, DUE_PANEL, SIDES_PANEL
from gmsheets.workbook.port import LAST_ROW
from gmsheets.workbook.row_height import row_height

ACTION_HEADERS = ("Action", "What it does", "Target", "With", "Count", "Roll")


def describe_action(action: Action) -> tuple[str, ...]:
    slots = (slot.help if slot else "" for slot in (action.target, action.with_, action.count))
    return (f"{action.name} (GM)" if action.gm else action.name, action.help, *slots, action.dice)


def write_overview(sheet: Any, styles: Styles, ruleset: Ruleset, buttons: bool) -> None:
    """Only the panels' headers. Each save fills the panels in."""
    battle_row = 4 if buttons else 2
    sides_row = battle_row + 3
    sheet.hide_gridlines(2)
    sheet.set_zoom(90)
    styles.fit_page(sheet)
    sheet.set_column(0, 0, 34, styles(align="left"))
    sheet.set_column(1, 3, 19, styles(align="left"))
    sheet.set_column(4, 4, 3)
    sheet.set_column(5, 5, 80, styles(align="left", text_wrap=True))
    sheet.set_row(0, 34)
    sheet.write_string(0, 0, ruleset.title, styles(bold=True, font_size=22, font_color=NAVY, valign="vcenter"))
    sheet.set_row(battle_row - 1, 6)
    sheet.write_row(battle_row, 0, BATTLE_PANEL, styles.header())
    sheet.set_row(battle_row + 1, 22, styles(bold=True, font_size=13, align="left", valign="vcenter"))
    sheet.write_row(sides_row, 0, SIDES_PANEL, styles.header())
    sheet.write_row(sides_row, 5, DUE_PANEL, styles.header())
    sheet.conditional_format(sides_row + 1, 3, LAST_ROW - 1, 3, bar("#8FC7A0"))
    for opening, look in ((QUESTION, QUESTION_COLOURS), (AWAITED, {"bold": True})):
        rule = {"type": "text", "criteria": "begins with", "value": opening, "format": styles.workbook.add_format(look)}
        sheet.conditional_format(sides_row + 1, 5, LAST_ROW - 1, 5, rule)


def bar(colour: str) -> dict[str, object]:
    ends = {"min_type": "num", "min_value": 0, "max_type": "num", "max_value": 100}
    return {"type": "data_bar", "bar_color": colour, "bar_solid": True, **ends}


def action_widths(columns: int) -> list[int]:
    return [30, 64, *[32] * (columns - 2)]


def height_of(cells: Sequence[str]) -> int:
    """For a row of the Help sheet."""
    return row_height(zip(cells, action_widths(len(cells)), strict=True)) + 3


def write_actions(sheet: Any, styles: Styles, actions: list[Action]) -> None:
    styles.fit_page(sheet)
    sheet.freeze_panes(1, 0)
    rows = [ACTION_HEADERS, *map(describe_action, actions)]
    used = [(header, *texts) for header, *texts in zip(*rows, strict=True) if any(texts)]
    widths = action_widths(len(used))
    for row, cells in enumerate(zip(*used, strict=True)):
        sheet.set_row(row, height_of(cells))
    for at, (header, *texts) in enumerate(used):
        sheet.set_column(at, at, widths[at])
        sheet.write_string(0, at, header, styles.header(align="left", indent=1))
        for row, text in enumerate(texts, 1):
            fill = PALE if row % 2 else "white"
            style = styles(text_wrap=True, align="left", indent=1, bold=at == 0, bg_color=fill)
            sheet.write_string(row, at, text, style)
