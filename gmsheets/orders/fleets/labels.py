"""Which column of a table a label stands for."""

import re
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from gmsheets.core.kinds import Party
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import fold, stem
from gmsheets.core.phrases import phrases
from gmsheets.core.tables import Column, Role, Table, Use
from gmsheets.core.words import singular_of
from gmsheets.orders.fleets import vocabulary as words
from gmsheets.orders.fleets.vocabulary import CARRIED, CARRIER, CRAFT, FIGHTERS, LENGTH, NAME, TROOPS

_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
_UNIT = re.compile(r"[(\[](?:in )?((?:k|kilo)?(?:m|meters|metres)|ft|feet|%)[)\]]", re.IGNORECASE)
LONGEST_LABEL = 50  # in characters


class Rank(IntEnum):
    """How surely a label means its column, best first."""

    OWN = 0
    OTHER = 1
    LOOSE = 2


class Meaning(NamedTuple):
    header: str
    rank: Rank


def plain(label: str) -> str:
    """In small letters, without brackets or punctuation. Of 'Troops/Passengers' only the first counts."""
    first = _BRACKETS.sub("", label).partition("/")[0].replace("%", " percent")
    return " ".join(re.findall(r"[^\W_]+", first.casefold().replace("'", "").replace("’", "").replace(".", "")))


def unit_in(label: str) -> str:
    """The 'km' of 'Length (km)'."""
    match = _UNIT.search(label)
    return match[1] if match else ""


def is_among(text: str, listed: str) -> bool:
    """Whether it is one of a list in the vocabulary, just as that spells it."""
    return fold(plain(text)) in _folds(listed)


def has_sign(header: str, value: str) -> bool:
    """Whether the value of a loose label shows that it is for that column, as the m of 'Size: 400 m' does."""
    return bool(re.search(words.LOOSE_LABELS[header].sign, value, re.IGNORECASE))


@cache
def _folds(listed: str) -> frozenset[str]:
    return frozenset(map(fold, phrases(listed)))


@cache
def _stems(listed: str) -> frozenset[str]:
    return frozenset(map(stem, phrases(listed)))


def _is_running_total(column: Column) -> bool:
    """A stat sheet's 'Hull: 900' is what the ship was built with, and never what a battle has left of it."""
    return column.use is Use.REMEMBERED and column.kind.numeric and column.header != CRAFT


class Labels:
    """A stat sheet's labels, for one table."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.columns = {each.header: each for each in table.columns if each.use is not Use.COMPUTED}
        self._noun = singular_of(table.title.casefold().replace("classes", "class"))
        fillable = [header for header, column in self.columns.items() if not _is_running_total(column)]
        self._headers = [*fillable, *self._carried()]
        self._own = {stem(plain(header)): header for header in self._headers if header != "Status"}
        self._current = {stem(f"current {plain(header)}"): header for header in self.columns}
        self._meanings: dict[str, list[Meaning]] = {}

    def _carried(self) -> tuple[str, ...]:
        is_of_ships = {LENGTH, TROOPS} & self.columns.keys() or (CARRIER in self.columns and CRAFT not in self.columns)
        if is_of_ships:
            return CARRIED
        return (FIGHTERS,) if CRAFT in self.columns else ()

    def meanings(self, label: str) -> list[Meaning]:
        """One that is sure, or any number that are loose."""
        if label not in self._meanings:
            self._meanings[label] = self._find(plain(label)) if len(label) <= LONGEST_LABEL else []
        return self._meanings[label]

    def header_of(self, label: str) -> str:
        """Blank unless it is sure."""
        return next((each.header for each in self.meanings(label) if each.rank is not Rank.LOOSE), "")

    def single_header_of(self, label: str) -> str:
        """Likewise, and blank for a list, which a ship may give in several parts."""
        header = self.header_of(label)
        return "" if self.is_list(header) else header

    def is_known(self, label: str) -> bool:
        return bool(self.meanings(label)) or is_among(label, words.USELESS) or self._is_the_games(label)

    def _is_the_games(self, label: str) -> bool:
        """Whether it names a column that the game fills in."""
        headers = (each.header for each in self.table.columns if each.header not in self._headers)
        return fold(plain(label)) in map(fold, headers)

    def is_running_total(self, label: str) -> bool:
        totals = (header for header, column in self.columns.items() if _is_running_total(column))
        return fold(plain(label)) in map(fold, totals)

    def is_list(self, header: str) -> bool:
        return header in CARRIED or (header in self.columns and isinstance(self.columns[header].kind, ListOf))

    def is_number(self, label: str) -> bool:
        columns = (self.columns.get(each.header) for each in self.meanings(label))
        return any(column and column.kind.numeric for column in columns)

    def _find(self, label: str) -> list[Meaning]:
        if label in (self._noun, "vessel") and self.table.role is Role.ROSTER:
            return [Meaning(NAME, Rank.OTHER)]
        if self.table.role is Role.CATALOGUE and self._may_name_a_class(label):
            return [Meaning(NAME, Rank.LOOSE)]
        for spelling in self._spellings(label):
            if found := self._sure(spelling) or self._loose(spelling):
                return found
        return self._numbered_item(label)

    def _numbered_item(self, label: str) -> list[Meaning]:
        """For 'Weapon 1' and 'Weapon 2'."""
        unnumbered = self._sure(label.rstrip("0123456789 "))
        return [each for each in unnumbered if self.is_list(each.header) and each.header not in CARRIED]

    def _may_name_a_class(self, label: str) -> bool:
        spellings = self._spellings(label)
        return label == self._noun or any(is_among(each, words.NAMES_OF_CLASSES) for each in spellings)

    def _spellings(self, label: str) -> list[str]:
        first, _, rest = label.partition(" ")
        last = label.rpartition(" ")[2]
        spellings = [label]
        if rest and (first == self._noun or is_among(first, words.SHIP_WORDS)):
            spellings.append(rest)
        if rest and stem(last) in _stems(words.WEAPON_WORDS):
            spellings.append(last)
        return spellings

    def _sure(self, label: str) -> list[Meaning]:
        key = stem(label)
        header = self._own.get(key) or self._current.get(key)
        if header and not _is_false_plural(label, header):
            return [Meaning(header, Rank.OWN)]
        others = [
            each for each, listed in words.OTHER_LABELS.items() if each in self._headers and key in _stems(listed)
        ]
        return [Meaning(header, Rank.OTHER) for header in others[:1]]

    def _loose(self, label: str) -> list[Meaning]:
        """Any name at all would pass for a side's or a player's, unless the game keeps a list of them."""
        if label == "ships":
            return []
        headers = [each for each, loose in words.LOOSE_LABELS.items() if stem(label) in _stems(loose.labels)]
        checked = (each for each in headers if each in self._headers and not isinstance(self.columns[each].kind, Party))
        return [Meaning(header, Rank.LOOSE) for header in checked]


def _is_false_plural(label: str, header: str) -> bool:
    """A ship's 'Systems' are not the System that it is in."""
    return is_among(label, words.USELESS) and fold(label) != fold(header) and not label.startswith("current")
