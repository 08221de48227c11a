"""Keeps an unannounced destination from all but the GM and the unit's own side."""

from gmsheets.core.facts import Detail
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn
from gmsheets.core.viewers import Viewer
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import SHIPS, Ship, Status

NOTHING = ""
"""As the public reason of a Forbidden, this keeps the whole order out of the post."""


def conceal(state: State, viewer: Viewer) -> None:
    """The deadline goes too, even where there is no destination: it would show whether the GM has been sent one."""
    for vessel in state.rows(SHIPS):
        if not vessel.announced and not viewer.is_among([vessel.player]):
            vessel.destination = ""
            vessel.earliest_exit = None
            vessel.lost_after = None


def discreet(battle: Battle, order: Order, reason: Detail, *, public: Detail) -> Forbidden:
    """Even the square of a void Exit could give a secret destination away, so others then get only `public`."""
    vessel = battle.find(order.unit)
    if order.action == "Exit" and isinstance(vessel, Ship) and _may_have_secret_destination(vessel):
        return Forbidden(reason, public=public)
    return Forbidden(reason)


def _may_have_secret_destination(vessel: Ship) -> bool:
    return not vessel.announced and vessel.status not in (Status.ACTIVE, Status.DOCKED)


def unless_emailed(order: Order, reason: Detail) -> Forbidden:
    """The post gives the reason, unless the order is a Destination."""
    return Forbidden(reason, public=NOTHING if order.action == "Destination" else None)


def keep_for_the_gm(turn: Turn, disputed: set[str]) -> None:
    """Either player may have written an order for a name that both gave a group, so neither is told its secrets."""
    for event in turn.report.events:
        if event.known_to and fold(event.unit) in disputed:
            event.known_to = ()
