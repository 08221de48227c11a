import pytest

from gmsheets.app import clipboard
from tests.gm import GM
from tests.model_excel import Excel

PICKET = "**Picket Line**\nSize: Scout\nHit points: 40"


@pytest.fixture
def paste(tmp_path, monkeypatch):
    def click(gm, text, *answers):
        monkeypatch.setattr(clipboard.pyperclip, "paste", lambda: text)
        return Excel(gm.path).click("paste_ships", *answers)

    return click


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, name="battle.xlsm")


@pytest.mark.parametrize(
    "text", ["[b]Nova[/b]\r\nFaction: Sith\r\nSize: 0.5 km", "Name\tSide\tLength\nNova\tSith\t500"]
)
def test_stat_sheets_or_a_spreadsheets_rows_go_into_the_first_roster(gm, paste, text):
    assert "Ships: 1 row added" in paste(gm, text)
    assert gm["Nova"]["Hull"] == 500


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (" ", "no text on the clipboard"),
        ("Avenger fires at Reaver", "no stats were found"),
        ("Nova\nSide: Sith\nLength: long", "The pasted text, line 3: 'long' is not a number"),
    ],
)
def test_what_cannot_be_read_changes_nothing(gm, paste, text, told):
    assert told in paste(gm, text)
    assert len(gm.tables["Ships"]) == 2


def test_the_roster_is_shown_afterwards(gm, monkeypatch):
    monkeypatch.setattr(clipboard.pyperclip, "paste", lambda: "Nova\nSide: Sith\nLength: 500")
    excel = Excel(gm.path)
    excel.click("paste_ships")
    assert excel.selection == "Ships!A2"


def test_fighters_on_their_carriers_sheet_are_counted_with_it(tmp_path, paste):
    gm = GM(tmp_path, "solaris", "", "battle.xlsm")
    told = paste(gm, "Moloch\nSide: Combine\nType: Battleship\nComplement: 2 Fighters")
    assert "Ships: 3 rows added, 0 updated." in told


def test_a_doubtful_side_is_asked_about(gm, paste):
    text = "Nova\nSide: Sith Empire\nLength: 9"
    assert "two hostile sides" in paste(gm, text, "no")
    assert len(gm.tables["Ships"]) == 2
    paste(gm, text, "yes")
    assert gm["Nova"]["Side"] == "Sith Empire"


def test_sheets_with_no_side_may_be_classes(tmp_path, paste):
    gm = GM(tmp_path, "fleet", "", "battle.xlsm")
    assert "Unit types: 1 row added" in paste(gm, PICKET, "yes")
    assert gm["Picket Line"]["HP"] == 40
    assert "Side is empty" in paste(gm, "Fox\nType: Picket\nHex: A1", "no")
