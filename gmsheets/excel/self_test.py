"""Tries all that a click does on the GM's own machine, and leaves the battle as it was."""

import platform
from collections.abc import Callable

import xlwings

from gmsheets import __version__
from gmsheets.app.battlebook import Battlebook
from gmsheets.core.values import Broken, Formula, Value, tidy
from gmsheets.excel.book import ExcelBook
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.workbook.layout import JOURNAL, SCRATCH_COLUMNS
from gmsheets.workbook.port import Area, Cells, Edits
from gmsheets.workbook.xlsx.book import FileBook

_LONGEST_MESSAGE = 1000
_SAMPLES: tuple[Value, ...] = ("6/12", "1-2", "007", "=1+1", "'quoted", "TRUE", "Żółw 星", "x" * 8000, 326.5, 1600)
_FORMULAS: dict[str, Value] = {"2*600": 1200, 'SUM(0.5,LEN("a,b"))': 3.5, "1/0": Broken()}


def self_test(book: ExcelBook) -> tuple[list[str], bool]:
    """Returns what to tell the GM, and whether it passed."""
    faults = []
    for name, trial in _TRIALS.items():
        try:
            faults += trial(book)
        except Exception as error:  # each system has errors of its own
            faults.append(f"{name} failed: {tidy(str(error))[:200]}")
    versions = f"gmsheets {__version__}, xlwings {xlwings.__version__}, Python {platform.python_version()}."
    if faults:
        return ["The self-test failed. Use the command line rather than the buttons.", *faults[:10], versions], False
    tried = "Values and formulas went to Excel and came back intact. The workbook was read, saved and backed up."
    return ["The self-test passed.", tried, "Nothing was changed.", versions], True


def _write_and_read(book: ExcelBook) -> list[str]:
    general = SCRATCH_COLUMNS[0]
    expected = {(row, column): value for row, value in enumerate(_SAMPLES, 1) for column in SCRATCH_COLUMNS}
    cells: Cells = {**expected}
    for row, (text, value) in enumerate(_FORMULAS.items(), len(_SAMPLES) + 1):
        cells[row, general] = Formula(text, row, general)
        expected[row, general] = value
    try:
        with book.quiet():
            book.display(Edits({JOURNAL: cells}))
        book.recalculate()
        grid = book.read(JOURNAL)
    finally:
        book.display(Edits({JOURNAL: dict.fromkeys(cells)}))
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


def _call_macros(book: ExcelBook) -> list[str]:
    if book.has_merged_cells(JOURNAL, Area(1, 1, 2, 2)):
        return ["Plain cells were taken for merged ones."]
    if book.call_if_there("GmLength", "x") is None:  # the macros are old, so another must do
        book.call("GmNextPart", "x" * _LONGEST_MESSAGE, 1)
    elif book.call("GmLength", "x" * _LONGEST_MESSAGE) != _LONGEST_MESSAGE:
        return ["A long text was cut short on its way to a macro."]
    return []


def _read_battle(book: ExcelBook) -> list[str]:
    Battlebook(book)
    return []


def _save_and_back_up(book: ExcelBook) -> list[str]:
    """Under a name of its own, so that no real backup is pushed out."""
    if book.call("GmIsReadOnly"):
        return ["The workbook is open read-only, so no turn could be saved."]
    copy = book.path.parent / BACKUP_FOLDER / f"{book.path.stem} (self-test){book.path.suffix}"
    try:
        book.back_up(copy)
        book.book.save()
        return [] if JOURNAL in FileBook(copy).sheets() else ["The backup is not whole."]
    finally:
        copy.unlink(missing_ok=True)


_TRIALS: dict[str, Callable[[ExcelBook], list[str]]] = {
    "Writing and reading cells": _write_and_read,
    "Calling the macros": _call_macros,
    "Reading the battle": _read_battle,
    "Saving with a backup": _save_and_back_up,
}
