"""Missiles in flight, and their interception."""

from gmsheets.core.events import Happening
from gmsheets.core.facts import Fact
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden, require_hostile
from gmsheets.core.values import Exact
from gmsheets.rulesets.solaris import say
from gmsheets.rulesets.solaris.battle import Battle, Shot, condition, numbered
from gmsheets.rulesets.solaris.roll_rows import MISSILE_DAMAGE, Entry
from gmsheets.rulesets.solaris.tables import Missile, Ship

INTERCEPT_NUMBER = 40


def launch(battle: Battle, shot: Shot) -> None:
    missile = Missile(
        launcher=shot.ship.name,
        target=shot.target.name,
        weapon=shot.weapon.name,
        rolls_left=shot.weapon.rounds - 1,
        tech=shot.bonuses.tech,
        atk=shot.bonuses.atk,
        flank_bonus=shot.bonuses.flank,
    )
    battle.launched.append(missile)


def intercept(battle: Battle, order: Order) -> None:
    """Its real target is the missile, so the launcher need not be Active."""
    ship = battle.actor(order)
    launcher = battle.ships[order.target]
    battle.turn.limit(order, battle.stats[ship.name].type.can_intercept, say.CANNOT_INTERCEPT(type=ship.type))
    missile = _missile_to_intercept(battle, _hostile_missiles(battle, ship, launcher), order.count)
    battle.reveal(ship)
    roll = battle.attempt(ship, battle.purpose(order), INTERCEPT_NUMBER, order)
    if roll.passed:
        battle.intercepted.add(missile)
    battle.turn.tell(
        say.INTERCEPTS,
        ship.name,
        target=launcher.name,
        others=[missile.target],
        outcome=say.DESTROYED() if roll.passed else say.MISS(),
        working=roll.working,
        weapon=missile.weapon,
    )


def _hostile_missiles(battle: Battle, ship: Ship, launcher: Ship) -> list[Missile]:
    """Those of the launcher's that the ship may intercept. There must be one."""
    flying = [missile for missile in battle.in_flight[launcher.name] if not _why_lost(battle, missile)]
    hostile = [missile for missile in flying if missile.side_given(launcher) != ship.side]
    if not hostile:
        require_hostile(ship, launcher)
        why = say.HAS_FRIENDLY_MISSILE if flying else say.HAS_NO_MISSILE
        raise Forbidden(why(unit=launcher.name))
    return hostile


def _missile_to_intercept(battle: Battle, flying: list[Missile], number: Exact | None) -> Missile:
    """The one with that number; or else the first that nobody has shot down this turn; or else the first."""
    chosen = [missile for missile in flying if missile.number == number]
    untouched = [missile for missile in flying if missile not in battle.intercepted]
    return (chosen or untouched or flying)[0]


def fly(battle: Battle) -> None:
    """Missiles from earlier turns roll again. Then this turn's launches join those that are left."""
    lose_targetless(battle)
    for launcher, flying in battle.in_flight.items():
        entries = battle.roll_rows.for_missiles(launcher, flying, fires_salvos=battle.stats[launcher].targets > 1)
        for missile in flying:
            _roll_again(battle, missile, entries[missile])
        battle.in_flight[launcher] = [missile for missile in flying if missile.rolls_left]
    for missile in battle.launched:
        flying = battle.in_flight[missile.launcher]
        missile.number = flying[-1].number + 1 if flying else 1
        flying.append(missile)


def _roll_again(battle: Battle, missile: Missile, entry: Entry) -> None:
    launcher = battle.ships[missile.launcher]
    weapon = battle.weapons[missile.weapon]
    purpose = numbered("Missile", missile.number)
    target = battle.ships[missile.target]
    entries = (entry, *battle.roll_rows.for_damage(launcher.name, MISSILE_DAMAGE, target.name))
    shot = Shot(launcher, missile.owner_given(launcher), target, weapon, missile.bonuses, f"{purpose} damage", entries)
    battle.reveal(launcher)
    battle.aimed.append(shot)
    if missile in battle.intercepted:
        missile.rolls_left = 0
        _tell(battle, say.MISSILE_IS_GONE, missile, say.SHOT_DOWN())
        return
    roll = battle.attempt(launcher, purpose, weapon.to_hit, entry)
    missile.rolls_left -= 1
    if not roll.passed:
        missile.rolls_left = 0
        outcome = say.MISS()
    elif missile.rolls_left:
        outcome = say.STILL_IN_FLIGHT()
    else:
        battle.hits.append(shot)
        outcome = say.HIT()
    _tell(battle, say.MISSILE_ROLLS, missile, outcome, roll.working)


def lose_targetless(battle: Battle) -> None:
    for flying in battle.in_flight.values():
        for missile in list(flying):
            if reason := _why_lost(battle, missile):
                flying.remove(missile)
                _tell(battle, say.MISSILE_IS_GONE, missile, say.LOST(reason=reason))


def _why_lost(battle: Battle, missile: Missile) -> Fact | None:
    target = battle.ships[missile.target]
    if target.name in battle.unseen:
        return say.WAS_HIDDEN(unit=target.name)
    return None if target.is_active else condition(target)


def remove_all(battle: Battle) -> None:
    for flying in battle.in_flight.values():
        for missile in flying:
            _tell(battle, say.MISSILE_IS_GONE, missile, say.REMOVED())
        flying.clear()


def _tell(battle: Battle, what: Happening, missile: Missile, outcome: Fact, working: Fact | None = None) -> None:
    event = battle.turn.tell(
        what, missile.launcher, target=missile.target, outcome=outcome, working=working, weapon=missile.weapon
    )
    event.owner = missile.owner_given(battle.ships[missile.launcher])
