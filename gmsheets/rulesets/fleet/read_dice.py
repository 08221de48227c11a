"""Puts the dice of a player's post where Fleet Action looks for them."""

from gmsheets.core.clause import Clause, fit, narrowed
from gmsheets.core.dialect import TOO_MANY_DICE
from gmsheets.core.speech import Draft, Part, Roll, faces_of
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.read_units import ATTACKS, DIRECT, INDIRECT, modes_of, weapons_of
from gmsheets.rulesets.fleet.tables import D10, FORMATION_STRIKE

_PURPOSES = ("Initiative", "Disruption", "Morale")


def side_roll(clause: Clause) -> list[Draft]:
    """'Aquila: initiative 7'. In 'Initiative: Aquila 7, Corvus 3' the purpose runs on."""
    fit(not clause.verb and not any(clause.is_hostile(each.value) for each in clause.find(Part.UNIT)))
    if purposes := clause.take(Part.TERM, *_PURPOSES):
        return [clause.order("Roll", with_=purposes[0].value)]
    fit(clause.find(Part.DICE) and not clause.last(*ATTACKS))
    fit(clause.earlier and clause.earlier[-1].action == "Roll")
    return [clause.order("Roll", with_=clause.earlier[-1].with_)]


def enter_dice(state: State, draft: Draft, rolls: list[Roll]) -> list[Draft]:
    pools = _pools(state, draft)
    rolls = narrowed(rolls, lambda roll: not _is_lone_number(roll) or not any(map(_is_surely_dice, rolls)))
    are_one_by_one = all(roll.sides and len(roll.faces) == 1 for roll in rolls)
    has_too_many = len(rolls) > pools and not are_one_by_one
    if draft.roll or (has_too_many and draft.action != FORMATION_STRIKE.name):
        draft.ask(TOO_MANY_DICE)
    if not all(map(_could_be_d10s, rolls)):
        draft.ask("These are not all d10s. What should Roll hold?")
    if pools > 1 and len(rolls) == 1 and rolls[0].is_sorted:
        draft.ask("The bot sorted these dice, so they cannot be shared fairly among the weapons. How should they be?")
    _doubt_number_of_dice(draft, rolls)
    draft.roll += faces_of(rolls)
    return []


def _is_lone_number(roll: Roll) -> bool:
    return roll.is_bare and len(roll.faces) == 1


def _is_surely_dice(roll: Roll) -> bool:
    """Beside a pool, a lone number is part of the player's sums."""
    return len(roll.faces) > 2


def _doubt_number_of_dice(draft: Draft, rolls: list[Roll]) -> None:
    dice = len(faces_of(rolls))
    if dice == 1 and draft.action in (DIRECT, INDIRECT) and not rolls[0].sides:
        draft.ask("One die is given, but an attack rolls a pool. What should Roll hold?")
    if dice > 1 and draft.action == "Roll":
        draft.ask(f"{draft.with_} takes one die. Which is it?")


def _pools(state: State, draft: Draft) -> int:
    """One for each weapon that the order fires, and at least one."""
    if state.settings.attacks != "Per weapon":
        return 1
    modes = modes_of(state, draft.unit)
    weapons = weapons_of(state, draft.unit)
    return sum(count for count, name in weapons if modes.get(name) == draft.action) or 1


def _could_be_d10s(roll: Roll) -> bool:
    return roll.sides in (0, D10) and not roll.is_damage and all(face <= D10 for face in roll.faces)
