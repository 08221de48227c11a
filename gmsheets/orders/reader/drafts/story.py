"""Tells the lines that are story at a glance, so that a long tale costs little."""

from collections.abc import Sequence

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.mentions.battlefield import Battlefield

_STORY_WORDS = 7  # a line with that many unknown words is story, if they are also this share of it
_STORY_SHARE = 0.25
_LONG_LINE = 15  # in mentions

_BREAKS = (Part.JOINT, Part.STOP, Part.QUOTE, Part.REASON, Part.CONDITION, Part.SPEAKER)
_SMALL_WORDS = (Part.ARTICLE, Part.LINK, Part.FILLER, Part.BEING, Part.HELPER, Part.CAUSE, Part.NOT, Part.HEDGE)
_NAMELESS = frozenset((Part.UNKNOWN, Part.VERB, Part.TIME, Part.EXCEPT, *_SMALL_WORDS, *_BREAKS))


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


def cannot_matter(mentions: Sequence[Mention], field: Battlefield) -> bool:
    """As with 'The admiral stared at his cold coffee, while the whole bridge seemed to hold its breath.'

    Such a line names nothing of the battle's, and each of its verbs is a common one with a subject of the story's own.
    """
    if not _NAMELESS.issuperset(each.part for each in mentions) or not is_wordy(mentions):
        return False
    has_subject = False
    is_opening = True
    for word in mentions:
        if word.part is Part.UNKNOWN:
            has_subject = has_subject or not word.text.endswith(("ly", "ing"))
            is_opening = False
        elif word.part is Part.VERB:
            if not has_subject or not _is_common(word, field):
                return False
            has_subject = False
        elif word.part is Part.CONDITION and is_opening:  # it may govern the lines around it
            return False
        elif word.part in _BREAKS:
            has_subject = False
            is_opening = is_opening or word.part in (Part.STOP, Part.QUOTE)
    return True


def _is_common(word: Mention, field: Battlefield) -> bool:
    return any(verb.is_everyday or verb.is_unspoken for verb in field.verbs_of([word]))


def is_about_something_else(statement: Statement) -> bool:
    """As with 'the ensign held his breath': its subject is unknown, and it has nothing of the battle's in it."""
    if statement.subjects or any(each.part is not Part.UNKNOWN for each in statement.details):
        return False
    lead = statement.strange_lead
    return len(lead) > 1 or any(not word.text.endswith("ing") for word in lead)
