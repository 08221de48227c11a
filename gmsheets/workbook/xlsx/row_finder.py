"""Finds a worksheet's rows in its raw XML, without parsing it."""

import re

_SHEET_DATA = re.compile(rb"<(\w+:|)sheetData\b[^>]*>")
_ROW_NUMBER = re.compile(rb"""[^>]*?\sr=["'](\d+)""")
_CONTENT_TAGS = (b"v>", b"v ", b"is>", b"f")


class RowFinder:
    """The rows lie between the offsets `start` and `end`. They can be found only if they are `numbered`."""

    def __init__(self, xml: bytes) -> None:
        self.xml = xml
        sheet_data = _SHEET_DATA.search(xml)
        self._prefix = sheet_data[1] if sheet_data else b""
        self._row_tag = re.compile(rb"<%brow[\s>/]" % self._prefix)
        self.start = sheet_data.end() if sheet_data else 0
        self.end = xml.rfind(b"</%bsheetData>" % self._prefix)
        self.numbered = self.end > 0 and self._row_before(self.end) is not None
        self.last_row = self._last_filled_row() if self.numbered else 0
        self.has_formulas = not sheet_data or bool(re.search(rb"<%bf[\s>/]" % self._prefix, xml))

    def _row_before(self, offset: int) -> int | None:
        """The number of the last row that begins before that offset, if it has one."""
        tag = self.xml.rfind(b"<%brow" % self._prefix, self.start, offset)
        number = _ROW_NUMBER.match(self.xml, max(0, tag))
        return int(number[1]) if number else None

    def _last_filled_row(self) -> int:
        """A row that is only styled does not count."""
        offsets = (self.xml.rfind(b"<" + self._prefix + tag, self.start, self.end) for tag in _CONTENT_TAGS)
        return self._row_before(max(self.start, *offsets)) or 0

    def offset(self, row: int) -> int:
        """Where the first row with at least this number begins, found by bisection."""
        low = self.start
        high = self.end
        found = self.end
        while low < high:
            middle = (low + high) // 2
            tag = self._row_tag.search(self.xml, middle, self.end)
            if not tag:
                high = middle
                continue
            number = _ROW_NUMBER.match(self.xml, tag.start())
            if number and int(number[1]) >= row:
                high = middle
                found = tag.start()
            else:
                low = tag.end()
        return found
