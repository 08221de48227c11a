from gmsheets.core.dice import Seeded
from gmsheets.core.referee import play_attempt
from gmsheets.core.wording import words
from tests.tabletop import SEED, play, set_up

BATTLE = """
[Ships]
Name | Side | Type | SP | PRP | Tech
Sabre | Blue | Cruiser | | 5
Foil | Blue | Cruiser | 6
Keep | Red | Battleship | | 1
[Missiles in flight]
Launcher | Number | Target | Weapon
Keep | 1 | Sabre | Missiles
[Orders]
Unit | Action | Target | With | Roll
"""


def owed(orders):
    table = set_up("solaris", BATTLE + orders)
    report = play_attempt(table.ruleset, table.state, table.orders, 1, Seeded(SEED))
    return [words(event.fact) for event in report.events if event.kind == "Owed"]


def test_the_attempt_post_lists_the_dice_that_hits_and_repairs_call_for():
    assert owed(
        "Sabre | Attack | Keep | Mass Drivers | 61\nFoil | Attack | Keep | | 40\nKeep | Roll | | Missile | 41"
    ) == [
        "Foil: d4 repair.",
        "Sabre: d10 damage, for its Mass Drivers on Keep.",
        "Sabre: d6 critical, if the volley by Red does 6 or more and leaves it any SP.",
        "Keep: d10 missile damage, for its Missiles on Sabre.",
        "Keep: d6 critical, if the volley by Blue does 6 or more and leaves it any SP.",
    ]


def test_dice_already_entered_are_not_owed():
    orders = """
        Sabre | Ram | Keep | Critical | 51 3
        Sabre | Roll | | Critical | 2
        Foil | Attack | Keep | | 41
        Foil | Roll | | Damage | 1
        Foil | Roll | | Repair | 1
        Keep | Roll | | Missile | 40
        Keep | Roll | | Critical | 2 3
        """
    assert owed(orders) == []


def test_damage_posted_after_the_attempts_leaves_the_d100s_as_gmsheets_rolled_them():
    orders = "Sabre | Attack | Keep\nSabre | Roll | | Damage | 2\nKeep | Roll | | Missile damage | 3"
    table = play("solaris", BATTLE + orders, lambda turn, unit, purpose, index, sides: sides)
    assert (table["Keep"].sp, table["Sabre"].sp) == (20 - 2, 8 - (3 + 4 - 5))
    assert [die.entered for die in table.reports[0].dice if die.sides == 100] == [False, False]
