import pytest

from tests.gm import GM
from tests.orders.fleets.mustering import muster, rows_of


@pytest.mark.parametrize(
    ("complement", "craft"),
    [
        ("Hangar: Alpha Fighters (30)", {"Alpha Fighter 1": 12, "Alpha Fighter 2": 12, "Alpha Fighter 3": 6}),
        ("Fighters: 24 Alphas (2 squadrons)", {"Alpha Fighter 1": 12, "Alpha Fighter 2": 12}),
        ("Squadrons: two Alpha Fighter squadrons", {"Alpha Fighter 1": 12, "Alpha Fighter 2": 12}),
        (
            "Complement:\nGold Wing: 14 Alphas\nRed Squadron (Alphas)",
            {"Gold Wing 1": 12, "Gold Wing 2": 2, "Red Squadron": 12},
        ),
        ("Fighters: none", {}),
        ("Fighters: 0", {}),
        ("Fighters: 2 shuttles", {}),
    ],
)
def test_fighters_become_docked_squadrons(complement, craft):
    rows = rows_of(f"Nova\nSide: A\n{complement}")
    assert rows.pop("Nova") == {"Side": "A"}
    assert rows == {
        name: {"Carrier": "Nova", "Side": "A", "Craft": n, "Type": "Alpha Fighter"} for name, n in craft.items()
    }


@pytest.mark.parametrize(
    ("game", "complement", "problem"),
    [
        ("naval", "Fighters: 24", "which type of craft"),
        ("naval", "Complement: Alpha Fighters", "how many"),
        ("naval", "Complement: 12 Headhuntrs", "no fighter type named"),
        ("naval", "Squadrons: 3 Alpha Fighters", "that many squadrons, or that many craft"),
        ("naval", "Complement: 200 marines\nTroops: 300", "lists 200 troops"),
        ("naval", "Complement: 9,999 Alpha Fighters", "limit is 200"),
        ("jumpgate", "Fighters: 2 squadrons", "no set size"),
        ("jumpgate", "Craft: 24", "would make this ship a fighter group"),
    ],
)
def test_a_doubtful_complement_is_a_problem_on_its_line(game, complement, problem):
    (found,) = muster(f"Nova\nLength: 900\n{complement}", game=game).problems
    assert found.startswith("Sheet, line 3: ") and problem in found


def test_each_ship_of_a_range_has_squadrons_of_its_own():
    rows = rows_of("Talon 1-2\nSide: A\nHangar: 12 Alphas")
    assert (rows["Alpha Fighter 1"]["Carrier"], rows["Alpha Fighter 2"]["Carrier"]) == ("Talon 1", "Talon 2")


def test_a_squadron_that_is_aboard_already_is_the_one_meant(tmp_path):
    gm = GM(tmp_path)
    gm.enter(
        "[Squadrons]\nName | Side | Type | Carrier\nGold | Republic | Alpha | Avenger\nAlpha Fighter 1 | Sith | Alpha"
    )
    (tmp_path / "Ships.txt").write_text("Avenger\nFighters: 20 Alpha Fighters", encoding="utf-8")
    assert "Avenger carries Gold and Alpha Fighter 2." in gm("import", tmp_path / "Ships.txt").out
    assert (gm["Alpha Fighter 2"]["Side"], gm["Alpha Fighter 2"]["Craft"]) == ("Republic", 8)


def test_a_squadron_in_the_same_import_keeps_its_craft_and_counts_toward_the_complement(gm):
    ships = gm.sheet("Ships.csv", "Name | Hangar\nAvenger | 20 Alpha Fighters")
    squadrons = gm.sheet("Squadrons.csv", "Name | Side | Type | Carrier | Craft\nGold | Republic | Alpha | Avenger | 9")
    for _ in range(2):
        gm("import", ships, squadrons)
        assert {row["Name"]: row["Craft"] for row in gm.tables["Squadrons"]} == {"Gold": 9, "Alpha Fighter 1": 11}
