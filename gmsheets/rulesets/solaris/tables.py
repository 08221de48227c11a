"""The sheets of a Solaris Combat battle."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from gmsheets.core import ruleset
from gmsheets.core.kinds import OUT_OF, Bar, Choice, Name, NameOf, Parsed, Party, Percent, Text, Whole, YesNo
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.tables import Follows, Owned, Role, Row, Table, Use, also_called, column, last_turn, may_be_hidden
from gmsheets.rulesets.solaris import layouts
from gmsheets.rulesets.solaris.critical_table import CRITICAL, System, system_called
from gmsheets.rulesets.solaris.notation import MANOEUVRE, DamageRoll, NumberToBeat, RetreatNumber, read_damage


class Status(StrEnum):
    ACTIVE = "Active"
    DISABLED = "Disabled"
    DERELICT = "Derelict"
    RETREATED = "Retreated"
    SCATTERED = "Scattered"


class Bonuses(NamedTuple):
    """What a ship adds to a weapon's damage."""

    tech: int
    atk: int
    flank: int

    @property
    def total(self) -> int:
        return self.tech + self.atk + self.flank


PASSED = "Passed"
FAILED = "Failed"
SIZES = ("Craft", "Frigate", "Cruiser or above")
SIZE = Choice("size", *SIZES, also={"All": "Craft", "Frigate or above": "Frigate", "Cruiser": "Cruiser or above"})
MITIGATION = Choice(
    "mitigation",
    "Shields",
    "PRP",
    "None",
    also={f"{first}{joint}DEF": first for first in ("Shields", "PRP") for joint in (" & ", " and ", ", ")},
)
WEAPON = NameOf("weapon", "Weapons")
SHIP = NameOf("ship", "Ships")
_ITS_TYPE = Follows("type", "Ship types")


@dataclass(kw_only=True, eq=False)
class Ship(Owned):
    type: str = column(NameOf("ship type", "Ship types"), "Choose from the Ship types sheet.", Use.REQUIRED, width=14)
    max_sp: int = column(
        Whole(1),
        "Structural points when whole. Blank means its type's.",
        header="Max SP",
        follows=_ITS_TYPE._replace(field="sp"),
    )
    sp: int = column(
        Whole(suffix=OUT_OF),
        "Structural points left. Blank means full; 0 is derelict.",
        Use.REMEMBERED,
        header="SP",
        width=7,
    )
    atk: int = column(
        Whole(), "The damage that flanking adds. Blank means its type's.", header="ATK", width=7, follows=_ITS_TYPE
    )
    def_: int = column(
        Whole(), "Taken off each volley that hits it. Blank means its type's.", header="DEF", width=7, follows=_ITS_TYPE
    )
    prp: int = column(
        Whole(),
        "Propulsion: for flanking, ramming and dodging all but lasers. Blank means its type's.",
        header="PRP",
        width=7,
        follows=_ITS_TYPE,
    )
    shield_percent: Fraction = column(
        Percent(),
        "The share of laser damage that its shields stop: 20 means 20%. Blank means its type's.",
        follows=_ITS_TYPE,
    )
    tech: int | None = column(Whole(), "Added to each of its weapon damage rolls. Blank means 0.", width=7)
    weapons: tuple[str, ...] = column(
        ListOf(WEAPON),
        "What it carries, with commas between. Blank means its type's.",
        width=24,
        since=2,
        follows=_ITS_TYPE,
    )
    targets: int = column(
        Whole(1),
        "How many ships it may attack in one turn. Blank means its type's.",
        width=9,
        since=2,
        follows=_ITS_TYPE,
    )
    population: int | None = column(Whole(), "The people aboard. An owner with fewer than 200 in all loses.", width=13)
    carrier: str = column(SHIP, "For a fighter or bomber, the ship whose comms it depends on.", width=16)
    criticals: tuple[str, ...] = column(
        ListOf(CRITICAL),
        "Those that it has taken, from the Criticals sheet, with commas between.",
        Use.REMEMBERED,
        width=24,
    )
    status: Status = column(
        Choice("status", *Status),
        "Blank means Active. A Bridge critical makes it Disabled, and 0 SP Derelict.",
        Use.REMEMBERED,
    )
    hidden: bool | None = may_be_hidden()
    sp_bar: float = column(Bar(), "SP, as a share of full.", Use.COMPUTED, header="SP %")
    stats_now: str = column(Text(), "Its stats, with its type's filled in and criticals applied.", Use.COMPUTED)
    flank_bonus: bool = column(YesNo(None), "Yes if its next Attack adds its ATK.", Use.REMEMBERED)
    retreat_roll: str = column(
        Choice("first retreat roll", PASSED, FAILED),
        "How its first roll went, while a retreat is under way. Clear it to call the retreat off.",
        Use.REMEMBERED,
    )
    survivors_counted: bool = column(
        YesNo(None), "Yes once a derelict has rolled for its survivors.", Use.REMEMBERED, width=12
    )
    owner_defeated: bool = column(
        YesNo(None), "Yes once its owner's defeat has been announced.", Use.REMEMBERED, width=12
    )
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()

    @property
    def is_active(self) -> bool:
        return self.status is Status.ACTIVE

    def has_lost(self, system: System) -> bool:
        return system in map(system_called, self.criticals)


@dataclass(kw_only=True, eq=False)
class Missile(Row):
    launcher: str = column(SHIP, "The ship that launched it.", Use.REQUIRED)
    number: int = column(Whole(1), "1, unless the ship has more than one in flight.", Use.REQUIRED)
    target: str = column(SHIP, "The ship that it flies at.", Use.REQUIRED)
    weapon: str = column(WEAPON, "Choose from the Weapons sheet.", Use.REQUIRED)
    rolls_left: int = column(Whole(1), "The d100 rolls that it has yet to pass, one a turn.", Use.REMEMBERED, default=1)
    tech: int = column(Whole(), "The launcher's Tech at the launch.", Use.REMEMBERED, default=0)
    flank_bonus: int = column(Whole(), "The damage that flanking added at the launch.", Use.REMEMBERED, default=0)
    atk: int = column(
        Whole(), "The launcher's ATK, if that adds to every attack.", Use.REMEMBERED, header="ATK", default=0
    )
    former_owner: str = column(
        Party(), "Whose it still is, if the launcher has since changed hands.", Use.REMEMBERED, width=15, since=2
    )
    former_side: str = column(Party(), "That owner's side.", Use.REMEMBERED, since=2)

    @property
    def bonuses(self) -> Bonuses:
        return Bonuses(self.tech, self.atk, self.flank_bonus)

    def owner_given(self, launcher: Ship) -> str:
        return self.former_owner or launcher.owner

    def side_given(self, launcher: Ship) -> str:
        return self.former_side or launcher.side


@dataclass(kw_only=True, eq=False)
class ShipType(Row):
    name: str = column(Name(), "The type's name. Those that begin with Sample are gmsheets' own.", Use.REQUIRED)
    sp: int = column(Whole(1), "Its structural points.", Use.REQUIRED, header="SP")
    atk: int = column(Whole(), "The damage that flanking adds. Blank means 0.", header="ATK", default=0, since=2)
    def_: int = column(Whole(), "Taken off each volley that hits it. Blank means 0.", header="DEF", default=0, since=2)
    prp: int = column(Whole(), "Its propulsion. Blank means 0.", header="PRP", default=0)
    shield_percent: Fraction = column(Percent(), "Its shields: 50 means 50%. Blank means 0.", default=Fraction(0))
    size: str = column(SIZE, "Decides which weapons can target it. Blank is Cruiser or above.", default=SIZES[-1])
    weapons: tuple[str, ...] = column(ListOf(WEAPON), "What it carries, with commas between.", width=36)
    targets: int = column(
        Whole(1), "How many ships it may attack in one turn. Blank means 1.", default=1, width=9, since=2
    )
    intercepts: bool | None = column(
        YesNo(), "Whether it can shoot missiles down. Blank means Yes for the size Frigate.", default=None, width=12
    )
    also_called: tuple[str, ...] = also_called()

    @property
    def is_craft(self) -> bool:
        return self.size == "Craft"

    @property
    def can_intercept(self) -> bool:
        return self.size == "Frigate" if self.intercepts is None else self.intercepts


@dataclass(kw_only=True, eq=False)
class Weapon(Row):
    name: str = column(Name(), "The weapon's name. List it for a ship or its type too.", Use.REQUIRED, width=24)
    damage: DamageRoll = column(Parsed(read_damage), "Its dice, such as 1d6 or 1d10+4.", Use.REQUIRED)
    to_hit: int = column(NumberToBeat(), "The number that its d100 must be over.", Use.REQUIRED)
    rounds: int = column(Whole(1), "The turns in a row in which it must pass that roll. Blank means 1.", default=1)
    smallest_target: str = column(SIZE, "The smallest size that it can target. Blank is Craft.", default=SIZES[0])
    mitigation: str = column(MITIGATION, "What lessens its damage before DEF. Blank is PRP.", default="PRP", width=13)
    missile: bool | None = column(
        YesNo(), "Whether a Weapons critical stops it. Blank means Yes if Rounds is over 1.", default=None
    )
    also_called: tuple[str, ...] = also_called()

    @property
    def is_missile(self) -> bool:
        return self.rounds > 1 if self.missile is None else self.missile

    def can_target(self, size: str) -> bool:
        return SIZES.index(size) >= SIZES.index(self.smallest_target)


@dataclass(kw_only=True, eq=False)
class Settings(ruleset.Settings):
    mitigation: str = column(
        Choice("mitigation", "Points", "Percent"),
        "Points: each point of PRP or DEF takes off 1 damage. Percent: each takes off 10%, up to 90%.",
        default="Points",
    )
    atk_adds_to_every_attack: bool = column(
        YesNo(), "Yes: every Attack adds the ship's ATK, and flanking adds it again.", header="ATK adds to every attack"
    )
    retreat_number: int | str = column(
        RetreatNumber(),
        "The number that retreat rolls must be over, or the word Manoeuvre for 100 - 10 x the ship's PRP.",
        default=50,
        formerly=MANOEUVRE,
    )
    retreat_allowed: bool = column(YesNo(), "No: orders to begin a retreat are void.", default=True)
    repair_in_combat: bool = column(YesNo(), "Yes: a ship that lost no SP in a turn regains d4.", default=True)


SHIPS = Table("Ships", Ship, Role.ROSTER, "One row for each ship, fighter or bomber.", layout=layouts.SHIPS)
MISSILES = Table(
    "Missiles in flight", Missile, Role.REMEMBERED, "Missiles that roll again next turn. gmsheets keeps this list.", 2
)
SHIP_TYPES = Table("Ship types", ShipType, Role.CATALOGUE, "Each type's base numbers. Add or change types freely.")
WEAPONS = Table("Weapons", Weapon, Role.CATALOGUE, "The weapon table. Add or change weapons freely.")
