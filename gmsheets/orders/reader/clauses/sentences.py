"""A line's mentions as sentences, in which each small word has been folded into the mention that it leads to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.folding import folded
from gmsheets.orders.reader.clauses.negation import find_flat_denials
from gmsheets.orders.reader.clauses.pairs import with_pairs
from gmsheets.orders.reader.vocabulary.game_words import CHECK_TERMS, SIDE_ROLL_TERMS

_IN_A_FRAGMENT = (Part.WEAPON, Part.TERM, Part.DICE, Part.NUMBER, Part.FIGURE, Part.VERB, Part.BEING, Part.UNIT)
_IDLE_IN_BRACKETS = (Part.STOP, Part.QUOTE, Part.SPEAKER, Part.BEING, Part.CAUSE, Part.TIME)
_WHEREABOUTS = (Part.JOINT, Part.UNIT, Part.BEING)  # where Pike is
_PLURAL = re.compile(r"\w{3,}[^su'’]s")
_QUESTION = re.compile(r"(?:why|how|who|what) (?:do|does|did|is|are|would|should) |(?:\w+ )?should i ", re.IGNORECASE)
_WEAPONLIKE = re.compile(r"(?:gun|cannon|laser|beam|missile|torp|rocket|phaser|blaster|batter[yi]|nuke|mine)(?:e?s)?$")


@dataclass(eq=False)
class Sentence:
    text: str
    start: int
    mentions: list[Mention] = field(default_factory=list)
    is_question: bool = False
    awaits_more: bool = False  # it ends in a colon

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def says_too(self) -> bool:
        return bool(re.search(r"\b(?:too|also|as well)\b", self.text, re.IGNORECASE))

    @property
    def is_asked_by_a_character(self) -> bool:
        return self.is_question and self.mentions[0].is_spoken

    @property
    def says_only_again(self) -> bool:
        """As in 'Pike again', or 'Pike: as before'."""
        is_bare = [each.part for each in self.mentions] in ([Part.UNIT], [Part.UNIT, Part.REASON, Part.TIME])
        return is_bare and bool(re.search(r"\b(?:again|as (?:before|usual|last))\b", self.text, re.IGNORECASE))

    def find(self, part: Part, *values: str) -> list[Mention]:
        return [each for each in self.mentions if each.part is part and each.means(part, *values)]


def sentences_in(text: str, mentions: Sequence[Mention], everybody: tuple[str, ...]) -> list[Sentence]:
    """The sentences have copies of the mentions, which the later steps are free to change."""
    sentences: list[Sentence] = []
    copies = [Mention(**vars(each)) for each in mentions]
    for own, stop in _split(_without_whereabouts(_with_asides(copies))):
        start = own[0].start
        end = (stop or own[-1]).end
        sentence = Sentence(text[start:end], start)
        sentence.is_question = bool((stop and stop.value == "?") or _QUESTION.match(sentence.text))
        sentence.awaits_more = own[-1].means(Part.MARK, ":")
        sentence.mentions = folded(with_pairs(own), everybody)
        find_flat_denials(sentence.mentions)
        _find_strange_weapons(sentence.mentions)
        _find_same_targets(sentence.mentions)
        _find_bare_correction(sentence)
        _find_erratum(sentence.mentions)
        if sentences and _completes(sentences[-1], sentence):
            sentence.mentions[0].joint = sentence.mentions[0].joint or "comma"
            sentences[-1].mentions += sentence.mentions
            sentences[-1].text = text[sentences[-1].start : end]
        elif sentence.mentions:
            sentences.append(sentence)
    return sentences


def _completes(before: Sentence, fragment: Sentence) -> bool:
    """As in 'Widow uses the mass drivers. The target is Meridian. Dice: 64.'"""
    if not _is_fragment(fragment) or before.is_question:
        return False
    first = fragment.mentions[0]
    if first.is_spoken != before.mentions[-1].is_spoken:
        return False
    is_description = before.find(Part.BEING, "was") or (before.find(Part.BEING) and not before.find(Part.VERB))
    if first.part is Part.VERB and is_description:  # Widow is hurt. Retreat.
        return False
    return bool(before.find(Part.UNIT) or before.find(Part.PRONOUN))


def _is_fragment(sentence: Sentence) -> bool:
    words = sentence.mentions
    if not words or sentence.is_question or any(each.part not in _IN_A_FRAGMENT for each in words):
        return False
    if sentence.find(Part.TERM, *SIDE_ROLL_TERMS, *CHECK_TERMS):
        return False
    if words[0].part is Part.VERB and words[0].text.lower().startswith("target"):
        return True
    return not _stands_alone(sentence)


def _stands_alone(sentence: Sentence) -> bool:
    units = sentence.find(Part.UNIT)
    has_subject = any(each.link in ("", "for") for each in units)
    has_deed = any(each.part in (Part.VERB, Part.WEAPON, Part.TERM) for each in sentence.mentions)
    return has_subject or (bool(units) and has_deed)


def _with_asides(mentions: list[Mention]) -> list[Mention]:
    """Brackets that open a sentence enclose no aside. A remark about another turn, or a reason, is left out."""
    kept: list[Mention] = []
    aside: list[Mention] = []
    depth = 0
    for mention in mentions:
        if mention.means(Part.BRACKET, "open"):
            opens_sentence = not depth and (not kept or kept[-1].part is Part.STOP)
            if not opens_sentence:
                depth += 1
        elif mention.part is Part.BRACKET:
            depth = max(0, depth - 1)
        elif depth:
            aside.append(mention)
        else:
            kept.append(mention)
        if aside and not depth and _glosses_a_nickname(aside, kept):
            kept[-1:] = aside
            aside = []
        elif aside and not depth:
            kept += _aside(aside)
            aside = []
    return [*kept, *_aside(aside)]


def _glosses_a_nickname(aside: list[Mention], before: list[Mention]) -> bool:
    """As in 'Sammy (the Samaritan) fires' or 'Ship 1 (Pike): hold', which opens its line."""
    is_name = [each.part for each in aside if each.part is not Part.ARTICLE] == [Part.UNIT]
    return is_name and [each.part for each in before] in ([Part.UNKNOWN], [Part.FIGURE])


def _without_whereabouts(mentions: list[Mention]) -> list[Mention]:
    """In 'moves to C5, where Pike is, and fires', Pike does nothing."""
    kept: list[Mention] = []
    for mention in [*mentions, Mention(Part.STOP, "")]:
        if mention.part in (Part.JOINT, Part.STOP) and _ends_in_whereabouts(kept):
            del kept[-len(_WHEREABOUTS) :]
        kept.append(mention)
    return kept[:-1]


def _ends_in_whereabouts(words: list[Mention]) -> bool:
    last = words[-len(_WHEREABOUTS) :]
    if tuple(each.part for each in last) != _WHEREABOUTS or last[0].text.lower() != "where":
        return False
    return any(each.part is Part.PLACE for each in words[-len(_WHEREABOUTS) - 2 :])


def _aside(mentions: list[Mention]) -> Iterator[Mention]:
    """The words in brackets that may bear on the order."""
    is_chatter = any(each.part in (Part.UNKNOWN, Part.NOT, Part.SPEAKER, Part.BEING) for each in mentions)
    is_remark = any(each.means(Part.TIME, "past", "later") for each in mentions)
    if delay := _delay_in(mentions):
        yield replace(delay, part=Part.HEDGE, values=("",), is_aside=True)
    for mention in mentions:
        is_remark |= mention.part is Part.REASON
        is_dismissed = is_remark or _is_idle(mention, is_chatter)
        opens_correction = mention is mentions[0] and mention.part is Part.CHANGE
        if not is_dismissed or opens_correction or mention.part in (Part.DICE, Part.CONDITION):
            mention.is_aside = True
            yield mention


def _delay_in(aside: list[Mention]) -> Mention | None:
    """As in 'alpha strike (next turn)' or '(saving it for turn 3)', which are about the order itself."""
    other_matter = (Part.UNIT, Part.WEAPON, Part.PLACE, Part.VERB, Part.UNKNOWN)
    if any(each.part in other_matter or "=" in each.text for each in aside):
        return None
    return next((each for each in aside if each.means(Part.TIME, "later") or each.text.lower() == "saving"), None)


def _is_idle(word: Mention, is_amid_chatter: bool) -> bool:
    if word.part is Part.VERB:
        return is_amid_chatter or word.form is Form.PAST
    return word.part in _IDLE_IN_BRACKETS


def _split(mentions: list[Mention]) -> Iterator[tuple[list[Mention], Mention | None]]:
    """Each sentence's mentions, with the stop or quotation mark that ends it."""
    own: list[Mention] = []
    is_spoken = False
    for at, mention in enumerate(mentions):
        mention.is_spoken = is_spoken
        if mention.part is Part.QUOTE:
            is_spoken = not is_spoken
            opens_after_colon = is_spoken and own and own[-1].part is Part.MARK
            if opens_after_colon or _quotes_a_name(mentions, at):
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


def _find_same_targets(mentions: Sequence[Mention]) -> None:
    """In 'strafes the same' and 'ions at the same', it is the same target."""
    for before, word, after in zip(mentions, mentions[1:], [*mentions[2:], None], strict=False):
        is_bare_same = word.means(Part.SAME, "") and word.text.lower() in ("same", "ditto")
        is_bare_same = is_bare_same and (not word.joint or before.part is Part.VERB)
        if is_bare_same and _is_aimed_at(word, before) and not _is_its_noun(after):
            word.values = ("target",)


def _is_aimed_at(same: Mention, before: Mention) -> bool:
    """'Fires the same' may mean the same guns."""
    if same.link:
        return same.link == "at"
    if not same.article:  # DF same; ions same
        return before.part in (Part.VERB, Part.WEAPON)
    return before.part is Part.VERB and same.article == "the" and not before.text.lower().startswith("fir")


def _is_its_noun(after: Mention | None) -> bool:
    return after is not None and not (after.joint or after.link or after.part is Part.DICE)


def _find_bare_correction(sentence: Sentence) -> None:
    """'Wait, no, the Reaver' means 'make that the Reaver'."""
    if len(sentence.mentions) < 2 or sentence.is_question:
        return
    *lead, last = sentence.mentions
    hints = [each for each in lead if each.text.lower() != "no"]
    if hints and all(map(_is_second_thought, hints)) and last.part is Part.UNIT and last.link in ("", "at"):
        hints[0].values = ("instead",)
        last.joint = ""
        sentence.mentions = [hints[0], last]


def _find_erratum(words: list[Mention]) -> None:
    """'For G6 read G7' means 'G7, not G6'."""
    if len(words) < 3:
        return
    wrong, read, right = words[-3:]
    if wrong.link == "for" and read.text.lower() == "read" and wrong.part is right.part is Part.PLACE:
        right.link = ""
        wrong.link = ""
        words[:] = [right, replace(read, part=Part.NOT, link="", joint=""), replace(wrong, joint="", start=right.end)]
        words[1].start = right.start + 1


def _is_second_thought(word: Mention) -> bool:
    """'Sorry, Reaver' may be only a taunt."""
    return word.means(Part.CHANGE, "hint", "edit") and word.text.lower() != "sorry"


def _find_strange_weapons(mentions: Sequence[Mention]) -> None:
    """Marks the unknown words that sound like weapons, so that a game can ask about them."""
    for before, word in pairwise(mentions):
        if word.part is not Part.UNKNOWN:
            continue
        if _WEAPONLIKE.search(word.text.lower()) or (_PLURAL.fullmatch(word.text) and _stands_as_weapon(word, before)):
            word.values = ("weapon",)


def _stands_as_weapon(word: Mention, before: Mention) -> bool:
    if before.part is Part.UNIT:  # the Reaver with her disruptors
        return word.link == "with" and word.article in ("", "its", "their")
    return before.part in (Part.VERB, Part.NUMBER) and not word.joint and word.link in ("", "with")
