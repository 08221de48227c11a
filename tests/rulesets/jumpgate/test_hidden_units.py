import pytest

from gmsheets.core.problems import Refusal
from gmsheets.core.viewers import PUBLIC
from tests.rulesets.jumpgate.setting import at, due, logged, play, post, status, told, view, where

SHIPS = "Ark | Ada | 900 | D6 | N | Yes\nFoe | Zed | 900 | K8 | N\nGhost | Zed | 2000 | D5 | N | Yes"
GROUPS = "Z | Zed | 12 | | Ghost"


def ambush(*orders, ships=SHIPS, groups=GROUPS, hidden=("Ghost",), more=""):
    return play(ships, "\n".join(orders), groups=groups, hidden=hidden, more=more)


@pytest.mark.parametrize("order", ["Move | D5", "Move | D4", "Jump point"])
def test_a_hidden_ship_neither_blocks_nor_prevents_a_jump_point(order):
    assert ambush(f"1 | 0 | Ark | {order}").void == []
    assert ambush(f"1 | 0 | Ark | {order}", hidden=()).void == [(1, "Ark")]


def test_a_hidden_ship_jams_only_once_it_is_revealed():
    table = ambush("1 | 0 | Ark | Damage | | | 1", "1 | 1 | Ghost | Reveal", "1 | 2 | Ark | Damage | | | 1")
    assert [event.kind for event in table.events] == ["Damage", "Distress call", "Reveal", "Damage", "Jammed"]


def test_a_hidden_ship_is_blocked_like_any_other_and_only_its_side_is_told():
    table = ambush("1 | 0 | Ghost | Move | D6", ships=SHIPS.replace("D5 | N", "D5 | S"))
    assert "the hostile Ark is on D6" in told(table, "Zed")
    assert told(table, "Ada") == ""


def test_a_hidden_ground_forces_distress_call_is_not_public():
    army = "[Ground forces]\nName | Player | System | Square | Hidden\nHorde | Zed | Home | H8 | Yes"
    table = ambush("1 | | Horde | Damage", more=army)
    assert "Horde sends a distress call" in told(table, "Zed")
    assert "Horde" not in post(table)


@pytest.mark.parametrize("order", ["Attack | Ark | | 0", "Launch | Z"])
def test_an_attack_or_a_launch_reveals_a_ship_and_makes_its_post_public(order):
    table = ambush(f"1 | 0 | Ghost | {order}")
    assert table.text.startswith("Zed posted at 2030-05-01 00:00 UTC.\nGhost is revealed.\nGhost ")
    assert (table["Ghost"].hidden, table["Zed"].last_post) == (False, at(0))
    assert "12/12 craft" in post(table)


def test_an_exit_reveals_a_ship_but_a_void_one_does_not():
    ships = "Ark | Ada | 900 | K2\nGhost | Zed | 900 | | | | Twin | Hyperspace | Home"
    assert ambush("1 | 0 | Ghost | Exit | A1", ships=ships).text == ""
    assert "Ghost is revealed.\nGhost exits" in ambush("1 | 0 | Ghost | Exit | D4", ships=ships).text


def test_a_void_attack_reveals_nothing():
    table = ambush("1 | 0 | Ghost | Attack | Foe | | 5")
    assert (table["Ghost"].hidden, table.text) == (True, "")


def test_an_attack_on_a_hidden_ship_is_void_for_a_reason_that_admits_nothing():
    table = ambush("1 | 0 | Ark | Attack | Ghost", "1 | 1 | Ark | Attack | Ghost")
    assert table.text.count("Void: Ark's Attack, because its target is not in sight.") == 2
    assert "Ghost" not in post(table) + told(table, "Ada") + told(table, "Zed")


def test_a_hidden_group_in_a_carrier_in_sight_stays_hidden_until_it_launches():
    ships = "Ghost | Zed | 900 | D4"
    assert (
        "Ghost enters hyperspace by the gate at Home D4."
        in ambush("1 | 0 | Ghost | Gate", ships=ships, hidden="Z").text
    )
    assert "Z is revealed." in ambush("1 | 0 | Ghost | Launch | Z", ships=ships, hidden="Z").text


@pytest.mark.parametrize(
    "orders",
    [
        "1 | | Ghost | Damage | | | 9000",
        "1 | | Z | Damage | | | 12",
        "1 | 0 | Ghost | Jump point\n1 | 30 | Ark | Hold",
    ],
)
def test_craft_that_are_lost_in_a_hidden_carrier_stay_hidden(orders):
    table = ambush(orders, ships=SHIPS.replace("D6", "A9"), groups="Z | Zed | 12 | | Ghost")
    assert table["Z"].is_gone
    assert [unit.name for unit in view(table, "Ada").standings()] == ["Ark", "Foe"]
    assert "Z" not in table.text.split()


def test_an_attacker_is_not_told_of_the_hidden_craft_that_died_in_its_target():
    table = ambush("1 | 0 | Ark | Attack | Ghost | | 9000", hidden="Z")
    assert "Z is destroyed in Ghost's hangar." in told(table, "Zed")
    assert "hangar" not in told(table, "Ada")


def test_craft_that_the_gm_strikes_off_in_a_hidden_carrier_stay_hidden():
    table = ambush("1 | 0 | Ark | Hold", groups="Z | Zed | 0 | | Ghost")
    assert [unit.name for unit in view(table, "Ada").standings()] == ["Ark", "Foe"]


@pytest.mark.parametrize(
    ("order", "hidden"), [("Ghost | Recover | Y", "Ghost"), ("X | Merge | Y", "X"), ("Y | Merge | X", "X")]
)
def test_docking_or_merging_with_a_group_in_sight_reveals(order, hidden):
    table = ambush(f"1 | 0 | {order}", groups="X | Zed | 6 | D5\nY | Zed | 6 | D5", hidden=[hidden])
    assert f"{hidden} is revealed." in table.text


def test_hidden_groups_merge_in_secret_and_leave_no_public_figures():
    table = ambush(
        "1 | | X | Damage | | | 2", "1 | 0 | X | Merge | Y", groups="X | Zed | 6 | B1\nY | Zed | 6 | B1", hidden="XY"
    )
    assert (table["Y"].craft, table.text, table.reports[0].seen_by(PUBLIC).tallies) == (10, "", [])


def test_a_split_of_a_hidden_group_is_hidden():
    table = ambush("1 | 0 | X | Split | New | | 6", "1 | | New | Move | B2", groups="X | Zed | 12 | B1", hidden="X")
    assert (table["New"].hidden, str(table["New"].square), table.text) == (True, "B2", "")


def test_orders_for_a_hidden_group_that_was_never_formed_are_secret_too():
    table = ambush("1 | 0 | X | Split | New | | 12", "1 | | New | Move | B2", groups="X | Zed | 12 | B1", hidden="X")
    assert (table.void, table.text) == ([(1, "X"), (1, "New")], "")


@pytest.mark.parametrize("other_orders", ["", "1 | 1 | Z | Split | Wraith | | 6"])
def test_a_split_that_takes_a_hidden_enemys_name_goes_to_the_gm_and_not_into_a_post(other_orders):
    name = "Wraith" if other_orders else "ghost"
    with pytest.raises(Refusal, match=f"Orders!E2: another side has a hidden unit named {name}"):
        ambush(f"1 | 0 | A | Split | {name} | | 6", other_orders, groups=f"{GROUPS}\nA | Ada | 12 | A1")


def test_fighters_in_sight_keep_the_rule_of_six_without_the_hidden_ones():
    alone = ambush("1 | 0 | Y | Move | B2", groups="X | Zed | 12 | M1\nY | Zed | 3 | B1", hidden="X")
    assert alone.void == []
    groups = "X | Zed | 12 | B2\nY | Zed | 3 | B1\nW | Zed | 6 | M1"
    assert "B2 would hold 3 of the 9 fighters" in ambush("1 | 0 | Y | Move | B2", groups=groups, hidden="X").text


def test_hidden_fighters_keep_the_rule_of_six_with_all_of_their_players():
    groups = "X | Zed | 3 | B1\nY | Zed | 6 | B3"
    assert ambush("1 | 0 | X | Move | B3", groups=groups, hidden="X").void == []
    assert ambush("1 | 0 | X | Move | B2", groups=groups, hidden="X").void == [(1, "X")]


def test_a_reveal_in_a_post_that_moves_fighters_happens_once_and_in_its_place():
    orders = ("1 | 0 | X | Move | B3", "1 | | X | Attack | Ark | | 5")
    table = ambush(*orders, groups="X | Zed | 6 | B1", hidden=["X", "Ghost"])
    assert logged(table, "Reveal") == ["X"]
    assert "B1" not in table.text


def test_a_rehearsal_finds_a_hidden_target_out_of_sight_too():
    """If the attack were taken to be legal it would reveal X, whose 12 craft would then make Y's move void."""
    groups = "X | Ada | 12 | M1\nY | Ada | 3 | B1"
    table = ambush("1 | 0 | X | Attack | Ghost | | 5", "1 | | Y | Move | B2", groups=groups, hidden=["X", "Ghost"])
    assert table.void == [(1, "X")]


SLIPS_AWAY = "Ark | Ada | 900 | A1\nFoe | Zed | 900 | K8\nGhost | Zed | 2000 | K8 | N | Yes"


def test_a_hidden_ships_jump_point_is_known_only_to_its_side():
    table = ambush("1 | 0 | Ghost | Jump point", ships=SLIPS_AWAY)
    assert "Red's hidden entry point at Home K8 is open until 2030-05-01 08:00" in status(table, "Zed")
    assert "point" not in post(table)
    assert all(feature.kind != "jump point" for feature in view(table, "Ada").scenes()[0].features)


def test_a_friend_in_sight_that_follows_gives_the_point_away_but_not_the_ship():
    table = ambush("1 | 0 | Ghost | Jump point", "2 | 1 | Foe | Follow", ships=SLIPS_AWAY)
    assert "Red's entry point at Home K8 is open until 2030-05-01 08:00" in post(table)
    assert "Ghost" not in post(table)


def test_a_hidden_point_that_has_closed_is_no_point_at_all_to_a_friend_in_sight():
    table = ambush("1 | 0 | Ghost | Jump point", "2 | 9 | Foe | Follow", ships=SLIPS_AWAY)
    assert "no friend has an entry point open at Home K8" in table.text


def test_a_player_whose_forces_are_all_hidden_is_in_no_post_and_their_system_on_no_map():
    ships = "Ark | Ada | 900 | A1\nGhost | Zed | 900 | K8 | N | | Twin"
    table = ambush("1 | 0 | Ark | Hold", "1 | 1 | Ghost | Move | K7", "1 | 2 | Ghost | Move | K6", ships=ships)
    assert (where(table["Ghost"]), table.void) == ("K7 N", [(1, "Ghost")])
    assert "Zed" not in post(table) + status(table, "Ada")
    assert [scene.title for scene in view(table, "Ada").scenes()] == ["Home"]
    assert [scene.title for scene in view(table, "Zed").scenes()] == ["Home", "Twin"]


def test_a_post_for_hidden_units_alone_makes_only_those_wait():
    table = ambush("1 | 0 | Ghost | Move | D4", "2 | 1 | Foe | Move | K7", "2 | | Ghost | Move | D3")
    assert (where(table["Foe"]), where(table["Ghost"])) == ("K7 N", "D4 N")
    assert "too early for hidden units: it came 1 hour after their last valid post" in told(table, "Zed")


def test_its_side_and_the_gm_are_told_when_hidden_units_may_next_be_ordered():
    table = ambush("1 | 0 | Ghost | Move | D4")
    assert "Zed may order hidden units again from 2030-05-01 08:00 UTC." in status(table, "Zed")
    assert "Zed may order hidden units from 2030-05-01 08:00 UTC." in due(table)
    assert "08:00" not in post(table)


def test_hidden_units_wait_after_a_post_in_sight():
    assert ambush("1 | 0 | Foe | Hold", "1 | 7 | Ghost | Move | D4").void == [(1, "Ghost")]
