"""The History sheet: entries are only ever added, and the story of the battle is worked out from them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from gmsheets.core.names import UnitName
from gmsheets.core.problems import Refusal
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import Value
from gmsheets.history.formats import FORMAT, complete, up_to_date
from gmsheets.history.memory import Memory, refuse_newer
from gmsheets.history.renaming import Rename, Renaming
from gmsheets.history.snapshots import Change, LeftBehind, Snapshot, hand_edits
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.layout import COLUMNS, HISTORY
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.packing import unpack
from gmsheets.workbook.port import Book

_TURNS_KEPT_UNPACKED = 2
_ALTERED = f"The hidden sheet '{HISTORY}' has been altered, so earlier turns cannot be read. Restore a backup."


class EntryKind(StrEnum):
    TURN = "turn"
    UNDO = "undo"
    RENAME = "rename"


class _Row(NamedTuple):
    """A row of the History sheet. A long entry has several."""

    entry: Any
    turn: Any
    kind: Any
    format: Any
    part: Any
    chunk: Any

    @property
    def is_sound(self) -> bool:
        numbers = (self.turn, self.format, self.part)
        return all(isinstance(number, int) for number in numbers) and self.kind in list(EntryKind)


def entry_rows(memory: Memory, kind: EntryKind, chunks: list[str]) -> list[list[Value]]:
    memory.entries += 1
    return [[memory.entries, memory.turn, str(kind), FORMAT, part, chunk] for part, chunk in enumerate(chunks, 1)]


@dataclass(eq=False)
class Entry:
    """It is unpacked only when it is looked into, and only the last few turns that were looked into stay so."""

    read_turn: "Callable[[Entry], PastTurn]"
    kind: EntryKind
    turn: int
    chunks: list[str]
    format: int
    previous: "Entry | None" = field(default=None, repr=False)  # the turn that this one followed
    renamings: list[Renaming] = field(default_factory=list)  # made since

    @property
    def data(self) -> Any:
        try:
            return up_to_date(self.kind, unpack(self.chunks), self.format)
        except ValueError:
            raise Refusal(_ALTERED) from None

    @property
    def past(self) -> PastTurn:
        return self.read_turn(self)


class _Cast(NamedTuple):
    units: set[str]
    parties: set[str]


class Timeline:
    def __init__(self, book: Book, ruleset: Ruleset, memory: Memory) -> None:
        self.ruleset = ruleset
        self.entries = _read_entries(book, memory, lru_cache(_TURNS_KEPT_UNPACKED)(self._read_turn))
        self.turns: list[Entry] = []  # those that stand, from turn 1
        self.latest: dict[int, Entry] = {}  # for each turn, whether it stands or was undone
        self.left_behind: LeftBehind = {}
        self._restored: Entry | None = None
        for position, entry in enumerate(self.entries):
            if entry.kind is EntryKind.TURN:
                self._play(entry)
            elif entry.kind is EntryKind.UNDO:
                self._undo(entry)
            else:
                renaming = Renaming(ruleset, Rename(**entry.data))
                for earlier in self.entries[:position]:
                    earlier.renamings.append(renaming)
        if len(self.turns) != memory.turn:
            raise Refusal(_ALTERED)

    def _read_turn(self, entry: Entry) -> PastTurn:
        past = PastTurn.from_json(entry.data)
        for snapshot in (past.before, past.after):
            complete(self.ruleset, snapshot, entry.format)
        for renaming in entry.renamings:
            past = renaming.turn(past)
        return past

    def _play(self, entry: Entry) -> None:
        entry.previous = self.turns[-1] if self.turns else None
        self.turns.append(entry)
        self.latest[entry.turn] = entry
        self._restored = None

    def _undo(self, entry: Entry) -> None:
        self.left_behind |= entry.data["left_behind"]
        self._restored = self.turns[entry.turn]
        del self.turns[entry.turn :]

    @property
    def units(self) -> set[str]:
        """Every unit of every turn, undone ones too."""
        return self._cast.units

    @property
    def parties(self) -> set[str]:
        return self._cast.parties

    @cached_property
    def _cast(self) -> _Cast:
        """A group that was formed and merged in one turn has only events."""
        names = set[str]()
        parties = set[str]()
        for entry in self.latest.values():
            report = entry.past.report
            names.update(unit.name for unit in report.standings)
            names.update(name for event in report.events for name in (event.unit, event.target))
            parties.update(name for unit in report.standings for name in (unit.side, unit.owner))
        return _Cast({name for name in names if name and isinstance(name, UnitName)}, parties)

    def past(self, turn: int) -> PastTurn:
        """A turn that stands."""
        return self.turns[turn - 1].past

    @property
    def left(self) -> Snapshot:
        """The tables as the last turn or undo left them."""
        return self._restored.past.before if self._restored else self.turns[-1].past.after

    def hand_edits(self, entry: Entry) -> list[Change]:
        """What the GM changed between the turn before and this one."""
        return hand_edits(self.ruleset, entry.previous.past.after, entry.past.before) if entry.previous else []


def _read_entries(book: Book, memory: Memory, read_turn: Callable[[Entry], PastTurn]) -> list[Entry]:
    rows_of: dict[Value, list[_Row]] = defaultdict(list)
    for row in map(_Row._make, Ledger(book, HISTORY, COLUMNS[HISTORY]).rows()):
        refuse_newer(row.format)
        rows_of[row.entry].append(row)
    return [_entry(rows_of[number], read_turn) for number in range(1, memory.entries + 1)]


def _entry(rows: list[_Row], read_turn: Callable[[Entry], PastTurn]) -> Entry:
    if not rows or not all(row.is_sound for row in rows):
        raise Refusal(_ALTERED)
    chunks = [str(row.chunk) for row in sorted(rows, key=lambda row: row.part)]
    first = rows[0]
    return Entry(read_turn, EntryKind(first.kind), first.turn, chunks, first.format)
