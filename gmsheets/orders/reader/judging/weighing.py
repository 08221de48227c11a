"""Which of a post's candidates are orders, which are story, and which the GM must be asked about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gmsheets.orders.reader.drafts.candidates import MISSPELT, Candidate, Change, Clue, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import ANY_MODE, HOLD, KINDS_OF_GOING, MOVE

_GOING = (MOVE, *KINDS_OF_GOING)
_SHORT_LINE = 8  # in words
_SHORT_SENTENCE = 12


class _Orders:
    """The candidates that a post is taken to mean."""

    def __init__(self, orders: Sequence[Candidate]) -> None:
        self.members = set(orders)
        self.lines = {each.line for each in orders}
        listed = [each for each in orders if each.voice is Voice.LISTED]
        self.has_list = bool(listed)
        self.has_summary = any(each.section is Section.SUMMARY for each in listed)
        self.are_all_told = all(each.voice >= Voice.TOLD for each in orders)
        self.by_unit = _by_unit(orders)


def _by_unit(candidates: Iterable[Candidate]) -> dict[str, list[Candidate]]:
    by_unit = defaultdict(list)
    for candidate in candidates:
        by_unit[candidate.draft.unit].append(candidate)
    return by_unit


def weigh(page: Page) -> None:
    """Each candidate that is not taken for an order becomes story, or a question."""
    live = [each for each in page.candidates if each.stands]
    whole = [each for each in live if each.clue is Clue.WHOLE and not each.is_foreign]
    orders = _Orders(_surest(whole, any(each.stands for each in page.before)))
    others = [each for each in live if each not in orders.members]
    before = _by_unit(each for each in page.before if each.stands) if others else {}
    for candidate in others:
        unit = candidate.draft.unit
        own = [*before.get(unit, ()), *orders.by_unit[unit]]
        if _Suspect(candidate, own, orders).deserves_question():
            _ask_about(candidate, page)
        else:
            candidate.is_story = True


def _ask_about(candidate: Candidate, page: Page) -> None:
    if candidate.is_foreign:
        unit = page.battlefield.units[candidate.draft.unit]
        rule = f"{unit.name} is {unit.owner}'s, and a post orders only its author's units."
        candidate.draft.question = f"{rule} Delete this row, unless you allow it."
    elif candidate.voice is Voice.PASSING:
        candidate.draft.ask("This may be only a plan or a remark. Is it an order for this turn?")
    else:
        candidate.draft.ask("This reads as story, but it would make an order. Is it one?")


def _surest(whole: Sequence[Candidate], has_ordered_before: bool) -> list[Candidate]:
    """Those in the surest voice that the post has."""
    deeds = [each for each in whole if each.draft.action != HOLD] or whole
    best = min((each.voice for each in deeds), default=Voice.PLAIN)
    if best is Voice.LISTED:
        listed = [each for each in whole if each.voice is Voice.LISTED]
        orders = _Orders(listed)
        plain = [each for each in whole if each.voice is Voice.PLAIN]
        return listed + [each for each in plain if _adds_to(each, orders, listed[0].line.number)]
    prose = [each for each in whole if each.voice <= Voice.WORDY]
    told = [each for each in whole if each.voice is Voice.TOLD and not has_ordered_before]
    if best is Voice.TOLD:
        return prose + told
    narrated = {each.draft.unit for each in whole if not each.is_spoken}
    spoken = [each for each in told if each.is_spoken and each.draft.unit not in narrated]
    addressed = {(each.line, each.draft.unit) for each in spoken if each.has_subject}
    return prose + [each for each in spoken if (each.line, each.draft.unit) in addressed]


def _adds_to(sentence: Candidate, listed: _Orders, first_line: int) -> bool:
    """A list does not shut out a plain sentence. A summary shuts out all but the tersest, and edits."""
    own = listed.by_unit[sentence.draft.unit]
    if sentence.change is not Change.NONE and sentence.line.number > first_line:
        return True
    if sentence.draft.action == HOLD and own:
        return False
    return (sentence.is_terse or not listed.has_summary) and not _echoes(sentence, own)


def _echoes(candidate: Candidate, own: Sequence[Candidate]) -> bool:
    """Whether it only tells again what one of its unit's orders says."""
    draft = candidate.draft
    may_have_any_action = candidate.clue is not Clue.WHOLE or ANY_MODE in draft.marks
    for order in (each.draft for each in own):
        is_alike = order.action == draft.action and draft.target in ("", order.target)
        may_be_alike = may_have_any_action and draft.target == order.target
        names_other_weapon = candidate.voice is Voice.PLAIN and order.with_ and draft.with_ not in ("", order.with_)
        if (is_alike or may_be_alike) and not names_other_weapon:
            return True
    return False


@dataclass
class _Suspect:
    """A candidate that is not taken for an order. `own` are the orders that its unit has."""

    candidate: Candidate
    own: Sequence[Candidate]
    orders: _Orders

    def deserves_question(self) -> bool:
        candidate = self.candidate
        voice = self.candidate.voice
        if self._is_whole and candidate.draft.action == HOLD:
            return False
        if candidate.is_foreign:
            is_plain = voice is Voice.LISTED or (voice is Voice.PLAIN and self._words <= _SHORT_SENTENCE)
            return self._is_whole and is_plain and not candidate.is_for_group
        if _echoes(candidate, self.own) and MISSPELT not in candidate.draft.marks and not self._is_another_item:
            return False
        if voice is Voice.LISTED or self._may_be_a_correction:
            return candidate.clue > Clue.NAME or self._is_idle
        if not candidate.draft.unit and self.orders.has_list and not (candidate.is_terse and candidate.draft.target):
            return False
        if voice is Voice.PLAIN and (candidate.is_terse or not self.orders.has_summary):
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
    def _is_another_item(self) -> bool:
        """As 'Pike: move somewhere safe' is, beneath a move of Pike's."""
        candidate = self.candidate
        is_vague = candidate.clue is Clue.VERB and candidate.has_subject and candidate.draft.action == MOVE
        is_later = all(each.line.number < candidate.line.number for each in self.own)
        return is_vague and is_later and candidate.voice is Voice.LISTED

    @property
    def _may_be_a_correction(self) -> bool:
        candidate = self.candidate
        is_aimed = candidate.clue >= Clue.DETAIL and bool(candidate.draft.target and self.own) and candidate.has_subject
        return is_aimed and candidate.change is Change.INSTEAD and candidate.voice <= Voice.WORDY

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
    def _is_second_half(self) -> bool:
        """As in 'Pike has a dig at the Reaver and moves to C5', or 'Pike fires at the Reaver and falls back'."""
        candidate = self.candidate
        is_in_sentence = any((each.line, each.sentence) == (candidate.line, candidate.sentence) for each in self.own)
        actions = {each.draft.action for each in self.own} - {HOLD}
        only_moves = actions == {MOVE} and candidate.draft.action != MOVE
        if candidate.clue is Clue.DETAIL and candidate.draft.target:
            return is_in_sentence or (only_moves and candidate.has_subject and self._is_beside_own_order)
        goes_nowhere = candidate.draft.action == MOVE and not any(each.startswith(_GOING) for each in actions)
        return candidate.clue is Clue.VERB and is_in_sentence and (only_moves or goes_nowhere)

    def _plain_sentence_deserves_question(self) -> bool:
        clue = self.candidate.clue
        is_short = self._words <= _SHORT_LINE
        if clue >= Clue.VERB_AND_DETAIL or (clue is Clue.DETAIL and is_short) or self._is_second_half:
            return True
        is_another_action = all(each.draft.action != self.candidate.draft.action for each in self.own)
        if clue is Clue.VERB and is_another_action and self.candidate.has_subject and not self.orders.has_list:
            return True
        is_among_orders = (is_short and not self.orders.has_summary) or self._is_beside_an_order
        return self._is_idle and (clue > Clue.NAME or is_among_orders)

    def _story_deserves_question(self) -> bool:
        clue = self.candidate.clue
        if self.orders.has_list:
            return self._is_whole and (self._is_idle or not self.orders.has_summary)
        is_likely = clue is Clue.VERB_AND_DETAIL or self._is_second_half or (self._is_idle and clue > Clue.NAME)
        return is_likely and bool(self.candidate.draft.unit)

    def _tale_deserves_question(self) -> bool:
        candidate = self.candidate
        if self.orders.are_all_told:
            is_likely = candidate.clue >= Clue.VERB and bool(candidate.draft.unit)
            is_unanswered = self._only_holds or candidate.clue is Clue.VERB_AND_DETAIL or not self.orders.members
            return is_likely and is_unanswered
        if not self._is_whole:
            return False
        is_amid_orders = self._is_beside_an_order and candidate.has_subject and not self.own
        if self._is_beside_own_order or is_amid_orders:
            return True
        is_command = (candidate.is_spoken and candidate.has_subject) or candidate.is_terse
        return self._only_holds and not self.orders.has_summary and (is_command or not self.orders.has_list)

    def _remark_deserves_question(self) -> bool:
        candidate = self.candidate
        is_outside_summary = self.orders.has_summary and candidate.section is Section.BODY
        if not self._is_whole or (is_outside_summary and not self._is_beside_an_order):
            return False
        is_conditional = candidate.is_conditional and not candidate.is_elsewhen
        is_doubtful_anyway = candidate.draft.question and self.orders.members and not is_conditional
        if candidate.section is Section.PLANS or is_doubtful_anyway:
            return False
        is_purpose = self._is_beside_own_order and candidate.draft.action != MOVE and not candidate.is_elsewhen
        return self._is_idle or is_purpose
