import pytest

from tests.gm import GM

SHIPS = """
[Ships]
Name | Side | Type | Max SP
Foil | Blue | Cruiser
Sabre | Blue | Cruiser
Keep | Red | Battleship | 99
"""
ORDERS = "Unit | Action | Target | With | Roll\n"


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, "solaris", SHIPS)


def test_a_missile_in_flight_follows_the_renames_of_its_launcher_and_its_target(gm):
    gm.play(f"{ORDERS}Sabre | Attack | Keep | Missiles | 99")
    gm("rename", "Sabre", "Epee")
    gm("rename", "Keep", "Tower")
    assert [(row["Launcher"], row["Target"]) for row in gm.tables["Missiles in flight"]] == [("Epee", "Tower")]
    assert "Epee's Missiles bound for Tower will roll again in turn 2." in gm.cells("Overview").values()
    shown = gm("post").out + str(gm.cells("Missiles in flight", "Post", "Log", "Overview"))
    assert "Sabre" not in shown
    assert "Keep" not in shown

    gm.play(f"{ORDERS}Epee | Roll | | Missile | 41 1")
    assert "Epee's Missiles bound for Tower, d100 41† (needs over 40): hit." in gm("post").out
    assert gm["Tower"]["SP"] == 99 - (1 + 4)
    gm("undo")
    assert [(row["Launcher"], row["Target"]) for row in gm.tables["Missiles in flight"]] == [("Epee", "Tower")]


def test_a_volleys_criticals_and_their_credit_replay_alike_after_renames(gm):
    """The two hits are equal, so the credit goes by name."""
    for _ in range(3):
        gm.play(f"{ORDERS}Foil | Attack | Keep | | 99 6\nSabre | Attack | Keep | | 99 6")
    gm("rename", "Blue", "Violet")
    gm("rename", "Foil", "Zweihander")
    before = gm.tables
    assert before["Ships"][2]["Criticals"]
    gm("undo", "--to", 0)
    assert "Nothing differs from what was posted." in gm("resolve").out
    assert gm.tables == before
