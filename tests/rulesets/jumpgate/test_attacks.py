"""Foe is 900 m long, so it has 900 hull and 225 shields. Ark is Heavy, and jams within 2."""

import pytest

from gmsheets.core.problems import Refusal
from tests.rulesets.jumpgate.setting import logged, play, post

SHIPS = """
    Ark | Ada | 2000 | D4
    Barge | Ben | 300 | A1
    Foe | Zed | 900 | K4
    Close | Zed | 900 | F4
    Far | Zed | 900 | D4 | | | Twin
    Gone | Zed | 900 | | | | Home | Hyperspace
"""
GROUPS = "A | Ada | 6 | | Ark\nY | Zed | 8 | | Foe\nZ | Zed | 12 | K5"
ARMIES = "[Ground forces]\nName | Player | System | Square\nArmy | Ada | Home | H8\nHorde | Zed | Home | H8"


def fight(orders):
    return play(SHIPS, orders, groups=GROUPS, more=ARMIES)


def deeds(table):
    return [(tally.deed, tally.by, tally.to, tally.amount) for tally in table.reports[-1].tallies]


def test_an_attack_takes_shields_and_then_hull_and_names_the_attacker():
    table = fight("1 | 0 | Ark | Attack | Foe | heavy lasers | 300")
    assert "Ark attacks Foe with heavy lasers for 300 damage: shields 225 -> 0, hull 900 -> 825." in table.text
    assert logged(table, "Distress call") == ["Foe"]
    assert table.reports[0].tallies == [("damage", "Ark", "Foe", 300, "Ada", "Zed")]
    assert "Actions: Attack" in post(table, "Ada")
    assert "Actions: Attack" not in post(table, "Zed")


def test_a_jammed_target_cannot_call_for_help():
    table = fight("1 | 0 | Ark | Attack | Close | | 10")
    assert (logged(table, "Jammed"), logged(table, "Distress call")) == (["Close"], [])


def test_a_count_of_0_is_a_miss():
    table = fight("1 | 0 | Ark | Attack | Foe | lasers | 0")
    assert "Ark attacks Foe with lasers and misses." in table.text
    assert (table["Foe"].shields, deeds(table), logged(table, "Distress call")) == (225, [], [])


def test_the_attacker_is_credited_with_a_carrier_and_its_hangar():
    table = fight("1 | 0 | Ark | Attack | Foe | | 5000")
    assert deeds(table) == [
        ("damage", "Ark", "Foe", 1125),
        ("kill", "Ark", "Foe", 1),
        ("craft", "Ark", "Y", 8),
        ("kill", "Ark", "Y", 1),
    ]
    assert "Foe is destroyed." in post(table, "Ada")


def test_an_attack_on_a_group_takes_craft():
    table = fight("1 | 0 | Ark | Attack | Z | | 5")
    assert (table["Z"].craft, deeds(table)) == (7, [("craft", "Ark", "Z", 5)])


def test_ground_forces_attack_and_are_attacked():
    table = fight("1 | 0 | Army | Attack | Horde | tanks | 40")
    assert "Army attacks Horde with tanks for 40 damage." in table.text
    assert (logged(table, "Distress call"), deeds(table)) == (["Horde"], [("damage", "Army", "Horde", 40)])


def test_a_unit_may_attack_twice_and_then_move():
    table = fight("1 | 0 | Ark | Attack | Foe | | 25\n1 | | Ark | Attack | Z | | 2\n1 | | Ark | Move | D3")
    assert (table["Foe"].shields, table["Z"].craft, table.void) == (200, 10, [])


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("Ark | Attack | Barge", "Barge is on the same side"),
        ("Ark | Attack | Far", "Ark is in Home and Far is in Twin"),
        ("Ark | Attack | Gone", "Gone is in hyperspace"),
        ("Ark | Attack | Y", "Y is docked"),
        ("A | Attack | Foe", "A is docked"),
    ],
)
def test_a_forbidden_attack_is_void_and_needs_no_count(order, reason):
    table = fight(f"1 | 0 | {order}")
    assert reason in table.text
    assert (len(table.void), deeds(table)) == (1, [])


def test_an_attack_in_a_null_post_is_void_and_needs_no_count():
    table = fight("1 | 0 | Ark | Hold\n1 | 7 | Ark | Attack | Foe")
    assert (table.void, table["Foe"].shields) == ([(1, "Ark")], 225)


@pytest.mark.parametrize(
    ("order", "problem"),
    [
        ("Foe", "Orders!G2: Count is empty. Type the damage that Ark does to Foe, or 0 for a miss."),
        ("Z | | 2.5", "Orders!G2: a fighter group has whole craft. Round the number."),
    ],
)
def test_a_legal_attack_without_a_proper_count_stops_the_turn(order, problem):
    with pytest.raises(Refusal) as refusal:
        fight(f"1 | 0 | Ark | Attack | {order}")
    assert str(refusal.value) == problem


def test_the_damage_goes_to_the_first_legal_target_in_otherwise():
    table = fight("1 | | Foe | Damage | | | 5000\n1 | 0 | Ark | Attack | Foe | | 25 | | Far, Close")
    assert "Ark's Attack switches to Close, because Foe is destroyed." in table.text
    assert (table["Close"].shields, table["Far"].shields, table.void) == (200, 225, [])


def test_an_attack_in_a_post_that_moves_fighters_is_made_once():
    table = fight("1 | 0 | Z | Move | K7\n1 | | Z | Attack | Ark | | 100")
    assert (table["Ark"].shields, logged(table, "Attack")) == (400, ["Z"])


def test_a_fighter_move_with_too_few_together_takes_its_other_square():
    table = play("", "1 | 0 | A | Move | D6 | | | | D7, E4", groups="A | Ada | 3 | D4\nB | Ada | 6 | E4")
    assert (str(table["A"].square), table.void) == ("E4", [])
