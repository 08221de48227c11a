"""What holds of any text, in every game."""

from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmsheets import rulesets
from gmsheets.core.phrases import phrases
from gmsheets.orders.reader.drafts import drafting, fitting
from gmsheets.orders.reader.vocabulary.grammar import GRAMMAR
from tests.orders.reader.battles import BATTLES, post, thread

each_game = pytest.mark.parametrize("game", BATTLES)

NAMES = phrases(
    "Corvid, Corvid's, Marigold, Basilisk, Grim [Tally], Wren [1/2], Adder, Corvud, ships, cruiser, Pellucid"
)
THINGS = phrases("ions, lasers, missiles, Long 1, Short, C5, D6, Z99, A0, 0, 1, 3, 72, 99999999, two, 2nd, ², ٣, 12/12")
DICE = ["1d100", "1d100 = 72", "4d10 (1, 2, 3, 4)", "rolled", "rolled 72, 4", "0d0 = 0", "2d6 = 7", "🎲", "damage 4"]
MARKS = [*':,.?!()"|-+=/@*', "\n", "\n", "\n\n", "\n- ", "\n> ", "\t", "->", "~~", "**", "```", "\n## ", "\n--\n"]
TAGS = ["[quote]", "[/quote]", "[s]", "[/s]", "[b]", "[*]", "[tr]", "[td]", "[spoiler=Orders]"]
HEADINGS = phrases("Orders:, Status:, Recap:, Turn 2, EDIT:, Target:, Unit:, Unit | Action | Target, Ines wrote:")
HEADERS = phrases("Ines/Tobias/stranger/GM/Avrae — 2026-05-04/Today 09:00, From: Ines, Posted: 31 Feb 2026 25:61")


@cache
def jumbles(game):
    dialect = rulesets.load(game).speech
    verbs = [phrase for verb in dialect.verbs for phrase in phrases(verb.phrases)[:3]]
    terms = [phrase for text in dialect.terms.values() for phrase in phrases(text)[:3]]
    small = [phrase for text in GRAMMAR.values() for phrase in phrases(text)[:3]]
    lines = [f"\n{each}\n" for each in HEADINGS + HEADERS]
    openings = [f"\n{name}:" for name in ("Corvid", "Marigold", "All ships")]
    stocks = (NAMES, openings, THINGS, DICE, MARKS, TAGS + lines, verbs, terms, small)
    return st.lists(st.one_of(*map(st.sampled_from, stocks)), min_size=5, max_size=40).map(" ".join)


def assert_is_accounted_for(text, read):
    assert set(read.verdicts) <= set(range(1, len(text.splitlines()) + 1))
    assert bool(read.questions) == ("question" in read.verdicts.values())


@each_game
@given(text=st.text())
def test_no_unicode_crashes_the_reader(game, text):
    assert_is_accounted_for(text, thread(text, game))
    post(f"Corvid: {text} Basilisk", game)


@each_game
@given(data=st.data(), is_gms=st.booleans())
def test_no_jumble_of_a_games_words_crashes_the_reader(game, data, is_gms):
    text = data.draw(jumbles(game))
    assert_is_accounted_for(text, post(text, game))
    assert_is_accounted_for(text, thread(text, game, is_gms=is_gms))


ORDERS = {
    "naval": "Corvid: fire ions at Basilisk\nMarigold: move to Long 1",
    "solaris": "Corvid: attack Basilisk with lasers, rolled 83\nMarigold: attack Grim Tally with missiles",
    "fleet": "Corvid: direct fire at Basilisk\nMarigold: move to D6",
    "jumpgate": "Corvid: move to C8\nMarigold: move to F3",
}
DEEDS = {  # in the past tense, and as a bare verb
    "naval": ["fired/fire at", "strafed/strafe", "towed/tow", "engaged/engage", "recharged/recharge beside"],
    "solaris": ["attacked/attack", "rammed/ram", "retreated/retreat from", "flanked/flank", "defended/defend"],
    "fleet": ["fired/fire on", "supported/support", "reformed/reform behind", "advanced/advance on"],
    "jumpgate": ["followed/follow", "jumped/jump past", "turned/turn toward", "docked/dock with"],
}
STORY = [
    "Years ago, at some forgotten moon, the {ship} had {did} the {other}.",
    "The cook still remembered the night when the {ship} {did} the {other} and the soup went everywhere.",
    "Nobody aboard the {ship} had slept, and the corridors smelled of smoke and burnt coffee.",
    "Her gunners {did} shadows in their dreams, and woke ashamed.",
    "The {ship} hangs in the dark like a lantern, her scarred old hull ticking as it cools.",
    "A young ensign watches the {other} grow on the screen and wonders whether his mother got the letter.",
    "Somewhere below decks a fire burns, and tired men move through the smoke with buckets.",
    "The captain holds her breath, turns to the window, and waits for the shaking to stop.",
    "Every cadet learns how to {do} a ship like the {other}, but the manuals never mention the noise.",
    "Three tired stokers sat in the gloom, while the whole deck seemed to hold its breath and the lamps burned low.",
    "He stared at the old photograph for a very long time, and wondered whether anyone would remember them.",
    "She was proud of the {ship}, whatever the admiralty said.",
    '"Do you think they will {do} the {ship}?" the boy whispered.',
    '"I would rather {do} my own grandmother," said the bosun, spitting.',
    '"Steady, everyone," Orlo murmurs. "We have seen worse than the {other}."',
    '"Hold on to something!" somebody cried.',
    "Sorry for the late post, work has been mad and I had to move house.",
    "lol I can't believe the {ship} survived that",
    "OOC: great write-up last week, I loved the bit where the {other} {did} the {ship}.",
    "Good luck everyone, and may the dice be kind!",
]


@st.composite
def sentences(draw, game):
    ship, other = draw(st.permutations(["Corvid", "Marigold", "Basilisk", "Grim Tally"]))[:2]
    did, do = phrases(draw(st.sampled_from(DEEDS[game])))
    return draw(st.sampled_from(STORY)).format(ship=ship, other=other, did=did, do=do)


def stories(game):
    paragraphs = st.lists(sentences(game), min_size=1, max_size=4).map(" ".join)
    return st.lists(paragraphs, max_size=3).map("\n\n".join)


@each_game
@settings(max_examples=25)
@given(data=st.data(), gap=st.sampled_from(["\n", "\n\n"]), is_prose=st.booleans())
def test_story_around_a_posts_orders_never_changes_them_without_a_question(game, data, gap, is_prose):
    orders = ORDERS[game].replace(":", " will").replace("\n", ". ") + "." if is_prose else ORDERS[game]
    expected = post(orders, game).sure
    assert len(expected) == 2
    read = post(gap.join([data.draw(stories(game)), orders, data.draw(stories(game))]), game)
    assert read.questions or read.orders == expected


@each_game
@settings(max_examples=10)
@given(data=st.data())
def test_the_short_cuts_through_story_change_nothing(game, data):
    text = "\n".join([data.draw(stories(game)), ORDERS[game].replace(":", " will"), data.draw(stories(game))])
    quick = post(text, game)
    with (
        patch.object(drafting, "cannot_matter", return_value=False),
        patch.object(fitting, "is_about_something_else", return_value=False),
    ):
        assert post(text, game) == quick
