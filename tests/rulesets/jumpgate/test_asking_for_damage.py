"""An Attack from a player, through the workbook. Valerius has 1,500 hull and 375 shields."""

import re

import pytest

from tests.gm import GM

BATTLE = """
[Players]
Name | Email | Side
Vance | vance@example.org | Earth
Tovar | tovar@example.org | Narn
[Systems]
Name | Sector
Sol | A1
[Ships]
Name | Player | Length | System | Square | Facing
Agincourt | Vance | 1700 | Sol | E8 | W
Hermes | Vance | 300 | Sol | E12 | N
Valerius | Tovar | 1500 | Sol | A8 | S
"""
HEADER = "Posted | Unit | Action | Target | With | Count | Override\n"
ATTACK = f"{HEADER}2026-03-02 08:00 | Agincourt | Attack | Valerius | heavy lasers"
QUESTION = "How much damage does the Attack do?"


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, "jumpgate", BATTLE)


def pasted(gm, text):
    path = gm.folder / "post.txt"
    path.write_text(text, encoding="utf-8")
    return path


def waiting(gm):
    return gm.tables["Orders"]


def answer(gm, row, count):
    gm.type("Orders", row, Count=count, Question=None)
    return gm("resolve").out


def first_row(gm):
    return next(int(cell[1:]) for (_, cell), value in gm.cells("Orders").items() if value == "Attack")


def test_an_attack_in_a_post_asks_for_the_damage_and_is_then_played_as_the_players(gm):
    post = pasted(
        gm, "Vance | Posted: 2 March 2026, 08:00 UTC\nAgincourt: fire heavy lasers at Valerius for 900 damage"
    )
    assert QUESTION in gm.refused("resolve", post)
    gm("load", post)
    (row,) = waiting(gm)
    assert (row["Action"], row["Target"], row["With"], row["From"]) == ("Attack", "Valerius", "heavy lasers", "Vance")
    assert not row.get("Count")
    assert "Agincourt attacks Valerius with heavy lasers for 400 damage" in answer(gm, first_row(gm), 400)
    assert (gm["Valerius"]["Shields"], gm["Valerius"]["Hull"]) == (0, 1475)
    assert re.search(r"Agincourt +Vance +400 ", gm("stats").out)


def test_another_doubt_does_not_hide_the_question(gm):
    gm("load", pasted(gm, "Vance | Posted: 2 March 2026, 08:00 UTC\nAgincourt fires at Valerious"))
    assert f"Is Valerius meant? {QUESTION}" in waiting(gm)[0]["Question"]


def test_an_attack_that_awaits_its_damage_does_not_keep_the_next_post_from_building_on_its_own(gm):
    first = "Vance | Posted: 2 March 2026, 08:00 UTC\nHermes moves to E11 and fires at Valerius"
    gm("load", pasted(gm, first))
    gm("load", pasted(gm, "Vance | Posted: 2 March 2026, 16:00 UTC\nHermes: forward 2"))
    assert waiting(gm)[-1]["Target"] == "E9"


@pytest.mark.parametrize("figure", ["", "900", "2d6"])
def test_an_attack_on_a_players_sheet_is_a_question_whatever_its_count(gm, figure):
    sheet = gm.sheet("Vance.csv", f"{ATTACK} | {figure}\n | Hermes | Move | E11")
    assert QUESTION in gm.refused("resolve", sheet)
    gm("load", sheet)
    attack, move = waiting(gm)
    assert (attack.get("Count"), attack.get("Said")) == (None, f"Count {figure}" if figure else None)
    assert (attack["From"], move["From"], move.get("Question")) == ("Vance", "Vance", None)
    assert "Agincourt attacks Valerius with heavy lasers and misses." in answer(gm, first_row(gm), 0)
    assert gm["Hermes"]["Square"] == "E11"


def test_clearing_the_question_without_a_count_is_no_miss(gm):
    gm("load", gm.sheet("Vance.csv", ATTACK))
    gm.type("Orders", first_row(gm), Question=None)
    assert "Count is empty. Type the damage that Agincourt does to Valerius" in gm.refused("resolve")


def test_an_attack_is_held_to_the_rights_of_its_sheet(gm):
    assert "this sheet is Tovar's" in gm.refused("load", gm.sheet("Tovar.csv", ATTACK))
    assert "only the GM may fill in Override" in gm.refused("load", gm.sheet("Vance.csv", f"{ATTACK} | | Yes"))


def test_a_sheet_with_an_attack_is_not_loaded_twice_before_or_after_the_answer(gm):
    sheet = gm.sheet("Vance.csv", ATTACK)
    gm("load", sheet)
    assert "it repeats the order" in gm.refused("load", sheet)
    gm.type("Orders", first_row(gm), Count=400, Question=None)
    assert "it repeats the order" in gm.refused("load", sheet)


def test_the_gms_own_sheet_gives_the_count_and_an_undo_keeps_it(gm):
    gm("resolve", gm.sheet("GM.csv", f"{ATTACK} | 75"))
    gm("undo")
    assert gm["Valerius"]["Shields"] == 375
    gm("resolve")
    assert gm["Valerius"]["Shields"] == 300
