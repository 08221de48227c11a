"""The zip package of a workbook: its parts, and how they refer to each other."""

import copy
import posixpath
from collections.abc import Container, Sequence
from functools import cached_property
from itertools import count
from typing import TypeAlias
from urllib.parse import unquote

from lxml import etree

from gmsheets.core import limits
from gmsheets.core.problems import Refusal
from gmsheets.workbook.xlsx.archive import Archive, Piece

Element: TypeAlias = etree._Element
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_CONTENT_TYPES = "[content_types].xml"
_WORKSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
_POSITIONS_OF_TABS = (("definedName", "localSheetId"), ("workbookView", "activeTab"), ("workbookView", "firstSheet"))
_WORKBOOK_PARTS = ("sheets", "functionGroups", "externalReferences", "definedNames", "calcPr")
_SAVE_AS = "Open it in Excel or LibreOffice, and save it as an Excel Workbook (.xlsx)"


def parse(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def serialise(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def namespace(element: Element) -> str:
    """The {http://...} with which its tag begins."""
    return element.tag[: element.tag.find("}") + 1]


def is_on(element: Element, attribute: str, *, default: bool = False) -> bool:
    """The value of a yes-or-no attribute."""
    value = element.get(attribute)
    return default if value is None else value in ("1", "true")


def columns_in(span: Element) -> range:
    """The columns that a <col> element describes."""
    return range(int(span.get("min", 0)), int(span.get("max", 0)) + 1)


def copy_into(ns: str, element: Element) -> Element:
    """A copy for a part with that namespace. A workbook that was saved as Strict Open XML has another."""
    copied = etree.Element(
        ns + etree.QName(element).localname, {str(key): str(value) for key, value in element.items()}
    )
    copied.text = element.text
    copied.extend([copy_into(ns, child) for child in element])
    return copied


def part_of(parent: Element, tag: str, order: Sequence[str]) -> Element:
    """The child with that tag, which is added in its proper place if it is missing."""
    element = parent.find(namespace(parent) + tag)
    if element is None:
        element = etree.Element(namespace(parent) + tag)
        insert_in_order(parent, element, order)
    return element


def insert_in_order(parent: Element, element: Element, order: Sequence[str]) -> None:
    """`order` has the tags of the parent's children as the format orders them, at least as far as this one's."""
    earlier = order[: order.index(etree.QName(element).localname) + 1]
    before = list(parent.iterchildren(*(namespace(parent) + tag for tag in earlier)))
    parent.insert(parent.index(before[-1]) + 1 if before else 0, element)


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        if data.startswith(_OLE_SIGNATURE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise Refusal(f"{name} is encrypted. Open it, remove its password, and save it again.")
            raise Refusal(f"{name} is in the old .xls format. {_SAVE_AS}.")
        self.archive = Archive(data)
        self._parts = self.archive.parts
        if self.archive.unpacked_size > limits.UNPACKED_BYTES:
            limit = f"{limits.UNPACKED_BYTES // 1_000_000} MB"
            raise Refusal(f"{name} unpacks to more than the limit of {limit}. Remove large pictures or sheets.")
        if "mimetype" in self._parts:
            raise Refusal(f"{name} is an OpenDocument (.ods) file. {_SAVE_AS}.")
        self.workbook_part = self.related("", "officeDocument")[0]
        if self.workbook_part.endswith(".bin"):
            raise Refusal(f"{name} is a binary workbook (.xlsb). {_SAVE_AS}.")
        self.workbook = parse(self.read(self.workbook_part))
        self.ns = namespace(self.workbook)

    def read(self, part: str) -> bytes:
        return self.archive.read(part)

    def replace(self, part: str, content: bytes) -> None:
        self.archive.replace(part, [Piece.of(content)])

    def add(self, part: str, content: bytes, content_type: str) -> None:
        self.replace(part, content)
        types = parse(self.read(_CONTENT_TYPES))
        etree.SubElement(types, f"{namespace(types)}Override", PartName=f"/{part}", ContentType=content_type)
        self.replace(_CONTENT_TYPES, serialise(types))

    def add_worksheet(self, name: str, after: str, content: bytes) -> None:
        tabs = self.tabs
        if any(tab.get("name", "").casefold() == name.casefold() for tab in tabs):
            raise Refusal(f"gmsheets must add a sheet named '{name}', but a tab has that name. Rename that tab.")
        folder = posixpath.dirname(self.workbook_part)
        target = _first_unused("worksheets/sheet{}.xml", {posixpath.relpath(part, folder) for part in self._parts})
        part = posixpath.join(folder, target)
        self.add(part, content, _WORKSHEET_TYPE)
        neighbour = tabs[self.position_of(after)]
        link_attribute = next(key for key in map(str, neighbour.keys()) if key.endswith("}id"))
        number = max(int(tab.get("sheetId", 0)) for tab in tabs) + 1
        attributes = {"name": name, "sheetId": str(number), link_attribute: self._link_worksheet(target)}
        tab = copy.copy(neighbour)
        tab.attrib.clear()
        tab.attrib.update(list(attributes.items()))
        neighbour.addnext(tab)
        self._shift_positions_from(self.position_of(name))
        self.replace(self.workbook_part, serialise(self.workbook))
        vars(self).pop("worksheets", None)  # to be listed afresh, in the order of the tabs

    def _link_worksheet(self, target: str) -> str:
        """Returns the new link's id."""
        listing = _listing(self.workbook_part)
        links = parse(self.read(listing))
        model = next(link for link in links if link.get("Type", "").endswith("/worksheet"))
        link_id = _first_unused("rId{}", {link.get("Id") for link in links})
        etree.SubElement(links, model.tag, Id=link_id, Type=model.get("Type", ""), Target=target)
        self.replace(listing, serialise(links))
        return link_id

    def _shift_positions_from(self, first: int) -> None:
        """A name that belongs to a sheet, and the window's active tab, know the sheet by its position."""
        for tag, attribute in _POSITIONS_OF_TABS:
            for element in self.workbook.iter(self.ns + tag):
                position = int(element.get(attribute, -1))
                if position >= first:
                    element.set(attribute, str(position + 1))

    @property
    def tabs(self) -> list[Element]:
        """Chart sheets are among them."""
        return list(self.workbook.iter(f"{self.ns}sheet"))

    def position_of(self, sheet: str) -> int:
        """Among the tabs, from 0."""
        return [tab.get("name") for tab in self.tabs].index(sheet)

    def parts_in(self, folder: str) -> list[str]:
        return [part for part in self._parts if posixpath.dirname(part).endswith(folder) and part.endswith(".xml")]

    def _relationships(self, part: str) -> dict[Element, str]:
        """Each of the part's links, and the part that it leads to."""
        listing = _listing(part)
        if listing not in self._parts:
            return {}
        folder = posixpath.dirname(part)
        return {
            link: posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/").lower()
            for link in parse(self.read(listing))
        }

    def related(self, part: str, kind: str) -> list[str]:
        links = self._relationships(part).items()
        return [target for link, target in links if link.get("Type", "").endswith(f"/{kind}") and target in self._parts]

    @cached_property
    def worksheets(self) -> dict[str, str]:
        """Each worksheet's part, by its name. Chart sheets are left out."""
        links = self._relationships(self.workbook_part).items()
        parts = {link.get("Id"): target for link, target in links if link.get("Type", "").endswith("/worksheet")}
        return {
            sheet.get("name", ""): parts[str(value)]
            for sheet in self.tabs
            for key, value in sheet.items()
            if str(key).endswith("}id") and value in parts
        }

    def drop_calculation_chain(self) -> None:
        """Excel reports damage if the chain lists a cell that has lost its formula, and rebuilds one that is absent."""
        for chain in self.related(self.workbook_part, "calcChain"):
            del self._parts[chain]
            for part in (_listing(self.workbook_part), _CONTENT_TYPES):
                root = parse(self.read(part))
                for entry in list(root):
                    if entry.get("Type", "").endswith("/calcChain") or entry.get("PartName", "").lower() == f"/{chain}":
                        root.remove(entry)
                self.replace(part, serialise(root))

    def recalculate_on_load(self) -> None:
        settings = part_of(self.workbook, "calcPr", _WORKBOOK_PARTS)
        if not is_on(settings, "fullCalcOnLoad"):
            settings.set("fullCalcOnLoad", "1")
            self.replace(self.workbook_part, serialise(self.workbook))

    def define_name(self, sheet: str, name: str, cells: str, attributes: dict[str, str]) -> None:
        """Adds a name that belongs to that sheet, unless it has one so called."""
        names = part_of(self.workbook, "definedNames", _WORKBOOK_PARTS)
        position = str(self.position_of(sheet))
        if not any(each.get("name") == name and each.get("localSheetId") == position for each in names):
            added = etree.SubElement(names, f"{self.ns}definedName", attributes, name=name, localSheetId=position)
            added.text = f"'{sheet}'!{cells}"
            self.replace(self.workbook_part, serialise(self.workbook))

    def to_bytes(self) -> bytes:
        return b"".join(self.archive.to_chunks())


def _first_unused(pattern: str, used: Container[object]) -> str:
    return next(name for name in map(pattern.format, count(1)) if name not in used)


def _listing(part: str) -> str:
    """The part that lists this one's links."""
    return posixpath.join(posixpath.dirname(part), "_rels", f"{posixpath.basename(part)}.rels")
