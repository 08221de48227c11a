"""Moves by range, Withdraw and the Sequence setting."""

import random

import pytest

from gmsheets.core.grid import MapSize, Position
from gmsheets.core.problems import Refusal
from gmsheets.rulesets.fleet.hexes import distance, nearest_to_range
from tests.rulesets.fleet.skirmish import SCOUT, blue, die, direct, fight, green, heard, order, red, warnings

ALL_MOVE_FIRST = "All move, then all fire"
RED_FIRST = [die("Initiative", 10), die("Initiative", 1, "Blue")]


@pytest.mark.parametrize(
    ("other", "count", "end"),
    [
        ("E15", 3, "E8"),  # as far as it can
        ("E9", 3, "E6"),
        ("E8", 3, "E5"),  # no move is the shortest
        ("E8", "", "E7"),
        ("E8", 0, "E8"),
        ("E6", 2, "D4"),  # D4, E4 and F4 all would do
        ("E6", 9, "B3"),  # as far away as it can
    ],
)
def test_a_move_to_a_unit_comes_as_near_as_it_can_to_the_range(other, count, end):
    table = fight([red(), blue(hex=other)], [order("Move", "Blue", count=count)])
    assert (str(table["Red"].hex), table.void) == (end, [])


def test_the_hex_is_the_best_of_the_whole_map():
    chance = random.Random(1)
    size = MapSize(7, 6)
    hexes = [Position(column, row) for column in range(1, 8) for row in range(1, 7)]
    for _ in range(1500):
        start, goal = chance.choices(hexes, k=2)
        wanted = chance.randrange(9)
        steps = chance.randrange(7)
        reachable = [hex for hex in hexes if distance(start, hex) <= steps]
        best = min((abs(distance(hex, goal) - wanted), distance(start, hex), hex) for hex in reachable)
        assert nearest_to_range(start, goal, wanted, steps, size) == best[-1]


def test_it_steers_by_where_the_other_unit_is_when_its_turn_comes():
    orders = [*RED_FIRST, order("Move", "E2"), order("Move", "Red", "Blue", count=2)]
    table = fight([red(), blue()], orders)
    assert heard(table)[-1] == "Blue moves 3 hexes: E7 -> E4, at range 2 from Red."


@pytest.mark.parametrize(("otherwise", "end"), [("Green", "E2"), ("E6", "E6"), ("Red", "E5")])
def test_a_move_to_a_lost_unit_takes_the_next_target_which_may_be_a_hex_but_not_itself(otherwise, end):
    table = fight([red(), blue(hp=0), green(hex="E1")], [order("Move", "Blue", otherwise=otherwise)])
    assert (str(table["Red"].hex), bool(table.void)) == (end, otherwise == "Red")


def test_a_standing_move_keeps_up_the_chase():
    orders = [order("Move", "Blue", count=3, repeat="Yes"), *(order("Hold", unit="Blue", turn=turn) for turn in (2, 3))]
    assert str(fight([red(), blue(hex="E16")], orders)["Red"].hex) == "E13"


@pytest.mark.parametrize(("name", "end"), [("E 6", "E6"), ("CV 1", "E8")])
def test_a_name_that_looks_like_a_hex_is_the_unit_only_if_it_has_two_letters(name, end):
    table = fight([red(), blue(name=name, hex="E15")], [order("Move", name)])
    assert str(table["Red"].hex) == end


def test_a_misspelt_unit_stops_the_turn_and_a_count_with_a_hex_is_a_warning():
    with pytest.raises(Refusal, match="Did you mean 'Blue'"):
        fight([red(), blue()], [order("Move", "Bluee")])
    assert "a Move to a hex ignores it" in warnings(fight([red()], [order("Move", "E6", count=2)]))[0]


@pytest.mark.parametrize(
    ("hex", "status"),
    [("A5", "Withdrawn"), ("J5", "Withdrawn"), ("E1", "Withdrawn"), ("E8", "Withdrawn"), ("B2", "Active")],
)
def test_a_unit_withdraws_from_any_edge(hex, status):
    assert fight([red(hex=hex)], [order("Withdraw")], map_size="10 x 8")["Red"].status == status


@pytest.mark.parametrize(("enemy", "status"), [("E3", "Active"), ("E9", "Withdrawn")])
def test_an_attack_voids_a_withdrawal_unless_it_is_void_itself(enemy, status):
    table = fight([red(hex="E1"), blue(hex=enemy)], [order("Withdraw"), direct()])
    assert (table["Red"].status, table.void) == (status, [(1, "Red")])


def test_a_withdrawing_unit_can_be_fired_on_until_the_turn_ends_and_then_leaves_the_enemy_the_victory():
    orders = [*RED_FIRST, order("Move", "E1"), order("Withdraw"), direct("Red", unit="Blue", roll="7 7 7 7")]
    table = fight([red(hex="E2"), blue(hex="E4")], orders)
    assert (table["Red"].hp, table["Red"].status) == (94, "Withdrawn")
    assert heard(table)[-1].startswith("Victory for Blues")


def test_the_gm_may_allow_a_withdrawal_from_anywhere():
    assert fight([red()], [order("Withdraw", override="Yes")])["Red"].status == "Withdrawn"


@pytest.mark.parametrize(("sequence", "void"), [("", []), (ALL_MOVE_FIRST, [(1, "Red")])])
def test_when_all_move_first_a_slower_unit_can_get_out_of_range(sequence, void):
    orders = [*RED_FIRST, direct(), order("Move", "E9", "Blue")]
    assert fight([red(), blue()], orders, sequence=sequence).void == void


def test_when_all_move_first_a_scout_still_scoots_straight_after_its_attack():
    orders = [*RED_FIRST, order("Shoot and scoot", "E1"), direct(), direct("Red", unit="Blue")]
    table = fight([red(SCOUT), blue()], orders, sequence=ALL_MOVE_FIRST)
    assert (str(table["Red"].hex), table.void) == ("E1", [(1, "Blue")])
