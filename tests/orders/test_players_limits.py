"""A player decides only their own units' orders, and what has been posted stands."""

import re
import zipfile

import pytest

from tests.gm import GM, load

FIRE = "Unit | Action | Target\nAvenger | Fire | Reaver"
JUMPGATE = """
[Players]
Name | Email
Ann | ann@example.org
Bo | bo@example.org
[Systems]
Name | Sector
Sol | A1
Vega | B1
[Ships]
Name | Player | Length | Jump engine | System | Square | Facing
Juno | Ann | 1000 | Yes | Sol | E9 | W
Blade | Bo | 400 | No | Sol | M9 | W
"""
SOLARIS = "[Ships]\nName | Side | Type\nLance | Blue | Cruiser\nAnvil | Red | Battleship"


def test_early_orders_wait_and_alone_make_a_turn_only_with_consent(gm):
    early = "\n".join(f"{turn} | Reaver | Fire | Avenger" for turn in (1, 2, 3))
    done = gm(
        "resolve", gm.sheet("Republic.csv", FIRE), gm.sheet("Sith.csv", f"Turn | Unit | Action | Target\n{early}")
    )
    assert "Sith.csv: 3 orders from Sith" in done.err and "for later turns: 2 orders" in done.err
    assert "add --go-on" in gm.refused("resolve")
    gm("resolve", gm.sheet("Republic.csv", "Unit | Action\nAvenger | Hold"))
    assert gm["Avenger"]["Shields"] == 1600 - 2 * 60
    gm("resolve", "--go-on")
    assert gm["Avenger"]["Shields"] == 1600 - 3 * 60


def test_a_row_of_the_gms_does_not_take_a_resolve_into_a_turn_with_early_orders(gm):
    gm.enter("[Orders]\nTurn | Unit | Action\n1 | Avenger | Hold\n2 | Avenger | Hold")
    gm("resolve", gm.sheet("Sith.csv", "Turn | Unit | Action | Target\n2 | Reaver | Fire | Avenger"))
    assert gm["Avenger"]["Shields"] == 1600
    assert "only orders that were sent early" in gm.refused("resolve")


def test_in_a_folder_only_the_name_gm_gives_a_gms_powers(gm):
    damage = "Unit | Action | Count\nAvenger | Damage | 100"
    assert "only the GM may" in gm.refused("resolve", gm.sheet("one/orders.csv", damage).parent)
    gm("resolve", gm.sheet("two/GM.csv", damage).parent)
    assert gm["Avenger"]["Shields"] == 1500


def test_a_sheet_is_the_owners_whose_name_it_has(gm):
    sheet = gm.sheet("turn/sith orders (final).csv", FIRE)
    assert "this sheet is Sith's" in gm.refused("resolve", sheet.parent)
    assert "this sheet is Sith's" in gm.refused("resolve", sheet)


def test_a_players_turn_sheet_cannot_be_imported_as_the_gms_own(gm):
    gm("sheets", gm.folder)
    assert "a player's turn sheet" in gm.refused("import", gm.folder / "Turn 1 - Sith.xlsx")


@pytest.mark.parametrize("name", ["Turn 1 - Sith filled.xlsx", "mine.xlsx"])
@pytest.mark.parametrize("typed", ["Republic", None])
def test_an_owner_cell_that_is_retyped_or_cleared_gives_no_other_powers(gm, name, typed):
    gm("sheets", gm.folder)
    book = load(gm.folder / "Turn 1 - Sith.xlsx")
    book["Orders"]["B2"], book["Orders"]["A6"], book["Orders"]["B6"] = typed, "Avenger", "Self-destruct"
    book.save(gm.folder / name)
    assert "Sith" in gm.refused("resolve", gm.folder / name).removeprefix(name)


@pytest.mark.parametrize("game", ["naval", "fleet"])
def test_a_turn_sheet_shows_no_enemy_that_no_post_has_shown(tmp_path, game):
    gm = GM(tmp_path, game, None)
    gm("resolve")
    if game == "naval":
        gm.enter("[Ships]\nName | Side | Length\nAmbush | Republic | 3000")
    else:
        gm.enter("[Units]\nName | Side | Type | Hex\nAmbush | Senate | Scout Flotilla | A1")
    gm("sheets", tmp_path / "out")
    shown = {}
    for path in (tmp_path / "out").iterdir():
        with zipfile.ZipFile(path) as package:
            shown[path.stem.split()[-1]] = any(b"Ambush" in package.read(name) for name in package.namelist())
    assert shown in ({"Republic": True, "Sith": False}, {"Senate": True, "Horde": False})


@pytest.mark.parametrize("time", ["2027-03-02 18:00", "2026-04-02 18:00", "2025-03-02 18:00"])
def test_a_time_that_is_weeks_from_the_games_clock_needs_consent(tmp_path, time):
    gm = GM(tmp_path, "jumpgate", JUMPGATE)
    gm.play("Posted | Unit | Action | Target\n2026-03-02 08:00 | Juno | Jump point | Vega")
    sheet = gm.sheet("Bo.csv", f"Posted | Unit | Action\n{time} | Blade | Hold")
    assert f"Bo.csv!A2: {time} UTC is" in gm.refused("resolve", sheet)
    gm("resolve", sheet, "--go-on")
    assert gm["Juno"]["Status"] == ("Hyperspace" if time < "2026" else "Lost")


@pytest.mark.parametrize(("time", "square"), [("17:30", "K9"), ("19:00", "K9"), ("17:00", "M9"), ("", "M9")])
def test_timed_damage_happens_at_its_time_and_after_a_post_of_that_time(tmp_path, time, square):
    gm = GM(tmp_path, "jumpgate", JUMPGATE)
    posted = time and f"2026-03-02 {time}"
    rows = f"{posted} | Blade | Damage | | 700\n2026-03-02 17:30 | Blade | Move | K9"
    post = gm.play(f"Posted | Unit | Action | Target | Count\n{rows}").out
    assert gm["Blade"]["Status"] == "Destroyed"
    assert ("Void" in post, "K9" in post.replace("Move (K9)", "")) == (square == "M9", square == "K9")


def test_a_wrong_year_that_is_typed_in_a_mend_needs_consent_too(tmp_path):
    gm = GM(tmp_path, "jumpgate", JUMPGATE)
    gm.play(
        "Posted | Unit | Action | Target\n2026-03-02 08:00 | Juno | Jump point | Vega\n2026-03-02 09:00 | Blade | Hold"
    )
    gm("undo")
    gm.type("Orders", 3, Posted="2027-03-02 09:00")
    assert "365 days after" in gm.refused("resolve")


def test_a_posts_own_time_outranks_the_option(tmp_path):
    gm = GM(tmp_path, "jumpgate", JUMPGATE)
    post = tmp_path / "Ann.txt"
    post.write_text("Posted: 2 March 2026, 20:15 UTC\nJuno: move to D9", encoding="utf-8")
    assert "Ann posted at 2026-03-02 20:15" in gm("resolve", post, "--posted", "2026-03-02 08:00").out


@pytest.fixture
def attempted(tmp_path):
    gm = GM(tmp_path, "solaris", SOLARIS)
    gm.enter("[Orders]\nUnit | Action | Target | With\nLance | Attack | Anvil | Lasers")
    gm.posted = int(re.search(r"d100 (\d+)", gm("attempt").out)[1])
    return gm


def test_a_die_of_an_attempt_post_is_replaced_only_by_an_override(attempted):
    other = 99 if attempted.posted != 99 else 98
    attempted.type("Orders", 2, Roll=f"{other} 4")
    assert f"the attempt post gave Lance d100 {attempted.posted}" in attempted.refused("resolve")
    attempted.type("Orders", 2, Override="Yes")
    assert f"allowed Lance's d100 {other}†" in attempted("resolve").out


def test_an_attempt_post_stands_through_a_replay_of_the_turn_before(attempted):
    attempted("resolve")
    attempted.enter("[Orders]\nUnit | Action | Target | With | Roll\nLance | Attack | Anvil | Lasers | 3")
    attempted("attempt")
    attempted("undo")
    attempted("resolve")
    attempted.type("Orders", 2, Roll="99")
    assert "d100 3†" in attempted.refused("resolve")


def test_a_players_die_that_was_posted_stands_even_if_it_is_cleared_and_the_ship_renamed(tmp_path):
    gm = GM(tmp_path, "solaris", SOLARIS)
    gm.enter("[Orders]\nUnit | Action | Target | With | Roll\nLance | Attack | Anvil | Lasers | 3")
    gm("attempt")
    gm.type("Orders", 2, Roll=None)
    gm("rename", "Lance", "Pike")
    assert re.search(r"^Pike +0 ", gm("odds", "--runs", "40", "--jobs", "1").out, re.MULTILINE)
    assert "d100 3†" in gm("resolve").out


def test_check_and_odds_know_the_posted_initiative(tmp_path):
    """Whoever moves first is 6 hexes from the other and cannot fire. The second is 2 away."""
    units = "Aquila | Senate | Cruiser Task Force | C5\nWolf | Horde | Cruiser Task Force | K5"
    gm = GM(tmp_path, "fleet", f"[Units]\nName | Side | Type | Hex\n{units}")
    first = re.search(r"^2\. +(\w+)", gm("post").out, re.MULTILINE)[1]
    moves = "Aquila | Move | F5\nAquila | Direct fire | Wolf\nWolf | Move | H5\nWolf | Direct fire | Aquila"
    gm.enter(f"[Orders]\nUnit | Action | Target\n{moves}")
    assert f"Void: {first}'s Direct fire" in gm("check").out
    assert re.search(rf"^{first} +0 ", gm("odds", "--runs", "60", "--jobs", "1").out, re.MULTILINE)


def test_a_captured_ships_past_stays_with_its_former_owner(gm):
    gm.enter("[Ships]\nName | Side | Length\nDawn | Republic | 500")
    gm.play(FIRE)
    gm.enter("[Ships]\nName | Side\nAvenger | Sith")
    gm.play("Unit | Action | Target | With | Count\nAvenger | Fire | Dawn | Turbolaser Battery | 10")
    owners = gm("stats").out
    assert re.search(r"^Republic +300 +50 ", owners, re.MULTILINE)
    assert re.search(r"^Sith +50 +300 ", owners, re.MULTILINE)
