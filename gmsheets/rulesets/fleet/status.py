"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import defaultdict
from collections.abc import Iterable

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.grid import Position, read_position
from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.scene import Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.values import listed, show
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.fleet import briefing, contacts, initiative, say
from gmsheets.rulesets.fleet.builds import Build, builds_of
from gmsheets.rulesets.fleet.sightings import BySide, sightings_of
from gmsheets.rulesets.fleet.tables import UNITS, Settings, Status, Unit


def status(state: State, after: Aftermath) -> list[Block]:
    """Each side's units, those out of sight, a side's own briefing, and the order in which to declare."""
    known = state.named(UNITS).values()
    in_sight = [unit for unit in known if unit.last_seen is None]
    builds = builds_of(state)
    rows = defaultdict(list)
    for unit in in_sight:
        rows[unit.side].append(_row(unit, builds[unit.name], after.turn))
    tables = [StatusTable(side, say.UNIT_HEADERS, tuple(rows[side])) for side in sorted(rows, key=state.first_name)]
    tables.append(_contacts(known))
    if not after.is_over:
        tables += _briefing(in_sight, builds, state.settings, after)
        tables.append(_declaration_order(in_sight, after))
    return [table for table in tables if table.rows]


def _contacts(units: Iterable[Unit]) -> StatusTable:
    unseen = (unit for unit in units if unit.last_seen is not None)
    rows = tuple(StatusRow("", (unit.name, unit.side, str(unit.hex), unit.last_seen)) for unit in unseen)
    return StatusTable(say.OUT_OF_SIGHT(), say.CONTACT_HEADERS, rows)


def _briefing(units: list[Unit], builds: dict[str, Build], settings: Settings, after: Aftermath) -> list[StatusTable]:
    """The public has no units of its own, and so gets none."""
    own = [unit for unit in units if unit.active and unit.side == after.viewer.side]
    enemies = [unit for unit in units if unit.active and unit.side != after.viewer.side]
    return [briefing.ranges(own, enemies), briefing.pools(own, builds, settings, after.turn + 1)]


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
    if unit.hidden:
        notes.append(say.HIDDEN())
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
        cells = (f"{place}.", rolled.unit.name, rolled.unit.owner, rolled.roll.total, rolled.roll.without_total())
        rows.append(StatusRow("", cells))
    return StatusTable(say.DECLARATION_ORDER(turn=after.turn + 1), say.DECLARATION_HEADERS, tuple(rows))


def standings(state: State) -> list[Standing]:
    sightings = sightings_of(state)
    return [_standing(unit, sightings[unit.name]) for unit in state.named(UNITS).values()]


def _standing(unit: Unit, sightings: BySide) -> Standing:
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
        has_left=unit.status is Status.WITHDRAWN,
        seen_by=unit.seen_by,
        known_to=contacts.known_to(unit, sightings),
    )


def due(state: State, turn: int) -> list[str]:
    troubles = _in_trouble(state.named(UNITS).values())
    return [f"{trouble}: {listed(names)}." for trouble, names in troubles.items() if names]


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
    if unit.last_seen is not None:
        return Token(unit.name, unit.side, unit.hex, health=0, note=f"Seen on turn {unit.last_seen}", faint=True)
    is_where_it_stopped = bool(trail) and trail[-1] == unit.hex
    return Token(
        name=unit.name,
        side=unit.side,
        spot=unit.hex,
        health=float(unit.hp / unit.full_hp),
        note=f"Integrity {unit.integrity}" if unit.shaken else "",
        trail=tuple(trail) if is_where_it_stopped else (),
    )
