"""The sequence of a turn: the attempt phase, and then the resolution phase."""

from collections import defaultdict

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.solaris import damage, ending, missiles, retreat, say, transfer
from gmsheets.rulesets.solaris.actions import GM_ACTIONS, ROLL, obey
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.owed import list_owed_dice
from gmsheets.rulesets.solaris.tables import MISSILES
from gmsheets.rulesets.solaris.volleys import warn_of_harmless_attacks


def play(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, orders, turn)
    _gms_orders(battle, orders)
    _attempt_phase(battle, orders)
    warn_of_harmless_attacks(battle)
    _resolution_phase(battle)
    state.rows(MISSILES)[:] = [missile for flying in battle.in_flight.values() for missile in flying]


def attempt(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, orders, turn)
    _gms_orders(battle, orders)
    _attempt_phase(battle, orders)
    list_owed_dice(battle)


def _gms_orders(battle: Battle, orders: list[Order]) -> None:
    battle.turn.heading(say.THE_GM())
    for order in orders:
        if order.action in GM_ACTIONS:
            obey(battle, order)
    transfer.part_craft_from_carriers(battle)


def _attempt_phase(battle: Battle, orders: list[Order]) -> None:
    """Nothing here harms a ship or makes one a target, so it does not matter which owner comes first."""
    battle.unseen = {ship.name for ship in battle.ships.values() if ship.hidden}
    posts: dict[str, list[Order]] = defaultdict(list)
    for order in orders:
        if order.action not in GM_ACTIONS and order.action != ROLL.name:
            posts[battle.ships[order.unit].owner].append(order)
    fleets = battle.fleets()
    battle.turn.heading(say.ALL_ATTEMPTS())
    for owner in battle.in_order(fleets):
        battle.turn.heading(say.ATTEMPTS_BY(owner=owner))
        for order in posts[owner]:
            obey(battle, order)
        retreat.roll_retreats(battle, fleets[owner])
    battle.turn.heading(say.EARLIER_MISSILES())
    missiles.fly(battle)


def _resolution_phase(battle: Battle) -> None:
    battle.turn.heading(say.RESOLUTION())
    damage.land_volleys(battle)
    retreat.jump(battle)
    missiles.lose_targetless(battle)
    damage.repair(battle)
    if battle.ending:
        battle.turn.heading(say.END_OF_COMBAT())
        ending.end_combat(battle)
    battle.turn.heading(say.DEFEAT())
    ending.announce_defeats(battle)
