"""Whether a unit's name begins a new statement, or belongs to the one before: 'launch Red and Blue, Gold attacks'."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.folding import THINGS
from gmsheets.orders.reader.clauses.statement import Statement

_PREDICATES = (Part.VERB, Part.HELPER, Part.NOT, Part.CAUSE, Part.SAME, Part.BEING)
_NO_OBJECTS = (Part.PRONOUN, Part.TERM)  # when they come before the subject
_END = Mention(Part.STOP, "")


@dataclass
class Newcomer:
    """A unit or a pronoun, as the parser comes to it."""

    word: Mention
    following: Sequence[Mention]
    now: Statement
    is_own: Callable[[Mention], bool]
    is_caused: bool  # it follows a word such as 'send'
    is_negated: bool

    def is_subject(self) -> bool:
        word = self.word
        if self._is_busy_alongside():
            return self.is_own(word)
        if self._acts_after() or self._acts_next():
            return True
        if not self._may_lead():
            return False
        if word.is_aside:
            return self._after.part is Part.VERB and self._after.is_aside and not self._after.joint
        return not self._only_owns_something() and self._takes_the_lead()

    @property
    def _after(self) -> Mention:
        return self.following[0] if self.following else _END

    def _is_busy_alongside(self) -> bool:
        """As in 'with the Folly emerging behind her'."""
        after = self._after
        is_alongside = self.word.link == "with" and bool(self.word.joint or self.now.things)
        is_busy = after.part is Part.VERB and (after.form is Form.GERUND or after.link == "in")
        return is_alongside and is_busy and not after.joint

    def _acts_after(self) -> bool:
        """As in 'after the Reaver hit her'."""
        verb = self._after
        is_its_verb = verb.part is Part.VERB and verb.form is not Form.GERUND and not verb.joint and not verb.link
        return self.word.link == "after" and is_its_verb and not verb.is_aside

    def _acts_next(self) -> bool:
        """As in 'then she pounces on the Reaver', whose verb may be unknown."""
        return self.word.joint == "then" and self.word.text.lower() in ("she", "he", "they")

    def _may_lead(self) -> bool:
        """No preposition leads to a subject, though a statement may open 'For Gold' or 'Neither Gold'."""
        if self.word.link not in ("", "for"):
            return False
        may_only_open = self.word.link == "for" or self.is_negated
        return not may_only_open or self.now.is_empty

    def _only_owns_something(self) -> bool:
        """As in 'Pike's fighters', or 'fires at Fang's engines'."""
        follows_verb = bool(self.now.verbs) and not self.word.joint
        return self.word.is_possessive and (self._after.part is Part.UNIT or follows_verb)

    def _takes_the_lead(self) -> bool:
        """Whether it is the first subject, is sent, joins the subjects, or has a predicate of its own."""
        word = self.word
        now = self.now
        if self._comes_first():
            runs_on = now.joint or now.has(Part.REASON, "so")
            return self.is_own(word) or not (self.is_caused and runs_on)
        if self.is_caused and not word.is_possessive and not now.things:
            return self.is_own(word)
        return lengthens_subjects(word, self._after, now) or (not self._is_object() and self._has_predicate())

    def _comes_first(self) -> bool:
        return not self.now.subjects and not self.now.verbs and not self._is_aimed_at()

    def _is_object(self) -> bool:
        now = self.now
        has_object = any(each.start > now.start_of_subject or each.part not in _NO_OBJECTS for each in now.things)
        return not (has_object or self.word.is_jointed or self._follows_a_reason())

    def _follows_a_reason(self) -> bool:
        """As in 'because Fang is hurt Pike fires', and unlike 'as that is where Gold can land'."""
        has_ended = self.now.is_reason and self.now.has(Part.BEING) and not self.now.joint
        return has_ended and self._after.part is Part.VERB and self.is_own(self.word) and not self.word.is_kind

    def _is_aimed_at(self) -> bool:
        return not self.is_own(self.word) and any(each.part in (Part.WEAPON, Part.TERM) for each in self.now.things)

    def _has_predicate(self) -> bool:
        word = self.word
        is_own = self.is_own(word)
        others, after = self._rest_of_list()
        continues_list = self._continues_list()
        if continues_list and self._belongs_to_the_list(others, after):
            return False
        if _opens_predicate(after):
            return word.is_jointed or (is_own and after.form is not Form.GERUND)
        if not is_own:
            return False
        if not word.is_jointed:
            is_next_move = self.now.has_moved and after.part is Part.PLACE and not after.link  # Pike C3 Dart C5
            return word.joint == after.joint == "mark" or (is_next_move and not word.joint and not after.joint)
        if word.joint == "comma" and after.part is Part.VERB and after.link == "to" and not others:  # , Dart to fire
            return True
        return _opens_terse_order(after) if continues_list else self._stands_alone(after)

    def _belongs_to_the_list(self, others: list[Mention], after: Mention) -> bool:
        if others and (after.form is Form.SINGULAR or _has_better_break(others, self.word)):
            return True
        return after.part is Part.BEING and self.now.things[-1].link == "of"  # of Red and Gold is Vega

    def _rest_of_list(self) -> tuple[list[Mention], Mention]:
        """The units that are listed after it, and the word that follows them."""
        others: list[Mention] = []
        for word in self.following:
            is_listed = word.part is Part.UNIT and word.joint in ("and", "comma") and not word.link
            is_passed_over = word.is_aside or (word.part is Part.TIME and not word.joint)
            if not is_listed and not is_passed_over:
                return others, word
            if not is_passed_over:
                others.append(word)
        return others, _END

    def _continues_list(self) -> bool:
        last = self.now.things[-1] if self.now.things else _END
        return last.part is Part.UNIT and self.is_own(last) == self.is_own(self.word) and self.word.joint != "while"

    def _stands_alone(self, after: Mention) -> bool:
        word = self.word
        now = self.now
        if now.verbs and not now.things and after.part in (Part.STOP, Part.DICE, Part.FIGURE):
            return False  # Shim, support, Arbiter
        shares_guns = any(each.part in (Part.WEAPON, Part.NUMBER) for each in now.details)
        is_one_unit = word.part is Part.UNIT or word.means(Part.PRONOUN, "former", "latter")
        return is_one_unit or (word.part is Part.EVERY and word.is_rest and not shares_guns)


def _opens_predicate(word: Mention) -> bool:
    return word.part in _PREDICATES and not (word.link or word.article or word.is_jointed)


def _opens_terse_order(word: Mention) -> bool:
    """As the word after 'Gold' does in 'Gold to Short' or 'Gold: hold'."""
    is_detail = word.part in (*THINGS, Part.DICE) and not word.joint and word.link in ("", "at", "to")
    return is_detail or word.joint == "mark"


def lengthens_subjects(word: Mention, after: Mention, now: Statement) -> bool:
    """As 'Blue' does in 'Red and Blue attack'."""
    if not now.subjects or word.joint not in ("and", "comma"):
        return False
    if now.verbs or now.excepted or now.has_mark or now.has_any(Part.DICE, Part.SAME) or now.has(Part.BEING, "was"):
        return False
    if word.joint == "comma" and _starts_afresh(word, after, now):
        return False
    said = (*now.strange_words, *now.things)
    return all(each.start <= now.start_of_subject for each in said)  # as in 'To Long 1: Red, Blue'


def _starts_afresh(word: Mention, after: Mention, now: Statement) -> bool:
    """Whether a name after a comma is a new subject, and not the next of a list."""
    last = now.subjects[-1]
    if last.text.lower() in ("her", "him", "them"):  # astern of her, Pike fires
        return True
    if word.values == last.values and not word.is_kind:  # not Pike, Pike jumps
        return True
    if _is_done_with(now) and after.form is Form.SINGULAR:
        return True
    return now.is_negated and (last.is_kind or now.has(Part.NOT, "rather"))  # not everyone, Pike moves


def _is_done_with(now: Statement) -> bool:
    """Its subject has been sent or cancelled, as in 'sends out Gold' or 'scrap Pike's order'."""
    return now.has(Part.CAUSE) or now.has(Part.CHANGE, "cancel")


def _has_better_break(others: Sequence[Mention], word: Mention) -> bool:
    """In 'launch Red and Blue, Gold and Grey attack', the comma parts the two lists."""
    return word.joint == "and" and any(each.joint == "comma" for each in others)
