"""Whether words that are not taken for an order are still worth a question to the GM."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gmsheets.core.speech import Draft, Form, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import MISSPELT, Candidate, Clue, Revision, Voice
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import ANY_MODE, HANGAR_ACTIONS, HOLD, KINDS_OF_GOING, MOVE

_GOING = (MOVE, *KINDS_OF_GOING)
_SHORT_LINE = 8  # in words
_SHORT_SENTENCE = 12


class PostOrders:
    """The candidates that a post is taken to mean."""

    def __init__(self, orders: Sequence[Candidate]) -> None:
        self.members = set(orders)
        self.lines = {each.line for each in orders}
        listed = [each for each in orders if each.voice is Voice.LISTED]
        self.has_list = bool(listed)
        self.has_summary = any(each.section is Section.SUMMARY for each in listed)
        self.are_all_told = all(each.voice >= Voice.TOLD for each in orders)
        self.by_unit = grouped_by_unit(orders)


def grouped_by_unit(candidates: Iterable[Candidate]) -> dict[str, list[Candidate]]:
    by_unit = defaultdict(list)
    for candidate in candidates:
        by_unit[candidate.draft.unit].append(candidate)
    return by_unit


def echoes(candidate: Candidate, own: Sequence[Candidate]) -> bool:
    """Whether it only tells again what one of its unit's orders says."""
    return any(_retells(candidate, each.draft) for each in own)


def _retells(candidate: Candidate, order: Draft) -> bool:
    draft = candidate.draft
    if candidate.voice is Voice.PLAIN and order.with_ and draft.with_ not in ("", order.with_):
        return False
    if order.action == draft.action:
        return draft.target in ("", order.target) and not (candidate.voice < Voice.TOLD and draft.adds_to(order))
    may_have_any_action = candidate.clue is not Clue.WHOLE or ANY_MODE in draft.marks
    return may_have_any_action and draft.target == order.target


def _is_aimed_at_a_pronoun(statement: Statement) -> bool:
    """Unlike 'please roll that one', which has no unit and no verb before its pronoun."""
    has_deed = False
    for word in statement.words:
        if has_deed and word.part is Part.PRONOUN and word.link in ("", "at"):
            return True
        has_deed |= word.part in (Part.UNIT, Part.PRONOUN, Part.VERB)
    return False


@dataclass
class Suspect:
    """A candidate that is not taken for an order. `own` are the orders that its unit has."""

    candidate: Candidate
    own: Sequence[Candidate]
    orders: PostOrders

    def deserves_question(self) -> bool:
        candidate = self.candidate
        if self._is_whole and candidate.draft.action == HOLD:
            return False
        if candidate.is_foreign:
            return self._foreign_order_deserves_question()
        if self._is_mere_echo:
            return False
        if self._only_describes_it or self._is_about_nobody:
            return False
        if self._is_aimed_elsewhere:
            return True
        if candidate.voice is Voice.LISTED or self._may_be_a_correction or self._is_another_salvo:
            return candidate.clue > Clue.NAME or self._is_idle
        return not self._is_nobodys_beside_a_list and self._prose_deserves_question()

    def _foreign_order_deserves_question(self) -> bool:
        voice = self.candidate.voice
        is_plain = voice is Voice.LISTED or (voice is Voice.PLAIN and self._words <= _SHORT_SENTENCE)
        return self._is_whole and is_plain and not self.candidate.is_for_group

    def _prose_deserves_question(self) -> bool:
        voice = self.candidate.voice
        if voice is Voice.PLAIN and (self.candidate.is_terse or not self.orders.has_summary):
            return self._plain_sentence_deserves_question()
        if voice <= Voice.WORDY:
            return self._story_deserves_question()
        if voice is Voice.TOLD:
            return self._tale_deserves_question()
        return self._remark_deserves_question()

    @property
    def _only_describes_it(self) -> bool:
        """As 'Gold is lined up' does, if Gold has an order."""
        statement = self.candidate.statement
        is_state = statement.has(Part.BEING, "is") and all(verb.form is Form.PAST for verb in statement.verbs)
        is_passive_order = self.candidate.draft.action in ("", *HANGAR_ACTIONS) and bool(statement.joint)
        return is_state and self.candidate.clue is Clue.VERB and not self._only_holds and not is_passive_order

    @property
    def _is_about_nobody(self) -> bool:
        """It names no unit and no place, in a post whose orders are elsewhere."""
        draft = self.candidate.draft
        return not draft.unit and not draft.target and bool(self.orders.members) and not self.candidate.is_terse

    @property
    def _is_aimed_elsewhere(self) -> bool:
        """As in 'switch Pike to Fang', when an earlier post has her fire at the Reaver."""
        candidate = self.candidate
        is_later = bool(self.own) and all(each.post != candidate.post for each in self.own)
        is_aimed = candidate.clue >= Clue.DETAIL and candidate.has_subject and bool(candidate.draft.target)
        return is_later and is_aimed and candidate.voice <= Voice.PLAIN

    @property
    def _is_mere_echo(self) -> bool:
        is_misspelt = MISSPELT in self.candidate.draft.marks
        says_more = self._is_another_item or self._is_another_salvo or self._moves_on_its_target
        says_more = says_more or self._would_change_its_order or bool(self.candidate.model and not self._is_whole)
        is_another_deed = self._is_unknown_deed or self._goes_on_from_a_hold
        return echoes(self.candidate, self.own) and not (is_misspelt or says_more or is_another_deed)

    @property
    def _goes_on_from_a_hold(self) -> bool:
        """As in 'Pike stays put and fires', or 'Pike: 2 up the map, no attack'."""
        candidate = self.candidate
        has_deed = any(verb.joint == "and" for verb in candidate.statement.verbs) and candidate.draft.action != HOLD
        has_deed = has_deed or (candidate.has_subject and bool(candidate.statement.things_of(Part.NUMBER)))
        return has_deed and candidate.voice <= Voice.PLAIN and self._only_holds and self._is_in_sentence_of_own_order

    @property
    def _is_unknown_deed(self) -> bool:
        """As in 'Pike: proceed to the flank.', whose action is a mere guess and so echoes nothing."""
        candidate = self.candidate
        is_told_to = candidate.clue is Clue.VERB and not candidate.statement.has_any(Part.CAUSE, Part.PRONOUN)
        is_apart = candidate.voice is Voice.LISTED and not self._is_in_sentence_of_own_order
        return is_told_to and is_apart and not candidate.statement.verbs

    @property
    def _moves_on_its_target(self) -> bool:
        """As in 'Pike moves onto the Reaver and fires at her', where the move could not be made out."""
        return self.candidate.voice <= Voice.PLAIN and self._is_missing_move and self._is_in_sentence_of_own_order

    @property
    def _is_nobodys_beside_a_list(self) -> bool:
        candidate = self.candidate
        is_tersely_aimed = candidate.is_terse and candidate.draft.target
        return not candidate.draft.unit and self.orders.has_list and not is_tersely_aimed

    @property
    def _is_whole(self) -> bool:
        return self.candidate.clue is Clue.WHOLE

    @property
    def _is_another_item(self) -> bool:
        """As 'Pike: move somewhere safe' is, beneath a move of Pike's."""
        candidate = self.candidate
        is_vague = candidate.clue is Clue.VERB and candidate.has_subject and candidate.draft.action == MOVE
        is_later = all(each.line.number < candidate.line.number for each in self.own)
        return is_vague and is_later and candidate.voice is Voice.LISTED

    @property
    def _is_another_salvo(self) -> bool:
        """As in 'Pike shoots her with the ions, and puts the quads on Fang', where 'her' stands for no unit."""
        candidate = self.candidate
        if self._is_whole or candidate.draft.target or candidate.voice > Voice.PLAIN or not candidate.statement:
            return False
        return self._is_apart_from_its_salvos(candidate.statement)

    @property
    def _weapons_used(self) -> set[str]:
        """By its unit's orders of the same action. An empty name is every weapon."""
        return {each.draft.with_ for each in self.own if each.draft.action == self.candidate.draft.action}

    def _is_apart_from_its_salvos(self, statement: Statement) -> bool:
        used = self._weapons_used
        if not used or "" in used or not (statement.verbs or self._is_beside_own_order):
            return False
        if weapons := statement.things_of(Part.WEAPON):
            return any(used.isdisjoint(each.values) for each in weapons)
        return self._is_beside_own_order and self.candidate.has_subject and _is_aimed_at_a_pronoun(statement)

    @property
    def _may_be_a_correction(self) -> bool:
        candidate = self.candidate
        is_aimed = candidate.clue >= Clue.DETAIL and bool(candidate.draft.target and self.own) and candidate.has_subject
        return is_aimed and candidate.change is Revision.INSTEAD and candidate.voice <= Voice.WORDY

    @property
    def _words(self) -> int:
        return len(self.candidate.said.split())

    @property
    def _only_holds(self) -> bool:
        return all(each.draft.action == HOLD for each in self.own)

    @property
    def _is_idle(self) -> bool:
        """Its unit has no order; or only a Hold, and this says a good deal more."""
        if not self.own:
            return True
        is_near = self.candidate.voice <= Voice.PLAIN or self._is_beside_own_order
        return self._only_holds and is_near and self.candidate.clue > Clue.VERB

    @property
    def _is_beside_an_order(self) -> bool:
        return self.candidate.line in self.orders.lines

    @property
    def _is_beside_own_order(self) -> bool:
        return any(each.line is self.candidate.line for each in self.own)

    @property
    def _is_in_sentence_of_own_order(self) -> bool:
        candidate = self.candidate
        return any(each.line == candidate.line and each.sentence == candidate.sentence for each in self.own)

    @property
    def _is_second_half(self) -> bool:
        """As in 'Pike has a dig at the Reaver and moves to C5', or 'Pike fires at the Reaver and falls back'."""
        candidate = self.candidate
        is_in_sentence = self._is_in_sentence_of_own_order
        if candidate.clue is Clue.DETAIL and candidate.draft.target:
            return is_in_sentence or (self._adds_to_a_move and candidate.has_subject and self._is_beside_own_order)
        is_lacking = self._adds_to_a_move or self._is_missing_move or self._only_holds
        return candidate.clue is Clue.VERB and is_in_sentence and is_lacking

    @property
    def _adds_to_a_move(self) -> bool:
        actions = {each.draft.action for each in self.own} - {HOLD}
        return actions == {MOVE} and self.candidate.draft.action != MOVE

    @property
    def _is_missing_move(self) -> bool:
        is_going = any(each.draft.action.startswith(_GOING) for each in self.own)
        return self.candidate.draft.action == MOVE and not is_going

    @property
    def _is_another_deed(self) -> bool:
        candidate = self.candidate
        is_another_action = all(each.draft.action != candidate.draft.action for each in self.own)
        return candidate.clue is Clue.VERB and is_another_action and candidate.has_subject

    @property
    def _is_among_orders(self) -> bool:
        return (self._words <= _SHORT_LINE and not self.orders.has_summary) or self._is_beside_an_order

    def _plain_sentence_deserves_question(self) -> bool:
        clue = self.candidate.clue
        is_short = self._words <= _SHORT_LINE
        if clue >= Clue.VERB_AND_DETAIL or (clue is Clue.DETAIL and is_short) or self._is_second_half:
            return True
        if self._is_another_deed and not self.orders.has_list:
            return True
        return self._is_idle and (clue > Clue.NAME or self._is_among_orders)

    def _story_deserves_question(self) -> bool:
        clue = self.candidate.clue
        if self.orders.has_list:
            return self._is_whole and (self._is_idle or not self.orders.has_summary)
        is_likely = clue is Clue.VERB_AND_DETAIL or self._is_second_half or (self._is_idle and clue > Clue.NAME)
        return is_likely and bool(self.candidate.draft.unit)

    def _tale_deserves_question(self) -> bool:
        candidate = self.candidate
        if not self.orders.are_all_told:
            return self._is_whole and (
                self._is_told_amid_orders or self._is_item_of_the_list or self._may_be_its_only_order
            )
        is_likely = candidate.clue >= Clue.VERB and bool(candidate.draft.unit)
        is_unanswered = self._only_holds or candidate.clue is Clue.VERB_AND_DETAIL or not self.orders.members
        return is_likely and is_unanswered

    @property
    def _is_item_of_the_list(self) -> bool:
        candidate = self.candidate
        items = (each for each in self.orders.members if each.line.bullet)
        return bool(candidate.line.bullet) and any(each.paragraph == candidate.paragraph for each in items)

    @property
    def _is_told_amid_orders(self) -> bool:
        if self.own:
            return self._is_beside_own_order
        return self._is_beside_an_order and self.candidate.has_subject

    @property
    def _may_be_its_only_order(self) -> bool:
        candidate = self.candidate
        is_command = (candidate.is_spoken and candidate.has_subject) or candidate.is_terse
        return self._only_holds and not self.orders.has_summary and (is_command or not self.orders.has_list)

    def _remark_deserves_question(self) -> bool:
        candidate = self.candidate
        if not self._is_whole or self._is_set_apart or self._is_doubtful_anyway:
            return False
        if self._would_change_its_order or self._is_in_a_correction:
            return True
        if candidate.draft.action in HANGAR_ACTIONS and (candidate.is_elsewhen or self._has_its_carriers_order):
            return False
        return self._is_idle or self._is_purpose

    @property
    def _would_change_its_order(self) -> bool:
        """As in 'moves to C5, and turns so that she faces west'."""
        draft = self.candidate.draft
        is_different = draft.continues is not None and str(draft) != str(draft.continues)
        is_near = self._is_in_sentence_of_own_order or (self._is_beside_own_order and self.candidate.is_terse)
        return is_different and is_near and not self.candidate.is_elsewhen

    @property
    def _is_in_a_correction(self) -> bool:
        candidate = self.candidate
        return candidate.change is not Revision.NONE and candidate.has_subject and not candidate.is_elsewhen

    @property
    def _is_purpose(self) -> bool:
        return self._is_beside_own_order and self.candidate.draft.action != MOVE and not self.candidate.is_elsewhen

    @property
    def _has_its_carriers_order(self) -> bool:
        """Whether the post launches or recovers its unit by another unit's order."""
        drafts = (each.draft for each in self.orders.members)
        return any(each.action in HANGAR_ACTIONS and each.target == self.candidate.draft.unit for each in drafts)

    @property
    def _is_set_apart(self) -> bool:
        """It is among plans that stand beside orders, or in the body of a post whose orders are in a summary."""
        section = self.candidate.section
        is_outside_summary = self.orders.has_summary and section is Section.BODY and not self._is_beside_an_order
        return (section is Section.PLANS and bool(self.orders.members)) or is_outside_summary

    @property
    def _is_doubtful_anyway(self) -> bool:
        candidate = self.candidate
        is_conditional = candidate.is_conditional and not candidate.is_elsewhen
        return bool(candidate.draft.question and self.orders.members) and not is_conditional
