"""Attacks, and the GM's Damage and Repair. The game has no weapon rules, so every figure is the GM's."""

from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import Exact
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import IN_PLAY, GroundForce, Ship, Status, Unit

WHOLE_CRAFT = "a fighter group has whole craft. Round the number."


def attack(battle: Battle, order: Order) -> None:
    attacker = battle.unit(order.unit, Status.ACTIVE)
    target = battle.unit(order.target, Status.ACTIVE)
    require(battle.side(target) != battle.side(attacker), say.IS_FRIENDLY(unit=target.name))
    apart = say.IN_OTHER_SYSTEMS(one=attacker.name, here=attacker.system, other=target.name, there=target.system)
    battle.turn.limit(order, attacker.system == target.system, apart)
    _check_count(battle, order, target)
    battle.reveal(attacker)
    weapons = say.WITH_WEAPONS(weapons=order.with_) if order.with_ else None
    if order.count:
        _hit(battle, attacker, target, weapons, order.count)
    else:
        battle.turn.tell(say.MISSES, attacker.name, target=target.name, weapons=weapons)


def _check_count(battle: Battle, order: Order, target: Unit) -> None:
    """An Attack that is void needs no Count, so this waits until it is known to be legal."""
    if order.count is None:
        text = f"Count is empty. Type the damage that {order.unit} does to {target.name}, or 0 for a miss."
        battle.turn.findings.problem(order.cell("Count"), text)
    elif isinstance(target, Ship) and target.is_group and order.count % 1:
        battle.turn.findings.problem(order.cell("Count"), WHOLE_CRAFT)


def _hit(battle: Battle, attacker: Unit, target: Unit, weapons: Fact | None, points: Exact) -> None:
    if isinstance(target, GroundForce):
        what = say.HITS_FORCE
        outcome = None
        battle.turn.tally("damage", attacker.name, target.name, points)
    else:
        what = say.HITS_GROUP if target.is_group else say.HITS_SHIP
        outcome = _weaken(battle, target, points, attacker.name)
    battle.turn.tell(what, attacker.name, target=target.name, weapons=weapons, points=points, outcome=outcome)
    _take_consequences(battle, target, attacker.name)


def damage(battle: Battle, order: Order) -> None:
    unit = battle.unit(order.unit, *IN_PLAY)
    if isinstance(unit, Ship):
        what = say.LOSES_CRAFT if unit.is_group else say.TAKES_DAMAGE
        outcome = _weaken(battle, unit, order.count or 0)
        battle.turn.tell(what, unit.name, points=order.count, outcome=outcome)
    elif order.count is None:
        battle.turn.tell(say.FORCE_IS_ATTACKED, unit.name)
    else:
        battle.turn.tell(say.FORCE_TAKES_DAMAGE, unit.name, points=order.count)
    if order.count != 0:
        _take_consequences(battle, unit)


def _weaken(battle: Battle, vessel: Ship, points: Exact, attacker: str = "") -> Detail:
    """Takes a group's craft, or a ship's shields and then its hull. Returns what has changed."""
    before = _ratings(vessel)
    with battle.changing(vessel):
        if vessel.is_group:
            lost = min(vessel.craft, int(points))
            vessel.craft -= lost
            battle.turn.tally("craft", attacker, vessel.name, lost)
        else:
            to_shields = min(vessel.shields, points)
            to_hull = min(vessel.hull, points - to_shields)
            vessel.shields -= to_shields
            vessel.hull -= to_hull
            battle.turn.tally("damage", attacker, vessel.name, to_shields + to_hull)
    return _changes(before, vessel) or say.NO_EFFECT()


def _take_consequences(battle: Battle, unit: Unit, attacker: str = "") -> None:
    if isinstance(unit, GroundForce):
        _call_for_help(battle, unit)
    elif not unit.is_group:
        _call_for_help(battle, unit)
        if not unit.hull:
            _destroy(battle, unit, attacker)
    elif not unit.craft:
        _destroy(battle, unit, attacker)


def _call_for_help(battle: Battle, unit: Unit) -> None:
    if isinstance(unit, Ship) and battle.space.is_jammed(unit):
        battle.turn.tell(say.IS_JAMMED, unit.name)
    elif unit.status is Status.HYPERSPACE:
        battle.turn.tell(say.CALLS_FROM_HYPERSPACE, unit.name)
    else:
        battle.turn.tell(say.CALLS_FOR_HELP, unit.name, place=[unit.system, unit.square])


def _destroy(battle: Battle, vessel: Ship, attacker: str) -> None:
    """`attacker` is blank for the GM's Damage."""
    victors = [attacker] if attacker else []
    battle.take_out(vessel, Status.DESTROYED)
    battle.turn.tell(say.IS_DESTROYED, vessel.name, others=victors)
    battle.turn.tally("kill", attacker, vessel.name)
    for group in battle.aboard(vessel):
        _weaken(battle, group, group.craft, attacker)
        battle.take_out(group, Status.DESTROYED)
        battle.turn.tell(say.IS_DESTROYED_IN_HANGAR, group.name, others=victors, carrier=vessel.name)
        battle.turn.tally("kill", attacker, group.name)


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
