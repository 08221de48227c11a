"""The orders of the game, each with the rule that carries it out."""

from collections.abc import Callable
from dataclasses import replace

from gmsheets.core.gms_orders import REVEAL, TRANSFER
from gmsheets.core.grid import POSITION
from gmsheets.core.kinds import ANY_UNIT, Number, Text, UnitsOwnName, Whole
from gmsheets.core.orders import HOLD, Action, Order, Slot
from gmsheets.rulesets.jumpgate import damage, exits, fighters, gms_orders, hyperspace, movement
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.squares import FACING
from gmsheets.rulesets.jumpgate.tables import PLAYER, SYSTEM

_GROUP = Slot(ANY_UNIT, "a fighter group", required=True)
_BOUND_FOR = Slot(SYSTEM, "the destination, if the post names it")

_RULES: dict[Action, Callable[[Battle, Order], None]] = {
    Action(
        "Move",
        "A ship, fighter group or ground force moves or turns, once a post.",
        Slot(POSITION, "the final square; blank stays"),
        Slot(FACING, "the final facing; blank is the direction of travel"),
    ): movement.move,
    Action(
        "Attack",
        "A ship, fighter group or ground force attacks. The GM is asked for the damage.",
        Slot(ANY_UNIT, "a hostile unit in its system", required=True),
        Slot(Text(), "the weapons, in any words"),
        Slot(Number(), "the damage, or a group's craft, which only the GM gives; 0 is a miss", gm=True),
        question="How much damage does the Attack do? Type it in Count: points, a group's craft, or 0 for a miss.",
    ): damage.attack,
    Action("Launch", "A carrier launches a group, which cannot move in that post.", _GROUP): fighters.launch,
    Action("Recover", "A carrier docks a friendly group on its square.", _GROUP): fighters.recover,
    Action(
        "Split",
        "A fighter group sends some of its craft to a new group.",
        Slot(UnitsOwnName(), "the new group's name", required=True),
        count=Slot(Whole(1), "the craft for the new group", required=True),
        creates_unit=True,
    ): fighters.split,
    Action(
        "Merge",
        "A fighter group joins another of its player's on the same square, and leaves the roster.",
        Slot(ANY_UNIT, "the group to join", required=True),
    ): fighters.merge,
    Action(
        "Gate",
        "A ship or group on a gate's square enters hyperspace.",
        _BOUND_FOR,
    ): hyperspace.gate,
    Action(
        "Jump point",
        "A vessel with a jump engine opens a point and enters hyperspace. Friends may follow for 8 hours.",
        _BOUND_FOR,
    ): hyperspace.jump_point,
    Action(
        "Follow",
        "A ship or group enters hyperspace by a friend's jump point on its square.",
        _BOUND_FOR,
    ): hyperspace.follow,
    Action(
        "Destination",
        "An email, not a post: it names a secret destination within 24 hours of departure. Posted is its time.",
        Slot(SYSTEM, "the system", required=True),
    ): hyperspace.destination,
    Action(
        "Exit",
        "A ship or group leaves hyperspace, by a gate, a friend's exit point or a point of its own.",
        Slot(POSITION, "the square", required=True),
        Slot(FACING, "the facing; blank is N"),
    ): exits.exit_,
    HOLD: movement.hold,
    Action(
        "Damage",
        "Takes shields and then hull, or a group's craft. It happens at its Posted time or, with none, first.",
        count=Slot(Number(), "the points, or a group's craft; only a ground force needs none"),
        gm=True,
    ): damage.damage,
    Action(
        "Repair",
        "Fills hull and then shields, or a group's craft. It happens at its Posted time or, with none, first.",
        count=Slot(Number(), "the points, or a group's craft", required=True),
        gm=True,
    ): damage.repair,
    REVEAL: gms_orders.reveal,
    replace(TRANSFER, target=Slot(PLAYER, "the player who gets it", required=True)): gms_orders.transfer,
}
NULL_POST = Action(
    "Null post", "Nulls a post that lacks required content. Give any of the player's units, and its Posted.", gm=True
)

ACTIONS = (*_RULES, NULL_POST)
RULES = {action.name: rule for action, rule in _RULES.items()}
IN_NO_POST = {action.name for action in _RULES if action.gm}
