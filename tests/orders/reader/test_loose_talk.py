"""Pet names, second thoughts, and deeds that are tucked into a longer sentence."""

from datetime import UTC, datetime

import pytest

from gmsheets.orders.reader.pasted.stamps import find_stamp
from tests.orders.reader.battles import BATTLES, FIRE, FIRE_AT_TALLY, IONS, MARIGOLD_FIRES, post
from tests.reading import read

MARIGOLD_ATTACKS = "Marigold | Attack | Basilisk | Lasers"


def test_a_request_to_roll_is_no_second_attack():
    read = post("Corvid fires lasers at Basilisk. Kindly roll that one, GM.", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | Lasers"]


@pytest.mark.parametrize(
    "words",
    [
        "Corvid flanked last turn, so now Basilisk gets the lasers.",
        "Corvid was hit last turn so gives Basilisk the lasers.",
        "Bucket flanked last turn, so now she hands the Basilisk the mass drivers.",
    ],
)
def test_a_vague_attack_after_a_recap_is_asked_about_though_another_unit_has_that_target(words):
    read = post(f"{words}\nMarigold attacks Basilisk with lasers.", "solaris")
    assert read.orders == [MARIGOLD_ATTACKS]
    assert ["Basilisk" in guess for guess in read.guesses] == [True]


def test_a_weapon_may_be_the_verb_of_a_deed_after_a_recap():
    read = post("Corvid defended last turn and lasers Basilisk, 64, 3.", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | Lasers | 64 3"]


def test_the_dice_of_an_attack_that_cannot_be_made_out_are_not_dropped():
    read = post("Bucket hid last turn, so now she hands the Basilisk the lasers. 64, 3.\nMarigold defends.", "solaris")
    assert any("64" in guess for guess in read.guesses)


def test_a_verb_after_they_is_not_the_end_of_a_name():
    battle = BATTLES["fleet"].replace("Grim Tally", "Nightfall")
    words = "Corvid slinks to C5, whence they fall on Basilisk with their lasers."
    result = read("fleet", battle, words, owner="Ines")
    assert [*result.orders, *result.guesses] == ["Corvid | Move | C5", "Corvid | Direct fire | Basilisk"]


@pytest.mark.parametrize("words", ["Both cruisers go to C5", "Move both cruisers to C5"])
def test_both_is_asked_about_if_one_unit_fits(words):
    read = post(words, "fleet")
    assert read.guesses == ["Corvid | Move | C5"]
    assert "'both'" in read.questions[0]


def test_a_types_size_is_a_kind():
    battle = BATTLES["fleet"].replace("Ines | Scout Flotilla", "Ines | Missile Task Force")
    result = read("fleet", battle, "Both cruisers go to C5", owner="Ines")
    assert result.sure == ["Corvid | Move | C5", "Marigold | Move | C5"]


@pytest.mark.parametrize("move", ["charges", "rushes at", "closes on"])
def test_a_charge_is_a_move_and_gives_the_attack_its_target(move):
    read = post(f"Corvid {move} Basilisk and fires her lasers", "fleet")
    assert read.sure == ["Corvid | Move | Basilisk", "Corvid | Direct fire | Basilisk"]


def test_a_charge_is_asked_about_where_a_move_needs_a_place():
    assert "RSV Corvid | Move | Basilisk" in post("Corvid charges Basilisk and fires ions").guesses


@pytest.mark.parametrize(
    ("words", "guess"),
    [
        ("Marrie shoots at Tally.", "RSV Marigold | Fire | Grim Tally"),
        ("Winnie: back to Long 2", "RSV Winter Lantern | Move | Long 2"),
    ],
)
def test_a_pet_name_that_alters_a_letter_is_asked_about_with_its_unit_filled_in(words, guess):
    read = post(f"Corvid fires at Basilisk.\n{words}")
    assert read.orders == [FIRE]
    assert read.guesses == [guess]


@pytest.mark.parametrize("words", ["Corvy fires at Basilisk", "Cory: fire at Basilisk", "corvy shoots basilisk"])
def test_a_pet_name_that_is_given_an_order_is_read(words):
    assert post(words).sure == [FIRE]


def test_an_enemy_has_no_pet_name():
    assert post("Corvid fires at Basilisk. Grimmy looks worried.").sure == [FIRE]


@pytest.mark.parametrize(("zone", "hour", "minute"), [("AWST", 2, 0), ("ACST", 0, 30), ("HST", 20, 0)])
def test_a_zone_with_one_meaning_is_read(zone, hour, minute):
    assert find_stamp(f"4 May 2026, 10:00 {zone}").moment() == datetime(2026, 5, 4, hour, minute, tzinfo=UTC)


def test_the_same_may_be_a_target():
    assert post("Corvid fires at Basilisk. Wren 1 strafes the same.").sure == [FIRE, "Wren 1 | Strafe | Basilisk"]


@pytest.mark.parametrize("words", ["no wait tally", "Wait, no, the Tally.", "Actually no, Grim Tally."])
def test_a_name_after_wait_no_is_the_new_target(words):
    assert post(f"corvid fire at basilisk\n{words}").sure == [FIRE_AT_TALLY]


@pytest.mark.parametrize("words", ["wait no marigold", "sorry, Tally"])
def test_a_second_thought_that_is_not_clear_puts_the_order_in_doubt(words):
    assert post(f"corvid fire ions at basilisk\n{words}").guesses == [IONS]


def test_an_apology_to_the_target_changes_nothing():
    assert post("Marigold fires at Basilisk. Sorry, Basilisk!").sure == [MARIGOLD_FIRES]


def test_a_recovery_is_asked_about_if_the_carrier_moves_away_first():
    read = post("Corvid recovers Wren 1 and moves to Long 1.")
    assert read.guesses == ["RSV Corvid | Recover | Wren 1"]


def test_a_carrier_is_not_one_of_the_cruisers():
    battle = BATTLES["fleet"].replace("Ines | Scout Flotilla", "Ines | Carrier Task Force")
    assert read("fleet", battle, "The cruiser goes to C5", owner="Ines").sure == ["Corvid | Move | C5"]
