"""Cuts a line that is far longer than any paragraph, since the later steps compare a line's words with one another."""

import re
from typing import NamedTuple

LONGEST_LINE = 4000  # in characters
_LONGEST_SENTENCE = 1000
_TO_LAST_STOP = re.compile(r".*[.!?;][\"”')]* ", re.DOTALL)
_HAS_NO_STOP = re.compile(rf"(?:^|[.!?;] )(?:(?![.!?;] ).){{{_LONGEST_SENTENCE}}}", re.DOTALL)
TOO_LONG = "This is in a sentence that is too long to read whole. Is it the order?"


class Piece(NamedTuple):
    text: str
    doubt: str = ""


def pieces_of(text: str) -> list[Piece]:
    """The text itself, if it has a natural length. The pieces of a sentence that had to be cut are in doubt."""
    if len(text) <= LONGEST_LINE and not _HAS_NO_STOP.search(text):
        return [Piece(text)]
    pieces = []
    start = 0
    doubt = ""
    while len(text) - start > _LONGEST_SENTENCE:
        window = text[start : start + _LONGEST_SENTENCE]
        if sentences := _TO_LAST_STOP.match(window):
            pieces.append(Piece(sentences[0], doubt))
            doubt = ""
        else:
            doubt = TOO_LONG
            pieces.append(Piece(window.rpartition(" ")[0] or window, doubt))
        start += len(pieces[-1].text)
    return [*pieces, Piece(text[start:], doubt)]
