"""Tells the lines that are story at a glance, so that a long tale costs little."""

from collections.abc import Sequence

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement

_STORY_WORDS = 7  # a line with that many unknown words is story, if they are also this share of it
_STORY_SHARE = 0.25

# With only these, a line has nobody to act, nothing to do and nothing to do it to.
_IDLE_PARTS = (
    Part.UNKNOWN,
    Part.ARTICLE,
    Part.LINK,
    Part.JOINT,
    Part.STOP,
    Part.FILLER,
    Part.BEING,
    Part.REASON,
    Part.HELPER,
    Part.NOT,
    Part.HEDGE,
    Part.TIME,
    Part.SPEAKER,
    Part.QUOTE,
    Part.BRACKET,
    Part.EXCEPT,
    Part.CAUSE,
)


def unknown_words(mentions: Sequence[Mention]) -> int:
    return [each.part for each in mentions].count(Part.UNKNOWN)


def is_wordy(mentions: Sequence[Mention]) -> bool:
    unknown = unknown_words(mentions)
    return unknown >= _STORY_WORDS and unknown > _STORY_SHARE * len(mentions)


def is_narrative(mentions: Sequence[Mention]) -> bool:
    """Any order in such a line is in a weaker voice than a plain sentence's."""
    return is_wordy(mentions) and not any(each.part is Part.MARK for each in mentions)


def cannot_matter(mentions: Sequence[Mention]) -> bool:
    """As with 'The admiral stared at his cold coffee while the deck hummed beneath his boots.'"""
    return all(each.part in _IDLE_PARTS for each in mentions) and is_wordy(mentions)


def is_about_something_else(statement: Statement) -> bool:
    """As with 'the ensign held his breath': its subject is unknown, and it has nothing of the battle's in it."""
    if statement.subjects or any(each.part is not Part.UNKNOWN for each in statement.details):
        return False
    lead = statement.strange_lead
    return len(lead) > 1 or any(not word.text.endswith("ing") for word in lead)
