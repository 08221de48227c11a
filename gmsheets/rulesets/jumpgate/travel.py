"""How long a trip through hyperspace takes, and how long it may take."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from gmsheets.core.facts import Fact
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.squares import steps
from gmsheets.rulesets.jumpgate.tables import Ship, Status, System

DESTINATION_DUE = timedelta(hours=24)
LONGEST_TRIP = timedelta(hours=168)


def sector_lines(systems: Mapping[str, System], origin: str, destination: str) -> int:
    return steps(systems[origin].sector, systems[destination].sector)


def least_time(lines: int) -> timedelta:
    return timedelta(hours=8 + 8 * lines)


def earliest_exit(systems: Mapping[str, System], ship: Ship) -> datetime | None:
    if ship.status is not Status.HYPERSPACE or not (ship.departed and ship.system and ship.destination):
        return None
    return ship.departed + least_time(sector_lines(systems, ship.system, ship.destination))


def lost_after(ship: Ship) -> datetime | None:
    if ship.status is not Status.HYPERSPACE or not ship.departed:
        return None
    return ship.departed + (LONGEST_TRIP if ship.destination else DESTINATION_DUE)


def duration(span: timedelta) -> Fact:
    """Such as '7 hours 59 minutes'."""
    minutes, seconds = divmod(int(span.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    counts = {say.HOURS: hours, say.MINUTES: minutes, say.SECONDS: seconds}
    parts = [unit(count=count) for unit, count in counts.items() if count]
    return say.DURATION(parts=parts) if parts else say.MINUTES(count=0)
