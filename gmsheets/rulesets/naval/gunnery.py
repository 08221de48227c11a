"""Ships' fire, and squadrons' runs against ships. Fire always hits."""

import math
from collections import Counter
from fractions import Fraction

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import plural, show
from gmsheets.rulesets.naval import systems
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.damage import aftermath, bury, hit_ship, lose_craft
from gmsheets.rulesets.naval.tables import Ship, Squadron, Weapon

Salvo = list[tuple[int, Weapon]]


def fire(battle: Battle, order: Order) -> None:
    ship, target = battle.actor(order, Ship, "Active"), battle.units[order.target]
    battle.require_target(ship, target)
    battle.within_reach(order, ship, target)
    battle.working(order, ship, systems.ALL_WEAPONS)
    salvo = _salvo(battle, order, ship, target)
    for guns, weapon in salvo:
        battle.post.fired[ship.name, weapon.name] += guns
    opening = f"{ship.name} fires at {target.name}"
    if order.count and order.count > salvo[0][0]:
        opening += f" ({show(order.count)} guns ordered, {show(salvo[0][0])} available)"
    elif systems.HALF_WEAPONS.holds(ship) and not order.count:
        opening += " with half of its weapons"
    if isinstance(target, Ship):
        _land(battle, order, opening, salvo, target)
    else:
        _flak(battle, ship, opening, salvo, target)


def _salvo(battle: Battle, order: Order, ship: Ship, target: Ship | Squadron) -> Salvo:
    """Each gun fires once a post. At 50% systems half of each type works, rounded up."""
    mounted: Counter[str] = Counter()
    for guns, name in ship.armament:
        mounted[name] += guns
    chosen = [battle.weapons[name] for name in ([order.with_] if order.with_ else mounted) if mounted[name]]
    require(chosen, f"{ship.name} carries no {order.with_ or 'weapons'}")
    chosen = [each for each in chosen if (each.damage if isinstance(target, Ship) else each.percent_vs_fighters)]
    require(chosen, f"{order.with_ or 'its weapons'} cannot hurt a {type(target).__name__.lower()}")
    salvo = []
    for weapon in chosen:
        guns, fired = mounted[weapon.name], battle.post.fired[ship.name, weapon.name]
        working = math.ceil(guns / 2) if systems.HALF_WEAPONS.holds(ship) else guns
        if order.override and order.count and working < min(guns, fired + order.count):
            battle.working(order, ship, systems.HALF_WEAPONS)
            working = guns
        if working > fired:
            salvo.append((min(working - fired, int(order.count or working)), weapon))
    require(salvo, "all such guns that work have already fired in this post")
    return salvo


def _land(battle: Battle, order: Order, opening: str, salvo: Salvo, target: Ship, craft: int = 0) -> None:
    """Weapons land one after another. With `craft`, the salvo is that of each craft."""
    already, sums = systems.in_force(target), []
    for guns, weapon in salvo:
        points = (craft or 1) * guns * weapon.damage
        result = hit_ship(battle, target, points, weapon.kind, order.unit) if target.hull else "no hull is left"
        times = f"{craft} craft x " if craft else ""
        sums.append(f"{times}{plural(guns, weapon.name)} x {show(weapon.damage)} = {show(points)}: {result}.")
    battle.turn.tell(order.unit, order.action, f"{opening}. {' '.join(sums)}", target=target.name)
    aftermath(battle, target, already, order.unit)


def _flak(battle: Battle, ship: Ship, opening: str, salvo: Salvo, target: Squadron) -> None:
    """One ship's hits on one squadron add up over the post, and are rounded down."""
    earlier = battle.post.flak.get((ship.name, target.name), Fraction(0))
    total = earlier % 1 + sum(guns * weapon.percent_vs_fighters / 100 for guns, weapon in salvo)
    battle.post.flak[ship.name, target.name] = total
    terms = [f"{plural(guns, weapon.name)} x {show(weapon.percent_vs_fighters)}%" for guns, weapon in salvo]
    if earlier % 1:
        terms.append(f"{show(earlier % 1)} left from its earlier fire")
    rounded = f", rounded down to {math.floor(total)}" if total % 1 else ""
    result = lose_craft(battle, target, math.floor(total), ship.name)
    text = f"{opening}. {' + '.join(terms)} = {show(total)}{rounded}: {result}."
    battle.turn.tell(ship.name, "Fire", text, target=target.name)
    bury(battle, target, ship.name)


def run_salvo(battle: Battle, squadron: Squadron, *, torpedoes: bool) -> Salvo:
    loadout = [(guns, battle.weapons[name]) for guns, name in battle.loadout(squadron)]
    salvo = [(guns, weapon) for guns, weapon in loadout if guns and weapon.damage and weapon.torpedo == torpedoes]
    require(salvo, f"{squadron.name} carries no {'torpedoes' if torpedoes else 'guns that can hurt a ship'}")
    return salvo


def strafe(battle: Battle, order: Order) -> None:
    squadron, target = battle.actor(order, Squadron, "Flying"), battle.unit(order.target, Ship)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    salvo = run_salvo(battle, squadron, torpedoes=False)
    _land(battle, order, f"{squadron.name} strafes {target.name}", salvo, target, squadron.craft)


def prepare_bombing(battle: Battle, order: Order) -> None:
    squadron, target = battle.actor(order, Squadron, "Flying"), battle.unit(order.target, Ship)
    battle.require_target(squadron, target)
    run_salvo(battle, squadron, torpedoes=True)
    squadron.bombing_run = target.name
    text = f"{squadron.name} prepares a bombing run on {target.name}."
    battle.turn.tell(squadron.name, order.action, text, target=target.name)


def bomb(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, "Flying", "Dogfighting")
    prepared = battle.post.bombing_runs.get(squadron.name, "")
    unprepared = f"it prepared {f'its run on {prepared}' if prepared else 'no run'} in {squadron.owner}'s previous post"
    require(order.target or prepared, unprepared)
    target = battle.unit(order.target or prepared, Ship)
    battle.turn.limit(order, target.name == prepared, unprepared)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    salvo = run_salvo(battle, squadron, torpedoes=True)
    _land(battle, order, f"{squadron.name} bombs {target.name}", salvo, target, squadron.craft)
