"""How the battle stands, for all to see. Nothing here may depend on a destination that was not announced."""

from collections import defaultdict

from gmsheets.core.report import Block, Heading, Line, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.tables import State
from gmsheets.core.turn import carried_out
from gmsheets.core.values import plural, show
from gmsheets.rulesets.jumpgate import travel
from gmsheets.rulesets.jumpgate.actions import ACTIONS
from gmsheets.rulesets.jumpgate.tables import (
    GROUND_FORCES,
    PLAYERS,
    SHIPS,
    GroundForce,
    Player,
    Settings,
    Ship,
    Unit,
    game_clock,
    open_points,
)

_HEADERS = ("Unit", "System", "Square", "Facing", "Shields", "Hull or craft")


def status(state: State, after: Aftermath) -> list[Block]:
    """What every post must carry: name, email, each force's system, square and facing, and its actions."""
    settings: Settings = state.settings
    vessels, actions, forces = state.named(SHIPS), carried_out(after.events, ACTIONS), defaultdict(list)
    for unit in _units(state):
        forces[unit.player].append(unit)
    blocks: list[Block] = []
    for player in state.named(PLAYERS).values():
        own = forces[player.name]
        title = f"{player.name}'s forces" + (f" ({player.side})" if player.side else "")
        rows = tuple(_row(unit, vessels, actions[unit.name]) for unit in own)
        blocks += [StatusTable(title, _HEADERS, rows), Line(_signature(settings, player), player.name)]
        away = (unit for unit in own if isinstance(unit, Ship) and unit.status == "Hyperspace")
        blocks += (Line(_voyage(state, vessel), player.name) for vessel in away)
    blocks.append(Heading("Open jump points"))
    for point in open_points(state):
        name = f"{point.side}'s {point.kind.lower()} point at {point.location}"
        blocks.append(Line(f"{name} is open until {settings.when(point.closes)}."))
    return blocks


def _units(state: State) -> list[Unit]:
    vessels = sorted(state.named(SHIPS).values(), key=lambda vessel: vessel.is_group)
    return [*vessels, *state.named(GROUND_FORCES).values()]


def _signature(settings: Settings, player: Player) -> str:
    again = f"again from {settings.when(player.next_post)}" if player.next_post else "at any time"
    return f"{player.name} ({player.email or 'no email given'}) may post {again}."


def _row(unit: Unit, vessels: dict[str, Ship], actions: list[str]) -> StatusRow:
    notes = [f"Actions: {', '.join(actions)}"] if actions else []
    if unit.status in ("Lost", "Destroyed"):
        cells = (unit.status, "-", "-", "-", "-")
    elif isinstance(unit, GroundForce):
        cells = (unit.system, str(unit.square or "-"), "-", "-", "ground")
    else:
        host = vessels[unit.carrier] if unit.status == "Docked" else unit
        where = (host.system, str(host.square)) if host.status == "Active" else ("Hyperspace", "-")
        if unit.is_group:
            cells = (*where, "-", "-", f"{show(unit.craft)}/{show(unit.full_craft)} craft")
        else:
            facing = unit.facing if unit.status == "Active" else "-"
            cells = (*where, facing, show(unit.shields), f"{show(unit.hull)}/{show(unit.full_hull)}")
        notes += [f"Docked in {host.name}"] if host is not unit else []
        notes += ["Jammed"] if unit.jammed else []
        notes += [f"Recharging for {plural(unit.posts_to_recharge, 'more post')}"] if unit.posts_to_recharge else []
    return StatusRow(unit.player, (unit.name, *cells), "; ".join(notes))


def _voyage(state: State, vessel: Ship) -> str:
    when = state.settings.when
    bound = f"for {vessel.destination}" if vessel.announced else "for an unannounced destination"
    if not vessel.departed:
        return f"{vessel.name} has left {vessel.system} {bound}."
    now, due = game_clock(state), vessel.departed + travel.DESTINATION_DUE
    if vessel.announced and vessel.earliest_exit:
        bound += f". It may exit from {when(vessel.earliest_exit)}, and"
    elif not now or now <= due:
        bound += f", which the GM must have by {when(due)}. It"
    else:
        bound += ". It"
    return f"{vessel.name} left {vessel.system} {bound} must exit by {when(vessel.departed + travel.LONGEST_TRIP)}."


def standings(state: State) -> list[Standing]:
    players = state.named(PLAYERS)
    return [
        Standing(
            *(unit.name, players[unit.player].allegiance, unit.player, unit.status, *strength(unit)),
            takes_orders=unit.status in ("Active", "Hyperspace"),
            targetable=unit.status == "Active",
            lost=unit.status in ("Lost", "Destroyed"),
        )
        for unit in _units(state)
    ]


def strength(unit: Unit) -> tuple[float, float]:
    """What is left, and the full figure."""
    if isinstance(unit, GroundForce):
        return 0, 0
    return (unit.craft, unit.full_craft) if unit.is_group else (float(unit.hull), float(unit.full_hull))
