"""How much of a volley gets through: shields against lasers, PRP against the rest, and then DEF once."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from gmsheets.core.values import listed, round_half_up, show
from gmsheets.rulesets.solaris.battle import Battle, Shot
from gmsheets.rulesets.solaris.tables import Ship


class Sum(NamedTuple):
    """Points of damage, and the arithmetic that led to them."""

    points: int
    working: str = ""


def defended(own: int) -> int:
    return round_half_up(Fraction(3, 2) * own)


def mitigate(battle: Battle, target: Ship, hits: list[tuple[Shot, Sum]], *, this_turn: bool = True) -> Sum:
    """Without `this_turn`, the target's Defend and Support of this turn do not count."""
    parts = []
    for mitigation in ("Shields", "PRP"):
        if rolls := [roll for shot, roll in hits if shot.weapon.mitigation == mitigation]:
            parts.append(before_def(battle, target, mitigation, _together(rolls)))
    if len(parts) > 1:
        points = sum(part.points for part in parts)
        parts = [Sum(points, f"{'; '.join(f'{part.working} = {part.points}' for part in parts)}; in all {points}")]
    if this_turn:
        return less_def(battle, target, parts[0])
    return _less(battle, parts[0], "DEF", battle.stats[target.name].def_)


def _together(rolls: list[Sum]) -> Sum:
    points = sum(roll.points for roll in rolls)
    working = listed([roll.working for roll in rolls], len(rolls))
    return Sum(points, f"{working} make {points}" if len(rolls) > 1 else working)


def before_def(battle: Battle, target: Ship, mitigation: str, damage: Sum) -> Sum:
    stats = battle.stats[target.name]
    if mitigation == "PRP":
        return _less(battle, damage, "PRP", stats.prp)
    taken = round_half_up(damage.points * stats.shields / 100)
    shields = "offline" if "Shield" in target.criticals else f"{show(stats.shields)}%"
    return Sum(damage.points - taken, f"{damage.working}, shields {shields} -{taken}")


def less_def(battle: Battle, ship: Ship, damage: Sum) -> Sum:
    own, support = battle.stats[ship.name].def_, battle.support[ship.name]
    defending = ship.name in battle.defending
    points = defended(own) if defending else own
    label = "DEF"
    if support:
        label += f" ({points}{' defending' if defending else ''} + support {support})"
    elif defending:
        label += " (defending)"
    return _less(battle, damage, label, points + support)


def _less(battle: Battle, damage: Sum, label: str, points: int) -> Sum:
    if battle.settings.mitigation == "Percent":
        percent = min(90, 10 * points)
        taken = round_half_up(Fraction(damage.points * percent, 100))
        return Sum(damage.points - taken, f"{damage.working}, {label} {percent}% -{taken}")
    floor = " (not below 0)" if points > damage.points else ""
    return Sum(max(0, damage.points - points), f"{damage.working}, {label} -{points}{floor}")


def at_best(shots: Iterable[Shot]) -> list[tuple[Shot, Sum]]:
    """The shots as they would be if every die came up highest."""
    return [(shot, Sum(max(0, shot.weapon.damage.highest + sum(shot.bonuses.values())))) for shot in shots]
