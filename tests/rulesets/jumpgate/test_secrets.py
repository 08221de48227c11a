from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.dice import Seeded
from gmsheets.core.referee import play_turn
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.views import View
from gmsheets.core.wording import unmarked, words
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.render import render
from tests.rulesets.jumpgate.setting import play, post, set_up
from tests.tabletop import SEED

SHIPS = """
    Ark | Ada | 2000 | D4 | N | Yes
    Barge | Ben | 300 | D4
    Picket | Zed | 300 | D4 | N | No | Near
    Sentry | Zed | 1500 | A1 | N | No | Corner
"""
GROUPS = "Wing | Ada | 6 | D4\nBelow | Ada | 6 | | Ark"
WITHIN_RANGE = {"Ark": ["Home", "Twin", "Near", "Corner", "Remote"], "Wing": ["Home", "Twin", "Near"]}


def in_public(ships, orders):
    """All that players can see after each turn, up to the one in which anything exits."""
    table = set_up(ships, orders, groups=GROUPS)
    seen = []
    for turn in sorted({order.turn for order in table.orders}):
        rows = [order for order in table.orders if order.turn == turn]
        table.state, report, _, _ = play_turn(table.ruleset, table.state, rows, turn, Seeded(SEED))
        if any(event.kind == "Exit" for event in report.events):
            break
        posts = [
            render(report.seen_by(PUBLIC).concerning(owner) if owner else report, "Test", markup)
            for markup in FORMATS
            for owner in ("", "Ada", "Ben", "Zed")
        ]
        view = View(table.ruleset, table.state, PUBLIC, report.events)
        seen.append((posts, report.standings, report.tallies, view.scenes()))
    return seen


@st.composite
def twin_battles(draw):
    unit = draw(st.sampled_from(sorted(WITHIN_RANGE)))
    destinations = draw(st.lists(st.sampled_from(WITHIN_RANGE[unit]), min_size=2, max_size=2, unique=True))
    rows = [f"1 | 0 | {unit} | {draw(st.sampled_from(['Gate', 'Jump point'])) if unit == 'Ark' else 'Gate'}"]
    if unit == "Wing" and draw(st.booleans()):
        rows.append("1 | 1 | Wing | Destination | Remote")
    rows.append(f"2 | 2 | {unit} | Destination | SECRET | | | {draw(st.sampled_from(['', 'Yes']))}")
    later = st.sampled_from(
        [
            *(f"{unit} | Exit | {square} | |" for square in ("D4", "K11", "H8", "A1", "A2", "Z9")),
            *(f"{unit} | Destination | {system} | |" for system in ("Near", "Remote")),
            f"{unit} | Damage | | | 3",
            f"{unit} | Damage | | | 9000",
            f"{unit} | Move | D3 | |",
            f"{unit} | Null post | | |",
            "Ark | Launch | Below | |",
            "Barge | Follow | | |",
            "Picket | Move | D3 | |",
        ]
    )
    steps = st.tuples(st.sampled_from([1, 6, 8, 14, 170]), later, st.sampled_from(["", "", "", "Yes"]))
    hours = 2
    for turn, (wait, order, override) in enumerate(draw(st.lists(steps, min_size=2, max_size=6)), 3):
        hours += wait
        rows.append(f"{turn} | {hours} | {order} | {override}")
    return ["\n".join(rows).replace("SECRET", destination) for destination in destinations]


@given(twin_battles())
def test_battles_that_differ_only_in_a_secret_destination_look_the_same_until_the_ship_exits(twins):
    one, other = (in_public(SHIPS, orders) for orders in twins)
    turns = min(len(one), len(other))
    assert turns >= 2
    assert one[:turns] == other[:turns]


def test_players_cannot_tell_a_void_email_from_a_legal_one():
    orders = "1 | 0 | Wing | Gate\n2 | 1 | Wing | Destination | {}\n3 | 8 | Wing | Exit | A1"
    assert in_public(SHIPS, orders.format("Remote")) == in_public(SHIPS, orders.format("Near"))


def test_the_log_has_what_the_post_leaves_out():
    table = play(SHIPS, "1 | 0 | Ark | Gate\n1 | 1 | Ark | Destination | Remote\n1 | 8 | Ark | Exit | K11")
    assert "the trip to Remote takes 48 hours, until 2030-05-03" in unmarked(words(table.events[-1].fact))
    assert "Void: Ark's Exit" in post(table)
    assert not any(word in post(table) for word in ("Remote", "48 hours", "2030-05-03", "K11"))


def test_the_square_of_an_exit_in_a_null_post_is_kept_out_too():
    table = play(SHIPS, "1 | 0 | Ark | Gate\n1 | 1 | Ark | Destination | Near\n1 | 2 | Ark | Exit | K11")
    assert "Void: Ark's Exit, because the post is null." in post(table)


def test_a_destination_that_the_gm_typed_in_is_secret():
    table = play("Ark | Ada | 900 | | | | Home | Hyperspace | Remote | 2030-05-01 00:00", "1 | 1 | Ark | Exit | D4")
    assert "Remote" not in post(table)


def test_a_destination_named_in_a_post_is_public_and_so_is_why_its_exit_is_void():
    assert "the trip to Remote takes 48 hours" in post(
        play(SHIPS, "1 | 0 | Ark | Gate | Remote\n2 | 8 | Ark | Exit | D4")
    )
