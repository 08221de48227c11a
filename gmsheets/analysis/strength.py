"""How strong each side still is."""

from collections import defaultdict

from gmsheets.core.report import Standing


def by_side(standings: list[Standing]) -> dict[str, list[Standing]]:
    """In order of the sides' names."""
    sides = defaultdict(list)
    for unit in standings:
        sides[unit.side].append(unit)
    return dict(sorted(sides.items()))


def strength(units: list[Standing]) -> float:
    """The points that the units have left, as a percentage of all that they have when whole. A lost unit has none.

    Points are hull, SP, HP or craft, so a large unit counts for more than a small one.
    """
    full = sum(unit.full for unit in units)
    left = sum(unit.strength for unit in units if not unit.lost)
    if not full:  # ground forces have no points
        return 0 if all(unit.lost for unit in units) else 100
    return 100 * left / full
