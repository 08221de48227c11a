"""How much of a volley gets through: shields against lasers, PRP against the rest, and then DEF once."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from gmsheets.core.facts import Fact
from gmsheets.core.values import round_half_up
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle, Shot
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.tables import Ship

PERCENT_A_POINT = 10
MOST_PERCENT = 90


class Damage(NamedTuple):
    """Points of damage, and the arithmetic that led to them."""

    points: int
    working: Fact | None = None


class Hit(NamedTuple):
    """A shot, with its damage before mitigation."""

    shot: Shot
    damage: Damage


def defended(own: int) -> int:
    """The DEF of a ship that defends."""
    return round_half_up(Fraction(3, 2) * own)


def mitigate(battle: Battle, target: Ship, hits: list[Hit], *, this_turn: bool = True) -> Damage:
    """What gets through. Without `this_turn`, the target's Defend and Support of this turn do not count."""
    damage = _in_all(list(before_def(battle, target, hits).values()))
    if this_turn:
        return less_def(battle, target, damage)
    return _less(battle, damage, say.DEF(), battle.stats[target.name].def_)


def before_def(battle: Battle, target: Ship, hits: list[Hit]) -> dict[str, Damage]:
    """What gets past the shields, what gets past PRP and what neither lessens, by the weapons' Mitigation."""
    against_shields = [hit.damage for hit in hits if hit.shot.weapon.mitigation == "Shields"]
    against_prp = [hit.damage for hit in hits if hit.shot.weapon.mitigation == "PRP"]
    unhindered = [hit.damage for hit in hits if hit.shot.weapon.mitigation == "None"]
    through = {}
    if against_shields:
        through["Shields"] = _less_shields(battle, target, _together(against_shields))
    if against_prp:
        through["PRP"] = _less(battle, _together(against_prp), say.PRP(), battle.stats[target.name].prp)
    if unhindered:
        through["None"] = _together(unhindered)
    return through


def _together(rolls: list[Damage]) -> Damage:
    if len(rolls) == 1:
        return rolls[0]
    points = sum(roll.points for roll in rolls)
    return Damage(points, say.TOGETHER(rolls=[roll.working for roll in rolls], points=points))


def _in_all(parts: list[Damage]) -> Damage:
    if len(parts) == 1:
        return parts[0]
    points = sum(part.points for part in parts)
    subtotals = [say.SUBTOTAL(damage=part.working, points=part.points) for part in parts]
    return Damage(points, say.IN_ALL(subtotals=subtotals, points=points))


def _less_shields(battle: Battle, target: Ship, damage: Damage) -> Damage:
    if target.has_lost(System.SHIELD):
        return Damage(damage.points, say.SHIELDS_OFFLINE(damage=damage.working))
    percent = battle.stats[target.name].shields
    stopped = round_half_up(damage.points * percent / 100)
    return Damage(damage.points - stopped, say.LESS_SHIELDS(damage=damage.working, percent=percent, stopped=stopped))


def less_def(battle: Battle, ship: Ship, damage: Damage) -> Damage:
    """Takes off the ship's DEF, with this turn's Defend and Support."""
    own = battle.stats[ship.name].def_
    support = battle.support[ship.name]
    if ship.name in battle.defending:
        own = defended(own)
        wording = say.DEF_DEFENDING_AND_SUPPORTED if support else say.DEF_DEFENDING
    else:
        wording = say.DEF_SUPPORTED if support else say.DEF
    return _less(battle, damage, wording(own=own, support=support), own + support)


def _less(battle: Battle, damage: Damage, stat: Fact, points: int) -> Damage:
    """Takes off that many points of PRP or DEF, in the way that the Mitigation setting says."""
    if battle.settings.mitigation == "Percent":
        percent = min(MOST_PERCENT, PERCENT_A_POINT * points)
        stopped = round_half_up(Fraction(damage.points * percent, 100))
        working = say.LESS_PERCENT(damage=damage.working, stat=stat, percent=percent, stopped=stopped)
        return Damage(damage.points - stopped, working)
    wording = say.LESS_THAN_NOTHING if points > damage.points else say.LESS_POINTS
    return Damage(max(0, damage.points - points), wording(damage=damage.working, stat=stat, points=points))


def at_best(shots: Iterable[Shot]) -> list[Hit]:
    """The shots as they would be if every die came up highest."""
    return [Hit(shot, Damage(max(0, shot.weapon.damage.highest + shot.bonuses.total))) for shot in shots]
