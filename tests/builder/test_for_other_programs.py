"""Google Sheets keeps a drop-down only if it lists its choices, or takes them from a plain range."""

import re
import shutil
from pathlib import Path

import pytest

from gmsheets.rulesets import GAMES
from tests.gm import GM, load

PLAIN = re.compile(r'".*"|[^!(]+!\$[A-Z]+\$\d+:\$[A-Z]+\$\d+')


def sources(path):
    book = load(path)
    found = {each.formula1 for sheet in book for each in sheet.data_validations.dataValidation if each.type == "list"}
    return {book.defined_names[each].value if each in book.defined_names else each for each in found}


@pytest.mark.parametrize("game", GAMES)
def test_those_of_a_new_workbook_a_turn_sheet_and_an_upgraded_workbook_are_plain(tmp_path, game):
    new = GM(tmp_path / "new", game, None)
    new("sheets", tmp_path / "out")
    old = GM(tmp_path / "old", game, "")
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / f"{game}-format-1.xlsx", old.path)
    assert not all(map(PLAIN.fullmatch, sources(old.path)))
    old("upgrade")
    for path in (new.path, old.path, next((tmp_path / "out").iterdir())):
        assert sources(path)
        assert [source for source in sources(path) if not PLAIN.fullmatch(source)] == []


def test_the_post_is_formatted_as_text_in_a_new_workbook_and_an_old_one(tmp_path):
    """So a line that begins with = or - stays text when the GM edits it."""
    new = GM(tmp_path / "new", tables=None)
    old = GM(tmp_path / "old", tables="")
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "naval-format-1.xlsx", old.path)
    for gm in (new, old):
        gm("resolve")
        assert {cell.number_format for cell in load(gm.path)["Post"]["B"][1:] if cell.value} == {"@"}
