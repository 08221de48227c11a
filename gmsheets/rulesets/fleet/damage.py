"""Hits, destruction, and the GM's Damage and Repair."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import Exact, show
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.integrity import change_integrity
from gmsheets.rulesets.fleet.tables import Unit


def hit(battle: Battle, target: Unit, points: Exact, by: str) -> str:
    """Returns the arithmetic; once that is told, `destroy` a target with no HP left."""
    battle.hp_lost[target] += points
    return f"{_lose_hp(battle, target, points, by)}, {change_integrity(target, -1)}"


def _lose_hp(battle: Battle, unit: Unit, points: Exact, by: str) -> str:
    before = unit.hp
    unit.hp = max(0, before - points)
    battle.turn.tally("damage", by, unit.name, before - unit.hp)
    return f"HP {show(before)} -> {show(unit.hp)}"


def destroy(battle: Battle, unit: Unit, by: str, remark: str = "") -> None:
    unit.status = "Destroyed"
    battle.turn.tell_sentence(unit.name, "Destroyed", f"{unit.name} is destroyed.{remark}", target=by)
    battle.turn.tally("kill", by, unit.name)


def gm_damage(battle: Battle, order: Order) -> None:
    """It is no attack, so it leaves integrity and bracketing alone."""
    unit, points = battle.units[order.unit], order.count or 0
    require(unit.status != "Destroyed", f"{unit.name} is destroyed")
    result = _lose_hp(battle, unit, points, "")
    battle.turn.tell_sentence(unit.name, order.action, f"{unit.name} takes {show(points)} damage: {result}.")
    if not unit.hp:
        destroy(battle, unit, "")


def gm_repair(battle: Battle, order: Order) -> None:
    unit, points = battle.units[order.unit], order.count or 0
    require(unit.status != "Destroyed", f"{unit.name} is destroyed, and beyond repair")
    before, unit.hp = unit.hp, min(unit.full_hp, unit.hp + points)
    text = f"{unit.name} is repaired by {show(points)}: HP {show(before)} -> {show(unit.hp)}."
    battle.turn.tell_sentence(unit.name, order.action, text)
