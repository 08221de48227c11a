"""Facts: what is so, kept apart from the words for it. `wording.words` turns them into text, last of all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

Detail: TypeAlias = "str | int | float | Fraction | Fact | Sequence[Detail] | None"
"""A name, a number, a fact, a list of those, or nothing. A name stays a reference: see `names.UnitName`."""


@dataclass(frozen=True, slots=True)
class Wording:
    """The words for one kind of fact, such as '{rating} {before} -> {after}'. Call it to state such a fact.

    `brief` is for a post that leaves out the working, where that differs.
    """

    full: str
    brief: str | None = None

    def __call__(self, **details: Detail) -> "Fact":
        return Fact(self, details)


@dataclass(slots=True)
class Fact:
    wording: Wording
    details: Mapping[str, Detail]


def is_list(detail: Detail) -> bool:
    """A record such as a die or a square is a tuple too, but is one thing."""
    return type(detail) in (list, tuple)


def items_of(detail: Detail) -> Sequence[Detail]:
    """A list's items, or the detail alone."""
    if isinstance(detail, Sequence) and is_list(detail):
        return detail
    return [detail]


def texts_in(detail: Detail) -> Iterator[str]:
    """Each name or other text, at any depth."""
    if isinstance(detail, str):
        yield detail
    elif isinstance(detail, Fact):
        for each in detail.details.values():
            yield from texts_in(each)
    elif is_list(detail):
        for each in items_of(detail):
            yield from texts_in(each)


def with_texts_changed(detail: Detail, change: Callable[[str], str]) -> Detail:
    """A copy in which each name or other text, at any depth, has been passed through `change`."""
    if isinstance(detail, str):
        return change(detail)
    if isinstance(detail, Fact):
        details = {key: with_texts_changed(each, change) for key, each in detail.details.items()}
        return Fact(detail.wording, details)
    if is_list(detail):
        return [with_texts_changed(each, change) for each in items_of(detail)]
    return detail
