from tests.gm import GM
from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CRUISER,
    SCOUT,
    blue,
    die,
    direct,
    fight,
    holds,
    order,
    red,
    section,
)


def acting_order(units, *dice):
    table = fight(units, [*dice, *(order("Hold", unit=unit["Name"]) for unit in units)])
    return [event.unit for event in table.events if event.kind == "Hold"]


def test_initiative_is_the_die_plus_fi_plus_admiral():
    units = [red(SCOUT), blue(BATTLESHIP, admiral=2)]  # Red has 1 + 6
    assert acting_order(units, die("Initiative", 2, "Blue")) == ["Red", "Blue"]
    assert acting_order(units, die("Initiative", 4, "Blue")) == ["Blue", "Red"]


def test_a_tie_goes_to_the_higher_fi_and_not_to_the_better_admiral():
    assert acting_order([blue(CRUISER, admiral=1), red(SCOUT)]) == ["Red", "Blue"]


def test_a_tie_with_equal_fi_goes_by_name():
    assert acting_order([red(name="Red 10"), red(name="Red 2"), blue()]) == ["Blue", "Red 2", "Red 10"]


def test_a_tie_goes_the_same_way_after_a_rename(tmp_path):
    """Each has 1 HP and rolls a hit, so only the one that acts first is left."""
    gm = GM(tmp_path, "fleet", section("Units", [red(hp=1), blue(hp=1)]))
    hit = "10 10 10 10 10 10"
    tie = [die("Initiative", 5, "Red"), die("Initiative", 5, "Blue")]
    gm.enter(section("Orders", [*tie, direct("Blue", roll=hit), direct("Red", unit="Blue", roll=hit)]))
    gm("resolve")
    gm("rename", "Blue", "Yellow")
    gm("undo")
    assert "Nothing differs from what was posted." in gm("resolve").out
    assert gm["Yellow"]["Status"] == "Active"
    assert gm["Red"]["Status"] == "Destroyed"


def test_range_is_measured_when_the_unit_fires():
    orders = [direct(), order("Move", "E10", unit="Blue")]
    assert fight([red(), blue()], [*orders, die("Initiative", 9, "Blue")]).void == [(1, "Red")]
    assert fight([red(), blue()], [*orders, die("Initiative", 9, "Red")]).void == []


def test_the_order_announced_is_the_reverse_of_the_order_in_which_the_next_turn_is_played():
    names = [f"Red {number}" for number in range(8)]
    orders = [order("Hold", unit=name, turn=turn) for turn in (1, 2) for name in names]
    first, second = fight([red(name=name) for name in names], orders, source=None).reports
    declared = [row.cells[1] for row in first.blocks[-1].rows]
    assert declared[::-1] == [event.unit for event in second.events] != names


def test_lost_units_do_not_declare():
    table = fight([red(), blue(status="Routed"), blue(name="Wreck", hp=0), blue(name="Last")], holds(1))
    assert [row.cells[1] for row in table.reports[0].blocks[-1].rows] == ["Red", "Last"]
