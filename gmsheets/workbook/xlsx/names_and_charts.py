"""The defined names, charts and pivot tables that covered a table before it grew."""

from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.problems import Place
from gmsheets.core.values import quoted
from gmsheets.workbook.outgrown import stretched
from gmsheets.workbook.port import Area, Growth
from gmsheets.workbook.xlsx.package import Element, Package, parse, serialise


class _Range(NamedTuple):
    label: str
    part: str
    element: Element
    grown: str


def covering(package: Package, sheet: str, growth: Growth) -> list[str]:
    return list(dict.fromkeys(each.label for each in _ranges(package, sheet, growth)))


def stretch_names_and_charts(package: Package, sheet: str, growth: Growth) -> None:
    for each in list(_ranges(package, sheet, growth)):
        if each.element.get("ref"):
            each.element.set("ref", each.grown)
        else:
            each.element.text = each.grown
        package.replace(each.part, serialise(each.element.getroottree().getroot()))


def _ranges(package: Package, sheet: str, growth: Growth) -> Iterator[_Range]:
    texts = []
    for name in package.workbook.iter(f"{package.ns}definedName"):
        label = f"The name {quoted(name.get('name', '').removeprefix('_xlnm.'))}"
        if name.get("hidden") not in ("1", "true"):
            texts.append((label, package.workbook_part, name))
    for part in package.parts_in("charts"):
        texts += (("A chart", part, series) for series in parse(package.read(part)).iter("{*}f"))
    for label, part, element in texts:
        grown = stretched(element.text or "", Place(), sheet, growth)
        if grown != (element.text or ""):
            yield _Range(label, part, element, grown)
    for part in package.parts_in("pivotcache"):
        sources = parse(package.read(part)).iter("{*}worksheetSource") if "definition" in part else ()
        for source in (each for each in sources if each.get("sheet") == sheet and each.get("ref")):
            area = Area.of(source.get("ref", ""))
            if growth.is_covered_by(area):
                yield _Range("A pivot table", part, source, str(area._replace(bottom=growth.bottom)))
