"""Puts the dice of a player's post where Solaris Combat looks for them."""

from gmsheets.core.clause import Clause, required
from gmsheets.core.dialect import TOO_MANY_DICE
from gmsheets.core.speech import Draft, Mention, Part, Roll, faces_of
from gmsheets.core.tables import State
from gmsheets.core.values import either
from gmsheets.rulesets.solaris.read_missiles import is_own_missile_in_flight, names_missile
from gmsheets.rulesets.solaris.read_targets import claim_dice, most_targets
from gmsheets.rulesets.solaris.roll_rows import DAMAGE, MISSILE, MISSILE_DAMAGE
from gmsheets.rulesets.solaris.stats import all_stats
from gmsheets.rulesets.solaris.tables import MISSILES

_WITHOUT_D100 = (DAMAGE, MISSILE_DAMAGE, "Critical", "Repair")  # purposes of a Roll order
_WITH_DAMAGE = ("Attack", "Ram", "Roll")
_LARGEST_DAMAGE_DIE = 10


def side_roll(clause: Clause) -> list[Draft]:
    """'Lance: roll critical 3', or 'Anvil's missile, second roll: 59'."""
    purpose = required(_purpose(clause))
    clause.take(Part.WEAPON)
    clause.take(Part.TERM)
    enemies = clause.take_units(clause.is_hostile)
    if purpose in (MISSILE, MISSILE_DAMAGE, DAMAGE) and _has_several(clause, purpose):
        return _aimed_rolls(clause, purpose, enemies)
    return [clause.order("Roll", with_=purpose)]


def _has_several(clause: Clause, purpose: str) -> bool:
    """Attacks, or missiles, that the dice could be for."""
    return most_targets(clause) > 1 if purpose == DAMAGE else len(_bound_for(clause)) > 1


def _bound_for(clause: Clause) -> list[str]:
    return [missile.target for missile in clause.state.rows(MISSILES) if missile.launcher == clause.unit]


def _aimed_rolls(clause: Clause, purpose: str, enemies: list[Mention]) -> list[Draft]:
    """A row for each target that is named. Without one, the dice are used in the order of the attempts."""
    bound_for = _bound_for(clause)
    if not enemies:
        if purpose == MISSILE and not _has_d100s_for(clause, len(bound_for)):
            clause.ask(f"The missile could be bound for {either(bound_for)}. Type which in Target.")
        return [clause.order("Roll", with_=purpose)]
    drafts = {}
    for enemy in enemies:
        name = clause.choose(enemy, clause.is_hostile, lambda name: purpose == DAMAGE or name in bound_for)
        if purpose != DAMAGE and name not in bound_for:
            clause.ask(f"{clause.unit} has no missile bound for {name}. Which is meant?")
        drafts[clause.order("Roll", name, purpose)] = enemy
    claim_dice(clause, drafts)
    return list(drafts)


def _has_d100s_for(clause: Clause, missiles: int) -> bool:
    faces = faces_of(each.roll for each in clause.find(Part.DICE) if each.roll)
    return len(faces) == missiles and min(faces) > _LARGEST_DAMAGE_DIE


def _purpose(clause: Clause) -> str:
    """Blank if the clause is no side roll."""
    if _is_for_missile(clause):
        return MISSILE_DAMAGE if _is_only_damage(clause) else MISSILE
    if _is_damage_on_a_target(clause):
        return DAMAGE
    if "retreat" in clause.verb and clause.says("rolls? retreat"):
        return "Retreat"
    if not _is_bare_roll(clause) or (clause.verb and not _is_repair(clause)):
        return ""
    return _named_purpose(clause) or _implied_purpose(clause)


def _is_damage_on_a_target(clause: Clause) -> bool:
    """'Anvil: roll damage 4 on Pike', after the attempts."""
    is_by_itself = not clause.verb and not clause.last("Attack") and bool(clause.find(Part.UNIT))
    return _is_only_damage(clause) and is_by_itself and most_targets(clause) > 1


def _is_repair(clause: Clause) -> bool:
    return clause.verb.startswith("repair")


def _implied_purpose(clause: Clause) -> str:
    if _is_repair(clause):
        return "Repair"
    if clause.says("pop(?:ulation)?"):
        return "Population"
    may_follow_d100 = any(each.action != "Roll" or each.with_ not in _WITHOUT_D100 for each in clause.earlier)
    return DAMAGE if _is_only_damage(clause) and not may_follow_d100 else ""


def _named_purpose(clause: Clause) -> str:
    terms = clause.find(Part.TERM, "Critical", "Population", "Repair")
    purpose = terms[0].value if terms else ""
    is_cost_of_ram = purpose == "Critical" and clause.is_sequel  # rams the Tyrant, taking a critical: 88
    return "" if is_cost_of_ram else purpose


def _is_bare_roll(clause: Clause) -> bool:
    """It speaks of dice, and of no enemy."""
    is_about_dice = bool(clause.find(Part.DICE)) or clause.says("roll(?:s|ed|ing)?")
    has_target = any(clause.is_hostile(each.value) and not each.is_kind for each in clause.find(Part.UNIT))
    return is_about_dice and not has_target


def _is_only_damage(clause: Clause) -> bool:
    rolls = [each.roll for each in clause.find(Part.DICE) if each.roll]
    return bool(rolls) and all(roll.is_damage for roll in rolls)


def _is_for_missile(clause: Clause) -> bool:
    is_second_roll = clause.find(Part.TERM, "second roll") and not clause.verb and not clause.says(r"retreat\w*")
    if not names_missile(clause) and not is_second_roll:
        return False
    return is_own_missile_in_flight(clause, is_bare_roll=_is_bare_roll(clause))


def enter_dice(state: State, draft: Draft, rolls: list[Roll]) -> list[Draft]:
    """An order's Roll has its d100 first. A damage die with no d100 before it needs a row of its own."""
    if draft.action == "Roll" and draft.with_ in _WITHOUT_D100:
        draft.roll += faces_of(rolls)
        return []
    attempts, damage = _attempts_and_damage(rolls)
    _doubt_dice(draft, attempts, damage)
    if faces_of(damage) and not attempts and not draft.roll:
        purpose = MISSILE_DAMAGE if draft.action == "Roll" else DAMAGE
        target = draft.target if all_stats(state)[draft.unit].targets > 1 else ""
        return [Draft(draft.unit, "Roll", target, purpose, roll=faces_of(damage))]
    draft.roll += faces_of(attempts) + faces_of(damage)
    return []


def _attempts_and_damage(rolls: list[Roll]) -> tuple[list[Roll], list[Roll]]:
    """In 'rolled 72, rolled 5' the 5 is damage."""
    attempts = [roll for roll in rolls if _may_be_d100(roll)]
    if len(attempts) > 1 and not attempts[1].sides and _is_small(attempts[1]):
        attempts.pop(1)
    damage = [roll for roll in rolls if not any(roll is each for each in attempts)]
    return attempts, damage


def _may_be_d100(roll: Roll) -> bool:
    return roll.sides == 100 or (not roll.sides and not roll.is_damage)


def _is_small(roll: Roll) -> bool:
    return all(face <= _LARGEST_DAMAGE_DIE for face in roll.faces[:1])


def _doubt_dice(draft: Draft, attempts: list[Roll], damage: list[Roll]) -> None:
    if _are_too_many(draft, attempts, damage):
        draft.ask(TOO_MANY_DICE)
    if not all(_could_be_damage(roll, draft) for roll in damage):
        draft.ask("The player rolled a die that this order does not use. What should Roll hold?")
    is_alone = len(attempts) == 1 and not damage
    if is_alone and attempts[0].is_bare and _is_small(attempts[0]):
        draft.ask(f"Is {attempts[0].faces[0]} the player's d100? If not, take it out of Roll.")


def _are_too_many(draft: Draft, attempts: list[Roll], damage: list[Roll]) -> bool:
    attempts_wanted = 0 if draft.roll else 1
    has_pool = any(roll.sides and len(roll.faces) > 1 for roll in attempts)  # 2d100
    return len(attempts) > attempts_wanted or len(damage) > 1 or has_pool


def _could_be_damage(roll: Roll, draft: Draft) -> bool:
    if roll.sides == 20 or any(face > 20 for face in roll.faces):
        return False
    return not roll.sides or draft.action in _WITH_DAMAGE
