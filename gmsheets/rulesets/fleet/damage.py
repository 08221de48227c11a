"""Hits, destruction, and the GM's Damage and Repair."""

from gmsheets.core.events import Happening
from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import Exact
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.integrity import change_integrity
from gmsheets.rulesets.fleet.tables import Status, Unit


def hit(battle: Battle, target: Unit, points: Exact, by: str) -> list[Fact]:
    """Returns what changed. Once that is told, `destroy` a target with no HP left."""
    battle.hp_lost[target] += points
    return [_lose_hp(battle, target, points, by), change_integrity(target, -1)]


def _lose_hp(battle: Battle, unit: Unit, points: Exact, by: str) -> Fact:
    before = unit.hp
    unit.hp = max(0, before - points)
    battle.turn.tally("damage", by, unit.name, before - unit.hp)
    return say.HP_CHANGES(before=before, after=unit.hp)


def destroy(battle: Battle, unit: Unit, by: str, how: Happening = say.IS_DESTROYED) -> None:
    battle.take_out(unit, Status.DESTROYED)
    battle.turn.tell(how, unit.name, target=by)
    battle.turn.tally("kill", by, unit.name)


def gm_damage(battle: Battle, order: Order) -> None:
    """It is no attack, so it leaves integrity and bracketing alone."""
    unit = battle.units[order.unit]
    points = order.count or 0
    require(unit.status is not Status.DESTROYED, say.HAS_STATUS(unit=unit.name, status=unit.status))
    change = _lose_hp(battle, unit, points, by="")
    battle.turn.tell(say.TAKES_DAMAGE, unit.name, outcome=change, points=points)
    if not unit.hp:
        destroy(battle, unit, by="")


def gm_repair(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    points = order.count or 0
    require(unit.status is not Status.DESTROYED, say.BEYOND_REPAIR(unit=unit.name))
    before = unit.hp
    unit.hp = min(unit.full_hp, before + points)
    battle.turn.tell(say.IS_REPAIRED, unit.name, outcome=say.HP_CHANGES(before=before, after=unit.hp), points=points)
