import pytest

from tests.orders.reader.battles import FIRE, MOVE, post

ORDER = "Corvid: fire at Basilisk"


@pytest.mark.parametrize("title", ["Orders:", "**Action summary**", "TL;DR", "[b]In game terms[/b]", "## This turn"])
def test_a_summary_outranks_the_story_around_it(title):
    story = "Through drifting smoke and glittering frost, the weary old Corvid fired on the Grim Tally and prayed."
    assert post(f"{story}\n\n{title}\n{ORDER}").sure == [FIRE]


@pytest.mark.parametrize(
    "recap",
    [
        "Last turn the Corvid fired at the Grim Tally.",
        "Recap:\nCorvid fired at Grim Tally\nMarigold moved to Medium 1",
        "Previously: the Corvid fired at the Grim Tally",
    ],
)
def test_a_recap_is_no_order(recap):
    assert post(f"{recap}\n\n{ORDER}").sure == [FIRE]


def test_a_plan_for_next_turn_is_no_order():
    assert post(f"{ORDER}\n\nNext turn:\nMarigold: move to Long 1").sure == [FIRE]


@pytest.mark.parametrize(
    "status",
    [
        "Status:\nCorvid - Medium 1\nMarigold - Medium 1",
        "Marigold: shields 410/600, hull 600/600",
        "Marigold: [S 80%|H 100%]",
        "--\nCommodore Ines, RSV Marigold",
    ],
)
def test_a_status_block_or_a_signature_is_no_order(status):
    assert post(f"{ORDER}\n\n{status}").sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid: fire at Basilisk unless it surrenders",
        "If the Basilisk comes any closer, the Corvid fires at the Basilisk.",
        "If they refuse our terms:\nCorvid: fire at Basilisk",
        "Corvid: fire at Basilisk\nBut only if they refuse our terms.",
    ],
)
def test_an_order_under_a_condition_is_a_question(text):
    read = post(text)
    assert (read.orders, read.guesses) == ([], [FIRE])
    assert "condition" in read.questions[0]


def test_a_condition_governs_each_order_beneath_it_to_the_end_of_its_paragraph():
    read = post(f"If they refuse our terms:\n- {ORDER}\n- Marigold: move to Long 1\n\nWinter Lantern: recharge")
    assert (read.orders, read.guesses) == (["RSV Winter Lantern | Recharge"], [FIRE, MOVE])


def test_a_condition_that_is_added_to_a_repeated_order_governs_it():
    assert post(f"{ORDER}\n{ORDER} if it turns").guesses == [FIRE]


@pytest.mark.parametrize("courtesy", ["if possible", "if that's ok", "please", "if she is in range"])
def test_a_courtesy_is_no_condition(courtesy):
    assert post(f"{ORDER} {courtesy}").sure == [FIRE]


@pytest.mark.parametrize("text", ["Corvid: maybe fire at Basilisk", "Corvid: fire at Basilisk?"])
def test_an_order_that_the_player_is_unsure_of_is_a_question(text):
    read = post(text)
    assert (read.orders, read.guesses) == ([], [FIRE])


@pytest.mark.parametrize("chatter", ["Sorry about last week", "Last turn was awful", "What a state", "Worth the risk"])
def test_chatter_that_has_a_titles_word_in_it_begins_no_section(chatter):
    assert post(f"{chatter}\n{ORDER}").sure == [FIRE]


def test_plans_are_a_question_in_a_post_that_has_no_orders():
    assert post(f"Orders for next turn:\n{ORDER}").guesses == [FIRE]


def test_a_section_ends_with_its_spoiler():
    assert post(f'[SPOILER="Fleet status"]\nCorvid 1200/1200\n[/SPOILER]\n{ORDER}').sure == [FIRE]
