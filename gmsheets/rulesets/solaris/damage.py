"""Structural points lost and regained, with all that follows."""

from collections import defaultdict

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import show
from gmsheets.rulesets.solaris.battle import Battle, condition
from gmsheets.rulesets.solaris.criticals import CRITICAL_DAMAGE, Cause, suffer_critical
from gmsheets.rulesets.solaris.rosters import update_status
from gmsheets.rulesets.solaris.tables import Ship
from gmsheets.rulesets.solaris.volleys import Volley, own_cause, roll_volleys, takes_critical

REPAIR_DIE = 4


def land_volleys(battle: Battle) -> None:
    """Every volley is worked out before any lands. A ship left at 0 SP takes no critical."""
    incoming: dict[Ship, list[Volley]] = defaultdict(list)
    for volley in roll_volleys(battle):
        incoming[volley.target].append(volley)
    for ship in battle.ships.values():
        if ship in incoming:
            _land(battle, ship, incoming[ship])
    for ram in battle.rams:
        if takes_critical(ram) and ram.ship.sp:
            suffer_critical(battle, ram.ship, own_cause(ram), " for ramming")
    for ship in battle.failed_twice:
        if ship.sp:
            suffer_critical(battle, ship, Cause(ship.name, "failed retreat"), " for its failed retreat")


def _land(battle: Battle, ship: Ship, volleys: list[Volley]) -> None:
    for volley in volleys:
        points, working = volley.damage
        _tally(battle, volley, min(ship.sp, points))
        text = f"{volley.title}. {working}: {show(points)} damage. {_lose(battle, ship, points)}."
        battle.turn.tell_sentence(ship.name, volley.event, text, others=volley.shares)
    if not ship.sp:
        _wreck(battle, ship, max(volleys, key=lambda volley: volley.damage.points).cause.by)
        return
    for volley in volleys:
        if volley.damage.points >= CRITICAL_DAMAGE:
            suffer_critical(battle, ship, volley.cause)


def _tally(battle: Battle, volley: Volley, lost: int) -> None:
    """The SP lost are shared out in whole points, in proportion to what each attacker rolled."""
    shares = volley.shares or {"": lost}
    rolled = sum(shares.values())
    for name, share in shares.items():
        if lost:
            credit = lost * share // rolled
            battle.turn.tally("damage", name, volley.target.name, credit)
            lost, rolled = lost - credit, rolled - share


def _lose(battle: Battle, ship: Ship, points: int) -> str:
    before, ship.sp = ship.sp, max(0, ship.sp - points)
    if ship.sp == before:
        return f"SP stays at {show(before)}"
    battle.lost_sp.add(ship.name)
    return f"SP {show(before)} -> {show(ship.sp)}"


def _regain(battle: Battle, ship: Ship, points: int) -> str:
    before, full = ship.sp, battle.stats[ship.name].max_sp
    ship.sp = min(full, before + points)
    return f"SP {show(before)} -> {show(ship.sp)}{' (full)' if ship.sp == full else ''}"


def _wreck(battle: Battle, ship: Ship, by: str) -> None:
    update_status(ship)
    battle.turn.tell_sentence(ship.name, "Derelict", f"{ship.name} is derelict.", target=by)
    battle.turn.tally("kill", by, ship.name)


def may_repair(battle: Battle, ship: Ship) -> bool:
    damaged = ship.sp < battle.stats[ship.name].max_sp
    return battle.settings.repair_in_combat and damaged and ship.status == "Active" and ship.name not in battle.lost_sp


def repair(battle: Battle) -> None:
    for ship in battle.ships.values():
        if may_repair(battle, ship):
            die = battle.turn.dice.roll(ship.name, "Repair", REPAIR_DIE)
            battle.turn.tell_sentence(
                ship.name, "Repair", f"{ship.name} repairs {die}: {_regain(battle, ship, die.value)}."
            )


def gm_damage(battle: Battle, order: Order) -> None:
    ship, points = battle.ships[order.unit], int(order.count or 0)
    require(ship.sp, condition(ship))
    battle.turn.tally("damage", "", ship.name, min(ship.sp, points))
    battle.turn.tell_sentence(
        ship.name, "Damage", f"{ship.name} takes {show(points)} damage: {_lose(battle, ship, points)}."
    )
    if not ship.sp:
        _wreck(battle, ship, "")


def gm_repair(battle: Battle, order: Order) -> None:
    ship, points = battle.ships[order.unit], int(order.count or 0)
    text, before = f"{ship.name} is repaired by {show(points)}: {_regain(battle, ship, points)}.", ship.status
    update_status(ship)
    if ship.status != before:
        ship.survivors_counted, ship.retreat_roll = False, ""
        text += f" It is now {ship.status.lower()}."
    battle.turn.tell_sentence(ship.name, "Repair", text)
