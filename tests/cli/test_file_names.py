"""Names as they reach gmsheets from a shell that expands nothing."""

import shutil

import pytest

from tests.gm import VOLLEY, run


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_import_takes_every_file_that_fits(gm):
    gm.sheet("more/Ships.csv", "Name | Length\nReaver | 450")
    gm.sheet("more/Orders.csv", VOLLEY)
    gm("import", "~/more/*.csv")
    gm("resolve")
    assert gm["Reaver"]["Shields"] == 450 - 60 * 5


@pytest.mark.parametrize("sheets", [["~/turn/*.csv"], ["--from", "GM", "~/turn/*.csv"]])
def test_resolve_takes_every_turn_sheet_that_fits(gm, sheets):
    gm.sheet("turn/Republic.csv", "Unit | Action | Target\nAvenger | Fire | Reaver")
    gm.sheet("turn/Sith.csv", "Unit | Action | Target\nReaver | Fire | Avenger")
    assert run("resolve", "~/bat*.xlsx", *sheets).status == 0
    assert gm["Reaver"]["Shields"] == 400 - 60 * 5
    assert gm["Avenger"]["Shields"] == 1600 - 10 * 6


def test_stats_takes_every_workbook_that_fits(gm):
    gm.play()
    shutil.copyfile(gm.path, "sequel.xlsx")
    report = run("stats", "~/*.xlsx").out
    assert "Campaign" in report
    assert report == run("stats", "battle.xlsx", "sequel.xlsx").out


def test_a_pattern_for_one_workbook_may_not_fit_two(gm):
    shutil.copyfile(gm.path, "sequel.xlsx")
    done = run("resolve", "*.xlsx")
    assert done.status == 2
    assert "'*.xlsx' fits 2 files" in done.err


def test_a_pattern_that_fits_nothing_is_a_missing_file(gm):
    assert "There is no file *.csv" in gm.refused("import", "*.csv")
    assert "There is no file *.txt" in gm.refused("resolve", "*.txt")


def test_a_new_file_can_go_in_the_home_folder(tmp_path):
    assert run("new", "naval", "~/battles/duel.xlsx", "--empty").status == 0
    assert (tmp_path / "battles" / "duel.xlsx").is_file()


@pytest.mark.parametrize(
    "command",
    [
        "new naval {}.xlsx",
        "new naval {}/duel.xlsx",
        "rebuild battle.xlsx {}.xlsx",
        "sheets battle.xlsx {}",
        "demo {}",
        "stats battle.xlsx --workbook {}.xlsx",
        "post battle.xlsx --out {}.txt",
        "toolbar --out {}.oxt",
    ],
)
def test_a_name_that_windows_cannot_store_is_refused_and_nothing_is_written(gm, command):
    gm.play()
    before = everything(gm.folder)
    for name in ("Act 1: Corvane", "battl?", "nul"):
        done = run(*(word.format(name) for word in command.split()))
        assert done.status == 1
        assert "Windows cannot store" in done.err
    assert everything(gm.folder) == before
