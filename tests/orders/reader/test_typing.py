"""How a post is typed, wrapped or shortened does not change its orders."""

import textwrap

import pytest

from tests.orders.reader.battles import FIRE, IONS, MOVE, post, thread

LETTERS = {
    "naval": (
        "Good evening, everyone. The Corvid will fire her ion cannons at the Basilisk, and the Marigold will move to "
        "Long 1. The Winter Lantern fires at the Grim Tally, while Wren 1 dogfights Adder Squadron.",
        [IONS, MOVE, "RSV Winter Lantern | Fire | Grim Tally", "Wren 1 | Dogfight | Adder Squadron"],
    ),
    "solaris": (
        "Good evening, everyone. The Corvid attacks the Grim Tally with her mass drivers (rolled 83, damage 4). The "
        "Marigold, as usual, supports the Corvid.",
        ["Corvid | Attack | Grim Tally | Mass Drivers | 83 4", "Marigold | Support | Corvid"],
    ),
    "fleet": (
        "Good evening, everyone. The Corvid moves to C5 and then fires her missiles at the Grim Tally. The Marigold "
        "moves from C6 to D6 and fires directly at the Basilisk.",
        [
            "Corvid | Move | C5",
            "Corvid | Indirect fire | Grim Tally",
            "Marigold | Move | D6",
            "Marigold | Direct fire | Basilisk",
        ],
    ),
    "jumpgate": (
        "Good evening, everyone. The Corvid moves from C6 to C8 and then turns to face east. The Marigold, for her "
        "part, moves to F3 and turns to face south.",
        ["Corvid | Move | C8 | E", "Marigold | Move | F3 | S"],
    ),
}
each_game = pytest.mark.parametrize("game", LETTERS)


@each_game
def test_a_letter_gives_the_same_orders_at_any_margin(game):
    text, orders = LETTERS[game]
    for margin in range(56, 81):
        assert post(textwrap.fill(text, margin), game).sure == orders


@each_game
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_letter_gives_the_same_orders_in_any_case(game, case):
    text, orders = LETTERS[game]
    assert post(case(text), game).sure == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("corvid fires at basilisk w/ ions", [IONS]),
        ("Winter Lant fires at Basilisk", ["RSV Winter Lantern | Fire | Basilisk"]),
        ("Corvid to fire at Basilisk", [FIRE]),
        ("Orders follow.\nCorvid fires at Basilisk.", [FIRE]),
        (
            "wren 1-3 to short. 1 and 2 dogfight adder",
            [
                *(f"Wren {number} | Move | Short" for number in (1, 2, 3)),
                *(f"Wren {number} | Dogfight | Adder Squadron" for number in (1, 2)),
            ],
        ),
        (
            "Corvid:\n- move to Short\n- fire at Basilisk\nMarigold:\n- the same move",
            ["RSV Corvid | Move | Short", FIRE, "RSV Marigold | Move | Short"],
        ),
    ],
)
def test_short_forms_are_read(text, orders):
    assert post(text).sure == orders


def test_a_form_on_one_line_keeps_its_weapon():
    text = "Corvid: Attack. Target: Basilisk. Weapon: Mass Drivers. d100: 74."
    assert post(text, "solaris").sure == ["Corvid | Attack | Basilisk | Mass Drivers | 74"]


def test_orders_before_a_signature_in_brackets_are_read():
    read = thread("Corvid forward 1. (Ines, ines@example.org, 10 September 2026 22:15 UTC)", "jumpgate")
    assert read.sure == ["Corvid | Move | C7"]
    assert read.posted[0].startswith("2026-09-10 22:15")


@pytest.mark.parametrize(
    "text",
    [
        "1) Corvid fires at Basilisk 2) Marigold moves to Long 1",
        "Action #1 - Corvid fires at Basilisk\nAction #2 - Marigold moves to Long 1",
        "Ship 1 (Corvid): fire at Basilisk\nShip 2 (Marigold): move to Long 1",
        "Corvid fires at Basilisk\nMove to Long 1 (Marigold)",
        "Corvid'll fire at Basilisk, Marigold'll move to Long 1",
        "i want corvid to fire at basilisk and marigold to move to long 1",
    ],
)
def test_a_list_may_be_numbered_and_signed_in_many_ways(text):
    assert post(text).sure == [FIRE, MOVE]


def test_a_weapon_may_head_a_list_of_attackers():
    text = "Missiles\n1. Corvid > Basilisk (d100: 52)\nLasers\n2. Marigold > Tally (d100: 44)"
    assert post(text, "solaris").sure == [
        "Corvid | Attack | Basilisk | Missiles | 52",
        "Marigold | Attack | Grim Tally | Lasers | 44",
    ]


@pytest.mark.parametrize("line", ["XQ fwd 2, turn left", "Bubbles: turn right", "Old Tub turns right"])
def test_a_course_for_an_unknown_name_is_a_question(line):
    assert "No unit is called" in post(f"Corvid: move to C7\n{line}", "jumpgate").questions[0]


def test_a_small_n_between_steps_is_and():
    assert post("corvid fwd 1 n turn right", "jumpgate").sure == ["Corvid | Move | C7 | W"]


def test_fire_from_another_hex_is_a_question():
    assert "move to C5" in post("Corvid fires lasers at Basilisk from C5", "fleet").questions[0]


def test_once_she_is_there_is_no_condition():
    text = "Corvid moves to Short. Once she is there, she will use her ions on Basilisk."
    assert post(text).sure == ["RSV Corvid | Move | Short", IONS]


def test_squadrons_that_are_counted_and_then_named_are_only_those():
    text = "Corvid recovers two squadrons, Wren 2 and Wren 3."
    assert post(text).sure == ["RSV Corvid | Recover | Wren 2", "RSV Corvid | Recover | Wren 3"]


def test_an_edit_that_only_explains_a_strike_out_changes_nothing():
    text = "Corvid moves to [s]C8[/s] C7. Marigold moves to F3.\nEDIT: C7, not C8."
    assert post(text, "jumpgate").sure == ["Corvid | Move | C7", "Marigold | Move | F3"]
