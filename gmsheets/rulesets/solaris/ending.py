"""The end of combat, survivors and defeat."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import show
from gmsheets.rulesets.solaris import missiles
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.rosters import FEWEST_PEOPLE, defeated, has_uncounted_people
from gmsheets.rulesets.solaris.tables import Ship


def call_end(battle: Battle, order: Order) -> None:
    require(not battle.ending, "combat is already ending")
    battle.ending = True


def end_combat(battle: Battle) -> None:
    battle.turn.tell_sentence("", "End combat", "Combat is over.")
    missiles.remove_all(battle)
    for ship in battle.ships.values():
        ship.retreat_roll = ""
        if has_uncounted_people(ship):
            _count_survivors(battle, ship)
        elif ship.status == "Disabled":
            ship.status = "Active"
            ship.criticals = tuple(critical for critical in ship.criticals if critical != "Bridge")
            battle.turn.tell_sentence(
                ship.name, "Recovered", f"{ship.name} has a new bridge crew, and is active again."
            )


def _count_survivors(battle: Battle, ship: Ship) -> None:
    die, aboard = battle.turn.dice.roll(ship.name, "Survivors", 100, "Population"), ship.population or 0
    ship.population, ship.survivors_counted = aboard * die.value // 100, True
    text = (
        f"{ship.name} is searched, {die}: {die.value}% survive. Population {show(aboard)} -> {show(ship.population)}."
    )
    battle.turn.tell_sentence(ship.name, "Survivors", text)


def announce_defeats(battle: Battle) -> None:
    for owner, people in defeated(battle.ships.values()).items():
        fleet = battle.fleets[owner]
        if not any(ship.owner_defeated for ship in fleet):
            text = f"Defeat for {owner}: a population of {people} is below {FEWEST_PEOPLE}."
            battle.turn.tell_sentence(owner, "Defeat", text)
        for ship in fleet:
            ship.owner_defeated = True
