import pytest

from tests.orders.reader.battles import FIRE, FIRE_AT_TALLY, IONS, MOVE, REPLY, post, thread

FIRST = "Ines — Today at 9:00\nCorvid: fire at Grim Tally\nMarigold: move to Long 1\n"
LATER = "Ines — Today at 9:30\n"


@pytest.mark.parametrize(
    "edit",
    [
        "EDIT: Corvid fires at Basilisk",
        "Actually, Corvid fires at Basilisk instead.",
        "Scratch that. Corvid: fire at Basilisk",
        "Corvid fires at Basilisk, not Grim Tally",
    ],
)
def test_an_edit_replaces_the_order_that_it_corrects(edit):
    read = post(f"Corvid: fire at Grim Tally\n{edit}")
    assert read.sure == [FIRE]
    assert read.verdicts == {1: "withdrawn", 2: "order"}


def test_a_player_may_correct_themselves_within_a_sentence():
    assert post("Corvid fires at Grim Tally, no wait, make that the Basilisk").sure == [FIRE]


def test_a_new_target_keeps_the_weapon():
    assert post("Corvid: fire ions at Grim Tally\nEDIT: Corvid fires at Basilisk instead").sure == [IONS]


def test_an_edit_that_clashes_with_nothing_adds_an_order():
    assert post("Corvid: fire at Basilisk\nEDIT: Marigold moves to Long 1").sure == [FIRE, MOVE]


def test_an_order_that_is_taken_back_with_nothing_in_its_place_is_a_question():
    read = post("Marigold: move to Long 1\nCorvid: fire at Basilisk\nHmm, scratch that.")
    assert (read.orders, read.guesses) == ([MOVE], [FIRE])


def test_two_orders_that_cannot_both_stand_are_a_question():
    read = post("Marigold: move to Long 1\nMarigold: move to Short")
    assert "both cannot stand" in read.questions[0]


def test_an_order_that_is_said_twice_is_given_once():
    assert post("Corvid: fire at Basilisk\nCorvid: fire at Basilisk").sure == [FIRE]


def test_a_later_post_replaces_only_the_orders_that_it_cannot_stand_beside():
    read = thread(f"{FIRST}{LATER}Corvid: fire at Basilisk\nLantern: recharge")
    assert read.sure == [MOVE, FIRE, "RSV Winter Lantern | Recharge"]
    assert read.verdicts[2] == "withdrawn"


def test_a_later_post_may_take_back_the_whole_of_the_first():
    assert thread(f"{FIRST}{LATER}Ignore my last post.\nCorvid: fire at Basilisk").sure == [FIRE]


def test_an_owner_who_corrects_an_order_keeps_their_place_in_the_turn():
    text = f"{FIRST}Tobias — Today at 9:10\nBasilisk: fire at Corvid\n{LATER}Corvid: fire at Basilisk"
    assert thread(text).sure == [MOVE, FIRE, REPLY]


def test_one_owner_cannot_take_back_anothers_orders():
    read = thread(f"{FIRST}Tobias — Today at 9:10\nIgnore my last post.\nCorvid: fire at Basilisk")
    assert read.orders == [FIRE_AT_TALLY, MOVE]


def test_orders_beyond_what_any_unit_could_be_given_are_questions():
    read = post("".join(f"Corvid: fire {count} ions at Basilisk\n" for count in range(1, 80)))
    assert len(read.orders) + len(read.guesses) == 79
    assert read.verdicts[79] == "question"
