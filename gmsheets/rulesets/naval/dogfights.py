"""Fighter against fighter."""

import math
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import round_half_up
from gmsheets.rulesets.naval import say
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.damage import bury, end_dogfight, leave_dogfight, lose_craft
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, Squadron, Status

USELESS_BELOW = Fraction(1, 2)
SURPRISE = Fraction(3, 4)


@dataclass
class Wing:
    """One side's squadrons in a dogfight."""

    side: str
    leader: Squadron  # the strongest, which is credited with the kills
    foes: list[Squadron]  # in order of name, which settles ties
    kills: int
    working: Fact
    victims: Counter[Squadron] = field(default_factory=Counter)


def dogfight(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, Status.FLYING)
    target = battle.unit(order.target, Squadron)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    battle.turn.reveal(squadron.name)
    what = say.JOINS_DOGFIGHT if target.dogfight else say.STARTS_DOGFIGHT
    _enter(battle, squadron, target.dogfight or _ambush(battle, target))
    battle.turn.tell(what, squadron.name, target=target.name)


def _ambush(battle: Battle, target: Squadron) -> int:
    """Opens a dogfight, and returns its number."""
    number = next(number for number in count(1) if number not in battle.dogfights)
    _enter(battle, target, number)
    battle.post.ambushed[number] = target.side
    return number


def _enter(battle: Battle, squadron: Squadron, number: int) -> None:
    squadron.status = Status.DOGFIGHTING
    squadron.dogfight = number
    battle.dogfights[number].append(squadron)


def disengage(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, Status.FLYING, Status.DOGFIGHTING)
    require(squadron.dogfight, say.IN_NO_DOGFIGHT(unit=squadron.name))
    squadron.status = Status.FLYING
    battle.turn.tell(say.DISENGAGES, squadron.name)
    leave_dogfight(battle, squadron)


def strength(battle: Battle, squadron: Squadron) -> Fraction:
    rating = battle.types[squadron.type].rating * squadron.craft / FULL_SQUADRON
    return rating if rating >= USELESS_BELOW else Fraction(0)


def exchange(battle: Battle, number: int) -> None:
    """Each side's kills are worked out, then shared among its enemies, and only then taken."""
    members = battle.in_order_of_name(battle.dogfights[number])
    sides = sorted({squadron.side for squadron in members}, key=battle.state.first_name)
    wings = [_wing(battle, side, members, is_ambushed=battle.post.ambushed.get(number) == side) for side in sides]
    _share_kills(wings, members)
    _take_losses(battle, wings, members)
    if number in battle.dogfights and not any(strength(battle, squadron) for squadron in members):
        end_dogfight(battle, number, say.STANDOFF)


def _wing(battle: Battle, side: str, members: list[Squadron], *, is_ambushed: bool) -> Wing:
    own = [squadron for squadron in members if squadron.side == side]
    total = sum((strength(battle, squadron) for squadron in own), Fraction(0))
    working = say.STRENGTHS(terms=[_term(battle, squadron) for squadron in own], total=total)
    if is_ambushed and total:
        total *= SURPRISE
        working = say.SURPRISED(strengths=working, total=total)
    return Wing(
        side=side,
        leader=max(own, key=lambda squadron: strength(battle, squadron)),
        foes=[squadron for squadron in members if squadron.side != side],
        kills=math.ceil(total) if battle.settings.dogfight_rounding == "Up" else round_half_up(total),
        working=working,
    )


def _term(battle: Battle, squadron: Squadron) -> Fact:
    wording = say.STRENGTH if strength(battle, squadron) else say.TOO_WEAK
    return wording(squadron=squadron.name, rating=battle.types[squadron.type].rating, craft=squadron.craft)


def _share_kills(wings: list[Wing], members: list[Squadron]) -> None:
    """The sides take turns to kill one craft of their largest foe."""
    left = {squadron: squadron.craft for squadron in members}
    for kills_made in range(sum(left.values())):
        for wing in wings:
            victim = max(wing.foes, key=lambda foe: left[foe])
            if kills_made < wing.kills and left[victim]:
                left[victim] -= 1
                wing.victims[victim] += 1


def _take_losses(battle: Battle, wings: list[Wing], members: list[Squadron]) -> None:
    killers: dict[Squadron, str] = {}
    for wing in wings:
        losses = []
        for victim, craft in wing.victims.items():
            losses.append(say.LOSS(squadron=victim.name, change=lose_craft(battle, victim, craft, wing.leader.name)))
            killers[victim] = wing.leader.name
        battle.turn.tell(
            say.EXCHANGE,
            wing.leader.name,
            target=wing.foes[0].name,
            others=[squadron.name for squadron in members],
            outcome=say.LOSSES(losses=losses) if losses else None,
            working=wing.working,
            side=wing.side,
            kills=wing.kills,
        )
    for squadron, killer in killers.items():
        bury(battle, squadron, killer)
