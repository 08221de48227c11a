import csv
import subprocess
import sys
from pathlib import Path

import pytest
import xlwings

from gmsheets.app.commands.export import export
from gmsheets.buttons.click import perform
from gmsheets.core.problems import Refusal
from gmsheets.excel import book as live
from gmsheets.excel.desk import ExcelDesk
from gmsheets.files import safekeeping
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import DUEL, GM, write_csv
from tests.model_excel import Excel, Killed


def ships(excel):
    return {row["Name"]: row for row in export(excel.live())["tables"]["Ships"]}


def column(excel, sheet, number):
    return [cells.get(number) for _, cells in sorted(excel.live().read(sheet).rows.items())][1:]


@pytest.mark.parametrize("game", GAMES)
def test_a_battle_played_by_buttons_matches_the_command_line(tmp_path, game):
    typist, clicker = (GM(tmp_path / who, game, None, "battle.xlsm") for who in ("typist", "clicker"))
    excel = Excel(clicker.path)
    with (TEMPLATES / game / "Orders.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    for turn in sorted({row[0] for row in rows}):
        if turn != "1":
            excel.picked = [write_csv(tmp_path / "GM.csv", [header, *(row for row in rows if row[0] == turn)])]
            excel.click("load_turn_sheet")
            typist("load", *excel.picked)
        excel.click("resolve", *(["yes"] if "Void:" in typist("check").out else []))
        typist("resolve")
    assert clicker.tables == typist.tables
    assert clicker("post", "--turn", "2").out == typist("post", "--turn", "2").out
    assert len({row["Turn"] for row in clicker.tables["Log"]}) >= 3


def test_resolve_uses_unsaved_edits_then_saves_and_shows_the_post(gm, excel):
    excel.type("Ships", gm.place("Ships", 2, "Armament").address, "70 Turbolaser Batteries")
    assert excel.click("resolve") == ""
    assert gm["Reaver"]["Shields"] == 50
    assert excel.selection == "Post!A3"
    backup = max((gm.folder / safekeeping.BACKUP_FOLDER).iterdir())
    assert ships(Excel(backup))["Avenger"]["Armament"] == "70 Turbolaser Battery"


def test_a_double_click_resolves_one_turn(gm, excel):
    excel.click("resolve")
    assert "no orders for turn 2" in excel.click("resolve")
    assert gm["Reaver"]["Shields"] == 100


def test_check_lists_problems_with_links_and_selects_the_first(gm, excel):
    length = gm.place("Ships", 3, "Length")
    excel.type("Orders", "D3", "Reever")
    excel.type("Ships", length.address, "=1/0")
    assert "2 problems" in excel.click("check")
    assert excel.selection == "Orders!D3"
    assert column(excel, "Problems", 2) == ["Orders!D3", str(length)]
    assert excel.live().read("Problems").formulas[3, 2].text == """HYPERLINK("#'Orders'!D3","Orders!D3")"""
    assert "#DIV/0!" in column(excel, "Problems", 3)[1]
    excel.type("Orders", "D3", "Reaver")
    excel.type("Ships", length.address, "400")
    assert "No problems" in excel.click("check")
    assert column(excel, "Problems", 2) == []


@pytest.mark.parametrize("on_mac", [False, True])
def test_resolve_asks_first_if_an_order_would_be_void(excel, monkeypatch, on_mac):
    monkeypatch.setattr(live, "ON_MAC", on_mac)
    excel.type("Orders", "D3", "Avenger")
    assert "same side" in excel.click("resolve", "no")
    assert ships(excel)["Avenger"]["Shields"] == 1600
    excel.click("resolve", "yes")
    assert ships(excel)["Avenger"]["Shields"] == 1540


def test_undo_asks_how_far_and_before_overwriting_an_edit(gm, excel):
    shields = gm.place("Ships", "Reaver", "Shields")
    excel.click("resolve")
    excel.type("Ships", shields.address, "77")
    excel.click("undo", "")
    assert str(shields) in excel.click("undo", "0", "no")
    assert ships(excel)["Reaver"]["Shields"] == 77
    excel.click("undo", "0", "yes")
    assert ships(excel)["Reaver"]["Shields"] == 400
    assert column(excel, "Orders", 2) == ["Avenger", "Reaver"]


def test_copy_post_steps_through_the_parts(gm, excel, board):
    excel.type("Settings", "B4", "500")
    excel.type("Settings", "B2", "The very long and much disputed siege of the third moon")
    excel.click("resolve")
    assert "Part 1 of 2" in excel.click("copy_post")
    assert "Part 2 of 2" in excel.click("copy_post")
    assert "\n\n".join(board) + "\n" == gm("post").out
    assert "Part 1 of 2" in excel.click("copy_post")


def test_paste_orders_says_when_nothing_has_been_copied(excel, board):
    board.append("")
    assert "There is no text on the clipboard" in excel.click("paste_orders")


def test_resolve_asks_before_a_simultaneous_turn_that_an_owner_has_missed(tmp_path):
    ships = "[Ships]\nName | Side | Type\nLance | Blue | Cruiser\nAnvil | Red | Cruiser"
    gm = GM(tmp_path, "solaris", f"{ships}\n[Orders]\nUnit | Action\nLance | Defend", "battle.xlsm")
    excel = Excel(gm.path)
    assert "There are no orders yet from Red." in excel.click("resolve", "no")
    assert export(excel.live())["turn"] == 0
    excel.click("resolve", "yes")
    assert export(excel.live())["turn"] == 1


def test_paste_orders_adds_a_players_post_once(gm, excel, board):
    excel.click("resolve")
    board.append("The guns roared.\n1. Avenger: fire 30 turbolaser batteries at Reaver")
    assert "1 order from Republic" in excel.click("paste_orders")
    assert "Are these really new orders" in excel.click("paste_orders", "no")
    said = "Avenger: fire 30 turbolaser batteries at Reaver"
    order = {"Unit": "Avenger", "Action": "Fire", "Target": "Reaver", "With": "Turbolaser Battery", "Count": 30}
    order |= {"Said": said, "From": "Republic"}
    cells = {gm.place("Orders", 3, header).column: value for header, value in order.items()}
    assert excel.live().read("Orders", 3).rows == {3: cells}


def test_a_pasted_doubt_is_answered_on_the_orders_sheet(gm, excel, board):
    question = gm.place("Orders", 3, "Question")
    excel.click("resolve")
    board.append("Avenger: fire at Reever")
    assert f"1 question to answer, from {question}" in excel.click("paste_orders")
    assert "Is Reaver meant?" in excel.click("resolve")
    excel.type("Orders", question.address, "")
    excel.click("resolve")
    assert any("Avenger fires at Reaver" in (line or "") for line in column(excel, "Post", 2))


def test_the_map_is_shown_once_and_written_beside_the_workbook(gm, excel):
    excel.click("map")
    excel.click("map")
    assert [picture.data for picture in excel.pictures["Map"]] == [(gm.folder / "battle map, turn 0.png").read_bytes()]


def test_odds_turn_sheets_and_the_attempt_post_have_buttons(tmp_path, gm, excel):
    excel.click("odds", "no")
    assert any("Avenger    300     60" in (line or "") for line in column(excel, "Odds", 2))
    excel.click("turn_sheets")
    assert (gm.folder / "battle turn sheets" / "Turn 1 - Sith.xlsx").exists()
    solaris = Excel(GM(tmp_path / "s", "solaris", None, "battle.xlsm").path)
    solaris.click("attempt")
    assert "turn 1 (attempts)" in column(solaris, "Post", 2)[0]


@pytest.mark.parametrize(
    ("by_hand", "advice"),
    [
        ('Worksheets("Ships").Protect', "Unprotect Sheet"),
        ('Worksheets("Ships").Range("A1:T3").AutoFilter 2, "Sith"', "Data > Clear"),
    ],
)
def test_a_protected_or_filtered_sheet_gets_advice_and_nothing_is_written(excel, by_hand, advice):
    excel.vba(by_hand)
    assert advice in excel.click("resolve")
    assert export(excel.live())["turn"] == 0


def test_a_read_only_workbook_gets_advice(excel):
    excel.read_only = True
    assert "open read-only" in excel.click("resolve")


def test_hidden_rows_and_formulas_amid_the_changes_come_out_right(tmp_path):
    gm = GM(
        tmp_path,
        tables=f"{DUEL}Third | Sith | 500\n[Orders]\nUnit | Action | Count\nAvenger | Damage | 5\nThird | Damage | 7",
        name="b.xlsm",
    )
    excel = Excel(gm.path)
    shields = gm.place("Ships", 3, "Shields")
    half = f"{gm.letter('Ships', 'Length')}3/2"
    excel.type("Ships", shields.address, f"={half}")
    excel.vba('Worksheets("Ships").Rows(2).Hidden = True')
    excel.click("resolve")
    assert column(excel, "Ships", shields.column) == [1595, 200, 493]
    assert excel.live().read("Ships").formulas[3, shields.column].text == half


def test_whenever_writing_is_interrupted_the_next_click_finishes_or_rolls_back(gm):
    start, excel = gm.path.read_bytes(), Excel(gm.path)
    before = export(excel.live())
    excel.click("resolve")
    after, outcomes = export(excel.live()), []
    for writes in range(0, excel.writes, 2):
        gm.path.write_bytes(start)
        excel = Excel(gm.path)
        excel.die_at = writes
        with pytest.raises(Killed):
            perform(ExcelDesk(excel.book), "resolve")
        excel.die_at = None
        excel.click("check")
        outcomes.append([before, after].index(export(excel.live())))
        assert (excel.calculation, excel.enable_events, excel.screen_updating) == ("automatic", True, True)
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


def interrupted(excel):
    excel.die_at = 9
    with pytest.raises(Killed):
        perform(ExcelDesk(excel.book), "resolve")
    excel.die_at = None


def test_the_command_line_sees_a_turn_that_was_saved_half_written_and_finishes_it_when_it_writes(gm, excel):
    interrupted(excel)
    excel.book.save()
    half_written = gm.path.read_bytes()
    assert "when that work is finished" in gm("check").err
    assert (gm["Reaver"]["Shields"], gm.tables["Orders"]) == (100, [])
    assert gm.path.read_bytes() == half_written
    assert "finished that work" in gm("rename", "Reaver", "Ravager").err
    assert (gm["Ravager"]["Shields"], gm("check").err) == (100, "")


def test_an_interrupted_turn_is_not_finished_onto_rows_that_have_moved(excel):
    interrupted(excel)
    excel.type("Ships", "A2", "Reaver")
    excel.type("Ships", "A3", "Avenger")
    assert "cannot finish" in excel.click("check")


def test_an_error_from_excel_is_a_sentence_and_the_modes_come_back(excel, monkeypatch, tmp_path, capsys):
    def refuse(content, row, column):
        if content == 100:
            raise OSError("Call was rejected by callee")
        return plain(content, row, column)

    plain = live._to_excel
    monkeypatch.setattr(live, "_to_excel", refuse)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    excel.calculation = "semiautomatic"
    perform(ExcelDesk(excel.book), "resolve")
    assert "rejected by callee" in excel.alerts[0] and "Traceback" not in excel.alerts[0]
    assert (excel.calculation, excel.enable_events, excel.screen_updating) == ("semiautomatic", True, True)
    assert capsys.readouterr().err == ""


def test_the_calls_into_excel_do_not_grow_with_the_roster(tmp_path):
    calls = []
    for units in (20, 2000):
        roster = "\n".join(f"S{n} | {'AB'[n % 2]} | 900 | 9 Ion Cannons" for n in range(units))
        orders = "\n".join(f"S{n} | Fire | S{n + 1}" for n in range(0, units, 4))
        tables = f"[Ships]\nName | Side | Length | Armament\n{roster}\n[Orders]\nUnit | Action | Target\n{orders}"
        gm = GM(tmp_path / str(units), tables=tables, name="battle.xlsm")
        shields = gm.place("Ships", 1, "Shields").column
        excel = Excel(gm.path)
        excel.click("resolve")
        calls.append(excel.calls)
        assert excel.live().read("Ships", units - 1, units - 1).value(units - 1, shields) == 900 - 9 * 4
    assert calls[0] == calls[1]


def test_the_self_test_passes_and_changes_nothing(gm, excel):
    def everything():
        return {sheet: excel.live().read(sheet).rows for sheet in excel.live().sheets()}

    before, backups = everything(), set(gm.folder.rglob("*backup*"))
    assert "passed" in excel.click("self_test")
    assert everything() == before
    assert {path for path in gm.folder.rglob("*.xlsm") if path != gm.path} <= backups


def test_the_self_test_fails_if_a_turn_could_not_be_saved(excel):
    excel.read_only = True
    assert "no turn could be saved" in excel.click("self_test")


def test_a_turn_is_backed_up_even_if_the_open_workbook_cannot_be_read(gm, excel, monkeypatch):
    def refuse(path):
        raise Refusal("Permission denied")

    monkeypatch.setattr("gmsheets.workbook.open_book.FileBook", refuse)
    assert "passed" in excel.click("self_test")
    excel.click("resolve")
    backups = sorted((gm.folder / "gmsheets backups").iterdir())
    shields = gm.place("Ships", "Reaver", "Shields")
    assert (FileBook(backups[-1]).read("Ships").value(shields.row, shields.column), gm["Reaver"]["Shields"]) == (
        400,
        100,
    )


def test_a_cloud_address_that_xlwings_trips_over_stops_no_click(gm, excel, monkeypatch, tmp_path):
    def trip(book):
        raise UnboundLocalError("local_path")

    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(xlwings.Book, "fullname", property(trip))
    excel.click("resolve")
    assert gm["Reaver"]["Shields"] == 100
    assert list((tmp_path / "home" / "gmsheets" / "gmsheets backups").iterdir())


def test_xlwings_hook_that_kills_other_excels_is_taken_away():
    script = """
import atexit, sys, types, xlwings
engine = sys.modules["xlwings._xlwindows"] = types.SimpleNamespace(cleanup=lambda: print("taskkill"))
atexit.register(engine.cleanup)
import gmsheets.excel.desk
print("done")
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8").stdout == "done\n"


def test_a_second_click_asks_before_it_plays_orders_that_came_early(gm, excel):
    excel.picked = [gm.sheet("Sith.csv", "Turn | Unit | Action | Target\n2 | Reaver | Fire | Avenger")]
    excel.click("load_turn_sheet")
    excel.click("resolve")
    assert "there before the last one was resolved" in excel.click("resolve", "no")
    assert gm["Avenger"]["Shields"] == 1600 - 60
    excel.click("resolve", "yes")
    assert gm["Avenger"]["Shields"] == 1600 - 120


@pytest.mark.parametrize(("answer", "hull"), [("yes", 350), ("no", 400)])
def test_the_resolve_button_asks_whether_to_keep_an_edit_that_no_longer_fits(tmp_path, answer, hull):
    gm = GM(tmp_path / "replay", name="battle.xlsm")
    gm.play("Unit | Action | Count\nReaver | Damage | 500")
    gm.type("Ships", "Reaver", Hull=350)
    gm.play("Unit | Action\nReaver | Hold")
    gm("undo", "--to", "0")
    gm.type("Orders", 3, Count=50)
    excel = Excel(gm.path)
    assert "The replay has stopped" in excel.click("resolve")
    excel.click("resolve", "yes", answer, "yes")
    assert gm["Reaver"]["Hull"] == hull


def test_an_order_that_is_struck_out_in_excel_is_not_played(gm, excel):
    excel.vba('Worksheets("Orders").Range("B3:D3").Font.Strikethrough = True')
    assert "Orders!B3: this is struck out" in excel.click("resolve")


def test_the_self_test_fails_if_text_is_turned_into_a_date(excel, monkeypatch):
    plain = live._to_excel
    monkeypatch.setattr(
        live, "_to_excel", lambda content, *spot: content if content == "6/12" else plain(content, *spot)
    )
    assert "6/12 came back as" in excel.click("self_test")
