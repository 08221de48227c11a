"""One worksheet's XML. Rows outside the stretch asked for stay unparsed, so a long Log or History costs little."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from lxml import etree

from gmsheets.core.problems import column_number
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.port import LAST_ROW, Area, Grid
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.package import Element, columns_in, is_on, namespace, parse, serialise
from gmsheets.workbook.xlsx.sheet_xml import SheetXml

# The format fixes the order of these elements.
SHEET_PARTS = (
    *("sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols", "sheetData", "sheetCalcPr", "sheetProtection"),
    *("protectedRanges", "scenarios", "autoFilter", "sortState", "dataConsolidate", "customSheetViews", "mergeCells"),
    *("phoneticPr", "conditionalFormatting", "dataValidations", "hyperlinks", "printOptions"),
    *("pageMargins", "pageSetup"),
)
_STYLED_ROWS_READ = 2000  # beneath the last that holds anything
_column_number = cache(column_number)


class StoredFormula(NamedTuple):
    area: Area  # the cells that it fills: more than one for an array
    formula: Formula
    element: Element


class Worksheet:
    def __init__(self, xml: SheetXml, codec: CellCodec, first: int = 1, last: int = LAST_ROW) -> None:
        self._xml = xml
        self.codec = codec
        self._has_formulas = xml.has_formulas
        self._first = first
        self._last = last_worth_reading(xml, first, last)
        if self._has_formulas:  # a shared formula may be spelt out in any row
            self._first = 1
            self._last = max(self._last, xml.last_row)
        self.root = parse(xml.head + xml.rows(self._first, self._last) + xml.tail)
        self.ns = namespace(self.root)
        self.data = next(self.root.iterchildren(f"{self.ns}sheetData"))
        self.percent_cells: dict[tuple[int, int], bool] = {}
        self.rows = {int(row.get("r", 0)): row for row in self.data.iterchildren(f"{self.ns}row")}

    def cells(self, row: int) -> Iterator[tuple[int, Element]]:
        """Each of the row's cells, after the number of its column."""
        if row not in self.rows:
            return
        column = 0
        for cell in self.rows[row].iterchildren(f"{self.ns}c"):
            address = cell.get("r")
            column = _column_number(address.rstrip("0123456789")) if address else column + 1
            yield column, cell

    def column_spans(self) -> list[Element]:
        return self.root.findall(f"{self.ns}cols/*")

    def column_style(self, column: int) -> str:
        return next((span.get("style", "0") for span in self.column_spans() if column in columns_in(span)), "0")

    def formulas(self) -> Iterator[StoredFormula]:
        if not self._has_formulas:
            return
        shared: dict[str | None, Formula] = {}
        for row, element in self.rows.items():
            if element.find(f"*/{self.codec.formula_tag}") is None:
                continue
            for column, cell in self.cells(row):
                value, source = self.codec.read(cell)
                if source is not None:
                    yield _stored_formula(source, Formula(source.text or "", row, column, value), shared)

    @cached_property
    def percent_columns(self) -> set[int]:
        """The columns that are formatted as percentages from top to bottom."""
        spans = (span for span in self.column_spans() if span.get("style") in self.codec.styles.percentages)
        return {column for span in spans for column in columns_in(span)}

    def grid(self, first: int, last: int) -> Grid:
        """The cells of those rows.

        In the same pass, `percent_cells` learns which are percentages, and which in `percent_columns` are not.
        """
        grid = Grid()
        percent_styles = self.codec.styles.percentages
        for row in (each for each in self.rows if first <= each <= last):
            for column, cell in self.cells(row):
                if len(cell):
                    value, _ = self.codec.read(cell)
                    if value not in (None, ""):
                        grid.rows.setdefault(row, {})[column] = value
                if percent_styles and (cell.get("s") in percent_styles or column in self.percent_columns):
                    self.percent_cells[row, column] = cell.get("s") in percent_styles
        self._add_formulas(grid, first, min(last, max(self.rows, default=0)))
        return grid

    def _add_formulas(self, grid: Grid, first: int, last: int) -> None:
        for area, formula, _ in self.formulas():
            for row in range(max(area.top, first), min(area.bottom, last) + 1):
                for column in range(area.left, area.right + 1):
                    if formula.value == Broken():
                        grid.rows.setdefault(row, {})[column] = formula.value
                    grid.formulas[row, column] = replace(formula, value=grid.value(row, column))

    def struck_out(self, area: Area) -> dict[tuple[int, int], bool]:
        """The area's cells whose text is struck out, and whether all of it is."""
        struck = {}
        for row in (each for each in self.rows if area.top <= each <= area.bottom):
            for column, is_whole in self._struck_in_row(row, range(area.left, area.right + 1)).items():
                if is_whole is not None:
                    struck[row, column] = is_whole
        return struck

    def _struck_in_row(self, row: int, columns: range) -> dict[int, bool | None]:
        """A cell that the file leaves out has the style of its row."""
        states: dict[int, bool | None] = {}
        if is_on(self.rows[row], "customFormat") and self.codec.struck_out(self.rows[row]):
            states = dict.fromkeys(columns, True)
        return states | {column: self.codec.struck_out(cell) for column, cell in self.cells(row) if column in columns}

    def hidden_rows(self) -> set[int]:
        return {number for number, row in self.rows.items() if _is_hidden(row, "ht")}

    def hidden_columns(self) -> set[int]:
        return {column for span in self.column_spans() if _is_hidden(span, "width") for column in columns_in(span)}

    def merged(self) -> list[Area]:
        return [Area.of(merge.get("ref", "A1")) for merge in self.root.iterfind(f"{self.ns}mergeCells/*")]

    def save(self) -> None:
        """Puts it into the package."""
        self.data.text = self.data.text or ""  # so that it has a closing tag
        self._xml.replace(self._first, self._last, serialise(self.root))


def last_worth_reading(xml: SheetXml, first: int, last: int) -> int:
    """Styles alone can fill a sheet to its end."""
    return last if last < LAST_ROW else min(last, max(first, xml.last_row) + _STYLED_ROWS_READ)


def blank_worksheet(ns: str, widths: list[int]) -> bytes:
    root = parse(f'<worksheet xmlns="{ns.strip("{}")}"><dimension ref="A1"/><cols/><sheetData/></worksheet>'.encode())
    spans = next(root.iterchildren(f"{ns}cols"))
    for column, width in enumerate(widths, 1):
        etree.SubElement(spans, f"{ns}col", min=str(column), max=str(column), width=str(width), customWidth="1")
    return serialise(root)


def _stored_formula(element: Element, formula: Formula, shared: dict[str | None, Formula]) -> StoredFormula:
    """`shared` collects the shared formulas, whose text only the first of their cells has."""
    area = Area(formula.row, formula.column, formula.row, formula.column)
    if element.get("t") == "shared":
        first = shared.setdefault(element.get("si"), formula)
        formula = replace(first, value=formula.value)
    elif array := element.get("ref"):
        area = Area.of(array)
        if formula.text:
            formula = replace(formula, text="{" + formula.text + "}")
    return StoredFormula(area, formula, element)


def _is_hidden(element: Element, size: str) -> bool:
    return is_on(element, "hidden") or not float(element.get(size, 1))
