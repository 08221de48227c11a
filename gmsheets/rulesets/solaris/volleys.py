"""The turn's hits and rams, rolled and mitigated. Nothing changes here, so that all of them land at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.names import by_name
from gmsheets.core.orders import Order
from gmsheets.rulesets.solaris.battle import Battle, Ram, Shot
from gmsheets.rulesets.solaris.criticals import Cause
from gmsheets.rulesets.solaris.mitigation import Sum, at_best, before_def, less_def, mitigate
from gmsheets.rulesets.solaris.tables import Ship

RAM_DIE = 10
RAMMER_DAMAGE = 8


class Volley(NamedTuple):
    """`shares` is each attacker's damage before mitigation."""

    target: Ship
    event: str
    title: str
    damage: Sum
    shares: dict[str, int]
    cause: Cause


def by_volley(shots: Iterable[Shot]) -> dict[tuple[str, Ship], list[Shot]]:
    """A volley is all of one owner's hits on one target."""
    volleys = defaultdict(list)
    for shot in sorted(shots, key=lambda shot: (shot.ship.owner, by_name(shot.ship.name))):
        volleys[shot.ship.owner, shot.target].append(shot)
    return volleys


def roll_volleys(battle: Battle) -> Iterator[Volley]:
    rolled = {(shot.ship, shot.purpose): _roll_damage(battle, shot) for shot in battle.hits}
    for (owner, target), shots in by_volley(battle.hits).items():
        hits = [(shot, rolled[shot.ship, shot.purpose]) for shot in shots]
        shares: dict[str, int] = defaultdict(int)
        for shot, roll in hits:
            shares[shot.ship.name] += roll.points
        cause = Cause(target.name, f"volley from {owner.casefold()}", max(shares, key=lambda name: shares[name]))
        title = f"Volley by {owner} on {target.name}"
        yield Volley(target, "Volley", title, mitigate(battle, target, hits), shares, cause)
    for ram in sorted(battle.rams, key=lambda ram: by_name(ram.ship.name)):
        yield from _collide(battle, ram)


def entered_apart(entered_in: Order | str) -> str:
    """Damage dice follow their d100. Those posted later, after the attempts, go in a Roll row with this purpose."""
    return "Damage" if isinstance(entered_in, Order) else "Missile damage"


def _damage_die(battle: Battle, ship: Ship, purpose: str, sides: int, entered_in: Order | str) -> Die:
    dice = battle.turn.dice
    if not dice.waiting(ship.name, entered_in):
        entered_in = entered_apart(entered_in)
    return dice.roll(ship.name, purpose, sides, entered_in)


def _roll_damage(battle: Battle, shot: Shot) -> Sum:
    damage = shot.weapon.damage
    dice = [_damage_die(battle, shot.ship, shot.purpose, damage.sides, shot.entered_in) for _ in range(damage.count)]
    points = max(0, sum(die.value for die in dice) + damage.plus + sum(shot.bonuses.values()))
    terms = [" + ".join(map(str, dice))]
    if damage.plus:
        terms.append(f"{'+' if damage.plus > 0 else '-'} {abs(damage.plus)}")
    terms += (f"+ {name} {bonus}" for name, bonus in shot.bonuses.items() if bonus)
    if len(terms) > 1 or len(dice) > 1:
        terms.append(f"= {points}")
    return Sum(points, f"{shot.ship.name}'s {shot.weapon.name} {' '.join(terms)}")


def _collide(battle: Battle, ram: Ram) -> Iterator[Volley]:
    """The target's damage and the rammer's are each a volley of their own."""
    name, prp = ram.ship.name, battle.stats[ram.ship.name].prp
    die = _damage_die(battle, ram.ship, f"{ram.purpose} damage", RAM_DIE, ram.order)
    dealt = Sum(die.value + prp, f"{die} + PRP {prp}, unmitigated")
    cause = Cause(name, f"{ram.purpose.lower()}, to the target", name)
    yield Volley(ram.target, "Rammed", f"Ram by {name} on {ram.target.name}", dealt, {name: dealt.points}, cause)
    if not takes_critical(ram):
        yield Volley(
            ram.ship, "Collision", f"{name} is hurt by its own ram", rammer_damage(battle, ram), {}, own_cause(ram)
        )


def takes_critical(ram: Ram) -> bool:
    return ram.order.with_ == "Critical"


def rammer_damage(battle: Battle, ram: Ram) -> Sum:
    return less_def(battle, ram.ship, Sum(RAMMER_DAMAGE, f"Impact {RAMMER_DAMAGE}"))


def own_cause(ram: Ram) -> Cause:
    return Cause(ram.ship.name, f"{ram.purpose.lower()}, to the rammer")


def warn_of_harmless_attacks(battle: Battle) -> None:
    """An attack is judged with all that could land beside it: this turn's shots, or else this turn's launches."""
    launches = [shot for shot in battle.aimed if _is_launch(shot)]
    for shots, this_turn in (([shot for shot in battle.aimed if not _is_launch(shot)], True), (launches, False)):
        for (_, target), volley in by_volley(shots).items():
            for shot in _harmless(battle, target, volley, this_turn):
                if isinstance(order := shot.entered_in, Order):
                    text = (
                        f"{shot.ship.name}'s {shot.weapon.name} can do no damage to {target.name} on any roll: "
                        "its mitigation stops it all. Check its stats, or try the Mitigation setting."
                    )
                    battle.turn.findings.warn(order.cell("Action"), text)


def _is_launch(shot: Shot) -> bool:
    return shot.weapon.rounds > 1 and isinstance(shot.entered_in, Order)


def _harmless(battle: Battle, target: Ship, volley: list[Shot], this_turn: bool) -> list[Shot]:
    best = at_best(volley)
    if not mitigate(battle, target, best, this_turn=this_turn).points:
        return volley
    totals: dict[str, int] = defaultdict(int)
    for shot, roll in best:
        totals[shot.weapon.mitigation] += roll.points
    stopped = {kind for kind, points in totals.items() if not before_def(battle, target, kind, Sum(points)).points}
    return [shot for shot in volley if shot.weapon.mitigation in stopped]
