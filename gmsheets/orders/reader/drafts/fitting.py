"""Finds the reading of each statement that accounts for all of its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gmsheets.core.clause import distinct, narrowed
from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.context import units_called
from gmsheets.orders.reader.clauses.pronouns import resolved
from gmsheets.orders.reader.clauses.readings import with_subjects, with_verbs
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.spans import texts_of
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.actors import Actors
from gmsheets.orders.reader.drafts.changes import unit_corrected
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.interpreting import Interpreter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.refusals import refusal
from gmsheets.orders.reader.drafts.repeating import as_last_turn, copies, is_copy
from gmsheets.orders.reader.drafts.status import news_in
from gmsheets.orders.reader.drafts.story import is_about_something_else
from gmsheets.orders.reader.drafts.strange_words import allow_for_strange_words
from gmsheets.orders.reader.vocabulary.game_words import HOLD, KINDS_OF_GOING, MOVE, SECOND_ROLL_TERM


class Fitter:
    """For one sentence. It yields each fit before it looks at the next, so that a later one can build on it."""

    def __init__(self, page: Page, sentence: Sentence) -> None:
        self.page = page
        self.sentence = sentence
        self.context = page.context
        self.texts: dict[Mention, str] = {}
        self.actors = Actors(page, sentence)

    def fits(self, statements: list[Statement]) -> Iterator[Fit]:
        waiting = list(statements)
        self.texts = texts_of(statements, self.sentence)
        while waiting:
            statement = waiting.pop(0)
            if _is_as_last_turn(statement, waiting) or (statement.subjects and self.sentence.says_only_again):
                fits = [as_last_turn(statement, self._interpreter(statement), self.actors.is_in_line)]
            elif is_copy(statement, self.sentence, self.context):
                fits = copies(statement, self._interpreter(statement))
            else:
                fits = [self._best(statement)]
                while waiting and (joined := self._with_next(statement, fits[0], waiting[0])):
                    statement = statement.joined(waiting.pop(0))
                    fits = [joined]
            for fit in fits:
                self.actors.remember(fit, statement, self.texts[statement.words[0]])
                yield fit

    def _interpreter(self, statement: Statement) -> Interpreter:
        return Interpreter.on(self.page, self.texts[statement.words[0]], statement)

    def _with_next(self, statement: Statement, fit: Fit, following: Statement) -> Fit | None:
        """Two verbs may make one order: 'targets the Knife and fires lasers', 'mass drivers, target Anvil'."""
        if not _may_be_one_order(statement, following):
            return None
        if fit.is_clean and self._stands_by_itself(following, fit):
            return None
        if self._moves_on_an_enemy(statement, fit):
            return None
        joined = self._best(statement.joined(following))
        if not joined.is_clean or self._loses_a_move(joined) or self._loses_an_attack(joined):
            return None
        is_swallowed = joined.is_holding and statement.has(Part.NUMBER)  # 3 hexes up the map, no attack
        return None if is_swallowed else joined

    def _stands_by_itself(self, statement: Statement, earlier: Fit) -> bool:
        if self.page.own_names([each for each in statement.things if each.part is Part.UNIT]):
            return True
        alone = resolved(replace(statement, subjects=units_called(earlier.actors)), self.context)
        return bool(self._interpreter(statement).after(earlier).interpret(alone).drafts)

    def _moves_on_an_enemy(self, statement: Statement, fit: Fit) -> bool:
        """As in 'charges the Reaver', which an attack that follows must not swallow."""
        if any(draft.action == MOVE and draft.target in self.page.battlefield.units for draft in fit.drafts):
            return True
        verbs = self.page.battlefield.verbs_of(statement.verbs)
        is_move = any(verb.action == MOVE for verb in verbs) and all(verb.is_everyday for verb in verbs)
        return is_move and self._has_enemy_as_object(statement)

    def _has_enemy_as_object(self, statement: Statement) -> bool:
        objects = [each for each in statement.things_of(Part.UNIT) if not each.link]
        return not statement.strange_words and not all(map(self.page.may_own, objects))

    def _loses_a_move(self, joined: Fit) -> bool:
        """'Falls back and fires at the Reaver' does not say where to, and that must be asked."""
        actions = {draft.action for draft in joined.drafts}
        if MOVE in actions or len(actions) > 1 or joined.drafts[0].action.startswith(KINDS_OF_GOING):
            return False
        return any(self._can_only_mean_move(each) for each in joined.statement.verbs if not each.is_aside)

    def _can_only_mean_move(self, mention: Mention) -> bool:
        verbs = self.page.battlefield.verbs_of([mention])
        return all(verb.action == MOVE for verb in verbs) and not all(verb.is_everyday for verb in verbs)

    def _loses_an_attack(self, joined: Fit) -> bool:
        """Nor does 'moves to C5 and fires' say at what, or 'holds position, direct fire'."""
        verbs = self.page.battlefield.verbs_of(each for each in joined.statement.verbs if each.is_jointed)
        deeds = [verb for verb in verbs if not verb.is_everyday and verb.action != MOVE]
        if joined.is_holding:
            return bool(deeds)
        only_moves = {draft.action for draft in joined.drafts} == {MOVE}
        return only_moves and any(verb.is_unspoken for verb in deeds)

    def _best(self, stated: Statement) -> Fit:
        if self._is_mere_story(stated):
            actors = self.context.inherited(self.actors.is_in_line)
            return Fit(replace(stated, subjects=actors), actors=self.page.own_names(actors))
        statement = resolved(stated, self.context)
        if not self.actors.is_in_line and (corrected := unit_corrected(statement, self.page)):
            statement.subjects = units_called([corrected])
        interpreter = self._interpreter(stated)
        if self._only_names_its_subject(statement):
            return interpreter.side_roll(statement)
        return self._from_the_target(statement, interpreter) or self._best_reading(stated, statement, interpreter)

    def _best_reading(self, stated: Statement, statement: Statement, interpreter: Interpreter) -> Fit:
        """The first that is clean, or else the one that uses most words. `statement` has its pronouns resolved."""
        fits = []
        for reading in self._readings(statement):
            if reading.is_negated:
                fit = refusal(reading, interpreter, self.actors.before)
            else:
                fit = interpreter.interpret(reading)
            is_among_details = any(each in statement.details for each in reading.subjects)
            fit.has_own_subject = bool(statement.subjects) or is_among_details
            allow_for_strange_words(fit, stated, self.context, self.actors.before is not None, self.actors.is_in_line)
            if fit.is_clean:
                return fit
            fits.append(fit)
        is_for_nobody = not stated.subjects and not any(fit.drafts for fit in fits)
        if is_for_nobody and (whole := self._for_all(statement, interpreter)):
            return whole
        return max(fits, key=lambda fit: (bool(fit.drafts), len(fit.taken)), default=Fit(statement))

    def _from_the_target(self, statement: Statement, interpreter: Interpreter) -> Fit | None:
        """'The Reaver gets a broadside from Pike' may be an order, or story."""
        if not statement.subjects or statement.is_negated or any(map(self.page.may_own, statement.subjects)):
            return None
        own = filter(self.page.may_own, statement.things_of(Part.UNIT))
        is_correction = statement.has(Part.CHANGE, "instead")  # make that the Reaver for Pike
        agent = next((each for each in own if _is_agent(each) or (is_correction and each.link == "for")), None)
        if not agent or (agent.is_kind and not agent.is_plural):
            return None
        details = [*statement.subjects, *(each for each in statement.details if each is not agent)]
        fit = interpreter.interpret(replace(statement, subjects=[agent], details=details))
        return replace(fit, has_own_subject=True, is_loose=not is_correction) if fit.is_clean else None

    def _is_mere_story(self, statement: Statement) -> bool:
        """No reading of it could make an order, so none need be tried."""
        return self.page.tone.is_narrative and not self.context.has_heading and is_about_something_else(statement)

    def _readings(self, statement: Statement) -> Iterator[Statement]:
        for reading in with_subjects(statement, self.context, self.actors.is_in_line):
            yield from with_verbs(reading, self.context.verb_heading, self.actors.before)

    def _only_names_its_subject(self, statement: Statement) -> bool:
        if statement.verbs or not statement.subjects or statement.has(Part.CAUSE) or news_in(statement, self.page):
            return False
        if self._corrects_a_target(statement) or self._names_both_sides(statement) or self._obeys_heading(statement):
            return False
        return not self._may_be_launching(statement)

    def _corrects_a_target(self, statement: Statement) -> bool:
        """As in 'make that the Reaver'."""
        is_correction = bool(statement.rejected) or statement.is_bare_correction
        return is_correction and self.page.are_foreign(list(statement.subject_names))

    def _names_both_sides(self, statement: Statement) -> bool:
        """As in 'Pike, Reaver', or 'Reaver' beneath Pike's name."""
        headed = self.context.unit_heading if len(statement.words) == 1 else []
        return len({self.page.may_own(each) for each in (*headed, *statement.subjects)}) > 1

    def _obeys_heading(self, statement: Statement) -> bool:
        """A name beneath a verb does, unless it comes with its status, or with the dice for its order."""
        has_orders = not statement.subject_names.isdisjoint(self.context.orders)
        gives_dice = has_orders and statement.has(Part.DICE)
        return bool(self.context.verb_heading) and not statement.has(Part.FIGURE, "status") and not gives_dice

    def _may_be_launching(self, statement: Statement) -> bool:
        """As in 'Gold tumbles from its hangar'."""
        is_away = not any(self.page.battlefield.units[name].targetable for name in statement.subject_names)
        return is_away and bool(statement.strange_words)

    def _for_all(self, statement: Statement, interpreter: Interpreter) -> Fit | None:
        """'We retreat', or 'I fire at the Reaver', with no unit named."""
        if self.page.battlefield.is_fleet_retreat(statement.verbs):
            statement = _last_phrase(statement)
        if not _may_be_for_all(statement):
            return None
        own = tuple(filter(self.page.owns, self.page.battlefield.units))
        everybody = Mention(Part.UNIT, "", own, is_kind=True, is_plural=True)
        fit = interpreter.interpret(replace(statement, subjects=[everybody]))
        if statement.has(Part.WEAPON):
            _keep_those_so_armed(fit)
        if len(fit.actors) > 1 and any(draft.action != HOLD for draft in fit.drafts):
            fit.drafts = [draft for draft in fit.drafts if draft.unit == fit.drafts[0].unit]
            if all(verb.needs_unit for verb in self.page.battlefield.verbs_of(statement.verbs)):
                fit.drafts[0].question = "This names no unit to act. Which is meant?"
                fit.is_loose = not statement.things
        if len(fit.actors) == 1 and statement.things:  # it must not give way to that unit's other orders unasked
            fit.grouped = set()
        return fit if fit.drafts else None


def _is_as_last_turn(statement: Statement, following: Sequence[Statement]) -> bool:
    """'Same as last turn', whose time may have been parted from it by the 'as'."""
    return statement.has(Part.SAME) and any(each.has(Part.TIME, "past") for each in (statement, *following[:1]))


def _keep_those_so_armed(fit: Fit) -> None:
    doubted = {draft.unit for draft in fit.drafts if draft.question}
    fit.drafts = narrowed(fit.drafts, lambda draft: draft.unit not in doubted)
    fit.actors = distinct(draft.unit for draft in fit.drafts)


def _is_agent(unit: Mention) -> bool:
    return unit.link in ("by", "from") or (unit.is_possessive and not unit.link)


def _may_be_one_order(first: Statement, second: Statement) -> bool:
    if any(each.is_subordinate or each.is_negated for each in (first, second)):
        return False
    if first.has(Part.BEING) and first.strange_words and first.verbs:  # her deflectors being spent
        return False
    only_names_a_unit = (first.causers or first.has(Part.REASON, "as")) and not first.verbs  # sends Gold; as Gold
    return bool(second.verbs) and not second.subjects and second.time == first.time and not only_names_a_unit


def _last_phrase(statement: Statement) -> Statement:
    """Without the chatter of 'I have lost my nerve, and order a fleet retreat'."""
    start = max((word.start for word in statement.words if word.is_first_after_joint and word.is_jointed), default=0)
    start = start if start <= statement.verbs[0].start else 0
    words = [word for word in statement.words if word.start >= start]
    return replace(statement, words=words, details=[each for each in statement.details if each in words])


def _may_be_for_all(statement: Statement) -> bool:
    if statement.is_negated or statement.is_reason or _is_chatter(statement):
        return False
    if not statement.verbs:
        is_old_missile = statement.has(Part.WEAPON) and statement.has(Part.TIME, "past")
        is_aimed = statement.has(Part.WEAPON) and any(each.link == "at" for each in statement.things_of(Part.UNIT))
        return is_old_missile or is_aimed or statement.has(Part.TERM, SECOND_ROLL_TERM)
    is_gerund = all(verb.form is Form.GERUND for verb in statement.verbs)
    return not statement.has_only_nouns and bool(statement.things or not is_gerund)


def _is_chatter(statement: Statement) -> bool:
    end = statement.verbs[0].start if statement.verbs and statement.has(Part.CAUSE) else statement.words[-1].end
    if statement.strange_lead or any(each.part is Part.BEING and each.start < end for each in statement.words):
        return True
    is_declared = statement.verbs and statement.has(Part.CAUSE)  # calling a retreat
    is_in_earnest = is_declared or (statement.things and statement.has_any(Part.SPEAKER, Part.DICE))
    return bool(statement.strange_words) and not is_in_earnest
