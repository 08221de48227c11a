"""A battle in its workbook. Use cases change it in memory, and nothing is written until `save`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from gmsheets import rulesets
from gmsheets.app.full_strength import Fulls, fulls_in, keep_full
from gmsheets.app.overview import write_overview
from gmsheets.core.dice import Seeded
from gmsheets.core.names import Index, Names, fold
from gmsheets.core.parties import lookalikes
from gmsheets.core.problems import Doubt, Findings, NeedsGoAhead, Place, Problem
from gmsheets.core.reading import SETTINGS, Record, read_names, read_settings, read_state
from gmsheets.core.ruleset import Settings
from gmsheets.core.tables import ALSO_CALLED, Column, Role, State, Table, Use, columns_of
from gmsheets.core.values import Value
from gmsheets.history import snapshots
from gmsheets.history.formats import FORMAT
from gmsheets.history.memory import new_seed, read_memory, write_memory
from gmsheets.history.timeline import Timeline, entry_rows
from gmsheets.posts.render import Post, numbered_lines
from gmsheets.workbook import journal
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, HISTORY, JOURNAL, LAST_TURN, LISTS, LOG, ORDERS, POST, input_columns
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.outgrown import grow_formulas, left_behind
from gmsheets.workbook.port import Book, Edits
from gmsheets.workbook.table_sheet import TableSheet


@dataclass
class Result:
    """What a use case did: its posts, a few lines on the outcome, and whatever the GM should know."""

    posts: list[Post] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    verdicts: list[tuple[str, Problem]] = field(default_factory=list)  # on each line of the posts that were read
    whose: list[str] = field(default_factory=list)  # the lines of the summary that say whose each sheet was
    edits_in_doubt: list[Problem] = field(default_factory=list)  # those at which a replay has stopped

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.posts)) or "\n".join(self.summary)


class Reading(NamedTuple):
    typed: State  # as the cells have it
    state: State  # prepared for the rules
    names: Names


class Battlebook:
    def __init__(self, book: Book) -> None:
        self.book, self.findings = book, Findings()
        if journal.recover(book):
            self.findings.warn(Place(), "gmsheets was interrupted in Excel, and has first finished that work.")
        self.memory = read_memory(book)
        self.ruleset = rulesets.load(self.memory.game)
        self.sheets = {title: self._open(title, columns) for title, columns in input_columns(self.ruleset).items()}
        self.findings.refuse_problems()
        self.orders = self.sheets[ORDERS]
        self.edits = Edits()
        self.log: list[Sequence[Value]] = []
        self._entries: list[list[Value]] = []

    def _open(self, title: str, columns: Sequence[Column]) -> TableSheet:
        """A column that the GM added to an older workbook stays theirs, even if a later format has its name."""
        spellings = self.memory.spellings.get(title, {})
        sheet = TableSheet(self.book, title, columns, self.findings, spellings)
        later = (each.header for each in columns if each.since > self.memory.format and each.header != ALSO_CALLED)
        theirs = {header: f"{header} (gmsheets)" for header in later if header in sheet.header.columns}
        if not theirs:
            return sheet
        self.memory.spellings[title] = spellings | theirs
        return TableSheet(self.book, title, columns, Findings(), spellings | theirs)

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.book, self.ruleset, read_memory(self.book))

    @property
    def records(self) -> dict[str, list[Record]]:
        return {title: sheet.records for title, sheet in self.sheets.items()}

    def snapshot(self) -> snapshots.Snapshot:
        return snapshots.take(self.ruleset, self.sheets)

    def dice(self) -> Seeded:
        """A copy of a ready template gets its seed here. It must be saved before any die is shown."""
        if not self.memory.seed and self.ruleset.largest_die:
            self.memory.seed = new_seed()
        return Seeded(self.memory.seed, self.memory.dice_names)

    def save_only_dice(self) -> None:
        """The seed and the dice that have been posted, and nothing else."""
        stored = read_memory(self.book)
        if (stored.seed, stored.posted_dice) != (self.memory.seed, self.memory.posted_dice):
            edits = Edits()
            write_memory(self.book, replace(stored, seed=self.memory.seed, posted_dice=self.memory.posted_dice), edits)
            self.book.commit(edits)

    def read(self, records: Mapping[str, list[Record]] | None = None) -> Reading:
        """Adds any problems to `findings`. The state then has only the rows that are sound."""
        if records:
            return _read(self, records, self.findings)
        reading, found = self._read_sheets()
        self.findings.problems += found.problems
        self.findings.warnings += found.warnings
        self._check_parties(reading.state)
        return reading

    def try_reading(self) -> tuple[State, list[Problem]]:
        """Returns the problems, and does not add them to `findings`."""
        reading, found = self._read_sheets()
        return reading.state, found.problems

    def _read_sheets(self) -> tuple[Reading, Findings]:
        found = Findings()
        reading = _read(self, self.records, found)
        if not self.memory.fulls and self.memory.turn and self.memory.format < FORMAT:
            self.memory.fulls = self.fulls_at(self.timeline.left)
        if keep_full(self.ruleset, self.sheets, reading.state, self.memory.fulls):
            found = Findings()
            reading = _read(self, self.records, found)
        return reading, found

    def fulls_at(self, moment: snapshots.Snapshot) -> Fulls:
        return fulls_in(self.ruleset, _read(self, snapshots.as_records(moment), Findings()).state)

    def note_fulls(self, state: State) -> None:
        """A unit that is on the sheets, but was left out of that state, keeps what is known of it."""
        rosters = (self.sheets[title].records for title in self.ruleset.titles(Role.ROSTER))
        present = {fold(record.text("Name")) for roster in rosters for record in roster}
        known = {name: fulls for name, fulls in self.memory.fulls.items() if name in present}
        self.memory.fulls = known | fulls_in(self.ruleset, state)

    def _check_parties(self, state: State) -> None:
        """Names that have been through a turn together are taken to be meant."""
        for names, doubt in lookalikes([row for table in state.tables.values() for row in table]):
            if doubt.text not in self.memory.accepted and not names <= self._past_parties:
                self.findings.warnings.append(doubt)

    def settle_doubts(self, *, go_on: bool, others: Sequence[Problem] = ()) -> None:
        """Those that the GM accepts are not raised again."""
        warnings = dict.fromkeys(self.findings.warnings)
        doubts = [each for each in warnings if isinstance(each, Doubt) and each.text not in self.memory.accepted]
        if (doubts or others) and not go_on:
            raise NeedsGoAhead([*doubts, *others])
        self.memory.accepted += (doubt.text for doubt in doubts)
        self.findings.warnings = [each for each in warnings if not isinstance(each, Doubt)]

    @cached_property
    def _past_parties(self) -> set[str]:
        units = (unit for entry in self.timeline.latest.values() for unit in entry.past.report.standings)
        return {name for unit in units for name in (unit.side, unit.owner)}

    def read_sound(self, records: Mapping[str, list[Record]] | None = None) -> Reading:
        reading = self.read(records)
        self.findings.refuse_problems()
        return reading

    def write_state(self, reading: Reading, state: State, *, is_turn: bool = False) -> None:
        """Change the cells whose values differ in `state`, so that the GM's own spellings stay."""
        self.memory.fulls |= fulls_in(self.ruleset, state)
        for table in self.ruleset.tables:
            sheet, headers = self.sheets[table.title], snapshots.key_headers(self.ruleset)[table.title]
            records = {record.origin.row: record for record in sheet.records}
            typed, before, after = (_by_key(table, each, headers) for each in (reading.typed, reading.state, state))
            sheet.remove([records[row.origin.row] for key, row in typed.items() if key not in after])
            for key, row in after.items():
                record = records[typed[key].origin.row] if key in typed else sheet.add({})
                for column in table.columns:
                    value = getattr(row, column.field)
                    if column.header == LAST_TURN:
                        if not is_turn:
                            continue
                        value = _changes(table, before.get(key), row)
                    elif column.use is not Use.COMPUTED and key in typed:
                        old = getattr(typed[key], column.field)
                        if old is value or old == value:
                            continue
                    if (cell := column.write(value)) != record.cells.get(column.header):
                        sheet.set(record, column.header, cell)

    def set_setting(self, name: str, value: Any) -> None:
        """A setting that an older workbook lacks gets a row."""
        column = next(each for each in columns_of(self.ruleset.settings) if each.field == name)
        sheet = self.sheets[SETTINGS]
        record = self.setting_record(column) or sheet.add({"Setting": column.header, "Help": column.help})
        sheet.set(record, "Value", column.write(value))

    def setting_record(self, setting: Column) -> Record | None:
        index = Index([setting.header], loose=True)
        return next((each for each in self.sheets[SETTINGS].records if index.find(each.text("Setting"))), None)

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

    def record(self, kind: str, data: dict[str, Any]) -> None:
        self._entries += entry_rows(self.memory, kind, data)

    def show(self, posts: list[Post]) -> None:
        Ledger(self.book, POST, COLUMNS[POST]).replace(numbered_lines(posts), self.edits)

    def save(self, state: State | None) -> None:
        """`state` is for the Overview, and is None if the rosters cannot be read."""
        for sheet in self.sheets.values():
            sheet.collect(self.edits, self.findings)
        self._grow_references()
        for title, rows in ((LOG, self.log), (HISTORY, self._entries)):
            if rows:
                Ledger(self.book, title, COLUMNS[title]).append(rows, self.edits)
        if state:
            self.note_fulls(state)
            write_overview(self.book, self.ruleset, state, self.memory, self.edits)
        if self.memory.format == 1:  # its whole numbers have a format in which Excel takes a typed 12/12 for 1
            self.edits.general = [place for sheet in self.sheets.values() for place in sheet.whole_number_columns()]
        self.memory.format = FORMAT
        write_memory(self.book, self.memory, self.edits)
        for place in filter(self._is_input, self.book.commit(self.edits)):
            advice = "Open and save the workbook in Excel or LibreOffice before the next turn."
            self.findings.warn(
                place, f"this formula depends on a cell that has just changed, so it has no value now. {advice}"
            )

    def follow_fulls(self) -> None:
        self._read_sheets()

    def save_even_if_unreadable(self) -> None:
        state, problems = self.try_reading()
        self.save(None if problems else state)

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

    def result(self, *summary: str, posts: list[Post] | None = None) -> Result:
        return Result(posts or [], list(summary), list(dict.fromkeys(self.findings.warnings)))

    @cached_property
    def settings(self) -> Settings:
        """For the battle's name and the form of its posts, even where other cells cannot be read."""
        records = self.records
        settings: Settings = read_settings(
            self.ruleset, records[SETTINGS], read_names(self.ruleset, records), self.findings
        )
        return settings


def _read(battle: Battlebook, records: Mapping[str, list[Record]], findings: Findings) -> Reading:
    ruleset = battle.ruleset
    names = read_names(ruleset, records)
    typed = read_state(ruleset, records, names, findings)
    typed.first_names = battle.memory.first_names
    state = typed.copy()
    ruleset.prepare(state, findings)
    return Reading(typed, state, names)


def _by_key(table: Table[Any], state: State, headers: list[str]) -> dict[str, Any]:
    columns = table.columns[: table.key_columns]
    return {
        snapshots.key_of({column.header: column.write(getattr(row, column.field)) for column in columns}, headers): row
        for row in state.rows(table)
    }


def _changes(table: Table[Any], before: Any, after: Any) -> str:
    """The conditional format that colours changed cells looks for 'Header: ' in this."""
    if before is None:
        return "New"
    changes = []
    for column in table.columns:
        old, new = getattr(before, column.field), getattr(after, column.field)
        if old is not new and column.use is not Use.COMPUTED and old != new:
            cells = ("-" if cell is None else cell for cell in (column.write(old), column.write(new)))
            changes.append("{}: {} → {}".format(column.header, *cells))
    return "; ".join(changes)
