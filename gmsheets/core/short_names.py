"""The shorter ways to write a name: 'Herald' for the RNS Dawn Herald."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from gmsheets.core.words import ROMAN, keys_of

ARTICLES = frozenset(("the", "a", "an", "her", "his", "its", "their", "my", "our"))
SMALL_WORDS = ARTICLES | {"of", "and", "in", "on", "to", "for", "at"}
_LONGEST_NAME = 5  # in words


@lru_cache(maxsize=1 << 13)
def name_keys(name: str) -> tuple[str, ...]:
    """The keys of its words, without punctuation or a leading 'the'."""
    keys = [key for key in keys_of(name) if key.isalnum()]
    return tuple(keys[1:] if len(keys) > 1 and keys[0] == "the" else keys)


def has_in_name(name: str, text: str) -> bool:
    return set(name_keys(text)) <= set(name_keys(name))


def short_names(keys: Sequence[str], *, is_unit: bool = False) -> Iterator[Sequence[str]]:
    """Any of its words, in their order."""
    for variant in _variants(keys, is_unit):
        words = variant
        if len(words) > _LONGEST_NAME:
            words = [key for key in words if key not in SMALL_WORDS][-_LONGEST_NAME:]
        for length in range(1, len(words) + 1):
            yield from (short for short in combinations(words, length) if _may_stand_for(short, words))


def _variants(keys: Sequence[str], is_unit: bool) -> Iterator[Sequence[str]]:
    yield keys
    if len(keys) < 2:
        return
    if keys[-1] in ROMAN:  # Victory 2, for Victory II
        yield (*keys[:-1], ROMAN[keys[-1]])
    if is_unit and keys[0] in ROMAN:  # 2nd Cohort, for II Cohort
        yield (f"{ROMAN[keys[0]]}th", *keys[1:])
    if is_unit and keys[0][0] not in "ai" and keys[1].isalpha():  # W. Rook
        yield (keys[0][0], *keys[1:])


def _may_stand_for(short: Sequence[str], words: Sequence[str]) -> bool:
    if short == ("no",) or short[0] in SMALL_WORDS:
        return False
    ends_well = short[-1] not in SMALL_WORDS or short[-1] == words[-1]
    return ends_well and (any(map(_is_distinctive, short)) or _is_hull_number(short))


def _is_hull_number(short: Sequence[str]) -> bool:
    """As 'K-12' is."""
    return len(short) == 2 and short[0].isalpha() and short[1].isdecimal() and len(short[1]) > 1


def _is_distinctive(key: str) -> bool:
    shortest = 3 if key.isdecimal() else 2
    return len(key) >= shortest and key not in SMALL_WORDS
