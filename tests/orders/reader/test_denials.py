"""A 'not' denies what the player means it to, and no more."""

import pytest

from tests.orders.reader.battles import FIRE, post

TO_SHORT = "RSV Corvid | Move | Short"


@pytest.mark.parametrize(
    "text",
    [
        "Corvid does not, however, fire at Basilisk.",
        "Corvid will not, under any circumstances, fire at the Basilisk.",
        "Corvid won't, sadly, fire at Basilisk.",
        "Corvid must not, whatever happens, fire at Basilisk.",
    ],
)
def test_a_remark_between_commas_does_not_undo_a_denial(text):
    assert FIRE not in post(text).orders


@pytest.mark.parametrize("aside", ["no messing about", "not a moment too soon", "no fuss"])
def test_a_denial_ends_with_its_own_phrase(aside):
    assert post(f"Corvid to Short, {aside}, and fire at Basilisk").sure == [TO_SHORT, FIRE]


def test_an_order_after_a_cancellation_is_not_cancelled_with_it():
    text = "Corvid attacks Basilisk with lasers.\nEDIT: scrap Corvid's order, Corvid defends instead"
    assert post(text, "solaris").sure == ["Corvid | Defend"]


def test_a_ship_that_does_not_go_may_still_fire():
    assert post("Corvid fires at Basilisk. Corvid does not go.").sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Basilisk without moving to Short.",
        "Corvid fires at Basilisk to stop her entering hyperspace.",
        "Corvid fires at Basilisk to prevent her from entering hyperspace.",
        "Corvid fires at Basilisk to keep her from moving to Long 1.",
        "Corvid fires at Basilisk. No launches.",
        "Instead of Tally, Corvid fires at Basilisk.",
    ],
)
def test_what_is_denied_or_prevented_is_no_order(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "All ships but Marigold fire at Basilisk.",
        "All ships besides Marigold fire at Basilisk.",
        "All ships with the exception of Marigold fire at Basilisk.",
        "All ships fire at Basilisk (not Marigold).",
        "All ships fire at Basilisk. Marigold holds.",
        "Marigold does nothing.\nAll ships fire at Basilisk.",
        "Unlike Marigold, Corvid and Lantern fire at Basilisk.",
    ],
)
def test_a_ship_can_be_left_out_of_a_group(text):
    deeds = [each for each in post(text).sure if "Hold" not in each]
    assert deeds == [FIRE, "RSV Winter Lantern | Fire | Basilisk"]


@pytest.mark.parametrize("sequel", ["Not Marigold.", "Marigold doesn't.", "Leave Marigold out of it."])
def test_a_ship_that_is_singled_out_of_a_group_is_a_question(sequel):
    read = post(f"All ships fire at Basilisk. {sequel}")
    assert read.orders == [FIRE, "RSV Winter Lantern | Fire | Basilisk"]
    assert "single out RSV Marigold" in read.questions[0]


@pytest.mark.parametrize("mark", ["(cancelled)", "<- ignore this", "\nEDIT: ignore the second line"])
def test_an_order_that_is_marked_as_void_is_a_question(mark):
    read = post(f"Corvid fires at Basilisk\nMarigold moves to Short {mark}")
    assert read.orders == [FIRE]
    assert read.guesses == ["RSV Marigold | Move | Short"]


def test_an_exception_may_open_its_sentence():
    text = "With the exception of Marigold, which moves to Short, all ships fire at Basilisk."
    assert post(text).sure == ["RSV Marigold | Move | Short", FIRE, "RSV Winter Lantern | Fire | Basilisk"]
