"""How everybody fights when a battle is played to its end for the odds."""

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.stats import Stats, all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import SHIPS, WEAPONS, Ship, Weapon


def policy(state: State, turn: int) -> list[Order]:
    """Every ship attacks the active hostile ship with the fewest SP, using whichever of its weapons should do the most
    damage. Nobody flanks, defends, supports, rams, intercepts or begins a retreat.
    """
    ships = state.named(SHIPS)
    weapons = state.named(WEAPONS)
    stats = all_stats(state)
    active = [ship for ship in ships.values() if ship.is_active]
    targets = _weakest_enemies(active)
    orders = []
    for ship in active:
        target = targets[ship.side]
        if not target or ship.retreat_roll or is_cut_off(ship, stats[ship.name], ships):
            continue
        weapon = _best_weapon(weapons, ship, stats[ship.name], stats[target.name])
        if weapon:
            orders.append(Order(turn=turn, unit=ship.name, action="Attack", target=target.name, with_=weapon.name))
    return orders


def _weakest_enemies(ships: list[Ship]) -> dict[str, Ship | None]:
    """For each side, the hostile ship with the fewest SP."""
    weakest_first = sorted(ships, key=lambda ship: ship.sp)
    sides = {ship.side for ship in ships}
    return {side: next((ship for ship in weakest_first if ship.side != side), None) for side in sides}


def _best_weapon(weapons: dict[str, Weapon], ship: Ship, own: Stats, theirs: Stats) -> Weapon | None:
    carried = [weapons[name] for name in own.type.weapons]
    usable = [weapon for weapon in carried if weapon.can_target(theirs.type.size)]
    if ship.has_lost(System.WEAPONS):
        usable = [weapon for weapon in usable if not weapon.is_missile]
    return max(usable, key=lambda weapon: _likely_damage(weapon, own, theirs), default=None)


def _likely_damage(weapon: Weapon, own: Stats, theirs: Stats) -> float:
    """A rough average, good enough to choose a weapon by."""
    damage = weapon.damage.average + own.tech
    stopped = damage * float(theirs.shields) / 100 if weapon.mitigation == "Shields" else theirs.prp
    chance_to_hit = (1 - weapon.to_hit / 100) ** weapon.rounds
    return chance_to_hit * (damage - stopped)
