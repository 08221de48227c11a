"""How the battle stands: for the end of a post and for the Overview."""

from collections import defaultdict

from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath
from gmsheets.core.tables import State
from gmsheets.core.values import listed, show
from gmsheets.rulesets.solaris.battle import missiles_in_flight
from gmsheets.rulesets.solaris.missiles import bonuses_of
from gmsheets.rulesets.solaris.rosters import FEWEST_PEOPLE, has_uncounted_people, populations
from gmsheets.rulesets.solaris.stats import Stats, all_stats, is_cut_off
from gmsheets.rulesets.solaris.tables import SHIPS, WEAPONS, Ship

_HEADERS = ("Ship", "Type", "SP", "ATK", "DEF", "PRP", "Shields", "Status")


def status(state: State, after: Aftermath) -> list[Block]:
    """Stats are those in force, with criticals applied."""
    ships, stats = state.named(SHIPS), all_stats(state)
    fleets: dict[tuple[str, str], list[StatusRow]] = defaultdict(list)
    for ship in ships.values():
        notes = _notes(state, ships, ship, stats[ship.name])
        fleets[ship.side, ship.owner].append(StatusRow(ship.owner, _cells(ship, stats[ship.name]), notes))
    tables = [
        StatusTable(side if owner == side else f"{side}: {owner}", _HEADERS, tuple(rows))
        for (side, owner), rows in sorted(fleets.items())
    ]
    return [*tables, _missiles(state), _people(ships)]


def _cells(ship: Ship, stats: Stats) -> tuple[str, ...]:
    figures = (show(stats.atk), show(stats.def_), show(stats.prp), f"{show(stats.shields)}%")
    if ship.status == "Derelict":
        figures = ("-", "-", "-", "-")
    return (ship.name, ship.type, f"{show(ship.sp)}/{show(stats.max_sp)}", *figures, ship.status)


def _notes(state: State, ships: dict[str, Ship], ship: Ship, stats: Stats) -> str:
    if ship.status == "Derelict":
        return f"{show(ship.population or 0)} aboard, fate unknown" if has_uncounted_people(ship) else ""
    notes = []
    if ship.criticals:
        notes.append(f"Criticals: {', '.join(ship.criticals)}")
    if ship.status == "Active" and ship.flank_bonus:
        notes.append(f"Flanking: next attack +{stats.atk}")
    if ship.retreat_roll:
        number = stats.retreat_number(state.settings)
        notes.append(f"Retreat: {ship.retreat_roll.lower()} once, next needs over {number}")
    if ship.status == "Active" and is_cut_off(ship, stats, ships):
        notes.append(f"No orders reach it from {ship.carrier}")
    return "; ".join(notes)


def _missiles(state: State) -> StatusTable:
    weapons, rows = state.named(WEAPONS), []
    for missile in missiles_in_flight(state):
        weapon, bonus = weapons[missile.weapon], sum(bonuses_of(missile).values())
        damage = f"{weapon.damage} + {bonus}" if bonus else str(weapon.damage)
        note = f"{missile.rolls_left} rolls to go" if missile.rolls_left > 1 else ""
        rows.append(StatusRow("", (missile.launcher, missile.target, f"over {weapon.to_hit}", damage), note))
    return StatusTable("Missiles in flight", ("From", "Target", "Needs", "Damage"), tuple(rows))


def _people(ships: dict[str, Ship]) -> StatusTable:
    rows = (
        StatusRow(owner, (owner, show(people)), f"Defeated: under {FEWEST_PEOPLE}" if people < FEWEST_PEOPLE else "")
        for owner, people in populations(ships.values()).items()
    )
    return StatusTable("Population", ("Owner", "People"), tuple(rows))


def standings(state: State) -> list[Standing]:
    stats = all_stats(state)
    return [
        Standing(
            *(ship.name, ship.side, ship.owner, ship.status, ship.sp, stats[ship.name].max_sp),
            takes_orders=ship.status == "Active",
            targetable=ship.status == "Active",
            lost=ship.status == "Derelict",
        )
        for ship in state.named(SHIPS).values()
    ]


def due(state: State, turn: int) -> list[str]:
    ships = state.named(SHIPS).values()
    lines = [
        f"{missile.launcher}'s {missile.weapon} bound for {missile.target} will roll again in turn {turn + 1}."
        for missile in missiles_in_flight(state)
    ]
    lines += (f"{ship.name} makes its second retreat roll in turn {turn + 1}." for ship in ships if ship.retreat_roll)
    uncounted = [ship.name for ship in ships if has_uncounted_people(ship)]
    if uncounted:
        lines.append(f"End combat will count the survivors of {listed(uncounted)}.")
    if disabled := [ship.name for ship in ships if ship.status == "Disabled"]:
        lines.append(f"End combat will make {listed(disabled)} active again.")
    return lines
