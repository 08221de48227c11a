"""A ship changes hands."""

from gmsheets.core import gms_orders
from gmsheets.core.orders import Order
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.tables import Ship


def transfer(battle: Battle, order: Order) -> None:
    ship = battle.ships[order.unit]
    former_owner = ship.owner
    former_side = ship.side
    gms_orders.transfer(battle.turn, order)
    ship.owner_defeated = False
    for missile in battle.in_flight[ship.name]:
        missile.former_owner = missile.former_owner or former_owner
        missile.former_side = missile.former_side or former_side
    if ship.side != former_side:
        _call_off_retreat(battle, ship)


def _call_off_retreat(battle: Battle, ship: Ship) -> None:
    if ship.retreat_roll:
        ship.retreat_roll = ""
        battle.turn.tell(say.RETREAT_IS_OFF, ship.name)


def part_craft_from_carriers(battle: Battle) -> None:
    """Once all of the turn's transfers are made, a craft no longer depends on a carrier that has become hostile."""
    moved = battle.turn.former_sides
    for craft in battle.ships.values():
        has_moved = craft.name in moved or craft.carrier in moved
        if has_moved and craft.carrier and battle.ships[craft.carrier].side != craft.side:
            craft.carrier = ""
