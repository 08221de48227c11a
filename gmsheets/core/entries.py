"""The catalogue entries or fixed words that a text may stand for, by the short names that posts may use."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from gmsheets.core import limits
from gmsheets.core.short_names import name_keys, short_names
from gmsheets.core.words import singular_of

_GENERAL_NOUNS = frozenset(("force", "fleet", "navy", "faction", "group", "squadron", "type"))
_WORDS_OF_PLACE = frozenset(("range", "section"))
_SHORTEST_PREFIX = 3  # in letters: 'turbo' and 'quad' make another kind of laser, but 'in' makes nothing direct
_SHORTEST_ENDING = 4  # 'ion' does not end 'concussion'


def entries_that_fit(text: str, names: Collection[str]) -> list[str]:
    """Those that it is short for. Failing any, those that it names with a word to spare: 'Senatorial Forces'."""
    if len(text) > limits.NAME_LENGTH:
        return []
    keys = name_keys(text)
    if found := _fitting(keys, names):
        return found
    return list(dict.fromkeys(name for shorter in _without_spare_words(keys) for name in _fitting(shorter, names)))


def _fitting(keys: Sequence[str], names: Collection[str]) -> list[str]:
    gist = _gist(keys)
    if not gist:
        return []
    if whole := [name for name in names if _gist(name_keys(name)) == gist]:
        return whole
    if not any(gist in _short_gists(name) for name in names):
        return []
    return [name for name in names if gist in _short_gists(name) or _is_in_compound(gist, name)]


def _gist(keys: Sequence[str]) -> str:
    """Blind to spaces and plurals, so that 'Quad Lasers' is 'Quadlaser'."""
    return "".join(map(singular_of, keys))


@lru_cache(maxsize=1 << 12)
def _short_gists(name: str) -> frozenset[str]:
    return frozenset(map(_gist, short_names(name_keys(name))))


def _is_in_compound(gist: str, name: str) -> bool:
    """'Laser Cannon' may mean a Turbolaser Cannon, so it must not be taken for a Planetary Based Laser Cannon."""
    return len(gist) >= _SHORTEST_ENDING and gist in _gist(name_keys(name))[_SHORTEST_PREFIX:]


def _without_spare_words(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    if "class" in keys:  # a Titan-class Battleship
        at = keys.index("class")
        yield keys[:at]
        yield keys[at + 1 :]
    elif _WORDS_OF_PLACE.intersection(keys):  # Section 1, medium range
        yield sorted((key for key in keys if key not in _WORDS_OF_PLACE), key=str.isdecimal)
    elif keys and singular_of(keys[-1]) in _GENERAL_NOUNS:
        yield keys[:-1]
