import pytest

from tests.rulesets.fleet.skirmish import CARRIER, blue, direct, dv, fight, indirect, order, pools, red, successes


def link(unit, partner, **cells):
    return order("Data-link", partner, unit=unit, **cells)


def test_both_fire_with_the_sum_of_their_ratings_and_their_own_admiral():
    units = [red(admiral=1), red(name="Two", hex="E6"), blue()]
    table = fight(units, [link("Red", "Two"), direct(roll="7 7 7 7"), indirect(unit="Two")])
    assert (pools(table), pools(table, "Two"), table["Blue"].hp) == ([13], [6], 100 - 12)
    assert (table["Red"].ammo, table["Two"].ammo) == (3, 2)


def test_each_defends_with_the_sum_and_only_its_own_capabilities():
    one = blue(capabilities="ECM")
    two = blue(name="Two", capabilities="Regenium Armor")
    assert [dv(red(), one, fire(), link("Two", "Blue"), units=[two]) for fire in (indirect, direct)] == [9, 6]


@pytest.mark.parametrize(
    "links", [("Red Two", "Two Three"), ("Two Red", "Two Three"), ("Red Two", "Three Two", "Two Red")]
)
def test_links_chain_into_one_group_and_all_cool_down(links):
    units = [red(), red(name="Two", hex="E4"), red(name="Three", hex="E3"), blue()]
    table = fight(units, [*(link(*pair.split()) for pair in links), direct()])
    assert (table.void, pools(table)) == ([], [18])
    assert [table[name].data_link_cooldown for name in ("Red", "Two", "Three")] == [3, 3, 3]


def test_separate_pairs_stay_separate():
    units = [red(), *(red(name=name) for name in "ABC"), blue()]
    assert pools(fight(units, [link("Red", "A"), link("B", "C"), direct()])) == [12]


def test_only_where_they_begin_the_turn_matters():
    orders = [link("Red", "Two"), direct()]
    assert pools(fight([red(), red(name="Two"), blue()], [*orders, order("Move", "E2", unit="Two")])) == [12]
    assert pools(fight([red(), red(name="Two", hex="E3"), blue()], [*orders, order("Move", "E5", unit="Two")])) == [6]


@pytest.mark.parametrize(
    "partner",
    [
        red(name="Two") | {"Data-link cooldown": 1},
        red(CARRIER, "Two"),
        blue(name="Two", hex="E5"),
        red(name="Two", status="Routed"),
    ],
)
def test_the_partner_must_be_a_ready_and_active_friendly_cruiser(partner):
    table = fight([red(), partner], [link("Red", "Two")])
    assert (table.void, table["Red"].ready) == ([(1, "Red")], "Data-link")


def test_a_unit_cannot_link_with_itself():
    assert fight([red()], [link("Red", "Red")]).void == [(1, "Red")]


def test_a_link_lasts_the_whole_turn_and_no_longer():
    units = [red(), red(name="Two", hp=1), blue(admiral=9)]
    table = fight(units, [link("Red", "Two"), direct("Two", unit="Blue", roll=successes(7, 7)), direct()])
    assert (table["Two"].status, pools(table)) == ("Destroyed", [12])
    assert pools(fight(units, [link("Red", "Two"), direct(turn=2)], bracketing_cap=0)) == [6]
