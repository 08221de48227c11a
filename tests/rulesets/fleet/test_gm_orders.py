import pytest

from tests.rulesets.fleet.skirmish import blue, direct, fight, order, red, tallies, tens


def test_damage_is_no_attack():
    table = fight([red(integrity=9, bracketing=2)], [order("Damage", count=60)], source=tens)
    assert (table["Red"].hp, table["Red"].integrity, table["Red"].bracketing) == (40, 9, 3)


def test_damage_comes_first_and_can_destroy():
    table = fight([red(), blue()], [direct(), order("Damage", count=500)])
    assert (table["Red"].hp, table["Red"].status, table.void) == (0, "Destroyed", [(1, "Red")])
    assert tallies(table.reports[0]) == [("damage", "", "Red", 100), ("kill", "", "Red", 1)]


@pytest.mark.parametrize(("points", "hp"), [(15, 115), (99, 125)])
def test_repair_stops_at_full(points, hp):
    assert fight([red(hp=100, capabilities="Starmetal")], [order("Repair", count=points)])["Red"].hp == hp


def test_a_destroyed_unit_is_beyond_repair():
    table = fight([red(hp=0)], [order("Repair", count=5)])
    assert (table["Red"].hp, table.void) == (0, [(1, "Red")])
