"""The GM's Reveal and Transfer."""

from dataclasses import replace

from gmsheets.core import gms_orders
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate.battle import Battle, Handover
from gmsheets.rulesets.jumpgate.tables import GONE, IN_PLAY


def reveal(battle: Battle, order: Order) -> None:
    unit = battle.unit(order.unit, *IN_PLAY, *GONE)
    with battle.changing(unit):
        gms_orders.reveal(battle.turn, replace(order, unit=unit.name))


def transfer(battle: Battle, order: Order) -> None:
    unit = battle.unit(order.unit, *IN_PLAY)
    heir = battle.players[order.target]
    for name in gms_orders.hand_over(battle.turn, replace(order, unit=unit.name), heir.allegiance):
        handed = battle.unit(name, *IN_PLAY)
        with battle.changing(handed):
            handed.player = heir.name
        battle.handovers.append(Handover(name, heir.name, battle.now))
    battle.turn.former_sides.clear()  # here a former owner's order is known by the post that it is in, not by its From
