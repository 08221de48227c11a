"""Drop-down lists of the names in the sheets. Each is a plain range, which Google Sheets keeps too."""

from collections.abc import Iterable
from typing import Any

from gmsheets.core.kinds import Kind
from gmsheets.core.names import UNITS
from gmsheets.core.problems import column_letters
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role
from gmsheets.workbook.layout import LISTS

LIST_LENGTH = 300


class DropDowns:
    """Fills the hidden Lists sheet. Its columns A and B give each table's header row and how many rows follow it."""

    def __init__(self, sheet: Any, ruleset: Ruleset) -> None:
        self.sheet = sheet
        self.rosters = ruleset.titles(Role.ROSTER)
        self.rows = {table.title: row for row, table in enumerate(ruleset.tables, 1)}
        self.made: dict[tuple[tuple[str, ...], tuple[str, ...]], str] = {}
        for row, table in enumerate(ruleset.tables, 1):
            names = _names(table.title)
            sheet.write_formula(f"A{row}", f'=MATCH("{table.columns[0].header}",{names},0)', None, "")
            sheet.write_formula(f"B{row}", f'=MATCH("zzzzzz",{names},1)-A{row}', None, "")

    def source(self, kinds: Iterable[Kind]) -> str | list[str]:
        """What a validation needs to offer all that these kinds accept. It is empty if they offer nothing."""
        kinds = list(kinds)
        words = tuple(dict.fromkeys(word for kind in kinds for word in kind.words))
        tables = self._tables_named_by(kinds)
        if not tables and len(",".join(words)) < 250:
            return list(words)
        if len(tables) == 1 and not words:
            return f"='{tables[0]}'!$A$2:$A${LIST_LENGTH + 1}"
        if (tables, words) not in self.made:
            self.made[tables, words] = self._joined(tables, words)
        return self.made[tables, words]

    def _tables_named_by(self, kinds: list[Kind]) -> tuple[str, ...]:
        titles: list[str] = []
        for kind in kinds:
            for title in kind.tables:
                titles += self.rosters if title == UNITS else [title]
        return tuple(dict.fromkeys(titles))

    def _joined(self, tables: tuple[str, ...], words: tuple[str, ...]) -> str:
        """A column of the Lists sheet: the fixed words, then each table's names in turn."""
        column = len(self.made) + 2
        self.sheet.write_column(0, column, words)
        if tables:
            for position in range(1, LIST_LENGTH + 1):
                self.sheet.write_formula(len(words) + position - 1, column, self._name_at(position, tables), None, "")
        letter = column_letters(column + 1)
        return f"={LISTS}!${letter}$1:${letter}${len(words) + (LIST_LENGTH if tables else 0)}"

    def _name_at(self, position: int, tables: tuple[str, ...]) -> str:
        """A formula for the name at that position, counting through the tables in turn."""
        choices = ""
        remaining = str(position)
        for title in tables:
            row = self.rows[title]
            choices += f'IF({remaining}<=$B${row},INDEX({_names(title)},$A${row}+{remaining})&"",'
            remaining += f"-$B${row}"
        return f'={choices}""' + ")" * len(tables)


def _names(title: str) -> str:
    return f"'{title}'!$A:$A"
