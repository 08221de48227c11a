"""An owner's weapons, with their numbers, for their turn sheet."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
    weapons = state.named(catalogue)
    columns = [column for column in catalogue.columns if column.header not in ("Name", ALSO_CALLED)]
    headers = ("Unit", "Number", "Weapon", *(column.header for column in columns))
    tables = []
    for roster in (table for table in ruleset.tables if table.role is Role.ROSTER):
        mounts = _mounts(roster, state, units)
        if rows := tuple(StatusRow(owner, (*each, *_numbers(weapons[each.weapon], columns))) for each in mounts):
            tables.append(StatusTable(roster.title, headers, rows))
    return tables


def _mounts(roster: Table[Any], state: State, units: list[str]) -> Iterator[Mount]:
    """A game lists a unit's weapons either by name alone, or each with its number."""
    fields = [column.field for column in roster.columns if _WEAPONS in column.kind.tables]
    for name, unit in state.named(roster).items():
        if name not in units:
            continue
        for field in fields:
            for carried in getattr(unit, field) or ():
                yield Mount(name, 1, carried) if isinstance(carried, str) else Mount(name, *carried)


def _numbers(weapon: Any, columns: list[Column]) -> Iterator[str]:
    cells = (column.cell_of(weapon) for column in columns)
    return ("" if cell is None else str(cell) for cell in cells)
