"""Gathers edited cells into as few blocks as can safely be written."""

from collections import defaultdict
from collections.abc import Iterator

from gmsheets.core.values import Broken
from gmsheets.workbook.port import Cells, Content, Grid


def stretches(cells: Cells, grid: Grid) -> Iterator[tuple[int, int, list[Content]]]:
    """Each column from its first edit to its last, broken only around formulas and errors that are to stay."""
    edited = defaultdict(list)
    for row, column in sorted(cells):
        edited[column].append(row)
    for column, rows in edited.items():
        top = rows[0]
        contents: list[Content] = []
        for row in rows:
            between = range(top + len(contents), row)
            if all(_can_be_rewritten(grid, each, column) for each in between):
                contents += [grid.value(each, column) for each in between]
            else:
                yield column, top, contents
                top = row
                contents = []
            contents.append(cells[row, column])
        yield column, top, contents


def _can_be_rewritten(grid: Grid, row: int, column: int) -> bool:
    return (row, column) not in grid.formulas and not isinstance(grid.value(row, column), Broken)
