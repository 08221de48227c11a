"""Tables and columns. Each is declared once, and that drives the template, the reader, the writer and the docs."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from gmsheets.core.kinds import Kind, Name, Party, Text, UnitsOwnName, YesNo
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import PartyName, UnitName, by_name
from gmsheets.core.problems import Findings, Origin, Place
from gmsheets.core.values import Exact, Value, show

ALSO_CALLED = "Also called"
HIDDEN = "Hidden"


class Use(Enum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    REMEMBERED = "remembered"  # kept by the rules from turn to turn; the GM may type over it
    COMPUTED = "computed"  # never read


class Follows(NamedTuple):
    """Where a blank cell takes its value from: the row of that catalogue which the field `by` names."""

    by: str
    table: str
    field: str = ""  # in the catalogue, if it has another name there


class Column(NamedTuple):
    field: str
    header: str
    kind: Kind
    help: str
    use: Use
    default: Any
    width: int
    since: int = 1  # the format that brought it in. An older workbook may lack it
    formerly: Any = None  # a setting's default in format 1, if that was another
    follows: Follows | None = None

    def write(self, value: Any) -> Value:
        return None if value is None or value in ("", ()) else self.kind.write(value)

    def cell_of(self, row: Any) -> Value:
        return self.write(getattr(row, self.field))


def column(
    kind: Kind,
    help: str,
    use: Use = Use.OPTIONAL,
    *,
    header: str = "",
    default: Any = ...,
    width: int = 0,
    since: int = 1,
    formerly: Any = None,
    follows: Follows | None = None,
) -> Any:
    """Declare a field of a row as a column. A blank cell is read as `default`, or else as the kind's own blank.

    `formerly` is for a setting whose default has changed: a battle begun in format 1 keeps that value.
    `follows` is for a stat that is its class's unless the unit has its own.
    """
    default = kind.blank if default is ... else default
    declared = Column("", header, kind, help, use, default, width or kind.width, since, formerly, follows)
    return field(default=default, metadata={"column": declared})


def also_called() -> Any:
    return column(ListOf(Name()), "Other names that players use for it, with commas between.", width=20, since=2)


def may_be_hidden(more: str = "") -> Any:
    """The Hidden column of a roster. `more` is added to its help."""
    text = "Yes keeps it out of all that other sides see, until it attacks or you order Reveal."
    return column(YesNo(), f"{text} {more}".strip(), Use.REMEMBERED, default=None, since=2)


def last_turn() -> Any:
    """A column of every roster. It is filled in as a turn is saved, and colours the cells that it names."""
    return column(Text(), "What the latest turn changed.", Use.COMPUTED, width=64)


@dataclass(kw_only=True, eq=False)
class Row:
    origin: Origin = field(default=Origin(), repr=False)
    fulls: Mapping[str, Exact] = field(default_factory=dict, repr=False)  # by field, as `fill` was last told

    def cell(self, header: str) -> Place:
        return self.origin.cell(header)

    def clear(self, *names: str) -> None:
        """Those fields become as if their cells were blank."""
        for name in names:
            setattr(self, name, getattr(type(self), name))

    def fill(self, name: str, full: Exact, findings: Findings) -> None:
        """A blank current value means full, and none may be above full."""
        if self.fulls.get(name) != full:
            self.fulls = {**self.fulls, name: full}
        value = getattr(self, name)
        if value is None:
            setattr(self, name, full)
        elif value > full:
            header = next(column.header for column in columns_of(type(self)) if column.field == name)
            findings.problem(
                self.cell(header),
                f"{header} {show(value)} is above the full {show(full)}. Lower it, or clear the cell.",
            )


class Combatant(Row):
    """A row of a roster. Its class declares the columns `name` and, if it can hide, `hidden`."""

    name: str
    hidden: bool | None = None  # None if the cell is blank

    @property
    def owner(self) -> str:
        raise NotImplementedError

    @property
    def docked_in(self) -> str:
        """Its carrier, while it is aboard."""
        return ""

    @property
    def is_in_hyperspace(self) -> bool:
        return False


@dataclass(kw_only=True, eq=False)
class Owned(Combatant):
    """The first columns of most rosters."""

    name: str = column(UnitsOwnName(), "Every unit needs a name of its own.", Use.REQUIRED)
    side: str = column(Party(), "Units of different sides are hostile.", Use.REQUIRED)
    player: str = column(Party(), "Who gives its orders. Blank means its side.", width=11)

    @property
    def owner(self) -> str:
        return self.player or self.side


def columns_of(row: type[Any]) -> tuple[Column, ...]:
    declared = ((each.name, each.metadata["column"]) for each in fields(row) if each.metadata)
    return tuple(
        column._replace(field=name, header=column.header or name.replace("_", " ").strip().capitalize())
        for name, column in declared
    )


class Role(Enum):
    ROSTER = "roster"  # one row a unit; names are unique across all rosters
    LIST = "list"  # belongs to one battle, but holds no units
    REMEMBERED = "remembered"  # likewise, and the rules fill it in
    CATALOGUE = "catalogue"  # the game's numbers; an empty battle has them too


class Layout(NamedTuple):
    """The order of a table's columns on a new sheet, by header. Those that it does not name come last.

    Where there is a `set_up`, that is one group of columns that can be folded away, and the last ones are another.
    """

    first: Mapping[str, int] = {}  # what the GM reads in every turn, with each one's width
    set_up: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # they stand between the groups, which would otherwise fold as one

    def arrange(self, columns: Sequence[Column]) -> list[Column]:
        by_header = {column.header: column for column in columns}
        headers = dict.fromkeys((*self.first, *self.set_up, *self.remarks, *by_header))
        return [by_header[header] for header in headers if header in by_header]

    def can_fold(self, column: Column) -> bool:
        return bool(self.set_up) and column.header not in (*self.first, *self.remarks)


AS_DECLARED = Layout()
NAME_AND_OWNER = {"Name": 19, "Side": 12, "Player": 11}
R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Table(Generic[R]):
    """A sheet of rows. The first `key_columns` columns tell its rows apart.

    A workbook from before the format `since` lacks the sheet, and plays as if it had the `standard` rows.
    """

    title: str
    row: type[R]
    role: Role
    help: str
    key_columns: int = 1
    since: int = 1
    standard: tuple[Mapping[str, Value], ...] = field(default=(), compare=False)  # their cells, by header
    layout: Layout = field(default=AS_DECLARED, compare=False)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """Those that came with the table count as original, since no sheet of it lacks them."""
        return tuple(each._replace(since=1) if each.since <= self.since else each for each in columns_of(self.row))


class FirstNames(NamedTuple):
    """What each renamed unit, player or side was called at first, by its name now."""

    units: Mapping[str, str] = {}
    parties: Mapping[str, str] = {}


@dataclass
class State:
    """A battle between turns. `settings` is an instance of the game's own settings class.

    Ties go by the name that a unit or owner first had, so that a rename never changes a replay.
    """

    tables: dict[str, list[Any]]
    settings: Any
    first_names: FirstNames = FirstNames()

    def rows(self, table: Table[R]) -> list[R]:
        """The table itself, in sheet order: the rules may add and remove rows."""
        return self.tables[table.title]

    def named(self, table: Table[R]) -> dict[str, R]:
        """The rows by name and in order of name, so that nothing depends on how a sheet is sorted."""
        rows = self.tables[table.title]
        return {row.name: row for row in sorted(rows, key=lambda row: self.rank(row.name))}

    def first_name(self, name: str) -> str:
        """The sort key for sides and owners."""
        if isinstance(name, UnitName):
            return self.first_names.units.get(name, name)
        if isinstance(name, PartyName):
            return self.first_names.parties.get(name, name)
        return name

    def rank(self, name: str) -> tuple[object, ...]:
        """The sort key for units, which puts Red 2 before Red 10."""
        return by_name(self.first_name(name)), name

    def copy(self) -> "State":
        tables = {title: list(map(copy.copy, rows)) for title, rows in self.tables.items()}
        return State(tables, self.settings, self.first_names)
