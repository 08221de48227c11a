"""Makes the roster whole and consistent, whatever the GM has typed over."""

from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.values import percent, plural
from gmsheets.rulesets.fleet.builds import Build, builds_of
from gmsheets.rulesets.fleet.sight import Sight
from gmsheets.rulesets.fleet.sums import total
from gmsheets.rulesets.fleet.tables import FACTIONS, SIZES, UNITS, Faction, Settings, Status, Unit


def prepare(state: State, findings: Findings) -> None:
    builds = builds_of(state)
    factions = state.named(FACTIONS)
    for unit in state.named(UNITS).values():
        build = builds[unit.name]
        _check_weapons(unit, build, findings)
        _check_capabilities(unit, build, factions.get(unit.faction), findings)
        make_whole(unit, build, state.settings, findings)
    are_placed = all(unit.hex for unit in state.rows(UNITS))
    sight = Sight(state, builds) if state.settings.sensor_range and are_placed else None
    for unit in state.rows(UNITS):
        unit.seen_by = sight.seen_by(unit) if sight else None


def make_whole(unit: Unit, build: Build, settings: Settings, findings: Findings) -> None:
    _fill_in(unit, build, settings, findings)
    _derive(unit, build)


def _check_weapons(unit: Unit, build: Build, findings: Findings) -> None:
    """A build that breaks the rules is the GM's to allow, so it draws only warnings."""
    if len(build.weapons) > build.type.slots:
        weapons = plural(len(build.weapons), "weapon")
        slots = plural(build.type.slots, "slot")
        findings.warn(unit.cell("Weapons"), f"{unit.name} has {weapons}, and its type has {slots}. It uses them all.")
    for weapon in dict.fromkeys(build.weapons):
        if SIZES[weapon.size] > SIZES[build.type.size]:
            size = build.type.size.lower()
            text = f"{weapon.name} is {weapon.size.lower()} size, and {unit.name} is only {size} size."
            findings.warn(unit.cell("Weapons"), f"{text} It is used all the same.")


def _check_capabilities(unit: Unit, build: Build, faction: Faction | None, findings: Findings) -> None:
    if len(build.capabilities) < len(unit.capabilities):
        findings.warn(unit.cell("Capabilities"), f"{unit.name} lists a capability more than once. It counts once.")
    if faction and faction.capabilities is not None and len(build.capabilities) > faction.capabilities:
        text = f"{unit.name} has {plural(len(build.capabilities), 'capability')}, and a {faction.name} unit may have"
        findings.warn(unit.cell("Capabilities"), f"{text} {faction.capabilities}. It uses them all.")


def _fill_in(unit: Unit, build: Build, settings: Settings, findings: Findings) -> None:
    if not unit.hex:
        findings.unplaced(unit.cell("Hex"), f"{unit.name} has no Hex yet. Type where it starts, such as C5.")
    elif not settings.map_size.holds(unit.hex):
        text = f"{unit.hex} is off the {settings.map_size} map. Choose another hex, or raise Map size in Settings."
        findings.problem(unit.cell("Hex"), text)
    if unit.status is Status.DESTROYED and unit.hp is None:
        unit.hp = 0
    unit.fill("hp", build.full_hp, findings)
    unit.fill("integrity", build.full_integrity, findings)
    unit.fill("ammo", build.full_ammo, findings)
    unit.fill("interceptors", build.full_interceptors, findings)
    unit.bracketing = capped(unit.bracketing or 0, settings)
    if unit.status is Status.DESTROYED and unit.hp:
        findings.warn(unit.cell("Status"), f"{unit.name} has HP left but is Destroyed. Clear this to bring it back.")
    if not unit.hp:
        unit.status = Status.DESTROYED
    elif not unit.status:
        unit.status = Status.ACTIVE


def capped(bracketing: int, settings: Settings) -> int:
    return bracketing if settings.bracketing_cap is None else min(bracketing, settings.bracketing_cap)


def _derive(unit: Unit, build: Build) -> None:
    unit.full_hp = build.full_hp
    unit.full_integrity = build.full_integrity
    unit.hp_bar = percent(unit.hp, unit.full_hp)
    unit.integrity_bar = percent(unit.integrity, unit.full_integrity)
    unit.df = build.type.df
    unit.if_ = build.type.if_
    unit.ad = max(0, build.type.ad + total(build.ad_bonuses))
    unit.pd = max(0, build.type.pd + total(build.pd_bonuses))
    unit.movement = build.movement
    unit.speed = build.speed
    unit.initiative = build.type.initiative + unit.admiral
    unit.ready = ", ".join(ability.name for ability in build.abilities if unit.active and not unit.waits_for(ability))
    unit.traits = "; ".join(build.traits)
