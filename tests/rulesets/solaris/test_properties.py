"""What holds for any fleets and any orders."""

import csv
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.dice import Seeded
from gmsheets.core.problems import Findings
from gmsheets.core.referee import play_attempt, play_turn
from gmsheets.core.wording import words
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.stats import all_stats
from gmsheets.rulesets.solaris.tables import SHIPS
from tests.facts import check_facts
from tests.tabletop import SEED, TEMPLATES, play, set_up

NAMES = ["A", "B", "C", "D", "E", "F"]
PARTIES = ["Blue | Ann", "Blue | Ann", "Blue | Bob", "Red |", "Red |", "Red |"]
DICE = Seeded(SEED)
ATTEMPTS = ("Attack", "Flank", "Ram", "Intercept", "Retreat", "Missile")

names = st.sampled_from(NAMES)
ships = st.tuples(
    st.sampled_from(["Battleship", "Battleship", "Cruiser", "Frigate", "Fighter", "Bomber"]),
    *[st.sampled_from(["", 1, 3, 7])] * 4,
    st.sampled_from(["", 150, 900]),
    st.sampled_from(["", "A", "D"]),
    st.sampled_from(["", "", "", "", *System]),
    st.sampled_from(["", "", 2]),
    st.sampled_from(["", "", "", "Yes"]),
)
weapons = st.sampled_from(["", "Mass Drivers", "Missiles", "Missiles", "Short Range Missiles"])
deeds = st.one_of(
    st.builds("Attack | {} | {} |".format, names, weapons),
    st.builds("Attack | {} | |".format, names),
    st.builds("Ram | {} | {} |".format, names, st.sampled_from(["Damage", "Critical"])),
    st.builds("{} | {} | |".format, st.sampled_from(["Support", "Intercept"]), names),
    st.builds(
        "{} | | |".format, st.sampled_from(["Flank", "Defend", "Retreat", "Fleet retreat", "Hold", "End combat"])
    ),
    st.builds("{} | | | {}".format, st.sampled_from(["Damage", "Repair"]), st.integers(0, 9)),
    st.sampled_from(["Reveal | | |", "Transfer | Ann | |", "Transfer | Red | |"]),
)
orders = st.builds("{} | {} | {} | {}".format, st.integers(1, 3), names, deeds, st.sampled_from(["", "", "Yes"]))


@st.composite
def battles(draw):
    headers = "Name | Side | Player | Type | ATK | DEF | PRP | Tech | Population | Carrier | Criticals"
    lines = ["[Ships]", f"{headers} | Targets | Hidden"]
    lines += (" | ".join(map(str, (name, party, *draw(ships)))) for name, party in zip(NAMES, PARTIES, strict=True))
    lines += ["[Settings]", "Setting | Value", f"Mitigation | {draw(st.sampled_from(['Points', 'Percent']))}"]
    lines += ["[Orders]", "Turn | Unit | Action | Target | With | Count | Override"]
    return "\n".join(lines + draw(st.lists(orders, min_size=10, max_size=24)))


def turns(text):
    """The ruleset, and for each turn the state before it, its orders and its outcome."""
    table = set_up("solaris", text)
    state = table.state
    for number in (1, 2, 3):
        own = [order for order in table.orders if order.turn == number]
        outcome = play_turn(table.ruleset, state, own, number, DICE)
        yield table.ruleset, state, own, outcome
        state = outcome.state


def cells(state):
    return {title: sorted(map(repr, rows)) for title, rows in state.tables.items()}


@given(battles())
def test_sp_stays_between_nothing_and_full_and_people_are_never_gained(text):
    for _, before, _, outcome in turns(text):
        stats = all_stats(outcome.state)
        for old, ship in zip(before.rows(SHIPS), outcome.state.rows(SHIPS), strict=True):
            assert 0 <= ship.sp <= stats[ship.name].max_sp
            assert (ship.status == "Derelict") == (ship.sp == 0)
            assert 0 <= (ship.population or 0) <= (old.population or 0)


@given(battles())
def test_the_order_of_rows_does_not_matter(text):
    for ruleset, before, own, outcome in turns(text):
        upside_down = replace(before, tables={title: rows[::-1] for title, rows in before.tables.items()})
        other = play_turn(ruleset, upside_down, own, outcome.report.turn, DICE)
        assert (other.report, cells(other.state)) == (outcome.report, cells(outcome.state))


@given(battles())
def test_preparing_again_changes_nothing(text):
    for ruleset, _, _, outcome in turns(text):
        again = outcome.state.copy()
        findings = Findings()
        ruleset.prepare(again, findings)
        assert (cells(again), findings) == (cells(outcome.state), Findings())


@given(battles())
def test_resolving_agrees_with_the_attempt_post_which_shows_only_d100s(text):
    for ruleset, before, own, outcome in turns(text):
        attempt = play_attempt(ruleset, before, own, outcome.report.turn, DICE)
        told = [event for event in attempt.events if event.kind != "Owed"]
        assert told == outcome.report.events[: len(told)]
        assert attempt.dice == [
            die for die in outcome.report.dice if die.purpose.split()[0] in ATTEMPTS and die.sides == 100
        ]
        owed = [event.unit for event in attempt.events if event.kind == "Owed" and " damage, " in words(event.fact)]
        assert sorted(owed) == sorted(die.unit for die in outcome.report.dice if die.purpose.endswith(" damage"))


@given(battles())
def test_both_posts_hold_every_name_as_a_reference(text):
    for ruleset, before, own, outcome in turns(text):
        check_facts(outcome.report)
        check_facts(play_attempt(ruleset, before, own, outcome.report.turn, DICE))


@given(battles())
def test_the_policy_gives_no_void_order(text):
    for ruleset, before, _, outcome in turns(text):
        number = outcome.report.turn
        assert play_turn(ruleset, before, ruleset.policy(before, number), number, DICE).void == {}


@pytest.mark.parametrize("seed", ["01", "02", "03", "04"])
@pytest.mark.parametrize("corrected", ["A", "B", "C"])
def test_correcting_one_order_leaves_the_other_criticals_alone(seed, corrected):
    def criticals(attacks):
        text = """
            [Ships]
            Name | Side | Type | Max SP | PRP
            A | Amber | Cruiser
            B | Blue | Cruiser
            C | Cyan | Battleship | | 6
            Keep | Red | Battleship | 99
            [Orders]
            Unit | Action | Target | Roll
            """
        table = play("solaris", text + "\n".join(attacks.values()), Seeded(seed))
        rolled = (event for event in table.events if (event.unit, event.kind) == ("Keep", "Critical"))
        return {event.target: words(event.fact).split(":")[0] for event in rolled}

    attacks = {"A": "A | Attack | Keep | 99 6", "B": "B | Attack | Keep | 99 6", "C": "C | Ram | Keep | 99 1"}
    expected = criticals(attacks)
    del expected[corrected]
    assert criticals(attacks | {corrected: f"{corrected} | Hold"}) == expected


@given(st.binary(min_size=4, max_size=4))
def test_the_example_battle_has_no_void_order_and_no_warning_on_any_dice(seed):
    lines = []
    for title in ("Ships", "Orders"):
        with (TEMPLATES / "solaris" / f"{title}.csv").open(encoding="utf-8", newline="") as file:
            lines += [f"[{title}]", *(" | ".join(row) for row in csv.reader(file) if "Narrate" not in row)]
    table = play("solaris", "\n".join(lines), Seeded(seed.hex()))
    assert (table.void, table.warnings) == ([], [])
