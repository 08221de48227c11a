"""What reading a post needs to know of a unit: its abilities, and the kinds of fire of its weapons.

A post may tell what an enemy out of sight does. Such a unit has no row, and nothing is known of it but its name.
"""

from gmsheets.core.clause import Clause, required
from gmsheets.core.grid import Position
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.tables import FORMATION_STRIKE, UNIT_TYPES, UNITS, WEAPONS, Ability, Unit

DIRECT = "Direct fire"
INDIRECT = "Indirect fire"
ATTACKS = (DIRECT, INDIRECT, FORMATION_STRIKE.name)
_MODES = {"DF": DIRECT, "IF": INDIRECT}


def unit_in_sight(state: State, name: str) -> Unit | None:
    return next((unit for unit in state.rows(UNITS) if unit.name == name), None)


def hex_of(clause: Clause) -> Position:
    """Where the clause's own unit begins the turn. No order that depends on it fits a unit out of sight."""
    return required(unit_in_sight(clause.state, clause.unit), f"{clause.unit} is out of sight.").hex


def begins_in(clause: Clause, hex: str) -> bool:
    """Whether the clause's own unit is known to begin the turn there."""
    unit = unit_in_sight(clause.state, clause.unit)
    return unit is not None and str(unit.hex) == hex


def weapons_of(state: State, name: str) -> list[tuple[int, str]]:
    unit = unit_in_sight(state, name)
    return list(unit.weapons) if unit else []


def modes_of(state: State, unit: str) -> dict[str, str]:
    """The action that fires each of its weapons."""
    modes = {weapon.name: weapon.mode for weapon in state.rows(WEAPONS)}
    return {name: _MODES[modes[name]] for _, name in weapons_of(state, unit) if modes[name] in _MODES}


def has_ability(clause: Clause, ability: Ability, name: str = "") -> bool:
    """Whether the unit of that name is known to have it, or with no name, the clause's own."""
    unit = unit_in_sight(clause.state, name or clause.unit)
    return unit is not None and ability.name in clause.state.named(UNIT_TYPES)[unit.type].abilities
