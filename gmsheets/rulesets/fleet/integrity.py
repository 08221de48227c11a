"""Fleet integrity, and the steps that end a turn."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import show
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.rosters import capped
from gmsheets.rulesets.fleet.tables import D10, Unit


def change_integrity(unit: Unit, change: int) -> str:
    """It stays between 1 and the unit's maximum. Returns the arithmetic."""
    before = unit.integrity
    unit.integrity = max(1, min(unit.full_integrity, before + change))
    return f"integrity {before} -> {unit.integrity}" if unit.integrity != before else f"integrity stays {before}"


def disruption(battle: Battle, unit: Unit) -> None:
    lost, percent = battle.hp_lost.get(unit), battle.settings.catastrophic_percent
    if lost and 100 * lost >= percent * unit.full_hp:
        die = battle.turn.dice.roll(unit.name, "Disruption", D10)
        cause = f"{unit.name} lost {show(lost)} of {show(unit.full_hp)} HP, at least {show(percent)}%, and is disrupted"
        battle.turn.tell_sentence(
            unit.name, "Disruption", f"{cause}. It rolls {die}: {change_integrity(unit, -die.value)}."
        )


def reform(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    require(unit not in battle.reformed, f"{unit.name} has already reformed this turn")
    battle.reformed.add(unit)
    battle.turn.tell_sentence(
        unit.name, order.action, f"{unit.name} reforms: {change_integrity(unit, unit.full_integrity)}."
    )


def regain_integrity(battle: Battle, unit: Unit) -> None:
    """CIC, or any capability like it."""
    for name, points in battle.builds[unit.name].bonuses("integrity_a_turn"):
        if unit.integrity < unit.full_integrity:
            text = f"{unit.name}'s {name} restores order: {change_integrity(unit, points)}."
            battle.turn.tell_sentence(unit.name, "Integrity regained", text)


def morale(battle: Battle, unit: Unit) -> None:
    if unit.wavering:
        die = battle.turn.dice.roll(unit.name, "Morale", D10)
        check = f"{unit.name} checks morale: {die} against integrity {unit.integrity}."
        if die.value <= unit.integrity:
            battle.turn.tell_sentence(unit.name, "Morale", f"{check} It stands.")
        else:
            unit.status = "Routed"
            battle.turn.tell_sentence(unit.name, "Routed", f"{check} It routs.")
            battle.turn.tally("rout", "", unit.name)


def bracketing(battle: Battle, unit: Unit) -> None:
    if not battle.onslaught[unit]:
        unit.bracketing = capped(unit.bracketing + 1, battle.settings)
