"""The jumpgate referee: timed posts, grid movement, hyperspace and jamming. The GM enters damage; no dice."""

from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.jumpgate import (
    actions,
    campaign,
    deadlines,
    maps,
    posts,
    rosters,
    say,
    secrecy,
    status,
    tables,
    words,
)
from gmsheets.rulesets.jumpgate.tables import Status

RULESET = Ruleset(
    name="jumpgate",
    title="Jumpgate",
    tables=(
        tables.PLAYERS,
        tables.SHIPS,
        tables.GROUND_FORCES,
        tables.SYSTEMS,
        tables.JUMP_POINTS,
        tables.CLOCK,
        tables.SHIP_TYPES,
    ),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="timed",
    is_open_ended=True,
    status_colours={
        Status.ACTIVE: "good",
        Status.DOCKED: "away",
        Status.HYPERSPACE: "away",
        Status.LOST: "lost",
        Status.DESTROYED: "lost",
    },
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=posts.check_orders,
    play=posts.play,
    conceal=secrecy.conceal,
    status=status.status,
    presentation=say.PRESENTATION,
    standings=status.standings,
    due=deadlines.due,
    carry_over=campaign.carry_over,
    scenes=maps.scenes,
)
