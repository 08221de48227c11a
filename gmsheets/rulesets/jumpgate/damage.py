"""The GM's Damage and Repair. The game has no weapon rules."""

from gmsheets.core.names import by_name
from gmsheets.core.orders import Order
from gmsheets.core.values import Exact, plural, show
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import IN_PLAY, GroundForce, Ship, Unit


def damage(battle: Battle, order: Order) -> None:
    unit, points = battle.unit(order.unit, *IN_PLAY), order.count or 0
    if isinstance(unit, GroundForce):
        news = "is attacked" if order.count is None else f"takes {show(points)} damage"
        battle.turn.tell_sentence(unit.name, "Damage", f"{unit.name} {news}.")
        if order.count != 0:
            _distress_call(battle, unit)
        return
    before = _ratings(unit)
    with battle.changing(unit):
        if unit.is_group:
            unit.craft = max(0, unit.craft - int(points))
        else:
            absorbed = min(unit.shields, points)
            unit.shields -= absorbed
            unit.hull -= min(unit.hull, points - absorbed)
    news = f"loses {plural(points, 'craft')}" if unit.is_group else f"takes {show(points)} damage"
    battle.turn.tell_sentence(unit.name, "Damage", f"{unit.name} {news}: {_changes(before, unit) or 'no effect'}.")
    lost = sum(before.values()) - sum(_ratings(unit).values())
    battle.turn.tally("craft" if unit.is_group else "damage", "", unit.name, lost)
    if points and not unit.is_group:
        _distress_call(battle, unit)
    if not (unit.craft if unit.is_group else unit.hull):
        _destroy(battle, unit)


def _distress_call(battle: Battle, unit: Unit) -> None:
    if isinstance(unit, Ship) and battle.space.is_jammed(unit):
        battle.turn.tell_sentence(unit.name, "Jammed", f"{unit.name} is jammed, and cannot call for help.")
    else:
        where = "hyperspace" if unit.status == "Hyperspace" else f"{unit.system} {unit.square or ''}".strip()
        battle.turn.tell_sentence(unit.name, "Distress call", f"{unit.name} sends a distress call from {where}.")


def _destroy(battle: Battle, vessel: Ship, how: str = "") -> None:
    with battle.changing(vessel):
        vessel.status = "Destroyed"
    battle.turn.tell_sentence(vessel.name, "Destroyed", f"{vessel.name} is destroyed{how}.")
    battle.turn.tally("kill", "", vessel.name)
    for group in sorted(battle.hangars[vessel.name], key=lambda group: by_name(group.name)):
        battle.turn.tally("craft", "", group.name, group.craft)
        with battle.changing(group):
            group.craft = 0
        _destroy(battle, group, f" in {vessel.name}'s hangar")


def repair(battle: Battle, order: Order) -> None:
    vessel, points = battle.vessel(order.unit, *IN_PLAY), order.count or 0
    before = _ratings(vessel)
    with battle.changing(vessel):
        if vessel.is_group:
            vessel.craft = min(vessel.full_craft, vessel.craft + int(points))
        else:
            to_hull = min(points, vessel.full_hull - vessel.hull)
            vessel.hull += to_hull
            vessel.shields = min(vessel.full_shields, vessel.shields + points - to_hull)
    result = _changes(before, vessel) or ("it is at full strength already" if points else "no effect")
    battle.turn.tell_sentence(vessel.name, "Repair", f"{vessel.name} is repaired by {show(points)}: {result}.")


def _ratings(vessel: Ship) -> dict[str, Exact]:
    return {"craft": vessel.craft} if vessel.is_group else {"shields": vessel.shields, "hull": vessel.hull}


def _changes(before: dict[str, Exact], vessel: Ship) -> str:
    after = _ratings(vessel)
    return ", ".join(f"{name} {show(old)} -> {show(after[name])}" for name, old in before.items() if old != after[name])
