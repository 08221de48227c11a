import pytest

from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CRUISER,
    SCOUT,
    blue,
    direct,
    fight,
    indirect,
    pools,
    red,
    tens,
    warnings,
)

WEAPONS = [  # name, size, mode, damage, to hit, fighter
    ("Barbarian Railguns", 1, direct, 3, 0, False),
    ("Light Lasers Battery", 1, direct, 4, 0, False),
    ("Solar Guard Plasma Carronade", 1, direct, 5, 0, False),
    ("Torpedo Array", 1, indirect, 5, 0, False),
    ("Barbarian Missile Array", 1, indirect, 3, 0, False),
    ("Laser Array Battery", 2, direct, 6, 0, False),
    ("Solar Guard Plasma Cannons", 2, direct, 7, 0, False),
    ("Standard Missile Cells", 2, indirect, 6, 0, False),
    ("Barbarian Keelguns", 2, direct, 10, -3, False),
    ("Barbarian Missiles", 2, indirect, 5, 0, False),
    ("Spartanian Assault Fighters", 2, indirect, 7, 0, True),
    ("Solarian Achilles Assault Mech", 2, indirect, 10, 0, True),
    ("Phase Laser Array", 3, direct, 10, 0, False),
    ("Heavy Standard Missiles", 3, indirect, 10, 0, False),
    ("Heavy Plasma Cannon", 3, direct, 13, 0, False),
    ("Barbarian Warlance", 3, direct, 15, -3, False),
    ("Barbarian IPBM", 3, indirect, 8, 3, False),
]
each_weapon = pytest.mark.parametrize(("name", "size", "fire", "damage", "to_hit", "fighter"), WEAPONS)


@each_weapon
def test_a_weapon_rolls_its_pool_and_deals_its_damage(name, size, fire, damage, to_hit, fighter):
    table = fight([red(BATTLESHIP, weapons=f"2 {name}", capabilities="Bombers"), blue(SCOUT)], [fire(roll="7 7")])
    assert pools(table) == [(7 if fire is direct else 6) + to_hit + 3 * fighter] * 2
    assert table["Blue"].hp == 60 - damage


@each_weapon
def test_a_weapon_draws_a_warning_on_a_smaller_unit(name, size, fire, damage, to_hit, fighter):
    warned = [bool(fight([red(type, weapons=name)]).warnings) for type in (SCOUT, CRUISER, BATTLESHIP)]
    assert warned == [size > 1, size > 2, False]


def test_a_pby_squadron_takes_a_slot_and_makes_no_attack():
    for fire, pool in ((direct, 3), (indirect, 2)):
        table = fight([red(SCOUT, weapons="3 PBY Squadron"), blue()], [fire()])
        assert pools(table) == [pool]
    assert "3 weapons" in warnings(table)[0]


def test_the_gm_can_add_a_weapon_and_change_another():
    more = "[Weapons]\nName | Mode | Damage | To hit\nGraviton Lance | DF | 11 | 2\nTorpedo Array | DF | 1"
    table = fight([red(weapons="Graviton Lance, Torpedo Array"), blue()], [direct()], more=more, source=tens)
    assert (pools(table), table["Blue"].hp) == ([8, 6], 100 - 22 - 2)
