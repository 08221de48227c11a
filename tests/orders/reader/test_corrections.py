"""A player who changes their mind is obeyed, or the GM is asked. The old order never stands in silence."""

import pytest

from tests.orders.reader.battles import FIRE, FIRE_AT_TALLY, IONS, MARIGOLD_FIRES, post, thread


def later(first, second, game="naval"):
    """Two posts of Ines's, with one of Tobias's between them."""
    posts = (("Ines", "9:00", first), ("Tobias", "9:10", "Good luck."), ("Ines", "9:20", second))
    return thread("\n".join(f"{name} — Today at {time}\n{text}" for name, time, text in posts), game)


def chat(*messages, game="naval"):
    return thread("\n".join(f"[2026-05-04 09:00 UTC] Ines: {each}" for each in messages), game)


@pytest.mark.parametrize(
    "edit",
    [
        "EDIT: hm, or the Harvest, since she is weaker. Let me think.",
        "EDIT: I meant the ions, which would be fairer. Up to you.",
        "Edit (an hour later): leave the Corvid out of it.",
    ],
)
def test_an_edit_that_gives_no_order_puts_the_last_one_in_doubt(edit):
    assert post(f"Corvid fires at Basilisk.\n{edit}").guesses[0].startswith(FIRE)


@pytest.mark.parametrize("edit", ["EDIT: fixed Corvid's name", "EDIT: spelling", "EDIT: typo, orders unchanged."])
def test_an_edit_that_only_reports_itself_changes_nothing(edit):
    assert post(f"Corvid fires at Basilisk.\n{edit}").sure == [FIRE]


def test_a_second_thought_about_a_system_is_not_lost():
    read = post("Corvid opens a jump point to Pellucid.\nWait, no, too far. Make it Ostrava.", "jumpgate")
    assert read.questions


@pytest.mark.parametrize("words", ["Corvid unchanged.", "Corvid: no change.", "Corvid same as above."])
def test_a_later_post_may_leave_an_order_as_it_was(words):
    read = later("Corvid fires at Basilisk. Marigold fires at Tally.", f"Marigold fires at Basilisk. {words}")
    assert read.sure == [FIRE, MARIGOLD_FIRES]


def test_a_later_post_may_retarget():
    assert later("Corvid fires at Basilisk.", "Corvid retargets to Tally.").sure == [FIRE_AT_TALLY]


def test_a_later_post_that_points_a_unit_elsewhere_in_unknown_words_is_a_question():
    read = later("Corvid fires at Basilisk.", "Oh well, on balance I think we had better swivel Corvid to Tally today.")
    assert read.questions


def test_a_correction_may_name_the_target_before_the_unit():
    read = post("Corvid fires at Tally.\nMarigold fires at Basilisk.\nMake that Basilisk for Corvid.")
    assert sorted(read.sure) == [FIRE, MARIGOLD_FIRES]


def test_what_is_kept_for_later_is_not_used_now():
    read = post("Corvid: deflectors\nEDIT: Corvid keeps her deflectors for later", "fleet")
    assert "Corvid | All power to deflectors" not in read.orders


def test_an_order_after_disregarding_the_above_stands_whole():
    text = "Corvid opens a jump point.\nEDIT: why move two squares? Disregard the above. Corvid moves to C7."
    assert post(text, "jumpgate").sure == ["Corvid | Move | C7"]


def test_an_asterisk_may_follow_its_correction():
    assert post("Corvid to C5\nc3*", "fleet").sure == ["Corvid | Move | C3"]


def test_never_mind_may_only_explain_a_strike_out():
    assert post("Corvid fires at Basilisk\n~~Marigold too~~ nvm").sure == [FIRE]


def test_a_chat_message_may_go_on_from_the_one_before():
    read = chat("corvid 30 turbolasers at basilisk", "other 10 on tally")
    assert read.sure == [f"{FIRE} | Turbolaser Battery | 30", f"{FIRE_AT_TALLY} | Turbolaser Battery | 10"]


def test_a_minutes_chat_is_one_post_of_a_timed_game():
    assert chat("marigold to f3", "sorry i mean g3", game="jumpgate").sure == ["Marigold | Move | G3"]


def test_a_correction_belongs_to_the_timed_post_before_it():
    text = "[2026-05-04 09:00 UTC] Ines: marigold to f3\n[2026-05-04 09:02 UTC] Ines: *g3"
    read = thread(text, "jumpgate")
    assert read.sure == ["Marigold | Move | G3"]
    assert read.posted == ["2026-05-04 09:00 UTC"]


def test_a_question_about_left_over_words_outlives_an_order_that_is_said_twice():
    read = post("Corvid raises her deflectors and gives her both lasers.", "fleet")
    assert read.questions


def test_the_same_target_may_be_in_the_same_sentence():
    read = post("Marigold fires at Tally.\nCorvid fires ions at Basilisk, followed by turbolasers at the same target.")
    assert read.sure[1:] == [IONS, f"{FIRE} | Turbolaser Battery"]


@pytest.mark.parametrize("words", ["no facing east, silly me", "sry other way round, the gate first", "Ok no gate."])
def test_a_terse_second_thought_is_not_lost(words):
    assert post(f"Corvid moves to A8 facing west and takes the gate\n{words}", "jumpgate").questions


def test_an_addendum_is_for_this_turn():
    assert post("Corvid fires at Tally\nAddendum, an hour later: Corvid fires at Basilisk").sure == [FIRE]


def test_an_erratum_finds_the_order_that_it_corrects():
    read = post("1. Corvid to C5\n2. Marigold to C7\nEdit: for C5 read C3", "fleet")
    assert sorted(read.sure) == ["Corvid | Move | C3", "Marigold | Move | C7"]


def test_a_ship_that_still_fires_keeps_her_weapon():
    read = post("Both ships fire missiles at Basilisk.\nPS: Marigold defends instead. Corvid still fires.", "solaris")
    assert "Corvid | Attack | Basilisk | Missiles" in read.sure


@pytest.mark.parametrize("taking_back", ["Ignore my post above.", "Cancel all of this morning's orders."])
def test_a_later_post_can_take_back_all_of_the_first(taking_back):
    first = "Ines — 2026-05-04 09:00\nCorvid fires at Basilisk."
    second = f"Ines — 2026-05-04 18:00\n{taking_back} Marigold moves to Long 1."
    assert thread(f"{first}\n\n{second}").sure == ["RSV Marigold | Move | Long 1"]


def test_as_before_keeps_the_order_of_an_earlier_post():
    first = "Ines — 2026-05-04 09:00\nCorvid fires at Basilisk. Marigold moves to Long 1."
    second = "Ines — 2026-05-04 18:00\nCorvid fires at Grim Tally instead. Marigold as before."
    assert set(thread(f"{first}\n\n{second}").sure) == {
        "RSV Corvid | Fire | Grim Tally",
        "RSV Marigold | Move | Long 1",
    }


@pytest.mark.parametrize(
    "correction",
    [
        "EDIT: so sorry, could Marigold go to Short instead? Everything else is the same.",
        "CORRECTION. Marigold move Short vice Long 1.",
    ],
)
def test_a_correction_may_be_polite_or_naval(correction):
    orders = post(f"Corvid fires at Basilisk.\nMarigold moves to Long 1.\n{correction}").sure
    assert [each for each in orders if "Hold" not in each] == [
        "RSV Corvid | Fire | Basilisk",
        "RSV Marigold | Move | Short",
    ]


def test_a_correction_that_names_no_unit_is_for_the_one_with_such_an_order():
    text = "Corvid: move to C5\nMarigold: direct fire at Basilisk\nEDIT: move to C3 instead"
    assert set(post(text, "fleet").sure) == {"Corvid | Move | C3", "Marigold | Direct fire | Basilisk"}


def test_a_postscript_beneath_a_signature_is_part_of_the_post():
    text = "6 June 2026, 9:30 (UTC-4)\nCorvid moves to C8.\nInes\nP.S. Corvid should go to C7, not C8."
    assert thread(text, "jumpgate").sure == ["Corvid | Move | C7"]


def timed(first, second, time):
    return thread(f"Ines — 2026-05-04 09:00 UTC\n{first}\n\nInes — 2026-05-04 {time} UTC\n{second}", "jumpgate")


def test_in_a_timed_game_a_prompt_correction_is_part_of_its_post():
    read = timed("corvid to c8", "sorry, fat fingers, corvid to c7 not c8", "09:02")
    assert read.sure == ["Corvid | Move | C7"]
    assert read.posted[0].startswith("2026-05-04 09:00")


def test_in_a_timed_game_a_late_correction_is_for_the_gm_to_allow():
    read = timed("corvid to c8", "corvid to c7 not c8", "13:00")
    assert read.orders == ["Corvid | Move | C8"]
    assert "earlier post" in read.questions[0]


def test_a_corrected_run_is_a_question_if_it_followed_a_turn():
    assert post("corvid turns left and goes 2 forward\n*1 forward", "jumpgate").questions


@pytest.mark.parametrize("cue", ["My bad,", "Fix:", "Revised order:", "Edited to say:", "Scratch that,"])
def test_a_cue_of_any_kind_replaces_the_order(cue):
    assert post(f"Corvid fires at Basilisk.\n{cue} Corvid fires at Grim Tally.").sure == [FIRE_AT_TALLY]


@pytest.mark.parametrize("opening", ["scrap my last post, new orders\n", "ignore my last, new orders: "])
def test_words_that_take_a_post_back_are_no_heading(opening):
    first = "Ines — 2026-05-04 09:00\nCorvid fires at Basilisk."
    read = thread(f"{first}\n\nInes — 2026-05-04 18:00\n{opening}marigold moves to long 1")
    assert read.sure == ["RSV Marigold | Move | Long 1"]


def test_a_unit_that_is_named_again_begins_a_new_order():
    text = "Wren 2 dogfights Adder\nEDIT: scratch the Wren 2 order, Wren 2 move to Short"
    assert post(text).sure == ["Wren 2 | Move | Short"]


def test_a_bare_compass_point_corrects_a_facing():
    assert post("corvid turns to face east\n*west, sorry", "jumpgate").sure == ["Corvid | Move | W"]
