"""How everybody fights when a battle is played to its end for the odds."""

from itertools import chain
from typing import NamedTuple

from gmsheets.core.dice import lowest_face
from gmsheets.core.forces import Forces
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.naval.battle import steps
from gmsheets.rulesets.naval.posting import play
from gmsheets.rulesets.naval.status import standings
from gmsheets.rulesets.naval.tables import LOCATIONS, SHIPS, SQUADRONS, Settings, Ship, Squadron, Status, Unit

Wish = tuple[str, str]
"""An action and its target."""


class Quarry(NamedTuple):
    ship: Ship | None
    squadron: Squadron | None


def policy(state: State, turn: int) -> list[Order]:
    """Sides post in order of name. Ships leave hyperspace, launch, close to range, and fire at the active hostile ship
    with the least hull, then at the smallest squadron. Squadrons dogfight the smallest hostile squadron, or else bomb
    (if they can) or strafe that ship. A hidden unit is not attacked, and shows itself if it has nothing else to do.
    Nobody recharges or retreats, and a ship that has left stays away.
    """
    wishes = _everybodys_wishes(state, turn)
    void = _void_among(list(chain(*wishes.values())), state, turn)
    given = []
    for unit, orders in wishes.items():
        legal = [order for order in orders if order not in void]
        given += legal or [Order(turn=turn, unit=unit.name, action="Reveal" if unit.hidden else "Hold")]
    return given


def _everybodys_wishes(state: State, turn: int) -> dict[Unit, list[Order]]:
    ships = list(filter(_is_in_the_fight, state.named(SHIPS).values()))
    squadrons = [squadron for squadron in state.named(SQUADRONS).values() if squadron.is_targetable]
    units: list[Unit] = [*ships, *squadrons]
    quarries = {side: _quarry(side, ships, squadrons) for side in {unit.side for unit in units}}
    orders = {}
    for unit in sorted(units, key=lambda unit: (unit.side, unit.owner)):
        wishes = _wishes(unit, quarries[unit.side], state.settings)
        orders[unit] = [Order(turn=turn, unit=unit.name, action=action, target=target) for action, target in wishes]
    return orders


def _is_in_the_fight(ship: Ship) -> bool:
    return ship.status in (Status.ACTIVE, Status.HYPERSPACE) and not ship.has_left


def _void_among(orders: list[Order], state: State, number: int) -> set[Order]:
    """The game has no dice, so a trial of the turn tells."""
    trial = state.copy()
    forces = Forces([*trial.rows(SHIPS), *trial.rows(SQUADRONS)], standings(trial))
    turn = Turn(number, orders, forces, lowest_face)
    play(trial, orders, turn)
    return set(turn.void)


def _quarry(side: str, ships: list[Ship], squadrons: list[Squadron]) -> Quarry:
    hostile_ships = [ship for ship in ships if ship.side != side and ship.is_active_in_sight]
    hostile_squadrons = [squadron for squadron in squadrons if squadron.side != side and not squadron.hidden]
    return Quarry(
        ship=min(hostile_ships, key=lambda ship: ship.hull, default=None),
        squadron=min(hostile_squadrons, key=lambda squadron: squadron.craft, default=None),
    )


def _wishes(unit: Unit, quarry: Quarry, settings: Settings) -> list[Wish]:
    """Best first. The rules will forbid some of them."""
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
