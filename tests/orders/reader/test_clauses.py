import pytest

from gmsheets.core.speech import Draft
from tests.orders.reader.battles import FIRE, FIRE_AT_TALLY, IONS, MARIGOLD_FIRES, MOVE, post

LANTERN_FIRES = "RSV Winter Lantern | Fire | Basilisk"


@pytest.mark.parametrize(
    "text",
    [
        "The Corvid fires at the Basilisk.",
        "Corvid is going to open fire on the Basilisk",
        "Fire at the Basilisk with the Corvid.",
        "I'll have the Corvid attack the Basilisk.",
        "Could you have the Corvid fire at the Basilisk?",
        "Corvid -> Basilisk",
    ],
)
def test_who_acts_may_be_said_in_many_ways(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("The Marigold moves to Long 1. She fires at the Basilisk.", [MOVE, MARIGOLD_FIRES]),
        ("Marigold: move to Long 1, then fire at Basilisk", [MOVE, MARIGOLD_FIRES]),
        ("Marigold fires at the Basilisk after moving to Long 1.", [MOVE, MARIGOLD_FIRES]),
        ("Corvid fires at the Basilisk. Marigold fires at it too.", [FIRE, MARIGOLD_FIRES]),
        ("Corvid fires at Basilisk while Marigold moves to Long 1.", [FIRE, MOVE]),
        (
            "Corvid and Marigold move to Long 1. They fire at the Basilisk.",
            ["RSV Corvid | Move | Long 1", MOVE, FIRE, MARIGOLD_FIRES],
        ),
    ],
)
def test_a_pronoun_or_a_clause_with_no_subject_is_for_the_last_unit_named(text, orders):
    assert post(text).sure == orders


def test_she_after_two_units_is_a_question():
    assert post("Corvid and Marigold move to Long 1. She fires at the Basilisk.").guesses == [FIRE]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Marigold\n- move to Long 1\n- fire at Basilisk", [MOVE, MARIGOLD_FIRES]),
        ("## Corvid\nFire at Basilisk\n\n## Marigold\nMove to Long 1", [FIRE, MOVE]),
        ("Firing at the Basilisk:\n- Corvid\n- Marigold", [FIRE, MARIGOLD_FIRES]),
        ("Movement:\nMarigold: Long 1", [MOVE]),
        ("Corvid:\nGunnery: fire at Basilisk", [FIRE]),
    ],
)
def test_a_heading_lends_its_unit_or_its_verb_to_the_lines_beneath(text, orders):
    assert post(text).sure == orders


@pytest.mark.parametrize(
    "copy",
    [
        "Marigold: same",
        "Marigold: ditto",
        "Marigold too",
        "Marigold does likewise.",
        "Marigold: fire at the same target",
    ],
)
def test_same_repeats_the_order_before(copy):
    assert post(f"Corvid: fire at Basilisk\n{copy}").sure == [FIRE, MARIGOLD_FIRES]


def test_same_may_name_the_unit_to_copy():
    read = post("Corvid: fire at Basilisk\nMarigold: move to Long 1\nLantern: same as Corvid")
    assert read.sure == [FIRE, MOVE, LANTERN_FIRES]


def test_same_as_last_turn_repeats_an_attack_or_is_a_question():
    attack = Draft("RSV Corvid", "Fire", "Basilisk", "Ion Cannon")
    assert post("Corvid: same as last turn", last_turn=lambda: [attack]).sure == [IONS]
    assert post("Marigold: same as last turn", last_turn=lambda: [attack]).questions


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Corvid and Marigold: fire at Basilisk", [FIRE, MARIGOLD_FIRES]),
        ("All ships fire at Basilisk", [FIRE, MARIGOLD_FIRES, LANTERN_FIRES]),
        ("Both frigates fire at Basilisk", [MARIGOLD_FIRES, LANTERN_FIRES]),
        ("All ships except Marigold fire at Basilisk", [FIRE, LANTERN_FIRES]),
        ("Marigold: move to Long 1\nThe other ships fire at Basilisk", [MOVE, FIRE, LANTERN_FIRES]),
        ("All ships fire at Basilisk\nCorvid: fire at Grim Tally", [MARIGOLD_FIRES, LANTERN_FIRES, FIRE_AT_TALLY]),
        ("Corvid and Marigold fire at Grim Tally and Basilisk respectively", [FIRE_AT_TALLY, MARIGOLD_FIRES]),
    ],
)
def test_an_order_to_a_group_is_given_to_each_of_the_authors_units_in_it(text, orders):
    assert post(text).sure == orders


def test_a_count_that_does_not_match_the_group_is_a_question():
    assert post("My 3 frigates fire at Basilisk").orders == []


@pytest.mark.parametrize(
    "text",
    [
        "The Corvid does not fire at the Basilisk.",
        "Corvid won't attack Basilisk",
        "Corvid: do not fire at Basilisk",
        "Corvid: don't fire at Basilisk",
        "Corvid: NOT firing at Basilisk",
        "Corvid: never fire on the Basilisk",
        "Corvid - no attack on Basilisk",
        "Corvid:\n- do not fire at Basilisk",
        "Do not fire at Basilisk with Corvid",
        "Do not: fire at Basilisk with Corvid",
        "Do NOT do this: Corvid fires at Basilisk",
        "Do not do the following:\n- Corvid: fire at Basilisk",
        "Corvid: do not: fire at Basilisk",
        "Corvid must not:\n- fire at Basilisk",
        "Neither Corvid nor Marigold fires at Basilisk",
    ],
)
def test_what_a_unit_is_told_not_to_do_is_never_its_order(text):
    assert not [order for order in post(text).orders if "Fire" in order]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid: fire at Basilisk, not Grim Tally",
        "Corvid: fire at Basilisk instead of Grim Tally",
        "Corvid: don't move, fire at Basilisk",
    ],
)
def test_a_negation_reaches_only_what_it_rules_out(text):
    assert post(text).sure == [FIRE]


@pytest.mark.parametrize(
    "reason",
    [
        "because the Grim Tally is too far away",
        "so that the Marigold can withdraw",
        "since it fired at the Marigold",
        "(it hit the Marigold last turn)",
        "which should keep it busy",
    ],
)
def test_a_reason_is_neither_an_order_nor_a_doubt(reason):
    assert post(f"Corvid: fire at Basilisk {reason}").sure == [FIRE]
