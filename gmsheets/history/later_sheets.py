"""Which of a workbook's sheets hold the tables that came after format 1, and which of those tables have none yet."""

from collections.abc import Mapping
from typing import Any

from gmsheets.core import limits
from gmsheets.core.problems import Refusal
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Table, Use
from gmsheets.core.values import quoted
from gmsheets.history.memory import Memory
from gmsheets.workbook.absent_sheet import AbsentSheet
from gmsheets.workbook.headers import find_header, find_sheet
from gmsheets.workbook.layout import tab_order
from gmsheets.workbook.port import Book, Edits
from gmsheets.workbook.table_sheet import TableSheet

_OURS = " (gmsheets)"
_LONGEST_NAME = 31  # that Excel allows a sheet


class LaterSheets:
    """`names` and `absent` are by each table's title. Where the GM has a sheet of that name, ours goes by another."""

    def __init__(self, book: Book, ruleset: Ruleset, memory: Memory) -> None:
        self._book = book
        self._tabs = tab_order(ruleset)
        tables = [table for table in ruleset.tables if table.since > 1]
        self.names = {table.title: self._name_for(table, memory) for table in tables}
        self.absent: dict[str, AbsentSheet] = {}
        for table in tables:
            name = self.names[table.title]
            if find_sheet(book, name):
                continue
            if table.title in memory.filled_sheets:
                raise _lost(book, name)
            self.absent[table.title] = AbsentSheet(table, name, self._sheet_before(table.title))

    def _name_for(self, table: Table[Any], memory: Memory) -> str:
        if table.title in memory.sheet_names:
            return memory.sheet_names[table.title]
        namesake = find_sheet(self._book, table.title)
        if namesake and self._is_gms(namesake, table, memory):
            return table.title[: _LONGEST_NAME - len(_OURS)] + _OURS
        return table.title

    def _is_gms(self, sheet: str, table: Table[Any], memory: Memory) -> bool:
        """It is if it is older than the table, or lacks one of the table's headers."""
        if memory.format < table.since:
            return True
        headers = {column.header for column in table.columns if column.use is not Use.COMPUTED}
        return find_header(self._book.read(sheet, 1, limits.TITLE_ROWS), headers).columns.keys() != headers

    def _sheet_before(self, title: str) -> str:
        earlier = reversed(self._tabs[: self._tabs.index(title)])
        found = (find_sheet(self._book, self.names.get(each, each)) for each in earlier)
        return next(filter(None, found), self._book.sheets()[0])

    def remember(self, memory: Memory, sheets: Mapping[str, TableSheet], edits: Edits) -> None:
        """Notes how things will stand when the edits are saved."""
        present = [title for title, name in self.names.items() if title not in self.absent or name in edits.new_sheets]
        memory.sheet_names = {title: name for title, name in self.names.items() if title in present or name != title}
        memory.filled_sheets = [title for title in present if sheets[title].records]


def _lost(book: Book, name: str) -> Refusal:
    advice = "If you renamed it, give it back its name. If you deleted it, restore it from a backup."
    return Refusal(f"{book.path.name} has lost its sheet {quoted(name)}, which had rows in it. {advice}")
