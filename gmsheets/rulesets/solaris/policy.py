"""How everybody fights when a battle is played to its end for the odds."""

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris.stats import Stats, all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import SHIPS, WEAPONS, Weapon


def policy(state: State, turn: int) -> list[Order]:
    """Every ship attacks the active hostile ship with the fewest SP, using whichever of its weapons should do the most
    damage. Nobody flanks, defends, supports, rams, intercepts or begins a retreat.
    """
    ships, weapons, stats = state.named(SHIPS), state.named(WEAPONS), all_stats(state)
    active = [ship for ship in ships.values() if ship.status == "Active"]
    weakest_first = sorted(active, key=lambda ship: ship.sp)
    rival = next((ship for ship in weakest_first if ship.side != weakest_first[0].side), None)
    if not rival:
        return []
    orders = []
    for ship in active:
        target = rival if ship.side == weakest_first[0].side else weakest_first[0]
        own, theirs = stats[ship.name], stats[target.name]
        promise = {
            weapon.name: _promise(weapon, own, theirs)
            for weapon in (weapons[name] for name in own.type.weapons)
            if weapon.can_target(theirs.type.size) and not (weapon.is_missile and "Weapons" in ship.criticals)
        }
        if promise and not ship.retreat_roll and not is_cut_off(ship, own, ships):
            best = max(promise, key=promise.__getitem__)
            orders.append(Order(turn=turn, unit=ship.name, action="Attack", target=target.name, with_=best))
    return orders


def _promise(weapon: Weapon, own: Stats, theirs: Stats) -> float:
    """A rough average, good enough to choose a weapon by."""
    damage = weapon.damage.average + own.tech
    damage -= damage * float(theirs.shields) / 100 if weapon.mitigation == "Shields" else theirs.prp
    return (1 - weapon.to_hit / 100) ** weapon.rounds * damage
