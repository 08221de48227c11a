import pytest

from gmsheets.core.speech import Draft
from tests.rulesets.fleet.test_reading import reading


@pytest.mark.parametrize(
    ("post", "order"),
    [
        ("Heron closes to range 3 of the Viper.", "Heron | Move | Viper | 3"),
        ("Heron: close to range three of Viper", "Heron | Move | Viper | 3"),
        ("Heron moves to within 2 hexes of Viper.", "Heron | Move | Viper | 2"),
        ("Heron advances on Viper to range 2.", "Heron | Move | Viper | 2"),
        ("Quiver keeps at range 8 from Viper.", "Quiver | Move | Viper | 8"),
        ("Quiver stays 8 hexes from the Gorgon.", "Quiver | Move | Gorgon | 8"),
        ("Quiver opens the range to 10 from Gorgon.", "Quiver | Move | Gorgon | 10"),
        ("Heron closes on Viper.", "Heron | Move | Viper"),
        ("Heron follows Bastion.", "Heron | Move | Bastion"),
        ("Heron backs away from Gorgon.", "Heron | Move | Gorgon | 99"),
        ("Heron withdraws from Gorgon.", "Heron | Move | Gorgon | 99"),
        ("Heron backs away from Gorgon to range 5.", "Heron | Move | Gorgon | 5"),
    ],
)
def test_a_move_may_go_by_another_unit(post, order):
    assert reading(post).sure == [order]


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Quiver: keep at range 8 and fire missiles at Viper",
            ["Quiver | Move | Viper | 8", "Quiver | Indirect fire | Viper"],
        ),
        (
            "Egret closes to range 5 of Viper and attacks her.",
            ["Egret | Move | Viper | 5", "Egret | Indirect fire | Viper"],
        ),
        (
            "Ferret closes to range 2 of Viper and attacks her.",
            ["Ferret | Move | Viper | 2", "Ferret | Direct fire | Viper"],
        ),
    ],
)
def test_a_move_by_range_and_an_attack_settle_each_other(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves to D7, closing on Viper.", ["Heron | Move | D7"]),
        ("Heron moves to D7 (range 1 from Gorgon)", ["Heron | Move | D7"]),
        ("Heron holds position and fires at Gorgon at range 2.", ["Heron | Direct fire | Gorgon"]),
        ("Heron holds, range 2 from Gorgon", ["Heron | Hold"]),
        ("Heron withdraws to D3.", ["Heron | Move | D3"]),
    ],
)
def test_words_that_only_describe_an_order_add_none(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post",
    ["Heron moves to A5 and withdraws.", "Heron to A5, then leaves the map", "Heron retreats off the map at A5."],
)
def test_a_unit_withdraws_at_the_edge(post):
    assert reading(post).sure == ["Heron | Move | A5", "Heron | Withdraw"]


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Quiver: keep at range 8", "Range 8 from which unit?"),
        ("Heron closes to range 3 of the Kraken and fires lasers at Gorgon.", "names none that is known"),
        ("Heron moves 2 hexes toward Viper.", "not a number of hexes"),
        ("Heron closes to point blank range of Viper.", "To what range"),
        ("Close to range 3:\nHeron: Viper", "To what range"),
        ("Heron moves to support Bastion.", "It names no hex"),
        ("Heron holds at range 2 from Gorgon.", "Does Heron move to keep that range?"),
        ("Heron fires at Gorgon, then backs away from Gorgon.", "only a scout can move afterwards"),
        ("Ferret fires at Gorgon, then backs away from Gorgon.", "Where does Ferret's second move end?"),
        ("Heron withdraws.", "D5 is not on it"),
        ("Heron withdraws to A5.", "Does Heron leave the battle?"),
        ("Egret moves to A5, fires missiles at Gorgon and leaves the battle.", "cannot both attack and leave"),
    ],
)
def test_a_doubtful_one_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


@pytest.mark.parametrize(
    "post",
    [
        "Heron moves onto Viper and fires direct at her.",
        "Heron moves to the hex of Viper and fires direct at her.",
        "Heron closes to point blank range and fires direct at Viper.",
    ],
)
def test_a_move_that_cannot_be_made_out_is_not_lost_beside_an_attack(post):
    read = reading(post)
    assert read.orders == ["Heron | Direct fire | Viper"]
    assert [guess.startswith("Heron | Move") for guess in read.guesses] == [True]


def test_a_range_of_0_is_shown_to_the_gm():
    assert str(Draft("Heron", "Move", "Viper", count=0)) == "Heron's Move (Viper, 0)"
