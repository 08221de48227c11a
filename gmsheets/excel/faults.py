"""Finds what stops Excel's buttons from working."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pyopenvba.exceptions import PyOpenVBAError

from gmsheets.builder import linking
from gmsheets.workbook.layout import CONFIG, JOURNAL
from gmsheets.workbook.xlsx.book import FileBook, MemoryBook, editing

_FIX = "Run this again with --fix."
REBUILD = "Move the battle, with its history, into a new workbook: gmsheets rebuild WORKBOOK NEW.xlsm"
IF_STILL_STUCK = (
    "If a button in Excel still does nothing, enable macros when Excel asks. "
    "On macOS, allow Excel under System Settings > Privacy & Security > Automation. "
    "On Windows, see whether Defender or an antivirus stops Excel starting programs."
)


class Fault(NamedTuple):
    cause: str
    cure: str = _FIX

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


def fix(path: Path | None) -> list[str]:
    """Returns what it did to the workbook."""
    linking.finish_setup()
    if not path or all(fault.cure != _FIX for fault in workbook_faults(FileBook(path))):
        return []
    with editing(path) as book:
        book.replace(linking.linked(book).data)
    return [f"Linked {path.name} to {linking.interpreter()}."]


def machine_faults() -> Iterator[Fault]:
    probe = [sys.executable, "-P", "-c", "import gmsheets.excel.desk, gmsheets.buttons.click"]
    done = subprocess.run(probe, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        error = done.stderr.strip().rpartition("\n")[2]
        yield Fault(f"This Python cannot load what the buttons need ({error}).", "Install gmsheets again.")
    for path, content in linking.mac_files().items():
        if not path.is_file() or path.read_bytes() != content:
            yield Fault(f"Excel for Mac needs {path}, which is missing or out of date.")


def workbook_faults(book: FileBook) -> Iterator[Fault]:
    path = book.path
    if not {CONFIG, JOURNAL} <= set(book.sheets()):
        yield Fault(f"{path.name} is not a workbook with buttons.", REBUILD)
        return
    yield from _path_faults(path)
    for sheet in (name for name in book.sheets() if name.endswith(".py")):
        yield Fault(f"xlwings takes the sheet '{sheet}' for Python code.", "Rename the sheet.")
    for key, value in linking.wrong_config(book).items():
        linked = f"It is linked to another Python: {value or 'none'}."
        yield Fault(linked if key.startswith("INTERPRETER") else f"Its xlwings setting {key} is wrong or missing.")
    yield from _macro_faults(book)


def _path_faults(path: Path) -> Iterator[Fault]:
    if awkward := sorted({*re.findall(r'[&%^";|$`]', str(path)), *re.findall("[=']", path.name)}):
        cause = f"xlwings cannot pass on a path with {' or '.join(awkward)} in it."
        yield Fault(cause, "Rename the workbook or its folder.")
    if Path(f"{path}:Zone.Identifier").exists():
        cure = "If you trust it, right-click it, choose Properties and tick Unblock."
        yield Fault("Windows blocks its macros, because it came from the internet.", cure)


def _macro_faults(book: MemoryBook) -> Iterator[Fault]:
    try:
        stale = linking.stale_modules(book)
    except PyOpenVBAError as error:
        yield Fault(f"Its macros cannot be read ({error}).", REBUILD)
        return
    for name, is_present in stale.items():
        fault = "is from another version, or has been changed" if is_present else "is missing"
        yield Fault(f"Its macro module {name} {fault}.")
    package = book.package
    drawings = (part for sheet in package.worksheets.values() for part in package.related(sheet, "vmlDrawing"))
    if not any(b"GmResolve" in package.read(part) for part in drawings):
        yield Fault("Its buttons are gone, as happens when another program saves it.", REBUILD)
