"""A cell's XML to its value, and back."""

import re
from datetime import datetime
from functools import cached_property

from lxml import etree

from gmsheets.core.values import Broken, Value, as_cell
from gmsheets.workbook.xlsx import dates
from gmsheets.workbook.xlsx.package import Element, Package
from gmsheets.workbook.xlsx.styles import CellStyles

# openpyxl's escape() misses some control characters, and text that looks like an escape.
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class CellCodec:
    def __init__(self, package: Package) -> None:
        self._package = package
        self.formula_tag = f"{package.ns}f"
        self._value_tag = f"{package.ns}v"
        self._inline_tag = f"{package.ns}is"
        self._text_tag = f"{package.ns}t"
        self._run_tag = f"{package.ns}r"
        self._epoch = dates.epoch_of(package)
        self.styles = CellStyles(package)
        self._struck_strings: dict[int, bool] = {}  # whether all of each is struck out, or only a part

    @cached_property
    def _shared_strings(self) -> list[str]:
        """Excel keeps the whole Log here, so no tree is built of it."""
        strings: list[str] = []
        for part in self._package.related(self._package.workbook_part, "sharedStrings"):
            with self._package.archive.open(part) as xml:
                for _, string in etree.iterparse(xml, tag=f"{self._package.ns}si", resolve_entities=False):
                    if len(string) > 1 or string.find(self._run_tag) is not None:
                        self._note_runs(len(strings), string)
                    strings.append(self._string(string))
                    string.clear()
        return strings

    def _note_runs(self, number: int, string: Element) -> None:
        runs = self._struck_runs(string)
        if any(runs):
            self._struck_strings[number] = all(runs)

    def _struck_runs(self, string: Element) -> list[bool]:
        runs = (run for run in string.iterchildren(self._run_tag) if (run.findtext(self._text_tag) or "").strip())
        return [any(map(self.styles.is_struck_font, run)) for run in runs]

    def may_be_struck_out(self, rows: bytes) -> bool:
        """Judged from their raw XML, which spares most workbooks a second parsing."""
        has_struck_strings = self._shared_strings and self._struck_strings  # reading the first fills the second
        return bool(self.styles.struck or has_struck_strings) or b"strike" in rows

    def struck_out(self, cell: Element) -> bool | None:
        """True if all of its text is struck out, False if a part is, and None if none is."""
        inline = cell.find(self._inline_tag)
        runs = [] if inline is None else self._struck_runs(inline)
        if any(runs):
            return all(runs)
        is_shared = cell.get("t") == "s" and len(cell) and self._shared_strings
        number = int(cell.findtext(self._value_tag) or 0) if is_shared else -1
        if number in self._struck_strings:
            return self._struck_strings[number]
        return True if cell.get("s") in self.styles.struck else None

    def _string(self, element: Element) -> str:
        """Its text, whether plain or in runs of rich text, without any phonetic hints."""
        text = ""
        for child in element:
            if child.tag == self._text_tag:
                text += child.text or ""
            elif child.tag == self._run_tag:
                text += child.findtext(self._text_tag) or ""
        return _unescape(text)

    def read(self, cell: Element) -> tuple[Value, Element | None]:
        """The value, and the formula's element if there is one."""
        stored = formula = None
        for child in cell:
            tag = child.tag
            if tag == self._value_tag:
                stored = child.text or ""
            elif tag == self._inline_tag:
                return self._string(child), formula
            elif tag == self.formula_tag:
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
            if self.styles.is_date(cell.get("s", "0")) and 0 <= number < dates.LAST_DAY:
                return dates.from_days(number, self._epoch)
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
            etree.SubElement(cell, self.formula_tag).text = formula
        if isinstance(value, datetime):
            is_dated = self.styles.is_date(cell.get("s", "0"))
            value = dates.to_days(value, self._epoch) if is_dated else value.isoformat(" ")
        if isinstance(value, str):
            self._write_text(cell, value, is_result=bool(formula))
        elif isinstance(value, bool):
            cell.set("t", "b")
            etree.SubElement(cell, self._value_tag).text = str(int(value))
        elif value is not None and str(value):
            if isinstance(value, Broken):
                cell.set("t", "e")
            etree.SubElement(cell, self._value_tag).text = str(value)

    def _write_text(self, cell: Element, text: str, *, is_result: bool) -> None:
        if is_result:
            cell.set("t", "str")
            element = etree.SubElement(cell, self._value_tag)
        else:
            cell.set("t", "inlineStr")
            element = etree.SubElement(etree.SubElement(cell, self._inline_tag), self._text_tag)
        element.text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
        if text != text.strip():
            element.set(_SPACE, "preserve")

    def forget_value(self, cell: Element) -> None:
        for child in cell.findall(self._value_tag) + cell.findall(self._inline_tag):
            cell.remove(child)
        for attribute in ("t", "vm"):
            cell.attrib.pop(attribute, "")


def _unescape(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
