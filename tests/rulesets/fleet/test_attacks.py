import pytest

from gmsheets.core.problems import Refusal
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
    indirect,
    pools,
    red,
    successes,
    tallies,
    tens,
)

LASER = "Laser Array Battery"


@pytest.mark.parametrize(
    ("fire", "hexes", "legal"),
    [
        (direct, 0, True),
        (direct, 3, True),
        (direct, 4, False),
        (indirect, 0, False),
        (indirect, 1, True),
        (indirect, 12, True),
        (indirect, 13, False),
    ],
)
def test_direct_fire_reaches_0_to_3_hexes_and_indirect_1_to_12(fire, hexes, legal):
    assert (not fight([red(), blue(hex=f"E{5 + hexes}")], [fire()]).void) == legal


@pytest.mark.parametrize(
    ("type", "df", "if_", "ad", "pd"),
    [
        (SCOUT, 3, 2, 1, 1),
        (CRUISER, 6, 3, 3, 3),
        (CARRIER, 3, 6, 5, 2),
        (MISSILE, 3, 6, 5, 2),
        (BATTLESHIP, 7, 6, 5, 6),
    ],
)
def test_each_type_attacks_and_defends_with_its_ratings(type, df, if_, ad, pd):
    assert [pools(fight([red(type), blue()], [fire()])) for fire in (direct, indirect)] == [[df], [if_]]
    assert [dv(red(), blue(type), fire()) for fire in (direct, indirect)] == [pd, ad]


def test_admiral_bracketing_and_to_hit_add_and_remove_dice():
    table = fight([red(admiral=2, bracketing=4, weapons=f"Barbarian Keelguns, {LASER}"), blue()], [direct()])
    assert pools(table) == [6 + 2 + 4 - 3, 6 + 2 + 4]


def test_a_pool_below_zero_rolls_nothing_and_still_counts_as_an_attack():
    table = fight([red(SCOUT, admiral=-2, weapons="Barbarian Keelguns"), blue(bracketing=3)], [direct()], source=tens)
    assert (pools(table), table["Blue"].hp, table["Blue"].bracketing) == ([], 100, 0)


def test_a_unit_with_no_weapon_of_the_mode_attacks_once_for_its_rating():
    table = fight([red(MISSILE, weapons=f"2 {LASER}"), blue(SCOUT)], [indirect(roll=successes(2, 6))])
    assert (pools(table), table["Blue"].hp) == ([6], 54)


def test_entered_dice_go_to_the_weapons_in_the_order_listed():
    roll = f"{successes(0, 6)} {successes(3, 6)}"
    for weapons, hp in ((f"{LASER}, Barbarian Railguns", 97), (f"Barbarian Railguns, {LASER}", 94)):
        assert fight([red(weapons=weapons), blue()], [direct(roll=roll)])["Blue"].hp == hp


def test_every_earlier_attack_of_either_mode_lowers_dv_by_one_down_to_zero():
    scout = red(SCOUT, "Scout", admiral=99, weapons="2 Torpedo Array")
    assert dv(red(), blue(BATTLESHIP), direct(), indirect(unit="Scout"), units=[scout]) == 4
    assert dv(red(), blue(SCOUT), direct(), indirect(unit="Scout"), units=[scout]) == 0


def test_onslaught_ends_with_the_turn():
    assert dv(red(), blue(), direct(turn=2), direct()) == 3


@pytest.mark.parametrize(("count", "hp"), [(4, 54), (5, 48)])
def test_five_successes_double_the_damage(count, hp):
    assert fight([red(), blue(SCOUT)], [direct(roll=successes(count, 6))])["Blue"].hp == hp


def test_five_successes_that_do_not_beat_dv_are_no_critical():
    table = fight([red(), blue(BATTLESHIP)], [direct(roll=successes(6, 6))])
    assert (table["Blue"].hp, tallies(table.reports[0])) == (140, [])


@pytest.mark.parametrize(("count", "hp"), [(5, 54), (6, 48)])
def test_by_margin_a_critical_needs_five_more_than_dv(count, hp):
    assert fight([red(), blue(SCOUT)], [direct(roll=successes(count, 6))], critical_counts="Margin")["Blue"].hp == hp


def test_half_integrity_doubles_only_the_hits_that_come_after_it_is_reached():
    table = fight([red(weapons=f"2 {LASER}"), blue(integrity=11)], [direct(roll=f"{successes(4, 6)} " * 2)])
    assert (table["Blue"].hp, table["Blue"].integrity) == (100 - 6 - 12, 9)


def test_a_destroyed_target_draws_no_more_fire_and_its_orders_are_void():
    units = [red(admiral=1, weapons=f"2 {LASER}"), blue(hp=7), red(BATTLESHIP, "Slow")]
    table = fight(units, [direct(), direct(unit="Slow"), direct("Red", unit="Blue", override="Yes")], source=tens)
    assert (pools(table), table["Blue"].hp, table["Blue"].status) == ([7], 0, "Destroyed")
    assert table.void == [(1, "Blue"), (1, "Slow")]
    assert sorted(tallies(table.reports[0])) == [
        (deed, "Red", "Blue", n) for deed, n in (("critical", 1), ("damage", 7), ("kill", 1))
    ]


@pytest.mark.parametrize("target", [red(name="Other", hex="E6"), blue(name="Other", status="Routed")])
def test_a_friend_or_a_routed_unit_is_no_target_even_by_override(target):
    assert fight([red(), target], [direct("Other", override="Yes")]).void == [(1, "Red")]


def test_only_the_first_legal_attack_counts():
    table = fight([red(), blue(hex="E10")], [direct(), indirect(), indirect()])
    assert (len(table.void), pools(table), table["Red"].ammo) == (2, [3], 2)


def test_per_unit_there_is_one_attack_with_added_damage_and_the_lowest_to_hit():
    units = [
        red(weapons=f"{LASER}, Barbarian Keelguns, Torpedo Array", capabilities="Superheavy Shells"),
        blue(CARRIER),
    ]
    table = fight(units, [direct(roll="7 7 7"), die("Disruption", 2, "Blue")], attacks="Per unit")
    assert (pools(table), table["Blue"].hp, table["Blue"].integrity) == ([3], 80 - (6 + 10 + 5), 17)


def test_the_post_shows_the_pool_its_dice_the_dv_and_the_damage():
    units = [red(admiral=1, weapons="Torpedo Array", capabilities="Shipwrecks"), blue(SCOUT, integrity=8)]
    assert fight(units, [indirect(roll="9 8")]).text.splitlines()[:2] == [
        "Red: indirect fire at Blue, range 2. Pool: IF 3 + admiral 1 = 4. DV: AD 1. Ammo 3 -> 2.",
        "Torpedo Array, 4d10: 9† 8† 1 1. 2 successes vs DV 1: hit for (5 + Shipwrecks 5) x 2 half integrity = 20. "
        "HP 60 -> 40, integrity 8 -> 7.",
    ]


def test_changing_one_pool_leaves_every_other_die_alone():
    def dice(first_weapon):
        units = [red(weapons=f"{first_weapon}, {LASER}"), blue(BATTLESHIP)]
        rolled = fight(units, [direct(), direct("Red", unit="Blue")], source=None).reports[0].dice
        return set(rolled)

    assert len(dice(LASER) - dice("Barbarian Keelguns")) == 3
    assert dice("Barbarian Keelguns") < dice(LASER)


@pytest.mark.parametrize(
    ("cells", "more", "place"),
    [
        ({"admiral": 495}, "", "Units!E2"),
        ({"weapons": "Swarm"}, "[Weapons]\nName | Mode | To hit\nSwarm | DF | 495", "Orders!C2"),
    ],
)
def test_a_pool_over_the_limit_is_a_problem_that_names_a_cell(cells, more, place):
    with pytest.raises(Refusal, match=f"^{place}: .*limit of 500 dice"):
        fight([red(**cells), blue()], [direct()], more=more)
