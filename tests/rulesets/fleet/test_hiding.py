"""Hidden units, Reveal and Transfer."""

import pytest

from tests.rulesets.fleet.skirmish import CARRIER, blue, direct, fight, heard, indirect, order, post, red, view


@pytest.mark.parametrize("attack", [direct(), indirect(), order("Formation strike", "Blue")])
def test_an_attack_reveals_a_unit_but_not_where_it_came_from(attack):
    table = fight([red(CARRIER, hex="E1", hidden="Yes"), blue()], [order("Move", "E5"), attack])
    assert heard(table)[0] == "Red is revealed."
    assert "E1" not in post(table)
    assert [token.trail for token in view(table).scenes()[0].tokens] == [(), ()]


def test_a_void_attack_leaves_it_hidden():
    table = fight([red(hex="E1", hidden="Yes"), blue()], [direct()])
    assert table["Red"].hidden
    assert "Red" not in post(table)


@pytest.mark.parametrize("action", ["Direct fire", "Move", "Data-link"])
def test_no_order_can_be_aimed_at_a_hidden_enemy(action):
    table = fight([red(), blue(hidden="Yes")], [order(action, "Blue", override="Yes")])
    assert heard(table, "Reds") == [f"Void: Red's {action}, because its target is not in sight."]


def test_a_move_by_a_hidden_friend_is_public_without_the_friend():
    table = fight([red(), red(name="Lurker", hex="E1", hidden="Yes"), blue()], [order("Move", "Lurker")])
    assert heard(table) == ["Red moves 3 hexes: E5 -> E2."]
    assert heard(table, "Reds") == ["Red moves 3 hexes: E5 -> E2, at range 1 from Lurker."]


def hidden_after(*orders):
    units = [red(), red(name="One", hidden="Yes"), red(name="Two", hidden="Yes"), blue()]
    table = fight(units, orders)
    return [name for name in ("One", "Two") if table[name].hidden]


def test_a_link_stays_hidden_only_while_all_of_it_is():
    link = order("Data-link", "Two", "One")
    assert hidden_after(link) == ["One", "Two"]
    assert hidden_after(order("Data-link", "One")) == ["Two"]
    assert hidden_after(link, order("Data-link", "Red", "Two")) == []
    assert hidden_after(link, direct(unit="Two")) == []


def test_the_gm_reveals_a_unit_in_time_for_it_to_be_fired_on():
    table = fight([red(), blue(hidden="Yes")], [direct(roll="7 7 7 7"), order("Reveal", unit="Blue")])
    assert table["Blue"].hp == 94


def test_a_unit_that_changes_sides_is_hostile_to_its_old_friends_at_once():
    orders = [direct("Turncoat", roll="7 7 7 7"), order("Transfer", "Blues", "Turncoat")]
    table = fight([red(), red(name="Turncoat", player="Ann"), blue()], orders)
    assert (table["Turncoat"].side, table["Turncoat"].player, table["Turncoat"].hp) == ("Blues", "", 94)


def test_dice_carry_over_to_the_next_target_in_range():
    units = [red(), blue(hex="E9"), blue(name="Near")]
    table = fight(units, [direct(otherwise="Near", roll="7 7 7 7")])
    assert (table["Near"].hp, table.void) == (94, [])


def test_standing_fire_goes_on_until_the_ammo_runs_out():
    orders = [indirect(repeat="Yes"), *(order("Hold", unit="Blue", turn=turn) for turn in range(2, 6))]
    assert fight([red(), blue()], orders).void == [(4, "Red")]
