"""What a sample of plays says, with its sampling error, as the blocks of a post."""

import math
from collections import Counter
from typing import NamedTuple

from gmsheets.analysis.simulation import DEALT, LONGEST_BATTLE, LONGEST_LULL, STALEMATE, TAKEN, Sample
from gmsheets.analysis.strength import by_side
from gmsheets.core.report import Block, Line, Standing, StatusRow, StatusTable
from gmsheets.core.values import plural, show

_Z = 1.96  # for 95% confidence
_AMOUNTS = {DEALT: "Deals", TAKEN: "Takes"}
_CHANCES = {"critical": "Critical", "rout": "Routs", "kill": "Lost"}


def error_of_share(hits: float, runs: int) -> float:
    """As far as the farther end of Wilson's interval, which is sound near 0% and 100% too."""
    share = hits / runs
    stretch = _Z**2 / runs
    centre = (share + stretch / 2) / (1 + stretch)
    half_width = _Z * math.sqrt(share * (1 - share) / runs + stretch / (4 * runs)) / (1 + stretch)
    return abs(centre - share) + half_width


def error_of_mean(total: float, squares: float, runs: int) -> float:
    variance = max(0, squares - total**2 / runs) / max(1, runs - 1)
    return _Z * math.sqrt(variance / runs)


class Forecast(NamedTuple):
    sample: Sample
    standings: list[Standing]  # before the plays
    is_exact: bool  # the game has no dice

    def method(self) -> Line:
        if self.is_exact:
            return Line("This game has no dice, so the forecast is exact.")
        plays = plural(self.sample.runs, "play")
        return Line(f"From {plays} on dice unrelated to the battle's. ± is the sampling error, at 95% confidence.")

    def fates(self) -> list[Block]:
        """What each unit deals, takes and risks."""
        happened = {"kill", *(measure for _, measure in self.sample.sums)}
        deeds = [deed for deed in _CHANCES if deed in happened]
        headers = ("Unit", *_AMOUNTS.values(), *(_CHANCES[deed] for deed in deeds))
        blocks: list[Block] = []
        for side, units in by_side(self.standings).items():
            blocks.append(StatusTable(side, headers, tuple(self._fate(unit, deeds) for unit in units if not unit.lost)))
        return [*blocks, Line("Deals and Takes are damage, or craft where the target is a squadron.")]

    def _fate(self, unit: Standing, deeds: list[str]) -> StatusRow:
        means = [self._mean(unit.name, measure) for measure in _AMOUNTS]
        chances = [self._chance(self.sample.sums[unit.name, deed]) for deed in deeds]
        return StatusRow("", (unit.name, *means, *chances))

    def endings(self) -> list[Block]:
        """Who wins, and how soon."""
        lengths = {f"{side} wins": Counter[int]() for side in by_side(self.standings)}
        for ending, runs in sorted(self.sample.endings.items()):
            outcome = f"{ending.name} wins" if ending.is_win else ending.name
            lengths.setdefault(outcome, Counter())[ending.turns] += runs
        rows = tuple(
            StatusRow("", (outcome, self._chance(turns.total()), "-" if outcome == STALEMATE else self._length(turns)))
            for outcome, turns in lengths.items()
        )
        spread = "" if self.is_exact else " Turns gives the median, and the range of four battles in five."
        stalemate = f"It is a stalemate after {LONGEST_BATTLE} turns, or {LONGEST_LULL} in which nobody is hurt."
        return [
            StatusTable("Outcomes", ("Outcome", "Happens" if self.is_exact else "Chance", "Turns"), rows),
            Line(f"A side wins when only it has units that can act.{spread} {stalemate}"),
        ]

    def _length(self, turns: Counter[int]) -> str:
        ranked = sorted(turns.elements())
        if not ranked:
            return "-"
        low, median, high = (ranked[len(ranked) * tenths // 10] for tenths in (1, 5, 9))
        return str(median) if self.is_exact else f"{median} ({low} to {high})"

    def _chance(self, hits: float) -> str:
        if self.is_exact:
            return "yes" if hits else "no"
        return f"{hits / self.sample.runs:.1%} ±{100 * error_of_share(hits, self.sample.runs):.1f}"

    def _mean(self, unit: str, measure: str) -> str:
        total = self.sample.sums[unit, measure]
        if self.is_exact or not total:
            return show(total)
        error = error_of_mean(total, self.sample.squares[unit, measure], self.sample.runs)
        return f"{total / self.sample.runs:,.2f} ±{error:.2f}"
