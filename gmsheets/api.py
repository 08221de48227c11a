"""gmsheets for scripts. A problem in the files raises `Refusal`, whose `problems` each have a `place` and a `text`."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmsheets import rulesets
from gmsheets.app.commands.attempt import attempt
from gmsheets.app.commands.check import Checked, check
from gmsheets.app.commands.export import export
from gmsheets.app.commands.import_ import import_files
from gmsheets.app.commands.load import load
from gmsheets.app.commands.new import new
from gmsheets.app.commands.post import post
from gmsheets.app.commands.remind import remind
from gmsheets.app.commands.rename import rename
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.commands.undo import undo
from gmsheets.app.opening import change, look_at
from gmsheets.app.posting import Style
from gmsheets.app.queue import Intake
from gmsheets.app.result import Result
from gmsheets.core.names import Index, look_up
from gmsheets.core.problems import EditsInDoubt, NeedsConsent, Refusal, Unanswered, refusing_unreadable
from gmsheets.history.memory import read_memory
from gmsheets.history.replay import for_every_edit
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.workbook.layout import COLUMNS, LOG, input_columns

if TYPE_CHECKING:
    import pandas as pd

    from gmsheets.app.commands.odds import Odds

__all__ = ["Battle", "Checked", "EditsInDoubt", "NeedsConsent", "Refusal", "Result", "Unanswered"]
File = str | PathLike[str]


def _intake(sheets: Iterable[File], again: bool = False) -> Intake:
    return Intake([TurnSheet(Path(sheet)) for sheet in sheets], again)


class Battle:
    """A workbook on disk. Each method does what the command of its name does, and reads the file afresh."""

    def __init__(self, path: File) -> None:
        self.path = Path(path)

    @classmethod
    def new(cls, ruleset: str, path: File, *, empty: bool = False) -> "Battle":
        new(ruleset, Path(path), empty=empty)
        return cls(path)

    @property
    def turn(self) -> int:
        return read_memory(look_at(self.path)).turn

    def import_(self, *sources: File, table: str = "", again: bool = False, go_on: bool = False) -> Result:
        return change(
            self.path,
            lambda book: import_files(book, [Path(source) for source in sources], table, again=again, go_on=go_on),
        )

    def check(self, *turn_sheets: File, again: bool = False) -> Checked:
        return check(look_at(self.path), _intake(turn_sheets, again))

    def load(self, *turn_sheets: File, again: bool = False) -> Result:
        return change(self.path, lambda book: load(book, _intake(turn_sheets, again)))

    def attempt(self, *turn_sheets: File, again: bool = False, style: str = "") -> Result:
        return attempt(look_at(self.path), _intake(turn_sheets, again), Style(length=style))

    def resolve(
        self,
        *turn_sheets: File,
        dry_run: bool = False,
        again: bool = False,
        go_on: bool = False,
        keep_edits: bool | None = None,
        style: str = "",
    ) -> Result:
        intake = replace(_intake(turn_sheets, again), go_on=go_on, keeps_edit=for_every_edit(keep_edits))
        if dry_run:
            return resolve(look_at(self.path), intake, Style(length=style), dry_run=True)
        return change(self.path, lambda book: resolve(book, intake, Style(length=style)))

    def post(
        self,
        turn: int | None = None,
        *,
        format: str = "",
        owner: str = "",
        limit: int | None = None,
        private: str = "",
        style: str = "",
    ) -> Result:
        return post(look_at(self.path), turn, Style(format, limit, owner, style), private=private)

    def remind(self, *, format: str = "") -> Result:
        return remind(look_at(self.path), Style(format))

    def undo(self, to: int | None = None, *, force: bool = False) -> Result:
        return change(self.path, lambda book: undo(book, to, force=force))

    def rename(self, old: str, new: str) -> Result:
        return change(self.path, lambda book: rename(book, old, new))

    def upgrade(self) -> Result:
        from gmsheets.app.commands.upgrade import upgrade

        return change(self.path, upgrade)

    def next(self, path: File, *, repair: bool = False, private: str = "") -> Result:
        from gmsheets.app.commands.next import next_battle

        return next_battle(look_at(self.path), Path(path), repair=repair, private=private)

    def export(self) -> dict[str, Any]:
        return export(look_at(self.path))

    def table(self, title: str) -> "pd.DataFrame":
        """Any table of the export. An empty one still has its columns."""
        import pandas as pd

        exported = self.export()
        columns = {**input_columns(rulesets.load(exported["ruleset"])), LOG: COLUMNS[LOG]}
        with refusing_unreadable():
            title = look_up(title, "table", Index(columns, loose=True))
        rows = exported["tables"][title]
        return pd.DataFrame(rows, columns=list(rows[0]) if rows else [column.header for column in columns[title]])

    def statistics(self, *, private: str = "") -> "dict[str, pd.DataFrame]":
        from gmsheets.app.commands.stats import frames_of

        return frames_of([look_at(self.path)], private)

    def odds(self, *, to_the_end: bool = False, runs: int = 0, seed: int | None = None) -> "Odds":
        """On one core, so that a script needs no guard for spawned processes."""
        from gmsheets.app.commands.odds import odds

        return odds(look_at(self.path), to_the_end=to_the_end, runs=runs, seed=seed, workers=1)
