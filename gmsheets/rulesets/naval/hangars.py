"""Launching and recovering squadrons. The order may be the carrier's or the squadron's, and the limits are the same."""

from gmsheets.core.facts import Wording
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle, condition
from gmsheets.rulesets.naval.tables import Ship, Squadron, Status, System

SQUADRONS_A_POST = 4
_LIMITS: dict[str, Wording] = {"Launch": say.LAUNCH_LIMIT, "Recover": say.RECOVERY_LIMIT}


def launch(battle: Battle, order: Order) -> None:
    ship = _carrier(battle, order)
    ready = battle.in_order_of_name(battle.hangars[ship.name])
    if named := _named_squadron(battle, order):
        require(named in ready, say.NOT_DOCKED_IN(unit=named.name, carrier=ship.name))
        ready = [named]
    require(ready, say.HANGAR_EMPTY(carrier=ship.name))
    launched = _through_hangar(battle, order, ship, ready)
    battle.turn.reveal(ship.name)
    for squadron in launched:
        battle.turn.reveal(squadron.name)
        battle.hangars[ship.name].remove(squadron)
        squadron.status = Status.FLYING
        battle.post.spent[squadron.name] = say.IS_LAUNCHING(unit=squadron.name)
    battle.turn.tell(say.LAUNCHES, ship.name, others=[squadron.name for squadron in launched])


def recover(battle: Battle, order: Order) -> None:
    ship = _carrier(battle, order)
    if named := _named_squadron(battle, order):
        require(named.side == ship.side, say.IS_HOSTILE(unit=named.name))
        require(named.status is Status.FLYING, condition(named))
        battle.alongside(order, ship, named)
        ready = [named]
    else:
        ready = [squadron for squadron in battle.squadrons.values() if _can_land(squadron, ship)]
        require(ready, say.NONE_TO_RECOVER(location=ship.location))
    recovered = _through_hangar(battle, order, ship, ready)
    for squadron in recovered:
        _dock(battle, squadron, ship)
    battle.turn.tell(say.RECOVERS, ship.name, others=[squadron.name for squadron in recovered])


def is_called_in(battle: Battle, squadron: Squadron, recovery: Order) -> bool:
    """Whether that Recover order may be for this squadron."""
    if recovery.unit in battle.squadrons:
        return recovery.unit == squadron.name
    if recovery.target:
        return squadron.name in (recovery.target, *recovery.otherwise)
    return _are_hidden_alike(squadron, battle.ships[recovery.unit])


def _carrier(battle: Battle, order: Order) -> Ship:
    """The ship whose hangar the order uses, which must be open."""
    is_squadrons = order.unit in battle.squadrons
    ship = _squadrons_carrier(battle, order) if is_squadrons else battle.actor(order, Ship, Status.ACTIVE)
    battle.above(order, ship, System.HANGAR)
    require(order.override or _room(battle, order, ship) > 0, _LIMITS[order.action](most=SQUADRONS_A_POST))
    return ship


def _squadrons_carrier(battle: Battle, order: Order) -> Ship:
    """The ship in Target, or else the squadron's own. It may be an ally's."""
    squadron = battle.squadrons[order.unit]
    ready = Status.DOCKED if order.action == "Launch" else Status.FLYING
    require(squadron.status is ready, condition(squadron))
    name = order.target or squadron.carrier
    has_carrier = name and not battle.turn.forces.is_hidden_from(squadron.name, name)
    require(has_carrier, say.HAS_NO_CARRIER(unit=squadron.name))
    ship = battle.unit(name, Ship)
    require(ship.side == squadron.side, say.IS_HOSTILE(unit=ship.name))
    require(ship.status is Status.ACTIVE, condition(ship))
    require(ship.name not in battle.just_arrived, say.HAS_JUST_ARRIVED(unit=ship.name))
    return ship


def _named_squadron(battle: Battle, order: Order) -> Squadron | None:
    if order.unit in battle.squadrons:
        return battle.squadrons[order.unit]
    return battle.unit(order.target, Squadron) if order.target else None


def _can_land(squadron: Squadron, ship: Ship) -> bool:
    is_at_hand = squadron.status is Status.FLYING and squadron.location == ship.location
    return is_at_hand and squadron.side == ship.side and _are_hidden_alike(squadron, ship)


def _are_hidden_alike(squadron: Squadron, ship: Ship) -> bool:
    """If only one of them is hidden, a recovery may give it away, so the order must name the squadron."""
    return bool(squadron.hidden) == bool(ship.hidden)


def _dock(battle: Battle, squadron: Squadron, ship: Ship) -> None:
    if ship.hidden and not squadron.hidden:
        battle.turn.tell(say.DROPS_OUT_OF_SIGHT, squadron.name)
    battle.hangars[ship.name].append(squadron)
    squadron.status = Status.DOCKED
    squadron.carrier = ship.name
    squadron.location = ship.location


def _room(battle: Battle, order: Order, ship: Ship) -> int:
    return SQUADRONS_A_POST - battle.handled[ship.name, order.action]


def _through_hangar(battle: Battle, order: Order, ship: Ship, ready: list[Squadron]) -> list[Squadron]:
    """Those of the ready squadrons that the hangar handles: four each way."""
    room = _room(battle, order, ship)
    if order.count:
        ready = ready[: int(order.count)]
    if not order.override:
        ready = ready[:room]
    battle.turn.limit(order, len(ready) <= room, _LIMITS[order.action](most=SQUADRONS_A_POST))
    battle.handled[ship.name, order.action] += len(ready)
    return ready
