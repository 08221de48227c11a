"""Naval Combat: shields, hull and systems; weapon damage; dogfights. No dice."""

from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.naval import actions, campaign, policy, posting, rosters, say, status, tables, words
from gmsheets.rulesets.naval.tables import Status

RULESET = Ruleset(
    name="naval",
    title="Naval Combat",
    tables=(
        tables.SHIPS,
        tables.SQUADRONS,
        STANDING_ORDERS,
        tables.CLASSES,
        tables.WEAPONS,
        tables.FIGHTER_TYPES,
        tables.THRESHOLDS,
    ),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="in turn",
    status_colours={
        Status.ACTIVE: "good",
        Status.FLYING: "good",
        Status.HYPERSPACE: "away",
        Status.DOCKED: "away",
        Status.ADRIFT: "hurt",
        Status.DOGFIGHTING: "hurt",
        Status.ABANDONED: "lost",
        Status.DESTROYED: "lost",
    },
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=actions.check_orders,
    play=posting.play,
    status=status.status,
    presentation=say.PRESENTATION,
    standings=status.standings,
    due=status.due,
    scenes=status.scenes,
    carry_over=campaign.carry_over,
    policy=policy.policy,
)
