"""Which of a ship's guns fire on one Fire order."""

import math
from collections import Counter
from typing import NamedTuple

from gmsheets.core.facts import Detail
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.tables import Ship, System, Unit, Weapon


class Battery(NamedTuple):
    """The guns of one type that fire together."""

    guns: int
    weapon: Weapon


def salvo_for(battle: Battle, order: Order, ship: Ship, target: Unit) -> list[Battery]:
    mounted = Counter[str]()
    for guns, name in ship.armament:
        mounted[name] += guns
    salvo = []
    for weapon in _weapons_chosen(battle, order, mounted, target):
        if ready := _guns_ready(battle, order, ship, Battery(mounted[weapon.name], weapon)):
            salvo.append(Battery(min(ready, int(order.count or ready)), weapon))
    require(salvo, say.ALREADY_FIRED())
    if not order.with_:
        salvo = _without_named_guns(battle, ship, salvo)
        require(salvo, say.ALL_KEPT_BACK())
    return salvo


def _weapons_chosen(battle: Battle, order: Order, mounted: Counter[str], target: Unit) -> list[Weapon]:
    """The one that the order names, or else all that can hurt the target."""
    if order.with_:
        require(mounted[order.with_], say.CARRIES_NO(unit=order.unit, weapon=order.with_))
        weapon = battle.weapons[order.with_]
        require(weapon.can_hurt(target), say.CANNOT_HURT(weapon=weapon.name, kind=target.noun))
        return [weapon]
    carried = [battle.weapons[name] for name, guns in mounted.items() if guns]
    require(carried, say.CARRIES_NO_WEAPONS(unit=order.unit))
    useful = [weapon for weapon in carried if weapon.can_hurt(target)]
    require(useful, say.NONE_CAN_HURT(kind=target.noun))
    return useful


def _guns_ready(battle: Battle, order: Order, ship: Ship, mounted: Battery) -> int:
    """Each gun fires once a post. At the Half weapons threshold, half of each type works, rounded up."""
    fired = battle.post.fired[ship.name, mounted.weapon.name]
    is_halved = battle.thresholds.has_failed(ship, System.HALF_WEAPONS)
    working = math.ceil(mounted.guns / 2) if is_halved else mounted.guns
    wants_more = order.count and min(mounted.guns, fired + order.count) > working
    if order.override and wants_more:
        battle.above(order, ship, System.HALF_WEAPONS)
        working = mounted.guns
    return max(0, working - fired)


def _without_named_guns(battle: Battle, ship: Ship, broadside: list[Battery]) -> list[Battery]:
    """Keeps back the guns that the ship's later rows name. A row with nothing to fire at is void, and costs nothing."""
    later = [order for order in battle.post.waiting[ship.name] if _will_fire_named_guns(battle, ship, order)]
    salvo = []
    for guns, weapon in broadside:
        kept = sum(int(order.count or guns) for order in later if order.with_ == weapon.name)
        if guns > kept:
            salvo.append(Battery(guns - kept, weapon))
    return salvo


def _will_fire_named_guns(battle: Battle, ship: Ship, order: Order) -> bool:
    if order.action != "Fire" or not order.with_:
        return False
    return any(_can_hit(battle, ship, order, battle.units[name]) for name in (order.target, *order.otherwise))


def _can_hit(battle: Battle, ship: Ship, order: Order, target: Unit) -> bool:
    is_enemy_in_sight = target.is_targetable and target.side != ship.side and not target.hidden
    is_in_reach = order.override or battle.reaches(ship, target)
    return is_enemy_in_sight and is_in_reach and battle.weapons[order.with_].can_hurt(target)


def shortfall_of(battle: Battle, order: Order, ship: Ship, salvo: list[Battery]) -> Detail:
    """Why fewer guns fire than the player may expect, if they do."""
    if order.count and order.count > salvo[0].guns:
        return say.TOO_FEW_GUNS(ordered=order.count, available=salvo[0].guns)
    if not order.count and battle.thresholds.has_failed(ship, System.HALF_WEAPONS):
        return say.HALF_WEAPONS()
    return None
