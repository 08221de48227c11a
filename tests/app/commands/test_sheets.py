from tests.gm import GM, load


def test_a_turn_sheet_has_its_owners_weapons_and_no_enemys(gm):
    gm("sheets", gm.folder / "out")
    title, _, *rows = load(gm.folder / "out" / "Turn 1 - Republic.xlsx")["Your weapons"].values
    assert title[0] == "Ships"
    assert [row[:4] for row in rows] == [("Avenger", "60", "Turbolaser Battery", "5")]


def test_a_unit_has_the_weapons_of_its_type(tmp_path):
    tables = "[Ship types]\nName | SP | Weapons\nPike | 5 | Missiles\n[Ships]\nName | Side | Type\nEpee | Red | Pike"
    gm = GM(tmp_path, "solaris", tables)
    gm("sheets", gm.folder / "out")
    _, _, *rows = load(gm.folder / "out" / "Turn 1 - Red.xlsx")["Your weapons"].values
    assert [row[:3] for row in rows] == [("Epee", "1", "Missiles")]
