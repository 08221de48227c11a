import csv

from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.problems import Findings
from gmsheets.core.referee import play_turn
from gmsheets.rulesets.fleet import RULESET
from gmsheets.rulesets.fleet.tables import UNITS
from tests.rulesets.fleet.skirmish import fight, green, tens
from tests.tabletop import TEMPLATES

NAMES = ["Ash", "Birch", "Cedar", "Date", "Elm"]


def catalogue(title):
    with (TEMPLATES / "fleet" / f"{title}.csv").open(encoding="utf-8", newline="") as file:
        return st.sampled_from([row["Name"] for row in csv.DictReader(file)])


names = st.sampled_from(NAMES)
hexes = st.builds("{}{}".format, st.sampled_from("ABC"), st.integers(1, 4))
TARGETS = {"Move": hexes | names, "Shoot and scoot": hexes, "Transfer": st.just("Greens")}


def units(name):
    cells = {
        "Side": st.sampled_from(["Reds", "Blues"]),
        "Type": catalogue("Unit types"),
        "Admiral": st.integers(-2, 8),
        "Weapons": st.lists(catalogue("Weapons"), max_size=3).map(", ".join),
        "Capabilities": st.lists(catalogue("Capabilities"), max_size=3).map(", ".join),
        "Hex": hexes,
        "HP": st.sampled_from(["", 60, 10, 0]),
        "Hidden": st.sampled_from(["", "", "Yes"]),
        "Integrity": st.sampled_from(["", 11, 6, 1]),
    }
    return st.fixed_dictionaries({"Name": st.just(name), **cells})


def orders_to(action):
    cells = {
        "Turn": st.integers(1, 2),
        "Unit": names,
        "Action": st.just(action.name),
        "Override": st.sampled_from(["", "", "Yes"]),
    }
    if action.target:
        cells["Target"] = TARGETS.get(action.name, names)
    if action.with_:
        cells["With"] = st.sampled_from(action.with_.kind.words)
    if action.count:
        cells["Count"] = st.integers(0, 90)
    if action.dice:
        cells["Roll"] = st.integers(1, 10)
    return st.fixed_dictionaries(cells)


rosters = st.tuples(*map(units, NAMES)).map(lambda drawn: [*drawn, green()])
sensor_ranges = st.sampled_from(["", 1])
fire = [action for action in RULESET.actions if action.name.endswith(" fire")]
orders = st.lists(st.sampled_from([*RULESET.actions, *fire * 4]).flatmap(orders_to), min_size=8, max_size=24)


def cells(state):
    return {unit.name: [getattr(unit, column.field) for column in UNITS.columns] for unit in state.rows(UNITS)}


@given(rosters, orders, st.sampled_from(["Per weapon", "Per unit"]))
def test_any_orders_leave_every_figure_between_its_floor_and_full(roster, orders, attacks):
    table = fight(roster, orders, source=None, attacks=attacks)
    for before in fight(roster).state.rows(UNITS):
        unit = table[before.name]
        assert 0 <= unit.hp <= before.full_hp
        assert 1 <= unit.integrity <= before.full_integrity
        assert 0 <= unit.ammo <= before.ammo
        assert 0 <= unit.interceptors <= before.interceptors
        assert 0 <= unit.bracketing <= 2
        assert (unit.status == "Destroyed") == (unit.hp == 0)


@given(rosters, orders, st.permutations(range(len(NAMES) + 1)), sensor_ranges)
def test_the_order_of_the_rosters_rows_changes_nothing(roster, orders, shuffle, sensor_range):
    one = fight(roster, orders, source=None, sensor_range=sensor_range)
    other = fight([roster[row] for row in shuffle], orders, source=None, sensor_range=sensor_range)
    assert (one.reports, cells(one.state)) == (other.reports, cells(other.state))


@given(rosters, orders)
def test_preparing_again_changes_nothing(roster, orders):
    state = fight(roster, orders, source=None).state
    again = state.copy()
    RULESET.prepare(again, Findings())
    assert cells(again) == cells(state)


@given(rosters, orders, sensor_ranges)
def test_a_void_order_might_as_well_not_have_been_given(roster, orders, sensor_range):
    table = fight(roster, [each | {"Turn": 1} for each in orders])
    before = fight(roster, sensor_range=sensor_range).state
    outcome = play_turn(RULESET, before, table.orders, 1, tens)
    kept = [each for each in table.orders if each not in outcome.void or each.action == "Reform"]
    assert cells(play_turn(RULESET, before, kept, 1, tens).state) == cells(outcome.state)
