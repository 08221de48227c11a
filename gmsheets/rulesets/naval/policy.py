"""How everybody fights when a battle is played to its end for the odds."""

from typing import NamedTuple

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.naval.battle import steps
from gmsheets.rulesets.naval.tables import LOCATIONS, SHIPS, SQUADRONS, Settings, Ship, Squadron, Status, Unit

Wish = tuple[str, str]
"""An action and its target."""


class Quarry(NamedTuple):
    ship: Ship | None
    squadron: Squadron | None


def policy(state: State, turn: int) -> list[Order]:
    """Sides post in order of name. Ships leave hyperspace, launch, close to range, and fire at the active hostile ship
    with the least hull, then at the smallest squadron. Squadrons dogfight the smallest hostile squadron, or else bomb
    (if they can) or strafe that ship. Nobody recharges or retreats.
    """
    ships = [ship for ship in state.named(SHIPS).values() if ship.status in (Status.ACTIVE, Status.HYPERSPACE)]
    squadrons = [squadron for squadron in state.named(SQUADRONS).values() if squadron.is_targetable]
    units: list[Unit] = [*ships, *squadrons]
    quarries = {side: _quarry(side, ships, squadrons) for side in {unit.side for unit in units}}
    return [
        Order(turn=turn, unit=unit.name, action=action, target=target)
        for unit in sorted(units, key=lambda unit: unit.side)
        for action, target in _wishes(unit, quarries[unit.side], state.settings)
    ]


def _quarry(side: str, ships: list[Ship], squadrons: list[Squadron]) -> Quarry:
    hostile_ships = [ship for ship in ships if ship.side != side and ship.status is Status.ACTIVE]
    hostile_squadrons = [squadron for squadron in squadrons if squadron.side != side]
    return Quarry(
        ship=min(hostile_ships, key=lambda ship: ship.hull, default=None),
        squadron=min(hostile_squadrons, key=lambda squadron: squadron.craft, default=None),
    )


def _wishes(unit: Unit, quarry: Quarry, settings: Settings) -> list[Wish]:
    """Best first. Those that the rules forbid are void, and cost nothing."""
    attacks: list[tuple[str, Unit | None]]
    if isinstance(unit, Ship):
        chores = [("Exit hyperspace", ""), ("Launch", "")]
        attacks = [("Fire", quarry.ship), ("Fire", quarry.squadron)]
    else:
        chores = [("Bomb", "")]
        attacks = [("Dogfight", quarry.squadron), ("Prepare bombing", quarry.ship), ("Strafe", quarry.ship)]
    possible = [(action, target) for action, target in attacks if target]
    if possible and settings.weapon_reach is not None:
        _, first_choice = possible[0]
        chores += _close_in(unit, first_choice, settings)
    return chores + [(action, target.name) for action, target in possible]


def _close_in(unit: Unit, target: Unit, settings: Settings) -> list[Wish]:
    gap = steps(unit.location, target.location)
    if not gap:
        return []
    stride = gap if settings.move_reach is None else min(gap, settings.move_reach)
    here = LOCATIONS.index(unit.location)
    heading = 1 if LOCATIONS.index(target.location) > here else -1
    return [("Move", LOCATIONS[here + heading * stride])]
