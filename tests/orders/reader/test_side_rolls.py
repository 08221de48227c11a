"""Dice that stand apart from their orders, or belong to none."""

import pytest

from tests.orders.reader.battles import BATTLES, post
from tests.reading import read

IN_FLIGHT = """
    [Missiles in flight]
    Launcher | Number | Target | Weapon
    Corvid | 1 | Basilisk | Missiles
    Basilisk | 1 | Corvid | Missiles
    Grim Tally | 1 | Corvid | Missiles
"""


def with_missiles(text):
    return read("solaris", BATTLES["solaris"].rstrip() + IN_FLIGHT, text, owner="Ines")


@pytest.mark.parametrize(
    "text",
    [
        "The missile that Corvid launched last turn rolls 64, with 3 for damage.",
        "Left over from the previous turn: the second roll for my missile is 64, damage 3.",
        "For the missile that she already has in flight I rolled 64, and 3 for its damage.",
    ],
)
def test_a_missile_in_flight_is_rolled_for_now_though_it_was_fired_before(text):
    assert with_missiles(text).sure == ["Corvid | Roll | Missile | 64 3"]


def test_the_roll_that_launched_a_missile_is_a_recap():
    assert with_missiles("Last turn Corvid fired missiles at Basilisk (rolled 64).").sure == []


@pytest.mark.parametrize(
    "text", ["I forgot Marigold's repair roll, it's a 2.", "If nobody hits her, Marigold's repair roll is 2."]
)
def test_a_repair_roll_may_be_wrapped_in_talk(text):
    assert post(text, "solaris").sure == ["Marigold | Roll | Repair | 2"]


@pytest.mark.parametrize(
    "text",
    [
        "Initiative time! Corvid got a 6, Marigold got a 2.",
        "For initiative I have thrown a 6 for Corvid and a 2 for Marigold.",
    ],
)
def test_each_unit_gets_its_own_initiative(text):
    assert post(text, "fleet").sure == ["Corvid | Roll | Initiative | 6", "Marigold | Roll | Initiative | 2"]


@pytest.mark.parametrize("words", ["the one Tally fired", "the missile that Tally launched"])
def test_a_missile_may_be_known_by_who_fired_it(words):
    assert with_missiles(f"Marigold shoots down {words}.").sure == ["Marigold | Intercept | Grim Tally"]


@pytest.mark.parametrize(
    "dice",
    [
        "(Rolled 81 and 6 for the ram, 35 for the flank.)",
        "Ram: 1d100 ⇒ 81, 1d10 ⇒ 6\nFlank: 1d100 ⇒ 35",
        "Marigold: 1d100 => 35\nCorvid: 1d100 => 81, 1d10 => 6",
        "9:14, Today: Ines rolled 35 using 1d100. Marigold flank.\n"
        "9:15, Today: Ines rolled 81 using 1d100. Corvid to hit.\n"
        "9:15, Today: Ines rolled 8 using 1d10+2 with rolls of 6. Corvid damage.",
        "Corvid: 1d100 (81), 1d10+2 (6+2 = 8)\nMarigold: 1d100: 35",
        "Corvid: (1d100)[81] (1d10+2)[6][8]\nMarigold: [roll]35[/roll]1-100",
    ],
)
def test_dice_find_their_orders_by_their_labels(dice):
    read = post(f"Corvid rams Basilisk. Marigold flanks.\n{dice}", "solaris")
    assert read.sure == ["Corvid | Ram | Basilisk | 81 6", "Marigold | Flank | 35"]


def test_dice_for_that_are_for_the_last_order():
    read = post("Corvid rams Basilisk. Marigold flanks. For that I rolled 35.", "solaris")
    assert read.sure == ["Corvid | Ram | Basilisk", "Marigold | Flank | 35"]


def test_dice_beside_story_still_fit_either_order():
    read = post("Corvid rams Basilisk and Marigold flanks.\nI rolled 35 for one of them and then ran.", "solaris")
    assert "could be for" in read.questions[0]


@pytest.mark.parametrize(
    "dice",
    [
        "Pool = 5 + 2 - 3 = 4: 9, 2, 7, 7",
        "My lucky numbers are 9, 2, 7 and 7.",
        "(DF 3 + 1 of the admiral) rolled 9, 2, 7, 7",
        "".join(f'[roll range="1-10"]{face}[/roll]' for face in (9, 2, 7, 7)),
    ],
)
def test_a_pool_has_all_of_its_dice_and_none_of_the_sums(dice):
    assert post(f"Corvid direct fires at Basilisk. {dice}", "fleet").sure == [
        "Corvid | Direct fire | Basilisk | 9 2 7 7"
    ]


@pytest.mark.parametrize(
    "dice",
    [
        "Ines rolled 1d100 and got a total of 78:\nInes rolled 1d10 and got a total of 7:",
        "[dice]1d100 = 78[/dice] [dice]1d10 = 7[/dice]",
        "🎲 78 💥 7",
    ],
)
def test_a_rollers_lines_are_for_the_attack_above_them(dice):
    read = post(f"Corvid attacks Basilisk with lasers.\n{dice}", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | Lasers | 78 7"]


def test_a_pool_that_is_given_only_as_a_total_is_a_question():
    read = post("Corvid: direct fire at Basilisk\nInes rolled 7d10 and got a total of 38", "fleet")
    assert read.orders == []
    assert "total" in read.questions[0]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid and Marigold flank (45, 88)",
        "Corvid and Marigold flank.\nCorvid and Marigold respectively: 45, 88",
        "Corvid and Marigold flank. 45 for Corvid, 88 for Marigold.",
    ],
)
def test_units_that_are_named_together_get_a_die_each(text):
    assert post(text, "solaris").sure == ["Corvid | Flank | 45", "Marigold | Flank | 88"]


@pytest.mark.parametrize(
    "dice",
    [
        "[roll]1d100[/roll] = 78\n[roll]1d10+2[/roll] = 9 (7+2)",
        '[quote="Dice Roller"]Ines rolled 1d100 and got a total of 78: (78)[/quote]\n'
        '[quote="Dice Roller"]Ines rolled 1d10+2 and got a total of 9: (7)[/quote]',
        "rolled 78\n7 damage",
        "1d100 = 78 + 1d10 = 7",
    ],
)
def test_dice_in_tags_quotations_and_lines_of_their_own_are_not_lost(dice):
    read = post(f"Corvid attacks Basilisk with lasers.\n{dice}", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | Lasers | 78 7"]


@pytest.mark.parametrize(
    "remark",
    [
        "Last turn I rolled a 3.",
        "Please roll better than 12 this time.",
        "You rolled 95 last time, so unfair.",
        "Tobias rolled a 95?!",
    ],
)
def test_talk_of_other_dice_gives_an_order_none(remark):
    assert post(f"Corvid: lasers at Basilisk. {remark}", "solaris").sure == ["Corvid | Attack | Basilisk | Lasers"]


@pytest.mark.parametrize(("shown", "face"), [(2, 2), (12, 10)])
def test_a_number_that_only_a_face_or_only_a_total_could_be_is_read_so(shown, face):
    read = post(f"Corvid: lasers at Basilisk (1d100)[72] (1d10+2)[{shown}]", "solaris")
    assert read.sure == [f"Corvid | Attack | Basilisk | Lasers | 72 {face}"]


def test_a_number_that_may_be_a_face_or_a_total_is_a_question():
    assert "or the total" in post("Corvid: lasers at Basilisk (1d100)[72] (1d10+2)[6]", "solaris").questions[0]
