"""The defined names, charts and pivot tables that covered a table before it grew."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.problems import Place
from gmsheets.core.values import quoted
from gmsheets.workbook.outgrown import stretched
from gmsheets.workbook.port import Area, Growth
from gmsheets.workbook.xlsx.package import Element, Package, is_on, parse, serialise

_NAMES_THAT_NEVER_GROW = ("_xlnm.Print_Titles", "gmsheets_list_")


class _Range(NamedTuple):
    label: str
    part: str
    element: Element
    grown: str


def covering(package: Package, sheet: str, growth: Growth) -> list[str]:
    """What to call each of them in a warning."""
    return list(dict.fromkeys(each.label for each in _ranges(package, sheet, growth)))


def stretch_names_and_charts(package: Package, sheet: str, growth: Growth) -> None:
    for each in list(_ranges(package, sheet, growth)):
        if each.element.get("ref"):
            each.element.set("ref", each.grown)
        else:
            each.element.text = each.grown
        package.replace(each.part, serialise(each.element.getroottree().getroot()))


def _ranges(package: Package, sheet: str, growth: Growth) -> Iterator[_Range]:
    for label, part, element in (*_names(package), *_chart_series(package)):
        text = element.text or ""
        grown = stretched(text, Place(), sheet, growth)
        if grown != text:
            yield _Range(label, part, element, grown)
    yield from _pivot_sources(package, sheet, growth)


def _names(package: Package) -> Iterator[tuple[str, str, Element]]:
    for element in package.workbook.iter(f"{package.ns}definedName"):
        name = element.get("name", "")
        if not is_on(element, "hidden") and not name.startswith(_NAMES_THAT_NEVER_GROW):
            yield f"The name {quoted(name.removeprefix('_xlnm.'))}", package.workbook_part, element


def _chart_series(package: Package) -> Iterator[tuple[str, str, Element]]:
    for part in package.parts_in("charts"):
        for series in parse(package.read(part)).iter("{*}f"):
            yield "A chart", part, series


def _pivot_sources(package: Package, sheet: str, growth: Growth) -> Iterator[_Range]:
    definitions = (part for part in package.parts_in("pivotcache") if "definition" in part)
    for part in definitions:
        for source in parse(package.read(part)).iter("{*}worksheetSource"):
            reference = source.get("ref")
            if reference and source.get("sheet") == sheet and growth.is_covered_by(Area.of(reference)):
                yield _Range("A pivot table", part, source, str(Area.of(reference)._replace(bottom=growth.bottom)))
