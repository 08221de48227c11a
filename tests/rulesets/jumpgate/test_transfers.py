import pytest

from gmsheets.core.problems import Refusal
from tests.rulesets.jumpgate.setting import at, logged, play, post, status, told, where

SHIPS = "Ark | Ada | 900 | D4 | N\nBarge | Ada | 300 | A5 | N\nFoe | Zed | 900 | K8 | N"
GROUPS = "A | Ada | 6 | | Ark\nB | Ada | 12 | | Ark"
CAPTURE = "1 | 4 | Ark | Transfer | Zed"


def capture(*orders, **keywords):
    return play(SHIPS, "\n".join(orders), groups=GROUPS, **keywords)


def test_a_transfer_gives_a_ship_and_its_docked_craft_to_a_player():
    table = capture("1 | | Ark | Transfer | Zed")
    assert [table[name].player for name in ("Ark", "A", "B", "Barge")] == ["Zed", "Zed", "Zed", "Ada"]
    assert "Ark passes from Ada to Zed." in table.text
    assert (table["Ada"].last_post, table["Zed"].last_post) == (None, None)


def test_a_side_cannot_be_given_a_unit():
    with pytest.raises(Refusal, match="no player named 'Red'"):
        capture("1 | | Ark | Transfer | Red")


def test_a_captured_ship_jams_its_former_friends():
    table = play("Ark | Ada | 900 | D4\nBarge | Ada | 300 | D5", f"{CAPTURE}\n1 | 5 | Barge | Damage | | | 1")
    assert logged(table, "Jammed") == ["Barge"]


def test_what_a_unit_did_before_stays_its_former_owners():
    table = capture("1 | 4 | Ark | Attack | Foe | | 25", CAPTURE, "1 | 5 | Ark | Attack | Barge | | 10")
    assert [(tally.by_owner, tally.to_owner) for tally in table.reports[0].tallies] == [("Ada", "Zed"), ("Zed", "Ada")]
    assert (table["Ada"].last_post, table["Zed"].last_post, table.void) == (at(4), at(5), [])


@pytest.mark.parametrize(
    "later_post",
    [
        "1 | 8 | Barge | Move | A4\n1 | | Ark | Move | D2",
        "1 | 8 | Ark | Move | D2\n1 | | Barge | Move | A4",
        "1 | 8 | Ark | Move | D2 | | | | | Ada\n1 | 8 | Barge | Move | A4 | | | | | Ada",
    ],
)
def test_the_former_owners_earlier_post_stands_and_a_later_one_is_void_for_that_unit(later_post):
    table = capture("1 | 0 | Ark | Move | D3", CAPTURE, later_post)
    assert (where(table["Ark"]), where(table["Barge"])) == ("D3 N", "A4 N")
    assert "Void: Ark's Move (D2), because Ark is Zed's." in post(table, "Ada")
    assert (table["Ada"].last_post, table["Zed"].last_post) == (at(8), None)


@pytest.mark.parametrize("sender", ["", "Zed", "GM"])
def test_the_new_owners_later_post_orders_it(sender):
    table = capture(
        "1 | 0 | Ark | Move | D3", CAPTURE, f"1 | 5 | Ark | Move | D2 | | | | | {sender}", "1 | | Foe | Move | K7"
    )
    assert (where(table["Ark"]), where(table["Foe"]), table.void) == ("D2 N", "K7 N", [])
    assert (table["Ada"].last_post, table["Zed"].last_post) == (at(0), at(5))


def test_a_handle_in_from_stands_for_its_player():
    handles = "[Settings]\nSetting | Value\nHandles | xX_Ace = Ada"
    table = capture(CAPTURE, "1 | 5 | Ark | Move | D3 | | | | | xX_Ace", more=handles)
    assert (table.void, table["Ada"].last_post) == ([(1, "Ark")], at(5))


def test_a_group_that_was_launched_before_the_capture_stays_with_its_player():
    table = capture("1 | 0 | Ark | Launch | A", CAPTURE, "1 | 8 | A | Move | D6")
    assert (table["A"].player, str(table["A"].square), table["B"].player) == ("Ada", "D6", "Zed")
    assert table["Zed"].last_post is None


def test_the_new_owner_may_launch_and_split_the_captured_craft():
    table = capture(CAPTURE, "1 | 5 | Ark | Launch | B", "1 | 13 | B | Split | New | | 6", "1 | | New | Move | D6")
    assert (table["New"].player, str(table["New"].square), table.void) == ("Zed", "D6", [])


def test_a_void_transfer_leaves_later_orders_with_the_owner():
    table = capture("1 | 4 | B | Transfer | Zed", "1 | 5 | B | Split | New | | 6")
    assert "B is docked in Ark, which stays on its side" in table.text
    assert (table["New"].player, table["Ada"].last_post) == ("Ada", at(5))


def test_the_former_owners_late_email_neither_steers_the_ship_nor_reaches_anybody_else():
    table = capture("1 | 0 | Ark | Gate", CAPTURE, "1 | 5 | Ark | Destination | Near | | | | | Ada")
    assert table["Ark"].destination == ""
    assert "Void: Ark's Destination (Near)" in told(table, "Ada")
    assert "Near" not in told(table, "Zed") + status(table, "Zed") + post(table)


def test_the_new_owners_email_is_kept_from_the_former():
    table = capture("1 | 0 | Ark | Gate", CAPTURE, "1 | 5 | Ark | Destination | Near")
    assert "Ark is secretly bound for Near" in told(table, "Zed")
    assert "Near" not in told(table, "Ada") + status(table, "Ada")


def test_the_former_owners_void_exit_does_not_give_the_square_away():
    voyage = "1 | 0 | Ark | Gate\n1 | 1 | Ark | Destination | Near"
    table = capture(voyage, CAPTURE, "1 | 20 | Ark | Exit | K11 | | | | | Ada")
    assert "Void: Ark's Exit, because Ark is Zed's." in table.text
    assert "K11" not in told(table, "Zed")


def test_only_the_two_sides_know_that_a_hidden_ship_has_changed_hands():
    table = capture(CAPTURE, "1 | 5 | Ark | Move | D3", hidden=["Ark"])
    assert "Ark passes from Ada to Zed." in told(table, "Ada")
    assert "Ark moves" in told(table, "Zed")
    assert "Ark moves" not in told(table, "Ada")
    assert "Ark" not in post(table)
