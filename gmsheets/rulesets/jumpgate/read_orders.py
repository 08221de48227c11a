"""Reads the words for which the game has no action, and says which orders cannot stand together."""

from gmsheets.core.clause import Clause
from gmsheets.core.speech import Draft, Part
from gmsheets.rulesets.jumpgate.read_units import DEPARTURES


def stay_away(clause: Clause) -> list[Draft]:
    """A unit that is docked or in hyperspace needs no order to stay so."""
    clause.take(Part.UNIT)
    return [clause.hold("Exit")]


def attack(clause: Clause) -> list[Draft]:
    """The game has no weapon rules, so the GM judges it."""
    target = clause.enemy()
    clause.take(Part.NUMBER)
    clause.ask(f"{clause.unit} attacks {target}. Enter any Damage on a row of your own, and then clear this cell.")
    return [clause.no_order()]


def hold_fire(clause: Clause) -> list[Draft]:
    return [clause.no_order()]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in DEPARTURES and other.action in DEPARTURES:
        return True
    return one.action == other.action and one.action not in ("Launch", "Recover", "Split")
