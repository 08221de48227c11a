"""Extends the references that covered a whole table, once it has more rows."""

from dataclasses import replace

from gmsheets.core.problems import Findings, Place
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.moved_formula import can_be_rewritten, moved_formula
from gmsheets.workbook.port import Book, Edits, Growth
from gmsheets.workbook.references import Range, references_in, with_addresses


def stretched(text: str, home: Place, sheet: str, growth: Growth) -> str:
    """The formula of the cell `home`, with each range that covered the table on `sheet` extended to its new end."""

    def stretch(cells: Range) -> str:
        is_on_sheet = (cells.sheet or home.sheet).casefold() == sheet.casefold()
        if not is_on_sheet or not growth.is_covered_by(cells.area):
            return cells.address
        if home.sheet == sheet and _is_running_total(cells, home.row):
            return cells.address
        return cells.address.rstrip("0123456789") + str(growth.bottom)

    return with_addresses(text, stretch) if _may_have_range_on(sheet, text, home) else text


def _may_have_range_on(sheet: str, text: str, home: Place) -> bool:
    """A quick look, which spares most formulas from being parsed."""
    names_sheet = sheet.replace("'", "''").casefold() in text.casefold()
    return ":" in text and (names_sheet or home.sheet == sheet)


def _is_running_total(cells: Range, row: int) -> bool:
    """As J$2:J9 is in row 9."""
    return cells.area.bottom == row and not cells.address.endswith(f"${row}")


def grow_formulas(book: Book, sheets: list[str], sheet: str, edits: Edits, findings: Findings) -> None:
    """Extend the formulas on `sheets` that covered the table on `sheet`. Warn of each that cannot be extended."""
    for name in sheets:
        for (row, column), stored in book.read(name).formulas.items():
            formula = edits.cells[name].get((row, column), stored)
            if isinstance(formula, Formula):
                _grow_formula(formula, Place(name, row, column), sheet, edits, findings)


def _grow_formula(formula: Formula, home: Place, sheet: str, edits: Edits, findings: Findings) -> None:
    if not _may_have_range_on(sheet, formula.text, home):
        return
    growth = edits.growth[sheet]
    warning = f"this formula {left_behind(sheet, growth)}"
    if _has_range_out_of_reach(formula.text, home, sheet, growth):
        findings.warn(home, warning)
        return
    text = moved_formula(formula, home.row, home.column)
    grown = stretched(text, home, sheet, growth)
    if grown == text:
        return
    if growth.is_interrupted or _would_mismatch(text, grown) or not can_be_rewritten(formula):
        findings.warn(home, warning)
    else:
        grown_formula = replace(formula, text=grown, row=home.row, column=home.column, value=Broken())
        edits.cells[home.sheet][home.row, home.column] = grown_formula


def _has_range_out_of_reach(text: str, home: Place, sheet: str, growth: Growth) -> bool:
    """Whether a range that should grow is in the text of an INDIRECT, or may be in what cannot be parsed."""
    found = references_in(text)
    return not found.is_complete or any(stretched(each, home, sheet, growth) != each for each in found.indirect_texts)


def _would_mismatch(text: str, grown: str) -> bool:
    """Whether ranges of one height would come to differ, which breaks a function such as SUMPRODUCT."""
    before = _heights(text)
    changes = set(zip(before, _heights(grown), strict=True))
    return len(changes) > len(set(before))


def _heights(text: str) -> list[int]:
    return [each.area.bottom - each.area.top for each in references_in(text).ranges]


def left_behind(sheet: str, growth: Growth) -> str:
    return f"leaves out the new rows of {sheet}, which now runs to row {growth.bottom}. Extend it to count them."
