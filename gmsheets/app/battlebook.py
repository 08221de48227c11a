"""A battle in its workbook. Commands change the working copy, and nothing is written until `save`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from gmsheets.app.overview import write_overview
from gmsheets.app.result import Result
from gmsheets.core.dice import Seeded
from gmsheets.core.problems import Findings, Place
from gmsheets.core.reading import SETTINGS, read_names, read_settings
from gmsheets.core.ruleset import Settings
from gmsheets.core.tables import State
from gmsheets.core.values import Value
from gmsheets.history.formats import FORMAT
from gmsheets.history.memory import new_seed, read_memory, write_memory
from gmsheets.history.snapshots import Snapshot
from gmsheets.history.timeline import EntryKind, entry_rows
from gmsheets.history.working_copy import Rosters, WorkingCopy
from gmsheets.posts.render import Post, numbered_lines
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, HISTORY, JOURNAL, LISTS, LOG, POST
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.outgrown import grow_formulas, left_behind
from gmsheets.workbook.packing import pack
from gmsheets.workbook.port import Book, Edits


class Battlebook(WorkingCopy):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.edits = Edits()
        self.log: list[Sequence[Value]] = []
        self._entries: list[Sequence[Value]] = []

    def read_sound(self, moment: Snapshot | None = None) -> Rosters:
        """The sheets, or the tables at a past moment. Raises Refusal if they have problems."""
        rosters = self.read_past(moment) if moment else self.read()
        rosters.findings.refuse_problems()
        self.findings.warnings += rosters.findings.warnings
        return rosters

    def read_for_setting_up(self) -> Rosters:
        """Likewise the sheets, but a unit may lack its position."""
        rosters = self.read()
        rosters.findings.allow_unplaced()
        rosters.findings.refuse_problems()
        self.findings.warnings += rosters.findings.warnings
        return rosters

    @cached_property
    def settings(self) -> Settings:
        """For the battle's name and the form of its posts. One that cannot be read has its default."""
        return self.read_settings(Findings())

    def read_settings(self, findings: Findings) -> Settings:
        records = self.records
        settings: Settings = read_settings(self.ruleset, records[SETTINGS], read_names(self.ruleset, records), findings)
        return settings

    def dice(self) -> Seeded:
        """A copy of a ready template gets its seed here. It must be saved before any die is shown."""
        if not self.memory.seed and self.ruleset.largest_die:
            self.memory.seed = new_seed()
        return Seeded(self.memory.seed, self.memory.dice_names)

    def outdated_inputs(self) -> list[Place]:
        """The formulas that the rules read, and that the changes so far may have made stale."""
        if not any(record.formulas for records in self.records.values() for record in records):
            return []
        edits = Edits()
        for sheet in self.sheets.values():
            sheet.collect(edits, Findings())
        return list(filter(self._is_input, self.book.dependents(edits)))

    def _is_input(self, place: Place) -> bool:
        return any(sheet.reads(place) for sheet in self.sheets.values())

    def record(self, kind: EntryKind, data: dict[str, Any]) -> None:
        """Adds an entry to the History."""
        self.record_packed(kind, pack(data))

    def record_packed(self, kind: EntryKind, chunks: list[str]) -> None:
        self._entries += entry_rows(self.memory, kind, chunks)

    def show(self, posts: list[Post]) -> None:
        """Puts them on the Post sheet."""
        Ledger(self.book, POST, COLUMNS[POST]).replace(numbered_lines(posts), self.edits)

    def save_only_dice(self) -> None:
        """Saves the seed and what an attempt post has shown, if they are new, and nothing else."""
        stored = read_memory(self.book)
        wanted = replace(stored, seed=self.memory.seed, posted_dice=self.memory.posted_dice)
        wanted.posted_attempts = self.memory.posted_attempts
        if wanted != stored:
            edits = Edits()
            write_memory(self.book, wanted, edits)
            self.book.commit(edits)

    def save_as_it_stands(self) -> None:
        """For a command that must work even while the rosters cannot be read. The Overview then stays as it is."""
        rosters = self.read()
        rosters.findings.allow_unplaced()
        self.refill(rosters)
        self.save(None if rosters.findings.problems else rosters.state)

    def save(self, state: State | None) -> None:
        """`state` is what the sheets now hold, for the Overview."""
        for sheet in self.sheets.values():
            sheet.collect(self.edits, self.findings)
        self._grow_references()
        for title, rows in ((LOG, self.log), (HISTORY, self._entries)):
            if rows:
                Ledger(self.book, title, COLUMNS[title]).append(rows, self.edits)
        if state:
            self.note_fulls(state)
            write_overview(self, state, self.edits)
        self._write_memory()
        valueless = self.book.commit(self.edits)
        for place in filter(self._is_input, valueless):
            text = "this formula depends on a cell that has just changed, so it has no value now."
            advice = "Open and save the workbook in Excel or LibreOffice before the next turn."
            self.findings.warn(place, f"{text} {advice}")

    def _grow_references(self) -> None:
        """The GM's formulas, names and charts that covered a whole table should still cover it."""
        ours = {find_sheet(self.book, title) for title in (*COLUMNS, LISTS, JOURNAL) if title != SETTINGS}
        sheets = [name for name in self.book.sheets() if name not in ours]
        for table in self.ruleset.tables:
            name = self.sheets[table.title].sheet
            if growth := self.edits.growth.get(name):
                grow_formulas(self.book, sheets, name, self.edits, self.findings)
                for label in self.book.outgrown(name, growth):
                    self.findings.warn(Place(), f"{label} {left_behind(name, growth)}")

    def _write_memory(self) -> None:
        if self.memory.format == 1:
            self._mend_number_formats()
        self.memory.fulls = self.fulls
        self.memory.spellings = {
            title: dict(sheet.spellings) for title, sheet in self.sheets.items() if sheet.spellings
        }
        self.later_sheets.remember(self.memory, self.sheets, self.edits)
        self.memory.format = FORMAT
        write_memory(self.book, self.memory, self.edits)

    def _mend_number_formats(self) -> None:
        """In format 1, Excel takes a typed 12/12 for 1, and an edited line of the post for a formula."""
        self.edits.general = [place for sheet in self.sheets.values() for place in sheet.whole_number_columns()]
        post = Ledger(self.book, POST, COLUMNS[POST])
        self.edits.text.append(Place(post.sheet, post.header.row + 1, post.header.columns["Text"]))

    def result(self, *summary: str, posts: list[Post] | None = None) -> Result:
        return Result(posts or [], list(summary), list(dict.fromkeys(self.findings.warnings)))
