import re

import pytest

from tests.gm import GM
from tests.rulesets.jumpgate.setting import WORLD

TABLES = f"""
{WORLD.replace("zed@example.org | Red", "zed@example.org")}
[Ships]
Name | Player | Length | Craft | Square | Jump engine | System
Ark | Ada | 900 | | A1 | Yes | Home
Barge | Ben | 300 | | A1 | | Home
Wing | Ada | | 12 | K2 | | Home
Foe | Zed | 900 | | A9 | Yes | Home
Rogue | Zed | 300 | | K4 | | Home
"""
HEADER = "Turn | Posted | Unit | Action | Target | Count"
ORDERS = f"""{HEADER}
1 | 2030-05-01 00:00 | Ark | Jump point
1 | | Wing | Split | Kept | 3
1 | | Wing | Split | Later | 3
1 | | Wing | Split | Brief | 3
1 | | Brief | Merge | Wing
1 | | Kept | Move | K3
1 | | Later | Move | K3
1 | 2030-05-01 00:00 | Foe | Jump point
1 | | Rogue | Move | K3
2 | 2030-05-01 08:00 | Later | Merge | Kept
2 | 2030-05-01 08:00 | Barge | Follow
"""


@pytest.fixture
def gm(tmp_path):
    gm = GM(tmp_path, "jumpgate", TABLES)
    gm.play(ORDERS)
    return gm


def posts(gm):
    return gm("post", "--turn", 1).out + gm("post", "--turn", 2).out


@pytest.mark.parametrize(
    "old",
    [
        pytest.param("Ada", id="a player"),
        pytest.param("Blue", id="a side with a jump point"),
        pytest.param("Zed", id="a player who is a side of their own"),
        pytest.param("Kept", id="a group formed by Split"),
        pytest.param("Later", id="a group that merged in a later turn"),
        pytest.param("Brief", id="a group that merged at once"),
    ],
)
def test_a_rename_changes_the_name_everywhere_and_nothing_in_the_replay(gm, old):
    new = ("Zz" if old != "Zed" else "Aa").ljust(len(old), "q")
    before = posts(gm)
    assert old in before
    assert "the hostile Kept is on K3" in before
    gm("rename", old, new)
    assert posts(gm) == before.replace(old, new)
    tables = gm.tables
    assert not re.search(rf"\b{old}\b", str(tables))
    gm("undo", "--to", 0)
    assert "Nothing differs from what was posted." in gm("resolve").out
    assert gm.tables == tables


def test_a_renamed_side_may_still_use_its_jump_point(gm):
    gm("undo")
    gm("rename", "Blue", "Teal")
    assert [point["Side"] for point in gm.tables["Jump points"]] == ["Teal", "Zed"]
    assert "Barge follows into hyperspace" in gm("resolve").out


def test_the_name_of_a_merged_group_is_not_free_for_another(gm):
    assert "Another unit is, or was, called" in gm.refused("rename", "Wing", "Brief")


def test_ships_that_are_lost_at_one_time_keep_their_order(gm):
    gm.play(f"{HEADER}\n3 | 2030-05-03 00:00 | Wing | Hold")
    gm("rename", "Ark", "Zenith")
    gm("undo")
    assert re.findall(r"(\w+) is lost:", gm("resolve").out) == ["Zenith", "Foe", "Barge"]
