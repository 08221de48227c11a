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
