"""How the battle stands: for the end of a post, the Overview and the map."""

from collections import Counter, defaultdict

from gmsheets.core.report import Block, Event, Standing, StatusRow, StatusTable
from gmsheets.core.scene import Scene, Token
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.core.values import show
from gmsheets.rulesets.naval.actions import RULES
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, LOCATIONS, SHIPS, SQUADRONS, Ship, Squadron


def status(state: State, turn: Turn) -> list[Block]:
    """Each unit's shields, hull, fighters, section, range and actions, side by side."""
    ships, squadrons = state.named(SHIPS).values(), state.named(SQUADRONS).values()
    actions = turn.carried_out(RULES)
    docked: Counter[str] = Counter()
    for squadron in squadrons:
        docked[squadron.carrier] += squadron.craft if squadron.status == "Docked" else 0
    blocks: list[Block] = []
    for side in sorted({unit.side for unit in (*ships, *squadrons)}):
        rows = tuple(_ship_row(ship, docked[ship.name], actions[ship.name]) for ship in ships if ship.side == side)
        blocks.append(StatusTable(f"{side} ships", ("Ship", "Shields", "Hull", "Systems", "Where", "Actions"), rows))
        rows = tuple(_squadron_row(each, actions[each.name]) for each in squadrons if each.side == side)
        blocks.append(
            StatusTable(f"{side} squadrons", ("Squadron", "Craft", "Rating", "Where", "Status", "Actions"), rows)
        )
    return blocks


def _ship_row(ship: Ship, fighters: int, actions: list[str]) -> StatusRow:
    if ship.status == "Destroyed":
        return StatusRow(ship.owner, (ship.name, "-", "0", "-", "Destroyed", ", ".join(actions) or "-"))
    notes = (
        ship.status if ship.status in ("Adrift", "Abandoned") else "",
        f"{fighters} fighters docked" if fighters else "",
        f"Towing {ship.towing}" if ship.towing else "",
        "Blockading" if ship.blockading else "",
        ship.effects,
    )
    where = "Hyperspace" if ship.status == "Hyperspace" else ship.location
    hull = f"{show(ship.hull)}/{show(ship.length)}"
    cells = (ship.name, show(ship.shields), hull, show(ship.systems), where, ", ".join(actions) or "-")
    return StatusRow(ship.owner, cells, "; ".join(filter(None, notes)))


def _squadron_row(squadron: Squadron, actions: list[str]) -> StatusRow:
    where = {"Docked": squadron.carrier, "Destroyed": "-"}.get(squadron.status, squadron.location)
    cells = (
        squadron.name,
        f"{squadron.craft}/{FULL_SQUADRON}",
        show(squadron.rating),
        where,
        squadron.status,
        ", ".join(actions) or "-",
    )
    return StatusRow(squadron.owner, cells, squadron.bombing_run and f"Ready to bomb {squadron.bombing_run}")


def standings(state: State) -> list[Standing]:
    def standing(unit: Ship | Squadron, strength: float, full: float) -> Standing:
        return Standing(
            *(unit.name, unit.side, unit.owner, unit.status, strength, full),
            takes_orders=unit.status in ("Active", "Hyperspace", "Flying", "Dogfighting"),
            targetable=unit.status not in ("Hyperspace", "Docked", "Destroyed"),
            lost=unit.status in ("Destroyed", "Abandoned"),
        )

    return [standing(ship, float(ship.hull), float(ship.length)) for ship in state.named(SHIPS).values()] + [
        standing(squadron, squadron.craft, FULL_SQUADRON) for squadron in state.named(SQUADRONS).values()
    ]


def due(state: State, turn: int) -> list[str]:
    squadrons = state.named(SQUADRONS).values()
    lines = [
        f"{each.name} may bomb {each.bombing_run} in {each.owner}'s next post."
        for each in squadrons
        if each.bombing_run
    ]
    fights = defaultdict(list)
    for squadron in squadrons:
        if squadron.dogfight:
            fights[squadron.dogfight].append(squadron.name)
    return lines + [f"A dogfight goes on: {', '.join(names)}." for names in fights.values()]


def scenes(state: State, events: list[Event]) -> list[Scene]:
    paths = {event.unit: event.path for event in events if event.path}
    spots = {location: (band, 1) for band, location in enumerate(LOCATIONS, 1)}
    units: dict[str, Ship | Squadron] = {**state.named(SHIPS), **state.named(SQUADRONS)}
    tokens = tuple(
        Token(
            unit.name,
            unit.side,
            spots[units[unit.name].location],
            unit.strength / unit.full,
            small=isinstance(units[unit.name], Squadron),
            note="" if unit.status in ("Active", "Flying") else unit.status,
            trail=tuple(spots[location] for location in paths.get(unit.name, ())),
        )
        for unit in standings(state)
        if unit.targetable
    )
    return [Scene("", "bands", (len(LOCATIONS), 1), tokens, bands=LOCATIONS)]
