"""The shorter ways to write a name: 'Herald' and 'DH' for the RNS Dawn Herald."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from gmsheets.core.speech import Part
from gmsheets.core.words import ROMAN, keys_of

ARTICLES = frozenset(("the", "a", "an", "her", "his", "its", "their", "my", "our"))
_SMALL_WORDS = ARTICLES | {"of", "and", "in", "on", "to", "for", "at"}
_LONGEST_NAME = 5  # in words
_SHORTEST_CLIP = 3  # in letters


@lru_cache(maxsize=1 << 13)
def name_keys(name: str) -> tuple[str, ...]:
    """The keys of its words, without punctuation or a leading 'the'."""
    keys = [key for key in keys_of(name) if key.isalnum()]
    return tuple(keys[1:] if len(keys) > 1 and keys[0] == "the" else keys)


def has_in_name(name: str, text: str) -> bool:
    return set(name_keys(text)) <= set(name_keys(name))


def short_names(keys: Sequence[str], part: Part) -> Iterator[Sequence[str]]:
    """Any of its words, in their order."""
    for variant in _variants(keys, part):
        words = variant
        if len(words) > _LONGEST_NAME:
            words = [key for key in words if key not in _SMALL_WORDS][-_LONGEST_NAME:]
        for length in range(1, len(words) + 1):
            yield from (short for short in combinations(words, length) if _may_stand_for(short, words))


def _variants(keys: Sequence[str], part: Part) -> Iterator[Sequence[str]]:
    yield keys
    if len(keys) < 2:
        return
    if keys[-1] in ROMAN:  # Victory 2, for Victory II
        yield (*keys[:-1], ROMAN[keys[-1]])
    if part is Part.UNIT and keys[0][0] not in "ai" and keys[1].isalpha():  # W. Rook
        yield (keys[0][0], *keys[1:])


def _may_stand_for(short: Sequence[str], words: Sequence[str]) -> bool:
    if short == ("no",) or short[0] in _SMALL_WORDS:
        return False
    ends_well = short[-1] not in _SMALL_WORDS or short[-1] == words[-1]
    return ends_well and any(map(_is_distinctive, short))


def _is_distinctive(key: str) -> bool:
    shortest = 3 if key.isdecimal() else 2
    return len(key) >= shortest and key not in _SMALL_WORDS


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


def _words_for_initials(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """With and without a class prefix, and with and without the small words."""
    for whole in (words, words[1:]):
        yield whole
        yield [word for word in whole if word not in _SMALL_WORDS]


def _initials(words: Sequence[str]) -> str:
    return "".join(word if word[0].isdigit() else word[0] for word in words)


def _clips(word: str, part: Part) -> Iterator[str]:
    """'Imp' for Imperator. A unit may also go by the end of its name: 'Hammer' for Warhammer."""
    for end in range(_SHORTEST_CLIP, len(word) - 1):
        yield word[:end]
    if part is Part.UNIT:
        for start in range(_SHORTEST_CLIP, len(word) - _SHORTEST_CLIP):
            yield word[start:]
