"""How the battle stands: for the end of a post and for the Overview."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from gmsheets.core.facts import Detail, Fact
from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.tables import State
from gmsheets.core.values import listed
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import missiles_in_flight
from gmsheets.rulesets.solaris.rosters import FEWEST_PEOPLE, has_uncounted_people, populations
from gmsheets.rulesets.solaris.stats import Stats, all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import SHIPS, WEAPONS, Missile, Settings, Ship, Status, Weapon


def status(state: State, after: Aftermath) -> list[Block]:
    """Stats are those in force, with criticals applied."""
    return [*_fleet_tables(state), _missile_table(state), _population_table(state)]


def _fleet_tables(state: State) -> list[StatusTable]:
    """One for each owner on each side."""
    ships = state.named(SHIPS)
    stats = all_stats(state)
    by_fleet = sorted(ships.values(), key=lambda ship: (state.first_name(ship.side), state.first_name(ship.owner)))
    fleets: dict[tuple[str, str], list[StatusRow]] = defaultdict(list)
    for ship in by_fleet:
        notes = _notes(ship, stats[ship.name], ships, state.settings)
        fleets[ship.side, ship.owner].append(StatusRow(ship.owner, _cells(ship, stats[ship.name]), notes))
    tables = []
    for (side, owner), rows in fleets.items():
        title = side if owner == side else say.PLAYERS_FLEET(side=side, owner=owner)
        tables.append(StatusTable(title, say.SHIP_HEADERS, tuple(rows)))
    return tables


def _cells(ship: Ship, stats: Stats) -> tuple[Detail, ...]:
    sp = say.OUT_OF(left=ship.sp, full=stats.max_sp)
    if ship.status is Status.DERELICT:
        return (ship.name, ship.type, sp, "-", "-", "-", "-", ship.status)
    return (ship.name, ship.type, sp, stats.atk, stats.def_, stats.prp, say.PERCENT(percent=stats.shields), ship.status)


def _notes(ship: Ship, stats: Stats, ships: dict[str, Ship], settings: Settings) -> Detail:
    notes = []
    if ship.hidden:
        notes.append(say.HIDDEN())
    if has_uncounted_people(ship):
        notes.append(say.FATE_UNKNOWN(people=ship.population))
    if ship.criticals and ship.status is not Status.DERELICT:
        notes.append(say.CRITICALS(systems=ship.criticals))
    if ship.is_active:
        notes += _notes_on_coming_turn(ship, stats, ships, settings)
    return JOINED(parts=notes) if notes else ""


def _notes_on_coming_turn(ship: Ship, stats: Stats, ships: dict[str, Ship], settings: Settings) -> Iterator[Fact]:
    if stats.targets > 1:
        yield say.TARGETS(targets=stats.targets)
    if ship.flank_bonus:
        yield say.FLANKING(atk=stats.atk)
    if ship.retreat_roll:
        yield say.RETREATING(first_roll=ship.retreat_roll, number=stats.retreat_number(settings))
    if is_cut_off(ship, stats, ships):
        yield say.GETS_NO_ORDERS(carrier=ship.carrier)


def _missile_table(state: State) -> StatusTable:
    weapons = state.named(WEAPONS)
    flying = missiles_in_flight(state)
    launched = Counter(missile.launcher for missile in flying)
    rows = tuple(_missile_row(each, weapons[each.weapon], is_alone=launched[each.launcher] == 1) for each in flying)
    return StatusTable(say.MISSILES_IN_FLIGHT(), say.MISSILE_HEADERS, rows)


def _missile_row(missile: Missile, weapon: Weapon, *, is_alone: bool) -> StatusRow:
    dice = str(weapon.damage)
    bonus = missile.bonuses.total
    damage = say.DICE_AND_BONUS(dice=dice, bonus=bonus) if bonus else dice
    notes = []
    if not is_alone:
        notes.append(say.MISSILE_NUMBER(number=missile.number))
    if missile.former_owner:
        notes.append(say.STILL_BELONGS_TO(owner=missile.former_owner))
    if missile.rolls_left > 1:
        notes.append(say.ROLLS_TO_GO(rolls=missile.rolls_left))
    note = JOINED(parts=notes) if notes else ""
    return StatusRow("", (missile.launcher, missile.target, say.OVER(number=weapon.to_hit), damage), note)


def _population_table(state: State) -> StatusTable:
    """It counts only the ships that the viewer sees, so a low figure is no defeat unless one has been announced."""
    defeated = {ship.owner for ship in state.rows(SHIPS) if ship.owner_defeated}
    rows = []
    for owner, people in populations(state).items():
        note = say.DEFEATED(fewest=FEWEST_PEOPLE) if owner in defeated else ""
        rows.append(StatusRow(owner, (owner, people), note))
    return StatusTable(say.POPULATION(), say.POPULATION_HEADERS, tuple(rows))


def standings(state: State) -> list[Standing]:
    stats = all_stats(state)
    return [_standing(ship, stats[ship.name]) for ship in state.named(SHIPS).values()]


def _standing(ship: Ship, stats: Stats) -> Standing:
    return Standing(
        name=ship.name,
        side=ship.side,
        owner=ship.owner,
        status=ship.status,
        strength=ship.sp,
        full=stats.max_sp,
        takes_orders=ship.is_active,
        targetable=ship.is_active,
        lost=ship.status is Status.DERELICT,
    )


def due(state: State, turn: int) -> list[str]:
    ships = state.named(SHIPS).values()
    lines = [
        f"{missile.launcher}'s {missile.weapon} bound for {missile.target} will roll again in turn {turn + 1}."
        for missile in missiles_in_flight(state)
    ]
    lines += (f"{ship.name} makes its second retreat roll in turn {turn + 1}." for ship in ships if ship.retreat_roll)
    if uncounted := [ship.name for ship in ships if has_uncounted_people(ship)]:
        lines.append(f"End combat will count the survivors of {listed(uncounted)}.")
    if disabled := [ship.name for ship in ships if ship.status is Status.DISABLED]:
        lines.append(f"End combat will make {listed(disabled)} active again.")
    return lines
