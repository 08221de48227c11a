"""What the rules remember while they resolve one player's post."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gmsheets.core.events import Event
from gmsheets.core.facts import Fact
from gmsheets.core.grid import Position
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate.tables import Location, Ship


class FlightPlan(NamedTuple):
    """A row that moves a fighter group, and the square that it tries for: its Target, or one from Otherwise."""

    row: Order
    square: Position


class Flight(NamedTuple):
    """A fighter group's move."""

    plan: FlightPlan
    start: Location
    end: Location
    craft: int
    is_hidden: bool


class Leaving(NamedTuple):
    """Craft that docked or jumped on a square where a flight had ended."""

    location: Location
    craft: int
    is_hidden: bool  # the craft are, or all the flights that had ended there


class Halt(NamedTuple):
    """Why a unit may not move any more in this post."""

    deed: Fact
    inherited: bool = False  # from another group, by a Split or a Merge


@dataclass
class PostSoFar:
    player: str = ""  # blank for the GM's orders
    scattered: dict[FlightPlan, Fact] = field(default_factory=dict)  # those that end with too few together, and why
    hidden_must_wait: Fact | None = None  # why the post is too early for its hidden units, if it is
    guessed: set[Order] = field(default_factory=set)  # the rows that may be another player's
    notice: Event | None = None  # the line that says when it was posted
    row: Order = field(default_factory=Order)  # the one that is being obeyed
    halted: dict[str, Halt] = field(default_factory=dict)  # by unit
    opened_points: set[str] = field(default_factory=set)  # by these ships
    flights: dict[Location, list[Flight]] = field(default_factory=dict)  # by where they end
    left: dict[Ship, Leaving] = field(default_factory=dict)
