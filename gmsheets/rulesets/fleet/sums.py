"""Sums that keep their terms, so that a post can spell them out: 'DF 6 + admiral 1 - Interceptors 2 = 5'."""

from collections.abc import Iterable
from typing import NamedTuple

from gmsheets.core.facts import Detail
from gmsheets.core.values import Exact
from gmsheets.rulesets.fleet import say


class Term(NamedTuple):
    label: str
    amount: int


class Doubling(NamedTuple):
    why: str


class Sum(NamedTuple):
    """It is worked from left to right. `first` is what it starts from: a rating, a die or a plain number."""

    total: Exact
    first: Detail
    steps: tuple[Term | Doubling, ...] = ()

    def plus(self, *terms: Term) -> "Sum":
        """Terms of 0 are left out."""
        added = [term for term in terms if term.amount]
        if not added:
            return self
        return Sum(self.total + total(added), self.first, (*self.steps, *added))

    def doubled(self, why: str) -> "Sum":
        return Sum(2 * self.total, self.first, (*self.steps, Doubling(why)))

    def at_least_zero(self) -> "Sum":
        return Sum(max(0, self.total), self.first, self.steps)

    def equation(self) -> Detail:
        """Its terms and its total. A lone figure needs no total."""
        if not self.steps:
            return self.first
        return say.EQUATION(terms=self._terms(), total=self.total)

    def without_total(self) -> Detail:
        return say.TERMS(terms=self._terms())

    def _terms(self) -> list[Detail]:
        terms = [self.first]
        needs_brackets = False
        for step in self.steps:
            if isinstance(step, Term):
                sign = say.PLUS if step.amount > 0 else say.MINUS
                terms.append(sign(label=step.label, amount=abs(step.amount)))
                needs_brackets = True
            else:
                if needs_brackets:
                    terms = [say.BRACKETED(terms=terms)]
                terms.append(say.DOUBLED(why=step.why))
                needs_brackets = False
        return terms


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)
