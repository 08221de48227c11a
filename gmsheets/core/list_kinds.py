"""The kinds of column that hold a list, and the kinds of item in one."""

import re
from typing import Any

from gmsheets.core import limits
from gmsheets.core.counts import count_of, items_in, trimmed
from gmsheets.core.kinds import Kind, NameOf, Whole
from gmsheets.core.names import Names, fold
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, as_text, quoted, tidy


class ListOf(Kind):
    """A tuple of items, typed with commas, semicolons or line breaks between them."""

    blank: Any = ()
    width = 32
    SEPARATOR = re.compile(r"(?<![0-9]),|,(?![0-9]{3}\b)|[;\r\n]| (?:and|&) (?=[0-9])")

    def __init__(self, item: Kind) -> None:
        self.item = item
        self.refers = item.refers

    def read(self, value: Value, names: Names) -> tuple[Any, ...]:
        text = as_text(value)
        if fold(text) in ("none", "-"):
            return ()
        items = []
        faults = []
        for part in self.split(value if isinstance(value, str) else text, names):
            try:
                items.append(self.read_item(part, names))
            except Unreadable as error:
                faults.append(str(error))
        if faults:
            raise Unreadable(" Also, ".join(faults[:5]))
        return tuple(items)

    def entry(self, names: Names) -> NameOf | None:
        """What each item names, if it is a list of a catalogue's entries."""
        kind = self.item.item if isinstance(self.item, Counted) else self.item
        if isinstance(kind, NameOf) and all(names[table].loose for table in kind.tables):
            return kind
        return None

    def split(self, text: str, names: Names) -> list[str]:
        if entry := self.entry(names):
            return items_in(text, self.SEPARATOR, lambda name: entry.is_name(name, names))
        return list(filter(None, map(trimmed, self.SEPARATOR.split(text))))

    def read_item(self, text: str, names: Names) -> Any:
        """An entry may come with a count, even in a list that has no use for one."""
        if (entry := self.entry(names)) and entry is self.item:
            item = entry.tally(text, names)
            text = text if "0" in item.counts else item.name
        return self.item.read(text, names)

    def write(self, value: Any) -> Value:
        return ", ".join(str(self.item.write(item)) for item in value)


class Alternatives(ListOf):
    """Like a list, but 'or' parts its items too, and a name may have a comma in it."""

    width = 20
    _SEPARATOR = re.compile(r"[,;\r\n]| (?:or else|or|then) ", re.IGNORECASE)

    @classmethod
    def parts(cls, text: str) -> list[str]:
        return [tidy(part) for part in cls._SEPARATOR.split(text) if tidy(part)]

    def read(self, value: Value, names: Names) -> tuple[Any, ...]:
        text = as_text(value)
        parts = self.parts(value if isinstance(value, str) else text)
        if any(names[table].find(text) for table in self.item.tables):
            parts = [text]
        if len(parts) > limits.ALTERNATIVES:
            raise Unreadable(f"there are more targets here than the limit of {limits.ALTERNATIVES}. Remove some.")
        items = []
        while parts:
            item, parts = self._first(parts, names)
            items.append(item)
        return tuple(items)

    def _first(self, parts: list[str], names: Names) -> tuple[Any, list[str]]:
        """The first item, and the parts that are left."""
        pair = ", ".join(parts[:2])
        if any(names[table].find(pair) for table in self.item.tables):
            return self.item.read(pair, names), parts[2:]
        return self.item.read(parts[0], names), parts[1:]


class Handle(Kind):
    """(handle, owner), from 'xX_Vex = Sith'."""

    def read(self, value: Value, names: Names) -> tuple[str, str]:
        handle, _, owner = (part.strip() for part in as_text(value).rpartition("="))
        if not handle or not owner:
            raise Unreadable(f"{quoted(value)} does not say whose name it is. Type it like 'Pat = Republic'.")
        return handle, owner

    def write(self, value: Any) -> Value:
        handle, owner = value
        return f"{as_in_handles(handle)} = {as_in_handles(owner)}"


def as_in_handles(name: str) -> str:
    """Without whatever would end it there, or end its item of the list."""
    return tidy(ListOf.SEPARATOR.sub(" ", name).replace("=", " "))


class Counted(Kind):
    """(count, name), from '20 Ion Cannons', 'Ion Cannon x20', 'Ion Cannons (20) [fore]' or just 'Ion Cannon'."""

    refers = True

    def __init__(self, item: NameOf, most: int = 1_000_000) -> None:
        self.item = item
        self._count = Whole(0, most)

    def read(self, value: Value, names: Names) -> tuple[int, str]:
        item = self.item.tally(as_text(value), names)
        return self._count.read(count_of(item) or 1, names), self.item.read(item.name, names)

    def write(self, value: Any) -> Value:
        count, name = value
        return f"{count} {name}"
