import pytest

from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    MISSILE,
    SCOUT,
    blue,
    direct,
    fight,
    indirect,
    pools,
    red,
)


@pytest.mark.parametrize(("type", "ammo"), [(SCOUT, 2), (CRUISER, 3), (CARRIER, 12), (MISSILE, 12), (BATTLESHIP, 6)])
def test_ammo_starts_at_the_if_rating_doubled_for_carriers_and_missile_forces(type, ammo):
    assert fight([red(type)])["Red"].ammo == ammo


def test_an_order_spends_one_however_many_weapons_fire():
    table = fight([red(weapons="2 Standard Missile Cells"), blue()], [indirect()])
    assert (pools(table), table["Red"].ammo) == ([3, 3], 2)


def test_without_ammo_only_direct_fire_is_left():
    table = fight([red(ammo=1), blue()], [indirect(), indirect(turn=2), direct(turn=2)])
    assert (table.void, pools(table), table["Red"].ammo) == ([(2, "Red")], [6 + 1], 0)  # 1 for bracketing


def test_the_gm_may_allow_a_shot_without_ammo():
    table = fight([red(ammo=0), blue()], [indirect(override="Yes")])
    assert (pools(table), table["Red"].ammo) == ([3], 0)
