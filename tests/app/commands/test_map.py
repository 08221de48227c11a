import shutil

import pytest

from tests.gm import GM

TWO_SYSTEMS = """
[Players]
Name
Ann
Bob
[Systems]
Name | Sector
Sol | A1
Vega | B1
Lair | C1
[Ships]
Name | Player | Length | System | Square | Hidden
Arrow | Ann | 300 | Sol | A1 |
Bolt | Bob | 300 | Vega | A1 |
Ghost | Bob | 300 | Lair | A1 | Yes
"""


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, "jumpgate", TWO_SYSTEMS, name="war [1].xlsx")


def pictures(gm):
    return sorted(path.stem.removeprefix("war [1] map, turn 0") for path in gm.folder.glob("*.png"))


def test_each_system_has_a_picture_but_one_with_only_hidden_units_is_their_sides_secret(gm):
    gm("map")
    assert pictures(gm) == [" - Sol", " - Vega"]
    gm("map", "--private", "Ann")
    gm("map", "--private", "Bob")
    assert [name for name in pictures(gm) if "Lair" in name] == [", PRIVATE for Bob - Lair"]


def test_stale_pictures_go_but_not_the_gms_copies_or_another_readers(gm):
    gm("map")
    gm("map", "--private", "Ann")
    shutil.copyfile(gm.folder / "war [1] map, turn 0 - Vega.png", gm.folder / "war [1] map, turn 0 - Vega old.png")
    (gm.folder / "war [1] map, turn 0 - Sketch.png").write_bytes(b"mine")
    (gm.folder / "war [1] map, turn 0.png").write_bytes(b"all systems in one")
    gm.type("Ships", "Bolt", System="Sol", Square="H1")
    gm("map")
    assert pictures(gm) == [" - Sketch", " - Sol", " - Vega old", ", PRIVATE for Ann - Sol", ", PRIVATE for Ann - Vega"]


def test_with_nothing_in_sight_there_is_one_empty_picture(gm):
    gm("map")
    gm.type("Ships", "Arrow", Hidden="Yes")
    gm.type("Ships", "Bolt", Hidden="Yes")
    gm("map")
    assert pictures(gm) == [""]
