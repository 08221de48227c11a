"""What a ship carries: its troops, and the fighters that are docked in it."""

import re
from collections import Counter
from typing import NamedTuple

from gmsheets.core import measures
from gmsheets.core.names import nearest
from gmsheets.core.problems import Findings, Place, Unreadable
from gmsheets.core.tables import Role, Use
from gmsheets.core.values import listed, quoted
from gmsheets.orders.fleets.flights import Flight, read_flight
from gmsheets.orders.fleets.rows import Aboard, Entry, fill, is_nothing, is_unknown
from gmsheets.orders.fleets.terms import Terms, column_in, most_craft
from gmsheets.orders.fleets.vocabulary import CLASSES, COMPLEMENT, SQUADRONS, TROOPS

_TROOPS = re.compile(rf"(?:.* )?{measures.TROOPS}", re.IGNORECASE)
_TRANSPORT = re.compile(r"shuttle|transport|lander|landing|dropship|pods?\b|boat|crew|pilot|bays?\b", re.IGNORECASE)
_FIGHTING = re.compile(r"fighter|bomber|interceptor|squadron|wings?\b", re.IGNORECASE)
_FEWEST_THAT_ARE_SURELY_CRAFT = 12  # under the label Squadrons


class Docked(NamedTuple):
    craft: int
    type: str  # blank in a game that needs none
    name: str  # blank if the sheet gives none
    place: Place


class Complement:
    """Reads the complements of one table's rows. `skipped` gathers the items that the game has no use for."""

    def __init__(self, terms: Terms, findings: Findings) -> None:
        self.terms = terms
        self.findings = findings
        self.types = terms.craft_types
        self.type_column = terms.hangar and column_in(terms.hangar, *CLASSES)
        self.squadron = most_craft(terms.hangar) if terms.hangar else 0
        self.may_dock = bool(terms.hangar) and terms.table.role is Role.ROSTER  # nothing docks in a class
        self.skipped: list[str] = []

    def read(self, entry: Entry) -> list[Docked]:
        """Its troops go into its row."""
        docked = []
        troops = Counter[Place]()
        for aboard in entry.complement:
            for item in self.types.items(aboard.text):
                with self.findings.reading(aboard.place):
                    flight = read_flight(item, self.types)
                    if self._is_troops(flight):
                        troops[aboard.place] += flight.number or 0
                    elif self.may_dock and self._is_fighters(flight, aboard):
                        docked.append(self._docked(flight, item, aboard))
                    elif not is_nothing(item) and not is_unknown(item):
                        self.skipped.append(item)
        self._add_troops(entry, troops)
        return docked

    def _is_troops(self, flight: Flight) -> bool:
        is_counted = flight.number is not None and not flight.is_in_squadrons
        is_plain = not re.search(r"\bof\b|\d", flight.type)  # unlike 2 legions of troops
        return TROOPS in self.terms.labels.columns and is_counted and is_plain and bool(_TROOPS.fullmatch(flight.type))

    def _add_troops(self, entry: Entry, troops: dict[Place, int]) -> None:
        if not troops:
            return
        record = entry.record
        total = sum(troops.values())
        place = next(iter(troops))
        fill(record, TROOPS, total, place)
        if measures.bare_number(record.text(TROOPS)).replace(",", "") != str(total):
            text = f"this lists {total:,} troops, but {record.origin.cell(TROOPS)} gives another number. Keep one."
            self.findings.problem(place, text)

    def _is_fighters(self, flight: Flight, aboard: Aboard) -> bool:
        """Fighters of an unknown type count too, so that they are never dropped quietly."""
        if self.types.index.fitting(flight.type) or flight.is_in_squadrons or flight.name:
            return True
        if is_nothing(flight.type) or flight.number == 0 or self._is_something_else(flight.type):
            return False
        return aboard.header != COMPLEMENT or self._is_misspelt(flight.type) or bool(_FIGHTING.search(flight.type))

    def _is_misspelt(self, text: str) -> bool:
        spellings = {each for name in self.types.index.names.values() for each in (name, *name.split())}
        return bool(text and nearest(text, spellings, 80))

    def _is_something_else(self, text: str) -> bool:
        is_support = bool(_TRANSPORT.search(text) or _TROOPS.fullmatch(text))
        return is_support or self.terms.is_unit(text) or bool(text and is_unknown(text))

    def _docked(self, flight: Flight, item: str, aboard: Aboard) -> Docked:
        return Docked(self._craft(flight, item, aboard), self._type(flight, item), flight.name, aboard.place)

    def _craft(self, flight: Flight, item: str, aboard: Aboard) -> int:
        if flight.number is None:
            if flight.name and self.squadron:
                return self.squadron
            raise Unreadable(f"{quoted(item)} does not say how many. Put the number of craft before it.")
        if flight.is_in_squadrons:
            if self.squadron:
                return flight.number * self.squadron
            raise Unreadable(f"this game's squadrons have no set size. For {quoted(item)}, give the number of craft.")
        if aboard.header == SQUADRONS and not flight.name and flight.number < _FEWEST_THAT_ARE_SURELY_CRAFT:
            advice = "Give the number of craft, after the label Fighters."
            raise Unreadable(f"{quoted(item)} could be that many squadrons, or that many craft. {advice}")
        return flight.number

    def _type(self, flight: Flight, item: str) -> str:
        column = self.type_column
        if entry := self.types.index.find(flight.type):
            return entry
        if flight.says_type:
            return str(column.kind.read(flight.type, self.terms.names)) if column else flight.type
        if column and column.use is Use.REQUIRED:
            advice = f"Name one from {listed(list(column.kind.tables))}."
            raise Unreadable(f"{quoted(item)} does not say which type of craft. {advice}")
        return ""
