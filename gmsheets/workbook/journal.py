"""Excel has no transactions. So edits go to a hidden sheet first, and an interrupted write is finished from there."""

from typing import Any

from gmsheets.core.problems import Place, Problem, Refusal
from gmsheets.core.values import Formula
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.workbook.layout import JOURNAL
from gmsheets.workbook.packing import pack, unpack
from gmsheets.workbook.port import Book, Cells, Content, Edits, Grid, NewSheet

UNFINISHED = (
    "gmsheets was interrupted while it wrote to this workbook in Excel. "
    "To finish that work, click any of its buttons, or run 'gmsheets upgrade' on it."
)
_MOST_SHOWN = 10


def entry(edits: Edits, grids: dict[str, Grid], modes: dict[str, Any]) -> Cells:
    """The journal's cells. Each edited row has a landmark, a cell that stays, to show whether it has since moved."""
    cells = []
    landmarks = []
    for sheet, contents in edits.cells.items():
        grid = grids.get(sheet, Grid())
        for (row, column), content in contents.items():
            cells.append((sheet, row, column, grid.value(row, column), content))
        for row in {row for row, _ in contents}:
            if at := _landmark(grid, row, contents):
                landmarks.append((sheet, row, at, grid.value(row, at)))
    new_sheets = {name: new._asdict() for name, new in edits.new_sheets.items()}
    chunks = pack({"cells": cells, "new_sheets": new_sheets, "landmarks": landmarks, "modes": modes})
    return {(row, 1): chunk for row, chunk in enumerate(chunks, 1)}


def _landmark(grid: Grid, row: int, edited: Cells) -> int | None:
    """The column of the row's first text that is neither edited nor a formula."""
    for column, value in grid.rows.get(row, {}).items():
        if isinstance(value, str) and (row, column) not in edited and (row, column) not in grid.formulas:
            return column
    return None


def _chunks(book: Book) -> dict[int, str]:
    """By row."""
    rows = book.read(JOURNAL).rows if JOURNAL in book.sheets() else {}
    return {row: str(cells[1]) for row, cells in sorted(rows.items()) if 1 in cells}


def pending(book: Book) -> dict[str, Any]:
    """What the journal says. It says nothing if the interruption came before it was whole."""
    chunks = list(_chunks(book).values())
    try:
        journal: dict[str, Any] = unpack(chunks) if chunks else {}
    except ValueError:
        return {}
    return journal


def is_pending(book: Book) -> bool:
    return bool(pending(book))


def recover(book: Book) -> bool:
    """Finishes a whole journal, and discards a partial one. Returns whether there was a whole one."""
    rows = _chunks(book)
    if not rows:
        return False
    journal = pending(book)
    edits = Edits(new_sheets=_sheets_still_to_add(book, journal))
    moved = _moved_landmarks(book, journal)
    for sheet, row, column, old, new in journal.get("cells", ()):
        grid = _grid(book, sheet)
        if _is_written(grid, row, column, new):
            continue
        if grid.value(row, column) == old:
            edits.cells[sheet][row, column] = new
        else:
            moved.append(Place(sheet, row, column))
    if moved:
        raise _cannot_finish(moved)
    edits.cells[JOURNAL] = dict.fromkeys((row, 1) for row in rows)
    book.commit(edits)
    return bool(journal)


def _sheets_still_to_add(book: Book, journal: dict[str, Any]) -> dict[str, NewSheet]:
    wanted = journal.get("new_sheets", {})
    return {name: NewSheet(**new) for name, new in wanted.items() if name not in book.sheets()}


def _moved_landmarks(book: Book, journal: dict[str, Any]) -> list[Place]:
    return [
        Place(sheet, row, column)
        for sheet, row, column, text in journal.get("landmarks", ())
        if _grid(book, sheet).value(row, column) != text
    ]


def _grid(book: Book, sheet: str) -> Grid:
    return book.read(sheet) if sheet in book.sheets() else Grid()


def _is_written(grid: Grid, row: int, column: int, content: Content) -> bool:
    if isinstance(content, Formula):
        return (row, column) in grid.formulas
    return grid.value(row, column) == content


def _cannot_finish(moved: list[Place]) -> Refusal:
    advice = (
        "gmsheets was interrupted while it wrote to this workbook, and cannot finish while the cells below differ. "
        f"Put them back with Ctrl+Z, or use the latest copy in '{BACKUP_FOLDER}', which is from just before."
    )
    problems = [Problem(place, "this has changed since gmsheets was interrupted.") for place in moved[:_MOST_SHOWN]]
    return Refusal([Problem(Place(), advice), *problems])
