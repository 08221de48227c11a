"""Retreat: a roll in each of two turns, and then the jump."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden, require
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Attempt, Battle, condition
from gmsheets.rulesets.solaris.tables import FAILED, PASSED, Ship, Status

_JUMPS = {Status.RETREATED: say.RETREATS, Status.SCATTERED: say.SCATTERS}


def retreat(battle: Battle, order: Order) -> None:
    """For a ship that is already retreating, the order only supplies the second roll."""
    ship = battle.active(order.unit)
    require(ship.name not in battle.retreat_orders, say.HAS_THAT_ORDER(unit=ship.name))
    if not ship.retreat_roll:
        battle.actor(order)
        battle.turn.limit(order, battle.settings.retreat_allowed, say.NO_RETREAT())
    battle.retreat_orders[ship.name] = order


def fleet_retreat(battle: Battle, order: Order) -> None:
    owner = battle.ships[order.unit].owner
    active = [ship for ship in battle.fleets()[owner] if ship.is_active]
    in_sight = [ship.name for ship in active if not ship.hidden]
    battle.turn.limit(order, battle.settings.retreat_allowed, say.NO_RETREAT())
    if owner in battle.fleet_retreats or not active:
        reason = say.ALREADY_ORDERED() if active else say.NO_ACTIVE_SHIP()
        raise Forbidden(reason, public=None if in_sight else "")
    battle.fleet_retreats[owner] = order
    _tell_of_fleet_retreat(battle, order, in_sight)


def _tell_of_fleet_retreat(battle: Battle, order: Order, in_sight: list[str]) -> None:
    """Other sides hear of it only if it has a ship in sight to move, whichever ship the order names."""
    named = battle.ships[order.unit]
    flagship = in_sight[0] if in_sight and named.hidden else named.name
    event = battle.turn.tell(say.ORDERS_FLEET_RETREAT, flagship, owner=named.owner)
    if not in_sight:
        battle.turn.keep_secret(event)


def roll_retreats(battle: Battle, fleet: list[Ship]) -> None:
    for ship in fleet:
        if not ship.is_active:
            continue
        order = battle.retreat_orders.get(ship.name) or battle.fleet_retreats.get(ship.owner)
        if ship.retreat_roll:
            _second_roll(battle, ship)
        elif order:
            _first_roll(battle, ship, order)


def _roll(battle: Battle, ship: Ship) -> Attempt:
    """A player's die is in the ship's Retreat order, or else in a Roll row."""
    order = battle.retreat_orders.get(ship.name)
    entered_in = order if order and order.roll else "Retreat"
    number = battle.stats[ship.name].retreat_number(battle.settings)
    return battle.attempt(ship, "Retreat", number, entered_in)


def _first_roll(battle: Battle, ship: Ship, order: Order) -> None:
    roll = _roll(battle, ship)
    battle.warn_if_hopeless(order, ship, roll)
    ship.retreat_roll = PASSED if roll.passed else FAILED
    battle.turn.tell(say.BEGINS_RETREAT, ship.name, outcome=ship.retreat_roll, working=roll.working)


def _second_roll(battle: Battle, ship: Ship) -> None:
    first_passed = ship.retreat_roll == PASSED
    ship.retreat_roll = ""
    roll = _roll(battle, ship)
    if roll.passed and first_passed:
        battle.jumps[ship] = Status.RETREATED
        outcome = say.PASSED_BOTH()
    elif roll.passed:
        battle.jumps[ship] = Status.SCATTERED
        outcome = say.PASSED_SECOND()
    elif first_passed:
        outcome = say.FAILED_SECOND()
    else:
        battle.failed_twice.append(ship)
        outcome = say.FAILED_BOTH()
    battle.turn.tell(say.ENDS_RETREAT, ship.name, outcome=outcome, working=roll.working)


def jump(battle: Battle) -> None:
    for ship, status in battle.jumps.items():
        if ship.is_active:
            ship.status = status
            battle.turn.tell(_JUMPS[status], ship.name)
        else:
            battle.turn.tell(say.CANNOT_JUMP, ship.name, reason=condition(ship))
