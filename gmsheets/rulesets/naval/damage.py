"""Damage and repair, with all that follows from them."""

from fractions import Fraction

from gmsheets.core.events import Happening
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import Exact
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.naval import say, systems
from gmsheets.rulesets.naval.battle import Battle, condition
from gmsheets.rulesets.naval.rosters import can_tow, hide_with
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, Ship, Squadron, Status, System

Ratings = dict[str, Fraction]


def ratings(ship: Ship) -> Ratings:
    return {"shields": ship.shields, "hull": ship.hull, "systems": ship.systems}


def changes_since(before: Ratings, ship: Ship) -> Detail:
    changed = {rating: now for rating, now in ratings(ship).items() if now != before[rating]}
    return [CHANGE(what=rating, before=before[rating], after=now) for rating, now in changed.items()] or say.NO_EFFECT()


def hit_ship(battle: Battle, ship: Ship, points: Exact, kind: str, by: str) -> Detail:
    """Returns what changed. Shields go first, and the rest carries over. Call `aftermath` once the hit is told."""
    before = ratings(ship)
    absorbed = min(ship.shields, points)
    ship.shields -= absorbed
    hits_both = kind == "Force" and battle.settings.force_weapons_hit_shields_and_hull_at_once
    through = points if hits_both else points - absorbed
    if kind == "Ion":
        ship.systems -= min(ship.systems, through)
    else:
        hull_lost = min(ship.hull, through)
        ship.hull -= hull_lost
        if battle.settings.hull_damage_also_hits_systems:
            ship.systems -= min(ship.systems, hull_lost)
    lost = sum(before.values()) - sum(ratings(ship).values())
    if lost:
        ship.under_fire = True
    battle.turn.tally("damage", by, ship.name, lost)
    return changes_since(before, ship)


def aftermath(battle: Battle, ship: Ship, already: list[System], by: str) -> None:
    """Destruction, or each system that has failed now and had not `already`."""
    if not ship.hull:
        destroy_ship(battle, ship, by)
        return
    for system in battle.thresholds.failed(ship):
        if system not in already:
            _fail(battle, ship, system)
    if not ship.systems and ship.status is Status.ACTIVE:
        ship.status = Status.ADRIFT
    check_tow(battle, ship)


def _fail(battle: Battle, ship: Ship, system: System) -> None:
    deaths = None
    if system is System.HYPERDRIVE and ship.troops:
        deaths = say.TROOPS_DIE(troops=ship.troops)
        ship.troops = 0
    percent = battle.thresholds.percents[system]
    battle.turn.tell(say.CROSSES_THRESHOLD, ship.name, outcome=deaths, percent=percent, news=systems.news_of(system))


def destroy_ship(battle: Battle, ship: Ship, by: str) -> None:
    ship.hull = Fraction(0)
    ship.status = Status.DESTROYED
    battle.turn.tell(say.IS_DESTROYED, ship.name, target=by)
    battle.turn.tally("kill", by, ship.name)
    for squadron in list(battle.hangars[ship.name]):
        lose_craft(battle, squadron, squadron.craft, by)
        bury(battle, squadron, by, say.IS_DESTROYED_IN_HANGAR)
    check_tow(battle, ship)


def check_tow(battle: Battle, ship: Ship) -> None:
    """Parts any tow at either end of which this ship is, if it can no longer hold."""
    for tug in (ship, battle.tugs.get(ship.name)):
        if tug and tug.towing and not can_tow(tug, battle.ships[tug.towing], battle.thresholds):
            release_tow(battle, tug)


def release_tow(battle: Battle, tug: Ship) -> None:
    battle.turn.tell(say.LETS_GO, tug.name, target=tug.towing)
    battle.tugs.pop(tug.towing, None)
    tug.towing = ""


def lose_craft(battle: Battle, squadron: Squadron, craft: int, by: str) -> Fact:
    """Returns what changed. Call `bury` once the loss is told."""
    before = squadron.craft
    squadron.craft = max(0, before - craft)
    battle.turn.tally("craft", by, squadron.name, before - squadron.craft)
    return CHANGE(what="craft", before=before, after=squadron.craft)


def bury(battle: Battle, squadron: Squadron, by: str, how: Happening = say.IS_DESTROYED) -> None:
    """A squadron with no craft left is destroyed."""
    if squadron.craft:
        return
    carrier = squadron.docked_in
    if carrier:
        battle.hangars[carrier].remove(squadron)
        hide_with(squadron, battle.ships[carrier])
    squadron.status = Status.DESTROYED
    battle.turn.tell(how, squadron.name, target=by, carrier=carrier)
    battle.turn.tally("kill", by, squadron.name)
    leave_dogfight(battle, squadron)


def leave_dogfight(battle: Battle, squadron: Squadron) -> None:
    number = squadron.dogfight
    if not number:
        return
    squadron.dogfight = None
    battle.dogfights[number].remove(squadron)
    end_dogfight_if_won(battle, number)


def end_dogfight_if_won(battle: Battle, number: int) -> None:
    sides_left = {other.side for other in battle.dogfights[number] if other.craft}
    if len(sides_left) < 2:
        end_dogfight(battle, number, say.NO_ENEMY_LEFT)


def end_dogfight(battle: Battle, number: int, why: Happening) -> None:
    battle.post.ambushed.pop(number, None)
    for squadron in battle.dogfights.pop(number):
        squadron.dogfight = None
        if squadron.craft:
            squadron.status = Status.FLYING
            battle.turn.tell(why, squadron.name)


def gm_damage(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    points = order.count or 0
    require(unit.status is not Status.DESTROYED, condition(unit))
    if isinstance(unit, Ship):
        kind = order.with_ or "Laser"
        already = battle.thresholds.failed(unit)
        changes = hit_ship(battle, unit, points, kind, by="")
        battle.turn.tell(say.TAKES_DAMAGE, unit.name, outcome=changes, points=points, kind=kind)
        aftermath(battle, unit, already, by="")
    else:
        change = lose_craft(battle, unit, int(points), by="")
        battle.turn.tell(say.LOSES_CRAFT, unit.name, outcome=change, craft=points)
        bury(battle, unit, by="")


def gm_repair(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    points = order.count or 0
    require(unit.status is not Status.DESTROYED, say.BEYOND_REPAIR(unit=unit.name))
    if isinstance(unit, Squadron):
        _restore(battle, unit, "craft", int(points), FULL_SQUADRON)
        return
    _restore(battle, unit, (order.with_ or "Hull").lower(), points, unit.length)
    if unit.status is Status.ADRIFT and unit.systems:
        unit.status = Status.ACTIVE
    check_tow(battle, unit)


def _restore(battle: Battle, unit: Ship | Squadron, rating: str, points: Exact, full: Exact) -> None:
    before = getattr(unit, rating)
    after = min(full, before + points)
    setattr(unit, rating, after)
    battle.turn.tell(say.IS_REPAIRED, unit.name, outcome=CHANGE(what=rating, before=before, after=after), points=points)
