"""From each command's arguments to its function. Each imports its code only when it is run, so that all start fast."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from gmsheets.app.opening import Preview, change, look_at
from gmsheets.app.posting import Style
from gmsheets.app.queue import Intake
from gmsheets.app.result import Result
from gmsheets.cli import output
from gmsheets.files.names import expanded
from gmsheets.files.safekeeping import office_lock
from gmsheets.history.replay import for_every_edit
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.rulesets import GAMES
from gmsheets.workbook.port import Book

Command = Callable[[Namespace], Result | int]
"""It gives a result to show or, if it has shown its own, the exit status."""

COMMANDS: dict[str, Command] = {}


def command(name: str) -> Callable[[Command], Command]:
    return lambda function: COMMANDS.setdefault(name, function)


def _reading(path: Path) -> Book:
    book = look_at(path)
    if isinstance(book, Preview):
        output.say("Note: gmsheets was interrupted in Excel. This is how things will stand when that work is finished.")
    if office_lock(book.path):
        output.say(f"Note: {path.name} is open. Changes that you have not saved are not seen.")
    return book


def _intake(arguments: Namespace) -> Intake:
    named = [("", path) for path in arguments.sheets]
    named += [(owner, path) for owner, text in arguments.named for path in expanded(text)]
    return Intake(
        sheets=[TurnSheet(path, owner, posted=arguments.posted) for owner, path in named],
        again=arguments.again,
        first=arguments.first,
        go_on=arguments.go_on,
        keeps_edit=for_every_edit(arguments.keep_edits),
    )


def _style(arguments: Namespace) -> Style:
    return Style(arguments.format, arguments.limit, arguments.owner, arguments.style)


@command("toolbar")
def _toolbar(arguments: Namespace) -> Result:
    from gmsheets.calc import installation

    if arguments.extension:
        return installation.write_extension(arguments.extension)
    return installation.remove() if arguments.remove else installation.install()


@command("demo")
def _demo(arguments: Namespace) -> Result:
    from gmsheets.app.commands.demo import demo

    return demo(arguments.folder, [arguments.game] if arguments.game else GAMES)


@command("new")
def _new(arguments: Namespace) -> Result:
    from gmsheets.app.commands.new import new

    return new(arguments.game, arguments.file, empty=arguments.empty)


@command("import")
def _import(arguments: Namespace) -> Result:
    from gmsheets.app.commands.import_ import import_files

    return change(
        arguments.file,
        lambda book: import_files(
            book, arguments.sources, arguments.table, again=arguments.again, go_on=arguments.go_on
        ),
    )


@command("check")
def _check(arguments: Namespace) -> Result:
    from gmsheets.app.commands.check import check

    return check(_reading(arguments.file), _intake(arguments))


@command("load")
def _load(arguments: Namespace) -> Result:
    from gmsheets.app.commands.load import load

    return change(arguments.file, lambda book: load(book, _intake(arguments)))


@command("resolve")
def _resolve(arguments: Namespace) -> Result:
    from gmsheets.app.commands.resolve import resolve

    if arguments.dry_run:
        return resolve(_reading(arguments.file), _intake(arguments), _style(arguments), dry_run=True)
    return change(arguments.file, lambda book: resolve(book, _intake(arguments), _style(arguments)))


@command("attempt")
def _attempt(arguments: Namespace) -> Result:
    from gmsheets.app.commands.attempt import attempt

    return attempt(_reading(arguments.file), _intake(arguments), _style(arguments))


@command("post")
def _post(arguments: Namespace) -> Result:
    from gmsheets.app.commands.post import post

    book = _reading(arguments.file)
    return post(book, arguments.turn, _style(arguments), correction=arguments.correction, private=arguments.private)


@command("remind")
def _remind(arguments: Namespace) -> Result:
    from gmsheets.app.commands.remind import remind

    return remind(_reading(arguments.file), _style(arguments))


@command("undo")
def _undo(arguments: Namespace) -> Result:
    from gmsheets.app.commands.undo import undo

    return change(arguments.file, lambda book: undo(book, arguments.to, force=arguments.force, forget=arguments.forget))


@command("rename")
def _rename(arguments: Namespace) -> Result:
    from gmsheets.app.commands.rename import rename

    return change(arguments.file, lambda book: rename(book, arguments.old, arguments.new))


@command("upgrade")
def _upgrade(arguments: Namespace) -> Result:
    from gmsheets.app.commands.upgrade import upgrade

    return change(arguments.file, upgrade)


@command("rebuild")
def _rebuild(arguments: Namespace) -> Result:
    from gmsheets.app.commands.rebuild import rebuild

    return rebuild(_reading(arguments.file), arguments.new)


@command("next")
def _next(arguments: Namespace) -> Result:
    from gmsheets.app.commands.next import next_battle

    return next_battle(
        _reading(arguments.file),
        arguments.new,
        repair=arguments.repair,
        style=_style(arguments),
        private=arguments.private,
    )


@command("export")
def _export(arguments: Namespace) -> Result:
    from gmsheets.app.commands.export import export

    return Result(summary=[json.dumps(export(_reading(arguments.file)), ensure_ascii=False, indent=1)])


@command("history")
def _history(arguments: Namespace) -> Result:
    from gmsheets.app.commands.history import history

    return history(_reading(arguments.file))


@command("sheets")
def _sheets(arguments: Namespace) -> Result:
    from gmsheets.app.commands.sheets import write_turn_sheets

    return write_turn_sheets(_reading(arguments.file), arguments.folder)


@command("map")
def _map(arguments: Namespace) -> Result:
    from gmsheets.app.commands.map import write_maps

    return Result(summary=[f"Wrote {path}" for path in write_maps(_reading(arguments.file), arguments.private)])


@command("batch")
def _batch(arguments: Namespace) -> int:
    from gmsheets.app.commands.batch import batch

    with output.progress_bar("Battles") as progress:
        rows = batch(arguments.folder, go_on=arguments.go_on, workers=arguments.jobs, progress=progress)
    output.print_outcomes([(row.battle, row.outcome, row.details) for row in rows])
    return int(any(row.has_fault for row in rows))


@command("odds")
def _odds(arguments: Namespace) -> Result:
    from gmsheets.app.commands.odds import odds

    with output.progress_bar("Playing") as progress:
        return odds(
            _reading(arguments.file),
            _intake(arguments),
            to_the_end=arguments.to_the_end,
            runs=arguments.runs,
            workers=arguments.jobs,
            progress=progress,
        )


@command("stats")
def _stats(arguments: Namespace) -> Result:
    from gmsheets.app.commands.stats import stats

    return stats([_reading(path) for path in arguments.files], _style(arguments), arguments.workbook, arguments.private)


@command("reveal")
def _reveal(arguments: Namespace) -> Result:
    from gmsheets.app.commands.reveal import reveal

    return reveal(_reading(arguments.file))


@command("verify")
def _verify(arguments: Namespace) -> Result:
    from gmsheets.app.commands.verify import verify

    return verify(arguments.record, arguments.fingerprint)


@command("doctor")
def _doctor(arguments: Namespace) -> Result:
    from gmsheets.cli.doctor import doctor

    return doctor(arguments.file, fix=arguments.fix)
