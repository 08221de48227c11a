"""The rule that fighters fly six together."""

from collections import Counter

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle, Flight, Leaving
from gmsheets.rulesets.jumpgate.tables import Location, Ship, Status

FLY_TOGETHER = 6


class _Muster:
    """The posting player's fighters on each square where a flight ends, and in its system."""

    def __init__(self, battle: Battle) -> None:
        self.player = battle.post.player
        self.held = Counter[Location]()
        self.flying = Counter[str]()
        for end in battle.post.flights:
            self.held[end] = battle.space.fighters_at[self.player, end]
            self.flying[end.system] = battle.space.fighters_in[self.player, end.system]
        for group, leaving in battle.post.left.items():
            if group.player == self.player and group.status is not Status.ACTIVE:
                self.held[leaving.location] += leaving.craft
                self.flying[leaving.location.system] += leaving.craft

    def is_short(self, end: Location) -> bool:
        return self.held[end] < min(FLY_TOGETHER, self.flying[end.system])

    def shortfall(self, end: Location) -> Fact:
        return say.TOO_FEW_TOGETHER(
            square=end.square,
            held=self.held[end],
            flying=self.flying[end.system],
            player=self.player,
            system=end.system,
            least=FLY_TOGETHER,
        )


def leave_square(battle: Battle, vessel: Ship) -> None:
    """Fighters that meet on a square and then dock or jump have still flown together."""
    if vessel.is_group and vessel.location in battle.post.flights:
        battle.post.left[vessel] = Leaving(vessel.location, vessel.craft)


def scattered(battle: Battle) -> dict[Order, Fact]:
    """Those of the post's fighter moves that end with too few together, and why. Ask once all have been made."""
    muster = _Muster(battle)
    faults: dict[Order, Fact] = {}
    short = [flight for flights in battle.post.flights.values() for flight in flights]
    while short := [flight for flight in short if flight.order not in faults and muster.is_short(flight.end)]:
        failing = _first_to_fail(short)
        for flight in failing:
            faults[flight.order] = muster.shortfall(flight.end)
        for flight in failing:
            if not flight.order.override:
                muster.held[flight.start] += flight.craft
    return faults


def _first_to_fail(short: list[Flight]) -> list[Flight]:
    """A group whose move is void stays put, and may so make up the six of a group that flies to its square."""
    may_gain = {flight.start for flight in short if not flight.order.override}
    return [flight for flight in short if flight.end not in may_gain] or short
