"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import Counter, defaultdict

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail
from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.scene import Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.turn import carried_out
from gmsheets.core.values import show
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.actions import ACTIONS
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, LOCATIONS, SHIPS, SQUADRONS, Ship, Squadron, Status, Unit

_SHIP_HEADERS = ("Ship", "Shields", "Hull", "Systems", "Where", "Actions")
_SQUADRON_HEADERS = ("Squadron", "Craft", "Rating", "Where", "Status", "Actions")
_CAN_ACT = (Status.ACTIVE, Status.HYPERSPACE, Status.FLYING, Status.DOGFIGHTING)


def status(state: State, after: Aftermath) -> list[Block]:
    """Each unit's shields, hull, fighters, section, range and actions, side by side."""
    actions = carried_out(after.events, ACTIONS)
    docked = Counter[str]()
    ships = defaultdict(list)
    squadrons = defaultdict(list)
    for squadron in state.named(SQUADRONS).values():
        squadrons[squadron.side].append(_squadron_row(squadron, actions[squadron.name]))
        if squadron.status is Status.DOCKED:
            docked[squadron.carrier] += squadron.craft
    for ship in state.named(SHIPS).values():
        ships[ship.side].append(_ship_row(ship, docked[ship.name], actions[ship.name]))
    blocks: list[Block] = []
    for side in sorted({*ships, *squadrons}, key=state.first_name):
        blocks.append(StatusTable(say.SHIPS_OF(side=side), _SHIP_HEADERS, tuple(ships[side])))
        blocks.append(StatusTable(say.SQUADRONS_OF(side=side), _SQUADRON_HEADERS, tuple(squadrons[side])))
    return blocks


def _ship_row(ship: Ship, fighters: int, actions: list[str]) -> StatusRow:
    done = ", ".join(actions) or "-"
    if ship.status is Status.DESTROYED:
        return StatusRow(ship.owner, (ship.name, "-", "0", "-", ship.status, done))
    where = ship.status if ship.status is Status.HYPERSPACE else ship.location
    hull = f"{show(ship.hull)}/{show(ship.length)}"
    return StatusRow(ship.owner, (ship.name, ship.shields, hull, ship.systems, where, done), _notes(ship, fighters))


def _notes(ship: Ship, fighters: int) -> Detail:
    notes: list[Detail] = []
    if ship.status in (Status.ADRIFT, Status.ABANDONED):
        notes.append(ship.status)
    if fighters:
        notes.append(say.FIGHTERS_DOCKED(craft=fighters))
    if ship.towing:
        notes.append(say.TOWING(hulk=ship.towing))
    if ship.blockading:
        notes.append("Blockading")
    if ship.effects:
        notes.append(ship.effects)
    return JOINED(parts=notes) if notes else ""


def _squadron_row(squadron: Squadron, actions: list[str]) -> StatusRow:
    where = {Status.DOCKED: squadron.carrier, Status.DESTROYED: "-"}.get(squadron.status, squadron.location)
    craft = f"{squadron.craft}/{FULL_SQUADRON}"
    cells = (squadron.name, craft, squadron.rating, where, squadron.status, ", ".join(actions) or "-")
    note = say.READY_TO_BOMB(ship=squadron.bombing_run) if squadron.bombing_run else ""
    return StatusRow(squadron.owner, cells, note)


def _units(state: State) -> list[Unit]:
    return [*state.named(SHIPS).values(), *state.named(SQUADRONS).values()]


def standings(state: State) -> list[Standing]:
    return [_standing(unit) for unit in _units(state)]


def _standing(unit: Unit) -> Standing:
    return Standing(
        name=unit.name,
        side=unit.side,
        owner=unit.owner,
        status=unit.status,
        strength=float(unit.hull) if isinstance(unit, Ship) else unit.craft,
        full=float(unit.length) if isinstance(unit, Ship) else FULL_SQUADRON,
        takes_orders=unit.status in _CAN_ACT,
        targetable=unit.is_targetable,
        lost=unit.status in (Status.DESTROYED, Status.ABANDONED),
    )


def due(state: State, turn: int) -> list[str]:
    lines = []
    fights = defaultdict(list)
    for squadron in state.named(SQUADRONS).values():
        if squadron.bombing_run:
            lines.append(f"{squadron.name} may bomb {squadron.bombing_run} in {squadron.owner}'s next post.")
        if squadron.dogfight:
            fights[squadron.dogfight].append(squadron.name)
    return lines + [f"A dogfight goes on: {', '.join(names)}." for names in fights.values()]


def scenes(state: State, events: list[Event]) -> list[Scene]:
    paths = {event.unit: event.path for event in events if event.path}
    tokens = tuple(_token(unit, paths.get(unit.name, ())) for unit in _units(state) if unit.is_targetable)
    return [Scene("", "bands", (len(LOCATIONS), 1), tokens, bands=LOCATIONS)]


def _token(unit: Unit, path: tuple[str, ...]) -> Token:
    standing = _standing(unit)
    return Token(
        name=unit.name,
        side=unit.side,
        spot=_spot(unit.location),
        health=standing.strength / standing.full,
        small=isinstance(unit, Squadron),
        note="" if unit.status in (Status.ACTIVE, Status.FLYING) else unit.status,
        trail=tuple(map(_spot, path)),
    )


def _spot(location: str) -> tuple[int, int]:
    return LOCATIONS.index(location) + 1, 1
