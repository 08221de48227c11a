from fractions import Fraction

import pytest

from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    MISSILE,
    SCOUT,
    blue,
    die,
    direct,
    dv,
    fight,
    holds,
    indirect,
    order,
    pools,
    red,
    successes,
    tens,
)


def test_ecm_adds_three_to_ad_only():
    assert [dv(red(), blue(capabilities="ECM"), fire()) for fire in (indirect, direct)] == [6, 3]


def test_eccm_takes_two_from_the_targets_ad_only_and_not_below_zero():
    assert [dv(red(capabilities="ECCM"), blue(), fire()) for fire in (indirect, direct)] == [1, 3]
    assert fight([red(capabilities="ECCM"), blue(SCOUT)], [indirect()])["Blue"].hp == 60


def test_one_interceptor_takes_two_dice_from_every_weapon_of_an_indirect_order():
    table = fight([red(MISSILE, weapons="3 Barbarian Missiles"), blue(capabilities="Interceptors")], [indirect()])
    assert (pools(table), table["Blue"].interceptors) == ([4, 4, 4], 2)


def test_interceptors_run_out_and_ignore_direct_fire():
    units = [red(MISSILE), blue(SCOUT, capabilities="Interceptors")]
    table = fight(units, [indirect(turn=turn) for turn in (1, 2, 3)], bracketing_cap=0)
    assert (pools(table), table["Blue"].interceptors) == ([6], 0)
    table = fight(units, [direct()])
    assert (pools(table), table["Blue"].interceptors) == ([3], 2)


def test_a_carriers_interceptors_are_not_doubled_as_its_ammo_is():
    assert fight([red(CARRIER, capabilities="Interceptors")])["Red"].interceptors == 6


@pytest.mark.parametrize(("capabilities", "expected"), [("Bombers", [9, 6]), ("", [6, 6])])
def test_bombers_add_three_dice_to_fighter_weapons_only(capabilities, expected):
    carrier = red(CARRIER, weapons="Spartanian Assault Fighters, Torpedo Array", capabilities=capabilities)
    assert pools(fight([carrier, blue()], [indirect()])) == expected


@pytest.mark.parametrize(("second", "pool"), [("Solarian Achilles Assault Mech", 9), ("Torpedo Array", 6)])
def test_per_unit_bombers_help_only_if_every_weapon_is_a_fighter(second, pool):
    carrier = red(CARRIER, weapons=f"Spartanian Assault Fighters, {second}", capabilities="Bombers")
    assert pools(fight([carrier, blue()], [indirect()], attacks="Per unit")) == [pool]


def critical_damage(capability, fire):
    return 100 - fight([red(BATTLESHIP, capabilities=capability), blue()], [fire()], source=tens)["Blue"].hp


def test_shipwrecks_add_five_to_indirect_damage_before_doubling():
    assert [critical_damage("Shipwrecks", fire) for fire in (indirect, direct)] == [(6 + 5) * 2, 7 * 2]


def test_superheavy_shells_add_five_to_direct_damage_before_doubling():
    assert [critical_damage("Superheavy Shells", fire) for fire in (indirect, direct)] == [6 * 2, (7 + 5) * 2]


@pytest.mark.parametrize(
    ("type", "pd", "movement", "speed"),
    [(SCOUT, 3, 4, 10), (CRUISER, 7, 2, 8), (CARRIER, 6, 3, 11), (BATTLESHIP, 12, 1, 6)],
)
def test_regenium_armor_adds_pd_by_size_and_slows(type, pd, movement, speed):
    armoured = blue(type, capabilities="Regenium Armor")
    table = fight([armoured], [order("Move", f"E{7 + hexes}", unit="Blue") for hexes in (movement + 1, movement)])
    assert dv(red(), armoured, direct()) == table["Blue"].pd == pd
    assert (str(table["Blue"].hex), table["Blue"].speed) == (f"E{7 + movement}", speed)


@pytest.mark.parametrize(("type", "ad"), [(SCOUT, 3), (CRUISER, 7), (MISSILE, 9), (BATTLESHIP, 11)])
def test_aegis_adds_ad_by_size(type, ad):
    unit = blue(type, capabilities="AEGIS")
    assert dv(red(), unit, indirect()) == fight([unit])["Blue"].ad == ad


@pytest.mark.parametrize(("type", "hp"), [(SCOUT, 75), (CRUISER, 125), (CARRIER, 100), (BATTLESHIP, 175)])
def test_starmetal_adds_a_quarter_to_hp(type, hp):
    assert fight([red(type, capabilities="Starmetal")])["Red"].hp == hp


def test_ares_hall_raises_the_maximum_and_with_it_the_half_and_the_quarter():
    def hit(integrity):
        units = [red(), blue(capabilities="Ares Hall", integrity=integrity)]
        unit = fight(units, [direct(roll=successes(4, 6)), die("Morale", 10, "Blue")])["Blue"]
        return unit.hp, unit.integrity, unit.status

    assert [hit(integrity) for integrity in ("", 13, 12, 8, 7)] == [
        (94, 24, "Active"),
        (94, 12, "Active"),
        (88, 11, "Active"),
        (88, 7, "Active"),
        (88, 6, "Routed"),
    ]


def test_cic_restores_one_integrity_a_turn_up_to_the_maximum():
    units = [red(capabilities="CIC", integrity=18)]
    assert [fight(units, holds(*range(1, last)))["Red"].integrity for last in (2, 3, 4)] == [19, 20, 20]


@pytest.mark.parametrize(("capability", "trait"), [("Combat Drop", "Grav Legionaries"), ("Atmospherics", "planet")])
def test_combat_drop_and_atmospherics_are_shown_and_change_nothing(capability, trait):
    orders = [direct(), indirect("Red", unit="Blue")]
    table = fight([red(capabilities=capability), blue()], orders, source=None)
    assert trait in table["Red"].traits
    assert table.text == fight([red(), blue()], orders, source=None).text


def test_a_capability_is_its_numbers_and_not_its_name():
    more = "[Capabilities]\nName | PD | HP percent | Integrity a turn\nLiving hull | 2 | 2.5 | 3\nECM"
    unit = fight([red(capabilities="Living hull, ECM", integrity=10)], holds(1), more=more)["Red"]
    assert (unit.pd, unit.ad, unit.hp, unit.integrity) == (5, 3, Fraction(205, 2), 13)
