"""One function for each command. Results go to standard output; problems, notes and progress to standard error."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gmsheets.app.battlebook import Result
from gmsheets.app.posting import Style
from gmsheets.app.queue import Intake
from gmsheets.app.replay import for_every_edit
from gmsheets.core.problems import EditsInDoubt, NeedsConsent, NeedsGoAhead, Refusal, Unanswered
from gmsheets.core.values import plural
from gmsheets.files.safekeeping import explained, office_lock
from gmsheets.orders.receiving import TurnSheet
from gmsheets.rulesets import GAMES
from gmsheets.workbook.xlsx.book import FileBook, editing

_MOST_PROBLEMS = 1000
_KEEP_OR_DROP = "Resolve with --keep-edits to make those edits all the same, or with --drop-edits to leave them out."


def run(arguments: Namespace) -> int:
    try:
        result = globals()[f"_{arguments.command}"](arguments)
        if isinstance(result, int):
            return result
        _show(result, copy=getattr(arguments, "copy", False))
    except Refusal as refusal:
        _say(*refusal.problems[:_MOST_PROBLEMS])
        if isinstance(refusal, NeedsConsent):
            _say(f"Nothing was changed. To go ahead anyway, add {_flag_for(refusal, arguments.command)}.")
        elif isinstance(refusal, EditsInDoubt):
            _say(f"Nothing was changed. {_KEEP_OR_DROP}")
        elif isinstance(refusal, Unanswered):
            _say(f"{plural(len(refusal.problems), 'question')}. Nothing was changed. {refusal.advice}")
        elif refusal.problems[0].place.sheet and arguments.command != "verify":
            _say(f"{plural(len(refusal.problems), 'problem')}. Nothing was changed.")
        return 1
    except BrokenPipeError:
        sys.stdout = None  # or closing it fails too
    except OSError as error:
        _say(f"{error.filename or 'A file'} cannot be used: {explained(error)}")
        return 1
    except KeyboardInterrupt:
        _say("Stopped. A workbook is saved whole or not at all, so nothing is lost.")
        return 130
    return 0


def _flag_for(refusal: NeedsConsent, command: str) -> str:
    if isinstance(refusal, NeedsGoAhead):
        return "--go-on"
    return "--force" if command == "undo" else "--again"


def _say(*lines: object) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def _show(result: Result, *, copy: bool) -> None:
    for kind, verdict in result.verdicts:
        print(f"{verdict.place}: {kind.lower():9} {verdict.text}")
    if text := str(result):
        print(text, flush=True)
    _say(*(f"Note: {note}" for note in result.notes), *(result.summary if result.posts else ()))
    if result.edits_in_doubt:
        _say("The replay has stopped.", *result.edits_in_doubt, _KEEP_OR_DROP)
    if copy:
        from gmsheets.app.clipboard import copy_text

        parts = [part for post in result.posts for part in post.parts]
        for number, part in enumerate(parts, 1):
            copy_text(part)
            _say(
                f"Part {number} of {len(parts)} is on the clipboard." if parts[1:] else "The post is on the clipboard."
            )
            if number < len(parts):
                _say("Paste it, then press Enter for the next part.")
                if not sys.stdin.readline():
                    break


def _reading(path: Path) -> FileBook:
    book = FileBook(path)
    if office_lock(book.path):
        _say(f"Note: {path.name} is open. Changes that you have not saved are not seen.")
    return book


def _intake(arguments: Namespace) -> Intake:
    named = [("", path) for path in arguments.sheets] + arguments.named
    sheets = [TurnSheet(Path(path), owner, posted=arguments.posted) for owner, path in named]
    keeps = for_every_edit(arguments.keep_edits)
    return Intake(sheets, arguments.again, arguments.first, go_on=getattr(arguments, "go_on", False), keeps_edit=keeps)


def _style(arguments: Namespace) -> Style:
    return Style(arguments.format, arguments.limit, getattr(arguments, "owner", ""))


def _demo(arguments: Namespace) -> Result:
    from gmsheets.app.commands.demo import demo

    return demo(arguments.folder, [arguments.game] if arguments.game else GAMES)


def _new(arguments: Namespace) -> Result:
    from gmsheets.app.commands.new import new

    return new(arguments.game, arguments.file, empty=arguments.empty)


def _import(arguments: Namespace) -> Result:
    from gmsheets.app.commands.import_ import import_files

    with editing(arguments.file) as book:
        return import_files(book, arguments.sources, arguments.table, again=arguments.again, go_on=arguments.go_on)


def _check(arguments: Namespace) -> Result:
    from gmsheets.app.commands.check import check

    return check(_reading(arguments.file), _intake(arguments))


def _load(arguments: Namespace) -> Result:
    from gmsheets.app.commands.resolve import load

    with editing(arguments.file) as book:
        return load(book, _intake(arguments))


def _resolve(arguments: Namespace) -> Result:
    from gmsheets.app.commands.resolve import resolve

    if arguments.dry_run:
        return resolve(_reading(arguments.file), _intake(arguments), _style(arguments), dry_run=True)
    with editing(arguments.file) as book:
        return resolve(book, _intake(arguments), _style(arguments))


def _attempt(arguments: Namespace) -> Result:
    from gmsheets.app.commands.resolve import attempt

    return attempt(_reading(arguments.file), _intake(arguments), _style(arguments))


def _post(arguments: Namespace) -> Result:
    from gmsheets.app.posting import post

    return post(_reading(arguments.file), arguments.turn, _style(arguments), correction=arguments.correction)


def _undo(arguments: Namespace) -> Result:
    from gmsheets.app.commands.undo import undo

    with editing(arguments.file) as book:
        return undo(book, arguments.to, force=arguments.force, forget=arguments.forget)


def _rename(arguments: Namespace) -> Result:
    from gmsheets.app.commands.rename import rename

    with editing(arguments.file) as book:
        return rename(book, arguments.old, arguments.new)


def _upgrade(arguments: Namespace) -> Result:
    from gmsheets.app.commands.upgrade import upgrade

    with editing(arguments.file) as book:
        return upgrade(book)


def _rebuild(arguments: Namespace) -> Result:
    from gmsheets.app.commands.rebuild import rebuild

    return rebuild(_reading(arguments.file), arguments.new)


def _export(arguments: Namespace) -> Result:
    from gmsheets.app.commands.export import export

    return Result(summary=[json.dumps(export(_reading(arguments.file)), ensure_ascii=False, indent=1)])


def _history(arguments: Namespace) -> Result:
    from gmsheets.app.commands.history import history

    return history(_reading(arguments.file))


def _sheets(arguments: Namespace) -> Result:
    from gmsheets.app.commands.sheets import send

    return send(_reading(arguments.file), arguments.folder)


def _map(arguments: Namespace) -> Result:
    from gmsheets.app.commands.map import write_map

    return Result(summary=[f"Wrote {write_map(_reading(arguments.file))}"])


def _batch(arguments: Namespace) -> int:
    from gmsheets.app.commands.batch import batch

    with _progress_bar("Battles") as progress:
        verdicts = batch(arguments.folder, go_on=arguments.go_on, workers=arguments.jobs, progress=progress)
    width = max(len(name) for name in ("Battle", *(verdict.battle for verdict in verdicts)))
    for battle, outcome, details, _ in [("Battle", "Outcome", ["Details"], False), *verdicts]:
        print(
            f"{battle:{width}}  {outcome:10}  ".rstrip("" if details else " ")
            + ("\n" + " " * (width + 14)).join(details)
        )
    return int(any(verdict.outcome == "failed" or verdict.has_fault for verdict in verdicts))


def _odds(arguments: Namespace) -> Result:
    from gmsheets.app.commands.odds import odds

    with _progress_bar("Playing") as progress:
        book, intake = _reading(arguments.file), _intake(arguments)
        return odds(
            book,
            intake,
            to_the_end=arguments.to_the_end,
            runs=arguments.runs,
            workers=arguments.jobs,
            progress=progress,
        )


def _stats(arguments: Namespace) -> Result:
    from gmsheets.app.commands.stats import stats

    return stats([_reading(path) for path in arguments.files], _style(arguments), arguments.workbook)


def _reveal(arguments: Namespace) -> Result:
    from gmsheets.app.commands.reveal import reveal

    return reveal(_reading(arguments.file))


def _verify(arguments: Namespace) -> Result:
    from gmsheets.app.commands.reveal import verify

    return verify(arguments.record, arguments.fingerprint)


def _doctor(arguments: Namespace) -> Result:
    from gmsheets.excel.doctor import doctor

    return doctor(arguments.file, fix=arguments.fix)


@contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield (
            lambda done, total: (
                _say(f"{label}: {done:,} of {total:,}") if done * 4 // total > (done - 1) * 4 // total else None
            )
        )
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
