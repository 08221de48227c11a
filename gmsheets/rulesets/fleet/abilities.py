"""The special abilities and their cooldowns. Shoot and scoot is with the other moves."""

from collections import defaultdict
from collections.abc import Iterator

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import listed, plural
from gmsheets.rulesets.fleet.battle import Battle, Ratings
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.sums import Sum, Term
from gmsheets.rulesets.fleet.tables import (
    ABILITIES,
    ALPHA_STRIKE,
    D10,
    DATA_LINK,
    DEFLECTORS,
    FORMATION_STRIKE,
    INTENSIFY,
    Ability,
    Unit,
)

STRIKE_RANGE = range(1, 13)
_DOUBLINGS = {
    ALPHA_STRIKE: "makes its alpha strike: IF is doubled",
    DEFLECTORS: "puts all power to deflectors: AD and PD are doubled",
    INTENSIFY: "intensifies forward firepower: DF is doubled",
}


def require_ready(battle: Battle, order: Order, unit: Unit, ability: Ability) -> None:
    turn, wait = battle.turn, unit.waits_for(ability)
    require(ability in battle.builds[unit.name].abilities, f"{unit.name}'s type, {unit.type}, lacks that ability")
    if ability.cooldown is None:
        turn.limit(order, not wait, f"{unit.name} has already used it in this battle")
    else:
        turn.limit(order, not wait, f"{unit.name} cannot use it again until turn {turn.number + wait}")
    if ability is not DATA_LINK:  # links chain
        turn.limit(order, (unit, ability) not in battle.used, f"{unit.name} has already used it this turn")


def cool_down(battle: Battle) -> None:
    """Used on turn T with a cooldown of n, an ability is ready again on turn T + n + 1."""
    for unit in battle.units.values():
        for ability in ABILITIES.values():
            if (unit, ability) in battle.used:
                setattr(unit, ability.field, ability.cooldown or True)
            elif ability.cooldown and (wait := unit.waits_for(ability)):
                setattr(unit, ability.field, wait - 1 or None)


def double_a_rating(battle: Battle, order: Order) -> None:
    """Alpha strike, All power to deflectors and Intensify forward firepower. Attacks look for them in `used`."""
    unit, ability = battle.active(order.unit), ABILITIES[order.action]
    require_ready(battle, order, unit, ability)
    battle.used.add((unit, ability))
    battle.turn.tell_sentence(unit.name, order.action, f"{unit.name} {_DOUBLINGS[ability]} this turn.")


def data_link(battle: Battle, order: Order) -> None:
    unit, partner = battle.active(order.unit), battle.active(order.target)
    require(partner is not unit, "a unit cannot link with itself")
    require(partner.side == unit.side, f"{partner.name} is hostile")
    require(partner not in battle.links[unit], f"{unit.name} has already ordered that link")
    require_ready(battle, order, unit, DATA_LINK)
    require_ready(battle, order, partner, DATA_LINK)
    gap = distance(unit.hex, partner.hex)
    battle.turn.limit(order, gap <= 1, f"{partner.name} is {plural(gap, 'hex')} away and a link reaches 1")
    battle.links[unit].append(partner)
    battle.used.update([(unit, DATA_LINK), (partner, DATA_LINK)])
    battle.turn.tell_sentence(unit.name, order.action, f"{unit.name} links with {partner.name}.", target=partner.name)


def pool_linked_ratings(battle: Battle) -> None:
    for group in _groups(battle):
        ratings = Ratings(*map(sum, zip(*map(battle.ratings, group), strict=True)))
        battle.linked.update(dict.fromkeys(group, ratings))
        names = sorted(unit.name for unit in group)
        sums = f"DF {ratings.df}, IF {ratings.if_}, AD {ratings.ad} and PD {ratings.pd}"
        text = f"{listed(names)} each have {sums} this turn, before capabilities."
        battle.turn.tell_sentence(names[0], "Linked", text, others=names[1:])


def _groups(battle: Battle) -> Iterator[list[Unit]]:
    """Links chain into one group, whichever end ordered them."""
    partners = defaultdict(list)
    for unit, chosen in battle.links.items():
        for partner in chosen:
            partners[unit].append(partner)
            partners[partner].append(unit)
    grouped: set[Unit] = set()
    for first in partners:
        group, waiting = [], [first]
        while waiting:
            if (unit := waiting.pop()) not in grouped:
                grouped.add(unit)
                group.append(unit)
                waiting += partners[unit]
        if group:
            yield group


def formation_strike(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    require_ready(battle, order, attacker, FORMATION_STRIKE)
    target = battle.may_attack(order, attacker, STRIKE_RANGE)

    def roll(unit: Unit, purpose: str) -> Sum:
        # Both dice are under the attacker's name, so that two strikes on one target leave each other alone.
        die = battle.turn.dice.roll(attacker.name, battle.purpose(attacker, purpose), D10, order)
        return Sum(die.value, str(die)).plus(Term("admiral", unit.admiral))

    attack, defence = roll(attacker, "Formation strike"), roll(target, "Formation defence")
    result, before = "The formation holds", target.integrity
    if attack.total > defence.total:
        target.integrity = (before + 1) // 2
        result = f"{target.name}'s integrity is halved: {before} -> {target.integrity}"
    battle.suffer_attack(target)
    battle.attacks_made[attacker] += 1
    battle.used.add((attacker, FORMATION_STRIKE))
    text = f"{attacker.name} strikes at {target.name}'s formation: {attack} against {defence}. {result}."
    battle.turn.tell_sentence(attacker.name, order.action, text, target=target.name)
