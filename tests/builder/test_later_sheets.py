"""What an upgrade adds looks, and offers, as it does in a new workbook."""

import re
import shutil
from dataclasses import replace

import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation

from gmsheets import rulesets
from gmsheets.core.orders import Action
from gmsheets.rulesets import GAMES, naval
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, load
from tests.model_excel import Excel
from tests.older import STANDING_HOLD, old

pytestmark = pytest.mark.usefixtures("later_game")
IN_EXTENSION = b"""<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"
 xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main"
 xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"><x14:dataValidations count="1">
<x14:dataValidation type="list"><x14:formula1><xm:f>Lists!$J$1:$J$307</xm:f></x14:formula1>
<xm:sqref>I2:I1048576</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst>"""


@pytest.fixture
def gm(tmp_path):
    return old(tmp_path)


def style(cell):
    return [repr(each) for each in (cell.font, cell.fill, cell.border, cell.alignment, cell.number_format)]


def look(sheet):
    rules = sheet.data_validations.dataValidation
    return {
        "headers": [(cell.value, style(cell)) for cell in sheet[1]],
        "height": sheet.row_dimensions[1].height,
        "columns": [
            (int(span.width), style(span))
            for span in sheet.column_dimensions.values()
            for _ in range(span.min, span.max + 1)
        ],
        "prompts": {(str(rule.sqref), rule.promptTitle, rule.prompt) for rule in rules if rule.prompt},
        "drop-downs": {str(rule.sqref) for rule in rules if rule.type == "list"},
        "colours": len(sheet.conditional_formatting),
        "frozen": sheet.freeze_panes,
        "tab": sheet.sheet_properties.tabColor,
        "filter": sheet.auto_filter.ref.rstrip("0123456789"),
        "printing": (sheet.print_title_rows, sheet.page_setup.orientation, sheet.sheet_properties.pageSetUpPr),
    }


def choices(path, sheet, header, row=2):
    """What that column's drop-down offers. A range has its values only once a spreadsheet program has saved them."""
    book = load(path, data_only=True)
    cell = next(cell for cell in book[sheet][1] if cell.value == header).offset(row - 1).coordinate
    (source,) = [rule.formula1 for rule in book[sheet].data_validations.dataValidation if cell in rule]
    if source.startswith('"'):
        return source.strip('"').split(",")
    title, cells = source.split("!")
    return [cell.value for (cell,) in book[title.strip("'")][cells] if cell.value]


@pytest.mark.parametrize("game", GAMES)
def test_the_sheets_that_it_adds_are_placed_and_look_as_in_a_new_workbook(game, tmp_path):
    gm = old(tmp_path / "old", game)
    gm("upgrade")
    upgraded = load(gm.path)
    new = load(GM(tmp_path / "new", game, None).path)
    assert upgraded.sheetnames == new.sheetnames
    for table in rulesets.load(game).tables:
        if table.since > 1:
            assert look(upgraded[table.title]) == look(new[table.title])
    assert set(choices(gm.path, "Orders", "Action")) == set(rulesets.load(game).all_actions)


def test_a_sheet_that_a_turn_added_is_dressed_but_for_the_cells_that_the_gm_has_styled(gm, tmp_path):
    gm.play(STANDING_HOLD)
    with gm.in_openpyxl() as book:
        book["Standing orders"]["C2"].font = Font(italic=True)
    assert "Sheets: Standing orders, Classes, Thresholds, Medals and Flags" in gm("upgrade").out
    sheet = load(gm.path)["Standing orders"]
    new = load(GM(tmp_path / "new").path)["Standing orders"]
    assert look(sheet)["headers"] == look(new)["headers"]
    assert (sheet.freeze_panes, sheet["A2"].alignment.indent, sheet["C2"].font.italic) == ("B2", 1, True)


def test_the_active_tab_and_the_names_that_belong_to_sheets_stay_with_their_sheets(gm):
    with gm.in_openpyxl() as book:
        book.active = book["Settings"]
        book["Log"].defined_names["Mine"] = DefinedName("Mine", attr_text="Log!$A$1")
    gm("upgrade")
    book = load(gm.path)
    assert book.active.title == "Settings"
    assert [sheet.title for sheet in book if "Mine" in sheet.defined_names] == ["Log"]


def test_a_chart_sheet_with_the_name_of_a_table_is_not_written_over(gm):
    with gm.in_openpyxl() as book:
        chart = BarChart()
        chart.add_data(Reference(book["Ships"], 5, 2, 5, 4))
        book.create_chartsheet("Medals").add_chart(chart)
    assert "a tab has that name" in gm.refused("upgrade")


def test_later_columns_and_settings_get_their_drop_downs(gm, tmp_path):
    gm("upgrade")
    assert choices(gm.path, "Orders", "Repeat") == ["Yes", "No"]
    assert choices(gm.path, "Medals", "Metal") == ["Gold", "Tin"]
    for each in (gm, GM(tmp_path / "new")):
        row = each.place("Settings", "Salute", "Value").row
        assert choices(each.path, "Settings", "Value", row) == ["Guns", "Flags", "Flags, then guns"]


def test_otherwise_offers_what_target_does_in_a_new_workbook_and_an_upgraded_one(gm, tmp_path, libreoffice):
    gm("upgrade")
    for each in (gm, GM(tmp_path / "new", tables=None)):
        saved = libreoffice(libreoffice(each.path, "ods"))
        units = [row["Name"] for title in ("Ships", "Squadrons") for row in each.tables[title]]
        zones = ["Extreme 1", "Long 1", "Medium 1", "Short", "Medium 2", "Long 2", "Extreme 2"]
        for sheet, header in (("Orders", "Otherwise"), ("Standing orders", "Target")):
            assert choices(saved, sheet, header) == zones + units


def test_nothing_is_added_twice_after_libreoffice_has_saved_it(gm, libreoffice):
    gm("upgrade")
    shutil.copyfile(libreoffice(gm.path), gm.path)
    assert "already up to date" in gm("upgrade").out


def test_a_drop_down_that_excel_has_moved_into_an_extension_is_not_added_again(gm):
    gm("upgrade")
    book = FileBook(gm.path)
    part = book.package.worksheets["Orders"]
    rule = re.compile(rb'<dataValidation type="list"[^>]*sqref="I2:I1048576">.*?</dataValidation>')
    sheet, moved = rule.subn(b"", book.package.read(part))
    book.package.replace(part, sheet.replace(b"</worksheet>", IN_EXTENSION + b"</worksheet>"))
    book.take_in_changes()
    assert moved == 1
    assert "already up to date" in gm("upgrade").out


def test_a_workbook_with_buttons_gains_the_sheet_and_its_buttons_play_on(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(naval, "RULESET", replace(naval.RULESET, tables=naval.RULESET.tables[:-1]))
        gm = GM(tmp_path, name="battle.xlsm")
    assert "Sheets: Flags" in gm("upgrade").out
    gm.enter(f"[Orders]\n{STANDING_HOLD}")
    excel = Excel(gm.path)
    excel.click("resolve")
    assert gm.tables["Standing orders"][0]["Unit"] == "Avenger"
    assert "already up to date" in gm("upgrade").out


def test_the_action_list_keeps_the_gms_own_words_and_a_list_of_the_gms_stays(gm):
    with gm.in_openpyxl() as book:
        rules = book["Orders"].data_validations.dataValidation
        actions = next(rule for rule in rules if "C2" in rule)
        actions.formula1 = '"Fire,Pray"'
        book["Orders"].add_data_validation(DataValidation("list", formula1='"Ask,Never"', sqref="J2:J9"))
    gm("upgrade")
    assert choices(gm.path, "Orders", "Action") == [*naval.RULESET.all_actions, "Pray"]
    assert choices(gm.path, "Orders", "Repeat") == ["Ask", "Never"]


def test_a_list_too_long_to_spell_out_goes_on_the_lists_sheet(gm, monkeypatch):
    drills = [Action(f"Drill of kind {letter}", "Practises.") for letter in "ABCDEF"]
    monkeypatch.setattr(naval, "RULESET", replace(naval.RULESET, actions=(*naval.RULESET.actions, *drills)))
    gm("upgrade")
    assert choices(gm.path, "Orders", "Action") == list(naval.RULESET.all_actions)
    assert "already up to date" in gm("upgrade").out


def test_new_actions_go_beneath_all_that_is_on_the_help_sheet(gm):
    with gm.in_openpyxl() as book:
        book["Help"]["B23"] = "House rule: no ramming."
    before = gm.cells("Help")
    assert "Parade" in gm("upgrade").out
    assert before.items() <= gm.cells("Help").items()
    sheet = load(gm.path)["Help"]
    parade = next(row for row in sheet.iter_rows(min_row=24) if row[0].value == "Parade (GM)")
    assert [cell.value for cell in parade[1:]] == ["Shows the flag.", None, None, "laps", "a d6 for style"]
    assert (sheet["F1"].value, style(sheet["F1"])) == ("Roll", style(sheet["B1"]))
    assert [style(cell) for cell in sheet[24]] == [style(cell) for cell in sheet[20]]
