"""Critical damage: a d6 picks the system."""

from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.values import show
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.rosters import update_status
from gmsheets.rulesets.solaris.stats import ATK_LOST_WITH_WEAPONS, PRP_LOST_WITH_PROPULSION
from gmsheets.rulesets.solaris.tables import CRITICALS, Ship

CRITICAL_DAMAGE = 6
CRITICAL_DIE = len(CRITICALS)
_EFFECTS = {
    "Bridge": "It is disabled until combat ends",
    "Comms": "It cannot be supported, and its craft get no orders",
    "Shield": "Its shields are offline",
    "Weapons": f"It cannot launch missiles, and has ATK -{ATK_LOST_WITH_WEAPONS}",
    "Propulsion": f"It cannot flank, and has PRP -{PRP_LOST_WITH_PROPULSION}",
}


class Cause(NamedTuple):
    """What led to a critical. Each cause has dice of its own, under `roller`, so that none disturbs another's."""

    roller: str
    label: str
    by: str = ""


def suffer_critical(battle: Battle, ship: Ship, cause: Cause, why: str = "") -> None:
    die = _roll(battle, ship, "Critical", CRITICAL_DIE, cause)
    system = CRITICALS[die.value - 1]
    if system == "Living Quarters":
        effect = _kill_people(battle, ship, cause)
    else:
        effect = "It has that one already, so nothing changes" if system in ship.criticals else _EFFECTS[system]
    ship.criticals = tuple(each for each in CRITICALS if each == system or each in ship.criticals)
    update_status(ship)
    text = f"{ship.name} takes a critical{why}, {die}: {system}. {effect}."
    battle.turn.tell_sentence(ship.name, "Critical", text, target=cause.by)
    battle.turn.tally("critical", cause.by, ship.name)


def _kill_people(battle: Battle, ship: Ship, cause: Cause) -> str:
    if not ship.population:
        return "It has no population to lose"
    die, before = _roll(battle, ship, "Population", 100, cause), ship.population
    killed = before * die.value // 100
    ship.population -= killed
    return f"{die}: {die.value}% die, which is {show(killed)}. Population {show(before)} -> {show(ship.population)}"


def _roll(battle: Battle, ship: Ship, purpose: str, sides: int, cause: Cause) -> Die:
    dice = battle.turn.dice
    if dice.waiting(ship.name, purpose):
        return dice.roll(ship.name, purpose, sides)
    return dice.roll(cause.roller, f"{purpose} ({cause.label})", sides)
