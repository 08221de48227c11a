"""What one table's stat sheets can refer to: its labels, and the battle's catalogues and units."""

from functools import cached_property
from typing import Any

from gmsheets.core import limits
from gmsheets.core.counts import Tally, items_in, tally
from gmsheets.core.kinds import Number
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import UNITS, Index, Names, fold
from gmsheets.core.problems import Unreadable
from gmsheets.core.reading import Record, Records, read_names
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column, Role, Table, Use
from gmsheets.core.values import Value
from gmsheets.orders.fleets.labels import Labels
from gmsheets.orders.fleets.vocabulary import CARRIED, CARRIER, CLASSES, CRAFT, LENGTH, NAME


def column_in(table: Table[Any], *headers: str) -> Column | None:
    """The first of these that it has, and that a GM fills in."""
    columns = {each.header: each for each in table.columns if each.use is not Use.COMPUTED}
    return next((columns[header] for header in headers if header in columns), None)


def catalogue_of(table: Table[Any], ruleset: Ruleset) -> Table[Any] | None:
    """That of its rows' classes or types."""
    column = column_in(table, *CLASSES)
    titles = column.kind.tables if column else ()
    return next((each for each in ruleset.tables if each.title in titles and each.role is Role.CATALOGUE), None)


def most_craft(table: Table[Any]) -> int:
    """The size of a full squadron, or 0 in a game that sets none."""
    column = column_in(table, CRAFT)
    if column and isinstance(column.kind, Number) and column.kind.most < limits.NUMBER:
        return int(column.kind.most)
    return 0


def suits(column: Column, value: Value, names: Names) -> bool:
    try:
        column.kind.read(value, names)
    except Unreadable:
        return False
    return True


class Catalogue:
    """Finds entries among the items of a list."""

    def __init__(self, index: Index) -> None:
        self.index = index

    def items(self, text: str) -> list[str]:
        return items_in(text, ListOf.SEPARATOR, self.index.find)

    def tally(self, item: str) -> Tally:
        return tally(item, self.index.find)

    def fitting(self, item: str) -> list[str]:
        return self.index.fitting(self.tally(item).name)


class Terms:
    """In `records`, a later row of the same name updates an earlier one."""

    def __init__(self, table: Table[Any], ruleset: Ruleset, records: Records) -> None:
        names = read_names(ruleset, records)
        self.table = table
        self.records = records
        self.names = names
        self.classes = catalogue_of(table, ruleset)
        self.most_craft = most_craft(table)
        self.labels = Labels(table)
        rosters = (each for each in ruleset.tables if each.role is Role.ROSTER)
        self.hangar = next((each for each in rosters if column_in(each, CARRIER)), None)  # the roster of docked units
        types = self.hangar and catalogue_of(self.hangar, ruleset)
        self.craft_types = Catalogue(names[types.title] if types else Index())
        self.catalogues = dict.fromkeys(CARRIED, self.craft_types)  # by the header of the list that draws on it
        for header, column in self.labels.columns.items():
            if isinstance(column.kind, ListOf) and (entry := column.kind.entry(names)):
                self.catalogues[header] = Catalogue(names[entry.tables[0]])

    @cached_property
    def rows(self) -> dict[str, dict[str, Record]]:
        """By table and by folded name, as they will be once they are updated."""
        return {title: _updated(records) for title, records in self.records.items()}

    def has_length(self, record: Record) -> bool:
        """Whether it is a ship, by its own Length, by the one that it has in the workbook, or by its class's."""
        old = self.rows[self.table.title].get(fold(record.text(NAME)), Record({}))
        row = Record(old.cells | record.cells)
        if LENGTH in row.cells:
            return True
        column = column_in(self.table, *CLASSES)
        if not column or not self.classes:
            return False
        classes = self.names[self.classes.title].fitting(row.text(column.header))
        return any(LENGTH in self.rows[self.classes.title][fold(name)].cells for name in classes)

    def is_unit(self, name: str) -> bool:
        return bool(self.names[UNITS].find(name))

    def is_entry(self, header: str, text: str) -> bool:
        """Whether it is the whole name of something that the list may hold."""
        return header in self.catalogues and bool(self.catalogues[header].index.find(text))

    def begins_with_entry(self, header: str, text: str) -> bool:
        catalogue = self.catalogues.get(header)
        return bool(catalogue and any(map(catalogue.fitting, catalogue.items(text)[:1])))

    def list_with(self, label: str) -> str:
        """The header of the list column that it is an entry for, if it is no label."""
        if self.labels.is_known(label):
            return ""
        fittings = (header for header, column in self.labels.columns.items() if column.use is not Use.REMEMBERED)
        return next((header for header in fittings if self.is_entry(header, label)), "")


def _updated(records: list[Record]) -> dict[str, Record]:
    rows: dict[str, Record] = {}
    for record in records:
        key = fold(record.text(NAME))
        rows[key] = Record(rows[key].cells | record.cells, record.origin) if key in rows else record
    return rows
