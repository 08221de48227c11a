import pytest

from tests.rulesets.jumpgate.setting import logged, play, post, where

CARRIER = "Ark | Ada | 2000 | C3"
RESERVE = "Reserve | Ada | 12 | O15"


def voids(table):
    return [unit for _, unit in table.void]


@pytest.mark.parametrize(("end", "legal"), [("F9", True), ("E4", True), ("D4", False), ("J6", False)])
def test_fighters_move_three_steps_by_any_route(end, legal):
    table = play("", f"1 | 0 | Wing | Move | {end}", groups="Wing | Ada | 6 | F6")
    assert where(table["Wing"]) == (end if legal else "F6")


@pytest.mark.parametrize(("end", "legal"), [("G4", True), ("F4", False), ("F5", False)])
def test_fighters_must_go_round_a_hostile_ship(end, legal):
    table = play("Foe | Zed | 500 | F5", f"1 | 0 | Wing | Move | {end}", groups="Wing | Ada | 6 | F6")
    assert where(table["Wing"]) == (end if legal else "F6")


def test_fighters_pass_through_and_stop_among_hostile_fighters():
    groups = "Wing | Ada | 6 | F6\nGnats | Zed | 6 | F5\nWasps | Zed | 6 | F3"
    assert where(play("", "1 | 0 | Wing | Move | F3", groups=groups)["Wing"]) == "F3"


def test_a_group_launches_where_its_carrier_has_moved_to_and_waits_a_post():
    orders = "1 | 0 | Ark | Move | C2\n1 | | Ark | Launch | Wing\n1 | | Wing | Move | C1\n2 | 8 | Wing | Move | F2"
    table = play(CARRIER, orders, groups="Wing | Ada | 6 | | Ark")
    assert (where(table["Wing"]), table.void) == ("F2", [(1, "Wing")])


def test_a_carrier_launches_only_its_own_docked_groups():
    orders = "1 | 0 | Other | Launch | Wing\n1 | | Ark | Launch | Wing\n1 | | Ark | Launch | Wing"
    assert voids(play(f"{CARRIER}\nOther | Ada | 900 | C3", orders, groups="Wing | Ada | 6 | | Ark")) == [
        "Other",
        "Ark",
    ]


def test_a_carrier_recovers_friends_on_its_square():
    groups = "Ally | Ben | 6 | C3\nAway | Ada | 6 | C4\nFoe | Zed | 6 | C3"
    table = play(
        CARRIER, "\n".join(f"1 | 0 | Ark | Recover | {name}" for name in ("Ally", "Away", "Foe")), groups=groups
    )
    assert [table[name].status for name in ("Ally", "Away", "Foe")] == ["Docked", "Active", "Active"]
    assert (table["Ally"].carrier, table["Ally"].square) == ("Ark", None)


@pytest.mark.parametrize(("second", "void"), [(3, []), (2, ["A", "B"])])
def test_small_groups_may_meet_to_make_six(second, void):
    groups = f"A | Ada | 3 | F6\nB | Ada | {second} | H6\n{RESERVE}"
    assert voids(play("", "1 | 0 | A | Move | G6\n1 | | B | Move | G6", groups=groups)) == void


def test_a_small_group_may_not_join_one_that_then_flies_off():
    table = play("", "1 | 0 | A | Move | G6\n1 | | B | Move | G8", groups="A | Ada | 3 | F6\nB | Ada | 6 | G6")
    assert voids(table) == ["A"]
    assert "G6 would hold 3 of the 9 fighters" in table.text


def test_a_group_whose_move_is_void_still_makes_up_the_six_where_it_stays():
    groups = "A | Ada | 3 | F6\nB | Ada | 3 | G6"
    assert voids(play("", "1 | 0 | A | Move | G6\n1 | | B | Move | G8", groups=groups)) == ["B"]


def test_all_that_a_player_has_flying_in_the_system_may_move_however_few():
    groups = "A | Ada | 2 | F6\nBelow | Ada | 9 | | Ark\nAway | Ada | 9 | F6 | | Near\nAlly | Ben | 9 | A1"
    assert not play(CARRIER, "1 | 0 | A | Move | G6", groups=groups).void


def test_an_allys_fighters_do_not_make_up_the_six():
    groups = f"A | Ada | 3 | F6\nAlly | Ben | 9 | G6\n{RESERVE}"
    assert voids(play("", "1 | 0 | A | Move | G6", groups=groups)) == ["A"]


def test_groups_that_meet_on_a_gate_may_leave_one_after_the_other():
    orders = "1 | 0 | A | Move | D4\n1 | | A | Gate\n1 | | B | Move | D4\n1 | | B | Gate"
    table = play("", orders, groups=f"A | Ada | 3 | D5\nB | Ada | 3 | D6\n{RESERVE}")
    assert (table.void, logged(table, "Gate")) == ([], ["A", "B"])


def test_what_depends_on_a_scattered_move_is_void_too_and_a_later_move_may_count():
    orders = "1 | 0 | A | Move | D4\n1 | | A | Gate\n1 | | A | Move | E6"
    table = play("", orders, groups="A | Ada | 3 | D5\nB | Ada | 3 | E6")
    assert (voids(table), where(table["A"])) == (["A", "A"], "E6")


def test_override_lets_too_few_fly():
    table = play("", "1 | 0 | A | Move | G6 | | | Yes", groups=f"A | Ada | 3 | F6\n{RESERVE}")
    assert (where(table["A"]), logged(table, "Override")) == ("G6", ["A"])


def test_a_split_forms_a_group_that_can_move_in_the_same_post():
    table = play("", "1 | 0 | A | Split | B | | 7\n1 | | b | Move | F8", groups="A | Ada | 12 | F6")
    assert [(table[name].craft, table[name].full_craft, where(table[name])) for name in "AB"] == [
        (5, 5, "F6"),
        (7, 7, "F8"),
    ]


def test_orders_for_a_group_that_was_never_formed_are_void_and_in_its_players_post():
    orders = "1 | 0 | A | Split | B | | 6\n1 | | B | Move | F8\n1 | | C | Split | C | | 1"
    table = play("", orders, groups="A | Ada | 6 | F6")
    assert sorted(voids(table)) == ["A", "B", "C"]
    assert "no Split has formed B" in post(table, "Ada")


def test_a_split_onto_a_name_in_use_is_void():
    table = play(CARRIER, "1 | 0 | A | Split | ARK | | 6", groups="A | Ada | 12 | F6")
    assert (voids(table), table["A"].craft, len(table.state.tables["Ships"])) == (["A"], 12, 2)


def test_a_player_cannot_order_the_new_group_that_another_named_first():
    orders = "1 | 1 | A | Split | New | | 6\n1 | | New | Move | F5\n1 | 0 | Z | Split | New | | 6"
    table = play("", orders, groups="A | Ada | 12 | F6\nZ | Zed | 12 | F7")
    assert (table["New"].player, where(table["New"]), voids(table)) == ("Zed", "F7", ["A", "New"])


def test_a_merged_group_adds_its_craft_and_leaves_the_roster():
    orders = "1 | 0 | A | Move | G6\n1 | | A | Merge | B\n1 | | A | Gate"
    table = play("", orders, groups="A | Ada | 2 | F6\nB | Ada | 5 | G6")
    assert [(row.name, row.craft) for row in table.state.tables["Ships"]] == [("B", 7)]
    assert voids(table) == ["A"]
    assert "A flies: F6 -> G6" in post(table, "Ada")


def test_groups_merge_only_on_one_square_or_in_one_carrier_and_under_one_player():
    groups = "A | Ada | 6 | C3\nFar | Ada | 6 | C4\nAlly | Ben | 6 | C3\nP | Ada | 1 | | Ark\nQ | Ada | 2 | | Ark"
    orders = "\n".join(f"1 | 0 | A | Merge | {name}" for name in ("A", "Far", "Ally", "P")) + "\n1 | | P | Merge | Q"
    table = play(CARRIER, orders, groups=groups)
    assert (voids(table), table["Q"].craft) == (["A"] * 4, 3)


def test_craft_gain_no_move_by_changing_groups():
    orders = """
        1 | 0 | Ark | Launch | A
        1 | | A | Split | B | | 6
        1 | | B | Move | C4
        1 | | B | Merge | C
        1 | | C | Move | C4
    """
    assert voids(play(CARRIER, orders, groups="A | Ada | 12 | | Ark\nC | Ada | 6 | C3")) == ["B", "C"]


def test_fighters_launched_later_in_the_post_make_up_the_six():
    groups = f"Few | Ada | 3 | C2\nHangar | Ada | 6 | | Ark\n{RESERVE}"
    assert voids(play(CARRIER, "1 | 0 | Few | Move | C3\n1 | | Ark | Launch | Hangar", groups=groups)) == []


def test_a_blank_time_repeats_that_of_the_gms_row_if_there_is_no_other():
    assert where(play(CARRIER, "1 | 0 | Ark | Damage | | | 5\n1 | | Ark | Move | C2")["Ark"]) == "C2 N"
