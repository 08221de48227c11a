"""Direct and indirect fire: the attacker's pool of d10s, and the target's defence value (DV)."""

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.batteries import admiral_and_bracketing
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.salvos import Salvo, fire
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import ALPHA_STRIKE, DEFLECTORS, INTENSIFY, Unit

DIRECT_RANGE = range(0, 4)
INDIRECT_RANGE = range(1, 13)


def direct_fire(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    target = battle.may_attack(order, attacker, DIRECT_RANGE)

    rating = battle.ratings(attacker).df
    pool = _rating(battle, attacker, "DF", rating)
    if (attacker, INTENSIFY) in battle.used:
        pool = pool.doubled(say.INTENSIFIED)
    pool = pool.plus(*admiral_and_bracketing(attacker))

    defence = _defence(battle, target, "PD", battle.ratings(target).pd, battle.builds[target.name].pd_bonuses)
    extra_damage = battle.builds[attacker.name].bonuses("df_damage")
    salvo = Salvo(order, attacker, target, "DF", rating, pool, defence, extra_damage)
    fire(battle, salvo, say.FIRES_DIRECTLY)


def indirect_fire(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    target = battle.may_attack(order, attacker, INDIRECT_RANGE)
    battle.turn.limit(order, attacker.ammo, say.HAS_NO_AMMO(unit=attacker.name))
    attackers_build = battle.builds[attacker.name]
    targets_build = battle.builds[target.name]

    rating = battle.ratings(attacker).if_
    pool = _rating(battle, attacker, "IF", rating)
    if (attacker, ALPHA_STRIKE) in battle.used:
        pool = pool.doubled(say.ALPHA_STRIKE)
    pool = pool.plus(*admiral_and_bracketing(attacker))

    spent = [_spend_ammo(attacker)]
    if target.interceptors:
        spent.append(_spend_interceptor(target))
        pool = pool.plus(*targets_build.bonuses("intercepted_dice"))

    defence = _defence(battle, target, "AD", battle.ratings(target).ad, targets_build.ad_bonuses)
    defence = defence.plus(*attackers_build.bonuses("enemy_ad"))
    extra_damage = attackers_build.bonuses("if_damage")
    salvo = Salvo(order, attacker, target, "IF", rating, pool, defence, extra_damage)
    fire(battle, salvo, say.FIRES_INDIRECTLY, spent)


def _rating(battle: Battle, unit: Unit, name: str, rating: int) -> Sum:
    wording = say.LINKED_RATING if unit in battle.linked else say.RATING
    return Sum(rating, wording(name=name, rating=rating))


def _defence(battle: Battle, target: Unit, name: str, rating: int, bonuses: list[Term]) -> Sum:
    defence = _rating(battle, target, name, rating).plus(*bonuses)
    if (target, DEFLECTORS) in battle.used:
        return defence.doubled(say.DEFLECTORS)
    return defence


def _spend_ammo(attacker: Unit) -> Fact:
    """The GM may allow a unit to fire with none."""
    before = attacker.ammo
    attacker.ammo = max(0, before - 1)
    return say.AMMO_SPENT(before=before, after=attacker.ammo)


def _spend_interceptor(target: Unit) -> Fact:
    before = target.interceptors
    target.interceptors -= 1
    return say.INTERCEPTOR_SPENT(unit=target.name, before=before, after=target.interceptors)
