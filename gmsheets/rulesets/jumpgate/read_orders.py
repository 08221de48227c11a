"""Reads the words for which the game has no action, and says which orders cannot stand together."""

from gmsheets.core.clause import Clause
from gmsheets.core.speech import Draft, Part
from gmsheets.rulesets.jumpgate.read_units import DEPARTURES


def stay_away(clause: Clause) -> list[Draft]:
    """A unit that is docked or in hyperspace needs no order to stay so."""
    clause.take(Part.UNIT)
    return [clause.hold("Exit")]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in DEPARTURES and other.action in DEPARTURES:
        return True
    return one.action == other.action and one.action not in ("Launch", "Recover", "Split", "Attack")


def spoils(one: Draft, other: Draft) -> bool:
    """A unit may attack twice, but an edit replaces its attack, and so does an exception to 'all ships'."""
    return one.action == other.action == "Attack"
