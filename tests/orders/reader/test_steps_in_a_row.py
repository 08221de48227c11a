"""Two steps give the same orders, however each is worded and whatever joins them."""

from itertools import product

import pytest

from tests.orders.reader.battles import FIRE, IONS, MARIGOLD_FIRES, post
from tests.rulesets.jumpgate.test_reading import reading

JOINERS = [", ", " then ", ", then ", " and ", " and then ", "; ", ". Then ", " - ", " -> ", "\n- "]
RIGHT = ["turn right", "right turn", "turn 90 degrees right", "turn to starboard"]
FORWARD = ["forward 2", "move 2 squares forward"]


def in_a_row(unit, *steps):
    for joiner, *words in product(JOINERS, *steps):
        opening = f"{unit}:\n- " if joiner.startswith("\n") else f"{unit}: "
        yield opening + joiner.join(words)


@pytest.mark.parametrize(
    ("unit", "first", "second", "orders"),
    [
        ("Heron", RIGHT, FORWARD, ["Heron | Move | F6"]),  # from D6, facing north
        ("Heron", FORWARD, RIGHT, ["Heron | Move | D4 | E"]),
        ("Bulwark", ["launch Amber", "send out Amber"], RIGHT, ["Bulwark | Launch | Amber", "Bulwark | Move | E"]),
        ("Bulwark", RIGHT, ["launch Amber", "send out Amber"], ["Bulwark | Move | E", "Bulwark | Launch | Amber"]),
        ("Bulwark", ["recover Hornets"], FORWARD, ["Bulwark | Recover | Hornets", "Bulwark | Move | H8"]),
    ],
)
def test_in_jumpgate(unit, first, second, orders):
    for text in in_a_row(unit, first, second):
        assert reading(text).sure == orders, text


@pytest.mark.parametrize(
    ("first", "second", "orders"),
    [
        (["hold position", "stay put"], ["fire at Basilisk"], [FIRE]),
        (["move to Short", "to Short"], ["ions at Basilisk"], ["RSV Corvid | Move | Short", IONS]),
        (
            ["10 ions at Basilisk", "target Basilisk with 10 ions"],
            ["10 ions on Tally"],
            [f"{IONS} | 10", "RSV Corvid | Fire | Grim Tally | Ion Cannon | 10"],
        ),
    ],
)
def test_in_naval(first, second, orders):
    for text in in_a_row("Corvid", first, second):
        assert post(text).sure == orders, text


def test_in_solaris():
    for text in in_a_row("Corvid", ["lasers at Basilisk"], ["rolled 72", "d100: 72"], ["damage 4", "1d10 = 4"]):
        assert post(text, "solaris").sure == ["Corvid | Attack | Basilisk | Lasers | 72 4"], text


def test_a_group_that_splits_is_still_the_one_that_moves():
    orders = reading("Delta detaches 6 craft as Echo Wing and moves to G8").sure
    assert orders == ["Delta Wing | Split | Echo Wing | 6", "Delta Wing | Move | G8"]


def test_a_unit_does_not_borrow_anothers_scoot():
    text = "Marigold moves to D6, fires lasers at Basilisk and scoots to B7, while Corvid proceeds to C3."
    assert post(text, "fleet").sure[-1] == "Corvid | Move | C3"


@pytest.mark.parametrize("rest", ["The rest hold.", "Rest of em hold.", "No changes otherwise."])
def test_the_rest_is_nobody_once_every_unit_has_an_order(rest):
    orders = post(f"Corvid: DF Basilisk\nMarigold: DF Grim Tally. {rest}", "fleet").sure
    assert orders == ["Corvid | Direct fire | Basilisk", "Marigold | Direct fire | Grim Tally"]


@pytest.mark.parametrize(
    "text",
    [
        'Corvid: fire at Basilisk\nMarigold: "',
        "Corvid fires at Basilisk. Same goes for Marigold.",
        "Corvid, along with Marigold, fires at Basilisk.",
        "R.S.V. Corvid and R.S.V. Marigold fire at Basilisk.",
    ],
)
def test_two_units_may_share_an_order(text):
    assert post(text).sure == [FIRE, MARIGOLD_FIRES]


def test_more_to_follow_is_no_order_to_follow():
    assert reading("Heron: move to D5. More to follow.").sure == ["Heron | Move | D5"]


def test_a_count_of_hexes_needs_no_verb():
    assert post("Marigold: 2 hexes due south. No attack.", "fleet").sure == ["Marigold | Move | C8"]


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("move forward twice and turn right", "D4 | E"),
        ("goes up 2 and turns right", "D4 | E"),
        ("right, forward 2", "F6"),
        ("face east and go 2", "F6"),
        ("turn 180", "S"),
        ("does a 180", "S"),
        ("forward a square", "D5"),
    ],
)
def test_runs_and_turns_in_other_words(words, order):
    assert reading(f"Heron: {words}").sure == [f"Heron | Move | {order}"]
