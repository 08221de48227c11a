"""A unit's type, weapons and capabilities, and the numbers that follow from them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from gmsheets.core.tables import State
from gmsheets.core.values import round_half_up
from gmsheets.rulesets.fleet.sums import Term, total
from gmsheets.rulesets.fleet.tables import (
    ABILITIES,
    CAPABILITIES,
    SIZES,
    UNIT_TYPES,
    UNITS,
    WEAPONS,
    Ability,
    Capability,
    UnitType,
    Weapon,
)

FULL_INTEGRITY = 20
_WHERE_BLANK = {"PBY Squadron": 2, "AEGIS": 2}  # an older workbook has no columns for these multipliers


@dataclass
class Build:
    type: UnitType
    weapons: list[Weapon]  # one for each slot, in firing order
    capabilities: list[Capability]

    def weapons_for(self, mode: str) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.mode == mode]

    def bonuses(self, field: str) -> list[Term]:
        """What each capability gives in that column of the Capabilities sheet."""
        return [Term(each.name, amount) for each in self.capabilities if (amount := getattr(each, field))]

    @cached_property
    def ad_bonuses(self) -> list[Term]:
        return self.bonuses("ad") + self._by_size("ad_per_size")

    @cached_property
    def pd_bonuses(self) -> list[Term]:
        return self.bonuses("pd") + self._by_size("pd_per_size")

    def _by_size(self, field: str) -> list[Term]:
        return [Term(name, amount * SIZES[self.type.size]) for name, amount in self.bonuses(field)]

    @cached_property
    def full_hp(self) -> Fraction:
        return self.type.hp * (100 + sum(each.hp_percent or 0 for each in self.capabilities)) / 100

    @cached_property
    def full_integrity(self) -> int:
        return max(1, FULL_INTEGRITY + total(self.bonuses("integrity")))

    @property
    def full_ammo(self) -> int:
        return self.type.if_ * self.type.ammo_multiplier

    @cached_property
    def full_interceptors(self) -> int:
        return self.type.if_ if self.bonuses("intercepted_dice") else 0

    @cached_property
    def movement(self) -> int:
        return self._slowed(self.type.movement)

    @cached_property
    def speed(self) -> int:
        return self._slowed(self.type.speed)

    def _slowed(self, pace: int) -> int:
        if self.type.size == "Capital":
            slowing = sum(each.capital_slowing_percent or 0 for each in self.capabilities)
        else:
            slowing = sum(each.slowing_percent or 0 for each in self.capabilities)
        return max(0, round_half_up(pace * (1 - Fraction(slowing, 100))))

    @cached_property
    def sensor_multiplier(self) -> int:
        """Only the best counts."""
        return max((each.sensor_multiplier or _WHERE_BLANK.get(each.name, 1) for each in self.weapons), default=1)

    @cached_property
    def signature_multiplier(self) -> int:
        """Only the worst counts."""
        multipliers = (each.signature_multiplier or _WHERE_BLANK.get(each.name, 1) for each in self.capabilities)
        return max(multipliers, default=1)

    @cached_property
    def abilities(self) -> list[Ability]:
        return [ABILITIES[name] for name in dict.fromkeys(self.type.abilities)]

    @cached_property
    def traits(self) -> list[str]:
        parts: list[Weapon | Capability] = [*self.weapons, *self.capabilities]
        return list(dict.fromkeys(part.trait for part in parts if part.trait))


def builds_of(state: State) -> dict[str, Build]:
    """Each unit's build, by its name. Units that are built alike share one."""
    types = state.named(UNIT_TYPES)
    weapons = state.named(WEAPONS)
    capabilities = state.named(CAPABILITIES)
    alike: dict[object, Build] = {}
    builds = {}
    for unit in state.rows(UNITS):
        key = (unit.type, unit.weapons, unit.capabilities)
        if key not in alike:
            alike[key] = Build(
                types[unit.type],
                [weapons[name] for count, name in unit.weapons for _ in range(count)],
                [capabilities[name] for name in dict.fromkeys(unit.capabilities)],
            )
        builds[unit.name] = alike[key]
    return builds
