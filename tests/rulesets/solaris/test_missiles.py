import pytest

from gmsheets.rulesets.solaris.tables import MISSILES
from tests.tabletop import play

LAUNCH = "1 | Sabre | Attack | Keep | Missiles | 41\n"


def fight(orders, more=""):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Type | Tech | ATK | DEF | Flank bonus
        Sabre | Blue | Cruiser | 1 | 2 | | Yes
        Moth | Blue | Fighter
        Keep | Red | Battleship | | | 4
        Flea | Red | Fighter
        Skiff | Red | Frigate
        Owl | Red | Bomber
        {more}
        [Orders]
        Turn | Unit | Action | Target | With | Roll | Count | Override
        {orders}
        """,
    )


def flying(table):
    return [(missile.launcher, missile.target) for missile in table.state.rows(MISSILES)]


def test_a_missile_is_in_flight_only_if_its_first_roll_passes():
    table = fight(LAUNCH)
    assert (flying(table), table["Keep"].sp) == ([("Sabre", "Keep")], 20)
    assert flying(fight("1 | Sabre | Attack | Keep | Missiles | 40")) == []


@pytest.mark.parametrize(("roll", "sp"), [("41 2", 20 - (2 + 4 + 1 + 2 - 4)), ("40", 20)])
def test_it_rolls_again_next_turn_with_the_bonuses_of_its_launch(roll, sp):
    table = fight(f"{LAUNCH}2 | Sabre | Roll | | Missile | {roll}")
    assert (table["Keep"].sp, flying(table)) == (sp, [])


def test_it_costs_no_action_and_joins_its_owners_volley():
    table = fight(f"{LAUNCH}2 | Sabre | Roll | | Missile | 41 1\n2 | Sabre | Attack | Keep | Lasers | 41 1")
    assert (table["Keep"].sp, table.void) == (20 - (8 + 2 - 4), [])


def test_it_flies_on_when_its_launcher_is_gone():
    assert fight(f"{LAUNCH}2 | Sabre | Damage | | | | 8\n2 | Sabre | Roll | | Missile | 41 1")["Keep"].sp == 16


def test_it_is_lost_when_its_target_is_no_longer_active():
    table = fight(f"{LAUNCH}2 | Keep | Damage | | | | 20")
    assert (flying(table), table.reports[1].dice) == ([], [])


def test_a_ship_can_launch_while_its_last_missile_lands():
    table = fight(f"{LAUNCH}2 | Sabre | Roll | | Missile | 41 1\n2 | Sabre | Attack | Skiff | Missiles | 99")
    assert (table["Keep"].sp, flying(table)) == (16, [("Sabre", "Skiff")])


def test_two_launches_that_the_gm_allowed_are_told_apart():
    table = fight(f"{LAUNCH}1 | Sabre | Attack | Skiff | Missiles | 99 | | Yes")
    assert [missile.number for missile in table.state.rows(MISSILES)] == [1, 2]


def test_a_weapon_of_three_rounds_needs_three_rolls():
    slow = "[Weapons]\nName | Damage | To hit | Rounds\nMissiles | 1d4 | 40 | 3"
    orders = f"{LAUNCH}2 | Sabre | Roll | | Missile | 41\n"
    assert flying(fight(orders, slow)) == [("Sabre", "Keep")]
    assert fight(f"{orders}3 | Sabre | Roll | | Missile | 41 4", slow)["Keep"].sp == 20 - (4 + 1 + 2 - 4)


@pytest.mark.parametrize("ship", ["Flea", "Skiff"])
@pytest.mark.parametrize(("roll", "sp"), [(41, 20), (40, 16)])
def test_a_fighter_or_frigate_intercepts_on_over_forty(ship, roll, sp):
    table = fight(f"{LAUNCH}2 | Sabre | Roll | | Missile | 41 1\n2 | {ship} | Intercept | Sabre | | {roll}")
    assert (table["Keep"].sp, table.void) == (sp, [])


@pytest.mark.parametrize(("turn", "ship"), [(2, "Owl"), (2, "Keep"), (2, "Moth"), (1, "Flea")])
def test_other_types_friends_and_the_hasty_cannot_intercept(turn, ship):
    assert fight(f"{LAUNCH}{turn} | {ship} | Intercept | Sabre").void == [(turn, ship)]


def test_a_derelicts_missile_can_be_intercepted_and_by_several_ships_at_once():
    orders = "2 | Sabre | Damage | | | | 8\n2 | Flea | Intercept | Sabre | | 90\n2 | Skiff | Intercept | Sabre | | 90"
    table = fight(LAUNCH + orders)
    assert (table["Keep"].sp, table.void) == (20, [])
    assert "shot down" in table.text
