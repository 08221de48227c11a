"""The Sightings sheet: what the sides remember of the units that they have seen."""

from collections import defaultdict
from dataclasses import dataclass

from gmsheets.core.grid import POSITION, Position
from gmsheets.core.kinds import Choice, Party, UnitsOwnName, Whole, YesNo
from gmsheets.core.names import UNITS, Names
from gmsheets.core.tables import Role, Row, State, Table, Use, column
from gmsheets.core.values import Value
from gmsheets.rulesets.fleet.tables import Status

EVERY_SIDE = ""


class _SightedUnit(UnitsOwnName):
    """It need not be on the roster, so that the GM can delete a unit without coming here."""

    def read(self, value: Value, names: Names) -> str:
        name = super().read(value, names)
        return names[UNITS].find(name) or name


@dataclass(kw_only=True, eq=False)
class Sighting(Row):
    unit: str = column(_SightedUnit(), "The unit that was seen.", Use.REQUIRED)
    side: str = column(Party(), "The side that saw it. Blank means that every side did.")
    hex: Position = column(POSITION, "Where it was last seen.", Use.REQUIRED)
    turn: int = column(Whole(), "When it was last seen.", default=0, width=7)
    status: Status = column(Choice("status", *Status), "Its Status then.", default=Status.ACTIVE)
    fought_for: str = column(Party(), "Its own side then. Blank means the side that it is on now.")
    exposed: bool = column(YesNo(None), "Yes if it has just attacked that side, which sees it for the coming turn.")


SIGHTINGS = Table(
    "Sightings",
    Sighting,
    Role.REMEMBERED,
    "With a Sensor range, where each unit was last seen. gmsheets fills this in.",
    key_columns=2,
    since=2,
)

BySide = dict[str, Sighting]


def sightings_of(state: State) -> dict[str, BySide]:
    """By unit. One that has never been seen has none."""
    found: dict[str, BySide] = defaultdict(dict)
    for sighting in state.rows(SIGHTINGS):
        found[sighting.unit][sighting.side] = sighting
    return found


def latest(sightings: BySide, side: str) -> Sighting | None:
    """A sighting by every side replaces all earlier ones, so a side's own is the later of the two."""
    return sightings.get(side) or sightings.get(EVERY_SIDE)
