"""openpyxl is slow to import, so a battle with no formulas or dates of the GM's does without it."""

import shutil
import subprocess
import sys

from tests.gm import VOLLEY

SCRIPT = "import sys; from gmsheets.cli import main; print(main(sys.argv[1:]), 'openpyxl' in sys.modules)"


def imports_openpyxl(*arguments):
    done = subprocess.run([sys.executable, "-c", SCRIPT, *arguments], capture_output=True, check=True)
    *_, status, is_imported = done.stdout.split()
    assert status == b"0"
    return is_imported == b"True"


def test_neither_a_new_unit_nor_a_turn_imports_it(gm):
    assert not imports_openpyxl("import", gm.path, gm.sheet("Ships.csv", "Name | Side | Length\nNova | Sith | 500"))
    assert not imports_openpyxl("resolve", gm.path, gm.sheet("GM.csv", VOLLEY))


def test_nor_does_a_turn_once_the_drop_downs_have_been_calculated(gm, libreoffice):
    shutil.copyfile(libreoffice(gm.path), gm.path)
    assert not imports_openpyxl("resolve", gm.path, gm.sheet("GM.csv", VOLLEY))


def test_a_date_does(gm):
    with gm.in_openpyxl() as book:
        book["Ships"]["Z2"] = 45_000
        book["Ships"]["Z2"].number_format = "yyyy-mm-dd"
    assert imports_openpyxl("resolve", gm.path, gm.sheet("GM.csv", VOLLEY))
