"""Fighter against fighter."""

import math
from collections import Counter
from fractions import Fraction
from itertools import count

from gmsheets.core.names import by_name
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import plural, round_half_up, show
from gmsheets.rulesets.naval.battle import Battle
from gmsheets.rulesets.naval.damage import bury, end_dogfight, leave_dogfight, lose_craft
from gmsheets.rulesets.naval.tables import FULL_SQUADRON, Squadron

USELESS_BELOW = Fraction(1, 2)
SURPRISE = Fraction(3, 4)


def dogfight(battle: Battle, order: Order) -> None:
    squadron, target = battle.actor(order, Squadron, "Flying"), battle.unit(order.target, Squadron)
    battle.require_target(squadron, target)
    battle.within_reach(order, squadron, target)
    if target.dogfight:
        text = f"{squadron.name} joins the dogfight against {target.name}."
    else:
        text = f"{squadron.name} starts a dogfight with {target.name}."
        target.status, target.dogfight = "Dogfighting", next(n for n in count(1) if n not in battle.dogfights)
        battle.dogfights[target.dogfight] = [target]
        battle.post.ambushed[target.dogfight] = target.side
    squadron.status, squadron.dogfight = "Dogfighting", target.dogfight
    battle.dogfights[target.dogfight].append(squadron)
    battle.turn.tell(squadron.name, "Dogfight", text, target=target.name)


def disengage(battle: Battle, order: Order) -> None:
    squadron = battle.actor(order, Squadron, "Flying", "Dogfighting")
    require(squadron.dogfight, f"{squadron.name} is in no dogfight")
    squadron.status = "Flying"
    battle.turn.tell(squadron.name, "Disengage", f"{squadron.name} disengages.")
    leave_dogfight(battle, squadron)


def strength(battle: Battle, squadron: Squadron) -> Fraction:
    rating = battle.types[squadron.type].rating * squadron.craft / FULL_SQUADRON
    return rating if rating >= USELESS_BELOW else Fraction(0)


def exchange(battle: Battle, number: int) -> None:
    """Every side's kills are worked out before any are taken, and are shared among all of its enemies."""
    members = sorted(battle.dogfights[number], key=lambda squadron: by_name(squadron.name))
    sides = {side: [s for s in members if s.side == side] for side in sorted({s.side for s in members})}
    kills = {side: _kills(battle, own, battle.post.ambushed.get(number) == side) for side, own in sides.items()}
    leaders = {side: max(own, key=lambda squadron: strength(battle, squadron)).name for side, own in sides.items()}
    foes = {side: [squadron for squadron in members if squadron.side != side] for side in sides}
    shares = _share_losses(foes, {side: craft for side, (craft, _) in kills.items()})
    killers: dict[Squadron, str] = {}
    for side, (_, arithmetic) in kills.items():
        enemies, losses = foes[side], shares[side]
        results = [f"{enemy.name} {lose_craft(battle, enemy, lost, leaders[side])}" for enemy, lost in losses.items()]
        killers |= dict.fromkeys(losses, leaders[side])
        text = f"Dogfight, {side}: {arithmetic}" + (f": {', '.join(results)}." if results else ".")
        battle.turn.tell(leaders[side], "Exchange", text, target=enemies[0].name, others=[s.name for s in members])
    for squadron, killer in killers.items():
        bury(battle, squadron, killer)
    if number in battle.dogfights and not any(strength(battle, squadron) for squadron in members):
        end_dogfight(battle, number, "neither side has the strength to kill")


def _kills(battle: Battle, own: list[Squadron], ambushed: bool) -> tuple[int, str]:
    total = sum((strength(battle, squadron) for squadron in own), Fraction(0))
    arithmetic = " + ".join(
        f"{squadron.name} {show(battle.types[squadron.type].rating)} x {squadron.craft}/{FULL_SQUADRON}"
        + ("" if strength(battle, squadron) else " (below 0.5, so 0)")
        for squadron in own
    )
    arithmetic += f" = {show(total)}"
    if ambushed and total:
        total *= SURPRISE
        arithmetic += f", x 0.75 for being attacked = {show(total)}"
    craft = math.ceil(total) if battle.settings.dogfight_rounding == "Up" else round_half_up(total)
    return craft, f"{arithmetic}, so {plural(craft, 'kill')}"


def _share_losses(foes: dict[str, list[Squadron]], kills: dict[str, int]) -> dict[str, Counter[Squadron]]:
    """The sides take turns to kill one craft of their largest foe. Foes are in order of name, which settles ties."""
    left = {foe: foe.craft for enemies in foes.values() for foe in enemies}
    shares = {side: Counter[Squadron]() for side in foes}
    for kill in range(min(max(kills.values()), sum(left.values()))):
        for side in (side for side in foes if kill < kills[side]):
            if left[victim := max(foes[side], key=lambda foe: left[foe])]:
                left[victim] -= 1
                shares[side][victim] += 1
    return shares
