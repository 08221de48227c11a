"""What carries over to the next battle."""

from gmsheets.core.facts import Fact
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.critical_table import System, system_called
from gmsheets.rulesets.solaris.stats import Stats, all_stats
from gmsheets.rulesets.solaris.tables import MISSILES, SHIPS, Ship, Status


def carry_over(state: State, repair: bool) -> list[Fact]:
    """Lost SP and criticals stay, but for the Bridge, as at the end of combat. A derelict's people are rehoused."""
    stats = all_stats(state)
    ships = state.named(SHIPS).values()
    derelicts = [ship for ship in ships if ship.status is Status.DERELICT]
    survivors = [ship for ship in ships if ship.status is not Status.DERELICT]
    remarks = [_rehouse(derelict, survivors, stats) for derelict in derelicts if derelict.population]
    state.rows(SHIPS)[:] = [ship for ship in state.rows(SHIPS) if ship.status is not Status.DERELICT]
    state.rows(MISSILES).clear()
    gone = {derelict.name for derelict in derelicts}
    for ship in survivors:
        _refit(ship, stats[ship.name], repair)
        if ship.carrier in gone:
            ship.carrier = ""
    return remarks


def _rehouse(derelict: Ship, survivors: list[Ship], stats: dict[str, Stats]) -> Fact:
    """On its owner's most populous ship, and on a fighter or bomber only if there is no other."""
    fleet = [ship for ship in survivors if ship.owner == derelict.owner]
    if not fleet:
        return say.HAVE_NO_HOME(people=derelict.population, unit=derelict.name, owner=derelict.owner)
    home = max(fleet, key=lambda ship: (not stats[ship.name].type.is_craft, not ship.hidden, ship.population or 0))
    home.population = (home.population or 0) + (derelict.population or 0)
    return say.ARE_REHOUSED(people=derelict.population, unit=derelict.name)


def _refit(ship: Ship, stats: Stats, repair: bool) -> None:
    ship.criticals = tuple(name for name in ship.criticals if system_called(name) is not System.BRIDGE)
    if repair:
        ship.sp = stats.max_sp
        ship.criticals = ()
    ship.status = Status.ACTIVE
    ship.flank_bonus = False
    ship.retreat_roll = ""
