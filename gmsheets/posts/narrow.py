"""Text for a code block on a phone, which shows about 40 characters of a line."""

import unicodedata
from collections.abc import Iterator

WIDTH = 40
_INDENT = "  "
_BAR_LENGTH = 8


def width_of(text: str) -> int:
    """At least its columns on a screen, and at least its length however that is counted."""
    if text.isascii():
        return len(text)
    return sum(2 if ord(letter) > 0xFFFF or unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def bar(share: float) -> str:
    """It is full only for a unit that is whole, and empty only for one with nothing left."""
    filled = round(share * _BAR_LENGTH)
    if 0 < share < 1:
        filled = min(max(filled, 1), _BAR_LENGTH - 1)
    return "█" * filled + "░" * (_BAR_LENGTH - filled)


def wrapped(phrases: list[str], *, between: str = ", ", indented: bool = True) -> list[str]:
    """`between` parts the phrases that share a line. All lines but the first are always indented."""
    lines: list[str] = []
    for phrase in phrases:
        separator = between
        for piece in _pieces(phrase):
            if lines and width_of(lines[-1] + separator + piece) <= WIDTH:
                lines[-1] += separator + piece
            else:
                lines.append(_INDENT + piece if lines or indented else piece)
            separator = " "
    return lines


def _pieces(phrase: str) -> list[str]:
    """Each fits an indented line: the whole phrase, or else its words, or else parts of a word."""
    room = WIDTH - len(_INDENT)
    if width_of(phrase) <= room:
        return [phrase]
    return [piece for word in phrase.split() for piece in _chopped(word, room)]


def _chopped(word: str, room: int) -> Iterator[str]:
    piece = ""
    for letter in word:
        if width_of(piece + letter) > room:
            yield piece
            piece = ""
        piece += letter
    yield piece
