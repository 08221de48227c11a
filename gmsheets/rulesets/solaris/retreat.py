"""Retreat: a roll in each of two turns, and then the jump."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.solaris.battle import Attempt, Battle, condition
from gmsheets.rulesets.solaris.tables import Ship


def retreat(battle: Battle, order: Order) -> None:
    """For a ship that is already retreating, the order only supplies the second roll."""
    ship = battle.active(order.unit)
    require(ship.name not in battle.retreat_orders, f"{ship.name} already has that order")
    if not ship.retreat_roll:
        battle.actor(order)
        _allowed(battle, order)
    battle.retreat_orders[ship.name] = order


def fleet_retreat(battle: Battle, order: Order) -> None:
    owner = battle.ships[order.unit].owner
    _allowed(battle, order)
    require(owner not in battle.fleet_retreats, "that order has been given already")
    require(any(ship.status == "Active" for ship in battle.fleets[owner]), "the fleet has no active ship")
    battle.fleet_retreats[owner] = order
    battle.turn.tell_sentence(order.unit, "Fleet retreat", f"Fleet retreat, ordered by {owner}.")


def _allowed(battle: Battle, order: Order) -> None:
    battle.turn.limit(order, battle.settings.retreat_allowed, "retreat is not allowed in this battle")


def roll_retreats(battle: Battle, owner: str) -> None:
    for ship in battle.fleets[owner]:
        order = battle.retreat_orders.get(ship.name) or battle.fleet_retreats.get(owner)
        if ship.status == "Active" and ship.retreat_roll:
            _second_roll(battle, ship)
        elif ship.status == "Active" and order:
            _first_roll(battle, ship, order)


def _roll(battle: Battle, ship: Ship) -> Attempt:
    order = battle.retreat_orders.get(ship.name)
    number = battle.stats[ship.name].retreat_number(battle.settings)
    return battle.attempt(ship, "Retreat", number, order if order and order.roll else "Retreat")


def _first_roll(battle: Battle, ship: Ship, order: Order) -> None:
    roll = _roll(battle, ship)
    battle.warn_if_hopeless(order, ship, roll)
    ship.retreat_roll = "Passed" if roll.passed else "Failed"
    text = f"{ship.name} begins to retreat, {roll}: {ship.retreat_roll.lower()}. It rolls again next turn."
    battle.turn.tell_sentence(ship.name, "Retreat", text)


def _second_roll(battle: Battle, ship: Ship) -> None:
    first_passed, roll = ship.retreat_roll == "Passed", _roll(battle, ship)
    ship.retreat_roll = ""
    if roll.passed and first_passed:
        battle.jumps[ship] = "Retreated"
        result = "passed both rolls, so it jumps after this turn's damage"
    elif roll.passed:
        battle.jumps[ship] = "Scattered"
        result = "passed after a failed first roll, so it jumps blind after this turn's damage"
    elif first_passed:
        result = "failed, so it stays"
    else:
        battle.failed_twice.append(ship)
        result = "failed both rolls, so it stays and takes a critical"
    battle.turn.tell_sentence(ship.name, "Retreat", f"{ship.name} makes its second retreat roll, {roll}: {result}.")


def jump(battle: Battle) -> None:
    for ship, status in battle.jumps.items():
        if ship.status == "Active":
            ship.status = status
            where = "to the rendezvous" if status == "Retreated" else "far from the rendezvous"
            battle.turn.tell_sentence(ship.name, status, f"{ship.name} jumps {where}: {status.lower()}.")
        else:
            battle.turn.tell_sentence(ship.name, "Retreat", f"{condition(ship)}, and cannot jump.")
