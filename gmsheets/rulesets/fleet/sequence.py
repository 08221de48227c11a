"""The sequence in which a turn carries out its orders."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from gmsheets.core.facts import Detail
from gmsheets.core.names import UnitName
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.fleet import abilities, initiative, integrity, say
from gmsheets.rulesets.fleet.actions import RULES, Step
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.sightings import SIGHTINGS
from gmsheets.rulesets.fleet.tables import Sequence, Unit


class Actor(NamedTuple):
    """A unit that has orders to move or attack."""

    name: str
    initiative: Detail  # its working
    orders: list[Order]


def play(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, turn)

    turn.heading(say.THE_GM())
    _obey(battle, _during(orders, Step.GM))

    turn.heading(say.ABILITIES())
    _obey(battle, _during(orders, Step.ABILITIES))
    abilities.pool_linked_ratings(battle)

    battle.reforming = {battle.units[order.unit] for order in _during(orders, Step.REFORM)}
    _move_and_attack(battle, _during(orders, Step.MOVE, Step.ATTACK, Step.SCOOT))

    turn.heading(say.END_OF_TURN())
    _for_each_active(battle, integrity.disruption)
    _obey(battle, _during(orders, Step.REFORM))
    _for_each_active(battle, integrity.regain_integrity)
    _for_each_active(battle, integrity.morale)
    _for_each_active(battle, integrity.bracketing)
    _obey(battle, _during(orders, Step.WITHDRAW))
    abilities.cool_down(battle)
    if battle.fog:
        battle.fog.close()
    else:
        state.rows(SIGHTINGS).clear()


def _during(orders: list[Order], *steps: Step) -> list[Order]:
    return [order for step in steps for order in orders if RULES[order.action].step is step]


def _move_and_attack(battle: Battle, orders: list[Order]) -> None:
    by_unit = defaultdict(list)
    for order in orders:
        by_unit[order.unit].append(order)
    acting = []
    for rolled in initiative.highest_first(battle.units.values(), battle.turn.dice.roll):
        name = rolled.unit.name
        if name in by_unit:
            acting.append(Actor(name, rolled.roll.equation(), by_unit.pop(name)))
    if battle.settings.sequence is Sequence.MOVES_FIRST:
        _all_move_then_all_fire(battle, acting)
    else:
        _each_moves_and_fires(battle, acting)
    battle.turn.heading(say.OUT_OF_THE_BATTLE())
    for unheeded in by_unit.values():
        _obey(battle, unheeded)


def _each_moves_and_fires(battle: Battle, acting: list[Actor]) -> None:
    """In fog no unit has a heading, which could not be kept from the sides that have lost sight of it."""
    if battle.fog:
        _list_initiative(battle, acting)
        battle.turn.heading(say.MOVES_AND_ATTACKS())
    for actor in acting:
        if not battle.fog:
            battle.turn.heading(say.INITIATIVE_OF(unit=actor.name, working=actor.initiative))
        _obey(battle, actor.orders)


def _all_move_then_all_fire(battle: Battle, acting: list[Actor]) -> None:
    _list_initiative(battle, acting)
    battle.turn.heading(say.ALL_MOVES())
    for actor in acting:
        _obey(battle, _during(actor.orders, Step.MOVE))
    battle.turn.heading(say.ALL_ATTACKS())
    for actor in acting:
        _obey(battle, _during(actor.orders, Step.ATTACK, Step.SCOOT))


def _list_initiative(battle: Battle, acting: list[Actor]) -> None:
    battle.turn.heading(say.INITIATIVE())
    for actor in acting:
        battle.turn.tell(say.HAS_INITIATIVE, actor.name, working=actor.initiative)


def _obey(battle: Battle, orders: Iterable[Order]) -> None:
    for order in orders:
        battle.turn.obey(order, partial(_carry_out, battle))


def _carry_out(battle: Battle, order: Order) -> None:
    rule = RULES[order.action]
    needs_sight = isinstance(order.target, UnitName) and rule.step is not Step.MOVE
    if battle.fog and needs_sight:
        battle.fog.aim(order, partial(rule.carry_out, battle))
    else:
        rule.carry_out(battle, order)


def _for_each_active(battle: Battle, step: Callable[[Battle, Unit], None]) -> None:
    for unit in battle.units.values():
        if unit.active:
            step(battle, unit)
