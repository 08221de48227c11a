"""A cell's XML to its value, and back."""

import io
import re
from datetime import datetime, timedelta
from functools import cached_property

from lxml import etree

from gmsheets.core.values import Broken, Value, as_cell
from gmsheets.workbook.xlsx.package import Element, Package, parse

_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_PERCENT_FORMATS = {9, 10}
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general', re.IGNORECASE)
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class CellCodec:
    def __init__(self, package: Package) -> None:
        self._package, ns = package, package.ns
        self.f, self.v, self._inline, self._text, self._run = (ns + tag for tag in ("f", "v", "is", "t", "r"))
        properties = package.workbook.find(f"{ns}workbookPr")
        from_1904 = properties is not None and properties.get("date1904") in ("1", "true")
        self._epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        self.date_styles: set[str] = set()
        self.percent_styles: set[str] = set()
        self.wrapping_styles: set[str] = set()
        self._struck_styles: set[str] = set()
        self._struck_strings: dict[int, bool] = {}
        for part in package.related(package.workbook_part, "styles"):
            styles = parse(package.read(part))
            struck = [str(at) for at, font in enumerate(styles.iterfind(f"{ns}fonts/*")) if self._is_struck(font)]
            codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind(f"{ns}numFmts/*")}
            for index, style in enumerate(styles.iterfind(f"{ns}cellXfs/{ns}xf")):
                if any(each.get("wrapText") in ("1", "true") for each in style):
                    self.wrapping_styles.add(str(index))
                if style.get("fontId") in struck:
                    self._struck_styles.add(str(index))
                number = style.get("numFmtId", "0")
                code = _LITERALS.sub("", codes.get(number, ""))
                if re.search("[dmyhs]", code, re.IGNORECASE) or (number not in codes and int(number) in _DATE_FORMATS):
                    self.date_styles.add(str(index))
                elif "%" in code or (number not in codes and int(number) in _PERCENT_FORMATS):
                    self.percent_styles.add(str(index))

    @cached_property
    def _shared_strings(self) -> list[str]:
        """Excel keeps the whole Log here, so no tree is built of it."""
        strings: list[str] = []
        for part in self._package.related(self._package.workbook_part, "sharedStrings"):
            xml = io.BytesIO(self._package.read(part))
            for _, string in etree.iterparse(xml, tag=f"{self._package.ns}si", resolve_entities=False):
                if len(string) > 1 or string.find(self._run) is not None:
                    self._note_runs(len(strings), string)
                strings.append(self._string(string))
                string.clear()
        return strings

    def _note_runs(self, number: int, string: Element) -> None:
        runs = self._struck_runs(string)
        if any(runs):
            self._struck_strings[number] = all(runs)

    def _struck_runs(self, string: Element) -> list[bool]:
        runs = (run for run in string.iterchildren(self._run) if (run.findtext(self._text) or "").strip())
        return [any(map(self._is_struck, run)) for run in runs]

    def _is_struck(self, font: Element) -> bool:
        return any(each.get("val", "1") in ("1", "true") for each in font.iterchildren(f"{self._package.ns}strike"))

    def struck_out(self, cell: Element) -> bool | None:
        """True if all of its text is struck out, False if a part is, and None if none is."""
        inline = cell.find(self._inline)
        runs = [] if inline is None else self._struck_runs(inline)
        if any(runs):
            return all(runs)
        is_shared = cell.get("t") == "s" and len(cell) and self._shared_strings
        number = int(cell.findtext(self.v) or 0) if is_shared else -1
        if number in self._struck_strings:
            return self._struck_strings[number]
        return True if cell.get("s") in self._struck_styles else None

    def _string(self, element: Element) -> str:
        """Plain or in runs of rich text, without any phonetic hints."""
        text = ""
        for child in element:
            if child.tag == self._text:
                text += child.text or ""
            elif child.tag == self._run:
                text += child.findtext(self._text) or ""
        return _unescape(text)

    def read(self, cell: Element) -> tuple[Value, Element | None]:
        """The value, and the formula's element if there is one."""
        stored = formula = None
        for child in cell:
            tag = child.tag
            if tag == self.v:
                stored = child.text or ""
            elif tag == self._inline:
                return self._string(child), formula
            elif tag == self.f:
                formula = child
        kind = cell.get("t", "n")
        if kind == "str" and stored is not None:
            return _unescape(stored), formula
        if not stored:
            return (None if formula is None else Broken()), formula
        return self._stored(stored, kind, cell), formula

    def _stored(self, stored: str, kind: str, cell: Element) -> Value:
        if kind == "n":
            number = float(stored)
            if cell.get("s", "0") in self.date_styles and 0 <= number < 2_900_000:
                return self._epoch + timedelta(seconds=round(number * 86_400))
            return as_cell(number)
        if kind == "s":
            return self._shared_strings[int(stored)]
        if kind == "d":
            return datetime.fromisoformat(stored if "-" in stored else f"1900-01-01T{stored}").replace(tzinfo=None)
        return stored in ("1", "true") if kind == "b" else Broken(stored)

    def write(self, cell: Element, value: Value, formula: str = "") -> None:
        """Replace the cell's content and keep its style."""
        del cell[:]
        for attribute in ("t", "cm", "vm"):
            cell.attrib.pop(attribute, "")
        if formula:
            etree.SubElement(cell, self.f).text = formula
        if isinstance(value, datetime):
            dated = cell.get("s", "0") in self.date_styles
            value = (value - self._epoch) / timedelta(days=1) if dated else value.isoformat(" ")
        if isinstance(value, str):
            cell.set("t", "str" if formula else "inlineStr")
            text = etree.SubElement(
                cell if formula else etree.SubElement(cell, self._inline), self.v if formula else self._text
            )
            text.text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
            if value != value.strip():
                text.set(_SPACE, "preserve")
        elif isinstance(value, bool):
            cell.set("t", "b")
            etree.SubElement(cell, self.v).text = str(int(value))
        elif value is not None and str(value):
            if isinstance(value, Broken):
                cell.set("t", "e")
            etree.SubElement(cell, self.v).text = str(value)

    def forget_value(self, cell: Element) -> None:
        for child in cell.findall(self.v) + cell.findall(self._inline):
            cell.remove(child)
        for attribute in ("t", "vm"):
            cell.attrib.pop(attribute, "")


def _unescape(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
