"""Sides and players. A slip in a side's name would make a new and hostile side."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from gmsheets.core.names import Index, fold
from gmsheets.core.problems import Doubt
from gmsheets.core.tables import Row
from gmsheets.core.values import quoted

_SHORTEST_NAME = {"Side": 3, "Player": 6}  # players' short names often differ by one letter: Mara and Cara
_NUMBERED = re.compile(r"\d+|\b(?:\w|[IVX]+)\b")


class Parties(Index):
    """'Republic.' and 'the Republic' are both the side that is most often spelt 'Republic'."""

    def __init__(self, spellings: Counter[str]) -> None:
        super().__init__()
        self._by_gist: dict[str, str] = {}
        for name in sorted(spellings, key=lambda name: (-spellings[name], len(name), name)):
            self.names[fold(name)] = self._by_gist.setdefault(gist(name), name)

    def find(self, text: str) -> str | None:
        return self._by_gist.get(gist(text))


def gist(name: str) -> str:
    """What all spellings of one side or player have in common."""
    words = re.sub(r"[.,;:!?'’\"“”()_-]", " ", name).split()
    if len(words) > 1 and words[0].casefold() == "the":
        words = words[1:]
    return fold("".join(words)) or fold(name)


def lookalikes(rows: Sequence[Row]) -> Iterator[tuple[set[str], Doubt]]:
    """Two sides, or two players of one side, whose names are one slip apart. The doubt is at the rarer one's cell."""
    by_side = defaultdict(list)
    for row in rows:
        by_side[getattr(row, "side", "")].append(row)
    yield from _lookalikes_in("Side", rows)
    for allies in by_side.values():
        yield from _lookalikes_in("Player", allies)


def _lookalikes_in(header: str, rows: Sequence[Row]) -> Iterator[tuple[set[str], Doubt]]:
    named = {row: name for row in rows if (name := getattr(row, header.lower(), ""))}
    last_rows = {name: row for row, name in named.items()}
    commonest_first = [name for name, _ in Counter(named.values()).most_common()]
    for usual, odd in combinations(commonest_first, 2):
        if max(len(usual), len(odd)) >= _SHORTEST_NAME[header] and _are_one_slip_apart(usual, odd):
            names = " and ".join(sorted(map(quoted, (usual, odd))))
            text = f"{names} differ by one letter, and count as two {header.lower()}s. Is that right?"
            yield {usual, odd}, Doubt(last_rows[odd].cell(header), text)


def _are_one_slip_apart(one: str, other: str) -> bool:
    """'Team A' and 'Team B' are not, nor 'Red 1' and 'Red 2', nor 'USA' and 'USN'."""
    if _NUMBERED.search(one) and _NUMBERED.search(other) and _NUMBERED.sub("", one) == _NUMBERED.sub("", other):
        return False
    one = fold(one)
    other = fold(other)
    is_other_initials = len(one) == len(other) <= _SHORTEST_NAME["Side"] and set(one) != set(other)
    if is_other_initials or abs(len(one) - len(other)) > 1 or len(set(one) ^ set(other)) > 2:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other) == 1
