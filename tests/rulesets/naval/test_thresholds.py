import pytest

from gmsheets.core.dice import lowest_face
from gmsheets.core.problems import Refusal
from gmsheets.core.referee import play_turn
from gmsheets.rulesets.naval.tables import THRESHOLDS
from tests.tabletop import play, set_up


def battle(thresholds, systems, orders):
    """Avenger is 1,000 m, so 10 points of systems are 1%."""
    return f"""
        [Thresholds]
        Name | Percent
        {thresholds}
        [Ships]
        Name | Side | Length | Armament | Troops | Shields | Systems
        Avenger | Republic | 1000 | 10 Turbolaser Batteries | 500 | 0 | {systems}
        Reaver | Sith | 400
        Hulk | Sith | 100 | | | | 0
        [Squadrons]
        Name | Side | Type | Carrier
        Gold | Republic | Alpha Fighter | Avenger
        [Orders]
        Unit | Action | Target | With | Count
        {orders}
        """


@pytest.mark.parametrize(
    ("threshold", "order"),
    [
        ("Hangar", "Launch"),
        ("Hangar", "Tow | Hulk"),
        ("Shield generators", "Recharge"),
        ("All weapons", "Fire | Reaver"),
        ("Hyperdrive", "Enter hyperspace"),
        ("Sublight drive", "Move | Long 1"),
        ("Escape pods", "Abandon ship"),
        ("Escape pods", "Self-destruct"),
    ],
)
def test_a_moved_threshold_moves_its_effect_and_its_reason(threshold, order):
    above = play("naval", battle(f"{threshold} | 72.5", 726, f"Avenger | {order}"))
    at = play("naval", battle(f"{threshold} | 72.5", 725, f"Avenger | {order}"))
    assert above.void == []
    assert at.void == [(1, "Avenger")]
    assert "at or below 72.5% systems" in at.text


def test_thresholds_are_announced_and_listed_in_the_order_in_which_they_are_crossed():
    table = play("naval", battle("Hyperdrive | 80%\nHalf weapons | 20", "", "Avenger | Damage | | Ion | 600"))
    assert table.text.splitlines()[1:] == [
        "Avenger is at or below 80% systems: its hyperdrive is out and life support cannot sustain troops. "
        "Troops 500 -> 0.",
        "Avenger is at or below 40% systems: its hangar and tractor beams are out.",
    ]
    assert table["Avenger"].effects == "No hyperdrive, troops dead; No hangar or tractor beams"


def test_a_system_with_a_blank_percent_never_fails():
    table = play("naval", battle("Half weapons\nAll weapons\nHyperdrive", 1, "Avenger | Fire | Reaver"))
    assert table["Reaver"].shields == 400 - 10 * 5
    assert table["Avenger"].troops == 500


def test_with_every_row_deleted_a_ship_still_goes_adrift_at_no_systems():
    table = set_up("naval", battle("", "", "Avenger | Damage | | Ion | 1000"))
    table.state.rows(THRESHOLDS).clear()
    table.state = play_turn(table.ruleset, table.state, table.orders, 1, lowest_face).state
    assert table["Avenger"].status == "Adrift"
    assert table["Avenger"].effects == "No life support"


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Cloak | 60", "Thresholds!A2: no threshold named 'Cloak'. Use one of: Half weapons, Hangar, Shield"),
        ("Hangars | 60", "Hangar is also at Thresholds!A2"),
        ("Hangar | 140", "Thresholds!B2: 140 is out of range"),
    ],
)
def test_a_row_that_makes_no_sense_is_a_problem(row, problem):
    with pytest.raises(Refusal, match=problem):
        set_up("naval", battle(row, "", ""))
