"""Second choices and durations, thrown together in any order."""

import random

import pytest

from gmsheets.core.phrases import phrases
from tests.orders.reader.battles import BATTLES, post, thread
from tests.orders.reader.test_properties import assert_is_accounted_for

PIECES = [
    *phrases("""
        Corvid [attacks], Marigold/all: attack, Basilisk, the Tally, Grim, Zorblax, she, hit, move to C5, same, or, and,
        then, otherwise, else, failing that, if she's/Basilisk gone, if she is still there, unless she's dead, until,
        until she is destroyed, backup [target], as backup, every turn, for three turns, standing orders, do this,
        cancel my standing orders, switch to, instead, EDIT:, rolled 7, İ
    """),
    *',.:;()"',
    "\n",
    "\n\n",
    "\nCorvid: attack Basilisk",
    "\nInes — 2026-05-04 09:00\n",
]


@pytest.mark.parametrize("game", BATTLES)
def test_no_jumble_crashes_the_reader_or_makes_a_target_its_own_second_choice(game):
    chance = random.Random(game)
    for _ in range(60):
        text = " ".join(chance.choices(PIECES, k=chance.randint(3, 20)))
        for read in (post(text, game), thread(text, game)):
            assert_is_accounted_for(text, read)
            assert not any("Basilisk | or Basilisk" in row for row in read.orders), text
