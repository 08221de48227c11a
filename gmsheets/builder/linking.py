"""Links a workbook to this machine: our macros, the installed xlwings' macros, and this Python."""

import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distribution
from itertools import count, takewhile
from pathlib import Path

from pyopenvba import ExcelFile
from pyopenvba.exceptions import PyOpenVBAError
from pyopenvba.vba import VBAModuleKind

from gmsheets.builder.new_workbook import build
from gmsheets.core.problems import Refusal
from gmsheets.core.ruleset import Ruleset
from gmsheets.files.safekeeping import write_whole
from gmsheets.resources import MACROS
from gmsheets.workbook.layout import CONFIG
from gmsheets.workbook.port import Book, Edits
from gmsheets.workbook.xlsx.book import MemoryBook

OUR_MODULE = "Gmsheets"
_PROCEDURE = re.compile(
    r"^(?:Public |Private )?(?:Sub|Function) (\w+).*?^End (?:Sub|Function)\b", re.DOTALL | re.MULTILINE
)


def _xlwings_file(name: str) -> Path:
    """Found without importing xlwings, which is slow."""
    return Path(str(distribution("xlwings").locate_file(f"xlwings/{name}")))


def modules() -> dict[str, str]:
    paths = {OUR_MODULE: MACROS / "Gmsheets.bas", "xlwings": _xlwings_file("xlwings.bas")}
    paths["Dictionary"] = _xlwings_file("addin/Dictionary.cls")
    return {name: path.read_text(encoding="cp1252").replace("\n", "\r\n") for name, path in paths.items()}


def procedures(source: str) -> dict[str, str]:
    return {match[1].lower(): match[0] for match in _PROCEDURE.finditer(source)}


def _launcher() -> Path:
    return Path.home() / ".gmsheets" / "python"


def interpreter() -> str:
    """On macOS xlwings cannot run a path with a space in it, so such a Python is started through a small script."""
    needs_launcher = sys.platform == "darwin" and shlex.quote(sys.executable) != sys.executable
    return str(_launcher()) if needs_launcher else sys.executable


def config() -> dict[str, str]:
    """The last three outvote any settings that the GM has made for other xlwings workbooks."""
    pythons = {"INTERPRETER_WIN": interpreter(), "INTERPRETER_MAC": interpreter()}
    return {
        **pythons,
        "ADD_WORKBOOK_TO_PYTHONPATH": "false",
        "USE UDF SERVER": "False",
        "CONDA PATH": "",
        "CONDA ENV": "",
    }


def read_config(book: Book) -> dict[str, tuple[int, str]]:
    """Each key's row and value. xlwings reads no further than the first blank row."""
    grid = book.read(CONFIG)
    found: dict[str, tuple[int, str]] = {}
    for row in takewhile(lambda row: grid.value(row, 1), count(1)):
        key = str(grid.value(row, 1)).upper()
        if key in found:
            key = f"{key} {row}"  # so that every row is counted
        found[key] = (row, str(grid.value(row, 2) or ""))
    return found


def write_config(book: Book) -> None:
    rows = read_config(book)
    edits = Edits()
    for key, value in config().items():
        row, _ = rows.setdefault(key, (len(rows) + 1, ""))
        edits.cells[CONFIG] |= {(row, 1): key, (row, 2): value or None}
    book.commit(edits)


@contextmanager
def opened(data: bytes) -> Iterator[tuple[ExcelFile, Path]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "battle.xlsm")
        path.write_bytes(data)
        with ExcelFile(path) as file:
            yield file, Path(folder, "linked.xlsm")


def with_macros(data: bytes) -> bytes:
    """The workbook with today's modules. The GM's own stay, as do any procedures that they added to ours."""
    with opened(data) as (file, saved):
        project = file.vba_project() if file.has_vba_project() else file.add_vba_project()
        present = {name.lower() for name in project.module_names()}
        for name, source in modules().items():
            if name.lower() not in present:
                kind = VBAModuleKind.other if name == "Dictionary" else VBAModuleKind.standard
                project.add_module(name, source, kind=kind)
            elif name == OUR_MODULE:
                file.set_module(name, source + _added_by_gm(file.get_module(name), source))
            elif name != "Dictionary":
                file.set_module(name, source)
        file.save(saved, allow_invalidate_signature=True)
        return saved.read_bytes()


def _added_by_gm(module: str, ours: str) -> str:
    our_procedures = procedures(ours)
    return "".join(f"\r\n{text}\r\n" for name, text in procedures(module).items() if name not in our_procedures)


def wrong_config(book: Book) -> dict[str, str]:
    """The settings that do not suit this machine, as the workbook has them."""
    found = {key: value for key, (_, value) in read_config(book).items()}
    wanted = config()
    del wanted["INTERPRETER_MAC" if sys.platform == "win32" else "INTERPRETER_WIN"]
    return {key: found.get(key, "") for key, value in wanted.items() if found.get(key, "?").lower() != value.lower()}


def stale_modules(book: MemoryBook) -> dict[str, bool]:
    """Those that are not today's, and whether each is there at all."""
    with opened(book.data) as (file, _):
        sources = file.vba_modules() if file.has_vba_project() else {}
    present = {name.lower(): source for name, source in sources.items()}
    stale = {}
    for name, source in modules().items():
        if name.lower() not in present:
            stale[name] = False
        elif name != "Dictionary" and not _code(source) <= _code(present[name.lower()]):
            stale[name] = True
    return stale


def _code(source: str) -> set[str]:
    """The VBA editor changes case and spacing as it pleases."""
    lines = ("".join(line.lower().split()) for line in source.splitlines())
    return {line for line in lines if line and not line.startswith(("attribute", "'"))}


@contextmanager
def _refusing_locked_macros(book: Book) -> Iterator[None]:
    try:
        yield
    except PyOpenVBAError as error:
        text = f"The macros of {book.path.name} cannot be changed ({error}). Remove any password from them."
        raise Refusal(text) from None


def is_linked(book: MemoryBook) -> bool:
    with _refusing_locked_macros(book):
        return not wrong_config(book) and not stale_modules(book)


def linked(book: MemoryBook) -> MemoryBook:
    """A copy with today's macros, which run this Python."""
    with _refusing_locked_macros(book):
        copy = MemoryBook(book.path, with_macros(book.data))
    write_config(copy)
    return copy


def build_with_buttons(ruleset: Ruleset, memory: dict[str, str | int]) -> bytes:
    """The project must be made for the workbook's sheets, and XlsxWriter needs it to place buttons: so build twice."""
    with opened(with_macros(build(ruleset, memory, buttons=True))) as (file, _):
        book = MemoryBook(Path("battle.xlsm"), build(ruleset, memory, buttons=True, vba=file.vba_project_bytes()))
    write_config(book)
    return book.data


def mac_files() -> dict[Path, bytes]:
    """What Excel for Mac needs outside the workbook. The first is what 'xlwings runpython install' copies."""
    if sys.platform != "darwin":
        return {}
    script = f"xlwings-{distribution('xlwings').version}.applescript"
    files = {
        Path.home() / "Library/Application Scripts/com.microsoft.Excel" / script: _xlwings_file(script).read_bytes()
    }
    if interpreter() != sys.executable:
        files[_launcher()] = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n'.encode()
    return files


def finish_setup() -> list[str]:
    """Returns what the GM should know before the first click."""
    for path, content in mac_files().items():
        write_whole(path, content)
        path.chmod(0o755)
    advice = ["When Excel asks, enable macros. Then click Self-test."]
    if mac_files():
        advice.append(
            "xlwings' script for Excel is installed. When macOS asks whether Excel may be controlled, allow it."
        )
    return advice
