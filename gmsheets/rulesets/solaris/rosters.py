"""Makes the roster whole and consistent, whatever the GM has typed over."""

from collections import Counter

from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.values import percent, show
from gmsheets.rulesets.solaris.critical_table import System, by_face, check_table, in_order_of_die
from gmsheets.rulesets.solaris.stats import Stats, all_stats
from gmsheets.rulesets.solaris.tables import SHIPS, Ship, Status

FEWEST_PEOPLE = 200


def prepare(state: State, findings: Findings) -> None:
    check_table(state, findings)
    critical_table = by_face(state)
    ships = state.named(SHIPS).values()
    stats = all_stats(state)
    for ship in ships:
        ship.criticals = in_order_of_die(ship.criticals, critical_table)
        _fill_in(ship, stats[ship.name], findings)
        _settle_status(ship, findings)
    beaten = defeated(state)
    announced = {ship.owner for ship in ships if ship.owner_defeated}
    for ship in ships:
        ship.owner_defeated = ship.owner in beaten and ship.owner in announced


def populations(state: State) -> dict[str, int]:
    """Each owner's total, for those with any Population entered."""
    totals = Counter[str]()
    for ship in state.rows(SHIPS):
        if ship.population is not None:
            totals[ship.owner] += ship.population
    return {owner: totals[owner] for owner in sorted(totals, key=state.first_name)}


def defeated(state: State) -> dict[str, int]:
    """The population of each owner who has too few people left."""
    return {owner: people for owner, people in populations(state).items() if people < FEWEST_PEOPLE}


def has_uncounted_people(ship: Ship) -> bool:
    return ship.status is Status.DERELICT and bool(ship.population) and not ship.survivors_counted


def update_status(ship: Ship) -> None:
    if not ship.sp:
        ship.status = Status.DERELICT
    elif ship.status not in (Status.DISABLED, Status.RETREATED, Status.SCATTERED):
        ship.status = Status.DISABLED if ship.has_lost(System.BRIDGE) else Status.ACTIVE


def _fill_in(ship: Ship, stats: Stats, findings: Findings) -> None:
    is_new = ship.sp is None
    if is_new and ship.status is not Status.DERELICT and not ship.weapons:
        advice = "If it should have some, fill in its Weapons, or its type's."
        findings.warn(ship.cell("Type"), f"{ship.name} has no weapons. {advice}")
    if ship.status is Status.DERELICT and is_new:
        ship.sp = 0
    ship.fill("sp", stats.max_sp, findings)
    ship.sp_bar = percent(ship.sp, stats.max_sp)
    ship.stats_now = f"ATK {stats.atk}, DEF {stats.def_}, PRP {stats.prp}, shields {show(stats.shields)}%"


def _settle_status(ship: Ship, findings: Findings) -> None:
    """Makes the status agree with the ship's SP and criticals, and clears what no longer applies."""
    if ship.status is Status.DERELICT and ship.sp:
        findings.warn(ship.cell("SP"), f"{ship.name} has SP left, so it is no longer Derelict. Type 0 if it should be.")
    update_status(ship)
    if ship.status is Status.DISABLED and not ship.has_lost(System.BRIDGE):
        text = f"{ship.name} is Disabled but has no Bridge critical. Clear this to make it Active."
        findings.warn(ship.cell("Status"), text)
    if not ship.is_active:
        ship.retreat_roll = ""
    if ship.status is not Status.DERELICT:
        ship.survivors_counted = False
