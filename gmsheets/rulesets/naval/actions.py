"""The orders of Naval Combat: what each takes, its step in a post, and its rule."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from gmsheets.core.gms_orders import REVEAL, TRANSFER
from gmsheets.core.kinds import ANY_UNIT, Choice, Number, Whole
from gmsheets.core.orders import HOLD, Action, Order, Slot
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.rulesets.naval import damage, dogfights, gms_orders, gunnery, hangars, manoeuvres
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.tables import DAMAGE_KIND, LOCATION, SQUADRONS, WEAPON

Step = IntEnum("Step", "GM HYPERSPACE MOVES SHIPS RECHARGE HANGARS SECRET_RECOVERIES SQUADRONS")


class Rule(NamedTuple):
    step: Step
    carry_out: Callable[[Battle, Order], None]
    action: Action
    reveals: bool = False  # its rule gives a hidden unit away


_SHIP = Slot(ANY_UNIT, "a hostile ship", required=True)
_AMOUNT = Slot(Number(), "the points, or the craft of a squadron", required=True)
_SQUADRON = Slot(ANY_UNIT, "a squadron; blank is as many as may, by name. For a squadron: the ship, if not its own")
_HOW_MANY = Slot(Whole(1), "at most this many squadrons")

_RULES = (
    Rule(
        Step.SHIPS,
        gunnery.fire,
        Action(
            "Fire",
            "A ship fires. Each gun fires once a post, and guns may be split among targets.",
            Slot(ANY_UNIT, "a hostile ship or squadron", required=True),
            Slot(WEAPON, "one weapon; blank is every unfired gun that can hurt the target and that no other row names"),
            Slot(Whole(1), "how many of that weapon; blank is all"),
        ),
        reveals=True,
    ),
    Rule(
        Step.MOVES,
        manoeuvres.move,
        Action("Move", "A ship or squadron moves, once a post.", Slot(LOCATION, "a location", required=True)),
    ),
    Rule(
        Step.HANGARS,
        hangars.launch,
        Action(
            "Launch",
            "A carrier launches up to 4 squadrons a post, or a squadron takes off.",
            _SQUADRON,
            count=_HOW_MANY,
        ),
        reveals=True,
    ),
    Rule(
        Step.HANGARS,
        hangars.recover,
        Action(
            "Recover",
            "A carrier docks up to 4 friendly squadrons at its location, or a squadron docks.",
            _SQUADRON,
            count=_HOW_MANY,
        ),
    ),
    Rule(
        Step.HYPERSPACE,
        manoeuvres.enter_hyperspace,
        Action("Enter hyperspace", "A ship leaves with its docked squadrons, and does nothing else."),
    ),
    Rule(
        Step.HYPERSPACE,
        manoeuvres.exit_hyperspace,
        Action(
            "Exit hyperspace",
            "A ship arrives, and does nothing else.",
            Slot(LOCATION, "a location; blank is Extreme 1"),
        ),
        reveals=True,
    ),
    Rule(
        Step.SHIPS,
        manoeuvres.recharge,
        Action(
            "Recharge",
            "A ship that neither fires nor was damaged since its owner's last post restores shields.",
            count=Slot(Number(), "points, if the GM sets them", gm=True),
        ),
    ),
    Rule(
        Step.SHIPS,
        manoeuvres.tow,
        Action(
            "Tow",
            "A ship takes an adrift ship along on its moves.",
            Slot(ANY_UNIT, "a ship at its location; blank lets go"),
        ),
    ),
    Rule(Step.SHIPS, manoeuvres.self_destruct, Action("Self-destruct", "A ship destroys itself.")),
    Rule(Step.SHIPS, manoeuvres.abandon_ship, Action("Abandon ship", "The crew leaves, and the ship acts no more.")),
    Rule(
        Step.SHIPS,
        manoeuvres.blockade,
        Action("Blockade", "A ship declares a blockade, once no hostile ship is active."),
    ),
    Rule(
        Step.SQUADRONS,
        dogfights.dogfight,
        Action(
            "Dogfight",
            "A squadron starts a dogfight, or joins its target's.",
            Slot(ANY_UNIT, "a hostile squadron", required=True),
        ),
        reveals=True,
    ),
    Rule(Step.SQUADRONS, dogfights.disengage, Action("Disengage", "A squadron leaves its dogfight.")),
    Rule(
        Step.SQUADRONS, gunnery.strafe, Action("Strafe", "A squadron fires all but its torpedoes.", _SHIP), reveals=True
    ),
    Rule(
        Step.SQUADRONS,
        gunnery.prepare_bombing,
        Action(
            "Prepare bombing",
            "A squadron lines up, to bomb in its owner's next post.",
            _SHIP,
        ),
        reveals=True,
    ),
    Rule(
        Step.SQUADRONS,
        gunnery.bomb,
        Action(
            "Bomb", "A prepared squadron fires its torpedoes.", Slot(ANY_UNIT, "the ship; blank is the prepared one")
        ),
        reveals=True,
    ),
    Rule(Step.SHIPS, manoeuvres.hold, HOLD),
    Rule(
        Step.GM,
        damage.gm_damage,
        Action(
            "Damage",
            "Damages a unit before the players' posts.",
            with_=Slot(DAMAGE_KIND, "Laser (the default), Ion or Force"),
            count=_AMOUNT,
            gm=True,
        ),
    ),
    Rule(
        Step.GM,
        damage.gm_repair,
        Action(
            "Repair",
            "Repairs a unit before the players' posts.",
            with_=Slot(Choice("rating", "Hull", "Shields", "Systems"), "Hull (the default), Shields or Systems"),
            count=_AMOUNT,
            gm=True,
        ),
    ),
    Rule(Step.GM, gms_orders.reveal, REVEAL),
    Rule(Step.GM, gms_orders.transfer, TRANSFER),
)
RULES = {rule.action.name: rule for rule in _RULES}
ACTIONS = tuple(rule.action for rule in _RULES)


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    squadrons = {squadron.name for squadron in state.rows(SQUADRONS)}
    for order in orders:
        if order.action == "Fire" and order.count and not order.with_:
            findings.problem(order.cell("With"), "Count is given, but no weapon. Name one, or clear Count to fire all.")
        if order.unit in squadrons and order.count and order.count % 1:
            findings.problem(order.cell("Count"), "a squadron has whole craft. Round the number.")
