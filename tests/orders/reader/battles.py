"""One small battle in each game. Ines has the Corvid and the Marigold in all of them, and Tobias the Basilisk."""

from tests.reading import read

BATTLES = {
    "naval": """
        [Ships]
        Name | Side | Player | Class | Length | Armament | Location | Also called
        RSV Corvid | Blue | Ines | Cruiser | 1200 | 40 Turbolaser Battery, 20 Ion Cannon | Medium 1 | Old Crow
        RSV Marigold | Blue | Ines | Frigate | 600 | 20 Turbolaser Cannon | Medium 1
        RSV Winter Lantern | Blue | Ines | Frigate | 600 | 20 Turbolaser Cannon | Long 1
        Basilisk | Red | Tobias | Battleship | 1400 | 40 Force Pulse Battery | Short
        Grim Tally | Red | Tobias | Destroyer | 700 | 30 Force Pulse Cannon | Short
        Grim Harvest | Red | Tobias | Destroyer | 700 | 30 Force Pulse Cannon | Short
        [Squadrons]
        Name | Side | Player | Type | Carrier | Location | Status
        Wren 1 | Blue | Ines | Alpha Fighter | RSV Corvid | Medium 1 | Flying
        Wren 2 | Blue | Ines | Alpha Fighter | RSV Corvid | Medium 1 | Flying
        Wren 3 | Blue | Ines | Alpha Fighter | RSV Corvid | Medium 1 | Flying
        Adder Squadron | Red | Tobias | Sith Interceptor | Basilisk | Medium 1 | Flying
    """,
    "solaris": """
        [Ships]
        Name | Side | Player | Type | Max SP | SP | ATK | DEF | PRP | Shield percent | Tech | Population
        Corvid | Blue | Ines | Cruiser | 18 | 18 | 3 | 1 | 4 | 20 | 2 | 600
        Marigold | Blue | Ines | Frigate | 12 | 12 | 3 | 1 | 6 | 20 | 2 | 120
        Basilisk | Red | Tobias | Battleship | 40 | 40 | 4 | 2 | 2 | 20 | 3 | 2000
        Grim Tally | Red | Tobias | Frigate | 14 | 14 | 2 | 1 | 6 | 10 | 3 | 90
    """,
    "fleet": """
        [Units]
        Name | Side | Player | Type | Faction | Weapons | Hex
        Corvid | Blue | Ines | Cruiser Task Force | Senatorial | Laser Array Battery, Standard Missile Cells | C4
        Marigold | Blue | Ines | Scout Flotilla | Senatorial | Light Laser Battery | C6
        Basilisk | Red | Tobias | Cruiser Task Force | Barbarian | Barbarian Keelguns, Barbarian Missiles | D5
        Grim Tally | Red | Tobias | Scout Flotilla | Barbarian | Barbarian Railguns | G6
    """,
    "jumpgate": """
        [Players]
        Name | Email | Side
        Ines | ines@example.org | Blue
        Tobias | tobias@example.org | Red
        [Systems]
        Name | Sector | Gates | Gravity well
        Ostrava | B2 | A8 | G7:I9
        Pellucid | C2 | M3 | G7:I9
        [Ships]
        Name | Player | Length | Jump engine | System | Square | Facing
        Corvid | Ines | 1200 | Yes | Ostrava | C6 | S
        Marigold | Ines | 400 | No | Ostrava | E3 | E
        Basilisk | Tobias | 1400 | Yes | Ostrava | L5 | W
        Grim Tally | Tobias | 700 | No | Ostrava | L9 | W
    """,
}

# Orders of the naval battle.
FIRE = "RSV Corvid | Fire | Basilisk"
IONS = "RSV Corvid | Fire | Basilisk | Ion Cannon"
FIRE_AT_TALLY = "RSV Corvid | Fire | Grim Tally"
MOVE = "RSV Marigold | Move | Long 1"
MARIGOLD_FIRES = "RSV Marigold | Fire | Basilisk"
REPLY = "Basilisk | Fire | RSV Corvid"


def post(text, game="naval", **situation):
    """A post that is known to be Ines's."""
    if game == "jumpgate":
        situation.setdefault("posted", "2026-05-04 09:00")
    return read(game, BATTLES[game], text, owner="Ines", **situation)


def thread(text, game="naval", **situation):
    """Posts whose authors the reader must work out."""
    return read(game, BATTLES[game], text, **situation)
