"""The GM's Damage and Repair. The game has no weapon rules."""

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.values import Exact
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import IN_PLAY, GroundForce, Ship, Status, Unit


def damage(battle: Battle, order: Order) -> None:
    unit = battle.unit(order.unit, *IN_PLAY)
    if isinstance(unit, GroundForce):
        _attack_ground_force(battle, unit, order.count)
    elif unit.is_group:
        _shoot_down(battle, unit, int(order.count or 0))
    else:
        _damage_ship(battle, unit, order.count or 0)


def _attack_ground_force(battle: Battle, force: GroundForce, points: Exact | None) -> None:
    if points is None:
        battle.turn.tell(say.FORCE_IS_ATTACKED, force.name)
    else:
        battle.turn.tell(say.FORCE_TAKES_DAMAGE, force.name, points=points)
    if points != 0:
        _call_for_help(battle, force)


def _shoot_down(battle: Battle, group: Ship, craft: int) -> None:
    before = _ratings(group)
    lost = min(group.craft, craft)
    with battle.changing(group):
        group.craft -= lost
    battle.turn.tell(say.LOSES_CRAFT, group.name, points=craft, outcome=_changes(before, group) or say.NO_EFFECT())
    battle.turn.tally("craft", "", group.name, lost)
    if not group.craft:
        _destroy(battle, group)


def _damage_ship(battle: Battle, ship: Ship, points: Exact) -> None:
    before = _ratings(ship)
    to_shields = min(ship.shields, points)
    to_hull = min(ship.hull, points - to_shields)
    with battle.changing(ship):
        ship.shields -= to_shields
        ship.hull -= to_hull
    battle.turn.tell(say.TAKES_DAMAGE, ship.name, points=points, outcome=_changes(before, ship) or say.NO_EFFECT())
    battle.turn.tally("damage", "", ship.name, to_shields + to_hull)
    if points:
        _call_for_help(battle, ship)
    if not ship.hull:
        _destroy(battle, ship)


def _call_for_help(battle: Battle, unit: Unit) -> None:
    if isinstance(unit, Ship) and battle.space.is_jammed(unit):
        battle.turn.tell(say.IS_JAMMED, unit.name)
    elif unit.status is Status.HYPERSPACE:
        battle.turn.tell(say.CALLS_FROM_HYPERSPACE, unit.name)
    else:
        battle.turn.tell(say.CALLS_FOR_HELP, unit.name, place=[unit.system, unit.square])


def _destroy(battle: Battle, vessel: Ship) -> None:
    with battle.changing(vessel):
        vessel.status = Status.DESTROYED
    battle.turn.tell(say.IS_DESTROYED, vessel.name)
    battle.turn.tally("kill", "", vessel.name)
    for group in battle.aboard(vessel):
        battle.turn.tally("craft", "", group.name, group.craft)
        with battle.changing(group):
            group.craft = 0
            group.status = Status.DESTROYED
        battle.turn.tell(say.IS_DESTROYED_IN_HANGAR, group.name, carrier=vessel.name)
        battle.turn.tally("kill", "", group.name)


def repair(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, *IN_PLAY)
    points = order.count or 0
    before = _ratings(vessel)
    with battle.changing(vessel):
        if vessel.is_group:
            vessel.craft = min(vessel.full_craft, vessel.craft + int(points))
        else:
            to_hull = min(points, vessel.full_hull - vessel.hull)
            vessel.hull += to_hull
            vessel.shields = min(vessel.full_shields, vessel.shields + points - to_hull)
    unchanged = say.AT_FULL_STRENGTH() if points else say.NO_EFFECT()
    battle.turn.tell(say.IS_REPAIRED, vessel.name, points=points, outcome=_changes(before, vessel) or unchanged)


def _ratings(vessel: Ship) -> dict[str, Exact]:
    return {"craft": vessel.craft} if vessel.is_group else {"shields": vessel.shields, "hull": vessel.hull}


def _changes(before: dict[str, Exact], vessel: Ship) -> list[Fact]:
    after = _ratings(vessel)
    changed = [rating for rating in before if before[rating] != after[rating]]
    return [CHANGE(what=rating, before=before[rating], after=after[rating]) for rating in changed]
