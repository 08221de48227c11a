"""What a formula refers to, and which functions it calls.

openpyxl splits the formula into tokens. It is slow to import, so that waits until a formula has to be read.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gmsheets.workbook.port import Area

_SHEET = r"(?P<prefix>(?:'(?:[^']|'')+'|[\w.\[\]]+(?::[\w.]+)?)!)?"
_CELL = r"\$?[A-Z]{1,3}\$?\d+"
_COLUMNS = r"\$?[A-Z]{1,3}:\$?[A-Z]{1,3}"
_ROWS = r"\$?\d+:\$?\d+"
_RANGE = re.compile(rf"{_SHEET}(?P<address>{_CELL}(?::(?P<again>(?P=prefix))?{_CELL})?|{_COLUMNS}|{_ROWS})", re.I)
_NAME = re.compile(rf"{_SHEET}(?P<name>[\w.\\?]+)")
_TABLE = re.compile(rf"{_SHEET}(?P<table>[\w.\\]*)(?!.*\]:[^\[])(?P<selector>\[.*\])")
_COLON_BETWEEN_REFERENCES = re.compile(r":(?!\[)")  # not the one in Fleet[[Name]:[Hull]]
_AS_SPACES = str.maketrans("\t\r\n", "   ")  # the tokenizer ends a reference at none of these


class Range(NamedTuple):
    """Cells that are given by their address, as in 'The fleet'!$B$2:$B$9."""

    prefix: str  # 'The fleet'!, or empty on the formula's own sheet
    address: str  # $B$2:$B$9
    repeats_prefix: bool  # as Ships!E2:Ships!E3 does
    start: int  # where it stands in the formula's text
    end: int

    @property
    def sheet(self) -> str:
        return self.prefix.removesuffix("!").strip("'").replace("''", "'")

    @property
    def area(self) -> Area:
        return Area.of(self.address)

    def spelt_with(self, address: str) -> str:
        if self.repeats_prefix:
            address = address.replace(":", f":{self.prefix}")
        return self.prefix + address


class TablePart(NamedTuple):
    """A part of an Excel table, as in Fleet[Hull]. Both fields are in lower case."""

    table: str  # empty for the table that the formula stands in
    selector: str  # [hull]

    @property
    def is_this_row(self) -> bool:
        return "#this row" in self.selector or self.selector.startswith("[@")


@dataclass
class References:
    ranges: list[Range] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # defined names and whole tables, in lower case
    table_parts: list[TablePart] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)  # in capitals, once for each call
    indirect_texts: list[str] = field(default_factory=list)  # the A1 of each INDIRECT("A1")
    has_computed_range: bool = False  # as A1:INDEX(A:A,9) has
    has_special_syntax: bool = False  # any of [ { @ #, outside text
    is_complete: bool = True  # if not, the formula may refer to anything


@lru_cache(maxsize=4096)
def references_in(formula: str) -> References:
    """`formula` has no leading =. The result is shared between callers, so do not change it."""
    from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

    formula = formula.translate(_AS_SPACES)
    try:
        tokens = Tokenizer(f"={formula}").items
    except (TokenizerError, IndexError):  # as for A1#, #SPILL! and an unmatched bracket
        return References(is_complete=False)
    found = References()
    end = 0
    for token in tokens:
        start = formula.find(token.value, end)
        end = start + len(token.value)
        if token.type == Token.OPERAND and token.subtype != Token.TEXT:
            _add_operand(found, token.value, start)
        elif token.type == Token.FUNC and token.subtype == Token.OPEN:
            _add_call(found, token.value, start)
    values = [token.value for token in tokens]
    found.has_special_syntax = _has_special_syntax(values)
    found.indirect_texts = _indirect_texts(values)
    return found


def with_addresses(formula: str, new_address: Callable[[Range], str]) -> str:
    """The formula with a new address for each of its ranges. All else stays as it was typed."""
    for each in reversed(references_in(formula).ranges):
        address = new_address(each)
        if address != each.address:
            formula = formula[: each.start] + each.spelt_with(address) + formula[each.end :]
    return formula


def _add_call(found: References, token: str, start: int) -> None:
    """The tokenizer takes all of 'A1:INDEX(' for the name of a function."""
    operand, colon, function = token.removesuffix("(").rpartition(":")
    found.functions.append(function.removeprefix("@").upper())
    if colon:
        found.has_computed_range = True
        _add_operand(found, operand, start)


def _add_operand(found: References, operand: str, start: int) -> None:
    if operand.startswith("@"):
        operand = operand.removeprefix("@")
        start += 1
    if _add_reference(found, operand, start):
        return
    found.has_computed_range = True
    for corner in _COLON_BETWEEN_REFERENCES.split(operand):
        if not _add_reference(found, corner, start):
            found.is_complete = False
        start += len(corner) + 1


def _add_reference(found: References, text: str, start: int) -> bool:
    """Returns whether the text was understood."""
    if match := _RANGE.fullmatch(text):
        address = match["address"].replace(match["again"] or "", "")
        found.ranges.append(Range(match["prefix"] or "", address, bool(match["again"]), start, start + len(text)))
    elif _refers_to_nothing(text):
        pass
    elif match := _NAME.fullmatch(text):
        found.names.append(match["name"].lower())
    elif match := _TABLE.fullmatch(text):
        found.table_parts.append(TablePart(match["table"].lower(), match["selector"].lower()))
    else:
        return False
    return True


def _refers_to_nothing(operand: str) -> bool:
    is_number = re.fullmatch(r"[\d.]+(?:E[-+]?\d*)?", operand, re.IGNORECASE) is not None
    is_error = operand.startswith("#") or operand.endswith("#REF!")
    return is_number or is_error or operand.upper() in ("", "TRUE", "FALSE")


def _has_special_syntax(tokens: list[str]) -> bool:
    code = "".join(token for token in tokens if not token.startswith('"'))
    return any(sign in code for sign in "[{@#")


def _indirect_texts(tokens: list[str]) -> list[str]:
    return [
        argument.strip('"')
        for call, argument, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if call.upper().endswith("INDIRECT(") and argument.startswith('"') and after == ")"
    ]
