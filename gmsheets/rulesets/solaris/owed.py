"""The dice that each player still owes after the attempt phase. None of them is rolled or shown."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.facts import Fact, Wording
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.criticals import CRITICAL_DAMAGE
from gmsheets.rulesets.solaris.damage import REPAIR_DIE, may_repair
from gmsheets.rulesets.solaris.mitigation import at_best, mitigate
from gmsheets.rulesets.solaris.roll_rows import DAMAGE, MISSILE_DAMAGE, Entry
from gmsheets.rulesets.solaris.rosters import has_uncounted_people
from gmsheets.rulesets.solaris.tables import Ship
from gmsheets.rulesets.solaris.volleys import RAM_DIE, by_volley, rammer_damage


class Debt(NamedTuple):
    """`purpose` is that of the Roll row that would pay it. Damage dice may be in any of their `entries`."""

    ship: Ship
    purpose: str
    sides: int
    why: Fact | None = None
    dice: int = 1
    entries: tuple[Entry, ...] = ()
    owner: str = ""  # if it may be another than the ship's


def list_owed_dice(battle: Battle) -> None:
    """Those of hidden ships come last, so that what the public reads does not depend on them."""
    debts = [*_for_damage(battle), *_for_criticals(battle), *_for_repairs(battle), *_for_survivors(battle)]
    unpaid = list(_unpaid(battle, debts))
    in_sight = [debt for debt in unpaid if not debt.ship.hidden]
    _list_by_owner(battle, in_sight, say.DICE_OWED_BY)
    if in_sight:
        battle.turn.say(say.HOW_TO_POST())
    else:
        battle.turn.heading(say.DICE_OWED())
        battle.turn.say(say.NOTHING_OWED())
    _list_by_owner(battle, [debt for debt in unpaid if debt.ship.hidden], say.DICE_OWED_IN_SECRET)


def _list_by_owner(battle: Battle, debts: list[Debt], heading: Wording) -> None:
    owed: dict[str, list[Debt]] = defaultdict(list)
    for debt in debts:
        owed[debt.owner or debt.ship.owner].append(debt)
    for owner in battle.in_order(owed):
        battle.turn.heading(heading(owner=owner))
        for debt in sorted(owed[owner], key=lambda debt: battle.state.rank(debt.ship.name)):
            _tell(battle, debt)


def _tell(battle: Battle, debt: Debt) -> None:
    wording = say.ONE_DIE if debt.dice == 1 else say.SEVERAL_DICE
    dice = wording(count=debt.dice, sides=debt.sides)
    what = say.OWES_FOR if debt.why else say.OWES
    battle.turn.tell(what, debt.ship.name, dice=dice, purpose=debt.purpose, why=debt.why)


def _unpaid(battle: Battle, debts: list[Debt]) -> Iterator[Debt]:
    """What is left of the debts once each die that a player has entered has paid for one."""
    used: Counter[tuple[Ship, Entry]] = Counter()
    for debt in debts:
        missing = debt.dice
        for place in debt.entries or (debt.purpose,):
            unused = battle.turn.dice.waiting(debt.ship.name, place) - used[debt.ship, place]
            paid = min(missing, unused)
            used[debt.ship, place] += paid
            missing -= paid
        if missing:
            yield debt._replace(dice=missing)


def _for_damage(battle: Battle) -> Iterator[Debt]:
    for shot in battle.hits:
        roll = shot.weapon.damage
        why = say.FOR_HIT(weapon=shot.weapon.name, target=shot.target.name)
        purpose = DAMAGE if shot.order else MISSILE_DAMAGE
        yield Debt(shot.ship, purpose, roll.sides, why, roll.count, shot.entries, shot.owner)
    for ram in battle.rams:
        yield Debt(ram.ship, DAMAGE, RAM_DIE, say.FOR_RAM(target=ram.target.name), entries=ram.entries)


def _for_criticals(battle: Battle) -> Iterator[Debt]:
    for (owner, target), shots in by_volley(battle, battle.hits).items():
        could_be_heavy = mitigate(battle, target, at_best(shots)).points >= CRITICAL_DAMAGE
        if could_be_heavy and target.sp > CRITICAL_DAMAGE:
            yield _critical(battle, target, say.IF_VOLLEY_IS_HEAVY(owner=owner, points=CRITICAL_DAMAGE))
    for ram in battle.rams:
        if ram.target.sp > CRITICAL_DAMAGE:
            yield _critical(battle, ram.target, say.IF_RAM_IS_HEAVY(rammer=ram.ship.name, points=CRITICAL_DAMAGE))
        survives_heavy_impact = CRITICAL_DAMAGE <= rammer_damage(battle, ram).points < ram.ship.sp
        if ram.costs_critical or survives_heavy_impact:
            yield _critical(battle, ram.ship, say.FOR_RAMMING())
    for ship in battle.failed_twice:
        yield _critical(battle, ship, say.FOR_FAILED_RETREAT())


def _critical(battle: Battle, ship: Ship, why: Fact) -> Debt:
    for critical in battle.critical_table:
        if ship.population and critical.system is System.LIVING_QUARTERS:
            why = say.AND_MAYBE_POPULATION(why=why, face=critical.face)
    return Debt(ship, "Critical", len(battle.critical_table), why)


def _for_repairs(battle: Battle) -> Iterator[Debt]:
    sure_not_to_repair = {*_hurt_in_rams(battle), *battle.jumps}
    hit = {shot.target for shot in battle.hits}
    for ship in battle.ships.values():
        if may_repair(battle, ship) and ship not in sure_not_to_repair:
            yield Debt(ship, "Repair", REPAIR_DIE, say.IF_UNHURT() if ship in hit else None)


def _for_survivors(battle: Battle) -> Iterator[Debt]:
    if not battle.ending:
        return
    in_danger = _hurt_in_rams(battle) | {shot.target for shot in battle.hits}
    for ship in battle.ships.values():
        if has_uncounted_people(ship):
            yield Debt(ship, "Population", 100, say.FOR_SURVIVORS())
        elif ship.population and ship in in_danger:
            yield Debt(ship, "Population", 100, say.FOR_SURVIVORS_IF_DERELICT())


def _hurt_in_rams(battle: Battle) -> set[Ship]:
    """The ships that are sure to lose SP, whatever the dice."""
    hurt = set()
    for ram in battle.rams:
        hurt.add(ram.target)
        if not ram.costs_critical and rammer_damage(battle, ram).points:
            hurt.add(ram.ship)
    return hurt
