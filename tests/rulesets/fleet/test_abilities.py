import pytest

from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    MISSILE,
    SCOUT,
    blue,
    direct,
    dv,
    fight,
    holds,
    indirect,
    order,
    pools,
    red,
    warnings,
)

DEFLECTORS = "All power to deflectors"
INTENSIFY = "Intensify forward firepower"
ABILITIES = [  # the type that has it, its target, and the first turn after turn 1 on which it is ready again
    ("Shoot and scoot", SCOUT, "E6", 4),
    ("Data-link", CRUISER, "Friend", 5),
    ("Formation strike", CARRIER, "Blue", None),
    ("Alpha strike", MISSILE, "", None),
    (DEFLECTORS, BATTLESHIP, "", 5),
    (INTENSIFY, BATTLESHIP, "", 5),
]
each_ability = pytest.mark.parametrize(("ability", "type", "target", "again"), ABILITIES)


def fleets(type):
    return [red(type), red(name="Friend"), blue()]


@each_ability
def test_an_ability_waits_out_its_cooldown_and_a_void_try_costs_nothing(ability, type, target, again):
    table = fight(fleets(type), [order(ability, target, turn=turn) for turn in range(1, 7)])
    assert table.void == [(turn, "Red") for turn in range(2, 7) if turn != again]


@each_ability
def test_only_its_type_may_order_an_ability(ability, type, target, again):
    types = (SCOUT, CRUISER, CARRIER, MISSILE, BATTLESHIP)
    assert [each for each in types if not fight(fleets(each), [order(ability, target)]).void] == [type]


@each_ability
def test_a_second_use_in_one_turn_is_void(ability, type, target, again):
    assert fight(fleets(type), [order(ability, target)] * 2).void == [(1, "Red")]


@each_ability
def test_the_gm_may_waive_a_cooldown(ability, type, target, again):
    table = fight(fleets(type), [order(ability, target), order(ability, target, turn=2, override="Yes")])
    assert not table.void
    assert "The GM allowed" in table.text


def test_the_roster_shows_each_cooldown_and_what_is_ready():
    unit = fight([red(BATTLESHIP)], [order(DEFLECTORS), *holds(2)])["Red"]
    assert (unit.deflectors_cooldown, unit.intensify_cooldown, unit.ready) == (2, None, INTENSIFY)


def test_a_cooldown_that_the_gm_types_is_obeyed():
    table = fight([red(BATTLESHIP, intensify_cooldown=1)], [order(INTENSIFY), order(INTENSIFY, turn=2)])
    assert table.void == [(1, "Red")]


def test_shoot_and_scoot_is_a_second_full_move_after_firing():
    orders = [order("Shoot and scoot", "E17"), direct(), order("Move", "E11")]
    table = fight([red(SCOUT), blue(hex="F12")], orders)
    assert (table.void, pools(table), str(table["Red"].hex)) == ([], [3], "E17")


def test_a_scoot_that_is_too_long_is_void_and_starts_no_cooldown():
    table = fight([red(SCOUT)], [order("Shoot and scoot", "E12")])
    assert (table.void, table["Red"].ready) == ([(1, "Red")], "Shoot and scoot")


def test_deflectors_double_both_defences_with_capabilities_before_eccm():
    target = blue(BATTLESHIP, capabilities="ECM, Regenium Armor")
    raised = order(DEFLECTORS, unit="Blue")
    assert dv(red(capabilities="ECCM"), target, indirect(), raised) == (5 + 3) * 2 - 2
    assert dv(red(), target, direct(), raised) == (6 + 6) * 2
    assert dv(red(), target, direct(turn=2), raised) == 6 + 6


@pytest.mark.parametrize(
    ("type", "ability", "fire", "rating", "other", "other_rating"),
    [(BATTLESHIP, INTENSIFY, direct, 7, indirect, 6), (MISSILE, "Alpha strike", indirect, 6, direct, 3)],
)
def test_intensify_and_alpha_strike_double_one_ratings_dice_and_nothing_else(
    type, ability, fire, rating, other, other_rating
):
    units = [red(type, admiral=1), blue(SCOUT)]
    table = fight(units, [fire(roll="7 7"), order(ability)])
    assert (pools(table), table["Blue"].hp, table.warnings) == ([2 * rating + 1], 60 - rating, [])
    table = fight(units, [other(), order(ability)])
    assert pools(table) == [other_rating + 1]
    assert "makes no attack by itself" in warnings(table)[0]


@pytest.mark.parametrize(("roll", "integrity"), [("4 5", 7), ("3 5", 13), ("1 10", 13)])
def test_a_formation_strike_halves_integrity_if_the_attacker_rolls_higher(roll, integrity):
    table = fight(
        [red(CARRIER, admiral=3), blue(admiral=1, integrity=13)], [order("Formation strike", "Blue", roll=roll)]
    )
    assert (table["Blue"].integrity, table["Blue"].hp, table["Red"].formation_strike_used) == (integrity, 100, True)


@pytest.mark.parametrize(("hexes", "legal"), [(0, False), (1, True), (12, True), (13, False)])
def test_a_formation_strike_reaches_1_to_12_hexes(hexes, legal):
    assert (not fight([red(CARRIER), blue(hex=f"E{5 + hexes}")], [order("Formation strike", "Blue")]).void) == legal


def test_a_formation_strike_is_an_attack_that_spends_no_ammo_and_meets_no_interceptor():
    strike = order("Formation strike", "Blue", unit="Nest")
    target = blue(bracketing=2, capabilities="Interceptors")
    nest = red(CARRIER, "Nest", admiral=99)
    table = fight([nest, target], [strike, indirect(unit="Nest")])
    assert (table.void, table["Nest"].ammo) == ([(1, "Nest")], 12)
    assert (table["Blue"].bracketing, table["Blue"].interceptors) == (0, 3)
    assert dv(red(), target, direct(), strike, units=[nest]) == 2
