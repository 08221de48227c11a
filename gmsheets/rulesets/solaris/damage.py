"""Structural points lost and regained, with all that follows."""

from collections import defaultdict

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle, condition
from gmsheets.rulesets.solaris.criticals import (
    CRITICAL_DAMAGE,
    caused_by_failed_retreat,
    caused_by_own_ram,
    suffer_critical,
)
from gmsheets.rulesets.solaris.rosters import update_status
from gmsheets.rulesets.solaris.tables import Ship
from gmsheets.rulesets.solaris.volleys import Volley, roll_volleys

REPAIR_DIE = 4


def land_volleys(battle: Battle) -> None:
    """Every volley is worked out before any lands. A ship left at 0 SP takes no critical."""
    incoming: dict[Ship, list[Volley]] = defaultdict(list)
    for volley in roll_volleys(battle):
        incoming[volley.target].append(volley)
    for ship in battle.ships.values():
        if ship in incoming:
            _land_on(battle, ship, incoming[ship])
    for ram in battle.rams:
        if ram.costs_critical and ram.ship.sp:
            suffer_critical(battle, ram.ship, caused_by_own_ram(ram), say.FOR_RAMMING())
    for ship in battle.failed_twice:
        if ship.sp:
            suffer_critical(battle, ship, caused_by_failed_retreat(ship), say.FOR_FAILED_RETREAT())


def _land_on(battle: Battle, ship: Ship, volleys: list[Volley]) -> None:
    for volley in volleys:
        _take(battle, ship, volley)
    if not ship.sp:
        heaviest = max(volleys, key=lambda volley: volley.damage.points)
        _wreck(battle, ship, heaviest.cause.by, heaviest.cause.owner)
        return
    for volley in volleys:
        if volley.damage.points >= CRITICAL_DAMAGE:
            suffer_critical(battle, ship, volley.cause)


def _take(battle: Battle, ship: Ship, volley: Volley) -> None:
    points = volley.damage.points
    _credit_attackers(battle, volley, min(ship.sp, points))
    change = _lose(battle, ship, points)
    battle.turn.tell(
        volley.what,
        ship.name,
        others=volley.shares,
        outcome=change,
        working=volley.damage.working,
        owner=volley.owner,
        points=points,
    )


def _credit_attackers(battle: Battle, volley: Volley, lost: int) -> None:
    """The SP lost are shared out in whole points, in proportion to what each attacker rolled."""
    shares = volley.shares or {"": lost}
    rolled = sum(shares.values())
    for attacker, share in shares.items():
        if not lost:
            return
        credit = lost * share // rolled
        battle.turn.tally("damage", attacker, volley.target.name, credit, by_owner=volley.cause.owner)
        lost -= credit
        rolled -= share


def _lose(battle: Battle, ship: Ship, points: int) -> Fact:
    """Returns what changed."""
    before = ship.sp
    ship.sp = max(0, before - points)
    if ship.sp == before:
        return say.SP_STAYS(sp=before)
    battle.lost_sp.add(ship.name)
    return say.SP_CHANGES(before=before, after=ship.sp)


def _regain(battle: Battle, ship: Ship, points: int) -> Fact:
    """Returns what changed."""
    before = ship.sp
    full = battle.stats[ship.name].max_sp
    ship.sp = min(full, before + points)
    wording = say.SP_FILLS if ship.sp == full else say.SP_CHANGES
    return wording(before=before, after=ship.sp)


def _wreck(battle: Battle, ship: Ship, by: str = "", by_owner: str = "") -> None:
    update_status(ship)
    battle.turn.tell(say.IS_DERELICT, ship.name, target=by)
    battle.turn.tally("kill", by, ship.name, by_owner=by_owner)


def may_repair(battle: Battle, ship: Ship) -> bool:
    is_damaged = ship.sp < battle.stats[ship.name].max_sp
    return battle.settings.repair_in_combat and is_damaged and ship.is_active and ship.name not in battle.lost_sp


def repair(battle: Battle) -> None:
    for ship in battle.ships.values():
        if may_repair(battle, ship):
            die = battle.turn.dice.roll(ship.name, "Repair", REPAIR_DIE)
            change = _regain(battle, ship, die.value)
            battle.turn.tell(say.REPAIRS, ship.name, outcome=change, working=die)


def gm_damage(battle: Battle, order: Order) -> None:
    ship = battle.ships[order.unit]
    points = int(order.count or 0)
    require(ship.sp, condition(ship))
    battle.turn.tally("damage", "", ship.name, min(ship.sp, points))
    change = _lose(battle, ship, points)
    battle.turn.tell(say.TAKES_DAMAGE, ship.name, outcome=change, points=points)
    if not ship.sp:
        _wreck(battle, ship)


def gm_repair(battle: Battle, order: Order) -> None:
    ship = battle.ships[order.unit]
    points = int(order.count or 0)
    status_before = ship.status
    change = _regain(battle, ship, points)
    update_status(ship)
    if ship.status is status_before:
        battle.turn.tell(say.IS_REPAIRED, ship.name, outcome=change, points=points)
    else:
        ship.survivors_counted = False
        ship.retreat_roll = ""
        battle.turn.tell(say.IS_REVIVED, ship.name, outcome=change, points=points, status=ship.status)
