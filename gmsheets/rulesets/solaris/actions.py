"""The orders of Solaris Combat, and the rule that carries out each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gmsheets.core import gms_orders
from gmsheets.core.kinds import ANY_UNIT, Choice, Whole
from gmsheets.core.orders import HOLD, Action, Order, Slot, roll_action
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import OutOfSight
from gmsheets.rulesets.solaris import combat, damage, ending, missiles, retreat, say, transfer
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.critical_table import CRITICALS
from gmsheets.rulesets.solaris.tables import WEAPON

_ENEMY = Slot(ANY_UNIT, "a hostile ship", required=True)
_POINTS = Slot(Whole(), "the structural points", required=True)

ATTACK = Action(
    "Attack",
    "Fires one weapon at one ship; give a row for each of its Targets. Missiles roll again by themselves next turn.",
    _ENEMY,
    Slot(WEAPON, "a weapon; blank is Lasers"),
    dice="d100, then damage; for a missile launch, only its first d100",
)
FLANK = Action(
    "Flank",
    "On a roll over 100 - 10 x PRP, the ship's next Attack adds its ATK.",
    dice="d100",
)
DEFEND = Action("Defend", "The ship has DEF x 1.5 this turn.")
SUPPORT = Action(
    "Support",
    "Adds the ship's DEF to a friend's this turn, and keeps its own.",
    Slot(ANY_UNIT, "a friendly ship", required=True),
)
RETREAT = Action(
    "Retreat",
    "The ship rolls now and next turn, and jumps away if the second roll passes.",
    dice="this turn's d100",
)
FLEET_RETREAT = Action(
    "Fleet retreat",
    "All of the owner's active ships begin a Retreat, on top of their actions. Unit is any ship of that owner's.",
    ends_standing_orders=False,
)
RAM = Action(
    "Ram",
    "On a roll over 100 - 10 x PRP, deals d10 + PRP. The rammer takes 8 less its DEF, or a critical.",
    _ENEMY,
    Slot(Choice("cost of ramming", "Damage", "Critical"), "what the rammer takes: Damage (the default) or Critical"),
    dice="d100, then d10",
)
INTERCEPT = Action(
    "Intercept",
    "On a roll over 40, a fighter or frigate destroys a missile launched last turn.",
    Slot(ANY_UNIT, "the ship that launched it", required=True),
    count=Slot(Whole(1), "which missile, by its Number, if the ship has several"),
    dice="d100",
)
ROLL = replace(
    roll_action("Missile", "Retreat", "Critical", "Population", "Repair", "Damage", "Missile damage"),
    target=Slot(ANY_UNIT, "for a missile or damage, the ship that it is aimed at, if there are several"),
)
END_COMBAT = Action(
    "End combat",
    "After this turn's repairs, derelicts roll for survivors and disabled ships recover. Leave Unit blank.",
    gm=True,
    needs_unit=False,
)
DAMAGE = Action("Damage", "Takes SP from a ship before the attempts, with no critical.", count=_POINTS, gm=True)
REPAIR = Action("Repair", "Gives SP to a ship, even a derelict, before the attempts.", count=_POINTS, gm=True)

_RULES: dict[Action, Callable[[Battle, Order], None]] = {
    ATTACK: combat.attack,
    FLANK: combat.flank,
    DEFEND: combat.defend,
    SUPPORT: combat.support,
    RETREAT: retreat.retreat,
    FLEET_RETREAT: retreat.fleet_retreat,
    RAM: combat.ram,
    INTERCEPT: missiles.intercept,
    HOLD: combat.hold,
    END_COMBAT: ending.call_end,
    DAMAGE: damage.gm_damage,
    REPAIR: damage.gm_repair,
    gms_orders.REVEAL: lambda battle, order: gms_orders.reveal(battle.turn, order),
    gms_orders.TRANSFER: transfer.transfer,
}
ACTIONS = (*_RULES, ROLL)
GM_ACTIONS = {action.name for action in ACTIONS if action.gm}
_BY_NAME = {action.name: rule for action, rule in _RULES.items()}
_FREE_ACTIONS = {*GM_ACTIONS, FLEET_RETREAT.name, HOLD.name}


def obey(battle: Battle, order: Order) -> None:
    battle.given[order.unit, order.action] += 1
    battle.turn.obey(order, partial(_carry_out, battle))


def _carry_out(battle: Battle, order: Order) -> None:
    _require_in_sight(battle, order)
    _BY_NAME[order.action](battle, order)
    battle.done[order.unit, order.action] += 1
    if order.action not in _FREE_ACTIONS:
        battle.acted[order.unit] += 1


def _require_in_sight(battle: Battle, order: Order) -> None:
    """The attempts are simultaneous, so a ship that shows itself in them cannot be a target until the next turn."""
    if order.target in battle.unseen and battle.ships[order.target].side != battle.ships[order.unit].side:
        raise OutOfSight(say.WAS_HIDDEN(unit=order.target))


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    """Finds a critical or repair roll that is too high for its die, even if the turn will not call for it."""
    small_dice = {"Critical": len(state.rows(CRITICALS)), "Repair": damage.REPAIR_DIE}
    for order in orders:
        if order.action != ROLL.name or order.with_ not in small_dice:
            continue
        sides = small_dice[order.with_]
        highest = max(order.roll)
        if highest > sides:
            text = f"{highest} is not on a d{sides} ({order.with_.lower()}). Type a number from 1 to {sides}."
            findings.problem(order.cell("Roll"), text)
