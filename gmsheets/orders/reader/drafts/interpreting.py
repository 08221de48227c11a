"""A statement as orders: what its subjects could mean by those verbs and details, in this game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gmsheets.core.clause import Clause, narrowed
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Revision, Voice
from gmsheets.orders.reader.drafts.fit import Fit, lacking
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.verbs import VerbReader
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import FLEET_RETREAT, HOLD, ROLL, SPLIT


@dataclass
class Interpreter:
    page: Page
    text: str  # the part of the sentence that is about the statement's subjects
    earlier: Sequence[Draft]  # the orders that a statement may build on
    amended: Sequence[Draft]  # and those that it may correct
    in_line: set[str]  # the units that have had an order earlier in the line

    @classmethod
    def on(cls, page: Page, text: str, statement: Statement) -> "Interpreter":
        in_line = {each.draft.unit for each in page.in_line if each.draft.action != FLEET_RETREAT}
        return cls(page, text, _to_build_on(statement, page), _to_correct(page), in_line)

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
            if subject.is_rest and subject.is_plural and not self._groups_split(subject):
                whole.grouped.update(names)
            if subject.is_misspelt:
                _ask_about_misspelt_subject(subject, own, whole)
            done = {fit.actors[0] for fit in fits}
            fits += (fit for fit in own if fit.actors[0] not in done)
        _gather(fits, whole)
        _ask_about_count(whole)
        _ask_about_misspelt_details(whole)
        return whole

    def _named(self, subject: Mention, statement: Statement) -> list[str]:
        """The units that the subject may mean, in this statement."""
        names = self._likeliest(subject)
        if subject.is_kind:
            names = self._in_stated_place(names, subject, statement)
        if subject.is_rest:
            names = self._rest_of(names, subject)
        elif subject.text.lower() == "all":
            names = self._just_ordered(statement.count) or names
        if not subject.is_plural and len(statement.subjects) == 1:
            return names
        excepted = {name for mention in statement.excepted for name in mention.values}
        return [name for name in names if name not in excepted]

    def _likeliest(self, subject: Mention) -> list[str]:
        """The author's own, unless it says 'your' or 'their'; and of those, any with its words in their names."""
        is_theirs = subject.article in ("enemy", "their")
        names = [name for name in subject.values if self.page.owns(name) != is_theirs] or list(subject.values)
        named = set(subject.named)
        return [name for name in names if name in named] or names

    def _in_stated_place(self, names: list[str], subject: Mention, statement: Statement) -> list[str]:
        """For 'the squadrons in Short'."""
        places = {place for each in statement.details if each.about is subject for place in each.values}
        return narrowed(names, lambda name: self.field.cast.positions.get(name) in places)

    def _rest_of(self, names: list[str], subject: Mention) -> list[str]:
        """The group that was last split, or else those that have no order in this line."""
        return self._groups_split(subject)[-1:] or [name for name in names if name not in self.in_line] or names

    def _groups_split(self, rest: Mention) -> list[str]:
        is_everyone = rest.text.lower().startswith("every")
        return [each.unit for each in self.earlier if each.action == SPLIT and not is_everyone]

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
        fitting = _best_of(fits)
        if not subject.is_plural:
            _doubt_which_is_meant(subject, fitting, names, whole)
        if not fitting:
            return [self._fit(name, statement, [name]) for name in names[:1]]
        if subject.is_plural:
            whole.grouped.update(names)
            return fitting
        fitting[0].ask(whole.doubt_of_actor)
        return fitting[:1]

    def _share(self, statement: Statement, name: str, actors: Sequence[str]) -> Statement:
        """'Dawn and Dusk move to K10 and L10' gives each unit its own detail. Targets need 'respectively'."""
        if len(actors) < 2:
            return statement
        statement = _without_anothers_asides(statement, name)
        parts = (Part.PLACE, Part.UNIT) if "respectively" in self.text.lower() else (Part.PLACE,)
        for part in parts:
            shared = [each for each in statement.things_of(part) if each.link != "from"]
            if len(shared) == len(actors) and shared[-1].joint in ("and", "comma"):
                return _with_only(shared[actors.index(name)], shared, statement)
        return statement

    def _fit(self, unit: str, statement: Statement, actors: Sequence[str], *, is_for_group: bool = False) -> Fit:
        clause = Clause(
            unit,
            statement.details,
            self.field.state,
            self.field.units,
            text=self.text,
            line=self.page.line.text,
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


def _to_build_on(statement: Statement, page: Page) -> list[Draft]:
    """Story builds only on story, and a correction starts afresh."""
    recent = page.recent if statement.subjects else page.leading_up
    near = [each for each in _whole_orders(recent) if each.section is page.section]
    if page.change is not Revision.NONE:
        return [each.draft for each in near if each in page.in_line]
    weakest = Voice.TOLD if _is_story(statement, page) else Voice.WORDY
    return [each.draft for each in near if each.voice <= weakest or each in page.in_line]


def _is_story(statement: Statement, page: Page) -> bool:
    return page.tone.is_told or is_past(statement)


def _to_correct(page: Page) -> list[Draft]:
    if page.change is Revision.NONE:
        return []
    return [each.draft for each in _whole_orders([*page.recent_before, *page.recent]) if each.voice < Voice.TOLD]


def _with_only(kept: Mention, shared: list[Mention], statement: Statement) -> Statement:
    """The statement without the other units' shares of its details."""
    return replace(statement, details=[each for each in statement.details if each is kept or each not in shared])


def _best_of(fits: list[Fit]) -> list[Fit]:
    return [fit for fit in fits if fit.is_clean] or [fit for fit in fits if fit.drafts]


def _doubt_which_is_meant(subject: Mention, fitting: list[Fit], names: list[str], whole: Fit) -> None:
    choices = [fit.actors[0] for fit in fitting] or names
    if len(choices) > 1:
        whole.doubt_of_actor = f"{quoted(subject.text)} could be {either(choices)}. Which is meant?"


def _ask_about_misspelt_subject(subject: Mention, fits: list[Fit], whole: Fit) -> None:
    for fit in fits:
        whole.doubt_of_actor = f"No unit is called {quoted(subject.text)}. Is {fit.actors[0]} meant?"
        fit.ask_about_spelling(whole.doubt_of_actor)


def _ask_about_count(whole: Fit) -> None:
    stated = whole.statement.count
    counted = (len(whole.actors), *(draft.count for draft in whole.drafts))  # 6 fighters may be craft
    if stated and stated not in counted:
        whole.ask(f"The post speaks of {stated} units, and {len(whole.actors)} fit. Which are meant?")


def _ask_about_misspelt_details(whole: Fit) -> None:
    for mention in whole.statement.details:
        if mention.is_misspelt and mention in whole.taken and mention.part is not Part.DICE:
            likely = either(list(mention.values))
            whole.ask_about_spelling(f"Nothing is called {quoted(mention.text)}. Is {likely} meant?")


def _gather(fits: Sequence[Fit], whole: Fit) -> None:
    """Makes one fit of each unit's."""
    whole.actors = list(dict.fromkeys(fit.actors[0] for fit in fits))
    left: set[Mention] = set()
    for fit in fits:
        whole.taken |= fit.taken
        whole.lack = whole.lack or fit.lack
        whole.guess = whole.guess or fit.guess
        if fit.drafts:
            left.update(fit.left)
    whole.left = [each for each in whole.statement.details if each in left]
    whole.drafts = _drafts_of(fits)


def _drafts_of(fits: Sequence[Fit]) -> list[Draft]:
    """If some of the units get an order, each of the others gets a question."""
    drafts: list[Draft] = []
    if any(fit.drafts for fit in fits):
        for fit in fits:
            drafts += fit.drafts or [Draft(fit.actors[0], fit.guess, question=lacking(fit))]
    return _without_idle_doubts(drafts)


def _without_idle_doubts(drafts: list[Draft]) -> list[Draft]:
    """In 'Lance and Vigl link up' only Lance gets a row, so that row takes the question."""
    idle = [each for each in drafts if each.forgoes == (HOLD,) and each.question]
    kept = [each for each in drafts if each not in idle]
    if not kept:
        return drafts
    for each in idle:
        kept[0].ask(each.question)
    return kept


def _lists_numbers(subject: Mention) -> bool:
    """As 'Talon 1, 2 and 4' does, which names each unit."""
    is_list = subject.text[-1:].isdigit() or len(subject.text.split()) > 2
    return subject.is_plural and not subject.is_kind and is_list
