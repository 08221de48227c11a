"""The installed toolbar, in a real window, with a real mouse and a real clipboard."""

import os
import shutil
import subprocess
import time

import pytest

from gmsheets.app.commands.export import export
from gmsheets.calc import extension
from tests.calc.office import Office, libreoffices_python, need, own_profile
from tests.gm import GM, run

THREAD = """Republic — Today at 6:48 PM
"Żółw, report," said the admiral. The Avenger fires everything at the Reaver.

Sith — Today at 8:15 PM
reaver holds
"""


@pytest.fixture
def profile(tmp_path, monkeypatch):
    need(libreoffices_python(), "LibreOffice with its Python")
    for name, value in own_profile(tmp_path).items():
        monkeypatch.setenv(name, value)
    return tmp_path


@pytest.fixture
def display(monkeypatch):
    need(all(map(shutil.which, ("Xvfb", "xdotool", "xclip"))), "Xvfb, xdotool or xclip")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield os.environ["DISPLAY"]
        server.terminate()


@pytest.fixture
def calc(profile, display):
    assert run("toolbar").status == 0
    office = Office(profile, display)
    yield office
    office.close()


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, encoding="utf-8").stdout


def wait_for(look):
    deadline = time.monotonic() + 120
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def click(calc, caption, times=1):
    x, y = wait_for(lambda: calc.drive("where_is", caption))
    xdotool("mousemove", x, y, "sleep", 0.2, "click", "--repeat", times, "--delay", 80, 1)


def read_dialog_and_click_ok(calc):
    text = wait_for(lambda: calc.drive("dialog_text"))
    click(calc, "OK")
    wait_for(lambda: not calc.drive("dialog_text"))
    return text


def test_from_a_pasted_thread_to_the_post_on_the_clipboard(tmp_path, calc):
    gm = GM(tmp_path / "battle")
    calc.open(gm.path).do("model.CurrentController.Frame.ContainerWindow.setPosSize(0, 0, 1366, 768, 15)")
    subprocess.run(["xclip", "-selection", "clipboard"], input=THREAD.encode(), stdout=subprocess.DEVNULL, check=True)

    click(calc, "Paste orders")
    assert "1 order from Republic and 1 order from Sith" in read_dialog_and_click_ok(calc)
    click(calc, "Resolve", times=2)
    wait_for(lambda: calc.selection == "Post!A2")
    click(calc, "Copy post")
    assert "The post is on the clipboard." in read_dialog_and_click_ok(calc)

    copied = subprocess.run(["xclip", "-selection", "clipboard", "-out"], capture_output=True, check=True).stdout
    assert "Avenger fires at Reaver. 60 Turbolaser Batteries x 5 = 300: shields 400 -> 100." in copied.decode()
    assert copied.decode() == gm("post").out.strip()
    assert calc.do("model.UndoManager.getAllUndoActionTitles()") == ["gmsheets", "gmsheets"]
    calc.drive("dispatch_command", ".uno:Undo")
    taken_back = export(calc.live())
    assert (taken_back["turn"], len(taken_back["tables"]["Orders"]), taken_back["tables"]["Log"]) == (0, 2, [])


def test_the_toolbar_is_installed_examined_mended_and_removed(profile, monkeypatch):
    gm = GM(profile / "battle")
    assert "gmsheets toolbar" in gm.refused("doctor")
    assert "is installed" in run("toolbar").out
    assert "linked to this Python" in gm("doctor").out
    monkeypatch.setattr(extension, "edition", lambda: "newer")
    assert "from another version" in gm.refused("doctor")
    assert "linked to this Python" in gm("doctor", "--fix").out
    assert "is removed" in run("toolbar", "--remove").out
    assert "not installed" in run("toolbar", "--remove").out
