"""The after-action report of a battle or a campaign."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.overview import strength
from gmsheets.app.posting import Style, past_report
from gmsheets.builder.sheet_styles import Styles, start_workbook
from gmsheets.core.names import fold
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Block, Line, Report, StatusRow, StatusTable
from gmsheets.core.values import show
from gmsheets.files.safekeeping import write_whole
from gmsheets.posts.render import render
from gmsheets.workbook.port import Book

_MEASURES = {
    "Dealt": ("damage", "by"),
    "Taken": ("damage", "to"),
    "Craft downed": ("craft", "by"),
    "Craft lost": ("craft", "to"),
    "Kills": ("kill", "by"),
}
_LUCK = (
    "Luck counts a die from 0% for its worst face to 100% for its best, so 50% is expected. "
    "Sigma is how far off that is: beyond 2 either way happens about one time in twenty."
)


def statistics(books: Sequence[Book]) -> dict[str, pd.DataFrame]:
    """Owners, Units, Strength and Luck. An owner is the same in every battle that has the name."""
    units, tallies, strengths, dice = [], [], [], []
    spelling: dict[str, str] = {}
    titles: list[str] = []
    for book in books:
        battle = Battlebook(book)
        if not battle.memory.turn:
            raise Refusal(f"No turn of {book.path.name} has been resolved, so there is nothing to report.")
        title = battle.settings.battle_name
        titles.append(title := f"{title} ({len(titles) + 1})" if title in titles else title)
        reports = [past_report(battle, turn) for turn in range(battle.memory.turn + 1)]
        owners: dict[str, str] = {}
        has_lost: dict[tuple[str, str], int] = {}
        for report in reports:
            owners |= {unit.name: spelling.setdefault(fold(unit.owner), unit.owner) for unit in report.standings}
            _note_losses(report, owners, has_lost)
            for deed, by, to, amount in report.tallies:
                tallies.append((title, deed, by, owners.get(by, ""), to, owners.get(to, ""), amount))
            for side in sorted({unit.side for unit in report.standings}):
                strengths.append((title, report.turn, side, strength([u for u in report.standings if u.side == side])))
            for die in report.dice:
                if die.turn == report.turn and die.sides > 1 and (wanted := battle.ruleset.luck(die.purpose)):
                    share = 0.5 + wanted * ((die.value - 1) / (die.sides - 1) - 0.5)
                    variance = (die.sides + 1) / (12 * (die.sides - 1))
                    dice.append(
                        (owners.get(die.unit, die.unit), "Player" if die.entered else "gmsheets", share, variance)
                    )
        units += [(title, name, owner, lost) for (name, owner), lost in has_lost.items()]
    by_unit = _by_unit(units, tallies)
    by_owner = by_unit.drop(columns=["Battle", "Unit"]).groupby("Owner", as_index=False).sum()
    by_turn = pd.DataFrame(strengths, columns=["Battle", "Turn", "Side", "Strength %"]).round(1)
    return {"Owners": by_owner, "Units": by_unit, "Strength": by_turn, "Luck": _luck(dice)}


def _note_losses(report: Report, owners: dict[str, str], has_lost: dict[tuple[str, str], int]) -> None:
    """By unit and owner. A wreck that changes hands stays the loss of the owner who lost it."""
    lost_before = {name for (name, _), lost in has_lost.items() if lost}
    for unit in report.standings:
        key = (unit.name, owners[unit.name])
        is_own_loss = has_lost.get(key) or unit.name not in lost_before
        has_lost[key] = int(unit.lost and bool(is_own_loss))


def _by_unit(units: list[Any], tallies: list[Any]) -> pd.DataFrame:
    """A unit that has changed hands has a row for each of its owners."""
    frame = pd.DataFrame(units, columns=["Battle", "Unit", "Owner", "Losses"]).set_index(["Battle", "Unit", "Owner"])
    deeds = pd.DataFrame(tallies, columns=["Battle", "deed", "by", "by owner", "to", "to owner", "amount"])
    for header, (deed, party) in _MEASURES.items():
        if deed != "craft" or (deeds["deed"] == deed).any():
            sums = deeds[deeds["deed"] == deed].groupby(["Battle", party, f"{party} owner"])["amount"].sum()
            frame[header] = [float(sums.get(key, 0)) for key in frame.index]
    frame["Losses"] = frame.pop("Losses")
    return frame.reset_index().sort_values(
        ["Owner", "Dealt"], ascending=[True, False], kind="stable", ignore_index=True
    )


def _luck(dice: list[Any]) -> pd.DataFrame:
    rolls = pd.DataFrame(dice, columns=["Owner", "Rolled by", "share", "variance"]).astype(
        {"share": float, "variance": float}
    )
    luck = rolls.groupby(["Owner", "Rolled by"]).agg(
        Dice=("share", "size"), share=("share", "sum"), spread=("variance", "sum")
    )
    luck["Luck %"] = (100 * luck["share"] / luck["Dice"]).round(1)
    luck["Sigma"] = ((luck["share"] - luck["Dice"] / 2) / luck["spread"] ** 0.5).round(1)
    return luck.drop(columns=["share", "spread"]).reset_index()


def _tables(frames: dict[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """As they are shown: strength with a column for each side, and no Battle column for a single battle."""
    battles = list(frames["Strength"]["Battle"].unique())
    tables = {
        "Owners": frames["Owners"],
        "Units": frames["Units"] if battles[1:] else frames["Units"].drop(columns="Battle"),
    }
    for battle, rows in frames["Strength"].groupby("Battle", sort=False):
        wide = rows.pivot(index="Turn", columns="Side", values="Strength %").fillna(0)
        tables[f"Strength %, {battle}"] = wide.reset_index(allow_duplicates=True)
    return tables | ({"Luck": frames["Luck"]} if len(frames["Luck"]) else {})


def stats(books: Sequence[Book], style: Style = Style(), workbook: Path | None = None) -> Result:
    if workbook and (workbook.exists() or workbook.suffix.lower() != ".xlsx"):
        raise Refusal(f"{workbook} must be a new file whose name ends in .xlsx.")
    tables = _tables(statistics(books))
    if workbook:
        write_whole(workbook, _as_workbook(tables))
        return Result(summary=[f"Wrote {workbook}"])
    blocks: list[Block] = []
    for title, frame in tables.items():
        rows = (
            tuple(cell if isinstance(cell, str) else show(cell) for cell in row)
            for row in frame.itertuples(index=False)
        )
        blocks.append(StatusTable(title, tuple(map(str, frame.columns)), tuple(StatusRow("", row) for row in rows)))
    blocks += [Line(_LUCK)] if "Luck" in tables else []
    settings = Battlebook(books[0]).settings
    title = f"{'Campaign' if books[1:] else settings.battle_name}: after-action report"
    return Result([render(Report(0, blocks), title, *style.on(settings))])


def _as_workbook(tables: dict[str, pd.DataFrame]) -> bytes:
    data, charts = io.BytesIO(), 0
    with start_workbook(data) as workbook:
        styles = Styles(workbook)
        for title, frame in tables.items():
            charts += (is_chart := title.startswith("Strength"))
            sheet = workbook.add_worksheet(f"Strength {charts}" if is_chart else title)
            styles.fit_page(sheet)
            for at, (header, cells) in enumerate(frame.items()):
                sheet.write_string(0, at, header, styles.header(align="right" if is_numeric_dtype(cells) else "left"))
                for row, cell in enumerate(cells, 1):
                    (sheet.write_string if isinstance(cell, str) else sheet.write_number)(row, at, cell)
            sheet.set_column(0, len(frame.columns) - 1, 14 if is_chart else 17)
            sheet.freeze_panes(1, 0)
            if title == "Luck":
                sheet.write_string(len(frame) + 2, 0, _LUCK)
            if is_chart:
                chart = workbook.add_chart({"type": "line"})
                for at in range(1, len(frame.columns)):
                    turns, values = ([sheet.name, 1, column, len(frame), column] for column in (0, at))
                    chart.add_series(
                        {
                            "name": [sheet.name, 0, at],
                            "categories": turns,
                            "values": values,
                            "marker": {"type": "automatic"},
                        }
                    )
                chart.set_title({"name": title})
                chart.set_x_axis({"name": "Turn"})
                chart.set_y_axis({"min": 0, "max": 100})
                sheet.insert_chart(0, len(frame.columns) + 1, chart, {"x_scale": 1.4, "y_scale": 1.3})
    return data.getvalue()
