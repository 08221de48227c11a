"""The orders of Naval Combat, and the sequence in which a turn carries them out."""

from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum

from gmsheets.core.kinds import ANY_UNIT, Choice, Number, Whole
from gmsheets.core.orders import HOLD, Action, Order, Slot
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.rulesets.naval import damage, dogfights, gunnery, manoeuvres
from gmsheets.rulesets.naval.battle import Battle, Post
from gmsheets.rulesets.naval.tables import DAMAGE_KIND, LOCATION, SQUADRONS, WEAPON, Ship, Squadron

Step = IntEnum("Step", "GM HYPERSPACE MOVES SHIPS RECHARGE HANGARS SQUADRONS")
Rule = Callable[[Battle, Order], None]

_SHIP = Slot(ANY_UNIT, "a hostile ship", required=True)
_AMOUNT = Slot(Number(), "the points, or the craft of a squadron", required=True)
_SQUADRON = Slot(ANY_UNIT, "a squadron; blank is as many as may, by name")
_HOW_MANY = Slot(Whole(1), "at most this many squadrons")

RULES: dict[Action, tuple[Step, Rule]] = {
    Action(
        "Fire",
        "A ship fires. Each gun fires once a post, and guns may be split among targets.",
        Slot(ANY_UNIT, "a hostile ship or squadron", required=True),
        Slot(WEAPON, "one weapon; blank is every unfired weapon that can hurt the target"),
        Slot(Whole(1), "how many of that weapon; blank is all"),
    ): (Step.SHIPS, gunnery.fire),
    Action("Move", "A ship or squadron moves, once a post.", Slot(LOCATION, "a location", required=True)): (
        Step.MOVES,
        manoeuvres.move,
    ),
    Action("Launch", "A carrier launches up to 4 squadrons a post.", _SQUADRON, count=_HOW_MANY): (
        Step.HANGARS,
        manoeuvres.launch,
    ),
    Action("Recover", "A carrier docks up to 4 friendly squadrons at its location.", _SQUADRON, count=_HOW_MANY): (
        Step.HANGARS,
        manoeuvres.recover,
    ),
    Action("Enter hyperspace", "A ship leaves with its docked squadrons, and does nothing else."): (
        Step.HYPERSPACE,
        manoeuvres.enter_hyperspace,
    ),
    Action(
        "Exit hyperspace", "A ship arrives, and does nothing else.", Slot(LOCATION, "a location; blank is Extreme 1")
    ): (Step.HYPERSPACE, manoeuvres.exit_hyperspace),
    Action(
        "Recharge",
        "A ship that neither fires nor was damaged since its owner's last post restores shields.",
        count=Slot(Number(), "points, if the GM sets them", gm=True),
    ): (Step.SHIPS, manoeuvres.recharge),
    Action(
        "Tow",
        "A ship takes an adrift ship along on its moves.",
        Slot(ANY_UNIT, "a ship at its location; blank lets go"),
    ): (Step.SHIPS, manoeuvres.tow),
    Action("Self-destruct", "A ship destroys itself."): (Step.SHIPS, manoeuvres.self_destruct),
    Action("Abandon ship", "The crew leaves, and the ship acts no more."): (Step.SHIPS, manoeuvres.abandon_ship),
    Action("Blockade", "A ship declares a blockade, once no hostile ship is active."): (
        Step.SHIPS,
        manoeuvres.blockade,
    ),
    Action(
        "Dogfight",
        "A squadron starts a dogfight, or joins its target's.",
        Slot(ANY_UNIT, "a hostile squadron", required=True),
    ): (Step.SQUADRONS, dogfights.dogfight),
    Action("Disengage", "A squadron leaves its dogfight."): (Step.SQUADRONS, dogfights.disengage),
    Action("Strafe", "A squadron fires all but its torpedoes.", _SHIP): (Step.SQUADRONS, gunnery.strafe),
    Action(
        "Prepare bombing",
        "A squadron lines up, to bomb in its owner's next post.",
        _SHIP,
    ): (Step.SQUADRONS, gunnery.prepare_bombing),
    Action("Bomb", "A prepared squadron fires its torpedoes.", Slot(ANY_UNIT, "the ship; blank is the prepared one")): (
        Step.SQUADRONS,
        gunnery.bomb,
    ),
    HOLD: (Step.SHIPS, manoeuvres.hold),
    Action(
        "Damage",
        "Damages a unit before the players' posts.",
        with_=Slot(DAMAGE_KIND, "Laser (the default), Ion or Force"),
        count=_AMOUNT,
        gm=True,
    ): (Step.GM, damage.gm_damage),
    Action(
        "Repair",
        "Repairs a unit before the players' posts.",
        with_=Slot(Choice("rating", "Hull", "Shields", "Systems"), "Hull (the default), Shields or Systems"),
        count=_AMOUNT,
        gm=True,
    ): (Step.GM, damage.gm_repair),
}
_BY_NAME = {action.name: rule for action, rule in RULES.items()}


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    squadrons = {squadron.name for squadron in state.rows(SQUADRONS)}
    for order in orders:
        if order.action == "Fire" and order.count and not order.with_:
            findings.problem(order.cell("With"), "Count is given, but no weapon. Name one, or clear Count to fire all.")
        if order.unit in squadrons and order.count and order.count % 1:
            findings.problem(order.cell("Count"), "a squadron has whole craft. Round the number.")


def play(state: State, orders: list[Order], turn: Turn) -> None:
    """The GM's orders come first. Then each owner posts, in the order in which they first appear."""
    battle = Battle(state, turn)
    posts: dict[str, list[Order]] = defaultdict(list)
    turn.heading("The GM")
    for order in orders:
        if _BY_NAME[order.action][0] is Step.GM:
            _obey(battle, order)
        else:
            posts[battle.units[order.unit].owner].append(order)
    forces: dict[str, list[Ship | Squadron]] = defaultdict(list)
    for unit in battle.units.values():
        forces[unit.owner].append(unit)
    for owner, post in posts.items():
        turn.heading(f"{owner}'s post")
        _play_post(battle, forces[owner], post)


def _play_post(battle: Battle, force: list[Ship | Squadron], orders: list[Order]) -> None:
    battle.post = Post()
    squadrons = [unit for unit in force if isinstance(unit, Squadron)]
    for squadron in squadrons:
        battle.post.bombing_runs[squadron.name], squadron.bombing_run = squadron.bombing_run, ""
    for order in _in_sequence(battle, orders):
        _obey(battle, order)
    for number in dict.fromkeys([squadron.dogfight for squadron in squadrons if squadron.dogfight]):
        dogfights.exchange(battle, number)
    for unit in force:
        if isinstance(unit, Ship):
            unit.under_fire = False


def _in_sequence(battle: Battle, orders: list[Order]) -> list[Order]:
    """By step, then in sheet order.

    A Recharge waits for its ship's fire. A squadron's Move waits for its earlier rows, the first legal one being its
    action, unless the move may be needed for a recovery.
    """
    firing = {order.unit for order in orders if order.action == "Fire"}
    recovered = {order.target for order in orders if order.action == "Recover"}
    busy, steps = set(), {}
    for order in orders:
        step = _BY_NAME[order.action][0]
        if order.action == "Recharge" and order.unit in firing:
            step = Step.RECHARGE
        elif order.action == "Move" and order.unit in busy and recovered.isdisjoint(("", order.unit)):
            step = Step.SQUADRONS
        elif step is Step.SQUADRONS and order.unit in battle.squadrons:
            busy.add(order.unit)
        steps[order] = step
    return sorted(orders, key=lambda order: steps[order])


def _obey(battle: Battle, order: Order) -> None:
    step, rule = _BY_NAME[order.action]
    with battle.turn.obeying(order):
        rule(battle, order)
        battle.post.done[order.unit, order.action] += 1
        if order.unit in battle.squadrons and step in (Step.MOVES, Step.SQUADRONS):
            battle.post.spent[order.unit] = "has had its one action in this post"
