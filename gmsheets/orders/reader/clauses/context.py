"""What a reader keeps in mind from line to line: headings, who acted last, and what 'she' and 'same' stand for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.vocabulary.game_words import SENDING_OUT, SPLIT

_MOST_STEPS = 20  # of one unit's order, that 'same' repeats


def units_called(names: list[str]) -> list[Mention]:
    return [Mention(Part.UNIT, name, (name,)) for name in names]


@dataclass
class Context:
    is_own: Callable[[str], bool]
    own: tuple[str, ...] = ()  # the author's units
    unit_heading: list[Mention] = field(default_factory=list)
    verb_heading: Statement | None = None
    actors: list[str] = field(default_factory=list)  # the last to be a subject
    doubts_of_actors: dict[str, str] = field(default_factory=dict)  # for a unit that was only the best guess
    former_actors: list[str] = field(default_factory=list)
    pair: list[str] = field(default_factory=list)  # two that acted together, for 'the former' and 'the latter'
    left_out: list[str] = field(default_factory=list)  # of the last order, by an 'except'
    line_actors: list[str] = field(default_factory=list)  # all that have been subjects in this line
    senders: list[str] = field(default_factory=list)  # the unit that sent them
    actors_were_sent: bool = False  # as in 'I send Gold'
    actors_are_near: bool = False  # they are in this paragraph, so an order with no subject may be theirs
    objects: list[str] = field(default_factory=list)  # the author's units that were last acted on
    has_launched: bool = False  # those objects
    targets: list[str] = field(default_factory=list)
    place: Mention | None = None
    orders: dict[str, list[Statement]] = field(default_factory=dict)  # for 'same', by unit
    aims: list[tuple[str, str]] = field(default_factory=list)  # each order's unit and target
    last_ordered: str = ""

    @property
    def has_heading(self) -> bool:
        return bool(self.unit_heading or self.verb_heading)

    def note_actors(self, names: list[str], causers: Sequence[Mention] = (), *, were_sent: bool = False) -> None:
        if names and names != self.actors:
            self.former_actors = self.actors
            self.actors = names
        if not set(names) <= set(self.pair):
            self.pair = names if len(names) == 2 else []
        self.left_out = []
        self.line_actors = list(dict.fromkeys([*self.line_actors, *names]))
        senders = [name for each in causers if each.part is Part.UNIT for name in each.values if name not in names]
        self.senders = senders if len(senders) == 1 else []
        self.actors_are_near = True
        self.actors_were_sent = were_sent

    def note_topic(self, words: Sequence[Mention]) -> None:
        """After 'I changed my mind about Patience', 'she' is Patience."""
        names = _names_in(words)
        if len(names) == 1 and self.is_own(names[0]):
            self.note_actors(names)
        elif len(names) == 2 and all(map(self.is_own, names)):
            self.pair = names

    def note_aims(self, drafts: list[Draft], taken: set[Mention]) -> None:
        """Remembers whom these orders act on, for a later 'it' or 'them'."""
        self.aims += ((draft.unit, draft.target) for draft in drafts)
        named = _names_in(taken)
        self.objects = _groups_split_off(drafts) or sorted(filter(self.is_own, named))
        self.has_launched = any(draft.action in SENDING_OUT for draft in drafts)
        enemies = [draft.target for draft in drafts if draft.target in named and not self.is_own(draft.target)]
        self.targets = enemies[-1:] or self.targets

    def note_order(self, units: list[str], statement: Statement, *, is_sequel: bool) -> None:
        """Remembers the statement, for a later 'same'."""
        goes_on = is_sequel and self.last_ordered in units
        for name in units:
            earlier = self.orders.get(name, []) if goes_on else []
            self.orders[name] = [*earlier[-_MOST_STEPS:], statement]
        self.last_ordered = units[0]

    def for_next_message(self) -> "Context":
        """In a chat, 'Seacole does too' may come a minute later. This one is left as it is."""
        context = replace(self, unit_heading=[], verb_heading=None)
        context.doubts_of_actors = dict(self.doubts_of_actors)
        context.orders = dict(self.orders)
        context.aims = list(self.aims)
        return context

    def may_own(self, unit: Mention) -> bool:
        return any(map(self.is_own, unit.values))

    def note_mentions(self, mentions: list[Mention]) -> None:
        others = _names_in(
            each for each in mentions if each.part is Part.UNIT and not each.is_misspelt and not self.may_own(each)
        )
        self.targets = list(dict.fromkeys(others)) or self.targets
        self.place = next((each for each in reversed(mentions) if each.part is Part.PLACE), self.place)

    def inherited(self, is_in_line: bool) -> list[Mention]:
        """The subjects of a statement that has none."""
        if self.actors_are_near and (is_in_line or not self.unit_heading):
            return units_called(self.senders or self.actors)
        return self.unit_heading


def _names_in(words: Iterable[Mention]) -> list[str]:
    """The units that are called by name, and not by kind."""
    return [name for each in words if each.part is Part.UNIT and not each.is_kind for name in each.values]


def _groups_split_off(drafts: list[Draft]) -> list[str]:
    return [draft.target for draft in drafts if draft.action == SPLIT and draft.target]
