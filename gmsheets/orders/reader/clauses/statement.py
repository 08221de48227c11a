"""Who does what, to whom: one part of a sentence."""

import re
from dataclasses import dataclass, field, replace

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.folding import THINGS

_WISHING = re.compile(r"\b(?:want|wanna|like|love|prefer|wish|need)", re.IGNORECASE)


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
    text: str = ""  # its words as they were written, once it has made an order that another unit may copy
    time: str = ""  # past, now or later, if it is stated
    has_mark: bool = False  # a colon, dash or arrow follows its subject
    is_negated: bool = False
    is_reason: bool = False  # or a purpose, or an aside
    is_condition: bool = False
    is_purpose_only: bool = False  # 'covers her', before 'by firing at the Reaver'
    comes_first: bool = False  # 'after moving to C5'

    def has(self, part: Part, *values: str) -> bool:
        return any(word.means(part, *values) for word in self.words if word.part is part)

    def has_any(self, *parts: Part) -> bool:
        return any(word.part in parts for word in self.words)

    def things_of(self, *parts: Part) -> list[Mention]:
        return [each for each in self.things if each.part in parts]

    @property
    def things(self) -> list[Mention]:
        """The details that an order would have to account for."""
        return [each for each in self.details if each.part in THINGS and not each.is_aside and not _counts_units(each)]

    @property
    def is_empty(self) -> bool:
        return not (self.subjects or self.verbs or self.things)

    @property
    def is_subordinate(self) -> bool:
        return self.is_reason or self.is_condition

    @property
    def is_elsewhen(self) -> bool:
        return self.time in ("past", "later")

    @property
    def is_wish_in_a_reason(self) -> bool:
        """As in 'because I want her to recharge'."""
        if not self.is_reason or not self.verbs or self.is_negated:
            return False
        wishes = [each.text.lower() for each in self.words if each.part is Part.HELPER and _WISHING.search(each.text)]
        return any(self.has(Part.SPEAKER) or wish.startswith(("i", "we")) for wish in wishes)

    @property
    def is_bare_correction(self) -> bool:
        """As in 'make that the Reaver'."""
        return self.has(Part.CHANGE, "instead") and bool(self.subjects) and not self.verbs and not self.things

    @property
    def has_moved(self) -> bool:
        """With no verb, as in 'Dogs J3 direct fire at Scouts' or 'Pike forward 2 enter gate'."""
        links = ("", "to") if self.subjects else ("to",)
        if any(not each.about and each.link in links for each in self.things_of(Part.PLACE)):
            return True
        is_counted = self.has(Part.TERM) and self.has_any(Part.NUMBER, Part.DICE)
        return bool(self.subjects) and is_counted and not self.strange_words

    @property
    def sends_its_subject(self) -> bool:
        """As in 'Pike sends out Gold', or a bare 'send out Gold'."""
        return bool(self.causers) or (bool(self.subjects) and self.words[0].part is Part.CAUSE)

    @property
    def has_only_nouns(self) -> bool:
        """For verbs, as in 'in the pickup line'."""
        return bool(self.verbs) and all(verb.article and verb.link for verb in self.verbs)

    @property
    def subject_names(self) -> set[str]:
        return {name for subject in self.subjects for name in subject.values}

    @property
    def start_of_subject(self) -> int:
        return min((subject.start for subject in self.subjects), default=0)

    @property
    def rejected(self) -> tuple[str, ...]:
        """As in 'not the Reaver'."""
        return tuple(name for each in self.details if each.link == "not" and not each.is_kind for name in each.values)

    @property
    def strange_words(self) -> list[Mention]:
        return [word for word in self.words if word.part is Part.UNKNOWN and not word.is_aside]

    @property
    def strange_lead(self) -> list[Mention]:
        """The unknown words, other than adverbs, before its verb or else before its first detail."""
        core = [verb for verb in self.verbs if not verb.is_aside] or self.verbs or self.things
        core = core or [word for word in self.words if word.part is Part.SAME]
        before = (word for word in self.strange_words if not core or word.start < core[0].start)
        return [word for word in before if not word.text.endswith("ly")]

    def joined(self, other: "Statement") -> "Statement":
        return replace(
            self, verbs=self.verbs + other.verbs, details=self.details + other.details, words=self.words + other.words
        )


def _counts_units(word: Mention) -> bool:
    return word.part is Part.NUMBER and word.about is not None
