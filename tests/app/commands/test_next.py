import json
import shutil
from pathlib import Path

import pytest

from gmsheets.api import Battle
from gmsheets.history.memory import read_memory
from gmsheets.rulesets import GAMES
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, load, run

FIXTURES = Path(__file__).parent.parent.parent / "fixtures"
NAVAL = """
[Settings]
Setting | Value
Battle name | Corvane
Recharge percent | 25
[Weapons]
Name | Damage
Spinal Lance | 100
[Ships]
Name | Side | Length | Armament | Location | Hidden
Reaver | Sith | 400 | | Long 1
Avenger | Republic | 1000 | 6 Spinal Lances | Long 2
Malice | Sith | 400 | | Long 1
Ghost | Sith | 100 | | | Yes
[Squadrons]
Name | Side | Type | Carrier | Status | Craft
Fang | Sith | Sith Bomber | Reaver | Flying | 9
Shade | Sith | Sith Bomber | Reaver
Talon | Sith | Sith Bomber | Malice | Flying | 7
"""


def go_on(gm, *flags):
    """The same GM, at the next battle. Returns its post."""
    before = gm.path.read_bytes()
    done = gm("next", gm.folder / "Second battle.xlsx", *flags)
    assert gm.path.read_bytes() == before
    gm.path = gm.folder / "Second battle.xlsx"
    return done.out


def cells(gm, name, *headers):
    row = gm[name]
    return tuple(row[header] for header in headers)


@pytest.fixture
def naval(tmp_path):
    gm = GM(tmp_path, tables=NAVAL)
    with gm.in_openpyxl() as book:
        sheet = book["Ships"]
        beside = sheet.max_column + 1
        for row, text in enumerate(["Captain", "Vex", "Orrin"], 1):
            sheet.cell(row, beside, text)
    gm.play(
        """Unit | Action | Target | Count | Repeat
        Reaver | Damage | | 800
        Avenger | Fire | Malice | | Yes
        Malice | Enter hyperspace"""
    )
    return gm


def test_naval_keeps_lasting_damage_and_leaves_its_wrecks(naval):
    posted = go_on(naval)
    tables = naval.tables
    names = [row["Name"] for row in tables["Ships"] + tables["Squadrons"]]
    assert names == ["Avenger", "Malice", "Ghost", "Fang", "Talon"]
    assert cells(naval, "Malice", "Shields", "Hull", "Status", "Location") == (400, 200, "Active", "Short")
    assert cells(naval, "Talon", "Craft", "Status") == (7, "Docked")
    assert cells(naval, "Fang", "Craft", "Status", "Carrier") == (9, "Flying", None)
    assert tables["Standing orders"] == tables["Log"] == []
    assert "Going on: Malice (200 of 400), Fang (9 of 12) and Talon (7 of 12)." in posted
    assert "Lost: Reaver and Shade." in posted
    assert "Ghost" not in posted and naval["Ghost"]["Hidden"] == "Yes"


def test_catalogues_house_rules_and_the_gms_columns_go_along_and_the_title_does_not(naval):
    go_on(naval)
    settings = {row["Setting"]: row["Value"] for row in naval.tables["Settings"]}
    assert (settings["Battle name"], settings["Recharge percent"]) == ("Second battle", 25)
    assert naval["Spinal Lance"]["Damage"] == 100
    header, first, *_ = load(naval.path)["Ships"].values
    assert (first[0], first[header.index("Captain")]) == ("Avenger", "Orrin")


def test_repair_restores_the_survivors(naval):
    go_on(naval, "--repair")
    assert (naval["Malice"]["Hull"], naval["Talon"]["Craft"], len(naval.tables["Ships"])) == (400, 12, 3)


def test_the_roll_of_honour_adds_up_each_career(naval):
    first = naval.path
    go_on(naval)
    naval.play("Unit | Action | Target\nAvenger | Fire | Malice")
    stats = run("stats", first, naval.path).out
    header, best = stats.partition("-- Roll of honour --\n")[2].splitlines()[:2]
    assert header.split()[:5] == ["Unit", "Owner", "Battles", "Kills", "Dealt"]
    assert best.split()[:5] == ["Avenger", "Republic", "2", "2", "1,200"]  # Talon dies in Malice's hangar


def test_it_never_overwrites_and_waits_for_a_replay(naval):
    assert "already exists" in naval.refused("next", naval.path)
    naval("undo")
    assert "Turn 1 has been undone" in naval.refused("next", naval.folder / "new.xlsx")


def test_solaris_rehouses_a_derelicts_people_and_rolls_new_dice(tmp_path):
    tables = """[Ships]
    Name | Side | Player | Type | SP | Population | Criticals | Status | Carrier
    Thistle | Convoy | Ilya | Frigate | 0 | 60
    Lantern | Convoy | Ilya | Cruiser | 3 | 180 | Comms | Retreated
    Wren | Convoy | Ilya | Fighter | | | | | Thistle
    Evergreen | Convoy | Mara | Liveship | 4 | 2400 | Bridge, Shield"""
    gm = GM(tmp_path, "solaris", tables)
    seed = read_memory(FileBook(gm.path)).seed
    assert "Thistle's 60 survivors are rehoused in the rest of the fleet." in go_on(gm)
    assert cells(gm, "Lantern", "SP", "Population", "Criticals", "Status") == (3, 240, "Comms", "Active")
    assert cells(gm, "Evergreen", "Population", "Criticals", "Status") == (2400, "Shield", "Active")
    assert gm["Wren"]["Carrier"] is None
    assert read_memory(FileBook(gm.path)).seed not in ("", seed)


def test_fleet_units_come_back_refreshed_and_must_be_placed(tmp_path):
    tables = """[Units]
    Name | Side | Type | Hex | HP | Integrity | Ammo | Bracketing | Alpha strike used | Status
    Hailstorm | Horde | Missile Task Force | C3 | 41 | 2 | 0 | 3 | Yes | Routed
    Aquila | Senate | Cruiser Task Force | C9"""
    gm = GM(tmp_path, "fleet", tables)
    go_on(gm)
    headers = ("Hex", "HP", "Integrity", "Ammo", "Bracketing", "Ready", "Status")
    assert cells(gm, "Hailstorm", *headers) == (None, 41, 20, 12, 0, "Alpha strike", "Active")
    assert "Hailstorm has no Hex" in gm.refused("resolve", gm.sheet("GM.csv", "Unit | Action\nAquila | Hold"))
    gm.enter("[Units]\nName | Hex\nHailstorm | A1\nAquila | F6")
    assert "turn 1" in gm.play("Unit | Action\nAquila | Hold").out


def test_jumpgates_clock_positions_and_journeys_carry_on(tmp_path):
    tables = """[Players]
    Name | Email
    Vance | vance@example.org
    [Systems]
    Name | Sector | Gates
    Sol | A1 | C8
    Vega | B1 | C8
    [Ships]
    Name | Player | Length | System | Square
    Hermes | Vance | 400 | Sol | C8
    Courier | Vance | 400 | Sol | K2"""
    gm = GM(tmp_path, "jumpgate", tables)
    gm.play(
        "Posted | Unit | Action | Target | Count\n2026-03-01 16:00 | Hermes | Gate | Vega\n | Courier | Damage | | 150"
    )
    go_on(gm)
    assert cells(gm, "Courier", "Square", "Shields", "Hull") == ("K2", 100, 350)
    early = gm.play("Posted | Unit | Action | Target\n2026-03-02 07:00 | Hermes | Exit | C8").out
    assert "Void: Hermes's Exit" in early
    gm.play("Posted | Unit | Action | Target\n2026-03-02 15:00 | Hermes | Exit | C8")
    assert cells(gm, "Hermes", "System", "Status") == ("Vega", "Active")


@pytest.mark.parametrize("game", GAMES)
def test_a_format_1_battle_leads_to_another_without_its_losses_or_our_samples(tmp_path, game):
    old = shutil.copyfile(FIXTURES / f"{game}-format-1.xlsx", tmp_path / "old.xlsx")
    Battle(old).next(tmp_path / "new.xlsx")
    before, after = (Battle(path).export() for path in (old, tmp_path / "new.xlsx"))
    roster = "Units" if game == "fleet" else "Ships"
    gone = ("Destroyed", "Derelict", "Abandoned", "Lost")
    survivors = [row["Name"] for row in before["tables"][roster] if row["Status"] not in gone]
    assert [row["Name"] for row in after["tables"][roster]] == survivors
    assert after["turn"] == 0 and "Sample" not in json.dumps(after)


def lost_from_sight(folder, damage):
    """Wolf has drawn out of sensor range, and is then damaged. Bear has never been seen."""
    tables = """[Settings]
    Setting | Value
    Sensor range | 3
    [Units]
    Name | Side | Type | Hex
    Wolf | Horde | Cruiser Task Force | C5
    Bear | Horde | Cruiser Task Force | P15
    Aquila | Senate | Cruiser Task Force | C2"""
    gm = GM(folder, "fleet", tables)
    gm.play("Unit | Action | Target\nWolf | Move | C8")
    gm.play(f"Unit | Action | Count\nWolf | Damage | {damage}")
    return gm


def test_the_post_does_not_tell_what_befell_a_unit_out_of_sight(tmp_path):
    scratched = go_on(lost_from_sight(tmp_path / "scratched", 10))
    destroyed = go_on(lost_from_sight(tmp_path / "destroyed", 500))
    assert scratched == destroyed
    assert "of unknown fate: Aquila and Wolf." in scratched and "Bear" not in scratched


def test_a_private_post_tells_what_that_side_knows(tmp_path):
    posted = go_on(lost_from_sight(tmp_path, 10), "--private", "Horde")
    assert "PRIVATE for Horde" in posted
    assert "Going on: Bear and Wolf (90 of 100)." in posted and "of unknown fate: Aquila." in posted


def test_the_gm_is_sent_to_the_first_unit_that_needs_a_position(tmp_path):
    gm = lost_from_sight(tmp_path, 10)
    assert f"starting at {gm.place('Units', 2, 'Hex')}." in gm("next", tmp_path / "new.xlsx").err


@pytest.mark.parametrize(("flags", "troops"), [((), 0), (("--repair",), 500)])
def test_only_repair_replaces_dead_troops(tmp_path, flags, troops):
    tables = """[Classes]
    Name | Length | Troops
    Barge | 100 | 500
    [Ships]
    Name | Side | Class | Troops
    Mule | Sith | Barge
    Empty | Sith | Barge | 0"""
    gm = GM(tmp_path, tables=tables)
    gm.play("Unit | Action | With | Count\nMule | Damage | Ion | 190")
    go_on(gm, *flags)
    assert (gm["Mule"]["Troops"], gm["Empty"]["Troops"]) == (troops, 0)


def test_the_gm_is_told_that_formulas_do_not_go_along(naval):
    assert "formulas" not in naval("next", naval.folder / "plain.xlsx").err
    with naval.in_openpyxl() as book:
        sheet = book["Ships"]
        sheet.cell(3, sheet.max_column, "=E3/2")
    assert "Your formulas on Ships are copied as" in naval("next", naval.folder / "new.xlsx").err


@pytest.fixture
def after_a_capture(tmp_path):
    """Two battles, of which the Sith are only in the first."""
    gm = GM(tmp_path, tables=NAVAL.replace("Ghost | Sith", "Ghost | Republic").partition("[Squadrons]")[0])
    first = gm.path
    gm.play("Unit | Action | Target\nMalice | Transfer | Republic\nAvenger | Fire | Reaver\nReaver | Self-destruct")
    go_on(gm)
    gm.play("Unit | Action\nMalice | Hold")
    return [first, gm.path]


def test_a_captured_ship_does_not_fight_on_for_its_former_owner(after_a_capture):
    honours = run("stats", *after_a_capture).out.partition("-- Roll of honour --")[2].partition("--")[0]
    careers = [line.split() for line in honours.splitlines() if line.startswith("Malice")]
    assert {career[1]: career[-2:] for career in careers} == {
        "Republic": ["Fights", "on"],
        "Sith": ["Changed", "hands"],
    }


def test_a_side_that_missed_a_battle_gets_its_private_report_of_the_campaign(after_a_capture):
    report = run("stats", *after_a_capture, "--private", "Sith").out
    assert "PRIVATE for Sith" in report and "Ghost" not in report
    assert "Ghost" in run("stats", *after_a_capture, "--private", "GM").out
    assert "no player or side named" in run("stats", *after_a_capture, "--private", "Nobody").err
