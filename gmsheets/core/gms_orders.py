"""The GM's orders that are the same in every game: Reveal and Transfer."""

from gmsheets.core.events import Happening
from gmsheets.core.facts import Wording
from gmsheets.core.kinds import KnownParty
from gmsheets.core.orders import Action, Order, Slot
from gmsheets.core.tables import Owned
from gmsheets.core.turn import Turn, require

REVEAL = Action(
    "Reveal", "Shows a hidden unit, with its docked craft, to every side. It is timed like Damage.", gm=True
)
TRANSFER = Action(
    "Transfer",
    "Gives a unit and its docked craft to another owner, for a capture or a defection. It is timed like Damage.",
    Slot(KnownParty(), "the player or side that gets it", required=True),
    gm=True,
)

_CHANGES_HANDS = Happening("Transfer", "{unit} passes from {former} to {heir}.")
_IS_NOT_HIDDEN = Wording("{unit} is not hidden")
_IS_IN_HIDDEN_CARRIER = Wording("{unit} is docked in {carrier}, which is hidden")
_IS_IN_CARRIER = Wording("{unit} is docked in {carrier}, which stays on its side")
_IS_THEIRS = Wording("{unit} already belongs to {heir}")
_IS_NO_OWNER = Wording("{heir} is neither a player nor a side of any unit")


def reveal(turn: Turn, order: Order) -> None:
    carrier = turn.forces.rows[order.unit].docked_in
    require(turn.forces.is_hidden(order.unit), _IS_NOT_HIDDEN(unit=order.unit))
    require(not turn.forces.is_hidden(carrier), _IS_IN_HIDDEN_CARRIER(unit=order.unit, carrier=carrier))
    turn.reveal(order.unit)


def transfer(turn: Turn, order: Order) -> list[Owned]:
    """For rosters with Side and Player. A player brings their side, and a side clears Player. Returns who has gone."""
    rows = [row for row in turn.forces.rows.values() if isinstance(row, Owned)]
    side, player = _side_and_player(turn, rows, order.target)
    names = hand_over(turn, order, side)
    handed = [row for row in rows if row.name in names]
    for row in handed:
        row.side = side
        row.player = player
    return handed


def _side_and_player(turn: Turn, rows: list[Owned], heir: str) -> tuple[str, str]:
    for row in rows:
        if row.player == heir:
            return row.side, heir
    sides = {*turn.forces.sides.values(), *turn.former_sides.values()}
    require(heir in sides, _IS_NO_OWNER(heir=heir))
    return heir, ""


def hand_over(turn: Turn, order: Order, side: str) -> list[str]:
    """Checks a Transfer to an owner on that side, and tells of it. Returns the units whose rows are to be changed."""
    forces = turn.forces
    heir = order.target
    carrier = forces.rows[order.unit].docked_in
    require(forces.owners[order.unit] != heir, _IS_THEIRS(unit=order.unit, heir=heir))
    require(not carrier or forces.sides[carrier] == side, _IS_IN_CARRIER(unit=order.unit, carrier=carrier))
    names = [order.unit, *(craft.name for craft in forces.docked_in(order.unit))]
    for name in names:
        event = turn.tell(_CHANGES_HANDS, name, former=forces.owners[name], heir=heir)
        if event.known_to:
            event.known_to += (side,)
        turn.former_sides[name] = forces.sides[name]
        forces.owners[name] = heir
        forces.sides[name] = side
    return names
