from gmsheets.app.commands.export import export
from gmsheets.workbook.xlsx.book import FileBook
from tests.buttons.test_buttons import column, ships
from tests.gm import GM, run
from tests.model_excel import Excel


def test_a_table_is_imported_and_a_ship_renamed_by_button(gm, excel):
    excel.picked = [gm.sheet("new/Ships.csv", "Name | Side | Length\nSpite | Sitth | 90")]
    assert "differ by one letter" in excel.click("import_tables", "no")
    assert "1 row added" in excel.click("import_tables", "yes")
    assert "Spite is now Malice" in excel.click("rename", "spite", "Malice")
    excel.click("rename", "")
    assert list(ships(excel)) == ["Avenger", "Reaver", "Malice"]


def test_history_statistics_and_an_earlier_post_go_on_sheets(excel):
    excel.click("resolve")
    excel.click("history")
    assert (column(excel, "Report", 1), excel.selection) == (["Turn 1: 2 orders"], "Report!A2")
    excel.click("statistics")
    assert "after-action report" in column(excel, "Post", 2)[0]
    excel.click("post_again", "0")
    assert "opening status" in column(excel, "Post", 2)[0]


def test_the_dice_are_revealed_to_a_file_and_only_when_the_battle_is_over(tmp_path):
    gm = GM(tmp_path, "solaris", None, "battle.xlsm")
    gm("resolve")
    excel = Excel(gm.path)
    record = tmp_path / "battle dice.txt"
    excel.click("reveal_dice", "no")
    assert not record.exists()
    excel.click("reveal_dice", "yes")
    assert "follow from the seed" in run("verify", record).out


def test_a_private_post_goes_to_the_clipboard_and_never_to_the_post_sheet(gm, board):
    gm.enter("[Ships]\nName | Side | Length | Hidden\nShade | Sith | 100 | Yes")
    excel = Excel(gm.path)
    excel.click("resolve")
    excel.click("private_post", "sith")
    assert board[-1].startswith("== PRIVATE for Sith.") and "Shade" in board[-1]
    assert (gm.folder / "battle map, turn 1, PRIVATE for Sith.png").exists()
    excel.click("copy_post")
    assert "Shade" not in board[-1]


def test_remind_copies_who_is_awaited(excel, board):
    excel.click("resolve")
    excel.click("remind")
    assert board[-1] == "== Space battle: orders for turn 2 ==\n\nStill awaited: Republic and Sith."


def test_the_next_battle_is_made_beside_this_one(gm, excel):
    excel.click("resolve")
    excel.click("next_battle", "Round 2?", "no")
    tables = export(FileBook(gm.folder / "Round 2_.xlsm"))["tables"]
    assert [(row["Name"], row["Shields"]) for row in tables["Ships"]] == [("Avenger", 1600), ("Reaver", 400)]


def test_the_map_sheet_has_a_picture_for_each_system(tmp_path):
    gm = GM(tmp_path, "jumpgate", None, name="battle.xlsm")
    excel = Excel(gm.path)
    excel.click("map")
    assert "one for each system" in excel.click("map")
    files = sorted(gm.folder.glob("battle map, turn 0 - *.png"))
    assert len(files) > 1
    assert [picture.data for picture in excel.pictures["Map"]] == [file.read_bytes() for file in files]


def test_the_question_for_a_private_post_names_the_sides(excel, board):
    assert "Type Republic or Sith, or a player's name." in excel.click("private_post", "Sith")


def test_the_map_says_when_it_leaves_units_out(gm):
    assert "Private post" not in Excel(gm.path).click("map")
    gm.type("Ships", "Reaver", Hidden="Yes")
    assert "Private post" in Excel(gm.path).click("map")
