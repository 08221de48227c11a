import pytest

from tests.orders.reader.battles import BATTLES, FIRE, IONS, post
from tests.reading import read


@pytest.mark.parametrize(
    "name", ["RSV Corvid", "rsv corvid", "Corvid", "The CORVID", "Córvid", "Old Crow", "My cruiser"]
)
def test_a_unit_answers_to_its_short_name_its_nickname_and_its_kind(name):
    assert post(f"{name}: fire at Basilisk").sure == [FIRE]


@pytest.mark.parametrize("name", ["Winter Lantern", "Lantern", "Winter", "WL", "W. Lantern", "Lant"])
def test_a_name_may_be_cut_to_a_word_a_prefix_or_its_initials(name):
    assert post(f"{name}: recharge").sure == ["RSV Winter Lantern | Recharge"]


@pytest.mark.parametrize("name", ["Ion Cannon", "ion cannons", "ions", "her ions"])
def test_a_weapon_may_be_plural_or_short(name):
    assert post(f"Corvid: fire {name} at Basilisk").sure == [IONS]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("Wren 2", [2]),
        ("Wren Two", [2]),
        ("wren2", [2]),
        ("The second Wren", [2]),
        ("Wren 1-3", [1, 2, 3]),
        ("Wrens 1 through 3", [1, 2, 3]),
        ("Wren 1 and 3", [1, 3]),
        ("Wren 1, 2, and 3", [1, 2, 3]),
        ("Wren 1/2/3", [1, 2, 3]),
        ("Wrens", [1, 2, 3]),
    ],
)
def test_numbered_units_may_be_listed_or_given_as_a_range(name, numbers):
    assert post(f"{name}: dogfight Adder").sure == [f"Wren {each} | Dogfight | Adder Squadron" for each in numbers]


def test_a_bare_number_may_stand_for_a_sister_unit():
    read = post("Wren 1 dogfights Adder, and 2 strafes Basilisk.")
    assert read.sure == ["Wren 1 | Dogfight | Adder Squadron", "Wren 2 | Strafe | Basilisk"]


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Corvud: fire at Basilisk", FIRE),
        ("Corvid: fire at Basalisk", FIRE),
        ("Corvid: fire at Grim Talley", "RSV Corvid | Fire | Grim Tally"),
        ("Corvid: fire ion canons at Basilisk", IONS),
    ],
)
def test_a_misspelling_is_a_question_with_the_likely_name_filled_in(text, guess):
    read = post(text)
    assert (read.orders, read.guesses) == ([], [guess])


def test_a_pronoun_inherits_the_doubt_about_a_misspelt_name():
    assert post("Corvud moves to Long 1. She fires at Basilisk.").orders == []


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Corvid: fire at Grim", ["Grim Tally", "Grim Harvest"]),
        ("Corvid: fire at the destroyer", ["Grim Tally", "Grim Harvest"]),
        ("My frigate: recharge", ["RSV Marigold", "RSV Winter Lantern"]),
    ],
)
def test_a_name_that_fits_two_units_is_a_question_that_names_both(text, choices):
    read = post(text)
    assert read.orders == []
    assert all(choice in read.questions[0] for choice in choices)


@pytest.mark.parametrize(
    "text", ["Wren 7: dogfight Adder", "Corvid: fire at Leviathan", "Corvid: fire railguns at Basilisk"]
)
def test_a_name_that_fits_nothing_is_a_question(text):
    read = post(text)
    assert read.orders == []
    assert read.questions


@pytest.mark.parametrize("name", ["Last Post", "Full Stop", "Will", "All In"])
def test_a_name_that_is_also_grammar_needs_no_prefix(name):
    battle = BATTLES["naval"].replace("Grim Tally", f"HMS {name}")
    orders = read("naval", battle, f"Corvid fires at the {name}, then moves to Short", owner="Ines").sure
    assert orders == [f"RSV Corvid | Fire | HMS {name}", "RSV Corvid | Move | Short"]


def test_a_range_may_be_in_roman_numerals():
    battle = BATTLES["naval"].replace("Wren 1", "Kaper I").replace("Wren 2", "Kaper II").replace("Wren 3", "Kaper III")
    orders = read("naval", battle, "Kaper I-III move to Short", owner="Ines").sure
    assert orders == [f"Kaper {number} | Move | Short" for number in ("I", "II", "III")]


def test_a_die_after_a_numbered_name_is_no_range():
    battle = BATTLES["solaris"].replace("Corvid", "Picket 1").replace("Marigold", "Picket 2")
    orders = read("solaris", battle, "All pickets flank:\nPicket 1 - 91\nPicket 2 - 12", owner="Ines").sure
    assert orders == ["Picket 1 | Flank | 91", "Picket 2 | Flank | 12"]
