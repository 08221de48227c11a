"""Rows for the fighters in a ship's complement."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from gmsheets.core.names import UNITS, fold
from gmsheets.core.problems import Origin
from gmsheets.core.reading import Record
from gmsheets.orders.fleets.complement import Docked
from gmsheets.orders.fleets.numbering import craft_in, numbered, squadron_sizes
from gmsheets.orders.fleets.rows import fill
from gmsheets.orders.fleets.terms import Terms, column_in
from gmsheets.orders.fleets.vocabulary import CARRIER, CLASSES, CRAFT, FIGHTERS, NAME, OWNERS


class Hangars:
    """A squadron is named after its type, since one named after its ship would share that ship's short names.

    Those of that type that are in the ship already are taken to be the ones meant, so a second import adds none.
    One that the same import describes stays as it is described, and its craft count toward the complement.
    """

    def __init__(self, terms: Terms, imported: Iterable[Record]) -> None:
        self._imported = {fold(row.text(NAME)): row for row in imported}
        table = terms.table
        self._types = terms.craft_types.index
        self._type_column = column_in(table, *CLASSES)
        self._has_craft = bool(column_in(table, CRAFT))
        self._owners = [header for header in OWNERS if column_in(table, header)]
        self._most = terms.most_craft
        self._taken = set(terms.names[UNITS].names)
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))  # by type
        self._aboard: dict[tuple[str, str], list[str]] = defaultdict(list)  # by carrier and type
        for row in terms.rows[table.title].values():
            self._aboard[self._key(row.text(CARRIER), self._type_of(row))].append(row.text(NAME))

    def _type_of(self, row: Record) -> str:
        """Failing a Type, its name without its number."""
        typed = row.text(self._type_column.header) if self._type_column else ""
        return typed or row.text(NAME).rstrip("0123456789 ")

    def _key(self, carrier: str, type_: str) -> tuple[str, str]:
        fitting = self._types.fitting(type_)
        return fold(carrier), fold(fitting[0] if len(fitting) == 1 else type_)

    def rows_for(self, ship: Record, complement: list[Docked]) -> Iterator[Record]:
        """`ship` has its Side and Player."""
        for docked in sorted(complement, key=lambda each: not each.name):
            sizes = self._sizes(docked, docked.craft - self._craft_described(ship.text(NAME), docked))
            for name, craft in zip(self._names(ship.text(NAME), docked, len(sizes)), sizes, strict=True):
                yield self._row(name, craft, docked, ship)

    def _row(self, name: str, craft: int, docked: Docked, ship: Record) -> Record:
        row = Record({NAME: name, CARRIER: ship.text(NAME)}, Origin(docked.place.sheet, docked.place.row))
        for header in self._owners:
            if header in ship.cells:
                fill(row, header, ship.cells[header], ship.origin.cell(header))
        if self._has_craft:
            row.cells[CRAFT] = craft
        if self._type_column and docked.type:
            row.cells[self._type_column.header] = docked.type
        return row

    def _craft_described(self, carrier: str, docked: Docked) -> int:
        """Those squadrons are no longer free to stand for another part of the complement."""
        if docked.name:
            return 0
        aboard = self._aboard[self._key(carrier, docked.type or FIGHTERS)]
        described = [self._imported[fold(name)] for name in aboard if fold(name) in self._imported]
        aboard[:] = [name for name in aboard if fold(name) not in self._imported]
        return sum(craft_in(row) or self._full_size(docked) for row in described)

    def _full_size(self, docked: Docked) -> int:
        """In a game with no column for Craft, each fighter is a unit."""
        if not self._has_craft:
            return 1
        return self._most or docked.craft or 1

    def _sizes(self, docked: Docked, craft: int) -> list[int]:
        return squadron_sizes(max(craft, 0), self._full_size(docked), f"{docked.craft:,} {docked.type}")

    def _names(self, carrier: str, docked: Docked, wanted: int) -> list[str]:
        stem = docked.type or FIGHTERS
        aboard = self._aboard[self._key(carrier, stem)]
        if not docked.name:
            return [aboard.pop(0) if aboard else self._new_name(stem) for _ in range(wanted)]
        names = [docked.name] if wanted == 1 else numbered(docked.name, wanted)
        folded = set(map(fold, names))
        aboard[:] = [name for name in aboard if fold(name) not in folded]
        self._taken |= folded
        return names

    def _new_name(self, stem: str) -> str:
        names = (f"{stem} {number}" for number in self._numbers[stem])
        name = next(each for each in names if fold(each) not in self._taken)
        self._taken.add(fold(name))
        return name
