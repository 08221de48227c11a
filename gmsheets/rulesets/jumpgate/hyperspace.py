"""Into hyperspace, and the choice of a destination. One that came by email stays secret until the ship exits."""

from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden, require
from gmsheets.core.wording import plain_words
from gmsheets.rulesets.jumpgate import formation, points, say, travel
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.lists import carrying
from gmsheets.rulesets.jumpgate.secrecy import NOTHING
from gmsheets.rulesets.jumpgate.tables import HIDDEN_ENTRY, Ship, Status

FIGHTER_LINES = 1


def gate(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, Status.ACTIVE)
    require(points.is_gate(battle, vessel.location), points.no_gate(battle, vessel.location))
    _require_within_range(battle, order, vessel)
    _depart(battle, order, vessel, say.ENTERS_BY_GATE)


def jump_point(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, Status.ACTIVE)
    require(vessel.jump_engine, say.HAS_NO_JUMP_ENGINE(unit=vessel.name))
    points.require_clear_space(battle, order, vessel, vessel.location)
    points.require_recharged(battle, order, vessel)
    _require_within_range(battle, order, vessel)
    points.open_point(battle, vessel, vessel.location, HIDDEN_ENTRY if vessel.hidden else "Entry")
    _depart(battle, order, vessel, say.OPENS_POINT)


def follow(battle: Battle, order: Order) -> None:
    vessel = battle.vessel(order.unit, Status.ACTIVE)
    point = points.entry_point(battle, vessel)
    if not point:
        raise Forbidden(say.NO_ENTRY_POINT(location=vessel.location))
    points.require_still_open(battle, order, point)
    _require_within_range(battle, order, vessel)
    if point.kind == HIDDEN_ENTRY and not vessel.hidden:
        points.give_away(battle, point)
    _depart(battle, order, vessel, say.FOLLOWS)


def destination(battle: Battle, order: Order) -> None:
    """An email. Posts say nothing of it, whether it is legal, void or overridden."""
    try:
        vessel = battle.vessel(order.unit, Status.HYPERSPACE)
    except Forbidden as forbidden:
        raise Forbidden(forbidden.reason, public=NOTHING) from None
    already_bound = say.ALREADY_BOUND(unit=vessel.name, destination=vessel.destination)
    battle.turn.limit(order, not vessel.destination, already_bound, public=NOTHING)
    _require_within_range(battle, order, vessel, public=NOTHING)
    with battle.changing(vessel):
        vessel.destination = order.target
        vessel.announced = False
    event = battle.turn.tell(
        say.IS_SECRETLY_BOUND,
        vessel.name,
        destination=vessel.destination,
        working=_time_trip(battle, order, vessel),
        outcome=_earliest_exit(battle, vessel),
    )
    battle.turn.keep_secret(event)


def _require_within_range(battle: Battle, order: Order, vessel: Ship, *, public: Detail = None) -> None:
    if vessel.is_group and order.target:
        lines = travel.sector_lines(battle.systems, vessel.system, order.target)
        too_far = say.TOO_FAR_FOR_FIGHTERS(system=order.target, lines=lines, most=FIGHTER_LINES)
        battle.turn.limit(order, lines <= FIGHTER_LINES, too_far, public=public)


def _depart(battle: Battle, order: Order, vessel: Ship, departure: say.Departure) -> None:
    location = vessel.location
    formation.leave_square(battle, vessel)
    with battle.changing(vessel):
        vessel.status = Status.HYPERSPACE
        vessel.square = None
        vessel.departed = battle.now
        vessel.destination = order.target
        vessel.announced = bool(order.target)
    aboard = battle.seen_aboard(vessel)
    if vessel.announced:
        battle.turn.tell(
            departure.announced,
            vessel.name,
            others=aboard,
            location=location,
            carrying=carrying(aboard),
            destination=vessel.destination,
            working=_time_trip(battle, order, vessel),
            outcome=_earliest_exit(battle, vessel),
        )
    else:
        battle.turn.tell(
            departure.unannounced,
            vessel.name,
            others=aboard,
            location=location,
            carrying=carrying(aboard),
            due=battle.settings.when(battle.now + travel.DESTINATION_DUE),
        )


def _time_trip(battle: Battle, order: Order, vessel: Ship) -> Fact:
    """The arithmetic of the trip. The GM is warned of one that cannot end in time."""
    lines = travel.sector_lines(battle.systems, vessel.system, vessel.destination)
    least = travel.least_time(lines)
    if least > travel.LONGEST_TRIP:
        needed = plain_words(travel.duration(least))
        text = f"{vessel.name} needs {needed} to reach {vessel.destination}, and will be lost first."
        battle.turn.findings.warn(order.cell("Target"), text)
    return say.LEAST_TIME(lines=lines, least=travel.duration(least))


def _earliest_exit(battle: Battle, vessel: Ship) -> Fact | None:
    earliest = travel.earliest_exit(battle.systems, vessel)
    return say.MAY_EXIT_FROM(time=battle.settings.when(earliest)) if earliest else None
