"""Paste ships: import stat sheets that are not in a file."""

from typing import Any

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.import_ import import_fleets
from gmsheets.app.result import Result
from gmsheets.core.names import UNITS
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.reading import Record, read_names
from gmsheets.core.tables import Role, Table
from gmsheets.orders.fleets.headers import LabelledHeaders
from gmsheets.orders.fleets.stat_sheet import StatSheet, read_stat_sheet
from gmsheets.orders.fleets.telling import is_table
from gmsheets.orders.fleets.terms import Terms, catalogue_of
from gmsheets.orders.fleets.vocabulary import NAME, OWNERS
from gmsheets.orders.sources import read_text_table
from gmsheets.workbook.port import Book

_SOURCE = "The pasted text"


def paste_ships(book: Book, text: str, title: str = "", *, go_on: bool = False) -> Result:
    """Into the game's first roster, unless `title` names another table. Rows copied from a spreadsheet will do too."""
    if not text.strip():
        raise Refusal("There is no text on the clipboard. Copy the ships' stat sheets first.")
    battle = Battlebook(book)
    table = battle.ruleset.table_named(title) or _first_roster(battle)
    if is_table(text, table):
        source = read_text_table(_SOURCE, text, table.columns, [NAME], battle.findings, LabelledHeaders(table))
        return import_fleets(battle, [(table.title, source.records)], [], go_on=go_on)
    return import_fleets(battle, [], [StatSheet(_SOURCE, table.title, text)], go_on=go_on)


def catalogue_meant(book: Book, text: str) -> str:
    """The title of the game's catalogue of classes, if it has one and the stat sheets are of nobody's ships."""
    battle = Battlebook(book)
    roster = _first_roster(battle)
    catalogue = catalogue_of(roster, battle.ruleset)
    if not catalogue or is_table(text, roster):
        return ""
    ships = _rows(battle, text, roster)
    units = read_names(battle.ruleset, battle.records)[UNITS]
    is_somebodys = any(ship.cells.keys() & set(OWNERS) or units.find(ship.text(NAME)) for ship in ships)
    return catalogue.title if not is_somebodys and _rows(battle, text, catalogue) else ""


def roster_title(book: Book) -> str:
    """Of the roster that pasted ships go into."""
    return _first_roster(Battlebook(book)).title


def _rows(battle: Battlebook, text: str, table: Table[Any]) -> list[Record]:
    terms = Terms(table, battle.ruleset, battle.records)
    reading = read_stat_sheet(StatSheet(_SOURCE, table.title, text), terms, Findings())
    return [entry.record for entry in reading.entries]


def _first_roster(battle: Battlebook) -> Table[Any]:
    return next(table for table in battle.ruleset.tables if table.role is Role.ROSTER)
