"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gmsheets.core.events import Event
from gmsheets.core.grid import Position, read_position
from gmsheets.core.report import Block, Line, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.scene import Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.values import listed, plural, show
from gmsheets.rulesets.fleet import initiative
from gmsheets.rulesets.fleet.builds import Build, builds_of
from gmsheets.rulesets.fleet.tables import UNITS, Unit

_HEADERS = ("Unit", "Hex", "HP", "Integrity", "Ammo", "Bracketing", "Move")


def status(state: State, after: Aftermath) -> list[Block]:
    """Each side's units, and then the order in which the coming turn is declared."""
    units, builds = state.named(UNITS).values(), builds_of(state)
    sides = defaultdict(list)
    for unit in units:
        sides[unit.side].append(_row(unit, builds[unit.name], after.turn))
    tables = [StatusTable(side, _HEADERS, tuple(rows)) for side, rows in sorted(sides.items())]
    return [*tables, *map(Line, _outcome(units)), _declaration_order(units, after)]


def _row(unit: Unit, build: Build, turn: int) -> StatusRow:
    hp, integrity = f"{show(unit.hp)}/{show(unit.full_hp)}", f"{unit.integrity}/{unit.full_integrity}"
    if not unit.active:
        return StatusRow(unit.owner, (unit.name, unit.status, hp, "-", "-", "-", "-"))
    notes = [] if turn else list(_description(unit, build))
    if unit.shaken:
        notes.append("Takes double damage and checks morale" if unit.wavering else "Takes double damage")
    if build.full_interceptors:
        notes.append(f"{plural(unit.interceptors, 'interceptor')} left")
    notes += _readiness(unit, build, turn)
    ammo = f"{unit.ammo}/{build.full_ammo}"
    cells = (unit.name, str(unit.hex), hp, integrity, ammo, f"+{unit.bracketing}", str(unit.movement))
    return StatusRow(unit.owner, cells, "; ".join(notes))


def _description(unit: Unit, build: Build) -> Iterator[str]:
    """What does not change, and so is only in the opening status."""
    admiral = f", admiral {unit.admiral}" if unit.admiral else ""
    yield f"{unit.type}{admiral}, DF {unit.df}, IF {unit.if_}, AD {unit.ad}, PD {unit.pd}, speed {unit.speed}"
    fittings = [name if count == 1 else plural(count, name) for count, name in unit.weapons if count]
    if fittings := fittings + [capability.name for capability in build.capabilities]:
        yield ", ".join(fittings)
    yield from build.traits


def _readiness(unit: Unit, build: Build, turn: int) -> Iterator[str]:
    if unit.ready:
        yield f"Ready: {unit.ready}"
    for ability in build.abilities:
        if wait := unit.waits_for(ability):
            yield f"{ability.name} again on turn {turn + 1 + wait}" if ability.cooldown else f"{ability.name} used"


def _declaration_order(units: Iterable[Unit], after: Aftermath) -> StatusTable:
    lowest_first = reversed(initiative.highest_first(units, after.dice.announce))
    rows = tuple(
        StatusRow("", (f"{place}.", unit.name, str(roll.total), roll.text))
        for place, (unit, _, roll) in enumerate(lowest_first, 1)
    )
    title = f"Turn {after.turn + 1}: declare in this order (the last acts first)"
    return StatusTable(title, ("", "Unit", "Initiative", "Roll"), rows)


def _outcome(units: Iterable[Unit]) -> list[str]:
    still_fighting: dict[str, bool] = defaultdict(bool)
    for unit in units:
        still_fighting[unit.side] |= unit.active
    left = [side for side, fighting in still_fighting.items() if fighting]
    if len(left) > 1 or len(still_fighting) < 2:
        return []
    return [f"Only {left[0]} has active units left." if left else "No side has an active unit left."]


def standings(state: State) -> list[Standing]:
    return [
        Standing(
            *(unit.name, unit.side, unit.owner, unit.status, float(unit.hp), float(unit.full_hp)),
            takes_orders=unit.active,
            targetable=unit.active,
            lost=not unit.active,
        )
        for unit in state.named(UNITS).values()
    ]


def due(state: State, turn: int) -> list[str]:
    units = state.named(UNITS).values()
    active = [unit for unit in units if unit.active]
    watched = {
        "Checking morale each turn, unless they reform": [unit.name for unit in active if unit.wavering],
        "Taking double damage": [unit.name for unit in active if unit.shaken],
        "Out of ammo": [unit.name for unit in active if not unit.ammo],
    }
    return _outcome(units) + [f"{what}: {listed(names)}." for what, names in watched.items() if names]


def scenes(state: State, events: list[Event]) -> list[Scene]:
    trails: dict[str, list[Position]] = defaultdict(list)
    for event in events:
        trails[event.unit] += map(read_position, event.path[1:] if trails[event.unit] else event.path)
    tokens = tuple(
        Token(
            unit.name,
            unit.side,
            unit.hex,
            float(unit.hp / unit.full_hp),
            note=f"Integrity {unit.integrity}" if unit.shaken else "",
            trail=tuple(trails[unit.name]) if trails[unit.name][-1:] == [unit.hex] else (),
        )
        for unit in state.named(UNITS).values()
        if unit.active
    )
    return [Scene("", "hexes", state.settings.map_size, tokens)]
