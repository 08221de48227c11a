"""A line's mentions as sentences, in which each small word has been folded into the mention that it leads to."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.speech import Form, Mention, Part

THINGS = (Part.UNIT, Part.WEAPON, Part.PLACE, Part.SYSTEM, Part.NUMBER, Part.TERM, Part.PRONOUN, Part.EVERY)
_PASSED_OVER = (Part.UNKNOWN, Part.HELPER, Part.NOT, Part.FIGURE, Part.CHANGE, Part.HEDGE)
_WEAPONLIKE = re.compile(r".*(?:gun|cannon|laser|beam|missile|torp|rocket|phaser|blaster|batter[yi]|nuke|mine)(?:e?s)?")
_MOST_SUBJECTS = 6
_LONGEST_DESCRIPTION = 3  # the words between a preposition and its name: 'at the big old Reaver'


@dataclass(eq=False)
class Sentence:
    text: str
    start: int
    mentions: list[Mention] = field(default_factory=list)
    is_question: bool = False
    awaits_more: bool = False  # it ends in a colon

    @property
    def says_too(self) -> bool:
        return bool(re.search(r"\b(?:too|also|as well)\b", self.text, re.IGNORECASE))

    def find(self, part: Part, *values: str) -> list[Mention]:
        return [each for each in self.mentions if each.means(part, *values)]


def sentences_in(text: str, mentions: Sequence[Mention], everybody: Sequence[str]) -> list[Sentence]:
    sentences = []
    for own, stop in _split(_with_asides([replace(each) for each in mentions])):
        words = text[own[0].start : stop.end if stop else own[-1].end]
        is_question = bool(stop and stop.value == "?")
        sentence = Sentence(words, own[0].start, is_question=is_question)
        sentence.awaits_more = own[-1].means(Part.MARK, ":")
        sentence.mentions = _Folder(everybody).fold(own)
        _find_strange_weapons(sentence.mentions)
        if sentences and _completes(sentences[-1], sentence):
            sentence.mentions[0].joint = sentence.mentions[0].joint or "comma"
            sentences[-1].mentions += sentence.mentions
            sentences[-1].text = text[sentences[-1].start : sentence.start + len(sentence.text)]
        elif sentence.mentions:
            sentences.append(sentence)
    return sentences


def _completes(before: Sentence, fragment: Sentence) -> bool:
    """As in 'Widow uses the mass drivers. The target is Meridian. Dice: 64.'"""
    words = fragment.mentions
    if not words or before.is_question or fragment.is_question or words[0].is_spoken != before.mentions[-1].is_spoken:
        return False
    if fragment.find(Part.TERM, "Repair", "Initiative"):
        return False
    if words[0].part is Part.VERB and before.find(Part.BEING) and not before.find(Part.VERB):
        return False
    may_be_there = (Part.WEAPON, Part.TERM, Part.DICE, Part.NUMBER, Part.FIGURE, Part.VERB, Part.BEING, Part.UNIT)
    names_target = words[0].part is Part.VERB and words[0].text.lower().startswith("target")
    has_subject = any(each.part is Part.UNIT and each.link in ("", "for") for each in words) and not names_target
    is_known = all(each.part in may_be_there for each in words)
    has_own_order = any(each.part in (Part.VERB, Part.WEAPON, Part.TERM) for each in words) and any(
        each.part is Part.UNIT for each in words
    )
    follows_order = bool(before.find(Part.UNIT) or before.find(Part.PRONOUN))
    return is_known and not has_subject and (names_target or not has_own_order) and follows_order


def _with_asides(mentions: list[Mention]) -> list[Mention]:
    """Brackets that open a sentence enclose no aside. A remark about another turn, or a reason, is left out."""
    kept: list[Mention] = []
    aside: list[Mention] = []
    depth = 0
    for mention in mentions:
        if mention.means(Part.BRACKET, "open"):
            depth += bool(depth or (kept and kept[-1].part is not Part.STOP))
        elif mention.part is Part.BRACKET:
            depth = max(0, depth - 1)
        else:
            (aside if depth else kept).append(mention)
        if aside and not depth:
            kept += _aside(aside)
            aside = []
    return [*kept, *_aside(aside)]


def _aside(mentions: list[Mention]) -> Iterator[Mention]:
    is_chatter = any(each.part in (Part.UNKNOWN, Part.NOT, Part.SPEAKER, Part.BEING) for each in mentions)
    is_remark = False
    for at, mention in enumerate(mentions):
        is_remark |= mention.part is Part.REASON or any(each.means(Part.TIME, "past", "later") for each in mentions)
        is_idle_verb = mention.part is Part.VERB and (is_chatter or mention.form is Form.PAST)
        is_idle_word = mention.part in (Part.STOP, Part.QUOTE, Part.SPEAKER, Part.BEING, Part.CAUSE, Part.TIME)
        is_dismissed = is_remark or is_idle_verb or is_idle_word
        if not is_dismissed or mention.part in (Part.DICE, Part.CONDITION) or (at == 0 and mention.part is Part.CHANGE):
            mention.is_aside = True
            yield mention


def _split(mentions: list[Mention]) -> Iterator[tuple[list[Mention], Mention | None]]:
    own: list[Mention] = []
    is_spoken = False
    for at, mention in enumerate(mentions):
        mention.is_spoken = is_spoken
        if mention.part is Part.QUOTE:
            is_spoken = not is_spoken
            if _quotes_a_name(mentions, at) or (own and own[-1].part is Part.MARK and is_spoken):
                continue
        if mention.part not in (Part.STOP, Part.QUOTE):
            own.append(mention)
        elif own:
            yield own, mention
            own = []
    if own:
        yield own, None


def _quotes_a_name(mentions: Sequence[Mention], at: int) -> bool:
    for start in (at, at - 2):
        parts = [each.part for each in mentions[max(0, start) : start + 3]]
        if len(parts) == 3 and parts[0] is parts[2] is Part.QUOTE and parts[1] in (Part.UNIT, Part.VERB, Part.WEAPON):
            return True
    return False


class _Folder:
    def __init__(self, everybody: Sequence[str]) -> None:
        self.everybody = tuple(everybody)
        self.folded: list[Mention] = []
        self.waiting = Mention(Part.UNKNOWN, "")  # holds what is to be given to the next mention
        self.quantity: Mention | None = None
        self.described = 0

    def fold(self, mentions: list[Mention]) -> list[Mention]:
        for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
            if self.quantity and _counts_subjects(mention, following):
                continue
            if mention.means(Part.BEING, "is") and following and following.text.lower().endswith("ing"):
                mention.part = Part.HELPER if following.part in (Part.VERB, Part.CAUSE) else mention.part
            if mention.part in (Part.JOINT, Part.MARK):
                self._join(mention)
            elif mention.part in (Part.LINK, Part.EXCEPT):
                self._link(mention)
            elif mention.part is Part.ARTICLE:
                self.waiting.article = mention.value
                if self.described and mention.value != "a":  # in the meantime the Avenger...
                    self.waiting.link = ""
            elif mention.part in (Part.EVERY, Part.OTHER):
                self._quantify(mention)
            elif mention.part is not Part.FILLER:
                self._add(mention)
        self._settle_quantity()
        return self.folded

    def _join(self, mention: Mention) -> None:
        self._settle_quantity()
        joint = mention.value if mention.part is Part.JOINT else "mark"
        is_weaker = joint == "mark" or (joint == "and" and self.waiting.joint == "comma")
        joint = self.waiting.joint if is_weaker and self.waiting.joint else joint
        link = self.waiting.link if mention.part is Part.MARK and not self.described else ""
        if mention.value == "→":
            link = "to"
        self.waiting = Mention(Part.UNKNOWN, "", joint=joint, link=link)
        self.described = 0

    def _link(self, mention: Mention) -> None:
        link = mention.value if mention.part is Part.LINK else "except"
        if mention.text == "@" and not self.folded:  # it calls a person
            return
        if link == "of" and (self.waiting.link or self.quantity):  # at the hull of the Reaver
            self.described = 0
            return
        self._settle_quantity()
        self.waiting.link = link
        self.waiting.article = ""
        self.described = 0

    def _quantify(self, mention: Mention) -> None:
        last = self.folded[-1] if self.folded else None
        if mention.text.lower() == "else" and last and not self.quantity:
            last.is_rest = True
        elif mention.part is Part.OTHER:
            self.waiting.is_rest = True
            self.quantity = self.quantity or mention
        else:
            self.waiting.is_plural = True
            self.quantity = mention

    def _settle_quantity(self) -> None:
        """'Both', 'all' or 'the rest' with no noun stands for the units."""
        quantity = self.quantity
        self.quantity = None
        last = self.folded[-1] if self.folded else None
        if not quantity or (last and last.part is Part.UNIT and not self.waiting.joint and not self.waiting.link):
            self.waiting.is_plural = self.waiting.is_rest = False
        elif quantity.value == "both":
            self._add(replace(quantity, part=Part.PRONOUN, values=("both",)))
        elif (last and (last.part is not Part.UNKNOWN or self.waiting.joint)) or not last:
            self._add(replace(quantity, part=Part.EVERY, values=self.everybody, is_kind=True, is_plural=True))

    def _add(self, mention: Mention) -> None:
        waiting = self.waiting
        if mention.part not in THINGS and mention.part is not Part.UNKNOWN and self.quantity:
            is_noun = mention.part is Part.VERB and bool(self.folded) and not waiting.joint
            self.quantity = None if is_noun else self.quantity
            self._settle_quantity()
            waiting = self.waiting
        mention.link = waiting.link
        mention.joint = waiting.joint
        mention.article = waiting.article
        if mention.link == "into":
            mention.link = "to" if mention.part in (Part.PLACE, Part.SYSTEM, Part.TERM) else "at"
        mention.is_rest |= waiting.is_rest
        if waiting.is_plural:
            mention.is_plural = True
            mention.named = ()
        self.folded.append(mention)
        self.quantity = None
        if mention.part is Part.NUMBER:  # at 2 Reavers; with 20 ions
            self.waiting = replace(waiting, joint="", article="")
        elif mention.part not in _PASSED_OVER:
            self.waiting = Mention(Part.UNKNOWN, "")
            self.described = 0
        elif mention.part is Part.UNKNOWN:
            self.described += 1
            if self.described > _LONGEST_DESCRIPTION:
                self.waiting = Mention(Part.UNKNOWN, "", joint=waiting.joint)


def _find_strange_weapons(mentions: Sequence[Mention]) -> None:
    for before, word in itertools.pairwise(mentions):
        if word.part is Part.UNKNOWN:
            is_plural = bool(re.fullmatch(r"\w{3,}[^su'’]s", word.text))
            is_in_its_place = before.part in (Part.VERB, Part.NUMBER) and not word.joint and word.link in ("", "with")
            is_in_its_place |= word.link == "with" and before.part is Part.UNIT and word.article in ("", "its", "their")
            if _WEAPONLIKE.fullmatch(word.text.lower()) or (is_plural and is_in_its_place):
                word.values = ("weapon",)


def _counts_subjects(number: Mention, following: Mention | None) -> bool:
    """As in 'the other two hold', and unlike 'the other 20 go into the Reaver'."""
    is_few = number.part is Part.NUMBER and int(number.value) < _MOST_SUBJECTS
    return is_few and following is not None and following.part in (Part.VERB, Part.HELPER)
