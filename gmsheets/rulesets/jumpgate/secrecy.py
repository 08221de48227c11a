"""Keeps an unannounced destination, and all that would betray a hidden unit, from the other sides."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from gmsheets.core.events import VOID, Event
from gmsheets.core.facts import Detail
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, OutOfSight
from gmsheets.core.viewers import Viewer
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import HIDDEN_ENTRY, JUMP_POINTS, PLAYERS, SHIPS, Ship, Status

NOTHING = ""
"""As the public reason of a Forbidden, this keeps the whole order out of the post."""


def conceal(state: State, viewer: Viewer) -> None:
    """The deadline goes too, even where there is no destination: it would show whether the GM has been sent one."""
    for vessel in state.rows(SHIPS):
        if not vessel.announced and not viewer.is_among([vessel.player]):
            vessel.destination = ""
            vessel.earliest_exit = None
            vessel.lost_after = None
    for player in state.rows(PLAYERS):
        if not viewer.is_among([player.name]):
            player.last_hidden_post = None
    points = state.rows(JUMP_POINTS)
    points[:] = [point for point in points if point.kind != HIDDEN_ENTRY or viewer.is_among([point.side])]


def discreet(battle: Battle, order: Order, reason: Detail, *, public: Detail) -> Forbidden:
    """Even the square of a void Exit could give a secret destination away, so others then get only `public`."""
    vessel = battle.find(order.unit)
    if order.action == "Exit" and isinstance(vessel, Ship) and _may_have_secret_destination(vessel):
        return Forbidden(reason, public=public)
    return Forbidden(reason)


def _may_have_secret_destination(vessel: Ship) -> bool:
    return not vessel.announced and vessel.status not in (Status.ACTIVE, Status.DOCKED)


def whatever_its_action(battle: Battle, order: Order, reason: Detail) -> Forbidden:
    """For a reason that is no secret, though the order itself may be one."""
    if order.action == "Destination":
        return Forbidden(reason, public=NOTHING)
    if battle.turn.forces.is_hidden_from(order.unit, order.target):
        return OutOfSight(reason)
    return discreet(battle, order, reason, public=reason)


@contextmanager
def for_its_sender(battle: Battle, order: Order) -> Iterator[None]:
    """If the order proves void in this block, its secrets go to the player who gave it, whoever has its unit now.

    Where that player is only a guess, no secret goes to anybody but the GM.
    """
    blocks = battle.turn.report.blocks
    start = len(blocks)
    yield
    for block in blocks[start:]:
        event = block if isinstance(block, Event) else None
        while event:
            _address(battle, order, event)
            event = event.cover


def _address(battle: Battle, order: Order, event: Event) -> None:
    sender = battle.post.player
    if event.kind == VOID:
        event.owner = sender or event.owner
        is_public = event.known_to is None
        if is_public and battle.is_secret(order):  # it names a hidden group that was never formed
            event.known_to = (sender,) if sender else ()
        elif sender and event.known_to:
            event.known_to = (sender,)
    if event.known_to and order in battle.post.guessed:
        event.known_to = ()


def forget_merged_groups(battle: Battle) -> None:
    """A hidden group that has merged leaves the roster, and then nothing would mark its losses as secret."""
    merged = {unit.name for unit in battle.units.values() if unit.hidden and unit.status is Status.MERGED}
    report = battle.turn.report
    report.tallies = [tally for tally in report.tallies if tally.to not in merged]


def check_new_names(battle: Battle, orders: list[Order]) -> None:
    """A Split that was void for taking a hidden enemy's name would betray that enemy, so the GM must step in."""
    splits = [order for order in orders if order.action == "Split"]
    parents = defaultdict(list)  # by the new group's name
    for split in splits:
        parents[fold(split.target)].append(split.unit)
    for split in splits:
        rivals = (split.target, *parents[fold(split.target)])
        if any(_is_hidden_enemy(battle, split.unit, rival) for rival in rivals):
            text = f"another side has a hidden unit named {split.target}, and a void order would give it away."
            advice = "Type another name here and in the new group's orders, or type over the hidden unit's Name."
            battle.turn.findings.problem(split.cell("Target"), f"{text} {advice}")


def _is_hidden_enemy(battle: Battle, own: str, other: str) -> bool:
    unit = battle.find_or_parent(own)
    rival = battle.find_or_parent(other)
    return unit is not None and rival is not None and battle.turn.forces.is_hidden_from(unit.name, rival.name)
