"""A turn: the GM's untimed orders, and then all else in time order."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from gmsheets.core.dice import lowest_face
from gmsheets.core.forces import Forces
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.core.wording import unmarked
from gmsheets.rulesets.jumpgate import deadlines, obeying, say, secrecy
from gmsheets.rulesets.jumpgate.battle import Battle, Handover
from gmsheets.rulesets.jumpgate.damage import WHOLE_CRAFT
from gmsheets.rulesets.jumpgate.schedule import Dispatch, Schedule
from gmsheets.rulesets.jumpgate.status import standings
from gmsheets.rulesets.jumpgate.tables import CLOCK, JUMP_POINTS, SHIPS, Clock, Ship, Status, all_units, game_clock

LONGEST_PAUSE = timedelta(days=21)
CLOSED_POINTS_KEPT = timedelta(hours=24)  # for a post that the GM enters a turn late


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    vessels = {vessel.name: vessel for vessel in state.rows(SHIPS)}
    for order in orders:
        if order.action in ("Damage", "Repair") and (vessel := vessels.get(order.unit)):
            if order.count is None:
                findings.problem(order.cell("Count"), "Count is empty. Damage needs the points, or a group's craft.")
            elif vessel.is_group and order.count % 1:
                findings.problem(order.cell("Count"), WHOLE_CRAFT)


def play(state: State, orders: list[Order], turn: Turn) -> None:
    _play(state, orders, turn, _foresee_handovers(state, orders, turn.number))


def _foresee_handovers(state: State, orders: list[Order], number: int) -> list[Handover]:
    """Whose post a row is in depends on what has changed hands by then. So the turn is tried until that is known."""
    foreseen: list[Handover] = []
    for _ in range(sum(order.action == "Transfer" for order in orders)):
        trial = state.copy()
        turn = Turn(number, [], Forces(all_units(trial), standings(trial)), lowest_face)
        found = _play(trial, orders, turn, foreseen)
        if found == foreseen:
            break
        foreseen = found
    return foreseen


def _play(state: State, orders: list[Order], turn: Turn, foreseen: Sequence[Handover]) -> list[Handover]:
    """Returns the handovers that took place."""
    battle = Battle(state, orders, turn)
    schedule = Schedule(state, orders, foreseen, turn.findings)
    secrecy.check_new_names(battle, orders)
    obeying.obey_the_gm(battle, schedule.untimed)
    for order in schedule.ownerless:
        obeying.make_void(battle, order, say.NEVER_FORMED(unit=order.unit))
    clock = game_clock(state)
    latest = clock
    for dispatch in schedule.dispatches:
        _check_time(battle, dispatch, clock, latest)
        _resolve(battle, dispatch)
        if not battle.are_secret(dispatch.rows):
            latest = max(dispatch.time, latest or dispatch.time)
    secrecy.forget_merged_groups(battle)
    _write_back(battle, state, latest)
    deadlines.warn_of_losses(battle, state)
    return battle.handovers


def _resolve(battle: Battle, dispatch: Dispatch) -> None:
    """Orders for hidden units do not move the clock for the others, unless they reveal one."""
    cause = dispatch.rows[0].cell("Posted")
    deadlines.pass_time(battle, dispatch.time, cause, in_secret=battle.are_secret(dispatch.rows))
    if dispatch.player:
        obeying.receive(battle, dispatch)
    else:
        obeying.obey_the_gm(battle, dispatch.rows)
    deadlines.pass_time(battle, dispatch.time, cause, in_secret=battle.are_secret(dispatch.rows))


def _check_time(battle: Battle, dispatch: Dispatch, clock: datetime | None, latest: datetime | None) -> None:
    """A mistyped year or month would lose every ship in hyperspace, and make the player's later posts null."""
    place = dispatch.rows[0].cell("Posted")
    findings = battle.turn.findings
    when = battle.settings.when
    if latest and abs(dispatch.time - latest) > LONGEST_PAUSE:
        days = abs(dispatch.time - latest).days
        way = "after" if dispatch.time > latest else "before"
        text = f"{when(dispatch.time)} is {days} days {way} the game's last time, {when(latest)}. Is it right?"
        findings.doubt(place, unmarked(text))
    elif clock and dispatch.time < clock and dispatch.player:
        text = f"this is earlier than the game's clock, {unmarked(when(clock))}."
        findings.warn(place, f"{text} To resolve it in its place, undo and add it to the earlier turn.")


def _write_back(battle: Battle, state: State, clock: datetime | None) -> None:
    vessels = [unit for unit in battle.units.values() if isinstance(unit, Ship)]
    state.rows(SHIPS)[:] = [vessel for vessel in vessels if vessel.status is not Status.MERGED]
    recent = [point for point in battle.points.values() if not clock or clock <= point.closes + CLOSED_POINTS_KEPT]
    recent.sort(key=lambda point: (point.location, point.kind, state.first_name(point.side)))
    state.rows(JUMP_POINTS)[:] = recent
    if clock:
        _set_clock(state, clock)


def _set_clock(state: State, time: datetime) -> None:
    if not state.rows(CLOCK):
        state.rows(CLOCK).append(Clock(name="Game clock"))
    for row in state.rows(CLOCK):
        row.time = time
