"""References that covered a whole table, once it has more rows."""

import re
from dataclasses import replace

from gmsheets.core.problems import Findings, Place
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.moved_formula import can_be_rewritten, moved_formula
from gmsheets.workbook.port import Area, Book, Edits, Growth

_REFERENCE = re.compile(
    r"""
      "(?:[^"]|"")*"
    | (?<![\w\]$!.])(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?
      (?P<area>\$?[A-Z]{0,3}\$?\d+:\$?[A-Z]{0,3}\$?(?P<end>\d+))\b
    """,
    re.VERBOSE,
)
_INDIRECT = re.compile(r'INDIRECT\("([^"]*)"\)', re.IGNORECASE)


def stretched(text: str, home: Place, sheet: str, growth: Growth) -> str:
    """The formula of the cell `home`, with its ranges that covered the table on `sheet` run down to its new end."""

    def stretch(match: re.Match[str]) -> str:
        named = (match["sheet"] or home.sheet).strip("'").replace("''", "'")
        if not match["area"] or named.casefold() != sheet.casefold():
            return match[0]
        area = Area.of(match["area"])
        is_running_total = home.sheet == sheet and area.bottom == home.row and not match[0].endswith(f"${home.row}")
        if is_running_total or not growth.is_covered_by(area):
            return match[0]
        return match[0].removesuffix(match["end"]) + str(growth.bottom)

    return _REFERENCE.sub(stretch, text)


def grow_formulas(book: Book, sheets: list[str], sheet: str, edits: Edits, findings: Findings) -> None:
    """Those on `sheets` that covered the table on `sheet`. Each that cannot grow with it is named."""
    growth = edits.growth[sheet]
    for name in sheets:
        for spot, stored in book.read(name).formulas.items():
            formula = edits.cells[name].get(spot, stored)
            if not isinstance(formula, Formula):
                continue
            home = Place(name, *spot)
            text = moved_formula(formula, *spot)
            grown = stretched(text, home, sheet, growth)
            indirect = [each for each in _INDIRECT.findall(text) if stretched(each, home, sheet, growth) != each]
            if grown == text and not indirect:
                continue
            if growth.is_interrupted or indirect or _would_mismatch(text, grown) or not can_be_rewritten(formula):
                findings.warn(home, f"this formula {left_behind(sheet, growth)}")
            else:
                edits.cells[name][spot] = replace(formula, text=grown, row=home.row, column=home.column, value=Broken())


def _would_mismatch(text: str, grown: str) -> bool:
    """The ranges of a SUMPRODUCT must stay as tall as each other."""

    def heights(formula: str) -> list[int]:
        areas = (Area.of(match["area"]) for match in _REFERENCE.finditer(formula) if match["area"])
        return [area.bottom - area.top for area in areas]

    return len(set(zip(heights(text), heights(grown), strict=True))) > len(set(heights(text)))


def left_behind(sheet: str, growth: Growth) -> str:
    return f"leaves out the new rows of {sheet}, which now runs to row {growth.bottom}. Extend it to count them."
