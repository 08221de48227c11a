"""A map for each system that has a unit or an open jump point in it. Hyperspace is on none."""

from collections import defaultdict

from gmsheets.core.events import Event
from gmsheets.core.grid import MapSize, Position, read_position
from gmsheets.core.scene import Feature, Scene, Token
from gmsheets.core.tables import State
from gmsheets.rulesets.jumpgate.squares import squares_of
from gmsheets.rulesets.jumpgate.status import strength
from gmsheets.rulesets.jumpgate.tables import (
    GROUND_FORCES,
    PLAYERS,
    SHIPS,
    SYSTEMS,
    GroundForce,
    Status,
    System,
    Unit,
    open_points,
)


def scenes(state: State, events: list[Event]) -> list[Scene]:
    size: MapSize = state.settings.map_size
    tokens = _tokens(state, events)
    points: dict[str, list[Feature]] = defaultdict(list)
    for point in open_points(state):
        if size.holds(point.square):
            points[point.system].append(Feature("jump point", point.square))
    maps = []
    for name, system in state.named(SYSTEMS).items():
        if tokens[name] or points[name]:
            features = (*_features(system, size), *dict.fromkeys(points[name]))
            maps.append(Scene(name, "squares", size, tuple(tokens[name]), features))
    return maps


def _tokens(state: State, events: list[Event]) -> dict[str, list[Token]]:
    """By system."""
    players = state.named(PLAYERS)
    trails = _trails(events)
    units: list[Unit] = [*state.named(SHIPS).values(), *state.named(GROUND_FORCES).values()]
    tokens: dict[str, list[Token]] = defaultdict(list)
    for unit in units:
        if unit.status is Status.ACTIVE and unit.square:
            trail = [square for square in trails[unit.name] if state.settings.map_size.holds(square)]
            tokens[unit.system].append(_token(unit, players[unit.player].allegiance, unit.square, trail))
    return tokens


def _trails(events: list[Event]) -> dict[str, list[Position]]:
    """Each unit's moves since it last came onto a map."""
    trails: dict[str, list[Position]] = defaultdict(list)
    for event in events:
        if event.kind in ("Exit", "Launch"):
            trails.pop(event.target or event.unit, None)
        elif event.path:
            start, *onward = map(read_position, event.path)
            if not _ends_on(trails[event.unit], start):
                trails[event.unit] = [start]
            trails[event.unit] += onward
    return trails


def _ends_on(trail: list[Position], square: Position) -> bool:
    return bool(trail) and trail[-1] == square


def _token(unit: Unit, side: str, square: Position, moved: list[Position]) -> Token:
    trail = tuple(moved) if _ends_on(moved, square) else ()
    if isinstance(unit, GroundForce):
        return Token(unit.name, side, square, 1, small=True, note=_note(unit, "Ground"), trail=trail)
    left, full = strength(unit)
    if unit.is_group:
        note = _note(unit, f"{unit.craft} craft")
        return Token(unit.name, side, square, left / full, small=True, note=note, trail=trail)
    note = _note(unit, "Jammed" if unit.jammed else "")
    return Token(unit.name, side, square, left / full, facing=unit.facing, note=note, trail=trail)


def _note(unit: Unit, condition: str) -> str:
    """Only its own side's map has a hidden unit."""
    return ", ".join(filter(None, (condition, "Hidden" if unit.hidden else "")))


def _features(system: System, size: MapSize) -> list[Feature]:
    return [
        *(Feature("gravity well", square) for square in squares_of(system.gravity_well, size)),
        Feature("planet", ((size.columns + 1) // 2, (size.rows + 1) // 2)),
        *(Feature("gate", square) for square in squares_of(system.gates, size)),
    ]
