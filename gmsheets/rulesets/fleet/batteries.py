"""What makes each of a unit's attacks, and the dice that it adds to the pool."""

from typing import NamedTuple

from gmsheets.core.facts import Detail
from gmsheets.core.values import Exact
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.builds import Build
from gmsheets.rulesets.fleet.sums import Term
from gmsheets.rulesets.fleet.tables import Settings, Unit


class Battery(NamedTuple):
    """What makes one attack: a weapon, several together, or a unit's basic armament."""

    name: Detail
    damage: Exact
    to_hit: int = 0
    fighter: bool = False


def batteries_of(build: Build, mode: str, rating: int, settings: Settings) -> list[Battery]:
    weapons = build.weapons_for(mode)
    if not weapons:
        return [Battery(say.BASIC_ARMAMENT(), rating)]
    if settings.attacks == "Per unit" and len(weapons) > 1:
        together = Battery(
            name=say.WEAPONS_TOGETHER(weapons=len(weapons)),
            damage=sum(weapon.damage for weapon in weapons),
            to_hit=min(weapon.to_hit for weapon in weapons),
            fighter=all(weapon.fighter for weapon in weapons),
        )
        return [together]
    return [Battery(weapon.name, weapon.damage, weapon.to_hit, weapon.fighter) for weapon in weapons]


def admiral_and_bracketing(attacker: Unit) -> list[Term]:
    """The dice that are added to all of its pools."""
    return [Term(say.ADMIRAL, attacker.admiral), Term(say.BRACKETING, attacker.bracketing)]


def modifiers_of(build: Build, battery: Battery) -> list[Term]:
    """The dice that this battery alone adds to the pool, or takes from it."""
    modifiers = []
    if battery.to_hit:
        modifiers.append(Term(say.TO_HIT, battery.to_hit))
    if battery.fighter:
        modifiers += build.bonuses("fighter_dice")
    return modifiers
