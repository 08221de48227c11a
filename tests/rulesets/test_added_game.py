"""A game from another distribution: the one in examples/, built as a wheel and found through its entry point."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.gm import GM, run

ROOT = Path(__file__).parents[2]
JOUST = ROOT / "examples" / "joust"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("joust")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, JOUST]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def gm(site, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(site)
    return GM(tmp_path, "joust", "[Ships]\nName | Side\nLance | Blue\nAnvil | Red")


def test_it_is_played_from_a_post_undone_and_renamed(gm):
    post = gm.folder / "Blue.txt"
    post.write_text("Lance rams Anvil. Rolled 4", encoding="utf-8")
    assert "Lance rams Anvil, d6 4†: hull 10 -> 6." in gm("resolve", post).out
    gm("rename", "Anvil", "Hammer")
    gm("undo")
    assert gm["Hammer"]["Hull"] == 10
    assert "Lance rams Hammer, d6 4†: hull 10 -> 6." in gm("resolve").out


def test_its_templates_make_an_example_and_a_demo(gm):
    example = gm.folder / "example.xlsx"
    assert run("new", "Joust", example).status == 0
    assert "Anvil rams Lance" in run("resolve", example).out
    assert "Joust: 1 turn played" in run("demo", gm.folder, "--game", "joust").out
    assert "Anvil rams Lance" in (gm.folder / "joust" / "Turn 1 post.txt").read_text(encoding="utf-8")


def test_it_has_odds_turn_sheets_and_statistics(gm):
    gm.enter("[Orders]\nUnit | Action | Target | Roll\nLance | Ram | Anvil | 4")
    assert "4.00 ±0.00" in gm("odds", "--runs", "20", "--jobs", "1").out
    assert "Wrote 2 turn sheets" in gm("sheets", gm.folder / "out").out
    gm("resolve")
    assert re.search(r"Blue +4 +0", gm("stats").out)


def test_its_workbook_says_so_where_it_is_not_installed(gm, monkeypatch):
    monkeypatch.undo()
    assert gm.refused("resolve") == "The game 'joust' is not installed. Install the package that adds it to gmsheets.\n"
    assert run("new", "joust", gm.folder / "other.xlsx").status == 2


def test_the_contributors_page_shows_its_real_code():
    source = "".join(
        path.read_text(encoding="utf-8") for path in (JOUST / "pyproject.toml", JOUST / "joust/__init__.py")
    )
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in source] == []
