"""What a cell can hold, and exact arithmetic on it."""

import math
import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from gmsheets.core import limits
from gmsheets.core.problems import Unreadable


@dataclass(frozen=True)
class Broken:
    """An error value such as #N/A or, with no code, a formula whose value is not known."""

    code: str = ""

    def __str__(self) -> str:
        return self.code


Value = str | int | float | bool | datetime | Broken | None
Exact = int | Fraction


@dataclass(frozen=True)
class Formula:
    """`text` has no leading =, and its relative references are as seen from that row and column."""

    text: str
    row: int
    column: int
    value: Value = None


_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ue000\ud800-\udfff\ufffe\uffff]")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[,. '’])\d{3}(?:(?P=group)\d{3})*)"
    r"(?:(?!(?P=group))[.,](?P<decimals>\d*))?",
    re.ASCII,
)
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９−", "0123456789-")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,15})?[eE][-+]?[0-9]{1,2}")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


def is_blank(value: Value) -> bool:
    return value is None or (isinstance(value, str) and not tidy(value))


def tidy(text: str) -> str:
    """One line, single spaces, nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def quoted(value: object) -> str:
    text = tidy(str(value))
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def as_text(value: Value) -> str:
    if isinstance(value, str):
        if len(value) > limits.TEXT_LENGTH:
            raise Unreadable(f"the text is longer than the limit of {limits.TEXT_LENGTH:,} characters. Shorten it.")
        return tidy(value)
    if isinstance(value, datetime):
        raise Unreadable("the spreadsheet has turned this into a date or time. Retype it after an apostrophe (').")
    return "" if value is None else str(value)


def as_number(value: Value) -> Fraction:
    if isinstance(value, datetime):
        raise Unreadable(
            "the spreadsheet has turned this into a date or time. "
            "Format the cell as General, and type the number alone: 6, and not 6/12."
        )
    if isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value):
        number = Fraction(value) if isinstance(value, int) else Fraction(f"{value:.15g}")
    else:
        number = _typed_number(as_text(value).translate(_WIDE_DIGITS))
    if abs(number.numerator) > limits.NUMBER * number.denominator:
        raise Unreadable(f"the number is beyond the limit of {limits.NUMBER:,}. Use a smaller one.")
    return number


def _typed_number(text: str) -> Fraction:
    if _SCIENTIFIC.fullmatch(text):
        return Fraction(text.replace(",", "."))
    if thousands := _THOUSANDS.fullmatch(text):
        whole = text.replace(thousands[1], "")
        if thousands[1] == ".":
            raise Unreadable(f"{quoted(text)} could be {whole} or a decimal. Type {whole} or {text}0.")
        return Fraction(whole)
    match = _NUMBER.fullmatch(text) if len(text) < 40 else None
    if not match or not (match["whole"] or match["decimals"]):
        raise Unreadable(f"{quoted(text)} is not a number. Type it in digits, such as 12.")
    return Fraction(f"{match['sign']}{re.sub(r'[^0-9]', '', match['whole']) or 0}.{match['decimals'] or 0}")


def as_cell(number: Exact | float) -> int | float:
    """To the 15 digits that a spreadsheet keeps."""
    if number == int(number):
        return int(number)
    rounded = float(f"{float(number):.15g}")
    return int(rounded) if rounded.is_integer() else rounded


def round_half_up(number: Exact) -> int:
    return (2 * number.numerator + number.denominator) // (2 * number.denominator)


def show(number: Exact | float) -> str:
    """A number as a post gives it: 1,600 or 326.5, or 3.67 for one whose decimals run on."""
    if number == int(number):
        return f"{int(number):,}"
    places = 4 if number * 10_000 == int(number * 10_000) else 2
    return f"{float(number):,.{places}f}".rstrip("0").rstrip(".")


def percent(part: Exact, full: Exact) -> float:
    """The length of a bar."""
    return round(100 * float(part) / float(full), 1) if full else 0


def plural(count: Exact, noun: str) -> str:
    """'1 Ion Cannon', '60 Turbolaser Batteries'."""
    if count != 1 and not noun.endswith(("s", "craft")):
        if re.search("[^aeiou]y$", noun):
            noun = noun[:-1] + "ies"
        else:
            noun += "es" if noun.endswith(("pedo", "x", "sh")) else "s"
    return f"{show(count)} {noun}"


def listed(items: list[str], most: int = 12) -> str:
    """'A, B and C', cut short where there are very many."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def either(items: list[str]) -> str:
    """'A, B or C', cut short where there are many."""
    if len(items) > 5:
        items = [*items[:4], f"{len(items) - 4:,} others"]
    return " or ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
