"""Reads what a player says of missiles in flight: shooting down the enemy's, and rolling for their own."""

import re

from gmsheets.core.clause import Clause, distinct, fit, narrowed
from gmsheets.core.short_names import has_in_name
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either
from gmsheets.rulesets.solaris.battle import missiles_in_flight
from gmsheets.rulesets.solaris.read_orders import type_of
from gmsheets.rulesets.solaris.tables import MISSILES, SHIPS, WEAPONS, Missile

_IN_FLIGHT = (
    r"(?:second|2nd)(?! missile| salvo| volley)|again|last (?:turn|round)|flight|follow[- ]?up|continues?|still|earlier"
    r"|tracking|already|its way|(?:turn|round) \d"
)


def names_missile(clause: Clause) -> bool:
    missiles = {weapon.name for weapon in clause.state.rows(WEAPONS) if weapon.is_missile}
    return any(missiles.issuperset(each.values) for each in clause.find(Part.WEAPON))


def intercept(clause: Clause) -> list[Draft]:
    fit(not _shoots_down_a_ship(clause))
    fit(not clause.is_for_group or type_of(clause).can_intercept)
    clause.take(Part.NUMBER, "1")
    clause.take(Part.WEAPON)
    flying = _hostile_missiles(clause)
    launcher = _launcher(clause, flying)
    number = _number(clause, [missile for missile in flying if missile.launcher == launcher])
    return [clause.order("Intercept", launcher, count=number)]


def _hostile_missiles(clause: Clause) -> list[Missile]:
    ships = clause.state.named(SHIPS)
    side = ships[clause.unit].side
    return [each for each in missiles_in_flight(clause.state) if each.side_given(ships[each.launcher]) != side]


def _number(clause: Clause, flying: list[Missile]) -> int | None:
    """Which of one launcher's missiles is meant, if it has several and the clause tells them apart."""
    if len(flying) < 2:
        return None
    friends = _friends_in_danger(clause)
    meant = [each for each in flying if clause.take(Part.NUMBER, str(each.number)) or each.target in friends]
    if len(meant) == 1:
        return meant[0].number
    if not meant and (friends or clause.says("second|2nd|third|3rd|other|last one")):
        clause.ask(f"{flying[0].launcher} has several missiles in flight. Type the Number of this one in Count.")
    return None


def _friends_in_danger(clause: Clause) -> set[str]:
    """Those that the clause says a missile is bound for."""
    friends = _names_in(clause.take_units(lambda name: not clause.is_hostile(name)))
    if clause.says("(?:at|for|toward|towards) (?:her|him|it|me|herself|itself)"):
        friends.add(clause.unit)
    return friends


def _shoots_down_a_ship(clause: Clause) -> bool:
    ships = [each for each in clause.find(Part.UNIT) if not each.is_kind and each.link != "from"]
    names_enemy = any(clause.is_hostile(each.value) for each in ships)
    return "down" in clause.verb and names_enemy and not names_missile(clause) and not clause.says("the one")


def _launcher(clause: Clause, flying: list[Missile]) -> str:
    """A missile may be named by its launcher, or by its target, or be the only one."""
    launchers = clause.take_units(clause.is_hostile)
    targets = clause.take_units(lambda name: not clause.is_hostile(name))
    if any(not each.is_kind for each in launchers):
        return clause.one_of(launchers, lambda name: any(each.launcher == name for each in flying))
    fit(flying, "No hostile missile is in flight.")
    aimed = narrowed(
        flying,
        lambda missile: missile.target in _names_in(targets),
        lambda missile: _is_said_to_have_fired(missile.launcher, clause),
    )
    names = distinct(each.launcher for each in aimed)
    if len(names) > 1:
        clause.ask(f"The missile could be that of {either(names)}. Which is meant?")
    return names[0]


def _is_said_to_have_fired(launcher: str, clause: Clause) -> bool:
    """As in 'the missile that the Tyrant fired'."""
    return clause.says(rf"{re.escape(launcher.split()[-1])} (?:has |just )?(?:fired|launched|sent)")


def _names_in(mentions: list[Mention]) -> set[str]:
    return {name for each in mentions for name in each.values}


def attack_missile(clause: Clause) -> list[Draft]:
    """'Fires at the incoming missile' is no attack with missiles."""
    if clause.find(Part.WEAPON):
        fit(names_missile(clause) and (_is_the_enemys(clause) or _is_aimed_at(clause)))
    else:
        fit(clause.says(r"the (?:other )?one (?:from|(?:\S+ ){1,4}(?:launched|fired|sent))"))
    return intercept(clause)


def _is_the_enemys(clause: Clause) -> bool:
    """'Tyrant's missile', 'the missile from Tyrant', 'the missile heading for us'."""
    enemies = [each for each in clause.find(Part.UNIT) if clause.is_hostile(each.value)]
    return (
        any(_owns_a_weapon(each, clause) or each.link == "from" for each in enemies)
        or bool(clause.find(Part.TERM, "incoming"))
        or clause.says("missiles? (?:that|which|heading|coming|aimed|fired|launched|bound)")
    )


def _owns_a_weapon(enemy: Mention, clause: Clause) -> bool:
    """'Tyrant's missile' may have lost its apostrophe. In 'missiles at Noah's', the name is only cut short."""
    weapons = [each for each in clause.find(Part.WEAPON) if each.start > enemy.start]
    has_added_s = enemy.text.endswith("s") and not has_in_name(enemy.value, enemy.text)
    is_next = any(each.start == enemy.end + 1 for each in weapons)
    return (enemy.is_possessive and bool(weapons)) or (has_added_s and is_next)


def _is_aimed_at(clause: Clause) -> bool:
    """'Fires at the missile', or with no ship named, 'shoots that missile'."""
    weapons = clause.find(Part.WEAPON)
    if any(each.link in ("at", "after") for each in weapons):
        return True
    return not clause.find(Part.UNIT) and any(each.article in ("that", "the") for each in weapons)


def is_own_missile_in_flight(clause: Clause, *, is_bare_roll: bool) -> bool:
    """Whether the missile in the clause is one that the ship launched in an earlier turn."""
    if clause.verb.startswith("intercept"):
        return False
    is_launch = clause.verb.startswith(("fire", "firing", "launch", "attack", "shoot"))
    is_launch |= clause.says("puts|sends|lobs|another")
    if is_launch and not clause.says("(?:fired|launched) (?:at .{1,30} )?(?:last|in|on) (?:turn|round)"):
        return False
    if clause.says("rolls? missile"):
        return True
    if not any(missile.launcher == clause.unit for missile in clause.state.rows(MISSILES)):
        return False
    return clause.says(_IN_FLIGHT) or (is_bare_roll and not clause.last("Attack"))
