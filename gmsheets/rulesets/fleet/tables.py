"""The sheets of a Fleet Action battle."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from gmsheets.core import limits, ruleset
from gmsheets.core.grid import MAP_SIZE, POSITION, MapSize, Position
from gmsheets.core.kinds import OUT_OF, Bar, Choice, Name, NameOf, Number, Party, Percent, Text, Whole, YesNo
from gmsheets.core.list_kinds import Counted, ListOf
from gmsheets.core.tables import Follows, Owned, Role, Row, Table, Use, also_called, column, last_turn, may_be_hidden
from gmsheets.core.values import Exact
from gmsheets.rulesets.fleet import layouts


class Status(StrEnum):
    ACTIVE = "Active"
    ROUTED = "Routed"
    WITHDRAWN = "Withdrawn"
    DESTROYED = "Destroyed"


class Sequence(StrEnum):
    UNIT_BY_UNIT = "Each unit moves and fires"
    MOVES_FIRST = "All move, then all fire"


class Ability(NamedTuple):
    name: str
    field: str  # the column of Units that remembers its use
    cooldown: int | None  # None: once a battle


SHOOT_AND_SCOOT = Ability("Shoot and scoot", "scoot_cooldown", 2)
DATA_LINK = Ability("Data-link", "data_link_cooldown", 3)
FORMATION_STRIKE = Ability("Formation strike", "formation_strike_used", None)
ALPHA_STRIKE = Ability("Alpha strike", "alpha_strike_used", None)
DEFLECTORS = Ability("All power to deflectors", "deflectors_cooldown", 3)
INTENSIFY = Ability("Intensify forward firepower", "intensify_cooldown", 3)
ABILITIES = {
    ability.name: ability
    for ability in (SHOOT_AND_SCOOT, DATA_LINK, FORMATION_STRIKE, ALPHA_STRIKE, DEFLECTORS, INTENSIFY)
}

D10 = 10
SIZES = {"Scout": 1, "Cruiser": 2, "Capital": 3}
SIZE = Choice("size", *SIZES, also={"Battleship": "Capital"})
MODIFIER = Whole(-limits.NUMBER)
_WEAPONS = ListOf(Counted(NameOf("weapon", "Weapons"), most=100))
_CAPABILITIES = ListOf(NameOf("capability", "Capabilities"))
_ITS_TYPE = Follows("type", "Unit types")


def _cooldown(ability: Ability, header: str = "") -> Any:
    help = f"The turns that it must still go without {ability.name}. Blank means ready."
    return column(Whole(), help, Use.REMEMBERED, header=header, width=11)


def _used(ability: Ability) -> Any:
    return column(YesNo(None), f"Yes once it has made its one {ability.name}.", Use.REMEMBERED, width=12)


def _effective(help: str, header: str = "", width: int = 6) -> Any:
    return column(Number(), help, Use.COMPUTED, header=header, width=width)


@dataclass(kw_only=True, eq=False)
class Unit(Owned):
    type: str = column(NameOf("unit type", "Unit types"), "Choose from the Unit types sheet.", Use.REQUIRED, width=23)
    faction: str = column(NameOf("faction", "Factions"), "It limits capabilities. Blank: no limit.", width=12)
    admiral: int = column(MODIFIER, "Command value, added to initiative and to every pool. Blank is 0.", default=0)
    weapons: tuple[tuple[int, str], ...] = column(
        _WEAPONS,
        "In firing order: 2 Laser Array Battery, Standard Missile Cells. Blank means its type's.",
        width=44,
        follows=_ITS_TYPE,
    )
    capabilities: tuple[str, ...] = column(
        _CAPABILITIES, "With commas between: ECM, Starmetal. Blank means its type's.", width=28, follows=_ITS_TYPE
    )
    hex: Position = column(
        POSITION, "A column letter and a row, such as C5. It needs one before the first turn.", width=7
    )
    hp: Exact = column(
        Number(suffix=OUT_OF), "Hit points left. Blank means full; 0 is destroyed.", Use.REMEMBERED, header="HP"
    )
    integrity: int = column(
        Whole(1, suffix=OUT_OF), "Fleet integrity, never below 1. Blank means full.", Use.REMEMBERED
    )
    ammo: int = column(Whole(suffix=OUT_OF), "Indirect fire orders left. Blank means full.", Use.REMEMBERED)
    interceptors: int = column(
        Whole(),
        "Interceptors left. Blank means full, so clear it when you add the capability.",
        Use.REMEMBERED,
        width=13,
    )
    bracketing: int = column(Whole(), "Extra dice, for turns spent unattacked. Blank is 0.", Use.REMEMBERED, width=12)
    status: Status = column(Choice("status", *Status), "Blank means Active.", Use.REMEMBERED)
    hidden: bool | None = may_be_hidden()
    seen_by: tuple[str, ...] | None = column(
        ListOf(Party()),
        "With a Sensor range, the sides that see it, its own included. Blank means every side.",
        Use.COMPUTED,
        default=None,
        width=16,
        since=2,
    )
    hp_bar: float = column(Bar(), "HP, as a share of full.", Use.COMPUTED, header="HP %")
    integrity_bar: float = column(Bar(), "Integrity, as a share of full.", Use.COMPUTED, header="Integrity %")
    full_hp: Exact = _effective("Its maximum HP, with its capabilities.", "Full HP", 8)
    full_integrity: int = _effective("Its maximum integrity, with its capabilities.", width=10)
    df: int = _effective("Its direct fire rating.", "DF")
    if_: int = _effective("Its indirect fire rating.", "IF")
    ad: int = _effective("Active defence, against indirect fire, with its capabilities.", "AD")
    pd: int = _effective("Passive defence, against direct fire, with its capabilities.", "PD")
    movement: int = _effective("Hexes a move, with its capabilities.", width=12)
    speed: int = _effective("Its speed, with its capabilities. It has no effect in battle.", width=8)
    initiative: int = _effective("What it adds to its initiative die: its type's Initiative and its Admiral.", width=11)
    ready: str = column(Text(), "The abilities that it may order in the coming turn.", Use.COMPUTED, width=46)
    scoot_cooldown: int | None = _cooldown(SHOOT_AND_SCOOT)
    data_link_cooldown: int | None = _cooldown(DATA_LINK, "Data-link cooldown")
    deflectors_cooldown: int | None = _cooldown(DEFLECTORS)
    intensify_cooldown: int | None = _cooldown(INTENSIFY)
    formation_strike_used: bool = _used(FORMATION_STRIKE)
    alpha_strike_used: bool = _used(ALPHA_STRIKE)
    traits: str = column(Text(), "What its weapons and capabilities do outside the battle.", Use.COMPUTED)
    also_called: tuple[str, ...] = also_called()
    last_turn: str = last_turn()
    last_seen: int | None = None  # the turn, for a row that stands in for a unit which its viewer cannot see

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def shaken(self) -> bool:
        """At or below half its integrity, it takes double damage."""
        return 2 * self.integrity <= self.full_integrity

    @property
    def wavering(self) -> bool:
        """At or below a quarter, it checks morale."""
        return 4 * self.integrity <= self.full_integrity

    def waits_for(self, ability: Ability) -> int:
        """The turns of cooldown left, or 1 for a spent once-a-battle ability; 0 if it is ready."""
        return int(getattr(self, ability.field) or 0)


def _number(help: str, header: str = "", width: int = 10) -> Any:
    return column(Whole(), help, header=header, default=0, width=width)


def _bonus(help: str, header: str = "", width: int = 11) -> Any:
    """A capability's number, which is None where the capability has nothing to do with it."""
    return column(MODIFIER, help, header=header, width=width)


def _trait() -> Any:
    return column(Text(), "What it does outside the battle. It is shown, and has no effect.", width=44)


@dataclass(kw_only=True, eq=False)
class UnitType(Row):
    name: str = column(
        Name(), "The type's name. Those that begin with Sample are gmsheets' own.", Use.REQUIRED, width=26
    )
    size: str = column(SIZE, "Scout, Cruiser or Capital.", Use.REQUIRED)
    hp: Fraction = column(Number(1), "Hit points.", Use.REQUIRED, header="HP")
    df: int = _number("Dice for direct fire.", "DF")
    if_: int = _number("Dice for indirect fire. It also sets Ammo and Interceptors.", "IF")
    ad: int = _number("Active defence, against indirect fire.", "AD")
    pd: int = _number("Passive defence, against direct fire.", "PD")
    movement: int = _number("FM: hexes a move.", width=12)
    speed: int = _number("FS, which is only shown.")
    initiative: int = column(MODIFIER, "FI, added to the initiative die.", default=0, width=11)
    slots: int = _number("How many weapons it may carry.")
    abilities: tuple[str, ...] = column(
        ListOf(Choice("ability", *ABILITIES, also={"Shoot n scoot": SHOOT_AND_SCOOT.name})),
        f"Any of: {', '.join(ABILITIES)}.",
        width=48,
    )
    ammo_multiplier: int = column(Whole(), "Full Ammo is IF times this. Blank is 1.", default=1, width=11)
    weapons: tuple[tuple[int, str], ...] = column(
        _WEAPONS, "For each unit of this type that has none of its own.", width=44, since=2
    )
    capabilities: tuple[str, ...] = column(_CAPABILITIES, "Likewise.", width=28, since=2)
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class Weapon(Row):
    name: str = column(Name(), "The weapon's name.", Use.REQUIRED, width=32)
    size: str = column(SIZE, "The smallest unit that may carry it. Blank is Scout.", default="Scout")
    mode: str = column(
        Choice("mode", "DF", "IF", "none", also={"Direct fire": "DF", "Indirect fire": "IF"}),
        "DF for direct fire, IF for indirect. With none, or blank, it makes no attack.",
        default="none",
    )
    damage: Exact = column(Number(), "The HP that a hit takes.", default=0)
    to_hit: int = column(MODIFIER, "Dice added to its pool, or with a minus taken away.", default=0)
    fighter: bool = column(YesNo(), "Yes if Bombers adds dice to it.")
    sensor_multiplier: int | None = column(
        Whole(1),
        "Its unit's sensor range is this many times as long. Blank is 2 for PBY Squadron, and otherwise 1.",
        width=11,
        since=2,
    )
    trait: str = _trait()
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class Capability(Row):
    name: str = column(Name(), "The capability's name.", Use.REQUIRED)
    ad: int | None = _bonus("Added to AD.", "AD", 7)
    ad_per_size: int | None = _bonus(
        "Added to AD once for a scout, twice for a cruiser, thrice for a capital.", "AD per size"
    )
    pd: int | None = _bonus("Added to PD.", "PD", 7)
    pd_per_size: int | None = _bonus(
        "Added to PD once for a scout, twice for a cruiser, thrice for a capital.", "PD per size"
    )
    enemy_ad: int | None = _bonus("Added to the AD of its targets, so -2 weakens them.", "Enemy AD")
    intercepted_dice: int | None = _bonus(
        "It carries interceptors, and each adds this to the pools of one incoming Indirect fire: -2.", width=13
    )
    fighter_dice: int | None = _bonus("Dice added to the pools of its Fighter weapons.")
    df_damage: int | None = _bonus("Added to the damage of each direct hit.", "DF damage")
    if_damage: int | None = _bonus("Added to the damage of each indirect hit.", "IF damage")
    hp_percent: Fraction | None = column(
        Percent(1000), "Added to maximum HP: 25 is a quarter more.", header="HP percent"
    )
    integrity: int | None = _bonus("Added to maximum integrity.")
    integrity_a_turn: int | None = column(Whole(), "Integrity restored at the end of each turn.", width=11)
    slowing_percent: Fraction | None = column(Percent(), "Taken off a scout's or cruiser's Movement and Speed.")
    capital_slowing_percent: Fraction | None = column(Percent(), "The same for a capital unit.", width=15)
    signature_multiplier: int | None = column(
        Whole(1),
        "Its unit is seen from this many times as far. Blank is 2 for AEGIS, and otherwise 1.",
        width=11,
        since=2,
    )
    trait: str = _trait()
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class Faction(Row):
    name: str = column(Name(), "The faction's name.", Use.REQUIRED)
    capabilities: int | None = column(Whole(), "How many each of its units may have. Blank: no limit.", width=14)
    also_called: tuple[str, ...] = also_called()


@dataclass(kw_only=True, eq=False)
class Settings(ruleset.Settings):
    attacks: str = column(
        Choice("way to attack", "Per weapon", "Per unit"),
        "Per weapon: each attacks for its own Damage. Per unit: one attack, with the weapons' Damage added and their "
        "lowest To hit.",
        default="Per weapon",
    )
    critical_counts: str = column(
        Choice("way to count", "Successes", "Margin"),
        "Successes: a hit with five or more is critical. Margin: it needs five more than the DV.",
        default="Successes",
    )
    catastrophic_percent: Fraction = column(
        Percent(), "Losing this share of full HP in one turn disrupts a unit. Usually 10 to 25.", default=Fraction(25)
    )
    bracketing_cap: int | None = column(Whole(), "The most dice that bracketing can add. Blank: no cap.")
    map_size: MapSize = column(MAP_SIZE, "Columns x rows of hexes.", default=MapSize(26, 20))
    sequence: Sequence = column(
        Choice("sequence", *Sequence),
        "Whether each unit fires as soon as it has moved, or only once every unit has. Both go by initiative.",
        default=Sequence.UNIT_BY_UNIT,
        since=2,
    )
    sensor_range: int | None = column(
        Whole(1),
        "A side sees only the enemies within this many hexes of its Active units. Blank: all is seen.",
        since=2,
    )


UNITS = Table(
    "Units", Unit, Role.ROSTER, "One row for each flotilla, task force or strike group.", layout=layouts.UNITS
)
UNIT_TYPES = Table("Unit types", UnitType, Role.CATALOGUE, "Each type's ratings. Add or change types freely.")
WEAPONS = Table("Weapons", Weapon, Role.CATALOGUE, "The weapons. Add or change them freely.")
CAPABILITIES = Table("Capabilities", Capability, Role.CATALOGUE, "What each capability adds. Mix the numbers freely.")
FACTIONS = Table("Factions", Faction, Role.CATALOGUE, "How many capabilities each faction's units may have.")
