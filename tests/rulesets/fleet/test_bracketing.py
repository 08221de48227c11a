import pytest

from tests.rulesets.fleet.skirmish import blue, die, direct, fight, holds, pools, red


def test_it_rises_by_one_for_each_turn_unattacked_even_while_firing():
    table = fight([red(), blue()], [*holds(1, 2), direct(turn=3)])
    assert (pools(table), table["Red"].bracketing, table["Blue"].bracketing) == ([8], 3, 0)


@pytest.mark.parametrize(("first", "pool"), [("Red", 10), ("Blue", 6)])
def test_it_is_lost_the_moment_the_unit_is_attacked_even_by_a_miss(first, pool):
    table = fight([red(bracketing=4), blue()], [direct(), direct("Red", unit="Blue"), die("Initiative", 5, first)])
    assert (pools(table), table["Red"].bracketing) == ([pool], 0)


def test_a_void_attack_does_not_disturb_it():
    assert fight([red(), blue(hex="Z20", bracketing=2)], [direct()])["Blue"].bracketing == 3


def test_the_cap_holds_it_down():
    table = fight([red(), blue(bracketing=9)], holds(1, 2, 3), bracketing_cap=2)
    assert (table["Red"].bracketing, table["Blue"].bracketing) == (2, 2)
