"""An owner's weapons, with their numbers, for their turn sheet."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gmsheets.core.kinds import Kind
from gmsheets.core.list_kinds import Counted, ListOf
from gmsheets.core.report import StatusRow, StatusTable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import ALSO_CALLED, Column, Role, State, Table

_WEAPONS = "Weapons"


class Mount(NamedTuple):
    unit: str
    number: int
    weapon: str


def weapon_tables(ruleset: Ruleset, state: State, owner: str, units: list[str]) -> list[StatusTable]:
    """A table for each roster on which those units have weapons."""
    catalogue = next((table for table in ruleset.tables if table.title == _WEAPONS), None)
    if not catalogue:
        return []
    rosters = [table for table in ruleset.tables if table.role is Role.ROSTER]
    armed = {roster.title: list(_mounts(roster, state, units)) for roster in rosters}
    return [_table(title, mounts, catalogue, state, owner) for title, mounts in armed.items() if mounts]


def _table(title: str, mounts: list[Mount], catalogue: Table[Any], state: State, owner: str) -> StatusTable:
    weapons = state.named(catalogue)
    columns = [column for column in catalogue.columns if column.header not in ("Name", ALSO_CALLED)]
    headers = ("Unit", "Number", "Weapon", *(column.header for column in columns))
    rows = tuple(StatusRow(owner, (*mount, *_numbers(weapons[mount.weapon], columns))) for mount in mounts)
    return StatusTable(title, headers, rows)


def _mounts(roster: Table[Any], state: State, units: list[str]) -> Iterator[Mount]:
    """A game lists a unit's weapons either by name alone, or each with its number."""
    fields = [column.field for column in roster.columns if _lists_weapons(column.kind)]
    for name, unit in state.named(roster).items():
        if name not in units:
            continue
        for field in fields:
            for carried in getattr(unit, field) or ():
                yield Mount(name, 1, carried) if isinstance(carried, str) else Mount(name, *carried)


def _lists_weapons(kind: Kind) -> bool:
    if not isinstance(kind, ListOf):
        return False
    item = kind.item.item if isinstance(kind.item, Counted) else kind.item
    return _WEAPONS in item.tables


def _numbers(weapon: Any, columns: list[Column]) -> Iterator[str]:
    cells = (column.cell_of(weapon) for column in columns)
    return ("" if cell is None else str(cell) for cell in cells)
