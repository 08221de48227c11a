"""How everybody fights when a battle is played to its end for the odds."""

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.naval.battle import steps
from gmsheets.rulesets.naval.tables import LOCATIONS, SHIPS, SQUADRONS, Settings, Ship, Squadron


def policy(state: State, turn: int) -> list[Order]:
    """Sides post in order of name. Ships leave hyperspace, launch, close to range, and fire at the active hostile ship
    with the least hull, then at the smallest squadron. Squadrons dogfight the smallest hostile squadron, or else bomb
    (if they can) or strafe that ship. Nobody recharges or retreats.
    """
    ships = [ship for ship in state.named(SHIPS).values() if ship.status in ("Active", "Hyperspace")]
    squadrons = [each for each in state.named(SQUADRONS).values() if each.status in ("Flying", "Dogfighting")]
    orders: list[Order] = []
    for side in sorted({unit.side for unit in (*ships, *squadrons)}):
        hostile = (ship for ship in ships if ship.side != side and ship.status == "Active")
        ship = min(hostile, key=lambda ship: ship.hull, default=None)
        squadron = min((each for each in squadrons if each.side != side), key=lambda each: each.craft, default=None)
        units: list[Ship | Squadron] = [*ships, *squadrons]
        for unit in units:
            if unit.side == side:
                wishes = _wishes(unit, ship, squadron, state.settings)
                orders += (Order(turn=turn, unit=unit.name, action=action, target=target) for action, target in wishes)
    return orders


def _wishes(
    unit: Ship | Squadron, ship: Ship | None, squadron: Squadron | None, settings: Settings
) -> list[tuple[str, str]]:
    """Best first. Those that the rules forbid are void, and cost nothing."""
    wishes: list[tuple[str, Ship | Squadron | None]]
    if isinstance(unit, Ship):
        wishes, quarry = [("Fire", ship), ("Fire", squadron)], ship or squadron
        chores = [("Exit hyperspace", ""), ("Launch", "")]
    else:
        wishes, quarry = [("Dogfight", squadron), ("Prepare bombing", ship), ("Strafe", ship)], squadron or ship
        chores = [("Bomb", "")]
    if quarry and settings.weapon_reach is not None and (gap := steps(unit.location, quarry.location)):
        here, stride = LOCATIONS.index(unit.location), gap if settings.move_reach is None else settings.move_reach
        heading = 1 if LOCATIONS.index(quarry.location) > here else -1
        chores.append(("Move", LOCATIONS[here + heading * min(gap, stride)]))
    return chores + [(action, target.name) for action, target in wishes if target]
