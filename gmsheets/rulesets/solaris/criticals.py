"""Critical damage: a die picks a row of the critical table."""

from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.facts import Fact
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle, Ram
from gmsheets.rulesets.solaris.critical_table import Critical, System, in_order_of_die
from gmsheets.rulesets.solaris.rosters import update_status
from gmsheets.rulesets.solaris.tables import Ship

CRITICAL_DAMAGE = 6
_SPECIAL_EFFECTS: dict[System | None, Fact] = {
    System.BRIDGE: say.BRIDGE_LOST(),
    System.COMMS: say.COMMS_LOST(),
    System.SHIELD: say.SHIELDS_LOST(),
    System.WEAPONS: say.WEAPONS_LOST(),
    System.PROPULSION: say.PROPULSION_LOST(),
}


class Cause(NamedTuple):
    """What led to a critical. Each cause has dice of its own, so that none disturbs another's."""

    roller: str  # the ship that the dice are rolled under
    label: str  # part of the dice's purpose: to change it is to change the dice
    by: str = ""  # the ship that gets the credit
    owner: str = ""  # whose that ship was when it fired


def caused_by_volley(battle: Battle, owner: str, target: Ship, by: str) -> Cause:
    """The label has the name that the owner first had, so that a rename leaves the dice alone."""
    return Cause(target.name, f"volley from {battle.state.first_name(owner).casefold()}", by, owner)


def caused_by_ram(ram: Ram) -> Cause:
    return Cause(ram.ship.name, f"{ram.purpose.lower()}, to the target", by=ram.ship.name)


def caused_by_own_ram(ram: Ram) -> Cause:
    return Cause(ram.ship.name, f"{ram.purpose.lower()}, to the rammer")


def caused_by_failed_retreat(ship: Ship) -> Cause:
    return Cause(ship.name, "failed retreat")


def suffer_critical(battle: Battle, ship: Ship, cause: Cause, why: Fact | None = None) -> None:
    """`why` is for a critical that does not follow from damage."""
    die = _roll(battle, ship, "Critical", len(battle.critical_table), cause)
    critical = battle.critical_table[die.value - 1]
    is_repeat = critical.name in ship.criticals
    if critical.system is System.LIVING_QUARTERS:
        deaths = _kill_people(battle, ship, cause)
        effect = deaths if is_repeat else _with_stat_changes(critical, deaths)
    elif is_repeat:
        effect = say.LOST_ALREADY()
    else:
        effect = _with_stat_changes(critical, _SPECIAL_EFFECTS.get(critical.system))
    ship.criticals = in_order_of_die({critical.name, *ship.criticals}, battle.critical_table)
    update_status(ship)
    what = say.TAKES_CRITICAL_FOR if why else say.TAKES_CRITICAL
    battle.turn.tell(what, ship.name, target=cause.by, outcome=critical.name, working=die, why=why, effect=effect)
    battle.turn.tally("critical", cause.by, ship.name, by_owner=cause.owner)


def _with_stat_changes(critical: Critical, special_effect: Fact | None) -> Fact:
    stats = {"ATK": critical.atk, "DEF": critical.def_, "PRP": critical.prp}
    changes = [say.STAT_CHANGE(stat=stat, points=points) for stat, points in stats.items() if points]
    if not changes:
        return special_effect or say.NO_STAT_CHANGES()
    if not special_effect:
        return say.HAS_CHANGES(changes=changes)
    if critical.system in (System.WEAPONS, System.PROPULSION):
        return say.BAN_AND_CHANGES(effect=special_effect, changes=changes)
    return say.EFFECT_AND_CHANGES(effect=special_effect, changes=changes)


def _kill_people(battle: Battle, ship: Ship, cause: Cause) -> Fact:
    if not ship.population:
        return say.NOBODY_ABOARD()
    die = _roll(battle, ship, "Population", 100, cause)
    before = ship.population
    killed = before * die.value // 100
    ship.population -= killed
    change = say.POPULATION_CHANGES(before=before, after=ship.population)
    return say.PEOPLE_DIE(die=die, percent=die.value, killed=killed, change=change)


def _roll(battle: Battle, ship: Ship, purpose: str, sides: int, cause: Cause) -> Die:
    """The die that the ship's player entered, or else the cause's own."""
    dice = battle.turn.dice
    if dice.waiting(ship.name, purpose):
        return dice.roll(ship.name, purpose, sides)
    return dice.roll(cause.roller, f"{purpose} ({cause.label})", sides)
