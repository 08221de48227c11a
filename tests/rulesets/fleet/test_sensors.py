"""Red is in E5 unless a test says otherwise, so a unit in E9 is 4 hexes from it."""

import random

import pytest

from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sightings import SIGHTINGS
from gmsheets.rulesets.fleet.tables import UNITS
from tests.rulesets.fleet.skirmish import (
    SCOUT,
    blue,
    die,
    direct,
    fight,
    green,
    heard,
    holds,
    indirect,
    order,
    post,
    red,
    shown,
    tallies,
    view,
)

RED_FIRST = [die("Initiative", 10), die("Initiative", 1, "Blue")]
BLUE_FIRST = [die("Initiative", 1), die("Initiative", 10, "Blue")]
NOT_IN_SIGHT = "Void: Red's Indirect fire, because its target is not in sight."


def in_fog(units, orders=(), **more):
    return fight(units, orders, sensor_range=4, **more)


def seen(table, side=""):
    return [unit.name for unit in view(table, side).standings()]


def contacts(table, side=""):
    return [row.cells for row in shown(table, side).get("Out of sight", ())]


@pytest.mark.parametrize(
    ("weapons", "capabilities", "reach"),
    [("", "", 4), ("PBY Squadron", "", 8), ("2 PBY Squadron", "", 8), ("", "AEGIS", 8), ("PBY Squadron", "AEGIS", 16)],
)
def test_a_pby_squadron_and_aegis_each_double_the_range(weapons, capabilities, reach):
    enemies = [blue(name=f"At {gap}", hex=f"E{1 + gap}", capabilities=capabilities) for gap in (reach, reach + 1)]
    assert seen(in_fog([red(hex="E1", weapons=weapons), *enemies]), "Reds") == [f"At {reach}", "Red"]


@pytest.mark.parametrize(("multiplier", "units"), [("", ["Blue", "Red"]), (1, ["Red"])])
def test_the_catalogue_governs_and_a_blank_cell_keeps_the_games_number(multiplier, units):
    more = f"[Weapons]\nName | Sensor multiplier\nPBY Squadron | {multiplier}\n"
    assert seen(in_fog([red(weapons="PBY Squadron"), blue(hex="E13")], more=more), "Reds") == units


def test_sight_is_as_measuring_every_pair_would_give():
    chance = random.Random(2)
    hexes = [f"{chance.choice('ABCDEFGHIJKLMNOPQRSTUVWXYZ')}{chance.randint(1, 20)}" for _ in range(208)]
    reds = [red(name=f"R-{number}", hex=hex) for number, hex in enumerate(hexes[:8])]
    table = in_fog([*reds, *(blue(name=f"B-{number}", hex=hex) for number, hex in enumerate(hexes[8:]))])
    spotters = [table[each["Name"]].hex for each in reds]
    near = {unit.name for unit in table.state.rows(UNITS) if min(distance(hex, unit.hex) for hex in spotters) <= 4}
    assert set(seen(table, "Reds")) == near


@pytest.mark.parametrize(
    ("spotter", "is_legal"), [({}, True), ({"status": "Routed"}, False), ({"hidden": "Yes"}, False)]
)
def test_a_friend_spots_for_it_only_while_active_and_not_hidden(spotter, is_legal):
    table = in_fog([red(), red(name="Eyes", hex="E11", **spotter), blue(hex="E15")], [indirect()])
    assert (table.void == []) == is_legal


@pytest.mark.parametrize(("initiative", "void"), [(RED_FIRST, [(1, "Red")]), (BLUE_FIRST, [])])
def test_sight_is_judged_as_a_unit_fires(initiative, void):
    assert in_fog([red(), blue(hex="E12")], [*initiative, indirect(), order("Move", "E9", "Blue")]).void == void


def test_a_spotter_that_has_just_been_destroyed_sees_nothing():
    units = [red(), red(name="Eyes", hex="E14", hp=1), blue(hex="E15"), blue(name="Quiet", hex="E16")]
    orders = [*BLUE_FIRST, direct("Eyes", unit="Blue", roll="7 7 7 7"), indirect("Quiet")]
    assert in_fog(units, orders).void == [(1, "Red")]


@pytest.mark.parametrize("target", [{"hex": "E10"}, {"hex": "E20"}, {"hex": "E10", "hp": 0}])
def test_the_reason_tells_nothing_of_an_unseen_target(target):
    assert heard(in_fog([red(), blue(**target), blue(name="Other", hex="Z1")], [indirect()]), "Reds") == [NOT_IN_SIGHT]


def test_a_hidden_unit_fires_by_its_own_sensors_but_learns_nothing_from_a_void_order():
    units = [red(hidden="Yes"), red(name="Far", hex="Z1"), blue(hex="E9")]
    assert in_fog(units, [indirect()]).void == []
    assert heard(in_fog(units, [direct()]), "Reds") == [NOT_IN_SIGHT.replace("Indirect", "Direct")]


def test_an_attacker_is_seen_by_its_targets_side_until_the_end_of_the_next_turn():
    units = [red(), blue(hex="E13", weapons="PBY Squadron")]
    orders = [indirect("Red", unit="Blue"), indirect(turn=2), order("Move", "E12", "Blue", 2), indirect(turn=3)]
    assert seen(in_fog(units, orders[:1]), "Reds") == ["Blue", "Red"]
    second = in_fog(units, orders[:3])
    assert "Blue moves 1 hex: E13 -> E12." in heard(second, "Reds")
    assert contacts(second, "Reds") == [("Blue", "Blues", "E12", 2)]
    assert in_fog(units, orders).void == [(3, "Red")]


def test_a_unit_that_slips_away_is_only_where_it_was_last_seen():
    table = in_fog([red(), blue(hex="E9", hp=77)], [order("Move", "E12", "Blue"), *holds(2)])
    assert contacts(table, "Reds") == [("Blue", "Blues", "E9", 1)]
    assert not {"E12", "77/100"} & set(post(table, "Reds").split())
    tokens = view(table, "Reds").scenes()[0].tokens
    assert [(token.name, token.spot, token.faint) for token in tokens] == [
        ("Blue", (5, 9), True),
        ("Red", (5, 5), False),
    ]


def test_a_move_that_began_unseen_is_only_a_sighting():
    table = in_fog([red(), blue(hex="E12")], [order("Move", "E9", "Blue")])
    assert heard(table, "Reds") == ["Reds sights Blue at E9."]
    assert heard(table) == []
    assert view(table, "Reds").scenes()[0].tokens[0].trail == ()


def test_a_scout_that_goes_out_of_sight_and_back_does_not_say_where():
    orders = [order("Move", "E14", "Blue"), order("Shoot and scoot", "E8", "Blue")]
    assert "E14" not in post(in_fog([red(), blue(SCOUT, hex="E9")], orders), "Reds")


def test_a_move_to_an_unseen_unit_steers_by_its_last_sighting_and_is_void_without_one():
    orders = [order("Move", "H10", "Blue"), order("Move", "Blue", turn=2)]
    assert str(in_fog([red(), blue(hex="E9")], orders)["Red"].hex) == "E8"
    assert in_fog([red(), blue(hex="E10")], orders).void == [(2, "Red")]


def test_a_kill_is_remembered_after_the_killer_has_gone():
    table = in_fog(
        [red(), blue(hp=1), blue(name="Other", hex="Z1")], [direct(roll="7 7 7 7"), order("Move", "E2", turn=2)]
    )
    assert [row.cells[:2] for row in shown(table, "Reds")["Blues"]] == [("Blue", "Destroyed")]


def test_a_side_does_not_learn_that_a_third_has_destroyed_a_unit_out_of_sight():
    orders = [*RED_FIRST, indirect(roll="7 7 7"), order("Move", "E12", "Blue"), die("Initiative", 1, "Green")]
    orders.append(direct(unit="Green", roll="7 7 7 7"))
    table = in_fog([red(admiral=1), blue(SCOUT, hex="E9", hp=4), green(hex="E14", admiral=-1)], orders)
    assert table["Blue"].status == "Destroyed"
    assert contacts(table, "Reds") == [("Blue", "Blues", "E9", 1)]
    assert "estroyed" not in post(table, "Reds")


def test_the_figures_leave_out_what_befell_a_unit_after_it_was_lost_from_sight():
    orders = [*RED_FIRST, indirect(roll="7 7"), order("Move", "E12", "Blue"), die("Morale", 10, "Blue")]
    table = in_fog([red(), blue(SCOUT, hex="E9", integrity=3)], orders)
    assert table["Blue"].status == "Routed"
    assert tallies(table.reports[0].seen_by(view(table, "Reds").viewer)) == [("damage", "Red", "Blue", 6)]


@pytest.mark.parametrize(
    ("watcher", "line"),
    [("E13", "Blue is attacked from out of sight. Result: no hits."), ("E1", "Red attacks something out of sight.")],
)
def test_a_third_side_hears_only_of_the_end_of_an_attack_that_it_sees(watcher, line):
    table = in_fog([red(), blue(hex="E9"), green(hex=watcher)], [indirect()])
    assert heard(table, "Greens") == heard(table) == [line]
    assert heard(table, "Blues")[0].startswith("Red: indirect fire at Blue, range 4.")


def test_the_public_post_has_what_every_side_knows_but_a_hidden_side_is_not_counted():
    assert seen(in_fog([red(), blue(), green()])) == []
    assert seen(in_fog([red(), blue(), green(hidden="Yes")])) == ["Blue", "Red"]


def test_the_declaration_order_neither_names_nor_counts_the_unseen():
    table = in_fog([red(), blue(), blue(name="Slow", hex="Z1", admiral=-5)])
    rows = shown(table, "Reds")["Turn 1: declare in this order (the last acts first)"]
    assert [row.cells[:2] for row in rows] == [("1.", "Red"), ("2.", "Blue")]


def test_a_link_with_an_unseen_partner_shows_only_in_the_rating():
    units = [red(), blue(hex="E9"), blue(name="Partner", hex="E10")]
    text = post(in_fog(units, [order("Data-link", "Partner", "Blue"), indirect("Red", unit="Blue")]), "Reds")
    assert "linked IF 6" in text
    assert "Partner" not in text


def test_a_side_hears_of_its_own_units_defection_and_a_third_side_that_has_lost_sight_of_it_does_not():
    units = [red(), red(name="Turncoat", hex="Z16"), blue(hex="A20"), green()]
    table = in_fog(units, [order("Move", "Z13", "Turncoat"), order("Transfer", "Blues", "Turncoat", 2)])
    assert heard(table, "Reds") == heard(table, "Blues") == ["Turncoat passes from Reds to Blues."]
    assert ("Turncoat", "Blues", "Z13", 2) in contacts(table, "Reds")
    assert (heard(table, "Greens"), contacts(table, "Greens")) == ([], [("Turncoat", "Reds", "Z16", 1)])


def test_nothing_is_remembered_without_a_sensor_range():
    assert fight([red(), blue()], [direct()]).state.rows(SIGHTINGS) == []


def test_a_sighting_of_a_unit_that_the_gm_has_deleted_is_dropped():
    table = in_fog([red()], holds(1), more="[Sightings]\nUnit | Hex\nGone | C3\n")
    assert [row.unit for row in table.state.rows(SIGHTINGS)] == ["Red"]
