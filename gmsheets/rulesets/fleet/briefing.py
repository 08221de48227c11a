"""What only a side's private status has: its units' ranges to the enemy, and their dice pools."""

from heapq import nsmallest
from itertools import groupby
from typing import NamedTuple

from gmsheets.core.facts import Detail, Fact
from gmsheets.core.grid import Position
from gmsheets.core.report import StatusRow, StatusTable
from gmsheets.core.wording import JOINED
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.batteries import admiral_and_bracketing, batteries_of, modifiers_of
from gmsheets.rulesets.fleet.builds import Build
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sums import total
from gmsheets.rulesets.fleet.tables import ALPHA_STRIKE, INTENSIFY, Ability, Settings, Unit

MOST_RANGES = 12


class Pool(NamedTuple):
    weapon: Detail
    dice: int


def ranges(own: list[Unit], enemies: list[Unit]) -> StatusTable:
    """With no enemy in sight it has no rows."""
    notes = {hex: _ranges_from(hex, enemies) for hex in {unit.hex for unit in own}}
    rows = [StatusRow(unit.owner, (unit.name, str(unit.hex)), notes[unit.hex]) for unit in own if enemies]
    return StatusTable(say.RANGES(), say.RANGE_HEADERS, tuple(rows))


def _ranges_from(hex: Position, enemies: list[Unit]) -> list[Fact]:
    """The nearest first. The farthest of a large fleet are only counted."""
    nearest = nsmallest(MOST_RANGES + 1, enemies, key=lambda enemy: distance(hex, enemy.hex))
    notes = [say.ENEMY_AT(unit=enemy.name, gap=distance(hex, enemy.hex)) for enemy in nearest]
    if len(enemies) > len(nearest):
        notes[-1] = say.MORE_ENEMIES(count=len(enemies) - MOST_RANGES, gap=distance(hex, nearest[-1].hex))
    return notes


def pools(own: list[Unit], builds: dict[str, Build], settings: Settings, turn: int) -> StatusTable:
    rows = tuple(_pool_row(unit, builds[unit.name], settings) for unit in own)
    return StatusTable(say.POOLS(turn=turn), say.POOL_HEADERS, rows)


def _pool_row(unit: Unit, build: Build, settings: Settings) -> StatusRow:
    """Its cells have all the dice of one order, and its note shares them out."""
    direct = _pools_for("DF", unit.df, unit, build, settings)
    indirect = _pools_for("IF", unit.if_, unit, build, settings) if unit.ammo else []
    notes = [say.DIRECT_POOLS(pools=[*_in_words(direct), _doubling(INTENSIFY, unit.df, unit, build)])]
    if indirect:
        notes.append(say.INDIRECT_POOLS(pools=[*_in_words(indirect), _doubling(ALPHA_STRIKE, unit.if_, unit, build)]))
    else:
        notes.append(say.NO_AMMO())
    if unit.bracketing:
        notes.append(say.BRACKETING_AT_STAKE(dice=unit.bracketing))
    cells = (unit.name, sum(pool.dice for pool in direct), sum(pool.dice for pool in indirect))
    return StatusRow(unit.owner, cells, JOINED(parts=notes))


def _pools_for(mode: str, rating: int, unit: Unit, build: Build, settings: Settings) -> list[Pool]:
    shared = rating + total(admiral_and_bracketing(unit))
    batteries = batteries_of(build, mode, rating, settings)
    return [Pool(each.name, max(0, shared + total(modifiers_of(build, each)))) for each in batteries]


def _in_words(pools: list[Pool]) -> list[Fact]:
    """Like weapons that fire one after another are given once."""
    facts = []
    for pool, run in groupby(pools):
        count = len(list(run))
        wording = say.ONE_POOL if count == 1 else say.LIKE_POOLS
        facts.append(wording(count=count, weapon=pool.weapon, dice=pool.dice))
    return facts


def _doubling(ability: Ability, rating: int, unit: Unit, build: Build) -> Fact | None:
    is_ready = ability in build.abilities and not unit.waits_for(ability)
    return say.ABILITY_ADDS(ability=ability.name, dice=rating) if is_ready else None
