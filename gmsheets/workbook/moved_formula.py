"""A formula that is written into a cell again, perhaps another one, or in a sheet that has changed since."""

import re
from collections.abc import Container
from dataclasses import replace

from gmsheets.core.problems import Place
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.port import Content
from gmsheets.workbook.references import Range, references_in, with_addresses


def moved_formula(formula: Formula, row: int, column: int) -> str:
    """Its text once it is copied to that cell. A formula with row 0 was never in a cell, and does not change."""
    down = row - formula.row
    across = column - formula.column
    if not formula.row or not (down or across):
        return formula.text
    from openpyxl.formula.translate import Translator

    if not references_in(formula.text).is_complete:
        translator = Translator(f"={formula.text}", Place("", formula.row, formula.column).address)
        return str(translator.translate_formula(row_delta=down, col_delta=across)).removeprefix("=")
    # Range by range, since translate_formula leaves the first corner of S!A1:S!A2 and of A1:INDEX(...) behind.
    return with_addresses(formula.text, lambda each: Translator.translate_range(each.address, down, across))


def is_constant(formula: Formula) -> bool:
    """Whether it names no cell, as 2*600 does."""
    found = references_in(formula.text)
    return found.is_complete and not (found.ranges or found.names or found.table_parts)


def can_be_rewritten(formula: Formula) -> bool:
    """False for arrays, table references and newer functions, which Excel and the file spell differently."""
    from openpyxl.utils import FORMULAE

    found = references_in(formula.text)
    return found.is_complete and not found.has_special_syntax and set(found.functions) <= FORMULAE


def restored(formula: Formula, row: int, column: int, unchanged: Container[int]) -> Content:
    """What to put back in that cell: the formula if it is sure to mean what it did, and otherwise its old value.

    The formula keeps its stored value only if it reads nothing but `unchanged` columns of its own row.
    """
    if not can_be_rewritten(formula):
        return formula.value
    if is_constant(formula):
        return formula
    if column != formula.column:
        return formula.value
    reads_only_its_row = _reads_only_its_row(formula)
    if reads_only_its_row and all(_is_within(each, unchanged) for each in references_in(formula.text).ranges):
        return formula
    if reads_only_its_row or row == formula.row:
        return replace(formula, value=Broken())
    return formula.value


def _reads_only_its_row(formula: Formula) -> bool:
    found = references_in(formula.text)
    return not found.names and all(_follows_row(each, formula.row) for each in found.ranges)


def _follows_row(cells: Range, row: int) -> bool:
    """Whether the cells are in that row of the formula's own sheet, and move with the formula."""
    has_fixed_row = re.search(r"\$\d", cells.address) is not None
    return not cells.sheet and not has_fixed_row and cells.area.top == cells.area.bottom == row


def _is_within(cells: Range, columns: Container[int]) -> bool:
    return all(column in columns for column in range(cells.area.left, cells.area.right + 1))
