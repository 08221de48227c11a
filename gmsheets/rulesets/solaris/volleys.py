"""The turn's hits and rams, rolled and mitigated. Nothing changes here, so that all of them land at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmsheets.core.events import Happening
from gmsheets.core.facts import Fact
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle, Ram, Shot
from gmsheets.rulesets.solaris.criticals import Cause, caused_by_own_ram, caused_by_ram, caused_by_volley
from gmsheets.rulesets.solaris.mitigation import Damage, Hit, at_best, before_def, less_def, mitigate
from gmsheets.rulesets.solaris.tables import Ship

RAM_DIE = 10
RAMMER_DAMAGE = 8


class Volley(NamedTuple):
    """All of one owner's hits on one target, or one end of a ram."""

    what: Happening
    owner: str
    target: Ship
    damage: Damage
    shares: dict[str, int]  # each attacker's damage before mitigation
    cause: Cause


def by_volley(battle: Battle, shots: Iterable[Shot]) -> dict[tuple[str, Ship], list[Shot]]:
    """The shots by owner and target."""
    state = battle.state
    volleys = defaultdict(list)
    for shot in sorted(shots, key=lambda shot: (state.first_name(shot.owner), state.rank(shot.ship.name))):
        volleys[shot.owner, shot.target].append(shot)
    return volleys


def roll_volleys(battle: Battle) -> Iterator[Volley]:
    """Damage is rolled in the order of the attempts, which is the order of the dice that players enter."""
    rolled = {(shot.ship, shot.purpose): _roll_damage(battle, shot) for shot in battle.hits}
    for (owner, target), shots in by_volley(battle, battle.hits).items():
        hits = [Hit(shot, rolled[shot.ship, shot.purpose]) for shot in shots]
        yield _volley(battle, owner, target, hits)
    for ram in sorted(battle.rams, key=lambda ram: battle.state.rank(ram.ship.name)):
        yield from _collide(battle, ram)


def _volley(battle: Battle, owner: str, target: Ship, hits: list[Hit]) -> Volley:
    shares: dict[str, int] = defaultdict(int)
    for hit in hits:
        shares[hit.shot.ship.name] += hit.damage.points
    hardest_hitter = max(shares, key=lambda name: shares[name])
    cause = caused_by_volley(battle, owner, target, hardest_hitter)
    return Volley(say.TAKES_VOLLEY, owner, target, mitigate(battle, target, hits), shares, cause)


def _roll_damage(battle: Battle, shot: Shot) -> Damage:
    roll = shot.weapon.damage
    dice = [battle.roll_rows.roll(shot.ship.name, shot.purpose, roll.sides, shot.entries) for _ in range(roll.count)]
    points = max(0, sum(die.value for die in dice) + roll.plus + shot.bonuses.total)
    additions = _additions(shot)
    if len(dice) == 1 and not additions:
        return Damage(points, say.ONE_DIE_OF_DAMAGE(ship=shot.ship.name, weapon=shot.weapon.name, die=dice[0]))
    terms = [say.DICE(dice=dice), *additions]
    return Damage(points, say.SUM_OF_DAMAGE(ship=shot.ship.name, weapon=shot.weapon.name, terms=terms, points=points))


def _additions(shot: Shot) -> list[Fact]:
    """All that is added to the shot's dice, or taken from them."""
    plus = shot.weapon.damage.plus
    terms = (
        (say.PLUS, plus),
        (say.MINUS, -plus),
        (say.PLUS_TECH, shot.bonuses.tech),
        (say.PLUS_ATK, shot.bonuses.atk),
        (say.PLUS_FLANK, shot.bonuses.flank),
    )
    return [wording(points=points) for wording, points in terms if points > 0]


def _collide(battle: Battle, ram: Ram) -> Iterator[Volley]:
    """The target's damage and the rammer's are each a volley of their own."""
    rammer = ram.ship
    prp = battle.stats[rammer.name].prp
    die = battle.roll_rows.roll(rammer.name, f"{ram.purpose} damage", RAM_DIE, ram.entries)
    dealt = Damage(die.value + prp, say.RAM_DAMAGE(die=die, prp=prp))
    yield Volley(say.IS_RAMMED, rammer.owner, ram.target, dealt, {rammer.name: dealt.points}, caused_by_ram(ram))
    if not ram.costs_critical:
        yield Volley(say.COLLIDES, rammer.owner, rammer, rammer_damage(battle, ram), {}, caused_by_own_ram(ram))


def rammer_damage(battle: Battle, ram: Ram) -> Damage:
    return less_def(battle, ram.ship, Damage(RAMMER_DAMAGE, say.IMPACT(points=RAMMER_DAMAGE)))


def warn_of_harmless_attacks(battle: Battle) -> None:
    """An attack is judged with all that could land beside it: this turn's shots, or else this turn's launches."""
    landing_now = [shot for shot in battle.aimed if not _is_launch(shot)]
    landing_later = [shot for shot in battle.aimed if _is_launch(shot)]
    harmless = [*_harmless(battle, landing_now, this_turn=True), *_harmless(battle, landing_later, this_turn=False)]
    for shot in harmless:
        if shot.order:
            text = (
                f"{shot.ship.name}'s {shot.weapon.name} can do no damage to {shot.target.name} on any roll: "
                "its mitigation stops it all. Check its stats, or try the Mitigation setting."
            )
            battle.turn.findings.warn(shot.order.cell("Action"), text)


def _is_launch(shot: Shot) -> bool:
    return shot.weapon.rounds > 1 and shot.order is not None


def _harmless(battle: Battle, shots: list[Shot], *, this_turn: bool) -> Iterator[Shot]:
    """Those shots that could do no damage, even if all of their volley hit and rolled its best."""
    for (_, target), volley in by_volley(battle, shots).items():
        best = at_best(volley)
        if mitigate(battle, target, best, this_turn=this_turn).points:
            through = before_def(battle, target, best)
            yield from (shot for shot in volley if not through[shot.weapon.mitigation].points)
        else:
            yield from volley
