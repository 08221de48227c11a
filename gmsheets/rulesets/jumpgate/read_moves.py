"""Reads a move, which a player may tell in several steps: 'forward 2, turn right'."""

from dataclasses import dataclass

from gmsheets.core.clause import Clause, fit
from gmsheets.core.grid import Position, read_position
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.jumpgate.squares import FACINGS, ahead, bearing, squares_of, steps
from gmsheets.rulesets.jumpgate.tables import GROUND_FORCES, SHIPS, SYSTEMS, Ship, Unit

_TURNS = {"right": 1, "about": 2, "left": 3}
_DIRECTIONS = (*FACINGS, *_TURNS, "forward")


def unit_named(clause: Clause, name: str = "") -> Unit | None:
    """A group that this post has split off is where its parent is."""
    name = name or clause.unit
    parent = next((each.unit for each in clause.earlier if each.action == "Split" and each.target == name), name)
    units: list[Unit] = [*clause.state.rows(SHIPS), *clause.state.rows(GROUND_FORCES)]
    return next((unit for unit in units if unit.name == parent), None)


def square_of(clause: Clause, name: str = "") -> Position | None:
    """After its orders so far."""
    name = name or clause.unit
    moves = [each for each in clause.earlier if each.unit == name and each.action in ("Move", "Exit") and each.target]
    unit = unit_named(clause, name)
    return read_position(moves[-1].target) if moves else unit.square if unit else None


def gates_near(clause: Clause, system: str, square: Position | None) -> list[Position]:
    """The nearest first."""
    blocks = next((each.gates for each in clause.state.rows(SYSTEMS) if each.name == system), ())
    return sorted(squares_of(blocks, clause.state.settings.map_size), key=lambda gate: steps(square or gate, gate))


@dataclass
class Course:
    """`turned` says that the player has given a facing since the unit last moved."""

    clause: Clause
    square: Position | None
    facing: str
    is_ship: bool
    has_run: bool = False
    turned: bool = False

    def turn(self, direction: str) -> None:
        if direction in _TURNS and self.facing:
            self.facing = FACINGS[(FACINGS.index(self.facing) + _TURNS[direction]) % 4]
        elif direction in FACINGS:
            self.facing = direction
        self.turned = True

    def run(self, direction: str, squares: int) -> None:
        fit(self.square and (self.is_ship or direction in FACINGS), "It is not clear in which direction.")
        assert self.square
        fit(direction not in _TURNS, "It is not clear whether it turns, or moves sideways.")
        course = direction if direction in FACINGS else self.facing
        self.square = ahead(self.square, course, squares)
        fit(min(self.square) >= 1, "That would leave the map.")
        self.facing, self.has_run, self.turned = course, True, False

    def go(self, end: Position) -> None:
        if self.square and end != self.square:
            self.facing = self.facing if self.turned else bearing(self.square, end)
        self.square = end


def turn(clause: Clause) -> list[Draft]:
    return _steer(clause, is_turning=True)


def move(clause: Clause) -> list[Draft]:
    return _steer(clause, is_turning=False)


def stay(clause: Clause) -> list[Draft]:
    """'Holds at E8, facing north' may be a turn."""
    if clause.find(Part.TERM, *FACINGS) and unit_named(clause) and clause.units[clause.unit].status == "Active":
        drafts = _steer(clause, is_turning=True)
        if not drafts[0].target:
            return drafts
        clause.ask(f"{clause.unit} is told to hold on a square where it is not. Does it move there?")
        return drafts
    places = [each for each in clause.find(Part.PLACE) if each.link not in ("from", "not", "near") and not each.about]
    square = square_of(clause)
    if places and square and places[-1].value != str(square):
        clause.taken.update(places)
        clause.ask(f"{clause.unit} is told to hold on a square where it is not. Does it move there?")
        return [clause.order("Move", places[-1].value)]
    return [Draft(clause.unit, "Hold", forgoes=("Move",))]


def _steer(clause: Clause, *, is_turning: bool) -> list[Draft]:
    unit = unit_named(clause)
    is_away = clause.units[clause.unit].status == "Hyperspace" and not clause.last("Exit")
    fit(unit and not is_away)
    assert unit
    places = _places(clause)
    is_counted = clause.says("squares?|sq|spaces?|steps") or clause.verb.startswith(("move", "adv"))
    fit(places or clause.find(Part.TERM) or is_counted or (is_turning and clause.verb), "It does not say where to.")
    earlier = _earlier_move(clause, has_place=bool(places))
    if earlier and places and clause.last("Gate", "Jump point", "Follow"):
        clause.ask(f"{clause.unit} has entered hyperspace by then. On which square does it do so?")
    is_ship = isinstance(unit, Ship) and not unit.is_group
    course = Course(clause, unit.square, unit.facing if isinstance(unit, Ship) else "", is_ship)
    if earlier:
        course.go(read_position(earlier.target) if earlier.target else unit.square or Position(1, 1))
        course.turn(earlier.with_) if earlier.with_ else None
    start = course.square
    ways = _follow_words(course, places, is_turning, has_moved=bool(earlier and earlier.target))
    if any(each.is_jointed and each.link in ("", "through") for each in clause.find(Part.TERM, "gate")):
        clause.ask(f"Does {clause.unit} also go through the gate? If so, add a row for that.")
    is_for_gate = any(
        each.link in ("to", "at", "for", "") and (each.link or clause.verb) for each in clause.take(Part.TERM, "gate")
    )
    if not places and is_for_gate and not course.has_run and not clause.last("Exit"):
        gates = gates_near(clause, unit.system, start)
        fit(gates, f"{unit.system} has no gate.")
        course.go(gates[0])
    fit(places or course.square != start or course.turned, "It does not say where to.")
    _check_ways(clause, ways, start, course.square)
    target = str(course.square) if course.square and course.square != unit.square else ""
    facing = course.facing if course.turned and is_ship else ""
    if not target and (not facing or (facing == getattr(unit, "facing", "") and not earlier)):
        return [Draft(clause.unit, "Hold", forgoes=("Hold",))]
    if earlier and earlier.action == "Exit":
        return (
            [Draft(clause.unit, "Exit", earlier.target, facing, continues=earlier)]
            if str(course.square) == earlier.target
            else [clause.order("Move", target, facing)]
        )
    corrected = next((each for each in clause.amended if each.unit == clause.unit and each.action == "Move"), None)
    target = target or (corrected.target if corrected and not places else "")
    return [Draft(clause.unit, "Move", target, facing, continues=earlier)]


def _places(clause: Clause) -> list[Mention]:
    places = [each for each in clause.find(Part.PLACE) if each.link not in ("from", "not") and not each.about]
    places = [each for each in places if not each.is_aside] or [each for each in places if clause.verb]
    fit(clause.verb or not any(each.link in ("in", "near") for each in places))
    return places


def _earlier_move(clause: Clause, has_place: bool) -> Draft | None:
    """A square on another line is a second move, which contradicts the first."""
    earlier = clause.last("Move", "Exit")
    return None if earlier and earlier.target and has_place and not clause.is_sequel else earlier


def _follow_words(course: Course, places: list[Mention], is_turning: bool, *, has_moved: bool) -> list[str]:
    """Steers by each word in turn. Returns the directions that only describe the way to a square."""
    clause = course.clause
    words = [
        each
        for each in clause.details
        if each in places or (each.part in (Part.TERM, Part.NUMBER) and not _is_remark(each, clause, places))
    ]
    ways: list[str] = []
    is_facing, has_place = is_turning, False
    while words:
        word = words.pop(0)
        following = words[0] if words and not words[0].joint else Mention(Part.UNKNOWN, "")
        if word.part is Part.PLACE:
            _go_to(course, word, has_place)
            has_place, is_facing = True, True
        elif word.part is Part.NUMBER:
            has_direction = following.means(Part.TERM, *_DIRECTIONS)
            direction = words.pop(0).value if has_direction else "forward"
            is_vague = bool(places) and (direction in _TURNS or not (course.is_ship or direction in FACINGS))
            if not has_place and not is_vague:  # else it only tells how far the square is
                course.run(direction, int(word.value))
                is_facing = False
        elif word.value == "facing":
            is_facing = not (
                word.text.lower() == "heading"
                and (places or any(each.part is Part.NUMBER for each in words))
                and not has_place
            )
        elif word.value in _DIRECTIONS and following.part is Part.NUMBER and not (is_facing and word.value in _TURNS):
            course.run(word.value, int(words.pop(0).value))
        elif word.value in _DIRECTIONS and word.value != "forward" and (is_facing or has_moved or course.has_run):
            course.turn(word.value)
            course.turn(word.value) if following.means(Part.TERM, "twice") else None
        elif word.value in _DIRECTIONS:
            ways.append(word.value)
    clause.taken.update(each for each in clause.details if each.part is Part.NUMBER or each in places)
    clause.taken.update(clause.find(Part.TERM, "facing", *_DIRECTIONS))
    if is_turning and not course.turned and clause.verb.endswith("round"):
        course.turn("about")
    return ways


def _is_remark(word: Mention, clause: Clause, places: list[Mention]) -> bool:
    """As in '(2 squares, 1 turn)', or the facing that it starts with."""
    is_count = word.part is Part.NUMBER and (word.is_aside or clause.says(rf"{word.text} turns?|in {word.text}"))
    is_start = word.link == "from" or any(
        each.link == "from" and each.end < word.start < places[0].start
        for each in clause.find(Part.PLACE)
        if places
        and word.part is Part.TERM
        and word.value in ("facing", *FACINGS)
        and not clause.says(f"{word.text} to {places[0].text}")
    )
    is_before = word.is_aside and any(each.about for each in clause.find(Part.PLACE))
    return is_count or is_start or is_before or word.link == "not"


def _go_to(course: Course, place: Mention, is_on_path: bool) -> None:
    end = read_position(place.value)
    if course.has_run and end != course.square and not is_on_path:
        course.clause.ask(f"The squares counted lead to {course.square}, but the post says {end}. Which is meant?")
    if place.link == "toward" or (is_on_path and place.joint in ("and", "comma") and not place.link):
        course.clause.ask(f"Does {course.clause.unit} end on {end}?")
    if not (is_on_path and place.link in ("via", "through")):
        course.go(end)


def _check_ways(clause: Clause, ways: list[str], start: Position | None, end: Position | None) -> None:
    for way in ways:
        if way in FACINGS and start and end and steps(ahead(start, way), end) > steps(start, end):
            clause.ask(f"{end} is not to the {way} of {start}. Which is meant?")
