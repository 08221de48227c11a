"""The deadlines of hyperspace: applied as the clock passes them, and told to the GM beforehand."""

import heapq
from datetime import datetime, timedelta

from gmsheets.core.names import by_name, fold
from gmsheets.core.problems import Place
from gmsheets.core.tables import State
from gmsheets.core.values import listed
from gmsheets.core.wording import unmarked
from gmsheets.rulesets.jumpgate import travel
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import PLAYERS, SHIPS, Settings, Ship, game_clock, open_points

NOTICE = timedelta(hours=24)


def pass_time(battle: Battle, now: datetime, cause: Place) -> None:
    """`cause` is the cell that gives the time."""
    battle.now, first = now, True
    while battle.deadlines and battle.deadlines[0][0] < now:
        deadline, name = heapq.heappop(battle.deadlines)
        vessel = battle.units.get(fold(name))
        if isinstance(vessel, Ship) and travel.lost_after(vessel) == deadline:
            if first:
                battle.turn.heading("Lost in hyperspace")
            first = False
            _lose(battle, vessel, deadline, cause)


def _lose(battle: Battle, vessel: Ship, deadline: datetime, cause: Place) -> None:
    why = (
        f"its {travel.duration(travel.LONGEST_TRIP)} in hyperspace ran out at"
        if vessel.destination
        else "it had no destination by"
    )
    why += f" {battle.settings.when(deadline)}"
    missing = "Exit" if vessel.destination else "Destination"
    advice = f"If its {missing} came in time, it belongs in this turn's orders."
    battle.turn.findings.warn(cause, f"{vessel.name} is lost in turn {battle.turn.number}: {unmarked(why)}. {advice}")
    for lost in (vessel, *sorted(battle.hangars[vessel.name], key=lambda group: by_name(group.name))):
        with battle.changing(lost):
            lost.status = "Lost"
        text = f"{lost.name} is lost: {why}." if lost is vessel else f"{lost.name} is lost with {vessel.name}."
        battle.turn.tell_sentence(lost.name, "Lost", text)
        battle.turn.tally("kill", "", lost.name)


def warn_of_losses(battle: Battle, state: State) -> None:
    now = game_clock(state)
    for vessel in state.named(SHIPS).values():
        if now and (deadline := travel.lost_after(vessel)) and deadline - now <= NOTICE:
            text = f"after turn {battle.turn.number}, {unmarked(_threat(battle.settings, vessel, deadline))}"
            battle.turn.findings.warn(vessel.cell("Destination"), text)


def _threat(settings: Settings, vessel: Ship, deadline: datetime) -> str:
    remedy = "it exits" if vessel.destination else f"{vessel.player} sends its destination"
    return f"{vessel.name} will be lost unless {remedy} by {settings.when(deadline)}."


def due(state: State, turn: int) -> list[str]:
    """What may be done already, and then what is coming, nearest first."""
    settings: Settings = state.settings
    now, coming, ready = game_clock(state), list[tuple[datetime, str]](), []
    lines = [f"The game's clock stands at {settings.when(now)}."] if now else []
    for player in state.named(PLAYERS).values():
        if player.next_post and (not now or player.next_post > now):
            coming.append((player.next_post, f"{player.name} may post from {settings.when(player.next_post)}."))
        else:
            ready.append(player.name)
    lines += [f"{listed(ready)} may post now."] if ready else []
    ready = []
    for vessel in state.named(SHIPS).values():
        if vessel.lost_after:
            coming.append((vessel.lost_after, _threat(settings, vessel, vessel.lost_after)))
        if vessel.status == "Hyperspace" and vessel.destination:
            where = vessel.destination + ("" if vessel.announced else " (secret)")
            if (earliest := vessel.earliest_exit) and (not now or earliest > now):
                coming.append((earliest, f"{vessel.name} may exit at {where} from {settings.when(earliest)}."))
            else:
                ready.append(f"{vessel.name} at {where}")
    lines += [f"May exit hyperspace now: {listed(ready)}."] if ready else []
    for point in open_points(state):
        name = f"{point.side}'s {point.kind.lower()} point at {point.location}"
        coming.append((point.closes, f"{name} closes at {settings.when(point.closes)}."))
    return lines + [text for _, text in sorted(coming, key=lambda each: each[0])]
