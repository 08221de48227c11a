"""What the sender of a spreadsheet has struck out or hidden."""

from collections.abc import Sequence

from gmsheets.core.problems import Findings
from gmsheets.core.reading import Record
from gmsheets.workbook.headers import Header, find_sheet
from gmsheets.workbook.layout import MEMORY
from gmsheets.workbook.xlsx.book import MemoryBook

STRUCK_OUT = "this is struck out. Delete it if it does not count, or else take the line away."
_REMARKS = ("Note", "Said", "Help")
Struck = dict[tuple[int, int], bool]


def as_shown(
    book: MemoryBook, sheet: str, header: Header, records: list[Record], needed: Sequence[str], findings: Findings
) -> list[Record]:
    """A row that is struck out is withdrawn. One that is hidden may only be filtered, so the GM is asked."""
    if not records:
        return []
    struck = book.struck_out(sheet, header.body(records[-1].origin.row))
    hidden_rows, hidden_columns = book.hidden(sheet)
    if find_sheet(book, MEMORY):  # a battle plays with its folded columns, so they count
        hidden_columns = set()
    shown = [record for record in records if not _is_withdrawn(record, needed, struck)]
    for record in shown:
        if record.origin.row in hidden_rows:
            text = "this row is hidden. Unhide it if it counts, or else delete it."
            findings.problem(record.origin.cell(needed[-1]), text)
        _check_cells(record, struck, hidden_columns, findings)
    return shown


def _is_withdrawn(record: Record, needed: Sequence[str], struck: Struck) -> bool:
    """Whether the cells that say what the row is are struck out from end to end."""
    naming = [record.origin.cell(header) for header in needed if header in record.cells]
    return bool(naming) and all(struck.get((place.row, place.column)) for place in naming)


def _check_cells(record: Record, struck: Struck, hidden_columns: set[int], findings: Findings) -> None:
    """A hidden column is reported once, and is then taken out of the set."""
    for place in (record.origin.cell(header) for header in record.cells if header not in _REMARKS):
        if (place.row, place.column) in struck:
            findings.problem(place, STRUCK_OUT)
        elif place.column in hidden_columns:
            findings.problem(place, "this column is hidden. Unhide it if it counts, or else delete it.")
            hidden_columns.remove(place.column)
