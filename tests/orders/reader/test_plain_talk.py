"""Everyday turns of phrase that are neither doubts nor lost orders."""

import pytest

from tests.orders.reader.battles import BATTLES, FIRE, IONS, MOVE, post, thread
from tests.reading import read

WITH_DOCKED = BATTLES["naval"].replace("RSV Corvid | Medium 1 | Flying", "RSV Corvid | Medium 1 | Docked")
WITH_HULL_NUMBERS = BATTLES["fleet"].replace("Corvid |", "K-14 Corvid |").replace("Marigold |", "II Cohort |")


@pytest.mark.parametrize(
    "text",
    [
        "In that case Corvid fires at Basilisk.",
        "Corvid fires at Basilisk, and if anyone wants me I am at the dentist.",
        "Corvid fires at Basilisk, as nobody ever asks her to.",
        "I should be grateful if Corvid could fire at Basilisk.",
        "I would now like Corvid to fire at Basilisk.",
        "It is time Corvid fired at Basilisk.",
        "Corvid fires at Basilisk, they already have too many ships.",
        "Corvid fires at Basilisk (12 guns x 4 damage x 0.5 = 24).",
        "The flagship fires at Basilisk.",
        "focus basilisk?\nCorvid fires at Basilisk",
    ],
)
def test_harmless_words_raise_no_question(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "The Basilisk might close in. In that case Corvid fires at Basilisk.",
        "Corvid fires at Basilisk, and if Tally runs she chases her.",
        "Corvid may fire at Basilisk.",
        "Corvid: fire at Basilisk (next turn)",
        "Corvid: fire at Basilisk (saving it for turn 4)",
    ],
)
def test_a_real_doubt_is_still_a_question(text):
    assert post(text).guesses[0] == FIRE


def test_story_set_aboard_an_enemy_is_no_attack():
    story = "Nobody in the galley watched the stars wheel past aboard {}, while the deck hummed."
    lines = [story.format(name) for name in ("Marigold", "Basilisk", "Tally")]
    assert post("\n".join([*lines, "Corvid fires at Basilisk."])).sure == [FIRE]


@pytest.mark.parametrize("title", ["Deferred", "On hold:", "Risks"])
def test_what_is_put_off_is_no_order(title):
    assert post(f"Orders:\n- Corvid fires at Basilisk\n\n{title}\n- Marigold moves to Long 1").sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "1. Corvid fires at Basilisk. 2. Marigold moves to Long 1.",
        "Orders: (1) Corvid fires at Basilisk; (2) Marigold moves to Long 1",
        "Step 1 - Corvid fires at Basilisk\nStep 2 - Marigold moves to Long 1",
        "No. | Unit | Order | Target\n1 | Corvid | Fire | Basilisk\n2 | Marigold | Move | Long 1",
        "[ooc]Corvid fires at Basilisk. I want Marigold at Long 1.[/ooc]",
    ],
)
def test_the_numbers_of_a_list_count_nothing(text):
    assert post(text).sure == [FIRE, MOVE]


def test_a_chat_line_may_hold_a_numbered_list():
    read = thread("[2026-05-04 09:00 UTC] Ines: 1. Corvid: turn to face W. 2. Marigold: hold.", "jumpgate")
    assert read.sure == ["Corvid | Move | W", "Marigold | Hold"]


@pytest.mark.parametrize(
    ("text", "launched"),
    [
        ("launch wren 1 + 2", ["Wren 1 | Launch", "Wren 2 | Launch"]),
        ("- Corvid to launch all docked squadrons", ["RSV Corvid | Launch"]),
        ("Corvid launches Wren 3 and keeps the others in reserve.", ["RSV Corvid | Launch | Wren 3"]),
        ("Corvid\nOther: launch Wren 3", ["RSV Corvid | Launch | Wren 3"]),
        ("Get Wren 3 launched.", ["Wren 3 | Launch"]),
    ],
)
def test_no_launch_is_lost(text, launched):
    assert read("naval", WITH_DOCKED, text, owner="Ines").sure == launched


def test_one_of_several_is_a_question():
    assert read("naval", WITH_DOCKED, "launch one of the wrens, the best one", owner="Ines").orders == []


def test_a_unit_that_the_speaker_moves_is_not_the_last_to_act():
    read = post("Wren 1 strafes Basilisk. I'll pull Wren 2 back to Long 1.")
    assert read.sure == ["Wren 1 | Strafe | Basilisk", "Wren 2 | Move | Long 1"]


def test_she_is_the_ship_that_took_them_aboard():
    read = post("Bring Wren 1 back aboard the Corvid, and have her fire at Basilisk.")
    assert read.sure[-1] == FIRE


def test_the_guns_of_a_ship_are_that_ships():
    assert post("Marigold moves to Long 1. The ions of the Corvid go at Basilisk.").sure == [MOVE, IONS]


def test_to_abandon_a_run_is_not_to_abandon_ship():
    assert "Abandon ship" not in " ".join(post("Wren 1 abandons its run and flies to Long 1.").orders)


def test_an_unknown_verb_does_not_borrow_the_one_before():
    read = post("Corvid opens a jump point, and Marigold hops to F3.", "jumpgate")
    assert read.sure == ["Corvid | Jump point", "Marigold | Move | F3"]


def test_a_move_may_be_for_a_shot():
    read = post("I'm sending Marigold to D6 for a direct shot at Basilisk.", "fleet")
    assert read.sure == ["Marigold | Move | D6", "Marigold | Direct fire | Basilisk"]


@pytest.mark.parametrize(("name", "unit"), [("K-14", "K-14 Corvid"), ("2nd cohort", "II Cohort")])
def test_a_hull_number_or_a_numeral_is_a_short_name(name, unit):
    assert read("fleet", WITH_HULL_NUMBERS, f"{name} to C5", owner="Ines").sure == [f"{unit} | Move | C5"]


@pytest.mark.parametrize(
    "stamp",
    [
        "4 May 2026, 14:30 IST (GMT+5:30)",
        "4 May 2026, 14:30 Delhi time (UTC+5:30)",
        "Date: 4 May 2026\nTime: 14:30 +05:30",
    ],
)
def test_an_offset_may_stand_apart_from_its_time(stamp):
    read = thread(f"{stamp}\nMarigold to F3", "jumpgate")
    assert read.posted == ["2026-05-04 14:30 UTC+05:30"]


def test_a_zone_that_is_only_named_is_a_question():
    assert "When was this posted?" in thread("4 May 2026, 14:30 Delhi time\nMarigold to F3", "jumpgate").questions[0]


@pytest.mark.parametrize("words", ["Recharge shields this turn", "Recharge shields (no firing this turn)"])
def test_an_order_for_this_turn_is_no_heading(words):
    assert post(f"Marigold\n- {words}").sure == ["RSV Marigold | Recharge"]


def test_spent_deflectors_are_not_raised():
    read = post("Corvid, deflectors being spent, fires direct at Basilisk.", "fleet")
    assert read.sure == ["Corvid | Direct fire | Basilisk"]


def test_guns_that_only_one_ship_has_need_no_name():
    assert post("All ions at Basilisk.").sure == [IONS]


def test_a_pair_with_an_unknown_name_is_not_the_last_to_act():
    assert post("Corvid moves to Long 1, both tiddlers fire at Basilisk").orders == ["RSV Corvid | Move | Long 1"]


def test_she_is_the_ship_that_let_them_out():
    text = "Corvid moves to Long 1 and lets Wren 3 out. She fires at Basilisk."
    assert read("naval", WITH_DOCKED, text, owner="Ines").sure[-1] == FIRE


def test_a_square_with_no_known_unit_is_a_question_though_a_unit_is_on_it():
    assert post("the old tub c6 facing w\nmarigold f3", "jumpgate").questions


@pytest.mark.parametrize(
    ("game", "text", "orders"),
    [
        ("fleet", "Marigold skips over to D6.", ["Marigold | Move | D6"]),
        ("fleet", "Corvid's missiles go to Grim Tally.", ["Corvid | Indirect fire | Grim Tally"]),
        (
            "solaris",
            "Corvid defends, and Marigold lends her his support.",
            ["Corvid | Defend", "Marigold | Support | Corvid"],
        ),
        ("solaris", "FLEET RETREAT", ["Corvid | Fleet retreat"]),
        ("jumpgate", "corvid fwd 1 turn right", ["Corvid | Move | C7 | W"]),
    ],
)
def test_everyday_verbs_of_each_game(game, text, orders):
    assert post(text, game).sure == orders


@pytest.mark.parametrize(
    ("game", "text", "order"),
    [
        ("jumpgate", "Corvid moves to C7, two squares from the gate at A8.", "Corvid | Move | C7"),
        ("jumpgate", "Corvid moves to C7 to keep an eye on the west gate.", "Corvid | Move | C7"),
        ("solaris", "We're leaving, fleet retreat.", "Corvid | Fleet retreat"),
        ("solaris", "Corvid fires lasers at the retreating Basilisk.", "Corvid | Attack | Basilisk | Lasers"),
        ("solaris", "Corvid: ram Basilisk\nCost: critical\nRoll: 90", "Corvid | Ram | Basilisk | Critical | 90"),
    ],
)
def test_landmarks_and_descriptions_do_not_change_an_order(game, text, order):
    assert post(text, game).sure == [order]
