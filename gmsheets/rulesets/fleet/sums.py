"""Sums that a post spells out, such as 'DF 6 + admiral 1 - Interceptors 2'."""

from collections.abc import Iterable
from typing import NamedTuple

from gmsheets.core.values import Exact, show


class Term(NamedTuple):
    label: str
    amount: int


class Sum(NamedTuple):
    """It is worked from left to right."""

    total: int
    text: str

    @classmethod
    def of(cls, label: str, amount: int) -> "Sum":
        return cls(amount, f"{label} {show(amount)}")

    def plus(self, *terms: Term) -> "Sum":
        return Sum(self.total + total(terms), self.text + spelled(terms))

    def doubled(self, why: str) -> "Sum":
        return Sum(2 * self.total, doubled(self.text, why))

    def __str__(self) -> str:
        return equation(self.text, self.total)


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def spelled(terms: Iterable[Term]) -> str:
    return "".join(f" {'-' if amount < 0 else '+'} {label} {show(abs(amount))}" for label, amount in terms if amount)


def doubled(text: str, why: str) -> str:
    return f"({text}) x 2 {why}" if (" + " in text or " - " in text) and ") x 2" not in text else f"{text} x 2 {why}"


def equation(text: str, result: Exact) -> str:
    """A lone figure needs no result."""
    return f"{text} = {show(result)}" if any(sign in text for sign in (" + ", " - ", " x ")) else text
