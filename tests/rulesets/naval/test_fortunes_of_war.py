"""Transfer, the end of a battle, the status and the odds' policy."""

import pytest

from gmsheets.core.dice import lowest_face
from gmsheets.core.news import fighting_sides
from gmsheets.core.referee import play_turn
from gmsheets.posts.render import render
from tests.tabletop import play, set_up


def war(orders, reaver=""):
    """`reaver` is its status, systems and Has left."""
    return play(
        "naval",
        f"""
        [Ships]
        Name | Side | Length | Armament | Status | Systems | Has left
        Avenger | Republic | 1000 | 10 Turbolaser Batteries
        Reaver | Sith | 400 | 10 Ion Cannons | {reaver}
        [Squadrons]
        Name | Side | Type | Carrier
        Fang | Sith | Sith Bomber | Reaver
        [Orders]
        Turn | Unit | Action | Target | Count | Repeat | From
        {orders}
        """,
    )


def victors(table):
    return [(report.turn, event.unit) for report in table.reports for event in report.events if event.kind == "Victory"]


@pytest.mark.parametrize(
    ("order", "winners"),
    [
        ("Enter hyperspace", [(1, "Republic")]),
        ("Abandon ship", [(1, "Republic")]),
        ("Transfer | Republic", [(1, "Republic")]),
        ("Launch", []),
    ],
)
def test_a_side_loses_with_the_last_ship_that_can_fight_and_its_docked_craft(order, winners):
    assert victors(war(f"1 | Reaver | {order}\n2 | Avenger | Hold")) == winners


def test_a_flying_squadron_fights_on_after_its_carrier_has_left():
    assert victors(war("1 | Fang | Launch\n2 | Reaver | Enter hyperspace")) == []


@pytest.mark.parametrize(
    ("reaver", "sides"),
    [
        ("Hyperspace", {"Republic", "Sith"}),
        ("Hyperspace | | Yes", {"Republic"}),
        ("Hyperspace | 0", {"Republic"}),
        ("Active | | Yes", {"Republic", "Sith"}),
    ],
)
def test_a_ship_in_hyperspace_can_still_fight_unless_it_has_left_or_is_adrift(reaver, sides):
    assert fighting_sides(war("1 | Avenger | Hold", reaver).reports[0].standings) == sides


def test_a_ship_that_has_left_stays_in_the_status_and_may_come_back():
    table = war("1 | Reaver | Enter hyperspace\n2 | Reaver | Exit hyperspace")
    assert "Has left the battle" in render(table.reports[0], "").parts[0]
    assert not table["Reaver"].has_left


def test_a_captured_ship_obeys_neither_the_post_nor_the_standing_order_of_its_former_owner():
    capture = "2 | Reaver | Transfer | Republic\n"
    standing = war(f"1 | Reaver | Move | Long 1 | | Yes\n{capture}")
    posted = war(f"1 | Reaver | Hold\n{capture}2 | Reaver | Self-destruct | | | | Sith")
    assert standing.void == posted.void == [(2, "Reaver")]
    assert "Republic's post" not in render(posted.reports[1], "").parts[0]


def test_a_destroyed_ship_cannot_change_hands():
    assert war("1 | Reaver | Damage | | 800\n1 | Reaver | Transfer | Republic")["Reaver"].side == "Sith"


def test_a_ship_that_changes_sides_gives_up_its_blockade():
    table = war("1 | Avenger | Blockade\n2 | Avenger | Transfer | Sith", "Abandoned")
    assert table.void == []
    assert not table["Avenger"].blockading


def furball(orders):
    return play(
        "naval",
        f"""
        [Squadrons]
        Name | Side | Type | Status | Dogfight
        Gold | Republic | Alpha Fighter | Dogfighting | 1
        Fang | Sith | Sith Bomber | Dogfighting | 1
        Claw | Sith | Sith Bomber | Dogfighting | 1
        Red | Republic | Alpha Fighter | Dogfighting | 2
        Talon | Sith | Sith Bomber | Dogfighting | 2
        [Orders]
        Unit | Action | Target
        {orders}
        """,
    )


def test_the_status_says_who_is_fighting_whom():
    post = render(furball("Gold | Hold").reports[0], "").parts[0]
    notes = [line.strip() for line in post.splitlines() if "Fighting " in line]
    assert notes == ["Fighting Claw and Fang", "Fighting Talon", "Fighting Gold", "Fighting Gold", "Fighting Red"]


def test_a_defector_fights_on_for_its_new_side_unless_no_enemy_is_left_in_its_dogfight():
    table = furball("Claw | Transfer | Republic\nTalon | Transfer | Republic\nGold | Hold")
    assert table["Fang"].craft == 12 - 4 - 1
    assert table["Red"].status == table["Talon"].status == "Flying"
    assert table["Talon"].craft == 12


@pytest.mark.parametrize("settings", ["", "Weapon reach | 1\nMove reach | 1"])
def test_the_policy_brings_hidden_units_in_and_ends_the_battle_without_a_void_order(settings):
    table = set_up(
        "naval",
        f"""
        [Settings]
        Setting | Value
        {settings}
        [Ships]
        Name | Side | Length | Armament | Location | Status | Hidden | Has left
        Avenger | Republic | 1000 | 40 Turbolaser Batteries, 8 Quadlaser Cannons | Long 1 | | Yes
        Late | Republic | 300 | 10 Turbolaser Batteries | | Hyperspace | Yes
        Reaver | Sith | 400 | 10 Ion Cannons | Long 2 | | Yes
        Barge | Sith | 100 | | | | Yes
        Fled | Sith | 9000 | 900 Ion Cannons | | Hyperspace | | Yes
        [Squadrons]
        Name | Side | Type | Carrier | Hidden
        Gold | Republic | Alpha Fighter | Avenger
        Fang | Sith | Sith Bomber | | Yes
        """,
    )
    for turn in range(1, 30):
        hidden = {unit.name for unit in table.ruleset.units(table.state) if unit.hidden}
        orders = table.ruleset.policy(table.state, turn)
        assert hidden.isdisjoint(order.target for order in orders)
        table.state, report, _, _ = play_turn(table.ruleset, table.state, orders, turn, lowest_face)
        table.reports.append(report)
    assert table.void == []
    assert [side for _, side in victors(table)] == ["Republic"]
    assert table["Fled"].status == "Hyperspace"
