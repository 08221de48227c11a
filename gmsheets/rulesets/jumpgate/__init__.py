"""The jumpgate referee: timed posts, grid movement, hyperspace and jamming. The GM enters damage; no dice."""

from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.jumpgate import actions, deadlines, maps, posts, rosters, status, tables, words

RULESET = Ruleset(
    name="jumpgate",
    title="Jumpgate",
    tables=(tables.PLAYERS, tables.SHIPS, tables.GROUND_FORCES, tables.SYSTEMS, tables.JUMP_POINTS, tables.CLOCK),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="timed",
    status_colours={"Active": "good", "Docked": "away", "Hyperspace": "away", "Lost": "lost", "Destroyed": "lost"},
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=posts.check_orders,
    play=posts.play,
    status=status.status,
    standings=status.standings,
    due=deadlines.due,
    scenes=maps.scenes,
)
