from fractions import Fraction

import pytest

from gmsheets.core.facts import Wording
from gmsheets.core.grid import Position
from gmsheets.core.wording import CHANGE, words


@pytest.mark.parametrize(
    ("blank", "detail", "text"),
    [
        ("{x}", 1600, "1,600"),
        ("{x}", Fraction(7, 2), "3.5"),
        ("{x:+}", 2, "+2"),
        ("{x:+}", -2, "-2"),
        ("{x:# step}", 1, "1 step"),
        ("{x:# Battery}", 2, "2 Batteries"),
        ("{x:lower}", "Ion", "ion"),
        ("{x}", None, ""),
        ("{x}", Position(3, 5), "C5"),
        ("{x}", ["A", "", None, 2], "A, 2"),
        ("{x: + }", (1, 2), "1 + 2"),
        ("{x:and}", list("ABCDEF"), "A, B, C, D, E and F"),
        ("{x:some}", list("ABCDEF"), "A, B, C and 3 more"),
        ("({x})", CHANGE(what="hull", before=4, after=0), "(hull 4 -> 0)"),
    ],
)
def test_each_kind_of_blank_is_filled_in(blank, detail, text):
    assert words(Wording(blank)(x=detail)) == text


def test_a_name_with_braces_in_it_stays_text():
    assert words(Wording("{unit}: {guns:# {gun}}")(unit="{gun} {0}", guns=1, gun="{unit}")) == "{gun} {0}: 1 {unit}"


def test_the_brief_form_reaches_every_depth():
    hit = Wording("{dice} + {bonus} = {total}", brief="{total}")(dice=4, bonus=1, total=5)
    assert words(Wording("hit for {hit}")(hit=hit), brief=True) == "hit for 5"
