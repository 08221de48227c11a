"""Naval Combat: shields, hull and systems; weapon damage; dogfights. No dice."""

from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.naval import actions, policy, rosters, status, tables, words

RULESET = Ruleset(
    name="naval",
    title="Naval Combat",
    tables=(tables.SHIPS, tables.SQUADRONS, tables.WEAPONS, tables.FIGHTER_TYPES),
    settings=tables.Settings,
    actions=tuple(actions.RULES),
    posts="in turn",
    status_colours={
        "Active": "good",
        "Flying": "good",
        "Hyperspace": "away",
        "Docked": "away",
        "Adrift": "hurt",
        "Dogfighting": "hurt",
        "Abandoned": "lost",
        "Destroyed": "lost",
    },
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=actions.check_orders,
    play=actions.play,
    status=status.status,
    standings=status.standings,
    due=status.due,
    scenes=status.scenes,
    policy=policy.policy,
)
