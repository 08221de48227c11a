"""Attack, Flank, Defend, Support and Ram, as far as the attempt phase takes them."""

from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.rulesets.solaris import missiles
from gmsheets.rulesets.solaris.battle import Battle, Ram, Shot
from gmsheets.rulesets.solaris.mitigation import defended
from gmsheets.rulesets.solaris.tables import Ship, Weapon

DEFAULT_WEAPON = "Lasers"


def attack(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    target, purpose = battle.enemy(ship, order.target), battle.purpose(order)
    weapon = _weapon(battle, order, ship, target)
    shot = Shot(ship, target, weapon, _bonuses(battle, ship), f"{purpose} damage", order)
    battle.aimed.append(shot)
    roll = battle.attempt(ship, purpose, weapon.to_hit, order)
    if not roll.passed:
        result = "miss, and its flank bonus is spent" if ship.flank_bonus else "miss"
    elif weapon.rounds > 1:
        missiles.launch(battle, shot)
        result = "in flight, to roll again next turn"
    else:
        battle.hits.append(shot)
        result = "hit"
    ship.flank_bonus = False
    text = f"{ship.name} attacks {target.name} with {weapon.name}, {roll}: {result}."
    battle.turn.tell_sentence(ship.name, "Attack", text, target=target.name)


def _weapon(battle: Battle, order: Order, ship: Ship, target: Ship) -> Weapon:
    name = order.with_ or DEFAULT_WEAPON
    require(name in battle.stats[ship.name].type.weapons, f"{ship.name} carries no {name}")
    weapon, size = battle.weapons[name], battle.stats[target.name].type.size
    battle.turn.limit(order, weapon.can_target(size), f"{target.name} ({target.type}) is too small a target for {name}")
    if weapon.is_missile:
        battle.working(order, ship, "Weapons")
    return weapon


def _bonuses(battle: Battle, ship: Ship) -> dict[str, int]:
    stats = battle.stats[ship.name]
    return {
        "tech": stats.tech,
        "ATK": stats.atk if battle.settings.atk_adds_to_every_attack else 0,
        "flank": stats.atk if ship.flank_bonus else 0,
    }


def flank(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    battle.working(order, ship, "Propulsion")
    roll = battle.manoeuvre(order, ship)
    if ship.flank_bonus:
        result = f"{'passes' if roll.passed else 'fails'}, and keeps the one flank bonus that it has"
    else:
        result = f"its next attack adds its ATK of {battle.stats[ship.name].atk}" if roll.passed else "fails"
    ship.flank_bonus |= roll.passed
    battle.turn.tell_sentence(ship.name, "Flank", f"{ship.name} flanks, {roll}: {result}.")


def defend(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    battle.defending.add(ship.name)
    own = battle.stats[ship.name].def_
    battle.turn.tell_sentence(
        ship.name, "Defend", f"{ship.name} defends: DEF {own} x 1.5 makes {defended(own)} this turn."
    )


def support(battle: Battle, order: Order) -> None:
    ship, friend = battle.actor(order), battle.active(order.target)
    require(friend is not ship, "a ship cannot support itself")
    require(friend.side == ship.side, f"{friend.name} is not on its side")
    battle.working(order, friend, "Comms")
    lent = battle.stats[ship.name].def_
    battle.support[friend.name] += lent
    text = f"{ship.name} supports {friend.name}, which has DEF +{lent} this turn."
    battle.turn.tell_sentence(ship.name, "Support", text, target=friend.name)


def ram(battle: Battle, order: Order) -> None:
    ship = battle.actor(order)
    target, purpose = battle.enemy(ship, order.target), battle.purpose(order)
    is_craft = battle.stats[target.name].type.size == "Craft"
    battle.turn.limit(order, not is_craft, f"{target.name} ({target.type}) is too small to ram")
    roll = battle.manoeuvre(order, ship)
    if roll.passed:
        battle.rams.append(Ram(ship, target, purpose, order))
    text = f"{ship.name} rams {target.name}, {roll}: {'hit' if roll.passed else 'miss'}."
    battle.turn.tell_sentence(ship.name, "Ram", text, target=target.name)


def hold(battle: Battle, order: Order) -> None:
    battle.turn.tell_sentence(order.unit, "Hold", f"{order.unit} holds.")
