"""Tells stat sheets from a table that has a header row."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.tables import Table
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.csv_file import read_csv
from gmsheets.orders.fleets.headers import LabelledHeaders
from gmsheets.orders.fleets.labels import Labels
from gmsheets.orders.fleets.lines import read_lines
from gmsheets.orders.fleets.stat_sheet import StatSheet, too_long
from gmsheets.orders.fleets.vocabulary import NAME
from gmsheets.orders.sources import decode, is_workbook
from gmsheets.workbook.headers import Header

_ENOUGH_TO_TELL = 64_000  # bytes or characters


def stat_sheet_in(path: Path, table: Table[Any] | None, findings: Findings) -> StatSheet | None:
    """None if the file is to be read as a table."""
    if not table or table.columns[0].header != NAME or path.suffix.lower() in (".csv", ".tsv"):
        return None
    data = read_file(path, limits.TURN_SHEET_BYTES)
    if is_workbook(path, data):
        return None
    start = decode(path, data[:_ENOUGH_TO_TELL], Findings())
    if is_table(start, table) or not _has_stats(start, table):
        return None
    if len(data) > 4 * limits.POST_BYTES:  # no character takes more
        raise too_long(path.name)
    return StatSheet(path.name, table.title, decode(path, data, findings))


def is_table(text: str, table: Table[Any]) -> bool:
    """Whether one of its first rows has the header Name and another."""
    filled = [line for line in text[:_ENOUGH_TO_TELL].splitlines() if re.search(r"\w", line)]
    headers = LabelledHeaders(table)
    with suppress(Refusal):
        grid = read_csv("", "\n".join(filled[: limits.TITLE_ROWS]), NAME, headers.means_name)
        header = headers.find(grid, [column.header for column in table.columns])
        return NAME in header.columns and len(header.columns) > 1 and not _has_values(header)
    return False


def _has_values(header: Header) -> bool:
    """As a row of a stat sheet does: | Name | Avenger | Length | 1,200 |."""
    is_in_pairs = all(at + 1 not in header.columns.values() for at in header.columns.values())
    return is_in_pairs and any(text[0].isdigit() for text in header.others)


def _has_stats(text: str, table: Table[Any]) -> bool:
    labels = Labels(table)
    return any(labels.header_of(line.label) not in ("", NAME) for line in read_lines(text, labels))
