"""Makes the rosters whole and consistent, whatever the GM has typed over."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import count

from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.values import percent
from gmsheets.rulesets.naval import systems
from gmsheets.rulesets.naval.tables import FIGHTER_TYPES, FULL_SQUADRON, LOCATIONS, SHIPS, SQUADRONS, Ship, Squadron


def prepare(state: State, findings: Findings) -> None:
    ships, squadrons, types = state.named(SHIPS), state.named(SQUADRONS), state.named(FIGHTER_TYPES)
    for ship in ships.values():
        _prepare_ship(ship, findings)
    active_sides = {ship.side for ship in ships.values() if ship.status == "Active"}
    for ship in ships.values():
        ship.blockading &= ship.status == "Active" and active_sides == {ship.side}
        if ship.towing and not can_tow(ship, ships[ship.towing]):
            ship.towing = ""
    for squadron in squadrons.values():
        _prepare_squadron(squadron, ships.get(squadron.carrier), findings)
        squadron.rating = types[squadron.type].rating * squadron.craft / FULL_SQUADRON
    _prepare_dogfights(squadrons.values())


def can_tow(ship: Ship, hulk: Ship) -> bool:
    adrift = hulk.status in ("Adrift", "Abandoned") and not hulk.systems
    return adrift and ship.status == "Active" and not systems.HANGAR.holds(ship) and ship.location == hulk.location


def _prepare_ship(ship: Ship, findings: Findings) -> None:
    if ship.status == "Destroyed" and ship.hull is None:
        ship.hull = Fraction(0)
    if ship.status == "Adrift" and ship.systems is None:
        ship.systems = Fraction(0)
    for rating in ("shields", "hull", "systems"):
        ship.fill(rating, ship.length, findings)
    ship.location = ship.location or "Short"
    if ship.status == "Destroyed" and ship.hull:
        findings.warn(ship.cell("Status"), f"{ship.name} has hull left but is Destroyed. Clear this to bring it back.")
    if not ship.hull:
        ship.status = "Destroyed"
    elif ship.status not in ("Destroyed", "Abandoned", "Hyperspace"):
        ship.status = "Active" if ship.systems else "Adrift"
    thresholds = systems.in_force(ship)
    if ship.troops and systems.HYPERDRIVE in thresholds:
        ship.troops = 0
    ship.effects = "; ".join(threshold.effect for threshold in thresholds)
    ship.shields_bar = percent(ship.shields, ship.length)
    ship.hull_bar = percent(ship.hull, ship.length)
    ship.systems_bar = percent(ship.systems, ship.length)


def _prepare_squadron(squadron: Squadron, carrier: Ship | None, findings: Findings) -> None:
    squadron.status = squadron.status or ("Docked" if carrier else "Flying")
    if squadron.craft is None:
        squadron.craft = 0 if squadron.status == "Destroyed" else FULL_SQUADRON
    if squadron.status == "Destroyed" and squadron.craft:
        text = f"{squadron.name} has craft left but is Destroyed. Clear this to bring it back."
        findings.warn(squadron.cell("Status"), text)
    if squadron.status == "Docked":
        if not carrier or carrier.side != squadron.side:
            text = f"{squadron.name} is Docked, but not in a ship of its side. Name one, or set its Status to Flying."
            findings.problem(squadron.cell("Carrier"), text)
        else:
            squadron.location = carrier.location
            if carrier.status == "Destroyed":
                squadron.craft = 0
    if not squadron.craft:
        squadron.status = "Destroyed"
    if squadron.status in ("Docked", "Destroyed"):
        squadron.bombing_run = ""
    squadron.location = squadron.location or "Short"
    squadron.craft_bar = percent(squadron.craft, FULL_SQUADRON)


def _prepare_dogfights(squadrons: Iterable[Squadron]) -> None:
    """Squadrons typed in as Dogfighting with no number fight enemies at their location, or else each other."""
    fights: dict[int | str, list[Squadron]] = defaultdict(list)
    for squadron in squadrons:
        if squadron.status == "Dogfighting":
            fights[squadron.dogfight or squadron.location].append(squadron)
        else:
            squadron.dogfight = None
    for location in [key for key, members in fights.items() if key in LOCATIONS and len({s.side for s in members}) < 2]:
        fights["elsewhere"] += fights.pop(location)
    unused = (number for number in count(1) if number not in fights)
    for key, members in fights.items():
        number = key if isinstance(key, int) else next(unused)
        contested = len({squadron.side for squadron in members}) > 1
        for squadron in members:
            squadron.status, squadron.dogfight = ("Dogfighting", number) if contested else ("Flying", None)
