"""Changes how a worksheet looks: widths, styles, prompts and colours. No value is touched."""

import copy
from collections.abc import Mapping
from functools import cached_property

from lxml import etree

from gmsheets.workbook.port import LAST_ROW, Area
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.package import (
    Element,
    Package,
    columns_in,
    insert_in_order,
    is_on,
    parse,
    part_of,
    serialise,
)
from gmsheets.workbook.xlsx.sheet_xml import SheetXml
from gmsheets.workbook.xlsx.style_sheet import StyleSheet
from gmsheets.workbook.xlsx.validations import Validations
from gmsheets.workbook.xlsx.worksheet import SHEET_PARTS, Worksheet


class Dresser:
    def __init__(self, package: Package, name: str) -> None:
        self.package = package
        self.name = name
        self.part = package.worksheets[name]
        self.sheet = Worksheet(SheetXml(package.archive, self.part), CellCodec(package))
        self.root = self.sheet.root
        self.ns = self.sheet.ns
        self.validations = Validations(self.root)

    def save(self) -> None:
        self.sheet.save()

    @cached_property
    def styles(self) -> StyleSheet:
        return StyleSheet(self.package)

    def cells_in(self, column: int) -> dict[int, Element]:
        """By row."""
        return {row: cell for row in self.sheet.rows for at, cell in self.sheet.cells(row) if at == column}

    def copy_cell_style(self, source: tuple[int, int], target: tuple[int, int]) -> None:
        """Each is a row and a column. Both rows must have something in them."""
        self._cell(*target).set("s", self._cell(*source).get("s", "0"))

    def _cell(self, row: int, column: int) -> Element:
        """An empty cell that the file leaves out is added."""
        cells = dict(self.sheet.cells(row))
        if column not in cells:
            cells[column] = etree.Element(f"{self.ns}c", r=str(Area(row, column, row, column)))
            self.sheet.rows[row].insert(sum(at < column for at in cells), cells[column])
            self.sheet.rows[row].attrib.pop("spans", "")
        return cells[column]

    def set_height(self, row: int, height: float) -> None:
        self.sheet.rows[row].set("ht", str(height))
        self.sheet.rows[row].set("customHeight", "1")

    def set_width(self, column: int, width: float) -> None:
        """A width that the GM has set stays."""
        span = self.span_of(column)
        if not is_on(span, "customWidth"):
            span.set("width", str(width))
            span.set("customWidth", "1")

    def copy_column_style(self, source: int, column: int, top: int) -> None:
        """A style that the GM has set stays. Cells from row `top` down take the style too."""
        style = self.span_of(source).get("style", "0")
        if self.span_of(column).get("style", "0") == "0":
            self._restyle(column, top, style)

    def reformat(self, column: int, top: int, old_format: str, new_format: str) -> None:
        """Change the column's number format from row `top` down, if it is the old one. Any other stays."""
        style = self.span_of(column).get("style", "0")
        if self.styles.number_format(style) == old_format:
            self._restyle(column, top, self.styles.with_number_format(style, new_format))

    def _restyle(self, column: int, top: int, style: str) -> None:
        """Give the style to the column, and to its cells from row `top` down that had its old one."""
        span = self.span_of(column)
        old = span.get("style", "0")
        span.set("style", style)
        for row, cell in self.cells_in(column).items():
            if row >= top and cell.get("s", "0") == old:
                cell.set("s", style)

    def span_of(self, column: int) -> Element:
        """The element that describes this column and no other."""
        spans = part_of(self.root, "cols", SHEET_PARTS)
        for span in spans:
            columns = columns_in(span)
            if column in columns:
                if columns[0] < column:
                    span.addprevious(_spanning(copy.copy(span), columns[0], column - 1))
                if column < columns[-1]:
                    span.addnext(_spanning(copy.copy(span), column + 1, columns[-1]))
                return _spanning(span, column, column)
        span = _spanning(etree.Element(f"{self.ns}col", width="9"), column, column)
        spans.insert(sum(int(each.get("max", 0)) < column for each in spans), span)
        return span

    def colour_rows(self, top: int, columns: range, condition: str, colours: Mapping[str, str]) -> None:
        """Add a conditional format, after the existing ones. `condition` is its formula for the row `top`."""
        priorities = [int(rule.get("priority", 0)) for rule in self.root.iter("{*}cfRule")]
        area = Area(top, columns[0], LAST_ROW, columns[-1])
        block = etree.Element(f"{self.ns}conditionalFormatting", sqref=str(area))
        rule = etree.SubElement(block, f"{self.ns}cfRule", type="expression", dxfId=self.styles.add_colours(colours))
        rule.set("priority", str(max(priorities, default=0) + 1))
        etree.SubElement(rule, f"{self.ns}formula").text = condition
        insert_in_order(self.root, block, SHEET_PARTS)

    def widen_filter(self, row: int, column: int, header: str) -> None:
        """A filter or an Excel table that ends just before the new column takes it in, so that sorting moves it."""
        for element in self.root.iterchildren(f"{self.ns}autoFilter"):
            _widen(element, row, column)
        for part in self.package.related(self.part, "table"):
            table = parse(self.package.read(part))
            if not _widen(table, row, column):
                continue
            for element in table.iterchildren(f"{self.ns}autoFilter"):
                _widen(element, row, column)
            columns = next(table.iterchildren(f"{self.ns}tableColumns"))
            number = max(int(each.get("id", 0)) for each in columns) + 1
            etree.SubElement(columns, f"{self.ns}tableColumn", id=str(number), name=header)
            columns.set("count", str(len(columns)))
            self.package.replace(part, serialise(table))


def _spanning(span: Element, first: int, last: int) -> Element:
    span.set("min", str(first))
    span.set("max", str(last))
    return span


def _widen(element: Element, row: int, column: int) -> bool:
    """Add the column to its range, if that starts in `row` and ends just before it. Returns whether it did."""
    area = Area.of(element.get("ref", "A1"))
    ends_before = area.top == row and area.right == column - 1
    if ends_before:
        element.set("ref", str(area._replace(right=column)))
    return ends_before
