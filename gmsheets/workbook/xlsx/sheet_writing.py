"""Makes one sheet's share of the edits, a few hundred rows at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gmsheets.core.problems import column_letters
from gmsheets.core.values import Broken
from gmsheets.workbook.port import Cells, Edits, Listing
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.dependencies import Site
from gmsheets.workbook.xlsx.package import Package
from gmsheets.workbook.xlsx.patching import write_cells
from gmsheets.workbook.xlsx.sheet_xml import SheetXml
from gmsheets.workbook.xlsx.stretching import stretch_ranges
from gmsheets.workbook.xlsx.worksheet import Worksheet

_ROWS_AT_A_TIME = 200
_ROWS_COPIED_FROM = 2  # new cells take their style from those above


class SheetWriter:
    def __init__(self, package: Package, codec: CellCodec, name: str, xml: SheetXml) -> None:
        self._package = package
        self._codec = codec
        self._name = name
        self._xml = xml

    def write(self, edits: Edits) -> list[Site]:
        """Returns the sheet's other formulas that have a value."""
        if self._xml.has_formulas:
            return self._write_at_once(edits)
        if listing := edits.listings.get(self._name):
            self._write_listing(listing, edits)
        for cells in _in_batches(edits.cells.get(self._name, {})):
            self._write_cells(cells, edits)
        return []

    def _write_at_once(self, edits: Edits) -> list[Site]:
        """A formula may be shared by, or fill, any rows of its sheet."""
        cells = edits.cells_on(self._name)
        sheet = self._write_cells(cells, edits) if cells else Worksheet(self._xml, self._codec, 1, 1)
        return [
            Site(self._name, area, formula)
            for area, formula, _ in sheet.formulas()
            if (area.top, area.left) not in cells and formula.value != Broken()
        ]

    def _write_listing(self, listing: Listing, edits: Edits) -> None:
        for rows in _divided(listing.filled):
            self._write_cells(listing.cells(rows), edits)
        if listing.emptied and not self._drop_if_untouched(listing.emptied, listing.columns):
            for rows in _divided(listing.emptied):
                self._write_cells(listing.cells(rows), edits)

    def _drop_if_untouched(self, rows: range, columns: list[int]) -> bool:
        """Rows that are just as gmsheets wrote them hold nothing of the GM's, so they need not be parsed."""
        xml = self._xml
        sheet = Worksheet(xml, self._codec, 1, 1)
        untouched = _rows_as_written({column: sheet.column_style(column) for column in columns})
        stretches = xml.stretches(rows.start, rows.stop - 1)
        if not all(untouched.fullmatch(xml.rows(each.start, each.stop - 1)) for each in stretches):
            return False
        xml.replace(rows.start, rows.stop - 1, xml.head + xml.tail)
        return True

    def _write_cells(self, cells: Cells, edits: Edits) -> Worksheet:
        rows = {row for row, _ in cells}
        sheet = Worksheet(self._xml, self._codec, min(rows) - _ROWS_COPIED_FROM, max(rows))
        if write_cells(sheet, self._name, cells):
            self._package.drop_calculation_chain()
        if growth := edits.growth.get(self._name):
            stretch_ranges(self._package, self._package.worksheets[self._name], sheet, growth)
        for row in sheet.rows.keys() & edits.new_rows.get(self._name, []):
            sheet.rows[row].attrib.pop("hidden", "")
        sheet.save()
        return sheet


def _divided(rows: range) -> Iterator[range]:
    return (range(top, min(top + _ROWS_AT_A_TIME, rows.stop)) for top in rows[::_ROWS_AT_A_TIME])


def _in_batches(cells: Cells) -> Iterator[Cells]:
    """From the top down."""
    spots = defaultdict(list)
    for spot in cells:
        row, _ = spot
        spots[row // _ROWS_AT_A_TIME].append(spot)
    for batch in sorted(spots):
        yield {spot: cells[spot] for spot in spots[batch]}


def _rows_as_written(styles: dict[int, str]) -> re.Pattern[bytes]:
    """Matches rows that have cells only in those columns, and only with those styles."""
    number = "><v>[^<]*</v></c>"
    text = ' t="inlineStr"><is><t[^>]*>[^<]*</t></is></c>'
    cells = "".join(
        f'(?:<c r="{column_letters(column)}[0-9]+" s="{re.escape(style)}"(?:{number}|{text}|/>))?+'
        for column, style in sorted(styles.items())
    )
    return re.compile(f'(?:<row r="[0-9]+"(?: ht="[0-9.]+")?>{cells}</row>)*+'.encode())
