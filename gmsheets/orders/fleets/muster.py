"""From all that an import was given, to one row for each unit."""

from collections.abc import Sequence
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import UNITS, fold
from gmsheets.core.problems import Findings, Problem, Refusal
from gmsheets.core.reading import Record, Records, read_names
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role
from gmsheets.core.values import listed, quoted
from gmsheets.orders.fleets import numbering
from gmsheets.orders.fleets.complement import Complement, Docked
from gmsheets.orders.fleets.docking import Hangars
from gmsheets.orders.fleets.own_craft import read_own_craft
from gmsheets.orders.fleets.rows import Aboard, Entry
from gmsheets.orders.fleets.sides import doubt_longer_names
from gmsheets.orders.fleets.stat_sheet import StatSheet, read_stat_sheet
from gmsheets.orders.fleets.terms import Terms
from gmsheets.orders.fleets.vocabulary import CARRIED, CRAFT, NAME

_MOST_LINES = 20

Rows = tuple[str, list[Record]]
"""A table's title, and rows for it."""


class _Carrier(NamedTuple):
    ship: Record
    complement: list[Docked]
    terms: Terms


class Muster:
    """`existing` is what the workbook holds. `summary` gathers lines on what was made of the sources."""

    def __init__(self, ruleset: Ruleset, existing: Records, findings: Findings) -> None:
        self.ruleset = ruleset
        self.findings = findings
        self.summary: list[str] = []
        self._tables = {table.title: table for table in ruleset.tables}
        self._existing = existing
        self._units = read_names(ruleset, existing)[UNITS]
        self._sources: list[Rows] = []
        self._carriers: list[_Carrier] = []
        self._rows_made = 0
        self._on_units: list[str] = []  # a line for each range, wing and complement

    def rows(self, tables: Sequence[Rows], sheets: Sequence[StatSheet]) -> list[Rows]:
        """A roster comes after the catalogues and lists whose entries it may name."""
        self._sources = [(title, list(records)) for title, records in tables]
        to_spread = [(title, records) for title, records in self._sources if title in self._tables]
        for sheet in sheets:
            if not self._is_roster(sheet.title):
                self._add_sheet(sheet)
        for title, records in to_spread:
            records[:] = self._units_in(list(map(_as_entry, records)), self._terms(title))
        for sheet in sheets:
            if self._is_roster(sheet.title):
                self._add_sheet(sheet)
        self._dock_fighters()
        self.summary += self._on_units[:_MOST_LINES]
        if more := self._on_units[_MOST_LINES:]:
            self.summary.append(f"And {len(more):,} more such.")
        return self._sources

    def _is_roster(self, title: str) -> bool:
        return self._tables[title].role is Role.ROSTER

    def _records(self) -> dict[str, list[Record]]:
        """The workbook's, and then those that are coming."""
        records = {title: list(self._existing[title]) for title in self._tables}
        for title, coming in self._sources:
            records.get(title, []).extend(coming)
        return records

    def _terms(self, title: str) -> Terms:
        return Terms(self._tables[title], self.ruleset, self._records())

    def _add_sheet(self, sheet: StatSheet) -> None:
        terms = self._terms(sheet.title)
        try:
            entries, summary = read_stat_sheet(sheet, terms, self.findings)
        except Refusal as refusal:
            self.findings.problems += refusal.problems
            return
        self.summary += summary
        known = [row for rows in terms.records.values() for row in rows]
        doubt_longer_names([entry.record for entry in entries], known, self.findings)
        for entry in entries:
            if CRAFT in entry.record.cells and terms.has_length(entry.record):
                text = (
                    "Craft would make this ship a fighter group. Label what it carries Fighters, or remove its Length."
                )
                self.findings.problem(entry.record.origin.cell(CRAFT), text)
        self._sources.append((sheet.title, self._units_in(entries, terms)))

    def _units_in(self, entries: list[Entry], terms: Terms) -> list[Record]:
        complement = Complement(terms, self.findings)
        rows = []
        for entry in entries:
            if entry.record.is_from_battle:
                rows.append(entry.record)
                continue
            read_own_craft(entry, terms, self.findings)
            docked = complement.read(entry)
            with self.findings.reading(entry.record.origin.cell(NAME)):
                units = self._spread(entry.record, terms)
                rows += units
                self._carriers += [_Carrier(unit, docked, terms) for unit in units if docked and NAME in unit.cells]
        if skipped := list(dict.fromkeys(map(quoted, complement.skipped))):
            source = entries[0].record.origin.sheet
            self.summary.append(f"{source}: skipped {listed(skipped)}, for which {terms.table.title} has no place.")
        return rows

    def _spread(self, record: Record, terms: Terms) -> list[Record]:
        if terms.table.role is not Role.ROSTER or NAME not in record.cells:
            return [record]
        name = record.text(NAME)
        is_unit = bool(self._units.find(name))
        units = numbering.units_in(record, terms.most_craft, is_unit=is_unit)
        if len(units) > 1:
            self._count(len(units), record)
            self._on_units.append(f"{name} is {len(units)} rows, {units[0].text(NAME)} to {units[-1].text(NAME)}.")
        elif is_unit and numbering.looks_like_range(name):
            self._on_units.append(f"{name} is one row, since a unit has that very name.")
        return units

    def _count(self, rows: int, record: Record) -> None:
        self._rows_made += rows
        if self._rows_made > limits.TABLE_ROWS:
            text = f"by here, ranges, wings and complements come to more than the limit of {limits.TABLE_ROWS:,} rows."
            raise Refusal([Problem(record.origin.cell(NAME), f"{text} Remove some.")])

    def _dock_fighters(self) -> None:
        hangar = self._carriers[0].terms.hangar if self._carriers else None
        if not hangar:
            return
        terms = self._terms(hangar.title)
        hangars = Hangars(terms, (row for title, rows in self._sources if title == hangar.title for row in rows))
        docked: list[Record] = []
        for carrier in self._carriers:
            with self.findings.reading(carrier.complement[0].place):
                docked += self._docked_in(carrier, hangars, terms)
        if docked:
            self._sources.append((hangar.title, docked))

    def _docked_in(self, carrier: _Carrier, hangars: Hangars, terms: Terms) -> list[Record]:
        ship = terms.rows[carrier.terms.table.title][fold(carrier.ship.text(NAME))]
        rows = list(hangars.rows_for(ship, carrier.complement))
        self._count(len(rows), carrier.ship)
        if rows:
            self._on_units.append(f"{ship.text(NAME)} carries {listed([row.text(NAME) for row in rows])}.")
        return rows


def _as_entry(record: Record) -> Entry:
    """A table's complement is in cells, under headers that are no columns."""
    entry = Entry(record)
    for header in CARRIED:
        if header in record.cells:
            text = str(record.cells.pop(header))[: limits.TEXT_LENGTH]
            entry.complement.append(Aboard(header, text, record.origin.cell(header)))
    return entry
