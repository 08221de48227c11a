"""The toolbar's code and gmsheets' own Python, on a real LibreOffice. Only the dialogs are scripted."""

import csv
import shutil
from pathlib import Path

import pytest

from gmsheets.app.commands.export import export
from gmsheets.calc import extension
from gmsheets.calc.link import CalcError
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES, load
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import DUEL, GM, VOLLEY


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, tables=f"{DUEL}[Orders]\n{VOLLEY}")


@pytest.fixture
def calc(gm, office):
    return office.open(gm.path)


def column(calc, sheet, number):
    return [cells.get(number) for _, cells in sorted(calc.live().read(sheet).rows.items())][1:]


def gms_orders(gm, game, turn):
    """The example's narration and captures, which no post may give, as a file of the GM's own."""
    with (TEMPLATES / game / "Orders.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    actions = load(game).all_actions
    own = [row for row in rows if row[0] == str(turn) and actions[row[header.index("Action")]].gm]
    return gm.sheet(f"{turn}/Orders.csv", [header, *own])


def gms_figures(gm, game, turn):
    """The Count that the example gives to each row of Orders that has a question, by the row's number."""
    with (TEMPLATES / game / "Orders.csv").open(encoding="utf-8", newline="") as file:
        orders = [row for row in csv.DictReader(file) if row["Turn"] == str(turn)]
    counts = [int(row["Count"]) for row in orders if load(game).all_actions[row["Action"]].question]
    header = gm.place("Orders", 1, "Question")
    rows = FileBook(gm.path).read("Orders").rows
    asked = sorted(number for number, cells in rows.items() if number > header.row and cells.get(header.column))
    return dict(zip(asked, counts, strict=True))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_battle_by_toolbar_equals_the_command_lines(tmp_path, office, game):
    typed = GM(tmp_path / "typed", game, None)
    with typed.in_openpyxl() as book:
        book["Orders"].delete_rows(2, 100)
    clicked = GM(tmp_path / "clicked", game, "")
    shutil.copyfile(typed.path, clicked.path)
    calc = office.open(clicked.path)
    threads = sorted((TEMPLATES / game / "threads").iterdir())
    for turn, thread in enumerate(threads, 1):
        own = gms_orders(typed, game, turn)
        typed("import", own)
        calc.click("import_tables", [str(own)])
        calc.clipboard = thread.read_text(encoding="utf-8")
        calc.click("paste_orders")
        typed("load", thread)
        for row, count in gms_figures(typed, game, turn).items():
            typed.type("Orders", row, Count=count, Question=None)
            calc.type("Orders", typed.place("Orders", row, "Count").address, str(count))
            calc.type("Orders", typed.place("Orders", row, "Question").address, "")
        is_any_void = "0 orders would be void" not in typed("check").out
        calc.click("resolve", *[True] * is_any_void)
        post = typed("resolve").out
        assert "\n".join(text or "" for text in column(calc, "Post", 2)).split() == post.split()
    assert clicked.tables == typed.tables
    assert "Went back to the start" in calc.click("undo", "0")
    typed("undo", "--to", 0)
    assert clicked.tables == typed.tables


def test_unsaved_edits_are_played_and_backed_up(gm, calc):
    armament = gm.place("Ships", 2, "Armament")
    calc.type("Ships", armament.address, "10 Turbolaser Batteries")
    assert calc.click("resolve") == ""
    assert (gm["Reaver"]["Shields"], calc.selection) == (350, "Post!A2")
    backup = FileBook(max((gm.folder / BACKUP_FOLDER).iterdir()))
    assert (export(backup)["turn"], backup.read("Ships").value(2, armament.column)) == (0, "10 Turbolaser Batteries")


def every_cell(calc):
    book = calc.live()
    return {sheet: book.read(sheet).rows for sheet in book.sheets()}


@pytest.mark.parametrize("game", GAMES)
def test_ctrl_z_takes_back_the_whole_click_and_no_more(tmp_path, office, game):
    """Each example's turn writes hundreds of cells, and LibreOffice remembers only 100 changes in a row."""
    calc = office.open(GM(tmp_path, game, None).path)
    calc.type("Overview", "F2", "My own note")
    is_any_void = "0 orders would be void" not in calc.click("check")
    before = every_cell(calc)
    calc.click("resolve", *[True] * is_any_void)
    after = every_cell(calc)
    calc.do("model.UndoManager.undo()")
    assert every_cell(calc) == before
    calc.do("model.UndoManager.redo()")
    assert every_cell(calc) == after != before


@pytest.mark.parametrize(("moment", "turn"), [("before", 0), ("after", 1)])
def test_a_turn_is_all_or_nothing_when_python_is_killed(gm, calc, moment, turn):
    shown, _, _ = calc.drive("click_and_kill", "resolve", extension.link(), moment)
    assert "stopped before it was done" in shown[-1]
    live = export(calc.live())
    assert live == export(FileBook(gm.path))
    assert (live["turn"], len(live["tables"]["Orders"])) == (turn, 2 - 2 * turn)


def test_a_change_that_fails_half_way_is_taken_back(gm, calc):
    calc.type("Ships", gm.place("Ships", 2, "Troops").address, "5")
    length = gm.place("Ships", 2, "Length").column
    before = export(calc.live())
    for changes in ([["values", "Ships", [[2, 3, "Pat"], [2, length, 7]]], ["show_rows", "Gone", 1, 1]], [["none"]]):
        with pytest.raises(CalcError):
            calc.link.document("commit", changes)
        assert export(calc.live()) == before


def test_problems_are_listed_on_a_new_sheet_with_links_and_the_first_is_selected(calc):
    calc.type("Orders", "D3", "Avengr")
    assert "Did you mean 'Avenger'?" in calc.click("resolve")
    assert calc.selection == "Orders!D3"
    assert calc.live().read("Problems").formulas[2, 2].text == """HYPERLINK("#'Orders'!D3","Orders!D3")"""


def test_players_text_stays_text(gm, calc):
    calc.click("rename", "Reaver", "=SUM(1)")
    calc.click("resolve")
    assert gm["=SUM(1)"]["Shields"] == 100
    assert not any(calc.live().read(sheet).formulas for sheet in ("Ships", "Log", "Post"))
    calc.type("Post", "B2", "== Round 1 ==")
    assert calc.live().read("Post").value(2, 2) == "== Round 1 =="


def test_a_struck_out_order_a_date_and_a_percentage_are_seen_as_in_a_file(gm, calc):
    calc.do("setattr(sheet('Orders')['B2:D2'], 'CharStrikeout', 1)")
    shields = gm.place("Ships", 2, "Shields")
    hull = gm.place("Ships", 3, "Hull")
    calc.type("Ships", shields.address, "75%")
    calc.type("Ships", hull.address, "2026-12-12")
    shown = calc.click("check")
    assert "Orders!B2: this is struck out" in shown
    assert f"{shields}: '75%' is a percentage" in shown
    assert f"{hull}: the spreadsheet has turned this into a date" in shown


def test_a_filtered_sheet_is_written_in_the_right_rows(gm, calc):
    calc.do("setattr(sheet('Ships').Rows[2], 'IsFiltered', True)")
    calc.click("resolve")
    assert (gm["Avenger"]["Shields"], gm["Reaver"]["Shields"]) == (1540, 100)


def test_a_protected_sheet_or_a_read_only_workbook_is_named(gm, calc):
    calc.do("sheet('Ships').protect('')")
    assert "The Ships sheet is protected" in calc.click("resolve")
    assert "read-only" in calc.open(gm.path, is_read_only=True).click("resolve")
    assert export(calc.live())["turn"] == 0


def test_the_other_buttons(gm, calc):
    assert "The self-test passed" in calc.click("self_test")
    calc.click("odds", False)
    assert "Reaver     60    300  no" in column(calc, "Odds", 2)
    calc.click("resolve")
    calc.click("copy_post")
    assert calc.clipboard == gm("post").out.strip()
    for _ in range(2):
        calc.click("map")
    assert calc.do("sheet('Map').DrawPage.Count") == 1
    calc.click("history")
    assert column(calc, "Report", 1) == ["Turn 1: 2 orders"]
    calc.click("statistics")
    assert "after-action report" in column(calc, "Post", 2)[0]
    calc.click("post_again", "1")
    assert column(calc, "Post", 2)[0] == "== Space battle: turn 1 =="
    assert "Wrote 2 turn sheets" in calc.click("turn_sheets")
    calc.click("load_turn_sheet", [str(gm.sheet("Sith.csv", "Unit | Action\nReaver | Hold"))])
    assert gm.tables["Orders"][0]["From"] == "Sith"


def test_another_document_is_plainly_not_a_battle(office):
    assert "not a gmsheets battle" in office.open("private:factory/scalc").click("resolve")


def test_it_makes_a_new_battle_and_opens_it(office, tmp_path):
    office.open("private:factory/scalc").click("new_battle", "Fleet Action", True, [str(tmp_path / "War")])
    assert export(FileBook(tmp_path / "War.xlsx"))["ruleset"] == "fleet"
    assert "War.xlsx" in office.do("[each.Title for each in desktop.Components.createEnumeration()]")


def test_a_workbook_with_excels_buttons_is_never_saved_but_can_be_copied(office, tmp_path):
    gm = GM(tmp_path, name="battle.xlsm")
    gm.play()
    before = gm.path.read_bytes()
    assert "would damage" in office.open(gm.path).click("undo", True, [str(tmp_path / "copy.xlsx")])
    assert gm.path.read_bytes() == before
    assert export(FileBook(tmp_path / "copy.xlsx")) == export(FileBook(gm.path))


def test_after_an_upgrade_or_a_move_it_says_what_to_do(calc):
    for change in ({"edition": "older"}, {"python": "/gone/python"}):
        assert calc.click("resolve", link=extension.link() | change).endswith("gmsheets toolbar")
    assert export(calc.live())["turn"] == 0


def test_a_workbook_of_format_1_plays_on(office, tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "solaris-format-1.xlsx"
    typed = GM(tmp_path, "solaris", "")
    shutil.copyfile(fixture, typed.path)
    calc = office.open(Path(shutil.copyfile(fixture, tmp_path / "clicked.xlsx")))
    is_any_void = "0 orders would be void" not in typed("check").out
    calc.click("resolve", *[True] * is_any_void)
    typed("resolve")
    assert export(FileBook(tmp_path / "clicked.xlsx"))["tables"] == typed.tables


def test_rows_are_fitted_to_long_text_but_a_height_that_the_gm_set_stays(gm, calc):
    calc.do("setattr(sheet('Ships').Rows[1], 'Height', 3000)")
    calc.type("Orders", "C4", "Narrate")
    calc.type("Orders", gm.place("Orders", 4, "Note").address, "A long story. " * 30)
    calc.click("resolve")
    heights = calc.do("[sheet(name).Rows[row].Height for name, row in [('Ships', 1), ('Post', 1), ('Post', 3)]]")
    by_hand, title, story = heights
    assert by_hand == pytest.approx(3000, abs=10)
    assert story > 2 * title


def test_folded_columns_are_played_and_stay_folded(gm, calc):
    folded = [gm.place("Ships", 1, header).column - 1 for header in ("Length", "Armament", "Under fire")]
    calc.do(f"[setattr(sheet('Ships').Columns[at], 'IsVisible', False) for at in {folded}]")
    calc.click("resolve")
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Under fire"]) == (100, "Yes")
    assert not any(calc.do(f"[sheet('Ships').Columns[at].IsVisible for at in {folded}]"))


def test_each_systems_map_stands_beneath_the_last(tmp_path, office):
    calc = office.open(GM(tmp_path, "jumpgate", None).path)
    calc.click("map")
    calc.click("map")
    (top, height), (next_top, _) = calc.do("[[each.Position.Y, each.Size.Height] for each in sheet('Map').DrawPage]")
    assert next_top >= top + height
