"""The statistics as they are shown: as the blocks of a post, or as a workbook with charts."""

import io
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from gmsheets.builder.sheet_styles import Styles, start_workbook
from gmsheets.core.report import Block, Line, StatusRow, StatusTable
from gmsheets.core.values import show

Frames = dict[str, pd.DataFrame]
_STRENGTH = "Strength %"
_LUCK = (
    "Luck counts a die from 0% for its worst face to 100% for its best, so 50% is expected. "
    "Sigma is how far off that is: beyond 2 either way happens about one time in twenty."
)


def _tables(frames: Frames) -> Frames:
    """By title. Strength has a column for each side, and a single battle has no Battle column."""
    is_campaign = frames["Strength"]["Battle"].nunique() > 1
    tables = {"Owners": frames["Owners"]}
    if "Honour" in frames:
        tables["Roll of honour"] = frames["Honour"]
    tables["Units"] = frames["Units"] if is_campaign else frames["Units"].drop(columns="Battle")
    for battle, rows in frames["Strength"].groupby("Battle", sort=False):
        wide = rows.pivot(index="Turn", columns="Side", values=_STRENGTH).fillna(0)
        tables[f"{_STRENGTH}, {battle}"] = wide.reset_index(allow_duplicates=True)
    if len(frames["Luck"]):
        tables["Luck"] = frames["Luck"]
    return tables


def as_blocks(frames: Frames) -> list[Block]:
    blocks: list[Block] = []
    for title, frame in _tables(frames).items():
        rows = tuple(StatusRow("", tuple(map(_shown, row))) for row in frame.itertuples(index=False))
        blocks.append(StatusTable(title, tuple(map(str, frame.columns)), rows))
        if title == "Luck":
            blocks.append(Line(_LUCK))
    return blocks


def _shown(cell: Any) -> str:
    return cell if isinstance(cell, str) else show(cell)


def as_workbook(frames: Frames) -> bytes:
    data = io.BytesIO()
    charts = 0
    with start_workbook(data) as workbook:
        styles = Styles(workbook)
        for title, frame in _tables(frames).items():
            if title.startswith(_STRENGTH):
                charts += 1
                sheet = _write_table(workbook.add_worksheet(f"Strength {charts}"), styles, frame, width=14)
                _add_chart(workbook, sheet, title, frame)
            else:
                sheet = _write_table(workbook.add_worksheet(title), styles, frame, width=17)
            if title == "Luck":
                sheet.write_string(len(frame) + 2, 0, _LUCK)
    return data.getvalue()


def _write_table(sheet: Any, styles: Styles, frame: pd.DataFrame, width: int) -> Any:
    styles.fit_page(sheet)
    for column, (header, cells) in enumerate(frame.items()):
        sheet.write_string(0, column, header, styles.header(align="right" if is_numeric_dtype(cells) else "left"))
        for row, cell in enumerate(cells, 1):
            write = sheet.write_string if isinstance(cell, str) else sheet.write_number
            write(row, column, cell)
    sheet.set_column(0, len(frame.columns) - 1, width)
    sheet.freeze_panes(1, 0)
    return sheet


def _add_chart(workbook: Any, sheet: Any, title: str, frame: pd.DataFrame) -> None:
    def cells_of(column: int) -> list[Any]:
        return [sheet.name, 1, column, len(frame), column]

    chart = workbook.add_chart({"type": "line"})
    for column in range(1, len(frame.columns)):
        series = {"name": [sheet.name, 0, column], "categories": cells_of(0), "values": cells_of(column)}
        chart.add_series({**series, "marker": {"type": "automatic"}})
    chart.set_title({"name": title})
    chart.set_x_axis({"name": "Turn"})
    chart.set_y_axis({"min": 0, "max": 100})
    sheet.insert_chart(0, len(frame.columns) + 1, chart, {"x_scale": 1.4, "y_scale": 1.3})
