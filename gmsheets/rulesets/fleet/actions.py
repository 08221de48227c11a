"""The orders of Fleet Action, each with its rule and its step of the turn."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from gmsheets.core import gms_orders
from gmsheets.core.grid import POSITION
from gmsheets.core.kinds import ANY_UNIT, Number, Whole
from gmsheets.core.names import UnitName
from gmsheets.core.orders import HOLD, Action, Order, Slot, roll_action
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet import abilities, attacks, damage, integrity, movement
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.tables import (
    ALPHA_STRIKE,
    DATA_LINK,
    DEFLECTORS,
    FORMATION_STRIKE,
    INTENSIFY,
    SHOOT_AND_SCOOT,
)


class Step(Enum):
    """The part of a turn in which an order is carried out."""

    DICE = auto()  # none: a Roll row only holds dice
    GM = auto()
    ABILITIES = auto()
    MOVE = auto()
    ATTACK = auto()
    SCOOT = auto()
    REFORM = auto()
    WITHDRAW = auto()


class Rule(NamedTuple):
    action: Action
    step: Step
    carry_out: Callable[[Battle, Order], None]


_ENEMY = Slot(ANY_UNIT, "a hostile unit", required=True)
_HP = Slot(Number(), "the HP", required=True)
_POOLS = "each weapon's whole pool of d10s, in the order of its Weapons"

_MOVE = Action(
    "Move",
    "Moves up to its Movement in hexes, before it attacks: to a hex, or toward or away from a unit. One move a turn.",
    Slot(movement.HexOrUnit(), "a hex, or a unit", required=True),
    count=Slot(Whole(), "with a unit, the range to come to (blank is 1)"),
)
_WITHDRAW = Action("Withdraw", "Leaves the battle, if it ends the turn on the map's edge and has not attacked.")
_DIRECT_FIRE = Action(
    "Direct fire",
    "Attacks with its DF weapons against PD, at 0 to 3 hexes. One attack order a turn.",
    _ENEMY,
    dice=_POOLS,
)
_INDIRECT_FIRE = Action(
    "Indirect fire",
    "Attacks with its IF weapons against AD, at 1 to 12 hexes, for 1 Ammo. One attack order a turn.",
    _ENEMY,
    dice=_POOLS,
)
_REFORM = Action("Reform", "Neither moves nor attacks, and has full integrity at the end of the turn.")
_SHOOT_AND_SCOOT = Action(
    SHOOT_AND_SCOOT.name,
    "A scout makes a second full move, after its attack. Cooldown: 2 turns.",
    Slot(POSITION, "the hex where the second move ends", required=True),
)
_DATA_LINK = Action(
    DATA_LINK.name,
    "Cruisers that start within 1 hex add their DF, IF, AD and PD together. Cooldown: 3 turns, for both.",
    Slot(ANY_UNIT, "another friendly cruiser", required=True),
)
_FORMATION_STRIKE = Action(
    FORMATION_STRIKE.name,
    "A carrier's attack at 1 to 12 hexes: the higher admiral's roll halves the target's integrity. Once a battle.",
    _ENEMY,
    dice="the attacker's d10, then the defender's",
)
_ALPHA_STRIKE = Action(
    ALPHA_STRIKE.name, "A missile force doubles its IF this turn. Order Indirect fire too. Once a battle."
)
_DEFLECTORS = Action(DEFLECTORS.name, "A battleship doubles its AD and PD this turn. Cooldown: 3 turns.")
_INTENSIFY = Action(INTENSIFY.name, "A battleship doubles its DF this turn. Order Direct fire too. Cooldown: 3 turns.")
_ROLL = roll_action("Initiative", "Disruption", "Morale")
_DAMAGE = Action("Damage", "Takes HP from a unit before the players' orders. It is not an attack.", count=_HP, gm=True)
_REPAIR = Action("Repair", "Restores a unit's HP before the players' orders.", count=_HP, gm=True)


def _reveal(battle: Battle, order: Order) -> None:
    gms_orders.reveal(battle.turn, order)
    if battle.fog:
        battle.fog.note_reveal(battle.units[order.unit])


def _transfer(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    former_side = unit.side
    gms_orders.transfer(battle.turn, order)
    if battle.fog:
        battle.fog.note_transfer(unit, former_side)


_ALL_RULES = (
    Rule(_MOVE, Step.MOVE, movement.move),
    Rule(_WITHDRAW, Step.WITHDRAW, movement.withdraw),
    Rule(_DIRECT_FIRE, Step.ATTACK, attacks.direct_fire),
    Rule(_INDIRECT_FIRE, Step.ATTACK, attacks.indirect_fire),
    Rule(_REFORM, Step.REFORM, integrity.reform),
    Rule(_SHOOT_AND_SCOOT, Step.SCOOT, movement.shoot_and_scoot),
    Rule(_DATA_LINK, Step.ABILITIES, abilities.data_link),
    Rule(_FORMATION_STRIKE, Step.ATTACK, abilities.formation_strike),
    Rule(_ALPHA_STRIKE, Step.ABILITIES, abilities.double_a_rating),
    Rule(_DEFLECTORS, Step.ABILITIES, abilities.double_a_rating),
    Rule(_INTENSIFY, Step.ABILITIES, abilities.double_a_rating),
    Rule(HOLD, Step.MOVE, movement.hold),
    Rule(_ROLL, Step.DICE, lambda battle, order: None),
    Rule(_DAMAGE, Step.GM, damage.gm_damage),
    Rule(_REPAIR, Step.GM, damage.gm_repair),
    Rule(gms_orders.REVEAL, Step.GM, _reveal),
    Rule(gms_orders.TRANSFER, Step.GM, _transfer),
)
ACTIONS = tuple(rule.action for rule in _ALL_RULES)
RULES = {rule.action.name: rule for rule in _ALL_RULES}
_DOUBLED_FIRE = {ALPHA_STRIKE.name: _INDIRECT_FIRE.name, INTENSIFY.name: _DIRECT_FIRE.name}


def luck(purpose: str) -> int:
    """A formation's defence is rolled under the attacker's name, and the attacker wants it low."""
    return -1 if purpose.startswith(("Disruption", "Morale", "Formation defence")) else 1


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    given = {(order.unit, order.action) for order in orders}
    for order in orders:
        fire = _DOUBLED_FIRE.get(order.action)
        if fire and (order.unit, fire) not in given:
            text = f"{order.action} makes no attack by itself, and {order.unit} has no {fire} order. Add one."
            findings.warn(order.cell("Action"), text)
        if order.action == _MOVE.name and order.count is not None and not _names_a_unit(order):
            findings.warn(order.cell("Count"), "Count is the range from a unit, so a Move to a hex ignores it.")


def _names_a_unit(order: Order) -> bool:
    return any(isinstance(target, UnitName) for target in (order.target, *order.otherwise))
