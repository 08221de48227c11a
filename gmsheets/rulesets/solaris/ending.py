"""The end of combat, survivors and defeat."""

from dataclasses import replace

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.solaris import missiles, say
from gmsheets.rulesets.solaris.battle import Battle
from gmsheets.rulesets.solaris.critical_table import System, system_called
from gmsheets.rulesets.solaris.rosters import FEWEST_PEOPLE, defeated, has_uncounted_people
from gmsheets.rulesets.solaris.tables import Ship, Status


def call_end(battle: Battle, order: Order) -> None:
    require(not battle.ending, say.ALREADY_ENDING())
    battle.ending = True


def end_combat(battle: Battle) -> None:
    battle.turn.tell(say.COMBAT_ENDS, unit="")
    missiles.remove_all(battle)
    for ship in battle.ships.values():
        ship.retreat_roll = ""
        if has_uncounted_people(ship):
            _count_survivors(battle, ship)
        elif ship.status is Status.DISABLED:
            _replace_bridge_crew(battle, ship)


def _count_survivors(battle: Battle, ship: Ship) -> None:
    die = battle.turn.dice.roll(ship.name, "Survivors", 100, entered_in="Population")
    aboard = ship.population or 0
    ship.population = aboard * die.value // 100
    ship.survivors_counted = True
    change = say.POPULATION_CHANGES(before=aboard, after=ship.population)
    battle.turn.tell(say.IS_SEARCHED, ship.name, outcome=change, working=say.SHARE_SURVIVES(die=die, percent=die.value))


def _replace_bridge_crew(battle: Battle, ship: Ship) -> None:
    ship.status = Status.ACTIVE
    ship.criticals = tuple(name for name in ship.criticals if system_called(name) is not System.BRIDGE)
    battle.turn.tell(say.RECOVERS, ship.name)


def announce_defeats(battle: Battle) -> None:
    """An owner whose people are all on hidden ships is not told of until one of those is in sight."""
    for owner, people in defeated(battle.state).items():
        fleet = battle.fleets()[owner]
        in_sight = [ship.population for ship in fleet if ship.population is not None and not ship.hidden]
        is_known = any(ship.owner_defeated for ship in fleet)
        if in_sight and not is_known:
            _tell_of_defeat(battle, owner, people, sum(in_sight))
            for ship in fleet:
                ship.owner_defeated = True


def _tell_of_defeat(battle: Battle, owner: str, people: int, people_in_sight: int) -> None:
    event = battle.turn.tell(say.IS_DEFEATED, owner, people=people, fewest=FEWEST_PEOPLE)
    if people_in_sight != people:
        battle.turn.keep_secret(event, cover=replace(event, details={**event.details, "people": people_in_sight}))
