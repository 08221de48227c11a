"""The kinds of thing that a column holds: how each is read from a cell and written to one."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from gmsheets.core import limits
from gmsheets.core.counts import Tally, tally
from gmsheets.core.measures import bare_number, in_metres
from gmsheets.core.names import OWNERS, UNITS, Index, Names, PartyName, UnitName, fold, look_up, look_up_entry
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Exact, Value, as_cell, as_number, as_text, quoted, show


class Kind:
    """`read` gets a cell that is not blank, and raises Unreadable. What it returns is immutable."""

    blank: Any = ""
    numeric = False
    width = 16
    words: tuple[str, ...] = ()  # for the drop-down
    tables: tuple[str, ...] = ()  # whose names join the drop-down
    refers = False  # its values hold the names of other rows
    reference: type[str] = str  # UnitName or PartyName, for a kind that gives one its name

    def read(self, value: Value, names: Names) -> Any:
        return as_text(value)

    def write(self, value: Any) -> Value:
        return str(value)


class Text(Kind):
    width = 40


class Name(Kind):
    width = 20

    def read(self, value: Value, names: Names) -> str:
        name = as_text(value)
        if len(name) > limits.NAME_LENGTH:
            raise Unreadable(f"the name is longer than the limit of {limits.NAME_LENGTH} characters. Shorten it.")
        return self.reference(name)


class LabelOr(Name):
    """Any text, with the names in that catalogue as its drop-down."""

    def __init__(self, table: str) -> None:
        self.tables = (table,)


class UnitsOwnName(Name):
    """The first column of every roster."""

    reference = UnitName


class PlayersOwnName(Name):
    """The first column of a table of players."""

    reference = PartyName


class Party(Name):
    """A side or a player. All spellings of one are read as the same."""

    width = 13
    reference = PartyName

    def read(self, value: Value, names: Names) -> str:
        name = super().read(value, names)
        return PartyName(names[OWNERS].find(name) or name)


class KnownParty(Party):
    """A side or a player that is in the battle. A slip here must not make a new one."""

    def read(self, value: Value, names: Names) -> str:
        advice = "Check the spelling. For a new side or player, type over the unit's own cell instead."
        return PartyName(look_up(as_text(value), "player or side", names[OWNERS], advice=advice))


class Number(Kind):
    """An exact number. `suffix` is a pattern for a unit that may follow it, as in '8 hours'."""

    blank = None
    numeric = True
    width = 10

    def __init__(self, least: Exact = 0, most: Exact = limits.NUMBER, *, suffix: str = "") -> None:
        self.least = least
        self.most = most
        self._suffix = re.compile(rf" ?(?:{suffix})$", re.IGNORECASE) if suffix else None

    def read(self, value: Value, names: Names) -> Exact:
        if isinstance(value, str):
            value = bare_number(as_text(value))
        if self._suffix and isinstance(value, str):
            value = self._suffix.sub("", as_text(value)) or value
        if isinstance(value, str) and value.rstrip().endswith("%"):
            advice = "Format the cell as General, and type the number itself."
            raise Unreadable(f"{quoted(value)} is a percentage, and this cell takes a plain number. {advice}")
        number = as_number(value)
        if not self.least <= number <= self.most:
            span = "or more" if self.most == limits.NUMBER else f"to {show(self.most)}"
            raise Unreadable(f"{show(number)} is out of range. Type a number of {show(self.least)} {span}.")
        return number

    def write(self, value: Any) -> Value:
        return as_cell(value)


class Whole(Number):
    def read(self, value: Value, names: Names) -> int:
        number = super().read(value, names)
        if number.denominator != 1:
            raise Unreadable(f"{show(number)} is not a whole number. Round it.")
        return int(number)


class Percent(Number):
    """20 and 20% are both read as 20."""

    def __init__(self, most: Exact = 100) -> None:
        super().__init__(0, most, suffix="%")


OUT_OF = r"(?:/|of) ?[0-9][0-9,.]*"
"""The suffix of what is left of a whole, as posts print it: 820/1,100."""


class Length(Number):
    """In metres, from '1600', '1,600 meters' or '1.6 km'."""

    def read(self, value: Value, names: Names) -> Exact:
        return super().read(in_metres(as_text(value)) if isinstance(value, str) else value, names)


LENGTH = Length(1, suffix=r"m\.?|meters?|metres?")


class Decimal(Kind):
    """A computed number, shown to two places and kept unrounded."""

    blank = Fraction(0)
    numeric = True
    width = 9

    def write(self, value: Any) -> Value:
        return as_cell(value)


class Bar(Decimal):
    """A computed percentage, drawn as a bar."""

    width = 12


class YesNo(Kind):
    """`no` is what gets written for No: a blank keeps a column of rare flags quiet."""

    blank = False
    width = 10
    words = ("Yes", "No")

    def __init__(self, no: str | None = "No") -> None:
        self.no = no

    def read(self, value: Value, names: Names) -> bool:
        word = fold(as_text(value))
        if word not in ("yes", "y", "true", "1", "x", "no", "n", "false", "0", "-"):
            raise Unreadable(f"{quoted(value)} is neither Yes nor No. Type one of them.")
        return word in ("yes", "y", "true", "1", "x")

    def write(self, value: Any) -> Value:
        return "Yes" if value else self.no


class Choice(Kind):
    """One of some fixed words. `also` maps other spellings to them."""

    def __init__(self, noun: str, *words: str, also: dict[str, str] | None = None) -> None:
        self.noun = noun
        self.words = words
        self.also = also or {}
        self.width = max(10, *(len(word) + 2 for word in words))
        self._index = Index([*words, *self.also], loose=True)
        self._advice = f"Use one of: {', '.join(words)}."

    def read(self, value: Value, names: Names) -> str:
        return look_up_entry(as_text(value), self.noun, self._index, advice=self._advice, also=self.also)


class WholeChoice(Choice):
    """One that takes no short names, since a part of an action's name may mean another: 'Shoot', 'Combat'."""

    def read(self, value: Value, names: Names) -> str:
        word = look_up(as_text(value), self.noun, self._index, advice=self._advice)
        return self.also.get(word, word)


class NameOf(Kind):
    """The name of a row in one of these tables."""

    width = 20
    refers = True

    def __init__(self, noun: str, *tables: str) -> None:
        self.noun = noun
        self.tables = tables

    def read(self, value: Value, names: Names) -> str:
        sheet = "a roster" if UNITS in self.tables else f"the {' or '.join(self.tables)} sheet"
        indexes = (names[table] for table in self.tables)
        return look_up_entry(as_text(value), self.noun, *indexes, advice=f"Check the spelling, or add it to {sheet}.")

    def is_name(self, text: str, names: Names) -> bool:
        """Whether it is a row's whole name."""
        return any(names[table].find(text) for table in self.tables)

    def tally(self, text: str, names: Names) -> Tally:
        return tally(text, lambda name: self.is_name(name, names))


ANY_UNIT = NameOf("unit", UNITS)


class Parsed(Kind):
    """Text in a game's own notation. `parse` raises Unreadable, and `str` of its result reads back the same."""

    blank = None

    def __init__(self, parse: Callable[[str], Any], *, width: int = 10) -> None:
        self.parse = parse
        self.width = width

    def read(self, value: Value, names: Names) -> Any:
        return self.parse(as_text(value))


class Rolls(Kind):
    """The dice that a player rolled."""

    blank: Any = ()

    def read(self, value: Value, names: Names) -> tuple[int, ...]:
        if isinstance(value, float) and value != int(value):
            raise Unreadable(f"the spreadsheet has turned the dice into the number {value}. Put spaces between them.")
        dice = [die for die in re.split("[ ,;]+", as_text(value)) if die]
        if not dice or not all(re.fullmatch("[0-9]{1,9}", die) for die in dice):
            raise Unreadable(f"{quoted(value)} is not a list of dice. Type whole numbers with spaces between: 72 8.")
        return tuple(map(int, dice))

    def write(self, value: Any) -> Value:
        return " ".join(map(str, value))
