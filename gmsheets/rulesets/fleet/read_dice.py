"""Puts the dice of a player's post where Fleet Action looks for them."""

from gmsheets.core.clause import Clause, fit
from gmsheets.core.speech import Draft, Part, Roll
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.read_orders import ATTACKS, modes_of, unit_named
from gmsheets.rulesets.fleet.tables import D10

_PURPOSES = ("Initiative", "Disruption", "Morale")


def side_roll(clause: Clause) -> list[Draft]:
    """'Aquila: initiative 7'. In 'Initiative: Aquila 7, Corvus 3' the purpose runs on."""
    fit(not clause.verb and not any(clause.is_hostile(each.value) for each in clause.find(Part.UNIT)))
    purposes = [each.value for each in clause.take(Part.TERM, *_PURPOSES)]
    has_dice = clause.find(Part.DICE)
    if not purposes and has_dice and clause.earlier and not clause.last(*ATTACKS):
        purposes = [each.with_ for each in clause.earlier[-1:] if each.action == "Roll"]
    fit(purposes)
    return [clause.order("Roll", with_=purposes[0])]


def enter_dice(state: State, draft: Draft, rolls: list[Roll]) -> list[Draft]:
    unit = unit_named(state, draft.unit)
    modes = modes_of(state, unit)
    weapons = sum(count for count, name in unit.weapons if modes.get(name) == draft.action)
    pools = weapons if weapons and state.settings.attacks == "Per weapon" else 1
    faces = tuple(face for roll in rolls for face in roll.faces)
    if draft.roll or (len(rolls) > pools and draft.action != "Formation strike"):
        draft.ask("There are more dice here than the order takes. Which count? Leave only those in Roll.")
    if any(roll.sides not in (0, D10) or roll.is_damage for roll in rolls) or any(face > D10 for face in faces):
        draft.ask("These are not all d10s. What should Roll hold?")
    if pools > 1 and len(rolls) == 1 and rolls[0].is_sorted:
        draft.ask("The bot sorted these dice, so they cannot be shared fairly among the weapons. How should they be?")
    if len(faces) == 1 and draft.action in ATTACKS[:2] and not rolls[0].sides:
        draft.ask("One die is given, but an attack rolls a pool. What should Roll hold?")
    if len(faces) > 1 and draft.action == "Roll":
        draft.ask(f"{draft.with_} takes one die. Which is it?")
    draft.roll += faces
    return []
