import subprocess
import sys
from datetime import datetime

import pytest
from openpyxl.styles import PatternFill

from gmsheets.app import clipboard
from gmsheets.core.values import Broken
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, VOLLEY, load, run


def test_a_turn_updates_the_rosters_the_log_the_post_and_the_overview(gm):
    post = gm.play().out
    assert "60 Turbolaser Batteries x 5 = 300: shields 400 -> 100" in post
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Last turn"], gm.tables["Orders"]) == (100, "Shields: 400 → 100", [])
    assert [(row["Turn"], row["Unit"], row["Event"]) for row in gm.tables["Log"]] == [
        (1, "Avenger", "Fire"),
        (1, "Reaver", "Fire"),
    ]
    assert [text or "" for _, text in load(gm.path)["Post"].values][1:] == post.splitlines()
    assert gm("post").out == post
    assert gm.cells("Overview")["Overview", "B4"] == 1


def test_a_dry_run_and_a_check_write_nothing(gm):
    gm.enter(f"[Orders]\n{VOLLEY}\nAvenger | Fire | Avenger")
    before = gm.path.read_bytes()
    assert "Orders!C4: Void: Avenger's Fire (Avenger), because Avenger is on the same side." in gm("check").out
    rehearsal = gm("resolve", "--dry-run").out
    assert gm.path.read_bytes() == before
    assert gm("resolve").out == rehearsal


def test_every_problem_is_listed_at_once_with_its_cell(gm):
    gm.enter(f"[Orders]\n{VOLLEY}")
    gm.type("Orders", 2, Target="Reever")
    gm.type("Orders", 3, Action="Fier")
    gm.type("Ships", "Avenger", Hull=9999)
    gm.type("Ships", "Reaver", Troops=Broken("#N/A"))
    gm.type("Squadrons", 2, Name="Gold", Side="Republic", Type="Alfa Fighter", Carrier="Reaver")
    gm.type("Settings", "Dogfight rounding", Value="Down")
    assert gm.refused("resolve").splitlines() == [
        "Orders!D2: no unit named 'Reever'. Did you mean 'Reaver'?",
        "Orders!C3: no action named 'Fier'. Did you mean 'Fire'?",
        "Settings!B10: no rounding named 'Down'. Use one of: Nearest, Up.",
        f"{gm.place('Ships', 2, 'Hull')}: Hull 9,999 is above the full 1,600. Lower it, or clear the cell.",
        f"{gm.place('Ships', 3, 'Troops')}: the cell shows the error #N/A. Mend its formula, or type the value.",
        f"{gm.place('Squadrons', 2, 'Type')}: no fighter type named 'Alfa Fighter'. Did you mean 'Alpha Fighter'?",
        "6 problems. Nothing was changed.",
    ]


def test_turns_are_queued_without_gaps_and_never_twice(gm):
    assert "no orders for turn 1" in gm.refused("resolve")
    assert "turn 2 has no orders" in gm.refused(
        "resolve", gm.sheet("t.csv", "Turn | Unit | Action\n1 | Reaver | Hold\n3 | Reaver | Hold")
    )
    sheet = gm.sheet("t.csv", "Turn | Unit | Action\n2 | Reaver | Hold\n1 | Reaver | Hold")
    assert gm("resolve", sheet).out.count("== Space battle: turn") == 2
    assert "turn 1 is already resolved" in gm.refused("resolve", sheet)


def test_the_gm_may_sort_decorate_and_rearrange_a_sheet(gm):
    with gm.in_openpyxl() as book:
        rows = [list(row)[::-1] for row in book["Ships"].values]
        del book["Ships"]
        sheet = book.create_sheet("SHIPS")
        for row in (
            ["Order of battle"],
            [],
            ["Mine", *(f" {header.upper()}" for header in rows[0])],
            ["x", *rows[2]],
            [],
            ["y", *rows[1]],
        ):
            sheet.append(row)
        shields = rows[0].index("Shields") + 2
        sheet.cell(4, shields).fill = PatternFill("solid", "FFFF00")
    gm.play()
    sheet = load(gm.path)["SHIPS"]
    assert (sheet["A4"].value, sheet.cell(4, shields).value, sheet.cell(6, shields).value) == ("x", 100, 1540)
    assert sheet.cell(4, shields).fill.fgColor.rgb == "00FFFF00"


def test_a_battle_carries_on_after_libreoffice_saves_it(gm, libreoffice):
    gm.play()
    before = gm.tables
    gm.path.write_bytes(libreoffice(gm.path).read_bytes())
    assert gm.tables == before
    gm.play()
    gm("undo", "--to", "0")
    assert gm["Reaver"]["Shields"] == 400


def test_the_drop_downs_grow_with_the_rosters(gm, libreoffice):
    gm.type("Squadrons", 2, Name="Gold")
    gm.type("Ships", 4, Name="Valiant")
    columns = list(load(libreoffice(gm.path), data_only=True)["Lists"].iter_cols(values_only=True))
    assert ["Avenger", "Reaver", "Valiant", "Gold"] in [list(filter(None, column)) for column in columns]


def test_ordinary_formulas_keep_working_turn_after_turn(gm):
    gm.formula("Ships", "Avenger", "Length", "2*800", 1600)
    gm.formula("Ships", "Reaver", "Length", 'VLOOKUP("Ion Cannon",Weapons!A:B,2,FALSE)*100', 400)
    assert "Note" not in gm.play().err + gm.play().err
    assert (gm["Reaver"]["Hull"], gm.cell("Ships", "Avenger", "Length")) == (200, "=2*800")


def troops_that_follow_reavers_shields(gm):
    shields = gm.place("Ships", "Reaver", "Shields")
    return gm.formula("Ships", "Avenger", "Troops", f"{shields.address}*2", 800)


def test_a_formula_that_depends_on_the_turn_is_named_at_once_and_never_used_stale(gm):
    troops = troops_that_follow_reavers_shields(gm)
    assert f"{troops}: this formula depends on a cell that has just changed" in gm.play().err
    assert f"{troops}: the formula has no current value" in gm.refused("check")


def test_queued_turns_stop_where_a_formula_would_be_stale(gm):
    troops = troops_that_follow_reavers_shields(gm)
    turns = "Turn | Unit | Action | Target\n1 | Avenger | Hold\n2 | Avenger | Fire | Reaver\n3 | Reaver | Hold"
    notes = gm("resolve", gm.sheet("t.csv", turns)).err
    assert f"{troops}: this formula must be recalculated first, so turn 3 waits" in notes
    gm.type("Ships", "Avenger", Troops=200)
    assert "turn 3" in gm("resolve").out


def test_a_formula_is_overwritten_only_with_a_note_and_undo_brings_it_back(gm):
    length = gm.place("Ships", "Reaver", "Length").address
    shields = gm.formula("Ships", "Reaver", "Shields", length, 400)
    assert f"{shields}: your formula ={length} was replaced with 100" in gm.play().err
    gm("undo")
    assert (gm.cell("Ships", "Reaver", "Shields"), gm["Reaver"]["Shields"]) == (f"={length}", 400)


def test_a_totals_row_is_no_unit(gm):
    hull = gm.letter("Ships", "Hull")
    gm.type("Ships", 4, Name="Total")
    total = gm.formula("Ships", 4, "Hull", f"SUM({hull}2:{hull}3)", 2000)
    assert f"{total}: this formula leaves out" in gm.enter("[Ships]\nName | Side | Length\nDawn | Sith | 5").err
    assert [ship["Name"] for ship in gm.tables["Ships"]] == ["Avenger", "Reaver", "Dawn"]


def test_what_the_spreadsheet_made_of_typing_is_read_rightly_or_named(gm):
    gm.enter("[Squadrons]\nName | Side | Type | Craft\nGold | Republic | Beta Fighter | 6/12")
    with gm.in_openpyxl() as book:
        book["Weapons"]["C4"].value, book["Weapons"]["C4"].number_format = 0.1, "0%"
    assert (gm["Gold"]["Craft"], gm["Turbolaser Battery"]["Percent vs fighters"]) == (6, 10)
    craft = gm.place("Squadrons", "Gold", "Craft")
    with gm.in_openpyxl() as book:
        book["Squadrons"][craft.address] = datetime(2026, 6, 12)
        book["Squadrons"][craft.address].number_format = "d-mmm"
    assert f"{craft}: the spreadsheet has turned this into a date" in gm.refused("check")


@pytest.mark.parametrize("name", ["=1+1", "007", "[/code]", "@everyone", "Żółw <&>"])
def test_a_name_stays_text_in_every_cell(tmp_path, name):
    gm = GM(tmp_path, tables=f"[Ships]\nName | Side | Length\n{name} | {name} | 5")
    gm.play(f"Unit | Action\n{name} | Hold")
    book = load(gm.path)
    cells = [book["Ships"]["A2"], book["Log"]["B2"], book["Overview"]["A7"]]
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s")}


def test_the_overview_never_overwrites_the_gms_notes(gm):
    FileBook(gm.path).commit(Edits({"Overview": {(9, 1): "My note"}}))
    gm.enter("[Ships]\nName | Side | Length\nDawn | Zealots | 5")
    assert gm.cells("Overview")["Overview", "A9"] == "My note"


def test_posts_come_in_the_set_format_with_narration_and_for_one_owner(gm, monkeypatch):
    gm.enter("[Settings]\nSetting | Value\npost format | bbcode\n[Ships]\nName | Side | Length\nDawn | Zealots | 5")
    assert gm("post").out.startswith("[b][u]Space battle: opening status")
    post = gm.play("Unit | Action | Target | Note\nAvenger | Fire | Reaver | private\n | Narrate | | Night falls.").out
    assert post.splitlines()[2] == "Night falls." and "private" not in post
    assert "Avenger" not in gm("post", "--for", "zealots").out
    assert "Did you mean 'Sith'" in gm.refused("post", "--for", "Sit")
    copied = []
    monkeypatch.setattr(clipboard.pyperclip, "copy", copied.append)
    assert gm("post", "--format", "discord", "--copy").out == f"{copied[0]}\n"


def test_new_never_overwrites_and_wrong_usage_is_status_2(gm):
    assert "already exists" in run("new", "naval", gm.path).err
    assert [run(*arguments).status for arguments in (("new", "chess", "x.xlsx"), ("resolve",), ("--version",))] == [
        2,
        2,
        0,
    ]


def test_a_workbook_from_a_newer_version_is_refused(gm):
    gm.type("gmsheets", "format", Value=3)
    assert "newer gmsheets" in gm.refused("export")


def test_an_ordinary_turn_reads_no_history_and_imports_nothing_heavy(gm):
    gm.play()
    gm.type("Turn history", 2, Data="ruined")
    gm.enter(f"[Orders]\n{VOLLEY}")
    heavy = "{'pandas', 'xlwings', 'openpyxl', 'PIL', 'xlsxwriter', 'rapidfuzz'}"
    script = (
        f"import sys; from gmsheets.cli import main; sys.exit(main(sys.argv[1:]) or bool({heavy} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script, "resolve", gm.path], capture_output=True).returncode == 0
    assert "'Turn history' has been altered" in gm.refused("undo", "--to", "0")
