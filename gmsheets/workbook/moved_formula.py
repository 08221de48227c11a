"""A formula that is written into a cell again, perhaps another one, or in a sheet that has changed since."""

import re
from collections.abc import Container
from dataclasses import replace

from gmsheets.core.problems import Place, column_number
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.port import Content

_LITERALS = re.compile(r'"[^"]*"|\b(?:TRUE|FALSE)\b')
_FUNCTIONS = re.compile(r"([\w.]+)\(")
_CELLS = re.compile(r"(?<![\w!$])\$?([A-Z]{1,3})([0-9]+)\b")


def moved_formula(formula: Formula, row: int, column: int) -> str:
    """One that was never in a cell, whose row is 0, is the same anywhere."""
    if not formula.row or (row, column) == (formula.row, formula.column):
        return formula.text
    from openpyxl.formula.translate import Translator

    translator = Translator(f"={formula.text}", Place("", formula.row, formula.column).address)
    return str(translator.translate_formula(Place("", row, column).address))[1:]


def is_constant(formula: Formula) -> bool:
    return not re.search(r"[^\W\d]|:", _FUNCTIONS.sub("(", _LITERALS.sub("", formula.text)))


def can_be_rewritten(formula: Formula) -> bool:
    """Arrays, table references and newer functions are spelt one way in Excel and another in the file."""
    from openpyxl.utils import FORMULAE

    code = _LITERALS.sub("", formula.text)
    return not re.search(r"[\[{@#]", code) and set(_FUNCTIONS.findall(code)) <= FORMULAE


def restored(formula: Formula, row: int, column: int, unchanged: Container[int]) -> Content:
    """The formula, where it is sure to mean what it did, and otherwise its old value.

    It keeps that value only if it reads nothing but those columns of its own row that are `unchanged`.
    """
    if not can_be_rewritten(formula):
        return formula.value
    code = _LITERALS.sub("", formula.text)
    if is_constant(formula):
        return formula
    if column != formula.column:
        return formula.value
    cells = _CELLS.findall(code)
    in_own_row = is_constant(replace(formula, text=_CELLS.sub("", code).replace(":", "")))
    in_own_row &= all(int(number) == formula.row for _, number in cells)
    if in_own_row and all(column_number(letters) in unchanged for letters, _ in cells):
        return formula
    return replace(formula, value=Broken()) if in_own_row or row == formula.row else formula.value
