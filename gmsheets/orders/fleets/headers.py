"""A table's header row, where it has a stat sheet's labels in place of our headers."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gmsheets.core import limits
from gmsheets.core.reading import Record
from gmsheets.core.tables import Table
from gmsheets.core.values import Value, is_blank, tidy
from gmsheets.orders.fleets.labels import Labels, Meaning, Rank, has_sign, unit_in
from gmsheets.orders.fleets.terms import suits
from gmsheets.orders.fleets.vocabulary import NAME
from gmsheets.orders.sources import OWN_HEADERS, Headers
from gmsheets.workbook.headers import Header, find_header
from gmsheets.workbook.port import Grid


def headers_for(table: Table[Any] | None) -> Headers:
    return LabelledHeaders(table) if table else OWN_HEADERS


class LabelledHeaders(Headers):
    def __init__(self, table: Table[Any]) -> None:
        self.labels = Labels(table)

    def find(self, grid: Grid, ours: list[str]) -> Header:
        """Another label counts only for a column that lacks its own header, and that no second label claims."""
        best = _with_other_labels(find_header(grid, ours), grid, self.labels)
        if NAME in best.columns:
            return best
        for row in sorted(grid.rows)[: limits.TITLE_ROWS]:
            found = _with_other_labels(_own_header(grid, row, ours), grid, self.labels)
            if NAME in found.columns and len(found.columns) > max(1, len(best.columns)):
                best = found
        return best

    def means_name(self, label: str) -> bool:
        return any(each.header == NAME for each in self.labels.meanings(label))

    def add_units(self, records: list[Record], grid: Grid, header: Header) -> None:
        """Beneath the header 'Length (km)', 1.6 is 1.6 km."""
        for name, at in header.columns.items():
            if unit := unit_in(str(grid.value(header.row, at))):
                for record in records:
                    if record.text(name)[-1:].isdigit():
                        record.cells[name] = f"{record.text(name)} {unit}"


def _own_header(grid: Grid, row: int, headers: list[str]) -> Header:
    header = find_header(Grid({row: grid.rows[row]}), headers)
    texts = {tidy(text): at for at, text in grid.rows[row].items() if isinstance(text, str)}
    return header if header.columns else Header(row, {}, texts)


def _with_other_labels(header: Header, grid: Grid, labels: Labels) -> Header:
    claims = {label: _column_claimed(label, header, grid, labels) for label in header.others}
    claimants = Counter(claims.values())
    found = Header(header.row, {**header.columns}, {})
    for label, at in header.others.items():
        if claims[label] and claimants[claims[label]] == 1:
            found.columns[claims[label]] = at
        else:
            found.others[label] = at
    return found


def _column_claimed(label: str, header: Header, grid: Grid, labels: Labels) -> str:
    for meaning in labels.meanings(label):
        if meaning.header not in header.columns and _holds(meaning, _cells(grid, header, header.others[label]), labels):
            return meaning.header
    return ""


def _cells(grid: Grid, header: Header, at: int) -> Iterator[Value]:
    return (cells[at] for row, cells in grid.rows.items() if row > header.row and not is_blank(cells.get(at)))


def _holds(meaning: Meaning, cells: Iterator[Value], labels: Labels) -> bool:
    """A loose label counts if any cell beneath it suits the column, which must need no catalogue to tell."""
    if meaning.rank is not Rank.LOOSE or meaning.header == NAME:
        return True
    column = labels.columns[meaning.header]
    if column.kind.refers or column.kind.tables:
        return False
    return any(has_sign(meaning.header, tidy(str(cell))) and suits(column, cell, {}) for cell in cells)
