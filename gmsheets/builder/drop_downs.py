"""Drop-down lists that grow as names are typed into the sheets."""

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

    def __init__(self, workbook: Any, sheet: Any, ruleset: Ruleset) -> None:
        self.workbook = workbook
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
        if (tables, words) not in self.made:
            name = f"gmsheets_list_{len(self.made) + 1}"
            self.made[tables, words] = name
            is_one_table = len(tables) == 1 and not words
            self.workbook.define_name(name, self._range(tables[0]) if is_one_table else self._joined(tables, words))
        return f"={self.made[tables, words]}"

    def _tables_named_by(self, kinds: list[Kind]) -> tuple[str, ...]:
        titles: list[str] = []
        for kind in kinds:
            for title in kind.tables:
                titles += self.rosters if title == UNITS else [title]
        return tuple(dict.fromkeys(titles))

    def _range(self, title: str) -> str:
        header, count = (f"{LISTS}!${letter}${self.rows[title]}" for letter in "AB")
        return f"=INDEX({_names(title)},{header}+1):INDEX({_names(title)},{header}+MAX(1,{count}))"

    def _joined(self, tables: tuple[str, ...], words: tuple[str, ...]) -> str:
        """A column of the Lists sheet: the fixed words, then each table's names in turn."""
        column = len(self.made) + 1
        self.sheet.write_column(0, column, words)
        if tables:
            for position in range(1, LIST_LENGTH + 1):
                self.sheet.write_formula(len(words) + position - 1, column, self._name_at(position, tables), None, "")
        letter = column_letters(column + 1)
        count = "+".join([str(len(words)), *(f"{LISTS}!$B${self.rows[title]}" for title in tables)])
        return f"={LISTS}!${letter}$1:INDEX({LISTS}!${letter}:${letter},MAX(1,{count}))"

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
