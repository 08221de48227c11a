"""What each side knows. Home to Remote crosses 5 sector lines, so the trip takes 48 hours."""

import pytest

from gmsheets.core.wording import words
from tests.rulesets.jumpgate.setting import play, status, told, view, warnings

SHIPS = "Ark | Ada | 2000 | D4\nBarge | Ben | 300 | A1\nFoe | Zed | 300 | K2"
EMAILED = "1 | 0 | Ark | Gate\n1 | 1 | Ark | Destination | Remote"
RIVALS = "A | Ada | 12 | D4\nZ | Zed | 12 | D4"


@pytest.mark.parametrize("who", ["Ada", "Ben", "GM"])
def test_its_own_side_is_told_where_a_ship_is_secretly_bound_and_when_it_may_exit(who):
    table = play(SHIPS, EMAILED)
    assert "Ark left Home, secretly bound for Remote. It may exit from 2030-05-03 00:00 UTC" in status(table, who)
    assert "Ark is secretly bound for Remote" in told(table, who)


@pytest.mark.parametrize("who", ["Zed", "public"])
def test_others_cannot_tell_whether_a_destination_has_even_been_sent(who):
    sent = play(SHIPS, EMAILED)
    unsent = play(SHIPS, "1 | 0 | Ark | Gate")
    for table in (sent, unsent):
        ark = next(ship for ship in view(table, who).state.tables["Ships"] if ship.name == "Ark")
        assert (ark.destination, ark.earliest_exit, ark.lost_after) == ("", None, None)
    assert status(sent, who) == status(unsent, who)
    assert told(sent, who) == told(unsent, who)
    assert sent["Ark"].destination == "Remote"


def test_an_announced_destination_is_concealed_from_nobody():
    table = play(SHIPS, "1 | 0 | Ark | Gate | Remote")
    assert "Ark left Home for Remote. It may exit from 2030-05-03 00:00 UTC" in status(table, "Zed")


def test_a_secret_trip_with_no_time_of_departure_may_end_at_any_time():
    table = play("Ark | Ada | 900 | | | | Home | Hyperspace | Remote\nFoe | Zed | 300 | K2", "1 | 0 | Foe | Hold")
    assert "Ark has left Home, secretly bound for Remote. It may exit at any time." in status(table, "Ada")
    assert "Ark has left Home for an unannounced destination." in status(table, "Zed")


def test_the_destination_of_a_ship_that_was_destroyed_on_its_way_stays_concealed():
    table = play(SHIPS, f"{EMAILED}\n1 | 2 | Ark | Damage | | | 9000")
    assert table["Ark"].destination == "Remote"
    assert [ship.destination for ship in view(table, "Zed").state.tables["Ships"]] == ["", "", ""]


def test_only_its_own_side_is_told_why_an_exit_is_void():
    table = play(SHIPS, f"{EMAILED}\n1 | 8 | Ark | Exit | D4")
    assert "the trip to Remote takes 48 hours" in told(table, "Ben")
    assert "Void: Ark's Exit, because of a rule that the GM can explain in private." in told(table, "Zed")


def test_the_secret_of_a_group_formed_in_this_turn_is_its_own_sides():
    table = play("", "1 | 0 | A | Split | New | | 6\n1 | | New | Gate\n1 | 1 | New | Destination | Near", groups=RIVALS)
    assert "New is secretly bound for Near" in told(table, "Ada")
    assert "Near" not in told(table, "Zed") + status(table, "Zed")


def same_name(adas_hour, zeds_hour, email):
    orders = (
        f"1 | {adas_hour} | A | Split | New | | 6\n1 | | New | Gate\n1 | {zeds_hour} | Z | Split | New | | 6\n{email}"
    )
    return play("", orders, groups=RIVALS)


@pytest.mark.parametrize(("adas_hour", "zeds_hour"), [(0, 1), (1, 0)])
def test_neither_side_is_told_of_an_unsigned_email_for_a_name_that_both_gave_a_group(adas_hour, zeds_hour):
    table = same_name(adas_hour, zeds_hour, "1 | 2 | New | Destination | Near")
    assert "Near" in told(table, "GM")
    assert "Near" not in told(table, "Ada") + told(table, "Zed")
    assert "Type its player's name in From" in warnings(table)


@pytest.mark.parametrize("sender", ["Ada", "ada"])
def test_from_tells_whose_group_an_email_is_for(sender):
    table = same_name(0, 1, f"1 | 2 | New | Destination | Near | | | | | {sender}")
    assert table["New"].destination == "Near"
    assert "New is secretly bound for Near" in told(table, "Ada")
    assert "Near" not in told(table, "Zed") + status(table, "Zed")


def test_the_email_of_a_player_whose_split_lost_the_name_neither_steers_nor_reaches_the_other():
    table = same_name(0, 1, "1 | 2 | New | Destination | Near | | | | | Zed")
    assert table["New"].destination == ""
    assert "Void: New's Destination (Near), because New is Ada's." in told(table, "Zed")
    assert "Near" not in told(table, "Ada") + status(table, "Ada")


def test_a_row_for_a_disputed_name_belongs_to_the_post_that_it_stands_in():
    orders = "1 | 1 | A | Split | New | | 6\n1 | 0 | Z | Split | New | | 6\n1 | | New | Move | D6"
    table = play("", orders, groups=RIVALS)
    assert (table["New"].player, str(table["New"].square), table.void) == ("Zed", "D6", [(1, "A")])


def test_a_brief_post_gives_the_outcome_without_the_working():
    orders = "1 | 0 | Barge | Move | A2\n1 | 0 | Ark | Gate | Remote\n1 | | A | Move | D6"
    events = play(SHIPS, orders, groups="A | Ada | 6 | D4").events
    barge, ark, group = (words(event.fact, brief=True) for event in events if event.working)
    assert barge == "Barge moves: A1 facing N -> A2 facing S."
    assert ark.startswith("Ark enters hyperspace by the gate at Home D4. It is bound for Remote, and may exit from")
    assert group == "A flies: D4 -> D6."
