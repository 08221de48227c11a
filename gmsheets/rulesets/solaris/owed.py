"""The dice that each player still owes after the attempt phase. None of them is rolled or shown."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.names import by_name
from gmsheets.core.orders import Order
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.criticals import CRITICAL_DAMAGE, CRITICAL_DIE
from gmsheets.rulesets.solaris.damage import REPAIR_DIE, may_repair
from gmsheets.rulesets.solaris.mitigation import at_best, mitigate
from gmsheets.rulesets.solaris.rosters import has_uncounted_people
from gmsheets.rulesets.solaris.tables import Ship
from gmsheets.rulesets.solaris.volleys import RAM_DIE, by_volley, entered_apart, rammer_damage, takes_critical


class Debt(NamedTuple):
    """`purpose` is that of the Roll row that would pay it. Damage dice may also follow their d100, in `beside`."""

    ship: Ship
    purpose: str
    sides: int
    why: str = ""
    dice: int = 1
    beside: Order | str = ""


def list_owed_dice(battle: Battle) -> None:
    owed: dict[str, list[Debt]] = defaultdict(list)
    for debt in _unpaid(battle, [*_damage(battle), *_criticals(battle), *_aftermath(battle)]):
        owed[debt.ship.owner].append(debt)
    for owner, debts in sorted(owed.items()):
        battle.turn.heading(f"Dice owed by {owner}")
        for ship, purpose, sides, why, dice, _ in sorted(debts, key=lambda debt: by_name(debt.ship.name)):
            text = f"{ship.name}: {dice if dice > 1 else ''}d{sides} {purpose.lower()}{why and ', '}{why}."
            battle.turn.tell_sentence(ship.name, "Owed", text)
    how = 'Post each die on a line such as "Ship: roll damage 4". gmsheets rolls any that are not posted.'
    battle.turn.say(how if owed else "Nobody owes any dice.")


def _unpaid(battle: Battle, debts: list[Debt]) -> Iterator[Debt]:
    used: Counter[tuple[Ship, Order | str]] = Counter()
    for debt in debts:
        missing = debt.dice
        for place in filter(None, (debt.beside, debt.purpose)):
            paid = min(missing, battle.turn.dice.waiting(debt.ship.name, place) - used[debt.ship, place])
            used[debt.ship, place] += paid
            missing -= paid
        if missing:
            yield debt._replace(dice=missing)


def _damage(battle: Battle) -> Iterator[Debt]:
    for shot in battle.hits:
        damage, why = shot.weapon.damage, f"for its {shot.weapon.name} on {shot.target.name}"
        yield Debt(shot.ship, entered_apart(shot.entered_in), damage.sides, why, damage.count, shot.entered_in)
    for ram in battle.rams:
        yield Debt(ram.ship, entered_apart(ram.order), RAM_DIE, f"for its ram on {ram.target.name}", 1, ram.order)


def _criticals(battle: Battle) -> Iterator[Debt]:
    def critical(ship: Ship, when: str) -> Debt:
        quarters = " (on a 5, also d100 population)" if ship.population else ""
        return Debt(ship, "Critical", CRITICAL_DIE, when + quarters)

    heavy = f"does {CRITICAL_DAMAGE} or more and leaves it any SP"
    for (owner, target), shots in by_volley(battle.hits).items():
        if target.sp > CRITICAL_DAMAGE and mitigate(battle, target, at_best(shots)).points >= CRITICAL_DAMAGE:
            yield critical(target, f"if the volley by {owner} {heavy}")
    for ram in battle.rams:
        if ram.target.sp > CRITICAL_DAMAGE:
            yield critical(ram.target, f"if {ram.ship.name}'s ram {heavy}")
        if takes_critical(ram) or CRITICAL_DAMAGE <= rammer_damage(battle, ram).points < ram.ship.sp:
            yield critical(ram.ship, "for ramming")
    for ship in battle.failed_twice:
        yield critical(ship, "for its failed retreat")


def _aftermath(battle: Battle) -> Iterator[Debt]:
    rammed = {ram.target for ram in battle.rams}
    ramming = {ram.ship for ram in battle.rams if not takes_critical(ram) and rammer_damage(battle, ram).points}
    hit = {shot.target for shot in battle.hits}
    for ship in battle.ships.values():
        sure_to_lose_sp = ship in rammed or ship in ramming
        if may_repair(battle, ship) and not sure_to_lose_sp and ship not in battle.jumps:
            yield Debt(ship, "Repair", REPAIR_DIE, "if it loses no SP" if ship in hit else "")
        if battle.ending and has_uncounted_people(ship):
            yield Debt(ship, "Population", 100, "for its survivors")
        elif battle.ending and ship.population and (sure_to_lose_sp or ship in hit):
            yield Debt(ship, "Population", 100, "for its survivors, if it is left derelict")
