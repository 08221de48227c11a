import pytest

from tests.rulesets.naval.test_reading import BATTLE, reading


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Hulk is drifting. Heron takes her in tow.", ["Heron | Tow | Hulk"]),
        ("Cobalt is hurt, so Bulwark takes them aboard", ["Bulwark | Recover | Cobalt"]),
        ("Bulwark launches all fighters (not Jade)", ["Bulwark | Launch | Amber"]),
        ("Bulwark launches Amber, who head for Short", ["Bulwark | Launch | Amber", "Amber | Move | Short"]),
        ("Have Bulwark put Amber in the air", ["Amber | Launch"]),
        ("Anvil aborts the bombing run", ["Anvil | Hold"]),
        (
            "Bulwark\n- 30 turbolasers at Gorgon\n- the other 10 at Viper",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery | 30", "Bulwark | Fire | Viper | Turbolaser Battery | 10"],
        ),
    ],
)
def test_a_second_unit_may_stand_in_a_pronoun_an_exception_or_a_relative_clause(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post",
    [
        "Bulwark launches all fighters, Jade stays aboard",
        "Bulwark launches her fighters apart from the green ones",
        "Bulwark fires two dozen turbolasers at Gorgon",
    ],
)
def test_a_launch_or_a_count_that_is_not_plain_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark fires at Gorgon, is that right?", ["Bulwark | Fire | Gorgon"]),
        ("Bulwark fires at Gorgon, let me know if I got that wrong", ["Bulwark | Fire | Gorgon"]),
        ("Bulwark fires at Gorgon to take the heat off Heron", ["Bulwark | Fire | Gorgon"]),
        ("Bulwark fires quads at Locust, holding the ions back", ["Bulwark | Fire | Locust | Quadlaser Cannon"]),
        ("Bulwark calls Cobalt home", ["Cobalt | Recover | Bulwark"]),
        ("Mallet gets into position to bomb Viper", ["Mallet | Prepare bombing | Viper"]),
    ],
)
def test_a_remark_after_an_order_leaves_it_standing(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark sends out Amber and keeps firing at Gorgon", ["Amber | Launch", "Bulwark | Fire | Gorgon"]),
        ("Bulwark sends out Amber", ["Amber | Launch"]),
        ("Heron fires at Viper then hoofs it to Long 1", ["Heron | Fire | Viper", "Heron | Move | Long 1"]),
        ("All two of my ships fire on Gorgon", ["Bulwark | Fire | Gorgon", "Heron | Fire | Gorgon"]),
    ],
)
def test_a_clause_ends_where_its_sense_does(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize("post", ["Amber strafes Gorgon"])
def test_an_order_to_a_squadron_that_stays_docked_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [("Bulwark fires at Gorgon and empties her hangars", ["Bulwark | Fire | Gorgon", "Bulwark | Launch"])],
)
def test_a_hangar_may_be_emptied(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post",
    [
        "Bulwark splits her turbolasers 30-10 between Gorgon and Viper",
        "Bulwark fires at Gorgon. Don't use the ions.",
        "Bulwark fires at Gorgon and advances one band",
    ],
)
def test_guns_that_are_shared_or_withheld_in_other_words_are_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("All squadrons at Long 1 move to Medium 1", ["Cobalt | Move | Medium 1"]),
        ("Bulwark launches Amber\nand Jade", ["Bulwark | Launch | Amber", "Bulwark | Launch | Jade"]),
    ],
)
def test_a_place_tells_which_of_a_kind_are_meant(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post",
    [
        "Bulwark launches:\n- Amber",
        "Bulwark\nPrimary: Gorgon",
        "Heron (Medium 1 > Short)\nBulwark: recharge",
        "Heron moves to Short.\nBulwark fired everything she had at Gorgon.",
    ],
)
def test_a_layout_that_may_hold_an_order_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bulwark fires ions at Gorgon, with the quads going for Locust",
            ["Bulwark | Fire | Gorgon | Ion Cannon", "Bulwark | Fire | Locust | Quadlaser Cannon"],
        ),
        ("Heron recharges. I'll keep Amber in the hangar.", ["Heron | Recharge", "Amber | Hold"]),
    ],
)
def test_guns_or_a_squadron_may_be_told_of_in_a_closing_phrase(post, orders):
    assert reading(post).sure == orders


def test_a_band_with_no_section_is_a_question_if_the_target_is_in_the_other():
    battle = BATTLE.replace("10 Ion Cannons | Short", "10 Ion Cannons | Long 2")
    assert reading("Heron moves to Long and fires on Viper", battle).guesses == ["Heron | Move | Long 1"]


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bulwark fires at Gorgon, ions excepted",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery", "Bulwark | Fire | Gorgon | Quadlaser Cannon"],
        )
    ],
)
def test_a_weapon_may_be_excepted_afterwards(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize("post", ["Heron goes to Long 1 and then launch Amber", "❌ Heron to Short"])
def test_a_launch_by_the_wrong_ship_or_a_crossed_line_is_a_question(post):
    assert reading(post).questions
