"""The part of a sentence that is about one subject, so that a game does not take its neighbour's words for its own."""

from collections.abc import Sequence
from itertools import pairwise

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement


def texts_of(statements: Sequence[Statement], sentence: Sentence) -> dict[Mention, str]:
    """For each statement, by its first word."""
    if len(statements) == 1:
        return {statements[0].words[0]: sentence.text}
    cuts = _changes_of_subject(statements, sentence)
    texts = {}
    for statement in statements:
        at = statement.words[0].start - sentence.start
        start = max((cut for cut in cuts if cut <= at), default=0)
        end = min((cut for cut in cuts if cut > at), default=None)
        texts[statement.words[0]] = sentence.text[start:end]
    return texts


def _changes_of_subject(statements: Sequence[Statement], sentence: Sentence) -> list[int]:
    """Where in the sentence's text it turns to another unit."""
    ends = {word: before.end for before, word in pairwise(sentence.mentions)}
    named = [each for each in statements if _names_its_subject(each)]
    return [ends.get(each.words[0], sentence.start) - sentence.start for each in named[1:] if each.joint]


def _names_its_subject(statement: Statement) -> bool:
    return not statement.is_subordinate and any(each.part is Part.UNIT for each in statement.subjects)
