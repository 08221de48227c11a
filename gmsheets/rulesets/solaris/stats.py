"""A ship's stats in force: with its criticals on top."""

from fractions import Fraction
from typing import NamedTuple

from gmsheets.core.tables import State
from gmsheets.rulesets.solaris.critical_table import CRITICALS, Critical, System
from gmsheets.rulesets.solaris.notation import MANOEUVRE
from gmsheets.rulesets.solaris.tables import SHIP_TYPES, SHIPS, Settings, Ship, ShipType


class Stats(NamedTuple):
    type: ShipType
    max_sp: int
    atk: int
    def_: int
    prp: int
    shields: Fraction
    tech: int
    targets: int

    @property
    def manoeuvre_number(self) -> int:
        """What a d100 must be over to flank or ram."""
        return max(0, 100 - 10 * self.prp)

    def retreat_number(self, settings: Settings) -> int:
        number = settings.retreat_number
        return self.manoeuvre_number if number == MANOEUVRE else int(number)


def stats_of(ship: Ship, ship_type: ShipType, criticals: list[Critical]) -> Stats:
    atk = ship.atk
    def_ = ship.def_
    prp = ship.prp
    shields = ship.shield_percent
    for critical in criticals:
        atk += critical.atk
        def_ += critical.def_
        prp += critical.prp
    if ship.has_lost(System.SHIELD):
        shields = Fraction(0)
    return Stats(
        type=ship_type,
        max_sp=ship.max_sp,
        atk=max(0, atk),
        def_=max(0, def_),
        prp=max(0, prp),
        shields=shields,
        tech=ship.tech or 0,
        targets=ship.targets,
    )


def all_stats(state: State) -> dict[str, Stats]:
    types = state.named(SHIP_TYPES)
    table = state.rows(CRITICALS)
    stats = {}
    for ship in state.rows(SHIPS):
        taken = [critical for critical in table if critical.name in ship.criticals]
        stats[ship.name] = stats_of(ship, types[ship.type], taken)
    return stats


def is_cut_off(ship: Ship, stats: Stats, ships: dict[str, Ship]) -> bool:
    """A craft gets no orders from a carrier whose comms are out."""
    return stats.type.is_craft and bool(ship.carrier) and ships[ship.carrier].has_lost(System.COMMS)
