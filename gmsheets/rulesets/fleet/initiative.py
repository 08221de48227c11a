"""Who acts first. Players declare in the opposite order."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import D10, Unit


class Initiative(NamedTuple):
    unit: Unit
    fi: int
    roll: Sum


def highest_first(units: Iterable[Unit], roll: Callable[[str, str, int], Die]) -> list[Initiative]:
    """d10 + FI + Admiral. Ties go to the higher FI, and then stay in the order given: that of `State.named`."""
    rolled = []
    for unit in units:
        if unit.active:
            die = roll(unit.name, "Initiative", D10)
            fi = unit.initiative - unit.admiral
            total = Sum(die.value, die).plus(Term(say.FI, fi), Term(say.ADMIRAL, unit.admiral))
            rolled.append(Initiative(unit, fi, total))
    return sorted(rolled, key=lambda each: (-each.roll.total, -each.fi))
