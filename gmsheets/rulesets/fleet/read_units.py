"""What reading a post needs to know of a unit: its abilities, and the kinds of fire of its weapons."""

from gmsheets.core.clause import Clause
from gmsheets.core.grid import Position
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.tables import FORMATION_STRIKE, UNIT_TYPES, UNITS, WEAPONS, Ability, Unit

DIRECT = "Direct fire"
INDIRECT = "Indirect fire"
ATTACKS = (DIRECT, INDIRECT, FORMATION_STRIKE.name)
_MODES = {"DF": DIRECT, "IF": INDIRECT}


def unit_named(state: State, name: str) -> Unit:
    return next(unit for unit in state.rows(UNITS) if unit.name == name)


def hex_of(clause: Clause) -> Position:
    """Where the clause's own unit begins the turn."""
    return unit_named(clause.state, clause.unit).hex


def modes_of(state: State, unit: str) -> dict[str, str]:
    """The action that fires each of its weapons."""
    modes = {weapon.name: weapon.mode for weapon in state.rows(WEAPONS)}
    return {name: _MODES[modes[name]] for _, name in unit_named(state, unit).weapons if modes[name] in _MODES}


def has_ability(clause: Clause, ability: Ability, name: str = "") -> bool:
    """Whether the unit of that name has it, or with no name, the clause's own."""
    unit = unit_named(clause.state, name or clause.unit)
    return ability.name in clause.state.named(UNIT_TYPES)[unit.type].abilities
