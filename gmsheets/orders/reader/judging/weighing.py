"""Which of a post's candidates are orders, which are story, and which the GM must be asked about."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmsheets.orders.reader.drafts.candidates import Candidate, Change, Clue, Voice
from gmsheets.orders.reader.drafts.doubts import CONDITIONAL
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.pasted.sections import Section

_SHORT_LINE = 8
_SHORT_SENTENCE = 12


def weigh(page: Page) -> None:
    live = [each for each in page.candidates if each.stands]
    before = [each for each in page.before if each.stands]
    orders = _orders([each for each in live if each.clue is Clue.WHOLE and not each.is_foreign], bool(before))
    for candidate in (each for each in live if each not in orders):
        own = [each for each in (*before, *orders) if each.draft.unit == candidate.draft.unit]
        if not _Suspect(candidate, own, orders).deserves_question():
            candidate.is_story = True
        elif candidate.is_foreign:
            unit = page.battlefield.units[candidate.draft.unit]
            rule = f"{unit.name} is {unit.owner}'s, and a post orders only its author's units."
            candidate.draft.question = f"{rule} Delete this row, unless you allow it."
        elif candidate.voice is Voice.PASSING:
            candidate.draft.ask("This may be only a plan or a remark. Is it an order for this turn?")
        else:
            candidate.draft.ask("This reads as story, but it would make an order. Is it one?")


def _orders(whole: Sequence[Candidate], has_ordered_before: bool) -> list[Candidate]:
    """Those in the surest voice that the post has."""
    deeds = [each for each in whole if each.draft.action != "Hold"] or whole
    best = min((each.voice for each in deeds), default=Voice.PLAIN)
    if best is Voice.LISTED:
        listed = [each for each in whole if each.voice is Voice.LISTED]
        return listed + [each for each in whole if each.voice is Voice.PLAIN and _adds_to(each, listed)]
    prose = [each for each in whole if each.voice <= Voice.WORDY]
    told = [each for each in whole if each.voice is Voice.TOLD and not has_ordered_before]
    if best is Voice.TOLD:
        return prose + told
    narrated = {each.draft.unit for each in whole if not each.is_spoken}
    return prose + [each for each in told if each.is_spoken and each.has_subject and each.draft.unit not in narrated]


def _adds_to(sentence: Candidate, listed: Sequence[Candidate]) -> bool:
    """A list does not shut out a plain sentence. A summary shuts out all but the tersest, and edits."""
    if sentence.change is not Change.NONE and sentence.line.number > listed[0].line.number:
        return True
    if sentence.draft.action == "Hold" and any(each.draft.unit == sentence.draft.unit for each in listed):
        return False
    return (sentence.is_terse or not _has_summary(listed)) and not _echoes(sentence, listed)


def _has_summary(orders: Sequence[Candidate]) -> bool:
    return any(each.section is Section.SUMMARY and each.voice is Voice.LISTED for each in orders)


def _echoes(candidate: Candidate, orders: Sequence[Candidate]) -> bool:
    """Whether it only tells again what one of those orders says."""
    draft = candidate.draft
    for order in (each.draft for each in orders if each.draft.unit == draft.unit):
        has_its_action = order.action == draft.action
        may_have_its_action = candidate.clue is not Clue.WHOLE or "any mode" in draft.marks
        names_other_weapon = candidate.voice is Voice.PLAIN and order.with_ and draft.with_ not in ("", order.with_)
        is_alike = has_its_action and draft.target in ("", order.target)
        if (is_alike or (may_have_its_action and draft.target == order.target)) and not names_other_weapon:
            return True
    return False


@dataclass
class _Suspect:
    """A candidate that is not taken for an order. `own` are the orders that its unit has."""

    candidate: Candidate
    own: Sequence[Candidate]
    orders: Sequence[Candidate]

    def deserves_question(self) -> bool:
        candidate = self.candidate
        voice = self.candidate.voice
        if self._is_whole and candidate.draft.action == "Hold":
            return False
        if candidate.is_foreign:
            is_plain = voice is Voice.LISTED or (voice is Voice.PLAIN and self._words <= _SHORT_SENTENCE)
            return self._is_whole and is_plain and not candidate.is_for_group
        if _echoes(candidate, self.own) and "misspelt" not in candidate.draft.marks:
            return False
        if voice is Voice.LISTED:
            return candidate.clue > Clue.NAME or self._is_idle
        if not candidate.draft.unit and self._has_list:
            return False
        if voice is Voice.PLAIN and (candidate.is_terse or not _has_summary(self.orders)):
            return self._plain_sentence_deserves_question()
        if voice <= Voice.WORDY:
            return self._story_deserves_question()
        if voice is Voice.TOLD:
            return self._tale_deserves_question()
        return self._remark_deserves_question()

    @property
    def _is_whole(self) -> bool:
        return self.candidate.clue is Clue.WHOLE

    @property
    def _words(self) -> int:
        return len(self.candidate.said.split())

    @property
    def _has_list(self) -> bool:
        return any(each.voice is Voice.LISTED for each in self.orders)

    @property
    def _only_holds(self) -> bool:
        return all(each.draft.action == "Hold" for each in self.own)

    @property
    def _is_idle(self) -> bool:
        """Its unit has no order; or only a Hold, and this says a good deal more."""
        if not self.own:
            return True
        is_near = self.candidate.voice <= Voice.PLAIN or self._shares_line(self.own)
        return self._only_holds and is_near and self.candidate.clue > Clue.VERB

    def _shares_line(self, orders: Sequence[Candidate]) -> bool:
        return any(each.line is self.candidate.line for each in orders)

    def _plain_sentence_deserves_question(self) -> bool:
        clue = self.candidate.clue
        is_short = self._words <= _SHORT_LINE
        if clue >= Clue.VERB_AND_DETAIL or (clue is Clue.DETAIL and is_short):
            return True
        is_another_action = all(each.draft.action != self.candidate.draft.action for each in self.own)
        if clue is Clue.VERB and is_another_action and self.candidate.has_subject and not self._has_list:
            return True
        is_among_orders = (is_short and not _has_summary(self.orders)) or self._shares_line(self.orders)
        return self._is_idle and (clue > Clue.NAME or is_among_orders)

    def _story_deserves_question(self) -> bool:
        clue = self.candidate.clue
        if self._has_list:
            return self._is_whole and (self._is_idle or not _has_summary(self.orders))
        is_likely = clue is Clue.VERB_AND_DETAIL or (self._is_idle and clue > Clue.NAME)
        return is_likely and bool(self.candidate.draft.unit)

    def _tale_deserves_question(self) -> bool:
        candidate = self.candidate
        if all(each.voice >= Voice.TOLD for each in self.orders):
            is_likely = candidate.clue >= Clue.VERB and bool(candidate.draft.unit)
            is_unanswered = self._only_holds or candidate.clue is Clue.VERB_AND_DETAIL or not self.orders
            return is_likely and is_unanswered
        if not self._is_whole:
            return False
        is_amid_orders = self._shares_line(self.orders) and candidate.has_subject and not self.own
        if self._shares_line(self.own) or is_amid_orders:
            return True
        is_command = (candidate.is_spoken and candidate.has_subject) or candidate.is_terse
        return self._only_holds and not _has_summary(self.orders) and (is_command or not self._has_list)

    def _remark_deserves_question(self) -> bool:
        candidate = self.candidate
        is_outside_summary = _has_summary(self.orders) and candidate.section is Section.BODY
        if not self._is_whole or (is_outside_summary and not self._shares_line(self.orders)):
            return False
        is_conditional = candidate.draft.question.startswith(CONDITIONAL) and not candidate.is_elsewhen
        if candidate.section is Section.PLANS or (candidate.draft.question and self.orders and not is_conditional):
            return False
        is_purpose = self._shares_line(self.own) and candidate.draft.action != "Move" and not candidate.is_elsewhen
        return self._is_idle or is_purpose
