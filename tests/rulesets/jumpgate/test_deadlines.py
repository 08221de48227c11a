import pytest

from tests.rulesets.jumpgate.setting import at, due, logged, play, warnings

SHIPS = "Ark | Ada | 2000 | D4 | N | Yes\nFoe | Zed | 100 | O15"


@pytest.mark.parametrize(("hours", "status"), [(24, "Hyperspace"), (24.01, "Lost")])
def test_the_destination_is_due_within_24_hours(hours, status):
    table = play(SHIPS, f"1 | 0 | Ark | Gate\n2 | {hours} | Ark | Destination | Near")
    assert (table["Ark"].status, bool(table.void)) == (status, status == "Lost")


@pytest.mark.parametrize(("hours", "status"), [(168, "Active"), (168.01, "Lost")])
def test_a_ship_is_lost_after_more_than_168_hours_whatever_the_override(hours, status):
    table = play(SHIPS, f"1 | 0 | Ark | Gate | Near\n2 | {hours} | Ark | Exit | D4 | | | Yes")
    assert table["Ark"].status == status


@pytest.mark.parametrize("row", ["Foe | Hold", "Foe | Damage | | | 1", "Foe | Null post"])
def test_any_row_with_a_time_moves_the_clock_and_docked_fighters_are_lost_too(row):
    table = play(SHIPS, f"1 | 0 | Ark | Gate\n2 | 25 | {row}", groups="Wing | Ada | 6 | | Ark")
    assert (logged(table, "Lost"), table["Wing"].status, table["Game clock"].time) == (["Ark", "Wing"], "Lost", at(25))
    assert "Ark is lost in turn 2" in warnings(table)


def test_a_destination_further_down_the_sheet_still_comes_in_time():
    table = play(
        SHIPS,
        "1 | 0 | Ark | Gate\n2 | 30 | Foe | Damage | | | 1\n2 | 30 | Foe | Hold\n2 | 23 | Ark | Destination | Near",
    )
    assert table["Ark"].status == "Hyperspace"


def test_a_destination_cannot_be_changed():
    table = play(SHIPS, "1 | 0 | Ark | Gate | Near\n2 | 1 | Ark | Destination | Twin")
    assert (table.void, table["Ark"].destination) == ([(2, "Ark")], "Near")


def test_an_email_is_no_post():
    orders = "1 | 0 | Ark | Jump point\n1 | 1 | Ark | Hold\n1 | | Ark | Destination | Near"
    table = play(SHIPS, orders)
    assert (table["Ark"].destination, table["Ark"].posts_to_recharge, table["Ada"].last_post) == ("Near", 3, at(0))


def test_the_gm_is_warned_a_day_before_a_loss():
    orders = "1 | 0 | Ark | Gate | Near\n2 | {} | Foe | Hold"
    assert not warnings(play(SHIPS, orders.format(143)))
    assert "Ark will be lost unless it exits by 2030-05-08 00:00 UTC" in warnings(play(SHIPS, orders.format(144)))


def test_the_gm_is_warned_of_a_trip_that_cannot_end_in_time():
    table = play(SHIPS, "1 | 0 | Ark | Gate | Rim", more="Rim | B23")
    assert "Ark needs 176 hours to reach Rim" in warnings(table)


def test_the_overview_lists_what_is_coming_nearest_first():
    orders = "1 | 0 | Ark | Jump point\n1 | | Tug | Follow\n1 | 1 | Foe | Hold\n1 | 2 | Ark | Destination | Near"
    assert due(play(f"{SHIPS}\nTug | Ada | 100 | D4", orders)) == [
        "The game's clock stands at 2030-05-01 02:00 UTC.",
        "Ben may post now.",
        "Ada may post from 2030-05-01 08:00 UTC.",
        "Blue's entry point at Home D4 closes at 2030-05-01 08:00 UTC.",
        "Zed may post from 2030-05-01 09:00 UTC.",
        "Ark may exit at Near (secret) from 2030-05-01 16:00 UTC.",
        "Tug will be lost unless Ada sends its destination by 2030-05-02 00:00 UTC.",
        "Ark will be lost unless it exits by 2030-05-08 00:00 UTC.",
    ]
