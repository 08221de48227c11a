"""Sheets in several fans' styles, imported as a GM would."""

import pytest

from gmsheets.core import limits
from tests.gm import GM
from tests.orders.fleets.mustering import SHEETS, muster

PLAYERS = "[Players]\nName | Email\nVance | v@example.org\n[Systems]\nName | Sector\nSol | A1"
EXPECTED = {
    ("naval-bbcode", "naval", "Ships"): {
        "RNS Avenger": {"Side": "Republic", "Class": "Hammerhead-class cruiser", "Shields": 1600, "Troops": 2000}
        | {"Player": None, "Armament": "60 Turbolaser Battery, 8 Quadlaser Cannon"},
        "RNS Valiant": {"Side": "Republic", "Length": 400, "Armament": "20 Turbolaser Cannon, 6 Quadlaser Cannon"},
        **{f"Alpha Fighter {n}": {"Carrier": "RNS Avenger", "Craft": 12, "Status": "Docked"} for n in (1, 2, 3)},
    },
    ("naval-markdown", "naval", "Ships"): {
        "Dominion": {"Player": "Vex", "Class": "Terror-class dreadnought", "Length": 1400, "Troops": 3000}
        | {"Location": "Medium 2", "Armament": "50 Force Pulse Battery, 8 Dark Lightning Cannon"},
        **{f"Talon {n}": {"Side": "Sith", "Armament": "10 Force Pulse Cannon, 1 Dark Mass Cannon"} for n in (1, 2, 3)},
        **{f"Sith Interceptor {n}": {"Player": "Vex", "Craft": 12} for n in (1, 2)},
        "Fang Squadron": {"Type": "Sith Bomber", "Craft": 10, "Carrier": "Dominion"},
    },
    ("naval-wiki", "naval", "Ships"): {
        "Resolute": {"Class": "Sentinel picket", "Length": 650, "Armament": "30 Ion Cannon, 4 Proton Torpedo"},
    },
    ("naval-form", "naval", "Ships"): {
        "Reaver": {"Player": None, "Armament": "25 Force Pulse Cannon, 1 Gravity Well Generator", "Troops": 0},
        "Grief": {"Player": "Morrow", "Length": 300, "Armament": None},
        "Sith Defender 1": {"Craft": 6, "Carrier": "Grief"},
    },
    ("naval-arcs", "naval", "Ships"): {
        "Dawn Herald": {"Length": 1200, "Armament": "26 Turbolaser Battery, 4 Ion Cannon, 12 Quadlaser Cannon"},
        "Seven Sisters": {"Length": 900, "Armament": "16 Ion Cannon", "Status": "Hyperspace"},
    },
    ("squadrons-discord", "naval", "Squadrons"): {
        **{f"Gold {n}": {"Type": "Alpha Fighter", "Craft": craft} for n, craft in ((1, 12), (2, 12), (3, 6))},
        **{f"Ash {n}": {"Type": "Sith Interceptor", "Craft": 8} for n in (1, 2)},
        "Grey Squadron": {"Type": "Z-95 Headhunter", "Craft": 12},
    },
    ("fleet-lines", "fleet", "Units"): {
        "Invictus": {"Type": "Battleship Strike Group", "Admiral": 2, "Capabilities": "Ares Hall, CIC"},
        "Aquila": {"Faction": "Senatorial", "Hex": "D4", "Weapons": "1 Laser Array Battery, 1 Standard Missile Cells"},
    },
    ("fleet-table", "fleet", "Units"): {
        "Warhammer": {"Side": "Horde", "Faction": "Barbarian", "Admiral": 3, "HP": 175, "Hex": "L6"}
        | {"Weapons": "2 Barbarian Warlance, 2 Barbarian IPBM"},
    },
    ("types-markdown", "fleet", "Unit types"): {
        "Monitor Squadron": {"Size": "Capital", "HP": 160, "DF": 8, "PD": 7, "Movement": 1, "Speed": 6, "Slots": 4},
        "Picket Line": {"Size": "Scout", "HP": 40, "DF": 2, "IF": 1},
    },
    ("solaris-card", "solaris", "Ships"): {
        "Evergreen": {"Player": "Mara", "Max SP": 14, "SP": 14, "PRP": 4, "Shield percent": 40, "Population": 2400},
        "Tyrant": {"Type": "Battleship", "ATK": 4, "DEF": 2, "PRP": None, "Shield percent": None, "SP": 15},
        **{name: {"Carrier": "Evergreen", "Side": "Convoy"} for name in ("Fighter 1", "Fighter 2", "Bomber 1")},
    },
    ("solaris-table", "solaris", "Ships"): {
        "Thistle": {"Side": "Convoy", "ATK": 2, "Shield percent": 20, "Population": 60},
        "Jackal": {"Side": "Corsairs", "Type": "Cruiser", "Tech": 1},
    },
    ("jumpgate-email", "jumpgate", "Ships"): {
        "EAS Agincourt": {"Player": "Vance", "Length": 1714, "Craft": None, "Jump engine": "Yes", "Square": "E11"},
        "Alpha Wing": {"Craft": 8, "Carrier": None, "Square": "E12"},
        "Starfuries 1": {"Craft": 24, "Carrier": "EAS Agincourt", "Status": "Docked"},
    },
}


def rows(gm):
    return {row["Name"]: row for table in gm.tables.values() for row in table if "Name" in row}


@pytest.mark.parametrize(("sheet", "game", "table"), EXPECTED)
def test_a_sheet_gives_its_rows_and_no_more_when_it_is_imported_again(tmp_path, sheet, game, table):
    gm = GM(tmp_path, game, PLAYERS if game == "jumpgate" else "")
    before = rows(gm)
    gm("import", SHEETS / f"{sheet}.txt", "--table", table)
    after = rows(gm)
    expected = EXPECTED[sheet, game, table]
    assert after.keys() - before.keys() == expected.keys()
    assert {name: {header: after[name][header] for header in cells} for name, cells in expected.items()} == expected
    gm("import", SHEETS / f"{sheet}.txt", "--table", table)
    assert rows(gm) == after


def write(gm, name, text):
    (gm.folder / name).write_text(text, encoding="utf-8")
    return gm.folder / name


def test_every_problem_names_its_line_and_nothing_is_written(gm):
    text = """Nova
        Side: Republic, Jedi Order
        Length: 5,249 ft
        Armament: 10 Turbolasers
        Ion Cannons
        Heavy Turbolasers: 12
        Complement: 48 TIE Fighters
        Position: Medium
        Length: 300

        Grief
        Length: 200
    """
    problems = gm.refused("import", write(gm, "Ships.txt", text)).splitlines()[:-1]
    causes = {
        2: "more than one Side",
        3: "not in metres",
        4: "'Turbolaser Battery' or 'Turbolaser Cannon'",
        5: "does not say how many",
        6: "no weapon named 'Heavy Turbolasers'",
        7: "no fighter type named 'TIE Fighters'",
        8: "'Medium 1' or 'Medium 2'",
        9: "line 3 has already given Length",
        11: "Side is empty",
    }
    for problem, (line, cause) in zip(problems, causes.items(), strict=True):
        assert problem.startswith(f"Ships.txt, line {line}: ") and cause in problem


def test_a_sheet_may_name_what_is_imported_with_it(gm):
    ships = write(gm, "Ships.txt", "Nova\nSide: Sith\nLength: 9\nGuns: 2 Lances\nHangar: 3 Darts")
    weapons = gm.sheet("Weapons.csv", "Name | Damage\nSpinal Lance | 30")
    types = write(gm, "Fighter types.txt", "Dart\nRating: 2\nWeapons: Lance")
    gm("import", ships, weapons, types)
    assert (gm["Nova"]["Armament"], gm["Dart 1"]["Craft"]) == ("2 Spinal Lance", 3)


def test_importing_again_after_a_turn_repairs_nothing(gm):
    gm.play()
    gm("import", write(gm, "Ships.txt", "Reaver\nShields: 400\nHull: 400\nTroops: 5"))
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Troops"]) == (100, 5)


def test_a_longer_name_for_a_side_needs_consent(gm):
    path = write(gm, "Ships.txt", "Nova\nAffiliation: Galactic Republic\nLength: 9")
    assert "line 2: 'Galactic Republic' and 'Republic' count as two" in gm.refused("import", path)
    gm("import", path, "--go-on")
    assert gm["Nova"]["Side"] == "Galactic Republic"


def test_each_skipped_label_is_listed_once():
    summary = muster("A\nFaction: X\nCrew: 1\nMotto: Onward\n\nB\nFaction: X\nCREW: 2").summary
    assert summary.lower().splitlines() == [
        "sheet: read a and b.",
        "sheet: took faction as side.",
        "sheet: skipped crew and motto.",
    ]


@pytest.mark.parametrize(
    "text",
    ["Side: A\n" * (limits.POST_LINES + 1), "Side: A\n" + "a" * limits.POST_BYTES, "Side: A\n" + "a[br]" * 11_000],
    ids=["lines", "characters", "markup"],
)
def test_a_sheet_beyond_the_limits_is_refused(gm, text):
    assert "limited to 5,000 lines or 1,000,000 characters" in gm.refused("import", write(gm, "Ships.txt", text))
