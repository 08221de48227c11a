"""What holds of the project as a whole."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gmsheets.api import Battle, Refusal
from gmsheets.app.commands.new import new_workbook
from gmsheets.rulesets import GAMES, load
from gmsheets.workbook.xlsx.book import FileBook, MemoryBook
from tests.gm import run
from tools.write_reference import page

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("game", GAMES)
def test_the_ready_workbook_agrees_with_its_text_and_has_no_seed(game):
    """If it does not: python tools/build_templates.py"""
    ready, built = FileBook(ROOT / "templates" / f"{game}.xlsx"), MemoryBook(Path("built.xlsx"), new_workbook(game))
    assert {name: ready.read(name) for name in ready.sheets()} == {name: built.read(name) for name in built.sheets()}
    assert {1: "seed"} in ready.read("gmsheets").rows.values()


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_agrees_with_its_declarations(game):
    """If it does not: python tools/write_reference.py"""
    assert (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8") == page(game)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_a_workbook_of_each_format_opens_resolves_and_undoes(game, version, tmp_path):
    """These files are never rebuilt. Each is two turns into its example, with the third turn's orders waiting."""
    fixture = ROOT / "tests" / "fixtures" / f"{game}-format-{version}.xlsx"
    battle = Battle(shutil.copyfile(fixture, tmp_path / "battle.xlsx"))
    before = battle.export()
    assert "turn 2" in str(battle.post()) and "turn 3" in str(battle.resolve())
    battle.undo()
    assert battle.export() == before
    battle.undo(0)
    assert (battle.turn, len(battle.table("Log"))) == (0, 0)
    battle.resolve()
    assert battle.turn == 3 and len(battle.table(load(game).tables[0].title))


@pytest.mark.parametrize("name", ["README.md", "docs/command-line.md", "docs/fleets.md", "docs/campaigns.md"])
def test_the_commands_in_the_docs_run_and_print_what_is_shown(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    printed, shown = "", []
    for kind, block in re.findall(
        r"```(\w+(?: [\w.]+)?)\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"), re.DOTALL
    ):
        if kind == "sh":
            for line in (line for line in block.splitlines() if line.startswith("gmsheets ")):
                done = run(*shlex.split(line, comments=True)[1:])
                assert done.status == 0, (line, done.err)
                printed += done.out + done.err
        elif " " in kind:
            Path(kind.split()[1]).write_text(block, encoding="utf-8")
        elif kind == "text":
            shown += (line for line in block.splitlines() if line != "...")
    assert shown and [line for line in shown if line not in printed] == []


def test_the_python_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / "scripts.md").read_text(encoding="utf-8").replace("```", "")
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "scripts", None, 0))
    assert attempted and not failed


def test_the_api_raises_refusal_for_a_bad_name(gm):
    with pytest.raises(Refusal, match="Did you mean 'Ships'"):
        Battle(gm.path).table("Shps")


def test_a_built_wheel_runs_the_demo_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True, capture_output=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = """
import sys, gmsheets.cli
assert gmsheets.cli.__file__.startswith(sys.argv[1])
sys.exit(gmsheets.cli.main(["demo"]) or gmsheets.cli.main(["new", "naval", "battle.xlsm"]))
"""
    site = str(tmp_path / "site")
    environment = {**os.environ, "PYTHONPATH": site, "HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script, site], cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert all((tmp_path / "gmsheets-demo" / game / "Turn 3 post.txt").exists() for game in GAMES)
    story = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "gmsheets-demo" / "naval").glob("*.txt"))
    assert all(event in story for event in ("starts a dogfight", "bombs", "50% systems", "Void:"))
