"""The GM's Reveal and Transfer."""

from gmsheets.core import gms_orders
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.naval.battle import Battle, condition
from gmsheets.rulesets.naval.damage import end_dogfight_if_won
from gmsheets.rulesets.naval.tables import Ship, Status


def reveal(battle: Battle, order: Order) -> None:
    gms_orders.reveal(battle.turn, order)


def transfer(battle: Battle, order: Order) -> None:
    """A ship that changes sides gives up its blockade, and a squadron may leave its dogfight with no enemies in it."""
    unit = battle.units[order.unit]
    require(unit.status is not Status.DESTROYED, condition(unit))
    former_side = unit.side
    gms_orders.transfer(battle.turn, order)
    if unit.side == former_side:
        return
    if isinstance(unit, Ship):
        unit.blockading = False
    elif unit.dogfight:
        end_dogfight_if_won(battle, unit.dogfight)
