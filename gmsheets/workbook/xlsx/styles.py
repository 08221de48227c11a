"""What a cell's style means for its value: a date, a percentage, wrapped or struck out."""

import re
from functools import cache

from gmsheets.workbook.xlsx.package import Element, Package, is_on, parse

# Built-in formats have a number and no code. openpyxl's table of them lacks the East Asian dates, 27-36 and 50-58.
_BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_BUILT_IN_PERCENTAGES = {9, 10}
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')


class CellStyles:
    """A style is known by its number, as text, which is how a cell's `s` attribute gives it."""

    def __init__(self, package: Package) -> None:
        self._ns = package.ns
        self.percentages: set[str] = set()
        self.wrapping: set[str] = set()
        self.struck: set[str] = set()
        self._built_in_dates: set[str] = set()
        self._codes: dict[str, str] = {}
        for part in package.related(package.workbook_part, "styles"):
            styles = parse(package.read(part))
            self._read_looks(styles)
            self._read_number_formats(styles)

    def _read_looks(self, styles: Element) -> None:
        fonts = styles.iterfind(f"{self._ns}fonts/*")
        struck_fonts = {str(number) for number, font in enumerate(fonts) if self.is_struck_font(font)}
        for number, style in self._numbered(styles).items():
            if any(is_on(alignment, "wrapText") for alignment in style):
                self.wrapping.add(number)
            if style.get("fontId") in struck_fonts:
                self.struck.add(number)

    def _read_number_formats(self, styles: Element) -> None:
        codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind(f"{self._ns}numFmts/*")}
        for number, style in self._numbered(styles).items():
            format_id = style.get("numFmtId", "0")
            if format_id in codes:
                self._codes[number] = _LITERALS.sub("", codes[format_id])
                if "%" in self._codes[number]:
                    self.percentages.add(number)
            elif int(format_id) in _BUILT_IN_DATES:
                self._built_in_dates.add(number)
            elif int(format_id) in _BUILT_IN_PERCENTAGES:
                self.percentages.add(number)

    def _numbered(self, styles: Element) -> dict[str, Element]:
        return {str(number): style for number, style in enumerate(styles.iterfind(f"{self._ns}cellXfs/{self._ns}xf"))}

    def is_struck_font(self, font: Element) -> bool:
        return any(is_on(strike, "val", default=True) for strike in font.iterchildren(f"{self._ns}strike"))

    def is_date(self, style: str) -> bool:
        if style in self._codes:
            return _is_date_code(self._codes[style])
        return style in self._built_in_dates


@cache
def _is_date_code(code: str) -> bool:
    for_positive_numbers, _, _ = code.partition(";")
    if set("dmyhs").isdisjoint(for_positive_numbers.lower()):  # so General, 0.00 and @ need no slow import
        return False
    from openpyxl.styles.numbers import is_date_format

    return bool(is_date_format(code))
