"""What carries over to the next battle."""

from gmsheets.core.facts import Fact
from gmsheets.core.tables import State
from gmsheets.rulesets.jumpgate.tables import GONE, GROUND_FORCES, SHIPS


def carry_over(state: State, repair: bool) -> list[Fact]:
    """The war never stops, so the clock, positions and journeys carry on. Shields come back."""
    forces = state.rows(GROUND_FORCES)
    forces[:] = [force for force in forces if force.status not in GONE]
    vessels = state.rows(SHIPS)
    gone = {vessel.name for vessel in vessels if vessel.is_gone}
    vessels[:] = [vessel for vessel in vessels if not vessel.is_gone]
    for vessel in vessels:
        vessel.clear("shields")
        if vessel.carrier in gone:
            vessel.clear("carrier")
        if repair and vessel.is_group:
            vessel.craft = vessel.full_craft
        elif repair:
            vessel.clear("hull")
    return []
