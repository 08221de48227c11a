"""What carries over to the next battle."""

from gmsheets.core.facts import Fact
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.sightings import SIGHTINGS
from gmsheets.rulesets.fleet.tables import ABILITIES, UNITS, Status

_FRESH = ("hex", "integrity", "ammo", "interceptors", "bracketing", "status")


def carry_over(state: State, repair: bool) -> list[Fact]:
    """Only lost HP stays. Those who routed or withdrew return, and every unit has to be placed anew."""
    units = state.rows(UNITS)
    units[:] = [unit for unit in units if unit.status is not Status.DESTROYED]
    state.rows(SIGHTINGS).clear()
    for unit in units:
        unit.clear(*_FRESH, *(ability.field for ability in ABILITIES.values()))
        if repair:
            unit.clear("hp")
    return []
