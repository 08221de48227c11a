"""Fleet integrity, and the steps that end a turn."""

from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.rosters import capped
from gmsheets.rulesets.fleet.tables import D10, Status, Unit


def change_integrity(unit: Unit, change: int) -> Fact:
    """Returns what changed. Integrity stays between 1 and the unit's maximum."""
    before = unit.integrity
    unit.integrity = max(1, min(unit.full_integrity, before + change))
    if unit.integrity == before:
        return say.INTEGRITY_STAYS(integrity=before)
    return say.INTEGRITY_CHANGES(before=before, after=unit.integrity)


def disruption(battle: Battle, unit: Unit) -> None:
    lost = battle.hp_lost.get(unit)
    percent = battle.settings.catastrophic_percent
    is_catastrophic = lost and 100 * lost >= percent * unit.full_hp
    if not is_catastrophic:
        return
    die = battle.turn.dice.roll(unit.name, "Disruption", D10)
    change = change_integrity(unit, -die.value)
    battle.turn.tell(
        say.IS_DISRUPTED, unit.name, outcome=change, working=die, lost=lost, full=unit.full_hp, percent=percent
    )


def reform(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    require(unit not in battle.reformed, say.HAS_REFORMED(unit=unit.name))
    battle.reformed.add(unit)
    change = change_integrity(unit, unit.full_integrity)
    battle.turn.tell(say.REFORMS, unit.name, outcome=change)


def regain_integrity(battle: Battle, unit: Unit) -> None:
    """CIC, or any capability like it."""
    for bonus in battle.builds[unit.name].bonuses("integrity_a_turn"):
        if unit.integrity < unit.full_integrity:
            change = change_integrity(unit, bonus.amount)
            battle.turn.tell(say.REGAINS_INTEGRITY, unit.name, outcome=change, capability=bonus.label)


def morale(battle: Battle, unit: Unit) -> None:
    if not unit.wavering:
        return
    die = battle.turn.dice.roll(unit.name, "Morale", D10)
    working = say.MORALE_ROLL(die=die, integrity=unit.integrity)
    if die.value <= unit.integrity:
        battle.turn.tell(say.STANDS, unit.name, working=working)
    else:
        battle.take_out(unit, Status.ROUTED)
        battle.turn.tell(say.ROUTS, unit.name, working=working)
        battle.turn.tally("rout", "", unit.name)


def bracketing(battle: Battle, unit: Unit) -> None:
    if not battle.onslaught[unit]:
        unit.bracketing = capped(unit.bracketing + 1, battle.settings)
