import pytest

from gmsheets.core.speech import Draft, Roll
from gmsheets.rulesets.fleet.read_dice import enter_dice
from tests.reading import read
from tests.tabletop import set_up

BATTLE = """
[Units]
Name | Side | Type | Hex | Weapons
Bastion | Blue | Battleship Strike Group | E5 | Phase Laser Array, Heavy Standard Missiles
Heron | Blue | Cruiser Task Force | D5 | 2 Laser Array Battery
Egret | Blue | Cruiser Task Force | D6 | Laser Array Battery, Standard Missile Cells
Ferret | Blue | Scout Flotilla | F5 | Light Laser Battery
Quiver | Blue | Missile Task Force | B2 | Standard Missile Cells
Aviary | Blue | Carrier Task Force | B3 | Spartanian Assault Fighters
Gorgon | Red | Battleship Strike Group | E7
Viper | Red | Cruiser Task Force | L9
"""


def reading(post, battle=BATTLE):
    return read("fleet", battle, post, owner="Blue")


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: move to c5", ["Heron | Move | C5"]),
        ("Heron: direct fire at Gorgon", ["Heron | Direct fire | Gorgon"]),
        ("Egret: indirect fire at Viper", ["Egret | Indirect fire | Viper"]),
        ("Heron: reform", ["Heron | Reform"]),
        ("Ferret: shoot and scoot to D9", ["Ferret | Shoot and scoot | D9"]),
        ("Heron: data link with Egret", ["Heron | Data-link | Egret"]),
        ("Aviary: formation strike on Viper", ["Aviary | Formation strike | Viper"]),
        ("Quiver: alpha strike", ["Quiver | Alpha strike"]),
        ("Bastion: all power to the deflectors!", ["Bastion | All power to deflectors"]),
        ("Bastion: intensify forward firepower", ["Bastion | Intensify forward firepower"]),
        ("Heron: hold", ["Heron | Hold"]),
    ],
)
def test_each_action_is_read_in_the_rulebooks_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron steams to D7 and opens fire on Gorgon.", ["Heron | Move | D7", "Heron | Direct fire | Gorgon"]),
        ("Bastion regroups.", ["Bastion | Reform"]),
        ("Bastion reorganises.", ["Bastion | Reform"]),
        ("Bastion doubles her shields.", ["Bastion | All power to deflectors"]),
        ("Egret shares targeting data with Heron.", ["Egret | Data-link | Heron"]),
        ("Egret and Heron link up.", ["Egret | Data-link | Heron", "Heron | Hold"]),
        ("Egret links with Heron. Heron links with Egret.", ["Egret | Data-link | Heron"]),
        (
            "Quiver: alpha strike and launch missiles at Viper",
            ["Quiver | Alpha strike", "Quiver | Indirect fire | Viper"],
        ),
        ("Quiver alpha strikes Viper.", ["Quiver | Alpha strike", "Quiver | Indirect fire | Viper"]),
        (
            "Bastion intensifies forward firepower and hits Gorgon.",
            ["Bastion | Intensify forward firepower", "Bastion | Direct fire | Gorgon"],
        ),
    ],
)
def test_each_action_is_read_in_everyday_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Egret fires lasers at Gorgon.", ["Egret | Direct fire | Gorgon"]),
        ("Egret fires missiles at Gorgon.", ["Egret | Indirect fire | Gorgon"]),
        ("Egret fires everything except missiles at Gorgon.", ["Egret | Direct fire | Gorgon"]),
        ("Aviary sends her fighters at Viper.", ["Aviary | Indirect fire | Viper"]),
        ("Egret attacks Viper.", ["Egret | Indirect fire | Viper"]),
        ("Heron attacks Gorgon.", ["Heron | Direct fire | Gorgon"]),
        ("Egret moves to E7 and attacks Gorgon.", ["Egret | Move | E7", "Egret | Direct fire | Gorgon"]),
        ("Heron fires at the unit in E7.", ["Heron | Direct fire | Gorgon"]),
    ],
)
def test_the_weapon_or_the_range_tells_the_kind_of_fire(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: D5 > D6 > C7", ["Heron | Move | C7"]),
        ("Heron moves to C7 via D6.", ["Heron | Move | C7"]),
        ("Heron moves 2 hexes south to D7.", ["Heron | Move | D7"]),
        ("Heron moves to D5.", ["Heron | Hold"]),
    ],
)
def test_a_move_ends_on_its_last_hex(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves 2 hexes north.", ["Heron | Move | D3"]),
        ("Heron moves south three hexes.", ["Heron | Move | D8"]),
        ("Heron moves one hex north-east.", ["Heron | Move | E5"]),
        ("Heron moves one hex south-west.", ["Heron | Move | C6"]),
        ("Bastion moves one hex north-west.", ["Bastion | Move | D4"]),
        ("Bastion moves 2 hexes southeast.", ["Bastion | Move | G6"]),
    ],
)
def test_a_straight_run_is_counted_out_on_columns_that_sit_half_a_hex_apart(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Ferret: move to c5, then scoot to D9", ["Ferret | Move | C5", "Ferret | Shoot and scoot | D9"]),
        (
            "Ferret fires at Gorgon, then falls back to F2.",
            ["Ferret | Direct fire | Gorgon", "Ferret | Shoot and scoot | F2"],
        ),
        (
            "Ferret moves to F6, fires at Gorgon and moves to F2.",
            ["Ferret | Move | F6", "Ferret | Direct fire | Gorgon", "Ferret | Shoot and scoot | F2"],
        ),
    ],
)
def test_a_scouts_move_after_its_attack_is_a_scoot(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: direct fire at Gorgon, rolled 7 8 2", ["Heron | Direct fire | Gorgon | 7 8 2"]),
        ("Aviary: formation strike on Viper, rolled 9", ["Aviary | Formation strike | Viper | 9"]),
        ("Bastion: initiative 7", ["Bastion | Roll | Initiative | 7"]),
        ("Bastion: morale 3", ["Bastion | Roll | Morale | 3"]),
        ("Initiative: Heron 7, Egret 3", ["Heron | Roll | Initiative | 7", "Egret | Roll | Initiative | 3"]),
    ],
)
def test_dice_go_where_the_rules_look_for_them(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Egret attacks Gorgon.", "Is this direct or indirect fire? At 1 hex it"),
        ("Egret: direct fire at Gorgon with missiles", "That weapon is not for direct fire"),
        ("Heron fires missiles at Gorgon.", "Heron carries no 'missiles'"),
        ("Egret fires lasers at Gorgon and missiles at Viper.", "only one of Gorgon or Viper"),
        ("Heron fires on Gorgon and then moves to D4.", "only a scout can move afterwards"),
        ("Heron fires on Gorgon and moves to D2.", "from D2 Gorgon is out of range"),
        ("Heron moves toward D9.", "Does Heron go all the way to D9?"),
        ("Heron moves north.", "It names no hex"),
        ("Quiver moves 3 hexes north.", "That would leave the map"),
        ("Ferret: shoot and scoot", "Where does Ferret's second move end?"),
        ("Heron: data link", "It names no cruiser to link with"),
        ("Heron: direct fire at Gorgon, rolled 7", "an attack rolls a pool"),
        ("Heron: direct fire at Gorgon, 3d6: 1 4 6", "These are not all d10s"),
        ("Egret: direct fire at Gorgon, 3d10: 1 4 6, 3d10: 2 5 9", "more dice here than the order takes"),
        ("Bastion: initiative 2d10: 7 4", "Initiative takes one die"),
    ],
)
def test_a_doubtful_order_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


def test_sorted_dice_cannot_be_shared_between_two_weapons():
    attack = Draft("Heron", "Direct fire", "Gorgon")
    enter_dice(set_up("fleet", BATTLE).state, attack, [Roll((9, 8, 8, 5, 2, 1), sides=10, is_sorted=True)])
    assert "The bot sorted these dice" in attack.question


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves south 3", ["Heron | Move | D8"]),
        ("Heron: direct fire at Gorgon. 4 dice: 1, 7, 9, 5", ["Heron | Direct fire | Gorgon | 1 7 9 5"]),
        ("Initiative\nHeron: 8\nEgret: 3", ["Heron | Roll | Initiative | 8", "Egret | Roll | Initiative | 3"]),
        (
            "Ferret to F6, shoots Gorgon, back to F5",
            ["Ferret | Move | F6", "Ferret | Direct fire | Gorgon", "Ferret | Shoot and scoot | F5"],
        ),
        (
            "Heron, linked with Egret, fires direct at Gorgon",
            ["Heron | Data-link | Egret", "Heron | Direct fire | Gorgon"],
        ),
    ],
)
def test_a_number_or_a_hex_is_read_by_its_company(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Heron DF Gorgon. Egret moves to D7 and does likewise.",
            ["Heron | Direct fire | Gorgon", "Egret | Move | D7", "Egret | Direct fire | Gorgon"],
        )
    ],
)
def test_a_unit_may_move_and_then_copy_another(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize("post", ["Ferret has a cheeky little dig at the Gorgon and scoots off to H3"])
def test_an_unknown_verb_beside_a_known_one_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Heron to D4, Egret to D7, all DF Gorgon",
            ["Heron | Move | D4", "Egret | Move | D7", "Heron | Direct fire | Gorgon", "Egret | Direct fire | Gorgon"],
        )
    ],
)
def test_all_may_mean_the_units_that_have_just_had_orders(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post",
    [
        "Heron moves to D4 and fires",
        "Heron moves to D4 and attacks the nearest enemy",
        "Heron DF Gorgon and moves away",
        "Heron to D4, followed by Egret",
        "All three DF Gorgon",
        "Bastion uses her special and DF Gorgon",
    ],
)
def test_half_an_order_beside_a_whole_one_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Heron goes to D4 and Egret to D7, and each of them DFs Gorgon",
            ["Heron | Move | D4", "Egret | Move | D7", "Heron | Direct fire | Gorgon", "Egret | Direct fire | Gorgon"],
        )
    ],
)
def test_each_of_them_is_every_unit_in_the_line(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize("post", ["Heron goes to D4, Egret goes to D7, and they DF Gorgon"])
def test_they_after_two_ships_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Deflectors are on cooldown.\nEgret moves to D7 and keeps up the indirect fire on Viper.",
            ["Egret | Move | D7", "Egret | Indirect fire | Viper"],
        )
    ],
)
def test_an_ability_that_is_only_described_is_no_order(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Indirect fire on Viper: Quiver (with alpha strike), Egret",
            ["Quiver | Alpha strike", "Quiver | Indirect fire | Viper", "Egret | Indirect fire | Viper"],
        )
    ],
)
def test_an_ability_in_brackets_is_for_the_unit_beside_it(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Heron to D4\nEgret to D7\nDF Gorgon with both",
            ["Heron | Move | D4", "Egret | Move | D7", "Heron | Direct fire | Gorgon", "Egret | Direct fire | Gorgon"],
        ),
        ("Heron to D4. Egret sticks with her.", ["Heron | Move | D4", "Egret | Move | D4"]),
    ],
)
def test_units_may_act_together_by_a_pronoun(post, orders):
    assert reading(post).sure == orders
