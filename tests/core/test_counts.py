import pytest

from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import Index
from gmsheets.core.problems import Unreadable
from gmsheets.rulesets.naval.tables import ARMAMENT, WEAPON

ION = "Ion Cannon"
ODD_NAMES = ["Laser (Heavy)", "Spinal Lance", "Turret", "Search and Destroy Drone", "Mark 2 Gun", "Gun", "A Bomb"]
NAMES = {"Weapons": Index([ION, "Quadlaser Cannon", *ODD_NAMES], loose=True)}


@pytest.mark.parametrize(
    "typed",
    [
        *("Ion Cannons (24)", "(24) Ion Cannons", "Ion Cannons [x24]", "24x Ions", "24×Ion Cannon", "x24 Ions"),
        *("Ion Cannons - 24", "Ions: 24", "Ions x 24", "Ion Cannons.....24", "Twenty-four ion cannons"),
        *("24 Ion Cannons (fore)", "Ion Cannons (24) [port/starboard]", "24 Ions (P/S)", "24 Ions (360°)"),
        *("24 Ion Cannons (12 port, 12 starboard)", "Ion Cannons (fore: 20; aft: 4)", "24 Ions (12 per side)"),
        *("24 Ion Cannons: 20 fore, 4 aft", "Ion Cannon x24, 20 fore and 4 aft", "24 Ion Cannons\n- 20 fore\n- 4 aft"),
        *("Port: 24 Ion Cannons", "24 forward-facing Ion Cannons", "24 Ions, fore and aft", "Ions x 24 - dorsal"),
        *("Ion Cannons: 24 (fore)", "Ion Cannons - 24, dorsal", "twenty four (24) Ion Cannons"),
    ],
)
def test_a_count_is_found_among_brackets_and_arcs(typed):
    assert ARMAMENT.read(typed, NAMES) == ((24, ION),)


@pytest.mark.parametrize("typed", ["two ions and a quad laser", "2 Ions + Quad Laser", "Ions (2) | 1x Quad Lasers."])
def test_items_are_parted_by_words_and_signs_too(typed):
    assert ARMAMENT.read(typed, NAMES) == ((2, ION), (1, "Quadlaser Cannon"))


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_may_look_like_a_count_an_arc_or_a_list(name):
    typed = f"Ion Cannon, {name}, 2 {name}, 3 {name} (aft)"
    assert ARMAMENT.read(typed, NAMES) == ((1, ION), (1, name), (2, name), (3, name))


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("20 Ion Cannons (12 port, 12 starboard)", "counted as 20 and as 24"),
        ("2 Ion Cannons (30)", "counted as 30 and as 2"),
        ("10 Ion Cannons (each side)", "in doubt"),
        ("Ion Cannons (10 per side)", "in doubt"),
        ("10 Ion Cannons (destroyed)", "no weapon named"),
        ("10-12 Ion Cannons", "no weapon named"),
        ("2 x 10 Ion Cannons", "no weapon named"),
        ("two dozen Ion Cannons", "no weapon named"),
    ],
)
def test_a_doubtful_count_is_never_guessed(typed, problem):
    with pytest.raises(Unreadable, match=problem):
        ARMAMENT.read(typed, NAMES)


def test_a_list_that_has_no_counts_passes_over_them():
    assert ListOf(WEAPON).read("4x Ions (fore, aft) and Quad Lasers", NAMES) == (ION, "Quadlaser Cannon")
