"""Solaris Combat: d100 attacks, structural points and criticals, in two phases."""

from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.solaris import actions, phases, policy, rosters, status, tables, words

RULESET = Ruleset(
    name="solaris",
    title="Solaris Combat",
    tables=(tables.SHIPS, tables.MISSILES, tables.SHIP_TYPES, tables.WEAPONS),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="simultaneous",
    largest_die=100,
    status_colours={"Active": "good", "Retreated": "away", "Scattered": "away", "Disabled": "hurt", "Derelict": "lost"},
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=actions.check_orders,
    play=phases.play,
    attempt=phases.attempt,
    status=status.status,
    standings=status.standings,
    due=status.due,
    luck=lambda purpose: {"Critical": 0, "Population": -1}.get(purpose.split()[0], 1),
    policy=policy.policy,
)
