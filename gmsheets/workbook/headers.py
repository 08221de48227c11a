"""Finds a table by its headers, wherever its owner has put them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import Index, fold, nearest
from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import quoted, tidy
from gmsheets.workbook.port import Area, Grid, Growth, ReadableBook


class Header(NamedTuple):
    row: int
    columns: dict[str, int]
    others: dict[str, int]  # the columns that its owner added

    def body(self, bottom: int) -> Area:
        """The cells beneath the headers, down to that row."""
        return Area(self.row + 1, min(self.columns.values()), bottom, max(self.columns.values()))

    def growth(self, old_bottom: int, bottom: int) -> Growth:
        """How the table has grown, with any adjoining columns that its owner added."""
        table = self.body(old_bottom)._replace(top=self.row)
        while table.right + 1 in self.others.values():
            table = table._replace(right=table.right + 1)
        while table.left - 1 in self.others.values():
            table = table._replace(left=table.left - 1)
        return Growth(table, bottom)


def find_sheet(book: ReadableBook, title: str) -> str | None:
    return Index(book.sheets(), loose=True).find(title)


def require_sheet(book: ReadableBook, title: str) -> str:
    if sheet := find_sheet(book, title):
        return sheet
    guess = nearest(title, (name for name in book.sheets() if name != STANDING_ORDERS.title))
    advice = f"If it is now called {quoted(guess)}, give it back its name." if guess else "Restore it from a backup."
    raise Refusal(f"{book.path.name} has no sheet named {quoted(title)}. {advice}")


def find_header(grid: Grid, headers: Iterable[str]) -> Header:
    """The first of the top rows that has the most of these headers. An exact spelling beats a plural."""
    index = Index(headers, loose=True)
    best = Header(0, {}, {})
    for row in sorted(grid.rows)[: limits.TITLE_ROWS]:
        found = _as_header(grid, row, index)
        if len(found.columns) > len(best.columns):
            best = found
        if len(best.columns) == len(index.names):
            break
    return best


def _as_header(grid: Grid, row: int, index: Index) -> Header:
    texts = {at: tidy(text).rstrip(":* ") for at, text in grid.rows[row].items() if isinstance(text, str)}
    exact_first = sorted(texts, key=lambda at: (fold(texts[at]) not in index.names, at))
    found = Header(row, {}, {})
    for at in exact_first:
        text = texts[at]
        header = index.find(text) if len(text) < limits.NAME_LENGTH else None
        if header and header not in found.columns:
            found.columns[header] = at
        elif text:
            found.others[text] = at
    return found


def check_header(header: Header, grid: Grid, sheet: str, needed: Collection[str], findings: Findings) -> None:
    """Report each needed column that is missing, and each column that is there twice."""
    if not header.columns:
        findings.problem(Place(sheet), f"no header row was found. It needs the columns {', '.join(needed)}.")
        return
    for name in needed:
        if name not in header.columns:
            guess = nearest(name, header.others)
            place = Place(sheet, header.row, header.others[guess] if guess else max(grid.rows[header.row]) + 1)
            advice = f"Did you mean it by {quoted(guess)}?" if guess else "Add that header."
            findings.problem(place, f"the column {quoted(name)} is missing. {advice}")
    _check_repeats(header, grid, sheet, findings)


def _check_repeats(header: Header, grid: Grid, sheet: str, findings: Findings) -> None:
    """The same header beyond an empty column is no repeat: it belongs to another table."""
    places = {fold(name): at for name, at in header.columns.items()}
    for text, at in header.others.items():
        first = places.get(fold(text), at)
        if first != at and all(between in grid.rows[header.row] for between in range(first, at)):
            problem = f"there are two columns {quoted(text)}. Rename or delete one."
            findings.problem(Place(sheet, header.row, at), problem)


def required_header(grid: Grid, sheet: str, columns: Sequence[Column], findings: Findings) -> Header:
    header = find_header(grid, (column.header for column in columns))
    needed = [column.header for column in columns if column.use is not Use.COMPUTED and column.since == 1]
    check_header(header, grid, sheet, needed, findings)
    return header
