"""A battle's tables and memory, copied from its workbook. Neither opening nor reading it changes anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from gmsheets import rulesets
from gmsheets.core.names import Index, Names, fold
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.reading import SETTINGS, Record, Records, read_names, read_state
from gmsheets.core.standing_orders import read_as_orders
from gmsheets.core.tables import ALSO_CALLED, HIDDEN, Column, Combatant, Role, State, columns_of
from gmsheets.history import snapshots
from gmsheets.history.formats import former_defaults
from gmsheets.history.full_strength import Fulls, Refill, fulls_in, refills
from gmsheets.history.later_sheets import LaterSheets
from gmsheets.history.memory import read_memory
from gmsheets.history.snapshots import Change, LeftBehind, Snapshot
from gmsheets.history.timeline import Timeline
from gmsheets.workbook import journal
from gmsheets.workbook.layout import ORDERS, input_columns
from gmsheets.workbook.port import Book
from gmsheets.workbook.table_sheet import TableSheet


class Rosters(NamedTuple):
    """The tables as rows. Where there are problems, it has only the rows that are sound."""

    typed: State  # as the cells have it
    state: State  # prepared for the rules
    names: Names
    findings: Findings
    refills: Sequence[Refill] = ()  # the cells that were read as other values than they hold


class WorkingCopy:
    """`findings` gathers what the GM is to be told when the command is done."""

    def __init__(self, book: Book) -> None:
        if journal.is_pending(book):
            raise Refusal(journal.UNFINISHED)
        self.book = book
        self.findings = Findings()
        self.memory = read_memory(book)
        self.ruleset = rulesets.load(self.memory.game)
        self.later_sheets = LaterSheets(book, self.ruleset, self.memory)
        self.sheets = {title: self._open(title, columns) for title, columns in input_columns(self.ruleset).items()}
        self.findings.refuse_problems()
        self.orders = self.sheets[ORDERS]
        self._keep_former_defaults()

    def _open(self, title: str, columns: Sequence[Column]) -> TableSheet:
        """A column that the GM added to an older workbook stays theirs, even if a later format has its name."""
        if absent := self.later_sheets.absent.get(title):
            return absent
        name = self.later_sheets.names.get(title, title)
        spellings = self.memory.spellings.get(title, {})
        sheet = TableSheet(self.book, name, columns, self.findings, spellings)
        later = [each.header for each in columns if each.since > self.memory.format and each.header != ALSO_CALLED]
        taken = {header: f"{header} (gmsheets)" for header in later if header in sheet.header.columns}
        if taken:
            return TableSheet(self.book, name, columns, Findings(), spellings | taken)
        return sheet

    def _keep_former_defaults(self) -> None:
        for setting in former_defaults(self.ruleset, self.memory.format):
            record = self.setting_record(setting)
            if not record or "Value" not in record.cells:
                self.set_setting(setting.field, setting.formerly)

    def set_setting(self, name: str, value: Any) -> None:
        """A setting that an older workbook lacks gets a row."""
        column = next(each for each in columns_of(self.ruleset.settings) if each.field == name)
        sheet = self.sheets[SETTINGS]
        record = self.setting_record(column) or sheet.add(snapshots.setting_cells(column, None))
        sheet.set(record, "Value", column.write(value))

    def setting_record(self, setting: Column) -> Record | None:
        index = Index([setting.header], loose=True)
        return next((each for each in self.sheets[SETTINGS].records if index.find(each.text("Setting"))), None)

    @cached_property
    def timeline(self) -> Timeline:
        """As it was saved."""
        return Timeline(self.book, self.ruleset, read_memory(self.book))

    @property
    def coming_turn(self) -> int:
        return self.memory.turn + 1

    @property
    def records(self) -> dict[str, list[Record]]:
        return {title: sheet.records for title, sheet in self.sheets.items()}

    def snapshot(self) -> Snapshot:
        return snapshots.take(self.ruleset, self.sheets)

    def apply(self, changes: list[Change], left_behind: LeftBehind | None = None) -> None:
        snapshots.apply(self.ruleset, self.sheets, changes, {} if left_behind is None else left_behind)

    def read(self) -> Rosters:
        """The sheets as they stand. A unit that was at full strength is still so, whatever that has become."""
        rosters = self._read(self.records)
        due = [*refills(self.ruleset, self.sheets, rosters.state, self.fulls), *self._yet_to_arrive(rosters.state)]
        if not due:
            return rosters
        copies = {each.record: replace(each.record, cells={**each.record.cells}) for each in due}
        for refill in due:
            copies[refill.record].cells[refill.header] = refill.value
        refilled = {title: [copies.get(each, each) for each in rows] for title, rows in self.records.items()}
        return self._read(refilled)._replace(refills=due)

    def _yet_to_arrive(self, state: State) -> Iterator[Refill]:
        """A unit that is first entered in hyperspace starts hidden. One that has been in a turn does not."""
        for title in self.ruleset.titles(Role.ROSTER):
            undecided = {unit.origin.row: unit for unit in state.tables[title] if _may_be_yet_to_arrive(unit)}
            for record in self.sheets[title].records:
                if unit := undecided.get(record.origin.row):
                    yield Refill(title, record, HIDDEN, "No" if fold(unit.name) in self._veterans else "Yes")

    @cached_property
    def _veterans(self) -> set[str]:
        """The units of the last turn, and of those that are to be played again."""
        undone = range(self.coming_turn, self.memory.rerun_until + 1)
        entries = [*self.timeline.turns[-1:], *(self.timeline.latest[turn] for turn in undone)]
        return {fold(unit.name) for entry in entries for unit in entry.past.report.standings}

    def read_past(self, moment: Snapshot) -> Rosters:
        return self._read(snapshots.as_records(moment))

    def _read(self, records: Records) -> Rosters:
        findings = Findings()
        names = read_names(self.ruleset, records)
        typed = read_state(self.ruleset, records, names, findings)
        read_as_orders(self.ruleset, typed, records, names, findings)
        typed.first_names = self.memory.first_names
        state = typed.copy()
        self.ruleset.prepare(state, findings)
        return Rosters(typed, state, names, findings)

    @cached_property
    def fulls(self) -> Fulls:
        """Each unit's full strength when the workbook was last saved. Format 1 did not record it."""
        if self.memory.format > 1:
            return {unit: {**fulls} for unit, fulls in self.memory.fulls.items()}
        if self.memory.turn:
            return self.fulls_at(self.timeline.left)
        return fulls_in(self.ruleset, self._read(WorkingCopy(self.book).records).state)

    def fulls_at(self, moment: Snapshot) -> Fulls:
        return fulls_in(self.ruleset, self.read_past(moment).state)

    def refill(self, rosters: Rosters) -> None:
        """Writes into the cells the values that `read` took them to have."""
        for refill in rosters.refills:
            self.sheets[refill.table].set(refill.record, refill.header, refill.value)

    def note_fulls(self, state: State) -> None:
        """A unit that is on the sheets, but was left out of that state, keeps what is known of it."""
        rosters = (self.sheets[title].records for title in self.ruleset.titles(Role.ROSTER))
        present = {fold(record.text("Name")) for roster in rosters for record in roster}
        known = {name: fulls for name, fulls in self.fulls.items() if name in present}
        self.fulls = known | fulls_in(self.ruleset, state)


def _may_be_yet_to_arrive(unit: Combatant) -> bool:
    return unit.hidden is None and unit.is_in_hyperspace
