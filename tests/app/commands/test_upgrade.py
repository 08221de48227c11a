import pytest
from openpyxl.worksheet.table import Table

from gmsheets.app.commands.resolve import resolve
from gmsheets.rulesets import GAMES
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, load
from tests.model_excel import Excel
from tests.older import old


def headers(gm, sheet):
    return [cell.value for cell in load(gm.path)[sheet][1]]


def prompts(sheet):
    return {str(each.sqref): each.promptTitle for each in sheet.data_validations.dataValidation}


@pytest.mark.parametrize("game", GAMES)
def test_an_upgrade_adds_what_a_new_workbook_has_and_moves_nothing(game, tmp_path):
    gm, new = old(tmp_path / "old", game), GM(tmp_path / "new", game, None)
    sheets = [name for name in load(gm.path).sheetnames if name not in ("gmsheets", "Overview")]
    original, before = gm.path.read_bytes(), gm.cells(*sheets)
    assert "Question, Said, From" in gm("upgrade").out
    assert before.items() <= gm.cells(*sheets).items()
    for title in new.tables:
        assert set(headers(gm, title)) == set(headers(new, title))
    assert {row["Setting"] for row in gm.tables["Settings"]} == {row["Setting"] for row in new.tables["Settings"]}
    assert [path.read_bytes() for path in (gm.folder / "gmsheets backups").iterdir()] == [original]


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_that_is_pending_goes_on_with_the_same_dice_after_an_upgrade(game, tmp_path):
    upgraded, left = old(tmp_path / "upgraded", game), old(tmp_path / "left", game)
    for gm in (upgraded, left):
        gm("undo", "--to", "0")
    upgraded("upgrade")
    post = upgraded("resolve").out
    assert post == left("resolve").out
    assert "re-run" in post and "Withdrawn:" not in post


def test_a_second_upgrade_changes_nothing(tmp_path):
    gm = old(tmp_path)
    gm("upgrade")
    data = gm.path.read_bytes()
    assert "already up to date" in gm("upgrade").out
    assert gm.path.read_bytes() == data


def test_a_new_column_has_its_help_and_look_and_is_sorted_with_its_table(tmp_path):
    gm = old(tmp_path)
    with gm.in_openpyxl() as book:
        book["Weapons"].auto_filter.ref = None
        book["Weapons"].add_table(Table(displayName="Guns", ref=book["Weapons"].dimensions))
    gm("upgrade")
    book = load(gm.path)
    orders, ships = book["Orders"], book["Ships"]
    assert prompts(orders)["K1"] == "Question"
    assert orders["K1"].fill.fgColor.rgb == orders["E1"].fill.fgColor.rgb != "00000000"
    assert orders.column_dimensions["K"].width == 36
    assert [rule.formula for rule in orders.conditional_formatting["A2:M1048576"]] == [['$K2<>""']]
    assert ships.auto_filter.ref == ships.dimensions
    assert book["Weapons"].tables["Guns"].column_names[-1] == "Also called"


def test_an_old_workbook_takes_a_thread_as_it_is_and_keeps_a_column_of_the_gms_that_has_a_new_name(tmp_path):
    gm = old(tmp_path)
    with gm.in_openpyxl() as book:
        book["Orders"]["I1"] = "Question"
        book["Orders"]["I19"] = "Ask Pat about Tuesday"
    gm("resolve")
    gm("load", gm.sheet("Republic.txt", "Avenger fires at Dominon"))
    assert headers(gm, "Orders")[8:] == ["Question", "Question (gmsheets)", "Said", "From"]
    assert "Is Dominion meant?" in gm.refused("resolve")
    gm.type("Orders", 2, **{"Question (gmsheets)": None})
    assert "Avenger fires at Dominion" in gm("resolve").out
    assert load(gm.path)["Orders"]["I19"].value == "Ask Pat about Tuesday"


def test_a_roster_with_something_close_beside_it_gains_no_column_that_sorting_would_leave_behind(tmp_path):
    gm = old(tmp_path)
    with gm.in_openpyxl() as book:
        book["Ships"].cell(3, book["Ships"].max_column + 2, "My notes")
    assert "there is no room beside this table" in gm("upgrade").err
    assert "Also called" not in headers(gm, "Ships")


@pytest.mark.parametrize("by_button", [False, True])
def test_the_first_save_takes_away_the_format_in_which_excel_turns_12_of_12_into_1(tmp_path, by_button):
    gm = old(tmp_path)
    with gm.in_openpyxl() as book:
        book.create_sheet("Journal")
    craft = gm.place("Squadrons", "Gold", "Craft").address
    assert load(gm.path)["Squadrons"][craft].number_format == "0"
    resolve(Excel(gm.path).live() if by_button else FileBook(gm.path))
    assert load(gm.path)["Squadrons"][craft].number_format == "General"
