import pytest

from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    SCOUT,
    blue,
    die,
    direct,
    dv,
    fight,
    indirect,
    order,
    red,
    successes,
    tallies,
)


def hit_for(damage, target, *orders, **settings):
    """Red hits once, with no critical, and Blue rolls 3 if it is disrupted."""
    orders = [direct(roll=successes(4, 6)), die("Disruption", 3, "Blue"), *orders]
    more = f"[Weapons]\nName | Mode | Damage\nTest gun | DF | {damage}"
    return fight([red(weapons="Test gun"), target], orders, more=more, **settings)


@pytest.mark.parametrize(("damage", "integrity"), [(24, 19), (25, 16)])
def test_losing_a_quarter_of_full_hp_in_a_turn_costs_a_d10_of_integrity(damage, integrity):
    assert hit_for(damage, blue(hp=60))["Blue"].integrity == integrity


@pytest.mark.parametrize(("damage", "integrity"), [(9, 19), (10, 16)])
def test_the_catastrophic_percent_can_be_set(damage, integrity):
    assert hit_for(damage, blue(), catastrophic_percent=10)["Blue"].integrity == integrity


def test_losses_add_up_within_a_turn_but_not_across_turns():
    again = {"roll": successes(4, 6), "override": "Yes"}
    assert hit_for(13, blue(), direct(**again))["Blue"].integrity == 20 - 2 - 3
    assert hit_for(13, blue(), direct(turn=2, **again), die("Disruption", 3, "Blue", 2))["Blue"].integrity == 18


def test_integrity_never_falls_below_one():
    assert hit_for(20, blue(integrity=1))["Blue"].integrity == 1


def test_reform_comes_after_disruption_and_before_morale_and_does_not_stop_double_damage():
    unit = hit_for(20, blue(integrity=4), order("Reform", unit="Blue"), die("Morale", 10, "Blue"))["Blue"]
    assert (unit.hp, unit.integrity, unit.status) == (60, 20, "Active")


@pytest.mark.parametrize(
    ("type", "forbidden"),
    [
        (CRUISER, order("Move", "E6")),
        (CRUISER, direct()),
        (CRUISER, indirect()),
        (CARRIER, order("Formation strike", "Blue")),
        (SCOUT, order("Shoot and scoot", "E6")),
        (CRUISER, order("Reform")),
    ],
)
def test_reform_voids_every_move_and_attack_and_a_second_reform(type, forbidden):
    table = fight([red(type, integrity=9), blue()], [forbidden, order("Reform")])
    assert (table.void, table["Red"].integrity) == ([(1, "Red")], 20)


def test_a_reforming_unit_may_still_raise_its_deflectors():
    defence = [order("Reform", unit="Blue"), order("All power to deflectors", unit="Blue")]
    assert dv(red(), blue(BATTLESHIP), direct(), *defence) == 12


def test_a_unit_that_is_destroyed_does_not_reform():
    table = hit_for(100, blue(), order("Reform", unit="Blue"))
    assert (table.void, table["Blue"].integrity) == ([(1, "Blue")], 19)


@pytest.mark.parametrize(
    ("integrity", "roll", "status"), [(6, 10, "Active"), (4, 4, "Active"), (4, 5, "Routed"), (5, 10, "Routed")]
)
def test_at_a_quarter_a_unit_routs_unless_a_d10_is_at_most_its_integrity(integrity, roll, status):
    assert fight([red(integrity=integrity)], [die("Morale", roll)])["Red"].status == status


def test_morale_is_checked_after_disruption():
    table = hit_for(13, blue(integrity=9), die("Morale", 6, "Blue"))
    assert (table["Blue"].integrity, table["Blue"].status) == (5, "Routed")
    assert ("rout", "", "Blue", 1) in tallies(table.reports[0])


def test_a_routed_unit_acts_no_more_but_hold_and_roll_are_never_void():
    orders = [order("Move", "E6"), order("Reform"), order("Hold"), die("Morale", 1)]
    table = fight([red(status="Routed", integrity=3)], orders)
    assert (len(table.void), str(table["Red"].hex), table["Red"].integrity) == (2, "E5", 3)
