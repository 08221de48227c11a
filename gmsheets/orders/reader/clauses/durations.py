"""Finds the words in a line that make an order stand for later turns, and those that end standing orders."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.choices import PAUSES, is_or
from gmsheets.orders.reader.clauses.remainder import Remainder, Span, span_of
from gmsheets.orders.reader.vocabulary import provisos

_DENIED = re.compile(r"(?:\bnot|n['’]t|\bdont|\bnever|\bno|\bno longer) +$")
_SOMEONES = re.compile(rf"(?:\b(?:her|its|their|your|the|any|per|under)|{provisos.NAME_MARK}) +$")
_AFTER_A_CONDITION = (*PAUSES, Part.BRACKET, Part.DICE, Part.FILLER, Part.HELPER)
_LOOK_BACK = 12  # in characters


class Ending(Enum):
    NONE = auto()  # every turn
    LOSS = auto()  # until she is destroyed
    COUNT = auto()  # for three turns
    EVENT = auto()  # until her shields are down


@dataclass
class Duration:
    span: Span
    ending: Ending = Ending.NONE
    lost: list[Mention] = field(default_factory=list)  # the units whose loss ends it
    points_back: bool = False  # as 'do this every turn' does
    is_only_spoken_of: bool = False  # as in 'under her standing orders'


@dataclass
class Cancellation:
    span: Span
    units: list[Mention]  # none for all


def lift_cancellations(line: Remainder) -> list[Cancellation]:
    """What says only that the standing orders go on is lifted too, since it asks for nothing."""
    found = []
    for match in provisos.CANCELLING.finditer(line.nameless):
        span = span_of(match)
        if not _follows(_DENIED, match):
            found.append(Cancellation(span, line.within(span, Part.UNIT) or _addressed(line.before(span))))
        line.lift(span)
    for match in provisos.KEEPING.finditer(line.nameless):
        line.lift(span_of(match))
    return found


def _addressed(before: list[Mention]) -> list[Mention]:
    """Pike, in 'Pike: cancel standing orders'."""
    words = takewhile(lambda each: each.part in (Part.UNIT, Part.ARTICLE, Part.HELPER, *PAUSES), before)
    has_own_order = any(each.part in (Part.VERB, Part.WEAPON, Part.PLACE) for each in before)
    return [] if has_own_order else [each for each in words if each.part is Part.UNIT]


def lift_durations(line: Remainder) -> list[Duration]:
    """All but those that wait for something to happen."""
    found = []
    for match in provisos.FOR_A_TIME.finditer(line.nameless):
        found += _lifted(match, Ending.COUNT, line)
    for match in provisos.FOR_GOOD.finditer(line.nameless):
        found += _lifted(match, Ending.NONE, line)
    for match in provisos.STANDING_ORDER.finditer(line.nameless):
        is_bare = match[0].startswith("standing") and not match.string.startswith(":", match.end())
        for duration in _lifted(match, Ending.NONE, line):
            duration.is_only_spoken_of = _follows(_SOMEONES, match) and is_bare
            found.append(duration)
    return found


def lift_losses(line: Remainder) -> list[Duration]:
    """Each 'until she is destroyed' that has nothing more to its condition, and no order waiting on it."""
    found = []
    for match in provisos.UNTIL_GONE.finditer(line.nameless):
        if _is_whole_condition(span_of(match), line):
            found += _lifted(match, Ending.LOSS, line)
    return found


def other_endings(line: Remainder) -> list[Duration]:
    """Each 'until' that is left. It stays in the line, as the condition that it is."""
    found = []
    for match in provisos.UNTIL.finditer(line.nameless):
        words = list(takewhile(lambda each: each.part not in (*PAUSES, Part.BRACKET), line.after(span_of(match))))
        if words and words[0].part is not Part.PLACE:
            found.append(Duration(Span(match.start(), words[-1].end), Ending.EVENT))
    return found


def _lifted(match: re.Match[str], ending: Ending, line: Remainder) -> list[Duration]:
    """None, for 'not every turn'."""
    span = span_of(match)
    if _follows(_DENIED, match):
        return []
    duration = Duration(span, ending, line.within(span, Part.UNIT), points_back=bool(match["points_back"]))
    line.lift(span)
    return [duration]


def _follows(words: re.Pattern[str], match: re.Match[str]) -> bool:
    return bool(words.search(match.string, max(0, match.start() - _LOOK_BACK), match.start()))


def _is_whole_condition(span: Span, line: Remainder) -> bool:
    rest = line.after(span)
    if any(each.means(Part.JOINT, "then") for each in rest) or any(map(is_or, rest[:2])):
        return False
    is_opening = not any(each.part is Part.VERB for each in line.before(span))
    return is_opening or all(each.part in _AFTER_A_CONDITION for each in rest[:1])
