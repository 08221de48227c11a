"""Finds the reading of each statement that accounts for all of its words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from gmsheets.core.speech import Draft, Form, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.context import Context, units_called
from gmsheets.orders.reader.interpreting import Fit, Interpreter
from gmsheets.orders.reader.statements import Statement

_TOO = re.compile(r"\b(?:too|also|as well)\b", re.IGNORECASE)
_USING = ("use", "using", "activat", "trigger", "pop", "spend")
_LONGEST_LEAD = 3  # unknown words before a verb that has no subject of its own


class Fitter:
    """For one sentence. It yields each fit before it looks at the next, so that a later one can build on it."""

    def __init__(
        self,
        context: Context,
        interpreter: Callable[[Statement], Interpreter],
        said_of: Callable[[Statement], list[Mention]],
    ) -> None:
        self.context, self.interpreter, self.said_of = context, interpreter, said_of
        self.before: Statement | None = None
        self.is_in_line = self.has_ordered = False

    def fits(self, statements: list[Statement], *, is_in_line: bool) -> Iterator[Fit]:
        self.is_in_line = is_in_line
        waiting = list(statements)
        while waiting:
            statement = waiting.pop(0)
            if statement.has(Part.SAME) and any(each.has(Part.TIME, "past") for each in (statement, *waiting[:1])):
                yield self._as_last_turn(statement)
                continue
            if self._is_copy(statement):
                yield from self._copies(statement)
                continue
            fit = self._best(statement)
            while waiting and (joined := self._with_next(statement, fit, waiting[0])):
                statement, fit = statement.joined(waiting.pop(0)), joined
            self._remember(fit, statement)
            yield fit

    def _with_next(self, statement: Statement, fit: Fit, following: Statement) -> Fit | None:
        """Two verbs may make one order: 'targets the Knife and fires lasers', 'mass drivers, target Anvil'."""
        is_apart = any(each.is_reason or each.is_condition or each.is_negated for each in (statement, following))
        if following.subjects or is_apart or following.time != statement.time or not following.verbs:
            return None
        if fit.is_clean:
            alone = replace(following, subjects=units_called(fit.actors))
            interpreter = self.interpreter(following)
            interpreter.earlier = [*interpreter.earlier, *fit.drafts]
            interpreter.in_line |= set(fit.actors)
            if interpreter.interpret(self.context.resolved(alone)).drafts or self._names_own(following):
                return None
        joined = self._best(statement.joined(following))
        return joined if joined.is_clean and not self._loses_a_move(statement, following, joined) else None

    def _names_own(self, statement: Statement) -> bool:
        units = (each for each in statement.things if each.part is Part.UNIT)
        return any(self.context.is_own(name) for each in units for name in each.values)

    def _loses_a_move(self, statement: Statement, following: Statement, joined: Fit) -> bool:
        verbs = self.interpreter(statement).field.dialect.verbs
        actions = {draft.action for draft in joined.drafts}
        for mention in (*statement.verbs, *following.verbs):
            own = [verbs[int(value)] for value in mention.values]
            is_move = all(verb.action == "Move" for verb in own) and not all(verb.is_everyday for verb in own)
            if is_move and "Move" not in actions and not mention.is_aside and len(actions) == 1:
                return not joined.drafts[0].action.startswith(("Exit", "Gate", "Recover", "Shoot"))
        return False

    def _best(self, statement: Statement) -> Fit:
        resolved = self.context.resolved(statement)
        interpreter = self.interpreter(statement)
        if not resolved.verbs and resolved.subjects and not self.said_of(resolved) and not self._may_borrow(resolved) and not self._may_be_launched(resolved, interpreter):
            return interpreter.side_roll(resolved)
        if not resolved.verbs and not any(each.part is Part.WEAPON for each in resolved.details):
            pronouns = [new for old, new in zip(statement.details, resolved.details, strict=True) if old.part is Part.PRONOUN]
            resolved.details = [each for each in resolved.details if each not in pronouns]
        fits = []
        for with_subjects in self.context.with_subjects(resolved, self.is_in_line):
            for reading in self.context.with_verbs(with_subjects, self.before):
                fit = self._negated(reading, interpreter) if reading.is_negated else interpreter.interpret(reading)
                fit.has_own_subject = bool(resolved.subjects) or any(
                    each in resolved.details for each in reading.subjects
                )
                self._weigh_strange_words(fit, statement)
                if fit.is_clean:
                    return fit
                fits.append(fit)
        if (
            not statement.subjects
            and not any(fit.drafts for fit in fits)
            and (whole := self._for_all(resolved, interpreter))
        ):
            return whole
        return max(fits, key=lambda fit: (bool(fit.drafts), len(fit.taken)), default=Fit(resolved))

    def _may_be_launched(self, statement: Statement, interpreter: Interpreter) -> bool:
        is_away = not any(interpreter.field.units[name].targetable for each in statement.subjects for name in each.values)
        return statement.has(Part.CAUSE) or (is_away and bool(statement.strange_words))

    def _may_borrow(self, statement: Statement) -> bool:
        return bool(self.context.verb_heading) and not statement.has(Part.FIGURE, "status")

    def _weigh_strange_words(self, fit: Fit, statement: Statement) -> None:
        """An unknown word may be the real verb, or the real subject."""
        lead = statement.strange_lead
        has_details = any(each.part is not Part.TERM and not each.is_aside for each in fit.taken)
        is_holding = all(draft.action in ("Hold", "Roll") for draft in fit.drafts)
        if not fit.drafts:
            return
        if is_holding and statement.verbs and any(word.start > statement.verbs[0].start and not word.joint for word in (*statement.strange_words, *statement.verbs)):
            fit.lack = "" if len(statement.verbs) > 1 and statement.verbs[0].is_aside else fit.lack
            for draft in fit.drafts:  # 'stay together' forbids no move
                draft.forgoes = ("Hold",) if draft.action == "Hold" else ()
        using = next((word for word in statement.words if word.part is Part.CAUSE and word.text.lower().startswith(_USING)), None)
        if using and sum(word.start > using.start for word in lead) > _LONGEST_LEAD - 1:
            fit.ask(f"It is not clear what is meant by {quoted(' '.join(word.text for word in lead))}. Is this all?")
        if not fit.has_own_subject and all(draft.action == "Roll" for draft in fit.drafts) and not statement.things and not statement.verbs:
            fit.drafts = []
        if not fit.has_own_subject:
            are_nouns = bool(statement.verbs) and (statement.has(Part.BEING) or all(verb.article and verb.link for verb in statement.verbs))
            is_stray = not statement.verbs and not self.is_in_line and not self.context.unit_heading and not self.context.verb_heading
            is_stray = is_stray and not any(each.part is Part.WEAPON for each in fit.taken) and not statement.has(Part.CHANGE) and not statement.has(Part.NOT)
            is_same_sentence = bool(self.before) and len(lead) <= _LONGEST_LEAD
            is_chatter = bool(lead) or (
                bool(statement.strange_words) and not has_details and not self.before and not self.context.unit_heading
            )
            if fit.drafts and fit.drafts[0].action == "Roll" and statement.has(Part.DICE):
                return
            if ((is_chatter or are_nouns) and not has_details) or (statement.has(Part.BEING) and not statement.verbs):
                fit.drafts = []
            if is_stray and not is_holding:
                fit.ask("This names no unit. Is it for this one?")
            fit.is_loose = is_chatter and not is_same_sentence and not (self.context.unit_heading and len(lead) == 1)
        elif not statement.verbs and not is_holding and not _is_sure_without_verb(fit, statement):
            words = " ".join(word.text for word in lead)
            fit.is_guess = True
            fit.ask(
                f"{quoted(words)} is no action that gmsheets knows. Is this the order?"
                if words
                else "No action is named. Is this the order?"
            )
        elif not statement.subjects and lead and all(verb.article for verb in statement.verbs):
            fit.drafts = []
        elif not has_details and statement.subjects and statement.subjects[0].is_possessive and lead:
            fit.is_loose = True

    def _negated(self, statement: Statement, interpreter: Interpreter) -> Fit:
        verbs = interpreter.field.dialect.verbs
        forgone = tuple(dict.fromkeys(verbs[int(value)].action for verb in statement.verbs for value in verb.values))
        names = [name for each in statement.subjects for name in each.values if self.context.is_own(name)]
        is_cancelled = statement.has(Part.CHANGE, "cancel")
        is_plain = bool(forgone) and not any(each.part is not Part.TERM for each in statement.things)
        is_plain = is_plain and (self.before is not None or statement.subjects[0].start > 0 or bool(self.context.unit_heading) or statement.subjects[0] in statement.words)
        is_plain = is_plain and not any(each.article for each in statement.strange_words)
        drafts = [Draft(name, "Hold", forgoes=forgone) for name in names if is_cancelled or is_plain]
        is_one = len(names) == len(statement.subjects)
        return Fit(statement, drafts, actors=names, grouped=set() if is_one else set(names))

    def _for_all(self, statement: Statement, interpreter: Interpreter) -> Fit | None:
        """'We retreat', or 'I fire at the Reaver', with no unit named."""
        is_gerund = all(verb.form is Form.GERUND for verb in statement.verbs)
        if statement.has(Part.BEING) or (statement.verbs and all(verb.article and verb.link for verb in statement.verbs)):
            return None
        if statement.strange_words and not statement.has(Part.SPEAKER) and not statement.has(Part.DICE):
            return None
        is_side_roll = (statement.has(Part.WEAPON) and statement.has(Part.TIME, "past")) or statement.has(Part.TERM, "second roll")
        if not (statement.verbs or is_side_roll) or statement.is_negated or statement.is_reason or statement.strange_lead:
            return None
        if (statement.strange_words and not statement.things) or (is_gerund and not statement.things):
            return None
        own = tuple(filter(self.context.is_own, interpreter.field.units))
        speaker = next((word.text for word in statement.words if word.part is Part.SPEAKER), "")
        fit = interpreter.interpret(
            replace(statement, subjects=[Mention(Part.UNIT, speaker, own, is_kind=True, is_plural=True)])
        )
        if not fit.drafts:
            return None
        verbs = interpreter.field.dialect.verbs
        needs_unit = all(verbs[int(value)].needs_unit for verb in statement.verbs for value in verb.values)
        if len(fit.actors) > 1 and any(draft.action != "Hold" for draft in fit.drafts):
            fit.drafts = [draft for draft in fit.drafts if draft.unit == fit.drafts[0].unit]
            if needs_unit:
                fit.drafts[0].question = "This names no unit to act. Which is meant?"
                fit.is_loose = not statement.things
        return fit

    def _as_last_turn(self, statement: Statement) -> Fit:
        """'Same as last turn' repeats an attack. A move or a launch would not be the same."""
        statement = self.context.resolved(replace(statement, time=""))
        statement.subjects = statement.subjects or self.context.inherited(self.is_in_line)
        interpreter = self.interpreter(statement)
        field = interpreter.field
        names = [name for each in statement.subjects for name in each.values if self.context.is_own(name)]
        fit = Fit(statement, actors=names, has_own_subject=True, lack="It had no attack last turn.")
        for name in names:
            attacks = [each for each in field.last_turn() if each.unit == name and each.target in field.units and field.units[each.target].side != field.units[name].side]
            if statement.verbs and len({each.target for each in attacks}) == 1:
                details = [each for each in statement.details if each.part not in (Part.UNIT, Part.SAME)]
                own = replace(statement, subjects=units_called([name]), details=[*units_called([attacks[0].target]), *details])
                fit.drafts += interpreter.interpret(own).drafts
            elif not statement.verbs and not statement.things:
                fit.drafts += (replace(each, marks=set()) for each in attacks)
                if len(attacks) != sum(each.unit == name for each in field.last_turn()):
                    fit.ask(f"{name} did more than attack last turn. Is the attack all that it repeats?")
        fit.lack = "" if fit.drafts else fit.lack
        self._remember(fit, statement)
        return fit

    def _is_copy(self, statement: Statement) -> bool:
        if statement.verbs or not (statement.subjects or self.context.unit_heading) or statement.time == "past":
            return False
        is_bare = all(word.part in (Part.UNIT, Part.HELPER) for word in statement.words) and not statement.things
        return statement.has(Part.SAME, "", "along") or (is_bare and bool(statement.subjects) and bool(_TOO.search(self.interpreter(statement).text)))

    def _copies(self, statement: Statement) -> Iterator[Fit]:
        """'Malice: same', or 'same as Spite, but with ions'."""
        statement = self.context.resolved(statement)
        statement.subjects = statement.subjects or self.context.unit_heading
        models = [each for each in statement.details if each.part is Part.UNIT and each.value in self.context.orders]
        details = [each for each in statement.details if each not in models]
        parts = {each.part for each in details if not each.is_aside}
        originals = self.context.orders.get(models[0].value if models else self.context.last_ordered, [])
        if statement.has(Part.SAME, "along"):
            originals = [each for each in originals if any(detail.part is Part.PLACE for detail in each.things)]
        originals = list(originals) or [Statement()]
        for original in originals:
            if original is not originals[-1]:
                statement_words = [each for each in statement.words if each.part is not Part.DICE]
            else:
                statement_words = statement.words
            lent = [each for each in original.details if each.part not in parts and each.part is not Part.DICE]
            copy = replace(statement, verbs=original.verbs, details=[*lent, *details], words=statement_words, has_mark=True)
            fit = self.interpreter(copy).interpret(copy)
            fit.has_own_subject = True
            self._remember(fit, statement)
            yield fit

    def _remember(self, fit: Fit, stated: Statement) -> None:
        context, statement = self.context, fit.statement
        own = [name for name in fit.actors if context.is_own(name)]
        is_main = not statement.is_reason and not statement.is_condition
        if own and is_main and (fit.has_own_subject or fit.drafts):
            causers = statement.causers or (context.inherited(self.is_in_line) if stated.joint and stated.has(Part.CAUSE) else [])
            senders = [name for each in causers for name in each.values if each.part is Part.UNIT and name not in own]
            context.note_actors(own)
            context.senders = senders if len(senders) == 1 and statement.causers else []
            context.actors_were_sent = fit.has_own_subject and (not stated.subjects or stated.has(Part.SPEAKER))
            self.is_in_line = True
        elif fit.actors and is_main and fit.has_own_subject:
            context.actors_are_near = False
        elif not fit.drafts and len(spoken_of := [each for each in stated.words if each.part is Part.UNIT and not each.is_kind]) == 1:
            if len(spoken_of[0].values) == 1 and context.is_own(spoken_of[0].value) and not self.is_in_line:
                context.note_actors([spoken_of[0].value])
        context.note_mentions(statement.words)
        if not fit.drafts or not is_main or not own:
            return
        self.before = statement
        context.aims += ((draft.unit, draft.target) for draft in fit.drafts)
        taken = [name for each in fit.taken if each.part is Part.UNIT and not each.is_kind for name in each.values]
        context.objects = sorted(filter(context.is_own, taken))
        aimed = [draft.target for draft in fit.drafts if draft.target in self.interpreter(statement).field.units]
        context.targets = [name for name in aimed[-1:] if not context.is_own(name)] or context.targets
        for name in own:
            is_sequel = context.last_ordered in own and (not fit.has_own_subject or self.has_ordered)
            context.orders[name] = [*(context.orders.get(name, []) if is_sequel else []), statement]
        self.has_ordered = True
        context.last_ordered = own[0]


def _is_sure_without_verb(fit: Fit, statement: Statement) -> bool:
    """'The Steadfast turns her guns on the Malice' and 'Pike lurches to Long 1' can mean nothing else."""
    if any(
        each.part in (Part.WEAPON, Part.TERM) or (each.part is Part.PLACE and each.link == "to") for each in fit.taken
    ):
        return True
    if all(draft.action in ("Launch", "Recover") for draft in fit.drafts):
        return True
    is_signposted = statement.has_mark or any(each.link or each.part is not Part.UNIT for each in fit.taken)
    is_signposted = is_signposted or not statement.subjects or bool(fit.statement.verbs)
    return is_signposted and not statement.strange_lead and not statement.has(Part.BEING)
