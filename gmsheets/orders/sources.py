"""Tables in .csv and .xlsx files, as people really save them."""

import locale
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import Index, nearest
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column
from gmsheets.core.values import Value, is_blank, quoted
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.csv_file import check_widths, read_csv
from gmsheets.orders.shown import as_shown
from gmsheets.workbook.headers import Header, check_header, find_header, find_sheet
from gmsheets.workbook.layout import MEMORY
from gmsheets.workbook.port import Grid
from gmsheets.workbook.records import check_merges, read_percentages, read_records, refuse_long
from gmsheets.workbook.xlsx.book import MemoryBook

# The more code pages there are to choose from, the worse the choice for a short file.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1251", locale.getencoding()]
CHOICES = "Choices"  # the hidden sheet of a turn sheet that gmsheets wrote
ISSUED_TO = "Issued to"


class Source(NamedTuple):
    records: list[Record]
    labels: dict[str, Value]  # 'Owner' and the like, with the cell to their right, from above the header
    is_from_battle: bool = False  # the file is a workbook of gmsheets' own


class Headers:
    """How a file may head its columns: here, only as gmsheets does."""

    def find(self, grid: Grid, ours: list[str]) -> Header:
        return find_header(grid, ours)

    def means_name(self, label: str) -> bool:
        """Whether it is another label for the column Name."""
        return False

    def add_units(self, records: list[Record], grid: Grid, header: Header) -> None:
        """Gives each cell the unit that its header names."""


OWN_HEADERS = Headers()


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


def read_source(
    path: Path,
    title: str,
    columns: Sequence[Column],
    needed: Sequence[str],
    findings: Findings,
    headers: Headers = OWN_HEADERS,
) -> Source:
    """The table `title` from that file, by value. It must have the `needed` columns, and may lack the others."""
    data = read_file(path, limits.TURN_SHEET_BYTES)
    if is_workbook(path, data):
        return _read_workbook(MemoryBook(path, data), title, columns, needed, findings, headers)
    return read_text_table(path.name, decode(path, data, findings), columns, needed, findings, headers)


def read_text_table(
    name: str, text: str, columns: Sequence[Column], needed: Sequence[str], findings: Findings, headers: Headers
) -> Source:
    grid = read_csv(name, text, needed[-1], headers.means_name)
    header = _sound_header(grid, name, columns, needed, findings, headers)
    if not header:
        return Source([], {})
    check_widths(grid, header.row, name, findings)
    records = read_records(grid, header, name, columns, None).records
    headers.add_units(records, grid, header)
    return Source(records, _labels(grid, header.row))


def _read_workbook(
    book: MemoryBook,
    title: str,
    columns: Sequence[Column],
    needed: Sequence[str],
    findings: Findings,
    headers: Headers,
) -> Source:
    is_from_battle = bool(find_sheet(book, MEMORY))  # where any other column is its GM's own
    sheet = find_sheet(book, title) or _likeliest_sheet(book, [column.header for column in columns])
    name = f"[{book.path.name}]{sheet}"
    refuse_long(book, sheet, name)
    grid = book.read(sheet)
    header = _sound_header(grid, name, columns, needed, findings, OWN_HEADERS if is_from_battle else headers)
    if not header:
        return Source([], {})
    records = read_records(grid, header, sheet, columns, book).records
    for record in records:
        record.origin = record.origin._replace(sheet=name)
    read_percentages(book, sheet, records, columns)
    check_merges(book, sheet, header, records, findings)
    shown = as_shown(book, sheet, header, records, needed, findings)
    labels = _labels(grid, header.row)
    if CHOICES in book.sheets():
        labels |= _labels(book.read(CHOICES, 1, 1), 2)
    by_value = [Record(record.cells, record.origin, is_from_battle=is_from_battle) for record in shown]
    headers.add_units(by_value, grid, header)
    return Source(by_value, labels, is_from_battle)


def _sound_header(
    grid: Grid,
    name: str,
    columns: Sequence[Column],
    needed: Sequence[str],
    findings: Findings,
    headers: Headers,
) -> Header | None:
    ours = [column.header for column in columns]
    header = headers.find(grid, ours)
    known = len(findings.problems)
    check_header(header, grid, name, needed, findings)
    if len(findings.problems) > known:
        return None
    _check_other_columns(grid, header, name, [each for each in ours if each not in header.columns], findings)
    return header


def _check_other_columns(grid: Grid, header: Header, name: str, unused: list[str], findings: Findings) -> None:
    """One that is filled in, and is nearly named after a column of ours, is probably a slip."""
    for text, at in header.others.items():
        if all(is_blank(cells.get(at)) for row, cells in grid.rows.items() if row > header.row):
            continue
        place = Place(name, header.row, at)
        if guess := nearest(text, unused, 80):
            advice = f"Did you mean {quoted(guess)}? If not, give it a name less like that."
            findings.problem(place, f"there is no column {quoted(text)}. {advice}")
        else:
            findings.warn(place, f"gmsheets has no column {quoted(text)}, so it is ignored.")


def _likeliest_sheet(book: MemoryBook, headers: list[str]) -> str:
    scores = {
        sheet: len(find_header(book.read(sheet, 1, limits.TITLE_ROWS), headers).columns) for sheet in book.sheets()
    }
    best = [sheet for sheet, score in scores.items() if score == max(scores.values())]
    if not best or (len(best) > 1 and scores[best[0]] > 1):
        raise Refusal(f"{book.path.name} has {len(best)} sheets that could hold the table. Keep just one.")
    return best[0]


def _labels(grid: Grid, header_row: int) -> dict[str, Value]:
    index = Index(("Battle", "Owner", "Turn", ISSUED_TO))
    labels = {}
    for cells in (cells for row, cells in grid.rows.items() if row < header_row):
        for column, text in cells.items():
            label = index.find(str(text).rstrip(": "))
            if label and column + 1 in cells:
                labels[label] = cells[column + 1]
    return labels
