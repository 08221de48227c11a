"""What the sender of a spreadsheet has struck out or hidden."""

from collections.abc import Sequence

from gmsheets.core.problems import Findings
from gmsheets.core.reading import Record
from gmsheets.workbook.headers import Header
from gmsheets.workbook.xlsx.book import MemoryBook

STRUCK_OUT = "this is struck out. Delete it if it does not count, or else take the line away."
_REMARKS = ("Note", "Said", "Help")


def as_shown(
    book: MemoryBook, sheet: str, header: Header, records: list[Record], needed: Sequence[str], findings: Findings
) -> list[Record]:
    """A row that is struck out is withdrawn. One that is hidden may only be filtered, so the GM is asked."""
    if not records:
        return []
    struck = book.struck_out(sheet, header.body(records[-1].origin.row))
    hidden_rows, hidden_columns = book.hidden(sheet)
    shown = []
    for record in records:
        places = {name: record.origin.cell(name) for name in record.cells if name not in _REMARKS}
        naming = [places[name] for name in needed if name in places]
        if naming and all(struck.get((place.row, place.column)) for place in naming):
            continue
        shown.append(record)
        if record.origin.row in hidden_rows:
            text = "this row is hidden. Unhide it if it counts, or else delete it."
            findings.problem(record.origin.cell(needed[-1]), text)
        for place in places.values():
            if (place.row, place.column) in struck:
                findings.problem(place, STRUCK_OUT)
            elif place.column in hidden_columns:
                findings.problem(place, "this column is hidden. Unhide it if it counts, or else delete it.")
                hidden_columns.remove(place.column)
    return shown
