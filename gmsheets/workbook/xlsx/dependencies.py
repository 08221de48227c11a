"""Which formulas may depend on the cells that changed. Where that cannot be known, the answer is yes."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmsheets.core.values import Formula
from gmsheets.workbook.port import LAST_COLUMN, LAST_ROW, Area
from gmsheets.workbook.xlsx.package import Package, parse

_WHOLE_SHEET = Area(1, 1, LAST_ROW, LAST_COLUMN)
_TOKEN = re.compile(
    r"""
      "(?:[^"]|"")*"
    | (?:(?P<sheet>'(?:[^']|'')+' | (?:\[\d+\])?[\w.]+(?::[\w.]+)?)!)?
      (?: (?P<area>\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)? | \$?[A-Z]{1,3}:\$?[A-Z]{1,3} | \$?\d+:\$?\d+)
          (?![\w.(\[!])
        | (?P<table>[\w.\\]*)(?P<columns>\[(?:'.|[^\[\]']|\[(?:'.|[^\]'])*\])*\])
        | (?P<word>[\w.\\]+)(?P<call>\()? )
    | (?P<span>:)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN_INDIRECT = re.compile(r'INDIRECT\("([^"]*)"\)', re.IGNORECASE)
_RESIZING = ("sumif", "averageif", "lookup")
_RELATIVE = re.compile(r"(\$?)([A-Z]+|\d+)", re.IGNORECASE)


class Site(NamedTuple):
    sheet: str
    area: Area
    formula: Formula


class _Table(NamedTuple):
    sheet: str
    area: Area
    columns: list[str]


def stale(package: Package, sites: list[Site], changed: dict[str, Iterable[tuple[int, int]]]) -> list[Site]:
    if not sites:
        return []
    references = _References(package)
    dirty: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for sheet, cells in changed.items():
        for row, column in sorted(cells):
            dirty[sheet.lower()][column].append(row)

    def is_dirty(sheet: str, area: Area) -> bool:
        return any(
            area.left <= column <= area.right and bisect_left(rows, area.top) < bisect_left(rows, area.bottom + 1)
            for column, rows in dirty[sheet].items()
        )

    fresh = [(site, set(references.of(site))) for site in sites]
    found: list[Site] = []
    while True:
        remaining = []
        for site, sources in fresh:
            if any(is_dirty(*source) for source in sources):
                found.append(site)
                for column in range(site.area.left, site.area.right + 1):
                    for row in range(site.area.top, site.area.bottom + 1):
                        insort(dirty[site.sheet.lower()][column], row)
            else:
                remaining.append((site, sources))
        if len(remaining) == len(fresh):
            return found
        fresh = remaining[::-1]  # a chain that runs up a sheet is then followed in one pass too


class _References:
    def __init__(self, package: Package) -> None:
        self.sheets = [name.lower() for name in package.worksheets]
        self.names: dict[str, list[str]] = defaultdict(list)
        for name in package.workbook.iter(f"{package.ns}definedName"):
            self.names[name.get("name", "").lower()].append(name.text or "")
        self.tables: dict[str, _Table] = {}
        for sheet, part in package.worksheets.items():
            for table in (parse(package.read(each)) for each in package.related(part, "table")):
                columns = [column.get("name", "").lower() for column in table.iter(f"{package.ns}tableColumn")]
                self.tables[table.get("displayName", "").lower()] = _Table(
                    sheet.lower(), Area.of(table.get("ref", "A1")), columns
                )

    def of(self, site: Site, named: tuple[str, ...] = ()) -> Iterator[tuple[str, Area]]:
        """`named` lists the defined names that led to this formula text."""
        found: list[tuple[str, Area]] = []
        spanning = offsetting = resizing = False
        for token in _TOKEN.finditer(_PLAIN_INDIRECT.sub(r"\1", site.formula.text)):
            word = (token["word"] or "").lower()
            if token["area"]:
                area = _WHOLE_SHEET if named and _is_relative(token["area"]) else _shifted(token["area"], site)
                found += ((sheet, area) for sheet in self._sheets(token["sheet"], site))
            elif token["columns"] or (word in self.tables and not token["call"]):
                found += self._table_areas((token["table"] or word).lower(), (token["columns"] or "").lower(), site)
            elif word in self.names and word not in named:
                for text in self.names[word]:
                    found += self.of(site._replace(formula=Formula(text, *site.area[:2])), (*named, word))
            elif token["call"] and word == "indirect":
                found += ((sheet, _WHOLE_SHEET) for sheet in self.sheets)
            spanning |= bool(token["span"])
            offsetting |= word == "offset" and bool(token["call"])
            resizing |= word in _RESIZING and bool(token["call"])
        if resizing and found:
            found += _resized(found)
        if not site.formula.text:  # a what-if data table
            found.append((site.sheet.lower(), _WHOLE_SHEET))
        for sheet in {sheet for sheet, _ in found} if spanning or offsetting else ():
            tops, lefts, bottoms, rights = zip(*(area for each, area in found if each == sheet), strict=True)
            yield sheet, _WHOLE_SHEET if offsetting else Area(min(tops), min(lefts), max(bottoms), max(rights))
        yield from found

    def _sheets(self, prefix: str | None, site: Site) -> list[str]:
        if not prefix:
            return [site.sheet.lower()]
        names = (prefix[1:-1].replace("''", "'") if prefix.startswith("'") else prefix).lower().split(":")
        ends = [self.sheets.index(name) for name in names if name in self.sheets]
        return self.sheets[min(ends) : max(ends) + 1] if ends else []

    def _table_areas(self, name: str, selector: str, site: Site) -> Iterator[tuple[str, Area]]:
        for key, table in self.tables.items():
            if key == name or (not name and table.sheet == site.sheet.lower() and table.area.overlaps(site.area)):
                area, chosen = table.area, re.sub("'(.)", r"\1", selector).replace("[@", "[")
                offsets = [offset for offset, column in enumerate(table.columns) if f"[{column}]" in chosen]
                if offsets:
                    area = area._replace(left=area.left + min(offsets), right=area.left + max(offsets))
                if "#this row" in selector or selector.startswith("[@"):
                    area = area._replace(top=site.area.top, bottom=site.area.bottom)
                yield table.sheet, area


def _resized(found: list[tuple[str, Area]]) -> list[tuple[str, Area]]:
    """SUMIF(A1:A3,"x",B1) adds up B1:B3."""
    down = max(area.bottom - area.top for _, area in found)
    across = max(area.right - area.left for _, area in found)
    return [(sheet, area._replace(bottom=area.top + down, right=area.left + across)) for sheet, area in found]


def _is_relative(reference: str) -> bool:
    return any(not dollar for dollar, _ in _RELATIVE.findall(reference))


def _shifted(reference: str, site: Site) -> Area:
    """A shared formula is written once, as seen from the first of its cells."""
    down, across = site.area.top - site.formula.row, site.area.left - site.formula.column
    rows, columns = [], []
    for dollar, part in _RELATIVE.findall(reference):
        if part.isdigit():
            rows.append(int(part) + (0 if dollar else down))
        else:
            columns.append(Area.of(part).left + (0 if dollar else across))
    rows, columns = rows or [1, LAST_ROW], columns or [1, LAST_COLUMN]
    return Area(min(rows), min(columns), max(rows), max(columns))
