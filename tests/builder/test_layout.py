"""What a new workbook shows on a laptop's screen."""

import re
import zipfile
from itertools import accumulate

import pytest

from gmsheets import rulesets
from gmsheets.builder.buttons import BUTTONS
from gmsheets.core.tables import Role, Use
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, load
from tests.model_excel import Excel

each_game = pytest.mark.parametrize("game", ["naval", "solaris", "fleet", "jumpgate"])
SCREEN = 1270  # what a window of 1,366 pixels has for its columns
CHARACTER = 6.8  # in pixels, as LibreOffice shows these sheets. Excel's is narrower
AT_A_GLANCE = {"Name", "Side", "Player", "Status", "Location", "Hex", "System", "Square", "Shields", "Hull", "Systems"}
AT_A_GLANCE |= {"Craft", "SP", "HP", "Integrity"}
RELEASED_BUTTONS = "Check Attempt Resolve CopyPost Undo PasteOrders LoadTurnSheet TurnSheets Map Odds SelfTest"


def spans(sheet):
    """The dimensions of each column, by header."""
    by_number = {at: span for span in sheet.column_dimensions.values() for at in range(span.min, span.max + 1)}
    return {cell.value: by_number[cell.column] for cell in sheet[1]}


def right_edges(sheet):
    columns = spans(sheet)
    return dict(zip(columns, accumulate(CHARACTER * int(span.width) for span in columns.values()), strict=True))


@each_game
def test_status_comes_first_and_what_must_be_filled_in_is_on_the_first_screen(tmp_path, game):
    book = load(GM(tmp_path, game, None).path)
    for table in (each for each in rulesets.load(game).tables if each.role is Role.ROSTER):
        edges = right_edges(book[table.title])
        assert {*table.layout.first, *table.layout.set_up, *table.layout.remarks} <= set(edges)
        assert max(edge for header, edge in edges.items() if header in AT_A_GLANCE or "%" in header) <= 1000
        assert max(edges[column.header] for column in table.columns if column.use is Use.REQUIRED) <= SCREEN
        assert not any(span.hidden for span in spans(book[table.title]).values())
    orders = right_edges(book["Orders"])
    assert max(edge for header, edge in orders.items() if header not in ("From", "Override", "Note")) <= SCREEN


def test_set_up_and_bookkeeping_are_two_groups(gm):
    levels = "".join(str(span.outline_level) for span in spans(load(gm.path)["Ships"]).values())
    assert re.fullmatch("0+1+0+1+", levels)


def test_export_keeps_its_own_order(gm):
    assert list(gm["Avenger"])[:6] == ["Name", "Side", "Player", "Class", "Length", "Armament"]


def fold(gm):
    with gm.in_openpyxl() as book:
        for span in book["Ships"].column_dimensions.values():
            span.hidden = bool(span.outline_level)


def test_a_battle_with_folded_columns_is_imported_whole(gm, tmp_path):
    fold(gm)
    other = GM(tmp_path / "other", tables="")
    other("import", gm.path)
    assert other["Avenger"] == gm["Avenger"]


def test_folded_columns_are_played_by_button_and_stay_folded(tmp_path):
    gm = GM(tmp_path, name="battle.xlsm")
    gm.enter("[Orders]\nUnit | Action | Target\nAvenger | Fire | Reaver")
    book = FileBook(gm.path)
    part = book.package.worksheets["Ships"]
    book.package.replace(part, book.package.read(part).replace(b' outlineLevel="1"', b' hidden="1" outlineLevel="1"'))
    gm.path.write_bytes(book.package.to_bytes())
    Excel(gm.path).click("resolve")
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Under fire"]) == (100, "Yes")
    assert spans(load(gm.path)["Ships"])["Length"].hidden


def button_edges(path):
    with zipfile.ZipFile(path) as package:
        drawings = "".join(package.read(name).decode() for name in package.namelist() if name.endswith(".vml"))
    boxes = re.findall(r"margin-left:([\d.]+)pt;margin-top:[\d.]+pt;width:([\d.]+)pt", drawings)
    return [(float(left) + float(width)) / 0.75 for left, width in boxes]


def test_the_buttons_fit_the_screen_in_a_new_workbook_and_in_an_upgraded_one(tmp_path):
    gm = GM(tmp_path, "fleet", None, name="battle.xlsm")
    assert max(button_edges(gm.path)) <= SCREEN
    later = [button.macro for button in BUTTONS if button.macro.removeprefix("Gm") not in RELEASED_BUTTONS.split()]
    book = FileBook(gm.path)
    for sheet in book.package.worksheets.values():
        for drawing in book.package.related(sheet, "vmlDrawing"):
            shapes = book.package.read(drawing).decode()
            book.package.replace(drawing, re.sub("|".join(later), "GmCheck", shapes).encode())
    gm.path.write_bytes(book.package.to_bytes())
    before = len(button_edges(gm.path))
    gm("upgrade")
    assert len(button_edges(gm.path)) == before + len(later)
    assert max(button_edges(gm.path)) <= SCREEN
