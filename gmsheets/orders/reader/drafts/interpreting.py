"""A statement as orders: what its subjects could mean by those verbs and details, in this game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gmsheets.core.clause import Clause, narrowed
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.candidates import Candidate, Change, Clue, Voice
from gmsheets.orders.reader.drafts.fit import Fit, lacking
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.verbs import VerbReader
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import FLEET_RETREAT, ROLL, SPLIT


@dataclass
class Interpreter:
    page: Page
    text: str  # the part of the sentence that is about the statement's subjects
    earlier: Sequence[Draft]  # the orders that a statement may build on
    amended: Sequence[Draft]  # and those that it may correct
    in_line: set[str]  # the units that have had an order earlier in the line

    @classmethod
    def on(cls, page: Page, text: str, statement: Statement) -> "Interpreter":
        """Story builds only on story, and a correction starts afresh."""
        in_line = {each.draft.unit for each in page.in_line if each.draft.action != FLEET_RETREAT}
        orders = _whole_orders(page.recent)
        near = [each for each in orders if each.section is page.section]
        if page.change is not Change.NONE:
            earlier = [each.draft for each in near if each in page.in_line]
            amended = [each.draft for each in (*_whole_orders(page.recent_before), *orders) if each.voice < Voice.TOLD]
            return cls(page, text, earlier, amended, in_line)
        weakest = Voice.TOLD if page.tone.is_told or is_past(statement) else Voice.WORDY
        earlier = [each.draft for each in near if each.voice <= weakest or each in page.in_line]
        return cls(page, text, earlier, [], in_line)

    def after(self, fit: Fit) -> "Interpreter":
        return replace(self, earlier=[*self.earlier, *fit.drafts], in_line=self.in_line | set(fit.actors))

    @property
    def field(self) -> Battlefield:
        return self.page.battlefield

    def interpret(self, statement: Statement) -> Fit:
        """Each subject is given the order in turn."""
        whole = Fit(statement)
        named = [self._named(subject, statement) for subject in statement.subjects]
        whole.actors = list(dict.fromkeys(name for names in named for name in names))
        fits: list[Fit] = []
        for subject, names in zip(statement.subjects, named, strict=True):
            own = self._fits(subject, names, statement, whole)
            if subject.is_misspelt:
                for fit in own:
                    whole.doubt_of_actor = f"No unit is called {quoted(subject.text)}. Is {fit.actors[0]} meant?"
                    fit.ask_about_spelling(whole.doubt_of_actor)
            done = {fit.actors[0] for fit in fits}
            fits += (fit for fit in own if fit.actors[0] not in done)
        _gather(fits, whole)
        counted = (len(whole.actors), *(draft.count for draft in whole.drafts))  # 6 fighters may be craft
        if statement.count and statement.count not in counted:
            whole.ask(f"The post speaks of {statement.count} units, and {len(whole.actors)} fit. Which are meant?")
        for mention in statement.details:
            if mention.is_misspelt and mention in whole.taken and mention.part is not Part.DICE:
                likely = either(list(mention.values))
                whole.ask_about_spelling(f"Nothing is called {quoted(mention.text)}. Is {likely} meant?")
        return whole

    def _named(self, subject: Mention, statement: Statement) -> list[str]:
        """The author's own units come first, unless it says 'your' or 'their'."""
        is_theirs = subject.article in ("enemy", "their")
        names = [name for name in subject.values if self.page.owns(name) != is_theirs] or list(subject.values)
        if subject.named:
            named = set(subject.named)
            names = [name for name in names if name in named] or names
        if subject.is_kind:  # the squadrons in Short
            places = {place for each in statement.details if each.about is subject for place in each.values}
            names = narrowed(names, lambda name: self.field.cast.positions.get(name) in places)
        excepted = {name for mention in statement.excepted for name in mention.values}
        if subject.is_rest:
            splitting = [each.unit for each in self.earlier if each.action == SPLIT]
            names = splitting[-1:] or [name for name in names if name not in self.in_line] or names
        elif subject.text.lower() == "all":
            names = self._just_ordered(statement.count) or names
        return [name for name in names if name not in excepted] if subject.is_plural else names

    def _just_ordered(self, count: int) -> list[str]:
        """'Red to C4, Blue to C5, all fire' means those two. So does 'all two' beneath their lines."""
        ordered = list(dict.fromkeys(each.unit for each in self.earlier))
        in_line = [name for name in ordered if name in self.in_line]
        if count:
            return ordered if len(ordered) == count else []
        return in_line if len(in_line) > 1 else []

    def _fits(self, subject: Mention, names: list[str], statement: Statement, whole: Fit) -> list[Fit]:
        if len(names) == 1 or _lists_numbers(subject):
            return [self._fit(name, self._share(statement, name, whole.actors), whole.actors) for name in names]
        fits = [self._fit(name, self._share(statement, name, names), names, is_for_group=True) for name in names]
        fitting = [fit for fit in fits if fit.is_clean] or [fit for fit in fits if fit.drafts]
        if subject.is_plural and fitting:
            whole.grouped.update(names)
            return fitting
        choices = [fit.actors[0] for fit in fitting] or names
        if len(choices) > 1 and not subject.is_plural:
            whole.doubt_of_actor = f"{quoted(subject.text)} could be {either(choices)}. Which is meant?"
        if not fitting:
            return [self._fit(name, statement, names[:1]) for name in names[:1]]
        fitting[0].ask(whole.doubt_of_actor)
        return fitting[:1]

    def _share(self, statement: Statement, name: str, actors: Sequence[str]) -> Statement:
        """'Dawn and Dusk move to K10 and L10' gives each unit its own detail. Targets need 'respectively'."""
        if len(actors) < 2:
            return statement
        statement = _without_anothers_asides(statement, name)
        parts = (Part.PLACE, Part.UNIT) if "respectively" in self.text.lower() else (Part.PLACE,)
        for part in parts:
            shared = [each for each in statement.things if each.part is part and each.link != "from"]
            if len(shared) == len(actors) and shared[-1].joint in ("and", "comma"):
                others = [each for each in shared if each is not shared[actors.index(name)]]
                return replace(statement, details=[each for each in statement.details if each not in others])
        return statement

    def _fit(self, unit: str, statement: Statement, actors: Sequence[str], *, is_for_group: bool = False) -> Fit:
        clause = Clause(
            unit,
            statement.details,
            self.field.state,
            self.field.units,
            text=self.text,
            verb=" ".join(verb.text.lower() for verb in statement.verbs),
            joint=statement.joint,
            is_sequel=unit in self.in_line,
            actors=actors,
            excepted=statement.excepted,
            is_for_group=is_for_group,
            earlier=self.earlier,
            amended=self.amended,
        )
        return VerbReader(self.field, statement).read(clause, statement.verbs)

    def side_roll(self, statement: Statement) -> Fit:
        """For a statement that says nothing of its subject, unless with dice."""
        dice = [each for each in statement.details if each.part in (Part.DICE, Part.FIGURE)]
        fit = self.interpret(replace(statement, details=dice))
        fit.drafts = [draft for draft in fit.drafts if draft.action == ROLL]
        fit.statement = statement
        fit.has_own_subject = True
        return fit


def _without_anothers_asides(statement: Statement, name: str) -> Statement:
    """In 'Fire on Fang: Pike (with alpha strike), Dart', the alpha strike is only Pike's."""
    if not statement.verbs or statement.verbs[0].start > statement.start_of_subject:
        return statement
    others = [each for each in statement.subjects if name not in each.values]
    anothers = [word for unit, word in pairwise(statement.words) if unit in others and word.is_aside]
    return replace(statement, verbs=[verb for verb in statement.verbs if verb not in anothers])


def _whole_orders(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in candidates if each.clue is Clue.WHOLE and each.stands]


def _gather(fits: Sequence[Fit], whole: Fit) -> None:
    """If some of the units get an order, each of the others gets a question."""
    whole.actors = list(dict.fromkeys(fit.actors[0] for fit in fits))
    whole.taken = {mention for fit in fits for mention in fit.taken}
    left = {mention for fit in fits if fit.drafts for mention in fit.left}
    whole.left = [each for each in whole.statement.details if each in left]
    whole.lack = next((fit.lack for fit in fits if fit.lack), "")
    whole.guess = next((fit.guess for fit in fits if fit.guess), "")
    if any(fit.drafts for fit in fits):
        for fit in fits:
            whole.drafts += fit.drafts or [Draft(fit.actors[0], fit.guess, question=lacking(fit))]


def _lists_numbers(subject: Mention) -> bool:
    """As 'Talon 1, 2 and 4' does, which names each unit."""
    is_list = subject.text[-1:].isdigit() or len(subject.text.split()) > 2
    return subject.is_plural and not subject.is_kind and is_list
