"""One worksheet's XML. Rows outside the stretch asked for stay unparsed, so a long Log or History costs little."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from gmsheets.core.problems import column_number
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.port import LAST_ROW, Area, Grid
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.package import Element, namespace, parse, serialise

_SHEET_DATA = re.compile(rb"<(\w+:|)sheetData\b[^>]*>")
_ROW_NUMBER = re.compile(rb"""[^>]*?\sr=["'](\d+)""")
_STYLED_ROWS_READ = 2000  # beneath the last that holds anything
_column_number = cache(column_number)


class RowFinder:
    """Finds rows in the raw bytes by bisection. `numbered` is false where that cannot be done."""

    def __init__(self, xml: bytes) -> None:
        self.xml, match = xml, _SHEET_DATA.search(xml)
        prefix = match[1] if match else b""
        self._tag = re.compile(rb"<%brow[\s>/]" % prefix)
        self.start, self.end = match.end() if match else 0, xml.rfind(b"</%bsheetData>" % prefix)
        last = _ROW_NUMBER.match(xml, max(0, xml.rfind(b"<%brow" % prefix, self.start, self.end)))
        self.numbered = self.end > 0 and bool(last)
        ends = (xml.rfind(b"<%b%b" % (prefix, tag), self.start, self.end) for tag in (b"v>", b"v ", b"is>", b"f"))
        filled = _ROW_NUMBER.match(xml, max(0, xml.rfind(b"<%brow" % prefix, self.start, max(self.start, *ends))))
        self.last_row = int(filled[1]) if filled and self.numbered else 0  # that holds anything, and is not just styled
        self.has_formulas = not match or bool(re.search(rb"<%bf[\s>/]" % prefix, xml))

    def offset(self, row: int) -> int:
        """Where the first row with at least this number begins."""
        low, high, found = self.start, self.end, self.end
        while low < high:
            middle = (low + high) // 2
            tag = self._tag.search(self.xml, middle, self.end)
            number = tag and _ROW_NUMBER.match(self.xml, tag.start())
            if tag and (not number or int(number[1]) < row):
                low = tag.end()
            else:
                high, found = middle, tag.start() if tag else found
        return found


class Worksheet:
    def __init__(self, finder: RowFinder, codec: CellCodec, first: int = 1, last: int = LAST_ROW) -> None:
        xml, self.codec, self._has_formulas = finder.xml, codec, finder.has_formulas
        self._above = self._below = memoryview(b"")
        if finder.numbered:
            last = min(last, max(first, finder.last_row) + _STYLED_ROWS_READ) if last == LAST_ROW else last
            if finder.has_formulas:  # a shared formula may be spelt out in any row
                first = 1
                last = max(last, finder.last_row)
            top = finder.offset(first)
            bottom = finder.offset(last + 1)
            self._above, self._below = memoryview(xml)[finder.start : top], memoryview(xml)[bottom : finder.end]
            xml = xml[: finder.start] + xml[top:bottom] + xml[finder.end :]
        self.root = parse(xml)
        self.ns = namespace(self.root)
        self.data = next(self.root.iterchildren(f"{self.ns}sheetData"))
        self.rows: dict[int, Element] = {}
        number = 0
        for row in self.data.iterchildren(f"{self.ns}row"):
            number = int(row.get("r") or number + 1)
            self.rows[number] = row

    def cells(self, row: int) -> Iterator[tuple[int, Element]]:
        column = 0
        for cell in self.rows[row].iterchildren(f"{self.ns}c") if row in self.rows else ():
            address = cell.get("r")
            column = _column_number(address.rstrip("0123456789")) if address else column + 1
            yield column, cell

    def formulas(self) -> Iterator[tuple[Area, Formula, Element]]:
        """Each formula with its element, and the cells that it fills: more than one for an array."""
        shared: dict[str | None, Formula] = {}
        for row, element in self.rows.items() if self._has_formulas else ():
            if element.find(f"*/{self.codec.f}") is None:
                continue
            for column, cell in self.cells(row):
                value, source = self.codec.read(cell)
                if source is None:
                    continue
                formula, area = Formula(source.text or "", row, column, value), Area(row, column, row, column)
                if source.get("t") == "shared":
                    formula = replace(shared.setdefault(source.get("si"), formula), value=value)
                elif reference := source.get("ref"):
                    formula, area = replace(formula, text=formula.text and f"{{{formula.text}}}"), Area.of(reference)
                yield area, formula, source

    def grid(self, first: int, last: int) -> tuple[Grid, dict[tuple[int, int], bool]]:
        """The cells of those rows, and whether each is formatted as a percentage. Row 0 is for whole columns."""
        grid, percentages = Grid(), dict[tuple[int, int], bool]()
        read, percent_styles = self.codec.read, self.codec.percent_styles
        for span in self.root.iterfind(f"{self.ns}cols/*"):
            if span.get("style") in percent_styles:
                percentages |= {
                    (0, column): True for column in range(int(span.get("min", 0)), int(span.get("max", 0)) + 1)
                }
        for row in self.rows:
            for column, cell in self.cells(row) if first <= row <= last else ():
                if len(cell) and (value := read(cell)[0]) not in (None, ""):
                    grid.rows.setdefault(row, {})[column] = value
                if percent_styles and (cell.get("s") in percent_styles or (0, column) in percentages):
                    percentages[row, column] = cell.get("s") in percent_styles
        for area, formula, _ in self.formulas():
            for row in range(max(area.top, first), min(area.bottom, last, max(self.rows)) + 1):
                for column in range(area.left, area.right + 1):
                    if formula.value == Broken():
                        grid.rows.setdefault(row, {})[column] = formula.value
                    grid.formulas[row, column] = replace(formula, value=grid.value(row, column))
        return grid, percentages

    def struck_out(self, area: Area) -> dict[tuple[int, int], bool]:
        rows = (row for row in self.rows if area.top <= row <= area.bottom)
        cells = {(row, at): cell for row in rows for at, cell in self.cells(row) if area.left <= at <= area.right}
        states = {spot: self.codec.struck_out(cell) for spot, cell in cells.items()}
        for row in (each for each in self.rows if area.top <= each <= area.bottom):
            if self.rows[row].get("customFormat") in ("1", "true") and self.codec.struck_out(self.rows[row]):
                states = {(row, at): True for at in range(area.left, area.right + 1)} | states
        return {spot: is_whole for spot, is_whole in states.items() if is_whole is not None}

    def hidden_rows(self) -> set[int]:
        return {number for number, row in self.rows.items() if _is_hidden(row, "ht")}

    def hidden_columns(self) -> set[int]:
        spans = (span for span in self.root.iterfind(f"{self.ns}cols/*") if _is_hidden(span, "width"))
        return {at for span in spans for at in range(int(span.get("min", 0)), int(span.get("max", 0)) + 1)}

    def merged(self) -> list[Area]:
        return [Area.of(merge.get("ref", "A1")) for merge in self.root.iterfind(f"{self.ns}mergeCells/*")]

    def to_bytes(self) -> bytes:
        self.data.text = self.data.text or ""  # so that it has a closing tag
        finder = RowFinder(serialise(self.root))
        xml, start, end = memoryview(finder.xml), finder.start, finder.end
        return b"".join((xml[:start], self._above, xml[start:end], self._below, xml[end:]))


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or not float(element.get(size, 1))
