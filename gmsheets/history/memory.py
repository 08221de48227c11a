"""The few facts that every action needs. They have a hidden sheet of their own, so that a turn reads no history."""

import json
import secrets
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any

from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.tables import FirstNames
from gmsheets.core.values import Value
from gmsheets.history.formats import FORMAT
from gmsheets.rulesets import GAMES
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import COLUMNS, MEMORY
from gmsheets.workbook.packing import pack, unpack
from gmsheets.workbook.port import Book, Edits
from gmsheets.workbook.table_sheet import TableSheet

_SHEETS_REMEMBERED = 1000
_PACKED = ("first_unit_names", "first_party_names", "fulls", "posted_dice", "accepted", "waiting", "early")
_SINCE_FORMAT_2 = ("spellings", *_PACKED)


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
    fulls: dict[str, dict[str, float]] = field(default_factory=dict)  # each unit's full strength, when last saved
    posted_dice: list[dict[str, Any]] = field(default_factory=list)  # by the coming turn's attempt post
    accepted: list[str] = field(default_factory=list)  # the doubts on which the GM has said to go on
    waiting: list[str] = field(default_factory=list)  # the orders that the last resolve left: see app/pacing.py
    early: list[str] = field(default_factory=list)  # those of them that came before their turn

    @property
    def first_names(self) -> FirstNames:
        return FirstNames(self.first_unit_names, self.first_party_names)

    def remember_sheet(self, turn: int, digest: str) -> None:
        if [turn, digest] not in self.applied:
            self.applied = [*self.applied, [turn, digest]][-_SHEETS_REMEMBERED:]

    def forget_after(self, turn: int) -> None:
        self.rerun_until = 0
        self.posted_dice = []
        self.applied = [each for each in self.applied if each[0] <= turn]

    def has_missed(self, turn: int, digest: str) -> bool:
        """Whether a turn was resolved without that sheet, as far as is still remembered."""
        forgotten = len(self.applied) == _SHEETS_REMEMBERED and turn <= self.applied[0][0]
        return not forgotten and [turn, digest] not in self.applied

    def cells(self) -> dict[str, str | int]:
        """What grows with the number of units is packed, and takes as many rows as it needs."""
        cells: dict[str, str | int] = {}
        for key, value in vars(self).items():
            if key in _PACKED:
                cells |= {f"{key} {part}": chunk for part, chunk in enumerate(pack(value) if value else (), 1)}
            else:
                cells[key] = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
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
    memory = Memory()
    try:
        for key, default in list(vars(memory).items()):
            if key in _PACKED and f"{key} 1" in stored:
                parts = takewhile(bool, (stored.get(f"{key} {part}") for part in count(1)))
                setattr(memory, key, unpack(list(map(str, parts))))
            elif key in stored or key not in _SINCE_FORMAT_2:
                value = str(stored[key])
                setattr(memory, key, json.loads(value) if isinstance(default, list | dict) else type(default)(value))
        refuse_newer(memory.format)
        if memory.game not in GAMES or len(bytes.fromhex(memory.seed)) not in (0, 32):
            raise ValueError
    except (KeyError, ValueError):
        raise Refusal(f"The hidden sheet '{MEMORY}' of {book.path.name} has been altered. Restore a backup.") from None
    return memory


def write_memory(book: Book, memory: Memory, edits: Edits) -> None:
    table, cells = _table(book), memory.cells()
    records = {record.text("Key"): record for record in table.records}
    table.remove([record for key, record in records.items() if key.startswith(_PACKED) and key not in cells])
    for key, value in cells.items():
        table.set(records.get(key) or table.add({"Key": key}), "Value", None if value == "" else value)
    table.collect(edits, Findings())
