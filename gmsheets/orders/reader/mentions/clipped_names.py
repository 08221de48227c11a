"""The ways to clip a name, which only a post may use: 'DH' and 'Her' for the Dawn Herald."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gmsheets.core.short_names import SMALL_WORDS
from gmsheets.core.speech import Part

_SHORTEST_CLIP = 3  # in letters
_WORDS_OF_ONE_LETTER = "ainesuvwx"  # with the compass points, and such as "u" and "x"


def clipped_names(keys: Sequence[str], part: Part) -> Iterator[Sequence[str]]:
    """Its initials, and parts of its words. A number at its end stays."""
    number = [keys[-1]] if len(keys) > 1 and keys[-1].isdecimal() else []
    words = keys[:-1] if number else keys
    for chosen in _words_for_initials(words):
        if len(chosen) + len(number) > 1:
            yield [_initials(chosen), *number]
    if part is not Part.SYSTEM:
        for word in filter(str.isalpha, words):
            yield from ([clip, *number] for clip in _clips(word, part))


def half_clipped_names(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    """One word whole and the next cut short, or the other way round: 'Long Div', 'Big L', 'Perp Motion'."""
    number = [keys[-1]] if keys and keys[-1].isdecimal() else []
    for first, second in pairwise(keys):
        if first.isalpha() and second.isalpha() and SMALL_WORDS.isdisjoint((first, second)):
            yield from ([first, clip, *number] for clip in _beginnings(second))
            if second[0] not in _WORDS_OF_ONE_LETTER:
                yield [first, second[0], *number]
            yield from ([clip, second, *number] for clip in _beginnings(first))


def _words_for_initials(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """With and without a class prefix, and with and without the small words."""
    for whole in (words, words[1:]):
        yield whole
        yield [word for word in whole if word not in SMALL_WORDS]


def _initials(words: Sequence[str]) -> str:
    return "".join(word if word[0].isdigit() else word[0] for word in words)


def _clips(word: str, part: Part) -> Iterator[str]:
    """'Imp' for Imperator. A unit may also go by the end of its name: 'Hammer' for Warhammer."""
    yield from _beginnings(word)
    if part is Part.UNIT:
        for start in range(_SHORTEST_CLIP, len(word) - _SHORTEST_CLIP):
            yield word[start:]


def _beginnings(word: str) -> Iterator[str]:
    return (word[:end] for end in range(_SHORTEST_CLIP, len(word) - 1))
