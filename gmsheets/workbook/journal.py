"""Excel has no transactions. So edits go to a hidden sheet first, and an interrupted write is finished from there."""

from typing import Any

from gmsheets.core.problems import Place, Problem, Refusal
from gmsheets.core.values import Formula
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.workbook.layout import JOURNAL
from gmsheets.workbook.packing import pack, unpack
from gmsheets.workbook.port import Book, Cells, Edits, Grid


def entry(edits: Edits, grids: dict[str, Grid], modes: dict[str, Any]) -> Cells:
    """The journal's cells. Each edited row has a landmark, a cell that stays, to show whether it has since moved."""
    cells, landmarks = [], []
    for sheet, contents in edits.cells.items():
        grid = grids.get(sheet, Grid())
        cells += [(sheet, *spot, grid.value(*spot), content) for spot, content in contents.items()]
        for row in {row for row, _ in contents}:
            texts = (at for at, value in grid.rows.get(row, {}).items() if isinstance(value, str))
            if at := next((at for at in texts if (row, at) not in contents and (row, at) not in grid.formulas), 0):
                landmarks.append((sheet, row, at, grid.value(row, at)))
    chunks = pack({"cells": cells, "landmarks": landmarks, "modes": modes})
    return {(row, 1): chunk for row, chunk in enumerate(chunks, 1)}


def pending(book: Book) -> tuple[list[int], dict[str, Any]]:
    """The journal's rows, and what they say. They say nothing if the interruption came before they were whole."""
    rows = book.read(JOURNAL).rows if JOURNAL in book.sheets() else {}
    chunks = {row: str(cells[1]) for row, cells in sorted(rows.items()) if 1 in cells}
    try:
        return list(chunks), unpack(list(chunks.values())) if chunks else {}
    except ValueError:
        return list(chunks), {}


def recover(book: Book) -> bool:
    """Returns whether an interrupted write was finished."""
    rows, journal = pending(book)
    if not rows:
        return False
    edits, moved = Edits(), []
    for sheet, row, column, old, *new in [*journal.get("landmarks", ()), *journal.get("cells", ())]:
        grid = book.read(sheet) if sheet in book.sheets() else Grid()
        found = grid.value(row, column)
        if new and (found == new[0] or (isinstance(new[0], Formula) and (row, column) in grid.formulas)):
            continue
        if found != old:
            moved.append(Problem(Place(sheet, row, column), "this has changed since gmsheets was interrupted."))
        elif new:
            edits.cells[sheet][row, column] = new[0]
    if moved:
        advice = (
            "gmsheets was interrupted while it wrote to this workbook, and cannot finish while the cells below differ. "
            f"Put them back with Ctrl+Z, or use the latest copy in '{BACKUP_FOLDER}', which is from just before."
        )
        raise Refusal([Problem(Place(), advice), *moved[:10]])
    edits.cells[JOURNAL] = dict.fromkeys((row, 1) for row in rows)
    book.commit(edits)
    return bool(journal)
