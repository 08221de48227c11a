"""The markers that stand for the units in one place: one each, or shared where there are too many."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from gmsheets.core.names import by_name
from gmsheets.core.scene import Gauge, Spot, Token


class Stack(NamedTuple):
    """The units under one marker."""

    tokens: tuple[Token, ...]

    @property
    def lone(self) -> Token | None:
        return self.tokens[0] if len(self.tokens) == 1 else None

    @property
    def side(self) -> str:
        return self.tokens[0].side

    @property
    def health(self) -> float:
        return fmean(token.health for token in self.tokens)

    @property
    def gauges(self) -> list[Gauge]:
        """The means of those that its units have."""
        shares = defaultdict(list)
        for token in self.tokens:
            for gauge in token.gauges:
                shares[gauge.name].append(gauge.share)
        return [Gauge(name, fmean(each)) for name, each in shares.items()]

    @property
    def faint(self) -> bool:
        """Units in sight never share a marker with those that are not."""
        return self.tokens[0].faint

    @property
    def dogfight(self) -> int | None:
        return self.lone.dogfight if self.lone else None

    @property
    def small(self) -> bool:
        return all(token.small for token in self.tokens)


Stacks = dict[Spot, list[Stack]]

_GROUPINGS: tuple[Callable[[Token], object], ...] = (
    lambda token: token,
    lambda token: (token.side, token.faint) if token.small else token,
    lambda token: (token.side, token.faint, token.small),
    lambda token: (token.side, token.faint),
)


def in_order(tokens: Iterable[Token]) -> list[Token]:
    return sorted(tokens, key=lambda token: (token.side, token.faint, token.small, by_name(token.name), token.name))


def by_spot(tokens: Iterable[Token]) -> dict[Spot, list[Token]]:
    spots = defaultdict(list)
    for token in in_order(tokens):
        spots[token.spot].append(token)
    return dict(sorted(spots.items()))


def stacks(tokens: Iterable[Token], most: int) -> Stacks:
    """Each spot gets the finest grouping that needs at most `most` markers, or else one marker a side."""
    found = {}
    for spot, here in by_spot(tokens).items():
        for grouping in _GROUPINGS:
            found[spot] = [Stack(tuple(group)) for _, group in groupby(here, grouping)]
            if len(found[spot]) <= most:
                break
    return found
