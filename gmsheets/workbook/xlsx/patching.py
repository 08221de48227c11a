"""Writes cells into a worksheet."""

from bisect import bisect
from collections import defaultdict
from functools import cache, partial
from typing import NamedTuple

from lxml import etree

from gmsheets.core.problems import Place, Problem, Refusal, column_letters
from gmsheets.core.values import Formula
from gmsheets.workbook.moved_formula import moved_formula
from gmsheets.workbook.port import Area, Cells, Content
from gmsheets.workbook.row_height import LINE, row_height
from gmsheets.workbook.xlsx.package import Element, columns_in, is_on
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
    _widen_dimension(sheet, cells)
    return overwritten


def _widen_dimension(sheet: Worksheet, cells: Cells) -> None:
    rows = {row for row, _ in cells}
    columns = {column for _, column in cells}
    for dimension in sheet.root.iterchildren(f"{sheet.ns}dimension"):
        old = Area.of(dimension.get("ref", "A1"))
        new = Area(min(old.top, *rows), min(old.left, *columns), max(old.bottom, *rows), max(old.right, *columns))
        dimension.set("ref", str(new))


def _is_one_cell(area: Area) -> bool:
    return area.top == area.bottom and area.left == area.right


def _inside(area: Area, cells: Cells) -> list[tuple[int, int]]:
    if _is_one_cell(area):
        spot = (area.top, area.left)
        return [spot] if spot in cells else []
    return [
        (row, column) for row, column in cells if area.top <= row <= area.bottom and area.left <= column <= area.right
    ]


def _refuse_merged(sheet: Worksheet, name: str, cells: Cells) -> None:
    for area in sheet.merged():
        for spot in _inside(area, cells):
            if spot != (area.top, area.left) and cells[spot] is not None:
                text = f"gmsheets must write here, but the cells {area} are merged. Unmerge them."
                raise Refusal([Problem(Place(name, *spot), text)])


def _release_formulas(sheet: Worksheet, name: str, cells: Cells) -> bool:
    """Returns whether a formula is about to be overwritten.

    If it is the cell that holds the text of a shared formula, each of the other cells gets its own copy.
    """
    overwritten = False
    orphaned = set()
    for area, formula, source in sheet.formulas():
        if hit := _inside(area, cells):
            if not _is_one_cell(area):
                text = f"gmsheets must write here, but an array formula fills {area}. Replace it with values."
                raise Refusal([Problem(Place(name, *hit[0]), text)])
            overwritten = True
            if source.get("t") == "shared" and source.text:
                orphaned.add(source.get("si"))
        elif source.get("t") == "shared" and source.get("si") in orphaned:
            source.attrib.clear()
            source.text = moved_formula(formula, area.top, area.left)
    return overwritten


def _has_look_of_its_own(row: Element) -> bool:
    marks = ("customFormat", "customHeight", "hidden", "collapsed", "thickTop", "thickBot")
    return any(is_on(row, mark) for mark in marks) or row.get("outlineLevel", "0") != "0"


class _ColumnLook(NamedTuple):
    letters: str
    style: str = "0"
    width: float = 9


def _column_look(sheet: Worksheet, column: int) -> _ColumnLook:
    letters = column_letters(column)
    for span in sheet.column_spans():
        if column in columns_in(span):
            return _ColumnLook(letters, span.get("style", "0"), float(span.get("width", 9)))
    return _ColumnLook(letters)


class _RowWriter:
    """Writes rows from the top down."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.numbers = sorted(sheet.rows)
        self.column = cache(partial(_column_look, sheet))

    def write(self, number: int, contents: dict[int, Content]) -> None:
        row = self.sheet.rows[number] if number in self.sheet.rows else self._new_row(number)
        row.attrib.pop("spans", "")
        cells = self._addressed_cells(number)
        last = max(cells, default=0)
        for column, content in contents.items():
            if column not in cells:
                if content is None:
                    continue
                cells[column] = self._new_cell(row, number, column)
                if column < last:
                    following = min(other for other in cells if other > column)
                    cells[following].addprevious(cells[column])
            if isinstance(content, Formula):
                self.sheet.codec.write(cells[column], content.value, moved_formula(content, number, column))
            else:
                self.sheet.codec.write(cells[column], content)
        self._fit_height(row, cells, contents)
        if None in contents.values():
            self._drop_if_emptied(number, cells)

    def _drop_if_emptied(self, number: int, cells: dict[int, Element]) -> None:
        """A row that holds nothing, and looks just as its columns do, would only slow every later turn."""
        row = self.sheet.rows[number]
        if any(len(cell) or cell.get("s", "0") != self.column(at).style for at, cell in cells.items()):
            return
        if len(row) == len(cells) and not _has_look_of_its_own(row):
            self.sheet.data.remove(self.sheet.rows.pop(number))

    def _addressed_cells(self, number: int) -> dict[int, Element]:
        """The row's cells. Each is given its address if it has none, so that others can be put between them."""
        cells = dict(self.sheet.cells(number))
        for column, cell in cells.items():
            if cell.get("r") is None:
                cell.set("r", f"{column_letters(column)}{number}")
        return cells

    def _fit_height(self, row: Element, cells: dict[int, Element], written: dict[int, Content]) -> None:
        """A height that the GM chose stays, and so does a greater one that Excel worked out."""
        texts = []
        for column, cell in cells.items():
            if cell.get("s") in self.sheet.codec.styles.wrapping:
                value = written.get(column)
                if not isinstance(value, str):
                    value, _ = self.sheet.codec.read(cell)
                texts.append((str(value), self.column(column).width))
        if not texts or is_on(row, "customHeight"):
            return
        height = row_height(texts)
        old = float(row.get("ht", 0))
        was_our_estimate = old % LINE == 0
        if height > max(old, LINE) or (height < old and was_our_estimate):
            row.set("ht", str(height))

    def _new_row(self, number: int) -> Element:
        row = self.sheet.rows[number] = etree.SubElement(self.sheet.data, f"{self.sheet.ns}row", r=str(number))
        if (position := bisect(self.numbers, number)) < len(self.numbers):
            self.sheet.rows[self.numbers[position]].addprevious(row)
        return row

    def _new_cell(self, row: Element, number: int, column: int) -> Element:
        """It has the style of its row or column or, if they have none, that of the cells above."""
        look = self.column(column)
        style = look.style
        if is_on(row, "customFormat"):
            style = row.get("s", "0")
        elif style == "0":
            style = self._style_above(number, column)
        return etree.SubElement(row, f"{self.sheet.ns}c", r=f"{look.letters}{number}", s=style)

    def _style_above(self, number: int, column: int) -> str:
        """The style that the two cells above share, unless it is a percentage. Otherwise the default."""
        styles = [cell.get("s", "0") for up in (1, 2) for at, cell in self.sheet.cells(number - up) if at == column]
        is_shared = len(styles) == 2 and styles[0] == styles[1]
        return styles[0] if is_shared and styles[0] not in self.sheet.codec.styles.percentages else "0"
