import re
import subprocess
import sys
import zipfile

import olefile
import pytest
import xlwings
from oletools.olevba import VBA_Parser
from pyopenvba import ExcelFile
from pyopenvba.apps.excel import ExcelApplication

from gmsheets.builder import linking
from gmsheets.builder.buttons import BUTTONS
from gmsheets.buttons.actions import ACTIONS
from gmsheets.resources import MACROS
from gmsheets.rulesets import GAMES
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import DUEL, GM, VOLLEY, run
from tests.model_excel import Excel

OURS = (MACROS / "Gmsheets.bas").read_text(encoding="utf-8")
SHELL = """
Public Function Run(command As String, style As Integer, wait As Boolean) As Long
    Commands = Commands & command & vbLf
    If ClickAgain Then ClickAgain = False: GmResolve
    Application.EnableEvents = False
    Application.Calculation = xlCalculationManual
End Function
"""
WINDOWS = """
Function WScript() As Object
    Set WScript = New FakeShell
End Function
Function FileExists(ByVal name As String) As Boolean
    FileExists = name Like "*python*" And Not Uninstalled
End Function
Function ParentFolder(ByVal name)
End Function
Function ExpandEnvironmentStrings(ByVal text As String)
    ExpandEnvironmentStrings = text
End Function
Function GetFullName(book As Workbook) As String
End Function
Function GetConfigFilePath() As String
End Function
"""
UNMODELLED = {
    'GetConfig("SHOW CONSOLE", False) = True': "False",
    "Application.Hwnd": "1",
    "Application.Path": '"Office"',
    'Environ("Temp")': '"Temp"',
    "Kill LOG_FILE": "",
}


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, tables=f"{DUEL}[Orders]\n{VOLLEY}", name="battle.xlsm")


def sources(path):
    """As oletools reads them, which shares no code with what wrote them."""
    return {
        name.rpartition(".")[0]: code for _, _, name, code in VBA_Parser(str(path), path.read_bytes()).extract_macros()
    }


def button_macros(path):
    with zipfile.ZipFile(path) as package:
        drawings = b"".join(package.read(name) for name in package.namelist() if name.endswith(".vml"))
    return re.findall(r"<x:FmlaMacro>\[0\]!(\w+)<", drawings.decode())


def on_windows(path):
    """The workbook's own macros, xlwings' included, in a VBA interpreter."""
    model, found = ExcelApplication.open(path, with_vba=False), sources(path)
    library = re.sub(r"(?m)^(\s*#.*?) '.*", r"\1", found["xlwings"].replace("\r\n", "\n"))  # comments on directives
    real = linking.procedures(library)
    stand_ins = {real[name]: stand_in for name, stand_in in linking.procedures(WINDOWS).items()}
    for text, stand_in in (stand_ins | UNMODELLED).items():
        library = library.replace(text, stand_in)
    model.add_module(library, name="xlwings")
    model.add_module(found["Gmsheets"], name="Gmsheets")
    model.add_module(SHELL, name="FakeShell", kind="class")
    flags = "Public Commands As String, ClickAgain As Boolean, Uninstalled As Boolean\n"
    model.add_module(flags + "Sub Arrange(a, b)\nClickAgain = a: Uninstalled = b\nEnd Sub", name="Probe")
    return model


@pytest.mark.parametrize("game", GAMES)
def test_every_button_names_a_macro_that_is_in_the_file(tmp_path, game):
    path = GM(tmp_path, game, "", "battle.xlsm").path
    ours, macros = sources(path)["Gmsheets"], set(button_macros(path))
    assert ours.replace("\r\n", "\n").strip() == OURS.strip()
    assert macros >= {"GmCheck", "GmResolve", "GmUndo", "GmCopyPost", "GmLoadTurnSheet", "GmSelfTest"}
    assert all(f"Public Sub {macro}()" in ours for macro in macros)
    assert ("GmAttempt" in macros, "GmMap" in macros) == (game == "solaris", game != "solaris")


def test_the_project_declares_each_sheet_as_a_document(gm):
    with zipfile.ZipFile(gm.path) as package:
        project = olefile.OleFileIO(package.read("xl/vbaProject.bin")).openstream("PROJECT").read().decode("cp1252")
        xml = b"".join(package.read(name) for name in package.namelist() if name.endswith(".xml")).decode()
    assert sorted(re.findall(r"^Document=(\w+)/", project, re.MULTILINE)) == sorted(
        re.findall(r'codeName="(\w+)"', xml)
    )
    assert re.findall(r"^Class=(\w+)", project, re.MULTILINE) == ["Dictionary"]
    assert sources(gm.path)["Dictionary"].startswith('Attribute VB_Name = "Dictionary"\r\nAttribute VB_Base')


def test_the_vba_passes_static_analysis(gm):
    def analyse(*options):
        command = [sys.executable, "-m", "pyvbaanalysis", *options, gm.path]
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)

    assert (done := analyse("--fail-level", "error")).returncode == 0, done.stdout
    assert (done := analyse("--only", "Gmsheets", "--fail-level", "warning")).returncode == 0, done.stdout


def test_each_macro_starts_this_python_on_its_own_action(gm, monkeypatch):
    clicked = []
    monkeypatch.setattr(xlwings.Book, "_mock_caller", Excel(gm.path).book, raising=False)
    for action in ACTIONS:
        monkeypatch.setitem(ACTIONS, action, lambda desk, action=action: clicked.append(action))
    model = on_windows(gm.path)
    for button in BUTTONS:
        model.run(button.macro)
    for command in model.evaluate("Commands").splitlines():
        python, code = re.search(r'"([^"]+)" -B -c "(.*)" +--wb="battle.xlsm"', command).groups()
        assert python == sys.executable
        monkeypatch.setattr(sys, "path", list(sys.path))
        exec(code.replace('\\"', '"'), {})
    assert clicked == [button.action for button in BUTTONS]
    assert sorted(clicked) == sorted(ACTIONS)


def test_the_call_that_the_resolve_macro_makes_resolves_the_turn(gm, monkeypatch):
    model = on_windows(gm.path)
    model.run("Arrange", True, False)
    model.run("GmResolve")
    (command,) = model.evaluate("Commands").splitlines()  # the second click, made while the first ran, did nothing
    assert (model.evaluate("Application.EnableEvents"), model.evaluate("Application.Calculation")) == (True, -4105)
    monkeypatch.setattr(xlwings.Book, "_mock_caller", Excel(gm.path).book, raising=False)
    monkeypatch.setattr(sys, "path", list(sys.path))
    exec(re.search(r'-c "(.*)" +--wb', command)[1].replace('\\"', '"'), {})
    assert gm["Reaver"]["Shields"] == 100


def test_a_workbook_from_another_computer_says_how_to_link_it(gm):
    model = on_windows(gm.path)
    model.run("Arrange", False, True)
    model.run("GmCheck")
    assert model.evaluate("Commands") == ""
    assert "gmsheets doctor --fix" in model.interpreter.dialogs[0][1]


def test_the_buttons_survive_the_command_line(gm):
    before = sources(gm.path), button_macros(gm.path)
    gm("resolve")
    gm("undo")
    assert (sources(gm.path), button_macros(gm.path)) == before
    assert "Nothing is wrong" in gm("doctor").out


def test_libreoffice_shows_the_buttons(gm, libreoffice):
    flat = libreoffice(gm.path, "fods").read_text(encoding="utf-8")
    assert {"Check", "Resolve", "Undo", "Copy post", "Self-test"} <= set(
        re.findall(r'<form:button [^>]*form:label="([^"]*)"', flat)
    )


def test_doctor_relinks_a_workbook_and_keeps_the_gms_macros(gm, monkeypatch):
    with ExcelFile(gm.path) as file:
        file.vba_project().add_module("Mine", "Sub Fanfare()\r\n    Beep\r\nEnd Sub\r\n")
        file.set_module("xlwings", file.get_module("xlwings").replace(xlwings.__version__, "0.1.0"))
        file.set_module("Gmsheets", "Sub GmCheck()\r\nEnd Sub\r\nSub Tucked()\r\n    Beep\r\nEnd Sub\r\n")
        file.save()
    monkeypatch.setattr(linking, "interpreter", lambda: "/elsewhere/python")
    faults, tables = gm.refused("doctor"), gm.tables
    assert "another Python" in faults and "xlwings is from another version" in faults
    assert "Linked battle.xlsm to /elsewhere/python" in gm("doctor", "--fix").out
    found = sources(gm.path)
    assert "Fanfare" in found["Mine"] and "Sub Tucked" in found["Gmsheets"] and xlwings.__version__ in found["xlwings"]
    assert gm.cells("xlwings.conf")["xlwings.conf", "B1"] == "/elsewhere/python"
    assert gm.tables == tables


def test_doctor_explains_what_it_cannot_fix(tmp_path):
    assert "not a workbook with buttons" in GM(tmp_path).refused("doctor", "--fix")
    assert "path with & in it" in GM(tmp_path / "R&D", name="battle.xlsm").refused("doctor")


def test_on_macos_the_script_is_installed_and_a_space_in_pythons_path_is_avoided(tmp_path, monkeypatch):
    monkeypatch.setattr(linking, "sys", type("Mac", (), {"platform": "darwin", "executable": "/My Tools/python"}))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert run("new", "naval", tmp_path / "battle.xlsm").status == 0
    script = f"Library/Application Scripts/com.microsoft.Excel/xlwings-{xlwings.__version__}.applescript"
    assert b"VbaHandler" in (tmp_path / script).read_bytes()
    assert linking.interpreter() == str(tmp_path / ".gmsheets" / "python")
    assert (tmp_path / ".gmsheets" / "python").read_bytes() == b"""#!/bin/sh\nexec '/My Tools/python' "$@"\n"""


def test_a_double_click_starts_python_once_even_if_the_first_has_returned(gm):
    """That is how it is on macOS, where the macro does not wait for Python."""
    model = on_windows(gm.path)
    model.add_module("Function Timer() As Single\nTimer = 100\nEnd Function", name="StoppedClock")
    for macro in ("GmResolve", "GmResolve", "GmCopyPost"):
        model.run(macro)
    assert re.findall(r"click\('(\w+)", model.evaluate("Commands")) == ["resolve", "copy_post"]


def test_an_older_workbook_gains_the_buttons_that_it_lacks(gm):
    book = FileBook(gm.path)
    (drawing,) = book.package.related(book.package.worksheets["Overview"], "vmlDrawing")
    shapes = book.package.read(drawing).split(b"<v:shape ")
    book.package.replace(drawing, b"<v:shape ".join(each for each in shapes if b"GmHistory" not in each))
    gm.path.write_bytes(book.package.to_bytes())
    assert "Buttons on the Overview: History" in gm("upgrade").out
    assert button_macros(gm.path).count("GmHistory") == 1
    assert "already up to date" in gm("upgrade").out
