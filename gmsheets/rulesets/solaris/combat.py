"""Attack, Flank, Defend, Support and Ram, as far as the attempt phase takes them."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.solaris import missiles, say
from gmsheets.rulesets.solaris.battle import Battle, Ram, Shot
from gmsheets.rulesets.solaris.critical_table import System
from gmsheets.rulesets.solaris.mitigation import defended
from gmsheets.rulesets.solaris.roll_rows import DAMAGE, Entry
from gmsheets.rulesets.solaris.tables import Bonuses, Ship, Weapon

DEFAULT_WEAPON = "Lasers"


def attack(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    target = battle.enemy(ship, order.target)
    weapon = _weapon(battle, order, ship, target)
    purpose = battle.purpose(order)
    entries = _damage_entries(battle, order)
    shot = Shot(ship, ship.owner, target, weapon, _bonuses(battle, ship), f"{purpose} damage", entries, order)
    battle.reveal(ship)
    battle.attacked[ship.name].append(target.name)
    battle.aimed.append(shot)
    roll = battle.attempt(ship, purpose, weapon.to_hit, order)
    if not roll.passed:
        outcome = say.MISS_SPENDS_FLANK() if ship.flank_bonus else say.MISS()
    elif weapon.rounds > 1:
        missiles.launch(battle, shot)
        outcome = say.LAUNCHED()
    else:
        battle.hits.append(shot)
        outcome = say.HIT()
    ship.flank_bonus = False
    battle.turn.tell(
        say.ATTACKS, ship.name, target=target.name, outcome=outcome, working=roll.working, weapon=weapon.name
    )


def _damage_entries(battle: Battle, order: Order) -> tuple[Entry, ...]:
    """Damage dice follow their d100, or come later in a Roll row."""
    return (order, *battle.roll_rows.for_damage(order.unit, DAMAGE, order.target))


def _weapon(battle: Battle, order: Order, ship: Ship, target: Ship) -> Weapon:
    """The order's weapon, which the ship must be able to fire at that target."""
    name = order.with_ or DEFAULT_WEAPON
    require(name in ship.weapons, say.CARRIES_NO(unit=ship.name, weapon=name))
    weapon = battle.weapons[name]
    is_big_enough = weapon.can_target(battle.stats[target.name].type.size)
    battle.turn.limit(order, is_big_enough, say.TOO_SMALL_FOR_WEAPON(unit=target.name, type=target.type, weapon=name))
    if weapon.is_missile:
        battle.needs_system(order, ship, System.WEAPONS)
    return weapon


def _bonuses(battle: Battle, ship: Ship) -> Bonuses:
    stats = battle.stats[ship.name]
    return Bonuses(
        tech=stats.tech,
        atk=stats.atk if battle.settings.atk_adds_to_every_attack else 0,
        flank=stats.atk if ship.flank_bonus else 0,
    )


def flank(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    battle.needs_system(order, ship, System.PROPULSION)
    roll = battle.manoeuvre(order, ship)
    if ship.flank_bonus:
        outcome = say.PASSES_AND_KEEPS_FLANK() if roll.passed else say.FAILS_AND_KEEPS_FLANK()
    elif roll.passed:
        ship.flank_bonus = True
        outcome = say.GAINS_FLANK(atk=battle.stats[ship.name].atk)
    else:
        outcome = say.FAILS_TO_FLANK()
    battle.turn.tell(say.FLANKS, ship.name, outcome=outcome, working=roll.working)


def defend(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    battle.defending.add(ship.name)
    own = battle.stats[ship.name].def_
    battle.turn.tell(say.DEFENDS, ship.name, outcome=defended(own), working=say.DEF_RAISED(own=own))


def support(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    friend = battle.active(order.target)
    require(friend is not ship, say.SUPPORTS_ITSELF())
    require(friend.side == ship.side, say.IS_NO_FRIEND(unit=friend.name))
    battle.needs_system(order, friend, System.COMMS)
    if not friend.hidden:
        battle.reveal(ship)
    battle.supporters[friend.name].append(ship)
    lent = battle.stats[ship.name].def_
    battle.support[friend.name] += lent
    battle.turn.tell(say.SUPPORTS, ship.name, target=friend.name, outcome=lent)


def ram(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    target = battle.enemy(ship, order.target)
    is_craft = battle.stats[target.name].type.is_craft
    battle.turn.limit(order, not is_craft, say.TOO_SMALL_TO_RAM(unit=target.name, type=target.type))
    battle.reveal(ship)
    roll = battle.manoeuvre(order, ship)
    if roll.passed:
        battle.rams.append(Ram(ship, target, battle.purpose(order), _damage_entries(battle, order), order))
    outcome = say.HIT() if roll.passed else say.MISS()
    battle.turn.tell(say.RAMS, ship.name, target=target.name, outcome=outcome, working=roll.working)


def hold(battle: Battle, order: Order) -> None:
    battle.turn.tell(say.HOLDS, order.unit)
