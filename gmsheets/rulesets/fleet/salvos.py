"""The attacks that one order to fire makes, weapon by weapon: the dice, the hits and the damage."""

from enum import Enum, auto
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.dice import Die
from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.core.values import Exact
from gmsheets.core.wording import plain_words
from gmsheets.rulesets.fleet import damage, say
from gmsheets.rulesets.fleet.batteries import Battery, batteries_of, modifiers_of
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import D10, Unit

LOWEST_SUCCESS = 7
SUCCESSES_FOR_CRITICAL = 5


class Salvo(NamedTuple):
    """What all the weapons of one order have in common."""

    order: Order
    attacker: Unit
    target: Unit
    mode: str
    rating: int  # undoubled
    pool: Sum
    defence: Sum  # before onslaught
    extra_damage: list[Term]


class Result(Enum):
    MISS = auto()
    HIT = auto()
    CRITICAL_HIT = auto()


def fire(battle: Battle, salvo: Salvo, what: Happening, spent: Detail = None) -> None:
    """The order is told first, and is given its outcome once every attack has been made."""
    target = salvo.target
    hp_before = target.hp
    battle.reveal(salvo.attacker)
    event = _announce(battle, salvo, what, spent)
    batteries = batteries_of(battle.builds[salvo.attacker.name], salvo.mode, salvo.rating, battle.settings)
    results = []
    for number, battery in enumerate(batteries, 1):
        purpose = battle.purpose(salvo.attacker, f"{salvo.order.action} weapon {number}")
        results.append(_attack(battle, salvo, battery, purpose))
        if not target.hp:
            how = say.IS_DESTROYED_EARLY if number < len(batteries) else say.IS_DESTROYED
            damage.destroy(battle, target, salvo.attacker.name, how)
            break
    event.outcome = _outcome(results, hp_before, target.hp)
    battle.end_attack(salvo.attacker, target)


def _announce(battle: Battle, salvo: Salvo, what: Happening, spent: Detail) -> Event:
    attacker = salvo.attacker
    target = salvo.target
    defence = salvo.defence.plus(Term(say.ONSLAUGHT, -battle.onslaught[target]))
    wording = say.POOL_AND_NEGATIVE_DV if defence.total < 0 else say.POOL_AND_DV
    working = wording(pool=salvo.pool.equation(), dv=defence.equation())
    gap = distance(attacker.hex, target.hex)
    return battle.turn.tell(what, attacker.name, target=target.name, working=working, gap=gap, spent=spent)


def _outcome(results: list[Result], hp_before: Exact, hp_after: Exact) -> Fact:
    criticals = results.count(Result.CRITICAL_HIT)
    hits = results.count(Result.HIT) + criticals
    if criticals:
        return say.SOME_CRITICAL_HITS(hits=hits, criticals=criticals, before=hp_before, after=hp_after)
    if hits:
        return say.SOME_HITS(hits=hits, before=hp_before, after=hp_after)
    return say.NO_HITS()


def _attack(battle: Battle, salvo: Salvo, battery: Battery, purpose: str) -> Result:
    attacker = salvo.attacker
    target = salvo.target
    modifiers = modifiers_of(battle.builds[attacker.name], battery)
    pool = salvo.pool.plus(*modifiers)
    if pool.total > limits.DICE_IN_POOL:
        _refuse_pool(battle, salvo, pool)
        return Result.MISS

    dice = battle.turn.dice.pool(attacker.name, purpose, max(0, int(pool.total)), D10, salvo.order)
    successes = sum(die.value >= LOWEST_SUCCESS for die in dice)
    dv = max(0, salvo.defence.total - battle.onslaught[target])
    battle.suffer_attack(target)

    roll = _roll_made(battery, modifiers, dice, successes, dv)
    if successes <= dv:
        battle.turn.tell(say.MISSES, attacker.name, target=target.name, working=roll)
        return Result.MISS
    critical = _is_critical(battle, successes, dv)
    _hit(battle, salvo, battery, roll, critical=critical)
    return Result.CRITICAL_HIT if critical else Result.HIT


def _roll_made(battery: Battery, modifiers: list[Term], dice: list[Die], successes: int, dv: Exact) -> Fact:
    weapon = [battery.name, *(say.MODIFIER(label=term.label, amount=term.amount) for term in modifiers)]
    faces = " ".join(die.face for die in dice)
    rolled = say.DICE(size=len(dice), faces=faces) if dice else say.NO_DICE()
    wording = say.ONE_SUCCESS if successes == 1 else say.SUCCESSES
    return wording(weapon=weapon, dice=rolled, successes=successes, dv=dv)


def _is_critical(battle: Battle, successes: int, dv: Exact) -> bool:
    counted = successes - dv if battle.settings.critical_counts == "Margin" else successes
    return counted >= SUCCESSES_FOR_CRITICAL


def _hit(battle: Battle, salvo: Salvo, battery: Battery, roll: Fact, *, critical: bool) -> None:
    attacker = salvo.attacker
    target = salvo.target
    points = Sum(battery.damage, battery.damage).plus(*salvo.extra_damage).at_least_zero()
    if critical:
        points = points.doubled(say.CRITICAL)
    if target.shaken:
        points = points.doubled(say.HALF_INTEGRITY)
    changes = damage.hit(battle, target, points.total, attacker.name)
    battle.turn.tally("critical", attacker.name, target.name, int(critical))
    what = say.HITS_CRITICALLY if critical else say.HITS
    working = say.HIT_FOR(roll=roll, damage=points.equation())
    battle.turn.tell(what, attacker.name, target=target.name, outcome=changes, working=working)


def _refuse_pool(battle: Battle, salvo: Salvo, pool: Sum) -> None:
    """The cell named is the unit's own Admiral or Bracketing if that is most of the pool, and otherwise the order."""
    unit = salvo.attacker
    if 2 * max(unit.admiral, unit.bracketing) <= pool.total:
        cell = salvo.order.cell("Action")
    elif unit.admiral > unit.bracketing:
        cell = unit.cell("Admiral")
    else:
        cell = unit.cell("Bracketing")
    text = f"{unit.name}'s pool ({plain_words(pool.equation())}) is over the limit of {limits.DICE_IN_POOL} dice."
    battle.turn.findings.problem(cell, f"{text} Lower one of its numbers.")
