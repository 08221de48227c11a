"""What a map shows, free of any drawing. Its viewer may know all of it."""

from typing import Literal, NamedTuple

Spot = tuple[int, int]
"""(column, row), both from 1 at the top left. On a 'bands' map the row is 1."""


class Gauge(NamedTuple):
    name: str
    share: float  # 0 to 1


class Token(NamedTuple):
    name: str
    side: str
    spot: Spot
    health: float  # 0 to 1
    small: bool = False  # fighters and ground forces
    facing: str = ""  # N, E, S or W
    note: str = ""  # a word or two, such as Adrift
    trail: tuple[Spot, ...] = ()  # last turn's move, ending at `spot`
    faint: bool = False  # it is only where the unit was last seen, and its health is not known
    gauges: tuple[Gauge, ...] = ()  # a 'bands' map shows these in place of its health
    dogfight: int | None = None  # a 'bands' map draws those with the same number together


class Feature(NamedTuple):
    kind: Literal["planet", "gravity well", "gate", "jump point"]
    spot: Spot


class Scene(NamedTuple):
    title: str  # it goes into its file's name. Blank where a battle has a single map
    grid: Literal["hexes", "squares", "bands"]
    size: Spot
    tokens: tuple[Token, ...]
    features: tuple[Feature, ...] = ()
    bands: tuple[str, ...] = ()  # the bands' names, left to right, with the planet in the middle one
