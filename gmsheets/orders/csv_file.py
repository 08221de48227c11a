"""A CSV file's cells, whatever its separator."""

import csv
import io
import re
from collections.abc import Callable

from gmsheets.core import limits
from gmsheets.core.names import Index
from gmsheets.core.problems import Findings, Place, Problem, Refusal
from gmsheets.core.values import is_blank
from gmsheets.workbook.port import Grid
from gmsheets.workbook.records import too_long

_SEPARATORS = ",;\t|"
_LONGEST_HEADER = 5000  # characters


def read_csv(name: str, text: str, keyword: str, means_keyword: Callable[[str], bool] = lambda cell: False) -> Grid:
    """`keyword` is a header that the table must have, unless it has another that means the same."""
    lines = io.StringIO(text, newline="").readlines()
    if _count_filled(lines) > limits.TABLE_ROWS:
        raise too_long(name)
    header = _header_line(lines, Index([keyword], loose=True).find) or _header_line(lines, means_keyword)
    reader = csv.reader(lines, delimiter=_separator(header), skipinitialspace=True)
    grid = Grid()
    start = 1  # the line on which the row that is being read begins
    try:
        for row, cells in enumerate(reader, 1):
            if reader.line_num == len(lines) and _has_open_quote(lines[start - 1 :]):
                raise csv.Error
            start = reader.line_num + 1
            if filled := {at: cell for at, cell in enumerate(cells, 1) if not is_blank(cell)}:
                grid.rows[row] = dict(filled)
    except csv.Error:
        text = "a quotation mark opens a cell and none closes it, or the cell is far too long. Mend that line."
        raise Refusal([Problem(Place(name, start), text)]) from None
    return grid


def _count_filled(lines: list[str]) -> int:
    return sum(1 for line in lines if line.strip(f"{_SEPARATORS}\r\n "))


def _has_open_quote(last_row: list[str]) -> bool:
    """Such a quote has swallowed every line after it."""
    return len(last_row) > 1 and "".join(last_row).count('"') % 2 == 1


def _header_line(lines: list[str], is_keyword: Callable[[str], object]) -> str:
    """The first that has the keyword as a cell."""
    candidates = (line for line in lines[: limits.TITLE_ROWS] if len(line) < _LONGEST_HEADER)
    return next((line for line in candidates if any(map(is_keyword, re.split(f'[{_SEPARATORS}":*]', line)))), "")


def _separator(header: str) -> str:
    outline = re.sub(f"[^{_SEPARATORS}]+", "x", re.sub('"[^"]*"', "", header))
    return csv.Sniffer().sniff(outline, _SEPARATORS).delimiter if outline.strip("x") else ","


def check_widths(grid: Grid, header_row: int, name: str, findings: Findings) -> None:
    """A cell beyond the header means that an unquoted separator has pushed the row along."""
    for row, cells in grid.rows.items():
        if row > header_row and max(cells) > max(grid.rows[header_row]):
            text = (
                "this cell has no header. Give it one or, if the cell before it has a comma, put that cell in quotes."
            )
            findings.problem(Place(name, row, max(cells)), text)
