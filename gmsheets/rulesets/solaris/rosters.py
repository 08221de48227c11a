"""Makes the roster whole and consistent, whatever the GM has typed over."""

from collections.abc import Iterable

from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.values import percent, show
from gmsheets.rulesets.solaris.stats import Stats, all_stats
from gmsheets.rulesets.solaris.tables import CRITICALS, SHIPS, Ship

FEWEST_PEOPLE = 200


def prepare(state: State, findings: Findings) -> None:
    ships, stats = state.named(SHIPS).values(), all_stats(state)
    for ship in ships:
        _prepare_ship(ship, stats[ship.name], findings)
    beaten = defeated(ships)
    announced = {ship.owner for ship in ships if ship.owner_defeated}
    for ship in ships:
        ship.owner_defeated = ship.owner in beaten and ship.owner in announced


def populations(ships: Iterable[Ship]) -> dict[str, int]:
    """Each owner's total, for those with any Population entered."""
    totals: dict[str, int] = {}
    for ship in ships:
        if ship.population is not None:
            totals[ship.owner] = totals.get(ship.owner, 0) + ship.population
    return dict(sorted(totals.items()))


def defeated(ships: Iterable[Ship]) -> dict[str, int]:
    return {owner: people for owner, people in populations(ships).items() if people < FEWEST_PEOPLE}


def has_uncounted_people(ship: Ship) -> bool:
    return ship.status == "Derelict" and bool(ship.population) and not ship.survivors_counted


def update_status(ship: Ship) -> None:
    if not ship.sp:
        ship.status = "Derelict"
    elif ship.status not in ("Disabled", "Retreated", "Scattered"):
        ship.status = "Disabled" if "Bridge" in ship.criticals else "Active"


def _prepare_ship(ship: Ship, stats: Stats, findings: Findings) -> None:
    if ship.status == "Derelict" and ship.sp is None:
        ship.sp = 0
    ship.fill("sp", stats.max_sp, findings)
    ship.criticals = tuple(critical for critical in CRITICALS if critical in ship.criticals)
    if ship.status == "Derelict" and ship.sp:
        findings.warn(ship.cell("SP"), f"{ship.name} has SP left, so it is no longer Derelict. Type 0 if it should be.")
    update_status(ship)
    if ship.status == "Disabled" and "Bridge" not in ship.criticals:
        text = f"{ship.name} is Disabled but has no Bridge critical. Clear this to make it Active."
        findings.warn(ship.cell("Status"), text)
    if ship.status != "Active":
        ship.retreat_roll = ""
    if ship.status != "Derelict":
        ship.survivors_counted = False
    ship.sp_bar = percent(ship.sp, stats.max_sp)
    ship.stats_now = f"ATK {stats.atk}, DEF {stats.def_}, PRP {stats.prp}, shields {show(stats.shields)}%"
