"""The sheets of a jumpgate battle."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gmsheets.core import ruleset, wording
from gmsheets.core.grid import MAP_SIZE, POSITION, MapSize, Position
from gmsheets.core.kinds import (
    LENGTH,
    OUT_OF,
    Bar,
    Choice,
    LabelOr,
    Name,
    NameOf,
    Number,
    Party,
    PlayersOwnName,
    Text,
    UnitsOwnName,
    Whole,
    YesNo,
)
from gmsheets.core.tables import (
    Combatant,
    Follows,
    Role,
    Row,
    State,
    Table,
    Use,
    also_called,
    column,
    last_turn,
    may_be_hidden,
)
from gmsheets.core.times import ZONE, Moment
from gmsheets.rulesets.jumpgate import layouts
from gmsheets.rulesets.jumpgate.squares import FACING, Block, Blocks


class Status(StrEnum):
    ACTIVE = "Active"
    DOCKED = "Docked"
    HYPERSPACE = "Hyperspace"
    LOST = "Lost"
    DESTROYED = "Destroyed"
    MERGED = "Merged"  # a group's, from its Merge until the turn ends and its row is removed


IN_PLAY = (Status.ACTIVE, Status.DOCKED, Status.HYPERSPACE)
GONE = (Status.LOST, Status.DESTROYED)
LONGEST_LIGHT_SHIP = 1200
POINT_STAYS_OPEN = timedelta(hours=8)
HIDDEN_ENTRY = "Hidden entry"  # the kind of point that a hidden ship opens

PLAYER = NameOf("player", "Players")
SYSTEM = NameOf("system", "Systems")
_ITS_TYPE = Follows("type", "Ship types")


class Location(NamedTuple):
    system: str
    square: Position

    def __str__(self) -> str:
        return f"{self.system} {self.square}"


@dataclass(kw_only=True, eq=False)
class Player(Row):
    name: str = column(PlayersOwnName(), "The character's name.", Use.REQUIRED)
    email: str = column(Text(), "Every post must give it, so it is shown in the status.", width=30)
    side: str = column(Party(), "Players of different sides are hostile. Blank is a side of their own.")
    last_post: datetime | None = column(Moment(), "The time of their last valid post.", Use.REMEMBERED)
    next_post: datetime | None = column(Moment(), "The earliest time for their next post.", Use.COMPUTED)
    last_hidden_post: datetime | None = column(
        Moment(), "The time of their last valid post that ordered only hidden units.", Use.REMEMBERED, since=2
    )

    @property
    def allegiance(self) -> str:
        return self.side or self.name

    @property
    def last_post_of_any_kind(self) -> datetime | None:
        return max(filter(None, (self.last_post, self.last_hidden_post)), default=None)


@cache
def _hull_for(length: float | Fraction) -> Fraction:
    return Fraction(math.ceil(length / 100) * 100)


@dataclass(kw_only=True, eq=False)
class Ship(Combatant):
    """A ship, or a fighter group."""

    name: str = column(UnitsOwnName(), "Every unit needs a name of its own.", Use.REQUIRED)
    player: str = column(PLAYER, "Who gives its orders. Choose from the Players sheet.", Use.REQUIRED, width=13)
    type: str = column(
        LabelOr("Ship types"),
        "A type from the Ship types sheet gives it any numbers that you leave blank.",
        width=16,
        since=2,
    )
    length: Fraction = column(
        LENGTH, "A ship's, in metres. It sets the class, hull and shields. Blank means its type's.", follows=_ITS_TYPE
    )
    craft: int = column(Whole(), "The fighters in a group. Blank means full. Leave it blank for a ship.", width=8)
    jump_engine: bool = column(YesNo(), "Yes if it can open a jump point. Blank means its type's.", follows=_ITS_TYPE)
    carrier: str = column(NameOf("ship", "Ships"), "The ship that a fighter group docks in.", width=16)
    system: str = column(SYSTEM, "Where it is. In hyperspace, the system that it left.", width=14)
    square: Position | None = column(POSITION, "Such as C9. Blank while docked or in hyperspace.")
    facing: str = column(FACING, "N, E, S or W; north is toward row 1. Blank is N. Fighters need none.", width=9)
    shields: Fraction = column(
        Number(suffix=OUT_OF), "Points left. Blank means full: a quarter of full hull.", Use.REMEMBERED
    )
    hull: Fraction = column(
        Number(suffix=OUT_OF), "Points left. Blank means full: Length, up to the next 100.", Use.REMEMBERED
    )
    class_: str = column(Name(), "Fighter, Light (1,200 m or less) or Heavy.", Use.COMPUTED, width=9)
    status: Status = column(
        Choice("status", *IN_PLAY, *GONE),
        "Blank means Docked if it has a Carrier and no Square, else Active.",
        Use.REMEMBERED,
    )
    jammed: bool = column(YesNo(), "Yes within 1 of a hostile Light ship, or 2 of a Heavy.", Use.COMPUTED)
    shields_bar: float | None = column(Bar(), "Shields, as a share of full.", Use.COMPUTED, header="Shields %")
    strength_bar: float = column(Bar(), "Hull or craft, as a share of full.", Use.COMPUTED, header="Strength %")
    destination: str = column(SYSTEM, "Where it is bound. It is secret unless Announced.", Use.REMEMBERED, width=14)
    announced: bool = column(
        YesNo(None), "Yes if its post named the destination. Blank keeps it out of posts.", Use.REMEMBERED, width=13
    )
    departed: datetime | None = column(
        Moment(), "When it entered hyperspace. If blank, it may exit at any time and is never lost.", Use.REMEMBERED
    )
    earliest_exit: datetime | None = column(Moment(), "When it can first leave hyperspace.", Use.COMPUTED)
    lost_after: datetime | None = column(Moment(), "Its next deadline in hyperspace.", Use.COMPUTED)
    posts_to_recharge: int | None = column(
        Whole(), "Valid posts that its player must make before it opens another jump point.", Use.REMEMBERED, width=12
    )
    full_craft: int = column(
        Whole(),
        "A group's craft before its losses. Repair stops at this. Blank means its type's Craft.",
        Use.REMEMBERED,
        follows=_ITS_TYPE._replace(field="craft"),
    )
    hidden: bool | None = may_be_hidden("A launch or an exit reveals it too. One entered in Hyperspace starts hidden.")
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()

    @property
    def owner(self) -> str:
        return self.player

    @property
    def docked_in(self) -> str:
        return self.carrier if self.status is Status.DOCKED else ""

    @property
    def is_in_hyperspace(self) -> bool:
        return self.status is Status.HYPERSPACE

    @property
    def is_group(self) -> bool:
        return self.craft is not None

    @property
    def is_gone(self) -> bool:
        return self.status in GONE

    @property
    def full_hull(self) -> Fraction:
        return _hull_for(self.length or 0)

    @property
    def full_shields(self) -> Fraction:
        return self.full_hull / 4

    @property
    def location(self) -> Location:
        """Only an Active vessel is sure to have one."""
        assert self.square
        return Location(self.system, self.square)


@dataclass(kw_only=True, eq=False)
class GroundForce(Combatant):
    name: str = column(UnitsOwnName(), "Every unit needs a name of its own.", Use.REQUIRED)
    player: str = column(PLAYER, "Who gives its orders. Choose from the Players sheet.", Use.REQUIRED, width=13)
    system: str = column(SYSTEM, "The system that it is in.", Use.REQUIRED, width=14)
    square: Position | None = column(POSITION, "Such as H8.")
    status: Status = column(
        Choice("ground force status", Status.ACTIVE, Status.DESTROYED),
        "Blank means Active. It has no hull, so you decide when it is Destroyed.",
        Use.REMEMBERED,
    )
    hidden: bool | None = may_be_hidden()
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()

    @property
    def owner(self) -> str:
        return self.player


Unit = Ship | GroundForce


@dataclass(kw_only=True, eq=False)
class ShipType(Row):
    name: str = column(Name(), "The type's name. Those that begin with Sample are gmsheets' own.", Use.REQUIRED)
    length: Fraction | None = column(LENGTH, "A ship's, in metres.")
    craft: int | None = column(Whole(1), "The fighters in a full group. Leave it blank for a ship.")
    jump_engine: bool = column(YesNo(), "Yes if it can open a jump point.")
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class System(Row):
    name: str = column(Name(), "The star system's name.", Use.REQUIRED)
    sector: Position = column(POSITION, "Its place on the star chart, such as C2. It sets travel times.", Use.REQUIRED)
    gates: tuple[Block, ...] = column(Blocks(), "The squares of its jump gates: C8, M3. Blank is none.")
    gravity_well: tuple[Block, ...] = column(Blocks(), "Where no jump point can open: G7:I9. Blank is none.")
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class JumpPoint(Row):
    system: str = column(SYSTEM, "The system that it is in.", Use.REQUIRED)
    square: Position = column(POSITION, "Its square.", Use.REQUIRED)
    kind: str = column(
        Choice("kind of point", "Entry", "Exit", HIDDEN_ENTRY),
        "Entry leads into hyperspace, Exit out. Only its own side knows of a Hidden entry.",
        Use.REQUIRED,
    )
    side: str = column(Party(), "The side that may use it.", Use.REQUIRED)
    opened: datetime = column(Moment(), "When it was opened. It closes 8 hours later.", Use.REQUIRED)
    open: bool = column(YesNo(), "Yes if it is still open by the game's clock.", Use.COMPUTED)

    @property
    def location(self) -> Location:
        return Location(self.system, self.square)

    @property
    def closes(self) -> datetime:
        return self.opened + POINT_STAYS_OPEN


@dataclass(kw_only=True, eq=False)
class Clock(Row):
    name: str = column(Name(), "A label. The sheet has one row.", Use.REQUIRED)
    time: datetime | None = column(Moment(), "The latest Posted time that has been resolved.", Use.REMEMBERED)


@dataclass(kw_only=True, eq=False)
class Settings(ruleset.Settings):
    hours_between_posts: Fraction = column(
        Number(0, 10_000, suffix="h|hours?"),
        "A post sooner than this after the player's last valid one is null.",
        default=Fraction(8),
    )
    time_zone: tzinfo = column(
        ZONE, "The zone of times typed with no offset, and of those in posts: UTC, America/New_York...", default=UTC
    )
    diagonal_distance: int = column(
        Whole(1, 2), "2 or 1: how far away a diagonal neighbour is, for jamming and jump points only.", default=2
    )
    exit_needs_recharged_engines: bool = column(
        YesNo(), "Yes: a ship must wait three posts before it opens a point to leave hyperspace, too."
    )
    map_size: MapSize = column(MAP_SIZE, "The columns and rows of each system's grid.", default=MapSize(15, 15))

    @property
    def posting_buffer(self) -> timedelta:
        return timedelta(seconds=math.ceil(self.hours_between_posts * 3600))

    def wait_for_hidden_units(self, player: Player) -> datetime | None:
        """When the player may next order hidden units, if that is later than their next post."""
        last = player.last_post_of_any_kind
        return last + self.posting_buffer if last and last != player.last_post else None

    def when(self, moment: datetime) -> str:
        return wording.when(moment.astimezone(self.time_zone))


PLAYERS = Table("Players", Player, Role.LIST, "One row for each player's character.")
SHIPS = Table(
    "Ships",
    Ship,
    Role.ROSTER,
    "One row for each ship (give its Length) or fighter group (give its Craft).",
    layout=layouts.SHIPS,
)
GROUND_FORCES = Table(
    "Ground forces", GroundForce, Role.ROSTER, "One row for each force on a planet.", layout=layouts.GROUND_FORCES
)
SYSTEMS = Table("Systems", System, Role.LIST, "One row for each star system. Each has a grid of its own.")
SHIP_TYPES = Table(
    "Ship types", ShipType, Role.CATALOGUE, "What sister ships share. Mend a type to mend its ships.", since=2
)
JUMP_POINTS = Table(
    "Jump points", JumpPoint, Role.REMEMBERED, "Recent jump points. gmsheets fills this in.", key_columns=4
)
CLOCK = Table(
    "Clock", Clock, Role.REMEMBERED, "The game's clock, which the Posted times drive. gmsheets fills this in."
)


def all_units(state: State) -> list[Unit]:
    return [*state.rows(SHIPS), *state.rows(GROUND_FORCES)]


def game_clock(state: State) -> datetime | None:
    return max((clock.time for clock in state.rows(CLOCK) if clock.time), default=None)


def open_points(state: State) -> list[JumpPoint]:
    points = (point for point in state.rows(JUMP_POINTS) if point.open)
    return sorted(points, key=lambda point: (point.opened, point.location, point.kind, state.first_name(point.side)))
