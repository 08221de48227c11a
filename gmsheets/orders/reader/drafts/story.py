"""Tells the lines that are story at a glance, so that a long tale costs little."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import MOVE

_WORD_FOR_DICE = re.compile(r"\b(?:roll\w*|threw|dice|die)\b", re.IGNORECASE)
_STORY_WORDS = 7  # a line with that many unknown words is story, if they are also this share of it
_STORY_SHARE = 0.25
_FEW_WORDS = 3  # unknown ones, in a statement
_LONG_LINE = 12  # in mentions

_BREAKS = (Part.JOINT, Part.STOP, Part.QUOTE, Part.REASON, Part.CONDITION, Part.SPEAKER)
_SMALL_WORDS = (Part.ARTICLE, Part.LINK, Part.FILLER, Part.BEING, Part.HELPER, Part.CAUSE, Part.NOT, Part.HEDGE)
_QUANTITIES = (Part.EVERY, Part.OTHER, Part.NUMBER)
_IDLE = (Part.UNKNOWN, Part.TIME, Part.EXCEPT, *_SMALL_WORDS, *_BREAKS)
_ROUNDABOUT = ("about", "round", "around")  # terms of Jumpgate's, and everyday words of story
_EDGE = Mention(Part.STOP, "")
_NAMELESS = frozenset((Part.VERB, Part.PRONOUN, *_QUANTITIES, *_IDLE))


def unknown_words(mentions: Sequence[Mention]) -> int:
    return [each.part for each in mentions].count(Part.UNKNOWN)


def is_wordy(mentions: Sequence[Mention]) -> bool:
    unknown = unknown_words(mentions)
    return unknown >= _STORY_WORDS and unknown > _STORY_SHARE * len(mentions)


def is_narrative(mentions: Sequence[Mention]) -> bool:
    """Whether it is a long line of prose, that is mostly unknown words or has no unit in it."""
    parts = [each.part for each in mentions]
    if Part.MARK in parts:
        return False
    return is_wordy(mentions) or (len(parts) > _LONG_LINE and Part.UNIT not in parts)


def cannot_matter(mentions: Sequence[Mention], page: Page) -> bool:
    """As with 'The admiral stared at his cold coffee, while the whole bridge seemed to hold its breath.'

    Such a line names nothing of the battle's, and gives nobody of the battle's anything to do.
    """
    parts = {each.part for each in mentions if each.text not in _ROUNDABOUT}
    if page.context.has_heading or not parts <= _NAMELESS or not is_narrative(mentions):
        return False
    return not _may_bear_on_orders(mentions, parts, page) and _counts_only_strange_things(mentions, page.line.text)


def _may_bear_on_orders(mentions: Sequence[Mention], parts: set[Part], page: Page) -> bool:
    """By a pronoun, a condition or a verb."""
    pairs = pairwise([_EDGE, *mentions])
    has_pronoun = any(word.part is Part.PRONOUN and before.text not in _ROUNDABOUT for before, word in pairs)
    if has_pronoun and (Part.VERB in parts or Part.CAUSE in parts or _pronoun_may_matter(page)):
        return True
    if Part.CONDITION in parts and _opens_with_condition(mentions):
        return True
    return Part.VERB in parts and not _are_verbs_of_the_story(mentions, page.battlefield)


def _pronoun_may_matter(page: Page) -> bool:
    """Even with no verb, 'she' may carry a unit into a new paragraph, or tumble from a hangar."""
    actors = page.context.actors
    if not actors:
        return False
    units = (page.battlefield.units.get(name) for name in (*actors, *page.context.objects))
    return not page.context.actors_are_near or not all(unit and unit.targetable for unit in units)


def _opens_with_condition(mentions: Sequence[Mention]) -> bool:
    """Whether any sentence does, before its first unknown word. It may then govern the lines around it."""
    is_opening = True
    for word in mentions:
        if word.part is Part.CONDITION and is_opening:
            return True
        is_opening = word.part in (Part.STOP, Part.QUOTE) or (is_opening and word.part is not Part.UNKNOWN)
    return False


def _are_verbs_of_the_story(mentions: Sequence[Mention], field: Battlefield) -> bool:
    """Each is a common one, and follows an unknown word that is likely to be its subject."""
    has_subject = False
    for word in mentions:
        if word.part is Part.UNKNOWN:
            has_subject = has_subject or not word.text.endswith(("ly", "ing"))
        elif word.part is Part.VERB:
            if not has_subject or not any(map(_is_common, field.verbs_of([word]))):
                return False
            has_subject = False
        elif word.part in _BREAKS:
            has_subject = False
    return True


def _is_common(verb: Verb) -> bool:
    return verb.is_everyday or verb.is_unspoken or verb.action == MOVE


def _counts_only_strange_things(mentions: Sequence[Mention], text: str) -> bool:
    """As 'the whole bridge', 'three years' and 'on deck 9' do, unlike 'the rest' and 'forward 2'."""
    for at, (word, after) in enumerate(pairwise([*mentions, _EDGE])):
        is_before_its_noun = after.part is Part.UNKNOWN and word.text.isalpha()
        if word.part in _QUANTITIES and not is_before_its_noun and not _numbers_a_place(mentions[: at + 1], text):
            return False
    return True


def _numbers_a_place(words: Sequence[Mention], text: str) -> bool:
    """Whether they end as 'on deck 9' does, in a line that goes on and has no talk of dice."""
    if [each.part for each in words[-3:]] != [Part.LINK, Part.UNKNOWN, Part.NUMBER]:
        return False
    return any(map(str.isalpha, text[words[-1].end :])) and not _WORD_FOR_DICE.search(text)


def is_about_something_else(statement: Statement) -> bool:
    """As with 'the ensign held his breath': its subject is unknown, and it has nothing of the battle's in it."""
    is_declared = statement.verbs and statement.has(Part.SPEAKER) and statement.has(Part.CAUSE)  # I order a retreat
    if statement.subjects or statement.has(Part.SAME) or is_declared:
        return False
    if not all(_is_mere_scenery(each, statement) for each in statement.details):
        return False
    lead = statement.strange_lead
    return len(lead) > 1 or any(not word.text.endswith("ing") for word in lead)


def _is_mere_scenery(detail: Mention, statement: Statement) -> bool:
    """As all are in 'the cook turned his cup round on deck 9, and said nothing about it'."""
    if detail.part is Part.PRONOUN:
        return detail.link == "near" or statement.has(Part.TERM)
    if detail.part is Part.NUMBER:
        return bool(detail.link) and statement.words[statement.words.index(detail) - 1].part is Part.UNKNOWN
    if detail.part is Part.TERM:
        return len(statement.strange_words) > _FEW_WORDS or detail.text == "about"
    return detail.part is Part.UNKNOWN
