import pytest

from gmsheets.core import limits
from tests.gm import GM


def names(gm, table="Ships"):
    return [row["Name"] for row in gm.tables[table]]


def test_a_range_is_a_row_each_and_importing_it_again_updates_them(gm):
    assert "Talon 1-4 is 4 rows" in gm.enter("[Ships]\nName | Side | Length\nTalon 1-4 | Sith | 100").out
    assert "0 rows added, 4 updated" in gm.enter("[Ships]\nName | Length\nTalon 1 to 4 | 200").out
    assert [(row["Name"], row["Hull"]) for row in gm.tables["Ships"][2:]] == [(f"Talon {n}", 200) for n in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("name", "rows"),
    [("TK 09–11", ["TK 09", "TK 10", "TK 11"]), ("Patrol 7-2", ["Patrol 7-2"]), ("R2-4", ["R2-4"]), ("1-3", ["1-3"])],
)
def test_only_a_name_and_rising_numbers_make_a_range(gm, name, rows):
    gm.enter(f"[Ships]\nName | Side | Length\n{name} | Sith | 100")
    assert names(gm)[2:] == rows


def test_a_unit_with_that_very_name_stays_one_here_and_in_another_battle(gm, tmp_path):
    gm("rename", "Reaver", "Talon 1-4")
    assert "Talon 1-4 is one row" in gm.enter("[Ships]\nName | Troops\nTalon 1-4 | 5").out
    other = GM(tmp_path / "other", tables="")
    other("import", gm.path, "--table", "Ships")
    assert names(gm) == names(other) == ["Avenger", "Talon 1-4"]


def test_a_wing_is_numbered_squadrons_and_the_last_takes_the_remainder(gm):
    wings = "[Squadrons]\nName | Side | Type | Craft\nGold | Sith | Alpha | 36\nWing 7 | Sith | Alpha | 13"
    gm.enter(wings)
    gm.enter(wings)
    craft = {row["Name"]: row["Craft"] for row in gm.tables["Squadrons"]}
    assert craft == {"Gold 1": 12, "Gold 2": 12, "Gold 3": 12, "Wing 7.1": 12, "Wing 7.2": 1}


@pytest.mark.parametrize(
    ("name", "craft", "problem"),
    [
        ("Red 1-999999999", 12, "limit is 200"),
        ("Red", 10**9, "limit is 200"),
        ("Red 1-4", 48, "Give the Craft of each"),
        ("Gold", 36, "is one squadron already"),
    ],
)
def test_what_is_too_many_or_doubtful_is_a_problem(gm, name, craft, problem):
    gm.enter("[Squadrons]\nName | Side | Type\nGold | Sith | Alpha")
    refusal = gm.refused(
        "import", gm.sheet("Squadrons.csv", f"Name | Side | Type | Craft\n{name} | Sith | Alpha | {craft}")
    )
    assert refusal.startswith("Squadrons.csv!A2: ") and problem in refusal


def test_ranges_cannot_pass_the_limit_of_a_table(gm):
    rows = [["Name"], *([f"Ship{n} 1-200"] for n in range(limits.TABLE_ROWS // 200 + 1))]
    assert "limit of 50,000 rows" in gm.refused("import", gm.sheet("Ships.csv", rows))
