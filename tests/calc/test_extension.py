import ast
import json
import sys
import zipfile

from lxml import etree

from gmsheets.builder.buttons import BUTTONS
from gmsheets.calc import installation
from gmsheets.calc.link import toolbar_files
from tests.gm import run


def test_the_extension_has_every_button_its_icons_and_the_link_to_this_python(tmp_path):
    assert run("toolbar", "--out", tmp_path / "gmsheets.oxt").status == 0
    with zipfile.ZipFile(tmp_path / "gmsheets.oxt") as extension:
        values = [each.text for each in etree.fromstring(extension.read("Addons.xcu")).iter("value")]
        icons = {value.removeprefix("%origin%/") for value in values if value.endswith(".png")}
        assert icons and icons <= set(extension.namelist())
        assert json.loads(extension.read("pythonpath/gmsheets_toolbar/link.json"))["python"] == sys.executable
    assert {value.partition("?")[2] for value in values if "?" in value} == {"new_battle", *(b.action for b in BUTTONS)}


def test_the_toolbars_code_suits_an_old_python_with_no_libraries():
    allowed = {*sys.stdlib_module_names, "uno", "unohelper", "com", "gmsheets_toolbar"}
    for path in (path for path in toolbar_files().values() if path.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"), feature_version=(3, 8))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                assert module.partition(".")[0] in allowed, path


def test_without_libreoffice_it_says_where_to_get_it(monkeypatch):
    monkeypatch.setattr(installation, "find_unopkg", lambda: None)
    done = run("toolbar")
    assert done.status == 1
    assert "LibreOffice was not found" in done.err
