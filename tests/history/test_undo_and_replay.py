"""Undo, replay and rename."""

import csv

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmsheets.core.values import Broken, Formula
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES, load
from gmsheets.workbook import moved_formula
from tests.gm import GM, VOLLEY, write_csv

ORDERS = [
    "Avenger | Fire | Reaver",
    "Reaver | Fire | Gold",
    "Gold | Dogfight | Fang",
    "Reaver | Launch",
    "Reaver | Self-destruct",
    "Fang | Hold",
]
SQUADRONS = (
    "[Squadrons]\nName | Side | Type | Carrier\nGold | Republic | Alpha Fighter\nFang | Sith | Sith Bomber | Reaver"
)


def example(folder, game):
    """The example battle, with all of its turns queued."""
    gm = GM(folder, game, None)
    with (TEMPLATES / game / "Orders.csv").open(encoding="utf-8", newline="") as file:
        later = write_csv(folder / "GM.csv", [row for row in csv.reader(file) if row[0] != "1"])
    return gm, later


@settings(max_examples=12)
@given(st.lists(st.lists(st.sampled_from(ORDERS), min_size=1, max_size=5), min_size=1, max_size=3))
def test_resolve_then_undo_is_identity(tmp_path_factory, turns):
    gm = GM(tmp_path_factory.mktemp("battle"))
    gm.enter(SQUADRONS)
    gm.type("Ships", "Reaver", Hull=None, Status=None, Location="short")
    for orders in turns:
        gm.enter("\n".join(["[Orders]", "Unit | Action | Target", *orders]))
        before = gm.cells("Ships", "Squadrons", "Orders", "Log", "Settings")
        gm("resolve")
        gm("undo")
        assert gm.cells("Ships", "Squadrons", "Orders", "Log", "Settings") == before
        gm("resolve")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_battle_undoes_exactly_and_replays_the_same(tmp_path, game):
    gm, later = example(tmp_path, game)
    titles = [table.title for table in load(game).tables]
    start = gm.cells(*titles)
    gm("resolve", later)
    end = gm.tables
    gm("undo", "--to", "0")
    assert gm.cells(*titles) == start
    assert "Nothing differs from what was posted" in gm("resolve").out
    assert gm.tables == end


def test_undo_asks_before_overwriting_an_edit_and_keeps_the_others(gm):
    gm.play()
    gm.type("Ships", "Reaver", Shields=7, Class="Raider")
    shields = gm.place("Ships", "Reaver", "Shields")
    assert gm.refused("undo").splitlines() == [
        f"{shields}: undo would overwrite your edit since the last turn (Ships, Reaver, Shields: 100 -> 7).",
        "Nothing was changed. To go ahead anyway, add --force.",
    ]
    gm("undo", "--force")
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Class"]) == (400, "Raider")
    assert "Overwritten: Ships, Reaver, Shields: 100 -> 7" in gm("history").out


def test_undo_finds_rows_that_were_sorted_and_keeps_pending_orders_in_their_turn(gm):
    gm.play()
    gm.enter("[Orders]\nUnit | Action\nReaver | Hold")
    with gm.in_openpyxl() as book:
        book["Ships"].move_range("A2:T2", rows=2)
    gm("undo")
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Shields"]) == (400, 1600)
    assert [(order["Turn"], order["Action"]) for order in gm.tables["Orders"]] == [
        (2, "Hold"),
        (None, "Fire"),
        (None, "Fire"),
    ]


@pytest.fixture
def campaign(gm):
    """Before turn 3 a ship arrives and the GM refills Reaver's shields."""
    gm.play()
    gm.play("Unit | Action\nReaver | Hold")
    gm.enter(
        "[Ships]\nName | Side | Length | Armament | Shields\nDawn | Republic | 500 | 10 Ion Cannons\nReaver | | | | 350"
    )
    gm.play("Unit | Action | Target\nDawn | Fire | Reaver")
    return gm


def test_a_mended_turn_replays_with_hand_edits_where_they_were_made(campaign):
    assert "By hand: Ships, Dawn: added" in campaign("history").out
    campaign("undo", "--to", "0")
    assert [ship["Name"] for ship in campaign.tables["Ships"]] == ["Avenger", "Reaver"]
    campaign.type("Ships", "Reaver", Armament="20 Force Pulse Batteries")
    posts = campaign("resolve").out
    assert (campaign["Reaver"]["Shields"], campaign["Avenger"]["Shields"]) == (350 - 40, 1600 - 120)
    assert posts.count("This is a re-run") == 3 and "Dawn" not in campaign("post", "--turn", "2").out
    assert campaign("post", "--correction").out.splitlines()[2:] == [
        "-- Turn 1 --",
        "- Withdrawn: Reaver fires at Avenger. 10 Force Pulse Batteries x 6 = 60: shields 1,600 -> 1,540.",
        "- Now: Reaver fires at Avenger. 20 Force Pulse Batteries x 6 = 120: shields 1,600 -> 1,480.",
        "",
        "-- Status after turn 3 --",
        "- Avenger: Shields was 1,540, and is now 1,480.",
    ]
    assert "re-run" not in campaign.play().out


def test_undoing_a_turn_at_a_time_is_the_same_as_all_at_once(campaign):
    end = campaign.tables
    for _ in range(3):
        campaign("undo")
    campaign("resolve")
    assert campaign.tables == end


def test_forgotten_turns_do_not_come_back(campaign):
    assert "Ships, Dawn: added" in campaign.refused("undo", "--to", "1", "--forget")
    campaign("undo", "--to", "1", "--forget", "--force")
    campaign.play("Unit | Action\nReaver | Hold")
    assert "re-run" not in campaign.play("Unit | Action\nReaver | Hold").out
    assert len(campaign.tables["Ships"]) == 2


def test_the_history_is_only_ever_added_to(campaign):
    before = campaign.cells("Turn history")
    campaign("undo", "--to", "0")
    campaign("rename", "Reaver", "Ravager")
    campaign("resolve")
    assert before.items() < campaign.cells("Turn history").items()


def test_a_cell_formatted_as_a_percentage_gets_its_number_back(gm):
    gm.play()
    with gm.in_openpyxl() as book:
        book["Weapons"]["C4"].value, book["Weapons"]["C4"].number_format = 0.08, "0%"
        recharge = book["Settings"].cell(gm.place("Settings", "Recharge percent", "Value").row, 2)
        recharge.value, recharge.number_format = 0.2, "0%"
    gm.play()
    gm("undo", "--to", "0")
    gm.enter("[Settings]\nSetting | Value\nRecharge percent | 1")
    assert gm["Turbolaser Battery"]["Percent vs fighters"] == 5
    assert {"Setting": "Recharge percent", "Value": 1} in gm.tables["Settings"]


@pytest.mark.parametrize(("flag", "shields"), [("--keep-edits", 350 - 40), ("--drop-edits", 400 - 150 - 40)])
def test_a_replay_saves_the_turns_before_an_edit_that_no_longer_fits_and_asks(campaign, flag, shields):
    campaign("undo", "--to", "0")
    campaign.type("Orders", 2, With="Turbolaser Battery", Count=30)
    stopped = campaign("resolve")
    assert stopped.out.count("This is a re-run") == 2
    assert "Shields was then 100, and is now 250" in stopped.err
    assert "--keep-edits" in campaign.refused("resolve")
    campaign("resolve", flag)
    assert campaign["Reaver"]["Shields"] == shields


def test_a_replay_asks_before_it_deletes_a_ship_that_now_lives(gm):
    gm.play("Unit | Action | Count\nReaver | Damage | 800")
    with gm.in_openpyxl() as book:
        book["Ships"].delete_rows(3)
    gm.play("Unit | Action\nAvenger | Hold")
    gm("undo", "--to", "0")
    gm.type("Orders", 2, Count=80)
    assert "(Ships, Reaver: removed) no longer fits" in gm("resolve").err
    gm("resolve", "--drop-edits")
    assert gm["Reaver"]["Shields"] == 320


def test_an_edit_that_would_spoil_its_row_is_asked_about(campaign):
    campaign("undo", "--to", "0")
    campaign.type("Ships", "Reaver", Length=340)
    campaign.type("Orders", 2, With="Turbolaser Battery", Count=48)
    assert "it would not suit the rest of the row" in campaign("resolve").err


def test_a_replay_stops_at_the_last_turn_that_was_played(gm):
    gm.play()
    gm.enter(f"[Orders]\n{VOLLEY}")
    gm("undo")
    assert gm("resolve").out.count("Reaver fires at Avenger") == 1
    assert len(gm.tables["Orders"]) == 2


def test_a_unit_entered_after_the_undone_turns_is_in_none_of_their_posts(gm):
    gm.play()
    gm.play()
    gm.enter("[Ships]\nName | Side | Length\nNova | Sith | 500")
    gm("undo", "--to", "1")
    gm("undo")
    gm.enter("[Ships]\nName | Side | Length\nComet | Sith | 500")
    gm("rename", "Nova", "Pulsar")
    replay = gm("resolve")
    assert "Pulsar" not in replay.out and "Comet" not in replay.out and "Pulsar and Comet" in replay.err
    gm.type("Ships", "Pulsar", Length=900)
    assert "Pulsar" in gm.play().out and gm["Pulsar"]["Hull"] == 900


def test_forgetting_asks_about_a_reinforcement_that_an_earlier_undo_has_left(campaign):
    campaign("undo")
    assert "Ships, Dawn: added" in campaign.refused("undo", "--forget")


def test_a_forgotten_unit_joins_the_replay_when_an_order_names_it(gm):
    gm.play()
    gm.enter("[Ships]\nName | Side | Length | Armament\nNova | Sith | 500 | 10 Ion Cannons")
    gm("undo")
    gm.play("Unit | Action | Target\nNova | Fire | Avenger")
    assert gm["Avenger"]["Shields"] == 1600 - 60 - 40


def test_the_gms_own_cells_leave_and_return_with_their_orders(gm):
    for unit in ("Avenger", "Reaver"):
        with gm.in_openpyxl() as book:
            sheet = book["Orders"]
            sheet["N1"], sheet["B2"], sheet["C2"], sheet["N2"] = "Link", unit, "Hold", f"post by {unit}"
        gm("resolve")
        assert ("Orders", "N2") not in gm.cells("Orders")
    gm("undo", "--to", "0")
    rows = openpyxl.load_workbook(gm.path)["Orders"].iter_rows(min_row=2, values_only=True)
    assert [(row[1], row[13]) for row in rows] == [("Avenger", "post by Avenger"), ("Reaver", "post by Reaver")]


def test_orders_that_are_imported_twice_need_consent(gm):
    sheet = gm.sheet("Orders.csv", "Unit | Action | Count\nReaver | Damage | 50")
    gm("import", sheet)
    assert "already at Orders!C2" in gm.refused("import", sheet)
    gm("import", sheet, "--again")
    gm("resolve")
    assert gm["Reaver"]["Shields"] == 300
    assert "were played in turn 1" in gm.refused("import", sheet)


@pytest.mark.parametrize("name", ["new.xlsx", "new.xlsm"])
def test_a_rebuilt_battle_has_its_progress_its_history_and_the_gms_columns(campaign, name):
    with campaign.in_openpyxl() as book:
        book["Ships"]["X1"], book["Ships"]["X3"] = "Captain", "Maas"
    campaign.enter(f"[Orders]\n{VOLLEY}")
    tables, post = campaign.tables, campaign("post").out
    campaign("rebuild", campaign.folder / name)
    campaign.path = campaign.folder / name
    assert (campaign.tables, campaign("post").out) == (tables, post)
    assert campaign.cells("Ships")["Ships", "X3"] == "Maas"
    campaign("undo", "--to", "0")
    assert "Nothing differs" in campaign("resolve").out


def test_a_replay_can_be_forgotten_afterwards(campaign):
    campaign("undo", "--to", "1")
    assert "was undone" in str(campaign.cells("Overview"))
    assert "Ships, Dawn: added" in campaign.refused("undo", "--to", "1", "--forget")
    campaign("undo", "--to", "1", "--forget", "--force")
    assert "was undone" not in str(campaign.cells("Overview"))
    campaign.type("Orders", 3, Unit="Avenger")
    assert "re-run" not in campaign("resolve").out


def test_a_reinforcement_returns_to_the_gms_notes_on_it_and_no_other_takes_them(campaign):
    with campaign.in_openpyxl() as book:
        book["Ships"]["W1"], book["Ships"]["W4"] = "Notes", "Late arrival"
    campaign("undo", "--to", "0")
    with campaign.in_openpyxl() as book:
        book["Ships"].move_range("W4", rows=1)
    campaign.enter("[Ships]\nName | Side | Length\nOne | Sith | 5\nTwo | Sith | 5")
    campaign("resolve")
    cells = campaign.cells("Ships")
    assert [cells["Ships", address] for address in ("A4", "A5", "W5", "A6")] == ["One", "Dawn", "Late arrival", "Two"]


def test_undo_refuses_two_rows_with_one_name(gm):
    gm.play()
    gm.type("Ships", 4, Name="Reaver")
    assert "'Reaver' is also at Ships!A3" in gm.refused("undo")


@pytest.mark.parametrize(
    ("text", "column", "row", "restored"),
    [
        ("2*200", 5, 2, Formula("2*200", 3, 9, 400)),
        ("MIN(E3:F3)/2", 9, 2, Formula("MIN(E3:F3)/2", 3, 9, 400)),
        ("$AD$1", 9, 3, Formula("$AD$1", 3, 9, Broken())),
        ("Notes!E3", 9, 3, Formula("Notes!E3", 3, 9, Broken())),
        ("AD1", 9, 2, 400),
        ("E3", 10, 3, 400),
        *((text, 9, 3, 400) for text in ("{E3}", "[@Length]", "XLOOKUP(A3,X:X,Y:Y)", "_xlfn.IFNA(E3,0)")),
    ],
)
def test_a_formula_comes_back_only_where_it_means_what_it_did(text, column, row, restored):
    assert moved_formula.restored(Formula(text, 3, 9, 400), row, column, range(1, 21)) == restored
