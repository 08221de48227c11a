"""Which formulas may depend on the cells that changed. Where that cannot be known, the answer is yes."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.values import Formula
from gmsheets.workbook.layout import LISTS
from gmsheets.workbook.port import LAST_COLUMN, LAST_ROW, Area, Edits
from gmsheets.workbook.references import Range, References, TablePart, references_in
from gmsheets.workbook.xlsx.package import Package, parse

_WHOLE_SHEET = Area(1, 1, LAST_ROW, LAST_COLUMN)
_RESIZING_FUNCTIONS = {"SUMIF", "AVERAGEIF", "LOOKUP"}
_RELATIVE_PART = re.compile(r"(?:^|:)[^$]|[A-Za-z]\d")


class Site(NamedTuple):
    """A formula and the cells that it fills."""

    sheet: str
    area: Area
    formula: Formula


class _Source(NamedTuple):
    """Cells that a formula reads."""

    sheet: str  # in lower case
    area: Area


class _Table(NamedTuple):
    sheet: str
    area: Area
    columns: list[str]


def stale(package: Package, sites: list[Site], edits: Edits) -> list[Site]:
    """The sites that may read a changed cell, directly or through other formulas."""
    if not sites:
        return []
    changes = _Changes(edits)
    finder = _SourceFinder(package)
    fresh = [(site, finder.sources_of(site)) for site in sites]
    found: list[Site] = []
    while True:
        remaining = []
        for site, sources in fresh:
            if any(map(changes.touch, sources)):
                found.append(site)
                changes.add(site)
            else:
                remaining.append((site, sources))
        if len(remaining) == len(fresh):
            return found
        fresh = list(reversed(remaining))  # a chain that runs up a sheet is then followed in one pass too


class _Changes:
    """The changed rows of each column of each sheet, in order."""

    def __init__(self, edits: Edits) -> None:
        self._rows: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._listed = {sheet.lower(): listing.areas for sheet, listing in edits.listings.items()}
        for sheet, cells in edits.cells.items():
            for row, column in sorted(cells):
                self._rows[sheet.lower()][column].append(row)

    def add(self, site: Site) -> None:
        for column in range(site.area.left, site.area.right + 1):
            for row in range(site.area.top, site.area.bottom + 1):
                insort(self._rows[site.sheet.lower()][column], row)

    def touch(self, source: _Source) -> bool:
        area = source.area
        if any(map(area.overlaps, self._listed.get(source.sheet, ()))):
            return True
        return any(
            area.left <= column <= area.right and bisect_left(rows, area.top) < bisect_left(rows, area.bottom + 1)
            for column, rows in self._rows[source.sheet].items()
        )


class _SourceFinder:
    def __init__(self, package: Package) -> None:
        self.sheets = [name.lower() for name in package.worksheets]
        self.everything = [_Source(sheet, _WHOLE_SHEET) for sheet in self.sheets]
        self.names: dict[str, list[str]] = defaultdict(list)
        for name in package.workbook.iter(f"{package.ns}definedName"):
            self.names[name.get("name", "").lower()].append(name.text or "")
        self.tables: dict[str, _Table] = {}
        for sheet, part in package.worksheets.items():
            for table in (parse(package.read(each)) for each in package.related(part, "table")):
                columns = [column.get("name", "").lower() for column in table.iter(f"{package.ns}tableColumn")]
                area = Area.of(table.get("ref", "A1"))
                self.tables[table.get("displayName", "").lower()] = _Table(sheet.lower(), area, columns)

    def sources_of(self, site: Site) -> list[_Source]:
        if site.sheet == LISTS:  # parsing the hundreds of formulas behind our drop-downs would slow every save
            return self.everything
        if not site.formula.text:  # a what-if data table
            return [_Source(site.sheet.lower(), _WHOLE_SHEET)]
        return self._sources(site, ())

    def _sources(self, site: Site, via: tuple[str, ...]) -> list[_Source]:
        """`via` lists the defined names that led to this formula."""
        found = references_in(site.formula.text)
        has_computed_indirect = found.functions.count("INDIRECT") > len(found.indirect_texts)
        if not found.is_complete or has_computed_indirect:
            return self.everything
        sources = []
        for cells in found.ranges:
            sources += self._range_sources(cells, site, via)
        for part in found.table_parts:
            sources += self._table_sources(part, site)
        for text in found.indirect_texts:
            sources += self._sources(_with_text(site, text), via)
        sources += self._name_sources(found, site, via)
        return _widened(sources, found)

    def _range_sources(self, cells: Range, site: Site, via: tuple[str, ...]) -> list[_Source]:
        # A relative address in a defined name depends on which cell was selected when the name was made.
        is_adrift = via and _RELATIVE_PART.search(cells.address)
        area = _WHOLE_SHEET if is_adrift else _area_seen_from(site, cells)
        first, _, last = (cells.sheet or site.sheet).lower().partition(":")
        if not last:
            return [_Source(first, area)]
        if first not in self.sheets or last not in self.sheets:
            return self.everything
        start, end = sorted((self.sheets.index(first), self.sheets.index(last)))
        return [_Source(sheet, area) for sheet in self.sheets[start : end + 1]]

    def _name_sources(self, found: References, site: Site, via: tuple[str, ...]) -> Iterator[_Source]:
        for name in found.names:
            if name in self.tables:
                yield from self._table_sources(TablePart(name, ""), site)
        for name in (*found.names, *map(str.lower, found.functions)):  # a name may stand for a LAMBDA
            if name in self.names and name not in via:
                for text in self.names[name]:
                    yield from self._sources(_with_text(site, text), (*via, name))

    def _table_sources(self, part: TablePart, site: Site) -> Iterator[_Source]:
        for name, table in self.tables.items():
            holds_site = table.sheet == site.sheet.lower() and table.area.overlaps(site.area)
            if name == part.table or (holds_site and not part.table):
                yield _Source(table.sheet, _selected_area(table, part, site))


def _with_text(site: Site, text: str) -> Site:
    return site._replace(formula=Formula(text, site.area.top, site.area.left))


def _area_seen_from(site: Site, cells: Range) -> Area:
    """A shared formula is stored once, with the addresses that it has in the first of its cells."""
    down = site.area.top - site.formula.row
    across = site.area.left - site.formula.column
    if not down and not across:
        return cells.area
    from openpyxl.formula.translate import Translator, TranslatorError

    try:
        return Area.of(Translator.translate_range(cells.address, down, across))
    except TranslatorError:  # it has moved off the edge of the sheet
        return _WHOLE_SHEET


def _selected_area(table: _Table, part: TablePart, site: Site) -> Area:
    area = table.area
    selector = re.sub("'(.)", r"\1", part.selector).replace("[@", "[")  # an apostrophe escapes the next character
    offsets = [offset for offset, column in enumerate(table.columns) if f"[{column}]" in selector]
    if offsets:
        area = area._replace(left=area.left + min(offsets), right=area.left + max(offsets))
    if part.is_this_row:
        area = area._replace(top=site.area.top, bottom=site.area.bottom)
    return area


def _widened(sources: list[_Source], found: References) -> list[_Source]:
    """The sources, and the cells that the formula can reach from them without naming them."""
    if "OFFSET" in found.functions:
        return [source._replace(area=_WHOLE_SHEET) for source in sources]
    if sources and not _RESIZING_FUNCTIONS.isdisjoint(found.functions):
        sources = _resized(sources)
    if found.has_computed_range:
        return [_all_between(sources, sheet) for sheet in {source.sheet for source in sources}]
    return sources


def _resized(sources: list[_Source]) -> list[_Source]:
    """Each as large as the largest, since SUMIF(A1:A3,"x",B1) adds up B1:B3."""
    down = max(area.bottom - area.top for _, area in sources)
    across = max(area.right - area.left for _, area in sources)
    return [_Source(sheet, area._replace(bottom=area.top + down, right=area.left + across)) for sheet, area in sources]


def _all_between(sources: list[_Source], sheet: str) -> _Source:
    areas = [source.area for source in sources if source.sheet == sheet]
    top = min(area.top for area in areas)
    left = min(area.left for area in areas)
    bottom = max(area.bottom for area in areas)
    right = max(area.right for area in areas)
    return _Source(sheet, Area(top, left, bottom, right))
