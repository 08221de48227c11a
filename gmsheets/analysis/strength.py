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
    """The mean of the units' percentages of full strength. A lost unit's is 0."""
    shares = [0 if unit.lost else 100 * unit.strength / unit.full for unit in units if unit.full]
    return sum(shares) / len(shares) if shares else 100
