"""Direct and indirect fire: a pool of d10s against the target's defence value (DV)."""

from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.orders import Order
from gmsheets.core.values import Exact, show
from gmsheets.rulesets.fleet import damage, sums
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import ALPHA_STRIKE, D10, DEFLECTORS, INTENSIFY, Unit, Weapon

DIRECT_RANGE, INDIRECT_RANGE = range(0, 4), range(1, 13)
SUCCESS, CRITICAL = 7, 5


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


def direct_fire(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    target = battle.may_attack(order, attacker, DIRECT_RANGE)
    rating = battle.ratings(attacker).df
    pool = _rating(battle, attacker, "DF", rating)
    if (attacker, INTENSIFY) in battle.used:
        pool = pool.doubled("intensified")
    pool = pool.plus(Term("admiral", attacker.admiral), Term("bracketing", attacker.bracketing))
    defence = _defence(battle, target, "PD", battle.ratings(target).pd, battle.builds[target.name].pd_bonuses)
    extra_damage = battle.builds[attacker.name].bonuses("df_damage")
    _fire(battle, Salvo(order, attacker, target, "DF", rating, pool, defence, extra_damage))


def indirect_fire(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    target = battle.may_attack(order, attacker, INDIRECT_RANGE)
    battle.turn.limit(order, attacker.ammo, f"{attacker.name} has no ammo left")
    build, rating = battle.builds[attacker.name], battle.ratings(attacker).if_
    pool = _rating(battle, attacker, "IF", rating)
    if (attacker, ALPHA_STRIKE) in battle.used:
        pool = pool.doubled("alpha strike")
    pool = pool.plus(Term("admiral", attacker.admiral), Term("bracketing", attacker.bracketing))
    spent = f" Ammo {attacker.ammo} -> {max(0, attacker.ammo - 1)}."
    attacker.ammo = max(0, attacker.ammo - 1)
    if target.interceptors:
        spent += f" {target.name}'s interceptors {target.interceptors} -> {target.interceptors - 1}."
        target.interceptors -= 1
        pool = pool.plus(*battle.builds[target.name].bonuses("intercepted_dice"))
    defence = _defence(battle, target, "AD", battle.ratings(target).ad, battle.builds[target.name].ad_bonuses)
    defence = defence.plus(*build.bonuses("enemy_ad"))
    _fire(battle, Salvo(order, attacker, target, "IF", rating, pool, defence, build.bonuses("if_damage")), spent)


def _rating(battle: Battle, unit: Unit, name: str, rating: int) -> Sum:
    return Sum.of(f"linked {name}" if unit in battle.linked else name, rating)


def _defence(battle: Battle, target: Unit, name: str, rating: int, bonuses: list[Term]) -> Sum:
    defence = _rating(battle, target, name, rating).plus(*bonuses)
    return defence.doubled("deflectors") if (target, DEFLECTORS) in battle.used else defence


def _fire(battle: Battle, salvo: Salvo, spent: str = "") -> None:
    order, attacker, target = salvo.order, salvo.attacker, salvo.target
    defence = salvo.defence.plus(Term("onslaught", -battle.onslaught[target]))
    text = (
        f"{attacker.name}: {order.action.lower()} at {target.name}, range {distance(attacker.hex, target.hex)}. "
        f"Pool: {salvo.pool}. DV: {defence}{', so 0' if defence.total < 0 else ''}.{spent}"
    )
    battle.turn.tell_sentence(attacker.name, order.action, text, target=target.name)
    weapons = _weapons(battle, salvo)
    for number, weapon in enumerate(weapons, 1):
        _attack(battle, salvo, weapon, battle.purpose(attacker, f"{order.action} weapon {number}"))
        if not target.hp:
            holding = f" {attacker.name}'s other weapons hold fire." if number < len(weapons) else ""
            damage.destroy(battle, target, attacker.name, holding)
            break
    battle.attacks_made[attacker] += 1


def _weapons(battle: Battle, salvo: Salvo) -> list[Weapon]:
    """One for each attack that the order makes."""
    weapons = [weapon for weapon in battle.builds[salvo.attacker.name].weapons if weapon.mode == salvo.mode]
    if not weapons:
        return [Weapon(name="Basic armament", damage=salvo.rating)]
    if battle.settings.attacks == "Per unit" and len(weapons) > 1:
        together = Weapon(
            name=f"{len(weapons)} weapons together",
            damage=sum(weapon.damage for weapon in weapons),
            to_hit=min(weapon.to_hit for weapon in weapons),
            fighter=all(weapon.fighter for weapon in weapons),
        )
        return [together]
    return weapons


def _attack(battle: Battle, salvo: Salvo, weapon: Weapon, purpose: str) -> None:
    attacker, target = salvo.attacker, salvo.target
    modifiers = [Term("to hit", weapon.to_hit)]
    if weapon.fighter:
        modifiers += battle.builds[attacker.name].bonuses("fighter_dice")
    size = max(0, salvo.pool.total + sums.total(modifiers))
    if size > limits.DICE_IN_POOL:
        _refuse_pool(battle, salvo, salvo.pool.plus(*modifiers))
        return
    dice = battle.turn.dice.pool(attacker.name, purpose, size, D10, salvo.order)
    successes = sum(die.value >= SUCCESS for die in dice)
    dv = max(0, salvo.defence.total - battle.onslaught[target])
    battle.suffer_attack(target)

    if successes <= dv:
        event, result = "Miss", "miss"
    else:
        critical = successes - (dv if battle.settings.critical_counts == "Margin" else 0) >= CRITICAL
        points, arithmetic = _damage(salvo, weapon, critical)
        event = "Critical hit" if critical else "Hit"
        result = f"hit for {arithmetic}. {damage.hit(battle, target, points, attacker.name)}"
        battle.turn.tally("critical", attacker.name, target.name, int(critical))
    name = weapon.name + "".join(f" ({label} {amount:+})" for label, amount in modifiers if amount)
    faces = f"{size}d10: {' '.join(die.face for die in dice)}" if dice else "no dice"
    text = f"{name}, {faces}. {successes} {'success' if successes == 1 else 'successes'} vs DV {dv}: {result}."
    battle.turn.tell_sentence(attacker.name, event, text, target=target.name)


def _damage(salvo: Salvo, weapon: Weapon, critical: bool) -> tuple[Exact, str]:
    points = max(0, weapon.damage + sums.total(salvo.extra_damage))
    text = show(weapon.damage) + sums.spelled(salvo.extra_damage)
    for doubles, why in ((critical, "critical"), (salvo.target.shaken, "half integrity")):
        if doubles:
            points, text = 2 * points, sums.doubled(text, why)
    return points, sums.equation(text, points)


def _refuse_pool(battle: Battle, salvo: Salvo, pool: Sum) -> None:
    """The cell named is the unit's own Admiral or Bracketing if that is most of the pool, and otherwise the order."""
    unit = salvo.attacker
    largest, header = max((unit.admiral, "Admiral"), (unit.bracketing, "Bracketing"))
    cell = unit.cell(header) if 2 * largest > pool.total else salvo.order.cell("Action")
    text = f"{unit.name}'s pool ({pool}) is over the limit of {limits.DICE_IN_POOL} dice. Lower one of its numbers."
    battle.turn.findings.problem(cell, text)
