import pytest

from tests.orders.reader.battles import BATTLES, FIRE, IONS, MOVE, post
from tests.reading import read


def test_every_line_that_is_not_blank_has_one_verdict():
    text = """> Surrender now.
        The commodore finished her tea.

        Corvid: fire at Basilisk
        ~~Marigold: recharge~~
        Marigold: fire at Grim
        ~~Lantern: hold~~ Lantern: recharge"""
    expected = {1: "withdrawn", 2: "story", 4: "order", 5: "withdrawn", 6: "question", 7: "order"}
    assert post(text).verdicts == expected


@pytest.mark.parametrize(
    "line",
    [
        "The bosun scowled. Fire had taken the galley.",
        'Captain Orlo: "Hold the line!"',
        "All night the crew of the Marigold waited for word that they could move.",
        "The purser stared at his cold supper, while the whole lower deck seemed to hold its breath in the gloom.",
        "Sorry for the late post, it has been a long week at work.",
    ],
)
def test_story_and_chatter_beside_an_order_are_story(line):
    found = post(f"{line}\n\nCorvid: fire at Basilisk")
    assert (found.sure, found.verdicts[1]) == ([FIRE], "story")


@pytest.mark.parametrize(
    "line",
    [
        "Marigold: fire",
        "Marigold: discombobulate the Basilisk",
        "Marigold: fire at Basilisk and Grim Tally or whoever is nearest",
        "Marigold: move somewhere safe",
        "Marigold fires at",
        "Basilisk: recharge",
    ],
)
def test_a_line_that_may_be_an_order_is_never_story(line):
    assert post(f"Corvid: fire at Basilisk\n{line}").verdicts[2] == "question"


@pytest.mark.parametrize("game", BATTLES)
@pytest.mark.parametrize("line", ["Marigold: move somewhere safe", "Marigold: advance"])
def test_a_move_that_does_not_say_where_to_is_never_story(game, line):
    assert post(line, game).verdicts[1] != "story"


def test_a_guess_that_the_game_can_make_no_sense_of_is_still_a_question():
    found = post("Corvid: direct fire at Basilisk\nCorvid: move somewhere behind Marigold", "fleet")
    assert found.orders == ["Corvid | Direct fire | Basilisk"]
    assert found.verdicts[2] == "question"


def test_an_attack_that_names_no_unit_is_a_question():
    assert post("Indirect attack, I think\nCorvid: lasers", "fleet").questions


def test_a_unit_that_story_only_retreats_from_is_not_ordered_to():
    assert post("Every cadet learns how to retreat from a ship like that.", "solaris").orders == []


def test_a_post_that_is_all_story_gives_its_orders_in_the_past_tense():
    assert post("The Corvid fired at the Basilisk. The Marigold moved to Long 1.").sure == [FIRE, MOVE]


@pytest.mark.parametrize(
    ("game", "text", "orders"),
    [
        ("naval", "Corvid: fire 30 turbolaser batteries at Basilisk", [f"{FIRE} | Turbolaser Battery | 30"]),
        ("naval", "Wren 1: dogfight Adder Squadron", ["Wren 1 | Dogfight | Adder Squadron"]),
        ("naval", "Corvid\n1. fire ION CANNONS at basilisk\n2. move to Long 1", [IONS, "RSV Corvid | Move | Long 1"]),
        ("naval", "Turn 1\nCorvid: fire at Basilisk", [FIRE]),
        ("solaris", "Corvid: attack Basilisk with missiles, rolled 72", ["Corvid | Attack | Basilisk | Missiles | 72"]),
        (
            "fleet",
            "Corvid: move to C5, then direct fire at Basilisk",
            ["Corvid | Move | C5", "Corvid | Direct fire | Basilisk"],
        ),
        ("jumpgate", "Corvid: move to C8 facing east", ["Corvid | Move | C8 | E"]),
    ],
)
def test_the_forms_that_players_are_told_to_use_are_read(game, text, orders):
    assert post(text, game).sure == orders


def test_orders_that_are_labelled_with_a_turn_that_has_been_played_are_withdrawn():
    played = BATTLES["naval"] + "[Orders]\nUnit | Action\nBasilisk | Hold"
    found = read("naval", played, "Turn 1\nMarigold: move to Long 1\n\nTurn 2\nCorvid: fire at Basilisk", owner="Ines")
    assert (found.sure, found.verdicts[2]) == ([FIRE], "withdrawn")
