"""All that a unit can do besides attack and use a hangar."""

from gmsheets.core.names import stem
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle, steps
from gmsheets.rulesets.naval.damage import check_tow, destroy_ship, release_tow
from gmsheets.rulesets.naval.tables import Ship, Squadron, Status, System, Unit

GRAVITY_WELL = stem("Gravity Well Generator")


def hold(battle: Battle, order: Order) -> None:
    if battle.units[order.unit].status is not Status.DESTROYED:
        battle.turn.tell(say.HOLDS, order.unit)


def enter_hyperspace(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    battle.above(order, ship, System.HYPERDRIVE)
    for hostile in filter(_has_gravity_well, _active_hostiles(battle, ship)):
        text = f"{ship.name} enters hyperspace, although {hostile.name} has a Gravity Well Generator."
        battle.turn.findings.warn(order.cell("Action"), f"{text} No rule stops it; delete the order if you do.")
    ship.status = Status.HYPERSPACE
    ship.has_left = True
    battle.post.spent[ship.name] = say.IS_ENTERING(unit=ship.name)
    battle.turn.tell(say.ENTERS_HYPERSPACE, ship.name)
    check_tow(battle, ship)


def _has_gravity_well(ship: Ship) -> bool:
    return any(guns and stem(weapon) == GRAVITY_WELL for guns, weapon in ship.armament)


def exit_hyperspace(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.HYPERSPACE, Status.ACTIVE)
    require(ship.status is Status.HYPERSPACE, say.NOT_IN_HYPERSPACE(unit=ship.name))
    require(ship.systems, say.ADRIFT_IN_HYPERSPACE(unit=ship.name))
    battle.turn.reveal(ship.name)
    ship.status = Status.ACTIVE
    ship.has_left = False
    battle.just_arrived.add(ship.name)
    _place(battle, ship, order.target or "Extreme 1")
    battle.post.spent[ship.name] = say.IS_EXITING(unit=ship.name)
    battle.turn.tell(say.EXITS_HYPERSPACE, ship.name, location=ship.location)


def move(battle: Battle, order: Order) -> None:
    unit = _mover(battle, order)
    start = unit.location
    end = order.target
    gap = steps(start, end)
    reach = battle.settings.move_reach
    battle.turn.limit(order, reach is None or gap <= reach, say.TOO_FAR_TO_MOVE(gap=gap, start=start, reach=reach))
    _place(battle, unit, end)
    battle.turn.tell(say.MOVES, unit.name, path=(start, end), start=start, end=end)
    if isinstance(unit, Ship) and unit.towing:
        _place(battle, battle.ships[unit.towing], end)
        battle.turn.tell(say.IS_TOWED, unit.towing, target=unit.name, path=(start, end), end=end)


def _mover(battle: Battle, order: Order) -> Unit:
    if order.unit in battle.squadrons:
        return battle.actor(order, Squadron, Status.FLYING)
    ship = battle.actor(order, Ship, Status.ACTIVE)
    battle.above(order, ship, System.SUBLIGHT)
    battle.once_a_post(order)
    return ship


def _place(battle: Battle, unit: Unit, location: str) -> None:
    unit.location = location
    for squadron in battle.hangars[unit.name]:
        squadron.location = location


def recharge(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    battle.once_a_post(order)
    battle.above(order, ship, System.GENERATORS)
    battle.turn.limit(order, not battle.post.done[ship.name, "Fire"], say.IS_FIRING(unit=ship.name))
    battle.turn.limit(order, not ship.under_fire, say.WAS_DAMAGED(unit=ship.name, owner=ship.owner))
    points = order.count
    working = say.GMS_POINTS(points=points)
    if points is None:
        percent = battle.settings.recharge_percent
        points = ship.length * percent / 100
        working = say.SHARE_OF_LENGTH(percent=percent, length=ship.length, points=points)
    before = ship.shields
    ship.shields = min(ship.length, before + points)
    outcome = CHANGE(what="shields", before=before, after=ship.shields)
    battle.turn.tell(say.RECHARGES, ship.name, outcome=outcome, working=working)


def tow(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    if not order.target:
        require(ship.towing, say.TOWS_NOTHING(unit=ship.name))
        release_tow(battle, ship)
        return
    hulk = battle.unit(order.target, Ship)
    _require_in_sight(ship)
    _require_in_sight(hulk)
    require(not battle.thresholds.has_failed(ship, System.HANGAR), battle.thresholds.reason(ship, System.HANGAR))
    require(hulk.is_hulk, say.NOT_ADRIFT(unit=hulk.name))
    require(ship.towing in ("", hulk.name), say.ALREADY_TOWING(unit=ship.name, hulk=ship.towing))
    require(battle.tugs.get(hulk.name, ship) is ship, say.ALREADY_TOWED(unit=hulk.name))
    battle.alongside(order, ship, hulk)
    _place(battle, hulk, ship.location)
    ship.towing = hulk.name
    battle.tugs[hulk.name] = ship
    battle.turn.tell(say.TAKES_IN_TOW, ship.name, target=hulk.name)


def self_destruct(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    battle.above(order, ship, System.ESCAPE)
    battle.turn.tell(say.SELF_DESTRUCTS, ship.name, outcome=CHANGE(what="hull", before=ship.hull, after=0))
    destroy_ship(battle, ship, by="")


def abandon_ship(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    battle.above(order, ship, System.ESCAPE)
    ship.status = Status.ABANDONED
    battle.turn.tell(say.IS_ABANDONED, ship.name)
    battle.turn.tally("kill", "", ship.name)
    check_tow(battle, ship)


def blockade(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, Status.ACTIVE)
    _require_in_sight(ship)
    hostiles = [hostile.name for hostile in _active_hostiles(battle, ship)]
    require(not hostiles, say.HOSTILES_ACTIVE(ships=hostiles))
    ship.blockading = True
    battle.turn.tell(say.BLOCKADES, ship.name, side=ship.side)


def _require_in_sight(ship: Ship) -> None:
    require(not ship.hidden, say.CANNOT_BE_UNSEEN(unit=ship.name))


def _active_hostiles(battle: Battle, ship: Ship) -> list[Ship]:
    return [other for other in battle.ships.values() if other.side != ship.side and other.is_active_in_sight]
