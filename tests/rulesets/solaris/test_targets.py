import pytest

from gmsheets.core.dice import Seeded, derive
from gmsheets.core.referee import play_attempt
from gmsheets.core.wording import words
from gmsheets.rulesets.solaris.tables import MISSILES
from tests.tabletop import SEED, play, set_up

BATTLE = """
[Ship types]
Name | SP | Weapons | Targets
Dreadnought | 30 | Lasers, Missiles | 3
[Ships]
Name | Side | Type | Max SP | ATK | Targets | Flank bonus
Anvil | Red | Battleship | | | 2
Hydra | Red | Dreadnought | | 2 | | Yes
Sloth | Red | Dreadnought | | | 1
Lance | Blue | Cruiser | 20
Pike | Blue | Cruiser | 20
Spear | Blue | Cruiser | 20
Gnat | Blue | Fighter
Hulk | Blue | Cruiser
[Settings]
Setting | Value
Repair in combat | No
[Orders]
Turn | Unit | Action | Target | With | Roll | Count | Otherwise | Repeat | Override
1 | Hulk | Damage | | | | 8
"""
SALVO = "1 | Anvil | Attack | Lance | Missiles | 99\n1 | Anvil | Attack | Pike | Missiles | 99\n"


def fight(orders):
    return play("solaris", BATTLE + orders)


def losses(table):
    return [20 - table[name].sp for name in ("Lance", "Pike", "Spear")]


@pytest.mark.parametrize(("ship", "lost"), [("Anvil", [1, 2, 0]), ("Hydra", [1 + 2, 2, 3]), ("Sloth", [1, 0, 0])])
def test_a_ship_has_its_own_targets_or_its_types_and_a_flank_bonus_goes_to_the_first(ship, lost):
    rows = (f"1 | {ship} | Attack | {name} | | 41 {die}" for die, name in enumerate(("Lance", "Pike", "Spear"), 1))
    table = fight("\n".join(rows))
    assert (losses(table), len(table.void)) == (lost, lost.count(0))


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Attack | Lance", "Attack | Lance", "Anvil has already attacked Lance this turn"),
        ("Attack | Lance", "Defend", "Anvil has had its one action"),
        ("Defend", "Attack | Lance", "Anvil has had its one action"),
    ],
)
def test_its_attacks_are_at_different_ships_and_are_its_one_action(first, second, reason):
    table = fight(f"1 | Anvil | {first}\n1 | Anvil | {second}")
    assert table.void == [(1, "Anvil")]
    assert reason in table.text


def test_an_override_allows_one_more():
    extra = "1 | Anvil | Attack | Lance | | 41 3 | | | | Yes"
    table = fight(f"1 | Anvil | Attack | Lance | | 41 1\n1 | Anvil | Attack | Pike | | 41 2\n{extra}")
    assert (losses(table), table.void) == ([4, 2, 0], [])


@pytest.mark.parametrize("first", ["Lance", "Spear", "Hulk"])
def test_the_second_attacks_die_is_the_same_whatever_becomes_of_the_first(first):
    table = fight(f"1 | Anvil | Attack | {first}\n1 | Anvil | Attack | Pike")
    assert f"attacks Pike with Lasers, d100 {derive(SEED, 1, 'anvil', 'Attack 2', 1, 100)} " in table.text


def test_otherwise_passes_over_a_lost_ship_and_one_already_attacked_with_the_players_dice():
    table = fight("1 | Anvil | Attack | Lance | | 41 1\n1 | Anvil | Attack | Hulk | | 41 4 | | Lance, Spear")
    assert (losses(table), table.void) == ([1, 0, 4], [])


def test_standing_attacks_go_on_together_and_through_a_fleet_retreat():
    standing = "\n".join(f"1 | Anvil | Attack | {name} | | 1 | | | Yes" for name in ("Pike", "Lance"))
    table = fight(f"{standing}\n2 | Anvil | Fleet retreat")
    assert [event.target for event in table.reports[1].events if event.kind == "Attack"] == ["Pike", "Lance"]


@pytest.mark.parametrize(
    "rolls",
    [
        ["| Missile | 41 42 1 5"],
        ["| Missile | 41 1", "| Missile | 42 5"],
        ["Pike | Missile | 42 5", "Lance | Missile | 41 1"],
        ["Pike | Missile | 42 5", "| Missile | 41 1"],
        ["| Missile | 41 42", "Pike | Missile damage | 5", "| Missile damage | 1"],
    ],
)
def test_each_missile_of_a_salvo_gets_its_own_dice(rolls):
    table = fight(SALVO + "\n".join(f"2 | Anvil | Roll | {each}" for each in rolls))
    assert (losses(table), table.warnings) == ([1 + 4, 5 + 4, 0], [])


@pytest.mark.parametrize(("number", "lost"), [("", [0, 5, 0]), (2, [5, 0, 0]), (3, [0, 5, 0])])
def test_an_interception_takes_the_first_missile_or_the_one_with_its_number(number, lost):
    rolls = "2 | Anvil | Roll | Lance | Missile | 41 1\n2 | Anvil | Roll | Pike | Missile | 41 1"
    table = fight(f"{SALVO}2 | Gnat | Intercept | Anvil | | 41 | {number}\n{rolls}")
    assert (losses(table), table.state.rows(MISSILES)) == (lost, [])


def test_the_status_gives_targets_and_tells_a_launchers_missiles_apart():
    notes = [
        words(row.note) for table in fight(SALVO).reports[0].tables for row in table.rows if row.cells[0] == "Anvil"
    ]
    assert notes == ["Attacks up to 2 targets", "Missile #1", "Missile #2"]


def test_damage_is_owed_for_each_hit_until_a_row_pays_for_that_one():
    hits = "1 | Anvil | Attack | Lance | | 41\n1 | Anvil | Attack | Pike | | 41\n"

    def owed(orders):
        table = set_up("solaris", BATTLE + orders)
        events = play_attempt(table.ruleset, table.state, table.orders, 1, Seeded(SEED)).events
        return [words(event.fact) for event in events if (event.kind, event.unit) == ("Owed", "Anvil")]

    on_lance = "Anvil: d6 damage, for its Lasers on Lance."
    on_pike = "Anvil: d6 damage, for its Lasers on Pike."
    assert owed(hits) == [on_lance, on_pike]
    assert owed(f"{hits}1 | Anvil | Roll | | Damage | 2") == [on_pike]
    assert owed(f"{hits}1 | Anvil | Roll | Pike | Damage | 2") == [on_lance]
    assert losses(fight(f"{hits}1 | Anvil | Roll | Pike | Damage | 2\n1 | Anvil | Roll | | Damage | 5")) == [5, 2, 0]


def test_for_the_odds_a_ship_attacks_as_many_of_the_weakest_as_it_may():
    table = fight("1 | Pike | Damage | | | | 1")
    assert [order.target for order in table.ruleset.policy(table.state, 2) if order.unit == "Anvil"] == ["Gnat", "Pike"]
