"""Words that could be lost, or pinned on the wrong order, with no question asked."""

import pytest

from tests.orders.reader.battles import BATTLES, FIRE, IONS, post
from tests.reading import read

MORE_UNITS = """
    2nd Lancers | Blue | Ines | Scout Flotilla | Senatorial | Light Laser Battery | C8
    Iron Hammer | Red | Tobias | Scout Flotilla | Barbarian | Barbarian Railguns | D4
"""


def fleet_post(text):
    return read("fleet", BATTLES["fleet"].rstrip() + MORE_UNITS, text, owner="Ines")


@pytest.mark.parametrize("text", ["CORVID STAY PUT, DIRECT FIRE HAMMER.", "corvid: direct fire hammer"])
def test_a_name_that_is_also_a_verb_is_the_target_of_the_verb_before_it(text):
    assert fleet_post(text).sure == ["Corvid | Direct fire | Iron Hammer"]


@pytest.mark.parametrize("text", ["Corvid stays put, direct fire.", "Corvid holds position and fires."])
def test_a_hold_does_not_swallow_an_attack_that_has_no_target(text):
    assert fleet_post(text).guesses == ["Corvid | Direct fire"]


def test_an_unknown_deed_is_no_echo_of_the_order_after_it():
    reading = fleet_post("Corvid: proceed to the flank. Direct fire on Basilisk.")
    assert "Corvid | Direct fire | Basilisk" in reading.orders + reading.guesses
    assert reading.questions


@pytest.mark.parametrize("text", ["The 2nd makes a move to D8.", "2ND TO D8.", "the 2nd to d8"])
def test_an_ordinal_may_be_a_subject(text):
    assert fleet_post(f"Corvid to C5.\n{text}").sure == ["Corvid | Move | C5", "2nd Lancers | Move | D8"]


def test_an_unknown_number_is_not_taken_for_the_unit_before():
    reading = post("Corvid to C7. 617 to C8.", "jumpgate")
    assert "No unit is called '617'" in reading.questions[0]


def test_a_bare_hex_corrects_the_scoot_that_it_follows():
    orders = fleet_post("marigold direct fires at basilisk and scoots to b6\noops, b7").sure
    assert orders == ["Marigold | Direct fire | Basilisk", "Marigold | Shoot and scoot | B7"]


def test_an_edit_that_names_neither_of_two_movers_is_a_question():
    reading = post("Corvid to C8\nMarigold to F3\nEDIT: bad arithmetic. Move to C7", "jumpgate")
    assert reading.questions[0].startswith("This correction names no unit. Is it for Corvid or Marigold?")


def test_an_asterisk_corrects_the_line_above():
    orders = post("Corvid to C8\nMarigold to F3\n*G3", "jumpgate").sure
    assert orders == ["Corvid | Move | C8", "Marigold | Move | G3"]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Turn Corvid to face west right where she is", "Corvid | Move | W"),
        ("Corvid turns right where she is", "Corvid | Move | W"),
        ("Corvid: C7, course west", "Corvid | Move | C7 | W"),
        ("Corvid moves to D6, heading unchanged", "Corvid | Move | D6 | S"),
        ("Corvid moves to D6, keeping her facing", "Corvid | Move | D6 | S"),
    ],
)
def test_the_row_has_the_facing_that_is_stated(text, order):
    assert post(text, "jumpgate").sure == [order]


def test_a_facing_that_other_words_undo_is_a_question():
    assert post("Corvid turns to face west, left", "jumpgate").questions == ["Does Corvid end facing W or S?"]


def test_guns_that_are_listed_beside_a_weapon_fire_too():
    orders = post("Corvid fires her main batteries and the ions at Basilisk").sure
    assert orders == [f"{FIRE} | Turbolaser Battery", IONS]


def test_a_broadside_of_one_weapon_is_only_that_weapon():
    assert post("Corvid fires a full broadside of ions at Basilisk").sure == [IONS]


def test_a_wish_for_another_unit_ends_the_order_before_it():
    text = "Move Corvid to Short and let her give Basilisk everything, and I want Wren 1 to strafe Grim Tally."
    assert post(text).sure == ["RSV Corvid | Move | Short", FIRE, "Wren 1 | Strafe | Grim Tally"]


def test_a_unit_that_only_marks_a_place_takes_no_order():
    orders = post("Corvid moves to C7, where Marigold is, and opens a jump point to Pellucid", "jumpgate").sure
    assert orders == ["Corvid | Move | C7", "Corvid | Jump point | Pellucid"]


def test_a_small_number_beside_the_name_of_a_die_is_not_dropped():
    assert post("Corvid fires lasers at Basilisk, rolled 88. My d10 favours 4.", "solaris").questions


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        (", rolled 88. My d10 showed 4.", " | 88 4"),
        (", 17 :/", " | 17"),
        (" and scrapes a 17.", " | 17"),
        (". W100: 88. Damage W10: 4, plus 2 = 6.", " | 88 4"),
        (", rolled 88, is that enough?", " | 88"),
        (", 17\nEDIT: Corvid rolled 71, not 17", " | 71"),
        (", please roll those two", ""),
    ],
)
def test_dice_among_other_words(words, dice):
    orders = post(f"Corvid fires lasers at Basilisk{words}", "solaris").sure
    assert orders == [f"Corvid | Attack | Basilisk | Lasers{dice}"]


def test_dice_in_brackets_go_to_the_names_before_them():
    orders = post("Corvid and Marigold flank (Marigold 15, Corvid 64)", "solaris").sure
    assert orders == ["Corvid | Flank | 64", "Marigold | Flank | 15"]


@pytest.mark.parametrize(
    "text",
    [
        "Put Corvid on C5",
        "CORVID: STATION C5",
        "Corvid to B4.\nPS make that C5 for Corvid, not B4",
        "Corvid to C5. Alpha strike withheld.",
        "Corvid moves to C5, the other two don't move",
    ],
)
def test_plain_words_around_a_move_raise_no_question(text):
    assert [order for order in fleet_post(text).sure if "Hold" not in order] == ["Corvid | Move | C5"]


def test_an_order_may_follow_so():
    assert post("Marigold is hurt, so bring her back to Long 1").sure == ["RSV Marigold | Move | Long 1"]
