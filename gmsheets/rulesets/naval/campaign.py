"""What carries over to the next battle."""

from gmsheets.core.facts import Fact
from gmsheets.core.tables import State
from gmsheets.rulesets.naval.systems import Thresholds
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, SHIPS, SQUADRONS, Ship, Squadron, Status, System


def carry_over(state: State, repair: bool) -> list[Fact]:
    """Damage to hull and systems stays, and so do losses of craft and troops. Shields come back, and fighters dock."""
    ships = state.rows(SHIPS)
    squadrons = state.rows(SQUADRONS)
    ships[:] = [ship for ship in ships if ship.status not in (Status.DESTROYED, Status.ABANDONED)]
    carriers = state.named(SHIPS)
    squadrons[:] = [each for each in squadrons if each.craft and (not each.docked_in or each.carrier in carriers)]
    thresholds = Thresholds(state)
    for ship in ships:
        _refit(ship, thresholds, repair)
    for squadron in squadrons:
        _dock(squadron, carriers.get(squadron.carrier))
        if repair:
            squadron.craft = FULL_SQUADRON
    return []


def _repair(ship: Ship, thresholds: Thresholds) -> None:
    """In place of troops that died with its life support, it gets its class's."""
    if thresholds.has_failed(ship, System.HYPERDRIVE):
        ship.clear("troops")
    ship.hull = ship.length
    ship.systems = ship.length


def _refit(ship: Ship, thresholds: Thresholds, repair: bool) -> None:
    ship.shields = ship.length
    if repair:
        _repair(ship, thresholds)
    ship.status = Status.ACTIVE  # one with no systems is set adrift again as the roster is prepared
    ship.location = ""
    ship.under_fire = False
    ship.towing = ""
    ship.blockading = False


def _dock(squadron: Squadron, carrier: Ship | None) -> None:
    """One whose carrier is lost or captured flies on without one."""
    has_carrier = carrier is not None and carrier.side == squadron.side
    squadron.status = Status.DOCKED if has_carrier else Status.FLYING
    squadron.carrier = squadron.carrier if has_carrier else ""
    squadron.location = ""
    squadron.bombing_run = ""
