"""Finds a worksheet's rows in its raw XML, without parsing it."""

import re

_ROW_NUMBER = re.compile(rb"""[^>]*?\sr=["'](\d+)""")
_CONTENT_TAGS = (b"v>", b"v ", b"is>", b"f")


class RowFinder:
    """Each method takes the XML of whole rows. `prefix` is that of the sheet's tags, such as b'x:', and often blank."""

    def __init__(self, prefix: bytes) -> None:
        self.prefix = prefix
        self.row_tag = re.compile(rb"<%brow[\s>/]" % prefix)
        self.unnumbered_row = re.compile(rb"<%brow(?![^>]*\sr=)[\s>/]" % prefix)
        self.formula_tag = re.compile(rb"<%bf[\s>/]" % prefix)
        self.closing_tag = b"</%bsheetData>" % prefix

    def first_row(self, xml: bytes) -> int:
        """0 unless it begins with a row that has a number."""
        tag = self.row_tag.match(xml)
        number = tag and _ROW_NUMBER.match(xml)
        return int(number[1]) if number else 0

    def last_filled_row(self, xml: bytes) -> int:
        """A row that is only styled does not count."""
        content = max(xml.rfind(b"<" + self.prefix + tag) for tag in _CONTENT_TAGS)
        row = xml.rfind(b"<%brow" % self.prefix, 0, max(0, content))
        number = _ROW_NUMBER.match(xml, row) if row >= 0 else None
        return int(number[1]) if number else 0

    def offset(self, xml: bytes, row: int) -> int:
        """Where the first row with at least this number begins, found by bisection."""
        low = 0
        high = found = len(xml)
        while low < high:
            middle = (low + high) // 2
            tag = self.row_tag.search(xml, middle)
            if not tag:
                high = middle
                continue
            number = _ROW_NUMBER.match(xml, tag.start())
            if number and int(number[1]) >= row:
                high = middle
                found = tag.start()
            else:
                low = tag.end()
        return found
