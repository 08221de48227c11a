import json

import pytest

from tests.gm import GM, run

FLEETS = "[Ships]\nName | Side | Type\nÆon 星 | Blue | Battleship\nAnvil | Red | Battleship"


@pytest.fixture
def played(tmp_path):
    gm = GM(tmp_path, "solaris", FLEETS)
    gm.play("Unit | Action | Target\nÆon 星 | Attack | Anvil")
    return gm


@pytest.mark.parametrize("command", ["post", "reveal", "export", "stats"])
def test_the_file_has_in_utf_8_what_would_be_printed(played, command):
    path = played.folder / "new folder" / "out.txt"
    done = played(command, "--out", path)
    assert done.out == ""
    assert f"Wrote {path}" in done.err
    text = path.read_text(encoding="utf-8")
    assert "星" in text
    assert text == played(command).out


def test_revealed_dice_verify(played):
    path = played.folder / "dice.txt"
    played("reveal", "--out", path)
    assert "follow from the seed" in run("verify", path).out


def test_an_earlier_file_is_replaced(gm):
    path = gm.folder / "battle.json"
    path.write_text("old " * 10_000, encoding="utf-8")
    gm("export", "--out", path)
    assert json.loads(path.read_bytes())["tables"] == gm.tables


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("battle.xlsx", "--out writes text"),
        ("other.XLSM", "--out writes text"),
        ("battle.xlsx.", "Windows cannot store"),
        ("battle.xlsx ", "Windows cannot store"),
    ],
)
def test_a_workbook_is_never_overwritten(gm, name, advice):
    assert advice in gm.refused("post", "--out", gm.folder / name)


def test_a_question_mark_overwrites_no_file_that_it_fits(gm):
    thread = gm.folder / "turn 1.txt"
    thread.write_text("Avenger fires.", encoding="utf-8")
    assert "Windows cannot store" in gm.refused("post", "--out", gm.folder / "turn ?.txt")
    assert thread.read_text(encoding="utf-8") == "Avenger fires."


def test_a_folder_is_refused_and_no_draft_is_left(gm):
    assert "could not be saved" in gm.refused("post", "--out", gm.folder / "in")
    assert not list(gm.folder.rglob("*.partial"))
