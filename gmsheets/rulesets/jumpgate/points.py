"""Gates and jump points, and the jump engines that open the points."""

from dataclasses import replace

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.lists import shortened
from gmsheets.rulesets.jumpgate.squares import covers
from gmsheets.rulesets.jumpgate.tables import HIDDEN_ENTRY, JumpPoint, Location, Ship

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


def entry_point(battle: Battle, vessel: Ship) -> JumpPoint | None:
    """A friend's, on the vessel's square. A hidden one counts while it is open, for want of an open one in sight."""
    seen = friendly_point(battle, vessel, vessel.location, "Entry")
    hidden = friendly_point(battle, vessel, vessel.location, HIDDEN_ENTRY)
    if seen and battle.now <= seen.closes:
        return seen
    if hidden and (battle.now <= hidden.closes or vessel.hidden):
        return hidden
    return seen


def give_away(battle: Battle, point: JumpPoint) -> None:
    """Makes a hidden entry point known to all."""
    del battle.points[point.location, point.kind, point.side]
    battle.points[point.location, "Entry", point.side] = replace(point, kind="Entry")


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


def recharge(battle: Battle, *, in_secret: bool) -> None:
    """Counts the valid post that has just ended toward each of its player's jump engines.

    One that was made `in_secret` counts only for hidden vessels.
    """
    post = battle.post
    for vessel in list(battle.recharging[post.player]):
        counts = not post.hidden_must_wait if battle.is_hidden(vessel) else not in_secret
        if counts and vessel.posts_to_recharge and vessel.name not in post.opened_points:
            with battle.changing(vessel):
                vessel.posts_to_recharge = vessel.posts_to_recharge - 1 or None
