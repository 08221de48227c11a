"""A unit that a viewer has seen, and sees no longer."""

from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.viewers import Viewer
from gmsheets.rulesets.fleet.builds import builds_of
from gmsheets.rulesets.fleet.rosters import make_whole
from gmsheets.rulesets.fleet.sightings import EVERY_SIDE, SIGHTINGS, BySide, Sighting, latest, sightings_of
from gmsheets.rulesets.fleet.tables import UNITS, Unit


def known_to(unit: Unit, sightings: BySide) -> tuple[str, ...] | None:
    """As a Standing has it."""
    if unit.seen_by is None or EVERY_SIDE in sightings:
        return None
    return tuple(dict.fromkeys([*unit.seen_by, *sorted(sightings)]))


def conceal(state: State, viewer: Viewer) -> None:
    """Each unit that the viewer cannot see becomes a new row, with only its name, its type and its last sighting."""
    sightings = sightings_of(state)
    state.rows(SIGHTINGS).clear()
    shown = []
    for unit in state.rows(UNITS):
        if unit.seen_by is None or viewer.is_among(unit.seen_by):
            unit.seen_by = None
            shown.append(unit)
        elif sighting := latest(sightings[unit.name], viewer.side):
            shown.append(_as_last_seen(unit, sighting))
    state.rows(UNITS)[:] = shown
    builds = builds_of(state)
    for unit in shown:
        if unit.last_seen is not None:
            make_whole(unit, builds[unit.name], state.settings, Findings())


def _as_last_seen(unit: Unit, sighting: Sighting) -> Unit:
    return Unit(
        origin=unit.origin,
        name=unit.name,
        also_called=unit.also_called,
        type=unit.type,
        side=sighting.fought_for or unit.side,
        hex=sighting.hex,
        last_seen=sighting.turn,
    )
