import pytest

from tests.orders.fleets.mustering import rows_of


@pytest.mark.parametrize(
    ("game", "title", "stats", "cells"),
    [
        ("naval", "Ships", "Faction: Sith", {"Side": "Sith"}),
        ("naval", "Ships", "Side: Sith\nFaction: Inquisitors", {"Side": "Sith"}),
        ("naval", "Ships", "Type: Cruiser\nShip class: Pike", {"Class": "Pike"}),
        ("naval", "Ships", "Size: 3\nCaptain: Voss\nCrew: 40\nComplement: 37,000\nHangar length: 40 m", {}),
        ("naval", "Ships", "Shields: 2,400 SBD\nHull: 90\nSystems: 3\nStatus: In service", {}),
        ("naval", "Ships", "Current hull: 90/400", {"Hull": "90/400"}),
        ("naval", "Ships", "Ion Cannons: 20\nWeapon 2: Plasma Cannon", {"Armament": "20 Ion Cannon, 1 Plasma Cannon"}),
        ("naval", "Ships", "Weapons: 2 Ions\nCargo: 200 torpedoes", {"Armament": "2 Ion Cannon"}),
        ("naval", "Fighter types", "Affiliation: Sith", {"Faction": "Sith"}),
        ("fleet", "Units", "Faction: Senatorial", {"Faction": "Senatorial"}),
        ("fleet", "Units", "Size: Cruiser\nHP: 90\nInterceptors: 12\nShips: 4\nCommander: Voss", {}),
        ("solaris", "Ships", "Shields: 80\nCrew: 300\nDefenses: flak\nSpeed: 4", {}),
        ("solaris", "Ships", "SP: 9\nShields: 80%", {"Max SP": "9", "Shield percent": "80%"}),
        ("jumpgate", "Ships", "Class: Heavy\nSystems: sensors\nCaptain: Nobody\nHyperdrive: Class 2", {}),
        ("jumpgate", "Ships", "Length: 9\nWeapons:\n6 beams\n\nSquare: A1", {"Length": "9", "Square": "A1"}),
    ],
)
def test_a_label_lands_only_in_the_column_that_it_means_in_that_game(game, title, stats, cells):
    assert rows_of(f"Name: Nova\n{stats}", title, game) == {"Nova": cells}
