"""What the reader of players' posts and a game tell each other: the things that a post mentions, and draft orders."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gmsheets.core.orders import Order, StandingOrder


class Part(Enum):
    """A part of speech. A game sees the first seven; the rest shape the sentence."""

    UNIT = auto()
    WEAPON = auto()
    PLACE = auto()
    SYSTEM = auto()
    NUMBER = auto()
    TERM = auto()  # any other word of the game's own, such as 'north'
    DICE = auto()

    VERB = auto()
    FIGURE = auto()  # the player's own arithmetic or status: hull 820/1100
    LINK = auto()  # at, with, from
    JOINT = auto()  # and, then, a comma
    MARK = auto()  # a colon, dash or arrow
    STOP = auto()
    BRACKET = auto()
    QUOTE = auto()
    ARTICLE = auto()
    EVERY = auto()  # all, both
    OTHER = auto()  # the rest, everyone else
    EXCEPT = auto()
    PRONOUN = auto()
    SPEAKER = auto()  # I, we
    HELPER = auto()  # will, tries to
    CAUSE = auto()  # send, have: the unit that follows is the one that acts
    BEING = auto()  # is, looks: a description follows
    SAME = auto()
    NOT = auto()
    CONDITION = auto()
    HEDGE = auto()
    TIME = auto()  # last turn, this turn, next turn
    CHANGE = auto()  # instead, scratch that
    REASON = auto()  # because, which
    FILLER = auto()
    UNKNOWN = auto()


class Form(Enum):
    BASE = auto()  # fire
    SINGULAR = auto()  # fires
    GERUND = auto()  # firing
    PAST = auto()  # fired


class Roll(NamedTuple):
    """Dice as a player or a dice bot gave them. `fault` says why the faces cannot be known."""

    faces: tuple[int, ...]
    sides: int = 0  # 0 if they are not stated
    is_damage: bool = False
    is_sorted: bool = False
    is_bare: bool = False  # nothing but their place says that these numbers are dice
    fault: str = ""


def faces_of(rolls: Iterable[Roll]) -> tuple[int, ...]:
    return tuple(face for roll in rolls for face in roll.faces)


@dataclass(eq=False)
class Mention:
    """Some words of a sentence. `values` is every thing that they could mean: 'the Herald' may be either of two."""

    part: Part
    text: str
    values: tuple[str, ...] = ()
    start: int = 0
    end: int = 0
    form: Form = Form.BASE
    roll: Roll | None = None
    link: str = ""  # the preposition that leads to it: at, to, from, with, by, near...
    joint: str = ""  # what parts it from the detail before: and, comma, then...
    article: str = ""
    named: tuple[str, ...] = ()  # those of its values that have these very words in their names
    about: "Mention | None" = None  # the unit that a place or a number is of, or the number in 'all three'
    is_plural: bool = False  # it means all of its values
    is_pair: bool = False  # 'both cruisers'
    is_kind: bool = False  # 'the cruisers', rather than names
    is_rest: bool = False  # 'the other cruisers'
    is_possessive: bool = False
    is_aside: bool = False  # it is in brackets, so an order need not use it
    is_spoken: bool = False  # it is in quotation marks
    is_misspelt: bool = False
    is_first_after_joint: bool = False  # a joint is handed on across unknown words, so others may have it too

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def is_jointed(self) -> bool:
        """A comma or a word such as 'and' leads to it, and not a mere colon or dash."""
        return self.joint not in ("", "mark")

    @property
    def is_by_name(self) -> bool:
        """'Alpha Wing' is, and so is 'the wing' if a unit has that word in its name. 'The fighters' is not."""
        return not self.is_kind or bool(self.named)

    def means(self, part: Part, *values: str) -> bool:
        return self.part is part and (not values or self.value in values)


@dataclass(eq=False)
class Draft:
    """An order as it is read from a post. With a `question`, the rest of it is the best guess."""

    unit: str = ""
    action: str = ""
    target: str = ""
    with_: str = ""
    count: int | None = None
    roll: tuple[int, ...] = ()
    question: str = ""
    otherwise: tuple[str, ...] = ()
    repeat: bool = False
    forgoes: tuple[str, ...] = ()  # for a Hold, the actions that the unit is told not to take; none means any
    continues: "Draft | None" = None  # the earlier draft that this one completes, and takes the place of
    claimed: list[Roll] = field(default_factory=list)  # its own dice, where one clause gives several orders
    marks: set[str] = field(default_factory=set)  # whatever the game wants to know again when it reviews the post

    def ask(self, question: str) -> None:
        """The first doubt is the one that the GM hears of."""
        self.question = self.question or question

    def adds_to(self, twin: "Draft") -> bool:
        """Whether it has an Otherwise or a Repeat that the same order, as it was said before, has not."""
        return self.otherwise not in ((), twin.otherwise) or (self.repeat and not twin.repeat)

    def __str__(self) -> str:
        weapon = f"{self.count} {self.with_}".strip() if self.count is not None else self.with_
        otherwise = f"otherwise {', then '.join(self.otherwise)}" if self.otherwise else ""
        repeat = "every turn" if self.repeat else ""
        details = ", ".join(filter(None, (self.target, weapon, otherwise, repeat)))
        name = f"{self.unit}'s {self.action or 'order'}" if self.unit else self.action
        return f"{name} ({details})" if details else name


def draft_of(order: Order | StandingOrder) -> Draft:
    """The order as a player might give it again, without its dice."""
    count = None if order.count is None else int(order.count)
    repeat = isinstance(order, StandingOrder) or order.repeat
    return Draft(order.unit, order.action, order.target, order.with_, count, otherwise=order.otherwise, repeat=repeat)


@dataclass
class Cast:
    """What a post may name in one battle, besides the units' own names. Each has its other names, or phrases for it."""

    kinds: dict[str, list[str]] = field(default_factory=dict)  # by unit: ship, cruiser
    weapons: dict[str, list[str]] = field(default_factory=dict)
    places: dict[str, list[str]] = field(default_factory=dict)
    systems: dict[str, list[str]] = field(default_factory=dict)
    positions: dict[str, str] = field(default_factory=dict)  # where each unit is
    handles: dict[str, str] = field(default_factory=dict)  # the owner at each email address
    has_grid: bool = False
