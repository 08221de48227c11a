"""A post is read against what its author's side knows."""

import random
from dataclasses import replace

import pytest

from gmsheets.core.problems import Findings
from gmsheets.core.reading import read_names
from gmsheets.core.speech import Draft
from gmsheets.orders.reader.mentions.fog import Fog
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.threads import read_pasted
from tests.orders.reader.battles import BATTLES
from tests.tabletop import records, sections, set_up

# Each is like another unit's name, like a slip for one, or like a word of the game's.
CONFUSABLE = ["Grim Reaper", "Basilisk II", "Basilica", "Corvid's Bane", "Marigolds", "Tally Ho", "Hammer", "Last Turn"]
POSTS = [
    "Corvid: fire at {name}",
    "Corvid attacks the {short}, rolled 7",
    "Corvid attacks {slip}",
    "Corvid: attack Grim\nMarigold: attack Basilisk",
    "Corvid attacks Basilisk, or {name} if she's gone",
    "Corvid attacks {name} every turn\nBackup target: Basilisk",
    "Corvid attacks Basilisk until {name} is destroyed",
    "All ships attack their ships",
    "Corvid attacks the enemy battleship, and Marigold the cruiser",
    "{name}: attack Corvid\nMarigold holds",
    "{name} status:\nCorvid: move to C5",
    "Corvid moves to C5. {name} (E5) worries me.",
    "Corvid: same as last turn",
    "Corvid: hammer the Tally. The {short} is next.",
    "Corvid: move to C7, then follow {short}",
]


def with_another_enemy(game, name):
    """A copy of the Basilisk."""
    lines = BATTLES[game].splitlines()
    basilisk = next(line for line in lines if line.strip().startswith("Basilisk"))
    twin = basilisk.replace("Basilisk", name).replace("D5", "E5").replace("L5", "L7")
    return BATTLES[game].replace(basilisk, f"{twin}\n{basilisk}")


def all_that_comes_of(text, game, tables, hidden=(), standings=None, **situation):
    table = set_up(game, tables)
    for name in hidden:
        table[name].hidden = True
    ruleset = replace(table.ruleset, standings=standings(table.ruleset)) if standings else table.ruleset
    cells = {each.title: [] for each in ruleset.tables}
    cells |= {title: records(title, rows) for title, rows in sections(tables).items()}
    findings = Findings()
    situation = Situation(ruleset, table.state, posted="2026-05-04 09:00", **situation)
    pasted = read_pasted(text, "post.txt", situation, read_names(ruleset, cells), [], findings)
    return [record.cells for record in pasted.records], pasted.verdicts, pasted.summary, findings.warnings


@pytest.mark.parametrize("game", BATTLES)
def test_a_hidden_enemy_changes_nothing_in_the_reading(game):
    chance = random.Random(game)
    for _ in range(40):
        name = chance.choice(CONFUSABLE)
        words = "\n".join(chance.sample(POSTS, chance.randint(1, 2)))
        text = words.format(name=name, short=name.split()[-1], slip=f"{name[:-2]}{name[-1]}{name[-2]}")
        situation = {"owner": "Ines"}
        if chance.random() < 0.5:
            text = f"Ines — 2026-05-04 09:00\n{text}"
            situation = {}
        ambush = all_that_comes_of(text, game, with_another_enemy(game, name), [name], **situation)
        assert ambush == all_that_comes_of(text, game, BATTLES[game], **situation), (name, text)


def rows(text, hidden, game="naval", **situation):
    cells, *_ = all_that_comes_of(text, game, BATTLES[game], hidden, **situation)
    return [(row.get("Unit"), row.get("Target"), "Question" in row) for row in cells]


def test_a_short_name_is_ambiguous_only_while_both_units_are_known():
    assert rows("Corvid: fire at Grim", [], owner="Ines") == [("RSV Corvid", "Grim Tally", True)]
    assert rows("Corvid: fire at Grim", ["Grim Tally"], owner="Ines") == [("RSV Corvid", "Grim Harvest", False)]


@pytest.mark.parametrize("situation", [{"owner": "Tobias"}, {}])
def test_a_side_orders_its_own_hidden_units(situation):
    assert rows("Tally: fire at Corvid", ["Grim Tally"], **situation) == [("Grim Tally", "RSV Corvid", False)]


def test_the_gms_own_text_knows_everything():
    assert rows("Corvid: fire at Tally", ["Grim Tally"], is_gms=True) == [("RSV Corvid", "Grim Tally", False)]


def test_each_post_of_a_thread_is_read_as_its_own_side_knows():
    text = "Ines — Today at 9:00\nCorvid: fire at Tally\nTobias — Today at 9:30\nTally: fire at Corvid"
    assert rows(text, ["Grim Tally"]) == [("RSV Corvid", None, True), ("Grim Tally", "RSV Corvid", False)]


def test_same_as_last_turn_leaves_out_a_second_choice_that_is_unknown():
    last = [Draft("RSV Corvid", "Fire", "Basilisk", otherwise=("Grim Tally", "Grim Harvest"))]
    situation = {"owner": "Ines", "last_turn": lambda: last}
    cells, *_ = all_that_comes_of("Corvid: same as last turn", "naval", BATTLES["naval"], ["Grim Tally"], **situation)
    assert cells[0]["Otherwise"] == "Grim Harvest"


def out_of_sight(ruleset):
    """Blue has seen the Grim Tally, and does not see her now."""

    def standings(state):
        units = ruleset.standings(state)
        return [unit._replace(seen_by=("Red",)) if unit.name == "Grim Tally" else unit for unit in units]

    return standings


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Tally",
        "Corvid: direct fire at Tally (G6)",
        "Corvid fires at the enemy ship in G6",
        "Corvid: direct fire at Tally, move to B4",
    ],
)
def test_where_a_unit_is_that_is_out_of_sight_does_not_steer_the_reading(text):
    near, far = (
        all_that_comes_of(text, "fleet", BATTLES["fleet"].replace("G6", place), standings=out_of_sight, owner="Ines")
        for place in ("C5", "G6")
    )
    assert near == far


def test_a_unit_that_is_out_of_sight_may_be_named():
    read = rows("Corvid: indirect fire at Tally", [], "fleet", standings=out_of_sight, owner="Ines")
    assert read == [("Corvid", "Grim Tally", False)]


@pytest.mark.parametrize(
    "deed",
    [
        "moves to C5",
        "fires at Corvid",
        "fires lasers at Corvid, rolls 7 7 7 7",
        "fires at Corvid then moves to C9",
        "alpha strikes Corvid",
        "withdraws",
        "withdraws to A1",
        "moves 2 hexes north",
        "holds at range 3 from Corvid",
        "initiative 7",
    ],
)
def test_what_an_enemy_out_of_sight_is_said_to_do_is_no_order(deed):
    read = rows(f"Corvid reforms.\nTally {deed}", [], "fleet", standings=out_of_sight, owner="Ines")
    assert [unit for unit, _, is_question in read if not is_question] == ["Corvid"]


def test_with_nothing_hidden_all_sides_share_one_battlefield():
    table = set_up("naval", BATTLES["naval"])
    fog = Fog(Situation(table.ruleset, table.state))
    assert fog.known_to("Ines") is fog.known_to("Tobias") is fog.whole
    assert fog.whole.state is table.state
