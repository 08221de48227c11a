"""The Criticals sheet: one row for each face of the critical die."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from gmsheets.core import limits
from gmsheets.core.kinds import Name, NameOf, Whole
from gmsheets.core.list_kinds import ListOf
from gmsheets.core.names import stem
from gmsheets.core.problems import Findings, Place
from gmsheets.core.tables import Role, Row, State, Table, Use, column
from gmsheets.core.values import quoted

LARGEST_DIE = 100
_CHANGE = Whole(-limits.NUMBER)


class System(StrEnum):
    """The game's own criticals. Each has a special effect, which goes with its name."""

    BRIDGE = "Bridge"
    COMMS = "Comms"
    SHIELD = "Shield"
    WEAPONS = "Weapons"
    LIVING_QUARTERS = "Living Quarters"
    PROPULSION = "Propulsion"


_SYSTEMS = {stem(system): system for system in System}


def system_called(name: str) -> System | None:
    """None for a critical of the GM's own."""
    return _SYSTEMS.get(stem(name))


@dataclass(kw_only=True, eq=False)
class Critical(Row):
    name: str = column(
        Name(), "The game's six have their special effects as long as they keep their names.", Use.REQUIRED
    )
    face: int = column(Whole(1, LARGEST_DIE), "The roll that gives it. Number the rows 1, 2, 3 and on.", Use.REQUIRED)
    atk: int = column(_CHANGE, "Added to the ship's ATK, so -4 takes 4 off. Blank means 0.", header="ATK", default=0)
    def_: int = column(_CHANGE, "Added to the ship's DEF. Blank means 0.", header="DEF", default=0)
    prp: int = column(_CHANGE, "Added to the ship's PRP. Blank means 0.", header="PRP", default=0)

    @property
    def system(self) -> System | None:
        return system_called(self.name)


CRITICAL = NameOf("critical", "Criticals")
CRITICALS = Table(
    "Criticals",
    Critical,
    Role.CATALOGUE,
    "The critical table. The die has as many faces as it has rows, so add your own as Face 7 and on.",
    since=2,
    standard=(
        {"Name": "Bridge", "Face": 1},
        {"Name": "Comms", "Face": 2},
        {"Name": "Shield", "Face": 3},
        {"Name": "Weapons", "Face": 4, "ATK": -4},
        {"Name": "Living Quarters", "Face": 5},
        {"Name": "Propulsion", "Face": 6, "PRP": -3},
    ),
)


def by_face(state: State) -> list[Critical]:
    return sorted(state.rows(CRITICALS), key=lambda critical: critical.face)


def in_order_of_die(names: Collection[str], table: list[Critical]) -> tuple[str, ...]:
    return tuple(critical.name for critical in table if critical.name in names)


def check_table(state: State, findings: Findings) -> None:
    """A row that could not be read has been left out, so gaps are looked for only once all else is sound."""
    table = by_face(state)
    for critical in table:
        if ListOf.SEPARATOR.search(critical.name):
            text = (
                f"{quoted(critical.name)} would be read as two criticals in a ship's list. Leave out the punctuation."
            )
            findings.problem(critical.cell("Name"), text)
    _check_repeats(table, findings)
    if not findings.problems:
        _check_gaps(table, findings)


def _check_repeats(table: list[Critical], findings: Findings) -> None:
    seen: dict[int, Critical] = {}
    for critical in table:
        first = seen.setdefault(critical.face, critical)
        if first is not critical:
            text = f"{first.name} has Face {critical.face} too."
            findings.problem(critical.cell("Face"), f"{text} Give each critical its own, from 1 to {len(table)}.")


def _check_gaps(table: list[Critical], findings: Findings) -> None:
    if not table:
        findings.problem(Place(CRITICALS.title), "there is no critical to roll. Add at least one, with Face 1.")
    for face, critical in enumerate(table, 1):
        if critical.face != face:
            text = f"no critical has Face {face}."
            findings.problem(critical.cell("Face"), f"{text} Number them from 1 to {len(table)}, with no gap.")
            return
