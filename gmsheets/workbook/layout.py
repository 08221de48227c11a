"""The sheets that every battle has, besides its game's own."""

from dataclasses import dataclass

from gmsheets.core.kinds import Kind, Name, Text, Whole
from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.reading import SETTINGS
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column, Role, Row, Use, column, columns_of

ORDERS = "Orders"
LOG = "Log"
POST = "Post"
OVERVIEW = "Overview"
HISTORY = "Turn history"  # Excel reserves the name History
MEMORY = "gmsheets"
JOURNAL = "Journal"
LISTS = "Lists"
PROBLEMS = "Problems"
ODDS = "Odds"
MAP = "Map"
REPORT = "Report"
HELP = "Help"
CONFIG = "xlwings.conf"
LAST_TURN = "Last turn"
SCRATCH_COLUMNS = (3, 4)  # of the Journal, for the self-test: one in the General format and one as text

BATTLE_PANEL = ("Battle", "Turns played", "Next")
SIDES_PANEL = ("Side", "Units left", "Units lost", "Strength %")
DUE_PANEL = ("What is due",)
AWAITED = "Awaited"  # a line of that panel which begins so is bold


@dataclass(kw_only=True, eq=False)
class _Setting(Row):
    setting: str = column(Name(), "The setting's name. Leave it as it is.", Use.REQUIRED, width=44)
    value: str = column(Kind(), "Blank means the default.", width=26)
    help: str = column(Text(), "What the setting does.", Use.COMPUTED, width=80)


@dataclass(kw_only=True, eq=False)
class _Event(Row):
    turn: int = column(Whole(), "The turn in which it happened.", width=7)
    unit: str = column(Name(), "The unit that it happened to, or that did it.")
    event: str = column(Name(), "The kind of event. Filter on it to find every Void order, say.", width=28)
    text: str = column(Text(), "What happened. The Log is for your eyes: it holds secrets too.", width=130)


@dataclass(kw_only=True, eq=False)
class _PostLine(Row):
    part: int = column(Whole(), "A long post is split into parts. Paste each as a post of its own.", width=7)
    text: str = column(Text(), "One line a row. Select a part's cells in this column, and copy them.", width=130)


@dataclass(kw_only=True, eq=False)
class _ReportLine(Row):
    text: str = column(Text(), "One line a row.", width=130)


@dataclass(kw_only=True, eq=False)
class _Finding(Row):
    kind: str = column(Name(), "A Problem or Question stops the turn. The other kinds do not.", width=11)
    where: str = column(Name(), "The cell.", width=22)
    what: str = column(Text(), "The cause, and what to do.", width=110)


@dataclass(kw_only=True, eq=False)
class _Entry(Row):
    entry: int = column(Whole(), "Entries are numbered in the order in which they were made.")
    turn: int = column(Whole(), "The turn resolved, or the one gone back to.")
    kind: str = column(Name(), "turn, undo or rename.")
    format: int = column(Whole(), "The format version.")
    part: int = column(Whole(), "A long entry takes several rows.")
    data: str = column(Text(), "JSON, compressed with zlib, in Base64.")


@dataclass(kw_only=True, eq=False)
class _Memo(Row):
    key: str = column(Name(), "What gmsheets remembers. Leave this sheet as it is.")
    value: str = column(Text(), "Its value.")


COLUMNS: dict[str, tuple[Column, ...]] = {
    SETTINGS: columns_of(_Setting),
    LOG: columns_of(_Event),
    POST: columns_of(_PostLine),
    PROBLEMS: columns_of(_Finding),
    ODDS: columns_of(_PostLine),
    REPORT: columns_of(_ReportLine),
    HISTORY: columns_of(_Entry),
    MEMORY: columns_of(_Memo),
}


def tab_order(ruleset: Ruleset) -> list[str]:
    """The sheets that show in a new workbook, without those that only the buttons use."""
    forces = ruleset.titles(Role.ROSTER, Role.LIST, Role.REMEMBERED)
    orders = [ORDERS]
    if ruleset.has_standing_orders:
        forces.remove(STANDING_ORDERS.title)
        orders.append(STANDING_ORDERS.title)
    return [OVERVIEW, *forces, *orders, POST, LOG, *ruleset.titles(Role.CATALOGUE), SETTINGS, HELP]


def width_of(column: Column) -> int:
    return max(column.width, max(map(len, column.header.split())) + 6)


def holds_text(column: Column) -> bool:
    """Such a column is formatted as text, so that Excel leaves 72,8 and 3/4/2026 as they were typed."""
    return not column.kind.numeric and column.use is not Use.COMPUTED


def input_columns(ruleset: Ruleset) -> dict[str, tuple[Column, ...]]:
    """The tables that the GM fills in."""
    tables = {table.title: table.columns for table in ruleset.tables}
    return {**tables, SETTINGS: COLUMNS[SETTINGS], ORDERS: ruleset.order_columns}
