"""Names as people type them. Case and spacing never matter; a near miss is suggested, never guessed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from gmsheets.core.entries import entries_that_fit
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import either, quoted, tidy

_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


class UnitName(str):
    """A unit's name, as every cell that holds one is read. In a fact it is a reference, which a rename can follow.

    So put the name itself into a fact, and never into an f-string.
    """

    __slots__ = ()


class PartyName(str):
    """Likewise, the name of a side or a player."""

    __slots__ = ()


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", tidy(name)).casefold().translate(_TYPOGRAPHY)


@lru_cache(maxsize=1 << 16)
def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return _plain(name).replace(" ", "")


@lru_cache(maxsize=1 << 12)
def stem(name: str) -> str:
    """Like `fold`, and blind to hyphens, underscores and plurals too: 'Turbolasers  Cannons' is 'Turbolaser Cannon'."""
    words = re.split(r"[\s_-]+", _plain(name).rstrip("."))
    return "".join(re.sub(r"(?<=..)(?:(?<=o|x|h)es|(?<!s)s)$", "", re.sub("ies$", "y", word)) for word in words)


@lru_cache(maxsize=1 << 16)
def by_name(name: str) -> tuple[tuple[str | int, ...], str]:
    """A sort key that puts Red 2 before Red 10, and never ties."""
    return tuple(int(part) if i % 2 else part for i, part in enumerate(re.split("([0-9]+)", name.casefold()))), name


def nearest(text: str, names: Iterable[str], likeness: int = 70) -> str | None:
    from rapidfuzz import fuzz, process

    names = sorted(names)
    found = process.extractOne(text, names, scorer=fuzz.ratio, processor=fold, score_cutoff=likeness)
    if not found and likeness <= 70:
        found = process.extractOne(text, names, scorer=fuzz.token_set_ratio, processor=str.casefold, score_cutoff=90)
    return found[0] if found else None


class Index:
    """Finds the proper spelling of a name. `loose` is for catalogues and fixed words, which may be plural."""

    def __init__(self, names: Iterable[str] = (), *, loose: bool = False) -> None:
        self.loose = loose
        self.names: dict[str, str] = {}
        self._stems: dict[str, set[str]] = {}
        self.nicknames: dict[str, set[str]] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        if self.names.setdefault(fold(name), name) == name and self.loose:
            self._stems.setdefault(stem(name), set()).add(name)

    def add_nickname(self, nickname: str, name: str) -> None:
        self.nicknames.setdefault(fold(nickname), set()).add(name)

    def copy(self) -> "Index":
        index = Index(self.names.values(), loose=self.loose)
        index.nicknames = self.nicknames
        return index

    def without(self, names: set[str]) -> "Index":
        index = Index((name for name in self.names.values() if name not in names), loose=self.loose)
        index.nicknames = {nickname: meant - names for nickname, meant in self.nicknames.items()}
        return index

    def find(self, text: str) -> str | None:
        found = self.names.get(fold(text))
        if found is None and self.loose and len(alike := self._stems.get(stem(text), set())) == 1:
            (found,) = alike
        if found is None and len(nicknamed := self.nicknames.get(fold(text), set())) == 1:
            (found,) = nicknamed
        return found

    def fitting(self, text: str) -> list[str]:
        """The name that `find` gives. Failing that, in a loose index, all those that the text may be short for."""
        if (found := self.find(text)) is not None:
            return [found]
        if not self.loose:
            return []
        return sorted(self.nicknames.get(fold(text), ())) or entries_that_fit(text, self.names.values())


def look_up_entry(text: str, noun: str, *indexes: Index, advice: str = "", also: Mapping[str, str] = {}) -> str:
    """Like `look_up`, but a loose index also takes a short name that fits just one. `also` maps spellings to names."""
    for index in indexes:
        if (found := index.find(text)) is not None:
            return also.get(found, found)
    meant = list(dict.fromkeys(also.get(name, name) for index in indexes for name in index.fitting(text)))
    if len(meant) > 1:
        raise Unreadable(f"{quoted(text)} could be {either(list(map(quoted, meant)))}. Say which.")
    return meant[0] if meant else look_up(text, noun, *indexes, advice=advice)


def look_up(text: str, noun: str, *indexes: Index, advice: str = "") -> str:
    for index in indexes:
        if (found := index.find(text)) is not None:
            return found
    names = [name for index in indexes for name in index.names.values()]
    if guess := nearest(text, names):
        advice = f"Did you mean {quoted(guess)}?"
    raise Unreadable(f"no {noun} named {quoted(text)}. {advice or 'Use one of: ' + ', '.join(names) + '.'}")


UNITS = "units"
OWNERS = "sides and players"
Names = dict[str, Index]
"""The names in each table by its title, with all units under UNITS and all sides and players under OWNERS."""
