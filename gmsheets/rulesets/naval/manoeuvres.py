"""All that a unit can do besides attack."""

from gmsheets.core.names import by_name, stem
from gmsheets.core.orders import Order
from gmsheets.core.turn import require
from gmsheets.core.values import listed, plural, show
from gmsheets.rulesets.naval import systems
from gmsheets.rulesets.naval.battle import Battle, condition, steps
from gmsheets.rulesets.naval.damage import check_tow, destroy_ship, release_tow
from gmsheets.rulesets.naval.tables import Ship, Squadron

SQUADRONS_A_POST = 4
GRAVITY_WELL = stem("Gravity Well Generator")


def hold(battle: Battle, order: Order) -> None:
    if battle.units[order.unit].status != "Destroyed":
        battle.turn.tell(order.unit, "Hold", f"{order.unit} holds.")


def enter_hyperspace(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    battle.working(order, ship, systems.HYPERDRIVE)
    for hostile in _active_hostiles(battle, ship):
        if any(guns and stem(weapon) == GRAVITY_WELL for guns, weapon in hostile.armament):
            text = f"{ship.name} enters hyperspace, although {hostile.name} has a Gravity Well Generator."
            battle.turn.findings.warn(order.cell("Action"), f"{text} No rule stops it; delete the order if you do.")
    ship.status = "Hyperspace"
    battle.post.spent[ship.name] = "enters hyperspace in this post, and can do nothing else"
    battle.turn.tell(ship.name, order.action, f"{ship.name} enters hyperspace.")
    check_tow(battle, ship)


def exit_hyperspace(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Hyperspace", "Active")
    require(ship.status == "Hyperspace", f"{ship.name} is not in hyperspace")
    require(ship.systems, f"{ship.name} is adrift in hyperspace")
    ship.status = "Active"
    _place(battle, ship, order.target or "Extreme 1")
    battle.post.spent[ship.name] = "exits hyperspace in this post, and can do nothing else"
    battle.turn.tell(ship.name, order.action, f"{ship.name} exits hyperspace at {ship.location}.")


def move(battle: Battle, order: Order) -> None:
    unit: Ship | Squadron
    if order.unit in battle.ships:
        unit = battle.actor(order, Ship, "Active")
        battle.working(order, unit, systems.SUBLIGHT)
        battle.once(order)
    else:
        unit = battle.actor(order, Squadron, "Flying")
    path, reach = (unit.location, order.target), battle.settings.move_reach
    too_far = f"it is {plural(steps(*path), 'step')} from {unit.location} and the reach is {reach}"
    battle.turn.limit(order, reach is None or steps(*path) <= reach, too_far)
    _place(battle, unit, order.target)
    battle.turn.tell(unit.name, "Move", f"{unit.name} moves from {path[0]} to {path[1]}.", path=path)
    if isinstance(unit, Ship) and unit.towing:
        _place(battle, battle.ships[unit.towing], order.target)
        battle.turn.tell(unit.towing, "Towed", f"{unit.towing} is towed to {path[1]}.", target=unit.name, path=path)


def _place(battle: Battle, unit: Ship | Squadron, location: str) -> None:
    unit.location = location
    for squadron in battle.hangars[unit.name]:
        squadron.location = location


def recharge(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    battle.once(order)
    battle.working(order, ship, systems.GENERATORS)
    battle.turn.limit(order, not battle.post.done[ship.name, "Fire"], f"{ship.name} fires in this post")
    battle.turn.limit(order, not ship.under_fire, f"{ship.name} has been damaged since {ship.owner}'s previous post")
    share = battle.settings.recharge_percent
    points = ship.length * share / 100 if order.count is None else order.count
    how = f"{show(share)}% of {show(ship.length)} = " if order.count is None else "the GM's "
    before, ship.shields = ship.shields, min(ship.length, ship.shields + points)
    text = f"{ship.name} recharges {how}{show(points)}: shields {show(before)} -> {show(ship.shields)}."
    battle.turn.tell(ship.name, "Recharge", text)


def tow(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    if not order.target:
        require(ship.towing, f"{ship.name} is towing nothing")
        release_tow(battle, ship)
        return
    hulk = battle.unit(order.target, Ship)
    require(not systems.HANGAR.holds(ship), systems.HANGAR.reason(ship))
    require(hulk.status in ("Adrift", "Abandoned") and not hulk.systems, f"{hulk.name} is not adrift")
    require(ship.towing in ("", hulk.name), f"{ship.name} is already towing {ship.towing}")
    require(battle.tugs.get(hulk.name, ship) is ship, f"another ship is towing {hulk.name}")
    battle.turn.limit(order, hulk.location == ship.location, f"{hulk.name} is at {hulk.location}, not {ship.location}")
    _place(battle, hulk, ship.location)
    ship.towing, battle.tugs[hulk.name] = hulk.name, ship
    battle.turn.tell(ship.name, "Tow", f"{ship.name} takes {hulk.name} in tow.", target=hulk.name)


def self_destruct(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    battle.working(order, ship, systems.ESCAPE)
    battle.turn.tell(ship.name, order.action, f"{ship.name} self-destructs: hull {show(ship.hull)} -> 0.")
    destroy_ship(battle, ship, "")


def abandon_ship(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    battle.working(order, ship, systems.ESCAPE)
    ship.status = "Abandoned"
    battle.turn.tell(ship.name, order.action, f"{ship.name}'s crew abandons ship.")
    battle.turn.tally("kill", "", ship.name)
    check_tow(battle, ship)


def blockade(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    hostiles = [hostile.name for hostile in _active_hostiles(battle, ship)]
    require(not hostiles, f"hostile ships are still active: {listed(hostiles, 4)}")
    ship.blockading = True
    battle.turn.tell(ship.name, "Blockade", f"{ship.name} declares a blockade for {ship.side}.")


def _active_hostiles(battle: Battle, ship: Ship) -> list[Ship]:
    return [other for other in battle.ships.values() if other.side != ship.side and other.status == "Active"]


def launch(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    ready = sorted(battle.hangars[ship.name], key=lambda squadron: by_name(squadron.name))
    if order.target:
        require(battle.unit(order.target, Squadron) in ready, f"{order.target} is not docked in {ship.name}")
        ready = [battle.squadrons[order.target]]
    require(ready, f"no squadron is docked in {ship.name}")
    for squadron in _through_hangar(battle, order, ship, ready, "launches"):
        battle.hangars[ship.name].remove(squadron)
        squadron.status = "Flying"
        battle.post.spent[squadron.name] = "launches in this post, and can do nothing else"


def recover(battle: Battle, order: Order) -> None:
    ship = battle.actor(order, Ship, "Active")
    if order.target:
        squadron = battle.unit(order.target, Squadron)
        require(squadron.side == ship.side, f"{squadron.name} is hostile")
        require(squadron.status == "Flying", condition(squadron))
        elsewhere = f"{squadron.name} is at {squadron.location}, not {ship.location}"
        battle.turn.limit(order, squadron.location == ship.location, elsewhere)
        ready = [squadron]
    else:
        wanted = (ship.side, ship.location, "Flying")
        ready = [each for each in battle.squadrons.values() if (each.side, each.location, each.status) == wanted]
        require(ready, f"no friendly squadron is flying free at {ship.location}")
    for squadron in _through_hangar(battle, order, ship, ready, "recovers"):
        battle.hangars[ship.name].append(squadron)
        squadron.status, squadron.carrier, squadron.location = "Docked", ship.name, ship.location


def _through_hangar(battle: Battle, order: Order, ship: Ship, ready: list[Squadron], verb: str) -> list[Squadron]:
    """Those of the ready squadrons that the hangar handles: four a post each way."""
    battle.working(order, ship, systems.HANGAR)
    room = SQUADRONS_A_POST - battle.post.handled[ship.name, order.action]
    ready = ready[: int(order.count)] if order.count else ready
    if room > 0 and not order.override:
        ready = ready[:room]
    battle.turn.limit(order, len(ready) <= room, f"a ship {verb} at most {SQUADRONS_A_POST} squadrons a post")
    battle.post.handled[ship.name, order.action] += len(ready)
    names = [squadron.name for squadron in ready]
    battle.turn.tell(ship.name, order.action, f"{ship.name} {verb} {listed(names, len(names))}.", others=names)
    return ready
