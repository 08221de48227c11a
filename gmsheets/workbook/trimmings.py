"""The rows of a table that hold no data: the GM's totals and dividers."""

import re
from collections.abc import Sequence
from functools import cached_property

from gmsheets.core.names import fold
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Use
from gmsheets.core.values import Formula
from gmsheets.workbook.port import Grid, ReadableBook
from gmsheets.workbook.references import Range, references_in

# Each stands for its family too, such as SUMIF and COUNTA.
_SUMMING = ("SUM", "SUBTOTAL", "AVERAGE", "COUNT", "MIN", "MAX", "MEDIAN", "AGGREGATE", "LARGE", "SMALL", "STDEV")
_TOTAL = re.compile(r"\b(?:(?:sub|grand ?)?totals?|sum|average|mean)\b", re.IGNORECASE)
_DECORATED = re.compile(r"[-–—=*~_#<>\[•].*|.*[-–—=*~_>:]")
_RULE = re.compile(r"[-–—=*~_ ]+|```\w*")
_ONLY_TOTAL = re.compile(r"(?:sub|grand ?)?totals?:?", re.IGNORECASE)
_PARTIES = ("Side", "Player")
_HEADING_WORDS = re.compile(
    r"\b(?:the|and|fleets?|navy|forces|ships|capital|units|squadrons|fighters|escorts|reserves?|reinforcements|wrecks"
    r"|destroyed|allies|enemies|orders|(?:first|second|third|\d\w\w) wave|(?:turn|wave) \d+)\b|['’]s\b|\W",
    re.IGNORECASE,
)


class Trimmings:
    """Tells totals and dividers from data. `typed` is always the record's `typed_headers`."""

    def __init__(
        self, grid: Grid, records: Sequence[Record], inputs: Sequence[Column], book: ReadableBook | None
    ) -> None:
        self._records = records
        self._book = book
        self._inputs = [column.header for column in inputs]
        self._required = [column.header for column in inputs if column.use is Use.REQUIRED]
        self.key = next((each for each in self._inputs if each not in ("Turn", "Posted")), "")  # it names a row
        self._formulas: dict[int, list[Formula]] = {}
        for (row, _), formula in grid.formulas.items():
            self._formulas.setdefault(row, []).append(formula)

    def typed_headers(self, record: Record) -> list[str]:
        """The input columns in which it has a value that no formula gave."""
        return [header for header in self._inputs if header in record.cells and header not in record.formulas]

    def _could_be_data(self, record: Record) -> bool:
        return all(header in record.cells for header in (self.key, *self._required))

    def is_total(self, record: Record, typed: Sequence[str]) -> bool:
        if self._could_be_data(record):
            return self._is_total_that_looks_like_data(record, typed)
        labels = [record.text(header) for header in typed if isinstance(record.cells[header], str)]
        if any(map(_TOTAL.search, labels)) and all(map(self._is_heading, labels)):
            return True
        return len(typed) < 2 and self._has_sum(record)

    def _is_total_that_looks_like_data(self, record: Record, typed: Sequence[str]) -> bool:
        """A unit whose stats are looked up has formulas too, but they sum up no other rows of its own sheet."""
        needs_only_a_name = self._required == [self.key]
        if needs_only_a_name and _ONLY_TOTAL.fullmatch(record.text(self.key)):
            return True
        if record.origin.row not in self._formulas or not set(typed) <= {self.key, *_PARTIES}:
            return False
        is_labelled = any(_TOTAL.search(record.text(each)) for each in typed) or self._names_party(record)
        return is_labelled and self._has_sum(record)

    def _has_sum(self, record: Record) -> bool:
        return any(map(_sums_other_rows, self._formulas.get(record.origin.row, ())))

    def _names_party(self, record: Record) -> bool:
        """Whether its name is a heading for its own side or player, as 'Sith hull' is beside the side Sith."""
        parties = (record.text(header) for header in _PARTIES if header in record.cells)
        label = record.text(self.key)
        return any(party in label and self._is_heading(label) for party in parties)

    def is_divider(self, record: Record, typed: Sequence[str]) -> bool:
        """Whether it is a repeated header row, a row of dashes, or a lone label."""
        if len(typed) == 1:
            return self._is_merged_across(record, typed[0]) or self._is_dividing_label(record, typed[0])
        if not typed:
            return False
        repeats_headers = all(fold(record.text(header)) == fold(header) for header in typed)
        return repeats_headers or all(_RULE.fullmatch(str(record.cells[header])) for header in typed)

    def _is_merged_across(self, record: Record, header: str) -> bool:
        origin = record.origin
        return self._book is not None and self._book.is_merged_across(origin.sheet, origin.row, origin.columns[header])

    def _is_dividing_label(self, record: Record, header: str) -> bool:
        """As '--- Reserves ---', 'Wave 2:' and 'Sith fleet' are."""
        label = record.cells[header]
        if not isinstance(label, str):
            return False
        if self._could_be_data(record):
            return bool(_RULE.fullmatch(label.strip()))
        has_parties = any(each in record.origin.columns for each in _PARTIES)
        is_heading = has_parties and header == self.key and self._is_heading(label)
        return is_heading or bool(_DECORATED.fullmatch(label.strip()) or _RULE.fullmatch(label.strip()))

    def _is_heading(self, label: str) -> bool:
        """Whether it has nothing but the name of a side or player, headers, and words such as 'fleet' and 'total'."""
        for header in self._records[0].origin.columns:
            label = re.sub(rf"\b{re.escape(header)}\b", "", label, flags=re.IGNORECASE)
        return _gist(label) in self._parties

    @cached_property
    def _parties(self) -> set[str]:
        return {_gist(each.text(header)) for each in self._records for header in _PARTIES} | {""}


def _gist(label: str) -> str:
    """What is left of it without the words of a heading."""
    return _HEADING_WORDS.sub("", _TOTAL.sub("", label)).casefold()


def _sums_other_rows(formula: Formula) -> bool:
    """Whether it totals an Excel table, or a range of its own sheet that is wholly above or below it."""
    if not any(function in formula.text.upper() for function in _SUMMING):  # spares most formulas from being parsed
        return False
    found = references_in(formula.text)
    if not any(function.removeprefix("_XLFN.").startswith(_SUMMING) for function in found.functions):
        return False
    reads_whole_columns = bool(found.table_parts) and not any(part.is_this_row for part in found.table_parts)
    return reads_whole_columns or any(_is_other_rows(cells, formula.row) for cells in found.ranges)


def _is_other_rows(cells: Range, row: int) -> bool:
    return not cells.sheet and ":" in cells.address and not cells.area.top <= row <= cells.area.bottom
