"""Into hyperspace and out again. A destination that came by email stays secret until the ship exits."""

from gmsheets.core.facts import Detail
from gmsheets.core.grid import read_position
from gmsheets.core.names import by_name, fold
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden, require
from gmsheets.core.values import listed, plural
from gmsheets.rulesets.jumpgate import fighters, travel
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.squares import covers
from gmsheets.rulesets.jumpgate.tables import JumpPoint, Location, Ship

RECHARGE_POSTS = 3
CLEARANCE = 2  # the least distance from a new jump point to a hostile vessel
FIGHTER_LINES = 1
_PRIVATE = "of a rule that the GM can explain in private"


def gate(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, "Active")
    require(_is_gate(battle, vessel.location), _no_gate(battle, vessel.location))
    _within_range(battle, order, vessel)
    _depart(battle, order, vessel, f"enters hyperspace by the gate at {vessel.location}")


def jump_point(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, "Active")
    require(vessel.jump_engine, f"{vessel.name} has no jump engine")
    _may_open(battle, order, vessel, vessel.location, recharged=True)
    _within_range(battle, order, vessel)
    _open(battle, vessel, vessel.location, "Entry")
    _depart(battle, order, vessel, f"opens a jump point at {vessel.location} and enters hyperspace")


def follow(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, "Active")
    point = _friendly_point(battle, vessel, vessel.location, "Entry")
    if not point:
        raise Forbidden(f"no friend has an entry point open at {vessel.location}")
    battle.turn.limit(order, battle.now <= point.closes, _closed(battle, point))
    _within_range(battle, order, vessel)
    _depart(battle, order, vessel, f"follows into hyperspace through the jump point at {vessel.location}")


def _is_gate(battle: Battle, location: Location) -> bool:
    return covers(battle.systems[location.system].gates, location.square)


def _no_gate(battle: Battle, location: Location) -> str:
    gates = listed([str(block) for block in battle.systems[location.system].gates], 6)
    return f"{location} has no gate " + (f"({location.system}'s gates: {gates})" if gates else "(the system has none)")


def _friendly_point(battle: Battle, vessel: Ship, location: Location, kind: str) -> JumpPoint | None:
    """It may have closed."""
    point = battle.points.get((location, kind, battle.side(vessel)))
    return point if point and point.opened <= battle.now else None


def _closed(battle: Battle, point: JumpPoint) -> str:
    return f"the {point.kind.lower()} point at {point.location} closed at {battle.settings.when(point.closes)}"


def _may_open(battle: Battle, order: Order, vessel: Ship, location: Location, *, recharged: bool) -> None:
    in_well = covers(battle.systems[location.system].gravity_well, location.square)
    battle.turn.limit(order, not in_well, f"no jump point opens in the gravity well, which covers {location}")
    hostile = battle.space.hostile(vessel, location, CLEARANCE - 1)
    battle.turn.limit(order, not hostile, f"the hostile {hostile} is closer than {CLEARANCE} squares to {location}")
    if recharged and (posts := vessel.posts_to_recharge):
        made = f"{RECHARGE_POSTS} valid posts between jump points, and {posts} of them had yet to be made"
        battle.turn.limit(order, False, f"its jump engine needs {made}")


def _open(battle: Battle, vessel: Ship, location: Location, kind: str) -> None:
    side = battle.side(vessel)
    point = JumpPoint(system=location.system, square=location.square, kind=kind, side=side, opened=battle.now)
    battle.points[location, kind, side] = point
    battle.post.opened_points.add(vessel.name)
    with battle.changing(vessel):
        vessel.posts_to_recharge = RECHARGE_POSTS


def recharge(battle: Battle) -> None:
    """A valid post has ended."""
    for vessel in list(battle.recharging[battle.post.player]):
        if vessel.posts_to_recharge and vessel.name not in battle.post.opened_points:
            with battle.changing(vessel):
                vessel.posts_to_recharge = vessel.posts_to_recharge - 1 or None


def _within_range(battle: Battle, order: Order, vessel: Ship, *, public: str | None = None) -> None:
    if vessel.is_group and order.target:
        lines = travel.sector_lines(battle.systems, vessel.system, order.target)
        reason = f"{order.target} is {lines} sector lines away, and undocked fighters cross {FIGHTER_LINES} at most"
        battle.turn.limit(order, lines <= FIGHTER_LINES, reason, public=public)


def _depart(battle: Battle, order: Order, vessel: Ship, news: str) -> None:
    fighters.leave_square(battle, vessel)
    with battle.changing(vessel):
        vessel.status, vessel.square, vessel.departed = "Hyperspace", None, battle.now
        vessel.destination, vessel.announced = order.target, bool(order.target)
    if vessel.destination:
        course = f"It is bound for {vessel.destination}: {_trip(battle, order, vessel)}"
    else:
        course = f"Its destination is due by {battle.settings.when(battle.now + travel.DESTINATION_DUE)}"
    aboard = _aboard(battle, vessel)
    battle.turn.tell_sentence(
        vessel.name, order.action, f"{vessel.name} {news}{_carrying(aboard)}. {course}.", others=aboard
    )


def _aboard(battle: Battle, carrier: Ship) -> list[str]:
    return sorted((group.name for group in battle.hangars[carrier.name]), key=by_name)


def _carrying(aboard: list[str]) -> str:
    return f", with {listed(aboard)} aboard" if aboard else ""


def _trip(battle: Battle, order: Order, vessel: Ship) -> str:
    """The arithmetic of the trip. The GM is warned of one that cannot end in time."""
    lines = travel.sector_lines(battle.systems, vessel.system, vessel.destination)
    least, earliest = travel.least_time(lines), travel.earliest_exit(battle.systems, vessel)
    if least > travel.LONGEST_TRIP:
        text = f"{vessel.name} needs {travel.duration(least)} to reach {vessel.destination}, and will be lost first."
        battle.turn.findings.warn(order.cell("Target"), text)
    arithmetic = f"8 + 8 x {plural(lines, 'sector line')} = {travel.duration(least)}"
    return f"{arithmetic}, so it may exit from {battle.settings.when(earliest)}" if earliest else arithmetic


def destination(battle: Battle, order: Order) -> None:
    """An email. Posts say nothing of it, whether it is legal, void or overridden."""
    try:
        vessel = battle.vessel(order.unit, "Hyperspace")
        reason = f"{vessel.name} is already bound for {vessel.destination}, and that cannot be changed"
        battle.turn.limit(order, not vessel.destination, reason, public="")
        _within_range(battle, order, vessel, public="")
    except Forbidden as forbidden:
        raise Forbidden(forbidden.reason, public="") from None
    with battle.changing(vessel):
        vessel.destination, vessel.announced = order.target, False
    secret = f"{vessel.name} is secretly bound for {vessel.destination}: {_trip(battle, order, vessel)}."
    battle.turn.tell_sentence(vessel.name, "Destination", "", secret=secret)


def discreet(battle: Battle, order: Order, reason: Detail, public: Detail) -> Forbidden:
    """Even the square of a void Exit could give a secret destination away."""
    vessel = battle.units.get(fold(order.unit))
    is_open = not isinstance(vessel, Ship) or vessel.announced or vessel.status in ("Active", "Docked")
    return Forbidden(reason, public=public if order.action == "Exit" and not is_open else None)


def exit_(battle: Battle, order: Order) -> None:
    try:
        vessel = battle.vessel(order.unit, "Hyperspace")
    except Forbidden as forbidden:
        raise discreet(battle, order, forbidden.reason, forbidden.reason) from None
    arrival = Location(vessel.destination, read_position(order.target))
    try:
        way = _way_out(battle, order, vessel, arrival)
    except Forbidden as forbidden:
        raise discreet(battle, order, forbidden.reason, _PRIVATE) from None
    trip = f" from {vessel.system}"
    if vessel.departed and vessel.departed < battle.now:
        trip = f", {travel.duration(battle.now - vessel.departed)} after it left {vessel.system}"
    with battle.changing(vessel):
        vessel.status, vessel.facing = "Active", order.with_ or "N"
        vessel.system, vessel.square = arrival
        vessel.destination, vessel.announced, vessel.departed = "", False, None
    battle.post.halted[vessel.name] = "left hyperspace"
    aboard, facing = _aboard(battle, vessel), "" if vessel.is_group else f" facing {vessel.facing}"
    text = f"{vessel.name} exits hyperspace by {way} at {arrival}{facing}{trip}{_carrying(aboard)}."
    battle.turn.tell_sentence(vessel.name, "Exit", text, others=aboard)


def _way_out(battle: Battle, order: Order, vessel: Ship, arrival: Location) -> str:
    """A gate, else a friend's point, else a point of its own, which this opens."""
    require(vessel.destination, f"{vessel.name} has no destination yet")
    if earliest := travel.earliest_exit(battle.systems, vessel):
        least = travel.duration(travel.least_time(travel.sector_lines(battle.systems, vessel.system, arrival.system)))
        reason = f"the trip to {arrival.system} takes {least}, until {battle.settings.when(earliest)}"
        battle.turn.limit(order, battle.now >= earliest, reason)
    battle.require_on_map(arrival.square)
    blocker = battle.space.blocker(vessel, *arrival)
    require(not blocker, f"the hostile {blocker} is at {arrival}")
    if _is_gate(battle, arrival):
        return "the gate"
    point = _friendly_point(battle, vessel, arrival, "Exit")
    if point and (battle.now <= point.closes or not vessel.jump_engine):
        battle.turn.limit(order, battle.now <= point.closes, _closed(battle, point))
        return "a friend's jump point"
    require(vessel.jump_engine, f"it has no jump engine, no friend's point is open, and {_no_gate(battle, arrival)}")
    _may_open(battle, order, vessel, arrival, recharged=battle.settings.exit_needs_recharged_engines)
    _open(battle, vessel, arrival, "Exit")
    return "its own jump point"
