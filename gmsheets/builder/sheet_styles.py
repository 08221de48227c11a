"""How gmsheets lays a table out on a new sheet."""

import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import xlsxwriter

from gmsheets.core.kinds import Bar, Decimal
from gmsheets.core.tables import AS_DECLARED, Column, Layout, Use
from gmsheets.workbook.layout import holds_text, width_of
from gmsheets.workbook.port import LAST_ROW

NAVY = "#1F3864"
PALE = "#F2F2F2"
HEADER_FILLS = {Use.REQUIRED: NAVY, Use.OPTIONAL: "#2F5496", Use.REMEMBERED: "#2E7D6B", Use.COMPUTED: "#6B6B6B"}
QUESTION_COLOURS = {"bg_color": "#FDE3C8", "font_color": "#8A4500"}
_ADVICE = {Use.REQUIRED: " Required.", Use.COMPUTED: " Filled in by gmsheets."}


def start_workbook(data: io.BytesIO, **properties: str) -> Any:
    """An XlsxWriter workbook in which text stays text, and that comes to the same bytes each time."""
    workbook = xlsxwriter.Workbook(data, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False})
    workbook.set_properties({**properties, "created": datetime(2026, 1, 1)})
    return workbook


def wraps(column: Column) -> bool:
    return column.width >= 24


def _compact(column: Column) -> dict[str, object]:
    """What a narrow column needs."""
    return {"indent": 0} if column.kind.numeric else {"text_wrap": True}


def prompt_for(column: Column) -> tuple[str, str]:
    """The title and text that show when its header is clicked, within Excel's limits."""
    return column.header[:32], (column.help + _ADVICE.get(column.use, ""))[:255]


class Styles:
    """Wraps an XlsxWriter workbook."""

    def __init__(self, workbook: Any) -> None:
        self.workbook = workbook

    def __call__(self, **properties: object) -> Any:
        return self.workbook.add_format({"valign": "top", **properties})

    def header(self, fill: str = NAVY, **properties: object) -> Any:
        look = {"bold": True, "font_color": "white", "bg_color": fill, "text_wrap": True, "valign": "vcenter"}
        return self(**{"border": 1, "border_color": "white", **look, **properties})

    def cell(self, column: Column, **properties: object) -> Any:
        """A number has the General format. In any other, Excel would take a typed 12/12 for the fraction 1."""
        look: dict[str, object] = {"text_wrap": wraps(column), "indent": 1}
        if isinstance(column.kind, Bar):
            look["num_format"] = '0"%"'
        elif isinstance(column.kind, Decimal):
            look["num_format"] = "0.00"
        elif holds_text(column):
            look["num_format"] = "@"
        if column.use is Use.COMPUTED and not isinstance(column.kind, Bar):
            look |= {"font_color": "#595959", "italic": True}
        return self(**{"align": "right" if column.kind.numeric else "left", **look, **properties})

    def lay_out(
        self,
        sheet: Any,
        columns: Sequence[Column],
        row: int = 0,
        *,
        frozen: int = 0,
        layout: Layout = AS_DECLARED,
        **look: Any,
    ) -> None:
        """Headers with their help, widths and formats. XlsxWriter counts rows and columns from 0.

        A header stands above its filter's button, so that its column can be narrow. No group starts folded, since
        a GM who cleared a row would leave its folded cells behind.
        """
        for at, column in enumerate(columns):
            is_first = column.header in layout.first
            width = layout.first[column.header] if is_first else width_of(column)
            compact = _compact(column) if is_first else {}
            outline = {"level": 1} if layout.can_fold(column) else {}
            sheet.set_column(at, at, width, self.cell(column, **compact, **look), outline)
            header = self.header(HEADER_FILLS[column.use], align="left", valign="top", indent=1)
            sheet.write_string(row, at, column.header, header)
            title, text = prompt_for(column)
            sheet.data_validation(row, at, row, at, {"validate": "any", "input_title": title, "input_message": text})
        sheet.set_row(row, 32)
        if layout.set_up:
            sheet.outline_settings(symbols_right=False)
        sheet.freeze_panes(row + 1, frozen)
        sheet.repeat_rows(row)
        self.fit_page(sheet)

    def fit_page(self, sheet: Any) -> None:
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)


def drop_down(sheet: Any, first_row: int, column: int, source: str | list[str], last_row: int = LAST_ROW - 1) -> None:
    """It only offers choices. What is typed instead is judged by gmsheets, which forgives case and plurals."""
    sheet.data_validation(
        first_row, column, last_row, column, {"validate": "list", "source": source, "show_error": False}
    )
