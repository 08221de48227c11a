import pytest

from gmsheets.core.problems import Refusal
from tests.tabletop import play

BEGIN = "1 | Hare | Retreat | | | 71\n"


def fight(orders, setting=""):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Player | Type | PRP | SP | Tech
        Hare | Blue | Ann | Battleship | 3
        Stag | Blue | Ann | Cruiser | 8
        Hulk | Blue | Ann | Cruiser | 8 | 0
        Boar | Blue | Bob | Cruiser | 8
        Keep | Red | | Battleship | | | 2
        [Settings]
        Setting | Value
        {setting}
        [Orders]
        Turn | Unit | Action | Target | With | Roll
        {orders}
        """,
    )


@pytest.mark.parametrize(
    ("first", "second", "status", "criticals"),
    [(51, 51, "Retreated", 0), (50, 51, "Scattered", 0), (51, 50, "Active", 0), (50, 50, "Active", 1)],
)
def test_a_repeated_order_supplies_the_second_roll_and_ends_the_retreat(first, second, status, criticals):
    table = fight(
        f"1 | Hare | Retreat | | | {first}\n2 | Hare | Retreat | | | {second}\n2 | Hare | Roll | | Critical | 2"
    )
    hare = table["Hare"]
    assert (hare.status, len(hare.criticals), hare.retreat_roll, table.void) == (status, criticals, "", [])


def test_the_second_roll_is_made_unasked_and_other_orders_are_void():
    table = fight(f"{BEGIN}2 | Hare | Attack | Keep\n2 | Hare | Hold")
    assert table.void == [(2, "Hare")]
    assert [(die.unit, die.purpose) for die in table.reports[1].dice] == [("Hare", "Retreat")]


@pytest.mark.parametrize(("critical", "status"), [(2, "Retreated"), (1, "Disabled")])
def test_a_ship_jumps_after_the_turns_damage_if_it_still_can(critical, status):
    orders = (
        f"2 | Hare | Retreat | | | 99\n2 | Keep | Attack | Hare | | 50 4\n2 | Hare | Roll | | Critical | {critical}"
    )
    hare = fight(BEGIN + orders)["Hare"]
    assert (hare.sp, hare.status) == (14, status)


def test_a_ship_that_jumps_does_not_repair():
    assert fight(f"{BEGIN}1 | Keep | Attack | Hare | | 50 1\n2 | Hare | Retreat | | | 99")["Hare"].sp == 17


def test_being_disabled_ends_a_retreat():
    table = fight(f"{BEGIN}1 | Keep | Attack | Hare | | 50 4\n1 | Hare | Roll | | Critical | 1")
    assert table["Hare"].retreat_roll == ""


def test_a_fleet_retreat_starts_all_of_one_owners_active_ships_on_top_of_their_actions():
    orders = """
        1 | Hulk | Fleet retreat
        1 | Hare | Attack | Keep | | 50 3
        1 | Hare | Roll | | Retreat | 50
        1 | Stag | Retreat | | | 51
        """
    table = fight(orders)
    assert [table[name].retreat_roll for name in ("Hare", "Stag", "Hulk", "Boar")] == ["Failed", "Passed", "", ""]
    assert (table["Keep"].sp, table.void) == (17, [])


def test_a_fleet_retreat_does_not_restart_a_retreat_under_way():
    hare = fight(f"{BEGIN}2 | Hare | Fleet retreat\n2 | Hare | Roll | | Retreat | 1")["Hare"]
    assert (hare.status, hare.retreat_roll) == ("Active", "")


@pytest.mark.parametrize(("roll", "result"), [(10, "Failed"), (11, "Passed")])
def test_the_gm_can_fix_the_number(roll, result):
    assert fight(f"1 | Hare | Retreat | | | {roll}", "Retreat number | 10")["Hare"].retreat_roll == result


@pytest.mark.parametrize("word", ["Manoeuvre", "maneuver", "manoeuvre number"])
def test_the_number_can_be_each_ships_manoeuvre_number(word):
    table = fight("1 | Hare | Retreat | | | 70\n1 | Stag | Retreat | | | 21", f"Retreat number | {word}")
    assert (table["Hare"].retreat_roll, table["Stag"].retreat_roll) == ("Failed", "Passed")


@pytest.mark.parametrize(("value", "problem"), [("easy", "0 to 100, or Manoeuvre"), ("101", "out of range")])
def test_any_other_retreat_number_is_a_problem(value, problem):
    with pytest.raises(Refusal, match=problem):
        fight(BEGIN, f"Retreat number | {value}")


def test_the_gm_can_forbid_retreat():
    table = fight(f"{BEGIN}1 | Boar | Fleet retreat", "Retreat allowed | No")
    assert (table.void, table.reports[0].dice) == ([(1, "Hare"), (1, "Boar")], [])
