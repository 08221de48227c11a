import pytest

from tests.rulesets.jumpgate.setting import play, setting, where

JUMPER = "Jumper | Ada | 2000 | D4 | S | Yes"
BARGE = "Barge | Ben | 300 | D4"


@pytest.mark.parametrize(("system", "hours"), [("Twin", 8), ("Near", 16), ("Corner", 24), ("Remote", 48)])
def test_the_least_time_is_eight_hours_and_eight_more_for_each_sector_line(system, hours):
    orders = f"""
        1 | 0 | Jumper | Gate | {system}
        1 | 0 | Barge | Gate | {system}
        2 | {hours - 0.01} | Barge | Exit | D4
        2 | {hours} | Jumper | Exit | D4
    """
    table = play(f"{JUMPER}\n{BARGE}", orders, more=setting("Hours between posts", 1))
    ship = table["Jumper"]
    assert table.void == [(2, "Barge")]
    assert (ship.system, where(ship), ship.destination, ship.departed) == (system, "D4 N", "", None)


def test_a_ship_with_no_engine_needs_a_gate():
    table = play(BARGE, "1 | 0 | Barge | Gate | Near\n2 | 16 | Barge | Exit | A1\n2 | | Barge | Exit | K11 | E")
    assert (table.void, where(table["Barge"])) == ([(2, "Barge")], "K11 E")


@pytest.mark.parametrize(("player", "hours", "exits"), [("Ben", 24, True), ("Ben", 24.01, False), ("Zed", 17, False)])
def test_an_exit_point_serves_friends_for_eight_hours(player, hours, exits):
    orders = f"""
        1 | 0 | Jumper | Gate | Near
        1 | 0 | Barge | Gate | Near
        2 | 16 | Jumper | Exit | A1
        2 | | Jumper | Move | A2 | | | Yes
        3 | {hours} | Barge | Exit | A1
    """
    assert (play(f"{JUMPER}\nBarge | {player} | 300 | D4", orders)["Barge"].status == "Active") == exits


@pytest.mark.parametrize(
    ("square", "exits"), [("H8", False), ("B1", False), ("A1", False), ("B2", True), ("P1", False)]
)
def test_its_own_point_keeps_clear_of_the_well_and_of_hostiles(square, exits):
    ships = f"{JUMPER}\nFoe | Zed | 100 | A1 | N | No | Near"
    table = play(ships, f"1 | 0 | Jumper | Gate | Near\n2 | 16 | Jumper | Exit | {square}")
    assert (table["Jumper"].status == "Active") == exits


def test_hostile_fighters_on_a_gate_block_a_ship_but_not_fighters():
    orders = (
        "1 | 0 | Jumper | Gate | Near\n1 | | Wing | Gate | Near\n2 | 16 | Jumper | Exit | D4\n2 | | Wing | Exit | D4"
    )
    table = play(JUMPER, orders, groups="Wing | Ada | 6 | D4\nGnats | Zed | 6 | D4 | | Near")
    assert table.void == [(2, "Jumper")]


@pytest.mark.parametrize(("square", "wait"), [("A1", 3), ("D4", 2)])
def test_its_own_point_needs_no_recharge_but_restarts_the_wait_as_a_gate_does_not(square, wait):
    table = play(JUMPER, f"1 | 0 | Jumper | Jump point | Near\n2 | 16 | Jumper | Exit | {square}")
    assert (table.void, table["Jumper"].posts_to_recharge) == ([], wait)


def test_a_setting_makes_its_own_point_wait_for_the_recharge():
    orders = "1 | 0 | Jumper | Jump point | Twin\n" + "\n".join(
        f"{n + 1} | {8 * n} | Jumper | Exit | A1" for n in range(1, 5)
    )
    table = play(JUMPER, orders, more=setting("Exit needs recharged engines", "Yes"))
    assert ([turn for turn, _ in table.void], table["Jumper"].status) == ([2, 3, 4], "Active")


def test_a_ship_does_not_move_in_the_post_in_which_it_exits():
    table = play(BARGE, "1 | 0 | Barge | Gate | Twin\n2 | 8 | Barge | Exit | D4\n2 | | Barge | Move | D3")
    assert (table.void, where(table["Barge"])) == ([(2, "Barge")], "D4 N")


def test_a_ship_with_no_destination_cannot_exit_even_with_override():
    assert play(BARGE, "1 | 0 | Barge | Gate\n2 | 8 | Barge | Exit | D4 | | | Yes").void == [(2, "Barge")]


def test_reinforcements_with_no_departure_time_arrive_when_they_please():
    table = play("Late | Ada | 500 | | | | Remote | Hyperspace | Home", "1 | 900 | Late | Exit | D4")
    assert str(table["Late"].location) == "Home D4"
