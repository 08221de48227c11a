"""Movement in normal space."""

from typing import NamedTuple

from gmsheets.core.facts import Fact
from gmsheets.core.grid import Position, read_position
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.post_so_far import Flight, FlightPlan, Halt
from gmsheets.rulesets.jumpgate.squares import FACINGS, ahead, bearing, steps, turns
from gmsheets.rulesets.jumpgate.tables import IN_PLAY, GroundForce, Ship, Status


class Manoeuvre(NamedTuple):
    squares: int
    turns: int


MANOEUVRES = {
    "Light": (Manoeuvre(squares=2, turns=1), Manoeuvre(squares=1, turns=2)),
    "Heavy": (Manoeuvre(squares=1, turns=1),),
}
FIGHTER_STEPS = 3

Routes = dict[Position, tuple[Position, ...]]


def hold(battle: Battle, order: Order) -> None:
    unit = battle.find(order.unit)
    if unit and unit.status in IN_PLAY:
        battle.turn.tell(say.HOLDS, unit.name)


def move(battle: Battle, order: Order) -> None:
    unit = battle.unit(order.unit, Status.ACTIVE)
    if halt := battle.post.halted.get(unit.name):
        is_halted = say.HAS_HALTED_CRAFT if halt.inherited else say.IS_HALTED
        battle.turn.limit(order, False, is_halted(unit=unit.name, deed=halt.deed))
    end = read_position(order.target) if order.target else unit.square
    if isinstance(unit, GroundForce):
        _march(battle, unit, end)
    elif unit.is_group:
        _fly(battle, order, unit, end or unit.location.square)
    else:
        _sail(battle, order, unit, end or unit.location.square)
    battle.post.halted[unit.name] = Halt(say.HAS_MOVED())


def _obstacle(battle: Battle, vessel: Ship, end: Position) -> Fact | None:
    """Why the vessel cannot be on that square at all, even if the GM allows the move."""
    if not battle.settings.map_size.holds(end):
        return say.OFF_THE_MAP(square=end, size=battle.settings.map_size)
    if end != vessel.square and (blocker := battle.space.blocker(vessel, vessel.system, end)):
        return say.HOSTILE_ON_SQUARE(hostile=blocker, square=end)
    return None


def _march(battle: Battle, force: GroundForce, end: Position | None) -> None:
    if end:
        battle.require_on_map(end)
    if end == force.square:
        battle.turn.tell(say.FORCE_STAYS, force.name)
        return
    path = tuple(str(square) for square in (force.square, end) if square)
    with battle.changing(force):
        force.square = end
    battle.turn.tell(say.MARCHES, force.name, outcome=say.ROUTE(squares=path), path=path)


def _sail(battle: Battle, order: Order, ship: Ship, end: Position) -> None:
    start = ship.location.square
    faced = ship.facing
    course = _course(ship, end)
    facing = order.with_ or course
    if obstacle := _obstacle(battle, ship, end):
        raise Forbidden(_with_choices(battle, ship, obstacle))
    if fault := _fault(battle, ship, end, facing):
        battle.turn.limit(order, False, fault if order.override else _with_choices(battle, ship, fault))
    made = _manoeuvre(ship, course, steps(start, end), facing)
    with battle.changing(ship):
        ship.square = end
        ship.facing = facing
    if end != start:
        battle.turn.tell(
            say.SAILS,
            ship.name,
            outcome=say.COURSE(start=start, faced=faced, end=end, facing=facing),
            working=say.SQUARES_AND_TURNS(squares=made.squares, turns=made.turns),
            path=(str(start), str(end)),
        )
    elif facing != faced:
        battle.turn.tell(say.TURNS, ship.name, square=end, outcome=CHANGE(what="facing", before=faced, after=facing))
    else:
        battle.turn.tell(say.SHIP_STAYS, ship.name, square=end, facing=facing)


def _course(ship: Ship, end: Position) -> str:
    return ship.facing if end == ship.square else bearing(ship.location.square, end)


def _manoeuvre(ship: Ship, course: str, run: int, facing: str) -> Manoeuvre:
    """What it takes to turn onto the course, make the run, and turn to the final facing."""
    return Manoeuvre(run, turns(ship.facing, course) + turns(course, facing))


def _can_make(ship: Ship, needed: Manoeuvre) -> bool:
    return any(needed.squares <= most.squares and needed.turns <= most.turns for most in MANOEUVRES[ship.class_])


def _fault(battle: Battle, ship: Ship, end: Position, facing: str) -> Fact | None:
    """Why no manoeuvre brings the ship to that square and facing, or None if one does."""
    start = ship.location.square
    course = _course(ship, end)
    run = steps(start, end)
    if ahead(start, course, run) != end:
        return say.NOT_IN_LINE(start=start, end=end)
    needed = _manoeuvre(ship, course, run, facing)
    if not _can_make(ship, needed):
        allowed = [_described(most) for most in MANOEUVRES[ship.class_]]
        return say.BEYOND_ITS_CLASS(needed=_described(needed), ship_class=ship.class_, allowed=allowed)
    for step in range(1, run):
        square = ahead(start, course, step)
        if blocker := battle.space.blocker(ship, ship.system, square):
            return say.HOSTILE_IN_THE_WAY(hostile=blocker, square=square)
    return None


def _described(manoeuvre: Manoeuvre) -> Fact:
    return say.MANOEUVRE(squares=manoeuvre.squares, turns=manoeuvre.turns)


def _with_choices(battle: Battle, ship: Ship, fault: Fact) -> Fact:
    """Adds each square that the ship can reach, with the facings that it can have there."""
    start = ship.location.square
    choices = [say.CHOICE(square=start, facings=_final_facings(ship, ship.facing, 0))]
    longest_run = max(most.squares for most in MANOEUVRES[ship.class_])
    for course in FACINGS:
        for run in range(1, longest_run + 1):
            square = ahead(start, course, run)
            facings = _final_facings(ship, course, run)
            if not facings or _obstacle(battle, ship, square):
                break
            choices.append(say.CHOICE(square=square, facings=facings))
    *others, last = choices
    return say.WITH_CHOICES(fault=fault, start=start, facing=ship.facing, choices=[others, last])


def _final_facings(ship: Ship, course: str, run: int) -> list[str]:
    return [facing for facing in FACINGS if _can_make(ship, _manoeuvre(ship, course, run, facing))]


def _fly(battle: Battle, order: Order, group: Ship, end: Position) -> None:
    start = group.location
    routes = _routes(battle, group)
    if end not in routes:
        _forbid_out_of_reach(battle, order, group, end, routes)
    plan = FlightPlan(battle.post.row, end)
    if too_few := battle.post.scattered.get(plan):
        battle.turn.limit(order, False, too_few)
    with battle.changing(group):
        group.square = end
        group.facing = order.with_ or group.facing
    if end == start.square:
        battle.turn.tell(say.GROUP_STAYS, group.name, square=end)
        return
    flight = Flight(plan, start, group.location, group.craft, bool(group.hidden))
    battle.post.flights.setdefault(flight.end, []).append(flight)
    path = routes.get(end, (start.square, end))
    length = len(path) - 1 if end in routes else steps(start.square, end)
    battle.turn.tell(
        say.FLIES,
        group.name,
        outcome=say.ROUTE(squares=[start.square, end]),
        working=say.STEPS(steps=length),
        path=tuple(map(str, path)),
    )


def _forbid_out_of_reach(battle: Battle, order: Order, group: Ship, end: Position, routes: Routes) -> None:
    """The GM's Override waives the distance, but no obstacle."""
    nearest = min(routes, key=lambda square: (steps(square, end), len(routes[square]), square))
    if obstacle := _obstacle(battle, group, end):
        raise Forbidden(say.WITH_NEAREST(fault=obstacle, square=nearest))
    gap = steps(group.location.square, end)
    if gap > FIGHTER_STEPS:
        fault = say.TOO_FAR_TO_FLY(end=end, gap=gap, most=FIGHTER_STEPS)
    else:
        fault = say.WAYS_ARE_BARRED(end=end, most=FIGHTER_STEPS)
    battle.turn.limit(order, False, fault if order.override else say.WITH_NEAREST(fault=fault, square=nearest))


def _routes(battle: Battle, group: Ship) -> Routes:
    """A shortest route to each square that the group can reach."""
    start = group.location.square
    routes: Routes = {start: (start,)}
    frontier = [start]
    for _ in range(FIGHTER_STEPS):
        came_from = {ahead(square, course): square for square in frontier for course in FACINGS}
        frontier = [square for square in came_from if square not in routes and not _obstacle(battle, group, square)]
        for square in frontier:
            routes[square] = (*routes[came_from[square]], square)
    return routes
