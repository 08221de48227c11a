import pytest

from gmsheets.core.problems import Refusal
from tests.tabletop import play

SHIPS = """
[Ships]
Name | Side | Type | Tech | Status | Criticals
Sabre | Blue | Cruiser | 1
Moth | Blue | Fighter
Owl | Blue | Bomber
Keep | Red | Battleship
Skiff | Red | Frigate
Flea | Red | Fighter
Hulk | Red | Cruiser | | Derelict
Gone | Red | Cruiser | | Retreated
Blind | Red | Cruiser | | | Bridge
"""


def fight(orders, more=""):
    return play("solaris", f"{SHIPS}{more}\n[Orders]\nUnit | Action | Target | With | Roll | Override\n{orders}")


@pytest.mark.parametrize(
    ("weapon", "roll", "sp"),
    [
        ("Lasers", "40", 20),
        ("Lasers", "41 2", 17),
        ("Mass Drivers", "60", 20),
        ("mass driver", "61 4", 15),
        ("", "41 1", 18),
    ],
)
def test_an_attack_hits_only_on_a_roll_over_its_weapons_number(weapon, roll, sp):
    assert fight(f"Sabre | Attack | Keep | {weapon} | {roll}")["Keep"].sp == sp


@pytest.mark.parametrize(
    ("attacker", "weapon", "targets"),
    [
        ("Sabre", "Lasers", {"Keep", "Skiff", "Flea"}),
        ("Sabre", "Missiles", {"Keep", "Skiff"}),
        ("Sabre", "Mass Drivers", {"Keep"}),
        ("Sabre", "Short Range Missiles", set()),
        ("Owl", "Short Range Missiles", {"Keep", "Skiff"}),
        ("Owl", "Missiles", set()),
        ("Moth", "Mass Drivers", set()),
    ],
)
def test_a_ship_fires_what_it_carries_at_what_is_big_enough(attacker, weapon, targets):
    legal = {name for name in ("Keep", "Skiff", "Flea") if not fight(f"{attacker} | Attack | {name} | {weapon}").void}
    assert legal == targets


@pytest.mark.parametrize("target", ["Sabre", "Moth", "Hulk", "Gone", "Blind"])
def test_friends_and_ships_out_of_the_fight_cannot_be_attacked_even_by_override(target):
    assert fight(f"Sabre | Attack | {target} | | | Yes").void == [(1, "Sabre")]


@pytest.mark.parametrize("ship", ["Hulk", "Gone", "Blind"])
def test_a_ship_out_of_the_fight_can_only_hold(ship):
    assert fight(f"{ship} | Attack | Sabre | | | Yes").void == [(1, ship)]
    assert fight(f"{ship} | Hold").void == []


def test_a_ships_first_legal_order_is_its_one_action():
    table = fight(
        "Sabre | Hold\nSabre | Attack | Hulk\nSabre | Attack | Keep | | 50 2\nSabre | Attack | Skiff | | 50 2"
    )
    assert (table["Keep"].sp, table["Skiff"].sp) == (17, 5)
    assert table.void == [(1, "Sabre"), (1, "Sabre")]


def test_the_gm_can_allow_a_second_action_and_the_post_says_so():
    table = fight("Sabre | Attack | Keep | | 50 1\nSabre | Attack | Keep | | 50 2 | Yes")
    assert table["Keep"].sp == 20 - 2 - 3
    assert "The GM allowed Sabre's Attack (Keep), although Sabre has had its one action" in table.text


def test_a_bombers_missiles_land_on_one_roll():
    assert fight("Owl | Attack | Keep | Short Range Missiles | 41 1")["Keep"].sp == 15


def test_a_damage_die_that_is_not_on_the_die_stops_the_turn():
    with pytest.raises(Refusal, match="7 is not on a d6"):
        fight("Sabre | Attack | Keep | Lasers | 50 7")


BOMBS = """
Mortar | Blue | Monitor
[Ship types]
Name | SP | Weapons
Monitor | 12 | Area Bombs
[Weapons]
Name | Damage | To hit | Smallest target | Mitigation
Area Bombs | {} | >75 | All | PRP & DEF
"""


@pytest.mark.parametrize(("roll", "sp"), [("75", 20), ("76 4 3", 15), ("76 1 1", 20)])
def test_a_gm_can_add_a_weapon_and_a_type(roll, sp):
    table = fight(f"Mortar | Attack | Keep | Area Bomb | {roll}", BOMBS.format("2 d4 - 2"))
    assert (table["Mortar"].sp, table["Keep"].sp, table.void) == (12, sp, [])


@pytest.mark.parametrize("damage", ["lots", "0d6", "1d0", "1d101", "1d6+", "1d6 2"])
def test_damage_that_is_no_roll_of_dice_is_refused_with_its_cell(damage):
    with pytest.raises(Refusal, match="Weapons!B2"):
        fight("Mortar | Hold", BOMBS.format(damage))
