from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.problems import Refusal
from gmsheets.orders.fleets.telling import is_table
from tests.orders.fleets.mustering import SHEETS, empty_battle, muster

TABLES = [
    *(("naval", title) for title in ("Ships", "Squadrons", "Fighter types")),
    *(("fleet", title) for title in ("Units", "Unit types")),
    ("solaris", "Ships"),
    ("jumpgate", "Ships"),
]
LINES = sorted({line for path in SHEETS.iterdir() for line in path.read_text(encoding="utf-8").splitlines()})
WORDS = sorted({word for line in LINES for word in line.split()} | set('\n\t:|,()[]*"²٣İſ0') | {"[s]", "1-3", "9" * 30})
SCRAMBLED = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
LABELLED = st.tuples(st.sampled_from(LINES), SCRAMBLED | st.text()).map(
    lambda pair: f"{pair[0].partition(':')[0]}:{pair[1]}"
)
TEXTS = st.lists(st.sampled_from(LINES) | SCRAMBLED | LABELLED | st.text(), max_size=25).map("\n".join)


@pytest.mark.parametrize(("game", "title"), TABLES)
@given(text=TEXTS)
def test_any_text_gives_named_rows_or_problems_that_say_where(game, title, text):
    assert is_table(text, empty_battle(game).ruleset.table_named(title)) in (True, False)
    with suppress(Refusal):
        mustered = muster(text, title, game)
        assert mustered.rows or mustered.problems
        assert all(mustered.rows)
        assert all(problem.startswith("Sheet") for problem in mustered.problems)
