"""The deadlines of hyperspace: applied as the clock passes them, and told to the GM beforehand."""

import heapq
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from gmsheets.core.problems import Place
from gmsheets.core.tables import State
from gmsheets.core.values import listed
from gmsheets.core.wording import plain_words, unmarked
from gmsheets.rulesets.jumpgate import say, travel
from gmsheets.rulesets.jumpgate.battle import Battle, Deadline
from gmsheets.rulesets.jumpgate.tables import PLAYERS, SHIPS, Settings, Ship, Status, game_clock, open_points

NOTICE = timedelta(hours=24)


class _Reminder(NamedTuple):
    time: datetime
    text: str


def pass_time(battle: Battle, now: datetime, cause: Place, *, in_secret: bool) -> None:
    """Moves the clock on, and loses each vessel whose deadline it passes. `cause` is the cell that gives the time.

    Time that passes `in_secret` passes only for hidden vessels.
    """
    battle.now = now
    has_heading = False
    for deadline in _take_passed(battle):
        vessel = battle.find(deadline.vessel)
        if not isinstance(vessel, Ship) or travel.lost_after(vessel) != deadline.time:
            continue
        if in_secret and not vessel.hidden:
            heapq.heappush(battle.deadlines, deadline)
            continue
        if not has_heading:
            battle.turn.heading(say.LOST_IN_HYPERSPACE)
            has_heading = True
        _lose(battle, vessel, deadline.time, cause)


def _take_passed(battle: Battle) -> list[Deadline]:
    passed = []
    while battle.deadlines and battle.deadlines[0].time < battle.now:
        passed.append(heapq.heappop(battle.deadlines))
    return passed


def _lose(battle: Battle, vessel: Ship, deadline: datetime, cause: Place) -> None:
    turn = battle.turn
    when = battle.settings.when(deadline)
    if vessel.destination:
        reason = say.TIME_RAN_OUT(longest=travel.duration(travel.LONGEST_TRIP), deadline=when)
        missing = "Exit"
    else:
        reason = say.HAD_NO_DESTINATION(deadline=when)
        missing = "Destination"
    advice = f"If its {missing} came in time, it belongs in this turn's orders."
    turn.findings.warn(cause, f"{vessel.name} is lost in turn {turn.number}: {plain_words(reason)}. {advice}")
    _mark_lost(battle, vessel)
    turn.tell(say.IS_LOST, vessel.name, reason=reason)
    for group in battle.aboard(vessel):
        _mark_lost(battle, group)
        turn.tell(say.IS_LOST_WITH_CARRIER, group.name, carrier=vessel.name)


def _mark_lost(battle: Battle, vessel: Ship) -> None:
    battle.take_out(vessel, Status.LOST)
    battle.turn.tally("kill", "", vessel.name)


def warn_of_losses(battle: Battle, state: State) -> None:
    now = game_clock(state)
    for vessel in state.named(SHIPS).values():
        deadline = travel.lost_after(vessel)
        if now and deadline and deadline - now <= NOTICE:
            text = f"after turn {battle.turn.number}, {unmarked(_threat(battle.settings, vessel, deadline))}"
            battle.turn.findings.warn(vessel.cell("Destination"), text)


def _threat(settings: Settings, vessel: Ship, deadline: datetime) -> str:
    remedy = "it exits" if vessel.destination else f"{vessel.player} sends its destination"
    return f"{vessel.name} will be lost unless {remedy} by {settings.when(deadline)}."


def due(state: State, turn: int) -> list[str]:
    """What may be done already, and then what is coming, nearest first."""
    now = game_clock(state)
    lines = []
    if now:
        lines.append(f"The game's clock stands at {state.settings.when(now)}.")
    may_post = [player.name for player in state.named(PLAYERS).values() if not _is_ahead(player.next_post, now)]
    if may_post:
        lines.append(f"{listed(may_post)} may post now.")
    may_exit = [f"{vessel.name} at {_goal(vessel)}" for vessel in state.named(SHIPS).values() if _may_exit(vessel, now)]
    if may_exit:
        lines.append(f"May exit hyperspace now: {listed(may_exit)}.")
    coming = sorted([*_waits(state, now), *_hyperspace_times(state, now)], key=lambda reminder: reminder.time)
    return lines + [reminder.text for reminder in coming]


def _waits(state: State, now: datetime | None) -> Iterator[_Reminder]:
    when = state.settings.when
    for player in state.named(PLAYERS).values():
        if player.next_post and _is_ahead(player.next_post, now):
            yield _Reminder(player.next_post, f"{player.name} may post from {when(player.next_post)}.")
        later = state.settings.wait_for_hidden_units(player)
        if later and _is_ahead(later, now):
            yield _Reminder(later, f"{player.name} may order hidden units from {when(later)}.")


def _hyperspace_times(state: State, now: datetime | None) -> Iterator[_Reminder]:
    when = state.settings.when
    for vessel in state.named(SHIPS).values():
        if vessel.lost_after:
            yield _Reminder(vessel.lost_after, _threat(state.settings, vessel, vessel.lost_after))
        earliest = vessel.earliest_exit
        if earliest and _is_ahead(earliest, now):
            yield _Reminder(earliest, f"{vessel.name} may exit at {_goal(vessel)} from {when(earliest)}.")
    for point in open_points(state):
        name = f"{point.side}'s {point.kind.lower()} point at {point.location}"
        yield _Reminder(point.closes, f"{name} closes at {when(point.closes)}.")


def _is_ahead(time: datetime | None, now: datetime | None) -> bool:
    """Until the clock has started, every time is ahead."""
    return time is not None and (now is None or time > now)


def _may_exit(vessel: Ship, now: datetime | None) -> bool:
    is_bound = vessel.status is Status.HYPERSPACE and bool(vessel.destination)
    return is_bound and not _is_ahead(vessel.earliest_exit, now)


def _goal(vessel: Ship) -> str:
    return vessel.destination if vessel.announced else f"{vessel.destination} (secret)"
