"""Extends a sheet's filters, Excel tables, drop-downs and conditional formats when its table has grown."""

from gmsheets.workbook.port import Area, Growth
from gmsheets.workbook.xlsx.package import Element, Package, parse, serialise
from gmsheets.workbook.xlsx.worksheet import Worksheet


def stretch_ranges(package: Package, part: str, sheet: Worksheet, growth: Growth) -> None:
    """Those that ran to the old last row now run to the new."""
    for section in sheet.root.iterchildren():
        if section is sheet.data:
            continue
        for element in section.iter("{*}autoFilter"):
            element.set("ref", _stretched(element.get("ref", ""), growth, from_header=True))
        for element in section.iter("{*}dataValidation", "{*}conditionalFormatting"):
            _stretch_rule(element, growth)
    _stretch_excel_tables(package, part, growth)


def _stretch_rule(rule: Element, growth: Growth) -> None:
    """Its cells are in an attribute or, for the newer kinds of rule, in a child."""
    if references := rule.get("sqref"):
        rule.set("sqref", _stretched(references, growth))
    for child in rule.iterchildren("{*}sqref"):
        child.text = _stretched(child.text or "", growth)


def _stretch_excel_tables(package: Package, part: str, growth: Growth) -> None:
    tables = {name: parse(package.read(name)) for name in package.related(part, "table")}
    for name, table in tables.items():
        reference = _stretched(table.get("ref", ""), growth, from_header=True)
        others = [Area.of(other.get("ref", "")) for other in tables.values() if other is not table]
        would_overlap = any(map(Area.of(reference).overlaps, others))
        has_totals_row = table.get("totalsRowCount", "0") != "0"
        if reference != table.get("ref") and not has_totals_row and not would_overlap:
            for each in (table, *table.iterchildren(f"{package.ns}autoFilter")):
                each.set("ref", reference)
            package.replace(name, serialise(table))


def _stretched(references: str, growth: Growth, *, from_header: bool = False) -> str:
    """`references` are separated by spaces. One that ends in the header row grows only `from_header`."""
    old = growth.table
    stretched = []
    for reference in references.split():
        area = Area.of(reference)
        reaches_old_end = area.overlaps(old) and old.bottom <= area.bottom < growth.bottom
        if reaches_old_end and (from_header or area.bottom > old.top):
            stretched.append(str(area._replace(bottom=growth.bottom)))
        else:
            stretched.append(reference)
    return " ".join(stretched)
