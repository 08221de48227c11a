"""A line from which words are lifted, so that what is left reads as a plain order."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.vocabulary.provisos import NAME_MARK


class Span(NamedTuple):
    start: int
    end: int

    def has(self, word: Mention) -> bool:
        return self.start <= word.start < self.end


def span_of(match: re.Match[str]) -> Span:
    """Without the space that follows it."""
    return Span(match.start(), match.start() + len(match[0].rstrip()))


class Remainder:
    """Blanks take the place of what is lifted, so every word stays where it was."""

    def __init__(self, text: str, mentions: Sequence[Mention]) -> None:
        self.whole = text
        self.text = text
        self.mentions = list(mentions)
        self.nameless = text.replace("İ", "I").lower()  # for searching. Only that letter would grow longer
        for word in mentions:
            if word.part is Part.UNIT and word.is_by_name:
                self.nameless = _filled(self.nameless, Span(word.start, word.end), NAME_MARK)

    def said(self, span: Span) -> str:
        return self.whole[span.start : span.end].strip(" ,:")

    def lift(self, span: Span) -> None:
        self.text = _filled(self.text, span, " ")
        self.nameless = _filled(self.nameless, span, " ")
        self.mentions = [each for each in self.mentions if not span.has(each)]

    def within(self, span: Span, *parts: Part) -> list[Mention]:
        return [each for each in self.mentions if span.has(each) and (not parts or each.part in parts)]

    def sentence_of(self, span: Span) -> Span:
        stops = [each for each in self.mentions if each.part is Part.STOP]
        start = max((each.end for each in stops if each.start < span.start), default=0)
        end = min((each.start for each in stops if each.start >= span.end), default=len(self.text))
        return Span(start, end)

    def before(self, span: Span) -> list[Mention]:
        """The words of its sentence that lead up to it."""
        return self.within(Span(self.sentence_of(span).start, span.start))

    def after(self, span: Span) -> list[Mention]:
        """The rest of its sentence."""
        return self.within(Span(span.end, self.sentence_of(span).end))


def _filled(text: str, span: Span, filler: str) -> str:
    return text[: span.start] + filler * (span.end - span.start) + text[span.end :]
