import pytest

from gmsheets.core.kinds import LENGTH, Whole
from gmsheets.core.problems import Unreadable


@pytest.mark.parametrize(
    "typed",
    ["1.6 km", "1,6km", "1.600 km", "1.6 kilometres long", "1,600 meters", "~1600m", "approx. 1 600 m (5,249 ft)"],
)
def test_a_length_is_read_in_metres(typed):
    assert LENGTH.read(typed, {}) == 1600


@pytest.mark.parametrize("typed", ["1,600 km", "1.600 m", "5,249 ft", "1.6 (km)", "1600 x 900 m", "1-2 km", "km"])
def test_a_doubtful_length_is_unreadable(typed):
    with pytest.raises(Unreadable):
        LENGTH.read(typed, {})


@pytest.mark.parametrize(
    ("typed", "number"),
    [("9,700 stormtroopers", 9700), ("up to 300 Sith marines", 300), ("2,400 souls", 2400), ("Kira Voss (+2)", 2)],
)
def test_words_that_cannot_change_a_number_are_passed_over(typed, number):
    assert Whole().read(typed, {}) == number


@pytest.mark.parametrize("typed", ["2 battalions", "2 million people", "2 thousand troops", "2,400 SBD", "Voss (52)"])
def test_other_words_are_not(typed):
    with pytest.raises(Unreadable):
        Whole().read(typed, {})
