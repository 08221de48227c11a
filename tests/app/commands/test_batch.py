import shutil

import pytest

from gmsheets.app.commands import batch
from tests.gm import GM, run, write_csv

FLEETS = "[Ships]\nName | Side | Type\nLance | Blue | Battleship\nAnvil | Red | Battleship"
FIRE = "Unit | Action | Target\nAvenger | Fire | Reaver"


def battle(tmp_path, name, *arguments):
    gm = GM(tmp_path / "setup", *arguments, name=f"{name}.xlsx")
    gm.folder = tmp_path / "all" / name
    gm.folder.mkdir(parents=True)
    gm.path = gm.path.rename(gm.folder.with_suffix(".xlsx"))
    return gm


def everything(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def outcomes(done):
    return {line.split()[0]: line[14:24].strip() for line in done.out.splitlines()[1:] if not line.startswith(" ")}


def test_battles_are_resolved_left_waiting_or_failed_and_a_second_run_changes_nothing(tmp_path):
    good, bad = battle(tmp_path, "Corvane"), battle(tmp_path, "Brokens")
    slow = battle(tmp_path, "Solaris", "solaris", FLEETS)
    for gm in (good, bad):
        gm.sheet("Turn 1/Republic.csv", FIRE)
    (good.folder / "turn 2").mkdir()
    (good.folder / "turn 2" / "post.txt").write_text("Avenger: fire at Reaver", encoding="utf-8")
    bad.sheet("Turn 2/Republic.csv", FIRE.replace("Reaver", "Reever"))
    slow.sheet("Turn 1/Blue.csv", "Unit | Action\nLance | Defend")
    untouched = bad.path.read_bytes(), slow.path.read_bytes()

    done = run("batch", tmp_path / "all", "--jobs", "2")
    assert (done.status, outcomes(done)) == (
        1,
        {"Brokens.xlsx": "failed", "Corvane.xlsx": "resolved", "Solaris.xlsx": "waiting"},
    )
    assert "Did you mean 'Reaver'" in done.out and "waits for Red" in done.out
    assert (bad.path.read_bytes(), slow.path.read_bytes()) == untouched
    assert good["Reaver"]["Hull"] == 200
    assert (good.folder / "Posts" / "Turn 2 post.txt").read_text(encoding="utf-8") == good("post").out
    assert (good.folder / "Posts" / "Turn 1 map.png").read_bytes().startswith(b"\x89PNG")

    bad.path.unlink()
    assert "no workbook has its name" in run("batch", tmp_path / "all", "--jobs", "1").out
    shutil.rmtree(bad.folder)
    before = everything(tmp_path)
    again = run("batch", tmp_path / "all", "--jobs", "1")
    assert (again.status, outcomes(again)["Corvane.xlsx"], everything(tmp_path)) == (0, "up to date", before)
    assert outcomes(run("batch", tmp_path / "all", "--go-on", "--jobs", "1"))["Solaris.xlsx"] == "resolved"


def test_a_late_sheet_is_never_passed_over_and_undo_takes_it_in(tmp_path):
    gm = battle(tmp_path, "Corvane")
    gm.sheet("Turn 1/Republic.csv", FIRE)
    run("batch", tmp_path / "all")
    write_csv(gm.folder / "Turn 1" / "Sith.csv", "Unit | Action | Target\nReaver | Fire | Avenger")
    assert "Sith.csv: it came or changed after turn 1" in run("batch", tmp_path / "all").out
    gm("undo")
    assert run("batch", tmp_path / "all").status == 0
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Shields"]) == (100, 1540)
    assert "Now: Reaver fires" in (gm.folder / "Posts" / "Turn 1 re-run 1 correction.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("step", ["resolve", "write_missing_posts"])
def test_ctrl_c_before_or_after_the_save_loses_nothing(tmp_path, monkeypatch, step):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    gm = battle(tmp_path, "Corvane")
    gm.sheet("Turn 1/Republic.csv", FIRE)
    with monkeypatch.context() as patch:
        patch.setattr(batch, step, interrupt)
        assert run("batch", tmp_path / "all").status == 130
    assert run("batch", tmp_path / "all").status == 0
    assert gm["Reaver"]["Shields"] == 100 and (gm.folder / "Posts" / "Turn 1 post.txt").exists()


def test_a_corrected_sheet_is_not_added_to_the_orders_that_it_replaces(tmp_path):
    gm = battle(tmp_path, "Corvane")
    gm.sheet("Turn 1/Republic.csv", FIRE)
    run("batch", tmp_path / "all")
    gm.sheet("Turn 1/Republic.csv", "Unit | Action\nAvenger | Recharge")
    gm("undo")
    assert "came back from the undone turn, as at Orders!C2" in run("batch", tmp_path / "all").out
    gm.type("Orders", 2, Turn=None, Unit=None, Action=None, Target=None)
    assert run("batch", tmp_path / "all").status == 0 and gm["Reaver"]["Shields"] == 400


def test_a_replay_after_a_rename_leaves_every_earlier_file_alone(tmp_path):
    gm = battle(tmp_path, "Corvane")
    (gm.folder / "Turn 1").mkdir()
    (gm.folder / "Turn 1" / "post.txt").write_text("Avenger: fire at Reaver", encoding="utf-8")
    run("batch", tmp_path / "all")
    gm.sheet("Posts/Turn 1 narration.csv", "Mine")
    gm("rename", "Avenger", "Revenge")
    gm("undo")
    before = everything(gm.folder)
    assert run("batch", tmp_path / "all").status == 0
    assert before.items() < everything(gm.folder).items() and gm["Reaver"]["Shields"] == 100


def test_a_forgotten_turns_sheets_are_read_again(tmp_path):
    gm = battle(tmp_path, "Corvane")
    gm.sheet("Turn 1/Republic.csv", FIRE)
    run("batch", tmp_path / "all")
    gm("undo", "--forget")
    gm.type("Orders", 2, Unit="Avenger", Action="Hold")
    assert run("batch", tmp_path / "all").status == 0 and gm["Reaver"]["Shields"] == 100


def test_a_battle_that_was_saved_is_not_called_failed_when_its_post_cannot_be_written(tmp_path):
    gm = battle(tmp_path, "Corvane")
    gm.sheet("Turn 1/Republic.csv", FIRE)
    (gm.folder / "Posts" / ".Turn 1 map.png.partial").mkdir(parents=True)
    done = run("batch", tmp_path / "all")
    assert done.status == 1 and "resolved" in done.out and "failed" not in done.out
    (gm.folder / "Posts" / ".Turn 1 map.png.partial").rmdir()
    assert run("batch", tmp_path / "all").status == 0 and (gm.folder / "Posts" / "Turn 1 post.txt").exists()
