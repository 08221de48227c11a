"""Missiles in flight, and their interception."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require, require_hostile
from gmsheets.rulesets.solaris.battle import Battle, Shot, condition, numbered
from gmsheets.rulesets.solaris.tables import Missile

INTERCEPT_NUMBER = 40


def launch(battle: Battle, shot: Shot) -> None:
    missile = Missile(
        launcher=shot.ship.name,
        target=shot.target.name,
        weapon=shot.weapon.name,
        rolls_left=shot.weapon.rounds - 1,
        tech=shot.bonuses["tech"],
        atk=shot.bonuses["ATK"],
        flank_bonus=shot.bonuses["flank"],
    )
    battle.launched.append(missile)


def bonuses_of(missile: Missile) -> dict[str, int]:
    return {"tech": missile.tech, "ATK": missile.atk, "flank": missile.flank_bonus}


def intercept(battle: Battle, order: Order) -> None:
    """Its real target is the missile, so the launcher need not be Active."""
    ship, launcher = battle.actor(order), battle.ships[order.target]
    battle.turn.limit(order, battle.stats[ship.name].type.can_intercept, f"its type, {ship.type}, cannot intercept")
    require_hostile(ship, launcher)
    flying = [each for each in battle.in_flight[launcher.name] if battle.ships[each.target].status == "Active"]
    require(flying, f"{launcher.name} has no missile in flight from an earlier turn")
    missile = next((each for each in flying if each not in battle.intercepted), flying[0])
    roll = battle.attempt(ship, battle.purpose(order), INTERCEPT_NUMBER, order)
    if roll.passed:
        battle.intercepted.add(missile)
    text = f"{ship.name} intercepts {_named(missile)}, {roll}: {'destroyed' if roll.passed else 'miss'}."
    battle.turn.tell_sentence(ship.name, "Intercept", text, target=launcher.name, others=[missile.target])


def fly(battle: Battle) -> None:
    """Missiles from earlier turns roll again. Then this turn's launches join those that are left."""
    lose_targetless(battle)
    for flying in battle.in_flight.values():
        for missile in flying:
            _roll_again(battle, missile)
        flying[:] = [missile for missile in flying if missile.rolls_left]
    for missile in battle.launched:
        flying = battle.in_flight[missile.launcher]
        missile.number = flying[-1].number + 1 if flying else 1
        flying.append(missile)


def _roll_again(battle: Battle, missile: Missile) -> None:
    launcher, target = battle.ships[missile.launcher], battle.ships[missile.target]
    weapon, purpose = battle.weapons[missile.weapon], numbered("Missile", missile.number)
    shot = Shot(launcher, target, weapon, bonuses_of(missile), f"{purpose} damage", "Missile")
    battle.aimed.append(shot)
    if missile in battle.intercepted:
        missile.rolls_left = 0
        _tell(battle, missile, ": shot down")
        return
    roll = battle.attempt(launcher, purpose, weapon.to_hit, "Missile")
    missile.rolls_left = missile.rolls_left - 1 if roll.passed else 0
    if missile.rolls_left:
        _tell(battle, missile, f", {roll}: still in flight")
    elif roll.passed:
        battle.hits.append(shot)
        _tell(battle, missile, f", {roll}: hit")
    else:
        _tell(battle, missile, f", {roll}: miss")


def lose_targetless(battle: Battle) -> None:
    for flying in battle.in_flight.values():
        for missile in list(flying):
            if (target := battle.ships[missile.target]).status != "Active":
                flying.remove(missile)
                _tell(battle, missile, f": lost, because {condition(target)}")


def remove_all(battle: Battle) -> None:
    for flying in battle.in_flight.values():
        for missile in flying:
            _tell(battle, missile, ": removed")
        flying.clear()


def _named(missile: Missile) -> str:
    return f"{missile.launcher}'s {missile.weapon} bound for {missile.target}"


def _tell(battle: Battle, missile: Missile, news: str) -> None:
    battle.turn.tell_sentence(missile.launcher, "Missile", f"{_named(missile)}{news}.", target=missile.target)
