"""Reads the attacks of Fleet Action."""

from itertools import pairwise

from gmsheets.core.clause import TARGET_LINKS, Clause, Reader, fit
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.fleet.read_ranges import FAR_AWAY
from gmsheets.rulesets.fleet.read_units import ATTACKS, DIRECT, has_ability, hex_of, modes_of
from gmsheets.rulesets.fleet.tables import FORMATION_STRIKE, UNITS, Ability

ANY_MODE = "any mode"  # marks an attack that may be direct or indirect, until the post is reviewed


def fire(stated: str) -> Reader:
    """With no mode `stated`, the weapon tells it; or failing that, the review does."""
    return lambda clause: [_attack(clause, stated)]


def guns_go(clause: Clause) -> list[Draft]:
    """'Her missiles go to the Wolf.'"""
    fit(clause.find(Part.WEAPON) and not clause.places())
    return [_attack(clause, "")]


def _attack(clause: Clause, stated: str) -> Draft:
    target = _target(clause)
    mode = _mode(clause, stated)
    _take_counts_of_weapons(clause)
    _doubt_where_from(clause)
    if clause.says(r"(?:her|its|their) (?:special|ability)(?! ?[,:(-]| ability)|double dice|fires? double"):
        clause.ask(f"Does {clause.unit} use an ability too? If so, see that it has a row.")
    if not mode and (standing := _attack_that_stands(clause)):
        return clause.order(standing.action, target)
    earlier = _first_half(clause, target, mode)
    if earlier and ANY_MODE not in earlier.marks:
        mode = earlier.action
    draft = Draft(clause.unit, mode or DIRECT, target, continues=earlier)
    if not mode:
        draft.marks.add(ANY_MODE)
    return draft


def _doubt_where_from(clause: Clause) -> None:
    """'Fires from C5' may be meant to move it there."""
    hexes = [each.value for each in clause.find(Part.PLACE) if each.link == "from" and not each.about]
    if hexes and hexes[0] != str(hex_of(clause)) and not clause.last("Move"):
        clause.ask(f"{clause.unit} is on {hex_of(clause)}. If it is to move to {hexes[0]} first, add a row for that.")


def _attack_that_stands(clause: Clause) -> Draft | None:
    """For a correction that ends 'still firing'."""
    corrected = None if clause.find(Part.UNIT) else clause.corrected()
    return corrected if corrected and corrected.action in ATTACKS and ANY_MODE not in corrected.marks else None


def _target(clause: Clause) -> str:
    """Its hex may tell which is meant: 'the cruiser in E7'."""

    def mentions_of_hex(name: str) -> list[Mention]:
        hexes = [str(unit.hex) for unit in clause.state.rows(UNITS) if unit.name == name]  # none, if it is out of sight
        places = [each for each in clause.find(Part.PLACE) if each.value in hexes]
        return [each for each in places if each.link in ("at", "in")]

    if understood := _enemy_approached(clause) or _enemy_just_aimed_at(clause):
        return understood
    target = clause.enemy(lambda name: bool(mentions_of_hex(name)))
    clause.taken.update(mentions_of_hex(target))
    return target


def _enemy_approached(clause: Clause) -> str:
    """For 'charges the Wolf and fires lasers'. Blank if the attack says anything of a target."""
    move = clause.last_in_line("Move")
    if not move or move.target not in clause.units or not clause.verb:
        return ""
    names_only_guns = all(each.part in (Part.WEAPON, Part.TERM, Part.DICE) for each in clause.details)
    is_closing = clause.is_hostile(move.target) and move.count != FAR_AWAY
    return move.target if names_only_guns and is_closing and clause.joint in ("and", "then") else ""


def _enemy_just_aimed_at(clause: Clause) -> str:
    """For the last word of 'fires at the Wolf, direct'."""
    attack = clause.last_in_line(*ATTACKS)
    tells_mode = "direct" in clause.verb or clause.verb in ("df", "if")
    return attack.target if attack and ANY_MODE in attack.marks and tells_mode and not clause.find(Part.UNIT) else ""


def _first_half(clause: Clause, target: str, mode: str) -> Draft | None:
    """The attack that this one only tells more of: 'targets Wolf, and fires missiles at it'."""
    earlier = clause.last_in_line(*ATTACKS)
    if not earlier or earlier.target != target:
        return None
    return earlier if not mode or ANY_MODE in earlier.marks else None


def _mode(clause: Clause, stated: str) -> str:
    """Blank if neither the verb nor the weapons tell it."""
    weapons = [each for each in clause.take(Part.WEAPON) if each.link != "except"]
    modes = _modes_of_named(clause, weapons)
    if stated:
        if modes and stated not in modes:
            clause.ask(f"That weapon is not for {stated.lower()}. Which kind of fire is meant?")
        return stated
    if not weapons:
        modes = _modes_of_the_rest(clause)
    elif not modes:
        clause.doubt_weapon(weapons[0])
    clause.doubt_strange_weapon()
    return modes.pop() if len(modes) == 1 else ""


def _modes_of_named(clause: Clause, weapons: list[Mention]) -> set[str]:
    carried = modes_of(clause.state, clause.unit)
    return {carried[name] for each in weapons for name in each.values if name in carried}


def _modes_of_the_rest(clause: Clause) -> set[str]:
    """For 'everything except the missiles'. Empty if no weapon is left out."""
    excepted = {name for each in clause.find(Part.WEAPON) if each.link == "except" for name in each.values}
    if not excepted:
        return set()
    return {mode for name, mode in modes_of(clause.state, clause.unit).items() if name not in excepted}


def _take_counts_of_weapons(clause: Clause) -> None:
    """The 2 of '2 laser batteries' changes nothing, since every weapon of a mode fires."""
    for detail, following in pairwise(clause.details):
        if detail.part is Part.NUMBER and following.part in (Part.WEAPON, Part.TERM):
            clause.taken.add(detail)


def doubling(ability: Ability, mode: str) -> Reader:
    """'Alpha strike on Red Maw' orders the fire too."""

    def read(clause: Clause) -> list[Draft]:
        fit(has_ability(clause, ability) or not clause.is_for_group)
        drafts = [clause.order(ability.name)]
        if clause.take_units(clause.is_hostile, TARGET_LINKS):
            drafts.append(_attack(clause, mode))
        return drafts

    return read


def formation_strike(clause: Clause) -> list[Draft]:
    clause.take(Part.WEAPON)
    return [clause.order(FORMATION_STRIKE.name, clause.enemy())]
