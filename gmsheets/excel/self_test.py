"""Proves the round trip between Excel and Python on the GM's own machine, and leaves the workbook as it was."""

import platform

import xlwings

from gmsheets import __version__
from gmsheets.app.battlebook import Battlebook
from gmsheets.core.values import Broken, Formula, Value
from gmsheets.excel.desk import Desk
from gmsheets.workbook.layout import JOURNAL, SCRATCH_COLUMNS
from gmsheets.workbook.port import Area, Cells, Edits

_SAMPLES: tuple[Value, ...] = ("6/12", "1-2", "007", "=1+1", "'quoted", "TRUE", "Żółw 星", "x" * 8000, 326.5, 1600)
_FORMULAS: dict[str, Value] = {"2*600": 1200, "1/0": Broken()}


def self_test(desk: Desk) -> None:
    book, (general, _) = desk.book, SCRATCH_COLUMNS
    expected = {(row, column): value for row, value in enumerate(_SAMPLES, 1) for column in SCRATCH_COLUMNS}
    cells: Cells = {**expected}
    for row, (text, value) in enumerate(_FORMULAS.items(), len(_SAMPLES) + 1):
        cells[row, general], expected[row, general] = Formula(text, row, general), value
    try:
        book.display(Edits({JOURNAL: cells}))
        book.app.calculate()
        grid = book.read(JOURNAL)
    finally:
        book.display(Edits({JOURNAL: dict.fromkeys(cells)}))
    faults = [
        f"{value!s:.20} came back as {grid.value(*spot)!s:.20}."
        for spot, value in expected.items()
        if not (isinstance(grid.value(*spot), Broken) if value == Broken() else _alike(grid.value(*spot), value))
    ]
    if book.has_merged_cells(JOURNAL, Area(1, 1, 2, 2)):
        faults.append("Plain cells were taken for merged ones.")
    battle = Battlebook(book)
    versions = f"gmsheets {__version__}, xlwings {xlwings.__version__}, Python {platform.python_version()}."
    if faults:
        desk.tell("The self-test failed. Use the command line rather than the buttons.", *faults, versions, fault=True)
    else:
        rows = sum(len(sheet.records) for sheet in battle.sheets.values())
        passed = (
            f"Text, numbers, a formula and an error cell went to Excel and came back intact, and {rows} rows were read."
        )
        desk.tell("The self-test passed.", passed, "Nothing was changed.", versions)


def _alike(found: Value, written: Value) -> bool:
    """A number in a cell that is formatted as text may come back as text, which gmsheets reads just as well."""
    return found == written or (not isinstance(written, str) and found == str(written))
