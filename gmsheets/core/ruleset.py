"""What a game must supply."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from gmsheets.core.dialect import Dialect, bare_dialect
from gmsheets.core.dice import Dice
from gmsheets.core.events import Event
from gmsheets.core.facts import Fact
from gmsheets.core.forces import Forces
from gmsheets.core.kinds import Choice, Name, Text, Whole
from gmsheets.core.list_kinds import Handle, ListOf
from gmsheets.core.names import Index
from gmsheets.core.orders import FROM, NARRATE, QUESTION, REPEAT, SAID, STANDING_ORDERS, Action, Order
from gmsheets.core.presentation import USUAL, Presentation
from gmsheets.core.problems import Findings
from gmsheets.core.report import Block, Standing
from gmsheets.core.scene import Scene
from gmsheets.core.tables import Column, Combatant, Role, Row, State, Table, column, columns_of
from gmsheets.core.turn import Turn
from gmsheets.core.viewers import Viewer

POST_FORMATS = ("Plain", "BBCode", "Markdown", "Discord")
POST_STYLES = ("Full", "Brief")


@dataclass(kw_only=True, eq=False)
class Settings(Row):
    """Each field is a row of the Settings sheet. A game adds its house rules in a subclass."""

    battle_name: str = column(Name(), "The title of every post.", default="Space battle")
    post_format: str = column(
        Choice("post format", *POST_FORMATS), "The markup of the place where you paste posts.", default="Plain"
    )
    post_limit: int | None = column(
        Whole(500),
        "The most characters in one post; a longer one is split. Blank: 2,000 for Discord, 10,000 for BBCode and "
        "Markdown, no limit for Plain.",
    )
    post_style: str = column(
        Choice("post style", *POST_STYLES),
        "Full shows every die and sum. Brief gives only the outcomes and the status.",
        default="Full",
        since=2,
    )
    status_line: str = column(
        Text(),
        "Your own form for each unit's status, with columns' headers in braces, such as '{Name} is {Status}'. "
        "Blank: the usual status.",
        since=2,
    )
    handles: tuple[tuple[str, str], ...] = column(
        ListOf(Handle()),
        "Who posts under which name, such as 'xX_Vex = Sith, Pat = Republic'. Your answers are added here.",
        since=2,
    )


class Aftermath(NamedTuple):
    """The turn that a status follows. For a status on its own, it has no events."""

    turn: int
    events: list[Event]  # those that the viewer may know of
    dice: Dice  # for announcing the coming turn's
    viewer: Viewer
    is_over: bool = False  # the battle has been won, or nobody is left


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """A game: its declarations, and functions that depend on their arguments alone.

    Each function is given its own copy of the state, which `prepare`, `play`, `attempt`, `conceal` and
    `carry_over` may change.
    A row of a roster is a Combatant. Orders can be repeated if STANDING_ORDERS is among the tables.
    """

    name: str
    title: str
    tables: tuple[Table[Any], ...]
    settings: type[Settings]
    actions: tuple[Action, ...]
    posts: Literal["in turn", "simultaneous", "timed"]
    largest_die: int = 0
    is_open_ended: bool = False  # nobody is ever declared to have won
    status_colours: dict[str, Literal["good", "away", "hurt", "lost"]] = field(default_factory=dict)

    dialect: Dialect | None = None
    """How its players write. Without one, a post must call each action by its name."""

    prepare: Callable[[State, Findings], None]
    """Checks the rows against each other, fills in blanks and derives columns. It runs before and after each turn."""

    check_orders: Callable[[State, list[Order], Findings], None] = lambda state, orders, findings: None
    """Finds what is unreadable in ways that the actions cannot declare. `play` still runs, to find more."""

    play: Callable[[State, list[Order], Turn], None]

    attempt: Callable[[State, list[Order], Turn], None] | None = None
    """Plays only a turn's first phase, for a table that posts it apart."""

    conceal: Callable[[State, Viewer], None] = lambda state, viewer: None
    """Takes out of the state what that viewer may not know, once the units unknown to it are gone.

    Status and maps are made from what is left.
    """

    status: Callable[[State, Aftermath], list[Block]]
    """The end of a post."""

    presentation: Presentation = USUAL
    """What heads a post, and how its status reads on a phone or in brief."""

    standings: Callable[[State], list[Standing]]

    due: Callable[[State, int], list[str]] = lambda state, turn: []
    """Lines for the GM's eyes, on the Overview after that turn."""

    scenes: Callable[[State, list[Event]], list[Scene]] | None = None
    """The maps, given the last turn's events."""

    carry_over: Callable[[State, bool], list[Fact]] | None = None
    """Turns the state into the start of the next battle, with or without repairs. Returns any remarks for the post."""

    luck: Callable[[str], int] = lambda purpose: 1
    """Whether the unit that rolls for this purpose wants a high face (1), a low one (-1) or neither (0)."""

    policy: Callable[[State, int], list[Order]] | None = None
    """Everybody's orders for that turn, when odds are played to the end. Its docstring is shown to the GM."""

    @cached_property
    def all_actions(self) -> dict[str, Action]:
        return {action.name: action for action in (*self.actions, NARRATE)}

    @cached_property
    def forming_actions(self) -> Index:
        """Those whose Target is the name of a new unit."""
        return Index((action.name for action in self.actions if action.creates_unit), loose=True)

    @cached_property
    def speech(self) -> Dialect:
        return self.dialect or bare_dialect(self.actions)

    def is_gms(self, order: Order) -> bool:
        return self.all_actions[order.action].gm

    def owners(self, state: State) -> dict[str, str]:
        """By unit."""
        return {unit.name: unit.owner for unit in self.units(state)}

    def units(self, state: State) -> list[Combatant]:
        return [unit for title in self.titles(Role.ROSTER) for unit in state.tables[title]]

    def roll_call(self, state: State) -> list[Standing]:
        """The game's standings, in which only its own side knows of a hidden unit."""
        standings = self.standings(state)
        units = self.units(state)
        if not any(unit.hidden for unit in units):
            return standings
        forces = Forces(units, standings)
        return [_as_hidden(unit) if forces.is_hidden(unit.name) else unit for unit in standings]

    @cached_property
    def has_standing_orders(self) -> bool:
        return STANDING_ORDERS in self.tables

    def table_named(self, name: str) -> Table[Any] | None:
        title = Index((table.title for table in self.tables), loose=True).find(name)
        return next((table for table in self.tables if table.title == title), None)

    def titles(self, *roles: Role) -> list[str]:
        return [table.title for table in self.tables if table.role in roles]

    @cached_property
    def order_columns(self) -> tuple[Column, ...]:
        used = {"Roll": bool(self.largest_die), "Posted": self.posts == "timed", REPEAT: self.has_standing_orders}
        return tuple(column for column in columns_of(Order) if used.get(column.header, True))

    @cached_property
    def turn_sheet_columns(self) -> tuple[Column, ...]:
        """Those that a file of orders may fill in. Only gmsheets says where an order came from."""
        return tuple(column for column in self.order_columns if column.header not in (FROM, SAID, QUESTION))


def _as_hidden(unit: Standing) -> Standing:
    return unit._replace(is_hidden=True, seen_by=(unit.side,), known_to=(unit.side,))
