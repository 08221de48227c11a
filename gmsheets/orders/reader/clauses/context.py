"""What a reader keeps in mind from line to line: headings, who acted last, and what 'she' and 'same' stand for."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.vocabulary.game_words import SENDING_OUT, SPLIT

_AGENT_LINKS = ("by", "for")
_MOST_STEPS = 20  # of one unit's order, that 'same' repeats
_MEANS_LINKS = ("with", "from", "of")


def units_called(names: list[str]) -> list[Mention]:
    return [Mention(Part.UNIT, name, (name,)) for name in names]


@dataclass
class Context:
    is_own: Callable[[str], bool]
    unit_heading: list[Mention] = field(default_factory=list)
    verb_heading: Statement | None = None
    actors: list[str] = field(default_factory=list)  # the last to be a subject
    doubts_of_actors: dict[str, str] = field(default_factory=dict)  # for a unit that was only the best guess
    former_actors: list[str] = field(default_factory=list)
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
        self.line_actors = list(dict.fromkeys([*self.line_actors, *names]))
        senders = [name for each in causers if each.part is Part.UNIT for name in each.values if name not in names]
        self.senders = senders if len(senders) == 1 else []
        self.actors_are_near = True
        self.actors_were_sent = were_sent

    def note_topic(self, words: Sequence[Mention]) -> None:
        """After 'I changed my mind about Patience', 'she' is Patience."""
        names = [name for each in words if each.part is Part.UNIT and not each.is_kind for name in each.values]
        if len(names) == 1 and self.is_own(names[0]):
            self.note_actors(names)

    def note_orders(
        self, units: list[str], statement: Statement, drafts: list[Draft], taken: set[Mention], *, is_sequel: bool
    ) -> None:
        self.aims += ((draft.unit, draft.target) for draft in drafts)
        named = [name for each in taken if each.part is Part.UNIT and not each.is_kind for name in each.values]
        sent = [draft.target for draft in drafts if draft.action == SPLIT and draft.target]
        self.objects = sent or sorted(filter(self.is_own, named))
        self.has_launched = any(draft.action in SENDING_OUT for draft in drafts)
        enemies = [draft.target for draft in drafts if draft.target in named and not self.is_own(draft.target)]
        self.targets = enemies[-1:] or self.targets
        goes_on = is_sequel and self.last_ordered in units
        for name in units:
            earlier = self.orders.get(name, []) if goes_on else []
            self.orders[name] = [*earlier[-_MOST_STEPS:], statement]
        self.last_ordered = units[0]

    def for_next_message(self) -> "Context":
        """In a chat, 'Seacole does too' may come a minute later. This one is left as it is."""
        context = replace(self, unit_heading=[], verb_heading=None, actors_are_near=False)
        context.doubts_of_actors = dict(self.doubts_of_actors)
        context.orders = dict(self.orders)
        context.aims = list(self.aims)
        return context

    def note_mentions(self, mentions: list[Mention]) -> None:
        units = [each for each in mentions if each.part is Part.UNIT and not each.is_kind and not each.is_misspelt]
        others = [name for each in units for name in each.values if not any(map(self.is_own, each.values))]
        self.targets = list(dict.fromkeys(others)) or self.targets
        self.place = next((each for each in reversed(mentions) if each.part is Part.PLACE), self.place)

    def resolved(self, statement: Statement) -> Statement:
        """With units and places for its pronouns."""
        both = [each for each in statement.details if each.means(Part.PRONOUN, "both", "all") and each.link == "with"]
        if both and not statement.subjects:  # fire with both
            others = [each for each in statement.details if each not in both]
            return self.resolved(replace(statement, subjects=both, details=others))
        subjects = [unit for each in statement.subjects for unit in self._subject(each)]
        is_new = any(each.text.lower() == "new" for each in statement.strange_lead)
        if is_new and self.has_launched and any(each.is_kind for each in statement.subjects):  # the new group
            subjects = units_called(self.objects) or subjects
        may_point = bool(statement.verbs) or statement.has(Part.WEAPON)
        details = [
            self._detail(each, subjects) for each in statement.details if may_point or each.part is not Part.PRONOUN
        ]
        if any(each.part is Part.SAME for each in statement.details):  # the same poor ship
            details = [each for each in details if not (each.is_kind and each.part is Part.UNIT and not each.is_plural)]
        return replace(statement, subjects=subjects, details=details)

    def _subject(self, word: Mention) -> list[Mention]:
        if word.part is Part.EVERY:
            return [replace(word, part=Part.UNIT)]
        if word.means(Part.PRONOUN, "one"):
            names = self.senders or self.actors
            if len(names) > 1:  # 'she' could be any of them
                return [replace(word, part=Part.UNIT, values=tuple(names))]
            return units_called(names) or self.unit_heading
        if word.part is Part.PRONOUN:
            return units_called(self._several(word)) or self.unit_heading
        is_the_one = word.is_kind and not word.is_plural and len(self.actors) == 1 and self.actors[0] in word.values
        points_back = word.article in ("the", "that") and not word.is_rest and word.text.lower() != "flagship"
        return units_called(self.actors) if is_the_one and points_back else [word]

    def _several(self, pronoun: Mention) -> list[str]:
        """Whom 'they' or 'both' stands for."""
        if len(self.actors) != 1:
            return self.actors
        if pronoun.value == "all" and len(self.line_actors) > 1 and not self.has_launched:
            return self.line_actors
        if not self.objects:
            return [*self.former_actors, *self.actors] if pronoun.value != "many" else self.actors
        are_those_launched = self.has_launched and (pronoun.value != "both" or len(self.objects) == 2)
        return self.objects if are_those_launched else [*self.actors, *self.objects]

    def _detail(self, word: Mention, subjects: Sequence[Mention]) -> Mention:
        if word.part is Part.PRONOUN:
            is_new_subject = any(set(each.values).isdisjoint(self.actors) for each in subjects)
            earlier = [] if is_new_subject else self.former_actors
            names = (*self.targets, *self.actors, *earlier, *self.objects)
            part = Part.UNIT if names else Part.FILLER
            values = tuple(dict.fromkeys(names))
            return replace(word, part=part, values=values, is_aside=True, is_kind=True, is_plural=word.value != "one")
        if word.part is Part.SAME and word.value != "place" and self.targets:
            return replace(word, part=Part.UNIT, values=tuple(self.targets))
        if word.means(Part.SAME, "place") and self.place:
            return replace(word, part=Part.PLACE, values=self.place.values)
        if word.part is Part.UNIT and word.is_kind and not word.is_plural and word.article == "that":
            return replace(word, values=tuple(name for name in self.targets if name in word.values) or word.values)
        return word

    def inherited(self, is_in_line: bool) -> list[Mention]:
        """The subjects of a statement that has none."""
        if self.actors_are_near and (is_in_line or not self.unit_heading):
            return units_called(self.senders or self.actors)
        return self.unit_heading

    def with_subjects(self, statement: Statement, is_in_line: bool) -> Iterator[Statement]:
        """Each way to tell who acts, likeliest first."""
        corrected = self._corrected(statement)
        if corrected and statement.subjects and not any(map(self.is_own, statement.subject_names)):
            details = [*statement.subjects, *statement.details]
            yield replace(statement, subjects=corrected, details=details, has_mark=True)
        if statement.subjects:
            yield from self._with_stated_subjects(statement)
            return
        causers = [each for each in statement.causers if each.part is Part.UNIT]
        for subjects in self._unstated_subjects(
            statement, corrected or causers or self.inherited(is_in_line), is_in_line
        ):
            details = [each for each in statement.details if each not in subjects]
            yield replace(statement, subjects=subjects, details=details)

    def _corrected(self, statement: Statement) -> list[Mention]:
        """'M10, not M9' is for the last unit that was sent to M9."""
        rejected = statement.rejected
        if not rejected:
            units = {unit for unit, _ in self.aims}  # 'make that the Reaver', if only one unit has an order
            return units_called(list(units)) if len(units) == 1 and statement.is_bare_correction else []
        return next((units_called([unit]) for unit, target in reversed(self.aims) if target in rejected), [])

    def _unstated_subjects(
        self, statement: Statement, inherited: list[Mention], is_in_line: bool
    ) -> list[list[Mention]]:
        own = [each for each in statement.things if each.part is Part.UNIT and any(map(self.is_own, each.values))]
        agents = [each for each in own if each.link in _AGENT_LINKS or each.is_possessive]  # an attack by Gold
        means = [each for each in own if each.link in _MEANS_LINKS]  # attack with Gold
        direct = _without_descriptions([each for each in own if not each.link])  # move Gold
        strays = [each for each in own[:1] if each.link == "at" and not statement.verbs and statement.has(Part.PLACE)]
        named = [_with_company(means, own), direct, strays]
        carries_on = (is_in_line or self.unit_heading) and not self.actors_were_sent
        others = [inherited, *named] if carries_on else [*named, inherited]
        fronted = [] if self.unit_heading else [each for each in own[:1] if _sets_the_scene(each, statement)]
        return [each for each in (_with_company(agents, own), fronted, *others) if each]

    def _with_stated_subjects(self, statement: Statement) -> Iterator[Statement]:
        """In 'Avenger, Reaver, ions' and 'Avenger gives Reaver a broadside', the second name is the target."""
        own = [each for each in statement.subjects if any(map(self.is_own, each.values))]
        others = [each for each in statement.subjects if each not in own]
        causers = [unit for each in statement.causers for unit in self._subject(each)]
        if causers and not own:
            yield replace(statement, subjects=causers, details=[*others, *statement.details])
        elif own and others and not statement.verbs:
            yield replace(statement, subjects=own, details=[*others, *statement.details], has_mark=True)
        elif others and not own and not statement.verbs and self.unit_heading:
            yield replace(statement, subjects=self.unit_heading, details=[*others, *statement.details], has_mark=True)
        yield replace(statement, details=[*statement.details, *(replace(each, link="by") for each in causers)])

    def with_verbs(self, statement: Statement, before: Statement | None) -> Iterator[Statement]:
        """A statement with no verb may borrow that of its heading, or of the statement before it."""
        heading = self.verb_heading
        lacks_target = not any(each.part is Part.UNIT for each in statement.things)
        if heading and not statement.verbs:
            parts = {each.part for each in statement.things}
            lent = [each for each in heading.details if each.part not in parts]
            yield replace(statement, verbs=heading.verbs, details=[*statement.details, *lent])
        if statement.has(Part.WEAPON) and not statement.verbs:  # a weapon is verb enough
            yield statement
        if before and before.verbs and not statement.verbs and any(each.link != "by" for each in statement.things):
            yield replace(statement, verbs=before.verbs)
        yield statement
        if heading and statement.verbs and lacks_target:
            yield replace(statement, details=[*statement.details, *heading.details])


def _without_descriptions(units: list[Mention]) -> list[Mention]:
    """In 'split 6 fighters off Gold', the fighters are only Gold's."""
    pairs = itertools.pairwise(units)
    described = [kind for kind, unit in pairs if kind.is_kind and not unit.joint and unit.value in kind.values]
    return [each for each in units if each not in described]


def _sets_the_scene(unit: Mention, statement: Statement) -> bool:
    """As in 'Aboard the Tithe, the gunners open fire' or 'About Pike, please attack'."""
    comes_first = unit is statement.things[0] and all(verb.start > unit.start for verb in statement.verbs)
    is_opening = not statement.joint and not unit.joint and len(statement.things) + len(statement.verbs) > 1
    return comes_first and is_opening and unit.link in ("in", "at", "near", "of") and not unit.is_kind


def _with_company(linked: list[Mention], own: list[Mention]) -> list[Mention]:
    """'With Gold and Blue' has its preposition only once."""
    company = list(linked)
    for before, unit in itertools.pairwise(own):
        if before in company and unit.joint in ("and", "comma") and not unit.link and not before.is_possessive:
            company.append(unit)
    return company
