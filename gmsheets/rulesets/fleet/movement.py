"""Moves. Nothing blocks a way, and units may share a hex."""

from gmsheets.core.events import Happening
from gmsheets.core.grid import read_position
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.abilities import require_ready
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.tables import SHOOT_AND_SCOOT, Unit


def move(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    battle.turn.limit(order, unit not in battle.moved, say.HAS_MOVED(unit=unit.name))
    _travel(battle, order, unit, say.MOVES)
    battle.moved.add(unit)


def shoot_and_scoot(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    require_ready(battle, order, unit, SHOOT_AND_SCOOT)
    _travel(battle, order, unit, say.SCOOTS)
    battle.used.add((unit, SHOOT_AND_SCOOT))


def hold(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    if unit.active:
        battle.turn.tell(say.HOLDS, unit.name)


def _travel(battle: Battle, order: Order, unit: Unit, how: Happening) -> None:
    start = unit.hex
    end = read_position(order.target)
    hexes = distance(start, end)
    map_size = battle.settings.map_size
    battle.not_reforming(order, unit)
    require(map_size.holds(end), say.OFF_THE_MAP(hex=end, size=map_size))
    too_far = say.TOO_FAR_TO_MOVE(start=start, end=end, hexes=hexes, movement=unit.movement)
    battle.turn.limit(order, hexes <= unit.movement, too_far)
    unit.hex = end
    battle.turn.tell(how, unit.name, path=(str(start), str(end)), start=start, end=end, hexes=hexes)
