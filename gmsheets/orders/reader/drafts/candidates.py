"""What the reader makes of a post before it has weighed one line against another."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import NamedTuple

from gmsheets.core.speech import Draft, Mention, Roll
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.pasted.sections import Section

QUEUED = -1
"""The post of an order that is on the Orders sheet already."""

# The marks that the reader puts on a Draft.
MISSPELT = "misspelt"
LEAVES_WORDS = "leaves words"  # its statement has a detail that it does not account for
REFUSAL = "refusal"  # a Hold that comes of 'does not fire'
CANCELS = "cancels"  # a Hold that comes of 'cancel my standing orders'


class Voice(IntEnum):
    """How much like an order some words sound, surest first."""

    LISTED = auto()  # Avenger: fire at Reaver
    PLAIN = auto()  # The Avenger fires at the Reaver.
    WORDY = auto()  # the same, amid story
    TOLD = auto()  # in the past tense, or spoken by a character
    PASSING = auto()  # a purpose, a plan or a signature, which is never taken for an order unasked


class Revision(IntEnum):
    NONE = auto()
    EDIT = auto()  # it may add to the post or correct it
    INSTEAD = auto()


class Clue(IntEnum):
    """How much of an order there is."""

    WORD = auto()  # a word of the rulebook's, or a destination, by itself
    NAME = auto()  # a unit does something unknown
    VERB = auto()
    DETAIL = auto()  # a target, weapon or place
    VERB_AND_DETAIL = auto()
    WHOLE = auto()


class Misgiving(NamedTuple):
    question: str
    is_condition: bool = False


@dataclass(eq=False)
class Candidate:
    """Words that may be an order, with all that tells whether they are."""

    draft: Draft
    line: PastedLine
    said: str
    voice: Voice = Voice.LISTED
    clue: Clue = Clue.WHOLE
    section: Section = Section.BODY
    post: int = QUEUED
    paragraph: int = 0
    sentence: int = 0  # where it starts in its line
    statement: Statement = field(default_factory=Statement)  # the one that it comes from
    used: list[Mention] = field(default_factory=list)  # the verbs and details that it takes from that statement's words
    model: str = ""  # the unit whose order it copies
    has_subject: bool = True
    turn: int | None = None
    posted: str = ""
    change: Revision = Revision.NONE
    rejects: tuple[str, ...] = ()  # 'not the Reaver'
    is_elsewhen: bool = False  # it speaks of another turn
    is_spoken: bool = False  # by a character, as a command
    is_terse: bool = False  # its line has hardly a word that the game does not know
    is_for_group: bool = False
    is_for_rest: bool = False
    is_foreign: bool = False  # its unit is another owner's
    is_typed: bool = False  # the GM typed it on Orders
    is_conditional: bool = False  # it stands under a condition
    is_repeat: bool = False  # it is withdrawn for having been given already
    doubts_only_handle: bool = False  # its only question is who posts under that handle
    other_lines: list[PastedLine] = field(default_factory=list)  # those that complete it, or give its dice
    rolls: list[Roll] = field(default_factory=list)
    withdrawn: str = ""  # why it does not count
    successor: "Candidate | None" = None  # the order that replaces it
    is_story: bool = False
    needs_no_row: bool = False  # as a Hold does not, if its unit has another order

    @property
    def stands(self) -> bool:
        return not self.withdrawn and not self.is_story

    def ask(self, doubt: Misgiving) -> None:
        self.draft.ask(doubt.question)
        self.is_conditional |= doubt.is_condition

    def give_no_row(self) -> None:
        """For words that count as an order, though Orders needs no row for them."""
        self.is_story = True
        self.needs_no_row = True

    def with_draft(self, draft: Draft, clue: Clue, *, is_for_group: bool = False) -> "Candidate":
        return replace(self, draft=draft, clue=clue, is_for_group=is_for_group, other_lines=[], rolls=[])

    def take_in(self, sequel: "Candidate") -> None:
        """For words that complete this order: 'and then turns north'."""
        sequel.draft.question = self.draft.question or sequel.draft.question
        sequel.draft.otherwise = self.draft.otherwise
        sequel.draft.repeat = self.draft.repeat
        self.draft = sequel.draft
        self.is_for_rest &= sequel.is_for_rest
        self.statement = sequel.statement
        self.used = [*self.used, *sequel.used] if sequel.line is self.line else sequel.used
        if sequel.line is not self.line:
            self.other_lines.append(sequel.line)
        if sequel.said not in self.said:
            self.said += f" {sequel.said}"


@dataclass(eq=False)
class Throw:
    """Dice in a post, with all that tells whose they are."""

    roll: Roll
    text: str
    line: PastedLine
    post: int
    paragraph: int
    beside: list[Candidate]  # the orders in the same sentence or line
    labels: tuple[str, ...]  # the units that are named with them
    corrects: tuple[int, ...] = ()  # the faces that they are said not to be: '91, not 19'


class Retraction(NamedTuple):
    """'Scratch that', or with `is_total`, 'ignore my last post'."""

    line: PastedLine
    said: str
    post: int
    is_total: bool


class StatedPosition(NamedTuple):
    """Where a player says that a unit is. `places` has all that the words could mean."""

    unit: str
    places: tuple[str, ...]
    line: PastedLine


class Remark(NamedTuple):
    """A statement about this turn, kept so that its words can be accounted for."""

    statement: Statement
    blank: Candidate  # one for it, with no order in it
    made: list[Candidate]
    taken: set[Mention]

    @property
    def has_order(self) -> bool:
        return any(each.stands for each in self.made)


Finding = Candidate | Throw | Retraction | StatedPosition


def candidates_among(findings: Iterable[Finding]) -> list[Candidate]:
    return [each for each in findings if isinstance(each, Candidate)]
