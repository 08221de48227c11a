"""Formulas in the spelling of an .xlsx file, which is the only one that gmsheets knows."""

from __future__ import annotations

from typing import Any

from com.sun.star.sheet import AddressConvention, FormulaLanguage, FormulaMapGroup


class Formulas:
    def __init__(self, model: Any) -> None:
        mapper = model.createInstance("com.sun.star.sheet.FormulaOpCodeMapper")
        self._parser = model.createInstance("com.sun.star.sheet.FormulaParser")
        self._parser.CompileEnglish = True
        self._parser.FormulaConvention = AddressConvention.XL_OOX
        self._parser.OpCodeMap = mapper.getAvailableMappings(FormulaLanguage.OOXML, FormulaMapGroup.ALL_EXCEPT_SPECIAL)

    def describe(self, cell: Any) -> list[Any]:
        """Its row, its column, its formula, and the error that it shows, if any."""
        address = cell.CellAddress
        text = self._parser.printFormula(cell.getTokens(), address)
        return [address.Row + 1, address.Column + 1, text, cell.String if cell.getError() else ""]

    def write(self, cell: Any, text: str) -> None:
        cell.setTokens(self._parser.parseFormula(text, cell.CellAddress))
