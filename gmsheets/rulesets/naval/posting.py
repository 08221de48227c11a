"""The sequence in which a turn carries out its orders."""

from collections import defaultdict
from functools import partial

from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.naval import dogfights, say
from gmsheets.rulesets.naval.actions import RULES, Step
from gmsheets.rulesets.naval.battle import Battle, PostSoFar
from gmsheets.rulesets.naval.hangars import is_called_in
from gmsheets.rulesets.naval.tables import Ship, Unit


def play(state: State, orders: list[Order], turn: Turn) -> None:
    """The GM's orders come first. Then each owner posts, in the order in which they first appear."""
    battle = Battle(state, turn)
    former_owners = dict(turn.forces.owners)
    turn.heading(say.THE_GM)
    for order in orders:
        if RULES[order.action].step is Step.GM:
            _obey(battle, order)
    players_orders = [order for order in orders if RULES[order.action].step is not Step.GM]
    for owner, post in _posts(battle, players_orders, former_owners).items():
        turn.heading(say.POST_OF(owner=owner))
        _play_post(battle, owner, post)


def _posts(battle: Battle, orders: list[Order], former_owners: dict[str, str]) -> dict[str, list[Order]]:
    """By owner. A row that keeps a unit hidden earns no earlier place, which would show that the row is there."""
    posts: dict[str, list[Order]] = defaultdict(list)
    in_the_open = []
    for order in orders:
        former = former_owners[order.unit]
        owner = former if order.from_ == former else battle.units[order.unit].owner
        posts[owner].append(order)
        if RULES[order.action].reveals or not _is_secret(battle, order):
            in_the_open.append(owner)
    return {owner: posts[owner] for owner in (*in_the_open, *posts)}


def _is_secret(battle: Battle, order: Order) -> bool:
    """Whether it is a hidden unit's order, or names a hidden friend."""
    forces = battle.turn.forces
    names_hidden_friend = forces.is_hidden(order.target) and not forces.is_hidden_from(order.unit, order.target)
    return forces.is_hidden(order.unit) or names_hidden_friend


def _play_post(battle: Battle, owner: str, orders: list[Order]) -> None:
    """A post that stays wholly secret counts as a post only for its owner's hidden units."""
    was_secret = all(_is_secret(battle, order) for order in orders)
    _obey_in_sequence(battle, orders)
    units = [unit for unit in battle.units.values() if unit.owner == owner]
    if was_secret and all(_is_secret(battle, order) for order in orders):
        units = [unit for unit in units if battle.turn.forces.is_hidden(unit.name)]
    _end_post(battle, units)


def _obey_in_sequence(battle: Battle, orders: list[Order]) -> None:
    battle.post = PostSoFar()
    sequence = _in_sequence(battle, orders)
    for order in sequence:
        battle.post.waiting[order.unit].append(order)
    for order in sequence:
        battle.post.waiting[order.unit].remove(order)
        _obey(battle, order)


def _end_post(battle: Battle, units: list[Unit]) -> None:
    """Those units' dogfights have their exchanges, and what lasted until this post is over."""
    fights = []
    for unit in units:
        if isinstance(unit, Ship):
            unit.under_fire = False
            continue
        if not battle.post.done[unit.name, "Prepare bombing"]:
            unit.bombing_run = ""
        if unit.dogfight:
            fights.append(unit.dogfight)
    for number in dict.fromkeys(fights):
        dogfights.exchange(battle, number)


def _in_sequence(battle: Battle, orders: list[Order]) -> list[Order]:
    """By step, then in sheet order.

    A Recharge waits for its ship's fire. A squadron's Move waits for its earlier rows, the first legal one being its
    action, unless the move may be needed for a recovery.
    """
    firing = {order.unit for order in _of("Fire", orders)}
    busy = set[str]()
    steps = {}
    for order in orders:
        steps[order] = _step_of(battle, order)
        if order.action == "Recharge" and order.unit in firing:
            steps[order] = Step.RECHARGE
        elif order.action == "Move" and order.unit in busy and not _may_be_recovered(battle, order.unit, orders):
            steps[order] = Step.SQUADRONS
        elif _is_squadrons_action(battle, order):
            busy.add(order.unit)
    return sorted(orders, key=lambda order: steps[order])


def _step_of(battle: Battle, order: Order) -> Step:
    """A secret recovery comes after the others, so that it takes no room from them."""
    if order.action == "Recover" and _is_secret(battle, order):
        return Step.SECRET_RECOVERIES
    return RULES[order.action].step


def _may_be_recovered(battle: Battle, squadron: str, orders: list[Order]) -> bool:
    return any(is_called_in(battle, battle.squadrons[squadron], order) for order in _of("Recover", orders))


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
