"""Puts the dice of a player's post where Solaris Combat looks for them."""

from gmsheets.core.clause import Clause, fit
from gmsheets.core.speech import Draft, Part, Roll
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris.read_orders import names_missile
from gmsheets.rulesets.solaris.tables import MISSILES, SHIPS

_IN_FLIGHT = (
    r"second|2nd|again|last (?:turn|round)|flight|follow[- ]?up|continues?|still|earlier|tracking|already|its way|(?:turn|round) \d"
)
_SMALL_DICE = ("Damage", "Missile damage", "Critical", "Repair")


def side_roll(clause: Clause) -> list[Draft]:
    """'Lance: roll critical 3', or 'Anvil's missile, second roll: 59'."""
    purpose = _purpose(clause)
    fit(purpose)
    clause.take(Part.WEAPON)
    clause.take(Part.TERM)
    clause.take_units(clause.is_hostile)
    return [clause.order("Roll", with_=purpose)]


def _purpose(clause: Clause) -> str:
    rolls = [each.roll for each in clause.find(Part.DICE) if each.roll]
    is_about_dice = bool(clause.find(Part.DICE)) or clause.says("roll(?:s|ed|ing)?")
    is_only_damage = bool(rolls) and all(roll.is_damage for roll in rolls)
    has_target = any(clause.is_hostile(each.value) and not each.is_kind for each in clause.find(Part.UNIT))
    is_second = bool(clause.find(Part.TERM, "second roll")) and not clause.verb and not clause.says("retreat\\w*")
    if (names_missile(clause) or is_second) and _is_of_missile_in_flight(clause, is_about_dice and not has_target):
        return "Missile damage" if is_only_damage else "Missile"
    if "retreat" in clause.verb and clause.says("rolls? retreat"):
        return "Retreat"
    if not is_about_dice or (clause.verb and not clause.verb.startswith("repair")) or has_target:
        return ""
    terms = clause.find(Part.TERM, "Critical", "Population", "Repair")
    if terms and not (terms[0].value == "Critical" and clause.is_sequel):
        return terms[0].value
    if clause.verb or clause.says("pop(?:ulation)?"):
        return "Repair" if clause.verb else "Population"
    return "Damage" if is_only_damage and not clause.earlier else ""


def _is_of_missile_in_flight(clause: Clause, is_bare_roll: bool) -> bool:
    has_one = any(missile.launcher == clause.unit for missile in clause.state.rows(MISSILES))
    is_launch = clause.verb.startswith(("fire", "firing", "launch", "attack", "intercept", "shoot"))
    is_launch = is_launch and not clause.says("(?:fired|launched) (?:at .{1,30} )?(?:last|in|on) (?:turn|round)")
    is_named_so = clause.says("rolls? missile") or (has_one and is_bare_roll and not clause.last("Attack"))
    return not is_launch and (is_named_so or (has_one and clause.says(_IN_FLIGHT)))


def enter_dice(state: State, draft: Draft, rolls: list[Roll]) -> list[Draft]:
    """An order's Roll has its d100 first. A damage die with no d100 before it needs a row of its own."""
    if draft.with_ in _SMALL_DICE and draft.action == "Roll":
        draft.roll += tuple(face for roll in rolls for face in roll.faces)
        return []
    is_open = not draft.roll
    attempts = [roll for roll in rolls if roll.sides == 100 or (not roll.sides and not roll.is_damage)]
    if len(attempts) > 1 and not attempts[1].sides and attempts[1].faces[:1] <= (10,):
        attempts.pop(1)
    damage = [roll for roll in rolls if not any(roll is each for each in attempts)]
    if len(attempts) > is_open or len(damage) > 1 or any(roll.sides and len(roll.faces) > 1 for roll in attempts):
        draft.ask("There are more dice here than the order takes. Which count? Leave only those in Roll.")
    if any(
        max(roll.faces, default=0) > 20
        or roll.sides == 20
        or (roll.sides and draft.action not in ("Attack", "Ram", "Roll"))
        for roll in damage
    ):
        draft.ask("The player rolled a die that this order does not use. What should Roll hold?")
    if attempts and attempts[0].is_bare and attempts[0].faces[0] <= 10 and len(rolls) == 1:
        draft.ask(f"Is {attempts[0].faces[0]} the player's d100? If not, take it out of Roll.")
    faces = tuple(face for roll in damage for face in roll.faces)
    if attempts or not is_open or not faces:
        draft.roll += (*(face for roll in attempts for face in roll.faces), *faces)
        return []
    return [Draft(draft.unit, "Roll", with_="Missile damage" if draft.action == "Roll" else "Damage", roll=faces)]
