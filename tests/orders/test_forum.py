import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets import rulesets
from gmsheets.core.names import UNITS, Index
from gmsheets.core.problems import Findings
from gmsheets.orders.forum import read_post

NAMES = {
    UNITS: Index(["Avenger", "Reaver", "Red 1", "Red 10", "Hope, Eternal", "Lance", "Anvil", "Fire_Fly"]),
    "Weapons": Index(["Turbolaser Battery", "Ion Cannon", "Missiles", "Short Range Missiles"], loose=True),
    "Systems": Index(["Vega"]),
}
FIRE = {"Unit": "Avenger", "Action": "Fire", "Target": "Reaver"}
SALVO = {**FIRE, "With": "Turbolaser Battery", "Count": "30"}


def read(text, game="naval"):
    findings = Findings()
    source = read_post(text, "post.txt", rulesets.load(game), NAMES, findings)
    return [record.cells for record in source.records], [str(problem) for problem in findings.problems]


@pytest.mark.parametrize(
    "line",
    [
        "Avenger: fire 30 turbolaser batteries at Reaver",
        "2) AVENGER - fires at reaver with 30x Turbolaser Battery.",
        "* **Avenger**: _fire_ `30` Turbolaser Batteries on the Reaver!",
        "[list][*][b][color=#ff0000]Avenger:[/color][/b] firing 30 turbolaser batteries at Reaver[/list]",
        "• The Avenger will open fire on Reaver (30 turbolaser batteries)",
        "**Avenger:**\n- fire 30 turbolaser batteries at Reaver",
        'Avenger: "fire 30 turbolaser batteries at Reaver!"',
        "1.Avenger (flagship): fire 30 turbolaser batteries -> Reaver",
    ],
)
def test_an_order_is_read_through_its_bullets_and_markup(line):
    assert read(line) == ([SALVO], [])


@pytest.mark.parametrize(
    ("game", "line", "orders"),
    [
        ("naval", "Red 10: dogfight Red 1", [{"Unit": "Red 10", "Action": "Dogfight", "Target": "Red 1"}]),
        ("naval", "Hope, Eternal: tow Fire_Fly", [{"Unit": "Hope, Eternal", "Action": "Tow", "Target": "Fire_Fly"}]),
        (
            "naval",
            "Avenger: move to long 2, then fire at Reaver",
            [{"Unit": "Avenger", "Action": "Move", "Target": "Long 2"}, FIRE],
        ),
        (
            "solaris",
            "2) Lance: attack Anvil with missiles, rolled 72",
            [{"Unit": "Lance", "Action": "Attack", "Roll": "72", "Target": "Anvil", "With": "Missiles"}],
        ),
        (
            "solaris",
            "Lance: roll missile 41, 6",
            [{"Unit": "Lance", "Action": "Roll", "Roll": "41, 6", "With": "Missile"}],
        ),
        ("fleet", "Lance: move to c5", [{"Unit": "Lance", "Action": "Move", "Target": "C5"}]),
        (
            "jumpgate",
            "Post by Vance on Jan 9, 2018 8:55:04 GMT -5\nLance: move to C8 facing east",
            [{"Unit": "Lance", "Action": "Move", "Target": "C8", "With": "E", "Posted": "Jan 9, 2018 8:55:04 GMT -5"}],
        ),
        (
            "jumpgate",
            "Red 1: split 6 craft into Red Wing\nRed Wing: hold",
            [
                {"Unit": "Red 1", "Action": "Split", "Target": "Red Wing", "Count": "6"},
                {"Unit": "Red Wing", "Action": "Hold"},
            ],
        ),
    ],
)
def test_each_games_orders_are_read(game, line, orders):
    assert read(line, game) == (orders, [])


def test_one_units_order_does_not_excuse_anothers_sentence():
    assert "may be story" in read("Avenger: fire at Reaver\nLance fires at Reaver")[1][0]


def test_dice_on_the_next_line_join_their_order_or_are_reported():
    assert read("Lance: attack Anvil\nRolled 72 5", "solaris")[0][0]["Roll"] == "72 5"
    assert "looks like dice" in read("Lance: attack Anvil\n1d100 = 72", "solaris")[1][0]


@pytest.mark.parametrize(
    "line", ["Avenger attacks Reaver", "Fire at Reaver with Avenger", "In the end she told them all to fire at Reaver."]
)
def test_story_that_could_be_meant_as_an_order_is_mentioned(line):
    findings = Findings()
    read_post(line, "post.txt", rulesets.load("naval"), NAMES, findings)
    assert "skipped as story" in findings.warnings[0].text


def test_story_quotations_and_status_lines_are_skipped():
    post = """[quote="Sith"]Reaver: fire at Avenger
    [quote]Reaver: hold[/quote]
    Reaver: recharge[/quote]
    > Reaver: hold
    The admiral frowned. Fire was everywhere.
    Captain Vale: "Hold the line!"
    Avenger: "All hands, brace!"
    Avenger fires at Reaver.
    All night the crew of the Avenger had waited for word that they could move.
    "Fire at Anvil!" somebody cried.
    ~~Avenger: recharge~~
    1. Avenger: fire at Reaver
    Avenger: [S 100%|H 100%]"""
    assert read(post) == ([FIRE], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Avenger: fire at Reever", "Did you mean 'Reaver'?"),
        ("Avengr: fire at Reaver", "Did you mean 'Avenger'?"),
        ("VSD Avenger: fire at Reaver", "Did you mean 'Avenger'?"),
        ("Avenger: fire 30 ion canons at Reaver", "Did you mean 'Ion Cannon'?"),
        ("Avenger: fire at Reaver unless it surrenders", "cannot be read"),
        ("Avenger: fire at Reaver and Anvil", "cannot be read"),
        ("Avenger: blast Reaver", "does not begin with an action"),
        ("3. Fire at Reaver", "does not begin with a unit's name"),
        ("Avenger fires at Reaver.", "may be story"),
        ("Orders: Avenger: fire at Reaver", "may be story"),
        ("Avenger: hull 1600, fire at Reaver", "may be story"),
        ("| Avenger | Fire | Reaver |", "may be story"),
        ("Avenger (flagship) fires at Reaver", "may be story"),
        ("Avengr fire at Reaver", "may be story"),
        ("Fire at Reaver", "may be story"),
        ("[quote]Avenger: hold", "never closed"),
    ],
)
def test_a_line_that_looks_like_an_order_is_reported_and_never_guessed(line, cause):
    orders, (problem,) = read(f"Story first.\n{line}")
    assert orders == [] and problem.startswith("post.txt, line 2: ") and cause in problem


PIECES = [
    "Avenger",
    "Reaver",
    ":",
    " ",
    " ",
    "fire",
    "move",
    "roll",
    "split",
    "into",
    "rolled",
    "at",
    "3",
    ",",
    "\n",
    "- ",
    "[b]",
    "(",
    "C5",
    "Posted: ",
]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join), st.sampled_from(rulesets.GAMES))
def test_any_text_gives_orders_or_located_problems(text, game):
    orders, problems = read(text, game)
    assert all({"Unit", "Action"} <= order.keys() for order in orders)
    assert all(problem.startswith("post.txt, line ") for problem in problems)
