"""Ships' fire, and squadrons' runs against ships. Fire always hits."""

import math
from fractions import Fraction

from gmsheets.core.events import Happening
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.damage import aftermath, bury, changes_since, hit_ship, lose_craft, ratings
from gmsheets.rulesets.naval.salvos import Battery, salvo_for, shortfall_of
from gmsheets.rulesets.naval.tables import Ship, Squadron, Status, System, Unit


def fire(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    target = battle.units[order.target]
    battle.require_target(ship, target)
    battle.within_reach(order, ship, target)
    battle.above(order, ship, System.ALL_WEAPONS)
    salvo = salvo_for(battle, order, ship, target)
    battle.turn.reveal(ship.name)
    for guns, weapon in salvo:
        battle.post.fired[ship.name, weapon.name] += guns
    shortfall = shortfall_of(battle, order, ship, salvo)
    if isinstance(target, Ship):
        _land(battle, say.FIRES, ship, salvo, target, shortfall)
    else:
        _flak(battle, ship, salvo, target, shortfall)


def _land(
    battle: Battle, what: Happening, attacker: Unit, salvo: list[Battery], target: Ship, shortfall: Detail = None
) -> None:
    """Weapons land one after another."""
    already = battle.thresholds.failed(target)
    before = ratings(target)
    working = [_hit(battle, attacker, battery, target) for battery in salvo]
    outcome = changes_since(before, target)
    battle.turn.tell(what, attacker.name, target=target.name, outcome=outcome, working=working, shortfall=shortfall)
    aftermath(battle, target, already, attacker.name)


def _hit(battle: Battle, attacker: Unit, battery: Battery, target: Ship) -> Fact:
    """A squadron's battery is that of each of its craft."""
    guns, weapon = battery
    craft = attacker.craft if isinstance(attacker, Squadron) else 1
    points = craft * guns * weapon.damage
    changes = hit_ship(battle, target, points, weapon.kind, attacker.name) if target.hull else say.NO_HULL_LEFT()
    wording = say.CRAFTS_HITS if isinstance(attacker, Squadron) else say.SHIPS_HITS
    return wording(craft=craft, guns=guns, weapon=weapon.name, damage=weapon.damage, points=points, changes=changes)


def _flak(battle: Battle, ship: Ship, salvo: list[Battery], target: Squadron, shortfall: Detail) -> None:
    """One ship's hits on one squadron add up over the post, and are rounded down."""
    left_over = battle.post.flak.get((ship.name, target.name), Fraction(0))
    total = left_over + sum(guns * weapon.percent_vs_fighters / 100 for guns, weapon in salvo)
    hits = math.floor(total)
    battle.post.flak[ship.name, target.name] = total - hits
    terms = [say.FLAK_OF_GUNS(guns=guns, weapon=each.name, percent=each.percent_vs_fighters) for guns, each in salvo]
    if left_over:
        terms.append(say.FLAK_LEFT_OVER(share=left_over))
    wording = say.FLAK if hits == total else say.FLAK_ROUNDED
    working = wording(terms=terms, total=total, hits=hits)
    outcome = lose_craft(battle, target, hits, ship.name)
    battle.turn.tell(
        say.FIRES_FLAK, ship.name, target=target.name, outcome=outcome, working=working, shortfall=shortfall
    )
    bury(battle, target, ship.name)


def _run_salvo(battle: Battle, squadron: Squadron, *, torpedoes: bool) -> list[Battery]:
    loadout = [Battery(guns, battle.weapons[name]) for guns, name in squadron.armament if guns]
    salvo = [battery for battery in loadout if battery.weapon.damage and battery.weapon.torpedo == torpedoes]
    lack = say.CARRIES_NO_TORPEDOES if torpedoes else say.CARRIES_NO_GUNS
    require(salvo, lack(unit=squadron.name))
    return salvo


def strafe(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, Status.FLYING)
    target = battle.unit(order.target, Ship)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    salvo = _run_salvo(battle, squadron, torpedoes=False)
    battle.turn.reveal(squadron.name)
    _land(battle, say.STRAFES, squadron, salvo, target)


def prepare_bombing(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, Status.FLYING)
    target = battle.unit(order.target, Ship)
    battle.require_target(squadron, target)
    _run_salvo(battle, squadron, torpedoes=True)
    battle.turn.reveal(squadron.name)
    squadron.bombing_run = target.name
    battle.turn.tell(say.PREPARES_BOMBING, squadron.name, target=target.name)


def bomb(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, Status.FLYING, Status.DOGFIGHTING)
    prepared = squadron.bombing_run
    wording = say.PREPARED_OTHER_RUN if prepared else say.PREPARED_NO_RUN
    unprepared = wording(prepared=prepared, owner=squadron.owner)
    require(order.target or prepared, unprepared)
    target = battle.unit(order.target or prepared, Ship)
    battle.turn.limit(order, target.name == prepared, unprepared)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    salvo = _run_salvo(battle, squadron, torpedoes=True)
    battle.turn.reveal(squadron.name)
    _land(battle, say.BOMBS, squadron, salvo, target)
