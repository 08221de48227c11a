"""batch: bring every battle in a folder up to date from the turn sheets beside it."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gmsheets.app.batch_folders import refuse_late_sheets, turn_folders, write_missing_posts
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.load import load
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.opening import FINISHED
from gmsheets.app.parallel import Progress, in_parallel, quietly
from gmsheets.app.playing import idle, ready_to_play
from gmsheets.app.queue import Intake
from gmsheets.core.names import by_name
from gmsheets.core.problems import EditsInDoubt, NeedsGoAhead, Place, Problem, Refusal, Unanswered
from gmsheets.core.values import listed, plural
from gmsheets.orders.turn_sheet import TurnSheet, files_in
from gmsheets.workbook import journal
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook, editing


class BatchOutcome(StrEnum):
    RESOLVED = "resolved"
    WAITING = "waiting"
    UP_TO_DATE = "up to date"
    FAILED = "failed"


class BatchRow(NamedTuple):
    """What became of one battle."""

    battle: str
    outcome: BatchOutcome
    details: list[str]
    has_fault: bool = False  # though the battle itself may have been saved


@dataclass
class _Run:
    """One battle's way through its turns."""

    resolved: list[int] = field(default_factory=list)
    waits_for: str = ""
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def as_row(self, battle: str) -> BatchRow:
        outcome = BatchOutcome.WAITING if self.waits_for else BatchOutcome.UP_TO_DATE
        details = [self.waits_for] if self.waits_for else []
        if self.resolved:
            outcome = BatchOutcome.RESOLVED
            noun = "turn" if len(self.resolved) == 1 else "turns"
            details.insert(0, f"Resolved {noun} {listed(list(map(str, self.resolved)))}.")
        return BatchRow(battle, outcome, [*details, *self.faults, *dict.fromkeys(self.notes)], bool(self.faults))


def batch(folder: Path, *, go_on: bool = False, workers: int = 0, progress: Progress = quietly) -> list[BatchRow]:
    files = files_in(folder) if folder.is_dir() else []
    battles = [path for path in files if path.suffix.lower() in (".xlsx", ".xlsm")]
    if not battles:
        raise Refusal(f"{folder} is not a folder with battles (.xlsx or .xlsm) in it.")
    rows: list[BatchRow] = []
    for row in in_parallel(partial(_try_battle, go_on=go_on), battles, workers):
        rows.append(row)
        progress(len(rows), len(battles))
    return sorted(rows + _stray_folders(folder, battles), key=lambda row: by_name(row.battle))


def _stray_folders(folder: Path, battles: list[Path]) -> list[BatchRow]:
    homes = {path.stem.casefold() for path in battles}
    strays = [each for each in folder.iterdir() if each.name.casefold() not in homes and any(each.glob("[Tt]urn*/*"))]
    return [_failed(stray, ["This folder has turn sheets, but no workbook has its name."]) for stray in strays]


def _failed(path: Path, details: list[str]) -> BatchRow:
    return BatchRow(path.name, BatchOutcome.FAILED, details, has_fault=True)


def _try_battle(path: Path, go_on: bool) -> BatchRow:
    try:
        return _bring_up_to_date(path, go_on).as_row(path.name)
    except Refusal as refusal:
        return _failed(path, [str(problem) for problem in refusal.problems])
    except Exception as error:  # one battle must not stop the others
        return _failed(path, [f"{type(error).__name__}: {error}"])


def _bring_up_to_date(path: Path, go_on: bool) -> _Run:
    """All of the turns are played in memory, so that a problem in any leaves the workbook untouched."""
    home = path.with_suffix("")
    folders = turn_folders(home)
    run = _Run()
    with editing(path) as file:
        book = MemoryBook(file.path, file.data)
        if journal.recover(book):
            run.notes.append(FINISHED)
        battle = Battlebook(book)
        refuse_late_sheets(battle, folders)
        for turn in range(battle.coming_turn, max([battle.memory.rerun_until, *folders]) + 1):
            sheets = [TurnSheet(folders[turn], turn=turn)] if turn in folders else []
            run.waits_for = _play(book, turn, Intake(sheets, next_turn_only=True, skip_queued=True, go_on=go_on), run)
            if run.waits_for:
                break
        if book.data != file.data:
            file.replace(book.data)
        try:
            write_missing_posts(Battlebook(book), home / "Posts", {*folders, *run.resolved})
        except (Refusal, OSError) as error:
            run.faults.append(f"Its posts are not all written yet: {error} The next batch will write them.")
    return run


def _play(book: Book, turn: int, intake: Intake, run: _Run) -> str:
    """Resolves the turn, or returns what it waits for."""
    try:
        if awaited := _awaited(book, intake):
            return awaited
        result = resolve(book, intake)
    except Unanswered as unanswered:
        if not unanswered.are_loaded:
            load(book, intake)
        run.notes += [problem.text for problem in unanswered.problems]
        return f"Turn {turn} waits for you to answer {plural(len(unanswered.problems), 'question')} on Orders."
    except NeedsGoAhead as doubt:
        run.notes += map(str, doubt.problems)
        return f"Turn {turn} waits for you. If all is as it should be, use --go-on."
    except EditsInDoubt as doubt:
        run.notes += map(str, doubt.problems)
        return f"Turn {turn} waits for you to run 'gmsheets resolve' with --keep-edits or --drop-edits."
    except Refusal as refusal:
        raise Refusal([Problem(Place(), f"In turn {turn}:"), *refusal.problems]) from None
    run.notes += [*result.whose, *map(str, result.notes)]
    run.resolved.append(turn)
    return ""


def _awaited(book: Book, intake: Intake) -> str:
    battle, queue = ready_to_play(book, intake)
    if not queue.turns:
        return f"Turn {battle.coming_turn} has no orders yet."
    waits_for_all = battle.ruleset.posts == "simultaneous" and not intake.go_on and not battle.memory.is_replaying
    owners = idle(battle, queue).owners
    if waits_for_all and owners:
        return f"Turn {battle.coming_turn} waits for {listed(owners)}. Use --go-on to resolve it without them."
    return ""
