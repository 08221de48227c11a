"""Moves. Nothing blocks a way, and units may share a hex."""

from gmsheets.core.grid import read_position
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import plural
from gmsheets.rulesets.fleet.abilities import require_ready
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.tables import SHOOT_AND_SCOOT, Unit


def move(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    battle.turn.limit(order, unit not in battle.moved, f"{unit.name} has already moved this turn")
    _travel(battle, order, unit, "moves")
    battle.moved.add(unit)


def shoot_and_scoot(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    require_ready(battle, order, unit, SHOOT_AND_SCOOT)
    _travel(battle, order, unit, "scoots")
    battle.used.add((unit, SHOOT_AND_SCOOT))


def hold(battle: Battle, order: Order) -> None:
    if battle.units[order.unit].active:
        battle.turn.tell_sentence(order.unit, order.action, f"{order.unit} holds.")


def _travel(battle: Battle, order: Order, unit: Unit, verb: str) -> None:
    start, end = unit.hex, read_position(order.target)
    battle.not_reforming(order, unit)
    require(battle.settings.map_size.holds(end), f"{end} is off the {battle.settings.map_size} map")
    hexes = distance(start, end)
    reason = f"{end} is {plural(hexes, 'hex')} from {start} and its Movement is {unit.movement}"
    battle.turn.limit(order, hexes <= unit.movement, reason)
    unit.hex = end
    text = f"{unit.name} {verb} {plural(hexes, 'hex')}: {start} -> {end}."
    battle.turn.tell_sentence(unit.name, order.action, text, path=(str(start), str(end)))
