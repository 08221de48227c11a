"""The rows of a table that hold no data: the GM's totals and dividers."""

import re
from collections.abc import Sequence
from functools import cached_property

from gmsheets.core.reading import Record
from gmsheets.core.values import Formula
from gmsheets.workbook.port import Area, Grid

_SUMMING = re.compile(r"\b(?:SUM|SUBTOTAL|AVERAGE|COUNT|MIN|MAX|MEDIAN|AGGREGATE)\w*\(", re.IGNORECASE)
_OWN_RANGE = re.compile(r"(?<![!\w$])(?:\$?[A-Z]{1,3}\$?\d+:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3})\b")
_TOTAL = re.compile(r"\b(?:(?:sub|grand)?totals?|sum|average|mean)\b", re.IGNORECASE)
_DECORATED = re.compile(r"[-–—=*~_#<>\[•].*|.*[-–—=*~_>:]")
_PARTIES = ("Side", "Player")
_HEADING_WORDS = re.compile(
    r"\b(?:the|and|fleets?|forces|ships|capital|units|squadrons|fighters|escorts|reserves?|reinforcements|wrecks"
    r"|destroyed|allies|enemies|orders|turn \d+)\b|['’]s\b|\W",
    re.IGNORECASE,
)


class Trimmings:
    """`key` is the header of the column that names a row."""

    def __init__(self, grid: Grid, records: Sequence[Record], key: str) -> None:
        self.records = records
        self.key = key
        self.sums: dict[int, list[Formula]] = {}
        for (row, _), formula in grid.formulas.items():
            if _SUMMING.search(formula.text):
                self.sums.setdefault(row, []).append(formula)

    def is_total(self, record: Record, typed: Sequence[str]) -> bool:
        """A unit whose stats are all looked up has formulas too, but they sum up no other rows of its own sheet."""
        sums = self.sums.get(record.origin.row, [])
        if not sums or not set(typed) <= {self.key, *_PARTIES}:
            return False
        if any(_TOTAL.search(record.text(header)) for header in typed):
            return True
        return len(typed) < 2 and any(map(_sums_other_rows, sums))

    def is_divider(self, record: Record, header: str) -> bool:
        """For a row with only that cell filled in: '--- Reserves ---', 'Wave 2:' or 'Sith fleet'."""
        label = record.cells[header]
        if not isinstance(label, str) or header not in (self.key, *_PARTIES, "Turn"):
            return False
        if _DECORATED.fullmatch(label.strip()):
            return True
        has_parties = any(each in record.origin.columns for each in _PARTIES)
        return has_parties and header == self.key and _without_heading_words(label) in self._parties

    @cached_property
    def _parties(self) -> set[str]:
        return {_without_heading_words(each.text(header)) for each in self.records for header in _PARTIES} | {""}


def _without_heading_words(text: str) -> str:
    return _HEADING_WORDS.sub("", text).casefold()


def _sums_other_rows(formula: Formula) -> bool:
    """A shared formula's ranges are as seen from the row where it is spelt out."""
    areas = [Area.of(reference) for reference in _OWN_RANGE.findall(formula.text)]
    is_of_table = "[" in formula.text and not re.search(r"\[@|#This Row", formula.text, re.IGNORECASE)
    return is_of_table or any(area.bottom < formula.row or area.top > formula.row for area in areas)
