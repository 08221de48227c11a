"""Solaris Combat: d100 attacks, structural points and criticals, in two phases."""

from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.ruleset import Ruleset
from gmsheets.rulesets.solaris import actions, campaign, phases, policy, rosters, say, status, tables, words
from gmsheets.rulesets.solaris.critical_table import CRITICALS, LARGEST_DIE
from gmsheets.rulesets.solaris.tables import Status


def _luck(purpose: str) -> int:
    """A critical has no good face, and a low Population roll kills fewer. Every other die is best high."""
    if purpose.startswith("Critical"):
        return 0
    return -1 if purpose.startswith("Population") else 1


RULESET = Ruleset(
    name="solaris",
    title="Solaris Combat",
    tables=(tables.SHIPS, tables.MISSILES, STANDING_ORDERS, tables.SHIP_TYPES, tables.WEAPONS, CRITICALS),
    settings=tables.Settings,
    actions=actions.ACTIONS,
    posts="simultaneous",
    largest_die=LARGEST_DIE,
    status_colours={
        Status.ACTIVE: "good",
        Status.RETREATED: "away",
        Status.SCATTERED: "away",
        Status.DISABLED: "hurt",
        Status.DERELICT: "lost",
    },
    dialect=words.DIALECT,
    prepare=rosters.prepare,
    check_orders=actions.check_orders,
    play=phases.play,
    attempt=phases.attempt,
    status=status.status,
    presentation=say.PRESENTATION,
    standings=status.standings,
    due=status.due,
    luck=_luck,
    carry_over=campaign.carry_over,
    policy=policy.policy,
)
