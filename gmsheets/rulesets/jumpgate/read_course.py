"""Follows the words of a move, such as 'forward 2, turn right', to the square and facing where it ends."""

import re
from dataclasses import dataclass

from gmsheets.core.clause import Clause, fit, required
from gmsheets.core.grid import Position, read_position
from gmsheets.core.speech import Mention, Part
from gmsheets.rulesets.jumpgate.squares import FACINGS, ahead, bearing, steps

_TURNS = {"right": 1, "about": 2, "left": 3}  # in quarters, clockwise
_DIRECTIONS = (*FACINGS, *_TURNS, "forward", "diagonal")
_NOT_AHEAD = r"back(?:s|wards?)?(?: up)?|revers\w+|astern|down|sideways"
_TURNING = (
    r"turn\w*|rotat\w+|pivot\w*|fac(?:es?|ing)|sw[iu]ng\w*|c[oa]m(?:es?|ing)|bring\w*|wheel\w*|yaw\w*|veer\w*|bank\w*"
    r"|sp[iu]n\w*|steer\w*|hangs?|hard|look\w*|alter\w*"
)
_RUNNING = "forwards?|fwd|ahead|north|east|south|west"
_NO_BEARING = (
    r"(?<!\d )(?<!squares )(?<!square ){0} of|(?<!turns )(?<!turn )for the {0}|(?:have|got) {0}"
    r"|the {0} (?:gate|side|edge|flank|corner)"
)
_LANDMARK = r"(?:from|of|near|beside|behind|by) the \w+ (?:at|on) {0}"  # one square from the gate at D4
_EXACTLY = r"right (?:where|there|here|now|away|next|beside|behind|by|on|in|at|up|back|along\w*)"
_NO_WORD = Mention(Part.UNKNOWN, "")


@dataclass
class Course:
    square: Position | None
    facing: str
    is_ship: bool  # fighters and ground forces have no facing
    has_run: bool = False  # it has gone a counted number of squares
    has_turned: bool = False  # the player has given a facing since it last ran

    def turn(self, direction: str) -> None:
        if direction in _TURNS and self.facing:
            self.facing = FACINGS[(FACINGS.index(self.facing) + _TURNS[direction]) % 4]
        elif direction in FACINGS:
            self.facing = direction
        self.has_turned = True

    def can_run(self, direction: str) -> bool:
        return direction in FACINGS or (direction == "forward" and self.is_ship)

    def run(self, direction: str, squares: int) -> None:
        start = required(self.square, "It is not clear in which direction.")
        fit(not self.is_ship or direction not in _TURNS, "It is not clear whether it turns, or moves sideways.")
        fit(self.can_run(direction), "It is not clear in which direction.")
        if direction in FACINGS:
            self.facing = direction
        self.square = ahead(start, self.facing, squares)
        fit(min(self.square) >= 1, "That would leave the map.")
        self.has_run = True
        self.has_turned = False

    def go(self, end: Position) -> None:
        if self.square and end != self.square and not self.has_turned:
            self.facing = bearing(self.square, end)
        self.square = end


class Helm:
    """Steers a course by each word of a clause in turn."""

    def __init__(self, clause: Clause, course: Course, places: list[Mention]) -> None:
        self.clause = clause
        self.course = course
        self.places = places
        self.words = [each for each in clause.details if each in places or self._steers(each)]
        self.start = course.square
        self.ways: list[str] = []  # directions that only describe the way to a square: 'north to C5'
        self.expects_facing = False
        self.has_place = False
        self.stated_facing = ""  # the last compass point that it is told to turn to

    def steer(self, *, is_turning: bool, has_moved: bool) -> None:
        self.expects_facing = is_turning
        while self.words:
            self._read_word(self.words.pop(0), has_moved=has_moved)
        if self.clause.says(r"(?!90|180)\d+ ?(?:degrees|deg)"):
            self._doubt_facing()
        if self.stated_facing and self.course.has_turned and self.course.facing != self.stated_facing:
            self.clause.ask(f"Does {self.clause.unit} end facing {self.stated_facing} or {self.course.facing}?")
        self.clause.taken.update(self.places)
        self.clause.take(Part.NUMBER)
        self.clause.take(Part.TERM, "facing", *_DIRECTIONS)
        is_about_turn = self.clause.verb.endswith("round") or self.clause.verb.startswith("revers")
        if is_turning and is_about_turn and not self.course.has_turned:
            self.course.turn("about")

    def _read_word(self, word: Mention, *, has_moved: bool) -> None:
        if word.part is Part.PLACE:
            self._read_place(word)
        elif word.part is Part.NUMBER:
            self._read_number(word)
        elif word.value == "facing":
            self.expects_facing = not self._is_heading_somewhere(word)
        elif word.value in _TURNS and "turn" in word.text.lower():  # right turn; turn R
            self.course.turn(word.value)
        elif word.value in _DIRECTIONS:
            self._read_direction(word.value, has_moved=has_moved)

    def doubt_ways(self) -> None:
        """Asks about 'north to C5' if C5 is to the south."""
        start = self.start
        end = self.course.square
        if not start or not end:
            return
        for way in self.ways:
            if way == "forward" and not self.places and not self.course.has_run:
                self.clause.ask(f"How far forward does {self.clause.unit} go? Type the square in Target.")
            if way in _TURNS and not self.places and self.course.is_ship:
                self.clause.ask(f"Does {self.clause.unit} turn {way}, and when? Check Target and With.")
            if way in FACINGS and steps(ahead(start, way), end) > steps(start, end):
                self.clause.ask(f"{end} is not to the {way} of {start}. Which is meant?")

    @property
    def _following(self) -> Mention:
        """The next word, unless a comma or the like comes first."""
        return self.words[0] if self.words and not self.words[0].joint else _NO_WORD

    def _read_place(self, place: Mention) -> None:
        course = self.course
        end = read_position(place.value)
        if course.has_run and end != course.square and not self.has_place:
            self.clause.ask(f"The squares counted lead to {course.square}, but the post says {end}. Which is meant?")
        if self.has_place and self.clause.says(_LANDMARK.format(re.escape(place.text))):
            return
        is_listed = self.has_place and place.joint in ("and", "comma") and not place.link
        if place.link == "toward" or is_listed:
            self.clause.ask(f"Does {self.clause.unit} end on {end}?")
        is_on_the_way = self.has_place and place.link in ("via", "through")
        if not is_on_the_way:
            course.go(end)
        self.has_place = True
        self.expects_facing = True

    def _read_number(self, number: Mention) -> None:
        """'2 north', or '2' for straight ahead."""
        direction = "forward" if self._may_be_ahead(number) else ""
        is_one_turn = self._following.text.lower().endswith(" turn") and number.value != "1"  # 2, right turn
        if self._following.means(Part.TERM, *_DIRECTIONS) and not is_one_turn:
            direction = self.words.pop(0).value
        if direction in _TURNS and self.clause.says(rf"{number.text} (?!and|then)\w+ turns?"):  # two left turns
            for _ in range(int(number.value) % 4):
                self.course.turn(direction)
            return
        only_tells_how_far = self.has_place or (self.places and not self.course.can_run(direction))
        if not only_tells_how_far:
            self.course.run(direction, int(number.value))
            self.expects_facing = False

    def _may_be_ahead(self, number: Mention) -> bool:
        """'Back 2' is not, and 'up 2' only for a ship that faces up the map."""
        way = _NOT_AHEAD if self.course.facing == "N" else f"{_NOT_AHEAD}|up"
        count = re.escape(number.text)
        return not self.clause.says(rf"(?:{way}) (?:by )?{count}|{count} (?:squares? |spaces? )?(?:{way})")

    def _read_direction(self, direction: str, *, has_moved: bool) -> None:
        is_turn = self.expects_facing and direction in _TURNS
        if direction == "diagonal" and self.expects_facing:
            self._doubt_facing()
        elif self._following.part is Part.NUMBER and not is_turn:  # north 2
            self.course.run(direction, int(self.words.pop(0).value))
        elif direction == "forward" and not self.places and (squares := self._squares_in_words()):
            self.course.run(direction, squares)
        elif direction in _TURNS and self._is_before_a_run():
            self.course.turn(direction)
        elif direction in (*FACINGS, *_TURNS) and (self.expects_facing or has_moved or self.course.has_run):
            self._read_turn(direction)
        else:
            self.ways.append(direction)

    def _squares_in_words(self) -> int:
        """For 'forward twice' and 'forward a square'. 0 if the clause has neither."""
        if self._following.means(Part.TERM, "twice"):
            return 2
        return 1 if self.clause.says("an? (?:single )?(?:square|space|step)") else 0

    def _is_before_a_run(self) -> bool:
        """As in 'right, forward 2'."""
        has_count = any(each.part is Part.NUMBER for each in self.words)
        return has_count and self.course.is_ship and not self.places and not self.expects_facing

    def _read_turn(self, direction: str) -> None:
        if self.clause.verb in ("go", "goes", "move", "moves") and not (self.expects_facing or self.course.has_run):
            self.clause.ask(f"Does {self.clause.unit} only turn, or go further?")
        is_status = self.course.square == self.start and direction == self.course.facing and self.has_place
        if direction in FACINGS and not is_status:  # D13 facing north: forward 1, turn left
            self.stated_facing = direction
        self.course.turn(direction)
        if self._following.means(Part.TERM, "twice"):
            self.course.turn(direction)

    def _doubt_facing(self) -> None:
        if self.course.is_ship:
            self.clause.ask("A ship faces N, E, S or W. Which is meant? Type it in With.")

    def _is_heading_somewhere(self, word: Mention) -> bool:
        """'Heading north to C5', unlike 'to C5, heading north'."""
        if word.text.lower() != "heading" or self.has_place:
            return False
        return bool(self.places) or any(each.part is Part.NUMBER for each in self.words)

    def _steers(self, word: Mention) -> bool:
        if word.part not in (Part.TERM, Part.NUMBER) or word.link in ("from", "not"):
            return False
        return not self._is_tally(word) and not self._is_old_facing(word) and not self._is_no_turn(word)

    def _is_no_turn(self, word: Mention) -> bool:
        """'North of the planet', 'right behind Hermes', 'all that is left', 'more about that later'."""
        if word.means(Part.TERM, *FACINGS, *_TURNS) and self.clause.says(_NO_BEARING.format(re.escape(word.text))):
            return True
        if not word.means(Part.TERM, *_TURNS) or word.text.lower() not in ("right", "left", "about", "around", "round"):
            return False
        if self.clause.says("^right, [a-z]+") and not self.clause.verb:  # Right, that is all from me
            return True
        if self.clause.says(_TURNING):
            return word.value == "right" and self._says_exactly_where()
        return not self.clause.says(rf"{word.text}(?= ?(?:$|[\d,.;)]|and|then|to ))")

    def _says_exactly_where(self) -> bool:
        """As in 'faces east right where she is', and unlike 'turns right where she is'."""
        return self.clause.says(_EXACTLY) and not self.clause.says(rf"(?:{_TURNING}|the|her|its|to) right")

    def _is_tally(self, word: Mention) -> bool:
        """The player's own count: '(2 squares, 1 turn)'."""
        if word.part is not Part.NUMBER:
            return False
        if self.clause.says(rf"(?:{_RUNNING}) {word.text} turn"):  # forward 1 turn right
            return word.is_aside
        return word.is_aside or self.clause.says(rf"{word.text} turns?|in {word.text}")

    def _is_old_facing(self, word: Mention) -> bool:
        """'Hermes (C9, facing north) moves...', or 'from C9 facing north, to C8'."""
        all_places = self.clause.find(Part.PLACE)
        if word.is_aside and any(each.about for each in all_places):
            return True
        if not self.places or not word.means(Part.TERM, "facing", *FACINGS):
            return False
        goal = self.places[0]
        follows_start = any(each.link == "from" and each.end < word.start < goal.start for each in all_places)
        return follows_start and not self.clause.says(f"{word.text} to {goal.text}")
