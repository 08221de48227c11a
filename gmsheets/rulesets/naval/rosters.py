"""Makes the rosters whole and consistent, whatever the GM has typed over."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import count

from gmsheets.core.problems import Findings
from gmsheets.core.tables import HIDDEN, State
from gmsheets.core.values import percent
from gmsheets.rulesets.naval.systems import Thresholds, check_thresholds, effect_of
from gmsheets.rulesets.naval.tables import (
    FIGHTER_TYPES,
    FULL_SQUADRON,
    SHIPS,
    SQUADRONS,
    Ship,
    Squadron,
    Status,
    System,
)


def prepare(state: State, findings: Findings) -> None:
    ships = state.named(SHIPS)
    squadrons = state.named(SQUADRONS)
    types = state.named(FIGHTER_TYPES)
    check_thresholds(state, findings)
    thresholds = Thresholds(state)
    for ship in ships.values():
        _warn_if_unarmed(ship, findings)
        _fill_in_ship(ship, findings)
        _settle_ship(ship, thresholds, findings)
    _break_tows_and_blockades(ships, thresholds)
    for squadron in squadrons.values():
        _prepare_squadron(squadron, ships.get(squadron.carrier), findings)
        if not _can_keep_run(squadron, ships.get(squadron.bombing_run)):
            squadron.bombing_run = ""
        squadron.rating = types[squadron.type].rating * squadron.craft / FULL_SQUADRON
    _prepare_dogfights(squadrons.values())


def can_tow(ship: Ship, hulk: Ship, thresholds: Thresholds) -> bool:
    has_tractor_beams = ship.is_active_in_sight and not thresholds.has_failed(ship, System.HANGAR)
    return has_tractor_beams and hulk.is_hulk and not hulk.hidden and ship.location == hulk.location


def hide_with(squadron: Squadron, carrier: Ship) -> None:
    """Craft that die in a hidden carrier are docked no more, and must not come to light for that."""
    if carrier.hidden:
        squadron.hidden = True


def _warn_if_unarmed(ship: Ship, findings: Findings) -> None:
    """Only while its row is new, since a freighter is unarmed in every turn."""
    is_new = ship.hull is None and ship.status is not Status.DESTROYED
    if is_new and not any(guns for guns, _ in ship.armament):
        advice = "If it should have some, fill in its Armament, or give it a Class from the Classes sheet."
        findings.warn(ship.cell("Armament"), f"{ship.name} has no weapons. {advice}")


def _fill_in_ship(ship: Ship, findings: Findings) -> None:
    if ship.status is Status.DESTROYED and ship.hull is None:
        ship.hull = Fraction(0)
    if ship.status is Status.ADRIFT and ship.systems is None:
        ship.systems = Fraction(0)
    for rating in ("shields", "hull", "systems"):
        ship.fill(rating, ship.length, findings)
    ship.location = ship.location or "Short"


def _settle_ship(ship: Ship, thresholds: Thresholds, findings: Findings) -> None:
    """Works out all that follows from its ratings."""
    if not ship.hull:
        ship.status = Status.DESTROYED
    elif ship.status is Status.DESTROYED:
        findings.warn(ship.cell("Status"), f"{ship.name} has hull left but is Destroyed. Clear this to bring it back.")
    elif ship.status not in (Status.ABANDONED, Status.HYPERSPACE):
        ship.status = Status.ACTIVE if ship.systems else Status.ADRIFT
    if ship.status is not Status.HYPERSPACE:
        ship.has_left = False
    failed = thresholds.failed(ship)
    if ship.troops and System.HYPERDRIVE in failed:
        ship.troops = 0
    ship.effects = "; ".join(map(effect_of, failed))
    ship.shields_bar = percent(ship.shields, ship.length)
    ship.hull_bar = percent(ship.hull, ship.length)
    ship.systems_bar = percent(ship.systems, ship.length)


def _break_tows_and_blockades(ships: dict[str, Ship], thresholds: Thresholds) -> None:
    """Those that cannot hold."""
    active_sides = {ship.side for ship in ships.values() if ship.is_active_in_sight}
    for ship in ships.values():
        if not ship.is_active_in_sight or active_sides != {ship.side}:
            ship.blockading = False
        if ship.towing and not can_tow(ship, ships[ship.towing], thresholds):
            ship.towing = ""


def _prepare_squadron(squadron: Squadron, carrier: Ship | None, findings: Findings) -> None:
    _take_side(squadron, carrier, findings)
    _fill_in_squadron(squadron, carrier)
    if squadron.status is Status.DESTROYED and squadron.craft:
        text = f"{squadron.name} has craft left but is Destroyed. Clear this to bring it back."
        findings.warn(squadron.cell("Status"), text)
    if squadron.status is Status.DOCKED:
        _follow_carrier(squadron, carrier, findings)
    if not squadron.craft:
        squadron.status = Status.DESTROYED
    if squadron.status is Status.DOGFIGHTING and squadron.hidden:
        text = f"{squadron.name} cannot be hidden in a dogfight. Clear this, or set its Status to Flying."
        findings.problem(squadron.cell(HIDDEN), text)
    squadron.craft_bar = percent(squadron.craft, FULL_SQUADRON)


def _can_keep_run(squadron: Squadron, target: Ship | None) -> bool:
    if not target or not squadron.is_targetable:
        return False
    return target.side != squadron.side and not target.hidden


def _take_side(squadron: Squadron, carrier: Ship | None, findings: Findings) -> None:
    """It is written into the cells, so that a squadron stays its owner's when it docks in an ally's ship."""
    is_new = not squadron.side or not squadron.status
    if carrier and is_new and squadron.side in ("", carrier.side):
        squadron.side = carrier.side
        squadron.player = squadron.player or carrier.player
    if not squadron.side:
        findings.problem(squadron.cell("Side"), "Side is empty. Fill it in, or name the squadron's Carrier.")


def _fill_in_squadron(squadron: Squadron, carrier: Ship | None) -> None:
    if not squadron.status:
        squadron.status = Status.DOCKED if carrier else Status.FLYING
    if squadron.craft is None:
        squadron.craft = 0 if squadron.status is Status.DESTROYED else FULL_SQUADRON
    squadron.location = squadron.location or "Short"


def _follow_carrier(squadron: Squadron, carrier: Ship | None, findings: Findings) -> None:
    if not carrier or carrier.side != squadron.side:
        text = f"{squadron.name} is Docked, but not in a ship of its side. Name one, or set its Status to Flying."
        findings.problem(squadron.cell("Carrier"), text)
        return
    squadron.location = carrier.location
    if carrier.status is Status.DESTROYED:
        squadron.craft = 0
    if not squadron.craft:
        hide_with(squadron, carrier)


def _prepare_dogfights(squadrons: Iterable[Squadron]) -> None:
    numbered: dict[int, list[Squadron]] = defaultdict(list)
    typed_in = []
    for squadron in squadrons:
        if squadron.status is not Status.DOGFIGHTING:
            squadron.dogfight = None
        elif squadron.dogfight:
            numbered[squadron.dogfight].append(squadron)
        else:
            typed_in.append(squadron)
    for members in _pair_off(typed_in):
        numbered[next(number for number in count(1) if number not in numbered)] = members
    for number, members in numbered.items():
        _put_in_dogfight(members, number if _is_contested(members) else None)


def _put_in_dogfight(members: list[Squadron], number: int | None) -> None:
    for squadron in members:
        squadron.status = Status.DOGFIGHTING if number else Status.FLYING
        squadron.dogfight = number


def _pair_off(squadrons: list[Squadron]) -> list[list[Squadron]]:
    """Squadrons typed in as Dogfighting with no number fight the enemies at their location, or else each other."""
    by_location = defaultdict(list)
    for squadron in squadrons:
        by_location[squadron.location].append(squadron)
    fights = [members for members in by_location.values() if _is_contested(members)]
    rest = [squadron for members in by_location.values() if not _is_contested(members) for squadron in members]
    return [*fights, rest]


def _is_contested(members: list[Squadron]) -> bool:
    return len({squadron.side for squadron in members}) > 1
