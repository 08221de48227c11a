import zipfile

from gmsheets.api import Battle
from tests.gm import GM, load, run


def test_damage_kills_and_strength_are_added_up(gm):
    for _ in range(3):
        gm.play()
    frames = Battle(gm.path).statistics()
    assert frames["Owners"].to_dict("records") == [
        {"Owner": "Republic", "Dealt": 800, "Taken": 120, "Kills": 1, "Losses": 0},
        {"Owner": "Sith", "Dealt": 120, "Taken": 800, "Kills": 0, "Losses": 1},
    ]
    assert frames["Strength"].query("Side == 'Sith'")["Strength %"].tolist() == [100, 100, 50, 0]


def test_luck_is_measured_against_expectation(tmp_path):
    gm = GM(tmp_path, "solaris", "[Ships]\nName | Side | Type\nLance | Blue | Battleship\nAnvil | Red | Battleship")
    gm.play("Unit | Action | Target | Roll\nLance | Attack | Anvil | 100 5\nAnvil | Attack | Lance | 1")
    luck = Battle(gm.path).statistics()["Luck"].query("`Rolled by` == 'Player'")
    assert luck[["Owner", "Dice", "Luck %", "Sigma"]].values.tolist() == [["Blue", 2, 90, 1.8], ["Red", 1, 0, -1.7]]


def test_a_campaign_is_reported_as_a_post_or_a_workbook_with_charts(tmp_path):
    battles = [GM(tmp_path / name) for name in "ab"]
    for gm in battles:
        gm.play()
    paths, report = [gm.path for gm in battles], tmp_path / "report.xlsx"
    assert "Republic    600    120" in run("stats", *paths).out
    assert run("stats", *paths, "--workbook", report).status == 0
    assert list(load(report)["Owners"].values)[1] == ("Republic", 600, 120, 0, 0)
    with zipfile.ZipFile(report) as package:
        assert sum("charts/chart" in name for name in package.namelist()) == 2
    assert "must be a new file" in run("stats", *paths, "--workbook", paths[0]).err
