"""odds: play the pending orders many times, to see what is likely."""

import inspect
import random
from dataclasses import dataclass, field

from gmsheets.analysis import forecast
from gmsheets.analysis.simulation import Sample, Trial, simulate
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.parallel import Progress, in_parallel, quietly
from gmsheets.app.playing import ready_to_play, require_orders
from gmsheets.app.posted_dice import posted_dice
from gmsheets.app.queue import Intake, Queue
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Block, Line, Report
from gmsheets.core.values import plural, tidy
from gmsheets.posts.render import Post, render
from gmsheets.workbook.port import Book

_JOBS = 20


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
    battle, queue = ready_to_play(book, intake)
    if not to_the_end:
        require_orders(battle, queue)
    elif not battle.ruleset.policy:
        raise Refusal(f"{battle.ruleset.title} has no rules for combat, so it cannot be played to an end.")
    trial = _trial(battle, queue, to_the_end)
    runs = runs or _usual_runs(len(queue.owners), to_the_end)
    if not battle.ruleset.largest_die:
        runs = 1
    sample = Sample()
    for part in in_parallel(simulate, _shared_out(trial, runs, seed), workers):
        sample.add(part)
        progress(sample.runs, runs)
    return Odds([_post(battle, trial, sample)], notes=battle.result().notes, sample=sample)


def _trial(battle: Battlebook, queue: Queue, to_the_end: bool) -> Trial:
    """Of a replay it has only the first turn, since the later ones depend on hand edits."""
    pending = [queue.orders_of(turn) for turn in queue.turns]
    if battle.memory.is_replaying:
        pending = pending[:1]
    state = queue.rosters.state
    return Trial(battle.memory.game, state, battle.memory.turn, pending, posted_dice(battle, state), to_the_end)


def _usual_runs(units: int, to_the_end: bool) -> int:
    """Fewer for a larger battle, so that the wait stays about the same."""
    most, work = (1000, 4000) if to_the_end else (5000, 40_000)
    return max(_JOBS, min(most, work // max(units, 1)))


def _shared_out(trial: Trial, runs: int, seed: int | None) -> list[Trial]:
    """The same jobs on any number of cores, so that a seed gives the same figures everywhere."""
    seeds = random.Random(seed)
    shares = (len(range(job, runs, _JOBS)) for job in range(_JOBS))
    return [trial._replace(runs=share, seed=seeds.getrandbits(64)) for share in shares if share]


def _post(battle: Battlebook, trial: Trial, sample: Sample) -> Post:
    ruleset = battle.ruleset
    figures = forecast.Forecast(sample, ruleset.standings(trial.state), is_exact=not ruleset.largest_die)
    blocks: list[Block] = [figures.method()]
    if trial.to_the_end:
        opening = "After the pending orders, the" if trial.orders else "The"
        blocks += [*figures.endings(), Line(f"{opening} policy is this. {tidy(inspect.getdoc(ruleset.policy) or '')}")]
        subject = "the whole battle"
    else:
        blocks += figures.fates()
        subject = plural(len(trial.orders), "pending turn")
    if any(unit.seen_by for unit in ruleset.roll_call(trial.state)):
        blocks.insert(0, Line("PRIVATE for the GM: this counts units that not every side can see."))
    return render(Report(0, blocks), f"{trial.state.settings.battle_name}: odds for {subject}")
