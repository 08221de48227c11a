"""Finds a table by its headers, wherever its owner has put them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import Index, fold, nearest
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import quoted, tidy
from gmsheets.workbook.port import Area, Book, Grid, Growth


class Header(NamedTuple):
    row: int
    columns: dict[str, int]
    others: dict[str, int]  # the columns that its owner added

    def body(self, bottom: int) -> Area:
        return Area(self.row + 1, min(self.columns.values()), bottom, max(self.columns.values()))

    def growth(self, old_bottom: int, bottom: int) -> Growth:
        """The table takes in the columns of its owner's that adjoin it."""
        table = self.body(old_bottom)._replace(top=self.row)
        while table.right + 1 in self.others.values():
            table = table._replace(right=table.right + 1)
        while table.left - 1 in self.others.values():
            table = table._replace(left=table.left - 1)
        return Growth(table, bottom)


def find_sheet(book: Book, title: str) -> str | None:
    return Index(book.sheets(), loose=True).find(title)


def require_sheet(book: Book, title: str) -> str:
    if sheet := find_sheet(book, title):
        return sheet
    guess = nearest(title, book.sheets())
    advice = f"If it is now called {quoted(guess)}, give it back its name." if guess else "Restore it from a backup."
    raise Refusal(f"{book.path.name} has no sheet named {quoted(title)}. {advice}")


def find_header(grid: Grid, headers: Iterable[str]) -> Header:
    """The first of the top rows that has the most of these headers. An exact spelling beats a plural."""
    index, best = Index(headers, loose=True), Header(0, {}, {})
    for row in sorted(grid.rows)[: limits.TITLE_ROWS]:
        cells = [(at, tidy(text).rstrip(":* ")) for at, text in grid.rows[row].items() if isinstance(text, str)]
        found = Header(row, {}, {})
        for at, text in sorted(cells, key=lambda cell: (fold(cell[1]) not in index.names, cell[0])):
            header = index.find(text) if len(text) < limits.NAME_LENGTH else None
            if header and header not in found.columns:
                found.columns[header] = at
            elif text:
                found.others[text] = at
        if len(found.columns) > len(best.columns):
            best = found
        if len(best.columns) == len(index.names):
            break
    return best


def check_header(header: Header, grid: Grid, sheet: str, needed: Collection[str], findings: Findings) -> None:
    """Each needed column is there, and none twice. A namesake beyond an empty column belongs to another table."""
    if not header.columns:
        findings.problem(Place(sheet), f"no header row was found. It needs the columns {', '.join(needed)}.")
        return
    for name in needed:
        if name not in header.columns:
            guess = nearest(name, header.others)
            place = Place(sheet, header.row, header.others[guess] if guess else max(grid.rows[header.row]) + 1)
            advice = f"Did you mean it by {quoted(guess)}?" if guess else "Add that header."
            findings.problem(place, f"the column {quoted(name)} is missing. {advice}")
    spellings = {fold(name): name for name in header.columns}
    for text, at in header.others.items():
        first = header.columns.get(spellings.get(fold(text), ""), at)
        if first != at and all(between in grid.rows[header.row] for between in range(first, at)):
            findings.problem(
                Place(sheet, header.row, at), f"there are two columns {quoted(text)}. Rename or delete one."
            )


def required_header(grid: Grid, sheet: str, columns: Sequence[Column], findings: Findings) -> Header:
    header = find_header(grid, (column.header for column in columns))
    needed = [column.header for column in columns if column.use is not Use.COMPUTED and column.since == 1]
    check_header(header, grid, sheet, needed, findings)
    return header
