"""The rows of a table that hold no data: the GM's totals and dividers."""

import re
from collections.abc import Sequence
from functools import cached_property

from gmsheets.core.reading import Record
from gmsheets.core.values import Formula
from gmsheets.workbook.port import Area, Grid

_SUMMING = re.compile(
    r"\b(?:SUM|SUBTOTAL|AVERAGE|COUNT|MIN|MAX|MEDIAN|AGGREGATE|LARGE|SMALL|STDEV)[\w.]*\(", re.IGNORECASE
)
_OWN_RANGE = re.compile(r"(?<![!\w$])(?:\$?[A-Z]{1,3}\$?\d+:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3})\b")
_TOTAL = re.compile(r"\b(?:(?:sub|grand ?)?totals?|sum|average|mean)\b", re.IGNORECASE)
_DECORATED = re.compile(r"[-–—=*~_#<>\[•].*|.*[-–—=*~_>:]")
_RULE = re.compile(r"[-–—=*~_ ]+")
_PARTIES = ("Side", "Player")
_HEADING_WORDS = re.compile(
    r"\b(?:the|and|fleets?|navy|forces|ships|capital|units|squadrons|fighters|escorts|reserves?|reinforcements|wrecks"
    r"|destroyed|allies|enemies|orders|(?:first|second|third|\d\w\w) wave|(?:turn|wave) \d+)\b|['’]s\b|\W",
    re.IGNORECASE,
)


class Trimmings:
    """`key` is the header of the column that names a row. A row of data fills it, and those that are `required`."""

    def __init__(self, grid: Grid, records: Sequence[Record], key: str, required: Sequence[str]) -> None:
        self.records = records
        self.key = key
        self.required = required
        self.sums: dict[int, list[Formula]] = {}
        for (row, _), formula in grid.formulas.items():
            if _SUMMING.search(formula.text):
                self.sums.setdefault(row, []).append(formula)

    def could_be_data(self, record: Record) -> bool:
        return all(header in record.cells for header in (self.key, *self.required))

    def is_total(self, record: Record, typed: Sequence[str]) -> bool:
        """A unit whose stats are looked up has formulas too, but they sum up no other rows of its own sheet."""
        sums = [each for each in self.sums.get(record.origin.row, []) if _sums_other_rows(each)]
        if self.could_be_data(record):
            if not sums:
                return False
            is_labelled = any(_TOTAL.search(record.text(each)) for each in typed) or self._names_party(record)
            return is_labelled and set(typed) <= {self.key, *_PARTIES}
        labels = [record.text(header) for header in typed if isinstance(record.cells[header], str)]
        if any(_TOTAL.search(label) for label in labels) and all(map(self._is_heading, labels)):
            return True
        return bool(sums) and len(typed) < 2

    def _names_party(self, record: Record) -> bool:
        """As 'Sith hull' does, beside the side Sith."""
        parties = (record.text(header) for header in _PARTIES if header in record.cells)
        label = record.text(self.key)
        return any(self._is_heading(label) and party in label for party in parties)

    def is_divider(self, record: Record, typed: Sequence[str]) -> bool:
        """As '--- Reserves ---', 'Wave 2:' and 'Sith fleet' are."""
        if len(typed) > 1:
            return all(_RULE.fullmatch(str(record.cells[header])) for header in typed)
        labels = [record.cells[header] for header in typed]
        if not labels or not isinstance(labels[0], str) or self.could_be_data(record):
            return False
        has_parties = any(each in record.origin.columns for each in _PARTIES)
        is_heading = has_parties and typed[0] == self.key and self._is_heading(str(labels[0]))
        return is_heading or bool(_DECORATED.fullmatch(str(labels[0]).strip()))

    def _is_heading(self, label: str) -> bool:
        """It has nothing but the name of a side or player, headers, and words such as 'fleet' and 'total'."""
        for header in self.records[0].origin.columns:
            label = re.sub(rf"\b{re.escape(header)}\b", "", label, flags=re.IGNORECASE)
        return _gist(label) in self._parties

    @cached_property
    def _parties(self) -> set[str]:
        return {_gist(each.text(header)) for each in self.records for header in _PARTIES} | {""}


def _gist(label: str) -> str:
    return _HEADING_WORDS.sub("", _TOTAL.sub("", label)).casefold()


def _sums_other_rows(formula: Formula) -> bool:
    """A shared formula's ranges are as seen from the row where it is spelt out."""
    areas = [Area.of(reference) for reference in _OWN_RANGE.findall(formula.text)]
    is_of_table = "[" in formula.text and not re.search(r"\[@|#This Row", formula.text, re.IGNORECASE)
    return is_of_table or any(area.bottom < formula.row or area.top > formula.row for area in areas)
