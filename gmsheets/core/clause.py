"""One clause of a player's post, as a game's reader sees it: one unit, and the details that follow its verb."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from gmsheets.core.report import Standing
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.core.values import either, quoted

TARGET_LINKS = ("", "at", "to", "after", "toward", "with", "for", "between", "through", "in")
NO_TARGET = "It names no target."
_EXCEPT = "(?:except|excluding|apart from|aside from|other than|but not|bar)"

T = TypeVar("T")


class Misfit(Exception):
    """The clause cannot mean this action. The message, if any, tells the GM what is lacking."""


def fit(condition: object, lack: str = "") -> None:
    if not condition:
        raise Misfit(lack)


def required(thing: T | None, lack: str = "") -> T:
    """The thing itself. Without it, the clause is a misfit."""
    if not thing:
        raise Misfit(lack)
    return thing


def narrowed(choices: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """The choices that pass each test in turn. A test that none would pass is skipped."""
    left = list(choices)
    for test in tests:
        left = list(filter(test, left)) or left
    return left


def distinct(things: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(things))


@dataclass
class Clause:
    """A reader takes the details that it understands. Any that it leaves make the order a question."""

    unit: str
    details: list[Mention]
    state: State
    units: Mapping[str, Standing]
    text: str = ""
    line: str = ""  # the whole of it, for what the player says of this order in another sentence
    verb: str = ""  # its verbs as they were written, in lower case
    joint: str = ""  # what parts it from the clause before: and, comma, then...
    is_sequel: bool = False  # the unit has had an order earlier in the same line
    actors: Sequence[str] = ()  # all who were given this order, with `unit` among them
    excepted: Sequence[Mention] = ()  # the units that follow 'except'
    is_for_group: bool = False  # as in 'all ships'
    earlier: Sequence[Draft] = ()  # the orders just before it in the post
    amended: Sequence[Draft] = ()  # the orders that it may be correcting
    taken: set[Mention] = field(default_factory=set)
    questions: list[str] = field(default_factory=list)

    @property
    def status(self) -> str:
        return self.units[self.unit].status

    def find(self, part: Part, *values: str) -> list[Mention]:
        return [each for each in self.details if each.means(part, *values)]

    def take(self, part: Part, *values: str) -> list[Mention]:
        found = self.find(part, *values)
        self.taken.update(found)
        return found

    def says(self, pattern: str) -> bool:
        """Whether those words are in the part of the sentence that is about this unit."""
        text = self.text.replace(" w/ ", " with ").replace(" & ", " and ")
        return bool(re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE))

    def says_before(self, mention: Mention, pattern: str) -> bool:
        """Whether those words lead up to it, with at most an article between: 'most of' in 'most of her ions'."""
        return self.says(rf"(?:{pattern}) (?:(?:the|her|its|his|their|my|our) )?{re.escape(mention.text)}")

    def is_hostile(self, name: str) -> bool:
        return self.units[name].side != self.units[self.unit].side

    def is_friend(self, name: str) -> bool:
        return name != self.unit and not self.is_hostile(name)

    def take_units(self, wanted: Callable[[str], bool], links: Sequence[str] = ()) -> list[Mention]:
        """The mentions that could mean a wanted unit. Those in brackets count only for want of others."""
        found = [each for each in self.find(Part.UNIT) if any(map(wanted, each.values))]
        found = [each for each in found if not links or each.link in links]
        found = narrowed(found, lambda each: not each.is_aside)
        self.taken.update(found)
        return found

    def choose(self, mention: Mention, *tests: Callable[[str], bool]) -> str:
        """The one thing that it can mean. Each test narrows the choice, unless nothing would be left."""
        names = self._narrowed(mention, tests)
        if len(names) > 1:
            self.ask(f"{quoted(mention.text)} could be {either(names)}. Which is meant?")
        return names[0]

    def choose_all(self, mention: Mention, *tests: Callable[[str], bool]) -> list[str]:
        if not mention.is_plural:
            return [self.choose(mention, *tests)]
        names = self._narrowed(mention, tests)
        exceptions = (each for each in self.excepted if each.start > mention.start)
        left_out = [name for each in exceptions for name in self._left_out(each, mention)]
        if self.has_exception() and not self.excepted:
            self.ask(f"Which of the {mention.text} does the post leave out? Delete their rows.")
        return required([name for name in names if name not in left_out])

    def _left_out(self, exception: Mention, group: Mention) -> list[str]:
        """As Gold is, in 'all fighters except Gold'."""
        if exception.is_plural:
            return list(exception.values)
        return [self.choose(exception, lambda name: name in group.values)]

    def has_exception(self) -> bool:
        return bool(self.excepted) or self.says(_EXCEPT)

    def _narrowed(self, mention: Mention, tests: Sequence[Callable[[str], bool]]) -> list[str]:
        return narrowed(mention.values, *tests, lambda name: name in mention.named)

    def enemy(self, *tests: Callable[[str], bool]) -> str:
        """The single hostile unit that the clause is aimed at. A correction may leave it unsaid: 'ions instead'."""
        mentions = self.take_units(self.is_hostile, TARGET_LINKS)
        if mentions:
            return self.one_of(mentions, self.is_hostile, self.is_targetable, *tests)
        fit(self.verb or self.find(Part.WEAPON), NO_TARGET)
        return required(self.corrected(), NO_TARGET).target

    def one_of(self, mentions: list[Mention], *tests: Callable[[str], bool]) -> str:
        names = distinct(self.choose(each, *tests) for each in mentions)
        if len(names) > 1:
            self.ask(f"The order can take only one of {either(names)}. Which is meant?")
        return names[0]

    def is_targetable(self, name: str) -> bool:
        return self.units[name].targetable

    def weapon(self, mention: Mention, carried: Sequence[str], *tests: Callable[[str], bool]) -> str:
        """A weapon's full name means that weapon, if the unit carries it."""
        names = [name for name in mention.values if name in carried]
        if not names:
            self.doubt_weapon(mention)
            return mention.value
        if not mention.is_kind and names[0] == mention.value:
            return mention.value
        return self.choose(mention, lambda name: name in carried, *tests)

    def doubt_weapon(self, mention: Mention) -> None:
        self.ask(f"{self.unit} carries no {quoted(mention.text)}. Which weapon is meant?")

    def doubt_strange_weapon(self) -> None:
        """As in 'fires her railguns at...', where the game has no railguns."""
        strange = self.find(Part.UNKNOWN, "weapon")
        if strange and not self.find(Part.WEAPON):
            self.ask(f"{quoted(strange[0].text)} is no weapon that {self.unit} carries. Which weapon is meant?")

    def places(self) -> list[Mention]:
        """All but where the unit comes from, where it is not to go, and where some unit is said to be."""
        return [each for each in self.find(Part.PLACE) if each.link not in ("from", "not") and not each.about]

    def destinations(self) -> list[Mention]:
        """Places in brackets count only after a verb, and for want of others."""
        places = [each for each in self.places() if self.verb or not each.is_aside]
        return narrowed(places, lambda each: not each.is_aside)

    def last(self, *actions: str) -> Draft | None:
        """This unit's latest earlier order of one of those actions."""
        own = (each for each in reversed(self.earlier) if each.unit == self.unit)
        return next((each for each in own if each.action in actions), None)

    def last_in_line(self, *actions: str) -> Draft | None:
        """The same, if this clause runs on from an order of the unit's in the same line."""
        return self.last(*actions) if self.is_sequel else None

    def corrected(self) -> Draft | None:
        """The one order of this unit's against an enemy that the clause may be correcting."""
        own = [each for each in self.amended if each.unit == self.unit and each.target in self.units]
        attacks = [each for each in own if self.is_hostile(each.target)]
        return attacks[0] if len(attacks) == 1 else None

    def ask(self, question: str) -> None:
        self.questions.append(question)

    def order(self, action: str, target: str = "", with_: str = "", count: int | None = None) -> Draft:
        return Draft(self.unit, action, target, with_, count)

    def hold(self, *forgoes: str) -> Draft:
        """For a unit that is told not to take those actions, or with none, to take no action at all."""
        return Draft(self.unit, "Hold", forgoes=forgoes)

    def no_order(self) -> Draft:
        """For words that are understood but ask for nothing: a Hold that stands in the way of no other order."""
        return self.hold("Hold")


Reader = Callable[[Clause], list[Draft]]
