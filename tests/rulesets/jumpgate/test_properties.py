from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.dice import Seeded
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.referee import play_turn
from tests.rulesets.jumpgate.setting import play, set_up
from tests.tabletop import SEED

SHIPS = """
    Ark | Ada | 2000 | D4 | N | Yes
    Barge | Ben | 300 | D5
    Foe | Zed | 900 | F4 | W | Yes
    Late | Zed | 900 | | | Yes | Twin | Hyperspace | Home | 2030-05-01 00:00
"""
GROUPS = "A | Ada | 4 | D4\nB | Ada | 8 | | Ark\nC | Ada | 3 | D5\nZ | Zed | 12 | E4"
ARMY = "[Ground forces]\nName | Player | System | Square\nArmy | Ada | Home | H8"

units = st.sampled_from(["A", "B", "C", "New", "Ark", "Barge", "Foe", "Late", "Z", "Army"])
squares = st.sampled_from(["D4", "D5", "D3", "E4", "E5", "F4", "H8", "P1"])
systems = st.sampled_from(["Twin", "Near", "Remote"])
facings = st.sampled_from(["", "N", "E", "S", "W"])
actions = st.one_of(
    st.builds("Move | {} | {} |".format, squares | st.just(""), facings),
    st.builds("{} | {} | {} |".format, st.sampled_from(["Move", "Exit"]), squares, facings),
    st.builds("{} | {} | |".format, st.sampled_from(["Launch", "Recover", "Merge"]), units),
    st.builds("Split | {} | | {}".format, units, st.integers(1, 6)),
    st.builds("{} | {} | |".format, st.sampled_from(["Gate", "Jump point", "Follow"]), systems | st.just("")),
    st.builds("Destination | {} | |".format, systems),
    st.builds("{} | | | {}".format, st.sampled_from(["Damage", "Repair"]), st.sampled_from([0, 2, 500, 5000])),
    st.builds("Attack | {} | lasers | {}".format, units, st.sampled_from([0, 2, 500, 5000])),
    st.sampled_from(["Hold | | |", "Null post | | |"]),
)
rows = st.builds(
    "{0[0]} | {0[1]} | {1} | {2} | {3}".format,
    st.sampled_from([(1, 0), (1, 8), (2, 7), (2, 16), (3, 40), (3, 200)]),
    units,
    actions,
    st.sampled_from(["", "", "Yes"]),
)
orders = st.lists(rows, min_size=12, max_size=40).map(lambda rows: "\n".join([*rows, "1 | 0 | B | Split | New | | 2"]))


intrigue = st.builds(
    "{0[0]} | {0[1]} | {1} | {2}".format,
    st.sampled_from([(1, 4), (2, 10)]),
    units,
    st.sampled_from(["Reveal", "Transfer | Ada", "Transfer | Ben", "Transfer | Zed"]),
)
tangled_orders = st.builds(lambda orders, more: "\n".join([orders, *more]), orders, st.lists(intrigue, max_size=4))
hidden_units = st.sets(st.sampled_from(["A", "B", "C", "Ark", "Barge"]))


def cells(state):
    return {title: sorted(repr({**vars(row), "origin": None}) for row in rows) for title, rows in state.tables.items()}


@given(tangled_orders, hidden_units)
def test_any_orders_leave_a_sound_battle_that_preparing_again_does_not_change(orders, hidden):
    try:
        table = play(SHIPS, orders, groups=GROUPS, more=ARMY, hidden=hidden)
    except Refusal as refusal:
        assert all("has a hidden unit named" in problem.text for problem in refusal.problems)
        return
    before = cells(table.state)
    findings = Findings()
    vessels = table.state.tables["Ships"]
    table.ruleset.prepare(table.state, findings)
    assert (cells(table.state), findings.problems) == (before, [])
    assert len({vessel.name for vessel in vessels}) == len(vessels)
    assert all(0 <= unit.strength <= unit.full for unit in table.reports[-1].standings)
    assert all(0 <= ship.shields <= ship.full_shields for ship in vessels if not ship.is_group)
    assert sum(group.full_craft for group in vessels if group.is_group) == 27
    assert all(table.ruleset.scenes(table.state, table.reports[-1].events))
    assert table.ruleset.due(table.state, 3)


@given(orders)
def test_a_ship_never_shares_a_square_with_a_hostile_vessel(orders):
    table = play(SHIPS, orders, groups=GROUPS, more=ARMY)
    flying = [vessel for vessel in table.state.tables["Ships"] if vessel.status == "Active"]
    red, blue = ([vessel for vessel in flying if (vessel.player == "Zed") == is_red] for is_red in (True, False))
    assert all(one.is_group and other.is_group for one in red for other in blue if one.location == other.location)


@given(tangled_orders, st.randoms(use_true_random=False))
def test_the_order_of_the_rows_on_a_sheet_changes_nothing(orders, random):
    expected, table = (begin(SHIPS, orders, groups=GROUPS, more=ARMY) for begin in (play, set_up))
    for report in expected.reports:
        for rows in table.state.tables.values():
            random.shuffle(rows)
        turn = [order for order in table.orders if order.turn == report.turn]
        table.state, found, _, _ = play_turn(table.ruleset, table.state, turn, report.turn, Seeded(SEED))
        assert found == report
    assert cells(table.state) == cells(expected.state)
