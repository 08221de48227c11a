"""A sentence as statements. Nothing here knows a game's actions."""

from collections.abc import Callable, Sequence

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses import details, negation
from gmsheets.orders.reader.clauses.arranging import arranged
from gmsheets.orders.reader.clauses.folding import THINGS
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.subjects import Newcomer, lengthens_subjects

_ACTORS = (Part.UNIT, Part.PRONOUN, Part.EVERY)
_EDGE = Mention(Part.STOP, "")
_MOST_THINGS = 40  # in one statement. No order has so many, and each is compared with the others.


def statements_in(sentence: Sentence, is_own: Callable[[Mention], bool]) -> list[Statement]:
    return arranged(_Parser(sentence.mentions, is_own).parse(), sentence.mentions, is_own)


class _Parser:
    def __init__(self, words: Sequence[Mention], is_own: Callable[[Mention], bool]) -> None:
        self.words = words
        self.is_own = is_own
        self.now = Statement()
        self.main = self.now  # the last that is no reason or condition
        self.statements = [self.now]
        self.lead: list[Mention] = []  # the words since a joint, which may belong to the next statement
        self.time = ""
        self.negation: Mention | None = None
        self.is_causing = False  # a word such as 'send' awaits its unit

    def parse(self) -> list[Statement]:
        for at, word in enumerate(self.words):
            self._take(word, self.words[at + 1 :])
        self._keep()
        return [each for each in self.statements if each.words]

    def _take(self, word: Mention, following: Sequence[Mention]) -> None:
        after = following[0] if following else _EDGE
        if word.joint and not self.lead and not self._carries_denial(word):
            self._pass_joint(word)
        elif self.negation and negation.is_spent(self.negation, self._last, word) and not self._carries_denial(word):
            self.negation = None
        if self.negation and word.part is Part.UNIT and negation.is_left_behind(self.negation, self._last, word, after):
            self.negation = None
        self._add(word, after, following)

    def _carries_denial(self, word: Mention) -> bool:
        return self.negation is not None and negation.carries_across(self.negation, word, self.words)

    def _add(self, word: Mention, after: Mention, following: Sequence[Mention]) -> None:
        if word.part in _ACTORS and self._is_subject(word, following):
            self._add_subject(word, after)
        elif word.part is Part.VERB:
            self._add_verb(word)
        elif details.is_detail(word):
            self._find_statement_for_detail(word, following)
            self._add_detail(word, after)
        elif word.part in (Part.REASON, Part.CONDITION) and not word.is_aside:
            self._open_clause(word)
        else:
            self._add_small_word(word, after)

    @property
    def _last(self) -> Mention:
        return (self.lead or self.now.words or [_EDGE])[-1]

    def _is_subject(self, word: Mention, following: Sequence[Mention]) -> bool:
        return Newcomer(word, following, self.now, self.is_own, self.is_causing, bool(self.negation)).is_subject()

    def _keep(self, *words: Mention) -> None:
        kept = [*self.lead, *words]
        self.now.words += kept
        self.now.details += (word for word in kept if word.part is Part.UNKNOWN)
        self.lead = []

    def _begin(self, word: Mention, *, is_reason: bool = False, is_condition: bool = False) -> None:
        joint = self.lead[0].joint if self.lead else word.joint
        self.now = Statement(joint=joint, time=self.time, is_reason=is_reason, is_condition=is_condition)
        self.statements.append(self.now)
        if not self.now.is_subordinate:
            self.main = self.now

    def _pass_joint(self, word: Mention) -> None:
        self.negation = None
        self.is_causing &= word.joint == "mark"
        if word.joint == "mark" and self.now.subjects and not self.now.verbs and not self.now.things:
            self.now.has_mark = True
        if self.now.is_subordinate and not _carries_on(word, self.now):
            self.now = self.main
            if self.main.is_empty or self.main.is_elsewhen:
                self._begin(word)

    def _open_clause(self, word: Mention) -> None:
        self.negation = None
        is_opening_so = word.text.lower() == "so" and all(each.is_empty for each in self.statements)
        if not is_opening_so:
            is_condition = word.part is Part.CONDITION and word.value != "else"
            self._begin(word, is_reason=word.part is Part.REASON, is_condition=is_condition)
            self._keep(word)

    def _add_small_word(self, word: Mention, after: Mention) -> None:
        if self._begins_statement(word, after):
            self._begin(word)
            self._keep(word)
        elif self.lead or word.is_jointed:
            self.lead.append(word)
        else:
            self._keep(word)
        self._heed(word, after)

    def _heed(self, word: Mention, after: Mention) -> None:
        """A small word may deny, send or date."""
        if word.means(Part.NOT, negation.FLAT) and self.now.verbs and not self.lead:
            self.now.is_negated = True
        elif negation.is_denial(word, after):
            self.negation = word
        elif word.part is Part.CAUSE:
            self.is_causing = True
        elif _dates_the_statement(word, after):
            self._note_time(word)

    def _begins_statement(self, word: Mention, after: Mention) -> bool:
        now = self.now
        if word.part is Part.SPEAKER:
            return _speaks_after_chatter(word, now) or _speaks_of_another_deed(word, after, now)
        is_jointed = (self.lead[0] if self.lead else word).is_jointed
        if word.means(Part.TIME, "now"):  # having flanked last turn, now attacks
            return is_jointed and now.time == "past" and not now.is_empty
        is_new_order = (is_jointed and self._turns_to_another_unit(word, after)) or details.copies_in_its_turn(word)
        return is_new_order and bool(now.verbs or now.things or now.has(Part.SAME))

    def _turns_to_another_unit(self, word: Mention, after: Mention) -> bool:
        """As in 'and send Gold', 'and I want Gold to', or 'and so does Pike'."""
        if word.part is Part.CAUSE:
            return not word.is_aside
        is_for_another = details.hands_on_the_order(word, after) or details.wishes_a_deed_of(word, after)
        return is_for_another and self.is_own(after)

    def _note_time(self, word: Mention) -> None:
        """At the start of a statement, it holds for the rest of the sentence."""
        if word.text.lower() in ("for later", "in reserve") and self.now.is_negated:  # what is saved is not used now
            return
        if (word.joint or self.now.is_empty) and (word.value == "now" or not self.now.is_reason):
            self.time = word.value
        if self.now.is_empty or (not word.joint and self.now.time != "past" and not self._has_run_on()):
            self.now.time = word.value

    def _has_run_on(self) -> bool:
        """As in 'launches Gold and keeps the other for later', whose time is not that of the launch."""
        now = self.now
        tail = [each for each in (*now.words, *self.lead) if now.verbs and each.start > now.verbs[-1].start]
        return any(_opens_another_thought(each) for each in tail)

    def _add_subject(self, word: Mention, after: Mention) -> None:
        earlier = self.now
        if not lengthens_subjects(word, after, earlier):
            self._make_room_for(word)
        now = self.now
        is_why = now.has(Part.REASON, "as") and word.part is Part.PRONOUN
        if now.has(Part.REASON, "so", "as") and self.is_own(word) and not is_why:
            now.is_reason = False
            self.main = now
        self._count_subjects(word, earlier)
        now.subjects.append(word)
        now.has_mark = False
        now.is_negated |= bool(self.negation)
        self._close_with(word)

    def _count_subjects(self, subject: Mention, earlier: Statement) -> None:
        """For 'the 3 cruisers', whose number was taken for a detail, and for 'all three'."""
        for number in [each for each in earlier.details if each.about is subject and each.part is Part.NUMBER]:
            earlier.details.remove(number)
            self.now.count = int(number.value)
        if subject.about and not subject.is_rest:
            self.now.count = int(subject.about.value)

    def _make_room_for(self, subject: Mention) -> None:
        now = self.now
        if self.is_causing and now.subjects and not now.verbs:
            now.causers = now.subjects
            now.subjects = []
        elif now.subjects or now.verbs:
            self._begin(subject, is_reason=subject.is_aside or (now.is_subordinate and not self.is_own(subject)))
        elif self._follows_other_matter(subject):
            self._begin(subject)

    def _follows_other_matter(self, subject: Mention) -> bool:
        """Whether the words before it are mere chatter, or are about another of the author's units."""
        now = self.now
        if subject.is_jointed and _ends_the_last_order(now):
            return True
        if now.things:
            return bool(subject.joint) and any(map(self.is_own, now.things_of(Part.UNIT)))
        return bool(self.lead or (subject.is_jointed and now.strange_words))

    def _close_with(self, word: Mention) -> None:
        self.negation = None
        self.is_causing = False
        self._keep(word)

    def _add_verb(self, verb: Mention) -> None:
        is_negated = self._is_negated(verb)
        if self.now.has_moved and not self.now.verbs and details.is_noun(verb):  # to C5 for a shot at Fang
            self._begin(verb)
        elif not verb.is_aside and (is_negated or not details.is_noun(verb)):
            self._find_statement_for(verb, is_negated)
        now = self.now
        if _orders_after_so(verb, now):
            now.is_reason = False
        now.is_negated |= is_negated
        now.verbs.append(verb)
        self._close_with(verb)

    def _find_statement_for(self, verb: Mention, is_negated: bool) -> None:
        now = self.now
        if _awaits_verb(now, verb, is_negated):
            now.time = now.time or self.time
            if not now.subjects and self.lead:
                self._begin(verb)
        elif now.verbs and not now.things and not verb.is_jointed and not is_negated:  # moves in to defend
            verb.article = verb.article or now.verbs[-1].article
            now.verbs[-1].is_aside = True
        else:
            self._begin_with_verb(verb)

    def _begin_with_verb(self, verb: Mention) -> None:
        earlier = self.now
        is_prevented = verb.link == "from" and verb.form is Form.GERUND  # to keep her from jumping
        is_purpose = is_prevented or (verb.link == "to" and not verb.joint)
        self._begin(verb, is_reason=is_purpose or earlier.is_reason, is_condition=earlier.is_condition)
        self.now.is_negated = is_prevented
        self.now.comes_first = verb.link == "after"
        is_for_friends = all(each.part in _ACTORS and self.is_own(each) for each in earlier.things)
        earlier.is_purpose_only = verb.link == "by" and is_for_friends

    def _is_negated(self, word: Mention) -> bool:
        return self.negation is not None and negation.reaches(self.negation, word, self.words)

    def _find_statement_for_detail(self, word: Mention, following: Sequence[Mention]) -> None:
        now = self.now
        if now.is_empty:
            return
        things = len(now.things)
        is_next_deed = details.opens_an_attack(word, following, now) or details.is_for_the_sender(word, now)
        if is_next_deed or details.follows_refusal(word, self.lead, now):
            self._begin(word)
        elif details.is_chatter(word, self.lead) or (things and details.tells_purpose(word, now)):
            self._begin(word, is_reason=True)
        elif things >= _MOST_THINGS or (things and details.follows_strange_verb(word, self.lead)):
            self._begin(word)

    def _add_detail(self, word: Mention, after: Mention) -> None:
        now = self.now
        before = self._last
        if self._is_negated(word):
            details.rule_out(word, now)
        elif word.joint in ("and", "comma") and before.link == "except" and before.part is word.part:
            word.link = "except"
        details.replace_mistake(word, now, self.lead)
        if word.part is Part.PLACE:
            word.about = details.placed_unit(word, before, now, self.is_own)
        else:
            details.settle_meaning(word, before, after)
        self._keep(word)
        if word.part is Part.UNIT and (word.link == "except" or details.is_left_out(word, now)):
            now.excepted.append(word)
        else:
            now.details.append(word)
        self.negation = None


def _ends_the_last_order(now: Statement) -> bool:
    """As the dice and the guns do in '...; damage 4, and Pike flanks' and '...; lasers at Fang, and Pike moves'."""
    if not now.words or now.words[0].start == 0 or now.words[0].link:
        return False
    is_salvo = now.has(Part.WEAPON) and any(each.link == "at" for each in now.things_of(Part.UNIT))
    return is_salvo or (now.has(Part.DICE) and not now.things)


def _carries_on(word: Mention, clause: Statement) -> bool:
    """Whether a word that follows a joint still belongs to this reason or condition."""
    if word.part is Part.DICE and clause.has(Part.TERM):  # so here is the second roll: 75
        return True
    may_be_order = word.part in (*THINGS, Part.VERB, Part.DICE, Part.CAUSE) or word.text.lower() == "will"
    return word.joint == "and" and (bool(clause.verbs) or (clause.is_reason and not may_be_order))


def _opens_another_thought(word: Mention) -> bool:
    if word.part is Part.PRONOUN:
        return word.is_jointed and not word.link and word.text.lower() != "it"
    if word.part is Part.HELPER:
        return word.is_jointed and word.text.lower().startswith("keep")
    return word.joint == "and" and word.part in (Part.UNKNOWN, Part.NOT) and not word.link


def _speaks_after_chatter(speaker: Mention, now: Statement) -> bool:
    """As 'I' or 'we' may, in a sentence that runs on."""
    is_i_or_we = speaker.text.lower().startswith(("i", "w"))
    return is_i_or_we and bool(now.words) and now.is_empty and not now.is_subordinate


def _speaks_of_another_deed(speaker: Mention, after: Mention, now: Statement) -> bool:
    """As in 'lasers on Fang, and I'm firing Dart's missiles'."""
    if not speaker.is_jointed or now.verbs or now.is_subordinate:
        return False
    is_after_chatter = all(each.part is Part.PRONOUN for each in (*now.subjects, *now.things))
    return is_after_chatter or (after.part is Part.VERB and bool(now.things_of(Part.UNIT)))


def _orders_after_so(verb: Mention, now: Statement) -> bool:
    """As in 'she is falling apart, so reform', or 'so I am pulling back'."""
    if not now.has(Part.REASON, "so"):
        return False
    if _is_imperative(verb, now.words[1:]) or any(each.text.lower().endswith("ahead and") for each in now.words):
        return True
    is_doing = now.has(Part.CAUSE) or verb.form is Form.GERUND
    return now.has(Part.SPEAKER) and is_doing and not now.has(Part.HELPER, "modal")


def _is_imperative(verb: Mention, lead: Sequence[Mention]) -> bool:
    if lead:
        return lead[0].text.lower() in ("bring", "send", "put")
    return verb.form is Form.BASE


def _dates_the_statement(word: Mention, after: Mention) -> bool:
    """Unlike the time in "last turn's missile"."""
    dates_a_weapon = after.part is Part.WEAPON and not after.is_jointed
    if word.text.lower() == "already" and after.form is Form.SINGULAR:  # she already launches Gold
        return False
    is_possessive = word.text.endswith(("'s", "’s"))
    return word.part is Part.TIME and word.link != "from" and not dates_a_weapon and not is_possessive


def _awaits_verb(now: Statement, verb: Mention, is_negated: bool) -> bool:
    if now.verbs or now.has_moved or (is_negated and now.has(Part.SAME, "")):  # does the same without moving
        return False
    if now.has(Part.REASON, "as") and now.subjects and verb.joint in ("and", "then"):  # as Gold Wing, and moves
        return False
    has_sent = now.sends_its_subject and (verb.joint in ("and", "then") or verb.form is not Form.GERUND)
    is_complete = now.things or now.has(Part.SAME) or has_sent
    return not (verb.is_jointed and is_complete)
