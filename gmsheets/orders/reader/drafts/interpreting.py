"""A statement as orders: what its subjects could mean by those verbs and details, in this game."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.clause import Clause, Misfit, Reader
from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either, listed, quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.candidates import Change, Clue, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.mentions.battlefield import Battlefield

_MOST_DETAILS = 12
_MERE_SETTING = ("near", "from", "of", "by", "for", "not", "in", "through", "via", "toward", "after")


@dataclass
class Fit:
    """`left` are the details that no order accounts for. With no `drafts`, `guess` is the nearest thing to one."""

    statement: Statement
    drafts: list[Draft] = field(default_factory=list)
    taken: set[Mention] = field(default_factory=set)
    left: list[Mention] = field(default_factory=list)
    actors: list[str] = field(default_factory=list)
    grouped: set[str] = field(default_factory=set)  # the actors that were not named one by one
    lack: str = ""
    guess: str = ""
    doubt_of_actor: str = ""  # the question that a later 'she' inherits
    has_own_subject: bool = False  # it names who acts, and does not merely follow on
    is_loose: bool = False  # it may well be chatter
    is_guess: bool = False  # its verb is unknown

    @property
    def is_clean(self) -> bool:
        return bool(self.drafts) and not self.left and not self.lack

    def ask(self, question: str) -> None:
        for draft in self.drafts:
            draft.ask(question)

    def ask_about_spelling(self, question: str) -> None:
        self.ask(question)
        for draft in self.drafts:
            draft.marks.add("misspelt")


@dataclass
class Interpreter:
    page: Page
    text: str  # of the sentence
    earlier: Sequence[Draft]  # the orders that a statement may build on
    amended: Sequence[Draft]  # and those that it may correct
    in_line: set[str]  # the units that have had an order earlier in the line

    @classmethod
    def on(cls, page: Page, text: str, statement: Statement) -> "Interpreter":
        """Story builds only on story, and a correction starts afresh."""
        is_change = page.change is not Change.NONE
        weakest = Voice.TOLD if is_past(statement) or page.tone.is_told else Voice.WORDY
        orders = [each for each in page.candidates if each.clue is Clue.WHOLE and each.stands]
        near = [each for each in orders if each.section is page.section]
        earlier = [each.draft for each in near if each in page.in_line or (each.voice <= weakest and not is_change)]
        standing = [each for each in (*page.before, *orders) if each.stands] if is_change else []
        amended = [each.draft for each in standing if each.clue is Clue.WHOLE and each.voice < Voice.TOLD]
        return cls(page, text, earlier, amended, {each.draft.unit for each in page.in_line})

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
            fits += own
        whole.actors = list(dict.fromkeys(fit.actors[0] for fit in fits))
        whole.taken = {mention for fit in fits for mention in fit.taken}
        whole.left = [each for each in statement.details if any(each in fit.left for fit in fits if fit.drafts)]
        whole.lack = next((fit.lack for fit in fits if fit.lack), "")
        whole.guess = next((fit.guess for fit in fits if fit.guess), "")
        if any(fit.drafts for fit in fits):
            for fit in fits:
                whole.drafts += fit.drafts or [Draft(fit.actors[0], fit.guess, question=lacking(fit))]
        if statement.count and statement.count != len(whole.actors):
            whole.ask(f"The post speaks of {statement.count} units, and {len(whole.actors)} fit. Which are meant?")
        for mention in whole.taken:
            if mention.is_misspelt and mention.part is not Part.DICE:
                whole.ask_about_spelling(
                    f"Nothing is called {quoted(mention.text)}. Is {either(list(mention.values))} meant?"
                )
        return whole

    def _named(self, subject: Mention, statement: Statement) -> list[str]:
        """The author's own units come first, unless it says 'your' or 'their'."""
        is_theirs = subject.article in ("enemy", "their")
        names = [name for name in subject.values if self.page.owns(name) != is_theirs] or list(subject.values)
        names = [name for name in names if name in subject.named] or names
        excepted = {name for mention in statement.excepted for name in mention.values}
        if subject.is_rest:
            splitting = [each.unit for each in self.earlier if each.action == "Split"]
            names = splitting[-1:] or [name for name in names if name not in self.in_line] or names
        return [name for name in names if name not in excepted] if subject.is_plural else names

    def _fits(self, subject: Mention, names: list[str], statement: Statement, whole: Fit) -> list[Fit]:
        if len(names) == 1 or (subject.is_plural and not subject.is_kind and _lists_numbers(subject)):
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
        for part in (Part.PLACE, Part.UNIT) if "respectively" in self.text.lower() else (Part.PLACE,):
            shared = [each for each in statement.things if each.part is part and each.link != "from"]
            if len(shared) == len(actors) > 1 and shared[-1].joint in ("and", "comma"):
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
            is_for_group=is_for_group,
            earlier=self.earlier,
            amended=self.amended,
        )
        return self._read(clause, statement.verbs, statement)

    def side_roll(self, statement: Statement) -> Fit:
        """For a statement that says nothing of its subject, unless with dice."""
        fit = self.interpret(
            replace(statement, details=[each for each in statement.details if each.part in (Part.DICE, Part.FIGURE)])
        )
        fit.drafts = [draft for draft in fit.drafts if draft.action == "Roll"]
        fit.statement = statement
        fit.has_own_subject = True
        return fit

    def _read(self, clause: Clause, verbs: Sequence[Mention], statement: Statement) -> Fit:
        fit = Fit(statement, actors=[clause.unit])
        side_rolls = self.field.dialect.side_rolls
        if not (side_rolls and self._try(side_rolls, clause, fit)):
            fit.lack = ""
            self._read_verbs(clause, verbs, fit)
        left = self._left(clause, fit)
        fit.left = [each for each in left if each.part is not Part.TERM]
        if all(draft.action == "Hold" for draft in fit.drafts):
            fit.left = [each for each in fit.left if each.part is not Part.NUMBER]
        if fit.drafts and left and len(clause.details) <= _MOST_DETAILS:
            return self._read_in_two(clause, verbs, fit)
        return fit

    def _verbs(self, mentions: Sequence[Mention]) -> list[Verb]:
        return self.field.verbs_of(mentions) or [verb for verb in self.field.dialect.verbs if verb.is_unspoken]

    def _read_verbs(self, clause: Clause, mentions: Sequence[Mention], fit: Fit) -> None:
        """The first verb to fit wins. Any other must then say the same, or be read too: 'intensify, DF on Wolf'."""
        chosen = self._first_to_fit(clause, self._verbs(mentions), fit)
        if not chosen:
            only_asides = bool(mentions) and all(each.is_aside for each in mentions)
            if only_asides:
                self._first_to_fit(clause, self._verbs([]), fit)
            return
        for mention in mentions:
            verbs = self._verbs([mention])
            is_covered = chosen in verbs or any(verb.action == each.action for verb in verbs for each in fit.drafts)
            later = replace(clause, earlier=[*clause.earlier, *fit.drafts])
            if is_covered:
                continue
            if all(verb.is_everyday or verb.is_unspoken for verb in verbs):
                if any(each.part in (Part.PLACE, Part.UNIT) for each in self._left(clause, fit)):
                    self._first_to_fit(later, verbs, fit)
                continue
            if not self._first_to_fit(later, verbs, fit) and not mention.is_aside and not mention.article:
                fit.lack = fit.lack or f"{quoted(mention.text)} does not fit the rest."
        fit.lack = fit.lack if "does not fit" in fit.lack else ""

    def _first_to_fit(self, clause: Clause, verbs: Sequence[Verb], fit: Fit) -> Verb | None:
        standing = self.field.units[clause.unit]
        for verb in verbs:
            is_away = not standing.targetable and not standing.lost
            is_able = is_away if verb.is_arrival else standing.targetable and standing.takes_orders
            if clause.is_for_group and not is_able:
                continue
            lack = fit.lack
            if self._try(verb.read, clause, fit):
                fit.lack = lack if "does not fit" in lack else ""
                return verb
            if fit.lack != lack or (not fit.guess and verb is verbs[-1]):
                fit.guess = verb.action
        return None

    def _try(self, read: Reader, clause: Clause, fit: Fit) -> bool:
        clause = replace(clause, taken=set(), questions=[])
        try:
            drafts = read(clause)
        except Misfit as misfit:
            fit.lack = fit.lack or ("" if fit.drafts else str(misfit))
            return False
        for draft in drafts:
            for question in clause.questions:
                draft.ask(question)
        fit.drafts += drafts
        fit.taken |= clause.taken
        return True

    def _read_in_two(self, clause: Clause, verbs: Sequence[Mention], whole: Fit) -> Fit:
        """'Move to K15, lasers at Raider' ends in an order with no verb."""
        for at, detail in enumerate(clause.details):
            may_begin = detail.joint or detail.part is Part.WEAPON if at else detail.is_jointed and bool(verbs)
            if may_begin and not detail.is_aside:
                head = self._read(replace(clause, details=clause.details[:at]), verbs, whole.statement)
                earlier = [*clause.earlier, *head.drafts]
                rest = replace(
                    clause, details=clause.details[at:], verb="", earlier=earlier, is_sequel=True, joint=detail.joint
                )
                tail = self._read(rest, [], whole.statement) if head.is_clean else head
                if tail.is_clean:
                    if detail.part is Part.UNKNOWN and not any(each.part is Part.WEAPON for each in tail.taken):
                        tail.ask(f"{quoted(detail.text)} is no action that gmsheets knows. Is this the order?")
                    head.drafts += tail.drafts
                    head.taken |= tail.taken
                    return head
        return whole

    def _left(self, clause: Clause, fit: Fit) -> list[Mention]:
        return [each for each in clause.details if each not in fit.taken and self._matters(each, clause)]

    def _matters(self, detail: Mention, clause: Clause) -> bool:
        if detail.part is Part.NUMBER and detail.about:
            return int(detail.value) > len(detail.about.values)
        faces = [str(face) for each in clause.details if each.roll for face in each.roll.faces]
        if detail.is_aside or detail.is_misspelt or (detail.part is Part.NUMBER and detail.value in faces):
            return False
        if detail.part is Part.UNIT:
            is_setting = detail.link in _MERE_SETTING or detail.is_possessive or detail.is_kind
            is_setting = is_setting or (detail.link == "with" and not self.field.units[detail.value].targetable)
            return not is_setting and clause.unit not in detail.values
        if detail.part is Part.PLACE:
            is_where_it_is = self.field.cast.positions.get(clause.unit) in detail.values
            return not detail.about and detail.link != "from" and not is_where_it_is
        return detail.part in (Part.WEAPON, Part.NUMBER, Part.TERM)


def _lists_numbers(subject: Mention) -> bool:
    return subject.text[-1].isdigit() or len(subject.text.split()) > 2


def lacking(fit: Fit) -> str:
    return f"This may be an order, but it is not clear what {fit.actors[0]} is to do. {fit.lack}".strip()


def left_over(fit: Fit) -> str:
    if not fit.left:
        return fit.lack
    return f"It is not clear how {listed([quoted(each.text) for each in fit.left])} fits into this order."
