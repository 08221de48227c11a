"""Ten turbolasers deal 50 points a turn, and the Reaver starts with 400 of shields."""

import pytest

from tests.gm import GM, load

FLEETS = """
[Ships]
Name | Side | Length | Armament
Avenger | Republic | 900 | 10 Turbolaser Battery
Reaver | Sith | 400
Malice | Sith | 400
"""
STANDING = "Unit | Action | Target | Otherwise | Repeat\nAvenger | Fire | Reaver | Malice | Yes"
SITH_HOLD = "Unit | Action\nReaver | Hold"


@pytest.fixture
def gm(tmp_path):
    gm = GM(tmp_path, tables=FLEETS)
    gm.play(STANDING)
    return gm


def test_a_standing_order_alone_makes_no_turn(gm):
    assert "There are no orders for turn 2" in gm.refused("resolve")


def test_check_lists_it_and_its_owner_is_still_awaited(gm):
    gm.enter(f"[Orders]\n{SITH_HOLD}")
    checked = gm("check").out
    assert "Standing orders that go on: Avenger's Fire." in checked
    assert "No orders yet for turn 2 from: Republic." in checked


def test_the_gms_damage_does_not_end_it_and_it_falls_back_on_its_other_target(gm):
    posted = gm.play("Unit | Action | Count\nAvenger | Damage | 1\nReaver | Damage | 999").out
    assert "Avenger's Fire switches to Malice, because Reaver is destroyed." in posted
    assert gm["Malice"]["Shields"] == 350
    assert [row["Target"] for row in gm.tables["Standing orders"]] == ["Reaver"]


def test_it_ends_once_it_is_void(gm):
    assert "Void: Avenger's Fire" in gm.play("Unit | Action | Count\nReaver | Damage | 999\nMalice | Damage | 999").out
    assert gm.tables["Standing orders"] == []


def test_it_ends_when_its_unit_changes_hands(gm):
    assert "Avenger has changed hands" in gm.play("Unit | Action | Target\nAvenger | Transfer | Sith").out
    assert gm.tables["Standing orders"] == []


def test_a_replay_ends_it_where_the_gm_deleted_it(gm):
    gm.play(SITH_HOLD)
    gm.type("Standing orders", 2, Unit=None, Number=None, Action=None, Target=None, Otherwise=None)
    gm.play(SITH_HOLD)
    gm("undo", "--to", 0)
    assert gm.tables["Standing orders"] == []
    assert "Nothing differs" in gm("resolve").out
    assert gm["Reaver"]["Shields"] == 300


def test_it_follows_a_rename(gm):
    gm("rename", "Malice", "Spite")
    gm("rename", "Reaver", "Ravager")
    (row,) = gm.tables["Standing orders"]
    assert (row["Target"], row["Otherwise"]) == ("Ravager", "Spite")
    gm("undo")
    assert "Nothing differs" in gm("resolve").out


def test_an_unreadable_row_is_a_problem_with_its_cell(gm):
    gm.type("Standing orders", 2, Target="Reever")
    assert "Standing orders!D2: no unit named 'Reever'" in gm.refused("resolve").replace(
        "'Standing orders'", "Standing orders"
    )


def test_one_that_names_a_deleted_unit_says_how_to_end_it(gm):
    gm.type("Ships", "Malice", Name="Dread")
    assert "delete this row, to end the standing order" in gm.refused("check")


def test_only_its_owners_turn_sheet_shows_it(gm):
    gm("sheets", gm.folder / "out")

    def shows_it(owner):
        sheet = load(gm.folder / "out" / f"Turn 2 - {owner}.xlsx")["Your units"]
        return any(str(row[0]).startswith("Standing orders") for row in sheet.values)

    assert (shows_it("Republic"), shows_it("Sith")) == (True, False)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Avenger | Hold | | Reaver", "Hold has no target that another could stand in for"),
        ("Avenger | Launch | | Reaver", "Otherwise needs a first choice"),
        ("Avenger | Fire | Reaver | Malice or Nobody", "no unit named 'Nobody'"),
        (" | Narrate | | | Yes | Once more", "Narrate cannot be repeated"),
    ],
)
def test_otherwise_and_repeat_are_refused_where_they_mean_nothing(gm, row, problem):
    sheet = gm.sheet("GM.csv", f"Unit | Action | Target | Otherwise | Repeat | Note\n{row}")
    assert problem in gm.refused("resolve", sheet)
