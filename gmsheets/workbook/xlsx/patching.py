"""Writes cells into a worksheet, and stretches the ranges of a table that has grown."""

from bisect import bisect
from collections import defaultdict
from functools import cache

from lxml import etree

from gmsheets.core.problems import Place, Problem, Refusal, column_letters
from gmsheets.core.values import Formula
from gmsheets.workbook.moved_formula import moved_formula
from gmsheets.workbook.port import Area, Cells, Content, Growth
from gmsheets.workbook.row_height import LINE, row_height
from gmsheets.workbook.xlsx.package import Element, Package, parse, serialise
from gmsheets.workbook.xlsx.worksheet import Worksheet


def write_cells(sheet: Worksheet, name: str, cells: Cells) -> bool:
    """Returns whether a formula was overwritten."""
    _refuse_merged(sheet, name, cells)
    overwritten = _release_formulas(sheet, name, cells)
    by_row: dict[int, dict[int, Content]] = defaultdict(dict)
    for (row, column), content in sorted(cells.items()):
        by_row[row][column] = content
    writer = _RowWriter(sheet)
    for row, contents in by_row.items():
        writer.write(row, contents)
    for dimension in sheet.root.iterchildren(f"{sheet.ns}dimension"):
        old, columns = Area.of(dimension.get("ref", "A1")), [column for _, column in cells]
        new = Area(min(old.top, *by_row), min(old.left, *columns), max(old.bottom, *by_row), max(old.right, *columns))
        dimension.set("ref", str(new))
    return overwritten


def _inside(area: Area, cells: Cells) -> list[tuple[int, int]]:
    if area.top == area.bottom and area.left == area.right:
        return [area[:2]] if area[:2] in cells else []
    return [
        (row, column) for row, column in cells if area.top <= row <= area.bottom and area.left <= column <= area.right
    ]


def _refuse_merged(sheet: Worksheet, name: str, cells: Cells) -> None:
    for area in sheet.merged():
        for spot in _inside(area, cells):
            if spot != area[:2] and cells[spot] is not None:
                text = f"gmsheets must write here, but the cells {area} are merged. Unmerge them."
                raise Refusal([Problem(Place(name, *spot), text)])


def _release_formulas(sheet: Worksheet, name: str, cells: Cells) -> bool:
    """Before the cell that spells out a shared formula is overwritten, each of the others gets its own copy."""
    overwritten, orphaned = False, set()
    for area, formula, source in sheet.formulas():
        if hit := _inside(area, cells):
            if area[:2] != area[2:]:
                text = f"gmsheets must write here, but an array formula fills {area}. Replace it with values."
                raise Refusal([Problem(Place(name, *hit[0]), text)])
            overwritten = True
            if source.get("t") == "shared" and source.text:
                orphaned.add(source.get("si"))
        elif source.get("t") == "shared" and source.get("si") in orphaned:
            source.attrib.clear()
            source.text = moved_formula(formula, area.top, area.left)
    return overwritten


class _RowWriter:
    """Writes rows from the top down."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet, self.numbers = sheet, sorted(sheet.rows)
        self.column = cache(self._column)
        for number, row in sheet.rows.items():
            row.set("r", str(number))

    def _column(self, column: int) -> tuple[str, str, float]:
        """Its letters, style and width."""
        spans = self.sheet.root.iterfind(f"{self.sheet.ns}cols/*")
        found = next(
            (dict(each.items()) for each in spans if int(each.get("min", 0)) <= column <= int(each.get("max", 0))), {}
        )
        return column_letters(column), str(found.get("style", "0")), float(found.get("width", 9))

    def write(self, number: int, contents: dict[int, Content]) -> None:
        sheet = self.sheet
        row = sheet.rows[number] if number in sheet.rows else self._new_row(number)
        row.attrib.pop("spans", "")
        cells = dict(sheet.cells(number))
        for column, cell in cells.items():
            if cell.get("r") is None:
                cell.set("r", f"{column_letters(column)}{number}")
        last = max(cells, default=0)
        for column, content in contents.items():
            if column not in cells:
                if content is None:
                    continue
                cells[column] = self._new_cell(row, number, column)
                if column < last:
                    cells[min(other for other in cells if other > column)].addprevious(cells[column])
            if isinstance(content, Formula):
                sheet.codec.write(cells[column], content.value, moved_formula(content, number, column))
            else:
                sheet.codec.write(cells[column], content)
        self._fit(row, cells)

    def _fit(self, row: Element, cells: dict[int, Element]) -> None:
        """A height that the GM chose stays, and so does a greater one that Excel worked out."""
        codec, old = self.sheet.codec, float(row.get("ht", 0))
        wrapped = [column for column, cell in cells.items() if cell.get("s") in codec.wrapping_styles]
        if wrapped and row.get("customHeight") not in ("1", "true"):
            height = row_height((str(codec.read(cells[column])[0]), self.column(column)[2]) for column in wrapped)
            if height > max(old, LINE) or (old > height and not old % LINE):
                row.set("ht", str(height))

    def _new_row(self, number: int) -> Element:
        row = self.sheet.rows[number] = etree.SubElement(self.sheet.data, f"{self.sheet.ns}row", r=str(number))
        if (position := bisect(self.numbers, number)) < len(self.numbers):
            self.sheet.rows[self.numbers[position]].addprevious(row)
        return row

    def _new_cell(self, row: Element, number: int, column: int) -> Element:
        """It looks as it did while empty or, in a column with no style, like the two cells above if they agree."""
        letters, style, _ = self.column(column)
        if row.get("customFormat") in ("1", "true"):
            style = row.get("s", "0")
        elif style == "0":
            above = [cell.get("s", "0") for up in (1, 2) for at, cell in self.sheet.cells(number - up) if at == column]
            if len(above) == 2 and above[0] == above[1] and above[0] not in self.sheet.codec.percent_styles:
                style = above[0]
        return etree.SubElement(row, f"{self.sheet.ns}c", r=f"{letters}{number}", s=style)


def stretch_ranges(package: Package, part: str, sheet: Worksheet, growth: Growth) -> None:
    """Filters, Excel tables, drop-downs and conditional formats that ran to the old last row now run to the new."""

    def stretched(references: str, *, from_header: bool = False) -> str:
        old, areas = growth.table, []
        for reference in references.split():
            area = Area.of(reference)
            reaches_end = area.overlaps(old) and old.bottom <= area.bottom < growth.bottom
            fits = reaches_end and (from_header or area.bottom > old.top)
            areas.append(str(area._replace(bottom=growth.bottom)) if fits else reference)
        return " ".join(areas)

    for element in sheet.root.iterchildren():
        for each in element.iter() if element is not sheet.data else ():
            tag = str(each.tag).rpartition("}")[2]
            if tag == "autoFilter":
                each.set("ref", stretched(each.get("ref", ""), from_header=True))
            elif tag in ("dataValidation", "conditionalFormatting"):
                if references := each.get("sqref"):
                    each.set("sqref", stretched(references))
                for extended in each.iterchildren("{*}sqref"):
                    extended.text = stretched(extended.text or "")
    tables = {name: parse(package.read(name)) for name in package.related(part, "table")}
    for name, table in tables.items():
        reference = stretched(table.get("ref", ""), from_header=True)
        others = [Area.of(other.get("ref", "")) for other in tables.values() if other is not table]
        closed = table.get("totalsRowCount", "0") != "0" or any(Area.of(reference).overlaps(area) for area in others)
        if reference != table.get("ref") and not closed:
            for each in (table, *table.iterchildren(f"{sheet.ns}autoFilter")):
                each.set("ref", reference)
            package.replace(name, serialise(table))
