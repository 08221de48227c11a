"""How everybody fights when a battle is played to its end for the odds."""

from heapq import nsmallest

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
    units = [unit for unit in state.named(UNITS).values() if unit.active]
    builds = builds_of(state)
    candidates = {side: _weakest_enemies(side, units) for side in {unit.side for unit in units}}
    orders = []
    for unit in units:
        if unit.shaken:
            orders.append(Order(turn=turn, unit=unit.name, action="Reform"))
        elif candidates[unit.side]:
            enemy = _nearest(unit, candidates[unit.side])
            orders += _engage(unit, builds[unit.name], enemy, state.settings, turn)
    return orders


def _weakest_enemies(side: str, units: list[Unit]) -> list[Unit]:
    enemies = [unit for unit in units if unit.side != side]
    return nsmallest(_CANDIDATES, enemies, key=lambda enemy: enemy.hp)


def _nearest(unit: Unit, enemies: list[Unit]) -> Unit:
    return min(enemies, key=lambda enemy: distance(unit.hex, enemy.hex))


def _engage(unit: Unit, build: Build, enemy: Unit, settings: Settings, turn: int) -> list[Order]:
    """Both kinds of fire are ordered. Whichever the rules forbid is void, and costs nothing."""
    orders = []
    steps = min(unit.movement, distance(unit.hex, enemy.hex) - _FIGHTING_RANGE)
    if steps > 0:
        end = towards(unit.hex, enemy.hex, steps, settings.map_size)
        orders.append(Order(turn=turn, unit=unit.name, action="Move", target=str(end)))
    for action in _best_fire_first(unit, build):
        orders.append(Order(turn=turn, unit=unit.name, action=action, target=enemy.name))
    return orders


def _best_fire_first(unit: Unit, build: Build) -> list[str]:
    direct = sum(weapon.damage for weapon in build.weapons_for("DF")) or unit.df
    indirect = sum(weapon.damage for weapon in build.weapons_for("IF")) or unit.if_
    if indirect > direct:
        return ["Indirect fire", "Direct fire"]
    return ["Direct fire", "Indirect fire"]
