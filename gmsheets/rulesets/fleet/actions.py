"""The orders of Fleet Action, and the sequence in which a turn carries them out."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import IntEnum

from gmsheets.core.grid import POSITION
from gmsheets.core.kinds import ANY_UNIT, Number
from gmsheets.core.orders import HOLD, Action, Order, Slot, roll_action
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.fleet import abilities, attacks, damage, initiative, integrity, movement
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.tables import (
    ALPHA_STRIKE,
    DATA_LINK,
    DEFLECTORS,
    FORMATION_STRIKE,
    INTENSIFY,
    SHOOT_AND_SCOOT,
    Unit,
)

Step = IntEnum("Step", "DICE GM ABILITIES MOVE ATTACK SCOOT REFORM")
Rule = Callable[[Battle, Order], None]

_ENEMY = Slot(ANY_UNIT, "a hostile unit", required=True)
_HP = Slot(Number(), "the HP", required=True)
_POOLS = "each weapon's whole pool of d10s, in the order of its Weapons"

RULES: dict[Action, tuple[Step, Rule]] = {
    Action(
        "Move",
        "Moves up to its Movement in hexes, before it attacks. One move a turn.",
        Slot(POSITION, "a hex", required=True),
    ): (Step.MOVE, movement.move),
    Action(
        "Direct fire",
        "Attacks with its DF weapons against PD, at 0 to 3 hexes. One attack order a turn.",
        _ENEMY,
        dice=_POOLS,
    ): (Step.ATTACK, attacks.direct_fire),
    Action(
        "Indirect fire",
        "Attacks with its IF weapons against AD, at 1 to 12 hexes, for 1 Ammo. One attack order a turn.",
        _ENEMY,
        dice=_POOLS,
    ): (Step.ATTACK, attacks.indirect_fire),
    Action(
        "Reform",
        "Neither moves nor attacks, and has full integrity at the end of the turn.",
    ): (Step.REFORM, integrity.reform),
    Action(
        SHOOT_AND_SCOOT.name,
        "A scout makes a second full move, after its attack. Cooldown: 2 turns.",
        Slot(POSITION, "the hex where the second move ends", required=True),
    ): (Step.SCOOT, movement.shoot_and_scoot),
    Action(
        DATA_LINK.name,
        "Cruisers that start within 1 hex add their DF, IF, AD and PD together. Cooldown: 3 turns, for both.",
        Slot(ANY_UNIT, "another friendly cruiser", required=True),
    ): (Step.ABILITIES, abilities.data_link),
    Action(
        FORMATION_STRIKE.name,
        "A carrier's attack at 1 to 12 hexes: the higher admiral's roll halves the target's integrity. Once a battle.",
        _ENEMY,
        dice="the attacker's d10, then the defender's",
    ): (Step.ATTACK, abilities.formation_strike),
    Action(ALPHA_STRIKE.name, "A missile force doubles its IF this turn. Order Indirect fire too. Once a battle."): (
        Step.ABILITIES,
        abilities.double_a_rating,
    ),
    Action(
        DEFLECTORS.name,
        "A battleship doubles its AD and PD this turn. Cooldown: 3 turns.",
    ): (Step.ABILITIES, abilities.double_a_rating),
    Action(
        INTENSIFY.name,
        "A battleship doubles its DF this turn. Order Direct fire too. Cooldown: 3 turns.",
    ): (Step.ABILITIES, abilities.double_a_rating),
    HOLD: (Step.MOVE, movement.hold),
    roll_action("Initiative", "Disruption", "Morale"): (Step.DICE, lambda battle, order: None),
    Action("Damage", "Takes HP from a unit before the players' orders. It is not an attack.", count=_HP, gm=True): (
        Step.GM,
        damage.gm_damage,
    ),
    Action("Repair", "Restores a unit's HP before the players' orders.", count=_HP, gm=True): (
        Step.GM,
        damage.gm_repair,
    ),
}
_STEPS = {action.name: step for action, (step, _) in RULES.items()}
_RULES = {action.name: rule for action, (_, rule) in RULES.items()}
_DOUBLED_FIRE = {ALPHA_STRIKE.name: "Indirect fire", INTENSIFY.name: "Direct fire"}


def luck(purpose: str) -> int:
    """A formation's defence is rolled under the attacker's name, and the attacker wants it low."""
    return -1 if purpose.startswith(("Disruption", "Morale", "Formation defence")) else 1


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    given = {(order.unit, order.action) for order in orders}
    for order in orders:
        if (fire := _DOUBLED_FIRE.get(order.action)) and (order.unit, fire) not in given:
            text = f"{order.action} makes no attack by itself, and {order.unit} has no {fire} order. Add one."
            findings.warn(order.cell("Action"), text)


def play(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, turn)

    def during(*steps: Step) -> list[Order]:
        return [order for step in steps for order in orders if _STEPS[order.action] is step]

    turn.heading("The GM")
    _obey(battle, during(Step.GM))

    turn.heading("Abilities")
    _obey(battle, during(Step.ABILITIES))
    abilities.pool_linked_ratings(battle)

    battle.reforming = {battle.units[order.unit] for order in during(Step.REFORM)}
    _move_and_attack(battle, during(Step.MOVE, Step.ATTACK, Step.SCOOT))

    turn.heading("End of turn")
    _for_each_active(battle, integrity.disruption)
    _obey(battle, during(Step.REFORM))
    _for_each_active(battle, integrity.regain_integrity)
    _for_each_active(battle, integrity.morale)
    _for_each_active(battle, integrity.bracketing)
    abilities.cool_down(battle)


def _move_and_attack(battle: Battle, orders: list[Order]) -> None:
    by_unit = defaultdict(list)
    for order in orders:
        by_unit[order.unit].append(order)
    for unit, _, roll in initiative.highest_first(battle.units.values(), battle.turn.dice.roll):
        if unit.name in by_unit:
            battle.turn.heading(f"{unit.name}, initiative {roll}")
            _obey(battle, by_unit.pop(unit.name))
    battle.turn.heading("Out of the battle")
    for unheeded in by_unit.values():
        _obey(battle, unheeded)


def _obey(battle: Battle, orders: Iterable[Order]) -> None:
    for order in orders:
        with battle.turn.obeying(order):
            _RULES[order.action](battle, order)


def _for_each_active(battle: Battle, step: Callable[[Battle, Unit], None]) -> None:
    for unit in battle.units.values():
        if unit.active:
            step(battle, unit)
