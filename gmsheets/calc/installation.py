"""Installs the toolbar with LibreOffice's own installer of extensions, unopkg, and finds what is wrong with it."""

import os
import shutil
import subprocess
import sys
import tempfile
from enum import Enum, auto
from pathlib import Path

from gmsheets.app.result import Result
from gmsheets.calc.extension import IDENTIFIER, build_extension, version
from gmsheets.core.problems import Refusal
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole

_BY_HAND = "Or run 'gmsheets toolbar --out gmsheets.oxt', and open that file with LibreOffice."
NEEDS_PYTHON = "On Linux, LibreOffice needs its package for Python: python3-uno, or libreoffice-pyuno."


class Toolbar(Enum):
    NO_LIBREOFFICE = auto()
    NOT_INSTALLED = auto()
    NOT_REGISTERED = auto()
    OUT_OF_DATE = auto()
    READY = auto()


def find_unopkg() -> Path | None:
    """On Windows and macOS, LibreOffice does not put itself on the path."""
    if found := shutil.which("unopkg"):
        return Path(found)
    program_files = (os.environ.get(name, "") for name in ("ProgramFiles", "ProgramFiles(x86)"))
    usual = [
        *(Path(folder, "LibreOffice/program/unopkg.com") for folder in program_files if folder),
        *(home / "Applications/LibreOffice.app/Contents/MacOS/unopkg" for home in (Path("/"), Path.home())),
        *sorted(Path("/opt").glob("libreoffice*/program/unopkg"), reverse=True),
    ]
    return next((path for path in usual if path.is_file()), None)


def _unopkg(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    """For root it works only on the extensions that all users share."""
    program = find_unopkg()
    if not program:
        raise Refusal(f"LibreOffice was not found. Install it from libreoffice.org, and try again. {_BY_HAND}")
    is_root = sys.platform != "win32" and os.geteuid() == 0
    command = [program, *arguments, *(["--shared"] if is_root else [])]
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace", env=environment()
    )


def environment() -> dict[str, str]:
    """On Linux, LibreOffice takes its Python's library from the first python3 on the path, and fails with ours."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if sys.platform == "linux":
        variables["PATH"] = f"/usr/bin:{variables.get('PATH', '')}"
    return variables


def _refuse_failure(done: subprocess.CompletedProcess[str], what: str) -> None:
    if done.returncode:
        cause = " ".join(f"{done.stdout} {done.stderr}".split())[:300]
        advice = "Close every LibreOffice window, and try again."
        raise Refusal(f"LibreOffice could not {what} the toolbar ({cause}). {advice} {NEEDS_PYTHON}")


def examine() -> Toolbar:
    if not find_unopkg():
        return Toolbar.NO_LIBREOFFICE
    listing = _unopkg("list", IDENTIFIER).stdout
    if f"Identifier: {IDENTIFIER}" not in listing:
        return Toolbar.NOT_INSTALLED
    if f"Version: {version()}" not in listing:
        return Toolbar.OUT_OF_DATE
    return Toolbar.NOT_REGISTERED if "is registered: no" in listing else Toolbar.READY


def install() -> Result:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "gmsheets.oxt")
        file.write_bytes(build_extension())
        _refuse_failure(_unopkg("add", "--force", file), "install")
    start = "Start LibreOffice Calc, or restart it if it is open, and choose gmsheets > New battle."
    return Result(summary=[f"The toolbar is installed. {start}"])


def remove() -> Result:
    if examine() in (Toolbar.NO_LIBREOFFICE, Toolbar.NOT_INSTALLED):
        return Result(summary=["The toolbar is not installed."])
    _refuse_failure(_unopkg("remove", IDENTIFIER), "remove")
    return Result(summary=["The toolbar is removed. Your battles are untouched."])


def write_extension(path: Path) -> Result:
    check_storable(path)
    if path.suffix.lower() != ".oxt":
        raise Refusal(f"{path.name} must end in .oxt, or LibreOffice will not take it.")
    write_whole(path, build_extension())
    return Result(summary=[f"Wrote {path}. Open it with LibreOffice, on this computer, to install the toolbar."])
