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
    Player,
    Settings,
    Ship,
    Status,
    System,
    Unit,
    game_clock,
)


def prepare(state: State, findings: Findings) -> None:
    settings: Settings = state.settings
    vessels = state.named(SHIPS)
    players = state.named(PLAYERS)
    _prepare_times(state, findings)
    for player in players.values():
        _prepare_player(player, settings, findings)
    for system in state.named(SYSTEMS).values():
        _check_system(system, settings, findings)
    for force in state.rows(GROUND_FORCES):
        force.status = force.status or Status.ACTIVE
        _check_on_map(force, settings, findings)
    for vessel in vessels.values():
        _prepare_strength(vessel, findings)
        _prepare_status(vessel, findings)
    for vessel in vessels.values():
        if vessel.status is Status.DOCKED:
            _prepare_docked(vessel, _friendly_carrier(vessel, vessels, players), findings)
        _keep_wreck_hidden(vessel, vessels.get(vessel.carrier))
        _prepare_whereabouts(vessel, findings)
        _check_on_map(vessel, settings, findings)
    _compute_columns(state)


def _prepare_player(player: Player, settings: Settings, findings: Findings) -> None:
    player.next_post = player.last_post and player.last_post + settings.posting_buffer
    if not player.email:
        findings.warn(player.cell("Email"), f"{player.name} has no Email, which every post must give.")


def _check_system(system: System, settings: Settings, findings: Findings) -> None:
    for header, blocks in (("Gates", system.gates), ("Gravity well", system.gravity_well)):
        for block in blocks:
            if not all(map(settings.map_size.holds, block)):
                findings.warn(system.cell(header), f"{block} goes beyond the {settings.map_size} map.")


def _compute_columns(state: State) -> None:
    space = Space(state)
    systems = state.named(SYSTEMS)
    for vessel in state.rows(SHIPS):
        vessel.jammed = space.is_jammed(vessel)
        vessel.earliest_exit = travel.earliest_exit(systems, vessel)
        vessel.lost_after = travel.lost_after(vessel)
        if vessel.is_group:
            vessel.shields_bar = None
            vessel.strength_bar = percent(vessel.craft, vessel.full_craft)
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
        if player.last_hidden_post:
            player.last_hidden_post = utc(player.last_hidden_post, player.cell("Last hidden post"))
    for vessel in state.rows(SHIPS):
        vessel.departed = vessel.departed and utc(vessel.departed, vessel.cell("Departed"))
    for clock in state.rows(CLOCK):
        clock.time = clock.time and utc(clock.time, clock.cell("Time"))
    now = game_clock(state)
    for point in state.rows(JUMP_POINTS):
        point.opened = utc(point.opened, point.cell("Opened"))
        point.open = not now or now <= point.closes


def _prepare_strength(vessel: Ship, findings: Findings) -> None:
    if vessel.craft is None and vessel.length is None:
        vessel.craft = 0 if vessel.status is Status.DESTROYED else vessel.full_craft
    if vessel.is_group:
        vessel.class_ = "Fighter"
        vessel.fulls = {"craft": vessel.full_craft or vessel.craft}
        vessel.full_craft = max(vessel.craft, vessel.full_craft or 0)
    else:
        _prepare_ship(vessel, findings)


def _prepare_ship(ship: Ship, findings: Findings) -> None:
    if ship.length is None:
        text = (
            f"{ship.name} needs a Length if it is a ship, or Craft if it is a fighter group. Its Type may give either."
        )
        findings.problem(ship.cell("Length"), text)
        ship.hull = Fraction(0)
        ship.shields = Fraction(0)
    if ship.status is Status.DESTROYED:
        ship.hull = ship.hull or Fraction(0)
        ship.shields = ship.shields or Fraction(0)
    ship.fill("hull", ship.full_hull, findings)
    ship.fill("shields", ship.full_shields, findings)
    ship.class_ = "Light" if (ship.length or 0) <= LONGEST_LIGHT_SHIP else "Heavy"
    ship.facing = ship.facing or "N"


def _prepare_status(vessel: Ship, findings: Findings) -> None:
    strength = vessel.craft if vessel.is_group else vessel.hull
    if not strength:
        vessel.status = Status.DESTROYED
    elif vessel.status is Status.DESTROYED:
        text = f"{vessel.name} has strength left but is Destroyed. Clear this to bring it back."
        findings.warn(vessel.cell("Status"), text)
    elif not vessel.status:
        vessel.status = Status.DOCKED if vessel.carrier and not vessel.square else Status.ACTIVE


def _friendly_carrier(group: Ship, vessels: dict[str, Ship], players: dict[str, Player]) -> Ship | None:
    carrier = vessels.get(group.carrier)
    if carrier and players[carrier.player].allegiance == players[group.player].allegiance:
        return carrier
    return None


def _prepare_docked(group: Ship, carrier: Ship | None, findings: Findings) -> None:
    if not group.is_group:
        findings.problem(group.cell("Carrier"), f"only fighter groups dock. Make {group.name} Active, with a Square.")
    elif not carrier or carrier.is_group:
        text = f"{group.name} is Docked, but not in a ship of its side. Name one, or make it Active, with a Square."
        findings.problem(group.cell("Carrier"), text)
    else:
        if group.square and group.square != carrier.square:
            findings.warn(group.cell("Square"), f"{group.name} is Docked, so it has no Square. Is it Active?")
        group.system = carrier.system
        group.square = None
        if carrier.is_gone:
            group.status = carrier.status
        if carrier.status is Status.DESTROYED:
            group.craft = 0


def _keep_wreck_hidden(group: Ship, carrier: Ship | None) -> None:
    """Craft that the GM has struck off in a hidden carrier are no longer docked, and would come into sight."""
    was_aboard = group.is_gone and not group.square and not group.departed
    if was_aboard and group.hidden is None and carrier and carrier.hidden:
        group.hidden = True


def _prepare_whereabouts(vessel: Ship, findings: Findings) -> None:
    if vessel.status in (Status.ACTIVE, Status.HYPERSPACE) and not vessel.system:
        findings.unplaced(vessel.cell("System"), f"System is empty. Say which {vessel.name} is in, or has left.")
    if vessel.status is Status.ACTIVE and not vessel.square:
        text = f"Square is empty. Say where {vessel.name} is, or set its Status to Hyperspace or Docked."
        findings.unplaced(vessel.cell("Square"), text)
    if vessel.status is Status.HYPERSPACE:
        vessel.square = None
    elif not vessel.is_gone:
        vessel.destination = ""
        vessel.departed = None
    vessel.announced &= bool(vessel.destination)


def _check_on_map(unit: Unit, settings: Settings, findings: Findings) -> None:
    if unit.status is Status.ACTIVE and unit.square and not settings.map_size.holds(unit.square):
        text = f"{unit.square} is off the {settings.map_size} map. Move {unit.name}, or change the Map size setting."
        findings.problem(unit.cell("Square"), text)
