"""Reads the orders of Solaris Combat from a player's post."""

from dataclasses import replace

from gmsheets.core.clause import Clause, fit
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either
from gmsheets.rulesets.solaris.tables import MISSILES, SHIP_TYPES, SHIPS, WEAPONS, ShipType


def _type_of(clause: Clause, name: str) -> ShipType:
    kind = next(ship.type for ship in clause.state.rows(SHIPS) if ship.name == name)
    return next(each for each in clause.state.rows(SHIP_TYPES) if each.name == kind)


def attack(clause: Clause) -> list[Draft]:
    aimed = clause.last("Attack")
    names_only_weapon = (
        aimed and not aimed.with_ and clause.find(Part.WEAPON) and not clause.take_units(clause.is_hostile)
    )
    target = aimed.target if aimed and names_only_weapon else clause.enemy()
    carried = _type_of(clause, clause.unit).weapons
    weapons = list(dict.fromkeys(clause.weapon(each, carried) for each in _weapons(clause)))
    clause.doubt_strange_weapon()
    if len(weapons) > 1:
        clause.ask(f"An attack is with one weapon. Is it {either(weapons)}?")
    clause.taken.update(each for each in clause.find(Part.NUMBER, "1"))
    draft = clause.order("Attack", target, weapons[0] if weapons else "")
    if (
        aimed
        and (clause.is_sequel or names_only_weapon)
        and aimed.target == target
        and not (aimed.with_ and draft.with_)
    ):
        draft.with_, draft.continues = draft.with_ or aimed.with_, aimed
    return [draft]


def _weapons(clause: Clause) -> list[Mention]:
    stated = [each for each in clause.take(Part.WEAPON) if each.link != "except"]
    return [each for each in stated if not each.is_aside] or stated[:1]


def names_missile(clause: Clause) -> bool:
    missiles = {weapon.name for weapon in clause.state.rows(WEAPONS) if weapon.is_missile}
    return any(missiles.issuperset(each.values) for each in clause.find(Part.WEAPON))


def intercept(clause: Clause) -> list[Draft]:
    """The missile may be named by its launcher, or by its target, or be the only one."""
    ships = [each for each in clause.find(Part.UNIT) if not each.is_kind and each.link != "from"]
    names_ship = any(clause.is_hostile(each.value) for each in ships)
    clause.take(Part.NUMBER, "1")
    fit(names_missile(clause) or "down" not in clause.verb or not names_ship)
    fit(not clause.is_for_group or _type_of(clause, clause.unit).can_intercept)
    flying = [each for each in clause.state.rows(MISSILES) if clause.is_hostile(each.launcher)]
    launchers = clause.take_units(clause.is_hostile)
    targets = clause.take_units(lambda name: not clause.is_hostile(name))
    clause.take(Part.WEAPON)
    if any(not each.is_kind for each in launchers):
        return [clause.order("Intercept", clause.one_of(launchers, {each.launcher for each in flying}.__contains__))]
    aimed = [each for each in flying if any(each.target in target.values for target in targets)]
    names = list(dict.fromkeys(each.launcher for each in aimed or flying))
    fit(names, "No hostile missile is in flight.")
    if len(names) > 1:
        clause.ask(f"The missile could be that of {either(names)}. Which is meant?")
    return [clause.order("Intercept", names[0])]


def attack_missile(clause: Clause) -> list[Draft]:
    """'Fires at the incoming missile' is no attack with missiles."""
    units, weapons = clause.find(Part.UNIT), clause.find(Part.WEAPON)
    is_theirs = any(each.is_possessive or each.link == "from" for each in units if clause.is_hostile(each.value))
    is_aimed_at = any(
        each.link in ("at", "after") or (each.article in ("that", "the") and not units) for each in weapons
    )
    is_theirs = is_theirs or clause.says("missiles? (?:that|which|heading|coming|aimed|fired|launched|bound)")
    is_the_one = not weapons and clause.says("the (?:other )?one (?:from|(?:\\S+ ){1,4}(?:launched|fired|sent))")
    clause.take(Part.NUMBER, "1")
    fit(is_the_one or (names_missile(clause) and (is_theirs or is_aimed_at or clause.find(Part.TERM, "incoming"))))
    return intercept(clause)


def ram(clause: Clause) -> list[Draft]:
    return [clause.order("Ram", clause.enemy(), _cost(clause))]


def _cost(clause: Clause) -> str:
    clause.take(Part.TERM, "Critical", "Damage")
    is_declined = clause.says(
        "(?:not?|instead of|rather than|over|avoid\\w*) (?:risk\\w* |tak\\w+ )?(?:a |the )?crit(?:ical)?"
    )
    if clause.says("crit(?:ical)?") and not is_declined:
        return "Critical"
    return "Damage" if clause.says("damage|dmg") else ""


def cost_of_ram(clause: Clause) -> list[Draft]:
    """'I'll take the crit', after a ram."""
    rammed, cost = clause.last("Ram"), _cost(clause)
    fit(rammed and cost and clause.find(Part.TERM, "Critical", "Damage"))
    fit(cost == "Critical" or not clause.find(Part.DICE))
    assert rammed
    clause.take(Part.NUMBER, "8")
    return [replace(rammed, with_=cost if cost == "Critical" else rammed.with_ or cost, continues=rammed)]


def flank(clause: Clause) -> list[Draft]:
    targets = clause.take_units(clause.is_hostile)  # a flank has no target, though players often name one
    fit(not targets or not clause.find(Part.WEAPON))
    if targets and clause.says("attack\\w*|fires?|shoots?"):
        clause.ask(f"Does {clause.unit} flank, or attack? It cannot do both in one turn.")
    return [clause.order("Flank")]


def support(clause: Clause) -> list[Draft]:
    friends = clause.take_units(clause.is_friend, ("", "at", "to", "for", "of", "with", "near"))
    if "def" in clause.verb and not clause.says("support\\w*"):
        friends = [each for each in friends if not each.is_aside or each.is_kind]
        fit(friends and not clause.find(Part.TERM, "solo"))
    fit(friends, "It names no ship to support.")
    clause.take_units(clause.is_hostile, ("at", "from"))
    return [clause.order("Support", clause.one_of(friends, clause.is_friend))]


def defend(clause: Clause) -> list[Draft]:
    fit(not clause.says("support") or not clause.find(Part.UNIT))
    clause.take_units(clause.is_hostile, ("at", "from"))
    clause.taken.update(each for each in clause.find(Part.WEAPON) if each.link in ("at", "from", "for"))
    return [clause.order("Defend")]


def retreat(clause: Clause) -> list[Draft]:
    owner = clause.units[clause.unit].owner
    fleet = [unit.name for unit in clause.units.values() if unit.owner == owner]
    is_whole_fleet = clause.is_for_group and set(fleet) == set(clause.actors) and not clause.says("else|rest|others?")
    if is_whole_fleet:
        return fleet_retreat(clause)
    is_under_way = any(ship.retreat_roll for ship in clause.state.rows(SHIPS) if ship.name == clause.unit)
    return [clause.order("Roll", with_="Retreat") if is_under_way else clause.order("Retreat")]


def fleet_retreat(clause: Clause) -> list[Draft]:
    """Any one ship gives the order for all."""
    ships = (ship.name for ship in clause.state.rows(SHIPS) if ship.status == "Active" and ship.name in clause.actors)
    fit(not clause.is_for_group or clause.unit == next(ships, clause.unit))
    return [clause.order("Fleet retreat")]
