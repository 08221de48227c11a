"""Makes the sheets whole and consistent, whatever the GM has typed over."""

from datetime import UTC, datetime
from fractions import Fraction

from gmsheets.core.problems import Findings, Place
from gmsheets.core.tables import State
from gmsheets.core.times import in_utc
from gmsheets.core.values import percent
from gmsheets.rulesets.jumpgate import travel
from gmsheets.rulesets.jumpgate.space import Space
from gmsheets.rulesets.jumpgate.tables import (
    CLOCK,
    GROUND_FORCES,
    JUMP_POINTS,
    LONGEST_LIGHT_SHIP,
    PLAYERS,
    SHIPS,
    SYSTEMS,
    Settings,
    Ship,
    Unit,
    game_clock,
)


def prepare(state: State, findings: Findings) -> None:
    settings: Settings = state.settings
    vessels, systems, players = state.named(SHIPS), state.named(SYSTEMS), state.named(PLAYERS)
    _prepare_times(state, findings)
    for player in players.values():
        player.next_post = player.last_post and player.last_post + settings.posting_buffer
        if not player.email:
            findings.warn(player.cell("Email"), f"{player.name} has no Email, which every post must give.")
    for system in systems.values():
        for header, blocks in (("Gates", system.gates), ("Gravity well", system.gravity_well)):
            for block in blocks:
                if not all(map(settings.map_size.holds, block)):
                    findings.warn(system.cell(header), f"{block} goes beyond the {settings.map_size} map.")
    for force in state.rows(GROUND_FORCES):
        force.status = force.status or "Active"
        _check_on_map(force, settings, findings)
    for vessel in vessels.values():
        _prepare_strength(vessel, findings)
    for vessel in vessels.values():
        if vessel.status == "Docked":
            carrier = vessels.get(vessel.carrier)
            friendly = carrier and players[carrier.player].allegiance == players[vessel.player].allegiance
            _prepare_docked(vessel, carrier if friendly else None, findings)
        _prepare_whereabouts(vessel, findings)
        _check_on_map(vessel, settings, findings)
    space = Space(state)
    for vessel in vessels.values():
        vessel.jammed = space.is_jammed(vessel)
        vessel.earliest_exit, vessel.lost_after = travel.earliest_exit(systems, vessel), travel.lost_after(vessel)
        if vessel.is_group:
            vessel.shields_bar, vessel.strength_bar = None, percent(vessel.craft, vessel.full_craft)
        else:
            vessel.shields_bar = percent(vessel.shields, vessel.full_shields)
            vessel.strength_bar = percent(vessel.hull, vessel.full_hull)


def _prepare_times(state: State, findings: Findings) -> None:
    def utc(moment: datetime, place: Place) -> datetime:
        with findings.reading(place):
            return in_utc(moment, state.settings.time_zone)
        return moment.replace(tzinfo=UTC)  # so that the rest can still be checked

    for player in state.rows(PLAYERS):
        player.last_post = player.last_post and utc(player.last_post, player.cell("Last post"))
    for vessel in state.rows(SHIPS):
        vessel.departed = vessel.departed and utc(vessel.departed, vessel.cell("Departed"))
    for clock in state.rows(CLOCK):
        clock.time = clock.time and utc(clock.time, clock.cell("Time"))
    now = game_clock(state)
    for point in state.rows(JUMP_POINTS):
        point.opened = utc(point.opened, point.cell("Opened"))
        point.open = not now or now <= point.closes


def _prepare_strength(vessel: Ship, findings: Findings) -> None:
    destroyed = vessel.status == "Destroyed"
    if vessel.craft is None and vessel.length is None:
        vessel.craft = 0 if destroyed else vessel.full_craft
    if vessel.is_group:
        vessel.class_, vessel.full_craft = "Fighter", max(vessel.craft, vessel.full_craft or 0)
    else:
        if vessel.length is None:
            text = f"{vessel.name} needs a Length if it is a ship, or Craft if it is a fighter group."
            findings.problem(vessel.cell("Length"), text)
            vessel.hull = vessel.shields = Fraction(0)
        if destroyed:
            vessel.hull, vessel.shields = vessel.hull or Fraction(0), vessel.shields or Fraction(0)
        vessel.fill("hull", vessel.full_hull, findings)
        vessel.fill("shields", vessel.full_shields, findings)
        vessel.class_ = "Light" if (vessel.length or 0) <= LONGEST_LIGHT_SHIP else "Heavy"
        vessel.facing = vessel.facing or "N"
    if not (vessel.craft if vessel.is_group else vessel.hull):
        vessel.status = "Destroyed"
    elif destroyed:
        text = f"{vessel.name} has strength left but is Destroyed. Clear this to bring it back."
        findings.warn(vessel.cell("Status"), text)
    vessel.status = vessel.status or ("Docked" if vessel.carrier and not vessel.square else "Active")


def _prepare_docked(group: Ship, carrier: Ship | None, findings: Findings) -> None:
    if not group.is_group:
        findings.problem(group.cell("Carrier"), f"only fighter groups dock. Make {group.name} Active, with a Square.")
    elif not carrier or carrier.is_group:
        text = f"{group.name} is Docked, but not in a ship of its side. Name one, or make it Active, with a Square."
        findings.problem(group.cell("Carrier"), text)
    else:
        if group.square and group.square != carrier.square:
            findings.warn(group.cell("Square"), f"{group.name} is Docked, so it has no Square. Is it Active?")
        group.system, group.square = carrier.system, None
        if carrier.is_gone:
            group.status = carrier.status
        if carrier.status == "Destroyed":
            group.craft = 0


def _prepare_whereabouts(vessel: Ship, findings: Findings) -> None:
    if vessel.status in ("Active", "Hyperspace") and not vessel.system:
        findings.problem(vessel.cell("System"), f"System is empty. Say which {vessel.name} is in, or has left.")
    if vessel.status == "Active" and not vessel.square:
        text = f"Square is empty. Say where {vessel.name} is, or set its Status to Hyperspace or Docked."
        findings.problem(vessel.cell("Square"), text)
    if vessel.status == "Hyperspace":
        vessel.square = None
    elif not vessel.is_gone:
        vessel.destination, vessel.departed = "", None
    vessel.announced &= bool(vessel.destination)


def _check_on_map(unit: Unit, settings: Settings, findings: Findings) -> None:
    if unit.status == "Active" and unit.square and not settings.map_size.holds(unit.square):
        text = f"{unit.square} is off the {settings.map_size} map. Move {unit.name}, or change the Map size setting."
        findings.problem(unit.cell("Square"), text)
