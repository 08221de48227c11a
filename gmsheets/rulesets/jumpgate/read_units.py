"""Finds the units that a clause speaks of, and where the post has put them so far."""

from gmsheets.core.clause import Clause, Misfit
from gmsheets.core.grid import Position, read_position
from gmsheets.rulesets.jumpgate.squares import squares_of, steps
from gmsheets.rulesets.jumpgate.tables import SYSTEMS, Ship, Status, Unit, all_units

DEPARTURES = ("Gate", "Jump point", "Follow")


def unit_named(clause: Clause, name: str = "") -> Unit | None:
    """With no name, the clause's own unit. A group that this post has split off is where its parent is."""
    name = name or clause.unit
    parent = next((each.unit for each in clause.earlier if each.action == "Split" and each.target == name), name)
    return next((unit for unit in all_units(clause.state) if unit.name == parent), None)


def vessel_of(clause: Clause) -> Ship:
    """The clause's ship or fighter group. A ground force is a misfit."""
    vessel = unit_named(clause)
    if not isinstance(vessel, Ship):
        raise Misfit
    return vessel


def is_group(clause: Clause, name: str = "") -> bool:
    vessel = unit_named(clause, name)
    return isinstance(vessel, Ship) and vessel.is_group


def is_friendly_group(clause: Clause, name: str) -> bool:
    return clause.is_friend(name) and is_group(clause, name)


def is_in_hyperspace(clause: Clause) -> bool:
    return clause.status == Status.HYPERSPACE


def square_of(clause: Clause, name: str = "") -> Position | None:
    """After its orders so far."""
    name = name or clause.unit
    moves = [each for each in clause.earlier if each.unit == name and each.action in ("Move", "Exit") and each.target]
    if moves:
        return read_position(moves[-1].target)
    unit = unit_named(clause, name)
    return unit.square if unit else None


def gates_near(clause: Clause, system: str, square: Position | None) -> list[Position]:
    """The nearest first."""
    blocks = next((each.gates for each in clause.state.rows(SYSTEMS) if each.name == system), ())
    return sorted(squares_of(blocks, clause.state.settings.map_size), key=lambda gate: steps(square or gate, gate))
