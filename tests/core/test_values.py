from contextlib import suppress
from datetime import datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.kinds import Rolls
from gmsheets.core.names import Index
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import as_number, round_half_up, show
from gmsheets.rulesets.naval.tables import ARMAMENT

NAMES = {
    "Weapons": Index(["Ion Cannon", "Turbolaser Battery", "Proton Torpedo", "Z-95 Gun", "20mm Cannon"], loose=True)
}


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *(
            (text, 1600)
            for text in (
                "1600",
                "1,600",
                "1 600",
                "1\u00a0600",
                "1'600",
                " 1600.0 ",
                "1600,00",
                "+1600",
                "1.6E+03",
                "１６００",
            )
        ),
        *((text, Fraction(3201, 2)) for text in ("1,600.5", "1.600,5", "1600,5", 1600.5)),
        *((text, Fraction(1, 8)) for text in ("0.125", "0,125", ".125")),
        ("1.600.000", 1_600_000),
        (0.1 + 0.2, Fraction(3, 10)),
    ],
)
def test_numbers_are_read_exactly_however_they_are_typed(typed, number):
    assert as_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["1.600", "1,6,0", "12 ships", "1e400", "-", True, float("inf"), 10**13, datetime(2026, 6, 12)]
)
def test_what_is_ambiguous_or_no_number_is_never_guessed(typed):
    with pytest.raises(Unreadable):
        as_number(typed)


def test_halves_round_up_and_numbers_are_shown_briefly():
    assert [round_half_up(Fraction(n, 2)) for n in (1, 3, 5)] == [1, 2, 3]
    assert [show(n) for n in (1600, Fraction(653, 2), Fraction(11, 3), Fraction(15, 8))] == [
        "1,600",
        "326.5",
        "3.67",
        "1.875",
    ]


@pytest.mark.parametrize(
    ("typed", "armament"),
    [
        ("1,200 Turbolasers  Batteries,20 x ion cannon", ((1200, "Turbolaser Battery"), (20, "Ion Cannon"))),
        ("- 1 Proton Torpedoes\n- Ion Cannon x3;", ((1, "Proton Torpedo"), (3, "Ion Cannon"))),
        ("2x Z-95 Guns, and Ion Cannons (4)", ((2, "Z-95 Gun"), (4, "Ion Cannon"))),
        ("20mm Cannon, 3 20mm Cannons", ((1, "20mm Cannon"), (3, "20mm Cannon"))),
        ("None", ()),
    ],
)
def test_armament_is_read_as_players_write_it(typed, armament):
    assert ARMAMENT.read(typed, NAMES) == armament


def test_a_near_miss_is_suggested():
    with pytest.raises(Unreadable, match=r"no weapon named 'Ion Canons'\. Did you mean 'Ion Cannon'"):
        ARMAMENT.read("3 Ion Canons", NAMES)


def test_dice_that_became_a_decimal_are_named():
    assert Rolls().read("72,8; 3", {}) == (72, 8, 3)
    with pytest.raises(Unreadable, match=r"turned the dice into the number 72\.8"):
        Rolls().read(72.8, {})


WORDS = st.lists(st.sampled_from(["1", "20", ",", ".", " ", "x", "(", ")", "-", "Ion Cannon", "٣", "²", "\n"])).map(
    "".join
)


@given(st.text() | WORDS)
def test_any_text_gives_a_value_or_is_unreadable(text):
    with suppress(Unreadable):
        assert all(count >= 0 and name in NAMES["Weapons"].names.values() for count, name in ARMAMENT.read(text, NAMES))
    with suppress(Unreadable):
        assert all(isinstance(die, int) for die in Rolls().read(text, {}))
    with suppress(Unreadable):
        assert isinstance(as_number(text), Fraction)
