import pytest

from tests.orders.reader.battles import FIRE, IONS, MOVE, post


@pytest.mark.parametrize(
    "text",
    [
        "Corvid: fire 12 ion cannons at Basilisk",
        "3) CORVID - fires at basilisk with 12x Ion Cannon.",
        "* **Corvid**: _fire_ `12` Ion Cannons on the Basilisk!",
        "[list][*][b][color=#00aaff]Corvid:[/color][/b] firing 12 ion cannons at Basilisk[/list]",
        "• The Corvid will open fire on Basilisk (12 ion cannons)",
        "**Corvid:**\n- fire 12 ion cannons at Basilisk",
        'Corvid: "fire 12 ion cannons at Basilisk!"',
        "1.Corvid (flagship): fire 12 ion cannons -> Basilisk",
        "||Corvid: fire 12 ion cannons at Basilisk||",
        ">!Corvid: fire 12 ion cannons at Basilisk!<",
        "[spoiler=Orders]Corvid: fire 12 ion cannons at Basilisk[/spoiler]",
        "```\nCorvid: fire 12 ion cannons at Basilisk\n```",
        ":boom: [Corvid](https://example.org/corvid): fire 12 ion cannons at Basilisk",
    ],
)
def test_an_order_is_read_through_its_bullets_and_markup(text):
    assert post(text).sure == [f"{IONS} | 12"]


def test_a_bbcode_list_on_one_line_has_an_order_in_each_item():
    assert post("[list][*]Corvid: fire at Basilisk[*]Marigold: move to Long 1[/list]").sure == [FIRE, MOVE]


@pytest.mark.parametrize(
    "withdrawn",
    [
        "[quote]Marigold: move to Long 1[/quote]",
        '[QUOTE="Ines, post: 41"]Marigold: move to Long 1[/QUOTE]',
        "[quote]So be it.\n[quote]Well?[/quote]\nMarigold: move to Long 1[/quote]",
        "> Marigold: move to Long 1",
        "[s]Marigold: move to Long 1[/s]",
        "<del>Marigold: move to Long 1</del>",
        "~~Marigold: move to Long 1~~",
        "".join(f"{letter}\u0336" for letter in "Marigold: move to Long 1"),
    ],
)
def test_what_is_quoted_or_struck_out_is_withdrawn(withdrawn):
    read = post(f"{withdrawn}\nCorvid: fire at Basilisk")
    assert read.sure == [FIRE]
    assert read.verdicts[1] == "withdrawn"


@pytest.mark.parametrize(
    "text",
    [
        "Corvid: fire at ~~Grim Tally~~ Basilisk",
        "```diff\n- Corvid: fire at Grim Tally\n+ Corvid: fire at Basilisk\n```",
        "Corvid: fire at Basilisk\n\n-----Original Message-----\nMarigold: move to Long 1",
        "Aye.\nTobias said:\nMarigold: move to Long 1\nClick to expand...\nCorvid: fire at Basilisk",
        "Orders:\n> Corvid: fire at Basilisk",
    ],
)
def test_only_the_players_own_standing_words_count(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize("tag", ["[quote]", "[quote=Tobias]", "[s]"])
def test_an_order_after_a_tag_that_is_never_closed_is_a_question(tag):
    read = post(f"Marigold: move to Long 1\n{tag}\nCorvid: fire at Basilisk")
    assert (read.orders, read.guesses) == ([MOVE], [FIRE])
    assert "never closed" in read.questions[0]


def test_an_order_at_the_end_of_a_wall_of_text_is_read():
    wall = "Rain fell on the harbour all that week, and nobody wrote home. " * 200
    assert post(f"{wall}The Corvid fires at the Basilisk.").sure == [FIRE]


def test_an_order_in_a_sentence_too_long_to_read_whole_is_a_question():
    read = post("Corvid: fire at Basilisk " + "very " * 400 + "carefully, unless she yields")
    assert (read.orders, read.guesses) == ([], [FIRE])


def test_a_long_line_of_orders_with_semicolons_between_is_read():
    assert post("Corvid: fire at Basilisk; " * 50 + "Marigold: move to Long 1").sure == [FIRE, MOVE]
