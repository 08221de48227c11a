import pytest

from gmsheets.rulesets.solaris.tables import MISSILES
from tests.tabletop import play


def fight(orders):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Player | Type | SP | Population | Criticals
        Ark | Blue | Ann | Liveship | 0 | 1,001
        Skiff | Blue | Ann | Frigate | | 50
        Blind | Blue | Bob | Cruiser | 3 | | Bridge, Shield
        Keep | Red | | Battleship | | 300
        [Orders]
        Turn | Unit | Action | Target | With | Roll
        {orders}
        """,
    )


def defeats(table):
    return [(report.turn, event.unit) for report in table.reports for event in report.events if event.kind == "Defeat"]


def test_a_derelicts_people_count_in_full_until_combat_ends():
    table = fight("1 | Keep | Hold")
    assert (table["Ark"].population, defeats(table)) == (1001, [])


@pytest.mark.parametrize(("roll", "people", "lost"), [(15, 150, []), (14, 140, [(1, "Ann")])])
def test_an_owner_left_with_fewer_than_two_hundred_has_lost(roll, people, lost):
    table = fight(f"1 | | End combat\n1 | Ark | Roll | | Population | {roll}")
    assert (table["Ark"].population, defeats(table)) == (people, lost)


def test_survivors_are_counted_once_and_defeat_is_logged_once():
    table = fight("1 | | End combat\n1 | Ark | Roll | | Population | 10\n2 | | End combat")
    assert (table["Ark"].population, defeats(table)) == (100, [(1, "Ann")])


def test_a_ship_wrecked_in_the_last_turn_is_counted_too():
    orders = "1 | | End combat\n1 | Keep | Attack | Skiff | | 50 5\n1 | Skiff | Roll | | Population | 99"
    assert fight(orders)["Skiff"].population == 49


def test_living_quarters_can_defeat_an_owner_in_mid_battle():
    orders = "1 | Skiff | Attack | Keep | | 50 6\n1 | Keep | Roll | | Critical | 5\n1 | Keep | Roll | | Population | 34"
    assert defeats(fight(orders)) == [(1, "Red")]


def test_disabled_ships_recover_too_late_to_repair():
    blind = fight("1 | | End combat")["Blind"]
    assert (blind.status, blind.criticals, blind.sp) == ("Active", ("Shield",), 3)


def test_missiles_and_retreats_end_with_combat():
    table = fight("1 | | End combat\n1 | Keep | Attack | Skiff | Missiles | 99\n1 | Skiff | Retreat")
    assert (table.state.rows(MISSILES), table["Skiff"].retreat_roll) == ([], "")
