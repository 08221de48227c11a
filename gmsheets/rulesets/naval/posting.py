"""The sequence in which a turn carries out its orders."""

from collections import defaultdict
from functools import partial

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.naval import dogfights, say
from gmsheets.rulesets.naval.actions import RULES, Step
from gmsheets.rulesets.naval.battle import Battle, PostSoFar


def play(state: State, orders: list[Order], turn: Turn) -> None:
    """The GM's orders come first. Then each owner posts, in the order in which they first appear."""
    battle = Battle(state, turn)
    turn.heading(say.THE_GM)
    for order in orders:
        if RULES[order.action].step is Step.GM:
            _obey(battle, order)
    posts: dict[str, list[Order]] = defaultdict(list)
    for order in orders:
        if RULES[order.action].step is not Step.GM:
            posts[battle.units[order.unit].owner].append(order)
    for owner, post in posts.items():
        turn.heading(say.POST_OF(owner=owner))
        _play_post(battle, owner, post)


def _play_post(battle: Battle, owner: str, orders: list[Order]) -> None:
    battle.post = PostSoFar()
    squadrons = [squadron for squadron in battle.squadrons.values() if squadron.owner == owner]
    for squadron in squadrons:
        battle.post.bombing_runs[squadron.name] = squadron.bombing_run
        squadron.bombing_run = ""
    for order in _in_sequence(battle, orders):
        _obey(battle, order)
    fights = [squadron.dogfight for squadron in squadrons if squadron.dogfight]
    for number in dict.fromkeys(fights):
        dogfights.exchange(battle, number)
    for ship in battle.ships.values():
        if ship.owner == owner:
            ship.under_fire = False


def _in_sequence(battle: Battle, orders: list[Order]) -> list[Order]:
    """By step, then in sheet order.

    A Recharge waits for its ship's fire. A squadron's Move waits for its earlier rows, the first legal one being its
    action, unless the move may be needed for a recovery.
    """
    firing = {order.unit for order in _of("Fire", orders)}
    recovered = {order.target for order in _of("Recover", orders)}  # blank is any squadron
    busy = set[str]()
    steps = {}
    for order in orders:
        steps[order] = RULES[order.action].step
        may_be_recovered = not recovered.isdisjoint(("", order.unit))
        if order.action == "Recharge" and order.unit in firing:
            steps[order] = Step.RECHARGE
        elif order.action == "Move" and order.unit in busy and not may_be_recovered:
            steps[order] = Step.SQUADRONS
        elif _is_squadrons_action(battle, order):
            busy.add(order.unit)
    return sorted(orders, key=lambda order: steps[order])


def _is_squadrons_action(battle: Battle, order: Order) -> bool:
    return RULES[order.action].step is Step.SQUADRONS and order.unit in battle.squadrons


def _of(action: str, orders: list[Order]) -> list[Order]:
    return [order for order in orders if order.action == action]


def _obey(battle: Battle, order: Order) -> None:
    battle.turn.obey(order, partial(_carry_out, battle))


def _carry_out(battle: Battle, order: Order) -> None:
    rule = RULES[order.action]
    rule.carry_out(battle, order)
    battle.post.done[order.unit, order.action] += 1
    if order.unit in battle.squadrons and rule.step in (Step.MOVES, Step.SQUADRONS):
        battle.post.spent[order.unit] = say.HAS_ACTED(unit=order.unit)
