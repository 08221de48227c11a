"""Movement in normal space."""

from gmsheets.core.grid import Position, read_position
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden
from gmsheets.core.values import plural
from gmsheets.rulesets.jumpgate.battle import Battle, Flight
from gmsheets.rulesets.jumpgate.squares import FACINGS, ahead, bearing, steps, turns
from gmsheets.rulesets.jumpgate.tables import IN_PLAY, GroundForce, Ship

MANOEUVRES = {"Light": ((2, 1), (1, 2)), "Heavy": ((1, 1),)}  # the most squares, and the most turns with them
FIGHTER_STEPS = 3


def move(battle: Battle, order: Order) -> None:
    unit, halted = battle.unit(order.unit, "Active"), battle.post.halted
    battle.turn.limit(order, unit.name not in halted, f"{unit.name} {halted.get(unit.name)} in this post")
    end = read_position(order.target) if order.target else unit.square
    if isinstance(unit, GroundForce):
        _march(battle, unit, end)
    elif unit.is_group:
        _fly(battle, order, unit, end or unit.location.square)
    else:
        _sail(battle, order, unit, end or unit.location.square)
    halted[unit.name] = "has already moved"


def _march(battle: Battle, force: GroundForce, end: Position | None) -> None:
    if end:
        battle.require_on_map(end)
    path = tuple(str(square) for square in (force.square, end) if square) if end != force.square else ()
    with battle.changing(force):
        force.square = end
    text = f"{force.name} moves: {' -> '.join(path)}." if path else f"{force.name} stays where it is."
    battle.turn.tell_sentence(force.name, "Move", text, path=path)


def _sail(battle: Battle, order: Order, ship: Ship, end: Position) -> None:
    start, faced = ship.location.square, ship.facing
    course = faced if end == start else bearing(start, end)
    facing = order.with_ or course
    obstacle = _obstacle(battle, ship, end)
    if fault := obstacle or _fault(battle, ship, end, facing):
        reason = f"{fault}. From {start} facing {faced} it could have ended on {_choices(battle, ship)}"
        if obstacle:
            raise Forbidden(reason)
        battle.turn.limit(order, False, fault if order.override else reason)
    with battle.changing(ship):
        ship.square, ship.facing = end, facing
    if end == start:
        news = f"stays on {end}, facing {facing}" if facing == faced else f"turns on {end}: facing {faced} -> {facing}"
        battle.turn.tell_sentence(ship.name, "Move", f"{ship.name} {news}.")
    else:
        cost = f"{plural(steps(start, end), 'square')}, {plural(turns(faced, course) + turns(course, facing), 'turn')}"
        text = f"{ship.name} moves: {start} facing {faced} -> {end} facing {facing} ({cost})."
        battle.turn.tell_sentence(ship.name, "Move", text, path=(str(start), str(end)))


def _obstacle(battle: Battle, vessel: Ship, end: Position) -> str:
    """Why the vessel cannot be on that square at all, even if the GM allows the move."""
    if not battle.settings.map_size.holds(end):
        return f"{end} is off the {battle.settings.map_size} map"
    blocker = end != vessel.square and battle.space.blocker(vessel, vessel.system, end)
    return f"the hostile {blocker} is on {end}" if blocker else ""


def _fault(battle: Battle, ship: Ship, end: Position, facing: str) -> str:
    """Why no manoeuvre brings the ship to that square and facing; blank if one does."""
    start = ship.location.square
    course, run = ship.facing if end == start else bearing(start, end), steps(start, end)
    if ahead(start, course, run) != end:
        return f"a ship moves in one straight run, and {end} is not in line with {start}"
    turning = turns(ship.facing, course) + turns(course, facing)
    if not _can_make(ship, run, turning):
        allowed = ", or ".join(_manoeuvre(*each) for each in MANOEUVRES[ship.class_])
        return f"that takes {_manoeuvre(run, turning)}, and a {ship.class_} ship has {allowed}"
    for square in (ahead(start, course, step) for step in range(1, run)):
        if blocker := battle.space.blocker(ship, ship.system, square):
            return f"the hostile {blocker} is in the way, on {square}"
    return ""


def _can_make(ship: Ship, run: int, turning: int) -> bool:
    return any(run <= squares and turning <= most for squares, most in MANOEUVRES[ship.class_])


def _manoeuvre(squares: int, turning: int) -> str:
    return f"{plural(squares, 'square')} and {plural(turning, 'turn')}"


def _choices(battle: Battle, ship: Ship) -> str:
    """Each square that the ship can reach, with the facings that it can have there."""

    def facings(course: str, run: int) -> str:
        turned = turns(ship.facing, course)
        return "/".join(facing for facing in FACINGS if _can_make(ship, run, turned + turns(course, facing)))

    start = ship.location.square
    choices = [f"{start} facing {facings(ship.facing, 0)}"]
    for course in FACINGS:
        run = 1
        while (possible := facings(course, run)) and not _obstacle(battle, ship, ahead(start, course, run)):
            choices.append(f"{ahead(start, course, run)} facing {possible}")
            run += 1
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def _fly(battle: Battle, order: Order, group: Ship, end: Position) -> None:
    start, routes = group.location, _routes(battle, group)
    if end not in routes:
        nearest = min(routes, key=lambda square: (steps(square, end), len(routes[square]), square))
        advice = f"The nearest square that it could have reached is {nearest}"
        if obstacle := _obstacle(battle, group, end):
            raise Forbidden(f"{obstacle}. {advice}")
        gap = steps(start.square, end)
        fault = f"{end} is {gap} steps away" if gap > FIGHTER_STEPS else f"hostile ships bar the short ways to {end}"
        fault += f", and fighters move {FIGHTER_STEPS} steps at most"
        battle.turn.limit(order, False, fault if order.override else f"{fault}. {advice}")
    battle.turn.limit(order, order not in battle.post.scattered, battle.post.scattered.get(order, ""))
    with battle.changing(group):
        group.square, group.facing = end, order.with_ or group.facing
    if end == start.square:
        battle.turn.tell_sentence(group.name, "Move", f"{group.name} stays on {end}.")
        return
    battle.post.flights.setdefault(group.location, []).append(Flight(order, start, group.location, group.craft))
    path = routes.get(end, (start.square, end))
    length = len(path) - 1 if end in routes else steps(start.square, end)
    text = f"{group.name} flies: {start.square} -> {end} ({plural(length, 'step')})."
    battle.turn.tell_sentence(group.name, "Move", text, path=tuple(map(str, path)))


def _routes(battle: Battle, group: Ship) -> dict[Position, tuple[Position, ...]]:
    """A shortest route to each square that the group can reach."""
    start = group.location
    routes: dict[Position, tuple[Position, ...]] = {start.square: (start.square,)}
    frontier = [start.square]
    for _ in range(FIGHTER_STEPS):
        onward = {ahead(square, course): square for square in frontier for course in FACINGS}
        frontier = [square for square in onward if square not in routes and not _obstacle(battle, group, square)]
        routes |= {square: (*routes[onward[square]], square) for square in frontier}
    return routes


def hold(battle: Battle, order: Order) -> None:
    unit = battle.units.get(fold(order.unit))
    if unit and unit.status in IN_PLAY:
        battle.turn.tell_sentence(unit.name, "Hold", f"{unit.name} holds.")
