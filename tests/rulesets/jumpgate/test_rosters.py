import pytest

from gmsheets.core.problems import Findings, Refusal
from gmsheets.rulesets.jumpgate.tables import Status
from tests import tabletop
from tests.rulesets.jumpgate.setting import at, set_up, setting, warnings


def typed_over(table, name, **cells):
    vars(table[name]).update(cells)
    findings = Findings()
    table.ruleset.prepare(table.state, findings)
    findings.refuse_problems()
    return table[name]


@pytest.mark.parametrize(
    ("length", "expected"),
    [("1", ("Light", 100, 25)), ("1,200 m", ("Light", 1200, 300)), ("1200.5", ("Heavy", 1300, 325))],
)
def test_length_gives_class_hull_and_shields(length, expected):
    ship = set_up(f"A | Ada | {length} | A1")["A"]
    assert (ship.class_, ship.hull, ship.shields) == expected
    assert (ship.status, ship.facing) == ("Active", "N")


def test_a_group_with_a_carrier_is_docked_only_if_it_has_no_square():
    table = set_up("Ark | Ada | 900 | A1 | N | No | Near", groups="In | Ada | 6 | | Ark\nOut | Ada | 6 | A2 | Ark")
    assert [(table[name].status, table[name].system) for name in ("In", "Out")] == [
        ("Docked", "Near"),
        ("Active", "Home"),
    ]


@pytest.mark.parametrize(
    ("ships", "groups", "fault"),
    [
        ("A | Ada | | A1", "", "needs a Length"),
        ("A | Ada | 100", "", "Square is empty"),
        ("A | Ada | 100 | A1 | N | No |", "", "System is empty"),
        ("A | Ada | 100 | A16", "", "off the 15 x 15 map"),
        ("A | Adam | 100 | A1", "", "Did you mean 'Ada'"),
        ("A | Zed | 100 | A1", "Wing | Ada | 6 | | A", "not in a ship of its side"),
        ("", "Wing | Ada | 6 | | Wing", "not in a ship of its side"),
        ("A | Ada | 100 | | | | Home | Docked", "", "only fighter groups dock"),
    ],
)
def test_a_row_that_makes_no_sense_is_a_problem(ships, groups, fault):
    with pytest.raises(Refusal, match=fault):
        set_up(ships, groups=groups)


def test_a_player_without_an_email_draws_a_warning():
    assert "Players!B2: Ada has no Email" in warnings(tabletop.set_up("jumpgate", "[Players]\nName | Email\nAda"))


def test_the_sheet_catches_up_with_what_the_gm_types():
    table = set_up("Ark | Ada | 900 | A1\nFoe | Zed | 900 | A2", groups="In | Ada | 6 | | Ark")
    assert typed_over(table, "In", craft=8).full_craft == 8
    assert typed_over(table, "In", craft=None).craft == 8
    ark = typed_over(table, "Ark", status=Status.HYPERSPACE, destination="Near", departed=at(1))
    assert (ark.square, ark.announced, ark.earliest_exit, table["Foe"].jammed) == (None, False, at(17), False)
    assert (typed_over(table, "Ark", hull=0).status, table["In"].status) == ("Destroyed", "Destroyed")


def test_a_typed_departure_is_in_the_time_zone():
    ship = "A | Ada | 100 | | | | Home | Hyperspace | | 2030-05-01 09:00"
    assert set_up(ship, more=setting("Time zone", "Asia/Tokyo"))["A"].lost_after == at(24)


@pytest.mark.parametrize("typed", ["A1, B2:C3", "a1; c3 - b2", "A1 B3:C2", "A1 and B2 to C3"])
def test_gates_are_squares_and_blocks_however_they_are_typed(typed):
    assert list(map(str, set_up(more=f"Rim | A9 | {typed}")["Rim"].gates)) == ["A1", "B2:C3"]


def test_a_gate_that_is_no_square_is_a_problem_and_one_off_the_map_a_warning():
    with pytest.raises(Refusal, match="not a square or a block"):
        set_up(more="Rim | A9 | north")
    assert "Z9 goes beyond the 15 x 15 map" in warnings(set_up(more="Rim | A9 | Z9"))
