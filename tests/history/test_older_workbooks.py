"""A workbook of format 1 plays on without the tables and settings that its game has gained."""

import shutil

import pytest

from gmsheets import rulesets
from gmsheets.app.commands.export import export
from gmsheets.app.commands.resolve import resolve
from gmsheets.core.problems import Refusal
from gmsheets.workbook import journal
from gmsheets.workbook.port import Edits, NewSheet
from gmsheets.workbook.xlsx.book import FileBook
from tests import model_excel
from tests.gm import GM, load
from tests.model_excel import Excel, Killed
from tests.older import STANDING_HOLD, old

pytestmark = pytest.mark.usefixtures("later_game")
MEDALS = [{"Name": "Star", "Kills": 3, "Metal": "Gold"}, {"Name": "Cross", "Kills": 1, "Metal": None}]


@pytest.fixture
def gm(tmp_path):
    return old(tmp_path)


@pytest.fixture
def waiting(gm):
    """With a standing order among those of its coming turn, and the sheet that Excel needs."""
    FileBook(gm.path).commit(Edits(new_sheets={"Journal": NewSheet("Lists", [9])}))
    gm.enter(f"[Orders]\n{STANDING_HOLD}")
    return gm


def tabs(gm):
    return load(gm.path).sheetnames


def settings(gm):
    return {row["Setting"]: row["Value"] for row in gm.tables["Settings"]}


def standing(tables):
    return [(row["Unit"], row["Action"]) for row in tables["Standing orders"]]


def rebuilt(gm):
    new = GM(gm.folder / "rebuilt", tables=None)
    new.path.unlink()
    return new, gm("rebuild", new.path).out


def test_it_reads_as_the_standard_rows_and_gains_no_sheet_that_nothing_is_written_on(gm):
    before = tabs(gm)
    assert (gm.tables["Medals"], gm.tables["Flags"]) == (MEDALS, [])
    gm("resolve")
    gm("rename", "Avenger", "Revenger")
    said = gm("undo", "--to", "0").err + gm("resolve").err
    assert "edit" not in said
    assert (tabs(gm), gm.tables["Medals"]) == (before, MEDALS)


def test_an_imported_row_brings_the_sheet_with_its_standard_rows_in_one_save(gm):
    original = gm.path.read_bytes()
    gm.enter("[Flags]\nName\nQuebec\n[Medals]\nName | Kills\nCross | 2\nRibbon | 9")
    assert [(row["Name"], row["Kills"]) for row in gm.tables["Medals"]] == [("Star", 3), ("Cross", 2), ("Ribbon", 9)]
    assert tabs(gm)[7:11] == ["Fighter types", "Medals", "Flags", "Settings"]
    assert [path.read_bytes() for path in (gm.folder / "gmsheets backups").iterdir()] == [original]


def test_an_import_that_is_refused_adds_no_sheet(gm):
    assert "Medals.csv" in gm.refused("import", gm.sheet("Medals.csv", "Name | Kills\nCross | many"))


def test_only_the_changed_cell_is_a_hand_edit_and_a_replay_makes_it_again(gm):
    gm.enter("[Medals]\nName | Kills\nCross | 2")
    gm("resolve")
    gm("undo", "--to", "0")
    assert gm.tables["Medals"] == MEDALS
    edits = [line for line in gm("resolve").err.splitlines() if "edit" in line]
    assert len(edits) == 1 and "Medals, Cross, Kills: 1 -> 2" in edits[0]


def test_a_standing_order_brings_its_sheet_and_is_undone_and_replayed(waiting):
    waiting("resolve")
    assert tabs(waiting)[3:5] == ["Orders", "Standing orders"]
    waiting("undo", "--to", "1")
    assert standing(waiting.tables) == []
    waiting("resolve")
    assert standing(waiting.tables) == [("Avenger", "Hold")]


@pytest.mark.parametrize("step", ["resolve", "upgrade"])
def test_an_undo_past_the_first_save_finds_no_edits_and_keeps_the_settings_rows(gm, step):
    gm(step)
    rows = gm.cells("Settings")
    assert gm("undo", "--to", "0").err == ""
    assert "edit" not in gm("resolve").err
    assert gm.cells("Settings") == rows


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_a_replay_across_the_formats_finds_no_edits_in_any_game(game, tmp_path):
    gm = old(tmp_path, game)
    gm("resolve")
    assert "edit" not in gm("undo", "--to", "0").err + gm("resolve").err


def test_a_later_setting_that_the_gm_changes_is_undone_and_replayed(gm):
    gm.enter("[Settings]\nSetting | Value\nBells | 4")
    gm("resolve")
    gm("undo", "--to", "0")
    assert settings(gm)["Bells"] == 8
    assert "Settings, Bells, Value: 8 -> 4" in gm("resolve").err
    assert settings(gm)["Bells"] == 4


def test_a_rebuild_keeps_the_standard_rows_and_takes_none_of_the_samples(gm, monkeypatch, tmp_path):
    templates = shutil.copytree(rulesets.templates("naval"), tmp_path / "templates", copy_function=shutil.copyfile)
    (templates / "Flags.csv").write_text("Name\nQuebec\n", encoding="utf-8")
    monkeypatch.setattr(rulesets, "templates", lambda game: templates)
    assert GM(tmp_path / "new").tables["Flags"] == [{"Name": "Quebec", "Meaning": None}]
    new, _ = rebuilt(gm)
    assert (new.tables["Medals"], new.tables["Flags"]) == (MEDALS, [])
    assert new("undo", "--to", "0").err == ""
    assert "edit" not in new("resolve").err


@pytest.mark.parametrize("name", ["Medals", "medal"])
def test_a_sheet_of_the_gms_with_the_same_name_stays_theirs(gm, name):
    with gm.in_openpyxl() as book:
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Kills", "Metal"])
        sheet.append(["Pat", "lots", "heavy"])
    theirs = gm.cells(name)
    gm("resolve")
    assert gm.tables["Medals"] == MEDALS
    gm.enter("[Medals]\nName | Kills\nRibbon | 9")
    gm("upgrade")
    assert gm.cells("Medals (gmsheets)")["Medals (gmsheets)", "A4"] == "Ribbon"
    assert gm.cells(name) == theirs
    assert not load(gm.path)[name].data_validations.dataValidation
    new, said = rebuilt(gm)
    assert f"your sheets ({name})" in said
    assert new.cells("Medals")["Medals", "A4"] == "Ribbon"
    assert len(new.tables["Medals"]) == 3
    sequel = GM(gm.folder / "sequel", tables="")
    sequel("import", gm.path)
    assert [row["Name"] for row in sequel.tables["Medals"]] == ["Star", "Cross", "Ribbon"]


def test_a_sheet_that_the_gm_adds_later_is_ours_only_if_it_has_our_headers(gm):
    gm("resolve")
    with gm.in_openpyxl() as book:
        book.create_sheet("Medals").append(["Name", "Won by"])
        flags = book.create_sheet("Flags")
        flags.append(["Name", "Meaning"])
        flags.append(["Quebec", "All well"])
    assert (gm.tables["Medals"], gm.tables["Flags"]) == (MEDALS, [{"Name": "Quebec", "Meaning": "All well"}])


def test_a_header_that_is_spoilt_on_our_sheet_is_reported(gm):
    gm("upgrade")
    gm.type("Flags", 1, Meaning="Sense")
    assert "the column 'Meaning' is missing" in gm.refused("resolve")


def test_a_sheet_that_had_rows_is_missed_and_an_empty_one_is_not(tmp_path):
    gm = GM(tmp_path)
    with gm.in_openpyxl() as book:
        del book["Standing orders"]
    gm.play(STANDING_HOLD)
    assert standing(gm.tables) == [("Avenger", "Hold")]
    with gm.in_openpyxl() as book:
        del book["Standing orders"]
    for command in ("check", "undo", "upgrade"):
        assert "has lost its sheet 'Standing orders', which had rows in it" in gm.refused(command)


def test_a_changed_default_is_for_new_battles_only(gm, tmp_path):
    assert settings(GM(tmp_path / "new"))["Salute"] == "Flags"
    assert settings(gm)["Salute"] == "Guns"
    assert settings(rebuilt(gm)[0])["Salute"] == "Guns"
    for command in (["resolve"], ["undo", "--to", "0"], ["upgrade"], ["resolve"]):
        assert "edit" not in gm(*command).err
        assert settings(gm)["Salute"] == "Guns"
    gm.type("Settings", "Salute", Value=None)
    assert settings(gm)["Salute"] == "Flags"


@pytest.mark.parametrize(("typed", "kept"), [(None, "Guns"), ("Flags", "Flags")])
def test_the_former_default_fills_a_blank_cell_and_no_other(gm, typed, kept):
    with gm.in_openpyxl() as book:
        book["Settings"].append(["salute", typed])
    gm("upgrade")
    rows = load(gm.path)["Settings"].iter_rows(max_col=2, values_only=True)
    assert [value for name, value in rows if name.lower() == "salute"] == [kept]


def test_whenever_excel_is_interrupted_in_adding_a_sheet_the_turn_is_finished_or_not_begun(waiting):
    start = waiting.path.read_bytes()
    excel = Excel(waiting.path)
    before = export(excel.live())
    resolve(excel.live())
    after = export(excel.live())
    assert standing(after["tables"]) == [("Avenger", "Hold")]
    assert load(waiting.path)["Standing orders"]["A1"].font.bold
    outcomes = set()
    for writes in (*range(1, 8), excel.writes // 2):
        waiting.path.write_bytes(start)
        excel = Excel(waiting.path)
        excel.die_at = writes
        with pytest.raises(Killed):
            resolve(excel.live())
        excel.die_at = None
        excel.book.save()
        on_file = waiting.tables
        had_sheet = "Standing orders" in FileBook(waiting.path).sheets()
        journal.recover(excel.live())
        assert export(excel.live())["tables"] == on_file
        outcomes.add((had_sheet, [before, after].index(export(excel.live()))))
    assert outcomes == {(False, 0), (False, 1), (True, 1)}


def test_if_excel_will_not_add_the_sheet_nothing_is_written(waiting, monkeypatch):
    def refuse(*arguments):
        raise OSError("Add method of Sheets class failed")

    monkeypatch.setattr(model_excel.Sheets, "add", refuse)
    excel = Excel(waiting.path)
    before = export(excel.live())
    with pytest.raises(Refusal, match="Protect Workbook"):
        resolve(excel.live())
    assert export(excel.live()) == before


def test_libreoffice_adds_the_sheet_in_the_same_step_as_the_turn(waiting, office):
    calc = office.open(waiting.path)
    before = export(calc.live())
    calc.do("model.protect('')")
    with pytest.raises(Refusal, match="Protect Spreadsheet Structure"):
        resolve(calc.live())
    calc.do("model.unprotect('')")
    resolve(calc.live())
    calc.link.document("end_click")
    assert standing(export(FileBook(waiting.path))["tables"]) == [("Avenger", "Hold")]
    calc.do("model.UndoManager.undo()")
    assert "Standing orders" not in calc.live().sheets()
    assert export(calc.live()) == before
