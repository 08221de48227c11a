"""The History sheet: entries are only ever added, and the story of the battle is worked out from them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gmsheets.core.problems import Refusal
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import Value
from gmsheets.history.formats import FORMAT, up_to_date
from gmsheets.history.memory import Memory, refuse_newer
from gmsheets.history.renaming import Rename, Renaming
from gmsheets.history.snapshots import Change, LeftBehind, Snapshot, hand_edits
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.layout import COLUMNS, HISTORY
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.packing import pack, unpack
from gmsheets.workbook.port import Book

_ALTERED = f"The hidden sheet '{HISTORY}' has been altered, so earlier turns cannot be read. Restore a backup."


def entry_rows(memory: Memory, kind: str, data: dict[str, Any]) -> list[list[Value]]:
    memory.entries += 1
    return [[memory.entries, memory.turn, kind, FORMAT, part, chunk] for part, chunk in enumerate(pack(data), 1)]


@dataclass
class Entry:
    """It is unpacked only when it is looked into."""

    kind: str
    turn: int
    chunks: list[str]
    format: int
    previous: "Entry | None" = None  # the turn that this one followed
    renamings: list[Renaming] = field(default_factory=list)  # made since

    @cached_property
    def data(self) -> Any:
        try:
            return up_to_date(self.kind, unpack(self.chunks), self.format)
        except ValueError:
            raise Refusal(_ALTERED) from None

    @cached_property
    def past(self) -> PastTurn:
        past = PastTurn.from_json(self.data)
        for renaming in self.renamings:
            past = renaming.turn(past)
        return past


class Timeline:
    def __init__(self, book: Book, ruleset: Ruleset, memory: Memory) -> None:
        self.ruleset = ruleset
        self.entries = _read_entries(book, memory)
        self.turns: list[Entry] = []  # those that stand, from turn 1
        self.latest: dict[int, Entry] = {}  # for each turn, whether it stands or was undone
        self.left_behind: LeftBehind = {}
        self._restored: Entry | None = None
        for position, entry in enumerate(self.entries):
            if entry.kind == "turn":
                entry.previous = self.turns[-1] if self.turns else None
                self.turns.append(entry)
                self.latest[entry.turn], self._restored = entry, None
            elif entry.kind == "undo":
                self.left_behind |= entry.data["left_behind"]
                self._restored, self.turns = self.turns[entry.turn], self.turns[: entry.turn]
            else:
                renaming = Renaming(ruleset, Rename(**entry.data))
                for earlier in self.entries[:position]:
                    earlier.renamings.append(renaming)
        if len(self.turns) != memory.turn:
            raise Refusal(_ALTERED)

    @property
    def left(self) -> Snapshot:
        """The tables as the last turn or undo left them."""
        return self._restored.past.before if self._restored else self.turns[-1].past.after

    def hand_edits(self, entry: Entry) -> list[Change]:
        """What the GM changed between the turn before and this one."""
        return hand_edits(self.ruleset, entry.previous.past.after, entry.past.before) if entry.previous else []


def _read_entries(book: Book, memory: Memory) -> list[Entry]:
    parts: dict[Value, list[list[Any]]] = defaultdict(list)
    for row in Ledger(book, HISTORY, COLUMNS[HISTORY]).rows():
        refuse_newer(row[3])
        parts[row[0]].append(row)
    entries = []
    for number in range(1, memory.entries + 1):
        rows = parts[number]
        if not rows or not all(isinstance(row[at], int) for row in rows for at in (1, 3, 4)):
            raise Refusal(_ALTERED)
        chunks = [str(row[5]) for row in sorted(rows, key=lambda row: row[4])]
        _, turn, kind, version, _, _ = rows[0]
        entries.append(Entry(kind, turn, chunks, version))
    return entries
