"""A real LibreOffice, on a profile of its own."""

import os
import shutil
import subprocess
import uuid
from contextlib import suppress
from pathlib import Path

import pytest

from gmsheets.calc import extension
from gmsheets.calc.book import CalcBook
from gmsheets.calc.installation import environment
from gmsheets.calc.link import TOOLBAR, CalcError, Link


def need(is_there, what):
    """Skips the test without it, except in CI, which installs all that the tests need."""
    if not is_there:
        (pytest.fail if os.environ.get("GMSHEETS_NEEDS_LIBREOFFICE") else pytest.skip)(f"{what} is not installed")


def libreoffices_python():
    """The one that can import uno, or None."""
    program = shutil.which("soffice")
    for python in (Path(program).resolve().with_name("python"), Path("/usr/bin/python3")) if program else ():
        if python.exists() and subprocess.run([python, "-c", "import uno"], capture_output=True).returncode == 0:
            return python
    return None


def own_profile(folder):
    """The variables that keep LibreOffice and unopkg away from this computer's real settings and extensions."""
    return {
        "UserInstallation": (folder / "profile").as_uri(),
        "UNO_SHARED_PACKAGES_CACHE": (folder / "shared").as_uri(),
    }


class Office:
    def __init__(self, folder, display=None):
        pipe = f"gmsheets{uuid.uuid4().hex}"
        variables = {**environment(), **own_profile(folder), "PYTHONDONTWRITEBYTECODE": "1"}
        command = ["soffice", "--norestore", "--nologo", "--nodefault", f"--accept=pipe,name={pipe};urp;"]
        if display:
            variables |= {"DISPLAY": display, "SAL_USE_VCLPLUGIN": "gen"}
        else:
            command.append("--headless")
        self.program = subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL)
        self.driver = subprocess.Popen(
            [libreoffices_python(), Path(__file__).with_name("driver.py"), pipe],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**variables, "PYTHONPATH": os.fspath(TOOLBAR / "pythonpath")},
        )
        self.link = Link(self.driver.stdout, self.driver.stdin)
        self.seconds = 0

    def drive(self, method, *arguments):
        return self.link.call("driver", method, *arguments)

    def open(self, path, *, is_read_only=False):
        self.drive("open", path.as_uri() if isinstance(path, Path) else path, is_read_only)
        return self

    def live(self):
        return CalcBook(self.link)

    def click(self, action, *answers, link=None):
        """Starts gmsheets as the toolbar does. Returns the text of the dialogs that it showed."""
        shown, unasked, self.seconds = self.drive("click", action, link or extension.link(), answers)
        assert not unasked, f"unasked: {unasked} after {shown}"
        assert not any("could not finish" in text for text in shown), shown
        return "\n".join(shown)

    def do(self, expression):
        return self.drive("evaluate", expression)

    def type(self, sheet, address, text):
        self.do(f"setattr(sheet({sheet!r})[{address!r}], 'FormulaLocal', {text!r})")

    @property
    def selection(self):
        return self.do("model.CurrentSelection.AbsoluteName").replace("$", "").replace(".", "!")

    @property
    def clipboard(self):
        return self.do("window.clipboard")

    @clipboard.setter
    def clipboard(self, text):
        self.do(f"setattr(window, 'clipboard', {text!r})")

    def close(self):
        with suppress(CalcError):
            self.drive("quit")
        self.driver.communicate()
        try:
            self.program.wait(30)
        finally:
            self.program.kill()
