"""How everybody fights when a battle is played to its end for the odds."""

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.stats import Stats, all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import SHIPS, WEAPONS, Ship, Weapon


def policy(state: State, turn: int) -> list[Order]:
    """Every ship attacks the hostile ship in sight with the fewest SP, and the next weakest if it has more Targets,
    using whichever of its weapons should do the most damage. A hidden ship with nothing to attack is revealed. Nobody
    flanks, defends, supports, rams, intercepts or begins a retreat.
    """
    ships = state.named(SHIPS)
    weapons = state.named(WEAPONS)
    stats = all_stats(state)
    active = [ship for ship in ships.values() if ship.is_active]
    enemies = _weakest_enemies(active)
    orders = []
    for ship in active:
        own = stats[ship.name]
        is_free = not ship.retreat_roll and not is_cut_off(ship, own, ships)
        targets = enemies[ship.side][: own.targets] if is_free else []
        attacks = [
            Order(turn=turn, unit=ship.name, action="Attack", target=target.name, with_=weapon.name)
            for target in targets
            if (weapon := _best_weapon(weapons, ship, own, stats[target.name]))
        ]
        orders += attacks
        if ship.hidden and not attacks:
            orders.append(Order(turn=turn, unit=ship.name, action="Reveal"))
    return orders


def _weakest_enemies(ships: list[Ship]) -> dict[str, list[Ship]]:
    """For each side, the hostile ships in sight, from the fewest SP up."""
    in_sight = sorted((ship for ship in ships if not ship.hidden), key=lambda ship: ship.sp)
    sides = {ship.side for ship in ships}
    return {side: [ship for ship in in_sight if ship.side != side] for side in sides}


def _best_weapon(weapons: dict[str, Weapon], ship: Ship, own: Stats, theirs: Stats) -> Weapon | None:
    carried = [weapons[name] for name in ship.weapons]
    usable = [weapon for weapon in carried if weapon.can_target(theirs.type.size)]
    if ship.has_lost(System.WEAPONS):
        usable = [weapon for weapon in usable if not weapon.is_missile]
    return max(usable, key=lambda weapon: _likely_damage(weapon, own, theirs), default=None)


def _likely_damage(weapon: Weapon, own: Stats, theirs: Stats) -> float:
    """A rough average, good enough to choose a weapon by."""
    damage = weapon.damage.average + own.tech
    stopped = {"Shields": damage * float(theirs.shields) / 100, "PRP": theirs.prp, "None": 0}[weapon.mitigation]
    chance_to_hit = (1 - weapon.to_hit / 100) ** weapon.rounds
    return chance_to_hit * (damage - stopped)
