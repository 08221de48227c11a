"""Reads the way out of hyperspace."""

from gmsheets.core.clause import Clause, fit
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.jumpgate.read_units import gates_near, is_in_hyperspace, vessel_of
from gmsheets.rulesets.jumpgate.squares import FACINGS


def exit_(clause: Clause) -> list[Draft]:
    fit(is_in_hyperspace(clause) or clause.says("(?:exit|leave)s? hyperspace"))
    bound_for = vessel_of(clause).destination
    places = [each for each in clause.take(Part.PLACE) if each.link != "not"]
    clause.take(Part.SYSTEM)
    draft = clause.order("Exit", _square(clause, places, bound_for), _facing(clause))
    if clause.is_sequel or not places:
        draft.continues = clause.last("Exit")
    return [draft]


def arrive_at(clause: Clause) -> list[Draft]:
    """A ship in hyperspace 'comes in at M3'."""
    fit(is_in_hyperspace(clause) and (clause.find(Part.PLACE) or clause.last("Exit")))
    return exit_(clause)


def _leaders_exit(clause: Clause) -> Draft | None:
    """The post's latest exit, by any unit."""
    return next((each for each in reversed(clause.earlier) if each.action == "Exit"), None)


def _square(clause: Clause, places: list[Mention], system: str) -> str:
    friends = clause.take_units(clause.is_friend)
    if places:
        return clause.one_of(places)
    model = clause.last("Exit")
    if not model and (friends or clause.says(r"follow\w*|same|behind|through")):
        model = _leaders_exit(clause)
    if model and model.target:
        return model.target
    gates = gates_near(clause, system, None)
    fit(clause.says("gate|jumpgate") and len(gates) == 1, "It does not say on which square.")
    return str(gates[0])


def _facing(clause: Clause) -> str:
    if facings := clause.take(Part.TERM, *FACINGS):
        return facings[-1].value
    model = clause.last("Exit")
    if not model and clause.says("same (?:square and )?(?:facing|heading|way)"):
        model = _leaders_exit(clause)
    return model.with_ if model else ""
