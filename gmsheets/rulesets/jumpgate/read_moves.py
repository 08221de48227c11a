"""Reads a move. A player may tell it in several clauses, which make one order."""

from dataclasses import replace

from gmsheets.core.clause import Clause, fit, required
from gmsheets.core.grid import Position, read_position
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.jumpgate.read_course import Course, Helm
from gmsheets.rulesets.jumpgate.read_units import DEPARTURES, gates_near, is_in_hyperspace, square_of, unit_named
from gmsheets.rulesets.jumpgate.squares import FACINGS, bearing
from gmsheets.rulesets.jumpgate.tables import Ship, Status, Unit

_NOWHERE = "It does not say where to."
_FACING = r"(?:fac(?:es?|ing)|turn\w* towards?)(?: towards?)?"
_FACING_AS_BEFORE = (
    r"(?:facing|heading) (?:is |stays |remains )?(?:unchanged|as before)|unchanged (?:facing|heading)"
    r"|(?:keep|maintain|retain)\w* (?:\w+ ){0,2}(?:facing|heading)(?=\W*$|,)"
    r"|(?:no|without) chang\w+ (?:\w+ )?(?:facing|heading)"
)


def turn(clause: Clause) -> list[Draft]:
    return [_steer(clause, is_turning=True)]


def turn_about(clause: Clause) -> list[Draft]:
    return turn(replace(clause, verb="turn around"))


def set_course(clause: Clause) -> list[Draft]:
    """'Course south.'"""
    fit(clause.find(Part.TERM, *FACINGS))
    return turn(clause)


def move(clause: Clause) -> list[Draft]:
    return [_steer(_for_those_left(clause), is_turning=_corrects_a_facing(clause))]


def _corrects_a_facing(clause: Clause) -> bool:
    """As a bare 'west' does, in an edit."""
    has_faced = any(each.unit == clause.unit and each.with_ in FACINGS for each in clause.amended)
    return has_faced and not clause.verb and not clause.find(Part.PLACE) and not clause.find(Part.NUMBER)


def _for_those_left(clause: Clause) -> Clause:
    """After a split, 'the remaining twelve' are the old group."""
    parents = [each.unit for each in clause.earlier if each.action == "Split" and each.target == clause.unit]
    is_rest = any(each.is_rest for each in clause.find(Part.NUMBER))
    return replace(clause, unit=parents[-1], is_sequel=False) if parents and is_rest else clause


def stay(clause: Clause) -> list[Draft]:
    """'Holds at E8, facing north' may be a turn."""
    places = [each for each in clause.places() if each.link != "near"]
    square = square_of(clause)
    facings = [each for each in clause.find(Part.TERM, *FACINGS) if not each.is_aside or not _gives_its_square(clause)]
    if facings and clause.status == Status.ACTIVE:
        draft = _steer(clause, is_turning=True)
    elif places and square and places[-1].value != str(square):
        clause.taken.update(places)
        draft = clause.order("Move", places[-1].value)
    else:
        draft = clause.hold("Move")
    if draft.target and not clause.verb.startswith(("sit", "park", "dig")):  # one may go to a square to do those
        clause.ask(f"{clause.unit} is told to hold on a square where it is not. Does it move there?")
    return [draft]


def _gives_its_square(clause: Clause) -> bool:
    """As in 'Hermes (C9, facing north)'."""
    return any(each.about for each in clause.find(Part.PLACE))


def _steer(clause: Clause, *, is_turning: bool) -> Draft:
    unit = required(unit_named(clause))
    named = clause.destinations()
    clause.taken.update(filter(_is_own_square, named))
    places = [each for each in named if not _is_own_square(each)]
    _require_a_move(clause, places, is_turning=is_turning)
    earlier = _earlier_move(clause, places)
    course = _course_so_far(unit, earlier)
    helm = Helm(clause, course, places)
    helm.steer(is_turning=is_turning, has_moved=bool(earlier and earlier.target))
    _doubt_part_of_group(clause, unit)
    _steer_by_landmark(clause, unit, helm, places)
    fit(places or course.square != helm.start or course.has_turned, _NOWHERE)
    helm.doubt_ways()
    _keep_facing(clause, unit, course)
    if places and clause.says(r"accompan\w+|escort\w*"):
        clause.take_units(clause.is_friend)
    if not helm.stated_facing:
        _doubt_turn(clause, course)
    if course.has_run and not earlier:
        _doubt_corrected_run(clause, course)
    if merged := clause.last("Merge"):
        if merged.target in clause.actors:  # merges into Alpha, and they fly to C5
            return clause.no_order()
        clause.ask(f"{clause.unit} has merged into {merged.target} by then. Which group moves, and when?")
    draft = _order(clause, unit, course, earlier)
    if draft.action == "Move" and not draft.target and not places:
        draft.target = _corrected_square(clause)
    return draft


def _is_own_square(place: Mention) -> bool:
    """As in 'turns east, same square'."""
    return place.text.lower().startswith("same") and place.joint == "comma" and not place.link


def _require_a_move(clause: Clause, places: list[Mention], *, is_turning: bool) -> None:
    """The unit must be on a map, and be told where to go or to turn."""
    fit(not is_in_hyperspace(clause) or clause.last("Exit"))
    fit(places or not clause.last(*DEPARTURES) or clause.last("Exit") or clause.find(Part.TERM, *FACINGS))
    fit(clause.verb or not any(each.link in ("in", "near") for each in places))
    fit(places or _tells_the_way(clause) or (is_turning and clause.verb), _NOWHERE)


def _steer_by_landmark(clause: Clause, unit: Unit, helm: Helm, places: list[Mention]) -> None:
    """For a turn to face something, or a move to the gate."""
    course = helm.course
    if facing := _facing_toward(clause, unit, course.square):
        course.turn(facing)
    elif _is_for_gate(clause) and not places and not course.has_run:
        gates = required(gates_near(clause, unit.system, helm.start), f"{unit.system} has no gate.")
        course.go(gates[0])


def _keep_facing(clause: Clause, unit: Unit, course: Course) -> None:
    """For 'to C5, facing unchanged'. With no facing in its row, a ship would face the way that it went."""
    has_swung = course.is_ship and not course.has_turned and course.facing != _facing(unit)
    if has_swung and clause.says(_FACING_AS_BEFORE):
        course.turn(_facing(unit))


def _doubt_turn(clause: Clause, course: Course) -> None:
    """As in 'moves to C5 and faces the planet'."""
    faces = any(each.text.lower() in ("face", "faces") for each in clause.find(Part.TERM, "facing"))
    turns = clause.says(r"(?:and|then) turns(?=\W*$)")
    if course.is_ship and (faces or turns) and not course.has_turned:
        clause.ask(f"Which way does {clause.unit} face? Type it in With.")


def _doubt_corrected_run(clause: Clause, course: Course) -> None:
    """After 'turn right, forward 2', a bare 'make that forward 1' may or may not keep the turn."""
    start = square_of(clause)
    moves = [each for each in clause.amended if each.unit == clause.unit and each.action == "Move"]
    if not moves or not start or not course.is_ship or clause.find(Part.TERM, "left", "right", "about", *FACINGS):
        return
    old = moves[-1]
    went_straight = not old.with_ and bearing(start, read_position(old.target)) == course.facing
    if not went_straight:
        clause.ask(f"Does {clause.unit} still turn as in the order that this corrects? Check Target and With.")


def _tells_the_way(clause: Clause) -> bool:
    """By a direction, or by a count of squares."""
    is_counted = clause.says("squares?|sq|spaces?|steps") or clause.verb.startswith(("move", "adv", "go"))
    return is_counted or bool(clause.find(Part.TERM))


def _earlier_move(clause: Clause, places: list[Mention]) -> Draft | None:
    """The order that this clause adds to. A square on another line is a second move, which contradicts the first."""
    earlier = clause.last("Move", "Exit")
    if not earlier or not places:
        return earlier
    if earlier.target and not clause.is_sequel:
        return None
    if clause.last(*DEPARTURES):
        clause.ask(f"{clause.unit} has entered hyperspace by then. On which square does it do so?")
    return earlier


def _facing(unit: Unit) -> str:
    return unit.facing if isinstance(unit, Ship) else ""


def _course_so_far(unit: Unit, earlier: Draft | None) -> Course:
    course = Course(unit.square, _facing(unit), is_ship=isinstance(unit, Ship) and not unit.is_group)
    if earlier and earlier.target:
        course.go(read_position(earlier.target))
    if earlier and earlier.with_:
        course.turn(earlier.with_)
    return course


def _doubt_part_of_group(clause: Clause, unit: Unit) -> None:
    """'Move 6 of the Hornets to H8', where there are ten."""
    if not isinstance(unit, Ship) or not unit.is_group or any(each.action == "Split" for each in clause.earlier):
        return
    for number in clause.find(Part.NUMBER):
        if int(number.value) < unit.craft and clause.says(rf"{number.text} (?:of (?!\d)\w+|fighters|craft)"):
            clause.ask(f"{unit.name} has {unit.craft} craft. Do all of them move? If not, add a Split row first.")


def _facing_toward(clause: Clause, unit: Unit, square: Position | None) -> str:
    """For 'turns to face the gate' or '...the Gorgon'. Blank if the clause says nothing of the kind."""
    things = [*clause.find(Part.UNIT), *clause.find(Part.TERM, "gate")]
    faced = next((each for each in things if clause.says_before(each, _FACING)), None)
    if not faced or not square or clause.find(Part.TERM, *FACINGS):
        return ""
    clause.taken.add(faced)
    if faced.part is Part.UNIT:
        goal = required(square_of(clause, clause.choose(faced)))
    else:
        goal = required(gates_near(clause, unit.system, square), f"{unit.system} has no gate.")[0]
    if abs(goal.column - square.column) == abs(goal.row - square.row):
        clause.ask(f"No one facing points from {square} to {goal}. Which is meant? Type it in With.")
    return bearing(square, goal)


def _is_for_gate(clause: Clause) -> bool:
    """'Moves to the gate'."""
    gates = clause.take(Part.TERM, "gate")
    if any(each.is_jointed and each.link in ("", "through") for each in gates):  # to C8, gate
        clause.ask(f"Does {clause.unit} also go through the gate? If so, add a row for that.")
    is_goal = any(each.link in ("to", "at", "for") or (clause.verb and not each.link) for each in gates)
    return is_goal and not clause.last("Exit")


def _order(clause: Clause, unit: Unit, course: Course, earlier: Draft | None) -> Draft:
    square = _new_square(unit, course)
    facing = course.facing if course.has_turned and course.is_ship else ""
    faces_as_before = not facing or (facing == _facing(unit) and not earlier)
    if not square and faces_as_before:
        return clause.no_order()
    if not earlier or earlier.action == "Move":
        return Draft(clause.unit, "Move", square, facing, continues=earlier)
    if str(course.square) == earlier.target:  # exits at M3, and turns west
        return Draft(clause.unit, "Exit", earlier.target, facing, continues=earlier)
    return clause.order("Move", square, facing)


def _new_square(unit: Unit, course: Course) -> str:
    """Blank if the unit ends where it is."""
    return str(course.square) if course.square and course.square != unit.square else ""


def _corrected_square(clause: Clause) -> str:
    """'Face east instead' keeps the square of the move that it corrects."""
    return next((each.target for each in clause.amended if each.unit == clause.unit and each.action == "Move"), "")


def move_to_meet(clause: Clause, other: str) -> list[Draft]:
    """'Docks with the Endurance at D12' and 'flies over to her and docks' may have a move in them."""
    places = _take_meeting_places(clause)
    is_going = clause.says(r"there|meets?|fl(?:y|ies)|mov(?:es?|ing)|heads?|go(?:es)?|returns?")
    square = places[-1].value if places else str(square_of(clause, other) or "")
    if not (places or is_going) or square in ("", str(square_of(clause))) or clause.last("Move"):
        return []
    if not places and not clause.says("there"):
        clause.ask(f"{other} is on {square}. Does {clause.unit} move there first?")
    return [clause.order("Move", square)]


def _take_meeting_places(clause: Clause) -> list[Mention]:
    places = [each for each in clause.find(Part.PLACE) if each.link in ("at", "in", "to")]
    clause.taken.update(places)
    return places
