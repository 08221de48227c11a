"""A squadron's own craft, as in 'Fighters: 12 Alpha Fighters', which gives both its Craft and its Type."""

import re

from gmsheets.core.problems import Findings, Place, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.values import Value, quoted
from gmsheets.orders.fleets.flights import read_flight
from gmsheets.orders.fleets.rows import Entry, fill
from gmsheets.orders.fleets.terms import Terms, column_in, suits
from gmsheets.orders.fleets.vocabulary import CLASSES, CRAFT, FIGHTERS

_NO_TYPE = re.compile(r"[\W\d]|of ", re.IGNORECASE)  # what is left of '8 of 12' or '6.5'


def read_own_craft(entry: Entry, terms: Terms, findings: Findings) -> None:
    """The fighters of a row that has a Length are not its own craft, and stay in its complement."""
    column = terms.labels.columns.get(CRAFT)
    if not column:
        return
    record = entry.record
    cell = record.cells.get(CRAFT)
    if isinstance(cell, str) and not suits(column, cell, terms.names):
        with findings.reading(record.origin.cell(CRAFT)):
            _take(record, str(record.cells.pop(CRAFT)), record.origin.cell(CRAFT), terms)
    if entry.complement and not terms.has_length(record):
        for aboard in entry.complement:
            if aboard.header == FIGHTERS:
                with findings.reading(aboard.place):
                    _take(record, aboard.text, aboard.place, terms)
        entry.complement = [aboard for aboard in entry.complement if aboard.header != FIGHTERS]


def _take(record: Record, text: str, place: Place, terms: Terms) -> None:
    flight = read_flight(text, terms.craft_types)
    is_uncountable = flight.is_in_squadrons and not terms.most_craft
    if is_uncountable or _NO_TYPE.match(flight.type) or (flight.number is None and not flight.says_type):
        _fill_once(record, CRAFT, text, place)  # to be read, or found unreadable, as any cell is
        return
    if flight.number is not None:
        _fill_once(record, CRAFT, flight.number * terms.most_craft if flight.is_in_squadrons else flight.number, place)
    if flight.says_type:
        _take_type(record, flight.type, place, terms)


def _take_type(record: Record, text: str, place: Place, terms: Terms) -> None:
    column = column_in(terms.table, *CLASSES)
    if not column:
        return
    meant = terms.craft_types.index.fitting(text)
    if not meant or meant != terms.craft_types.index.fitting(record.text(column.header)):
        _fill_once(record, column.header, text, place)


def _fill_once(record: Record, header: str, value: Value, place: Place) -> None:
    if header in record.cells and record.text(header) != str(value):
        clash = f"{record.origin.cell(header)} has already given {header} as {quoted(record.text(header))}."
        raise Unreadable(f"{clash} Delete one.")
    fill(record, header, value, place)
