"""Drop-down lists of the names in the sheets. Each is a plain range, which Google Sheets keeps too."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gmsheets.core.kinds import Choice, Kind
from gmsheets.core.names import UNITS
from gmsheets.core.orders import OTHERWISE, STANDING_ORDERS
from gmsheets.core.problems import Place, column_letters
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column, Role, Use
from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.layout import LISTS, ORDERS
from gmsheets.workbook.port import Cells

LIST_LENGTH = 300
_LONGEST_SPELT_OUT = 250  # characters; Excel allows little more


class NameColumn(NamedTuple):
    """The column in which a table has its names."""

    top: Place  # the cell of its header
    header: str

    @property
    def whole(self) -> str:
        letter = column_letters(self.top.column)
        return f"'{self.top.sheet}'!${letter}:${letter}"

    @property
    def body(self) -> str:
        letter = column_letters(self.top.column)
        return f"'{self.top.sheet}'!${letter}${self.top.row + 1}:${letter}${self.top.row + LIST_LENGTH}"


def offered(ruleset: Ruleset, title: str, column: Column) -> list[Kind]:
    """The kinds whose words and names a column of that table offers."""
    if column.use is Use.COMPUTED:
        return []
    if title not in (ORDERS, STANDING_ORDERS.title):
        return [column.kind]
    actions = ruleset.all_actions.values()
    targets = [action.target.kind for action in actions if action.target]
    by_action: dict[str, list[Kind]] = {
        "Action": [Choice("action", *ruleset.all_actions)],
        "Target": targets,
        OTHERWISE: targets,
        "With": [action.with_.kind for action in actions if action.with_],
    }
    return by_action.get(column.header, [column.kind])


def _can_be_spelt_out(words: tuple[str, ...]) -> bool:
    """A validation that holds its own choices parts them with commas."""
    return len(",".join(words)) < _LONGEST_SPELT_OUT and not any("," in word for word in words)


class DropDowns:
    """`cells` gathers what the hidden Lists sheet must hold for them, from `first_column` on.

    The first two of those columns give each table's header row, and how many rows follow it.
    """

    def __init__(self, ruleset: Ruleset, names: Mapping[str, NameColumn], first_column: int = 1) -> None:
        self.cells: Cells = {}
        self._rosters = ruleset.titles(Role.ROSTER)
        self._names = names
        self._first_column = first_column
        self._measured: list[str] = []
        self._made: dict[tuple[tuple[str, ...], tuple[str, ...]], str] = {}

    def source(self, kinds: Iterable[Kind]) -> str | list[str]:
        """What a validation needs to offer all that these kinds accept. It is empty if they offer nothing."""
        kinds = list(kinds)
        words = tuple(dict.fromkeys(word for kind in kinds for word in kind.words))
        tables = self._tables_named_by(kinds)
        if not tables and _can_be_spelt_out(words):
            return list(words)
        if len(tables) == 1 and not words:
            return f"={self._names[tables[0]].body}"
        if (tables, words) not in self._made:
            self._made[tables, words] = self._joined(tables, words)
        return self._made[tables, words]

    def _tables_named_by(self, kinds: list[Kind]) -> tuple[str, ...]:
        titles: list[str] = []
        for kind in kinds:
            for title in kind.tables:
                titles += self._rosters if title == UNITS else [title]
        return tuple(dict.fromkeys(titles))

    def _joined(self, tables: tuple[str, ...], words: tuple[str, ...]) -> str:
        """A column of the Lists sheet: the fixed words, then each table's names in turn."""
        column = self._first_column + 2 + len(self._made)
        self.cells |= {(row, column): word for row, word in enumerate(words, 1)}
        length = LIST_LENGTH if tables else 0
        for position in range(1, length + 1):
            self._write_formula(len(words) + position, column, self._name_at(position, tables))
        letter = column_letters(column)
        return f"={LISTS}!${letter}$1:${letter}${len(words) + length}"

    def _name_at(self, position: int, tables: tuple[str, ...]) -> str:
        """A formula for the name at that position, counting through the tables in turn."""
        choices = ""
        remaining = str(position)
        for title in tables:
            header_row, count = self._measures(title)
            choices += f'IF({remaining}<={count},INDEX({self._names[title].whole},{header_row}+{remaining})&"",'
            remaining += f"-{count}"
        return f'{choices}""' + ")" * len(tables)

    def _measures(self, title: str) -> tuple[str, str]:
        """The addresses of the cells that give the table's header row and its number of rows."""
        if title not in self._measured:
            self._measured.append(title)
        row = self._measured.index(title) + 1
        column = self._first_column
        header_row = f"${column_letters(column)}${row}"
        names = self._names[title]
        self._write_formula(row, column, f'MATCH("{names.header}",{names.whole},0)')
        self._write_formula(row, column + 1, f'MATCH("zzzzzz",{names.whole},1)-{header_row}')
        return header_row, f"${column_letters(column + 1)}${row}"

    def _write_formula(self, row: int, column: int, text: str) -> None:
        self.cells[row, column] = Formula(text, row, column, Broken())
