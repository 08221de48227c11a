"""Who acts first. Players declare in the opposite order."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import D10, Unit


class Initiative(NamedTuple):
    unit: Unit
    fi: int
    roll: Sum


def highest_first(units: Iterable[Unit], roll: Callable[[str, str, int], Die]) -> list[Initiative]:
    """d10 + FI + Admiral. Ties go to the higher FI, and then stay as `units` has them, in order of name."""
    rolled = []
    for unit in units:
        if unit.active:
            die, fi = roll(unit.name, "Initiative", D10), unit.initiative - unit.admiral
            total = Sum(die.value, str(die)).plus(Term("FI", fi), Term("admiral", unit.admiral))
            rolled.append(Initiative(unit, fi, total))
    return sorted(rolled, key=lambda each: (-each.roll.total, -each.fi))
