"""Sides and players. A slip in a side's name would make a new and hostile side."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from gmsheets.core.names import Index, fold, stem

_SHORTEST_NAME = {"Side": 4, "Player": 6}  # shorter names often differ by one letter: Mara and Cara


class Parties(Index):
    """'Republic.', 'the Republic' and 'Republics' are all the side that is most often spelt 'Republic'."""

    def __init__(self, spellings: Counter[str]) -> None:
        super().__init__()
        self._by_gist: dict[str, str] = {}
        for name in sorted(spellings, key=lambda name: (-spellings[name], len(name), name)):
            self.names[fold(name)] = self._by_gist.setdefault(_gist(name), name)

    def find(self, text: str) -> str | None:
        return self._by_gist.get(_gist(text))


def _gist(name: str) -> str:
    words = re.sub(r"[.,;:!?'’\"“”()_-]", " ", name.replace("'s", "s").replace("’s", "s")).split()
    if len(words) > 1 and words[0].casefold() == "the":
        words = words[1:]
    gist = fold("".join(words))
    return (stem(gist) if len(gist) > _SHORTEST_NAME["Player"] - 1 else gist) or fold(name)


def near_twins(header: str, counts: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """The pairs of names in that column that are one slip apart, the rarer second. 'Team A' and 'Team B' are not."""
    for one, other in combinations(sorted(counts, key=lambda name: -counts[name]), 2):
        is_long = max(len(one), len(other)) >= _SHORTEST_NAME[header]
        if is_long and _is_one_slip(_without_marks(one), _without_marks(other)):
            yield one, other


def _without_marks(name: str) -> str:
    return fold(re.sub(r"\d+|\b(?:\w|[IVX]+)\b", "", name))


def _is_one_slip(one: str, other: str) -> bool:
    if one == other or abs(len(one) - len(other)) > 1 or len(set(one) ^ set(other)) > 2:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other) == 1
