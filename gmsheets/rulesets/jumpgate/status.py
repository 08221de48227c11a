"""How the battle stands. A destination that the viewer may not know is already gone: see `secrecy.conceal`."""

from collections import defaultdict
from collections.abc import Iterator

from gmsheets.core.facts import Detail, Fact
from gmsheets.core.report import Block, Heading, Line, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.tables import State
from gmsheets.core.turn import carried_out
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.jumpgate import say, travel
from gmsheets.rulesets.jumpgate.actions import ACTIONS
from gmsheets.rulesets.jumpgate.tables import (
    GONE,
    GROUND_FORCES,
    PLAYERS,
    SHIPS,
    GroundForce,
    JumpPoint,
    Player,
    Settings,
    Ship,
    Status,
    Unit,
    game_clock,
    open_points,
)


def status(state: State, after: Aftermath) -> list[Block]:
    """What every post must carry: name, email, each force's system, square and facing, and its actions."""
    vessels = state.named(SHIPS)
    actions = carried_out(after.events, ACTIONS)
    forces = defaultdict(list)
    for unit in _units(state):
        forces[unit.player].append(unit)
    blocks: list[Block] = []
    for player in state.named(PLAYERS).values():
        if own := forces[player.name]:  # a player whose forces are all hidden is left out
            rows = tuple(_row(unit, vessels, actions[unit.name]) for unit in own)
            blocks.append(StatusTable(_title(player), say.HEADERS, rows))
            blocks += [Line(text, player.name) for text in _remarks(state, player, own)]
    blocks.append(Heading(say.OPEN_JUMP_POINTS))
    blocks += [Line(_open_point(state.settings, point)) for point in open_points(state)]
    return blocks


def _units(state: State) -> list[Unit]:
    """Ships, then fighter groups, then ground forces."""
    vessels = sorted(state.named(SHIPS).values(), key=lambda vessel: vessel.is_group)
    return [*vessels, *state.named(GROUND_FORCES).values()]


def _title(player: Player) -> Fact:
    if player.side:
        return say.FORCES_OF_SIDE(player=player.name, side=player.side)
    return say.FORCES_OF(player=player.name)


def _remarks(state: State, player: Player, units: list[Unit]) -> Iterator[Fact]:
    """The lines beneath a player's table."""
    settings: Settings = state.settings
    yield _signature(settings, player)
    if later := settings.wait_for_hidden_units(player):
        yield say.MAY_ORDER_HIDDEN_FROM(player=player.name, time=settings.when(later))
    for unit in units:
        if isinstance(unit, Ship) and unit.is_in_hyperspace:
            yield _voyage(state, unit)


def _signature(settings: Settings, player: Player) -> Fact:
    email = player.email or say.NO_EMAIL
    if player.next_post:
        return say.MAY_POST_FROM(player=player.name, email=email, time=settings.when(player.next_post))
    return say.MAY_POST_NOW(player=player.name, email=email)


def _open_point(settings: Settings, point: JumpPoint) -> Fact:
    closes = settings.when(point.closes)
    return say.POINT_IS_OPEN(side=point.side, kind=point.kind, location=point.location, time=closes)


def _row(unit: Unit, vessels: dict[str, Ship], actions: list[str]) -> StatusRow:
    notes: list[Detail] = [say.ACTIONS(actions=actions)] if actions else []
    if unit.hidden:
        notes.append(say.HIDDEN)
    cells: tuple[Detail, ...]
    if unit.status in GONE:
        cells = (unit.status, "-", "-", "-", "-")
    elif isinstance(unit, GroundForce):
        cells = (unit.system, unit.square or "-", "-", "-", say.GROUND)
    else:
        cells = (*_whereabouts(unit, vessels), *_condition(unit))
        notes += _notes(unit)
    return StatusRow(unit.player, (unit.name, *cells), JOINED(parts=notes) if notes else "")


def _whereabouts(vessel: Ship, vessels: dict[str, Ship]) -> tuple[Detail, Detail]:
    """The cells for system and square."""
    host = vessels[vessel.carrier] if vessel.status is Status.DOCKED else vessel
    if host.status is Status.ACTIVE:
        return host.system, host.square
    return Status.HYPERSPACE, "-"


def _condition(vessel: Ship) -> tuple[Detail, Detail, Detail]:
    """The cells for facing, shields, and hull or craft."""
    if vessel.is_group:
        return "-", "-", say.CRAFT_LEFT(left=vessel.craft, full=vessel.full_craft)
    facing = vessel.facing if vessel.status is Status.ACTIVE else "-"
    return facing, vessel.shields, say.HULL_LEFT(left=vessel.hull, full=vessel.full_hull)


def _notes(vessel: Ship) -> list[Detail]:
    notes: list[Detail] = []
    if vessel.status is Status.DOCKED:
        notes.append(say.DOCKED_IN(carrier=vessel.carrier))
    if vessel.jammed:
        notes.append(say.JAMMED)
    if vessel.posts_to_recharge:
        notes.append(say.RECHARGING(posts=vessel.posts_to_recharge))
    return notes


def _voyage(state: State, vessel: Ship) -> Fact:
    if not vessel.departed:
        return _untimed_voyage(vessel)
    when = state.settings.when
    latest = when(vessel.departed + travel.LONGEST_TRIP)
    if vessel.earliest_exit:
        left = say.LEFT_FOR if vessel.announced else say.LEFT_IN_SECRET
        earliest = when(vessel.earliest_exit)
        return left(
            unit=vessel.name, system=vessel.system, destination=vessel.destination, earliest=earliest, latest=latest
        )
    now = game_clock(state)
    due = vessel.departed + travel.DESTINATION_DUE
    reminder = say.GM_MUST_HAVE_IT(due=when(due)) if not now or now <= due else None
    return say.LEFT_UNANNOUNCED(unit=vessel.name, system=vessel.system, reminder=reminder, latest=latest)


def _untimed_voyage(vessel: Ship) -> Fact:
    if not vessel.destination:
        return say.HAS_LEFT_UNANNOUNCED(unit=vessel.name, system=vessel.system)
    has_left = say.HAS_LEFT_FOR if vessel.announced else say.HAS_LEFT_IN_SECRET
    return has_left(unit=vessel.name, system=vessel.system, destination=vessel.destination)


def standings(state: State) -> list[Standing]:
    players = state.named(PLAYERS)
    return [_standing(unit, players[unit.player]) for unit in _units(state)]


def _standing(unit: Unit, player: Player) -> Standing:
    left, full = strength(unit)
    return Standing(
        name=unit.name,
        side=player.allegiance,
        owner=unit.player,
        status=unit.status,
        strength=left,
        full=full,
        takes_orders=unit.status in (Status.ACTIVE, Status.HYPERSPACE),
        targetable=unit.status is Status.ACTIVE,
        lost=unit.status in GONE,
    )


def strength(unit: Unit) -> tuple[float, float]:
    """What is left, and the full figure."""
    if isinstance(unit, GroundForce):
        return 0, 0
    if unit.is_group:
        return unit.craft, unit.full_craft
    return float(unit.hull), float(unit.full_hull)
