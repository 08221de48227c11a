"""Results go to standard output. Problems, notes and progress go to standard error."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from gmsheets.app.result import Result
from gmsheets.core.problems import EditsInDoubt, NeedsConsent, NeedsGoAhead, Refusal, Unanswered
from gmsheets.core.values import plural
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole

_MOST_PROBLEMS = 1000
_KEEP_OR_DROP = "Resolve with --keep-edits to make those edits all the same, or with --drop-edits to leave them out."


def say(*lines: object) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def show(result: Result, out: Path | None = None) -> None:
    for kind, verdict in result.verdicts:
        print(f"{verdict.place}: {kind.lower():9} {verdict.text}")
    if out:
        _write(out, str(result))
    elif text := str(result):
        print(text, flush=True)
    say(*(f"Note: {note}" for note in result.notes))
    if result.posts:
        say(*result.summary)
    if result.edits_in_doubt:
        say("The replay has stopped.", *result.edits_in_doubt, _KEEP_OR_DROP)


def _write(path: Path, text: str) -> None:
    """PowerShell garbles text that is sent to a file with >."""
    check_storable(path)
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        raise Refusal(f"--out writes text, so it cannot be {path.name}. Choose a name that ends in .txt or .json.")
    write_whole(path, f"{text}\n".encode())
    say(f"Wrote {path}")


def copy_posts(result: Result) -> None:
    """One part at a time, waiting for Enter between them."""
    from gmsheets.app.clipboard import copy_text

    parts = [part for post in result.posts for part in post.parts]
    for number, part in enumerate(parts, 1):
        copy_text(part)
        say(
            f"Part {number} of {len(parts)} is on the clipboard." if len(parts) > 1 else "The post is on the clipboard."
        )
        if number < len(parts):
            say("Paste it, then press Enter for the next part.")
            if not sys.stdin.readline():
                break


def explain(refusal: Refusal, command: str) -> None:
    say(*refusal.problems[:_MOST_PROBLEMS])
    if isinstance(refusal, NeedsConsent):
        say(f"Nothing was changed. To go ahead anyway, add {_flag_for(refusal, command)}.")
    elif isinstance(refusal, EditsInDoubt):
        say(f"Nothing was changed. {_KEEP_OR_DROP}")
    elif isinstance(refusal, Unanswered):
        say(f"{plural(len(refusal.problems), 'question')}. Nothing was changed. {refusal.advice}")
    elif refusal.problems[0].place.sheet and command != "verify":
        say(f"{plural(len(refusal.problems), 'problem')}. Nothing was changed.")


def _flag_for(refusal: NeedsConsent, command: str) -> str:
    if isinstance(refusal, NeedsGoAhead):
        return "--go-on"
    return "--force" if command == "undo" else "--again"


def print_outcomes(rows: Sequence[tuple[str, str, list[str]]]) -> None:
    """A batch's table: each battle, its outcome, and the details one beneath another."""
    rows = [("Battle", "Outcome", ["Details"]), *rows]
    width = max(len(battle) for battle, _, _ in rows)
    for battle, outcome, details in rows:
        start = f"{battle:{width}}  {outcome:10}  "
        print((start + f"\n{' ' * len(start)}".join(details)).rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield partial(_say_each_quarter, label)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _say_each_quarter(label: str, done: int, total: int) -> None:
    if done * 4 // total > (done - 1) * 4 // total:
        say(f"{label}: {done:,} of {total:,}")
