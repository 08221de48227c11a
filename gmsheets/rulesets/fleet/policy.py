"""How everybody fights when a battle is played to its end for the odds."""

from heapq import nsmallest
from itertools import islice

from gmsheets.core.grid import Position
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.attacks import DIRECT_RANGE, INDIRECT_RANGE
from gmsheets.rulesets.fleet.builds import builds_of
from gmsheets.rulesets.fleet.hexes import distance, nearest_to_range
from gmsheets.rulesets.fleet.sensors import Sensors
from gmsheets.rulesets.fleet.tables import UNITS, Settings, Unit

_CANDIDATES = 20
_TARGETS = 3  # in one order: its Target, and those in Otherwise
_FIGHTING_RANGE = 2
_RANGES = {"Direct fire": DIRECT_RANGE, "Indirect fire": INDIRECT_RANGE}


def policy(state: State, turn: int) -> list[Order]:
    """A unit at or below half integrity reforms. Any other picks the nearest of the 20 hostile units with the least HP
    that its side sees, closes to 2 hexes and attacks it: with whichever of direct and indirect fire deals more damage,
    or with the other if range or ammo could forbid that. With no enemy in sight, it comes out of hiding and makes for
    the middle of the map. Nobody uses an ability or withdraws.
    """
    plan = _Plan(state, turn)
    return [order for unit in plan.units for order in plan.orders_for(unit)]


class _Plan:
    """Every move is settled first, so that a unit is told to fire only if it can, whoever wins the initiative."""

    def __init__(self, state: State, turn: int) -> None:
        self._turn = turn
        self._settings: Settings = state.settings
        self._builds = builds_of(state)
        self.units = [unit for unit in state.named(UNITS).values() if unit.active]
        weakest = {side: _weakest_enemies(side, self.units) for side in {unit.side for unit in self.units}}
        self._enemies = {unit: _nearest_first(unit, weakest[unit.side]) for unit in self.units}
        self._ends = {unit: self._end_of_move(unit) for unit in self.units}
        staying = (unit for unit in self.units if self._ends[unit] == unit.hex)
        self._sensors = Sensors(staying, self._builds, self._settings) if self._settings.sensor_range else None

    def _end_of_move(self, unit: Unit) -> Position:
        size = self._settings.map_size
        if unit.shaken:
            return unit.hex
        if not self._enemies[unit]:
            middle = Position((size.columns + 1) // 2, (size.rows + 1) // 2)
            return nearest_to_range(unit.hex, middle, 0, unit.movement, size)
        goal = self._enemies[unit][0].hex
        wanted = min(_FIGHTING_RANGE, self._settings.sensor_range or _FIGHTING_RANGE, distance(unit.hex, goal))
        return nearest_to_range(unit.hex, goal, wanted, unit.movement, size)

    def orders_for(self, unit: Unit) -> list[Order]:
        """It always has one, which ends any standing orders of its own."""
        if unit.shaken:
            return [self._order(unit, "Reform")]
        orders = []
        if unit.hidden and not self._enemies[unit]:
            orders.append(self._order(unit, "Reveal"))
        if self._ends[unit] != unit.hex:
            orders.append(self._order(unit, "Move", str(self._ends[unit])))
        if attack := self._attack(unit):
            orders.append(attack)
        return orders or [self._order(unit, "Hold")]

    def _attack(self, unit: Unit) -> Order | None:
        for action in self._best_fire_first(unit):
            in_reach = (enemy.name for enemy in self._enemies[unit] if self._is_sure_shot(unit, enemy, _RANGES[action]))
            if targets := list(islice(in_reach, _TARGETS)):
                return self._order(unit, action, *targets)
        return None

    def _best_fire_first(self, unit: Unit) -> list[str]:
        if not unit.ammo:
            return ["Direct fire"]
        build = self._builds[unit.name]
        direct = sum(weapon.damage for weapon in build.weapons_for("DF")) or unit.df
        indirect = sum(weapon.damage for weapon in build.weapons_for("IF")) or unit.if_
        if indirect > direct:
            return ["Indirect fire", "Direct fire"]
        return ["Direct fire", "Indirect fire"]

    def _is_sure_shot(self, unit: Unit, enemy: Unit, reach: range) -> bool:
        """Whether the enemy is in range and in sight both before and after its own move."""
        for hex in (enemy.hex, self._ends[enemy]):
            gap = distance(self._ends[unit], hex)
            if gap not in reach or not self._would_see(unit, enemy, hex, gap):
                return False
        return True

    def _would_see(self, unit: Unit, enemy: Unit, hex: Position, gap: int) -> bool:
        """Of its friends, only those that stay where they are can be relied on."""
        sensors = self._sensors
        return not sensors or gap <= sensors.reach(unit, enemy) or sensors.detect(unit.side, enemy, hex)

    def _order(self, unit: Unit, action: str, target: str = "", *otherwise: str) -> Order:
        return Order(turn=self._turn, unit=unit.name, action=action, target=target, otherwise=otherwise)


def _weakest_enemies(side: str, units: list[Unit]) -> list[Unit]:
    enemies = [unit for unit in units if unit.side != side and _is_seen_by(side, unit)]
    return nsmallest(_CANDIDATES, enemies, key=lambda enemy: enemy.hp)


def _is_seen_by(side: str, unit: Unit) -> bool:
    return not unit.hidden and (unit.seen_by is None or side in unit.seen_by)


def _nearest_first(unit: Unit, enemies: list[Unit]) -> list[Unit]:
    return sorted(enemies, key=lambda enemy: distance(unit.hex, enemy.hex))
