"""The rule that fighters fly six together."""

from collections import Counter

from gmsheets.core.facts import Fact
from gmsheets.rulesets.jumpgate import say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.post_so_far import Flight, FlightPlan, Leaving
from gmsheets.rulesets.jumpgate.tables import Location, Ship, Status

FLY_TOGETHER = 6


class _Muster:
    """The posting player's fighters on each square where a flight ends, and in its system."""

    def __init__(self, battle: Battle, *, with_hidden: bool) -> None:
        self.player = battle.post.player
        self.held = Counter[Location]()
        self.flying = Counter[str]()
        space = battle.space
        for end in battle.post.flights:
            self.held[end] = space.fighters_at[self.player, end, False]
            self.flying[end.system] = space.fighters_in[self.player, end.system, False]
            if with_hidden:
                self.held[end] += space.fighters_at[self.player, end, True]
                self.flying[end.system] += space.fighters_in[self.player, end.system, True]
        for group, leaving in battle.post.left.items():
            is_counted = group.player == self.player and (with_hidden or not leaving.is_hidden)
            if is_counted and group.status is not Status.ACTIVE:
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
    flights = battle.post.flights.get(vessel.location)
    if vessel.is_group and flights:
        is_hidden = vessel.hidden or all(flight.is_hidden for flight in flights)
        battle.post.left[vessel] = Leaving(vessel.location, vessel.craft, is_hidden)


def scattered(battle: Battle) -> dict[FlightPlan, Fact]:
    """Those of the post's fighter moves that end with too few together, and why. Ask once all have been made.

    Moves in plain sight are judged first, and as if there were no hidden fighters.
    """
    in_sight = _faults(battle, hidden=False)
    is_settled = in_sight.keys() <= battle.post.scattered.keys()
    return in_sight | _faults(battle, hidden=True) if is_settled else in_sight


def _faults(battle: Battle, *, hidden: bool) -> dict[FlightPlan, Fact]:
    muster = _Muster(battle, with_hidden=hidden)
    faults: dict[FlightPlan, Fact] = {}
    short = [flight for flights in battle.post.flights.values() for flight in flights if flight.is_hidden == hidden]
    while short := [flight for flight in short if flight.plan not in faults and muster.is_short(flight.end)]:
        failing = _first_to_fail(short)
        for flight in failing:
            faults[flight.plan] = muster.shortfall(flight.end)
        for flight in filter(_would_stay_put, failing):
            muster.held[flight.start] += flight.craft
    return faults


def _first_to_fail(short: list[Flight]) -> list[Flight]:
    """A group whose move is void stays put, and may so make up the six of a group that flies to its square."""
    may_gain = {flight.start for flight in short if _would_stay_put(flight)}
    return [flight for flight in short if flight.end not in may_gain] or short


def _would_stay_put(flight: Flight) -> bool:
    return not flight.plan.row.override
