"""The few facts that every action needs. They have a hidden sheet of their own, so that a turn reads no history."""

import json
import re
import secrets
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any

from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.tables import FirstNames
from gmsheets.core.values import Value
from gmsheets.history.formats import FORMAT
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, MEMORY
from gmsheets.workbook.packing import pack, unpack
from gmsheets.workbook.port import Book, Edits
from gmsheets.workbook.table_sheet import TableSheet

_SHEETS_REMEMBERED = 1000
_PACKED = (
    "first_unit_names",
    "first_party_names",
    "fulls",
    "posted_dice",
    "posted_attempts",
    "accepted",
    "waiting",
    "early",
)
_SINCE_FORMAT_2 = ("spellings", "sheet_names", "filled_sheets", "roll_call")
_SEED = re.compile("([0-9a-fA-F]{64})?")


def new_seed() -> str:
    return secrets.token_hex(32)


def refuse_newer(version: Value) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise Refusal(
            f"This workbook was saved by a newer gmsheets (format {version}; this one reads {FORMAT}). "
            "Upgrade gmsheets."
        )


@dataclass
class Memory:
    format: int = FORMAT
    game: str = ""
    turn: int = 0
    seed: str = ""
    entries: int = 0  # in the History
    rerun_until: int = 0  # turns up to this one have been resolved before, and undone
    restored: int = 0  # the undone turn whose hand edits are still in the sheets
    dice_names: dict[str, str] = field(default_factory=dict)
    first_unit_names: dict[str, str] = field(default_factory=dict)  # see FirstNames
    first_party_names: dict[str, str] = field(default_factory=dict)
    applied: list[list[Any]] = field(default_factory=list)  # [turn, digest] for each turn sheet
    overview: dict[str, Any] = field(default_factory=dict)  # what gmsheets last wrote there, and so may overwrite
    spellings: dict[str, dict[str, str]] = field(default_factory=dict)  # by table: see TableSheet
    sheet_names: dict[str, str] = field(default_factory=dict)  # by table: see later_sheets.py
    filled_sheets: list[str] = field(default_factory=list)  # those of these tables whose sheets had rows
    fulls: dict[str, dict[str, float]] = field(default_factory=dict)  # each unit's full strength, when last saved
    posted_dice: list[dict[str, Any]] = field(default_factory=list)  # by the coming turn's attempt post
    posted_attempts: dict[str, list[str]] = field(default_factory=dict)  # by turn: see app/posted_attempts.py
    roll_call: str = ""  # how the last turn left the units: see app/roll_call.py
    accepted: list[str] = field(default_factory=list)  # the doubts on which the GM has said to go on
    waiting: list[str] = field(default_factory=list)  # the orders that the last resolve left: see app/pacing.py
    early: list[str] = field(default_factory=list)  # those of them that came before their turn

    @property
    def first_names(self) -> FirstNames:
        return FirstNames(self.first_unit_names, self.first_party_names)

    @property
    def is_replaying(self) -> bool:
        """Whether the coming turn has been resolved before, and undone."""
        return self.rerun_until > self.turn

    def remember_sheet(self, turn: int, digest: str) -> None:
        if not self.has_applied(turn, digest):
            self.applied = [*self.applied, [turn, digest]][-_SHEETS_REMEMBERED:]

    def forget_after(self, turn: int) -> None:
        self.rerun_until = 0
        self.posted_dice = []
        self.posted_attempts = {}
        self.applied = [[its_turn, digest] for its_turn, digest in self.applied if its_turn <= turn]

    def has_missed(self, turn: int, digest: str) -> bool:
        """Whether a turn was resolved without that sheet, as far as is still remembered."""
        if len(self.applied) == _SHEETS_REMEMBERED:
            oldest_turn, _ = self.applied[0]
            if turn <= oldest_turn:
                return False
        return not self.has_applied(turn, digest)

    def last_played_with(self, digest: str) -> int:
        """The latest resolved turn that had that sheet, or 0."""
        return max((turn for turn, its in self.applied if its == digest and turn <= self.turn), default=0)

    def has_applied(self, turn: int, digest: str) -> bool:
        return [turn, digest] in self.applied

    def cells(self) -> dict[str, str | int]:
        """What grows with the number of units is packed, and takes as many rows as it needs."""
        cells: dict[str, str | int] = {}
        for key, value in vars(self).items():
            if key not in _PACKED:
                cells[key] = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
            elif value:
                cells |= {f"{key} {part}": chunk for part, chunk in enumerate(pack(value), 1)}
        return cells


def _table(book: Book) -> TableSheet:
    if not find_sheet(book, MEMORY):
        raise Refusal(
            f"{book.path.name} is not a gmsheets battle, or has lost its hidden sheet '{MEMORY}'. "
            "Start one with 'gmsheets new', or restore a backup."
        )
    return TableSheet(book, MEMORY, COLUMNS[MEMORY], Findings())


def read_memory(book: Book) -> Memory:
    stored = {record.text("Key"): record.cells.get("Value", "") for record in _table(book).records}
    refuse_newer(stored.get("format"))
    altered = Refusal(f"The hidden sheet '{MEMORY}' of {book.path.name} has been altered. Restore a backup.")
    try:
        memory = Memory(**{key: _stored_value(stored, key, blank) for key, blank in vars(Memory()).items()})
    except (KeyError, ValueError):
        raise altered from None
    refuse_newer(memory.format)
    if not memory.game or not _SEED.fullmatch(memory.seed):
        raise altered
    return memory


def _stored_value(stored: dict[str, Value], key: str, blank: Any) -> Any:
    if key in _PACKED:
        parts = takewhile(bool, (stored.get(f"{key} {part}") for part in count(1)))
        chunks = [str(part) for part in parts]
        return unpack(chunks) if chunks else blank
    if key in _SINCE_FORMAT_2 and key not in stored:
        return blank
    text = str(stored[key])
    return json.loads(text) if isinstance(blank, list | dict) else type(blank)(text)


def write_memory(book: Book, memory: Memory, edits: Edits) -> None:
    table = _table(book)
    cells = memory.cells()
    records = {record.text("Key"): record for record in table.records}
    table.remove([record for key, record in records.items() if key.startswith(_PACKED) and key not in cells])
    for key, value in cells.items():
        record = records.get(key) or table.add({"Key": key})
        table.set(record, "Value", None if value == "" else value)
    table.collect(edits, Findings())
