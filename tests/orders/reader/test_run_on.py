"""Orders amid the chatter, denials and afterthoughts of a player who writes as they speak."""

import pytest

from tests.orders.reader.battles import FIRE, IONS, MARIGOLD_FIRES, MOVE, post

LISTED = "Corvid: fire at Basilisk\n"


@pytest.mark.parametrize(
    "text",
    [
        "they all say wait but NO. Marigold moves to Long 1",
        "no shields left Marigold moves to Long 1",
        "don't forget to move Marigold to Long 1",
        "Marigold wastes no time moving to Long 1",
        "she got shot and scorched, Marigold is falling back to Long 1",
        "I overslept and panicked, Marigold to Long 1",
        "Marigold is hurting so I'm pulling her back to Long 1",
        "Marigold was hit hard. Move to Long 1.",
        "Marigold does not fire, back to Long 1",
        "About the Marigold, please move to Long 1.",
        "In the meantime the Marigold will move to Long 1.",
        "#2 Marigold to Long 1",
        "Marigold moves to Long 1, in case things turn nasty.",
        "Marigold moves to Long 1, if I've counted properly.",
    ],
)
def test_the_words_around_an_order_do_not_hide_it(text):
    assert post(LISTED + text).sure == [FIRE, MOVE]


@pytest.mark.parametrize(
    "text",
    [
        "Goldie shoots Basilisk",
        "Goldie: shoot Grim Tally",
        "my little darling shoots Grim Tally",
        "Marigold needs no encouragement to fire at Basilisk",
        "Basilisk is about to be shot by Marigold",
        "Grim Tally eats a broadside from Marigold",
        "I can risk it because Marigold is moving to Long 1",
        "Marigold tries to get away",
        "That's with the ions btw",
        "I've changed my mind about the Corvid.",
        "Marigold moves to Long 1 and keeps an eye on Basilisk",
        "Marigold: move to Long 1\nMarigold: move somewhere safe",
    ],
)
def test_what_may_be_another_order_or_a_change_is_a_question(text):
    assert post(LISTED + text).questions


@pytest.mark.parametrize(
    "text",
    ["at last something goes my way", "I don't think Marigold will fire at Basilisk"],
)
def test_chatter_beside_a_list_is_no_question(text):
    assert post(LISTED + text).sure == [FIRE]


@pytest.mark.parametrize("tail", ["and so does Marigold", "as does Marigold", "same for Marigold"])
def test_an_order_may_be_handed_on_within_its_sentence(tail):
    assert post(f"Corvid fires at Basilisk, {tail}.").sure == [FIRE, MARIGOLD_FIRES]


def test_guns_may_be_the_subject_of_their_own_verb():
    read = post("Corvid opens up on Grim Tally with 40 turbolasers, while her ions pound Basilisk.")
    assert read.sure == ["RSV Corvid | Fire | Grim Tally | Turbolaser Battery | 40", IONS]


def test_an_adjective_does_not_hide_a_weapon():
    assert post("Corvid fires her trusty ions at Basilisk").sure == [IONS]
    assert post("Corvid fires a few ions at Basilisk").guesses == [IONS]


def test_an_unused_term_does_not_part_a_count_from_its_weapon():
    assert post("Corvid fires at Basilisk evenly 10 ions").sure == [f"{IONS} | 10"]


def test_a_further_condition_in_its_own_sentence_is_a_question():
    assert post("Corvid fires at Basilisk. If she breaks up, switch to Grim Tally.").questions


def test_a_note_that_explains_a_strike_out_changes_nothing():
    assert post("Marigold to ~~Short~~ Long 1\nEDIT: changed Marigold's move").sure == [MOVE]


def test_a_character_may_give_one_unit_two_orders():
    read = post('Corvid fires at Basilisk.\n"Marigold, move to Long 1 and fire on Basilisk," she rasped.')
    assert read.sure == [FIRE, MOVE, MARIGOLD_FIRES]


def test_a_heading_with_a_players_position_is_no_status_block():
    assert post("Position 4, turn 1\nCorvid fires at Basilisk").sure == [FIRE]


@pytest.mark.parametrize("dice", ["1. 61, damage 3\n2. 17 (a miss)", "Item 1: 61 to hit, 3 damage\nItem 2: 17, a miss"])
def test_dice_may_be_listed_under_the_numbers_of_their_orders(dice):
    read = post(f"1. Corvid attacks Basilisk\n2. Marigold flanks\n\nDice\n{dice}", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | 61 3", "Marigold | Flank | 17"]


def test_a_post_with_two_plans_is_a_question():
    plans = "[X] Plan Bold\n-[X] Corvid fires at Basilisk\n[X] Plan Timid\n-[X] Marigold to Long 1"
    assert post(plans).guesses == [FIRE, MOVE]
    assert post("[X] Plan Bold\n-[X] Corvid fires at Basilisk").sure == [FIRE]


@pytest.mark.parametrize(
    "dice",
    [
        "Dice (4): 2, 9, 7, 4",
        "Ines threw 4 10-faced dice. Reason: Corvid Total: 22\n2 9 7 4",
        "Ines threw 4 10-faced dice. Reason: Corvid Total: 22\n2 2 9 9 7 7 4 4",
    ],
)
def test_a_pool_may_come_with_its_size_or_its_total(dice):
    assert post(f"Corvid: direct fire at Basilisk\n{dice}", "fleet").sure == [
        "Corvid | Direct fire | Basilisk | 2 9 7 4"
    ]


def test_dice_beneath_a_units_name_are_that_units():
    read = post("Corvid\n- attack Basilisk\nMarigold\n- flank\n- roll: 44", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk", "Marigold | Flank | 44"]


def test_a_correction_may_keep_its_dice():
    read = post("Corvid attacks Basilisk (52)\nEDIT: Corvid attacks Grim Tally instead, same roll", "solaris")
    assert read.sure == ["Corvid | Attack | Grim Tally | 52"]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Basilisk. After moving to Long 1, Marigold waves.",
        "CORVID ENGAGE BASILISK STOP MARIGOLD PROCEED LONG 1 STOP",
        "corvid fire at basilisk full stop marigold move to long one full stop",
    ],
)
def test_a_subject_is_found_past_an_opening_phrase_or_a_spoken_stop(text):
    assert post(text).sure == [FIRE, MOVE]


def test_all_the_units_after_a_destination_go_there():
    assert post("To Long 1: Corvid, Marigold").sure == ["RSV Corvid | Move | Long 1", MOVE]


@pytest.mark.parametrize(
    "text",
    [
        "Marigold 🔫 Basilisk",
        "Marigold to Long 1 (tentative)",
        "Normally Marigold fires at Basilisk",
        "Marigold fires at anything that comes to Medium 1",
    ],
)
def test_an_order_that_is_only_hinted_at_or_not_settled_is_a_question(text):
    assert post(LISTED + text).questions


@pytest.mark.parametrize(("dice", "face"), [("rolled 71%", 71), ("rolled 00", 100)])
def test_a_percentile_die_may_be_written_as_one(dice, face):
    assert post(f"Corvid attacks Basilisk, {dice}", "solaris").sure == [f"Corvid | Attack | Basilisk | {face}"]


def test_a_number_beneath_an_order_that_takes_dice_is_never_passed_over():
    assert post("Corvid attacks Basilisk\nmy phone app says 71", "solaris").questions


def test_the_ship_that_gives_a_fleet_retreat_is_still_among_the_rest():
    read = post("Fleet retreat. Marigold attacks Basilisk, and everyone else defends.", "solaris")
    assert read.sure == ["Corvid | Fleet retreat", "Marigold | Attack | Basilisk", "Corvid | Defend"]


@pytest.mark.parametrize(
    "text",
    [
        "Like last turn, Marigold fires yet again on Basilisk.",
        "Marigold, who missed last turn, fires on Basilisk.",
        "Marigold won't stop firing on Basilisk.",
        "Would it be ok for Marigold to fire on Basilisk?",
        "The Marigold, her hull scarred and her crew tired, brings every gun to bear upon the hated Basilisk.",
    ],
)
def test_an_order_is_for_this_turn_though_it_speaks_of_another(text):
    assert post(f"Corvid fires at Basilisk. {text}").sure == [FIRE, MARIGOLD_FIRES]


def test_a_wish_in_the_past_tense_is_a_question():
    assert post("Corvid fires at Basilisk. I wanted Marigold to fire on Basilisk please.").guesses == [MARIGOLD_FIRES]


def test_fresh_dice_in_a_recap_are_not_dropped():
    assert post("Marigold defends. The missile Corvid fired at Basilisk last turn rolls 72.", "solaris").questions


def test_a_forums_signature_gives_no_orders_and_no_dice():
    signature = "_________________\nCorvid - Marigold\nRetreat? Never heard of it.\nOnce sunk by a natural 100"
    assert post(f"Corvid attacks Basilisk\n{signature}", "solaris").sure == ["Corvid | Attack | Basilisk"]


@pytest.mark.parametrize(
    "text",
    [
        "Could Marigold please fire at Basilisk, who is so rude?",
        "And could Marigold fire at Basilisk?",
        "Marigold fires at Basilisk, if she's allowed to.",
    ],
)
def test_a_polite_request_is_an_order(text):
    assert post(LISTED + text).sure == [FIRE, MARIGOLD_FIRES]


def test_an_attack_with_dice_and_no_clear_target_is_a_question():
    assert post("Corvid defends, and Marigold answers her tormentor with lasers (64, 3)", "solaris").questions


def test_what_somebody_thinks_is_no_sure_order():
    assert post("Tobias thinks Marigold is going to Long 1").orders == []


@pytest.mark.parametrize(
    "text",
    [
        "Marigold's hull is looking thin after Basilisk hit her. She moves to Long 1.",
        "Marigold, having fired last turn, now moves to Long 1.",
    ],
)
def test_what_went_before_is_parted_from_the_order(text):
    assert post(text).sure == [MOVE]


@pytest.mark.parametrize(
    "text",
    [
        "Marigold with no shields falls back to Long 1",
        "Marigold (no shields!) falls back to Long 1",
        "Because Basilisk is angry Marigold falls back to Long 1",
    ],
)
def test_a_denial_or_a_reason_ends_with_no_comma(text):
    assert post(LISTED + text).sure == [FIRE, MOVE]


def test_a_line_that_ends_in_her_is_finished():
    read = post("Basilisk is hurt so Corvid fires at her\nMarigold to Long 1")
    assert read.sure == [FIRE, MOVE]


@pytest.mark.parametrize("text", ["Marigold again", "Marigold: as before", "Marigold: as last turn"])
def test_again_with_nothing_to_repeat_is_a_question(text):
    assert post(LISTED + text).questions


@pytest.mark.parametrize("stamp", ["4th May 2026, 0900 hrs GMT", "04/May/2026 09:00 UTC", "4 May 2026, 9h00 UTC"])
def test_a_time_may_be_written_in_a_services_or_a_countrys_way(stamp):
    assert post(f"{stamp}\nCorvid to C7", "jumpgate", posted="").posted == ["2026-05-04 09:00 UTC"]


def test_a_kind_with_a_strange_adjective_may_be_any_of_that_kind():
    assert post("Corvid fires at the noisy destroyer").questions
