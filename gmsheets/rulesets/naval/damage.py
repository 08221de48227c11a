"""Damage and repair, with all that follows from them."""

from fractions import Fraction

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import Exact, plural, show
from gmsheets.rulesets.naval import systems
from gmsheets.rulesets.naval.battle import Battle, condition
from gmsheets.rulesets.naval.rosters import can_tow
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, Ship, Squadron

RATINGS = ("shields", "hull", "systems")


def hit_ship(battle: Battle, ship: Ship, points: Exact, kind: str, by: str) -> str:
    """Shields go first, and the rest carries over. Returns the arithmetic; call `aftermath` once it is told."""
    before = (ship.shields, ship.hull, ship.systems)
    absorbed = min(ship.shields, points)
    ship.shields -= absorbed
    at_once = kind == "Force" and battle.settings.force_weapons_hit_shields_and_hull_at_once
    through = points if at_once else points - absorbed
    if kind == "Ion":
        ship.systems -= min(ship.systems, through)
    else:
        hull_lost = min(ship.hull, through)
        ship.hull -= hull_lost
        if battle.settings.hull_damage_also_hits_systems:
            ship.systems -= min(ship.systems, hull_lost)
    after = (ship.shields, ship.hull, ship.systems)
    changes = [change for change in zip(RATINGS, before, after, strict=True) if change[1] != change[2]]
    ship.under_fire |= bool(changes)
    battle.turn.tally("damage", by, ship.name, sum(old - new for _, old, new in changes))
    return ", ".join(f"{rating} {show(old)} -> {show(new)}" for rating, old, new in changes) or "no effect"


def aftermath(battle: Battle, ship: Ship, already: list[systems.Threshold], by: str) -> None:
    """Destruction, or each threshold that is in force now and was not `already`."""
    if not ship.hull:
        destroy_ship(battle, ship, by)
        return
    for threshold in systems.in_force(ship)[len(already) :]:
        text = f"{ship.name} is at or below {threshold.percent}% systems: {threshold.news}."
        if threshold is systems.HYPERDRIVE and ship.troops:
            text += f" Troops {show(ship.troops)} -> 0."
            ship.troops = 0
        battle.turn.tell(ship.name, "Threshold", text)
    if not ship.systems and ship.status == "Active":
        ship.status = "Adrift"
    check_tow(battle, ship)


def destroy_ship(battle: Battle, ship: Ship, by: str) -> None:
    ship.hull, ship.status = Fraction(0), "Destroyed"
    battle.turn.tell(ship.name, "Destroyed", f"{ship.name} is destroyed.", target=by)
    battle.turn.tally("kill", by, ship.name)
    for squadron in list(battle.hangars[ship.name]):
        lose_craft(battle, squadron, squadron.craft, by)
        bury(battle, squadron, by, f" in {ship.name}'s hangar")
    check_tow(battle, ship)


def check_tow(battle: Battle, ship: Ship) -> None:
    """Part any tow at either end of which this ship is, if it can no longer hold."""
    for tug in (ship, battle.tugs.get(ship.name)):
        if tug and tug.towing and not can_tow(tug, battle.ships[tug.towing]):
            release_tow(battle, tug)


def release_tow(battle: Battle, tug: Ship) -> None:
    battle.turn.tell(tug.name, "Tow", f"{tug.name} no longer tows {tug.towing}.", target=tug.towing)
    battle.tugs.pop(tug.towing, None)
    tug.towing = ""


def lose_craft(battle: Battle, squadron: Squadron, craft: int, by: str) -> str:
    """Returns the arithmetic; call `bury` once it is told."""
    before = squadron.craft
    squadron.craft = max(0, before - craft)
    battle.turn.tally("craft", by, squadron.name, before - squadron.craft)
    return f"craft {before} -> {squadron.craft}"


def bury(battle: Battle, squadron: Squadron, by: str, where: str = "") -> None:
    """A squadron with no craft left is destroyed."""
    if not squadron.craft:
        if squadron.status == "Docked":
            battle.hangars[squadron.carrier].remove(squadron)
        squadron.status = "Destroyed"
        battle.turn.tell(squadron.name, "Destroyed", f"{squadron.name} is destroyed{where}.", target=by)
        battle.turn.tally("kill", by, squadron.name)
        leave_dogfight(battle, squadron)


def leave_dogfight(battle: Battle, squadron: Squadron) -> None:
    number, squadron.dogfight = squadron.dogfight, None
    if number:
        battle.dogfights[number].remove(squadron)
        if len({other.side for other in battle.dogfights[number] if other.craft}) < 2:
            end_dogfight(battle, number, "no enemy is left in it")


def end_dogfight(battle: Battle, number: int, why: str) -> None:
    battle.post.ambushed.pop(number, None)
    for squadron in battle.dogfights.pop(number):
        squadron.dogfight = None
        if squadron.craft:
            squadron.status = "Flying"
            battle.turn.tell(squadron.name, "Dogfight ends", f"{squadron.name}'s dogfight is over: {why}.")


def gm_damage(battle: Battle, order: Order) -> None:
    unit, points, kind = battle.units[order.unit], order.count or 0, order.with_ or "Laser"
    require(unit.status != "Destroyed", condition(unit))
    if isinstance(unit, Ship):
        already = systems.in_force(unit)
        result = hit_ship(battle, unit, points, kind, "")
        battle.turn.tell(unit.name, "Damage", f"{unit.name} takes {show(points)} {kind.lower()} damage: {result}.")
        aftermath(battle, unit, already, "")
    else:
        result = lose_craft(battle, unit, int(points), "")
        battle.turn.tell(unit.name, "Damage", f"{unit.name} loses {plural(points, 'craft')}: {result}.")
        bury(battle, unit, "")


def gm_repair(battle: Battle, order: Order) -> None:
    unit, points = battle.units[order.unit], order.count or 0
    require(unit.status != "Destroyed", f"{condition(unit)}, and beyond repair")
    rating, full = (
        ((order.with_ or "Hull").lower(), unit.length) if isinstance(unit, Ship) else ("craft", FULL_SQUADRON)
    )
    before = getattr(unit, rating)
    setattr(unit, rating, min(full, before + (points if isinstance(unit, Ship) else int(points))))
    text = f"{unit.name} is repaired by {show(points)}: {rating} {show(before)} -> {show(getattr(unit, rating))}."
    battle.turn.tell(unit.name, "Repair", text)
    if isinstance(unit, Ship):
        if unit.status == "Adrift" and unit.systems:
            unit.status = "Active"
        check_tow(battle, unit)
