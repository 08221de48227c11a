"""What every game announces: the units that have arrived, and the end of the battle."""

from collections.abc import Sequence

from gmsheets.core.events import Happening
from gmsheets.core.report import Standing
from gmsheets.core.turn import IS_REVEALED, Turn

ARRIVES = Happening("Arrival", "{unit} joins the battle for {side}.")
HAS_WON = Happening("Victory", "Victory for {unit}: no other side can still fight.")
NOBODY_HAS_WON = Happening("Draw", "No side can still fight.")
_THE_END = "The battle is over"


def fighting_sides(standings: Sequence[Standing]) -> set[str]:
    return {unit.side for unit in standings if unit.can_fight}


def is_decided(standings: Sequence[Standing]) -> bool:
    """Whether two or more sides have been in the battle, and at most one can still fight, hidden or not."""
    fighting = fighting_sides(standings)
    sides = fighting | {unit.side for unit in standings if not unit.is_hidden}
    return len(sides) > 1 and len(fighting) <= 1


def tell_of_arrivals(turn: Turn, earlier: Sequence[Standing], now: Sequence[Standing]) -> None:
    """Those that the GM has entered, or brought out of hiding, since the last turn."""
    was_hidden = {unit.name: unit.is_hidden for unit in earlier}
    for unit in now:
        if unit.name not in was_hidden and not unit.lost and not turn.forces.is_in_hyperspace(unit.name):
            turn.tell(ARRIVES, unit.name, side=unit.side)
        elif was_hidden.get(unit.name) and not unit.is_hidden:
            turn.tell(IS_REVEALED, unit.name)


def with_old_losses(earlier: Sequence[Standing], now: Sequence[Standing]) -> list[Standing]:
    """Notes who knew already of each unit that is lost. A hulk that has since been destroyed is news again."""
    seers = {(unit.name, unit.status): unit.seen_by for unit in earlier if unit.lost}
    return [
        unit._replace(loss_told_to=seers[unit.name, unit.status]) if (unit.name, unit.status) in seers else unit
        for unit in now
    ]


def tell_of_the_end(turn: Turn, earlier: Sequence[Standing], now: Sequence[Standing]) -> None:
    victors = fighting_sides(now)
    was_told = is_decided(earlier) and fighting_sides(earlier) == victors
    has_last_foe_changed_sides = len(victors) == 1 and len(fighting_sides(earlier)) > 1
    if was_told or not (is_decided(now) or has_last_foe_changed_sides):
        return
    turn.heading(_THE_END)
    if victors:
        turn.tell(HAS_WON, victors.pop())
    else:
        turn.tell(NOBODY_HAS_WON, "")
