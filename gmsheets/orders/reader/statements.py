"""A sentence as statements: who does what, to whom. Nothing here knows a game's actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.sentences import THINGS, Sentence

_PREDICATES = (Part.VERB, Part.HELPER, Part.NOT, Part.CAUSE, Part.SAME, Part.BEING)
_ACTORS = (Part.UNIT, Part.PRONOUN, Part.EVERY)


@dataclass(eq=False)
class Statement:
    subjects: list[Mention] = field(default_factory=list)
    verbs: list[Mention] = field(default_factory=list)
    details: list[Mention] = field(default_factory=list)
    words: list[Mention] = field(default_factory=list)  # all of them, in order
    causers: list[Mention] = field(default_factory=list)  # who sends the subjects
    excepted: list[Mention] = field(default_factory=list)
    count: int = 0  # of its subjects, if it is stated
    joint: str = ""
    time: str = ""
    has_mark: bool = False  # a colon, dash or arrow follows its subject
    is_negated: bool = False
    is_reason: bool = False  # or a purpose, or an aside
    is_condition: bool = False
    is_purpose_only: bool = False
    comes_first: bool = False  # 'after moving to C5'

    def has(self, part: Part, *values: str) -> bool:
        return any(word.means(part, *values) for word in self.words)

    @property
    def things(self) -> list[Mention]:
        """The details that an order would have to account for."""
        return [each for each in self.details if each.part in THINGS and not each.is_aside and not _counts_units(each)]

    @property
    def is_empty(self) -> bool:
        return not (self.subjects or self.verbs or self.things)

    @property
    def strange_words(self) -> list[Mention]:
        return [word for word in self.words if word.part is Part.UNKNOWN and not word.is_aside]

    @property
    def strange_lead(self) -> list[Mention]:
        """The unknown words before its verb, or without a verb, before its first detail."""
        first = next(iter([verb for verb in self.verbs if not verb.is_aside] or self.verbs or self.things), None)
        before = (word for word in self.strange_words if not first or word.start < first.start)
        return [word for word in before if not word.text.endswith("ly")]

    @property
    def start_of_subject(self) -> int:
        return min((subject.start for subject in self.subjects), default=0)

    def joined(self, other: "Statement") -> "Statement":
        return replace(
            self, verbs=self.verbs + other.verbs, details=self.details + other.details, words=self.words + other.words
        )


def statements_in(sentence: Sentence, is_own: Callable[[Mention], bool]) -> list[Statement]:
    parser = _Parser(sentence.mentions, is_own)
    for at in range(len(sentence.mentions)):
        parser.take(at)
    ordered: list[Statement] = []
    for statement in (each for each in parser.statements if each.words):
        if ordered and ordered[-1].is_purpose_only:
            purpose = ordered.pop()
            ordered.append(replace(statement, subjects=purpose.subjects, has_mark=purpose.has_mark))
        elif statement.comes_first and ordered and not statement.subjects:
            statement.subjects, statement.causers = ordered[-1].subjects, ordered[-1].causers
            ordered.insert(-1, statement)
        else:
            ordered.append(statement)
    return ordered


class _Parser:
    def __init__(self, words: Sequence[Mention], is_own: Callable[[Mention], bool]) -> None:
        self.words, self.is_own = words, is_own
        self.now = self.main = Statement()
        self.statements = [self.now]
        self.lead: list[Mention] = []  # the words since a joint, which may belong to the next statement
        self.time = ""
        self.negation: Mention | None = None
        self.is_causing = False

    def take(self, at: int) -> None:
        word = self.words[at]
        if word.joint and not self.lead:
            self._pass_joint(word)
        if word.part in _ACTORS and self._is_subject(at):
            self._add_subject(word)
        elif word.part is Part.VERB:
            self._add_verb(word)
        elif word.part in THINGS or word.part is Part.DICE or word.means(Part.SAME, "target", "place") or (word.part is Part.SAME and word.link == "at"):
            self._add_detail(at)
        elif word.means(Part.REASON, "so") and word.text.lower() == "so" and all(each.is_empty for each in self.statements):
            pass
        elif word.part in (Part.REASON, Part.CONDITION) and not word.is_aside:
            self._begin(word, is_reason=word.part is Part.REASON, is_condition=word.part is Part.CONDITION and word.value != "else")
            self._keep(word)
        else:
            self._note(word)
        if at == len(self.words) - 1:
            self._keep()

    def _pass_joint(self, word: Mention) -> None:
        self.negation, self.is_causing = None, self.is_causing and word.joint == "mark"
        if word.joint == "mark" and self.now.subjects and not self.now.verbs and not self.now.things:
            self.now.has_mark = True
        is_subordinate = self.now.is_reason or self.now.is_condition
        if is_subordinate and (word.joint != "and" or not self.now.verbs):
            self.now = self.main
            if self.main.is_empty:
                self._begin(word)

    def _note(self, word: Mention) -> None:
        if word.part is Part.SPEAKER and word.text.lower()[:1] in "iw" and self.now.words and self.now.is_empty and not self.now.is_reason and not self.now.is_condition:
            self._begin(word)  # in a sentence that runs on
        if word.part is Part.NOT or word.means(Part.CHANGE, "cancel"):
            self.negation = word
        elif word.text.lower() in ("keep", "keeps", "keeping") and self._is_kept_back(word):
            self.negation = word
        elif word.part is Part.CAUSE:
            self.is_causing = True
            joint = self.lead[0].joint if self.lead else word.joint
            if joint not in ("", "mark") and (self.now.verbs or self.now.things) and not word.is_aside:
                self._begin(word)
                self._keep(word)
                return
        elif word.part is Part.TIME and word.link != "from":
            if word.joint or self.now.is_empty:
                self.time = word.value
            if not word.joint:
                self.now.time = word.value
        if self.lead or word.joint not in ("", "mark"):
            self.lead.append(word)
        else:
            self._keep(word)

    def _is_kept_back(self, keep: Mention) -> bool:
        """'Keeps her alpha strike', unlike 'keeps firing'."""
        following = next((each for each in self.words if each.start > keep.start), keep)
        return following.part is Part.VERB and following.form is not Form.GERUND

    def _keep(self, *words: Mention) -> None:
        self.now.words += [*self.lead, *words]
        self.now.details += (word for word in self.lead if word.part is Part.UNKNOWN)
        self.now.details += (word for word in words if word.part is Part.UNKNOWN)
        self.lead = []

    def _begin(self, word: Mention, **facts: bool) -> None:
        joint = self.lead[0].joint if self.lead else word.joint
        self.now = Statement(joint=joint, time=self.time, **facts)  # type: ignore[arg-type]
        self.statements.append(self.now)
        if not self.now.is_reason and not self.now.is_condition:
            self.main = self.now

    def _is_subject(self, at: int) -> bool:
        word, now = self.words[at], self.now
        following = self.words[at + 1 : at + 2]
        if word.link == "with" and word.joint and self.is_own(word) and any(each.form is Form.GERUND and each.part is Part.VERB for each in following):
            return True  # with the Folly emerging behind her
        if word.link not in ("", "for") or (word.link and not now.is_empty) or (self.negation and not now.is_empty):
            return False
        if word.is_aside:
            return any(each.part is Part.VERB and each.is_aside and not each.joint for each in following)
        if word.is_possessive and (any(each.part is Part.UNIT for each in following) or (now.verbs and not word.joint)):
            return False
        is_aimed_at = any(each.part in (Part.WEAPON, Part.TERM) for each in now.things) and not self.is_own(word)
        if not now.subjects and not now.verbs and not is_aimed_at:
            return self.is_own(word) or not (self.is_causing and now.joint)
        if self.is_causing and not word.is_possessive and not now.things:
            return self.is_own(word)
        if self._lengthens_subjects(word):
            return True
        is_object = not now.things and (not word.joint or word.joint == "mark")
        return not is_object and self._has_predicate(at)

    def _lengthens_subjects(self, word: Mention) -> bool:
        now = self.now
        is_described = any(word.start > now.start_of_subject for word in now.strange_words)
        is_bare = bool(now.subjects) and not (now.verbs or now.things or now.has_mark or is_described or now.has(Part.DICE))
        return is_bare and word.joint in ("and", "comma") and not now.excepted and not now.has(Part.SAME)

    def _has_predicate(self, at: int) -> bool:
        word, end = self.words[at], at + 1
        while end < len(self.words) and _extends_list(self.words[end]):
            end += 1
        others = [each for each in self.words[at + 1 : end] if each.part is Part.UNIT and not each.is_aside]
        after = self.words[end] if end < len(self.words) else Mention(Part.STOP, "")
        is_jointed = word.joint not in ("", "mark")
        last = self.now.things[-1] if self.now.things else after
        continues_list = last.part is Part.UNIT and self.is_own(last) == self.is_own(word) and word.joint != "while"
        if continues_list and others and (after.form is Form.SINGULAR or _is_better_break(others, word)):
            return False
        if after.part in _PREDICATES and not after.link and not after.article and after.joint in ("", "mark"):
            return is_jointed or (self.is_own(word) and after.form is not Form.GERUND)
        if not self.is_own(word) or not is_jointed:
            return word.joint == "mark" and after.joint == "mark" and self.is_own(word) and bool(self.now.things)
        if not continues_list:
            if after.part in (Part.STOP, Part.DICE, Part.FIGURE) and self.now.verbs and not self.now.things:
                return False
            shares_guns = any(each.part in (Part.WEAPON, Part.NUMBER) for each in self.now.details)
            return word.part is Part.UNIT or (word.part is Part.EVERY and word.is_rest and not shares_guns)
        is_gapped = after.part in (*THINGS, Part.DICE) and not after.joint and after.link in ("", "at", "to")
        return is_gapped or after.joint == "mark"

    def _add_subject(self, word: Mention) -> None:
        now = self.now
        if self.is_causing and now.subjects and not now.verbs and not self._lengthens_subjects(word):
            now.causers, now.subjects = now.subjects, []
        elif (now.subjects or now.verbs) and not self._lengthens_subjects(word):
            is_subordinate = (now.is_reason or now.is_condition) and not self.is_own(word)
            self._begin(word, is_reason=word.is_aside or is_subordinate)
        elif not now.subjects and (self.lead and not now.things or word.joint and self._has_own_detail()):
            self._begin(word)
        if self.now.has(Part.REASON, "so") and self.is_own(word):
            self.now.is_reason, self.main = False, self.now
        self.now.is_negated |= bool(self.negation)
        self.now.subjects.append(word)
        counts = [each for each in now.details if each.about is word and each.part is Part.NUMBER]
        if counts:
            now.details.remove(counts[0])
            self.now.count = int(counts[0].value)
        self.now.has_mark = False
        self.negation, self.is_causing = None, False
        self._keep(word)

    def _has_own_detail(self) -> bool:
        return any(each.part is Part.UNIT and self.is_own(each) for each in self.now.things)

    def _add_verb(self, verb: Mention) -> None:
        now = self.now
        is_jointed = verb.joint not in ("", "mark")
        is_negated = self._is_negated(verb)
        is_noun = not is_jointed and bool(verb.article or verb.link in ("with", "in", "at", "for", "of", "via"))
        is_noun = is_noun or (verb.link == "by" and verb.form is Form.BASE)
        if verb.is_aside or (is_noun and not is_negated):
            pass
        elif not now.verbs and not (is_jointed and (now.things or now.has(Part.SAME))) and not self._has_moved():
            now.time = now.time or self.time
            if not now.subjects and self.lead:
                self._begin(verb)
        elif not now.things and not verb.joint and not is_negated:
            verb.article = verb.article or now.verbs[-1].article
            now.verbs[-1].is_aside = True  # moves in to defend
        else:
            is_purpose = verb.link == "to" and not verb.joint
            self._begin(verb, is_reason=is_purpose or now.is_reason, is_condition=now.is_condition)
            self.now.comes_first = verb.link == "after"
            if verb.link == "by" and all(each.part in _ACTORS and self.is_own(each) for each in now.things):
                now.is_purpose_only = True  # covers her by firing at the Reaver
        if len(self.now.words) == 1 and self.now.has(Part.REASON, "so") and verb.form is Form.BASE:
            self.now.is_reason = False
        self.now.is_negated |= is_negated
        self.now.verbs.append(verb)
        self.negation, self.is_causing = None, False
        self._keep(verb)

    def _has_moved(self) -> bool:
        """As in 'Dogs J3 direct fire at Scouts'."""
        places = (each for each in self.now.things if each.part is Part.PLACE)
        return bool(self.now.subjects) and any(not each.about and each.link in ("", "to") for each in places)

    def _is_negated(self, word: Mention) -> bool:
        if not self.negation:
            return False
        between = [each for each in self.words if self.negation.start < each.start < word.start]
        return sum(each.part is Part.UNKNOWN for each in between) <= 2

    def _add_detail(self, at: int) -> None:
        word, now = self.words[at], self.now
        if self._is_chatter(word):
            self._begin(word, is_reason=True)
        elif self._follows_strange_verb(word):
            self._begin(word)
        now = self.now
        before = now.words[-1] if now.words and not self.lead else Mention(Part.STOP, "")
        if self._is_negated(word) and not any(each.part is Part.CHANGE for each in (*now.words, *self.lead)[-1:] if each is not self.negation):
            word.link = "except" if word.part is Part.WEAPON else "not"
            word.is_aside |= word.part not in (Part.WEAPON, Part.NUMBER) and not now.is_empty
        elif word.joint in ("and", "comma") and before.link == "except" and before.part is word.part:
            word.link = "except"
        self._reject_mended(word)
        if word.part is Part.EVERY:
            word.part, word.values = Part.TERM, ("rest" if word.is_rest else "all",)
        if word.part is Part.PLACE:
            word.about = self._placed_unit(word, before)
        if word.part is Part.NUMBER and _counts_something_else(self.words[at : at + 2]):
            word.is_aside = True
        following = self.words[at + 1] if at + 1 < len(self.words) else None
        if word.part is Part.NUMBER and following and following.part is Part.UNIT and not following.joint and following.is_plural:
            word.about = following
        if word.part is Part.PRONOUN and not word.link and any(each.part is Part.UNKNOWN for each in (*now.words, *self.lead)[-1:]):
            word.part = Part.FILLER  # play it safe
        if word.part is Part.UNIT and word.link == "except":
            now.excepted.append(word)
        else:
            now.details.append(word)
        self.negation = None
        self._keep(word)

    def _reject_mended(self, word: Mention) -> None:
        """'At Ember, no wait, make that the Hag.'"""
        earlier = next((each for each in reversed(self.now.things) if each.part is word.part), None)
        changes = [each for each in (*self.now.words, *self.lead) if each.part is Part.CHANGE and each.text.lower() != "instead"]
        if earlier and changes and changes[-1].start > earlier.start and word.part is not Part.TERM and word.link != "not":
            self.now.details.remove(earlier)
            earlier.link, word.link, word.joint = "not", word.link or earlier.link, earlier.joint

    def _is_chatter(self, word: Mention) -> bool:
        """As in 'move to F5, I forgot she can do 2'."""
        parts = {each.part for each in (*self.lead, word)}
        is_clause = Part.UNKNOWN in parts and not parts.isdisjoint((Part.SPEAKER, Part.BEING, Part.PRONOUN))
        return is_clause and not self.now.is_empty and word.part not in (Part.DICE, Part.WEAPON) and not word.is_aside

    def _follows_strange_verb(self, word: Mention) -> bool:
        """As in 'move to K11, stick with the Toaster'."""
        first = self.lead[0] if self.lead else word
        is_verb = first.part is Part.UNKNOWN and not first.link and not first.article and not first.text.endswith("ly")
        is_led_to = bool(word.link or word.article) and word.part in (Part.UNIT, Part.PLACE, Part.WEAPON)
        return is_verb and is_led_to and bool(self.now.things) and not word.is_aside

    def _placed_unit(self, place: Mention, before: Mention) -> Mention | None:
        """The unit whose position this is, as in 'Lance (L9)' or 'fire at Ravage on N8'."""
        units = [word for word in self.now.words if word.part is Part.UNIT]
        is_beside = before.part is Part.UNIT or (before.is_aside and before.part is not Part.VERB)
        if not units or not is_beside or place.link not in ("", "at", "in", "from"):
            return None
        is_object = units[-1] not in self.now.subjects and not self.is_own(units[-1])
        is_placed = place.link in ("at", "in") and not place.joint
        return units[-1] if place.is_aside or (is_placed and (is_object or not self.now.verbs)) else None


def _extends_list(word: Mention) -> bool:
    return word.is_aside or (word.part is Part.UNIT and word.joint in ("and", "comma") and not word.link)


def _is_better_break(others: Sequence[Mention], word: Mention) -> bool:
    """In 'launch Red and Blue, Gold and Grey attack', the comma parts the two lists."""
    return word.joint == "and" and any(each.joint == "comma" for each in others)


def _counts_something_else(words: Sequence[Mention]) -> bool:
    if any(each.text.lower().startswith(("dice", "d10s")) for each in words[1:]):
        return True
    is_word = words[0].text.lower() == "one" and bool(words[0].article)
    return is_word or any(each.part is Part.UNKNOWN and not each.joint for each in words[1:])


def _counts_units(word: Mention) -> bool:
    return word.part is Part.NUMBER and word.about is not None
