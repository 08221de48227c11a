import pytest

from gmsheets.core import names as looking_up
from gmsheets.core.names import Index
from gmsheets.core.problems import Unreadable
from gmsheets.rulesets.fleet.tables import WEAPONS
from gmsheets.rulesets.naval.tables import ARMAMENT, LOCATION, SHIP, WEAPON
from tests.gm import GM

ENTRIES = [
    *("Turbolaser Battery", "Turbolaser Cannon", "Quadlaser Cannon", "Planetary Based Laser Cannon", "Ion Cannon"),
    *("Concussion Missiles", "Cruiser", "Battlecruiser", "Battleship Strike Group", "Senatorial", "Victory II"),
]
NAMES = {"Weapons": Index(ENTRIES, loose=True), "Ships": Index(["RNS Dawn Herald"])}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Quad Lasers", "Quadlaser Cannon"),
        ("ions", "Ion Cannon"),
        ("Batteries", "Turbolaser Battery"),
        ("missile", "Concussion Missiles"),
        ("Battleship", "Battleship Strike Group"),
        ("the Senatorial Forces", "Senatorial"),
        ("Cruiser", "Cruiser"),
        ("Titan-class cruiser", "Cruiser"),
        ("Victory 2", "Victory II"),
    ],
)
def test_a_short_name_that_fits_one_entry_is_that_entry(typed, meant):
    assert WEAPON.read(typed, NAMES) == meant


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("Turbolasers", "could be 'Turbolaser Battery' or 'Turbolaser Cannon'"),
        ("Laser Cannons", "could be 'Turbolaser Cannon', 'Quadlaser Cannon' or 'Planetary Based Laser Cannon'"),
        ("Heavy Ion Cannon", "no weapon named 'Heavy Ion Cannon'. Did you mean 'Ion Cannon'"),
        ("Forces", "no weapon named"),
        ("Conc", "no weapon named"),
        ("?", "no weapon named"),
    ],
)
def test_one_that_fits_several_or_says_more_is_never_guessed(typed, problem):
    with pytest.raises(Unreadable, match=problem):
        WEAPON.read(typed, NAMES)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Medium, Section 1", "Medium 1"), ("section two, long range", "Long 2"), ("Short range (Section 2)", "Short")],
)
def test_a_fixed_word_may_have_words_to_spare(typed, meant):
    assert LOCATION.read(typed, {}) == meant


def test_a_range_needs_its_section():
    with pytest.raises(Unreadable, match="could be 'Medium 1' or 'Medium 2'"):
        LOCATION.read("Medium range", {})


def test_direct_is_not_taken_for_a_kind_of_indirect():
    mode = next(column.kind for column in WEAPONS.columns if column.header == "Mode")
    assert [mode.read(typed, {}) for typed in ("Direct", "indirect")] == ["DF", "IF"]


def test_a_units_name_stays_exact():
    with pytest.raises(Unreadable, match="no ship named 'Herald'"):
        SHIP.read("Herald", NAMES)


def test_a_whole_name_never_reaches_the_short_names(monkeypatch):
    monkeypatch.delattr(looking_up, "entries_that_fit")
    assert ARMAMENT.read("2 Ion Cannons, Cruiser", NAMES) == ((2, "Ion Cannon"), (1, "Cruiser"))


def test_cells_take_short_names_but_an_action_does_not(tmp_path):
    gm = GM(
        tmp_path,
        "fleet",
        """
        [Units]
        Name | Side | Type | Faction | Weapons | Hex
        Fox | Horde | Scout | Barbarian fleet | Railguns (2) [fore] | A1
        """,
    )
    expected = {"Type": "Scout Flotilla", "Faction": "Barbarian", "Weapons": "2 Barbarian Railguns"}
    assert expected.items() <= gm["Fox"].items()
    assert "no action named 'Shoot'" in gm.refused("import", gm.sheet("Orders.csv", "Unit | Action\nFox | Shoot"))
