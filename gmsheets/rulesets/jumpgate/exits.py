"""Out of hyperspace."""

from gmsheets.core.facts import Fact
from gmsheets.core.grid import read_position
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden, require
from gmsheets.rulesets.jumpgate import points, say, travel
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.lists import carrying
from gmsheets.rulesets.jumpgate.post_so_far import Halt
from gmsheets.rulesets.jumpgate.secrecy import discreet
from gmsheets.rulesets.jumpgate.tables import Location, Ship, Status


def exit_(battle: Battle, order: Order) -> None:
    try:
        vessel = battle.vessel(order.unit, Status.HYPERSPACE)
    except Forbidden as forbidden:
        raise discreet(battle, order, forbidden.reason, public=forbidden.reason) from None
    arrival = Location(vessel.destination, read_position(order.target))
    try:
        _require_trip_over(battle, order, vessel)
        _require_room(battle, vessel, arrival)
        way = _way_out(battle, order, vessel, arrival)
    except Forbidden as forbidden:
        raise discreet(battle, order, forbidden.reason, public=say.IN_PRIVATE()) from None
    battle.reveal(vessel)
    _arrive(battle, vessel, arrival, order.with_ or "N", way)


def _require_trip_over(battle: Battle, order: Order, vessel: Ship) -> None:
    require(vessel.destination, say.HAS_NO_DESTINATION(unit=vessel.name))
    if earliest := travel.earliest_exit(battle.systems, vessel):
        lines = travel.sector_lines(battle.systems, vessel.system, vessel.destination)
        least = travel.duration(travel.least_time(lines))
        too_soon = say.TRIP_IS_NOT_OVER(system=vessel.destination, least=least, time=battle.settings.when(earliest))
        battle.turn.limit(order, battle.now >= earliest, too_soon)


def _require_room(battle: Battle, vessel: Ship, arrival: Location) -> None:
    battle.require_on_map(arrival.square)
    blocker = battle.space.blocker(vessel, arrival.system, arrival.square)
    require(not blocker, say.HOSTILE_AT_ARRIVAL(hostile=blocker, location=arrival))


def _way_out(battle: Battle, order: Order, vessel: Ship, arrival: Location) -> Fact:
    """A gate, else a friend's point, else a point of its own, which this opens."""
    if points.is_gate(battle, arrival):
        return say.THE_GATE()
    point = points.friendly_point(battle, vessel, arrival, "Exit")
    if point and (battle.now <= point.closes or not vessel.jump_engine):
        points.require_still_open(battle, order, point)
        return say.FRIENDS_POINT()
    require(vessel.jump_engine, say.NO_WAY_OUT(no_gate=points.no_gate(battle, arrival)))
    points.require_clear_space(battle, order, vessel, arrival)
    if battle.settings.exit_needs_recharged_engines:
        points.require_recharged(battle, order, vessel)
    points.open_point(battle, vessel, arrival, "Exit")
    return say.OWN_POINT()


def _arrive(battle: Battle, vessel: Ship, arrival: Location, facing: str, way: Fact) -> None:
    if vessel.departed and vessel.departed < battle.now:
        trip = say.AFTER_LEAVING(duration=travel.duration(battle.now - vessel.departed), system=vessel.system)
    else:
        trip = say.FROM_SYSTEM(system=vessel.system)
    with battle.changing(vessel):
        vessel.status = Status.ACTIVE
        vessel.system = arrival.system
        vessel.square = arrival.square
        vessel.facing = facing
        vessel.destination = ""
        vessel.announced = False
        vessel.departed = None
    battle.post.halted[vessel.name] = Halt(say.LEFT_HYPERSPACE())
    aboard = battle.seen_aboard(vessel)
    battle.turn.tell(
        say.EXITS,
        vessel.name,
        others=aboard,
        way=way,
        location=arrival,
        facing=None if vessel.is_group else say.FACING(facing=facing),
        trip=trip,
        carrying=carrying(aboard),
    )
