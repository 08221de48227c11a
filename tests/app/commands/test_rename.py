import csv
import re
import shutil
from pathlib import Path

import pytest

from gmsheets.api import Battle
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import DUEL, GM, VOLLEY

FIXTURES = Path(__file__).parents[2] / "fixtures"


def all_posts(gm, turns):
    return "\n".join(gm("post", "--turn", turn).out for turn in range(turns + 1))


def played_example(folder, game):
    """Without its narration, which is the GM's own text. Returns the GM and the number of turns."""
    gm = GM(folder, game, None)
    with (TEMPLATES / game / "Orders.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    turn = header.index("Turn")
    later = [row for row in rows if row[turn] != "1"]
    gm("import", gm.sheet("Orders.csv", [header, *later]))
    gm("resolve")
    narration = [row[header.index("Note")] for row in rows if "Narrate" in row]
    return gm, int(rows[-1][turn]), narration


@pytest.mark.parametrize("game", GAMES)
def test_renaming_everybody_leaves_no_old_name_and_changes_no_replay(tmp_path, game):
    """The new names sort the other way round, so any tie that went by them would now go otherwise."""
    gm, turns, narration = played_example(tmp_path, game)
    rows = [row for table in gm.tables.values() for row in table if "Status" in row or "Email" in row]
    old_names = sorted({row[header] for row in rows for header in ("Name", "Side", "Player") if row.get(header)})
    for number, old in enumerate(old_names):
        gm("rename", old, f"Z{999 - number}q")
    shown = all_posts(gm, turns) + str(gm.cells("Log"))
    for story in narration:
        shown = shown.replace(story, "")
    shown = shown.replace(gm.tables["Settings"][0]["Value"], "")
    assert [name for name in old_names if re.search(rf"(?<![\w@.]){re.escape(name)}(?![\w@])", shown)] == []
    before = gm.tables
    gm("undo", "--to", 0)
    assert "Nothing differs from what was posted." in gm("resolve").out
    assert gm.tables == before


def test_rename_reaches_everywhere_and_undo_still_works(gm):
    gm.enter("[Squadrons]\nName | Side | Type | Carrier\nReaver 2 | Sith | Sith Bomber | Reaver")
    gm.play()
    gm.enter(f"[Orders]\n{VOLLEY}")
    assert "Another unit" in gm.refused("rename", "Reaver", "avenger")
    gm("rename", "reaver", "Ravager")
    everything = f"{gm.tables} {gm.cells('Post')} {all_posts(gm, 1)}"
    assert "Reaver" not in everything.replace("Reaver 2", "")
    assert gm["Reaver 2"]["Carrier"] == "Ravager"
    gm("undo")
    assert gm["Ravager"]["Shields"] == 400
    gm("resolve")
    gm("resolve")
    assert gm["Ravager"]["Hull"] == 200


@pytest.mark.parametrize("name", ["Void", "600", "Sith", "Short", "hull"])
def test_a_ship_whose_name_is_also_a_word_of_the_post_is_renamed_alone(tmp_path, name):
    def posts(folder, name):
        gm = GM(folder, tables=f"{DUEL}{name} | Sith | 50")
        gm.play(f"{VOLLEY}\n{name} | Fire | Avenger")
        return gm

    gm = posts(tmp_path / "renamed", name)
    gm("rename", name, "Bane")
    always_bane = posts(tmp_path / "twin", "Bane")
    assert sorted(gm("post").out.split("\n")) == sorted(always_bane("post").out.split("\n"))
    assert gm.tables["Log"] == always_bane.tables["Log"]


def test_a_side_is_renamed_in_every_spelling_in_the_handles_and_in_waiting_orders(gm):
    gm.enter("[Ships]\nName | Side | Length\nSpite | Sith | 50\n[Settings]\nSetting | Value\nHandles | Vex = Sith")
    gm.type("Ships", "Spite", Side="the Sith.")
    gm.play()
    gm("load", gm.sheet("Sith.csv", "Unit | Action\nSpite | Hold"))
    assert "Another player or side" in gm.refused("rename", "Sith", "the republic")
    gm("rename", "sith", "Empire")
    assert "Sith" not in str(gm.cells("Ships", "Orders", "Log", "Post")) + all_posts(gm, 1)
    assert {"Setting": "Handles", "Value": "Vex = Empire"} in gm.tables["Settings"]
    assert "Empire's post" in gm("post").out


def test_a_text_that_the_gm_rewrote_in_the_log_stays(gm):
    gm.play()
    gm.type("Log", 2, Text="Reaver was lucky here.")
    gm("rename", "Reaver", "Ravager")
    assert gm.tables["Log"][0]["Text"] == "Reaver was lucky here."
    assert gm.tables["Log"][1]["Text"].startswith("Ravager fires at Avenger.")
    gm("rename", "Avenger", "Zed")
    assert gm.tables["Log"][0]["Unit"] == "Zed"


def test_the_sentences_of_format_1_are_renamed_too(tmp_path):
    battle = Battle(shutil.copyfile(FIXTURES / "naval-format-1.xlsx", tmp_path / "battle.xlsx"))
    ship = battle.export()["tables"]["Ships"][0]["Name"]
    before = str(battle.post(1))
    battle.rename(ship, "Void")
    battle.rename("Void", ship)
    assert ship in before
    assert str(battle.post(1)) == before
    battle.rename(ship, "Bane")
    assert ship not in f"{battle.post(1)} {battle.table('Log').to_csv()}"


def test_a_turn_sheet_that_was_issued_before_its_owner_was_renamed_still_loads(gm):
    gm("sheets", gm.folder / "out")
    sheet = gm.folder / "out" / "Turn 1 - Sith.xlsx"
    FileBook(sheet).commit(Edits({"Orders": {(6, 1): "Reaver", (6, 2): "Hold"}}))
    gm("rename", "Sith", "Empire")
    assert "1 order from Empire" in gm("load", sheet).out


def test_a_unit_cannot_take_anothers_nickname_but_may_take_its_own(gm):
    gm.type("Ships", "Reaver", Also_called="Rex")
    assert "Another unit" in gm.refused("rename", "Avenger", "rex")
    gm("rename", "Reaver", "Rex")


def test_a_name_that_was_retyped_by_mistake_can_be_put_back(gm):
    gm.play()
    gm.type("Ships", "Reaver", Name="Reever")
    gm("rename", "Reever", "Reaver")
    gm("undo")
    assert gm["Reaver"]["Shields"] == 400


def test_a_later_namesake_has_a_place_of_its_own_in_ties(tmp_path):
    gm = GM(tmp_path, "solaris", "[Ships]\nName | Side | Type\nAble | X | Cruiser\nAnvil | Y | Battleship")
    gm("rename", "Able", "Baker")
    gm.enter("[Ships]\nName | Side | Type\nAble | X | Cruiser")
    gm.play("Unit | Action | Target | Roll\nAble | Attack | Anvil | 99 3\nBaker | Attack | Anvil | 99 4")
    gm("rename", "Able", "Charlie")
    gm("undo")
    assert "Nothing differs" in gm("resolve").out


def test_a_side_with_a_comma_in_its_name_can_have_a_handle(gm):
    gm.enter("[Settings]\nSetting | Value\nHandles | Vex = Sith")
    gm("rename", "Sith", "Sith, Reborn")
    thread = gm.folder / "thread.txt"
    thread.write_text("Vex — Today at 8:15 PM\nReaver fires at Avenger", encoding="utf-8")
    assert "Sith, Reborn's post" in gm("resolve", thread).out
