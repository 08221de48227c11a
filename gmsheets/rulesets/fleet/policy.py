"""How everybody fights when a battle is played to its end for the odds."""

from collections.abc import Iterator
from itertools import islice

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.builds import Build, builds_of
from gmsheets.rulesets.fleet.hexes import distance, towards
from gmsheets.rulesets.fleet.tables import UNITS, Settings, Unit

_CANDIDATES = 20
_FIGHTING_RANGE = 2


def policy(state: State, turn: int) -> list[Order]:
    """A unit at or below half integrity reforms. Any other picks the nearest of the 20 hostile units with the least HP,
    closes to 2 hexes and attacks it: with whichever of direct and indirect fire deals more damage, or with the other if
    range or ammo forbids that. Nobody uses an ability or retreats.
    """
    units, builds = [unit for unit in state.named(UNITS).values() if unit.active], builds_of(state)
    weakest_first = sorted(units, key=lambda unit: unit.hp)
    enemies = {
        side: list(islice((unit for unit in weakest_first if unit.side != side), _CANDIDATES))
        for side in {unit.side for unit in units}
    }
    return [
        Order(turn=turn, unit=unit.name, action=action, target=target)
        for unit in units
        for action, target in _wishes(unit, builds[unit.name], enemies[unit.side], state.settings)
    ]


def _wishes(unit: Unit, build: Build, enemies: list[Unit], settings: Settings) -> Iterator[tuple[str, str]]:
    """Best first. Those that the rules forbid are void, and cost nothing."""
    if unit.shaken:
        yield "Reform", ""
    elif enemies:
        enemy = min(enemies, key=lambda enemy: distance(unit.hex, enemy.hex))
        if (steps := min(unit.movement, distance(unit.hex, enemy.hex) - _FIGHTING_RANGE)) > 0:
            yield "Move", str(towards(unit.hex, enemy.hex, steps, settings.map_size))
        direct = sum(weapon.damage for weapon in build.weapons if weapon.mode == "DF") or unit.df
        indirect = sum(weapon.damage for weapon in build.weapons if weapon.mode == "IF") or unit.if_
        for action in ("Indirect fire", "Direct fire") if indirect > direct else ("Direct fire", "Indirect fire"):
            yield action, enemy.name
