import pytest

from tests.rulesets.jumpgate.setting import at, logged, play, setting

JUMPER = "Jumper | Ada | 2000 | L3 | N | Yes"


def test_a_gate_takes_a_ship_that_reaches_it_in_the_same_post():
    table = play("A | Ada | 500 | D6", "1 | 2 | A | Gate\n1 | | A | Move | D4\n1 | | A | Gate | Near")
    ship = table["A"]
    assert table.void == [(1, "A")]
    assert (ship.status, ship.system, ship.square, ship.departed) == ("Hyperspace", "Home", None, at(2))
    assert (ship.destination, ship.announced) == ("Near", True)


def test_a_hostile_ship_beside_a_gate_does_not_shut_it():
    assert not play("A | Ada | 500 | D4\nFoe | Zed | 3000 | D5", "1 | 0 | A | Gate").void


@pytest.mark.parametrize(
    ("square", "engine", "opens"), [("G9", "Yes", False), ("G10", "Yes", True), ("G10", "No", False)]
)
def test_a_jump_point_needs_an_engine_and_a_square_outside_the_well(square, engine, opens):
    table = play(f"A | Ada | 500 | {square} | N | {engine}", "1 | 0 | A | Jump point")
    assert (table["A"].status == "Hyperspace") == opens


@pytest.mark.parametrize(
    ("square", "diagonal", "opens"),
    [("L4", 2, False), ("M4", 2, True), ("L5", 2, True), ("M4", 1, False), ("N5", 1, True)],
)
def test_no_jump_point_opens_closer_than_two_to_any_hostile_vessel(square, diagonal, opens):
    more = setting("Diagonal distance", diagonal)
    table = play(JUMPER, "1 | 0 | Jumper | Jump point", groups=f"Gnat | Zed | 1 | {square}", more=more)
    assert (table["Jumper"].status == "Hyperspace") == opens


def test_three_valid_posts_must_come_between_jump_points():
    orders = """
        1 | 0 | Jumper | Jump point | Twin
        2 | 8 | Jumper | Exit | D4
        3 | 9 | Jumper | Hold
        4 | 16 | Jumper | Hold
        5 | 24 | Jumper | Jump point
        6 | 32 | Jumper | Jump point
    """
    table = play(JUMPER, orders)
    assert (table.void, table["Jumper"].departed) == ([(5, "Jumper")], at(32))


def test_override_passes_the_recharge():
    orders = "1 | 0 | Jumper | Jump point | Twin\n2 | 8 | Jumper | Exit | D4\n2 | | Jumper | Jump point | | | | Yes"
    table = play(JUMPER, orders)
    assert (table.void, logged(table, "Override"), table["Jumper"].posts_to_recharge) == ([], ["Jumper"], 3)


@pytest.mark.parametrize(
    ("follower", "hours", "follows"),
    [("Ben | 100 | L3", 8, True), ("Ben | 100 | L3", 8.01, False), ("Ben | 100 | L4", 1, False)],
)
def test_a_friend_on_the_square_may_follow_for_eight_hours(follower, hours, follows):
    table = play(f"{JUMPER}\nB | {follower}", f"1 | 0 | Jumper | Jump point\n2 | {hours} | B | Follow")
    assert (table["B"].status == "Hyperspace") == follows


def test_an_enemy_may_not_follow():
    table = play(
        f"{JUMPER}\nFoe | Zed | 100 | L5", "1 | 0 | Jumper | Jump point\n1 | 1 | Foe | Move | L3\n1 | | Foe | Follow"
    )
    assert (logged(table, "Move"), table.void) == (["Foe"], [(1, "Foe")])


def test_a_follower_does_not_inherit_the_destination():
    table = play(f"{JUMPER}\nB | Ada | 100 | L3", "1 | 0 | Jumper | Jump point | Near\n1 | | B | Follow")
    assert (table["B"].status, table["B"].destination) == ("Hyperspace", "")


def test_an_exit_point_is_no_way_in():
    ships = f"{JUMPER}\nB | Ada | 100 | A1 | N | No | Twin"
    orders = "1 | 0 | Jumper | Jump point | Twin\n2 | 8 | Jumper | Exit | A1\n2 | | B | Follow"
    assert play(ships, orders).void == [(2, "B")]


def test_a_post_entered_late_can_still_use_the_point_that_was_open_at_its_time():
    ships = f"{JUMPER}\nB | Ben | 100 | L3"
    assert not play(ships, "1 | 0 | Jumper | Jump point\n2 | 12 | Jumper | Hold\n3 | 7 | B | Follow").void


def test_undocked_fighters_may_not_name_a_system_two_lines_away_in_a_post_or_an_email():
    orders = """
        1 | 0 | Wing | Gate | Corner
        1 | | Wing | Gate
        2 | 1 | Wing | Destination | Corner
        2 | 2 | Wing | Destination | Near
    """
    table = play("", orders, groups="Wing | Ada | 6 | D4")
    assert (table.void, table["Wing"].destination) == ([(1, "Wing"), (2, "Wing")], "Near")


def test_docked_fighters_travel_any_distance_with_their_carrier():
    orders = "1 | 0 | Jumper | Jump point | Remote\n2 | 48 | Jumper | Exit | D4\n2 | | Jumper | Launch | Wing"
    wing = play(JUMPER, orders, groups="Wing | Ada | 6 | | Jumper")["Wing"]
    assert (wing.status, str(wing.location)) == ("Active", "Remote D4")
