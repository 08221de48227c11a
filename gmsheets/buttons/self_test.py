"""Tries all that a click does on the GM's own machine, and leaves the battle as it was."""

import platform
from collections.abc import Callable

from gmsheets import __version__
from gmsheets.app.battlebook import Battlebook
from gmsheets.buttons.screen import Screen
from gmsheets.core.values import Broken, Formula, Value, tidy
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.workbook.layout import JOURNAL, MEMORY, REPORT, SCRATCH_COLUMNS
from gmsheets.workbook.port import Cells, Edits
from gmsheets.workbook.xlsx.book import FileBook

_SAMPLES: tuple[Value, ...] = ("6/12", "1-2", "007", "=1+1", "'quoted", "TRUE", "Żółw 星", "x" * 8000, 326.5, 1600)
_FORMULAS: dict[str, Value] = {"2*600": 1200, 'SUM(0.5,LEN("a,b"))': 3.5, "1/0": Broken()}


def self_test(screen: Screen) -> None:
    faults = []
    for name, trial in _TRIALS.items():
        try:
            faults += trial(screen)
        except Exception as error:  # each system has errors of its own
            faults.append(f"{name} failed: {tidy(str(error))[:200]}")
    versions = f"gmsheets {__version__}, {screen.desk.versions()}, Python {platform.python_version()}."
    if faults:
        screen.tell(
            "The self-test failed. Use the command line rather than the buttons.", *faults, versions, is_fault=True
        )
    else:
        tried = "Values and formulas went to a sheet and came back intact. The workbook was read, saved and backed up."
        screen.tell("The self-test passed.", tried, "The battle is as it was.", versions)


def _write_and_read(screen: Screen) -> list[str]:
    book = screen.book
    sheet = JOURNAL if JOURNAL in book.sheets() else screen.sheet(REPORT)
    general, _ = SCRATCH_COLUMNS
    expected = {(row, column): value for row, value in enumerate(_SAMPLES, 1) for column in SCRATCH_COLUMNS}
    cells: Cells = {**expected}
    for row, (text, value) in enumerate(_FORMULAS.items(), len(_SAMPLES) + 1):
        cells[row, general] = Formula(text, row, general)
        expected[row, general] = value
    try:
        book.display(Edits({sheet: cells}))
        book.recalculate()
        grid = book.read(sheet)
    finally:
        book.display(Edits({sheet: dict.fromkeys(cells)}))
    wrong = {spot: value for spot, value in expected.items() if not _alike(grid.value(*spot), value)}
    faults = [f"{value!s:.20} came back as {grid.value(*spot)!s:.20}." for spot, value in wrong.items()]
    if len(grid.formulas) != len(_FORMULAS):
        faults.append("Formulas could not be told from text.")
    return faults


def _alike(found: Value, written: Value) -> bool:
    """A number in a cell that is formatted as text may come back as text, which gmsheets reads just as well."""
    if written == Broken():
        return isinstance(found, Broken)
    return found == written or (not isinstance(written, str) and found == str(written))


def _read_battle(screen: Screen) -> list[str]:
    Battlebook(screen.book)
    return []


def _save_and_back_up(screen: Screen) -> list[str]:
    """Under a name of its own, so that no real backup is pushed out."""
    path = screen.book.path
    copy = path.parent / BACKUP_FOLDER / f"{path.stem} (self-test){path.suffix}"
    try:
        screen.book.back_up(copy)
        return [] if MEMORY in FileBook(copy).sheets() else ["The backup is not whole."]
    finally:
        copy.unlink(missing_ok=True)


_TRIALS: dict[str, Callable[[Screen], list[str]]] = {
    "Writing and reading cells": _write_and_read,
    "Talking to the program": lambda screen: screen.desk.own_faults(),
    "Reading the battle": _read_battle,
    "Saving with a backup": _save_and_back_up,
}
