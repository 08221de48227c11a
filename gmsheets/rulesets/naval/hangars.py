"""Launching and recovering squadrons."""

from gmsheets.core.facts import Wording
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle, condition
from gmsheets.rulesets.naval.tables import Ship, Squadron, Status, System

SQUADRONS_A_POST = 4


def launch(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    ready = battle.in_order_of_name(battle.hangars[ship.name])
    if order.target:
        named = battle.unit(order.target, Squadron)
        require(named in ready, say.NOT_DOCKED_IN(unit=named.name, carrier=ship.name))
        ready = [named]
    require(ready, say.HANGAR_EMPTY(carrier=ship.name))
    launched = _through_hangar(battle, order, ship, ready, say.LAUNCH_LIMIT)
    for squadron in launched:
        battle.hangars[ship.name].remove(squadron)
        squadron.status = Status.FLYING
        battle.post.spent[squadron.name] = say.IS_LAUNCHING(unit=squadron.name)
    battle.turn.tell(say.LAUNCHES, ship.name, others=[squadron.name for squadron in launched])


def recover(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    if order.target:
        named = battle.unit(order.target, Squadron)
        require(named.side == ship.side, say.IS_HOSTILE(unit=named.name))
        require(named.status is Status.FLYING, condition(named))
        battle.alongside(order, ship, named)
        ready = [named]
    else:
        ready = [squadron for squadron in battle.squadrons.values() if _can_land(squadron, ship)]
        require(ready, say.NONE_TO_RECOVER(location=ship.location))
    recovered = _through_hangar(battle, order, ship, ready, say.RECOVERY_LIMIT)
    for squadron in recovered:
        battle.hangars[ship.name].append(squadron)
        squadron.status = Status.DOCKED
        squadron.carrier = ship.name
        squadron.location = ship.location
    battle.turn.tell(say.RECOVERS, ship.name, others=[squadron.name for squadron in recovered])


def _can_land(squadron: Squadron, ship: Ship) -> bool:
    return squadron.status is Status.FLYING and squadron.side == ship.side and squadron.location == ship.location


def _through_hangar(battle: Battle, order: Order, ship: Ship, ready: list[Squadron], limit: Wording) -> list[Squadron]:
    """Those of the ready squadrons that the hangar handles: four a post each way."""
    battle.above(order, ship, System.HANGAR)
    room = SQUADRONS_A_POST - battle.post.handled[ship.name, order.action]
    if order.count:
        ready = ready[: int(order.count)]
    if room > 0 and not order.override:
        ready = ready[:room]
    battle.turn.limit(order, len(ready) <= room, limit(most=SQUADRONS_A_POST))
    battle.post.handled[ship.name, order.action] += len(ready)
    return ready
