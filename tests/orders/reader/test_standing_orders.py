"""Orders for every turn, and the ending of them."""

import pytest

from tests.gm import GM
from tests.orders.reader.battles import BATTLES, FIRE, MARIGOLD_FIRES, MOVE, post, thread
from tests.reading import read

ALWAYS = " | every turn"
STANDING = f"""{BATTLES["naval"]}
    [Orders]
    Unit | Action | Target | Repeat
    RSV Corvid | Fire | Basilisk | Yes
    RSV Marigold | Fire | Basilisk | Yes
"""
CORVID_HOLDS = "RSV Corvid | Hold"
MARIGOLD_HOLDS = "RSV Marigold | Hold"


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Basilisk every turn",
        "Corvid: fire at Basilisk each round until further notice",
        "Corvid fires at Basilisk until she is destroyed",
        "Corvid fires at Basilisk until she is destroyed or I say otherwise",
        "Corvid keeps firing at Basilisk till it's dead pls",
        "Until Basilisk is destroyed, Corvid fires at her.",
        "From now on, Corvid fires at Basilisk.",
        "Corvid: every turn, fire at Basilisk",
        "Standing order: Corvid fires at Basilisk",
        "Give Corvid a standing order to fire at Basilisk",
        "Corvid fires at Basilisk (standing order)",
        "Corvid will fire at Basilisk, and keep doing so until I tell her to stop",
        "Corvid fires at Basilisk. Do this every turn.",
        "Corvid fires at Basilisk. Keep firing until she's dead.",
        "Turn 1 standing orders\nCorvid: fire at Basilisk",
        "Unit: Corvid\nAction: Fire\nTarget: Basilisk\nRepeat: Yes",
        "The Corvid will pound the Basilisk until she is destroyed.\n\nSummary:\nCorvid: fire at Basilisk",
    ],
)
def test_explicit_words_make_an_order_stand(text):
    assert post(text).sure == [FIRE + ALWAYS]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid keeps firing at Basilisk",
        "Corvid continues to fire at Basilisk",
        "Corvid fires at Basilisk, but not every turn",
        "Corvid fires at Basilisk (not a standing order)",
        "Corvid fires at Basilisk because she hits us every turn",
        "Corvid fires every round she has at Basilisk",
        "Corvid fires at Basilisk. I do not propose to launch anything until next turn.",
        "Corvid fires at Basilisk, I'm away until Monday",
        "Corvid fires at Basilisk. I'm away until further notice.",
        "Corvid fires at Basilisk. Basilisk hits us every turn.",
        "Corvid fires at Basilisk. From now on I will post earlier.",
        "Every turn the war grows a little worse, and the men know it. Corvid fires at Basilisk.",
        "Corvid fires at Basilisk every turn.\nEDIT: Corvid fires at Basilisk this turn only",
        "Unit: Corvid\nAction: Fire\nTarget: Basilisk\nRepeat: No",
    ],
)
def test_other_words_do_not(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize(
    "ending",
    [
        "until her shields are down",
        "every turn until shields drop",
        "until she's dead or crippled",
        "until Tally is destroyed",
        "until turn 5",
        "for three turns",
        "every other turn",
    ],
)
def test_an_ending_that_the_rules_cannot_honour_is_a_question_with_repeat_filled_in(ending):
    read = post(f"Corvid fires at Basilisk {ending}")
    assert read.guesses == [FIRE + ALWAYS]
    assert "clear Repeat" in read.questions[0]


@pytest.mark.parametrize(
    ("text", "marigold"),
    [
        ("From now on, Corvid fires at Basilisk and Marigold fires at Basilisk.", ALWAYS),
        ("Corvid and Marigold fire at Basilisk until I say otherwise", ALWAYS),
        ("Standing orders:\n- Corvid: fire at Basilisk\n- Marigold: fire at Basilisk", ALWAYS),
        ("Corvid: fire at Basilisk\nMarigold: fire at Basilisk\nThese are standing orders.", ALWAYS),
        ("Corvid fires at Basilisk every turn\nMarigold: same", ALWAYS),
        ("Corvid fires at Basilisk every turn, and Marigold fires at Basilisk", ""),
        ("Standing order for Corvid: fire at Basilisk. Marigold fires at Basilisk.", ""),
        ("Standing orders:\nCorvid: fire at Basilisk\n\nThis turn:\nMarigold: fire at Basilisk", ""),
        ("Standing orders:\nCorvid: fire at Basilisk\nOne-off:\nMarigold: fire at Basilisk", ""),
        ("Corvid (standing orders):\n- fire at Basilisk\nMarigold:\n- fire at Basilisk", ""),
    ],
)
def test_the_words_cover_their_own_clause_sentence_or_list(text, marigold):
    assert post(text).sure == [FIRE + ALWAYS, MARIGOLD_FIRES + marigold]


@pytest.mark.parametrize(
    "text",
    [
        "Marigold fires at Basilisk and Corvid fires at Basilisk every turn",
        "Marigold: fire at Basilisk\nCorvid: fire at Basilisk\nRepeat every turn.",
        "Standing orders\nCorvid: fire at Basilisk\n\nMarigold: fire at Basilisk",
    ],
)
def test_an_order_that_the_words_may_cover_is_a_question(text):
    read = post(text)
    assert (read.orders, read.guesses) == ([FIRE + ALWAYS], [MARIGOLD_FIRES])


def test_a_move_beside_a_standing_order_is_made_once():
    assert post("Marigold moves to Long 1 and fires at Basilisk every turn").sure == [MOVE, MARIGOLD_FIRES + ALWAYS]


def test_the_next_target_after_a_loss_is_an_otherwise():
    assert post("Corvid fires at Basilisk until she is dead, then Tally").sure == [f"{FIRE} | or Grim Tally{ALWAYS}"]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid waits until Basilisk is dead, then fires at Tally",
        "Corvid fires at Basilisk until she is destroyed, then moves to Long 1",
    ],
)
def test_an_order_that_waits_for_a_loss_is_a_question(text):
    read = post(text)
    assert (read.orders, bool(read.questions)) == ([], True)


def test_dice_go_with_a_standing_order():
    assert post("Corvid attacks Basilisk every turn, rolled 72", "solaris").sure == [
        f"Corvid | Attack | Basilisk | 72{ALWAYS}"
    ]


def test_a_game_without_standing_orders_asks():
    read = post("Corvid: forward 1 every turn", "jumpgate")
    assert read.guesses == ["Corvid | Move | C7"]
    assert "no standing orders" in read.questions[0]


def test_a_ship_may_be_called_the_standing_order():
    tables = BATTLES["solaris"].replace("Marigold", "Standing Order")
    assert read("solaris", tables, "Standing Order: attack Basilisk").sure == ["Standing Order | Attack | Basilisk"]


def test_a_later_post_can_make_an_order_stand():
    text = "Ines — Today at 9:00\nCorvid: fire at Basilisk\nInes — Today at 9:05\nmake that a standing order"
    assert thread(text).sure == [FIRE + ALWAYS]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Cancel my standing orders", [CORVID_HOLDS, MARIGOLD_HOLDS]),
        ("All standing orders are cancelled.", [CORVID_HOLDS, MARIGOLD_HOLDS]),
        ("Cancel my standing orders. Corvid fires at Basilisk.", [FIRE, MARIGOLD_HOLDS]),
        ("Cancel Corvid's standing order.", [CORVID_HOLDS]),
        ("Corvid: cancel standing orders", [CORVID_HOLDS]),
        ("Corvid stops firing", [CORVID_HOLDS]),
        ("Corvid stops firing at Basilisk", [CORVID_HOLDS]),
        ("Don't cancel my standing orders", []),
        ("Standing orders unchanged.", []),
        ("Corvid: same as last turn", [FIRE + ALWAYS]),
    ],
)
def test_a_hold_ends_a_standing_order(text, orders):
    assert read("naval", STANDING, text, owner="Ines").sure == orders


@pytest.mark.parametrize(
    "text", ["Corvid: no change", "Corvid holds position", "Cancel Corvid's standing order if she is hit"]
)
def test_a_hold_that_may_not_be_meant_to_end_one_is_a_question(text):
    assert read("naval", STANDING, text, owner="Ines").guesses == [CORVID_HOLDS]


def test_a_standing_order_can_be_given_again_and_cancelled_in_later_turns(tmp_path):
    gm = GM(tmp_path, "naval", BATTLES["naval"])
    path = tmp_path / "Ines.txt"
    kept = []
    for text in (
        "Marigold fires at Basilisk every turn",
        "Marigold: Basilisk, each round",
        "Cancel my standing orders",
    ):
        path.write_text(text, encoding="utf-8")
        gm("resolve", path)
        kept.append([row["Target"] for row in gm.tables["Standing orders"]])
    assert kept == [["Basilisk"], ["Basilisk"], []]


def test_cancelling_an_order_that_has_yet_to_be_played_is_a_question():
    first = "Ines — Today at 9:00\nCorvid: fire at Basilisk every turn\n"
    read = thread(f"{first}Ines — Today at 9:05\nCancel my standing orders")
    assert (read.orders, read.guesses) == ([FIRE + ALWAYS], [CORVID_HOLDS])
