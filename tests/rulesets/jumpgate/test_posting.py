import pytest

from gmsheets.core.problems import Refusal
from tests.rulesets.jumpgate.setting import at, logged, play, setting, warnings, where

SCOUT = "Scout | Ada | 400 | B12 | N"


def test_a_post_a_second_early_is_null_and_one_on_the_hour_stands():
    table = play(
        SCOUT, "1 | 0 | Scout | Move | B11\n1 | 2030-05-01 07:59:59 | Scout | Move | B10\n1 | 8 | Scout | Move | B9"
    )
    assert (where(table["Scout"]), table.void, table["Ada"].last_post) == ("B9 N", [(1, "Scout")], at(8))
    assert "7 hours 59 minutes 59 seconds after" in table.text
    assert "Ada may post again from 2030-05-01 08:00 UTC" in table.text


def test_a_post_whose_orders_are_all_void_still_restarts_the_wait():
    table = play(SCOUT, "1 | 0 | Scout | Move | O1\n2 | 4 | Scout | Move | B11")
    assert table.void == [(1, "Scout"), (2, "Scout")]


def test_each_player_has_a_wait_of_their_own():
    table = play(f"{SCOUT}\nAlly | Ben | 400 | C12", "1 | 0 | Scout | Move | B11\n1 | 1 | Ally | Move | C11")
    assert not table.void


def test_hold_is_a_post_but_is_never_void():
    table = play(SCOUT, "1 | 0 | Scout | Hold\n1 | 1 | Scout | Hold")
    assert (table.void, logged(table, "Null post"), table["Ada"].last_post) == ([], ["Scout"], at(0))


def test_override_on_any_row_lets_an_early_post_stand():
    table = play(SCOUT, "1 | 0 | Scout | Hold\n2 | 2 | Scout | Move | B11\n2 | | Scout | Hold | | | | Yes")
    assert (where(table["Scout"]), table["Ada"].last_post) == ("B11 N", at(2))
    assert "The GM allowed Ada's post" in table.text


def test_the_gm_can_null_a_post_and_the_player_may_post_again_at_once():
    table = play(SCOUT, "1 | 0 | Scout | Move | B11\n1 | | Scout | Null post\n1 | 1 | Scout | Move | C12")
    assert (where(table["Scout"]), table.void) == ("C12 E", [(1, "Scout")])
    assert "may post again at once" in table.text


def test_a_null_post_row_that_matches_no_post_draws_a_warning():
    table = play(SCOUT, "1 | 0 | Scout | Move | B11\n1 | 1 | Scout | Null post")
    assert where(table["Scout"]) == "B11 N"
    assert "Orders!B3: Ada has no orders with this time" in warnings(table)


def test_posts_are_resolved_in_time_order_whatever_the_sheet_order():
    table = play(f"{SCOUT}\nFoe | Zed | 400 | B10 | S", "1 | 5 | Scout | Move | B11\n1 | 4 | Foe | Move | B11")
    assert table.void == [(1, "Scout")]


def test_a_blank_posted_repeats_that_players_row_and_not_anothers():
    table = play(f"{SCOUT}\nFoe | Zed | 400 | M2", "1 | 0 | Scout | Hold\n1 | 3 | Foe | Hold\n1 | | Scout | Move | B11")
    assert (table.void, table["Ada"].last_post, table["Zed"].last_post) == ([], at(0), at(3))


def test_damage_belongs_to_no_post():
    table = play(SCOUT, "1 | 0 | Scout | Damage | | | 10\n1 | 1 | Scout | Move | B11\n2 | 2 | Scout | Damage | | | 10")
    assert (table.void, table["Scout"].shields, table["Ada"].last_post) == ([], 80, at(1))


def test_the_wait_is_a_setting():
    orders = "1 | 0 | Scout | Hold\n1 | 1.25 | Scout | Move | B11\n1 | 1.5 | Scout | Move | B10"
    table = play(SCOUT, orders, more=setting("Hours between posts", "1.5"))
    assert (where(table["Scout"]), table.void) == ("B10 N", [(1, "Scout")])


def test_eight_hours_on_the_wall_are_seven_when_the_clocks_go_forward():
    orders = "1 | 2030-03-31 00:00 | Scout | Hold\n1 | 2030-03-31 08:00 | Scout | Move | B11"
    table = play(SCOUT, orders, more=setting("Time zone", "europe/london"))
    assert table.void == [(1, "Scout")]
    assert "may post again from 2030-03-31 09:00 UTC+01:00" in table.text


def test_a_time_with_an_offset_ignores_the_time_zone_setting():
    table = play(SCOUT, "1 | May 1, 2030 3:00 GMT -5 | Scout | Hold", more=setting("Time zone", "Asia/Tokyo"))
    assert table["Ada"].last_post == at(8)


def test_every_faulty_time_is_reported_at_once_with_its_cell():
    orders = """
        1 | | Foe | Hold
        1 | 2030-03-31 01:30 | Scout | Hold
        1 | | Scout | Hold
        1 | 2030-10-27 01:30 | Scout | Damage | | | 1
    """
    with pytest.raises(Refusal) as refusal:
        play(f"{SCOUT}\nFoe | Zed | 400 | M2", orders, more=setting("Time zone", "Europe/London"))
    found = {str(problem.place): problem.text for problem in refusal.value.problems}
    assert list(found) == ["Orders!B2", "Orders!B3", "Orders!B5"]
    assert "Zed's first row" in found["Orders!B2"]
    assert "never came" in found["Orders!B3"]
    assert "came twice" in found["Orders!B5"]


def test_a_post_entered_a_turn_late_draws_a_warning_and_does_not_turn_the_clock_back():
    table = play(f"{SCOUT}\nFoe | Zed | 400 | M2", "1 | 9 | Foe | Hold\n2 | 3 | Scout | Move | B11")
    assert (table.void, table["Game clock"].time) == ([], at(9))
    assert "earlier than the game's clock" in warnings(table)
