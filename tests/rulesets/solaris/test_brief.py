from gmsheets.core.wording import words
from tests.tabletop import play

BATTLE = """
[Ships]
Name | Side | Type | ATK | DEF | PRP | Population
Foil | Blue | Cruiser | 2 | | 5
Sabre | Blue | Cruiser
Keep | Red | Battleship | | 2 | | 1000
[Orders]
Unit | Action | Target | With | Roll
Foil | Flank | | | 51
Sabre | Attack | Keep | Mass Drivers | 99 9
Keep | Defend
Keep | Roll | | Critical | 5
Keep | Roll | | Population | 10
"""


def test_a_brief_turn_gives_each_outcome_without_dice_or_arithmetic():
    assert [words(event.fact, brief=True) for event in play("solaris", BATTLE).events] == [
        "Foil flanks: next attack +2.",
        "Sabre fires Mass Drivers at Keep: hit.",
        "Keep defends with DEF 3.",
        "Keep takes 6 from Sabre: SP 20 -> 14.",
        "Keep takes a critical: Living Quarters. Population 1,000 -> 900.",
    ]
