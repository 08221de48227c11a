"""A turn's post: its headlines, its styles, and what it does not repeat."""

import re
import shutil
from pathlib import Path

import pytest

from gmsheets.api import Battle, Refusal
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES
from tests.gm import DUEL, GM, run

FIXTURES = Path(__file__).parent.parent / "fixtures"
HOLD = "Unit | Action\nAvenger | Hold"
THREE_SHIPS = f"{DUEL}Spite | Sith | 400"
CRUISERS = "[Ships]\nName | Side | Type\nFoil | Blue | Cruiser\nKeep | Red | Battleship"
ATTACK = "Unit | Action | Target | With | Roll | Note\n | Narrate | | | | Dawn.\nFoil | Attack | Keep | Lasers | 99"


def code_lines(post):
    return [line for block in re.findall(r"^```\n(.*?)^```", post, re.M | re.S) for line in block.splitlines()]


def status_of(post):
    return post[post.index("-- Republic ships") :]


def test_a_post_opens_with_losses_and_arrivals_and_then_tells_the_story(tmp_path):
    gm = GM(tmp_path, tables=THREE_SHIPS)
    gm.play(HOLD)
    gm.enter("[Ships]\nName | Side | Length\nHope | Republic | 300")
    post = gm.play("Unit | Action | Count | Note\n | Narrate | | Dawn.\nReaver | Damage | 800").out
    opening = "-- In short --\n- Destroyed: Reaver.\n- Hope joins the battle for Republic.\n\nDawn.\n"
    assert post.startswith(f"== Space battle: turn 2 ==\n\n{opening}")
    assert post.count("joins the battle") == 1


def test_a_ship_that_crosses_several_thresholds_is_headlined_with_the_lowest(tmp_path):
    """Ion fire takes 400 shields and then 300 of 400 systems, which leaves 25%."""
    gm = GM(tmp_path, tables=DUEL.replace("60 Turbolaser Batteries", "175 Ion Cannons"))
    post = gm.play("Unit | Action | Target\nAvenger | Fire | Reaver").out
    assert "-- In short --\n- Systems failing: Reaver (25% or below: all of its weapons are out).\n\n" in post


def test_a_quiet_turn_has_no_headlines(gm):
    assert "In short" not in gm.play().out


def test_discord_gives_each_unit_a_bar(gm):
    """Reaver loses its 400 shields, and 100 of its 400 hull."""
    gm.play("Unit | Action | Count\nReaver | Damage | 500")
    assert "██████░░ Reaver, hull 300/400\n  shields 0, systems 400" in gm("post", "--format", "discord").out


def test_the_post_style_setting_is_brief_until_a_flag_says_otherwise(gm):
    gm.enter("[Settings]\nSetting | Value\nPost style | Brief")
    post = gm.play().out
    assert "- Avenger fires at Reaver: shields 400 -> 100.\n" in post and " x " not in post
    assert "60 Turbolaser Batteries x 5 = 300" in gm("post", "--style", "full").out
    assert "60 Turbolaser Batteries x 5 = 300" in gm.tables["Log"][0]["Text"]
    gm("undo")
    assert {"Setting": "Post style", "Value": "Brief"} in gm.tables["Settings"]
    with pytest.raises(Refusal, match="no post style 'terse'"):
        Battle(gm.path).post(style="terse")


def test_a_correction_has_its_sums_and_no_headlines_even_in_brief(tmp_path):
    gm = GM(tmp_path, tables=THREE_SHIPS)
    gm.play()
    gm("undo")
    gm.type("Ships", "Reaver", Length=100)
    rerun, correction = gm("resolve", "--style", "brief").out.split("(correction)")
    assert rerun.index("This is a re-run") < rerun.index("- Destroyed: Reaver.")
    assert "In short" not in correction and correction.count("Now: Reaver is destroyed.") == 1
    assert "Withdrawn: Avenger fires at Reaver. 60 Turbolaser Batteries x 5" in correction


def test_a_wreck_is_listed_once_and_stays_out_of_a_later_correction(tmp_path):
    gm = GM(tmp_path, tables=THREE_SHIPS)
    assert "Reaver" in status_of(gm.play("Unit | Action | Count\nReaver | Damage | 800").out)
    assert "Reaver" not in gm.play(HOLD).out + gm("post", "--private", "Sith").out
    assert "Reaver" in status_of(gm("post", "--turn", 1).out)
    gm("undo")
    replayed = gm("resolve").out
    assert "Reaver" not in replayed and "Nothing differs" in replayed


def test_a_loss_that_the_gm_types_in_is_listed_once_too(tmp_path):
    gm = GM(tmp_path, tables=THREE_SHIPS)
    gm.type("Ships", "Reaver", Status="Abandoned")
    assert "Reaver" in gm.play(HOLD).out
    assert "Reaver" not in gm.play(HOLD).out
    gm.type("Ships", "Reaver", Hull=0, Status="Destroyed")
    assert "Reaver" in gm.play(HOLD).out
    assert "Reaver" not in gm.play(HOLD).out


def test_a_name_that_ends_in_a_number_is_kept_apart_from_its_sum(tmp_path):
    squadrons = "Gold | Republic | Alpha Fighter | Short\nTalon 2 | Sith | Alpha Fighter | Short"
    gm = GM(tmp_path, tables=f"{DUEL}[Squadrons]\nName | Side | Type | Location\n{squadrons}")
    post = gm.play("Unit | Action | Target\nGold | Dogfight | Talon 2").out
    assert re.search(r"Talon 2 \(\d x 12/12\)", post) and "Talon 2 (craft 12 -> " in post


def test_what_an_attempt_post_said_is_not_said_again(tmp_path):
    gm = GM(tmp_path, "solaris", f"{CRUISERS}\n[Orders]\n{ATTACK}")
    assert "Foil attacks Keep" in gm("attempt").out
    gm.enter("[Orders]\nUnit | Action\nKeep | Defend")
    rehearsal = gm("resolve", "--dry-run").out
    post = gm("resolve").out
    assert "Foil attacks Keep" not in post and "Dawn." not in post
    assert "Keep defends" in post and "Volley by Blue on Keep" in post
    assert post == rehearsal == gm("post").out
    assert "Foil attacks Keep" in gm("post", "--style", "full").out
    assert any("Foil attacks Keep" in row["Text"] for row in gm.tables["Log"])
    gm("undo")
    replayed = gm("resolve").out
    assert "Foil attacks Keep" in replayed and "Nothing differs" in replayed


def test_all_attempts_are_given_afresh_if_one_has_changed(tmp_path):
    gm = GM(tmp_path, "solaris", f"{CRUISERS}\n[Orders]\n{ATTACK}\nKeep | Defend")
    gm("attempt")
    gm.type("Orders", 4, Action="Hold")
    post = gm("resolve").out
    assert "Foil attacks Keep" in post and "not repeated" not in post


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_of_format_1_is_posted_in_every_format_and_style(game, tmp_path):
    battle = Battle(shutil.copyfile(FIXTURES / f"{game}-format-1.xlsx", tmp_path / "battle.xlsx"))
    (tmp_path / "Settings.csv").write_text("Setting,Value\nStatus line,{Name} is {Status}")
    for markup in ("plain", "bbcode", "markdown", "discord"):
        assert all("turn 2" in str(battle.post(2, format=markup, style=style)) for style in ("full", "brief"))
    lines = code_lines(str(battle.post(2, format="discord")))
    assert max(map(len, lines)) <= 40 and any("█" in line for line in lines)
    battle.import_(tmp_path / "Settings.csv")
    assert " is Active\n" in str(battle.post(1))


def test_a_replayed_dogfight_of_format_1_is_no_correction(tmp_path):
    battle = Battle(shutil.copyfile(FIXTURES / "naval-format-1.xlsx", tmp_path / "battle.xlsx"))
    assert "Dogfight, Republic" in str(battle.post(2))
    battle.undo()
    assert "Dogfight" not in str(battle.resolve().posts[1])


@pytest.mark.parametrize("game", GAMES)
def test_an_example_suits_a_phone(game, tmp_path):
    gm = GM(tmp_path, game, tables=None)
    with gm.in_openpyxl() as book:
        book["Orders"].delete_rows(2, 100)
    gm("resolve", "--from", "GM", TEMPLATES / game / "Orders.csv")
    battle = Battle(gm.path)
    assert battle.turn >= 4
    shown = run("stats", gm.path, "--format", "discord").out + gm("post", "--format", "discord", "--private", "GM").out
    assert max(map(len, code_lines(shown))) <= 40
    if game != "jumpgate":
        for turn in range(1, battle.turn + 1):
            (post,) = battle.post(turn, format="discord", style="brief").posts
            assert len(post.parts) == 1
