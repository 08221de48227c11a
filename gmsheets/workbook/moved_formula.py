"""A formula as it must be written in another cell."""

from gmsheets.core.problems import Place
from gmsheets.core.values import Formula


def moved_formula(formula: Formula, row: int, column: int) -> str:
    """One that was never in a cell, whose row is 0, is the same anywhere."""
    if not formula.row or (row, column) == (formula.row, formula.column):
        return formula.text
    from openpyxl.formula.translate import Translator

    translator = Translator(f"={formula.text}", Place("", formula.row, formula.column).address)
    return str(translator.translate_formula(Place("", row, column).address))[1:]
