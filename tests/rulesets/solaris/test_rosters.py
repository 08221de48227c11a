import pytest

from gmsheets.core.problems import Refusal
from tests.tabletop import set_up


def roster(headers, *rows):
    return set_up("solaris", "\n".join(["[Ships]", f"Name | Side | Type | {headers}", *rows]))


@pytest.mark.parametrize(
    ("ship_type", "sp", "prp", "shields"),
    [
        ("Frigate", 5, 0, 0),
        ("Cruiser", 8, 0, 0),
        ("Liveship", 10, 0, 0),
        ("Colony Barge", 10, 0, 0),
        ("Battlecruiser", 10, 0, 0),
        ("Battleship", 20, 0, 0),
        ("Fighter", 2, 7, 50),
        ("Bomber", 3, 5, 50),
    ],
)
def test_a_blank_stat_is_the_types(ship_type, sp, prp, shields):
    ship = roster("SP", f"One | Blue | {ship_type}")["One"]
    assert (ship.sp, ship.stats_now) == (sp, f"ATK 0, DEF 0, PRP {prp}, shields {shields}%")


def test_a_typed_zero_is_not_a_blank():
    ship = roster("PRP | Shield percent", "One | Blue | Fighter | 0 | 0")["One"]
    assert ship.stats_now == "ATK 0, DEF 0, PRP 0, shields 0%"


@pytest.mark.parametrize(
    ("cells", "sp", "status", "warnings"),
    [
        ("0 | Active", 0, "Derelict", 0),
        ("| Derelict", 0, "Derelict", 0),
        ("3 | Derelict", 3, "Active", 1),
        ("3 | Active | Bridge", 3, "Disabled", 0),
        ("3 | Disabled", 3, "Disabled", 1),
        ("3 | Scattered | Bridge", 3, "Scattered", 0),
    ],
)
def test_status_catches_up_with_what_the_gm_typed(cells, sp, status, warnings):
    table = roster("SP | Status | Criticals", f"One | Blue | Cruiser | {cells}")
    assert (table["One"].sp, table["One"].status, len(table.warnings)) == (sp, status, warnings)


def test_sp_above_full_is_refused():
    with pytest.raises(Refusal, match="SP 9 is above the full 8"):
        roster("SP", "One | Blue | Cruiser | 9")


def test_a_defeat_is_forgotten_when_the_gm_restores_the_population():
    table = roster("Population | Owner defeated", "One | Blue | Cruiser | 200 | Yes", "Two | Red | Cruiser | 199 | Yes")
    assert (table["One"].owner_defeated, table["Two"].owner_defeated) == (False, True)
