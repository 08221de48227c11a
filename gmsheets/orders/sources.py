"""Tables in .csv and .xlsx files, as people really save them."""

import csv
import io
import locale
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import Index, nearest
from gmsheets.core.problems import Findings, Place, Problem, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column
from gmsheets.core.values import Value, is_blank, quoted
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.shown import as_shown
from gmsheets.workbook.headers import check_header, find_header, find_sheet
from gmsheets.workbook.layout import MEMORY
from gmsheets.workbook.port import Grid
from gmsheets.workbook.records import check_merges, read_percentages, read_records, refuse_long, too_long
from gmsheets.workbook.xlsx.book import MemoryBook

# The more code pages there are to choose from, the worse the choice for a short file.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1251", locale.getencoding()]
CHOICES = "Choices"  # the hidden sheet of a turn sheet that gmsheets wrote
ISSUED_TO = "Issued to"
_SEPARATORS = ",;\t|"


class Source(NamedTuple):
    records: list[Record]
    labels: dict[str, Value]  # 'Owner' and the like, with the cell to their right, from above the header
    is_from_battle: bool = False  # the file is a workbook of gmsheets' own


def is_workbook(path: Path, data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or path.suffix.lower() in (".xlsx", ".xlsm")


def decode(path: Path, data: bytes, findings: Findings) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None or path.suffix.lower() in (".xls", ".ods"):
        raise Refusal(f"{path.name} is not text that gmsheets can read. Save it as 'CSV UTF-8' or as .xlsx.")
    text = data.decode(encoding, errors="replace")
    if not encoding.lower().startswith("utf") and (word := re.search(r"\w{0,20}[^\0-\x7f]\w*", text)):
        advice = f"If {quoted(word[0])} is not what it says, save it as 'CSV UTF-8'."
        findings.warn(Place(path.name), f"it was read in the code page {encoding}. {advice}")
    return text


def read_source(path: Path, title: str, columns: Sequence[Column], needed: Sequence[str], findings: Findings) -> Source:
    """The table `title` from that file, by value. It must have the `needed` columns, and may lack the others."""
    data, headers = read_file(path, limits.TURN_SHEET_BYTES), [column.header for column in columns]
    book, sheet, name = None, "", path.name
    if is_workbook(path, data):
        book = MemoryBook(path, data)
        sheet = find_sheet(book, title) or _likeliest_sheet(book, headers)
        name = f"[{path.name}]{sheet}"
        refuse_long(book, sheet, name)
        grid = book.read(sheet)
    else:
        grid = _read_csv(name, decode(path, data, findings), needed[-1])
    header, known = find_header(grid, headers), len(findings.problems)
    check_header(header, grid, name, needed, findings)
    if len(findings.problems) > known:
        return Source([], {})
    records = read_records(grid, header, sheet, columns, book).records
    for record in records:
        record.origin = record.origin._replace(sheet=name)
    if book:
        read_percentages(book, sheet, records, columns)
        check_merges(book, sheet, header, records, findings)
        records = as_shown(book, sheet, header, records, needed, findings)
    else:
        _check_widths(grid, header.row, name, findings)
    unused = [each for each in headers if each not in header.columns]
    for text, at in header.others.items():
        if any(not is_blank(cells.get(at)) for row, cells in grid.rows.items() if row > header.row):
            if guess := nearest(text, unused, 80):
                advice = f"Did you mean {quoted(guess)}? If not, give it a name less like that."
                findings.problem(Place(name, header.row, at), f"there is no column {quoted(text)}. {advice}")
            else:
                findings.warn(Place(name, header.row, at), f"gmsheets has no column {quoted(text)}, so it is ignored.")
    by_value = [Record(record.cells, record.origin) for record in records]
    labels = _labels(grid, header.row)
    if book and CHOICES in book.sheets():
        labels |= _labels(book.read(CHOICES, 1, 1), 2)
    return Source(by_value, labels, is_from_battle=bool(book and find_sheet(book, MEMORY)))


def _likeliest_sheet(book: MemoryBook, headers: list[str]) -> str:
    scores = {
        sheet: len(find_header(book.read(sheet, 1, limits.TITLE_ROWS), headers).columns) for sheet in book.sheets()
    }
    best = [sheet for sheet, score in scores.items() if score == max(scores.values())]
    if not best or (len(best) > 1 and scores[best[0]] > 1):
        raise Refusal(f"{book.path.name} has {len(best)} sheets that could hold the table. Keep just one.")
    return best[0]


def _read_csv(name: str, text: str, keyword: str) -> Grid:
    """The separator is that of the header, which is the first line with the `keyword` as a cell."""
    lines = io.StringIO(text, newline="").readlines()
    if sum(1 for line in lines if line.strip(f"{_SEPARATORS}\r\n ")) > limits.TABLE_ROWS:
        raise too_long(name)
    index = Index([keyword], loose=True)
    candidates = (line for line in lines[: limits.TITLE_ROWS] if len(line) < 5000)
    header = next((line for line in candidates if any(map(index.find, re.split(f'[{_SEPARATORS}":*]', line)))), "")
    header = re.sub(f"[^{_SEPARATORS}]+", "x", re.sub('"[^"]*"', "", header))
    separator = csv.Sniffer().sniff(header, _SEPARATORS).delimiter if header.strip("x") else ","
    grid, reader = Grid(), csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        start = 1
        for row, cells in enumerate(reader, 1):
            if reader.line_num == len(lines) and "".join(lines[start - 1 :]).count('"') % 2 and reader.line_num > start:
                raise csv.Error
            start = reader.line_num + 1
            if filled := {at: cell for at, cell in enumerate(cells, 1) if not is_blank(cell)}:
                grid.rows[row] = dict(filled)
    except csv.Error:
        text = "a quotation mark opens a cell and none closes it, or the cell is far too long. Mend that line."
        raise Refusal([Problem(Place(name, start), text)]) from None
    return grid


def _check_widths(grid: Grid, header_row: int, name: str, findings: Findings) -> None:
    """A cell beyond the header means that an unquoted separator has pushed the row along."""
    for row, cells in grid.rows.items():
        if row > header_row and max(cells) > max(grid.rows[header_row]):
            text = (
                "this cell has no header. Give it one or, if the cell before it has a comma, put that cell in quotes."
            )
            findings.problem(Place(name, row, max(cells)), text)


def _labels(grid: Grid, header_row: int) -> dict[str, Value]:
    index = Index(("Battle", "Owner", "Turn", ISSUED_TO))
    return {
        label: cells[at + 1]
        for row, cells in grid.rows.items()
        for at, text in (cells.items() if row < header_row else ())
        if (label := index.find(str(text).rstrip(": "))) and at + 1 in cells
    }
