"""What is likely to happen."""

import inspect
import math
import random
from collections import Counter
from dataclasses import dataclass, field

from gmsheets.analysis.simulation import LONGEST_BATTLE, LONGEST_LULL, STALEMATE, Sample, Trial, simulate
from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.commands.resolve import require_orders
from gmsheets.app.parallel import Progress, in_parallel, quietly
from gmsheets.app.posted_dice import posted_dice
from gmsheets.app.queue import Intake, read_queue
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Block, Line, Report, Standing, StatusRow, StatusTable
from gmsheets.core.values import plural, show, tidy
from gmsheets.posts.render import render
from gmsheets.workbook.port import Book

_Z = 1.96  # for 95% confidence
_JOBS = 20
_AMOUNTS = {"dealt": "Deals", "taken": "Takes"}
_CHANCES = {"critical": "Critical", "rout": "Routs", "kill": "Lost"}


@dataclass
class Odds(Result):
    sample: Sample = field(default_factory=Sample)


def odds(
    book: Book,
    intake: Intake = Intake(),
    *,
    to_the_end: bool = False,
    runs: int = 0,
    workers: int = 0,
    seed: int | None = None,
    progress: Progress = quietly,
) -> Odds:
    battle = Battlebook(book)
    ruleset, queue = battle.ruleset, read_queue(battle, intake)
    state, standings = queue.reading.state, ruleset.standings(queue.reading.state)
    if not to_the_end:
        require_orders(battle, queue)
    elif not ruleset.policy:
        raise Refusal(f"{ruleset.title} has no rules for combat, so it cannot be played to an end.")
    pending = [list(orders.values()) for orders in queue.turns.values()]
    if battle.memory.rerun_until > battle.memory.turn:  # later turns of a replay depend on hand edits
        pending = pending[:1]
    usual = min(1000, 4000 // (len(standings) or 1)) if to_the_end else min(5000, 40_000 // (len(standings) or 1))
    runs = (runs or max(_JOBS, usual)) if ruleset.largest_die else 1
    seeds, sample = random.Random(seed), Sample()
    shares = filter(None, (len(range(job, runs, _JOBS)) for job in range(_JOBS)))
    trial = Trial(ruleset.name, state, battle.memory.turn, pending, posted_dice(battle, state), to_the_end, 0, 0)
    trials = [trial._replace(runs=share, seed=seeds.getrandbits(64)) for share in shares]
    for part in in_parallel(simulate, trials, workers):
        sample.add(part)
        progress(sample.runs, runs)
    exact = not ruleset.largest_die
    method = (
        f"From {plural(runs, 'play')} on dice unrelated to the battle's. ± is the sampling error, at 95% confidence."
    )
    blocks: list[Block] = [Line("This game has no dice, so the forecast is exact." if exact else method)]
    if to_the_end:
        blocks += _endings(sample, standings, exact)
        policy = tidy(inspect.getdoc(ruleset.policy) or "")
        blocks.append(Line(f"{'After the pending orders, the' if pending else 'The'} policy is this. {policy}"))
    else:
        blocks += _fates(sample, standings, exact)
    subject = "the whole battle" if to_the_end else plural(len(pending), "pending turn")
    post = render(Report(0, blocks), f"{state.settings.battle_name}: odds for {subject}")
    return Odds([post], notes=battle.result().notes, sample=sample)


def _chance(hits: float, runs: int, exact: bool) -> str:
    """The error reaches the farther end of Wilson's interval, which is sound near 0% and 100% too."""
    if exact:
        return "yes" if hits else "no"
    share, stretch = hits / runs, _Z**2 / runs
    centre = (share + stretch / 2) / (1 + stretch)
    half = _Z * math.sqrt(share * (1 - share) / runs + stretch / (4 * runs)) / (1 + stretch)
    return f"{share:.1%} ±{100 * (abs(centre - share) + half):.1f}"


def _mean(total: float, squares: float, runs: int, exact: bool) -> str:
    if exact or not total:
        return show(total)
    variance = max(0, squares - total**2 / runs) / max(1, runs - 1)
    return f"{total / runs:,.2f} ±{_Z * math.sqrt(variance / runs):.2f}"


def _fates(sample: Sample, standings: list[Standing], exact: bool) -> list[Block]:
    chances = {
        deed: header
        for deed, header in _CHANCES.items()
        if deed == "kill" or any(key[1] == deed for key in sample.sums)
    }
    blocks: list[Block] = []
    for side in sorted({unit.side for unit in standings}):
        rows = []
        for name in (unit.name for unit in standings if unit.side == side and not unit.lost):
            means = (
                _mean(sample.sums[name, each], sample.squares[name, each], sample.runs, exact) for each in _AMOUNTS
            )
            rows.append(
                StatusRow(
                    "", (name, *means, *(_chance(sample.sums[name, each], sample.runs, exact) for each in chances))
                )
            )
        blocks.append(StatusTable(side, ("Unit", *_AMOUNTS.values(), *chances.values()), tuple(rows)))
    return [*blocks, Line("Deals and Takes are damage, or craft where the target is a squadron.")]


def _endings(sample: Sample, standings: list[Standing], exact: bool) -> list[Block]:
    lengths = {(side, True): Counter[int]() for side in sorted({unit.side for unit in standings})}
    for (name, won, turns), runs in sorted(sample.endings.items()):
        lengths.setdefault((name, won), Counter())[turns] += runs
    rows = []
    for (name, won), counts in lengths.items():
        turns_taken = sorted(counts.elements())
        low, middle, high = (turns_taken[len(turns_taken) * tenths // 10] if counts else 0 for tenths in (1, 5, 9))
        length = (
            "-"
            if not counts or (name, won) == (STALEMATE, False)
            else f"{middle}"
            if exact
            else f"{middle} ({low} to {high})"
        )
        rows.append(
            StatusRow("", (f"{name} wins" if won else name, _chance(counts.total(), sample.runs, exact), length))
        )
    spread = "" if exact else " Turns gives the median, and the range of four battles in five."
    meaning = (
        f"A side wins when only it has units that can act.{spread} It is a stalemate after {LONGEST_BATTLE} turns, "
        f"or {LONGEST_LULL} in which nobody is hurt."
    )
    return [StatusTable("Outcomes", ("Outcome", "Happens" if exact else "Chance", "Turns"), tuple(rows)), Line(meaning)]
