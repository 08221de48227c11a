"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import Counter, defaultdict

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail
from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.scene import Gauge, Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.turn import carried_out
from gmsheets.core.values import show
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.actions import ACTIONS
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, LOCATIONS, SHIPS, SQUADRONS, Ship, Squadron, Status, Unit

_SHIP_HEADERS = ("Ship", "Shields", "Hull", "Systems", "Where", "Actions")
_SQUADRON_HEADERS = ("Squadron", "Craft", "Rating", "Where", "Status", "Actions")


def status(state: State, after: Aftermath) -> list[Block]:
    """Each unit's shields, hull, fighters, section, range and actions, side by side."""
    actions = carried_out(after.events, ACTIONS)
    docked = Counter[str]()
    ships = defaultdict(list)
    squadrons = defaultdict(list)
    fights = _dogfights(state)
    for squadron in state.named(SQUADRONS).values():
        foes = [other.name for other in fights.get(squadron.dogfight, ()) if other.side != squadron.side]
        squadrons[squadron.side].append(_squadron_row(squadron, foes, actions[squadron.name]))
        if squadron.status is Status.DOCKED:
            docked[squadron.carrier] += squadron.craft
    for ship in state.named(SHIPS).values():
        ships[ship.side].append(_ship_row(ship, docked[ship.name], actions[ship.name]))
    blocks: list[Block] = []
    for side in sorted({*ships, *squadrons}, key=state.first_name):
        blocks.append(StatusTable(say.SHIPS_OF(side=side), _SHIP_HEADERS, tuple(ships[side])))
        blocks.append(StatusTable(say.SQUADRONS_OF(side=side), _SQUADRON_HEADERS, tuple(squadrons[side])))
    return blocks


def _dogfights(state: State) -> dict[int | None, list[Squadron]]:
    fights: dict[int | None, list[Squadron]] = defaultdict(list)
    for squadron in state.named(SQUADRONS).values():
        if squadron.dogfight:
            fights[squadron.dogfight].append(squadron)
    return fights


def _ship_row(ship: Ship, fighters: int, actions: list[str]) -> StatusRow:
    done = ", ".join(actions) or "-"
    if ship.status is Status.DESTROYED:
        return StatusRow(ship.owner, (ship.name, "-", "0", "-", ship.status, done), _secrecy(ship))
    where = ship.status if ship.status is Status.HYPERSPACE else ship.location
    hull = f"{show(ship.hull)}/{show(ship.length)}"
    return StatusRow(ship.owner, (ship.name, ship.shields, hull, ship.systems, where, done), _notes(ship, fighters))


def _notes(ship: Ship, fighters: int) -> Detail:
    notes: list[Detail] = [_secrecy(ship)]
    if ship.has_left:
        notes.append("Has left the battle")
    if ship.status in (Status.ADRIFT, Status.ABANDONED):
        notes.append(ship.status)
    if fighters:
        notes.append(say.FIGHTERS_DOCKED(craft=fighters))
    if ship.towing:
        notes.append(say.TOWING(hulk=ship.towing))
    if ship.blockading:
        notes.append("Blockading")
    if ship.effects:
        notes.append(say.IMPLIED_EFFECTS(effects=ship.effects) if ship.status is Status.ADRIFT else ship.effects)
    return _joined(notes)


def _secrecy(unit: Unit) -> str:
    """Only its own side and the GM are ever shown a hidden unit."""
    return "Hidden" if unit.hidden else ""


def _joined(notes: list[Detail]) -> Detail:
    filled = [note for note in notes if note]
    return JOINED(parts=filled) if filled else ""


def _squadron_row(squadron: Squadron, foes: list[str], actions: list[str]) -> StatusRow:
    where = {Status.DOCKED: squadron.carrier, Status.DESTROYED: "-"}.get(squadron.status, squadron.location)
    craft = f"{squadron.craft}/{FULL_SQUADRON}"
    cells = (squadron.name, craft, squadron.rating, where, squadron.status, ", ".join(actions) or "-")
    notes: list[Detail] = [_secrecy(squadron)]
    if foes:
        notes.append(say.FIGHTING(foes=foes))
    if squadron.bombing_run:
        notes.append(say.READY_TO_BOMB(ship=squadron.bombing_run))
    return StatusRow(squadron.owner, cells, _joined(notes))


def _units(state: State) -> list[Unit]:
    return [*state.named(SHIPS).values(), *state.named(SQUADRONS).values()]


def standings(state: State) -> list[Standing]:
    ships = state.named(SHIPS)
    return [_standing(unit, ships.get(unit.docked_in)) for unit in _units(state)]


def _standing(unit: Unit, carrier: Ship | None = None) -> Standing:
    return Standing(
        name=unit.name,
        side=unit.side,
        owner=unit.owner,
        status=unit.status,
        strength=float(unit.hull) if isinstance(unit, Ship) else unit.craft,
        full=float(unit.length) if isinstance(unit, Ship) else FULL_SQUADRON,
        takes_orders=_takes_orders(unit, carrier),
        targetable=unit.is_targetable,
        lost=unit.status in (Status.DESTROYED, Status.ABANDONED),
        has_left=isinstance(unit, Ship) and unit.has_left,
    )


def _takes_orders(unit: Unit, carrier: Ship | None) -> bool:
    """A docked squadron waits for no order of its own, unless its carrier is an ally's."""
    if carrier:
        return carrier.status is Status.ACTIVE and carrier.owner != unit.owner
    if isinstance(unit, Ship):
        return unit.status in (Status.ACTIVE, Status.HYPERSPACE) and bool(unit.systems)
    return unit.is_targetable


def due(state: State, turn: int) -> list[str]:
    lines = []
    for squadron in state.named(SQUADRONS).values():
        if squadron.bombing_run:
            lines.append(f"{squadron.name} may bomb {squadron.bombing_run} in {squadron.owner}'s next post.")
    for members in _dogfights(state).values():
        lines.append(f"A dogfight goes on: {', '.join(squadron.name for squadron in members)}.")
    return lines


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
        note=_secrecy(unit) if unit.status in (Status.ACTIVE, Status.FLYING) else unit.status,
        trail=tuple(map(_spot, path)),
        gauges=_gauges(unit) if isinstance(unit, Ship) else (),
        dogfight=unit.dogfight if isinstance(unit, Squadron) else None,
    )


def _gauges(ship: Ship) -> tuple[Gauge, ...]:
    points = {"Shields": ship.shields, "Hull": ship.hull, "Systems": ship.systems}
    return tuple(Gauge(name, float(left / ship.length)) for name, left in points.items())


def _spot(location: str) -> tuple[int, int]:
    return LOCATIONS.index(location) + 1, 1
