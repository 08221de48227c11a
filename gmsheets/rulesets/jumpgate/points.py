"""Gates and jump points, and the jump engines that open the points."""

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.lists import shortened
from gmsheets.rulesets.jumpgate.squares import covers
from gmsheets.rulesets.jumpgate.tables import JumpPoint, Location, Ship

RECHARGE_POSTS = 3
CLEARANCE = 2  # the least distance from a new jump point to a hostile vessel
_GATES_LISTED = 6


def is_gate(battle: Battle, location: Location) -> bool:
    return covers(battle.systems[location.system].gates, location.square)


def no_gate(battle: Battle, location: Location) -> Fact:
    gates = battle.systems[location.system].gates
    if not gates:
        return say.SYSTEM_HAS_NO_GATE(location=location)
    return say.GATES_ARE_ELSEWHERE(location=location, system=location.system, gates=shortened(gates, _GATES_LISTED))


def friendly_point(battle: Battle, vessel: Ship, location: Location, kind: str) -> JumpPoint | None:
    """The point that the vessel's side has opened there, even if it has since closed."""
    point = battle.points.get((location, kind, battle.side(vessel)))
    return point if point and point.opened <= battle.now else None


def require_still_open(battle: Battle, order: Order, point: JumpPoint) -> None:
    closed = say.POINT_HAS_CLOSED(kind=point.kind, location=point.location, time=battle.settings.when(point.closes))
    battle.turn.limit(order, battle.now <= point.closes, closed)


def require_clear_space(battle: Battle, order: Order, vessel: Ship, location: Location) -> None:
    in_well = covers(battle.systems[location.system].gravity_well, location.square)
    battle.turn.limit(order, not in_well, say.IN_GRAVITY_WELL(location=location))
    hostile = battle.space.hostile(vessel, location, CLEARANCE - 1)
    too_close = say.HOSTILE_TOO_CLOSE(hostile=hostile, clearance=CLEARANCE, location=location)
    battle.turn.limit(order, not hostile, too_close)


def require_recharged(battle: Battle, order: Order, vessel: Ship) -> None:
    left = vessel.posts_to_recharge
    battle.turn.limit(order, not left, say.NOT_RECHARGED(needed=RECHARGE_POSTS, left=left))


def open_point(battle: Battle, vessel: Ship, location: Location, kind: str) -> None:
    side = battle.side(vessel)
    point = JumpPoint(system=location.system, square=location.square, kind=kind, side=side, opened=battle.now)
    battle.points[location, kind, side] = point
    battle.post.opened_points.add(vessel.name)
    with battle.changing(vessel):
        vessel.posts_to_recharge = RECHARGE_POSTS


def recharge(battle: Battle) -> None:
    """Counts the valid post that has just ended toward each of its player's jump engines."""
    for vessel in list(battle.recharging[battle.post.player]):
        if vessel.posts_to_recharge and vessel.name not in battle.post.opened_points:
            with battle.changing(vessel):
                vessel.posts_to_recharge = vessel.posts_to_recharge - 1 or None
