"""Whether a unit's name begins a new statement, or belongs to the one before: 'launch Red and Blue, Gold attacks'."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.folding import THINGS
from gmsheets.orders.reader.clauses.statement import Statement

_PREDICATES = (Part.VERB, Part.HELPER, Part.NOT, Part.CAUSE, Part.SAME, Part.BEING)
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
        now = self.now
        after = self.following[0] if self.following else _END
        is_busy = after.part is Part.VERB and (after.form is Form.GERUND or after.link == "in") and not after.joint
        if word.link == "with" and (word.joint or now.things) and is_busy:  # with the Folly emerging behind her
            return self.is_own(word)
        if word.link == "after" and after.part is Part.VERB and not (is_busy or after.joint or after.link):
            return True  # after the Reaver hit her
        may_only_open = word.link == "for" or self.is_negated  # 'For Gold, ...'; 'Neither Gold nor...'
        if word.link not in ("", "for") or (may_only_open and not now.is_empty):
            return False
        if word.is_aside:
            return after.part is Part.VERB and after.is_aside and not after.joint
        if word.is_possessive and (after.part is Part.UNIT or (now.verbs and not word.joint)):
            return False
        if not now.subjects and not now.verbs and not self._is_aimed_at():
            return self.is_own(word) or not (self.is_caused and now.joint)
        if self.is_caused and not word.is_possessive and not now.things:
            return self.is_own(word)
        if lengthens_subjects(word, now):
            return True
        has_object = any(each.start > now.start_of_subject or each.part is not Part.PRONOUN for each in now.things)
        is_object = not (has_object or word.is_jointed or self._follows_a_reason(after))
        return not is_object and self._has_predicate()

    def _follows_a_reason(self, after: Mention) -> bool:
        """As in 'because Fang is hurt Pike fires', and unlike 'as that is where Gold can land'."""
        has_ended = self.now.is_reason and self.now.has(Part.BEING) and not self.now.joint
        return has_ended and after.part is Part.VERB and self.is_own(self.word) and not self.word.is_kind

    def _is_aimed_at(self) -> bool:
        return not self.is_own(self.word) and any(each.part in (Part.WEAPON, Part.TERM) for each in self.now.things)

    def _has_predicate(self) -> bool:
        word = self.word
        is_own = self.is_own(self.word)
        others, after = self._rest_of_list()
        continues_list = self._continues_list()
        if continues_list and others and (after.form is Form.SINGULAR or _has_better_break(others, word)):
            return False
        if continues_list and after.part is Part.BEING and self.now.things[-1].link == "of":  # of Red and Gold is Vega
            return False
        is_led_to = after.link or after.article or after.is_jointed
        if after.part in _PREDICATES and not is_led_to:
            return word.is_jointed or (is_own and after.form is not Form.GERUND)
        if not is_own:
            return False
        if not word.is_jointed:
            return word.joint == after.joint == "mark"
        if continues_list:
            is_gapped = after.part in (*THINGS, Part.DICE) and not after.joint and after.link in ("", "at", "to")
            return is_gapped or after.joint == "mark"
        return self._stands_alone(after)

    def _rest_of_list(self) -> tuple[list[Mention], Mention]:
        """The units that are listed after it, and the word that follows them."""
        others: list[Mention] = []
        for word in self.following:
            is_listed = word.part is Part.UNIT and word.joint in ("and", "comma") and not word.link
            if not is_listed and not word.is_aside:
                return others, word
            if not word.is_aside:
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
        return word.part is Part.UNIT or (word.part is Part.EVERY and word.is_rest and not shares_guns)


def lengthens_subjects(word: Mention, now: Statement) -> bool:
    """As 'Blue' does in 'Red and Blue attack'."""
    if not now.subjects or word.joint not in ("and", "comma"):
        return False
    is_described = any(each.start > now.start_of_subject for each in now.strange_words)
    has_details = any(each.start > now.start_of_subject for each in now.things)  # unlike 'To Long 1: Red, Blue'
    has_predicate = now.verbs or has_details or now.has(Part.DICE) or now.has(Part.SAME)
    is_closed = now.excepted or now.has_mark
    return not (is_described or has_predicate or is_closed)


def _has_better_break(others: Sequence[Mention], word: Mention) -> bool:
    """In 'launch Red and Blue, Gold and Grey attack', the comma parts the two lists."""
    return word.joint == "and" and any(each.joint == "comma" for each in others)
