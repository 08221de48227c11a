"""Changes how a worksheet looks: widths, styles, prompts and colours. No value is touched."""

import copy
from collections.abc import Mapping, Sequence

from lxml import etree

from gmsheets.workbook.port import LAST_ROW, Area
from gmsheets.workbook.xlsx.cells import CellCodec
from gmsheets.workbook.xlsx.package import Element, Package, columns_in, is_on, parse, serialise
from gmsheets.workbook.xlsx.row_finder import RowFinder
from gmsheets.workbook.xlsx.worksheet import Worksheet

# The format fixes the order of these elements.
_SHEET_PARTS = (
    *("sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols", "sheetData", "sheetCalcPr", "sheetProtection"),
    *("protectedRanges", "scenarios", "autoFilter", "sortState", "dataConsolidate", "customSheetViews", "mergeCells"),
    *("phoneticPr", "conditionalFormatting", "dataValidations"),
)
_STYLE_PARTS = ("numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs")
_BUILT_IN_FORMATS = {"General": "0", "0": "1", "@": "49"}


class Dresser:
    def __init__(self, package: Package, name: str) -> None:
        self.package = package
        self.name = name
        self.part = package.worksheets[name]
        self.sheet = Worksheet(RowFinder(package.read(self.part)), CellCodec(package))
        self.root = self.sheet.root
        self.ns = self.sheet.ns

    def save(self) -> None:
        self.package.replace(self.part, self.sheet.to_bytes())

    def has_validation(self, row: int, column: int) -> bool:
        cell = Area(row, column, row, column)
        validations = self.root.iterfind(f"{self.ns}dataValidations/*")
        references = (reference for each in validations for reference in each.get("sqref", "").split())
        return any(Area.of(reference).overlaps(cell) for reference in references)

    def add_prompt(self, row: int, column: int, title: str, text: str) -> None:
        validations = self._part_of(self.root, "dataValidations", _SHEET_PARTS)
        attributes = {"allowBlank": "1", "showInputMessage": "1", "promptTitle": title, "prompt": text}
        etree.SubElement(validations, f"{self.ns}dataValidation", attributes, sqref=str(Area(row, column, row, column)))
        validations.set("count", str(len(validations)))

    def copy_cell_style(self, row: int, source: int, column: int) -> None:
        cells = dict(self.sheet.cells(row))
        cells[column].set("s", cells[source].get("s", "0"))

    def copy_column_style(self, source: int, column: int, width: float, top: int) -> None:
        """A width or a style that the GM has set stays. Cells from row `top` down take the style too."""
        style = self._span_of(source).get("style", "0")
        span = self._span_of(column)
        if not is_on(span, "customWidth"):
            span.set("width", str(width))
            span.set("customWidth", "1")
        if span.get("style", "0") == "0":
            self._restyle(span, column, top, style)

    def reformat(self, column: int, top: int, old_format: str, new_format: str) -> None:
        """Change the column's number format from row `top` down, if it is the old one. Any other stays."""
        part = self.package.related(self.package.workbook_part, "styles")[0]
        styles = parse(self.package.read(part))
        formats = self._part_of(styles, "cellXfs", _STYLE_PARTS)
        span = self._span_of(column)
        style = formats[int(span.get("style", "0"))]
        if _code_of(styles, style.get("numFmtId", "0")) != old_format:
            return
        changed = copy.copy(style)
        changed.set("numFmtId", _BUILT_IN_FORMATS[new_format])
        changed.set("applyNumberFormat", "1")
        formats.append(changed)
        formats.set("count", str(len(formats)))
        self.package.replace(part, serialise(styles))
        self._restyle(span, column, top, str(len(formats) - 1))

    def _restyle(self, span: Element, column: int, top: int, style: str) -> None:
        """Give the style to the column, and to its cells from row `top` down that had its old one."""
        old = span.get("style", "0")
        span.set("style", style)
        for row in self.sheet.rows:
            cell = dict(self.sheet.cells(row)).get(column)
            if row >= top and cell is not None and cell.get("s", "0") == old:
                cell.set("s", style)

    def _span_of(self, column: int) -> Element:
        """The element that describes this column and no other."""
        spans = self._part_of(self.root, "cols", _SHEET_PARTS)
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
        rule = etree.SubElement(block, f"{self.ns}cfRule", type="expression", dxfId=self._add_look(colours))
        rule.set("priority", str(max(priorities, default=0) + 1))
        etree.SubElement(rule, f"{self.ns}formula").text = condition
        self._insert(self.root, block, _SHEET_PARTS)

    def _add_look(self, colours: Mapping[str, str]) -> str:
        part = self.package.related(self.package.workbook_part, "styles")[0]
        styles = parse(self.package.read(part))
        looks = self._part_of(styles, "dxfs", _STYLE_PARTS)
        look = etree.SubElement(looks, f"{self.ns}dxf")
        font = etree.SubElement(look, f"{self.ns}font")
        etree.SubElement(font, f"{self.ns}color", rgb=colours["font_color"].replace("#", "FF"))
        fill = etree.SubElement(etree.SubElement(look, f"{self.ns}fill"), f"{self.ns}patternFill")
        etree.SubElement(fill, f"{self.ns}bgColor", rgb=colours["bg_color"].replace("#", "FF"))
        looks.set("count", str(len(looks)))
        self.package.replace(part, serialise(styles))
        return str(len(looks) - 1)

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

    def _part_of(self, parent: Element, tag: str, order: Sequence[str]) -> Element:
        """The child with that tag, which is added in its proper place if it is missing."""
        element = parent.find(self.ns + tag)
        if element is None:
            element = etree.Element(self.ns + tag)
            self._insert(parent, element, order)
        return element

    def _insert(self, parent: Element, element: Element, order: Sequence[str]) -> None:
        earlier = order[: order.index(etree.QName(element).localname) + 1]
        before = list(parent.iterchildren(*(self.ns + tag for tag in earlier)))
        parent.insert(parent.index(before[-1]) + 1 if before else 0, element)


def _code_of(styles: Element, number: str) -> str:
    """LibreOffice gives even General a number of its own."""
    codes = {its_number: code for code, its_number in _BUILT_IN_FORMATS.items()}
    codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    return codes.get(number, "")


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
