"""The sheets of a Naval Combat battle."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar

from gmsheets.core import ruleset
from gmsheets.core.kinds import (
    LENGTH,
    OUT_OF,
    Bar,
    Choice,
    Decimal,
    LabelOr,
    Name,
    NameOf,
    Number,
    Party,
    Percent,
    Text,
    Whole,
    YesNo,
)
from gmsheets.core.list_kinds import Counted, ListOf
from gmsheets.core.tables import Follows, Owned, Role, Row, Table, Use, also_called, column, last_turn, may_be_hidden
from gmsheets.rulesets.naval import layouts

FULL_SQUADRON = 12
LOCATIONS = ("Extreme 1", "Long 1", "Medium 1", "Short", "Medium 2", "Long 2", "Extreme 2")
LOCATION = Choice("location", *LOCATIONS, also=dict.fromkeys(("Short 1", "Short 2", "Short range"), "Short"))
WEAPON = NameOf("weapon", "Weapons")
DAMAGE_KIND = Choice("kind of damage", "Laser", "Ion", "Force")
ARMAMENT = ListOf(Counted(WEAPON))
SHIP = NameOf("ship", "Ships")

_ITS_CLASS = Follows("class_", "Classes")

Armament = tuple[tuple[int, str], ...]


class Status(StrEnum):
    ACTIVE = "Active"
    ADRIFT = "Adrift"
    HYPERSPACE = "Hyperspace"
    ABANDONED = "Abandoned"
    DOCKED = "Docked"
    FLYING = "Flying"
    DOGFIGHTING = "Dogfighting"
    DESTROYED = "Destroyed"


class System(StrEnum):
    """What can fail aboard a ship. Each is named as on the Thresholds sheet."""

    HALF_WEAPONS = "Half weapons"
    HANGAR = "Hangar"
    GENERATORS = "Shield generators"
    ALL_WEAPONS = "All weapons"
    HYPERDRIVE = "Hyperdrive"
    SUBLIGHT = "Sublight drive"
    ESCAPE = "Escape pods"
    LIFE_SUPPORT = "Life support"  # has no row, since a ship is adrift at 0 systems


_STANDARD_PERCENTS = {
    System.HALF_WEAPONS: 50,
    System.HANGAR: 40,
    System.GENERATORS: 30,
    System.ALL_WEAPONS: 25,
    System.HYPERDRIVE: 15,
    System.SUBLIGHT: 10,
    System.ESCAPE: 5,
}


@dataclass(kw_only=True, eq=False)
class Ship(Owned):
    noun: ClassVar = "ship"

    class_: str = column(
        LabelOr("Classes"), "A class from the Classes sheet gives it any numbers that you leave blank.", width=16
    )
    length: Fraction = column(
        LENGTH,
        "In metres. Shields, hull and systems start at this. Blank means its class's.",
        Use.REQUIRED,
        follows=_ITS_CLASS,
    )
    armament: Armament = column(
        ARMAMENT,
        "As players write it: 60 Turbolaser Batteries, 20 x Ion Cannon. Blank means its class's.",
        width=44,
        follows=_ITS_CLASS,
    )
    troops: int | None = column(
        Whole(), "Troops aboard. They die at the Hyperdrive threshold. Blank means its class's.", follows=_ITS_CLASS
    )
    location: str = column(LOCATION, "Short, or a range and section such as Long 2. Blank is Short.", default="")
    shields: Fraction = column(Number(suffix=OUT_OF), "Points left. Blank means full.", Use.REMEMBERED)
    hull: Fraction = column(Number(suffix=OUT_OF), "Points left. Blank means full; 0 is destroyed.", Use.REMEMBERED)
    systems: Fraction = column(Number(suffix=OUT_OF), "Points left. Blank means full; 0 is adrift.", Use.REMEMBERED)
    status: Status = column(
        Choice("ship status", Status.ACTIVE, Status.ADRIFT, Status.HYPERSPACE, Status.ABANDONED, Status.DESTROYED),
        "Blank means Active. Type Hyperspace for a ship that has yet to arrive.",
        Use.REMEMBERED,
    )
    shields_bar: float = column(Bar(), "Shields, as a share of full.", Use.COMPUTED, header="Shields %")
    hull_bar: float = column(Bar(), "Hull, as a share of full.", Use.COMPUTED, header="Hull %")
    systems_bar: float = column(Bar(), "Systems, as a share of full.", Use.COMPUTED, header="Systems %")
    effects: str = column(Text(), "The systems thresholds in force.", Use.COMPUTED, width=40)
    under_fire: bool = column(
        YesNo(None), "Yes if it was damaged since its owner's last post, so that it cannot recharge.", Use.REMEMBERED
    )
    towing: str = column(SHIP, "The adrift ship that follows it.", Use.REMEMBERED, width=14)
    blockading: bool = column(YesNo(None), "Yes while its blockade holds.", Use.REMEMBERED)
    hidden: bool | None = may_be_hidden("A ship that is first entered in Hyperspace starts hidden.")
    has_left: bool = column(
        YesNo(None),
        "Yes once it has left by hyperspace. Any other ship in Hyperspace has yet to arrive, and may still fight.",
        Use.REMEMBERED,
        since=2,
    )
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()

    @property
    def is_targetable(self) -> bool:
        return self.status not in (Status.HYPERSPACE, Status.DESTROYED)

    @property
    def is_in_hyperspace(self) -> bool:
        return self.status is Status.HYPERSPACE

    @property
    def is_active_in_sight(self) -> bool:
        return self.status is Status.ACTIVE and not self.hidden

    @property
    def is_hulk(self) -> bool:
        """Whether it can be towed."""
        return self.status in (Status.ADRIFT, Status.ABANDONED) and not self.systems


@dataclass(kw_only=True, eq=False)
class Squadron(Owned):
    noun: ClassVar = "squadron"

    side: str = column(Party(), "Units of different sides are hostile. Blank means its carrier's.")
    player: str = column(Party(), "Who gives its orders. In a new row, blank means its carrier's player.", width=11)
    type: str = column(NameOf("fighter type", "Fighter types"), "Choose from the Fighter types sheet.", Use.REQUIRED)
    craft: int = column(
        Whole(0, FULL_SQUADRON, suffix="(?:/|of) ?12"), "Craft left, of 12. Blank means full.", Use.REMEMBERED, width=8
    )
    armament: Armament = column(
        ARMAMENT,
        "The weapons of one craft. Blank means its type's.",
        width=24,
        follows=Follows("type", "Fighter types"),
    )
    carrier: str = column(SHIP, "The ship that it docks in.", width=16)
    location: str = column(LOCATION, "Blank is Short. A docked squadron is where its carrier is.")
    rating: Fraction = column(Decimal(), "Its type's rating x craft / 12.", Use.COMPUTED)
    status: Status = column(
        Choice("squadron status", Status.DOCKED, Status.FLYING, Status.DOGFIGHTING, Status.DESTROYED),
        "Blank means Docked if it has a carrier, else Flying.",
        Use.REMEMBERED,
    )
    craft_bar: float = column(Bar(), "Craft, as a share of full.", Use.COMPUTED, header="Craft %")
    dogfight: int | None = column(Whole(1), "Squadrons with the same number are in one dogfight.", Use.REMEMBERED)
    bombing_run: str = column(SHIP, "The ship that it may bomb in its owner's next post.", Use.REMEMBERED, width=16)
    hidden: bool | None = may_be_hidden("While docked, it is hidden with its carrier in any case.")
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()

    @property
    def is_targetable(self) -> bool:
        return self.status in (Status.FLYING, Status.DOGFIGHTING)

    @property
    def docked_in(self) -> str:
        return self.carrier if self.status is Status.DOCKED else ""


Unit = Ship | Squadron


@dataclass(kw_only=True, eq=False)
class Weapon(Row):
    name: str = column(Name(), "The weapon's name, in the singular.", Use.REQUIRED, width=32)
    damage: Fraction = column(Number(), "Points that one gun deals to a ship.", default=Fraction(0))
    percent_vs_fighters: Fraction = column(
        Percent(1200), "The share of a craft that one gun shoots down: 5 means 5%.", default=Fraction(0)
    )
    kind: str = column(DAMAGE_KIND, "Past the shields, Ion hits systems and the others hit the hull.", default="Laser")
    torpedo: bool = column(YesNo(), "Squadrons bomb with torpedoes, and strafe with the rest.")
    also_called: tuple[str, ...] = also_called()

    def can_hurt(self, target: Unit) -> bool:
        return bool(self.damage if isinstance(target, Ship) else self.percent_vs_fighters)


@dataclass(kw_only=True, eq=False)
class ShipClass(Row):
    name: str = column(
        Name(), "The class's name. Those that begin with Sample are gmsheets' own.", Use.REQUIRED, width=26
    )
    length: Fraction | None = column(LENGTH, "In metres.")
    armament: Armament = column(ARMAMENT, "As players write it: 60 Turbolaser Batteries, 20 x Ion Cannon.", width=60)
    troops: int | None = column(Whole(), "Troops aboard.")
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class FighterType(Row):
    name: str = column(Name(), "The type's name.", Use.REQUIRED, width=26)
    faction: str = column(Name(), "Who usually flies it, for your own use.", width=14)
    rating: Fraction = column(Number(), "The craft that a full squadron shoots down in an exchange.", Use.REQUIRED)
    armament: Armament = column(ARMAMENT, "The weapons of one craft. Those supplied are samples.", width=48)
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class Threshold(Row):
    name: System = column(
        Choice("threshold", *_STANDARD_PERCENTS),
        "What fails. Tractor beams go with Hangar, troops with Hyperdrive, and self-destruct with Escape pods.",
        Use.REQUIRED,
    )
    percent: Fraction | None = column(
        Percent(), "It fails at or below this share of full systems: 40 means 40%. Blank means that it never fails."
    )


@dataclass(kw_only=True, eq=False)
class Settings(ruleset.Settings):
    hull_damage_also_hits_systems: bool = column(YesNo(), "Yes: each point of hull lost costs a point of systems too.")
    force_weapons_hit_shields_and_hull_at_once: bool = column(
        YesNo(), "Yes: they deal full damage to both, whatever the shields."
    )
    dogfight_rounding: str = column(
        Choice("rounding", "Nearest", "Up"), "How a side's strength becomes kills.", default="Nearest"
    )
    recharge_percent: Fraction = column(Percent(), "The share of Length that Recharge restores.", default=Fraction(10))
    move_reach: int | None = column(
        Whole(), f"Steps that a unit may move along {', '.join(LOCATIONS)}. Blank: no limit."
    )
    weapon_reach: int | None = column(
        Whole(), "Steps that a ship's guns reach. When set, squadrons attack only where they are. Blank: no limit."
    )


SHIPS = Table("Ships", Ship, Role.ROSTER, "One row for each capital ship.", layout=layouts.SHIPS)
SQUADRONS = Table(
    "Squadrons", Squadron, Role.ROSTER, "One row for each squadron of up to 12 craft.", layout=layouts.SQUADRONS
)
CLASSES = Table(
    "Classes", ShipClass, Role.CATALOGUE, "What sister ships share. Mend a class to mend its ships.", since=2
)
WEAPONS = Table("Weapons", Weapon, Role.CATALOGUE, "The weapon chart. Add or change weapons freely.")
FIGHTER_TYPES = Table("Fighter types", FighterType, Role.CATALOGUE, "Dogfight ratings, with sample loadouts.")
THRESHOLDS = Table(
    "Thresholds",
    Threshold,
    Role.CATALOGUE,
    "What fails as a ship's systems fall. Change a Percent to move a threshold, or clear it to do without one.",
    since=2,
    standard=tuple({"Name": system.value, "Percent": percent} for system, percent in _STANDARD_PERCENTS.items()),
)
