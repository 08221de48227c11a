"""Reads the orders of Solaris Combat from a player's post."""

import re
from dataclasses import replace

from gmsheets.core.clause import Clause, fit, required
from gmsheets.core.speech import Draft, Part
from gmsheets.core.values import quoted
from gmsheets.rulesets.solaris.tables import SHIP_TYPES, SHIPS, Ship, ShipType, Status

_IN_SUPPORT = r"with .+ (?:supporting|covering|in support)|(?:supported|covered|escorted|screened|backed up) by"
_TAUNT = re.compile(r"(?:run|flee|escape)(?: away)?(?:,| then| while| if)", re.IGNORECASE)
_NO_CRITICAL = (
    r"(?:not?|never|\w+n['’]?t|instead of|rather than|over|avoid\w*|hop\w+ for) "
    r"(?:risk\w* |tak\w+ |want )?(?:a |the )?crit(?:ical)?"
)


def _ship(clause: Clause) -> Ship:
    return next(ship for ship in clause.state.rows(SHIPS) if ship.name == clause.unit)


def type_of(clause: Clause) -> ShipType:
    return clause.state.named(SHIP_TYPES)[_ship(clause).type]


def ram(clause: Clause) -> list[Draft]:
    return [clause.order("Ram", clause.enemy(), _cost(clause))]


def _cost(clause: Clause) -> str:
    """What the rammer chooses to take. Blank if it does not say."""
    costs = [each.value for each in clause.take(Part.TERM, "Critical", "Damage")]
    is_only_ram = not clause.says(r"rams?\b.+\brams?")  # so the whole sentence is about it
    names_critical = "Critical" in costs or (is_only_ram and clause.says("crit(?:ical)?"))
    if names_critical and not clause.says(_NO_CRITICAL):
        return "Critical"
    names_damage = "Damage" in costs or (is_only_ram and clause.says("damage|dmg"))
    return "Damage" if names_damage else ""


def cost_of_ram(clause: Clause) -> list[Draft]:
    """'I'll take the crit', after a ram."""
    rammed = required(clause.last("Ram"))
    fit(clause.find(Part.TERM, "Critical", "Damage"))
    cost = required(_cost(clause))
    if cost == "Damage":
        fit(not clause.find(Part.DICE))  # 'damage 7' is the ram's own die
        cost = rammed.with_ or cost
    clause.take(Part.NUMBER, "8")  # takes the 8 damage
    return [replace(rammed, with_=cost, continues=rammed)]


def flank(clause: Clause) -> list[Draft]:
    targets = clause.take_units(clause.is_hostile)  # a flank has no target, though players often name one
    fit(not targets or not clause.find(Part.WEAPON))
    if targets and clause.says(r"attack\w*|fires?|shoots?|us(?:es?|ing) (?:her|its|the)"):
        clause.ask(f"Does {clause.unit} flank, or attack? It cannot do both in one turn.")
    return [clause.order("Flank")]


def support(clause: Clause) -> list[Draft]:
    friends = clause.take_units(clause.is_friend, ("", "at", "to", "for", "of", "with", "near"))
    if "def" in clause.verb and not clause.says(r"support\w*"):  # to defend a friend is to support it
        friends = [each for each in friends if not each.is_aside or each.is_kind]
        fit(friends and not clause.find(Part.TERM, "solo"))
    if not friends and clause.earlier and clause.says(_IN_SUPPORT):
        return [clause.order("Support", required(_other_ship(clause)))]
    fit(friends, "It names no ship to support.")
    clause.take_units(clause.is_hostile, ("at", "from"))  # against the Tyrant
    return [clause.order("Support", clause.one_of(friends, clause.is_friend))]


def _other_ship(clause: Clause) -> str:
    """The one whose order was the last."""
    name = clause.earlier[-1].unit
    return name if name != clause.unit else ""


def defend(clause: Clause) -> list[Draft]:
    fit(not clause.says("support") or not clause.find(Part.UNIT))
    clause.take_units(clause.is_hostile, ("at", "from"))
    clause.taken.update(each for each in clause.find(Part.WEAPON) if each.link in ("at", "from", "for"))
    return [clause.order("Defend")]


def retreat(clause: Clause) -> list[Draft]:
    if _TAUNT.match(clause.text):
        clause.ask(f"Is {quoted(clause.text)} an order to retreat, or is it said to the enemy?")
    if _is_for_whole_fleet(clause):
        return fleet_retreat(clause)
    if _ship(clause).retreat_roll:  # it is under way, so this is its second roll
        return [clause.order("Roll", with_="Retreat")]
    return [clause.order("Retreat")]


def _is_for_whole_fleet(clause: Clause) -> bool:
    owner = clause.units[clause.unit].owner
    fleet = {unit.name for unit in clause.units.values() if unit.owner == owner}
    return clause.is_for_group and fleet == set(clause.actors) and not clause.says("else|rest|others?")


def fleet_retreat(clause: Clause) -> list[Draft]:
    """Any one ship gives the order for all."""
    ships = (
        ship.name for ship in clause.state.rows(SHIPS) if ship.status == Status.ACTIVE and ship.name in clause.actors
    )
    fit(not clause.is_for_group or clause.unit == next(ships, clause.unit))
    return [clause.order("Fleet retreat")]
