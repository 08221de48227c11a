"""Orders that lean on a pronoun, a reason or another order, and words that look like orders but deny them."""

import pytest

from tests.orders.reader.battles import BATTLES, FIRE, IONS, MARIGOLD_FIRES, MOVE, post
from tests.reading import read


@pytest.mark.parametrize(
    "text",
    [
        "Corvid blasts her with the ions and puts the turbolasers on Grim Tally",
        "Corvid shoots him and puts the ions on Grim Tally",
        "Corvid: ions at them, turbolasers at Grim Tally",
        "Corvid shoots that brute with the ions and fires turbolasers at Grim Tally",
        "Corvid shoots Bertha with the ions and fires turbolasers at Grim Tally",
    ],
)
def test_guns_whose_target_is_not_known_are_a_question(text):
    reading = post(text)
    assert reading.questions
    assert len(reading.orders + reading.guesses) == 2


def test_a_pronoun_may_stand_for_a_ship_that_was_asked_about():
    assert post("how much hull does basilisk have?\ncorvid shoots her with the ions").sure == [IONS]


@pytest.mark.parametrize(
    "text",
    [
        "Marigold does not fire, because I want her to recharge.",
        "Marigold holds, since I'd like to recharge her shields.",
        "Marigold holds, as I want her shields recharged.",
        "Marigold will not fire, so that she can recharge.",
        "Marigold moves to Long 1, as I would like her to recharge.",
    ],
)
def test_a_deed_that_is_wished_for_in_a_reason_is_a_question(text):
    assert post(text).guesses == ["RSV Marigold | Recharge"]


def test_a_wish_for_a_later_turn_is_no_question():
    assert post("Marigold moves to Long 1, as I want her to recharge next turn.").sure == [MOVE]


@pytest.mark.parametrize(
    "text",
    [
        "Marigold will abandon nothing.",
        "Marigold fires nothing at Grim Tally.",
        "Marigold fires none of her turbolasers at Grim Tally.",
        "Marigold is going nowhere.",
        "Marigold will recharge under no circumstances.",
        "Marigold is hardly going to recharge.",
        "Corvid recovers no one.",
        "Corvid recovers no squadrons.",
        "Corvid recovers none of the Wrens.",
        "None of the Wrens strafe Basilisk.",
    ],
)
def test_a_verb_that_nothing_or_none_denies_is_no_deed(text):
    orders = post(f"Corvid fires at Basilisk.\n{text}").sure
    assert [order for order in orders if not order.endswith("Hold")] == [FIRE]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Corvid fires nothing but ions at Basilisk", IONS),
        ("Corvid fires at nobody but Basilisk", FIRE),
        ("Corvid fires nothing at Grim Tally and everything at Basilisk", FIRE),
        ("Corvid fires at Basilisk, holding nothing back", FIRE),
    ],
)
def test_nothing_denies_no_more_than_it_says(text, order):
    assert post(text).sure == [order]


@pytest.mark.parametrize(
    "text", ["Well, I have no patience: Corvid, fire at Basilisk", "no time left Corvid puts all guns on Basilisk"]
)
def test_a_denial_in_the_chatter_does_not_reach_the_order(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize("how", ["without moving", "from where she is", "from her current position", "but stays put"])
def test_a_unit_that_stays_copies_all_but_the_move(how):
    text = f"Marigold moves to Long 1 and fires at Basilisk. Corvid does the same {how}."
    assert post(text).sure == [MOVE, MARIGOLD_FIRES, FIRE]


def test_she_is_the_unit_that_was_excepted():
    orders = post("All ships fire at Basilisk except Marigold, she moves to Long 1").sure
    assert orders == [FIRE, "RSV Winter Lantern | Fire | Basilisk", MOVE]


@pytest.mark.parametrize(("first", "second"), [("the former", "the latter"), ("the first one", "the second")])
def test_each_of_a_pair_is_told_by_its_place(first, second):
    text = f"Marigold and Corvid move to Long 1, then {first} fires at Grim Tally and {second} at Basilisk."
    assert post(text).sure == [MOVE, "RSV Corvid | Move | Long 1", "RSV Marigold | Fire | Grim Tally", FIRE]


def test_the_second_of_no_pair_is_a_question():
    assert post("Corvid fires at Basilisk. The second moves to Long 1.").guesses == ["RSV Corvid | Move | Long 1"]


def test_the_two_are_the_unit_that_acted_and_the_one_that_it_acted_on():
    orders = post("Corvid tows Marigold. The two fire at Basilisk.").sure
    assert orders == ["RSV Corvid | Tow | RSV Marigold", FIRE, MARIGOLD_FIRES]


def test_bare_numbers_that_act_are_sisters():
    orders = post("1 strafes Basilisk and 3 strafes Grim Tally").sure
    assert orders == ["Wren 1 | Strafe | Basilisk", "Wren 3 | Strafe | Grim Tally"]


def test_a_carrier_may_call_her_squadrons_by_number():
    assert post("Corvid recovers 1 and 3").sure == ["RSV Corvid | Recover | Wren 1", "RSV Corvid | Recover | Wren 3"]


def test_an_edit_that_explains_a_strike_out_replaces_nothing():
    text = "Corvid fires lasers at [s]Basilisk[/s] Grim Tally.\nEDIT: changed it, as mass drivers cannot hit a frigate."
    assert post(text, "solaris").sure == ["Corvid | Attack | Grim Tally | Lasers"]


def test_the_number_to_beat_is_no_die():
    assert post("Marigold: flank. Maneuver number 55, rolled 61.", "solaris").sure == ["Marigold | Flank | 61"]


def test_dice_for_her_go_to_the_last_unit_to_act():
    text = "Corvid: direct fire at Basilisk. Marigold: direct fire at Basilisk. For her I rolled 8, 3."
    assert post(text, "fleet").sure == ["Corvid | Direct fire | Basilisk", "Marigold | Direct fire | Basilisk | 8 3"]


@pytest.mark.parametrize("text", ["Corvid to C8, no turn", "Corvid moves to C8 without turning"])
def test_a_move_with_no_turn_stands(text):
    assert post(text, "jumpgate").sure == ["Corvid | Move | C8"]


def test_a_request_to_an_ally_orders_nothing():
    battle = BATTLES["naval"].replace("Winter Lantern | Blue | Ines", "Winter Lantern | Blue | Pavel")
    text = "Corvid fires at Basilisk.\nPavel, I need your frigate to move to Short."
    assert read("naval", battle, text, owner="Ines").sure == [FIRE]


def test_a_characters_question_orders_nothing():
    text = '"Shall we recover the Wrens?" asked the weary deck officer.\nCorvid fires at Basilisk.'
    assert post(text).sure == [FIRE]


def test_a_squadrons_plan_to_dock_later_is_no_question():
    assert post("Corvid fires at Basilisk.\nWren 1 can dock next turn.").sure == [FIRE]
