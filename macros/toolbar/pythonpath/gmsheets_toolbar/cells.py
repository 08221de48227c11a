"""What there is to know of a block of cells besides their values."""

from __future__ import annotations

from typing import Any

from com.sun.star.sheet import CellFlags
from com.sun.star.util import NumberFormat

_NUMBER_FORMATS = {
    "date": NumberFormat.DATE | NumberFormat.TIME,
    "percent": NumberFormat.PERCENT,
    "boolean": NumberFormat.LOGICAL,
}
_NO_STRIKE = (0, 3)  # none, and not known


def _area(address: Any) -> list[int]:
    return [address.StartRow + 1, address.StartColumn + 1, address.EndRow + 1, address.EndColumn + 1]


def _areas(ranges: Any) -> list[list[int]]:
    return [_area(address) for address in ranges.RangeAddresses]


def with_formulas(block: Any) -> list[Any]:
    return list(block.queryContentCells(CellFlags.FORMULA).Cells.createEnumeration())


def number_formats(model: Any, block: Any) -> dict[str, list[list[int]]]:
    """The areas that show their numbers as dates, as percentages, as TRUE and FALSE, and in the format '0'."""
    found: dict[str, list[list[int]]] = {"date": [], "percent": [], "boolean": [], "whole": []}
    formats = model.NumberFormats
    for alike in block.getUniqueCellFormatRanges():
        number_format = formats.getByKey(alike.NumberFormat)
        flags = number_format.Type
        for kind, its_flags in _NUMBER_FORMATS.items():
            if flags & its_flags:
                found[kind] += _areas(alike)
        if number_format.FormatString == "0":
            found["whole"] += _areas(alike)
    return found


def merged(sheet: Any, block: Any) -> list[list[int]]:
    """The merged areas that reach into the block."""
    found = []
    for alike in block.getCellFormatRanges():
        cursor = sheet.createCursorByRange(alike.getCellByPosition(0, 0))
        cursor.collapseToMergedArea()
        if cursor.getIsMerged():
            found.append(_area(cursor.RangeAddress))
    return found


def struck_out(block: Any) -> dict[str, list[list[int]]]:
    """The areas that are struck out whole, and the cells that are in part."""
    found: dict[str, list[list[int]]] = {"all": [], "part": []}
    for alike in block.getUniqueCellFormatRanges():
        if alike.CharStrikeout not in _NO_STRIKE:
            found["all"] += _areas(alike)
    for cell in block.queryContentCells(CellFlags.FORMATTED).Cells.createEnumeration():
        runs = [run.CharStrikeout not in _NO_STRIKE for paragraph in cell for run in paragraph if run.String]
        if any(runs):
            found["all" if all(runs) else "part"].append(_area(cell.RangeAddress))
    return found
