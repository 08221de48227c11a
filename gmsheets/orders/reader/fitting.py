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
        self.is_in_line = False

    def fits(self, statements: list[Statement], *, is_in_line: bool) -> Iterator[Fit]:
        self.is_in_line = is_in_line
        waiting = list(statements)
        while waiting:
            statement = waiting.pop(0)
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
        if not resolved.verbs and resolved.subjects and not self.said_of(resolved) and not self._may_borrow(resolved):
            fit = interpreter.interpret(
                replace(resolved, details=[each for each in resolved.details if each.part is not Part.PLACE])
            )
            fit.statement, fit.has_own_subject = resolved, True
            return fit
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
        return next((fit for fit in fits if fit.drafts), fits[0] if fits else Fit(resolved))

    def _may_borrow(self, statement: Statement) -> bool:
        return bool(self.context.verb_heading) and not statement.has(Part.FIGURE, "status")

    def _weigh_strange_words(self, fit: Fit, statement: Statement) -> None:
        """An unknown word may be the real verb, or the real subject."""
        lead = statement.strange_lead
        has_details = any(each.part is not Part.TERM and not each.is_aside for each in fit.taken)
        is_holding = all(draft.action in ("Hold", "Roll") for draft in fit.drafts)
        if not fit.drafts:
            return
        if not fit.has_own_subject:
            is_same_sentence = bool(self.before) and len(lead) <= _LONGEST_LEAD
            is_chatter = bool(lead) or (
                bool(statement.strange_words) and not has_details and not self.before and not self.context.unit_heading
            )
            if is_chatter and not has_details:
                fit.drafts = []
            fit.is_loose = is_chatter and not is_same_sentence and not (self.context.unit_heading and len(lead) == 1)
        elif not statement.verbs and not is_holding and not _is_sure_without_verb(fit, statement):
            words = " ".join(word.text for word in lead)
            fit.is_guess = True
            fit.ask(
                f"{quoted(words)} is no action that gmsheets knows. Is this the order?"
                if words
                else "No action is named. Is this the order?"
            )
        elif not has_details and statement.subjects and statement.subjects[0].is_possessive and lead:
            fit.is_loose = True

    def _negated(self, statement: Statement, interpreter: Interpreter) -> Fit:
        verbs = interpreter.field.dialect.verbs
        forgone = tuple(dict.fromkeys(verbs[int(value)].action for verb in statement.verbs for value in verb.values))
        names = [name for each in statement.subjects for name in each.values if self.context.is_own(name)]
        is_cancelled = statement.has(Part.CHANGE, "cancel")
        is_plain = bool(forgone) and not any(each.part is not Part.TERM for each in statement.things)
        drafts = [Draft(name, "Hold", forgoes=forgone) for name in names if is_cancelled or is_plain]
        is_one = len(names) == len(statement.subjects)
        return Fit(statement, drafts, actors=names, grouped=set() if is_one else set(names))

    def _for_all(self, statement: Statement, interpreter: Interpreter) -> Fit | None:
        """'We retreat', or 'I fire at the Reaver', with no unit named."""
        is_gerund = all(verb.form is Form.GERUND for verb in statement.verbs)
        if not statement.verbs or statement.is_negated or statement.is_reason or statement.strange_lead:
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

    def _is_copy(self, statement: Statement) -> bool:
        if statement.verbs or not statement.subjects or statement.time == "past":
            return False
        is_bare = all(word.part in (Part.UNIT, Part.HELPER) for word in statement.words) and not statement.things
        return statement.has(Part.SAME, "") or (is_bare and bool(_TOO.search(self.interpreter(statement).text)))

    def _copies(self, statement: Statement) -> Iterator[Fit]:
        """'Malice: same', or 'same as Spite, but with ions'."""
        statement = self.context.resolved(statement)
        models = [each for each in statement.details if each.part is Part.UNIT and each.value in self.context.orders]
        details = [each for each in statement.details if each not in models]
        parts = {each.part for each in details if not each.is_aside}
        originals = self.context.orders.get(models[0].value if models else self.context.last_ordered, [])
        for original in list(originals) or [Statement()]:
            lent = [each for each in original.details if each.part not in parts and each.part is not Part.DICE]
            copy = replace(statement, verbs=original.verbs, details=[*lent, *details], has_mark=True)
            fit = self.interpreter(copy).interpret(copy)
            fit.has_own_subject = True
            self._remember(fit, statement)
            yield fit

    def _remember(self, fit: Fit, stated: Statement) -> None:
        context, statement = self.context, fit.statement
        own = [name for name in fit.actors if context.is_own(name)]
        is_main = not statement.is_reason and not statement.is_condition
        if own and is_main and (fit.has_own_subject or fit.drafts):
            context.note_actors(own)
            context.actors_were_sent = fit.has_own_subject and (not stated.subjects or stated.has(Part.SPEAKER))
            self.is_in_line = True
        elif fit.actors and is_main and fit.has_own_subject:
            context.actors_are_near = False
        context.note_mentions(statement.words)
        if not fit.drafts or not is_main or not own:
            return
        self.before = statement
        taken = [name for each in fit.taken if each.part is Part.UNIT and not each.is_kind for name in each.values]
        context.objects = sorted(filter(context.is_own, taken))
        aimed = [draft.target for draft in fit.drafts if draft.target in self.interpreter(statement).field.units]
        context.targets = [name for name in aimed[-1:] if not context.is_own(name)] or context.targets
        for name in own:
            context.orders[name] = [*(context.orders.get(name, []) if context.last_ordered in own else []), statement]
        context.last_ordered = own[0]


def _is_sure_without_verb(fit: Fit, statement: Statement) -> bool:
    """'The Steadfast turns her guns on the Malice' and 'Pike lurches to Long 1' can mean nothing else."""
    if any(
        each.part in (Part.WEAPON, Part.TERM) or (each.part is Part.PLACE and each.link == "to") for each in fit.taken
    ):
        return True
    is_signposted = statement.has_mark or any(each.link or each.part is not Part.UNIT for each in fit.taken)
    is_signposted = is_signposted or not statement.subjects or bool(fit.statement.verbs)
    return is_signposted and not statement.strange_lead and not statement.has(Part.BEING)
