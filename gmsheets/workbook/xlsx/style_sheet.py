"""Adds styles to a workbook. Each is known by its number, as text, which is how a cell's `s` attribute gives it."""

import copy
from collections.abc import Mapping

from lxml import etree

from gmsheets.workbook.xlsx.package import Element, Package, copy_into, parse, part_of, serialise

# The format fixes the order of these elements.
_PARTS = ("numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs")
_LISTS_OF_LOOKS = {"fontId": "fonts", "fillId": "fills", "borderId": "borders"}
_BUILT_IN_FORMATS = {"General": "0", "0": "1", "0.00": "2", "@": "49"}
_LAST_BUILT_IN_FORMAT = 163


class StyleSheet:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._part = package.related(package.workbook_part, "styles")[0]
        self._root = parse(package.read(self._part))
        self._ns = package.ns

    def _list(self, tag: str) -> Element:
        return part_of(self._root, tag, _PARTS)

    def _style(self, number: str) -> Element:
        return self._list("cellXfs")[int(number)]

    def _add(self, tag: str, element: Element) -> str:
        """Returns its number in that list, which is that of its equal if there is one already."""
        entries = self._list(tag)
        known = list(map(_gist, entries))
        if _gist(element) in known:
            return str(known.index(_gist(element)))
        entries.append(copy_into(self._ns, element))
        entries.set("count", str(len(entries)))
        self._package.replace(self._part, serialise(self._root))
        return str(len(entries) - 1)

    def _format_codes(self) -> dict[str, str]:
        """By id. LibreOffice gives even General an id of its own."""
        built_in = {number: code for code, number in _BUILT_IN_FORMATS.items()}
        own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in self._root.iterfind("{*}numFmts/*")}
        return built_in | own

    def _format_id(self, code: str) -> str:
        ids = {its_code: number for number, its_code in reversed(self._format_codes().items())}
        if code not in ids:
            ids[code] = str(max(_LAST_BUILT_IN_FORMAT, *map(int, self._format_codes())) + 1)
            self._add("numFmts", etree.Element("numFmt", numFmtId=ids[code], formatCode=code))
        return ids[code]

    def number_format(self, number: str) -> str:
        return self._format_codes().get(self._style(number).get("numFmtId", "0"), "")

    def with_number_format(self, number: str, code: str) -> str:
        style = copy.copy(self._style(number))
        style.set("numFmtId", self._format_id(code))
        style.set("applyNumberFormat", "1")
        return self._add("cellXfs", style)

    def look_alike(self, one: str, other: str) -> bool:
        """Whether they have the same font, fill and border."""
        return all(self._style(one).get(look, "0") == self._style(other).get(look, "0") for look in _LISTS_OF_LOOKS)

    def adopt(self, source: "StyleSheet", number: str) -> str:
        """Copies a style from a workbook that gmsheets has built."""
        style = copy.copy(source._style(number))
        for attribute, tag in _LISTS_OF_LOOKS.items():
            look = source._list(tag)[int(style.get(attribute, 0))]
            style.set(attribute, self._add(tag, look))
        style.set("numFmtId", self._format_id(source.number_format(number)))
        return self._add("cellXfs", style)

    def add_colours(self, colours: Mapping[str, str]) -> str:
        """For a conditional format, whose styles are numbered apart."""
        look = etree.Element("dxf")
        etree.SubElement(etree.SubElement(look, "font"), "color", rgb=colours["font_color"].replace("#", "FF"))
        fill = etree.SubElement(etree.SubElement(look, "fill"), "patternFill")
        etree.SubElement(fill, "bgColor", rgb=colours["bg_color"].replace("#", "FF"))
        return self._add("dxfs", look)


def _gist(element: Element) -> object:
    """What equal elements have in common, in any workbook."""
    return etree.QName(element).localname, sorted(element.items()), list(map(_gist, element))
