"""Fleet Action: hexes, pools of d10s, and fleet integrity."""

from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.fleet import (
    actions,
    campaign,
    contacts,
    policy,
    rosters,
    say,
    sequence,
    sightings,
    status,
    tables,
    words,
)
from gmsheets.rulesets.fleet.tables import Status

RULESET = Ruleset(
    name="fleet",
    title="Fleet Action",
    tables=(
        tables.UNITS,
        STANDING_ORDERS,
        sightings.SIGHTINGS,
        tables.UNIT_TYPES,
        tables.WEAPONS,
        tables.CAPABILITIES,
        tables.FACTIONS,
    ),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="simultaneous",
    largest_die=tables.D10,
    status_colours={Status.ACTIVE: "good", Status.ROUTED: "away", Status.WITHDRAWN: "away", Status.DESTROYED: "lost"},
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=actions.check_orders,
    play=sequence.play,
    conceal=contacts.conceal,
    status=status.status,
    presentation=say.PRESENTATION,
    standings=status.standings,
    due=status.due,
    carry_over=campaign.carry_over,
    scenes=status.scenes,
    luck=actions.luck,
    policy=policy.policy,
)
