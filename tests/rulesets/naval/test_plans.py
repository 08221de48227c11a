"""Named guns, Otherwise and Repeat."""

import pytest

from gmsheets.core.orders import STANDING_ORDERS
from tests.tabletop import play


def battle(orders, *, systems="", settings=""):
    """A turbolaser deals 5, a quad 1. Two quads shoot down one craft."""
    return play(
        "naval",
        f"""
        [Settings]
        Setting | Value
        {settings}
        [Ships]
        Name | Side | Length | Armament | Systems | Location | Hidden
        Avenger | Republic | 1000 | 10 Turbolaser Batteries, 4 Quadlaser Cannons | {systems}
        Reaver | Sith | 400
        Malice | Sith | 400 | | | Long 1
        Ghost | Sith | 400 | | | | Yes
        [Squadrons]
        Name | Side | Type | Craft | Carrier
        Gold | Republic | Alpha Fighter | | Avenger
        Red | Republic | Alpha Fighter
        Fang | Sith | Sith Bomber | 2
        [Orders]
        Turn | Unit | Action | Target | With | Count | Otherwise | Repeat
        {orders}
        """,
    )


BROADSIDE = "1 | Avenger | Fire | Reaver"


@pytest.mark.parametrize(
    ("systems", "count", "broadside", "named"),
    [
        ("", "", 4, 50),
        ("", 3, 7 * 5 + 4, 15),
        ("", 99, 4, 50),
        (500, 3, 2 * 5 + 2, 15),
        (500, "", 2, 25),
    ],
)
def test_named_guns_are_kept_back_from_those_that_work(systems, count, broadside, named):
    table = battle(f"{BROADSIDE}\n1 | Avenger | Fire | Malice | Turbolaser Battery | {count}", systems=systems)
    assert table["Reaver"].shields == 400 - broadside
    assert table["Malice"].shields == 400 - named
    assert table.void == []


def test_guns_that_have_fired_are_not_kept_back_again():
    named = "1 | Avenger | Fire | Malice | Turbolaser Battery | 3"
    table = battle(f"{named}\n{BROADSIDE}\n{named}")
    assert table["Reaver"].shields == 400 - 4 * 5 - 4
    assert table["Malice"].shields == 400 - 6 * 5


def test_a_broadside_with_every_gun_named_elsewhere_is_void():
    named = "1 | Avenger | Fire | Malice | Turbolaser Battery\n1 | Avenger | Fire | Malice | Quadlaser Cannon"
    table = battle(f"{BROADSIDE}\n{named}")
    assert table.void == [(1, "Avenger")]
    assert "kept for the orders that name them" in table.text


@pytest.mark.parametrize("target", ["Red", "Ghost", "Malice"])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_row_with_nothing_to_fire_at_keeps_no_guns_back(target, is_first):
    named = f"1 | Avenger | Fire | {target} | Quadlaser Cannon"
    table = battle(f"{named}\n{BROADSIDE}" if is_first else f"{BROADSIDE}\n{named}", settings="Weapon reach | 1")
    assert table["Reaver"].shields == 400 - 54
    assert table.void == [(1, "Avenger")]


def test_named_guns_are_kept_for_a_second_choice():
    table = battle(f"{BROADSIDE}\n1 | Avenger | Fire | Ghost | Quadlaser Cannon | | Fang")
    assert table["Reaver"].shields == 350
    assert table["Fang"].status == "Destroyed"


def test_standing_named_guns_rejoin_the_broadside_once_their_target_is_gone():
    standing = f"{BROADSIDE} | | | | Yes\n1 | Avenger | Fire | Fang | Quadlaser Cannon | | | Yes"
    table = battle(f"{standing}\n2 | Reaver | Hold\n3 | Reaver | Hold")
    assert table["Reaver"].shields == 400 - 50 - 54 - 54
    assert table.void == [(2, "Avenger")]


def test_a_squadron_that_launches_itself_leaves_its_carriers_standing_order_alone():
    table = battle(f"{BROADSIDE} | | | | Yes\n2 | Gold | Launch")
    assert table["Gold"].status == "Flying"
    assert table["Reaver"].shields == 400 - 2 * 54


def test_a_standing_dogfight_ends_once_the_squadron_is_in_one_and_the_fight_goes_on():
    table = battle("1 | Fang | Repair | | | 10\n1 | Red | Dogfight | Fang | | | | Yes\n2 | Avenger | Hold")
    assert table.void == [(2, "Red")]
    assert table["Fang"].craft == 12 - 4 - 4
    assert table.state.rows(STANDING_ORDERS) == []


def test_a_move_out_of_reach_goes_to_the_next_place():
    table = battle("1 | Avenger | Move | Extreme 2 | | | Long 2, Medium 2", settings="Move reach | 1")
    assert table["Avenger"].location == "Medium 2"
