"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.grid import Position, read_position
from gmsheets.core.report import Block, Line, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.scene import Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.values import listed, show
from gmsheets.core.wording import JOINED, plain_words
from gmsheets.rulesets.fleet import initiative, say
from gmsheets.rulesets.fleet.builds import Build, builds_of
from gmsheets.rulesets.fleet.tables import UNITS, Unit


def status(state: State, after: Aftermath) -> list[Block]:
    """Each side's units, and then the order in which the coming turn is declared."""
    units = state.named(UNITS).values()
    builds = builds_of(state)
    rows = defaultdict(list)
    for unit in units:
        rows[unit.side].append(_row(unit, builds[unit.name], after.turn))
    blocks: list[Block] = []
    for side in sorted(rows, key=state.first_name):
        blocks.append(StatusTable(side, say.UNIT_HEADERS, tuple(rows[side])))
    if ending := _ending(units):
        blocks.append(Line(ending))
    blocks.append(_declaration_order(units, after))
    return blocks


def _row(unit: Unit, build: Build, turn: int) -> StatusRow:
    hp = f"{show(unit.hp)}/{show(unit.full_hp)}"
    if not unit.active:
        return StatusRow(unit.owner, (unit.name, unit.status, hp, "-", "-", "-", "-"))
    integrity = f"{unit.integrity}/{unit.full_integrity}"
    ammo = f"{unit.ammo}/{build.full_ammo}"
    cells = (unit.name, str(unit.hex), hp, integrity, ammo, f"+{unit.bracketing}", unit.movement)
    return StatusRow(unit.owner, cells, _notes(unit, build, turn))


def _notes(unit: Unit, build: Build, turn: int) -> Detail:
    notes: list[Detail] = []
    if turn == 0:
        notes += _description(unit, build)
    if unit.wavering:
        notes.append(say.WAVERING())
    elif unit.shaken:
        notes.append(say.SHAKEN())
    if build.full_interceptors:
        notes.append(say.INTERCEPTORS_LEFT(interceptors=unit.interceptors))
    notes += _readiness(unit, build, turn)
    return JOINED(parts=notes) if notes else ""


def _description(unit: Unit, build: Build) -> list[Detail]:
    """What does not change, and so is only in the opening status."""
    admiral = say.WITH_ADMIRAL(admiral=unit.admiral) if unit.admiral else None
    ratings = say.TYPE_AND_RATINGS(
        type=unit.type, admiral=admiral, df=unit.df, if_=unit.if_, ad=unit.ad, pd=unit.pd, speed=unit.speed
    )
    fittings: list[Detail] = []
    for count, weapon in unit.weapons:
        if count == 1:
            fittings.append(weapon)
        elif count > 1:
            fittings.append(say.SEVERAL_WEAPONS(count=count, weapon=weapon))
    fittings += [capability.name for capability in build.capabilities]
    return [ratings, fittings, *build.traits]


def _readiness(unit: Unit, build: Build, turn: int) -> list[Fact]:
    notes = []
    if unit.ready:
        notes.append(say.READY(abilities=unit.ready))
    for ability in build.abilities:
        wait = unit.waits_for(ability)
        if wait and ability.cooldown:
            notes.append(say.READY_AGAIN(ability=ability.name, turn=turn + 1 + wait))
        elif wait:
            notes.append(say.USED_UP(ability=ability.name))
    return notes


def _declaration_order(units: Iterable[Unit], after: Aftermath) -> StatusTable:
    lowest_first = reversed(initiative.highest_first(units, after.dice.announce))
    rows = []
    for place, rolled in enumerate(lowest_first, 1):
        cells = (f"{place}.", rolled.unit.name, rolled.roll.total, rolled.roll.without_total())
        rows.append(StatusRow("", cells))
    return StatusTable(say.DECLARATION_ORDER(turn=after.turn + 1), say.DECLARATION_HEADERS, tuple(rows))


def _ending(units: Collection[Unit]) -> Fact | None:
    """How the battle has ended, if it has. One with a single side never does."""
    sides = {unit.side for unit in units}
    still_fighting = {unit.side for unit in units if unit.active}
    if len(sides) < 2 or len(still_fighting) > 1:
        return None
    if not still_fighting:
        return say.NO_SIDE_LEFT()
    return say.ONE_SIDE_LEFT(side=still_fighting.pop())


def standings(state: State) -> list[Standing]:
    return [_standing(unit) for unit in state.named(UNITS).values()]


def _standing(unit: Unit) -> Standing:
    return Standing(
        name=unit.name,
        side=unit.side,
        owner=unit.owner,
        status=unit.status,
        strength=float(unit.hp),
        full=float(unit.full_hp),
        takes_orders=unit.active,
        targetable=unit.active,
        lost=not unit.active,
    )


def due(state: State, turn: int) -> list[str]:
    units = state.named(UNITS).values()
    lines = []
    if ending := _ending(units):
        lines.append(plain_words(ending))
    for trouble, names in _in_trouble(units).items():
        if names:
            lines.append(f"{trouble}: {listed(names)}.")
    return lines


def _in_trouble(units: Iterable[Unit]) -> dict[str, list[str]]:
    active = [unit for unit in units if unit.active]
    return {
        "Checking morale each turn, unless they reform": [unit.name for unit in active if unit.wavering],
        "Taking double damage": [unit.name for unit in active if unit.shaken],
        "Out of ammo": [unit.name for unit in active if not unit.ammo],
    }


def scenes(state: State, events: list[Event]) -> list[Scene]:
    trails = _trails(events)
    tokens = tuple(_token(unit, trails.get(unit.name, [])) for unit in state.named(UNITS).values() if unit.active)
    return [Scene("", "hexes", state.settings.map_size, tokens)]


def _trails(events: list[Event]) -> dict[str, list[Position]]:
    """For each unit that moved, where it began and where each of its moves ended."""
    trails: dict[str, list[Position]] = {}
    for event in events:
        if event.path:
            start, end = map(read_position, event.path)
            trails.setdefault(event.unit, [start]).append(end)
    return trails


def _token(unit: Unit, trail: list[Position]) -> Token:
    """It has no trail if the GM has since put the unit elsewhere."""
    is_where_it_stopped = bool(trail) and trail[-1] == unit.hex
    return Token(
        name=unit.name,
        side=unit.side,
        spot=unit.hex,
        health=float(unit.hp / unit.full_hp),
        note=f"Integrity {unit.integrity}" if unit.shaken else "",
        trail=tuple(trail) if is_where_it_stopped else (),
    )
