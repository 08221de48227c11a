"""doctor: finds what stops the buttons from working, in Excel or in LibreOffice."""

import sys
from pathlib import Path

from gmsheets.app.result import Result
from gmsheets.calc import installation
from gmsheets.calc.installation import Toolbar
from gmsheets.core.problems import Place, Problem, Refusal
from gmsheets.excel import faults as excel
from gmsheets.history.memory import read_memory
from gmsheets.workbook.xlsx.book import FileBook

_TOOLBAR_FAULTS = {
    Toolbar.OUT_OF_DATE: "LibreOffice's toolbar is from another version, or is linked to another Python. "
    "Close LibreOffice, and run this again with --fix.",
    Toolbar.NOT_REGISTERED: f"LibreOffice has the toolbar, but cannot load it. {installation.NEEDS_PYTHON} "
    "Then close LibreOffice, and run this again with --fix.",
}
_TOOLBAR_NOTES = {
    Toolbar.NO_LIBREOFFICE: "LibreOffice was not found.",
    Toolbar.NOT_INSTALLED: "LibreOffice has no toolbar yet. To install it, run: gmsheets toolbar",
    Toolbar.READY: "LibreOffice's toolbar is installed, and linked to this Python.",
}


def doctor(path: Path | None = None, *, fix: bool = False) -> Result:
    """Raises Refusal if anything is still wrong."""
    done = _fix(path) if fix else []
    toolbar = installation.examine()
    faults = [str(fault) for fault in excel.machine_faults()]
    if toolbar in _TOOLBAR_FAULTS:
        faults.append(_TOOLBAR_FAULTS[toolbar])
    if path:
        faults += _workbook_faults(path, toolbar)
    if faults:
        raise Refusal(Problem(Place(), line) for line in done + faults)
    checked = f"{path.name} or this Python" if path else "this Python"
    return Result(summary=[*done, f"Nothing is wrong with {checked}.", _TOOLBAR_NOTES[toolbar], *_on_excel(path)])


def _is_for_excel(path: Path) -> bool:
    return path.suffix.lower() == ".xlsm"


def _fix(path: Path | None) -> list[str]:
    """Returns what it did."""
    done = excel.fix(path if path and _is_for_excel(path) else None)
    if installation.examine() in _TOOLBAR_FAULTS:
        done += installation.install().summary
    return done


def _workbook_faults(path: Path, toolbar: Toolbar) -> list[str]:
    book = FileBook(path)
    read_memory(book)
    if _is_for_excel(path):
        return [str(fault) for fault in excel.workbook_faults(book)]
    if toolbar in (Toolbar.NO_LIBREOFFICE, Toolbar.NOT_INSTALLED):
        return [
            f"{path.name} is not a workbook with buttons. For LibreOffice, run: gmsheets toolbar",
            f"For Excel: {excel.REBUILD}",
        ]
    return []


def _on_excel(path: Path | None) -> list[str]:
    if path and not _is_for_excel(path):
        return []
    if sys.platform in ("win32", "darwin"):
        return [excel.IF_STILL_STUCK]
    return ["Excel does not run on this system. On a computer that has it, run 'gmsheets doctor --fix' first."]
