"""The special abilities and their cooldowns. Shoot and scoot is with the other moves."""

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.fleet import say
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
LINK_REACH = 1
_DOUBLINGS = {ALPHA_STRIKE: say.MAKES_ALPHA_STRIKE, DEFLECTORS: say.POWERS_DEFLECTORS, INTENSIFY: say.INTENSIFIES}


def require_ready(battle: Battle, order: Order, unit: Unit, ability: Ability) -> None:
    turn = battle.turn
    wait = unit.waits_for(ability)
    require(ability in battle.builds[unit.name].abilities, say.LACKS_ABILITY(unit=unit.name, type=unit.type))
    if ability.cooldown is None:
        turn.limit(order, not wait, say.USED_IN_THIS_BATTLE(unit=unit.name))
    else:
        turn.limit(order, not wait, say.COOLING_DOWN(unit=unit.name, turn=turn.number + wait))
    if ability is not DATA_LINK:  # links chain
        turn.limit(order, (unit, ability) not in battle.used, say.USED_THIS_TURN(unit=unit.name))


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
    unit = battle.active(order.unit)
    ability = ABILITIES[order.action]
    require_ready(battle, order, unit, ability)
    battle.used.add((unit, ability))
    battle.turn.tell(_DOUBLINGS[ability], unit.name)


def data_link(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    partner = battle.active(order.target)
    require(partner is not unit, say.LINK_WITH_ITSELF())
    require(partner.side == unit.side, say.IS_HOSTILE(unit=partner.name))
    require(partner not in battle.links[unit], say.LINK_ALREADY_ORDERED(unit=unit.name))
    require_ready(battle, order, unit, DATA_LINK)
    require_ready(battle, order, partner, DATA_LINK)
    gap = distance(unit.hex, partner.hex)
    battle.turn.limit(order, gap <= LINK_REACH, say.TOO_FAR_TO_LINK(unit=partner.name, gap=gap, reach=LINK_REACH))
    battle.links[unit].append(partner)
    _join_groups(battle, unit, partner)
    battle.used.update([(unit, DATA_LINK), (partner, DATA_LINK)])
    battle.turn.tell(say.LINKS, unit.name, target=partner.name)


def _join_groups(battle: Battle, unit: Unit, partner: Unit) -> None:
    """Links chain into one group, whichever end ordered them. It stays hidden only if all of it is."""
    group = battle.groups.get(unit, {unit}) | battle.groups.get(partner, {partner})
    battle.groups.update(dict.fromkeys(group, group))
    if not (unit.hidden and partner.hidden):
        battle.reveal(unit)


def pool_linked_ratings(battle: Battle) -> None:
    for member, group in battle.groups.items():
        if member in battle.linked:
            continue
        pooled = _added_together([battle.ratings(unit) for unit in group])
        for unit in group:
            battle.linked[unit] = pooled
        names = sorted((unit.name for unit in group), key=battle.state.rank)
        first, *others = names
        working = say.RATINGS(df=pooled.df, if_=pooled.if_, ad=pooled.ad, pd=pooled.pd)
        battle.turn.tell(say.SHARE_RATINGS, first, others=others, working=working, group=names)


def _added_together(ratings: list[Ratings]) -> Ratings:
    return Ratings(
        df=sum(each.df for each in ratings),
        if_=sum(each.if_ for each in ratings),
        ad=sum(each.ad for each in ratings),
        pd=sum(each.pd for each in ratings),
    )


def formation_strike(battle: Battle, order: Order) -> None:
    attacker = battle.active(order.unit)
    require_ready(battle, order, attacker, FORMATION_STRIKE)
    target = battle.may_attack(order, attacker, STRIKE_RANGE)
    battle.reveal(attacker)

    def roll(unit: Unit, purpose: str) -> Sum:
        # Both dice are under the attacker's name, so that two strikes on one target leave each other alone.
        die = battle.turn.dice.roll(attacker.name, battle.purpose(attacker, purpose), D10, order)
        return Sum(die.value, die).plus(Term(say.ADMIRAL, unit.admiral))

    attack = roll(attacker, "Formation strike")
    defence = roll(target, "Formation defence")
    outcome = _halve_integrity(target) if attack.total > defence.total else say.FORMATION_HOLDS()
    battle.suffer_attack(target)
    battle.end_attack(attacker, target)
    battle.used.add((attacker, FORMATION_STRIKE))
    working = say.OPPOSED_ROLLS(attack=attack.equation(), defence=defence.equation())
    battle.turn.tell(say.STRIKES_AT_FORMATION, attacker.name, target=target.name, outcome=outcome, working=working)


def _halve_integrity(unit: Unit) -> Fact:
    """It is rounded up."""
    before = unit.integrity
    unit.integrity = (before + 1) // 2
    return say.INTEGRITY_HALVED(unit=unit.name, before=before, after=unit.integrity)
