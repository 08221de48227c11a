"""Finds the ships and squadrons that a clause speaks of."""

from gmsheets.core.clause import Clause
from gmsheets.rulesets.naval.tables import SHIPS, SQUADRONS, Ship, Squadron


def ship_of(clause: Clause, name: str = "") -> Ship | None:
    """The ship of that name, or with no name, the clause's own unit if it is a ship."""
    return next((each for each in clause.state.rows(SHIPS) if each.name == (name or clause.unit)), None)


def squadron_of(clause: Clause, name: str = "") -> Squadron | None:
    return next((each for each in clause.state.rows(SQUADRONS) if each.name == (name or clause.unit)), None)
